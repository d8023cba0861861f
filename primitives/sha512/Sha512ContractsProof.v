(** * The reference programs follow the standard, and so the kernels meet their specifications

    Each program assigns its variables in order, so after a run every statement holds as an equation. The rest is
    reasoning in that one environment. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Function Spec.Primitives.Sha512 Procedure.Tactic.
From Primitives Require Import shared.BytesProof sha512.Sha512Contracts sha512.Sha512Procedures.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Words *)

Definition is_word (x : Z) : Prop := 0 <= x < 2 ^ 64.

Lemma word_is_word x : is_word (x mod 2 ^ 64).
Proof. apply word_bounds. Qed.

Lemma word_bit x i : is_word x -> 0 <= i -> Z.testbit x i = (i <? 64) && Z.testbit x i.
Proof. intros small ?. now rewrite <- Z.testbit_mod_pow2, Z.mod_small. Qed.

Lemma xor_word x y : Z.lxor (x mod 2 ^ 64) (y mod 2 ^ 64) mod 2 ^ 64 = Z.lxor (x mod 2 ^ 64) (y mod 2 ^ 64).
Proof.
  apply Z.bits_inj'. intros i ?. rewrite Z.testbit_mod_pow2, Z.lxor_spec, !Z.testbit_mod_pow2 by easy.
  now destruct (i <? 64).
Qed.

Lemma funnel_rotates x n : is_word x -> 0 <= n <= 64 -> (x * 2 ^ 64 + x) / 2 ^ n mod 2 ^ 64 = rotated x n.
Proof.
  unfold is_word, rotated. intros small ?.
  assert (0 < 2 ^ n /\ 0 < 2 ^ (64 - n)) as [] by (split; apply Z.pow_pos_nonneg; lia).
  replace (2 ^ 64) with (2 ^ (64 - n) * 2 ^ n) in * by (rewrite <- Z.pow_add_r by lia; f_equal; ring).
  rewrite Z.mul_assoc, Z.div_add_l by lia. pose proof (Z.div_mod x (2 ^ n)). pose proof (Z.mod_pos_bound x (2 ^ n)).
  assert (0 <= x / 2 ^ n < 2 ^ (64 - n)) by (split; [apply Z.div_pos|apply Z.div_lt_upper_bound]; lia).
  symmetry. apply Z.mod_unique_pos with (x / 2 ^ n); nia.
Qed.

Ltac by_bits :=
  apply Z.bits_inj'; intros i ?;
  repeat first [rewrite Z.lxor_spec|rewrite Z.land_spec|rewrite Z.testbit_mod_pow2 by easy|rewrite Z.lnot_spec by easy].

Lemma choice_value e f g : is_word e -> is_word f -> is_word g ->
  Z.lxor g (Z.land e (Z.lxor f g mod 2 ^ 64) mod 2 ^ 64) mod 2 ^ 64 = Z.lxor (Z.land e f) (Z.land (2 ^ 64 - 1 - e) g).
Proof.
  intros small ? ?. replace (2 ^ 64 - 1 - e) with (Z.lnot e mod 2 ^ 64) by (unfold Z.lnot, is_word in *; arithmetic).
  by_bits. rewrite (word_bit f i) by assumption.
  now destruct (i <? 64), (Z.testbit e i), (Z.testbit f i), (Z.testbit g i).
Qed.

Lemma majority_value a b c : is_word a -> is_word b ->
  Z.lxor b (Z.land (Z.lxor a b mod 2 ^ 64) (Z.lxor b c mod 2 ^ 64) mod 2 ^ 64) mod 2 ^ 64
  = Z.lxor (Z.lxor (Z.land a b) (Z.land a c)) (Z.land b c).
Proof.
  intros. by_bits. rewrite (word_bit a i), (word_bit b i) by assumption.
  now destruct (i <? 64), (Z.testbit a i), (Z.testbit b i), (Z.testbit c i).
Qed.

