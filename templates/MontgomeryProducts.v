(** * Montgomery multiplication

    With R = W^n, the result is a sum of products divided by R modulo p, fully reduced. The rounds
    that divide by W come from [MontgomeryRounds]; here they are arranged around the products. *)

From Coq Require Import ZArith List Bool.
From Templates Require Import Builder Limbs Rows WideProducts MontgomeryRounds.
Import ListNotations.
Local Open Scope Z_scope.

(** How the two halves of a separated reduction are added and brought below p. *)
Inductive ending :=
  (** Add, subtract p, and keep the sum if that borrows. *)
| Subtract
  (** Form the sum and the sum minus p at the same time, and choose. *)
| SideBySide
  (** Form only the sum minus p, and add p back under a mask. Short if R - p has few words. *)
| AddBack.

(** [raised + low] is a sum below 2p, plus c = R - p. That overflows just if the sum reaches p, and
    otherwise c is taken off again. *)
Definition add_back (n : nat) (c : Z) (raised low : limbs) : builder limbs :=
  complement <- constant_limbs n c ;;
  '(difference, reaches_p) <- add_limbs raised (resize n low) ;;
  correction <- for_each complement (fun c => select_word reaches_p c zero) ;;
  sub_within n difference correction.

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

  (** As many rows of each product as a round clears, then that round, and so on.
      The sum is only a few words longer than p, so it stays in registers longest. *)
  Definition interleaved_sum (rounds : list round) (pairs : list (number * number)) : builder number :=
    bits <- word_size ;;
    '(t, _) <- fold_each rounds (nothing, 0%nat) (fun '(t, done) r =>
      t <- fold_each pairs t (fun t '(a, b) => add_rows how t a (firstn (round_width r) (skipn done (words_of b)))) ;;
      t <- run_round how p t r ;;
      ret (t, (done + round_width r)%nat)) ;;
    tightened (limit_after_all bits p (product_limit pairs) rounds) t.

  Definition interleaved (rounds : list round) (pairs : list (number * number)) : builder limbs :=
    bind (interleaved_sum rounds pairs) fully_reduced.

  (** Product scanning: each column takes its [products], then those of the quotient words so far
      with p. Three words hold the sum however long the numbers are. [limit] bounds the [products]. *)
  Definition by_columns (limit : Z) (products : nat -> list factors) : builder limbs :=
    bits <- word_size ;;
    (* If p = -1 mod W, then m·p = m·(p + 1) - m, and subtracting m only clears the lowest word. *)
    ps <- constant_limbs n (if negated_inverse bits p =? 1 then p + 1 else p) ;;
    let column ms k := products k ++ map (factors_at ms ps) (diagonal n k) in
    '(ms, pending) <- fold_each (seq 0 n) ([], []) (fun '(ms, pending) k =>
      sum <- add_products 3 pending (column ms k) ;;
      m <- quotient_word p (limb sum 0) ;;
      sum <- add_products 3 sum [(m, limb ps 0)] ;;
      ret (ms ++ [m], tl sum)) ;;
    let limit := limit_after bits p limit (Standard n 0) in
    high <- sum_columns pending (map (column ms) (seq n (words_needed bits limit))) ;;
    bind (bounded limit high) fully_reduced.

  (** [high + low], for a sum below 2p and [high] below p, reduced. Adding R - p to [high] first, which
      cannot overflow, gives the sum minus p in one step from [low], and needs no extra word. *)
  Definition reduced_sum (finish : ending) (high low : number) : builder limbs :=
    bits <- word_size ;;
    complement <- constant_limbs n (2 ^ (bits * Z.of_nat n) - p) ;;
    raised <- add_within n (words_of high) complement ;;
    match finish with
    | AddBack => add_back n (2 ^ (bits * Z.of_nat n) - p) raised (words_of low)
    | _ =>
        sum <- add_within n (words_of high) (words_of low) ;;
        '(difference, reaches_p) <- add_limbs raised (resize n (words_of low)) ;;
        select_limbs reaches_p sum difference
    end.

  (** Reduces a finished double-width number. The rounds work on its low half alone, where no carry
      has far to go, and the high half is added at the end. *)
  Definition separated (finish : ending) (rounds : list round) (t : number) : builder limbs :=
    bits <- word_size ;;
    let limit := limit_after_all bits p (limit_of t) rounds in
    high <- high_words n t ;;
    low <- low_words n t ;;
    low <- fold_each rounds low (run_round how p) ;;
    match finish, (limit <? 2 * p) && (limit_of high <? p) && Nat.leb (length (words_of low)) n with
    | (SideBySide | AddBack), true => reduced_sum finish high low
    | _, _ => sum <- add_up_to limit high low ;; fully_reduced sum
    end.

  (** Whether the word that each row of a product adds on top has room for a word of R - p, and the
      rounds leave the low half no longer than it was. *)
  Definition can_raise (bits : Z) (rounds : list round) : bool :=
    let radix := 2 ^ (bits * Z.of_nat n) in
    let has_room rows :=
      let base := 2 ^ (bits * Z.of_nat rows) in (p - 1) * (base - 1) + (radix - p) mod base * radix <? base * radix in
    forallb has_room (seq 1 n) && (limit_after_all bits p (radix - 1) rounds <? radix).

  (** As [separated], but the high half gets its R - p where the rows would add their carries to zero. *)
  Definition raised_product (rounds : list round) (a b : number) : builder limbs :=
    bits <- word_size ;;
    let c := 2 ^ (bits * Z.of_nat n) - p in
    t <- fold_each (numbered (digits bits n c)) nothing (fun t '(i, digit) =>
           let topped := {| words_of := resize (n + i) (words_of t) ++ [constant digit];
                            limit_of := limit_of t + digit * 2 ^ (bits * Z.of_nat (n + i)) |} in
           add_multiple how topped i (limb (words_of b) i) a) ;;
    low <- low_words n t ;;
    low <- fold_each rounds low (run_round how p) ;;
    '(difference, reaches_p) <- add_limbs (skipn n (words_of t)) (resize n (words_of low)) ;;
    sum <- bind (constant_limbs n p) (add_within n difference) ;;
    select_limbs reaches_p sum difference.

  (** [t - quotient·p], which is at most [limit], reduced. *)
  Definition reduced_by (t : number) (quotient : word) (limit : Z) : builder limbs :=
    modulus <- constant_number p ;;
    multiple <- add_multiple how nothing 0 quotient modulus ;;
    remainder <- sub_within (length (words_of t)) (words_of t) (words_of multiple) ;;
    remainder <- bounded (Z.min (limit_of t) limit) remainder ;;
    fully_reduced remainder.

  (** One word of [t], from bit [dropped] on. *)
  Definition word_from (t : number) (dropped : Z) : builder word :=
    bits <- word_size ;;
    let i := Z.to_nat (dropped / bits) in
    funnel_right (limb (words_of t) (S i)) (limb (words_of t) i) (dropped mod bits).

  (** k·a modulo p, with no division by R, for a k that is well short of a word.
      The top bits of the product give its quotient by p, or one less, by Barrett's method. *)
  Definition small_multiple (a : number) (k : word) : builder limbs :=
    bits <- word_size ;;
    t <- add_multiple how nothing 0 k a ;;
    let dropped := Z.max 0 (Z.log2 (limit_of t) + 3 - bits) in
    top <- word_from t dropped ;;
    '(_, quotient) <- mul_wide top (constant (2 ^ (dropped + bits) / p)) ;;
    reduced_by t quotient (2 * p - 1).

  (** The same for any word k. The reciprocal then has one bit more than a word, and the quotient may be 3 short. *)
  Definition word_multiple (a : number) (k : word) : builder limbs :=
    bits <- word_size ;;
    if most k <? 2 ^ (bits - 4) then small_multiple a k
    else
      t <- add_multiple how nothing 0 k a ;;
      let dropped := Z.log2 p + 1 in
      top <- word_from t dropped ;;
      '(_, extra) <- mul_wide top (constant (2 ^ (dropped + bits) / p - 2 ^ bits)) ;;
      quotient <- add_words top extra ;;
      reduced_by t quotient (2 ^ dropped + 2 ^ (dropped + bits) mod p + p - 1).
End Montgomery.
