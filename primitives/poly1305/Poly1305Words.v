(** * Poly1305 on 64-bit words

    The key's upper word is [4 * q], and [2^130] is 5, so a product that lands on [2^128] comes back
    down as a product with [5 * q]. Clamping also leaves four spare bits in each word of [r], so the
    columns can be summed without a third word. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Ir Spec.Contract.
From Primitives Require Import poly1305.Poly1305Contracts.
From Templates Require Import Builder.
Import ListNotations.
Local Open Scope Z_scope.

Definition add_double (a b : word * word) : builder (word * word) :=
  '(low, carry) <- add_carry zero (fst a) (fst b) ;;
  '(high, _) <- add_carry carry (snd a) (snd b) ;;
  ret (low, high).

Definition add_triple (a b : word * word * word) : builder (word * word * word) :=
  let '(a0, a1, a2) := a in
  let '(b0, b1, b2) := b in
  '(x0, carry) <- add_carry zero a0 b0 ;;
  '(x1, carry) <- add_carry carry a1 b1 ;;
  '(x2, _) <- add_carry carry a2 b2 ;;
  ret (x0, x1, x2).

Definition two_products (a b c d : word) : builder (word * word) :=
  first <- mul_wide a b ;; second <- mul_wide c d ;; add_double first second.

(** Leaves two bits in the top word, and adds five times the rest at the bottom. *)
Definition fold_top (x : word * word * word) : builder (list word) :=
  let '(x0, x1, x2) := x in
  excess <- shift_right x2 2 ;;
  kept <- low_bits x2 2 ;;
  folded <- mul_words excess (constant 5) ;;
  '(y0, y1, y2) <- add_triple (x0, x1, kept) (folded, zero, zero) ;;
  ret [y0; y1; y2].

(** With [early], the block is added to the small products, which do not wait for the wide ones. *)
Definition block_step (early : bool) (xs : list word) : builder (list word) :=
  let x i := nth i xs zero in
  let '(g0, g1, g2, r0, q) := (x 0, x 1, x 2, x 3, x 4)%nat in
  let '(low, high, pad) := (x 5, x 6, x 7)%nat in
  r1 <- shift_left q 2 ;;
  s1 <- add_words r1 q ;;
  column0 <- two_products g0 r0 g1 s1 ;;
  column1 <- two_products g0 r1 g1 r0 ;;
  small1 <- mul_words g2 s1 ;;
  small2 <- mul_words g2 r0 ;;
  if early then
    small <- add_double (high, pad) (small1, small2) ;;
    upper <- add_double column1 small ;;
    lower <- add_double column0 (low, zero) ;;
    '(x1, x2) <- add_double upper (snd lower, zero) ;;
    fold_top (fst lower, x1, x2)
  else
    upper <- add_double column1 (small1, small2) ;;
    lower <- add_triple (fst column0, snd column0, zero) (low, high, pad) ;;
    let '(x0, x1, x2) := lower in
    '(x1, x2) <- add_double upper (x1, x2) ;;
    fold_top (x0, x1, x2).

(** [h] is at least [p] just when [h + 5] reaches [2^130], and [h - p] is then [h + 5] in the low 128 bits. *)
Definition final_tag (xs : list word) : builder (list word) :=
  let x i := nth i xs zero in
  let '(h0, h1, h2, s0, s1) := (x 0, x 1, x 2, x 3, x 4)%nat in
  '(_, _, top) <- add_triple (h0, h1, h2) (constant 5, zero, zero) ;;
  reduces <- shift_right top 2 ;;
  five <- mul_words reduces (constant 5) ;;
  sum <- add_double (h0, h1) (s0, s1) ;;
  '(t0, t1) <- add_double sum (five, zero) ;;
  ret [t0; t1].

Definition block_variants : list (string * program) :=
  let on_words := build 64 (input_bounds block_contract) in
  [("block early", on_words (block_step true)); ("block late", on_words (block_step false))]%string.

Definition tag_variants : list (string * program) :=
  [("add five"%string, build 64 (input_bounds tag_contract) final_tag)].
