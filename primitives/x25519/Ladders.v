(** * A step of several ladders at once

    Ladder [i] has the elements 4i to 4i + 3 of "state". The swap comes first, since in a lane it is cheapest on whole
    words. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Formula Spec.Contract Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions.
From Fieldsmith Require Import Spec.Numerals Spec.Primitives.X25519 Formula.Plan Procedure.Language Slices.Columns.
From Fieldsmith Require Import Slices.Batches.
From Primitives Require Import shared.curve25519.Edwards.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Local Notation f := field25519.

Definition stepped (x2 z2 x3 z3 x1 swap : expression) : list expression :=
  let '(x2, z2, x3, z3) := (ChoiceOf swap x2 x3, ChoiceOf swap z2 z3, ChoiceOf swap x3 x2, ChoiceOf swap z3 z2) in
  let (A, B) := (SumOf x2 z2, DifferenceOf x2 z2) in
  let (C, D) := (SumOf x3 z3, DifferenceOf x3 z3) in
  let (DA, CB) := (ProductOf D A, ProductOf C B) in
  let square x := ProductOf x x in
  let (AA, BB) := (square A, square B) in
  let E := DifferenceOf AA BB in
  [ProductOf AA BB; ProductOf E (SumOf AA (ProductOf (Literal a24_25519) E));
   square (SumOf DA CB); ProductOf x1 (square (DifferenceOf DA CB))].

Definition bit_shape : shape := {| shape_bounds := [(0, 1)]; shape_weights := [1]; shape_unit := 1; shape_most :=
  None |}.

Definition ladder_columns (width : Z) : list column :=
  let x := numbered_value in
  let result j :=
    let i := j / 4 in
    nth (Z.to_nat (j mod 4))
      (stepped (x (4 * i + 0)) (x (4 * i + 1)) (x (4 * i + 2)) (x (4 * i + 3)) (x (4 * width + i))
        (x (4 * width + width + i)))
      (Literal 0) in
  [Build_column Updates "state" 8 4 (shape_of_form f narrow) (4 * width) result;
   Build_column Reads "x1" 8 4 (shape_of_form f Tight) width (fun _ => Literal 0);
   Build_column Reads "swap" 8 1 bit_shape width (fun _ => Literal 0)].

Definition ladders_contract (width : Z) : contract := columns_contract p25519 false (ladder_columns width).

Definition holds_at (state : list Z) (i : Z) (s : ladder_points) : Prop :=
  forall k, 0 <= k < 4 -> represents f narrow (piece 4 state (4 * i + k)) (nth (Z.to_nat k) [x_2 s; z_2 s; x_3 s;
    z_3 s] 0).

Definition ready_at (v : values) (i : Z) (s : ladder_points) (u : Z) (swap : bool) : Prop :=
  holds_at (v "state") i s /\ represents f Tight (piece 4 (v "x1") i) u /\ piece 1 (v "swap") i = [Z.b2z swap].

Definition ladders_spec (width : Z) : specification :=
  inner_function
    [Array Updates "state" 8 (Exactly (4 * (4 * width))); Array Reads "x1" 8 (Exactly (4 * width));
     Array Reads "swap" 8 (Exactly (1 * width))]
    (fun v => forall i, 0 <= i < width -> exists s u swap, ready_at v i s u swap)
    (fun v after => forall i s u swap, 0 <= i < width -> ready_at v i s u swap ->
       holds_at (after "state") i (double_and_add p25519 a24_25519 u (swap_points swap s))).

Definition ladder_steps (width : Z) : routine :=
  Kernel ("ladder_step_x" ++ decimal width) (ladders_spec width) (Straight (ladders_contract width)).
