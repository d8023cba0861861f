(** * The loop in eight lanes evaluates the same polynomial as one block at a time

    The argument is that of Poly1305LanesProof.v, with one block to a lane in each turn. *)

From Coq Require Import ZArith List Lia Setoid Morphisms.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.Primitives.Rfc8439.
From Primitives Require Import shared.BytesProof poly1305.Poly1305Contracts poly1305.Poly1305WideContracts.
From Primitives Require Import poly1305.Poly1305State poly1305.Poly1305LanesProof.
Import ListNotations.
Local Open Scope Z_scope.

Definition number_at (xs : list Z) (first : nat) : Z :=
  nth (first + 0) xs 0 * 1 + nth (first + 8) xs 0 * 2 ^ 44 + nth (first + 16) xs 0 * 2 ^ 88.

Lemma input_number ins outs first : term_value ins outs (wide_number input first) = number_at ins first.
Proof. unfold number_at. now rewrite <- !(input_value ins outs). Qed.

Lemma number_set ins outs first x :
  claim_true ins outs (sets_number first x) -> number_at outs first == term_value ins outs x.
Proof. unfold number_at. now rewrite <- !(output_value ins outs). Qed.

Lemma in_each_lane (P : claim -> Prop) f :
  Forall P (flat_map f wide_lanes) -> forall lane, (lane < 8)%nat -> Forall P (f lane).
Proof. rewrite Forall_flat_map, Forall_forall. intros all lane small. apply all, in_seq. lia. Qed.

Definition lacking (r : Z) (lane : nat) : Z := r ^ Z.of_nat (7 - wide_block_in lane).

Definition has_powers (r : Z) (state : list Z) : Prop := forall lane, (lane < 8)%nat ->
  number_at state (24 + lane) == r ^ 8 /\ number_at state (48 + lane) == lacking r lane.

Definition over_lanes (f : nat -> Z) : Z := fold_left Z.add (map f (seq 1 7)) (f 0%nat).

Lemma over_lanes_congruent f g : (forall lane, (lane < 8)%nat -> f lane == g lane) -> over_lanes f == over_lanes g.
Proof. intros same. repeat apply congruent_add; apply same; lia. Qed.

Definition wide_accumulator (r : Z) (state : list Z) : Z :=
  over_lanes (fun lane => number_at state lane * lacking r lane).

Ltac by_algebra :=
  apply equal_congruent;
  cbn [over_lanes horner fold_left map seq Nat.eqb lacking wide_block_in Nat.div Nat.modulo Nat.divmod fst snd Nat.add
       Nat.mul Nat.sub Z.of_nat Pos.of_succ_nat Pos.succ];
  cbv [lacking wide_block_in]; cbn -[Z.pow Z.mul Z.add]; ring.

Lemma wide_step_correct r state block next :
  length state = 72%nat -> length block = 16%nat -> has_powers r state ->
  postcondition (step_contract wide_loop) (state ++ block) next ->
  has_powers r next /\ wide_accumulator r next == horner r (wide_accumulator r state) (full_blocks block).
Proof.
  intros state_size block_size powers [_ claims].
  set (n i := nth (2 * i) block 0 + nth (S (2 * i)) block 0 * 2 ^ 64 + 2 ^ 128).
  assert (before : forall first, (first < 56)%nat ->
            term_value (state ++ block) next (wide_number input first) = number_at state first).
  { intros first ?. rewrite input_number. unfold number_at. now rewrite !app_nth1 by lia. }
  assert (each : forall lane, (lane < 8)%nat ->
            number_at next lane == number_at state lane * r ^ 8 + n (wide_block_in lane) /\
            number_at next (24 + lane) == r ^ 8 /\ number_at next (48 + lane) == lacking r lane).
  { intros lane small. destruct (powers lane small) as [<- <-].
    pose proof (in_each_lane _ _ claims lane small) as own. unfold wide_step in own.
    rewrite !Forall_cons_iff in own. destruct own as (->%number_set & ->%number_set & ->%number_set & _).
    rewrite !before by lia. split; [| easy]. apply congruent_add; apply equal_congruent.
    - rewrite <- !before by lia. reflexivity.
    - etransitivity; [apply block_meaning |]. now rewrite plus_n_Sm, <- state_size, !app_nth2_plus. }
  split; [intros lane small; now apply each |]. replace (full_blocks block) with (map n (seq 0 8)).
  - transitivity (over_lanes (fun lane => (number_at state lane * r ^ 8 + n (wide_block_in lane)) * lacking r lane)).
    { apply over_lanes_congruent. intros lane small. now rewrite (proj1 (each lane small)). }
    unfold wide_accumulator. clearbody n. generalize (number_at state). intros h. by_algebra.
  - clear - block_size. do 16 (destruct block as [| ? block]; [discriminate |]). now destruct block.
