(** * Multiplication on unsaturated limbs, for p = 2^k - c

    A product that lands n limbs too high wraps around times c. The contract leaves the order of
    the carries free. Starting in the middle hides the multiplication by c of the carry out of the
    top limb behind the remaining columns; two chains at once halve the length of each. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Field.
From Templates Require Import Builder Limbs WideProducts Accumulators.
Import ListNotations.
Local Open Scope Z_scope.

Section Unsaturated.
  Variable f : field.
  Let n := limb_count f.

  (** Column [k] of the sum of the products. *)
  Definition wrapped_column (squaring : bool) (pairs : list (limbs * limbs)) (k : nat) : builder word :=
    fold_each pairs zero (fun sum ab =>
      let terms := add_terms f squaring (fst ab) (snd ab) in
      sum <- terms 1 (diagonal n k) sum ;;
      terms (modulus_offset (modulus f)) (diagonal n (n + k)) sum).

  (** Two carry chains in step, half the limbs apart. *)
  Definition two_fronts (start : nat) : list nat :=
    let order := around_from f start in
    let half := ((n + 1) / 2)%nat in
    flat_map (fun i => firstn 1 (skipn i order) ++ firstn 1 (skipn (half + i) order)) (seq 0 half).

  Definition unsaturated_product (order : list nat) (squaring : bool) (pairs : list (limbs * limbs)) : builder limbs :=
    carried_columns f order (wrapped_column squaring pairs).

  Definition limbs_times_word (a : limbs) (k : word) : builder limbs :=
    carried_columns f (around_from f (n - 1)) (fun i => exact_mul (limb a i) k).

  (** ** Reducing a number of full words *)

  (** The bits of [xs] from [position] on, [width] of them. *)
  Definition bit_field (xs : limbs) (position width : Z) : builder word :=
    bits <- word_size ;;
    let i := Z.to_nat (position / bits) in
    let offset := position mod bits in
    shifted <- funnel_right (if offset + width <=? bits then zero else limb xs (S i)) (limb xs i) offset ;;
    low_bits shifted width.

  (** Horner's rule over blocks of k bits, from the top: each step multiplies by 2^k, which is c. *)
  Definition reduce_words (xs : limbs) : builder limbs :=
    bits <- word_size ;;
    let p := modulus f in
    let k := modulus_bits p in
    let half := (n / 2)%nat in
    let times_offset (a : limbs) (i : nat) :=
      if is_golden p && Nat.even n && (2 * limb_position f half =? k) then
        (* c = φ + 1 and φ² = φ + 1, so (x + yφ)·c = (x + y) + (x + 2y)φ. *)
        if Nat.ltb i half then exact_add (limb a i) (limb a (half + i))
        else add_product (limb a (i - half)) (limb a i) (constant 2)
      else exact_mul (limb a i) (constant (modulus_offset p)) in
    fold_each (rev (seq 0 (Z.to_nat (divide_up (bits * Z.of_nat (length xs)) k)))) [] (fun a block =>
      carried_columns f (around_from f (n - 1)) (fun i =>
        digit <- bit_field xs (k * Z.of_nat block + limb_position f i) (limb_width f i) ;;
        scaled <- times_offset a i ;;
        exact_add scaled digit)).
End Unsaturated.
