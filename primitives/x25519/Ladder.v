(** * The ladder step, for any field and curve constant

    The formula is that of formulas/ladder_step.formula. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.FormulaContract Spec.Function.
From Fieldsmith Require Import Spec.FieldFunctions Spec.Primitives.X25519 Procedure.Language Formula.Kernel.
Import ListNotations FormulaNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Section Ladder.
  Variables (f : field) (a24 : Z).

  Definition ladder_formula : formula := {|
    formula_arguments :=
      [declare InOutArray "state" ["x2"; "z2"; "x3"; "z3"] (narrow_form f); declare InArray "x1" ["x1"] Tight;
       declare_bit "swap"];
    formula_phrases :=
      ["A" <== "x2" + "z2"; "B" <== "x2" - "z2"; "C" <== "x3" + "z3"; "D" <== "x3" - "z3";
       "DA" <== "D" * "A"; "CB" <== "C" * "B"; "A" <== choose "swap" "C" "A"; "B" <== choose "swap" "D" "B";
       "AA" <== "A" * "A"; "BB" <== "B" * "B"; "F" <== "DA" - "CB"; "G" <== "DA" + "CB";
       "E" <== "AA" - "BB"; "FF" <== "F" * "F"; "x3" <== "G" * "G"; "H" <== "AA" + literal a24 * "E";
       "x2" <== "AA" * "BB"; "z3" <== "x1" * "FF"; "z2" <== "E" * "H"];
    formula_in_place := false
  |}.

  Definition ladder_contract : contract :=
    formula_contract f (formula_arguments ladder_formula) (lines_of ladder_formula) false.

  Definition holds_ladder (words : list Z) (s : ladder_points) : Prop :=
    represent_all f (narrow_form f) words [x_2 s; z_2 s; x_3 s; z_3 s].

  Definition ready_to_step (before : values) (s : ladder_points) (u : Z) (swap : bool) : Prop :=
    holds_ladder (before "state") s /\ represents f Tight (before "x1") u /\ before "swap" = [Z.b2z swap].

  Definition ladder_step : routine :=
    formula_kernel f ladder_formula "ladder_step"
      (fun before => exists s u swap, ready_to_step before s u swap)
      (fun before after => forall s u swap, ready_to_step before s u swap ->
         holds_ladder (after "state") (double_and_add (modulus f) a24 u (swap_points swap s))).
End Ladder.
