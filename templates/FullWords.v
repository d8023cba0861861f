(** * Linear maps on full words

    For the montgomery and saturated strategies. Where a result may be any words, a carry out of the
    top is worth R mod p and is folded back in. Where it must be below p, p is subtracted or added
    back under a condition. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Field.
From Templates Require Import Builder Limbs.
Import ListNotations.
Local Open Scope Z_scope.

(** The sum, one word longer. *)
Definition add_wide (xs ys : limbs) : builder limbs := add_within (S (Nat.max (length xs) (length ys))) xs ys.

Definition or_limbs (xs : limbs) : builder word := fold_each xs zero or_words.

(** [value] in [n] words if [flag] is 1, and zero if it is 0. *)
Definition masked_constant (n : nat) (value : Z) (flag : word) : builder limbs :=
  mask <- mask_of flag ;;
  digits <- constant_limbs n value ;;
  for_each digits (and_words mask).

(** How a correction is made to depend on a flag: [sbb] and [and], or [cmov]. *)
Inductive conditional := ByMask | BySelect.

Definition word_if (how : conditional) (value : Z) (flag : word) : builder word :=
  match how with
  | ByMask => mask <- mask_of flag ;; and_words mask (constant value)
  | BySelect => select_word flag zero (constant value)
  end.

Section Modulus.
  Variables (w : word_kind) (p : Z) (how : conditional).

  Let n := full_count w p.
  Let excess := radix w p mod p.

  (** ** Any words *)

  (** Adds or subtracts a small [amount]. If that wraps around, the lowest word is left with so much room
      that it takes the correction alone. *)
  Definition fold_amount (step : limbs -> limbs -> builder (limbs * word)) (last_step : word -> word -> builder word)
      (xs amount : limbs) : builder limbs :=
    '(xs, again) <- step xs amount ;;
    correction <- word_if how excess again ;;
    low <- last_step (limb xs 0) correction ;;
    ret (low :: tl xs).

  Definition wrapping_add (xs ys : limbs) : builder limbs :=
    '(sum, carry) <- add_limbs xs ys ;;
    amount <- word_if how excess carry ;;
    fold_amount add_limbs add_words sum [amount].

  Definition wrapping_sub (xs ys : limbs) : builder limbs :=
    '(difference, borrow) <- sub_limbs xs ys ;;
    amount <- word_if how excess borrow ;;
    fold_amount sub_limbs sub_words difference [amount].

  (** From [n] words and a small one on top to [n] words. *)
  Definition fold_top_word (xs : limbs) : builder limbs :=
    amount <- mul_words (limb xs n) (constant excess) ;;
    fold_amount add_limbs add_words (firstn n xs) [amount].

  (** ** Below p *)

  (** For [xs] and [ys] below p. *)
  Definition modular_sub (xs ys : limbs) : builder limbs :=
    '(difference, borrow) <- sub_limbs xs ys ;;
    correction <- masked_constant n p borrow ;;
    add_within n difference correction.

  (** For [xs] below p. The test for zero runs beside the subtraction, and not after it. *)
  Definition modular_neg (xs : limbs) : builder limbs :=
    modulus <- constant_limbs n p ;;
    difference <- sub_within n modulus xs ;;
    any <- or_limbs xs ;;
    select_limbs any xs difference.

  (** [xs - estimate * p], for a one-word [estimate] of [xs / p] that is not too large. *)
  Definition subtract_multiple (xs : limbs) (estimate : word) : builder limbs :=
    modulus <- constant_limbs n p ;;
    products <- for_each modulus (mul_wide estimate) ;;
    multiple <- add_within (length xs) (map fst products) (shifted 1 (map snd products)) ;;
    sub_within (length xs) xs multiple.

  Let top_bits := modulus_bits p - word_bits w * Z.of_nat (n - 1).

  (** With p = 2^k - c: whether c times the bits from k on is one word, small enough to leave less than 2p. *)
  Definition folds_in_a_word (bound : Z) : bool :=
    let folded := bound / 2 ^ modulus_bits p * modulus_offset p in
    (folded <? 2 ^ word_bits w) && (2 ^ modulus_bits p + folded <=? 2 * p).

  (** At most [xs / p], and less than 3 below it, from the top word alone. *)
  Definition quotient_estimate (bound : Z) (xs : limbs) : builder word :=
    if folds_in_a_word bound then shift_right (limb xs (n - 1)) top_bits
    else '(_, high) <- mul_wide (limb xs (n - 1)) (constant (radix w p / p)) ;; ret high.

  (** [xs - high * p], where [high] is the bits of [xs] from k on. *)
  Definition fold_high_bits (xs : limbs) (high : word) : builder limbs :=
    top <- low_bits (limb xs (n - 1)) top_bits ;;
    amount <- mul_words high (constant (modulus_offset p)) ;;
    add_within n (firstn (n - 1) xs ++ [top]) [amount].

  (** Subtracts p where it can, until a number that is at most [bound] must be below p. *)
  Definition subtract_repeatedly (bound : Z) (xs : limbs) : builder limbs :=
    let rounds := Z.to_nat (Z.min 5 (bound / p)) in
    start <- limbs_at_most bound xs ;;
    result <- fold_each (seq 1 rounds) start (fun xs round =>
      let remaining := Z.max (p - 1) (bound - Z.of_nat round * p) in
      next <- subtract_if_possible (if remaining <? radix w p then n else S n) p
                (if is_zero (limb xs n) then firstn n xs else xs) ;;
      limbs_at_most remaining next) ;;
    ret (resize n result).

  (** The value below p that is congruent to [xs], which is at most [bound].
      Beyond a few times p, [xs] has [n] words. *)
  Definition canonical_words (bound : Z) (xs : limbs) : builder limbs :=
    if (bound <? 2 * p) || (radix w p <=? bound) || (bound <? 3 * p) && negb (folds_in_a_word bound)
    then subtract_repeatedly bound xs
    else
      estimate <- quotient_estimate bound xs ;;
      if folds_in_a_word bound then xs <- fold_high_bits xs estimate ;; subtract_repeatedly (2 * p - 1) xs
      else
        (* What is left comes of rounding the estimate, of rounding the reciprocal and of the ignored words. *)
        xs <- subtract_multiple (firstn n xs) estimate ;;
        subtract_repeatedly (p + excess + radix w p / 2 ^ word_bits w - 1) xs.

  (** Adds p if [xs] is odd, and shifts right. Stays below p if [xs] is. *)
  Definition halve_words (xs : limbs) : builder limbs :=
    odd <- low_bits (limb xs 0) 1 ;;
    addend <- masked_constant n p odd ;;
    even <- add_wide xs addend ;;
    for_each (seq 0 n) (fun i => funnel_right (limb even (S i)) (limb even i) 1).
End Modulus.
