(** * Dead-code elimination

    One backward pass keeps a statement if an output or a later kept statement reads one of its
    results. The set of needed variables only grows, which is exact when each variable is assigned
    once and safe otherwise. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Ir.
From Fieldsmith Require Base.ZMap.
Import ListNotations.

Definition operation_operands (op : operation) : list operand :=
  match op with
  | Copy a | ShiftLeft a _ | ShiftRight a _ => [a]
  | Add a b | Sub a b | Mul a b | And a b | Or a b | Xor a b | Funnel _ a b _ => [a; b]
  | Select condition if_zero otherwise => [condition; if_zero; otherwise]
  end.

Definition statement_operands (s : statement) : list operand :=
  match s with
  | Assign _ _ op => operation_operands op
  | AddCarry _ _ _ c a b | SubBorrow _ _ _ c a b => [c; a; b]
  | MulWide _ _ _ a b => [a; b]
  end.

Definition statement_results (s : statement) : list var :=
  match s with
  | Assign result _ _ => [result]
  | AddCarry low high _ _ _ _ | SubBorrow low high _ _ _ _ | MulWide low high _ _ _ => [low; high]
  end.

Definition var_set := ZMap.t unit.

Definition is_needed (needed : var_set) (v : var) : bool :=
  match ZMap.find v needed with Some _ => true | None => false end.

Definition need (a : operand) (needed : var_set) : var_set :=
  match a with Var v => ZMap.add v tt needed | Const _ => needed end.

Definition need_all (operands : list operand) (needed : var_set) : var_set := fold_right need needed operands.

(** Given the kept statements after [s] and the variables that they need, the same from [s] on. *)
Definition prune_statement (later : list statement * var_set) (s : statement) : list statement * var_set :=
  let (kept, needed) := later in
  if existsb (is_needed needed) (statement_results s)
  then (s :: kept, need_all (statement_operands s) needed)
  else later.

(** Folding over the reversed body keeps the stack shallow on long programs. *)
Definition prune (p : program) : program :=
  let (kept, _) := fold_left prune_statement (rev' (body p)) ([], need_all (outputs p) ZMap.empty) in
  {| inputs := inputs p; body := kept; outputs := outputs p |}.
