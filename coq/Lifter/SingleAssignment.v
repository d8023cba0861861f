(** * Programs whose variables are assigned once, in rising order

    The final environment of such a program satisfies every statement read as an equation, which
    lets the lifter's proof work with one fixed valuation. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir DeadCode.Prune.
Import ListNotations.
Local Open Scope Z_scope.

(** If the variables rise from [fresh] on: the first one above them. *)
Fixpoint rising (fresh : var) (vars : list var) : option var :=
  match vars with [] => Some fresh | v :: vars => if fresh <=? v then rising (v + 1) vars else None end.

Definition is_below (fresh : var) (a : operand) : bool := match a with Var v => v <? fresh | Const _ => true end.

Fixpoint assigns_once_from (fresh : var) (statements : list statement) : bool :=
  match statements with
  | [] => true
  | s :: statements =>
      match rising fresh (statement_results s) with
      | Some later => forallb (is_below fresh) (statement_operands s) && assigns_once_from later statements
      | None => false
      end
  end.

Definition assigns_once (p : program) : bool :=
  match rising 0 (inputs p) with Some fresh => assigns_once_from fresh (body p) | None => false end.