Lemma round_words state input : Forall is_word state -> Forall is_word (sha512_round state input).
Proof.
  destruct input. do 8 (destruct state as [|? state]; [trivial|]). destruct state; [|trivial].
  rewrite <- !all_of_Forall. cbn [all_of sha512_round]. intuition auto using word_is_word.
Qed.

(** ** In an environment where the statements hold *)

Definition holds (env : environment) (s : statement) : Prop :=
  match s with Assign v type op => env v = wrap type (operation_value env op) | _ => False end.

Section Holding.
  Variable env : environment.
  Local Notation val := (operand_value env).

  Definition gives {A} (f : writing -> A * writing) (P : A -> Prop) : Prop :=
    forall w, Forall (holds env) (snd (snd (f w))) -> Forall (holds env) (snd w) /\ P (fst (f w)).

  Lemma gives_then {A B} f (g : A -> writing -> B * writing) (P : A -> Prop) (Q : B -> Prop) :
    gives f P -> (forall a, gives (g a) (fun b => P a -> Q b)) -> gives (fun w => let (a, w) := f w in g a w) Q.
  Proof. intros first second w. specialize (first w). destruct (f w) as [a next]. intros [[]%first ?]%second. auto. Qed.

  Lemma gives_now {A} (a : A) (P : A -> Prop) : P a -> gives (pair a) P.
  Proof. now split. Qed.

  Lemma gives_weaken {A} f (P Q : A -> Prop) : gives f P -> (forall a, P a -> Q a) -> gives f Q.
  Proof. intros given weaker w []%given. auto. Qed.

  Fixpoint tree_value (t : tree) : Z :=
    match t with
    | Leaf a => val a
    | Joined how a b => operation_value env (joined how (Const (tree_value a)) (Const (tree_value b))) mod 2 ^ 64
    | Moved how a count => operation_value env (moved how (Const (tree_value a)) count) mod 2 ^ 64
    end.

  Lemma written_value op : gives (written op) (fun a => val a = operation_value env op mod 2 ^ 64).
  Proof. now intros w []%Forall_cons_iff. Qed.

  Lemma write_value t : gives (write t) (fun a => val a = tree_value t).
  Proof.
    induction t as [a|how a IHa b IHb|how a IH count]; cbn [write tree_value]; [now apply gives_now| |].
    - apply (gives_then _ _ _ _ IHa). intros x. apply (gives_then _ _ _ _ IHb). intros y.
      apply (gives_weaken _ _ _ (written_value _)). intros z -> <- <-. now destruct how.
    - apply (gives_then _ _ _ _ IH). intros x. apply (gives_weaken _ _ _ (written_value _)). intros z -> <-.
      now destruct how.
  Qed.

  Lemma write_all_value ts : gives (write_all ts) (fun results => map val results = map tree_value ts).
  Proof.
    induction ts as [|t ts IH]; cbn [write_all map]; [now apply gives_now|].
    apply (gives_then _ _ _ _ (write_value t)). intros a. apply (gives_then _ _ _ _ IH). intros rest.
    apply gives_now. now intros <- <-.
  Qed.

  Lemma sigma_value last x a b c : is_word (val x) -> 0 <= a <= 64 -> 0 <= b <= 64 ->
    tree_value (sigma_tree last (Leaf x) a b c)
    = Z.lxor (Z.lxor (rotated (val x) a) (rotated (val x) b)) (tree_value (Moved last (Leaf x) c)).
  Proof.
    intros. rewrite <- !funnel_rotates by assumption.
    cbn [sigma_tree tree_value joined moved operation_value operand_value].
    now rewrite xor_word, xor_word.
  Qed.

  Lemma big_sigma_value x a b c : is_word (val x) -> 0 <= a <= 64 /\ 0 <= b <= 64 /\ 0 <= c <= 64 ->
    tree_value (sigma_tree RotatedRight (Leaf x) a b c) = big_sigma (val x) a b c.
  Proof. intros. unfold big_sigma. now rewrite sigma_value, <- (funnel_rotates _ c). Qed.

  Lemma small_sigma_value x a b c : is_word (val x) -> 0 <= a <= 64 /\ 0 <= b <= 64 /\ 0 <= c ->
    tree_value (sigma_tree ShiftedRight (Leaf x) a b c) = small_sigma (val x) a b c.
  Proof.
    intros small ?. rewrite sigma_value by easy. apply (f_equal (Z.lxor _)), Z.mod_small.
    pose proof (Z.pow_pos_nonneg 2 c). unfold is_word in small. cbn [moved operation_value operand_value tree_value].
    split; [apply Z.div_pos|apply Z.div_lt_upper_bound]; nia.
  Qed.

  Lemma const_value x : val (Const x) = x.
  Proof. reflexivity. Qed.

  Lemma joined_value how a b :
    tree_value (Joined how a b)
    = operation_value env (joined how (Const (tree_value a)) (Const (tree_value b))) mod 2 ^ 64.
  Proof. reflexivity. Qed.

  Lemma write_round_value state input : gives (write_round SumShared state input) (fun next =>
    Forall is_word (map val state) -> map val next = sha512_round (map val state) (0, val input)).
  Proof.
    do 8 (destruct state as [|? state]; [now apply gives_now|]). destruct state; [|now apply gives_now].
    unfold write_round. do 3 (apply (gives_then _ _ _ _ (write_value _)); intros ?). apply gives_now.
    cbn [map sha512_round]. rewrite !(joined_value Plus64). intros -> -> sum words%all_of_Forall. cbn [all_of] in words.
    rewrite big_sigma_value in * by (tauto || lia). cbn [tree_value joined operation_value] in *.
    rewrite !const_value in *. rewrite choice_value in sum by tauto. rewrite majority_value, sum by tauto. clear.
    repeat (apply f_equal2; [try reflexivity; arithmetic|]). reflexivity.
  Qed.

  Lemma next_word_value words : Forall is_word (map val words) ->
    tree_value (next_word_tree words) :: map val words = extend_schedule (map val words).
  Proof.
    intros small. unfold extend_schedule, next_word_tree. f_equal.
    change (nth ?i _ 0) with (nth i (map val words) (val (Const 0))).
    assert (forall i, is_word (val (nth i words (Const 0)))).
    { intros i. rewrite Forall_map, Forall_forall in small.
      destruct (nth_in_or_default i words (Const 0)) as [?| ->]; [auto|easy]. }
    rewrite !map_nth, !(joined_value Plus64), !small_sigma_value by easy. cbn [tree_value joined operation_value].
    rewrite !const_value. clear. arithmetic.
  Qed.

  Lemma write_rounds_value inputs : forall state, gives (write_rounds SumShared state inputs) (fun last =>
    Forall is_word (map val state) -> map val last = after_rounds (map val state) (map val inputs)).
  Proof.
    induction inputs as [|input inputs IH]; intros state; cbn [write_rounds]; [now apply gives_now|].
    apply (gives_then _ _ _ _ (write_round_value _ _)). intros next. apply (gives_weaken _ _ _ (IH _)).
    intros last rest one small. rewrite (one small) in rest. now apply rest, round_words.
  Qed.

  Lemma write_both_value inputs : forall state words, gives (write_both SumShared state words inputs) (fun last =>
    Forall is_word (map val state) -> Forall is_word (map val words) ->
    map val (fst last) = after_rounds (map val state) (map val inputs) /\
    map val (snd last) = Nat.iter (length inputs) extend_schedule (map val words)).
  Proof.
    induction inputs as [|input inputs IH]; intros state words; cbn [write_both]; [now apply gives_now|].
    apply (gives_then _ _ _ _ (write_round_value _ _)). intros next. apply (gives_then _ _ _ _ (write_value _)).
    intros new.
    apply (gives_weaken _ _ _ (IH _ _)). intros last rest extended one small smaller. cbn [map] in rest.
    rewrite (one small), extended, next_word_value in rest by assumption. unfold Nat.iter. cbn [length].
    rewrite nat_rect_succ_r.
    apply rest; [now apply round_words|]. constructor; [apply word_is_word|assumption].
  Qed.

  Lemma write_sums_value xs ys :
    gives (write_sums xs ys) (fun sums => map val sums = word_sums (map val xs) (map val ys)).
  Proof.
    apply (gives_weaken _ _ _ (write_all_value _)). intros sums ->. clear. revert ys.
    induction xs as [|x xs IH]; intros [|y ys]; try reflexivity. exact (f_equal (cons _) (IH ys)).
  Qed.

  Lemma write_window_value words constants :
    gives (write_window words constants) (fun window => map val window = window_of (map val words) (map val constants)).
  Proof.
    apply (gives_then _ _ _ _ (write_sums_value _ _)). intros sums. apply gives_now. rewrite map_app. now intros ->.
  Qed.

  Lemma big_endian_value bytes : Forall (fun x => 0 <= x < 256) (map val bytes) -> (length bytes <= 8)%nat ->
    tree_value (big_endian_tree bytes) = from_big_endian (map val bytes).
  Proof.
    intros small few. enough (forall high, let weight := 2 ^ (8 * Z.of_nat (length bytes)) in
      fold_left (fun high byte => 256 * high + byte) (map val bytes) high
      = high * weight + tree_value (big_endian_tree bytes)
      /\ 0 <= tree_value (big_endian_tree bytes) < weight) as any by (symmetry; apply (any 0)).
    induction bytes as [|byte bytes IH]; intros high; [cbn; lia|]. apply Forall_cons_iff in small as [? small].
    cbn [length] in *. rewrite byte_power_step.
    cbn [map fold_left big_endian_tree tree_value joined moved operation_value].
    rewrite !const_value. destruct (IH small ltac:(lia) (256 * high + val byte)) as [-> range].
    pose proof (Z.pow_le_mono_r 2 (8 * Z.of_nat (length bytes)) 56 eq_refl ltac:(lia)). clear IH.
    rewrite (Z.mod_small (val byte * _)), Z.mod_small; nia.
  Qed.

  Lemma block_words_value count : forall bytes, Forall (fun x => 0 <= x < 256) (map val bytes) ->
    map tree_value (map big_endian_tree (pieces count 8 bytes)) = map from_big_endian (pieces count 8 (map val bytes)).
  Proof.
    induction count as [|count IH]; intros bytes small; [reflexivity|]. cbn [pieces map].
    rewrite <- (firstn_skipn 8 bytes), map_app in small. apply Forall_app in small as [].
    now rewrite firstn_map, skipn_map, IH, big_endian_value by auto using firstn_le_length.
  Qed.

  Lemma elements_value first count xs : map val (elements first count xs) = elements first count (map val xs).
  Proof. unfold elements. now rewrite skipn_map, firstn_map. Qed.
