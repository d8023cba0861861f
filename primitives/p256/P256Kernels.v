(** * The kernels of P-256

    Each formula is line for line that of its file under formulas/. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Contract Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.P256Ecdh.
From Fieldsmith Require Import Procedure.Language Formula.Kernel.
From Primitives Require Import p256.P256Points.
Import ListNotations FormulaNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Definition point_formula (others : list FormulaContract.declaration) (phrases : list (string * phrase)) : formula := {|
  formula_arguments :=
    declare OutArray "result" ["X3"; "Y3"; "Z3"] Tight :: declare InArray "point" ["X1"; "Y1"; "Z1"] Tight :: others;
  formula_phrases := phrases;
  formula_in_place := true
|}.

Definition weierstrass_double : formula :=
  point_formula []
    ["ZZ" <== "Z1" * "Z1"; "YY" <== "Y1" * "Y1"; "U" <== "X1" - "ZZ"; "V" <== "X1" + "ZZ"; "Z3" <== "Y1" * "Z1";
     "M" <== "U" * "V"; "S" <== "X1" * "YY"; "L" <== "M" + halved "M";
     "X3" <== "L" * "L" - literal 2 * "S"; "Y3" <== "L" * ("S" - "X3") - "YY" * "YY"].

Definition double_point : routine :=
  formula_kernel p256_field weierstrass_double "double"
    (fun before => exists P, holds_point Jacobian (before "point") P)
    (fun before after => forall P, holds_point Jacobian (before "point") P ->
       holds_point Jacobian (after "result") (point_sum P P)).

Definition weierstrass_add (other : coordinates) : formula :=
  match other with
  | Jacobian =>
      point_formula [declare InArray "other" ["X2"; "Y2"; "Z2"] Tight]
        ["Z1Z1" <== "Z1" * "Z1"; "Z2Z2" <== "Z2" * "Z2"; "W1" <== "Y1" * "Z2"; "W2" <== "Y2" * "Z1";
         "U1" <== "X1" * "Z2Z2"; "H" <== "X2" * "Z1Z1" - "U1"; "S1" <== "W1" * "Z2Z2"; "R" <== "W2" * "Z1Z1" - "S1";
         "ZZ" <== "Z1" * "Z2"; "HH" <== "H" * "H"; "Z3" <== "ZZ" * "H"; "V" <== "U1" * "HH"; "HHH" <== "H" * "HH";
         "X3" <== "R" * "R" - "HHH" - literal 2 * "V"; "Y3" <== "R" * ("V" - "X3") - "S1" * "HHH"]
  | Affine =>
      point_formula [declare InArray "other" ["x2"; "y2"] Tight]
        ["ZZ" <== "Z1" * "Z1"; "W" <== "y2" * "Z1"; "H" <== "x2" * "ZZ" - "X1"; "R" <== "W" * "ZZ" - "Y1";
         "HH" <== "H" * "H"; "Z3" <== "Z1" * "H"; "V" <== "X1" * "HH"; "HHH" <== "H" * "HH";
         "X3" <== "R" * "R" - "HHH" - literal 2 * "V"; "Y3" <== "R" * ("V" - "X3") - "Y1" * "HHH"]
  end.

(** It promises nothing of equal points, or of opposite ones. *)
Definition add_points (other : coordinates) : routine :=
  formula_kernel p256_field (weierstrass_add other) (match other with Affine => "add_affine" | Jacobian => "add" end)
    (fun before => exists P Q, holds_point Jacobian (before "point") P /\ holds_point other (before "other") Q)
    (fun before after => forall P Q, holds_point Jacobian (before "point") P -> holds_point other (before "other") Q ->
       P <> Q /\ point_sum P Q <> None -> holds_point Jacobian (after "result") (point_sum P Q)).

Definition weierstrass_right_side : formula := {|
  formula_arguments := [declare OutArray "square" ["square"] Reduced; declare InArray "x" ["x"] Tight];
  formula_phrases := ["square" <== ("x" * "x" + literal (-3)) * "x" + literal curve_b];
  formula_in_place := true
|}.

Definition right_side_kernel : routine :=
  formula_kernel p256_field weierstrass_right_side "right_side"
    (fun before => has_form p256_field Tight (before "x"))
    (fun before after => forall x, holds_element (before "x") x -> holds_element (after "square") (right_side x)).

Definition negate_if_formula : formula := {|
  formula_arguments := [declare InOutArray "y" ["y"] Tight; declare_bit "negative"];
  formula_phrases := ["y" <== choose "negative" (literal 0 - "y") "y"];
  formula_in_place := true
|}.

Definition negate_if : routine :=
  formula_kernel p256_field negate_if_formula "negate_if"
    (fun before => has_form p256_field Tight (before "y") /\ exists bit, before "negative" = [Z.b2z bit])
    (fun before after => forall y bit, holds_element (before "y") y -> before "negative" = [Z.b2z bit] ->
       holds_element (after "y") (if bit then - y else y)).
