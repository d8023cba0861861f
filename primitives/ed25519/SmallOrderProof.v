(** * The points whose order divides 8

    Twice a point is neutral just if its x is 0. The coordinates of twice (x, y) are 2xy and x^2 + y^2, over
    denominators that are not zero. *)

From Coq Require Import ZArith Lia.
From Fieldsmith Require Import Spec.Primitives.X25519 Spec.Primitives.Ed25519 Spec.Primitives.Ed25519Functions.
From Fieldsmith Require Import Primes.Curve25519Proof.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.EdwardsGroupProof.
Local Open Scope Z_scope.

Local Notation p := p25519.

Lemma product_is_zero a b : a * b === 0 <-> a === 0 \/ b === 0.
Proof. split; [apply (zero_product p p25519_is_prime) | intros [zero | zero]; algebra [zero]]. Qed.

Lemma doubled_zeros x y : on_curve (x, y) ->
  exists x' y', edwards_sum (x, y) (x, y) = (x', y') /\ on_curve (x', y') /\
    (x' === 0 <-> x * y === 0) /\ (y' === 0 <-> x * x + y * y === 0).
Proof.
  intros on. pose proof (sum_on_curve _ _ on on) as twice. revert twice.
  destruct (sum_cleared _ _ _ _ on on) as (x' & y' & g & f & -> & ? & ? & _ & _ & x_is & y_is). exists x', y'.
  do 2 (split; [trivial|]). assert (nonzero 2) by by_factors.
  pose proof (product_is_zero x' g) as first. pose proof (product_is_zero y' f) as second.
  replace (x * y + x * y) with (2 * (x * y)) in x_is by ring.
  rewrite x_is, (product_is_zero 2) in first. rewrite y_is, Z.add_comm in second. tauto.
Qed.

Lemma order_two x y : on_curve (x, y) -> edwards_sum (x, y) (x, y) = (0, 1) <-> x === 0.
Proof.
  intros on. split.
  - destruct (sum_cleared _ _ _ _ on on) as (x' & y' & g & f & -> & _ & _ & _ & -> & x_is & y_is). intros [= -> ->].
    assert (zero : x * y === 0) by (apply (cancel 2); [by_factors | congruent_using x_is (-1)]).
    enough (x * x === 0) as []%product_is_zero by assumption. apply (cancel 2); [by_factors|].
    transitivity (y * y + x * x - 1 - (y * y - x * x - 1)); [algebra|].
    rewrite <- y_is, <- (curve_equation _ _ on). algebra [zero].
  - intros zero. apply congruent_small in zero as ->; [exact (sum_negative _ on) | apply on | now vm_compute].
Qed.

Theorem small_order_test x y : on_curve (x, y) -> has_small_order (x, y) <-> x * y * (x * x + y * y) === 0.
Proof.
  intros on. unfold has_small_order. rewrite edwards_multiple_is by (assumption || lia).
  rewrite <- (sum_of_times 4 4), <- (sum_of_times 2 2), <- (sum_of_times 1 1), (multiple_1 edwards) by assumption.
  destruct (doubled_zeros _ _ on) as (x2 & y2 & -> & twice & x2_zero & y2_zero).
  destruct (doubled_zeros _ _ twice) as (x4 & y4 & -> & four_times & x4_zero & _).
  now rewrite (order_two _ _ four_times), x4_zero, (product_is_zero x2), x2_zero, y2_zero, (product_is_zero (x * y)).
Qed.