End Holding.

(** ** Programs that assign their variables in order *)

Definition reads_before (limit : var) (op : operation) : bool :=
  let earlier a := match a with Var v => v <? limit | Const _ => true end in
  match op with
  | Add a b | Sub a b | And a b | Xor a b | Funnel _ a b _ => earlier a && earlier b
  | ShiftLeft a _ | ShiftRight a _ => earlier a
  | _ => false
  end.

Fixpoint in_order (next : var) (statements : list statement) : bool :=
  match statements with
  | [] => true
  | Assign v _ op :: rest => (v =? next) && reads_before next op && in_order (next + 1) rest
  | _ => false
  end.

Lemma in_order_holds statements : forall next env, in_order next statements = true ->
  Forall (holds (run_body statements env)) statements /\ forall v, v < next -> run_body statements env v = env v.
Proof.
  induction statements as [|[v type op| | |] rest IH]; intros next env; try easy. cbn [in_order].
  intros [[->%Z.eqb_eq reads]%andb_prop later]%andb_prop.
  destruct (IH _ (run_statement env (Assign next type op)) later) as [all kept].
  change (run_body (?s :: rest) env) with (run_body rest (run_statement env s)).
  set (final := run_body rest _) in *. cbn [run_statement] in kept. unfold update in kept.
  assert (same : forall v, v < next ->
  final v = env v) by (intros v ?; rewrite kept by lia; destruct (Z.eqb_spec v next); lia).
  split; [constructor|]; try assumption. cbn [holds]. rewrite kept, Z.eqb_refl by lia. f_equal.
  assert (operands : forall a, match a with Var v => v <? next | _ => true end = true ->
  operand_value final a = operand_value env a).
  { intros [v|]; [intros ?%Z.ltb_lt; now apply same|reflexivity]. }
  destruct op; try discriminate; cbn [reads_before operation_value] in *; try apply andb_prop in reads as [];
    now rewrite !operands.
