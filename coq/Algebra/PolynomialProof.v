(** * The value of each operation on polynomials *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Algebra.Polynomial.
Import ListNotations.
Local Open Scope Z_scope.

Lemma compare_monomials_eq m : forall n, compare_monomials m n = Eq -> m = n.
Proof.
  induction m as [|u m IH]; intros [|v n]; cbn; try easy.
  destruct (Z.compare_spec u v); try easy. intro same_rest. f_equal; auto.
Qed.

Section Values.
  Variable rho : valuation.

  Lemma prepend_value m c p : value rho (prepend m c p) = c * monomial_value rho m + value rho p.
  Proof. unfold prepend. destruct (Z.eqb_spec c 0) as [-> | _]; cbn [value]; ring. Qed.

  Lemma nil_value : value rho [] = 0.
  Proof. reflexivity. Qed.

  Lemma constant_value c : value rho (constant c) = c.
  Proof. unfold constant. rewrite prepend_value. cbn [value monomial_value]. ring. Qed.

  Lemma variable_value v : value rho (variable v) = rho v.
  Proof. cbn [variable value monomial_value]. ring. Qed.

  Lemma plus_value p : forall q, value rho (plus p q) = value rho p + value rho q.
  Proof.
    induction p as [|[m c] p IHp]; [reflexivity|].
    induction q as [|[n d] q IHq]; [cbn [plus value]; ring|].
    cbn [plus] in *. destruct (compare_monomials m n) eqn:order.
    - apply compare_monomials_eq in order as ->. rewrite prepend_value, IHp. cbn [value]. ring.
    - cbn [value] in *. rewrite IHq. ring.
    - cbn [value]. rewrite IHp. cbn [value]. ring.
  Qed.

  Definition sum_of_values (ps : list polynomial) : Z := fold_right (fun p sum => value rho p + sum) 0 ps.

  Lemma add_neighbours_value : forall ps, sum_of_values (add_neighbours ps) = sum_of_values ps.
  Proof.
    unfold sum_of_values. fix IH 1. intros [|p [|q ps]]; try reflexivity.
    cbn [add_neighbours fold_right]. rewrite plus_value, IH. ring.
  Qed.

  Lemma total_value ps : value rho (total ps) = sum_of_values ps.
  Proof.
    assert (plain : forall qs, value rho (fold_right plus [] qs) = sum_of_values qs).
    { induction qs as [|q qs IH]; [reflexivity|]. cbn [fold_right]. now rewrite plus_value, IH. }
    unfold total. generalize 32%nat. intro rounds. revert ps.
    induction rounds as [|rounds IH]; intros ps; [apply plain|].
    destruct ps as [|p [|q ps]]; try apply plain.
    cbn [sum_in_rounds]. now rewrite IH, add_neighbours_value.
  Qed.

  (** Whatever holds of 0, of the summands and of sums holds of the total. *)
  Lemma total_closed {A} (P : Z -> Prop) (summand : A -> polynomial) xs :
    P 0 -> (forall a b, P a -> P b -> P (a + b)) -> (forall x, P (value rho (summand x))) ->
    P (value rho (total (map summand xs))).
  Proof. intros of_zero of_sum of_summand. rewrite total_value. induction xs; cbn; auto. Qed.

  Lemma insert_variable_value u m : monomial_value rho (insert_variable u m) = rho u * monomial_value rho m.
  Proof.
    induction m as [|v m IH]; [reflexivity|]. cbn [insert_variable].
    destruct (v <=? u); cbn [monomial_value]; rewrite ?IH; ring.
  Qed.

  Lemma times_term_value m c p : value rho (times_term m c p) = c * monomial_value rho m * value rho p.
  Proof.
    assert (product : forall n,
      monomial_value rho (fold_right insert_variable n m) = monomial_value rho m * monomial_value rho n).
    { intro n. induction m as [|u m IH]; cbn [fold_right monomial_value]; rewrite ?insert_variable_value, ?IH; ring. }
    induction p as [|[n d] p IH]; cbn [times_term value]; rewrite ?prepend_value, ?product, ?IH; ring.
  Qed.

  Lemma scale_value c p : value rho (scale c p) = c * value rho p.
  Proof. unfold scale. rewrite times_term_value. cbn [monomial_value]. ring. Qed.

  Lemma minus_value p q : value rho (minus p q) = value rho p - value rho q.
  Proof. unfold minus. rewrite plus_value, scale_value. ring. Qed.

  Lemma times_value p q : value rho (times p q) = value rho p * value rho q.
  Proof.
    unfold times. rewrite total_value. unfold sum_of_values.
    induction p as [|[m c] p IH]; [reflexivity|].
    cbn [map fold_right value fst snd]. rewrite times_term_value, IH. ring.
  Qed.

  Lemma is_negative_constant_sound p : is_negative_constant p = true -> value rho p < 0.
  Proof.
    destruct p as [|[[|] c] [|]]; try discriminate.
    cbn [is_negative_constant value monomial_value]. rewrite Z.ltb_lt. lia.
  Qed.

  Lemma divides_coefficients_sound modulus p : divides_coefficients modulus p = true -> (modulus | value rho p).
  Proof.
    induction p as [|[m c] p IH]; [now exists 0|].
    cbn [divides_coefficients forallb value snd]. rewrite andb_true_iff, Z.eqb_eq. intros [first rest].
    apply Z.divide_add_r; [apply Z.divide_mul_l | now apply IH].
    exists (c / modulus). pose proof (Z_div_mod_eq_full c modulus). lia.
  Qed.
End Values.

#[export] Hint Rewrite nil_value constant_value variable_value plus_value scale_value minus_value times_value : values.

Definition agree_below (limit : Z) (rho sigma : valuation) : Prop := forall v, v < limit -> rho v = sigma v.

Lemma variables_below_sound limit rho sigma p :
  agree_below limit rho sigma -> variables_below limit p = true -> value rho p = value sigma p.
Proof.
  intro agree. induction p as [|[m c] p IH]; [reflexivity|].
  cbn [variables_below forallb value fst]. rewrite andb_true_iff. intros [first rest].
  rewrite (IH rest). do 2 f_equal. clear - agree first.
  induction m as [|v m IH]; [reflexivity|].
  cbn [forallb monomial_value] in *. apply andb_true_iff in first as [early%Z.ltb_lt rest].
  now rewrite (agree v early), (IH rest).
Qed.
