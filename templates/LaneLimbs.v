(** * Products of ordinary elements, in one lane

    A lane has 64-bit sums, shifts and masks, products of factors below 2^32, and no carry flag. So an element's words
    are
    spread over limbs of at most 30 bits, whose products add up in columns, and are packed again at the end. Any prime
    suits. *)

From Coq Require Import ZArith Zpow_facts List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Field.
From Templates Require Import Builder Limbs Regroup Carry.
Import ListNotations.
Local Open Scope Z_scope.

Definition as_many (count : Z) (width : Z) : list Z := repeat width (Z.to_nat count).

(** The widest limbs that are also the fewest. With 30 bits, a long column has to be cut on the way. *)
Definition lane_radix (bits : Z) : Z := if divide_up bits 30 <? divide_up bits 29 then 30 else 29.

Section Columns.
  Variable r : Z.

  Definition add_to (columns : limbs) (i : nat) (x : word) : builder limbs :=
    sum <- add_words (limb columns i) x ;; ret (replace_limb i sum (resize (Nat.max (S i) (length columns)) columns)).

  Definition carry_from (columns : limbs) (i : nat) : builder limbs :=
    high <- shift_right (limb columns i) r ;; low <- low_bits (limb columns i) r ;;
    add_to (replace_limb i low columns) (S i) high.

  (** Leaves room in the column for a carry and a constant. *)
  Definition accumulate (columns : limbs) (i : nat) (x y : word) : builder limbs :=
    if is_zero x || is_zero y then ret columns else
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

  (** For a number below 2p. Adding 2^k - p sets bit k just if it is not below p. *)
  Definition below_modulus (p : Z) (xs : limbs) : builder limbs :=
    let count := Nat.max (length xs) (Z.to_nat (divide_up (modulus_bits p) r)) in
    let top := modulus_bits p - r * Z.of_nat (count - 1) in
    let xs := at_most_in (2 * p - 1) (resize count xs) in
    let complement := constant_in count (2 ^ modulus_bits p - p) in
    trial <- bind (add_limbwise xs complement) (carried count) ;;
    bit <- shift_right (limb trial (count - 1)) top ;;
    mask <- sub_words zero (at_most 1 bit) ;;
    sum <- bind (bind (for_each complement (and_words mask)) (add_limbwise xs)) (carried count) ;;
    last <- low_bits (limb sum (count - 1)) top ;;
    ret (replace_limb (count - 1) last sum).
End Columns.

