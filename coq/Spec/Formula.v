(** * Formulas

    A formula is a straight-line program over the integers, whose results matter only modulo an odd
    number. Its values are numbered: first those that it is given, then one for each line. *)

From Coq Require Import ZArith List.
Import ListNotations.
Local Open Scope Z_scope.

Inductive expression :=
| Value (number : nat)
| Literal (n : Z)
| SumOf (a b : expression)
| DifferenceOf (a b : expression)
| ProductOf (a b : expression)
| HalfOf (a : expression)
  (** For a [bit] that is 0 or 1. *)
| ChoiceOf (bit if_zero if_one : expression).

Fixpoint expression_value (modulus : Z) (values : list Z) (e : expression) : Z :=
  let value := expression_value modulus values in
  match e with
  | Value number => nth number values 0
  | Literal n => n
  | SumOf a b => value a + value b
  | DifferenceOf a b => value a - value b
  | ProductOf a b => value a * value b
  | HalfOf a => (modulus + 1) / 2 * value a
  | ChoiceOf bit if_zero if_one => value if_zero + value bit * (value if_one - value if_zero)
  end.

(** The [given] values, followed by those of the [lines]. *)
Definition all_values (modulus : Z) (lines : list expression) (given : list Z) : list Z :=
  fold_left (fun values line => values ++ [expression_value modulus values line]) lines given.
