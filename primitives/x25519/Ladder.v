(** * The contract of the ladder step

    This is what formulas/ladder_step.formula is read as, which a test confirms. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Formula Spec.Contract Spec.Field Spec.Signature Spec.FormulaContract.
Import ListNotations.
Local Open Scope string_scope.

Definition ladder_declarations (f : field) : list declaration :=
  let declare name how shape elements :=
    {| declared_name := name; declared_passing := how; declared_form := shape; declared_elements := elements |} in
  [declare "state" InOutArray (narrow_form f) ["x2"; "z2"; "x3"; "z3"];
   declare "x1" InArray Tight ["x1"];
   declare "swap" Scalar Tight ["swap"]].

(** Values 0 to 5 are x2, z2, x3, z3, x1 and swap. *)
Definition ladder_lines (a24 : Z) : list (string * expression) :=
  let sum a b := SumOf (Value a) (Value b) in
  let difference a b := DifferenceOf (Value a) (Value b) in
  let product a b := ProductOf (Value a) (Value b) in
  let chosen a b := ChoiceOf (Value 5) (Value a) (Value b) in
  [ (* 6 *) ("A", sum 0 1); ("B", difference 0 1); ("C", sum 2 3); ("D", difference 2 3);
    (* 10 *) ("DA", product 9 6); ("CB", product 8 7); ("A", chosen 6 8); ("B", chosen 7 9);
    (* 14 *) ("AA", product 12 12); ("BB", product 13 13); ("F", difference 10 11); ("G", sum 10 11);
    (* 18 *) ("E", difference 14 15); ("FF", product 16 16); ("x3", product 17 17);
    (* 21 *) ("H", SumOf (Value 14) (ProductOf (Literal a24) (Value 18)));
    (* 22 *) ("x2", product 14 15); ("z3", product 4 19); ("z2", product 18 21) ].

Definition ladder_contract (f : field) (a24 : Z) : contract :=
  formula_contract f (ladder_declarations f) (ladder_lines a24) false.