Qed.

Lemma bound_inputs ins : forall first, let given :=
  map Z.of_nat (seq first (length ins)) in map (bind_inputs given ins) given = ins.
Proof.
  induction ins as [|x ins IH]; intros first; [reflexivity|]. cbn [length seq map bind_inputs]. unfold update.
  rewrite Z.eqb_refl.
  f_equal. etransitivity; [|apply (IH (S first))]. rewrite !map_map. apply map_ext_in. intros i ?%in_seq.
  destruct (Z.eqb_spec (Z.of_nat i) (Z.of_nat first)); lia.
Qed.

Lemma program_value count f ins outs :
  length ins = count -> in_order (Z.of_nat count) (body (program_of count f)) = true ->
  (forall env given, map (operand_value env) given = ins ->
  gives env (f given) (fun results => map (operand_value env) results = outs)) ->
  run (program_of count f) ins = outs.
Proof.
  intros <-. unfold program_of, run. set (given := map Z.of_nat _). destruct (f _ _) as [results w] eqn:made.
  cbn [inputs body outputs]. unfold rev'. rewrite <- rev_alt. intros ordered meaning.
  destruct (in_order_holds _ _ (bind_inputs given ins) ordered) as [all%Forall_rev kept]. rewrite rev_involutive in all.
  set (env := run_body _ _) in *. specialize (meaning env (map Var given)). unfold gives in meaning.
  assert (bound : map (operand_value env) (map Var given) = ins).
  { etransitivity; [|apply (bound_inputs ins 0)]. fold given. unfold given at 1 3. rewrite !map_map. apply map_ext_in.
    intros i ?%in_seq. apply kept. lia. }
  specialize (meaning bound (Z.of_nat (length ins), [])). rewrite made in meaning. now apply meaning.
