(** * The computed multiples are right, and the base point has the order that RFC 8032 gives it *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Spec.Primitives.X25519 Spec.Primitives.Ed25519.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.Multiples.
From Primitives Require Export shared.curve25519.EdwardsGroupProof.
Import ListNotations.
Local Open Scope Z_scope.

Lemma folded_value x : folded x === x.
Proof.
  unfold folded. rewrite Z.land_ones, Z.shiftr_div_pow2, Z.mod_eq by easy. generalize (x / 2 ^ 255). intros high.
  apply congruent_divides. exists (- high). unfold p25519. ring.
Qed.

Lemma folded_product_value a b : folded_product a b === a * b.
Proof. unfold folded_product. now rewrite !folded_value. Qed.

Definition stand_for (coordinates : list Z) (P : point) : Prop :=
  exists z, nonzero z /\ Forall2 (congruent p25519) coordinates (extended P z).

Lemma stand_for_cases coordinates x y : stand_for coordinates (x, y) ->
  exists X Y Z T z, coordinates = [X; Y; Z; T] /\ nonzero z /\ X === x * z /\ Y === y * z /\ Z === z /\ T === x * y * z.
Proof.
  intros (z & ? & each). cbn [extended] in each.
  repeat match goal with related : Forall2 _ _ _ |- _ => inversion_clear related end. now do 4 eexists; exists z.
Qed.

Lemma coordinates_sum_value one other P Q : on_curve P -> on_curve Q ->
  stand_for one P -> stand_for other Q -> stand_for (coordinates_sum one other) (edwards_sum P Q).
Proof.
  destruct P as [x1 y1], Q as [x2 y2]. intros first second.
  intros (X1 & Y1 & Z1 & T1 & z1 & -> & ? & X1_is & Y1_is & Z1_is & T1_is)%stand_for_cases.
  intros (X2 & Y2 & Z2 & T2 & z2 & -> & ? & X2_is & Y2_is & Z2_is & T2_is)%stand_for_cases.
  cbv beta iota delta [coordinates_sum].
  pose (A := folded_product (Y1 - X1) (Y2 - X2)). pose (B := folded_product (Y1 + X1) (Y2 + X2)).
  pose (C := 2 * folded_product edwards_d (folded_product T1 T2)). pose (D := 2 * folded_product Z1 Z2).
  destruct (last_products (2 * z1 * z2) (2 * z1 * z2) (B - A) (D - C) (D + C) (B + A) _ _ _ _ first second)
    as (z & ? & each).
  1, 2: by_factors.
  1-4: unfold A, B, C, D; rewrite !folded_product_value; algebra [X1_is Y1_is Z1_is T1_is X2_is Y2_is Z2_is T2_is].
  exists z. split; [assumption|]. cbv zeta. fold A B C D. clearbody A B C D. revert each.
  generalize (extended (edwards_sum (x1, y1) (x2, y2)) z). intros wanted each.
  repeat match goal with related : Forall2 _ _ _ |- _ => inversion_clear related end.
  repeat (apply Forall2_cons; [now rewrite folded_product_value|]). constructor.
Qed.

Lemma coordinates_times_value P k : on_curve P -> stand_for (coordinates_times k (extended P 1)) (times (Z.pos k) P).
Proof.
  intros on. assert (once : stand_for (extended P 1) P).
  { exists 1. split; [by_factors|]. induction (extended P 1); now constructor. }
  induction k as [k IH | k IH |]; cbn [coordinates_times].
  - replace (Z.pos k~1) with (Z.pos k + Z.pos k + 1) by lia.
    rewrite <- !sum_of_times, (multiple_1 edwards) by assumption. auto 6 using coordinates_sum_value.
  - replace (Z.pos k~0) with (Z.pos k + Z.pos k) by lia.
    rewrite <- sum_of_times by assumption. auto using coordinates_sum_value.
  - now rewrite (multiple_1 edwards).
Qed.

Theorem computed_multiple_is k P : on_curve P -> 0 < k -> computed_multiple k P = times k P.
Proof.
  intros on ?. pose proof (coordinates_times_value P (Z.to_pos k) on) as found. rewrite Z2Pos.id in found by assumption.
  apply (times_on_curve k) in on. destruct (times k P) as [x y]. unfold computed_multiple.
  apply stand_for_cases in found as (X & Y & Z & T & z & -> & unit & X_is & Y_is & Z_is & _). cbn [nth].
  rewrite <- Z_is in unit, X_is, Y_is. pose proof (over_value 1 Z unit) as inverse.
  f_equal; (apply (congruent_small p25519); [now apply Z.mod_pos_bound | apply on |]).
  all: rewrite residue_congruent, ?X_is, ?Y_is; algebra [inverse].
Qed.

Theorem base_order : times group_order base_point = (0, 1).
Proof.
  pose proof (coordinates_times_value base_point (Z.to_pos group_order) base_on_curve) as found.
  rewrite Z2Pos.id in found by easy. pose proof (times_on_curve group_order _ base_on_curve) as on.
  assert (computed : match coordinates_times (Z.to_pos group_order) (extended base_point 1) with
                     | [X; Y; Z; _] => (X mod p25519 =? 0) && ((Y - Z) mod p25519 =? 0)
                     | _ => false
                     end%bool = true) by vm_cast_no_check (eq_refl true).
  revert found on computed. generalize (times group_order base_point).
  generalize (coordinates_times (Z.to_pos group_order) (extended base_point 1)).
  intros coordinates [x y] (X & Y & Z & T & z & -> & unit & X_is & Y_is & Z_is & _)%stand_for_cases on.
  intros [zero%Z.eqb_eq%congruent_zero same%Z.eqb_eq%congruent_zero]%andb_prop. rewrite X_is in zero.
  rewrite Y_is, Z_is in same.
  f_equal; (apply (congruent_small p25519); [apply on | now vm_compute | apply (cancel z _ _ unit)]).
  - congruent_using zero 1.
  - congruent_using same 1.
Qed.

Lemma base_times_congruent j k : congruent group_order j k -> times j base_point = times k base_point.
Proof.
  intros [same]. rewrite <- (multiple_mod edwards group_order j), same by (exact base_on_curve || exact base_order).
  apply multiple_mod; [exact base_on_curve | exact base_order].
Qed.

#[global] Opaque computed_multiple.
