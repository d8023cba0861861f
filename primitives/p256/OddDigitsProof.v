(** * P-256's scalar multiplication meets no exceptional case of the addition formula

    P256Multiply.v writes an odd scalar k in signed, odd digits of five bits. It starts from the point
    itself, and for each digit doubles five times and adds that digit's multiple. The formula is wrong
    for equal points and for the point at infinity. The group has prime order, so two multiples of a
    point are equal just if the multipliers are congruent: this file is about the multipliers. *)

From Coq Require Import ZArith Lia.
From Fieldsmith Require Import Spec.Primitives.P256Ecdh.
From Primitives Require Import p256.P256Curve.
Local Open Scope Z_scope.

Lemma digits_add_up k position :
  0 <= position -> reached k position = 32 * reached k (position + 1) + digit k position.
Proof.
  intros. unfold digit, reached. rewrite Z.pow_add_r, <- (Z.div_div k (32 ^ position)) by lia.
  generalize (k / 32 ^ position). intros x. Z.div_mod_to_equations. lia.
Qed.

Lemma leading_digit k : 0 < reached k 0 < p256_order -> reached k 51 = 1.
Proof. unfold reached, p256_order. intros. Z.div_mod_to_equations. lia. Qed.

Lemma digit_from_window k position : 0 <= position -> digit k position = 2 * ((k / 2 ^ (position * 5 + 1)) mod 32) - 31.
Proof.
  intros. unfold digit, reached. rewrite Z.pow_add_r, (Z.mul_comm position), Z.pow_mul_r, <- Z.div_div by lia.
  change (2 ^ 5) with 32. generalize (k / 32 ^ position). intros. Z.div_mod_to_equations. lia.
Qed.

(** The doubled sum is not at infinity, and is neither the digit's multiple nor its opposite. For the
    last digit this rests on the order's low six bits. *)
Theorem no_exceptional_addition k position :
  0 < reached k 0 < p256_order -> 0 <= position ->
  let sum := 32 * reached k (position + 1) in
  sum mod p256_order <> 0 /\ (sum - digit k position) mod p256_order <> 0 /\
  (sum + digit k position) mod p256_order <> 0.
Proof.
  intros prepared ? sum.
  assert (in_range : 0 <= k < p256_order) by (unfold reached in prepared; Z.div_mod_to_equations; lia).
  replace sum with (reached k position - digit k position) by (rewrite (digits_add_up k position); lia).
  assert (shifted : 0 <= k / 32 ^ position <= k).
  { assert (0 < 32 ^ position) by (apply Z.pow_pos_nonneg; lia).
    split; [apply Z.div_pos | apply Z.div_le_upper_bound]; nia. }
  unfold digit, reached, p256_order in *. rewrite Z.pow_0_r, Z.div_1_r in prepared.
  revert shifted. generalize (k / 32 ^ position). intros x ?.
  repeat split; Z.div_mod_to_equations; lia.
Qed.