Qed.

Lemma wide_setup_correct r g powers state :
  length g = 3%nat -> (forall k, (k <= 4)%nat -> residue_at powers (3 * k) == r ^ Z.of_nat k) ->
  postcondition (setup_contract wide_loop) (g ++ powers) state ->
  has_powers r state /\ wide_accumulator r state == residue_at g 0.
Proof.
  intros sized given [_ claims]. destruct g as [| g0 [| g1 [| g2 [|]]]]; try discriminate.
  assert (power : forall k, (k <= 4)%nat ->
            term_value ([g0; g1; g2] ++ powers) state (Before (3 + 3 * k) residue_weights) == r ^ Z.of_nat k)
    by exact given.
  assert (each : forall lane, (lane < 8)%nat ->
            number_at state lane == (if Nat.eqb lane 7 then residue_at [g0; g1; g2] 0 else 0) /\
            number_at state (24 + lane) == r ^ 8 /\ number_at state (48 + lane) == lacking r lane).
  { intros lane small. pose proof (in_each_lane _ _ claims lane small) as own. unfold wide_setup in own.
    rewrite !Forall_cons_iff in own. destruct own as (->%number_set & ->%number_set & ->%number_set & _).
    split; [now destruct (Nat.eqb lane 7) |].
    split; (etransitivity; [apply congruent_mul; apply power; lia |]); [by_algebra |].
    do 8 (destruct lane as [| lane]; [by_algebra |]). lia. }
  split; [intros lane small; now apply each |].
  transitivity (over_lanes (fun lane => (if Nat.eqb lane 7 then residue_at [g0; g1; g2] 0 else 0) * lacking r lane)).
  { apply over_lanes_congruent. intros lane small. now rewrite (proj1 (each lane small)). }
  generalize (residue_at [g0; g1; g2] 0). intros h. by_algebra.
Qed.

Lemma wide_finish_correct r state g :
  has_powers r state -> postcondition (finish_contract wide_loop) state g -> residue_at g 0 == wide_accumulator r state.
Proof.
  intros powers [_ summed%Forall_inv]. set (number first := term_value state g (wide_number input first)).
  transitivity (over_lanes (fun lane => number lane * number (48 + lane)%nat)); [exact summed |].
  apply over_lanes_congruent. intros lane small. unfold number. now rewrite !input_number, (proj2 (powers lane small)).
Qed.

Theorem wide_loop_correct r count g powers words result :
  length g = 3%nat -> length powers = 15%nat ->
  (forall k, (k <= 4)%nat -> residue_at powers (3 * k) == r ^ Z.of_nat k) ->
  loop_result wide_loop count ((g ++ powers) ++ words ++ [Z.of_nat count]) result ->
  within (residue 7) result /\ residue_at result 0 == horner r (residue_at g 0) (full_blocks words).
Proof.
  intros g_size powers_size given ran.
  eapply (loop_follows_horner wide_loop r (has_powers r) (wide_accumulator r) eq_refl eq_refl)
    in ran as [(last & bounded & _) summed].
  - exact (conj bounded summed).
  - apply wide_step_correct.
  - now rewrite app_length, g_size, powers_size.
  - intros state. now apply wide_setup_correct.
  - apply wide_finish_correct.
Qed.
