(** * The program that computes some results of a run from some of its inputs

    A segment of a loop computes both data and the counter. Each is proved by itself. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir DeadCode.Prune.
From Fieldsmith Require Base.ZMap.
Import ListNotations.

Definition is_defined (defined : var_set) (a : operand) : bool :=
  match a with Var v => is_needed defined v | Const _ => true end.

Definition define_all (vars : list var) (defined : var_set) : var_set := need_all (map Var vars) defined.

Fixpoint reads_only (defined : var_set) (statements : list statement) (results : list operand) : bool :=
  match statements with
  | [] => forallb (is_defined defined) results
  | s :: statements =>
      if forallb (is_defined defined) (statement_operands s)
      then reads_only (define_all (statement_results s) defined) statements results else false
  end.

(** [None] if the results depend on some other input. *)
Definition projection (ins : list var) (code : list statement) (results : list operand) : option program :=
  let p := prune {| inputs := ins; body := code; outputs := results |} in
  if reads_only (define_all ins ZMap.empty) (body p) results then Some p else None.
