(** * Obligations

    What is left of "this program meets this contract" once words and types are gone: variables
    defined one after another from the inputs, assumed inequalities, and goals. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Algebra.Polynomial.
Import ListNotations.
Local Open Scope Z_scope.

Inductive definition :=
  (** The variable [result] is the quotient, rounded down, and [result + 1] is the remainder. *)
| Division (result : Z) (dividend : polynomial) (divisor : Z)
| Choice (result : Z) (condition if_zero otherwise : polynomial)
| Conjunction (result : Z) (a b : polynomial).

Inductive goal := AtLeastZero (p : polynomial) | MultipleOf (modulus : Z) (p : polynomial).

Record obligation := {
  (** The inputs are the variables from 0 up to this one, which is excluded. *)
  input_count : Z;
  definitions : list definition;
  (** Each of these is at least 0. *)
  assumptions : list polynomial;
  goals : list goal
}.

Section Meaning.
  Variable rho : valuation.

  Definition definition_true (d : definition) : Prop :=
    match d with
    | Division result dividend divisor =>
        rho result = value rho dividend / divisor /\ rho (result + 1) = value rho dividend mod divisor
    | Choice result condition if_zero otherwise =>
        rho result = if value rho condition =? 0 then value rho if_zero else value rho otherwise
    | Conjunction result a b => rho result = Z.land (value rho a) (value rho b)
    end.

  Definition nonnegative (p : polynomial) : Prop := 0 <= value rho p.

  Definition goal_true (g : goal) : Prop :=
    match g with
    | AtLeastZero p => nonnegative p
    | MultipleOf modulus p => (modulus | value rho p)
    end.
End Meaning.

Definition valid (o : obligation) : Prop := forall rho,
  Forall (definition_true rho) (definitions o) -> Forall (nonnegative rho) (assumptions o) ->
  Forall (goal_true rho) (goals o).

Definition defined_variable (d : definition) : Z :=
  match d with Division result _ _ | Choice result _ _ _ | Conjunction result _ _ => result end.

Definition operands (d : definition) : list polynomial :=
  match d with
  | Division _ dividend _ => [dividend]
  | Choice _ condition if_zero otherwise => [condition; if_zero; otherwise]
  | Conjunction _ a b => [a; b]
  end.

(** Each definition takes two new variables, from [next] on, and reads only earlier ones. Such
    definitions can be made true whatever the inputs are. *)
Fixpoint well_scoped (next : Z) (ds : list definition) : bool :=
  match ds with
  | [] => true
  | d :: ds =>
      let result := defined_variable d in
      (next <=? result) && forallb (variables_below result) (operands d) && well_scoped (result + 2) ds
  end.

Definition goal_polynomial (g : goal) : polynomial := match g with AtLeastZero p | MultipleOf _ p => p end.

Definition first_unused (o : obligation) : Z :=
  fold_left (fun _ d => defined_variable d + 2) (definitions o) (input_count o).

Definition definition_below (limit : Z) (d : definition) : bool :=
  (defined_variable d + 1 <? limit) && forallb (variables_below limit) (operands d).

(** The obligation says nothing about the variables from [limit] on. *)
Definition confined (limit : Z) (o : obligation) : bool :=
  forallb (definition_below limit) (definitions o)
  && forallb (variables_below limit) (assumptions o)
  && forallb (fun g => variables_below limit (goal_polynomial g)) (goals o).
