(** * Plans: how a formula is computed

    A plan is untrusted. It lists routines, each a word program that claims to compute a small
    expression within certain bounds, and the steps that call them. The formula's sources fill the
    first _slots_, and each step fills one more. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Ir Spec.Formula Spec.Contract.

(** How some words hold a value: it is congruent to [shape_unit] times their weighted sum. *)
Record shape := { shape_bounds : list interval; shape_weights : list Z; shape_unit : Z; shape_most : option Z }.

Record routine := {
  operand_shapes : list shape;
  result_shape : shape;
  (** Here [Value i] is operand [i]. *)
  routine_expression : expression;
  routine_program : program
}.

Record step := {
  step_routine : nat;
  step_operands : list nat;
  (** What the step computes, in terms of the formula's values. *)
  step_meaning : expression
}.

Record plan := { plan_routines : list routine; plan_steps : list step; result_slots : list nat }.
