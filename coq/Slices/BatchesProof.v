(** * The routine of every batch is sound, at every width *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Formula Spec.Contract Spec.Field Spec.Signature Spec.Operations Spec.Function.
From Fieldsmith Require Import Formula.Plan Formula.RoutineProof Slices.Columns Slices.ColumnsProof.
From Fieldsmith Require Export Spec.SliceFunctions Field.WrappersProof Slices.Batches Slices.BitReversalProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

(** ** Sums *)

Lemma sum_next n g : 0 <= n -> sum_below (n + 1) g = sum_below n g + g n.
Proof.
  intros. unfold sum_below. rewrite Z.add_1_r, Z2Nat.inj_succ, seq_S, fold_left_app by assumption.
  cbn [fold_left Nat.add]. now rewrite Z2Nat.id.
Qed.

Lemma sum_congruent p g h n : 0 <= n ->
  (forall i, 0 <= i < n -> congruent p (g i) (h i)) -> congruent p (sum_below n g) (sum_below n h).
Proof.
  intros natural. pattern n. apply natlike_ind; [reflexivity | | exact natural]. intros k ? IH same.
  unfold Z.succ. rewrite !sum_next, IH, same by (intros; try apply same; lia). reflexivity.
Qed.

Lemma sum_parts g first more : 0 <= first -> 0 <= more ->
  sum_below (first + more) g = sum_below first g + sum_below more (fun i => g (first + i)).
Proof.
  intros ?. revert more. apply natlike_ind; [now rewrite !Z.add_0_r |]. intros k ? IH.
  unfold Z.succ. rewrite Z.add_assoc, !sum_next, IH by lia. ring.
Qed.

Lemma sum_of_sums g h n : 0 <= n -> sum_below n (fun i => g i + h i) = sum_below n g + sum_below n h.
Proof. revert n. apply natlike_ind; [reflexivity |]. intros k ? IH. unfold Z.succ. rewrite !sum_next, IH by assumption.
ring. Qed.

Lemma sum_by_strands p g strands rows : 0 <= strands -> 0 <= rows ->
  congruent p (sum_below (strands * (1 + rows)) g)
    (sum_below strands (fun strand => sum_below (1 + rows) (fun row => g (strands * row + strand)))).
Proof.
  intros ?. revert rows. apply natlike_ind.
  { rewrite Z.mul_1_r. apply sum_congruent; [assumption |]. intros i _.
    change (congruent p (g i) (g (strands * 0 + i))). now rewrite Z.mul_0_r. }
  intros k ? IH. unfold Z.succ. rewrite Z.add_assoc, Z.mul_add_distr_l, Z.mul_1_r, sum_parts, IH, <- sum_of_sums by nia.
  apply sum_congruent; [assumption |]. intros i _. now rewrite sum_next by lia.
Qed.

Lemma strands_divide width : 0 < width -> 0 < strand_count width /\ exists rows, 0 <= rows /\
  width = strand_count width * (1 + rows).
Proof.
  intros. assert (0 < strand_count width /\ width mod strand_count width = 0) as [? ?].
  { unfold strand_count. destruct (find _ _) eqn:found; [| now rewrite Z.mod_1_r].
    apply find_some in found as [listed ?%Z.eqb_eq]. destruct (width <? 512); cbn in listed; lia. }
  split; [assumption |]. exists (width / strand_count width - 1). Z.div_mod_to_equations. nia.
Qed.

(** ** Elements of slices *)

Lemma represents_as f shape xs x y : represents f shape xs x -> congruent (modulus f) x y -> represents f shape xs y.
Proof. intros [? same] [equal]. split; [assumption | congruence]. Qed.

Lemma form_is_shape f how xs : has_shape (shape_of_form f how) xs <-> has_form f how xs.
Proof.
  unfold has_shape, has_form, in_range. cbn [shape_of_form shape_bounds shape_weights shape_most].
  destruct (limit _); cbn; intuition lia.
Qed.

Lemma form_column (f : field) use name how count result : 0 <= count ->
  well_formed (Build_column use name (word_bytes f) (limb_count f) (shape_of_form f how) count result).
Proof.
  repeat split; [assumption | apply form_bounds_length |]. cbn. unfold limb_weights, each_limb.
  now rewrite map_length, seq_length.
Qed.

Lemma slice_elements {f xs n x} : slice_is f xs n x -> are_elements f xs n.
Proof. intros held i ?. now apply held. Qed.

Lemma only_element (f : field) m array offset :
  element_at f (view m array offset (word_bytes f) (limbs f * 1)) 0 = view m array offset (word_bytes f) (limbs f).
Proof. unfold element_at. rewrite Z.mul_0_r, Z.mul_1_r. apply firstn_all2. rewrite view_length. unfold limbs. lia. Qed.

Lemma only_index i : 0 <= i < 1 -> i = 0.
Proof. lia. Qed.

Lemma below_one (P : Z -> Prop) : (forall i, 0 <= i < 1 -> P i) <-> P 0.
Proof. split; [intros all; apply all; lia | intros ? i ?; now replace i with 0 by lia]. Qed.

Section Field.
  Variable f : field.
  Hypothesis f_usable : usable f = true.

  Local Notation p := (modulus f).
  Local Infix "===" := (congruent p) (at level 70).

  Let limbs_range := usable_bytes f f_usable.

  (** ** Batches *)

  Lemma elements_shaped (v : values) how name count result :
    are_elements f (v name) count -> shaped v (elements_column f how name count result).
  Proof. intros all i ?. now apply form_is_shape, all. Qed.

  Lemma column_value (v : values) how name count result i :
    value_at v (elements_column f how name count result) i === residue_at f (v name) i.
  Proof. symmetry. apply residue_value. Qed.

  Lemma computed_slice columns (before after : values) how name count result x :
    computed p columns before after (elements_column f how name count result) ->
    (forall i xs, 0 <= i < count -> numbered_as before xs 0 (read_columns columns) ->
       expression_value p xs (result i) === x i) ->
    slice_is f (after name) count x.
  Proof.
    intros all meant i range. destruct (all i range) as (?%form_is_shape & xs & numbered & same).
    apply represents_iff. split; [assumption |]. rewrite column_value in same. now rewrite <- (meant i xs).
  Qed.

  Local Ltac read_numbers :=
    cbn [expression_value numbered_value column_count operand_column elements_column] in *; change (0 + ?x) with x in *;
    repeat match goal with
           | number : forall i, _ -> nth _ ?xs 0 = _ |- context [nth _ ?xs 0] =>
               rewrite number by (assumption || cbn; lia)
           end;
    unfold operand_column; rewrite ?column_value.

  Lemma sum_from_value xs (x : Z -> Z) first term n : 0 <= n ->
    (forall i, 0 <= i < n -> expression_value p xs (term i) === x i) ->
    expression_value p xs (sum_from first n term) === expression_value p xs first + sum_below n x.
  Proof.
    unfold sum_from. intros natural. pattern n. apply natlike_ind; [intros; now rewrite Z.add_0_r | | exact natural].
    intros k ? IH each.
    unfold Z.succ. rewrite indices_next, fold_left_app, sum_next by assumption. cbn [fold_left expression_value].
    rewrite IH, each by (intros; try apply each; lia). congruent_ring.
  Qed.

  Lemma batch_meets b width : 0 < width -> kernel_meets (Straight (batch_contract f b width)) (batch_spec f b width).
  Proof.
    intros positive. assert (forall shared, 0 <= length_if shared width) by (intros []; cbn; lia).
    assert (in_range : forall shared i, 0 <= i < width -> 0 <= index_if shared i < length_if shared width)
      by (intros []; cbn; lia).
    apply columns_meet; [now destruct b | easy | destruct b; repeat constructor; cbn; intuition discriminate | ..].
    { destruct b; repeat apply Forall_cons; try apply Forall_nil; apply form_column; auto; lia. }
    { intros before assumed. destruct b; repeat apply Forall_cons; try apply Forall_nil; apply elements_shaped, assumed.
      }
    intros before after assumed written. destruct b as [op | how | |].
    - apply Forall_inv in written. apply (computed_slice _ _ _ _ _ _ _ _ written). intros i xs range (a & b & _).
      specialize (in_range (shares_factor op) i range). destruct op; cbn [pointwise_expression]; now read_numbers.
    - apply Forall_cons_iff in written as [low high%Forall_inv]. destruct assumed as (_ & _ & _ & ones).
      split; [apply (computed_slice _ _ _ _ _ _ _ _ low) | apply (computed_slice _ _ _ _ _ _ _ _ high)];
        intros i xs range (a & b & w & _); specialize (in_range (shares_twiddle how) i range);
        destruct how; read_numbers; try congruent_ring;
        change (residue_at f (before "w") _) with (residue f (element_at f (before "w") 0));
        rewrite (represents_residue (ones eq_refl)); congruent_ring.
    - apply Forall_inv in written. apply (computed_slice _ _ _ _ _ _ _ _ written). intros _ xs _ (sum & a & b & _).
      destruct (strands_divide _ positive) as (? & rows & ? & total). cbv zeta. set (strands := strand_count width) in
      *.
      replace (width / strands - 1) with rows by (Z.div_mod_to_equations; nia).
      replace (sum_below width) with (sum_below (strands * (1 + rows))) by now rewrite <- total.
      rewrite sum_by_strands by lia.
      etransitivity; [apply sum_from_value; [lia |] | apply add_congruent; [now read_numbers | reflexivity]].
      intros strand ?. cbv beta. rewrite sum_parts by lia.
      etransitivity; [apply sum_from_value; [lia |] | apply add_congruent; [| reflexivity]].
      { intros row ?. assert (0 <= strands * (1 + row) + strand < width) by nia. now read_numbers. }
      change (sum_below 1 ?g) with (g 0). cbv beta.
      assert (0 <= strands * 0 + strand < width) by nia. now read_numbers.
    - apply Forall_inv in written. apply (computed_slice _ _ _ _ _ _ _ _ written). intros i xs range (a & _).
      pose proof (reversed_bounds _ (Z.log2_nonneg width) i). pose proof (Z.log2_spec _ positive). now read_numbers.
  Qed.

  (** ** Single elements *)

  Lemma own_kernel_sound name code op from : from = Tight \/ from = Loose ->
    sound (Kernel name (binary_spec f from Tight (pointwise_value op)) code) ->
      sound (Kernel name (pointwise_spec f op 1) code).
  Proof.
    intros loose meets. inversion_clear meets as [? ? ? own |]. apply sound_kernel. intros before [typing assumed].
    assert (same : formals (pointwise_spec f op 1) = formals (binary_spec f from Tight (pointwise_value op))).
    { destruct op; cbn; unfold so_many; now rewrite Z.mul_1_r. }
    assert (whole : forall word declared (v : values) how a, typed word declared v ->
      In (element_array f how a) declared ->
              NoDup (map formal_name declared) -> element_at f (v a) 0 = v a).
    { intros word declared v how a typed listed distinct. unfold element_at. rewrite Z.mul_0_r. apply firstn_all2.
      destruct (ParametersProof.typed_elements _ _ _ _ typed distinct listed) as [size _]. cbn in size.
      unfold limbs in size. cbn. lia. }
    unfold kernel_inputs, kernel_outputs in *. rewrite same in *.
    assert (distinct : NoDup ["out"; "a"; "b"]) by (repeat constructor; cbn; intuition discriminate).
    pose proof (whole _ _ _ Reads "a" typing ltac:(cbn; auto) distinct) as a.
    pose proof (whole _ _ _ Reads "b" typing ltac:(cbn; auto) distinct) as b.
    destruct (own before) as (? & ? & ? & ? & promised).
    { split; [assumption |]. destruct assumed as [a_tight b_tight]. cbn. rewrite <- a, <- b.
      destruct loose as [-> | ->]; split; try apply (tight_loose f f_usable);
        (apply a_tight || apply b_tight); destruct op; cbn; lia. }
    do 4 (split; [assumption |]). intros after typed post i ->%only_index. unfold residue_at.
    rewrite (whole _ _ _ Writes "out" typed) by (repeat constructor; easy).
    replace (index_if _ 0) with 0 by now destruct op. rewrite a, b. exact (promised after typed post).
  Qed.

  Local Ltac on_one := unfold can_cross, crossed, are_elements, slice_is, residue_at; read_values;
    cbn [length_if shares_twiddle shares_factor]; rewrite ?below_one; cbn [index_if shares_twiddle shares_factor];
    rewrite ?only_element.

  Lemma single_sound b : sound (single f b).
  Proof.
    destruct b as [[] | how | |].
    - apply (own_kernel_sound _ _ Adding Tight); [now left | exact (add_kernel_sound _ f f_usable Tight)].
    - apply (own_kernel_sound _ _ Subtracting Tight); [now left | exact (sub_kernel_sound _ f f_usable Tight)].
    - apply (own_kernel_sound _ _ Multiplying Loose); [now right | exact (mul_kernel_sound _ f f_usable)].
    - apply (own_kernel_sound _ _ Scaling Loose); [now right | exact (mul_kernel_sound _ f f_usable)].
    - enter. on_one. intros [a _]. field_step. intros copied. leave. on_one. rewrite copied.
      now apply represents_itself.
    - assert (one : length_if (shares_twiddle how) 1 = 1) by now destruct how.
      assert (first : index_if (shares_twiddle how) 0 = 0) by now destruct how.
      unfold single, batch_spec, butterflies_spec. rewrite one. enter. on_one. rewrite one. on_one.
      intros (low & high & w & _).
      field_step. intros product. field_step. intros difference. field_step. intros sum.
      leave. on_one. rewrite first. on_one. settle.
      split; [apply (represents_as _ _ _ _ _ sum) | apply (represents_as _ _ _ _ _ difference)];
        rewrite (represents_residue product); congruent_ring.
    - enter. on_one. intros (old & a & b). field_step. intros product. field_step. intros sum.
      leave. on_one. apply (represents_as _ _ _ _ _ sum). change (sum_below 1 ?g) with (g 0). cbv beta. on_one.
      now rewrite (represents_residue product).
    - enter. on_one. intros a. field_step. intros copied. leave. on_one. rewrite copied. now apply represents_itself.
  Qed.

  Lemma batch_routine_sound b width : 0 < width -> sound (batch_routine f b width).
  Proof. intros. unfold batch_routine.
  destruct (width =? 1); [apply single_sound | now apply sound_kernel, batch_meets]. Qed.

  Lemma batch_routine_spec b width : specification_of (batch_routine f b width) = batch_spec f b width.
  Proof. unfold batch_routine. destruct (Z.eqb_spec width 1) as [-> |]; [now destruct b as [[] | | |] | reflexivity].
  Qed.
End Field.
