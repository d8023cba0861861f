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

(** Leaves two bits in the top word, and adds five times the rest at the bottom, with [middle] above it. *)
Definition fold_top (x : word * word * word) (middle : word) : builder (list word) :=
  let '(x0, x1, x2) := x in
  excess <- shift_right x2 2 ;;
  kept <- low_bits x2 2 ;;
  folded <- mul_words excess (constant 5) ;;
  '(y0, y1, y2) <- add_triple (x0, x1, kept) (folded, middle, zero) ;;
  ret [y0; y1; y2].

(** The orders in which a step sums its products and its block. *)
Inductive order :=
| FoldEarly (** The top word is folded before the lower column's carry has reached it, which saves a carry chain. *)
| BlockEarly (** The block is added to the small products, which do not wait for the wide ones. *)
| BlockLate.

Definition absorb (how : order) (key : word * word * word) (g : list word) (block : word * word * word)
    : builder (list word) :=
  let '(g0, g1, g2) := (nth 0 g zero, nth 1 g zero, nth 2 g zero) in
  let '(r0, r1, s1) := key in
  let '(low, high, pad) := block in
  let small_products := small1 <- mul_words g2 s1 ;; small2 <- mul_words g2 r0 ;; ret (small1, small2) in
  match how with
  | FoldEarly =>
    (* The words of [g] arrive in order, so each product is added in that order. *)
    first1 <- mul_wide g0 r1 ;; upper <- add_double first1 (high, pad) ;;
    first0 <- mul_wide g0 r0 ;; lower <- add_double first0 (low, zero) ;;
    second1 <- mul_wide g1 r0 ;; upper <- add_double upper second1 ;;
    small <- small_products ;; upper <- add_double upper small ;;
    second0 <- mul_wide g1 s1 ;; lower <- add_double lower second0 ;;
    fold_top (fst lower, snd lower, snd upper) (fst upper)
  | BlockEarly =>
    column0 <- two_products g0 r0 g1 s1 ;;
    column1 <- two_products g0 r1 g1 r0 ;;
    small <- small_products ;;
    small <- add_double (high, pad) small ;;
    upper <- add_double column1 small ;;
    lower <- add_double column0 (low, zero) ;;
    '(x1, x2) <- add_double upper (snd lower, zero) ;;
    fold_top (fst lower, x1, x2) zero
  | BlockLate =>
    column0 <- two_products g0 r0 g1 s1 ;;
    column1 <- two_products g0 r1 g1 r0 ;;
    small <- small_products ;;
    upper <- add_double column1 small ;;
    lower <- add_triple (fst column0, snd column0, zero) (low, high, pad) ;;
    let '(x0, x1, x2) := lower in
    '(x1, x2) <- add_double upper (x1, x2) ;;
    fold_top (x0, x1, x2) zero
  end.

(** The two words of [r], and [5 * q]. *)
Definition multipliers (r0 q : word) : builder (word * word * word) :=
  r1 <- shift_left q 2 ;; s1 <- add_words r1 q ;; ret (r0, r1, s1).

Definition block_step (how : order) (xs : list word) : builder (list word) :=
  let x i := nth i xs zero in
  key <- multipliers (x 3%nat) (x 4%nat) ;;
  absorb how key xs (x 5, x 6, x 7)%nat.

Definition four_steps (how : order) (xs : list word) : builder (list word) :=
  let x i := nth i xs zero in
  let full i := (x i, x (S i), constant 1) in
  key <- multipliers (x 3%nat) (x 4%nat) ;;
  g <- absorb how key xs (full 5%nat) ;;
  g <- absorb how key g (full 7%nat) ;;
  g <- absorb how key g (full 9%nat) ;;
  absorb how key g (x 11, x 12, x 13)%nat.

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

Definition in_each_order (c : contract) (steps : order -> list word -> builder (list word)) : list (string * program) :=
  map (fun '(name, how) => (name, build 64 (input_bounds c) (steps how)))
      [("fold early", FoldEarly); ("block early", BlockEarly); ("block late", BlockLate)]%string.

Definition block_variants : list (string * program) := in_each_order block_contract block_step.
Definition four_variants : list (string * program) := in_each_order four_contract four_steps.

Definition tag_variants : list (string * program) :=
  [("add five"%string, build 64 (input_bounds tag_contract) final_tag)].
