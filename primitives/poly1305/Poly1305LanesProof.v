(** * The vector loop evaluates the same polynomial as one block at a time

    The four lanes stand for one accumulator: each is weighted with the power of [r] that it still
    lacks. A turn of the loop takes that sum eight steps of Horner's rule further. *)

From Coq Require Import ZArith List Lia Setoid Morphisms.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.Primitives.Rfc8439.
From Primitives Require Import shared.BytesProof.
From Primitives Require Import poly1305.Poly1305Contracts poly1305.Poly1305State.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Congruence and Horner's rule *)

Definition congruent (a b : Z) : Prop := (p1305 | a - b).
Infix "==" := congruent (at level 70).

#[export] Instance congruent_equivalence : Equivalence congruent.
Proof. split; [intros a; exists 0|intros a b [k ?]; exists (- k)|intros a b c [j ?] [k ?]; exists (j + k)]; lia. Qed.

#[export] Instance congruent_add : Proper (congruent ==> congruent ==> congruent) Z.add.
Proof. intros a b [j ?] c d [k ?]. exists (j + k). lia. Qed.

#[export] Instance congruent_mul : Proper (congruent ==> congruent ==> congruent) Z.mul.
Proof.
  intros a b first c d second. unfold congruent. replace (a * c - b * d) with ((a - b) * c + b * (c - d)) by ring.
  apply Z.divide_add_r; [now apply Z.divide_mul_l|now apply Z.divide_mul_r].
Qed.

Lemma equal_congruent a b : a = b -> a == b.
Proof. now intros ->. Qed.

Lemma horner_congruent r ns : forall a b, a == b -> horner r a ns == horner r b ns.
Proof. induction ns as [|n ns IH]; intros a b same; [assumption|]. apply IH. now rewrite same. Qed.

(** ** What the terms of the contracts mean *)

Definition weighted (f : nat -> Z) : Z :=
  f 0%nat * 1 + f 1%nat * 2 ^ 26 + f 2%nat * 2 ^ 52 + f 3%nat * 2 ^ 78 + f 4%nat * 2 ^ 104.

Definition limbs_at (xs : list Z) (first : nat) : Z := weighted (fun k => nth (first + 4 * k) xs 0).

Definition multiplies (xs : list Z) (first : nat) (x : Z) : Prop :=
  forall k, (k < 5)%nat -> limbs_at xs (window first k) == x * limb_weight k.

Section Terms.
  Variables ins outs : list Z.
  Local Notation value := (term_value ins outs).

  Lemma element_value xs : forall i, weighted_sum [1] (skipn i xs) = nth i xs 0.
  Proof. induction xs as [|x xs IH]; intros [|i]; try reflexivity; [cbn [skipn weighted_sum nth]; ring|apply IH]. Qed.

  Lemma input_value i : value (input i) = nth i ins 0.
  Proof. apply element_value. Qed.

  Lemma output_value i : value (output i) = nth i outs 0.
  Proof. apply element_value. Qed.

  Lemma limbs_meaning element first :
    value (limbs_value (limbs_from element first)) = weighted (fun k => value (element (first + 4 * k)%nat)).
  Proof. reflexivity. Qed.

  Lemma input_limbs first : value (limbs_value (limbs_from input first)) = limbs_at ins first.
  Proof. rewrite limbs_meaning. unfold weighted. now rewrite !input_value. Qed.

  Lemma output_limbs first : value (limbs_value (limbs_from output first)) = limbs_at outs first.
  Proof. rewrite limbs_meaning. unfold weighted. now rewrite !output_value. Qed.

  Lemma product_value limbs first x :
    multiplies ins first x -> value (product limbs first) == value (limbs_value limbs) * x.
  Proof.
    intros table. set (limb k := value (nth k limbs (Number 0))).
    set (part k := limb k * value (limbs_value (limbs_from input (window first k)))).
    change (part 0%nat + part 1%nat + part 2%nat + part 3%nat + part 4%nat == weighted limb * x).
    unfold part. rewrite !input_limbs, (table 0%nat), (table 1%nat), (table 2%nat), (table 3%nat), (table 4%nat) by lia.
    apply equal_congruent. unfold weighted. cbv [limb_weight]. cbn [Z.of_nat Pos.of_succ_nat Pos.succ]. lia.
  Qed.

  Lemma block_limbs_value first : value (limbs_value (block_limbs first)) = value (block_value first).
  Proof.
    change (weighted (fun k => value (nth k (block_limbs first) (Number 0))) = value (block_value first)).
    unfold weighted. cbn [nth block_limbs block_value term_value].
    generalize (value (input first)) (value (input (S first))). intros low high. ring.
  Qed.

  Lemma block_meaning first : value (block_value first) = nth first ins 0 + nth (S first) ins 0 * 2 ^ 64 + 2 ^ 128.
  Proof. now rewrite <- !input_value. Qed.

  Lemma table_kept first :
    Forall (claim_true ins outs) (keeps_table first) ->
    forall i, (i < 108)%nat -> nth (20 + i) outs 0 = nth (first + i) ins 0.
  Proof.
    unfold keeps_table. rewrite Forall_map, Forall_forall. intros kept i small.
    rewrite <- input_value, <- output_value. apply kept, in_seq. lia.
  Qed.
End Terms.

(** ** The table *)

Definition has_table (r : Z) (xs : list Z) (first : nat) : Prop := forall lane, (lane < 4)%nat ->
  multiplies xs (first + lane) (r ^ 8) /\ multiplies xs (first + 36 + lane) (r ^ 4) /\
  multiplies xs (first + 72 + lane) (r ^ Z.of_nat (3 - block_in lane)).

Lemma table_moves r xs ys from to :
  (forall i, (i < 108)%nat -> nth (to + i) ys 0 = nth (from + i) xs 0) -> has_table r xs from -> has_table r ys to.
Proof.
  intros same table lane small.
  assert (moves : forall offset x, (offset < 76)%nat ->
            multiplies xs (from + offset) x -> multiplies ys (to + offset) x).
  { intros offset x inside multiplier k few. rewrite <- (multiplier k few). unfold limbs_at, weighted, window.
    now rewrite <- !Nat.add_assoc, !same by lia. }
  specialize (table lane small). rewrite <- !Nat.add_assoc in *. repeat split; (apply moves; [lia|apply table]).
Qed.

Theorem table_contract_correct r powers table :
  (forall k, (k <= 4)%nat -> residue_at powers (3 * k) == r ^ Z.of_nat k) ->
  postcondition table_contract powers table -> length table = 108%nat /\ has_table r table 0.
Proof.
  intros are_powers [sized%within_size claims]. split; [exact sized|]. intros lane small.
  rewrite Forall_flat_map, Forall_forall in claims. specialize (claims lane ltac:(apply in_seq; lia)).
  rewrite !Forall_app, !Forall_map, !Forall_forall in claims. destruct claims as (eighth & fourth & last).
  assert (promised : forall first t x, term_value powers table t == x ->
            (forall k, In k (seq 0 5) -> claim_true powers table (window_claim first t k)) -> multiplies table first x).
  { intros first t x is_x windows k few. rewrite <- is_x, <- (output_limbs powers). apply windows, in_seq. lia. }
  split; [|split].
  - refine (promised _ _ _ _ eighth). replace (r ^ 8) with (r ^ 4 * r ^ 4) by ring.
    apply congruent_mul; exact (are_powers 4%nat (le_n 4)).
  - exact (promised _ (Before 12 _) _ (are_powers 4%nat (le_n 4)) fourth).
  - refine (promised _ _ _ _ last). apply are_powers. lia.
Qed.

(** ** The loop *)

Definition accumulator (r : Z) (state : list Z) : Z :=
  limbs_at state 0 * r ^ 3 + limbs_at state 1 * r + limbs_at state 2 * r ^ 2 + limbs_at state 3.

Lemma limbs_prefix state block lane :
  length state = 128%nat -> (lane < 4)%nat -> limbs_at (state ++ block) lane = limbs_at state lane.
Proof. intros sized small. unfold limbs_at, weighted. now rewrite !app_nth1 by lia. Qed.

Lemma lanes_claimed (P : claim -> Prop) f : Forall P (map f lanes) -> forall lane, (lane < 4)%nat -> P (f lane).
Proof. rewrite Forall_map, Forall_forall. intros all lane small. apply all, in_seq. lia. Qed.

Lemma step_correct r state block next :
  length state = 128%nat -> length block = 16%nat -> has_table r state 20 ->
  postcondition (step_contract poly1305_loop) (state ++ block) next ->
  has_table r next 20 /\ accumulator r next == horner r (accumulator r state) (full_blocks block).
Proof.
  intros state_size block_size table [_ [stepped kept]%Forall_app].
  apply (table_moves r state (state ++ block) 20 20) in table; [|intros; apply app_nth1; lia].
  split; [exact (table_moves _ _ _ _ _ (table_kept _ _ _ kept) table)|].
  set (n i := nth (2 * i) block 0 + nth (S (2 * i)) block 0 * 2 ^ 64 + 2 ^ 128).
  assert (has_block : forall i first, first = (128 + 2 * i)%nat ->
            term_value (state ++ block) next (block_value first) = n i).
  { intros i first ->. now rewrite block_meaning, plus_n_Sm, <- state_size, !app_nth2_plus. }
  assert (each : forall lane, (lane < 4)%nat ->
            limbs_at next lane == limbs_at state lane * r ^ 8 + n (block_in lane) * r ^ 4 + n (4 + block_in lane)%nat).
  { intros lane small. destruct (table lane small) as (eighth & fourth & _). rewrite <- (output_limbs (state ++ block)).
    etransitivity; [exact (lanes_claimed _ _ stepped lane small)|]. apply congruent_add; [apply congruent_add|].
    - now rewrite <- (limbs_prefix state block), <- (input_limbs _ next), <- (product_value _ _ _ _ _ eighth).
    - now rewrite <- (has_block _ _ eq_refl), <- block_limbs_value, <- (product_value _ _ _ _ _ fourth).
    - apply equal_congruent, has_block. lia. }
  replace (full_blocks block) with (map n (seq 0 8)).
  - unfold accumulator. rewrite (each 0%nat), (each 1%nat), (each 2%nat), (each 3%nat) by lia.
    apply equal_congruent. cbn [horner fold_left map seq block_in nth Nat.add]. ring.
  - clear - block_size. do 16 (destruct block as [|? block]; [discriminate|]). now destruct block.
Qed.

Lemma full_blocks_app block rest :
  length block = 16%nat -> full_blocks (block ++ rest) = full_blocks block ++ full_blocks rest.
Proof. intros sized. do 16 (destruct block as [|? block]; [discriminate|]). now destruct block. Qed.

(** Any loop whose state stands for an accumulator, which each turn takes eight steps further. *)
Section AnyLoop.
  Variables (c : loop) (r : Z) (is_ready : list Z -> Prop) (value : list Z -> Z).
  Hypothesis reads_blocks : length (flat_map bounds (input_stream c 1)) = 16%nat.
  Hypothesis writes_none : output_stream c 1 = [].
  Hypothesis steps : forall state block next,
    length state = length (state_bounds c) -> length block = 16%nat -> is_ready state ->
    postcondition (step_contract c) (state ++ block) next ->
    is_ready next /\ value next == horner r (value state) (full_blocks block).

  Lemma turns_correct first blocks written last : turns c first blocks written last -> is_ready first ->
    concat written = [] /\ is_ready last /\ value last == horner r (value first) (full_blocks (concat blocks)).
  Proof.
    induction 1 as [|state block next output blocks written last [state_size%within_size _] block_size%within_size
                     nothing%within_size stepped _ IH]; intros ready; [easy|].
    rewrite reads_blocks in block_size. rewrite writes_none in nothing. apply length_zero_iff_nil in nothing as ->.
    rewrite app_nil_r in stepped. destruct (steps state block next state_size block_size ready stepped) as [kept one].
    destruct (IH kept) as (silent & still_ready & rest). split; [assumption|]. split; [assumption|].
    cbn [concat]. rewrite rest, full_blocks_app by assumption. unfold horner at 2. rewrite fold_left_app.
    now apply horner_congruent.
  Qed.

  Lemma loop_follows_horner count fixed start words result :
    length fixed = length (input_bounds (setup_contract c)) ->
    (forall state, postcondition (setup_contract c) fixed state -> is_ready state /\ value state == start) ->
    (forall state g, is_ready state -> postcondition (finish_contract c) state g -> residue_at g 0 == value state) ->
    loop_result c count (fixed ++ words ++ [Z.of_nat count]) result ->
    (exists last, postcondition (finish_contract c) last result) /\
    residue_at result 0 == horner r start (full_blocks words).
  Proof.
    intros fixed_size sets_up finishes
      (given & blocks & results & written & first & last & ins & -> & _
       & [sized%within_size _] & set_up & turned & finished).
    apply app_apart in ins as [<- ->%app_inv_tail]; [|now rewrite sized].
    destruct (sets_up first set_up) as [ready started].
    destruct (turns_correct _ _ _ _ turned ready) as (-> & still_ready & summed). rewrite app_nil_r.
    split; [now exists last|]. rewrite (finishes _ _ still_ready finished), summed. now apply horner_congruent.
  Qed.
End AnyLoop.

Lemma setup_correct r g table state :
  length g = 3%nat -> has_table r table 0 -> postcondition (setup_contract poly1305_loop) (g ++ table) state ->
  has_table r state 20 /\ accumulator r state = residue_at g 0.
Proof.
  intros sized given [_ [set_up kept]%Forall_app]. split.
  - apply (table_moves r table state 0 20); [|assumption]. intros i small.
    now rewrite (table_kept _ _ _ kept), <- sized, app_nth2_plus.
  - assert (each : forall lane, (lane < 4)%nat -> limbs_at state lane = if Nat.eqb lane 3 then residue_at g 0 else 0).
    { intros lane small. rewrite <- (output_limbs (g ++ table)).
      etransitivity; [exact (lanes_claimed _ _ set_up lane small)|].
      destruct (Nat.eqb lane 3); [|reflexivity]. now destruct g as [|? [|? [|? [|]]]]. }
    unfold accumulator. rewrite !each by lia. cbn [Nat.eqb]. ring.
Qed.

Lemma finish_correct r state g :
  has_table r state 20 -> postcondition (finish_contract poly1305_loop) state g ->
  residue_at g 0 == accumulator r state.
Proof.
  intros table [_ summed%Forall_inv].
  set (part lane := term_value state g (product (limbs_from input lane) (92 + lane))).
  assert (each : forall lane, (lane < 4)%nat -> part lane == limbs_at state lane * r ^ Z.of_nat (3 - block_in lane)).
  { intros lane small. rewrite <- (input_limbs state g). now apply product_value, table. }
  transitivity (part 0%nat + part 1%nat + part 2%nat + part 3%nat); [exact summed|].
  rewrite (each 0%nat), (each 1%nat), (each 2%nat), (each 3%nat) by lia. apply equal_congruent. unfold accumulator.
  cbn [block_in nth Nat.sub Z.of_nat Pos.of_succ_nat Pos.succ]. ring.
Qed.

(** For any count, the loop does what one step of Horner's rule for each block does. *)
Theorem poly1305_loop_correct r count g table words result :
  length g = 3%nat -> length table = 108%nat -> has_table r table 0 ->
  loop_result poly1305_loop count ((g ++ table) ++ words ++ [Z.of_nat count]) result ->
  within (residue 7) result /\ residue_at result 0 == horner r (residue_at g 0) (full_blocks words).
Proof.
  intros g_size table_size given ran.
  eapply (loop_follows_horner poly1305_loop r (fun state => has_table r state 20) (accumulator r) eq_refl eq_refl)
    in ran as [(last & bounded & _) summed].
  - exact (conj bounded summed).
  - apply step_correct.
  - now rewrite app_length, g_size, table_size.
  - intros state [? ->]%(setup_correct r); [now split | assumption..].
  - apply finish_correct.
Qed.
