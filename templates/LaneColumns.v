(** * Columns of products, in one lane

    A lane has 64-bit sums, shifts and masks, and no carry flag. So a number is spread over limbs of [r] bits, whose
    products add up in columns. With AVX2 a factor is below 2^32 and its product is whole. With AVX-512 a factor has 52
    bits, each half of a product goes to a column of its own, and a comparison can decide an addition. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Field.
From Templates Require Import Builder Limbs Carry.
Import ListNotations.
Local Open Scope Z_scope.

Definition fused_radix : Z := 52.

(** The difference, and whether it borrows. *)
Definition compared (bits : Z) (a b : word) : builder (word * word) :=
  split (fun difference borrow => SubBorrow difference borrow bits (Const 0) (operand_of a) (operand_of b))
        (0, 2 ^ bits - 1) (0, 1).

(** An addition under a mask. *)
Definition add_if (borrow x y : word) : builder word :=
  if is_zero y then ret x else bind (add_words x y) (select_word borrow x).

(** The multiplier does this itself. It is written even where the bounds make it needless, since the comparison with
    machine code knows only each word's own range. *)
Definition as_factor (x : word) : builder word := assign_bits fused_radix (Copy (operand_of x)) (least x, most x).

(** Of two words from [as_factor]. *)
Definition product_halves (x y : word) : builder (word * word) :=
  let largest := most x * most y in
  split (fun low high => MulWide low high fused_radix (operand_of x) (operand_of y))
        (wrapped fused_radix (0, largest)) (0, largest / 2 ^ fused_radix).

Section Columns.
  Variable r : Z.

  Definition is_fused : bool := r =? fused_radix.
  Definition factor_bits : Z := if is_fused then r else 32.

  Definition factors (xs : limbs) : builder limbs := if is_fused then for_each xs as_factor else ret xs.

  Definition add_to (columns : limbs) (i : nat) (x : word) : builder limbs :=
    sum <- add_words (limb columns i) x ;; ret (replace_limb i sum (resize (Nat.max (S i) (length columns)) columns)).

  Definition carry_from (columns : limbs) (i : nat) : builder limbs :=
    high <- shift_right (limb columns i) r ;; low <- low_bits (limb columns i) r ;;
    add_to (replace_limb i low columns) (S i) high.

  (** Leaves room in the column for a carry and a constant. [x] and [y] are among some [factors]. *)
  Definition accumulate (columns : limbs) (i : nat) (x y : word) : builder limbs :=
    if is_zero x || is_zero y then ret columns else
    if is_fused then
      '(low, high) <- product_halves x y ;; columns <- add_to columns i low ;;
      if is_zero high then ret columns else add_to columns (S i) high
    else
    columns <- (if most (limb columns i) + most x * most y <? 2 ^ 64 - 2 ^ 61 then ret columns
      else carry_from columns i) ;;
    bind (mul_words x y) (add_to columns i).

  Definition add_row (columns : limbs) (first : nat) (x : word) (ys : limbs) : builder limbs :=
    fold_each (combine (seq first (length ys)) ys) columns (fun columns '(i, y) => accumulate columns i x y).

  Definition add_product (columns xs ys : limbs) : builder limbs :=
    fold_each (combine (seq 0 (length xs)) xs) columns (fun columns '(i, x) => add_row columns i x ys).

  (** The same a column at a time, which needs only one of them in a register. *)
  Definition add_product_by_columns (columns xs ys : limbs) : builder limbs :=
    fold_each (seq 0 (length xs + length ys - 1)) columns (fun columns k =>
      fold_each (seq 0 (S k)) columns (fun columns i => accumulate columns k (limb xs i) (limb ys (k - i)))).

  (** All but the last of [count] limbs come out within their width. *)
  Definition carried (count : nat) (columns : limbs) : builder limbs :=
    columns <- fold_each (seq 0 (count - 1)) (resize count columns) carry_from ;; ret (resize count columns).

  Definition constant_in (count : nat) (c : Z) : limbs := map constant (digits r count c).

  Definition at_most_in (bound : Z) (xs : limbs) : limbs :=
    map (fun '(i, x) => at_most (bound / 2 ^ (r * Z.of_nat i)) x) (combine (seq 0 (length xs)) xs).

  Definition largest_in (xs : limbs) : Z := largest_value r xs.

  (** Two columns to a limb of twice the width, which halves what is left to carry. *)
  Fixpoint in_pairs (fuel : nat) (columns : limbs) : builder limbs :=
    match fuel, columns with
    | S fuel, low :: high :: next :: rest =>
        kept <- bind (low_bits high r) (fun x => shift_left x r) ;; pair <- add_words low kept ;;
        next <- bind (shift_right high r) (add_words next) ;;
        others <- in_pairs fuel (next :: rest) ;; ret (pair :: others)
    | _, [low; high] =>
        if most low + most high * 2 ^ r <? 2 ^ 64 - 2 ^ 61 then pair <- bind (shift_left high r) (add_words low) ;;
        ret [pair]
        else kept <- bind (low_bits high r) (fun x => shift_left x r) ;; pair <- add_words low kept ;;
             top <- shift_right high r ;; ret [pair; top]
    | _, _ => ret columns
    end.

  Definition add_limbwise (xs ys : limbs) : builder limbs := for_each (paired xs ys) (fun '(x, y) => add_words x y).

  (** Adds [ys] to [xs] unless bit [top] of the last limb of [trial] is [skipped], and drops that bit from the sum. *)
  Definition corrected (top : Z) (trial : limbs) (skipped : bool) (xs ys : limbs) : builder limbs :=
    let count := length ys in
    trial <- carried count trial ;;
    let last := limb trial (count - 1) in
    sum <- (if is_fused
            then '(_, borrow) <- (if skipped then compared 64 last (constant (2 ^ top))
                                  else compared 64 (constant (2 ^ top - 1)) last) ;;
                 for_each (paired xs ys) (fun '(x, y) => add_if borrow x y)
            else bit <- shift_right last top ;;
                 mask <- (if skipped then sub_words (at_most 1 bit) (constant 1) else sub_words zero (at_most 1 bit)) ;;
                 bind (for_each ys (and_words mask)) (add_limbwise xs)) ;;
    sum <- carried count sum ;;
    last <- low_bits (limb sum (count - 1)) top ;;
    ret (replace_limb (count - 1) last sum).

  (** For a number below 2p. Adding 2^k - p sets bit k just if it is not below p. *)
  Definition below_modulus (p : Z) (xs : limbs) : builder limbs :=
    let count := Nat.max (length xs) (Z.to_nat (divide_up (modulus_bits p) r)) in
    let xs := at_most_in (2 * p - 1) (resize count xs) in
    let complement := constant_in count (2 ^ modulus_bits p - p) in
    trial <- add_limbwise xs complement ;;
    corrected (modulus_bits p - r * Z.of_nat (count - 1)) trial false xs complement.

  (** [xs + c - ys]. Each limb of [c] but the last borrows from the next, so that none of theirs is negative. The last
      may wrap around until the carries come. *)
  Definition raised_difference (c : Z) (xs ys : limbs) : builder limbs :=
    let count := length ys in
    let digit i := c / 2 ^ (r * Z.of_nat i) in
    let borrowed i := (if Nat.eqb (S i) count then digit i else digit i mod 2 ^ r + 2 ^ r) - Z.b2z (Nat.ltb 0 i) in
    complement <- for_each (combine (seq 0 count) ys) (fun '(i, y) => sub_words (constant (borrowed i mod 2 ^ 64)) y) ;;
    add_limbwise xs complement.
End Columns.
