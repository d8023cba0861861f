(** * Solinas reduction on full words

    With R = W^n congruent to a small c, the words from n on fold back as c times their value. The
    result is any n words, so it only has to stop overflowing. *)

From Coq Require Import ZArith List Bool.
From Templates Require Import Builder Limbs Rows.
Import ListNotations.
Local Open Scope Z_scope.

Section Saturated.
  Variables (how : style) (n : nat) (c : Z).

  Definition high_row (high : limbs) : list factors := map (fun x => (x, constant c)) high.

  (** Down to n words and a small one. *)
  Definition fold_high_words (t : number) : builder number :=
    if Nat.leb (length (words_of t)) (S n) then ret t
    else low <- low_words n t ;; add_row how low (high_row (skipn n (words_of t))).

  (** Folds the word above R. If that overflows, what remains is tiny, and one more c fits its low words. *)
  Definition fold_at_radix (t : number) : builder limbs :=
    bits <- word_size ;;
    t <- fold_high_words t ;;
    let top := limb (words_of t) n in
    '(low, high) <- mul_wide top (constant c) ;;
    '(sum, overflow) <- add_limbs (resize n (words_of t)) [low; high] ;;
    correction <- select_word overflow zero (constant c) ;;
    let reach := words_needed bits (c * (most top + 1)) in
    corrected <- add_within reach sum [correction] ;;
    ret (corrected ++ skipn reach sum).

  (** For an even c, R/2 is congruent to c/2. Splits [top:last] there, into the bits below R/2 and
      the two words that the others fold to. *)
  Definition split_at_half (top last : word) : builder (word * (word * word)) :=
    bits <- word_size ;;
    excess <- funnel_right top last (bits - 1) ;;
    kept <- low_bits last (bits - 1) ;;
    folded <- mul_wide excess (constant (c / 2)) ;;
    ret (kept, folded).

  (** Folding from R/2 on frees the top bit, so the sum cannot overflow again. *)
  Definition fold_at_half (t : number) : builder limbs :=
    t <- fold_high_words t ;;
    '(last, (low, high)) <- split_at_half (limb (words_of t) n) (limb (words_of t) (n - 1)) ;;
    add_within n (resize (n - 1) (words_of t) ++ [last]) [low; high].

  (** Folds the highest word first, and its excess over R/2 together with the other words. The
      excess takes the place that the high halves leave empty in column 0, which saves a whole chain. *)
  Definition fold_halves_top_first (upper lower : limbs) : builder limbs :=
    '(top_low, top_high) <- mul_wide (limb upper (n - 1)) (constant c) ;;
    top <- add_within 2 [top_low; top_high] (skipn (n - 1) lower) ;;
    '(last, (low, _)) <- split_at_half (limb top 1) (limb top 0) ;;
    let present := resize (n - 1) lower ++ [last] in
    let row := padded_row n (high_row (resize (n - 1) upper)) in
    match how with
    | TwoChains => two_chains (zero, zero) low (combine (map (fun x => [x]) present) row)
    | OneChain => one_chain zero low (combine present row)
    end.

  Definition fold_top_first (t : number) : builder limbs :=
    fold_halves_top_first (skipn n (words_of t)) (firstn n (words_of t)).

  (** For a low half with a small word on top, which is below 2n. *)
  Definition fold_halves (high low : number) : builder limbs :=
    bits <- word_size ;;
    if Z.even c && (c * (c + 2 * Z.of_nat n + 1) <? 2 ^ bits) then fold_halves_top_first (words_of high) (words_of low)
    else bind (add_row how low (high_row (words_of high))) fold_at_radix.
End Saturated.

(** [fold_top_first] takes 2n words, and needs the folded excess to fit one. *)
Definition folds_top_first (bits c : Z) : bool := Z.even c && (c * (c + 1) <? 2 ^ bits).