Qed.

(** ** The kernels *)

Lemma elements_middle first count (before xs after : list Z) :
  length before = first -> length xs = count -> elements first count (before ++ xs ++ after) = xs.
Proof.
  intros <- <-. unfold elements. rewrite skipn_app, skipn_all, Nat.sub_diag. cbn [app skipn].
  now rewrite firstn_app, firstn_all, Nat.sub_diag, app_nil_r.
Qed.

Lemma elements_last first count (before xs : list Z) :
  length before = first -> length xs = count -> elements first count (before ++ xs) = xs.
Proof. rewrite <- (app_nil_r xs) at 2. apply elements_middle. Qed.

Lemma elements_first count (xs after : list Z) : length xs = count -> elements 0 count (xs ++ after) = xs.
Proof. now apply (elements_middle 0 count []). Qed.

Lemma halves n (xs : list Z) : length xs = (n + n)%nat -> exists low high,
  xs = low ++ high /\ firstn n xs = low /\ skipn n xs = high /\ length low = n /\ length high = n.
Proof. exists (firstn n xs), (skipn n xs). rewrite firstn_skipn, firstn_length, skipn_length. repeat split; lia. Qed.

Lemma rounds_length inputs : forall state, length (after_rounds state inputs) = length state.
Proof.
  induction inputs as [|input inputs IH]; intros state; [reflexivity|]. etransitivity; [apply IH|].
  do 9 (destruct state as [|? state]; [reflexivity|]). reflexivity.
