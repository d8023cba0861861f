(** * Karatsuba multiplication on full words

    With a = a0 + a1·H and b likewise, the middle term a0·b1 + a1·b0 is (a0 + a1)(b0 + b1) - a0·b0 - a1·b1,
    which saves one of the four half products. The additions that this takes cost as much as it
    saves until the numbers have about twelve words. *)

From Coq Require Import ZArith List.
From Templates Require Import Builder Limbs Rows WideProducts.
Import ListNotations.
Local Open Scope Z_scope.

(** H is W^[half]. A carry out of a0 + a1 is multiplied apart, as a single bit, and doubles the cases of
    the proof from there on. There is none if a1 is the longer part and its top word is not full. *)
Definition karatsuba_product (how : style) (half : nat) (a b : number) : builder number :=
  bits <- word_size ;;
  a0 <- low_words half a ;; a1 <- high_words half a ;;
  b0 <- low_words half b ;; b1 <- high_words half b ;;
  (* Only the proof needs this: it knows the words of the middle term again from here, with their bounds. *)
  ghost <- sum_of_products how [(a0, b1); (a1, b0)] ;;
  let width := length (words_of ghost) in
  low <- product_by_rows how a0 b0 ;;
  high <- product_by_rows how a1 b1 ;;
  '(a_sum, a_carry) <- add_limbs (words_of a0) (words_of a1) ;;
  '(b_sum, b_carry) <- add_limbs (words_of b0) (words_of b1) ;;
  x <- number_of a_sum ;; y <- number_of b_sum ;;
  product <- product_by_rows how x y ;;
  middle <- fold_each [low; high] (words_of product) (fun rest t => sub_within width rest (words_of t)) ;;
  middle <- fold_each [(a_carry, b_sum ++ [b_carry]); (b_carry, a_sum)] middle (fun sum '(bit, xs) =>
              term <- for_each xs (mul_words bit) ;; add_within width sum (shifted (length a_sum) term)) ;;
  middle <- bounded (limit_of ghost) middle ;;
  let limit := limit_of a * limit_of b in
  let outer := resize (2 * half) (words_of low) ++ words_of high in
  bind (add_within (words_needed bits limit) outer (shifted half (words_of middle))) (bounded limit).
