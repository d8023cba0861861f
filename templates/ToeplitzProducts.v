(** * Two thirds of the multiplications, for 3m evenly spaced limbs, as in P-521

    Multiplying by b modulo 2^k - c is a Toeplitz matrix: entry (i, j) is t(i - j), where t(d) is
    b_d for d ≥ 0 and the wrapped b_(d + n) times a constant otherwise. Cut into 3 × 3 blocks T(d),
    with a = (v0, v1, v2), it takes six block products in place of nine:

      first third  = (T0 + T-1 + T-2)·v2 + T-1·(v1 - v2) + T0·(v0 - v2)
      second third = (T1 + T0 + T-1)·v1 + T1·(v0 - v1) - T-1·(v1 - v2)
      last third   = (T2 + T1 + T0)·v0 - T0·(v0 - v2) - T1·(v0 - v1)

    The differences would be signed. So a multiple of p is added to a first, spread over the limbs
    in such a way that v0 ≥ v1 ≥ v2 limb by limb. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Field.
From Templates Require Import Builder Limbs WideProducts Accumulators.
Import ListNotations.
Local Open Scope Z_scope.

Section Toeplitz.
  Variable f : field.
  Let n := limb_count f.
  Let m := (n / 3)%nat.
  Let width := limb_width f 0.

  (** 2^(n·width) modulo p. *)
  Definition wrap_factor : Z := modulus_offset (modulus f) * 2 ^ (Z.of_nat n * width - modulus_bits (modulus f)).

  (** Limb i of p in a redundant form: it borrows 9, 5 or 1 from the next limb, by thirds. Loose limbs
      are at most 3·2^width, so each third then exceeds the next. *)
  Definition staircase (i : nat) : Z :=
    let borrowed i := 9 - 4 * Z.of_nat (i / m) in
    borrowed i * 2 ^ limb_width f i - match i with O => modulus_offset (modulus f) | S i => borrowed i end.

  (** t(d) is at position d + n. Position 0 is not used. *)
  Definition matrix_entries (b : limbs) : builder limbs :=
    wrapped <- for_each b (fun x => multiple_of x wrap_factor) ;; ret (wrapped ++ b).

  (** Position d is the sum of the entries at d, d + m and d + 2m. It has the same limbs of b as
      position d + m, with one more of them wrapped. *)
  Definition entry_sums (b : limbs) : builder limbs :=
    unwrapped <- for_each (seq 0 m) (fun d =>
                   two <- add_words (limb b d) (limb b (d + m)) ;; add_words two (limb b (d + 2 * m))) ;;
    fold_each (rev b) unwrapped (fun sums x =>
      sum <- bind (multiple_of x (wrap_factor - 1)) (add_words (limb sums (m - 1))) ;; ret (sum :: sums)).

  (** Adds row [i] of the block whose main diagonal is at position [at_] of [entries], times [v]. *)
  Definition add_block_row (entries : limbs) (at_ : nat) (v : limbs) (i : nat) (sum : word) : builder word :=
    fold_each (numbered v) sum (fun sum entry => add_product sum (snd entry) (limb entries (at_ + i - fst entry))).

  Definition toeplitz_product (a b : limbs) : builder limbs :=
    let minus xs ys := for_each (paired xs ys) (fun xy => sub_words (fst xy) (snd xy)) in
    raised <- for_each (numbered a) (fun entry => add_words (snd entry) (constant (staircase (fst entry)))) ;;
    let '(v0, v1, v2) := (firstn m raised, firstn m (skipn m raised), skipn (2 * m) raised) in
    v01 <- minus v0 v1 ;; v02 <- minus v0 v2 ;; v12 <- minus v1 v2 ;;
    t <- matrix_entries b ;;
    sums <- entry_sums b ;;
    columns <- fold_each (seq 0 m) (repeat zero n) (fun columns i =>
      below <- add_block_row t (n - m) v12 i zero ;;
      centre <- add_block_row t n v02 i zero ;;
      first <- add_block_row sums m v2 i below ;;
      first <- exact_add first centre ;;
      above <- add_block_row t (n + m) v01 i zero ;;
      second <- add_block_row sums (2 * m) v1 i above ;;
      second <- exact_sub second below ;;
      last <- add_block_row sums n v0 i zero ;;
      last <- exact_sub last centre ;;
      last <- exact_sub last above ;;
      ret (with_limb (with_limb (with_limb columns i first) (m + i) second) (2 * m + i) last)) ;;
    carried_columns f (around_from f 0) (fun i => ret (limb columns i)).

  (** Evenly spaced limbs of at most [largest], enough of them to gain, and room for the sums. *)
  Definition suits_toeplitz (largest : Z) : bool :=
    let (entry, raised) := (3 * wrap_factor * largest, 12 * 2 ^ width) in
    Nat.leb 9 n && Nat.eqb (3 * m) n && (limb_position f (n - 1) =? Z.of_nat (n - 1) * width)
    && (largest <=? 3 * 2 ^ width) && (Z.max entry raised <? 2 ^ word_bits f)
    && (Z.of_nat n * entry * raised <? 2 ^ (2 * word_bits f - 1)).
End Toeplitz.
