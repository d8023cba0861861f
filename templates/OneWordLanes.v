(** * Fields of one word, in one lane

    A lane of 32 bits has an unsigned minimum, and one of 64 a comparison. Both are written as a borrow and a selection,
    which the vectoriser knows. All elements are Montgomery's, and below p. *)

From Coq Require Import ZArith Zpow_facts List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Field.
From Templates Require Import Builder Limbs LaneColumns.
Import ListNotations.
Local Open Scope Z_scope.

(** [op] on a lane of so many bits, which may wrap around. *)
Definition wrapping (bits : Z) (op : operand -> operand -> operation) (a b : word) : builder word :=
  assign_bits bits (op (operand_of a) (operand_of b)) (0, 2 ^ bits).

Definition low_half (x : word) : builder word := assign_bits 32 (Copy (operand_of x)) (least x, most x).
Definition high_half (x : word) : builder word := assign_bits 32 (ShiftRight (operand_of x) 32) (0, most x / 2 ^ 32).

Definition least_of (a b : word) : builder word :=
  '(_, borrow) <- compared 32 a b ;; assign_bits 32 (Select (operand_of borrow) (operand_of b) (operand_of a)) (0,
    2 ^ 32).

Section Modulus.
  (** AVX-512 can add under a mask. *)
  Variables (masked : bool) (p : Z).

  (** 1/p modulo 2^32. *)
  Definition half_inverse : Z := Zpow_mod p (2 ^ 31 - 1) (2 ^ 32).

  (** ** Below 2^31, in lanes of 32 bits *)

  (** For x below 2p. *)
  Definition less_modulus (x : word) : builder word := bind (wrapping 32 Sub x (constant p)) (least_of x).

  (** For x from -p up to p, wrapped around. *)
  Definition plus_modulus (x : word) : builder word := bind (wrapping 32 Add x (constant p)) (least_of x).

  Definition short_sum (a b : word) : builder word := bind (wrapping 32 Add a b) less_modulus.
  Definition short_difference (a b : word) : builder word := bind (wrapping 32 Sub a b) plus_modulus.

  (** The product, and the multiple of p that has the same low half. *)
  Definition with_multiple (a b : word) : builder (word * word) :=
    product <- mul_words a b ;;
    quotient <- bind (bind (low_half product) (mul_words (constant half_inverse))) low_half ;;
    multiple <- mul_words quotient (constant p) ;; ret (product, multiple).

  Definition short_product (a b : word) : builder word :=
    '(product, multiple) <- with_multiple a b ;; bind (bind (wrapping 64 Sub product multiple) high_half) plus_modulus.

  (** For p = 2^31 - 1, dividing by 2^32 rotates the low half by one bit. *)
  Definition mersenne_product (a b : word) : builder word :=
    product <- mul_words a b ;; low <- low_half product ;; high <- high_half product ;;
    rest <- assign_bits 32 (ShiftRight (operand_of low) 1) (0, 2 ^ 31 - 1) ;;
    top <- assign_bits 32 (ShiftLeft (operand_of low) 31) (0, 2 ^ 32) ;;
    raised <- assign_bits 32 (ShiftRight (operand_of top) 1) (0, 2 ^ 30) ;;
    bind (bind (wrapping 32 Add high rest) (wrapping 32 Add raised)) less_modulus.

  (** Shoup's method. What depends on [k] alone is computed once for a batch: Montgomery's reduction of it gives both
      the plain
      factor and its quotient by p. *)
  Definition shoup_product (a k : word) : builder word :=
    ratio <- bind (mul_words k (constant (2 ^ 32 - half_inverse))) low_half ;;
    plain <- bind (bind (mul_words ratio (constant p)) (add_words k)) high_half ;;
    quotient <- bind (mul_words a ratio) high_half ;;
    product <- wrapping 32 Mul a plain ;; multiple <- wrapping 32 Mul quotient (constant p) ;;
    bind (wrapping 32 Sub product multiple) less_modulus.

  (** ** In lanes of 64 bits *)

  Definition long_difference (a b : word) : builder word :=
    '(difference, borrow) <- compared 64 a b ;;
    if masked then bind (wrapping 64 Add difference (constant p)) (select_word borrow difference)
    else bind (select_word borrow zero (constant p)) (wrapping 64 Add difference).

  Definition long_sum (a b : word) : builder word := bind (sub_words (constant p) b) (long_difference a).

  (** For p below 2^32. *)
  Definition half_product (a b : word) : builder word :=
    '(product, multiple) <- with_multiple a b ;;
    x <- high_half product ;; y <- high_half multiple ;; long_difference x y.

  (** For p = h^2 - h + 1, with h = 2^32. The low word x0 + x1 h over R is minus ((x0 + x1) h - x1), and h^2 is h - 1.
      *)
  Definition golden_product (a b : word) : builder word :=
    a0 <- low_half a ;; a1 <- high_half a ;; b0 <- low_half b ;; b1 <- high_half b ;;
    lowest <- mul_words a0 b0 ;;
    first <- bind (mul_words a1 b0) (fun x => bind (shift_right lowest 32) (add_words x)) ;;
    second <- bind (mul_words a0 b1) (fun x => bind (low_bits first 32) (add_words x)) ;;
    high <- bind (mul_words a1 b1) (fun x => bind (shift_right first 32) (add_words x)) ;;
    high <- bind (shift_right second 32) (add_words high) ;;
    x1 <- low_bits second 32 ;;
    sum <- bind (low_bits lowest 32) (add_words x1) ;;
    over <- shift_right sum 32 ;;
    raised <- bind (add_words sum over) (fun x => shift_left x 32) ;;
    bind (bind (add_words x1 over) (wrapping 64 Sub raised)) (long_difference high).

  (** ** Sums of products, for p below 2^32: those of their low and of their high halves *)

  Fixpoint halves_of_products (low high pending : word) (pairs : list (word * word)) : builder limbs :=
    let flushed :=
      low <- bind (low_bits pending 32) (add_words low) ;; high <- bind (shift_right pending 32) (add_words high) ;;
      ret (low, high) in
    match pairs with
    | [] => '(low, high) <- flushed ;; ret [low; high]
    | (a, b) :: pairs =>
        if most pending + most a * most b <? 2 ^ 64
        then pending <- bind (mul_words a b) (add_words pending) ;; halves_of_products low high pending pairs
        else '(low, high) <- flushed ;; pending <- mul_words a b ;; halves_of_products low high pending pairs
    end.

  (** A number that is congruent to (low + 2^32 high) / 2^32. *)
  Definition over_radix (low high : word) : builder word :=
    quotient <- bind (bind (low_half low) (mul_words (constant (2 ^ 32 - half_inverse)))) low_half ;;
    '(sum, carry) <- bind (mul_words quotient (constant p)) (add_carry zero low) ;;
    bind (funnel_right carry sum 32) (add_words high).
End Modulus.
