(** * Multiplication on unsaturated limbs, for p = 2^k - c

    A product that lands n limbs too high wraps around times c. The contract leaves the order of
    the carries free. Starting in the middle hides the multiplication by c of the carry out of the
    top limb behind the remaining columns. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Field.
From Templates Require Import Builder Limbs WideProducts Accumulators.
Import ListNotations.
Local Open Scope Z_scope.

Section Unsaturated.
  Variable f : field.
  Let n := limb_count f.

  (** Column [k] of the sum of the products, times 2^[shift]. Where a limb has no room for c, the sum takes it. *)
  Definition wrapped_column (squaring : bool) (pairs : list (limbs * limbs)) (shift : Z) (k : nat) : builder word :=
    let c := modulus_offset (modulus f) in
    fold_each pairs zero (fun sum ab =>
      let terms := add_terms f squaring (fst ab) (snd ab) in
      sum <- terms 1 shift (diagonal n k) sum ;;
      if (word_bits f =? 64) || forallb (fun x => most x * c <? 2 ^ word_bits f) (snd ab)
      then terms c shift (diagonal n (n + k)) sum
      else wrapped <- terms 1 shift (diagonal n (n + k)) zero ;; add_product sum wrapped (constant c)).

  Definition unsaturated_product (order : list nat) (squaring : bool) (pairs : list (limbs * limbs)) : builder limbs :=
    carried_columns f order (wrapped_column squaring pairs 0).

  (** Scales each column so that its limb ends at the word boundary. The high word is then the carry
      as it stands, and all the carrying is done on single words. *)
  Definition aligned_product (order : list nat) (squaring : bool) (pairs : list (limbs * limbs)) : builder limbs :=
    bits <- word_size ;;
    xs <- fold_each order (repeat zero n) (fun xs i =>
            let shift := bits - limb_width f i in
            '(low, high) <- bind (wrapped_column squaring pairs shift i) halves ;;
            low <- shift_right low shift ;;
            xs <- add_to_limb xs i low ;;
            '(low, excess) <- split_bits (limb xs i) (limb_width f i) ;;
            carry <- exact_add high excess ;;
            pass_carry f (with_limb xs i low) i carry) ;;
    settle f order xs.

  (** Whether limbs of at most [largest] have room for that scaling, in a sum of [count] products. *)
  Definition can_align (count largest : Z) : bool :=
    let k := modulus_bits (modulus f) in
    let shift := word_bits f - k / Z.of_nat n in
    let growth := modulus_offset (modulus f) * (if k mod Z.of_nat n =? 0 then 1 else 2) in
    (largest * Z.max growth 2 * 2 ^ divide_up shift 2 <? 2 ^ word_bits f)
    && (count * Z.of_nat n * growth * largest * largest * 2 ^ shift <? 2 ^ (2 * word_bits f - 1)).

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
