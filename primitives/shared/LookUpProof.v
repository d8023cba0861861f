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

Lemma run_body_cons s rest env : run_body (s :: rest) env = run_body rest (run_statement env s).
Proof. reflexivity. Qed.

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

  Local Ltac run_it := cbv [run_body fold_left run_statement operation_value operand_value wrap update].

  Local Lemma consider_value i v env : (i < 16)%nat -> 0 <= v -> env index = Z.of_nat wanted ->
    0 <= env v < 2 ^ 64 -> 0 <= env kept < 2 ^ 64 -> (i = wanted -> env kept = 0) ->
    let env' := run_body (consider size (Z.of_nat i) v) env in
    same_but_scratch env env' /\ env' kept = if (i =? wanted)%nat then env v else env kept.
  Proof.
    intros ? natural indexed ? ? empty. unfold consider. revert indexed. generalize index. intros x indexed.
    assert (0 <= Z.lxor (Z.of_nat wanted) (Z.of_nat i) < 2 ^ 32) as small.
    { split; [apply Z.lxor_nonneg; lia|]. apply Z.log2_lt_cancel. eapply Z.le_lt_trans; [apply Z.log2_lxor; lia|].
      apply Z.max_lub_lt; apply (Z.le_lt_trans _ (Z.log2 16)); try easy; apply Z.log2_le_mono; lia. }
    assert ((Z.lxor (Z.of_nat wanted) (Z.of_nat i) =? 0) = (i =? wanted)%nat) as test.
    { apply Bool.eq_iff_eq_true. rewrite Z.eqb_eq, Nat.eqb_eq, Z.lxor_eq_0_iff. lia. }
    split; [intros [|u|u] ?; [reflexivity | reflexivity | lia]|].
    assert (forall n, (v =? Z.neg n) = false) as distinct by (intros; apply Z.eqb_neq; lia).
    run_it. rewrite !distinct. cbn [Z.eqb Pos.eqb]. rewrite indexed, (Z.mod_small (Z.lxor _ _)) by lia.
    rewrite (mask_of_difference _ small), test. destruct (Nat.eqb_spec i wanted).
    - now rewrite empty, Z.lor_0_l, Z.land_comm, Z.land_ones, !Z.mod_mod, Z.mod_small.
    - now rewrite Z.land_0_l, Z.mod_0_l, Z.lor_0_r, Z.mod_small.
  Qed.

  Local Lemma inputs_stay env env' : has_inputs env -> (forall v, 0 <= v <= index -> env' v = env v) -> has_inputs env'.
  Proof. intros [? entries] same. split; intros; rewrite same by lia; auto. Qed.

  Local Lemma scan_value j env : (j < size)%nat -> has_inputs env -> env kept = 0 -> forall count, (count <= 16)%nat ->
    let env' := run_body (flat_map (fun i => consider size (Z.of_nat i) (Z.of_nat (size * i + j))) (seq 0 count)) env in
    same_but_scratch env env' /\ env' kept = if (wanted <? count)%nat then nth (size * wanted + j) table 0 else 0.
  Proof.
    intros ? [indexed entries] empty. induction count as [|count IH]; intros fits; cbv zeta; [now split|].
    rewrite seq_S, flat_map_app, run_body_app. cbn [flat_map Nat.add]. rewrite app_nil_r.
    destruct IH as [same so_far]; [lia|]. set (now := run_body _ env) in *.
    assert (candidate : now (Z.of_nat (size * count + j)) = nth (size * count + j) table 0).
    { rewrite same by lia. apply entries. nia. }
    destruct (consider_value count (Z.of_nat (size * count + j)) now) as [same' ->];
      rewrite ?candidate, ?so_far; try (apply table_words || lia).
    - now rewrite same by lia.
    - destruct (_ <? _)%nat; [apply table_words | lia].
    - intros ->. now rewrite Nat.ltb_irrefl.
    - split; [intros v ?; now rewrite same', same|].
      destruct (Nat.eqb_spec count wanted) as [found|], (Nat.ltb_spec wanted (S count)), (Nat.ltb_spec wanted count);
        rewrite ?found; trivial; lia.
  Qed.

  Local Lemma index_bit bit : (bit < 4)%nat ->
    (wanted mod 2 ^ S bit)%nat
    = if Z.land (Z.of_nat wanted) (2 ^ Z.of_nat bit) mod 2 ^ 64 =? 0 then (wanted mod 2 ^ bit)%nat
      else (2 ^ bit + wanted mod 2 ^ bit)%nat.
  Proof.
    intros ?. assert (listed : In bit (seq 0 4) /\ In wanted (seq 0 16)) by (rewrite !in_seq; lia).
    clear -listed. destruct listed as [bits indices].
    repeat destruct bits as [<- | bits]; try contradiction; repeat destruct indices as [<- | indices]; easy.
  Qed.

  Local Lemma moves_value j : (j < size)%nat -> forall bits first env,
    (bits <= 4)%nat -> (first + 2 ^ bits <= 16)%nat -> has_inputs env ->
    let env' := run_body (by_moves size j bits first) env in
    (forall v, 0 <= v \/ v <= -4 - Z.of_nat bits -> env' v = env v) /\
    env' kept = nth (size * (first + wanted mod 2 ^ bits) + j) table 0.
  Proof.
    intros column. assert (other : forall env u x v, v <> u -> update env u x v = env v).
    { intros ? ? ? ? different%Z.eqb_neq. unfold update. now rewrite different. }
    assert (this : forall env u x, update env u x u = x) by (intros; unfold update; now rewrite Z.eqb_refl).
    induction bits as [|bit IH]; intros first env few fits given; cbn [by_moves]; cbv zeta.
    - cbv [run_body fold_left run_statement operation_value operand_value wrap]. change (2 ^ 0)%nat with 1%nat in *.
      split; [intros; apply other; lia|]. rewrite this, Nat.mod_1_r, Nat.add_0_r, (proj2 given) by nia.
      now apply Z.mod_small.
    - rewrite index_bit, !run_body_app by lia. rewrite Nat.pow_succ_r' in fits.
      destruct (IH first env) as [same lower]; [lia | lia | assumption|]. revert same lower.
      generalize (run_body (by_moves size j bit first) env). intros half same lower.
      change (run_body [_] half) with (update half (-4 - Z.of_nat bit) (half kept mod 2 ^ 64)).
      set (saved := update half _ _). destruct (IH (first + 2 ^ bit)%nat saved) as [same' higher]; [lia | lia | |].
      { apply (inputs_stay _ _ given). intros. unfold saved. now rewrite other, same by lia. }
      revert same' higher. generalize (run_body (by_moves size j bit (first + 2 ^ bit)) saved). unfold saved.
      intros both same' higher. cbv [run_body fold_left run_statement operation_value operand_value wrap].
      split; [intros; now rewrite !other, same', other, same by lia|].
      rewrite !this, !other, higher, !same', this, other, same, lower, (proj1 given) by lia.
      destruct (_ =? 0); rewrite ?Nat.add_assoc, ?Zmod_mod; now apply Z.mod_small.
  Qed.

  Local Lemma word_kept j env : (j < size)%nat -> has_inputs env ->
    let env' := run_body (if avx2 then by_masks size j else by_moves size j 4 0) env in
    same_but_scratch env env' /\ env' kept = nth (size * wanted + j) table 0.
  Proof.
    intros column given. cbv zeta. destruct avx2.
    - unfold by_masks. rewrite run_body_cons. change (run_statement env _) with (update env kept 0).
      assert (same : same_but_scratch env (update env kept 0)) by (intros [|u|u] ?; [reflexivity.. | lia]).
      assert (still : has_inputs (update env kept 0)) by (apply (inputs_stay _ _ given); intros; apply same; lia).
      generalize (scan_value j _ column still eq_refl 16 (le_n _)). cbv zeta. generalize (seq 0 16).
      intros all [same' ->].
      rewrite (proj2 (Nat.ltb_lt _ _) in_table). split; [intros u ?; now rewrite same', same | reflexivity].
    - generalize (moves_value j column 4 0 env (le_n _) (le_n _) given). generalize (by_moves size j 4 0).
      intros moves [same ->]. rewrite Nat.mod_small by exact in_table. split; [intros u ?; auto | reflexivity].
  Qed.

  Local Lemma find_word_value j env : (j < size)%nat -> has_inputs env -> forall v, 0 <= v ->
    run_body (find_word avx2 size j) env v = if v =? found_word size j then nth (size * wanted + j) table 0 else env v.
  Proof.
    intros column given v ?. unfold find_word. generalize (word_kept j env column given).
    generalize (if avx2 then by_masks size j else by_moves size j 4 0). intros search. cbv zeta. rewrite run_body_app.
    generalize (run_body search env). intros last [same found].
    run_it. destruct (v =? _); [rewrite found; now apply Z.mod_small | now apply same].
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
