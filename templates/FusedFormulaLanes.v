(** * The steps of a formula, in one lane of AVX-512

    As FormulaLanes.v, on limbs of 52 bits. The multiplier reads no more than those, so every step ends with a chain of
    carries. Only the top limb has room to spare. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Ir Spec.Field Spec.Signature Formula.Plan.
From Templates Require Import Builder Limbs Carry LaneColumns LaneLimbs FormulaLanes.
Import ListNotations.
Local Open Scope Z_scope.

Section Field.
  Variable f : field.

  Let r := fused_radix.
  Let p := modulus f.

  Definition reduced_columns (count : nat) (columns : limbs) : builder limbs :=
    bind (bind (folded true f 4 columns) (folded_at true f (modulus_bits p))) (carried r count).

  (** Each cross product is taken once, and doubled with its column. *)
  Definition square_columns (xs : limbs) : builder limbs :=
    let places := seq 0 (length xs) in
    crossed <- fold_each places [] (fun columns i => add_row r columns (2 * i + 1) (limb xs i) (skipn (S i) xs)) ;;
    doubled <- add_limbwise crossed crossed ;;
    fold_each places doubled (fun columns i => accumulate r columns (2 * i) (limb xs i) (limb xs i)).

  Definition fused_template (task : lane_task) (xs : list limbs) : builder limbs :=
    let '(a, b, c) := (nth 0 xs [], nth 1 xs [], nth 2 xs []) in
    let n := length a in
    match task with
    | Spreading => spread true f 0 a
    | Plus => bind (add_limbwise a b) (carried r n)
    | Minus => bind (raised_difference r (p * (largest_in r b / p + 2)) a b) (carried r n)
    | Times => a <- factors r a ;; b <- factors r b ;; bind (add_product r [] a b) (reduced_columns n)
    | Squaring => bind (bind (factors r a) square_columns) (reduced_columns n)
    | Choosing =>
        '(_, is_set) <- compared 64 zero (limb a 0) ;; for_each (combine b c) (fun '(x, y) => select_word is_set x y)
    | PlusMultiple k => b <- factors r b ;; bind (add_row r a 0 (constant k) b) (reduced_columns n)
    | Packing _ => packed f r a
    end.

  Definition fused_routine : lane_task -> list shape -> routine :=
    task_routine fused_template (powers r).
End Field.
