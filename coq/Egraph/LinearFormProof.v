(** * The value of each operation on forms *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Egraph.Range Egraph.RangeProof Egraph.LinearForm.
Import ListNotations.
Local Open Scope Z_scope.

Lemma atom_eqb_sound a b : atom_eqb a b = true -> a = b.
Proof.
  destruct a as [? []], b as [? []]. unfold atom_eqb; cbn. rewrite !andb_true_iff, !Z.eqb_eq. intuition congruence.
Qed.

Lemma terms_eqb_sound xs ys : terms_eqb xs ys = true -> xs = ys.
Proof.
  revert ys. induction xs as [| [a c] xs IH]; intros [| [b d] ys]; cbn; try congruence.
  rewrite !andb_true_iff, Z.eqb_eq. now intros [[-> ->%atom_eqb_sound] ->%IH].
Qed.

Lemma form_eqb_sound f g : form_eqb f g = true -> f = g.
Proof.
  destruct f, g. unfold form_eqb; cbn. rewrite andb_true_iff, Z.eqb_eq. now intros [-> ->%terms_eqb_sound].
Qed.

Lemma forms_eqb_sound fs gs : forms_eqb fs gs = true -> fs = gs.
Proof.
  revert gs. induction fs as [| f fs IH]; intros [| g gs]; cbn; try congruence.
  now intros [->%form_eqb_sound ->%IH]%andb_true_iff.
Qed.

Lemma as_constant_sound f c : as_constant f = Some c -> f = constant_form c.
Proof. destruct f as [? []]; cbn; [now intros [= ->] | discriminate]. Qed.

Lemma as_atom_sound f a : as_atom f = Some a -> f = atom_form a.
Proof.
  destruct f as [o [| [b c] []]]; cbn; try discriminate.
  destruct (Z.eqb_spec c 1) as [-> |], (Z.eqb_spec o 0) as [-> |]; try discriminate. now intros [= ->].
Qed.

Section Values.
  Variable rho : valuation.

  Lemma constant_form_value c : form_value rho (constant_form c) = c.
  Proof. apply Z.add_0_r. Qed.

  Lemma atom_form_value a : form_value rho (atom_form a) = atom_value rho a.
  Proof. unfold form_value. cbn [atom_form offset summands terms_value]. ring. Qed.

  Lemma without_offset_value f : form_value rho (without_offset f) = form_value rho f - offset f.
  Proof. unfold form_value. cbn [without_offset offset summands]. ring. Qed.

  Lemma add_term_value a c ts : terms_value rho (add_term a c ts) = c * atom_value rho a + terms_value rho ts.
  Proof. unfold add_term. now destruct (Z.eqb_spec c 0) as [-> |]. Qed.

  Lemma merge_terms_value xs ys : terms_value rho (merge_terms xs ys) = terms_value rho xs + terms_value rho ys.
  Proof.
    revert ys. induction xs as [| [a c] xs older_xs]; [reflexivity |].
    induction ys as [| [b d] ys older_ys]; [cbn; ring |].
    cbn [merge_terms] in *. destruct (atom_eqb a b) eqn:same; [| destruct (atom_id b <? atom_id a)].
    - apply atom_eqb_sound in same as ->. rewrite add_term_value, older_xs. cbn [terms_value]. ring.
    - cbn [terms_value]. rewrite older_xs. cbn [terms_value]. ring.
    - cbn [terms_value] in *. rewrite older_ys. ring.
  Qed.

  Lemma form_add_value f g : form_value rho (form_add f g) = form_value rho f + form_value rho g.
  Proof. unfold form_value; cbn. rewrite merge_terms_value. ring. Qed.

  Lemma form_scale_value c f : form_value rho (form_scale c f) = c * form_value rho f.
  Proof.
    unfold form_value; cbn. rewrite Z.mul_add_distr_l. f_equal.
    induction (summands f) as [| [a d] ts IH]; cbn [map_terms terms_value]; rewrite ?add_term_value, ?IH; ring.
  Qed.

  Lemma form_sub_value f g : form_value rho (form_sub f g) = form_value rho f - form_value rho g.
  Proof. unfold form_sub. rewrite form_add_value, form_scale_value. ring. Qed.

  Lemma and_low_mask bits c : 0 <= bits -> Z.land (2 ^ bits - 1) c = c mod 2 ^ bits.
  Proof. intros natural. now rewrite Z.land_comm, <- Z.land_ones, Z.ones_equiv. Qed.

  Lemma parts_value f bits : 0 <= bits ->
    form_value rho f = 2 ^ bits * form_value rho (high_part f bits) + form_value rho (low_part f bits).
  Proof.
    intros natural.
    assert (forall c, c = 2 ^ bits * Z.shiftr c bits + Z.land (2 ^ bits - 1) c) as parts.
    { intros c. rewrite and_low_mask, Z.shiftr_div_pow2 by assumption. apply Z_div_mod_eq_full. }
    unfold form_value; cbn [high_part low_part offset summands].
    induction (summands f) as [| [a c] ts IH]; cbn [map_terms terms_value].
    - specialize (parts (offset f)). lia.
    - rewrite !add_term_value. specialize (parts (c + residue_slack bits)).
      apply (f_equal (Z.mul (atom_value rho a))) in parts. lia.
  Qed.

  Lemma parts_quotient f bits : 0 <= bits ->
    form_value rho f / 2 ^ bits = form_value rho (high_part f bits) + form_value rho (low_part f bits) / 2 ^ bits.
  Proof.
    intros natural. rewrite (parts_value f bits natural), Z.mul_comm. apply Z.div_add_l.
    pose proof (power_positive bits natural). lia.
  Qed.

  Lemma constant_residue_quotient f bits c :
    0 <= bits -> as_constant (low_part f bits) = Some c -> form_value rho (low_part f bits) / 2 ^ bits = 0.
  Proof.
    unfold as_constant, form_value. intros natural. destruct (summands (low_part f bits)); [intros _ | discriminate].
    cbn [low_part offset terms_value]. rewrite Z.add_0_r, and_low_mask by assumption.
    now apply Z.div_small, Z.mod_pos_bound, power_positive.
  Qed.

  Lemma exact_quotient_value f divisor q :
    exact_quotient f divisor = Some q -> divisor <> 0 /\ form_value rho f = divisor * form_value rho q.
  Proof.
    unfold exact_quotient. destruct (Z.eqb_spec divisor 0) as [| nonzero]; [discriminate |].
    destruct (forallb _ _) eqn:all_divide; [| discriminate].
    destruct (Z.eqb_spec (offset f mod divisor) 0) as [offset_divides |]; [intros [= <-] | discriminate].
    split; [assumption |]. unfold form_value; cbn. rewrite Z.mul_add_distr_l. f_equal; [now apply Z.div_exact |].
    induction (summands f) as [| [a c] ts IH]; cbn in *; [ring |].
    apply andb_true_iff in all_divide as [divides%Z.eqb_eq%(Z.div_exact _ _ nonzero) rest].
    rewrite add_term_value, (IH rest). rewrite divides at 1. ring.
  Qed.

  Lemma form_range_bounds f : contains (form_range f) (form_value rho f).
  Proof.
    apply range_add_bounds; [apply point_bounds |].
    induction (summands f) as [| [a c] ts IH]; [apply point_bounds |].
    apply range_add_bounds; [| exact IH]. unfold atom_value.
    destruct (Z.le_gt_cases (least (atom_range a)) (greatest (atom_range a))).
    - apply range_scale_bounds. unfold contains. lia.
    - rewrite Z.max_l by lia. apply span_bounds. lia.
  Qed.
End Values.

#[export] Hint Rewrite constant_form_value atom_form_value without_offset_value
  form_add_value form_scale_value form_sub_value : forms.
