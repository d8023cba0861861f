(** * The bitwise rules compute and, or and exclusive or *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Egraph.Range Egraph.RangeProof Egraph.LinearForm Egraph.LinearFormProof.
From Fieldsmith Require Import Egraph.AtomTable Egraph.AtomTableProof Egraph.NormalValue Egraph.NormalValueProof.
From Fieldsmith Require Import Egraph.QuotientRules Egraph.QuotientRulesProof Egraph.ProductRules.
From Fieldsmith Require Import Egraph.ProductRulesProof Egraph.BitwiseRules.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Facts about integers *)

(** Proves an identity between bitwise expressions by the truth table of one bit. *)
Ltac truth_table :=
  apply Z.bits_inj'; intros ? ?;
  repeat rewrite ?Z.land_spec, ?Z.lor_spec, ?Z.lxor_spec, ?Z.ldiff_spec, ?Z.bits_0, ?Z.bits_m1 by assumption;
  now repeat destruct (Z.testbit _ _).

Lemma or_from_and x y : Z.lor x y = x + y - Z.land x y.
Proof.
  replace (x + y - Z.land x y) with (x + (y - Z.land x y)) by ring.
  rewrite Z.sub_nocarry_ldiff by truth_table. rewrite Z.add_nocarry_lxor; truth_table.
Qed.

Lemma xor_from_and x y : Z.lxor x y = x + y - 2 * Z.land x y.
Proof.
  replace (x + y - 2 * Z.land x y) with (Z.lor x y - Z.land x y) by (rewrite or_from_and; ring).
  rewrite Z.sub_nocarry_ldiff; truth_table.
Qed.

Lemma and_high_mask x bits : 0 <= bits -> Z.land (- 2 ^ bits) x = 2 ^ bits * (x / 2 ^ bits).
Proof.
  intros natural. replace (- 2 ^ bits) with (Z.lnot (Z.ones bits)) by (rewrite Z.ones_equiv; unfold Z.lnot; lia).
  rewrite Z.land_comm, <- Z.ldiff_land, Z.ldiff_ones_r, Z.shiftl_mul_pow2, Z.shiftr_div_pow2 by assumption. ring.
Qed.

Lemma and_of_disjoint x y bits : 0 <= bits -> 0 <= x < 2 ^ bits -> Z.land x (2 ^ bits * y) = 0.
Proof.
  intros natural small. rewrite <- (Z.mod_small x _ small), <- and_low_mask by assumption.
  rewrite (Z.land_comm _ x), <- Z.land_assoc, and_low_mask, Z.mul_comm, Z_mod_mult by assumption.
  apply Z.land_0_r.
Qed.

Lemma operation_shifts op x y bits :
  0 <= bits -> bit_operation op x y / 2 ^ bits = bit_operation op (x / 2 ^ bits) (y / 2 ^ bits).
Proof.
  intros natural. rewrite <- !Z.shiftr_div_pow2 by assumption.
  destruct op; [apply Z.shiftr_land | apply Z.shiftr_lor | apply Z.shiftr_lxor].
Qed.

Lemma fits_unsigned x bits : 0 <= bits -> 0 <= x < 2 ^ bits <-> x / 2 ^ bits = 0.
Proof. intros positive%power_positive. rewrite Z.div_small_iff; lia. Qed.

Lemma fits_signed x bits : 0 <= bits -> - 2 ^ bits <= x < 2 ^ bits <-> x / 2 ^ bits = 0 \/ x / 2 ^ bits = -1.
Proof.
  intros positive%power_positive. pose proof (Z_div_mod_eq_full x (2 ^ bits)).
  pose proof (Z.mod_pos_bound x _ positive). nia.
Qed.

(** The bits above the range are all zeros or all ones, and so are those of the result. *)
Lemma bitwise_range_bounds op r s x y :
  contains r x -> contains s y -> contains (bitwise_range op r s) (bit_operation op x y).
