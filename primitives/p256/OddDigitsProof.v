(** * P-256's scalar multiplication meets no exceptional case of the addition formula

    multiply.h writes an odd scalar k in signed, odd digits of five bits. It starts from the point
    itself, and for each digit doubles five times and adds that digit's multiple. The formula is wrong
    for equal points and for the point at infinity. The group has prime order, so two multiples of a
    point are equal just if the multipliers are congruent: this file is about the multipliers. *)

From Coq Require Import ZArith Lia.
From Fieldsmith Require Import Spec.Primitives.P256Ecdh.
Local Open Scope Z_scope.

(** The multiple that has been reached once the digit at [position] is added: k shifted, with its lowest bit set. *)
Definition reached (k position : Z) : Z := 2 * (k / 32 ^ position / 2) + 1.

Definition digit (k position : Z) : Z := reached k position mod 64 - 32.

Lemma digits_add_up k position :
  0 <= position -> reached k position = 32 * reached k (position + 1) + digit k position.
Proof.
  intros. unfold digit, reached. rewrite Z.pow_add_r, <- (Z.div_div k (32 ^ position)) by lia.
  generalize (k / 32 ^ position). intros x. Z.div_mod_to_equations. lia.
Qed.

Lemma digits_start_and_end k : 0 < k < p256_order -> k mod 2 = 1 -> reached k 51 = 1 /\ reached k 0 = k.
Proof. unfold reached, p256_order. intros. Z.div_mod_to_equations. lia. Qed.

Lemma digit_in_table k position : digit k position mod 2 = 1 /\ -31 <= digit k position <= 31.
Proof. unfold digit, reached. generalize (k / 32 ^ position / 2). intros. Z.div_mod_to_equations. lia. Qed.

(** The doubled sum is not at infinity, and is neither the digit's multiple nor its opposite. For the
    last digit this rests on the order's low six bits. *)
Theorem no_exceptional_addition k position :
  0 < k < p256_order -> k mod 2 = 1 -> 0 <= position ->
  let sum := 32 * reached k (position + 1) in
  sum mod p256_order <> 0 /\ (sum - digit k position) mod p256_order <> 0 /\
  (sum + digit k position) mod p256_order <> 0.
Proof.
  intros in_range odd ? sum.
  replace sum with (reached k position - digit k position) by (rewrite digits_add_up; lia).
  assert (shifted : 0 <= k / 32 ^ position <= k).
  { assert (0 < 32 ^ position) by (apply Z.pow_pos_nonneg; lia).
    split; [apply Z.div_pos | apply Z.div_le_upper_bound]; nia. }
  unfold digit, reached, p256_order in *. revert shifted. generalize (k / 32 ^ position). intros x ?.
  repeat split; Z.div_mod_to_equations; lia.
Qed.
