(** * Products of ordinary elements, in one lane

    An element's words are spread over the limbs of LaneColumns.v, and are packed again at the end. Any prime suits. *)

From Coq Require Import ZArith Zpow_facts List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Field.
From Templates Require Import Builder Limbs Regroup Carry LaneColumns.
Import ListNotations.
Local Open Scope Z_scope.

Definition as_many (count : Z) (width : Z) : list Z := repeat width (Z.to_nat count).

(** The widest limbs that are also the fewest. With 30 bits, a long column has to be cut on the way. *)
Definition lane_radix (bits : Z) : Z := if divide_up bits 30 <? divide_up bits 29 then 30 else 29.

Section Field.
  Variables (fused : bool) (f : field).

  Let p := modulus f.
  Let total := limb_position f (limb_count f - 1) + limb_width f (limb_count f - 1).

  Let r := if fused then fused_radix else lane_radix total.
  Let n := Z.to_nat (divide_up total r).

  (** Narrow columns are joined in pairs before they are carried. *)
  Let long := if fused then r else 2 * r.
  Let lengthened (count : nat) : limbs -> builder limbs := if fused then ret else in_pairs r count.

  (** The limbs of the element times 2^[shift]. The last takes all that is left. *)
  Definition spread (shift : Z) (xs : limbs) : builder limbs :=
    let words := combine xs (limb_widths f) in
    ys <- regroup (with_last 64 (as_many (Z.of_nat n) r)) (if shift =? 0 then words else (zero, shift) :: words) ;;
    bind (if forallb (fun y => most y <? 2 ^ factor_bits r) ys then ret ys else carried r n ys) (factors r).

  (** The bound comes last. A product's factor must be masked to 32 bits even where the bound says as much, since the
      comparison with machine code knows only each word's own range. *)
  Definition spread_reduced (shift : Z) (xs : limbs) : builder limbs :=
    ys <- spread shift xs ;; ret (at_most_in r ((p - 1) * 2 ^ shift) ys).

  Definition packed (width : Z) (xs : limbs) : builder limbs :=
    regroup (with_last 64 (limb_widths f)) (fields_of width xs).

  (** ** Montgomery

      The rounds divide by 2^(r n), so one factor is first raised by what that exceeds R. A _jump_ multiplies the
      lowest limb by 2^-r mod p. It needs no quotient, so the next round waits half as long for it, but it leaves up to
      p more. *)

  Definition jump (columns : limbs) : builder limbs :=
    low <- (if fused then as_factor else fun x => low_bits x r) (limb columns 0) ;;
    high <- shift_right (limb columns 0) r ;;
    columns <- add_to (tl columns) 0 high ;;
    add_row r columns 0 low (constant_in r n (Zpow_mod ((p + 1) / 2) r p)).

  Definition exact_round (columns : limbs) : builder limbs :=
    let inverse := Zpow_mod (- p) (2 ^ (r - 1) - 1) (2 ^ r) in
    let lowest := limb columns 0 in
    quotient <- (if fused
                 then low <- as_factor lowest ;;
                      if inverse =? 1 then ret low else '(x, _) <- product_halves low (constant inverse) ;; ret x
                 else low <- (if inverse =? 1 then ret lowest
                              else assign_bits 32 (Copy (operand_of lowest)) (0, 2 ^ 64)) ;;
                      bind (mul_words low (constant inverse)) (fun x => low_bits x r)) ;;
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
    bind (bind (lengthened n (at_most_in r (2 * p - 1) columns)) (below_modulus long p)) (packed long).

  (** ** The other strategies, where 2^k is congruent to a short or a sparse number *)

  (** Brings the columns from [n] on down, the highest first, until none is left. *)
  Fixpoint folded (fuel : nat) (columns : limbs) : builder limbs :=
    match fuel with
    | O => ret columns
    | S fuel =>
        if Nat.leb (length columns) n then ret columns else
        columns <- fold_each (seq n (length columns - n)) columns (fun columns i =>
                     if most (limb columns i) <? 2 ^ factor_bits r then ret columns else carry_from r columns i) ;;
        upper <- factors r (skipn n columns) ;;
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
    let fits count := most excess <? 2 ^ (factor_bits r + r * count) in
    parts <- bind (carried r (if fits 0 then 1 else if fits 1 then 2 else 3) [excess]) (factors r) ;;
    add_product r (firstn last columns ++ [kept]) parts (constant_in r n (2 ^ k mod p)).

  Definition folded_product (a b : limbs) : builder limbs :=
    xs <- spread 0 a ;; ys <- spread 0 b ;;
    columns <- bind (bind (add_product_by_columns r [] xs ys) (folded 4)) (folded_at (modulus_bits p)) ;;
    wide <- lengthened n columns ;;
    let is_short := match field_strategy f with Saturated => modulus_bits p <? total | _ => true end in
    bind (if is_short then carried long (length wide) wide else below_modulus long p wide) (packed long).

  Definition spread_product : limbs -> limbs -> builder limbs :=
    match field_strategy f with Montgomery => montgomery_product | _ => folded_product end.

  (** ** Sums of Montgomery's elements *)

  Let wide := if fused then r else 62.
  Let count := Z.to_nat (divide_up (modulus_bits p) wide).

  Definition widened (xs : limbs) : builder limbs :=
    xs <- limbs_at_most (p - 1) xs ;; regroup (with_last 64 (as_many (Z.of_nat count) wide)) (fields_of 64 xs).

  Definition spread_sum (a b : limbs) : builder limbs :=
    xs <- widened a ;; ys <- widened b ;; bind (bind (add_limbwise xs ys) (below_modulus wide p)) (packed wide).

  (** Under a mask, p is added only where 2^k has been borrowed. *)
  Definition spread_difference (a b : limbs) : builder limbs :=
    xs <- widened a ;; ys <- widened b ;;
    let k := modulus_bits p in
    bind (if fused
          then d <- raised_difference wide (2 ^ k) xs ys ;;
               corrected wide (k - wide * Z.of_nat (count - 1)) d true d (constant_in wide count p)
          else bind (bind (raised_difference wide p xs ys) (carried wide count)) (below_modulus wide p))
         (packed wide).

  (** ** The sum of several products, unreduced *)

  (** In [words] full words. *)
  Definition columns_in_words (words : nat) (columns : limbs) : builder limbs :=
    columns <- lengthened (2 * n) columns ;;
    xs <- carried long (S (length columns)) columns ;;
    regroup (as_many (Z.of_nat words) 64) (fields_of long xs).

  Definition narrow_columns (pairs : list (limbs * limbs)) : builder limbs :=
    fold_each pairs [] (fun columns '(a, b) =>
      xs <- spread_reduced 0 a ;; ys <- spread_reduced 0 b ;; add_product_by_columns r columns xs ys).

  (** The low and the high halves have columns of their own at first, so that no sum keeps the multiplier waiting. *)
  Definition fused_columns (pairs : list (limbs * limbs)) : builder limbs :=
    '(lows, highs) <- fold_each pairs ([], []) (fun sums '(a, b) =>
      xs <- spread_reduced 0 a ;; ys <- spread_reduced 0 b ;;
      fold_each (list_prod (seq 0 n) (seq 0 n)) sums (fun '(lows, highs) '(i, j) =>
        '(low, high) <- product_halves (limb xs i) (limb ys j) ;;
        lows <- add_to lows (i + j) low ;; highs <- add_to highs (S (i + j)) high ;; ret (lows, highs))) ;;
    add_limbwise lows highs.
End Field.
