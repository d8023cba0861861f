(** * Montgomery multiplication

    With R = W^n, the result is a sum of products divided by R modulo p, fully reduced. The rounds
    that divide by W come from [MontgomeryRounds]; here they are arranged around the products. *)

From Coq Require Import ZArith List Bool.
From Templates Require Import Builder Limbs Rows WideProducts MontgomeryRounds.
Import ListNotations.
Local Open Scope Z_scope.

Section Montgomery.
  Variables (how : style) (p : Z) (n : nat).

  (** Subtracts p wherever that is possible, as often as the limit of [t] asks. *)
  Definition fully_reduced (t : number) : builder limbs :=
    bits <- word_size ;;
    t <- fold_each (seq 0 (Z.to_nat (limit_of t / p))) t (fun t _ =>
           let limit := Z.max (p - 1) (limit_of t - p) in
           smaller <- subtract_if_possible (Nat.max n (words_needed bits limit)) p (words_of t) ;;
           bounded limit smaller) ;;
    ret (resize n (words_of t)).

  Definition product_limit (pairs : list (number * number)) : Z :=
    fold_right (fun ab rest => limit_of (fst ab) * limit_of (snd ab) + rest) 0 pairs.

  (** One row of each product, then one round, and so on. The sum stays within n + 2 words, so it
      stays in registers longest. *)
  Definition interleaved (rounds : list round) (pairs : list (number * number)) : builder limbs :=
    bits <- word_size ;;
    t <- fold_each (numbered rounds) nothing (fun t entry =>
           let (i, r) := entry in
           t <- fold_each pairs t (fun t ab => add_multiple how t 0 (limb (words_of (snd ab)) i) (fst ab)) ;;
           run_round how p t r) ;;
    t <- tightened (limit_after_all bits p (product_limit pairs) rounds) t ;;
    fully_reduced t.

  (** [high + low], for a sum below 2p and [high] below p, reduced. Adding R - p to [high] first, which
      cannot overflow, lets the sum and the sum minus p form side by side, and needs no extra word. *)
  Definition reduced_sum (high low : number) : builder limbs :=
    bits <- word_size ;;
    complement <- constant_limbs n (2 ^ (bits * Z.of_nat n) - p) ;;
    raised <- add_within n (words_of high) complement ;;
    sum <- add_within n (words_of high) (words_of low) ;;
    '(difference, reaches_p) <- add_limbs raised (resize n (words_of low)) ;;
    select_limbs reaches_p sum difference.

  (** Reduces a finished double-width number. The rounds work on its low half alone, where no carry
      has far to go, and the high half is added at the end. *)
  Definition separated (side_by_side : bool) (rounds : list round) (t : number) : builder limbs :=
    bits <- word_size ;;
    let limit := limit_after_all bits p (limit_of t) rounds in
    high <- high_words n t ;;
    low <- low_words n t ;;
    low <- fold_each rounds low (run_round how p) ;;
    if side_by_side && (limit <? 2 * p) && (limit_of high <? p) && Nat.leb (length (words_of low)) n
    then reduced_sum high low
    else sum <- add_up_to limit high low ;; fully_reduced sum.

  (** k·a modulo p, with no division by R, for k below 2^32. The top bits of the product give its
      quotient by p, or one less, by Barrett's method. *)
  Definition small_multiple (a : number) (k : word) : builder limbs :=
    bits <- word_size ;;
    t <- add_multiple how nothing 0 k a ;;
    let dropped := Z.max 0 (Z.log2 (limit_of t) + 3 - bits) in
    let i := Z.to_nat (dropped / bits) in
    top <- funnel_right (limb (words_of t) (S i)) (limb (words_of t) i) (dropped mod bits) ;;
    '(_, quotient) <- mul_wide top (constant (2 ^ (dropped + bits) / p)) ;;
    modulus <- constant_number p ;;
    multiple <- add_multiple how nothing 0 quotient modulus ;;
    remainder <- sub_within (length (words_of t)) (words_of t) (words_of multiple) ;;
    remainder <- bounded (Z.min (limit_of t) (2 * p - 1)) remainder ;;
    fully_reduced remainder.
End Montgomery.
