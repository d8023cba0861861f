(** * The look-up's reference programs find the entry *)

From Coq Require Import ZArith List String Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Signature Spec.Function Procedure.Language Procedure.Meaning.
From Fieldsmith Require Import Formula.Forall2Proof.
From Primitives Require Import shared.LookUp.
Import ListNotations.
Local Open Scope list_scope.
Local Open Scope Z_scope.
Local Notation length := List.length.

Lemma run_body_app a b env : run_body (a ++ b) env = run_body b (run_body a env).
Proof. apply fold_left_app. Qed.

Lemma numbered_inputs xs : forall first i,
  bind_inputs (map Z.of_nat (seq first (length xs))) xs (Z.of_nat (first + i)) = nth i xs 0.
Proof.
  induction xs as [|x xs IH]; intros first i; [now destruct i|]. cbn [List.length seq map bind_inputs]. unfold update.
  destruct (Z.eqb_spec (Z.of_nat (first + i)) (Z.of_nat first)), i; try (reflexivity || lia).
  now rewrite <- Nat.add_succ_comm, IH.
Qed.

Lemma run_of_nths (xs : list Z) : forall first count, (first + count <= length xs)%nat ->
  map (fun j => nth (first + j) xs 0) (seq 0 count) = firstn count (skipn first xs).
Proof.
  induction xs as [|x xs IH]; intros [|first] [|count] fits; try (reflexivity || cbn in fits; lia); try reflexivity.
  - cbn [seq map skipn firstn]. rewrite <- seq_shift, map_map. f_equal. apply (IH 0%nat). cbn in fits. lia.
  - apply IH. cbn in fits. lia.
Qed.

Lemma mask_of_difference t : 0 <= t < 2 ^ 32 ->
  let half := ((t - 1) mod 2 ^ 64 / 2 ^ 32) mod 2 ^ 32 in
  (half + (half * 2 ^ 32) mod 2 ^ 64) mod 2 ^ 64 = if t =? 0 then Z.ones 64 else 0.
Proof.
  intros small. destruct (Z.eqb_spec t 0) as [->|]; [reflexivity|].
  now rewrite (Z.mod_small (t - 1)), Z.div_small by lia.
Qed.

Section Program.
  Variables (avx2 : bool) (size wanted : nat) (table : list Z).
  Hypothesis in_table : (wanted < 16)%nat.
  Hypothesis table_words : forall i, 0 <= nth i table 0 < 2 ^ 64.

  Local Notation index := (Z.of_nat (16 * size)).
  Local Notation kept := (-3).

  Let has_inputs (env : environment) :=
    env index = Z.of_nat wanted /\ forall i, (i < 16 * size)%nat -> env (Z.of_nat i) = nth i table 0.
  Let same_but_scratch (env env' : environment) := forall v, 0 <= v -> env' v = env v.

  Local Lemma consider_value i v env : (i < 16)%nat -> 0 <= v -> env index = Z.of_nat wanted ->
    0 <= env v < 2 ^ 64 -> 0 <= env kept < 2 ^ 64 -> (avx2 = true -> i = wanted -> env kept = 0) ->
    let env' := run_body (consider avx2 size (Z.of_nat i) v) env in
    same_but_scratch env env' /\ env' kept = if (i =? wanted)%nat then env v else env kept.
  Proof.
    intros ? natural indexed ? ? empty. unfold consider. revert indexed. generalize index. intros x indexed.
    assert (0 <= Z.lxor (Z.of_nat wanted) (Z.of_nat i) < 2 ^ 32) as small.
    { split; [apply Z.lxor_nonneg; lia|]. apply Z.log2_lt_cancel. eapply Z.le_lt_trans; [apply Z.log2_lxor; lia|].
      apply Z.max_lub_lt; apply (Z.le_lt_trans _ (Z.log2 16)); try easy; apply Z.log2_le_mono; lia. }
    assert ((Z.lxor (Z.of_nat wanted) (Z.of_nat i) =? 0) = (i =? wanted)%nat) as test.
    { apply Bool.eq_iff_eq_true. rewrite Z.eqb_eq, Nat.eqb_eq, Z.lxor_eq_0_iff. lia. }
    split; [intros [|u|u] ?; [| |lia]; now destruct avx2|].
    assert (forall n, (v =? Z.neg n) = false) as distinct by (intros; apply Z.eqb_neq; lia).
    destruct avx2; cbv [run_body fold_left run_statement operation_value operand_value wrap update].
    all: rewrite ?distinct; cbn [Z.eqb Pos.eqb]; rewrite indexed, (Z.mod_small (Z.lxor _ _)) by lia.
    - rewrite (mask_of_difference _ small), test. destruct (Nat.eqb_spec i wanted).
      + now rewrite empty, Z.lor_0_l, Z.land_comm, Z.land_ones, !Z.mod_mod, Z.mod_small.
      + now rewrite Z.land_0_l, Z.mod_0_l, Z.lor_0_r, Z.mod_small.
    - rewrite test. destruct (i =? wanted)%nat; now apply Z.mod_small.
  Qed.

  Local Lemma inputs_stay env env' : has_inputs env -> (forall v, 0 <= v <= index -> env' v = env v) -> has_inputs env'.
  Proof. intros [? entries] same. split; intros; rewrite same by lia; auto. Qed.

  Local Lemma scan_value j first env : (j < size)%nat -> has_inputs env -> 0 <= env kept < 2 ^ 64 ->
    (avx2 = true -> env kept = 0) -> forall count, (first + count <= 16)%nat ->
    let env' :=
      run_body (flat_map (fun i => consider avx2 size (Z.of_nat i) (Z.of_nat (size * i + j))) (seq first count)) env in
    same_but_scratch env env' /\
    env' kept = if ((first <=? wanted) && (wanted <? first + count))%nat%bool then nth (size * wanted + j) table 0
                else env kept.
  Proof.
    intros ? [indexed entries] ? empty. induction count as [|count IH]; intros fits; cbv zeta.
    - split; [easy|]. destruct (Nat.leb_spec first wanted), (Nat.ltb_spec wanted (first + 0)); easy || lia.
    - rewrite seq_S, flat_map_app, run_body_app. cbn [flat_map]. rewrite app_nil_r.
      destruct IH as [same so_far]; [lia|]. set (now := run_body _ env) in *.
      assert (candidate : now (Z.of_nat (size * (first + count) + j)) = nth (size * (first + count) + j) table 0).
      { rewrite same by lia. apply entries. nia. }
      destruct (consider_value (first + count) (Z.of_nat (size * (first + count) + j)) now) as [same' ->];
        rewrite ?candidate, ?so_far; try (apply table_words || lia).
      + now rewrite same by lia.
      + destruct (_ && _)%bool; auto.
      + intros vector ->. rewrite Nat.ltb_irrefl, Bool.andb_false_r. auto.
      + split; [intros v ?; now rewrite same', same|].
        destruct (Nat.eqb_spec (first + count) wanted) as [found|], (Nat.leb_spec first wanted),
          (Nat.ltb_spec wanted (first + S count)); try destruct (Nat.ltb_spec wanted (first + count)); rewrite ?found;
            trivial; lia.
  Qed.

  Local Lemma find_word_value j env : (j < size)%nat -> has_inputs env -> forall v, 0 <= v ->
    run_body (find_word avx2 size j) env v = if v =? found_word size j then nth (size * wanted + j) table 0 else env v.
  Proof.
    intros column given v ?. unfold find_word. rewrite !run_body_app. set (start := run_body [_] env).
    assert (same : same_but_scratch env start) by (intros [|u|u] ?; [easy | easy | lia]).
    assert (first : start kept = if avx2 then 0 else nth j table 0).
    { unfold start. destruct avx2; [reflexivity|]. cbv [run_body fold_left run_statement operation_value operand_value].
      rewrite (proj2 given) by lia. now apply Z.mod_small. }
    replace (if avx2 then seq 0 16 else seq 1 15) with (seq (if avx2 then 0 else 1) (if avx2 then 16 else 15))
      by now destruct avx2.
    destruct (scan_value j (if avx2 then 0 else 1)%nat start column) with (count := (if avx2 then 16 else 15)%nat)
      as [same' found]; [apply (inputs_stay env); [assumption | intros; apply same; lia] | | | destruct avx2; lia |].
    { rewrite first. destruct avx2; [lia | apply table_words]. }
    { rewrite first. now intros ->. }
    revert same' found. generalize (run_body (flat_map (fun i => consider avx2 size (Z.of_nat i) (Z.of_nat
      (size * i + j)))
                                       (seq (if avx2 then 0 else 1) (if avx2 then 16 else 15))) start).
    intros last same' found. cbv [run_body fold_left run_statement operation_value operand_value wrap update].
    destruct (v =? _); [|now rewrite same', same]. rewrite found, first.
    replace (wanted <? _)%nat with true by (symmetry; apply Nat.ltb_lt; now destruct avx2).
    destruct avx2, wanted; cbn [Nat.leb andb]; rewrite ?Nat.mul_0_r; now apply Z.mod_small.
  Qed.

  Local Lemma find_words_value env : has_inputs env -> forall count, (count <= size)%nat ->
    let env' := run_body (flat_map (find_word avx2 size) (seq 0 count)) env in
    has_inputs env' /\ forall j, (j < count)%nat -> env' (found_word size j) = nth (size * wanted + j) table 0.
  Proof.
    intros given. induction count as [|count IH]; intros fits; cbv zeta; [easy|]. destruct IH as [still found]; [lia|].
    rewrite seq_S, flat_map_app, run_body_app. cbn [flat_map Nat.add]. rewrite app_nil_r.
    split; [apply (inputs_stay _ _ still); intros v ? | intros j ?].
    all: rewrite find_word_value by (assumption || unfold found_word; lia).
    - destruct (Z.eqb_spec v (found_word size count)); [unfold found_word in *; lia | reflexivity].
    - destruct (Z.eqb_spec (found_word size j) (found_word size count)) as [same | other]; unfold found_word in * |-.
      + now replace j with count by lia.
      + apply found. lia.
  Qed.

  Lemma look_up_program_value : length table = (16 * size)%nat ->
    run (look_up_program avx2 size) (table ++ [Z.of_nat wanted]) = firstn size (skipn (size * wanted) table).
  Proof.
    intros count. unfold run. cbn [look_up_program inputs body outputs]. rewrite map_map, <- run_of_nths by nia.
    apply map_ext_in. intros j [_ ?]%in_seq. apply find_words_value; [|easy..].
    replace (16 * size + 1)%nat with (length (table ++ [Z.of_nat wanted])) by now rewrite app_length, count.
    split; [|intros i ?]; [rewrite <- count|]; (etransitivity; [apply (numbered_inputs _ 0)|]).
    - apply nth_middle.
    - apply app_nth1. lia.
  Qed.
End Program.

Lemma any_words_within xs : Forall (fun x => 0 <= x < 2 ^ 64) xs -> within (element_bounds (any_words (length xs))) xs.
Proof. induction 1; constructor; [change (0 <= x <= 2 ^ 64 - 1); lia | assumption]. Qed.

Theorem look_up_sound name avx2 size : sound (look_up name avx2 size).
Proof.
  apply sound_kernel. intros [given] [sized small]. unfold typed in sized.
  cbn [look_up_specification formals entries] in sized.
  destruct given as [|[? out] [|[? table] [|[? indices] [|]]]]; try (apply related_length in sized; discriminate).
  inversion_clear sized as [|? ? ? ? first sized']. inversion_clear sized' as [|? ? ? ? second sized].
  inversion_clear sized as [|? ? ? ? third _]. destruct first as (-> & out_count & _).
  destruct second as (-> & table_count & _ & table_words), third as (-> & one & _ & index_word).
  cbn [formal_name] in *. cbv [element_count] in out_count, one.
  change (Z.of_nat (length table) = 16 * size) in table_count.
  destruct indices as [|index [|]]; try (cbn [List.length] in one; lia). change (index < 16) in small.
  assert (0 <= index) by now inversion index_word. assert (count : length table = (16 * Z.to_nat size)%nat) by lia.
  cbv zeta. change (kernel_inputs _ _) with (table ++ [index]). split; [easy|]. split; [|split; [easy | split]].
  - repeat constructor; cbn [words number_parameter as_argument bounds any_words up_to element_bounds element_count].
    all: rewrite map_length, repeat_length; lia.
  - split; [|constructor]. apply Forall2_app; [|exact (any_words_within _ index_word)].
    cbn [words number_parameter as_argument bounds]. rewrite <- count. now apply any_words_within.
  - intros after _ found. change (after "out"%string ++ []
    = run (look_up_program avx2 (Z.to_nat size)) (table ++ [index])) in found.
    change (after "out"%string = firstn (Z.to_nat size) (skipn (Z.to_nat (size * index)) table)).
    rewrite app_nil_r, <- (Z2Nat.id index), look_up_program_value in found; try lia.
    + now rewrite Z2Nat.inj_mul by lia.
    + intros i. destruct (nth_in_or_default i table 0) as [listed | ->]; [|easy].
      exact (proj1 (Forall_forall _ _) table_words _ listed).
Qed.

#[export] Hint Resolve look_up_sound : routines.