Proof.
  intros x_bounds y_bounds. unfold bitwise_range.
  pose proof (magnitude_bits_natural r). pose proof (magnitude_bits_natural s).
  pose proof (fun bits => magnitude_bounds r x bits x_bounds) as x_fits.
  pose proof (fun bits => magnitude_bounds s y bits y_bounds) as y_fits.
  set (m := magnitude_bits r) in *. set (n := magnitude_bits s) in *. destruct (_ && _) eqn:unsigned.
  - apply andb_true_iff in unsigned as [x_natural%Z.leb_le y_natural%Z.leb_le]. unfold contains in *.
    assert (forall bits, m <= bits -> x / 2 ^ bits = 0) as x_above
      by (intros bits enough; specialize (x_fits bits enough); apply fits_unsigned; lia).
    assert (forall bits, n <= bits -> y / 2 ^ bits = 0) as y_above
      by (intros bits enough; specialize (y_fits bits enough); apply fits_unsigned; lia).
    set (bits := match op with BitAnd => _ | _ => _ end). assert (0 <= bits) by (destruct op; lia).
    enough (0 <= bit_operation op x y < 2 ^ bits) by (cbn [unsigned_range least greatest]; lia).
    rewrite fits_unsigned, operation_shifts by assumption.
    destruct op; [| now rewrite x_above, y_above by lia ..].
    destruct (Z.le_ge_cases m n); [rewrite x_above by lia; apply Z.land_0_l | rewrite y_above by lia; apply Z.land_0_r].
  - specialize (x_fits (Z.max m n) (Z.le_max_l m n)). specialize (y_fits (Z.max m n) (Z.le_max_r m n)).
    enough (- 2 ^ Z.max m n <= bit_operation op x y < 2 ^ Z.max m n) by (unfold contains; cbn; lia).
    rewrite fits_signed in x_fits, y_fits |- * by lia. rewrite operation_shifts by lia.
    destruct x_fits as [-> | ->], y_fits as [-> | ->], op; cbn; auto.
Qed.