Section Field.
  Variable f : field.

  Let p := modulus f.
  Let total := limb_position f (limb_count f - 1) + limb_width f (limb_count f - 1).

  Definition field_radix : Z := lane_radix total.
  Let r := field_radix.
  Let n := Z.to_nat (divide_up total r).

  (** The limbs of the element times 2^[shift]. The last takes all that is left. *)
  Definition spread (shift : Z) (xs : limbs) : builder limbs :=
    let words := combine xs (limb_widths f) in
    regroup (with_last 64 (as_many (Z.of_nat n) r)) (if shift =? 0 then words else (zero, shift) :: words).

  (** The bound comes last. A product's factor must be masked to 32 bits even where the bound says as much, since the
      comparison with machine code knows only each word's own range. *)
  Definition spread_reduced (shift : Z) (xs : limbs) : builder limbs :=
    ys <- spread shift xs ;; ret (at_most_in r ((p - 1) * 2 ^ shift) ys).

  Definition packed (width : Z) (xs : limbs) : builder limbs :=
    regroup (with_last 64 (limb_widths f)) (fields_of width xs).

  (** ** Montgomery

      The rounds divide by 2^(r n), so one factor is first raised by what that exceeds R. A _jump_ multiplies the lowest
      limb by
      2^-r mod p. It needs no quotient, so the next round waits half as long for it, but it leaves up to p more. *)

  Definition jump (columns : limbs) : builder limbs :=
    low <- low_bits (limb columns 0) r ;; high <- shift_right (limb columns 0) r ;;
    columns <- add_to (tl columns) 0 high ;;
    add_row r columns 0 low (constant_in r n (Zpow_mod ((p + 1) / 2) r p)).

  Definition exact_round (columns : limbs) : builder limbs :=
    let inverse := Zpow_mod (- p) (2 ^ (r - 1) - 1) (2 ^ r) in
    low <- (if inverse =? 1 then ret (limb columns 0) else assign_bits 32 (Copy (operand_of (limb columns 0))) (0,
      2 ^ 64)) ;;
    quotient <- bind (mul_words low (constant inverse)) (fun x => low_bits x r) ;;
    columns <- add_row r columns 0 quotient (constant_in r n p) ;;
    bind (shift_right (limb columns 0) r) (add_to (tl columns) 0).

  (** How many of the last rounds must be exact, for a result below 2p. *)
  Definition exact_rounds : nat :=
    let fits count := (p - 1) * (p - 1) / 2 ^ total + p / 2 ^ (r * Z.of_nat count - r) + p / 2 ^
      (r * Z.of_nat count - 1) + 2 <? p in
    match find fits (seq 2 n) with Some count => count | None => n end.

  Definition montgomery_product (a b : limbs) : builder limbs :=
    xs <- spread_reduced 0 a ;;
    ys <- spread_reduced (r * Z.of_nat n - total) b ;;
    columns <- fold_each (combine (seq 0 n) xs) [] (fun columns '(i, x) =>
      bind (add_row r columns 0 x ys) (if Nat.ltb (i + exact_rounds) n then jump else exact_round)) ;;
    bind (bind (in_pairs r n (at_most_in r (2 * p - 1) columns)) (below_modulus (2 * r) p)) (packed (2 * r)).

  (** ** The other strategies, where 2^k is congruent to a short or a sparse number *)

  (** Brings the columns from [n] on down, the highest first, until none is left. *)
  Fixpoint folded (fuel : nat) (columns : limbs) : builder limbs :=
    match fuel with
    | O => ret columns
    | S fuel =>
        if Nat.leb (length columns) n then ret columns else
        columns <- fold_each (seq n (length columns - n)) columns (fun columns i =>
                     if most (limb columns i) <? 2 ^ 32 then ret columns else carry_from r columns i) ;;
        let upper := skipn n columns in
        bind (add_product r (firstn n columns) upper (constant_in r n (2 ^ (r * Z.of_nat n) mod p))) (folded fuel)
    end.

  (** Folds all above bit k, which leaves little more than 2^k. *)
  Definition folded_at (k : Z) (columns : limbs) : builder limbs :=
    let last := Z.to_nat ((k - 1) / r) in
    let top := k - r * Z.of_nat last in
    columns <- fold_each (seq (last - 1) (n - 1 - (last - 1))) columns (carry_from r) ;;
    excess <- shift_right (limb columns last) top ;; kept <- low_bits (limb columns last) top ;;
    excess <- (if Nat.eqb (S last) n then ret excess else bind (shift_left (limb columns (S last)) (r - top))
      (add_words excess)) ;;
    parts <- carried r (if most excess <? 2 ^ 32 then 1 else if most excess <? 2 ^ (32 + r) then 2 else 3) [excess] ;;
    add_product r (firstn last columns ++ [kept]) parts (constant_in r n (2 ^ k mod p)).

  Definition folded_product (a b : limbs) : builder limbs :=
    xs <- spread 0 a ;; ys <- spread 0 b ;;
    columns <- bind (bind (add_product_by_columns r [] xs ys) (folded 4)) (folded_at (modulus_bits p)) ;;
    wide <- in_pairs r n columns ;;
    let is_short := match field_strategy f with Saturated => modulus_bits p <? total | _ => true end in
    bind (if is_short then carried (2 * r) (length wide) wide else below_modulus (2 * r) p wide) (packed (2 * r)).

  Definition spread_product : limbs -> limbs -> builder limbs :=
    match field_strategy f with Montgomery => montgomery_product | _ => folded_product end.

  (** ** Sums of Montgomery's elements *)

  Let wide := 62.
  Let count := Z.to_nat (divide_up (modulus_bits p) wide).

  Definition widened (xs : limbs) : builder limbs :=
    xs <- limbs_at_most (p - 1) xs ;; regroup (with_last 64 (as_many (Z.of_nat count) wide)) (fields_of 64 xs).

  Definition spread_sum (a b : limbs) : builder limbs :=
    xs <- widened a ;; ys <- widened b ;; bind (bind (add_limbwise xs ys) (below_modulus wide p)) (packed wide).

  (** Each limb of p but the last borrows from the next, so that none of the difference is negative. The last may wrap
      around until the carries come. *)
  Definition spread_difference (a b : limbs) : builder limbs :=
    xs <- widened a ;; ys <- widened b ;;
    let borrowed := map (fun '(i, digit) =>
      digit + (if Nat.eqb (S i) count then 0 else 2 ^ wide) - (if Nat.eqb i 0 then 0 else 1))
                        (combine (seq 0 count) (digits wide count p)) in
    complement <- for_each (combine borrowed ys) (fun '(digit, y) => sub_words (constant (digit mod 2 ^ 64)) y) ;;
    bind (bind (bind (add_limbwise xs complement) (carried wide count)) (below_modulus wide p)) (packed wide).

  (** ** The sum of several products, unreduced, in [words] full words *)

  Definition spread_products (words : nat) (pairs : list (limbs * limbs)) : builder limbs :=
    columns <- fold_each pairs [] (fun columns '(a, b) =>
      xs <- spread_reduced 0 a ;; ys <- spread_reduced 0 b ;; add_product_by_columns r columns xs ys) ;;
    halved <- in_pairs r (2 * n) columns ;;
    xs <- carried (2 * r) (S (length halved)) halved ;;
    regroup (as_many (Z.of_nat words) 64) (fields_of (2 * r) xs).
End Field.
