(** * Karatsuba multiplication for p = φ² - φ - 1, as in P-448

    Write a = a0 + a1·φ, and let X = a0·b0, Y = a1·b1 and Z = (a0 + a1)(b0 + b1). Since φ² = φ + 1,
    a·b = (X + Y) + (Z - X)·φ: three half products, and the reduction comes with them (Hamburg,
    "Ed448-Goldilocks"). Each half product is itself low + high·φ, so with ' for the high part

      a·b = (X + Y + Z' - X') + (Z - X + Y' + Z')·φ.

    Columns i and i + n/2 share X and Z', so they are computed together and two carry chains run. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Field.
From Templates Require Carry.
From Templates Require Import Builder Limbs WideProducts Accumulators.
Import ListNotations.
Local Open Scope Z_scope.

Section Golden.
  Variables (f : field) (squaring : bool).
  Let half := (limb_count f / 2)%nat.

  Definition half_sum (a : limbs) : builder limbs :=
    for_each (paired (firstn half a) (skipn half a)) (fun xy => add_words (fst xy) (snd xy)).

  (** Adds column [k] of the half products of the given operands. *)
  Definition half_column (operands : list (limbs * limbs)) (k : nat) (sum : word) : builder word :=
    fold_each operands sum (fun sum ab => add_terms f squaring (fst ab) (snd ab) 1 0 (diagonal half k) sum).

  (** The algebra check cannot see that Z exceeds X once a factor has been carried, as it may be on words of 32
      bits. There each column starts from its limb of a multiple of p that exceeds any column of X. *)
  Definition column_start (pairs : list (limbs * limbs)) (i : nat) : word :=
    let largest (xs : limbs) := fold_right Z.max 0 (map most xs) in
    let uneven := if modulus_bits (modulus f) mod Z.of_nat (limb_count f) =? 0 then 1 else 2 in
    let x := uneven * Z.of_nat half * fold_right (fun ab sum => largest (fst ab) * largest (snd ab) + sum) 0 pairs in
    let digits := Carry.limb_digits f (modulus f) in
    match field_word f with
    | Word32 => constant (divide_up x (fold_right Z.min (modulus f) digits) * nth i digits 0)
    | Word64 => zero
    end.

  Definition golden_product (pairs : list (limbs * limbs)) : builder limbs :=
    let both (part : limbs -> limbs) := map (fun ab => (part (fst ab), part (snd ab))) pairs in
    let (x, y) := (half_column (both (firstn half)), half_column (both (skipn half))) in
    sums <- for_each pairs (fun ab =>
              a <- half_sum (fst ab) ;; b <- (if squaring then ret a else half_sum (snd ab)) ;; ret (a, b)) ;;
    let z := half_column sums in
    xs <- fold_each (seq 0 half) (repeat zero (limb_count f)) (fun xs i =>
            let j := (half + i)%nat in
            shared_x <- x i zero ;;
            shared_z <- z j zero ;;
            high <- bind (z i shared_z) (exact_add (column_start pairs j)) ;;
            high <- exact_sub high shared_x ;;
            high <- y j high ;;
            high_x <- x j zero ;;
            low <- exact_add shared_z (column_start pairs i) ;;
            low <- exact_sub low high_x ;;
            low <- exact_add low shared_x ;;
            low <- y i low ;;
            xs <- add_to_limb xs i low ;;
            xs <- add_to_limb xs j high ;;
            xs <- carry_limb f xs i ;;
            carry_limb f xs j) ;;
    settle f (flat_map (fun i => [i; half + i]%nat) (seq 0 half)) xs.
End Golden.
