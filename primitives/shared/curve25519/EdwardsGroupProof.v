(** * The points of edwards25519 are a group

    The addition is complete because d is no square, by the argument of Bernstein and Lange. The rest are
    polynomial identities, modulo the curve's equation at each point. *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Spec.Primitives.X25519 Spec.Primitives.Ed25519.
From Primitives Require Export shared.AbelianGroupProof shared.curve25519.ResiduesProof.
From Primitives Require Import shared.curve25519.Edwards.
Import ListNotations.
Local Open Scope Z_scope.

Local Notation p := p25519.
Local Notation d := edwards_d.

Lemma curve_equation x y : on_curve (x, y) -> d * x * x * y * y === y * y - x * x - 1.
Proof. intros (_ & _ & ?). now split. Qed.

Lemma sum_is x1 y1 x2 y2 :
  edwards_sum (x1, y1) (x2, y2) =
  (over (x1 * y2 + x2 * y1) (1 + d * x1 * x2 * y1 * y2), over (y1 * y2 + x1 * x2) (1 - d * x1 * x2 * y1 * y2)).
Proof. reflexivity. Qed.

Theorem addition_is_complete x1 y1 x2 y2 : on_curve (x1, y1) -> on_curve (x2, y2) ->
  nonzero (1 + d * x1 * x2 * y1 * y2) /\ nonzero (1 - d * x1 * x2 * y1 * y2).
Proof.
  intros first%curve_equation second%curve_equation. set (t := d * x1 * x2 * y1 * y2).
  enough (nonzero (1 - t * t)) as unit.
  { split; [apply (nonzero_factor _ (1 - t) _ unit) | apply (nonzero_factor _ (1 + t) _ unit)]; algebra. }
  intros zero. assert (one : t * t === 1) by congruent_using zero (-1).
  assert (vanishes : forall i, i * i === -1 -> x1 * y1 * (i * x2 + y2) === 0).
  { intros i root. apply (d_is_no_square (i * x1 + t * y1)).
    transitivity (y1 * y1 - x1 * x1 - 1 + t * t + 2 * i * t * x1 * y1); [algebra [root one]|].
    transitivity (d * x1 * x1 * y1 * y1 * (1 + (y2 * y2 - x2 * x2 - 1)) + 2 * i * t * x1 * y1).
    - rewrite <- first, <- second. unfold t. algebra.
    - unfold t. algebra [root]. }
  pose proof root_squared as root. revert root. generalize root_of_minus_one. intros i root.
  assert (t === 0) as null.
  { apply (cancel 2); [by_factors|].
    transitivity (d * x2 * (x1 * y1 * (i * x2 + y2) + x1 * y1 * (- i * x2 + y2))); [unfold t; algebra|].
    rewrite !vanishes by algebra [root]. algebra. }
  rewrite null in one. now destruct one.
Qed.

(** A sum, with its denominators cleared. *)
Lemma sum_cleared x1 y1 x2 y2 : on_curve (x1, y1) -> on_curve (x2, y2) ->
  exists x y g f, edwards_sum (x1, y1) (x2, y2) = (x, y) /\ nonzero g /\ nonzero f /\
    g = 1 + d * x1 * x2 * y1 * y2 /\ f = 1 - d * x1 * x2 * y1 * y2 /\
    x * g === x1 * y2 + x2 * y1 /\ y * f === y1 * y2 + x1 * x2.
Proof.
  intros first second. destruct (addition_is_complete _ _ _ _ first second) as [above below]. rewrite sum_is.
  do 4 eexists. split; [reflexivity|]. split; [exact above|]. split; [exact below|]. auto using over_value.
Qed.

Lemma sum_on_curve P Q : on_curve P -> on_curve Q -> on_curve (edwards_sum P Q).
Proof.
  destruct P as [x1 y1], Q as [x2 y2]. intros first second.
  destruct (sum_cleared _ _ _ _ first second) as (x & y & g & f & sum & ? & ? & g_is & f_is & x_is & y_is).
  rewrite sum. split; [|split]; [injection sum as <- <-; apply over_range ..|].
  apply curve_equation in first, second. apply same_residue, (cancel (g * g * f * f)); [by_factors|].
  transitivity (d * (x * g) * (x * g) * (y * f) * (y * f)); [algebra|].
  transitivity (y * f * (y * f) * g * g - x * g * (x * g) * f * f - g * g * f * f); [|algebra].
  rewrite x_is, y_is, g_is, f_is. algebra [first second].
Qed.

Lemma sum_commutes P Q : edwards_sum P Q = edwards_sum Q P.
Proof. destruct P, Q. rewrite !sum_is. f_equal; f_equal; ring. Qed.

Lemma sum_of_three x1 y1 x2 y2 x3 y3 : on_curve (x1, y1) -> on_curve (x2, y2) -> on_curve (x3, y3) ->
  let t := d * x1 * x2 * y1 * y2 in
  let (x, y) := ((x1 * y2 + x2 * y1) * (1 - t), (y1 * y2 + x1 * x2) * (1 + t)) in
  let u := d * (x1 * y2 + x2 * y1) * (y1 * y2 + x1 * x2) * x3 * y3 in
  edwards_sum (edwards_sum (x1, y1) (x2, y2)) (x3, y3)
  = (over (x * y3 + x3 * y) ((1 + t) * (1 - t) + u), over (y * y3 + x * x3) ((1 + t) * (1 - t) - u)) /\
  nonzero ((1 + t) * (1 - t) + u) /\ nonzero ((1 + t) * (1 - t) - u).
Proof.
  intros first second third. pose proof (sum_on_curve _ _ first second) as both. cbv zeta iota. revert both.
  destruct (sum_cleared _ _ _ _ first second) as (x & y & g & f & -> & ? & ? & <- & <- & x_is & y_is).
  intros both. destruct (addition_is_complete _ _ _ _ both third) as [above below]. rewrite sum_is. repeat split.
  - f_equal; symmetry; apply (over_scaled (g * f)); by_factors; algebra [x_is y_is].
  - apply (nonzero_factor _ 1 (g * f * (1 + d * x * x3 * y * y3))); [by_factors | algebra [x_is y_is]].
  - apply (nonzero_factor _ 1 (g * f * (1 - d * x * x3 * y * y3))); [by_factors | algebra [x_is y_is]].
Qed.

Theorem sum_associates P Q R : on_curve P -> on_curve Q -> on_curve R ->
  edwards_sum P (edwards_sum Q R) = edwards_sum (edwards_sum P Q) R.
Proof.
  rewrite (sum_commutes P). destruct P as [x1 y1], Q as [x2 y2], R as [x3 y3]. intros first second third.
  destruct (sum_of_three _ _ _ _ _ _ first second third) as (-> & ? & ?).
  destruct (sum_of_three _ _ _ _ _ _ second third first) as (-> & ? & ?).
  apply curve_equation in first, second, third.
  f_equal; apply over_crossed; try assumption; algebra [first second third].
Qed.

Lemma neutral_on_curve : on_curve (0, 1).
Proof. now vm_compute. Qed.

Lemma negative_on_curve P : on_curve P -> on_curve (edwards_negative P).
Proof.
  destruct P as [x y]. intros on. split; [now apply Z.mod_pos_bound | split; [apply on|]].
  apply same_residue. rewrite residue_congruent. algebra [(curve_equation _ _ on)].
Qed.

Lemma sum_neutral P : on_curve P -> edwards_sum P (0, 1) = P.
Proof.
  destruct P as [x y]. intros on. destruct (addition_is_complete _ _ _ _ on neutral_on_curve). rewrite sum_is.
  f_equal; (apply over_unique; [assumption | apply on | algebra]).
Qed.

Lemma sum_negative P : on_curve P -> edwards_sum P (edwards_negative P) = (0, 1).
Proof.
  destruct P as [x y]. intros on. destruct (addition_is_complete _ _ _ _ on (negative_on_curve _ on)).
  unfold edwards_negative. rewrite sum_is.
  f_equal; (apply over_unique; [assumption | easy | rewrite residue_congruent; algebra [(curve_equation _ _ on)]]).
Qed.

Definition edwards : abelian_group point := {|
  member := on_curve;
  neutral := (0, 1);
  combined := edwards_sum;
  inverted := edwards_negative;
  neutral_member := neutral_on_curve;
  combined_member := sum_on_curve;
  inverted_member := negative_on_curve;
  combined_neutral := sum_neutral;
  combined_inverted := sum_negative;
  combined_comm P Q _ _ := sum_commutes P Q;
  combined_assoc := sum_associates
|}.

(** ** Multiples *)

Notation times := (multiple edwards).

Lemma times_on_curve k P : on_curve P -> on_curve (times k P).
Proof. apply (multiple_member edwards). Qed.

Lemma sum_of_times j k P : on_curve P -> edwards_sum (times j P) (times k P) = times (j + k) P.
Proof. intros. symmetry. now apply (multiple_add edwards). Qed.

Lemma negative_of_times k P : on_curve P -> edwards_negative (times k P) = times (- k) P.
Proof. intros. symmetry. now apply (multiple_opp edwards). Qed.

Lemma edwards_multiple_is k P : on_curve P -> 0 <= k < 2 ^ 256 -> edwards_multiple k P = times k P.
Proof. intros. unfold edwards_multiple. now apply (multiple_by_bits edwards _ 256). Qed.

Lemma base_on_curve : on_curve base_point.
Proof. now vm_compute. Qed.

Lemma base_multiple_is k : 0 <= k < 2 ^ 256 -> base_multiple k = times k base_point.
Proof.
  intros. unfold base_multiple. rewrite (over_unique 4 5 (snd base_point)); [| by_factors | easy | by_computing].
  now apply (edwards_multiple_is k base_point base_on_curve).
Qed.

#[export] Hint Resolve times_on_curve base_on_curve sum_on_curve negative_on_curve neutral_on_curve : core.

(** ** The formulas of Hisil, Wong, Carter and Dawson

    All end in the same four products. Whatever scales E scales G, and whatever scales H scales F. *)

Lemma last_products b c E F G H x1 y1 x2 y2 : on_curve (x1, y1) -> on_curve (x2, y2) -> nonzero b -> nonzero c ->
  E === b * (x1 * y2 + x2 * y1) -> H === c * (y1 * y2 + x1 * x2) ->
  G === b * (1 + d * x1 * x2 * y1 * y2) -> F === c * (1 - d * x1 * x2 * y1 * y2) ->
  exists z, nonzero z /\ Forall2 (congruent p) [E * F; G * H; F * G;
    E * H] (extended (edwards_sum (x1, y1) (x2, y2)) z).
Proof.
  intros first second ? ?.
  destruct (sum_cleared _ _ _ _ first second) as (x & y & g & f & -> & ? & ? & <- & <- & x_is & y_is).
  rewrite <- x_is, <- y_is. intros E_is H_is G_is F_is. exists (b * c * g * f). split; [by_factors|].
  repeat apply Forall2_cons; try apply Forall2_nil; algebra [E_is F_is G_is H_is].
Qed.
