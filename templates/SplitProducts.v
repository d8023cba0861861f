(** * Double-width products whose high half comes first

    A fold multiplies the high half, which rows finish last. Here the products are cut along the
    longest column. Those above it give the high half, and the others are added up while that is
    being folded. Their carries stay in a small word on top of the low half, which the fold has
    anyway. That takes three more additions on four words, and shortens the critical path. *)

From Coq Require Import ZArith List Bool.
From Templates Require Import Builder Limbs Rows WideProducts.
Import ListNotations.
Local Open Scope Z_scope.

Section Split.
  Variable n : nat.

  (** [upper] are rows that start at column n - 1. Gives their sum from column n on, and its lowest word
      in its place. *)
  Definition split_sum (upper : list (list factors)) : builder (number * number) :=
    sum <- fold_each upper nothing (add_row TwoChains) ;;
    high <- high_words 1 sum ;;
    border <- number_of (shifted (n - 1) (firstn 1 (words_of sum))) ;;
    ret (high, border).

  (** The high half, and the low half with its small top word. *)
  Definition split_product (a b : limbs) : builder (number * number) :=
    '(high, border) <- split_sum (map (fun i => row_of (limb b i) (skipn (n - 1 - i) a)) (seq 0 n)) ;;
    low <- fold_each (rev (seq 0 (n - 1))) border (fun low i =>
             add_row TwoChains low (row_at i (row_of (limb b i) (firstn (n - 1 - i) a)))) ;;
    ret (high, low).

  (** For an even n, so that no square of a word lies across the cut. *)
  Definition split_square (a : limbs) : builder (number * number) :=
    bits <- word_size ;;
    let half := (n / 2)%nat in
    let between first last := skipn first (firstn last a) in
    let finish cross xs := doubled_plus_squares (2 * limit_of cross + row_limit bits (squares_row xs)) cross xs in
    '(cross, border) <- split_sum (map (fun j => row_of (limb a j) (between (n - 1 - j)%nat j)) (seq half half)) ;;
    high <- finish cross (skipn half a) ;;
    cross <- fold_each (rev (seq 0 (half - 1))) border (fun low i =>
               add_row TwoChains low (row_at (2 * i + 1) (row_of (limb a i) (between (S i) (n - 1 - i)%nat)))) ;;
    low <- finish cross (firstn half a) ;;
    ret (high, low).
End Split.
