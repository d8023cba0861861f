(** * Programs that the E-graph finds equivalent have equal outputs

    Under a valuation that gives the input atoms the concrete inputs, each variable's normal form
    denotes the variable's concrete value, statement after statement. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract.
From Fieldsmith Require Import Egraph.Range Egraph.LinearForm Egraph.LinearFormProof.
From Fieldsmith Require Import Egraph.AtomTable Egraph.AtomTableProof Egraph.NormalValue Egraph.NormalValueProof.
From Fieldsmith Require Import Egraph.QuotientRulesProof Egraph.ProductRulesProof Egraph.BitwiseRulesProof.
From Fieldsmith Require Import Egraph.Equivalence.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Lemma rotation_by_parts x bits count : 0 <= count <= bits -> 0 <= x < 2 ^ bits ->
  ((x * 2 ^ bits + x) / 2 ^ count) mod 2 ^ bits = x / 2 ^ count + 2 ^ (bits - count) * (x mod 2 ^ count).
Proof.
  intros count_bounds.
  replace (2 ^ bits) with (2 ^ (bits - count) * 2 ^ count) by (rewrite <- Z.pow_add_r by lia; f_equal; lia).
  assert (0 < 2 ^ count /\ 0 < 2 ^ (bits - count)) as positive by (split; apply Z.pow_pos_nonneg; lia).
  revert positive. generalize (2 ^ count) as below, (2 ^ (bits - count)) as above. intros below above [] x_bounds.
  rewrite Z.mul_assoc, Z.div_add_l by lia.
  pose proof (Z.div_mod x below) as parts. pose proof (Z.mod_pos_bound x below) as low_bounds.
  assert (0 <= x / below < above) by (split; [apply Z.div_pos | apply Z.div_lt_upper_bound]; lia).
  symmetry. apply Z.mod_unique with (q := x / below); nia.
Qed.

Section Simulation.
  Variable rho : valuation.

  Definition mirrors (known : bindings) (env : environment) : Prop :=
    forall a, denotes rho (normalize_operand known a) (operand_value env a).

  Lemma mirrors_empty : mirrors ZMap.empty (fun _ => 0).
  Proof. intros [v | c]; cbn; rewrite ?ZMap.find_empty; apply constant_sound. Qed.

  Lemma mirrors_update known env result v x :
    mirrors known env -> denotes rho v x -> mirrors (ZMap.add result v known) (update env result x).
  Proof.
    intros mirrored is_x [u | c]; [| apply constant_sound]. cbn. unfold update. rewrite ZMap.find_add.
    destruct (u =? result); [assumption | apply (mirrored (Var u))].
  Qed.

  Lemma shift_left_sound v x bits : denotes rho v x -> yields_value rho (shift_left v bits) (x * 2 ^ bits).
  Proof.
    intros is_x. unfold shift_left. destruct (QuotientRules.is_width bits); [| exact I].
    rewrite Z.mul_comm. now apply scale_sound.
  Qed.

  Lemma shift_right_sound v x bits : denotes rho v x -> yields_value rho (QuotientRules.divide v bits) (x / 2 ^ bits).
  Proof. intros is_x. eapply yields_weaken; [apply divide_sound, is_x | now intros q []]. Qed.

  Lemma normalize_operation_sound known env op :
    mirrors known env -> yields_value rho (normalize_operation known op) (operation_value env op).
  Proof.
    intros mirrored. destruct op; cbn [normalize_operation operation_value].
    - apply mirrored.
    - now apply add_sound.
    - now apply sub_sound.
    - now apply multiply_sound.
    - now apply (bitwise_sound rho BitAnd).
    - now apply (bitwise_sound rho BitOr).
    - now apply (bitwise_sound rho BitXor).
    - now apply shift_left_sound.
    - now apply shift_right_sound.
    - step shift_left_sound. intros upper is_upper. now apply shift_right_sound, add_sound.
    - now apply select_sound.
  Qed.

  Lemma rotate_sound u v x y width bits count :
    denotes rho u x -> denotes rho v y -> is_rotation width bits count u v = true ->
    yields_value rho (rotate v bits count) (((x * 2 ^ bits + y) / 2 ^ count) mod 2 ^ width).
  Proof.
    intros is_x is_y. unfold is_rotation. rewrite !andb_true_iff, Z.eqb_eq, !Z.leb_le, Z.ltb_lt.
    intros (_ & ((((-> & ?) & ?) & same%form_eqb_sound) & ?) & ?).
    replace x with y by (rewrite <- (denotes_form _ _ _ is_x), same; symmetry; now apply denotes_form).
    destruct (denotes_bounds _ _ _ is_y). step split_sound. intros parts [is_low is_high]. apply narrow_sound.
    - rewrite rotation_by_parts by lia. auto with values.
    - pose proof (Z.mod_pos_bound ((y * 2 ^ bits + y) / 2 ^ count) (2 ^ bits)). unfold contains. cbn. lia.
  Qed.

  Lemma normalize_assignment_sound known env type op :
    mirrors known env -> yields_value rho (normalize_assignment known type op) (wrap type (operation_value env op)).
  Proof.
    intros mirrored.
    assert (plainly : yields_value rho (and_then (normalize_operation known op) (QuotientRules.cast type))
                                   (wrap type (operation_value env op))).
    { step normalize_operation_sound. intros exact. apply cast_sound. }
    destruct type, op; try exact plainly. cbn [normalize_assignment].
    destruct (is_rotation _ _ _ _ _) eqn:rotates; [| exact plainly].
    eapply rotate_sound; [apply mirrored .. | exact rotates].
  Qed.

  Lemma normalize_statement_sound known env s :
    mirrors known env -> yields rho (normalize_statement known s) (fun known => mirrors known (run_statement env s)).
  Proof.
    intros mirrored. destruct s; cbn [normalize_statement run_statement].
    - step normalize_assignment_sound. intros wrapped is_wrapped. now apply mirrors_update.
    - step split_sound; [eauto with values |]. intros parts [is_sum is_carry].
      cbn [yields]. auto using mirrors_update.
    - step split_sound; [eauto with values |]. intros parts [is_difference is_high%(scale_sound _ (-1))].
      cbn [yields]. auto using mirrors_update.
    - step multiply_sound. intros exact is_exact. step split_sound. intros parts [is_low is_high].
      cbn [yields]. auto using mirrors_update.
  Qed.

  Lemma normalize_body_sound statements known env :
    mirrors known env ->
    yields rho (normalize_body known statements) (fun known => mirrors known (run_body statements env)).
  Proof.
    revert known env. induction statements as [| s rest IH]; intros known env mirrored; [exact mirrored |].
    step normalize_statement_sound. intros later. apply IH.
  Qed.

  Lemma bind_values_sound vars values xs :
    Forall2 (denotes rho) values xs -> mirrors (bind_values vars values) (bind_inputs vars xs).
  Proof.
    intros all_denote. revert vars.
    induction all_denote; intros [| v vars]; cbn; auto using mirrors_empty, mirrors_update.
  Qed.

  Lemma output_forms_sound p values xs :
    Forall2 (denotes rho) values xs ->
    yields rho (output_forms p values) (fun fs => map (form_value rho) fs = run p xs).
  Proof.
    intros all_denote. step normalize_body_sound; [eauto using bind_values_sound |].
    intros known mirrored. cbn [yields]. rewrite map_map. apply map_ext. intros a. apply denotes_form, mirrored.
  Qed.

  Lemma compare_outputs_sound p q values xs :
    Forall2 (denotes rho) values xs ->
    yields rho (compare_outputs values p q) (fun same => same = true -> run p xs = run q xs).
  Proof.
    intros all_denote. step output_forms_sound. intros expected <-. step output_forms_sound. intros actual <-.
    now intros ->%forms_eqb_sound.
  Qed.

  Lemma symbolic_inputs_sound bs xs id :
    within bs xs -> (forall i, (i < length bs)%nat -> rho (id + Z.of_nat i) = nth i xs 0) ->
    Forall2 (denotes rho) (symbolic_inputs id bs) xs.
  Proof.
    intros bounded. revert id. induction bounded as [| [lo hi] x bs xs x_bounds _ IH]; intros id assigned; constructor.
    - cbn in x_bounds. destruct (Z.eqb_spec lo hi); [replace x with lo by lia; apply constant_sound |].
      eapply denotes_equal; [apply of_form_sound |]. rewrite atom_form_value.
      specialize (assigned O). rewrite Z.add_0_r in assigned. unfold atom_value. cbn in *. lia.
    - apply IH. intros i is_input. replace (id + 1 + Z.of_nat i) with (id + Z.of_nat (S i)) by lia.
      apply (assigned (S i)). cbn. lia.
  Qed.
End Simulation.

Theorem equivalent_sound : forall bs p q, equivalent bs p q = true -> forall xs, within bs xs -> run p xs = run q xs.
Proof.
  unfold equivalent. intros bs p q accepted xs bounded.
  destruct (execute _ _) as [same |] eqn:executed; [| discriminate].
  apply (execute_sound _ _ _ (fun id => nth (Z.to_nat id) xs 0)) in executed as (rho & agreement & conclusion).
  apply (conclusion (fun same => same = true -> run p xs = run q xs)); [apply empty_table_truthful | | exact accepted].
  apply compare_outputs_sound, symbolic_inputs_sound; [assumption |].
  intros i is_input. rewrite agreement by (cbn; lia). f_equal. lia.
Qed.
