(** * Column sums and their carries, for limbs narrower than a word

    Such limbs leave room, so a column of products is summed in a double word with no carry out, and
    the carries between limbs are shifts. A value is single or double as its interval requires. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Field.
From Templates Require Import Builder Limbs.
Import ListNotations.
Local Open Scope Z_scope.

Definition fits_word (x : word) : builder bool := bits <- word_size ;; ret (most x <? 2 ^ bits).

(** Two words of 32 bits may be too few. The type then shows it, and [Products32] takes another way. *)
Definition assign_fitting (op : operation) (range : interval) : builder word :=
  bits <- word_size ;;
  assign_bits (if snd range <? 2 ^ bits then bits else if snd range <? 2 ^ 64 then 64 else 128) op range.

Definition exact_add (a b : word) : builder word :=
  if is_zero a then ret b else if is_zero b then ret a
  else assign_fitting (Add (operand_of a) (operand_of b)) (least a + least b, most a + most b).

Definition exact_sum (xs : limbs) : builder word := fold_each xs zero exact_add.

(** [a - b], where every term of [b] is also a term of [a]. *)
Definition exact_sub (a b : word) : builder word :=
  if is_zero b then ret a else assign_fitting (Sub (operand_of a) (operand_of b)) (0, most a).

Definition exact_mul (a b : word) : builder word :=
  bits <- word_size ;;
  if (bits =? 32) && is_constant 1 b then ret a
  else if most a * most b <? 2 ^ bits then mul_words a b
  else assign_fitting (Mul (operand_of a) (operand_of b)) (least a * least b, most a * most b).

Definition exact_shift (a : word) (count : Z) : builder word :=
  assign_fitting (ShiftRight (operand_of a) count) (least a / 2 ^ count, most a / 2 ^ count).

Definition add_product (sum a b : word) : builder word := product <- exact_mul a b ;; exact_add sum product.

(** The [count] low bits of [x], and the rest. *)
Definition split_bits (x : word) (count : Z) : builder (word * word) :=
  high <- exact_shift x count ;; low <- low_bits x count ;; ret (low, high).

(** The two words of a double word. *)
Definition halves (x : word) : builder (word * word) :=
  bits <- word_size ;;
  if most x <? 2 ^ bits then ret (x, zero)
  else low <- assign (Copy (operand_of x)) (least x, most x) ;; high <- exact_shift x bits ;; ret (low, high).

(** ** Columns of a product *)

(** Adds to [sum] the products a_i·b_j of the given index pairs, each times [factor], times 2^[shift] and
    times the power of two by which its weight exceeds that of limb i + j. The multipliers go onto
    the limbs, which are narrow, before they are multiplied. With [squaring], [a] and [b] are the same
    number and each cross product is computed once. *)
Definition add_terms (f : field) (squaring : bool) (a b : limbs) (factor shift : Z) (pairs : list (nat * nat))
    (sum : word) : builder word :=
  fold_each pairs sum (fun sum ij =>
    let (i, j) := ij in
    let excess := limb_position f i + limb_position f j - limb_position f (i + j) in
    (* In 32 bits, a limb times [factor] has no bit to spare. *)
    let on_first := shift / 2 + match field_word f with Word32 => excess | Word64 => 0 end in
    if squaring && Nat.ltb j i then ret sum
    else
      x <- multiple_of (limb a i) (2 ^ (on_first + Z.b2z (squaring && Nat.ltb i j))) ;;
      y <- multiple_of (limb b j) (factor * 2 ^ (excess + shift - on_first)) ;;
      add_product sum x y).

(** ** Carries *)

Definition with_limb (xs : limbs) (i : nat) (x : word) : limbs := firstn i xs ++ x :: skipn (S i) xs.

Definition add_to_limb (xs : limbs) (i : nat) (x : word) : builder limbs :=
  sum <- exact_add (limb xs i) x ;; ret (with_limb xs i sum).

Section Carries.
  Variable f : field.
  Let n := limb_count f.

  (** Adds [x·c] from limb [i] on, for a c of two limbs. *)
  Definition add_by_digits (xs : limbs) (i : nat) (x : word) (c : Z) : builder limbs :=
    xs <- bind (exact_mul x (constant (c mod 2 ^ limb_width f i))) (add_to_limb xs i) ;;
    bind (exact_mul x (constant (c / 2 ^ limb_width f i))) (add_to_limb xs (S i)).

  (** Adds [x·2^k] to the limbs, for p = 2^k - c. *)
  Definition wrap_around (xs : limbs) (x : word) : builder limbs :=
    let c := modulus_offset (modulus f) in
    single <- fits_word x ;;
    if is_golden (modulus f) && Nat.even n && (limb_position f (n / 2) =? Z.log2 c) then
      xs <- add_to_limb xs 0 x ;; add_to_limb xs (n / 2) x
    else if c =? 1 then add_to_limb xs 0 x
    else if word_bits f =? 32 then
      if most x * (c mod 2 ^ limb_width f 0) <? 2 ^ 60 then add_by_digits xs 0 x c
      else '(low, high) <- split_bits x (limb_width f 0) ;; xs <- add_by_digits xs 0 low c ;; add_by_digits xs 1 high c
    else if single then folded <- exact_mul x (constant c) ;; add_to_limb xs 0 folded
    else
      '(low, high) <- split_bits x (limb_width f 0) ;;
      low <- exact_mul low (constant c) ;;
      high <- exact_mul high (constant c) ;;
      xs <- add_to_limb xs 0 low ;;
      add_to_limb xs 1 high.

  (** Adds a carry out of limb [i] to the next limb. *)
  Definition pass_carry (xs : limbs) (i : nat) (carry : word) : builder limbs :=
    if Nat.eqb (S i) n then wrap_around xs carry else add_to_limb xs (S i) carry.

  (** Cuts limb [i] to its width, and passes on the rest. *)
  Definition carry_limb (xs : limbs) (i : nat) : builder limbs :=
    '(low, high) <- split_bits (limb xs i) (limb_width f i) ;;
    pass_carry (with_limb xs i low) i high.

  (** The limb numbers from [start] on, once around. *)
  Definition around_from (start : nat) : list nat := map (fun i => (start + i) mod n)%nat (seq 0 n).

  (** From limb 0 and from the middle in turn: two chains of half the length, for one more carry. *)
  Definition side_by_side_order : list nat :=
    let half := (S n / 2)%nat in filter (fun i => Nat.ltb i n) (flat_map (fun i => [i; half + i]%nat) (seq 0 half)).

  (** Carries, in the given order, from each limb that may exceed its tight bound. Three passes are
      more than any suitable field needs, and a pass with nothing to do costs nothing. *)
  Definition settle (order : list nat) (xs : limbs) : builder limbs :=
    let tight := map snd (tight_bounds f) in
    fold_each (order ++ order ++ order) xs (fun xs i =>
      if most (limb xs i) <=? nth i tight 0 then ret xs else carry_limb xs i).

  (** Computes the columns in the given order and carries from each at once, so that the carry
      chain runs while the later columns are still being multiplied. *)
  Definition carried_columns (order : list nat) (column : nat -> builder word) : builder limbs :=
    xs <- fold_each order (repeat zero n) (fun xs i =>
            sum <- column i ;;
            sum <- exact_add sum (limb xs i) ;;
            carry_limb (with_limb xs i sum) i) ;;
    settle order xs.
End Carries.