Section Soundness.
  Variable rho : valuation.

  (** ** Rules *)

  Definition may_yield (m : rewriting (option value)) (x : Z) : Prop :=
    yields rho m (fun found => match found with Some v => denotes rho v x | None => True end).

  Definition computes (f : Z -> Z -> Z) (r : rule) : Prop :=
    forall u v x y, denotes rho u x -> denotes rho v y -> may_yield (r u v) (f x y).

  Lemma applies_sound m x : yields_value rho m x -> may_yield (applies m) x.
  Proof. intros is_x. now step is_x. Qed.

  Lemma or_else_sound f first second : computes f first -> computes f second -> computes f (or_else first second).
  Proof.
    intros first_sound second_sound u v x y is_x is_y. step first_sound.
    intros [found |] is_found; [exact is_found | now apply second_sound].
  Qed.

  Lemma either_way_sound f r : (forall x y, f x y = f y x) -> computes f r -> computes f (either_way r).
  Proof. intros commutes sound. apply or_else_sound; [assumption |]. intros u v x y. rewrite commutes. auto. Qed.

  Lemma clear_low_bits_sound v x bits :
    denotes rho v x -> yields_value rho (clear_low_bits v bits) (Z.land (- 2 ^ bits) x).
  Proof.
    intros is_x. step divide_sound. intros high [natural is_high]. rewrite and_high_mask by assumption.
    now apply scale_sound.
  Qed.

  Lemma and_mask_sound mask v y : denotes rho v y -> may_yield (and_mask mask v) (Z.land mask y).
  Proof.
    intros is_y. unfold and_mask. assert (0 <= Z.log2 mask + 1) by (pose proof (Z.log2_nonneg mask); lia).
    set (first := trailing_zeros mask). set (past := Z.log2 mask + 1) in *. clearbody first past.
    destruct (Z.eqb_spec mask 0) as [-> | _]; [apply constant_sound |].
    destruct (Z.eqb_spec mask (- 2 ^ first)) as [-> | _]; [now apply applies_sound, clear_low_bits_sound |].
    destruct (Z.eqb_spec mask (2 ^ past - 1)) as [-> | _].
    { rewrite and_low_mask by assumption. now apply applies_sound, remainder_sound. }
    destruct (Z.eqb_spec mask (Z.land (2 ^ past - 1) (- 2 ^ first))) as [-> | _].
    - rewrite (Z.land_comm (2 ^ past - 1)), <- Z.land_assoc, and_low_mask by assumption.
      apply applies_sound. step remainder_sound. intros low. apply clear_low_bits_sound.
    - destruct (by_cases _ _) eqn:cases; [exact (by_cases_sound _ _ _ _ _ is_y cases) | exact I].
  Qed.

  Lemma and_constant_sound : computes Z.land and_constant.
  Proof.
    intros u v x y is_x is_y. unfold and_constant. destruct (as_constant _) eqn:is_constant; [| exact I].
    rewrite (denotes_constant _ _ _ _ is_x is_constant). now apply and_mask_sound.
  Qed.

  Lemma and_choice_sound : computes Z.land and_choice.
  Proof.
    intros u v x y is_x is_y. unfold and_choice. destruct (as_choice u) as [bit |] eqn:is_choice; [| exact I].
    apply (as_choice_sound _ _ _ _ is_x) in is_choice.
    step and_mask_sound. intros if_zero is_if_zero. step and_mask_sound. intros if_one is_if_one.
    destruct if_zero, if_one; try exact I. apply applies_sound.
    eapply yields_weaken; [apply select_on_bit_sound; [unfold is_bit; tauto | eassumption ..] |].
    now destruct is_choice as [[-> ->] | [-> ->]].
  Qed.

  Lemma and_disjoint_sound : computes Z.land and_disjoint.
  Proof.
    intros u v x y x_bounds%denotes_bounds <-%denotes_form. unfold and_disjoint.
    destruct (_ && _) eqn:fits; [| exact I].
    apply andb_true_iff in fits as [natural%Z.leb_le multiple%form_eqb_sound].
    pose proof (magnitude_bits_natural (range_of u)) as bits_natural.
    pose proof (magnitude_bounds _ _ _ x_bounds (Z.le_refl _)). destruct x_bounds.
    rewrite (parts_value rho _ _ bits_natural), multiple, constant_form_value, Z.add_0_r, and_of_disjoint by lia.
    apply constant_sound.
  Qed.

  Lemma and_itself_sound : computes Z.land and_itself.
  Proof.
    intros u v x y is_x <-%denotes_form. unfold and_itself. destruct (form_eqb _ _) eqn:same; [| exact I].
    apply form_eqb_sound in same as <-. now rewrite (denotes_form _ _ _ is_x), Z.land_diag.
  Qed.

  Lemma arithmetic_and_sound : computes Z.land arithmetic_and.
  Proof.
    unfold arithmetic_and.
    auto 8 using or_else_sound, either_way_sound, Z.land_comm,
      and_itself_sound, and_constant_sound, and_disjoint_sound, and_choice_sound.
  Qed.

  (** ** Opaque operations *)

  Definition combined (op : bit_operator) (arguments : list form) : Z := node_value rho (BitwiseNode op arguments).

  Lemma combined_cons op f rest : combined op (f :: rest) = bit_operation op (form_value rho f) (combined op rest).
  Proof. reflexivity. Qed.

  Lemma combined_single op f : combined op [f] = form_value rho f.
  Proof. destruct op; [apply Z.land_m1_r | apply Z.lor_0_r | apply Z.lxor_0_r]. Qed.

  Lemma arguments_of_sound op f :
    yields rho (arguments_of op f) (fun arguments => combined op arguments = form_value rho f).
  Proof.
    pose proof (combined_single op f) as alone. unfold arguments_of.
    destruct (as_atom f) as [a |] eqn:is_atom; [apply as_atom_sound in is_atom as -> | exact alone].
    split; [exact alone |]. intros [| | | inner arguments] defined; try exact alone.
    destruct (operator_eqb op inner) eqn:same; [apply operator_eqb_sound in same as -> | exact alone].
    cbn [yields]. now rewrite atom_form_value.
  Qed.

  Lemma insert_argument_value op f sorted :
    combined op (insert_argument op f sorted) = bit_operation op (form_value rho f) (combined op sorted).
  Proof.
    induction sorted as [| g rest IH]; [reflexivity |]. cbn [insert_argument].
    destruct (form_eqb f g) eqn:same; [apply form_eqb_sound in same as -> | destruct (form_leb f g); [reflexivity |]].
    - destruct op; rewrite !combined_cons; cbn [bit_operation]; truth_table.
    - rewrite !combined_cons, IH. destruct op; cbn [bit_operation]; truth_table.
  Qed.

  Lemma merged_arguments_value op xs ys :
    combined op (fold_right (insert_argument op) ys xs) = bit_operation op (combined op xs) (combined op ys).
  Proof.
    induction xs as [| f xs IH]; cbn [fold_right].
    - change (combined op []) with (neutral op). destruct op; cbn [bit_operation neutral]; truth_table.
    - rewrite insert_argument_value, IH, combined_cons. destruct op; cbn [bit_operation]; truth_table.
  Qed.

  Lemma opaque_bitwise_sound op u v x y :
    denotes rho u x -> denotes rho v y -> yields_value rho (opaque_bitwise op u v) (bit_operation op x y).
  Proof.
    intros (is_x & x_bounds & _) (is_y & y_bounds & _). pose proof (bitwise_range_bounds op _ _ _ _ x_bounds y_bounds).
    step arguments_of_sound. intros xs xs_value. step arguments_of_sound. intros ys ys_value.
    apply yields_then with (P := fun f => form_value rho f = bit_operation op x y);
      [| intros f valued; now apply make_value_sound].
    pose proof (merged_arguments_value op xs ys) as merged. rewrite xs_value, ys_value, is_x, is_y in merged.
    destruct (fold_right _ ys xs) as [| f [| g rest]].
    - cbn [yields]. now rewrite constant_form_value.
    - now rewrite combined_single in merged.
    - now apply intern_sound.
  Qed.

  (** ** Selections written with masks *)

  Lemma join_masked_sound f : (forall x, f x 0 = x) -> (forall y, f 0 y = y) -> computes f join_masked.
  Proof.
    intros right_unit left_unit u v x y (_ & _ & x_gated) (_ & _ & y_gated). unfold join_masked.
    destruct (gate u) as [[inverse if_zero] |], (gate v) as [[bit if_one] |]; try exact I.
    destruct (form_eqb _ _) eqn:opposite; [apply applies_sound | exact I].
    apply form_eqb_sound, (f_equal (form_value rho)) in opposite. autorewrite with forms in opposite.
    destruct x_gated as [_ ->], y_gated as [binary ->].
    eapply yields_weaken; [apply select_on_bit_sound; auto using of_form_sound |].
    replace (form_value rho inverse) with (1 - form_value rho bit) by lia.
    destruct binary as [-> | ->]; now rewrite ?right_unit, ?left_unit, Z.mul_1_l.
  Qed.

  Lemma xor_masked_sound : computes Z.lxor xor_masked.
  Proof.
    intros u v x y is_x (_ & _ & gated). unfold xor_masked.
    destruct (gate v) as [[bit f] |]; [destruct gated as [binary ->] | exact I].
    step arguments_of_sound. intros arguments _. destruct (existsb _ _); [apply applies_sound | exact I].
    step opaque_bitwise_sound; [apply of_form_sound |]. intros flipped is_flipped.
    eapply yields_weaken; [apply select_on_bit_sound; eassumption |].
    destruct binary as [-> | ->]; now rewrite ?Z.lxor_0_r, ?Z.mul_1_l.
  Qed.

  Lemma masked_selection_sound op : computes (bit_operation op) (masked_selection op).
  Proof.
    destruct op; cbn [bit_operation masked_selection].
    - easy.
    - apply join_masked_sound; [apply Z.lor_0_r | apply Z.lor_0_l].
    - auto using or_else_sound, either_way_sound, join_masked_sound, xor_masked_sound, Z.lxor_0_r, Z.lxor_comm.
  Qed.

  Lemma as_first_found_sound op u v result x y :
    denotes rho u x -> denotes rho v y -> denotes rho result (bit_operation op x y) ->
    yields_value rho (as_first_found op u v result) (bit_operation op x y).
  Proof.
    intros <-%denotes_form <-%denotes_form (valued & bounded & gated).
    pose proof (insert_argument_value op (form_of u) [form_of v]) as node. rewrite combined_single in node.
    unfold combined in node. eapply yields_then; [apply memoized_sound; cbn [yields_form yields]; congruence |].
    intros f same. split; [cbn [form_of]; congruence | now split].
  Qed.

  Lemma bitwise_sound op u v x y :
    denotes rho u x -> denotes rho v y -> yields_value rho (bitwise op u v) (bit_operation op x y).
  Proof.
    intros is_x is_y. step arithmetic_and_sound. intros both is_both.
    apply yields_then with (P := fun result => denotes rho result (bit_operation op x y));
      [| intros result is_result; apply as_first_found_sound, narrow_sound, bitwise_range_bounds; eauto with values].
    pose proof (opaque_bitwise_sound op u v x y is_x is_y) as opaque. destruct both as [both |].
    - destruct op; cbn [yields from_and bit_operation]; rewrite ?or_from_and, ?xor_from_and; auto with values.
    - step masked_selection_sound. now intros [selected |].
  Qed.
End Soundness.