Qed.

Ltac enter_program :=
  unfold load_program, rounds_program, last_program;
  apply program_value; [rewrite !app_length; lia|vm_compute; reflexivity|]; intros env given bound.

Lemma load_kernel_sound : sound (load_kernel tt).
Proof.
  enter_kernel. intros old block k _ _ sized%(Nat2Z.inj _ 128) bytes k_size%(Nat2Z.inj _ 16) k_range _.
  kernel_goals; [repeat constructor| |].
  - split; [exact (Forall2_app (within_any 1 _ _ sized bytes) (within_any 8 _ _ k_size k_range))|constructor].
  - intros next _ _. read_values. intros ->. enter_program.
    apply (gives_then _ _ _ _ _ (write_all_value _ _)). intros words.
    apply (gives_weaken _ _ _ _ (write_window_value _ _ _)).
    intros window -> ->. assert (is_block : map (operand_value env) (elements 0 128 given) = block).
    { rewrite elements_value, bound. now apply elements_first. }
    now rewrite block_words_value, is_block, elements_value, bound, elements_last by now rewrite ?is_block.
Qed.

Lemma rounds_kernel_sound : sound (rounds_kernel tt).
Proof.
  enter_kernel. intros state old window k sized%(Nat2Z.inj _ 8) small _ _ window_size%(Nat2Z.inj _ 32) range.
  intros k_size%(Nat2Z.inj _ 16) k_range _. kernel_goals; [repeat constructor| |].
  - split; [|constructor]. apply (Forall2_app (within_any 8 _ _ sized small)).
    exact (Forall2_app (within_any 8 _ _ window_size range) (within_any 8 _ _ k_size k_range)).
  - intros working next working_size _ _ _. read_values. intros ran. apply app_apart; [rewrite rounds_length; lia|].
    rewrite (ran : _ ++ _ = _). clear ran.
    destruct (halves 16 window window_size) as (words & inputs & -> & -> & -> & ? & ?).
    apply Forall_app in range as [range _]. rewrite <- app_assoc. enter_program.
    apply (gives_then _ _ _ _ _ (write_both_value _ _ _ _)). intros both.
    apply (gives_then _ _ _ _ _ (write_window_value _ _ _)). intros window. apply gives_now.
    rewrite <- (map_length (operand_value env) (elements 24 16 given)), map_app, !map_rev, <- firstn_map,
      !elements_value, bound.
    rewrite (elements_first 8), (elements_middle 8), !(app_assoc state), (elements_middle 24), (app_assoc _ inputs),
      elements_last
      by (rewrite ?app_length; lia).
    intros -> stepped. destruct (stepped small (Forall_rev range)) as [-> ->]. unfold later_words. congruence.
Qed.

Lemma last_kernel_sound : sound (last_kernel tt).
Proof.
  enter_kernel. intros state inputs sized%(Nat2Z.inj _ 16) small inputs_size%(Nat2Z.inj _ 16) range _.
  kernel_goals; [repeat constructor| |].
  - split; [exact (Forall2_app (within_any 8 _ _ sized small) (within_any 8 _ _ inputs_size range))|constructor].
  - intros next _ _. read_values. intros ->. destruct (halves 8 state sized) as (working & hash & -> & -> & -> & ? & ?).
    apply Forall_app in small as [small _]. enter_program.
    apply (gives_then _ _ _ _ _ (write_rounds_value _ _ _)). intros last.
    apply (gives_then _ _ _ _ _ (write_sums_value _ _ _)). intros sums. apply gives_now.
    rewrite map_app, !elements_value, bound, (elements_last 16), <- app_assoc, (elements_middle 8), elements_first
      by assumption.
    now intros -> ->.
Qed.
#[export] Hint Resolve load_kernel_sound rounds_kernel_sound last_kernel_sound : routines.
