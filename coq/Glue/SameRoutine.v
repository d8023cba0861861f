(** * Comparing routines

    A call holds its callee, and the checker must know that this is the routine whose code it has accepted. It compares
    all that the code depends on. What a specification assumes, promises and declares is no part of that. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Formula Spec.Contract Spec.Loop Spec.Function Formula.Compose.
From Fieldsmith Require Import Procedure.Language Glue.CompileProcedure.

Definition decider (A : Type) := forall a b : A, {a = b} + {a <> b}.

Definition by_ {A} (decide : decider A) (a b : A) : bool := if decide a b then true else false.

Local Ltac decide_parts :=
  first [apply Z.eq_dec | apply Nat.eq_dec | apply string_dec | apply bool_dec | apply expression_eq_dec
        | apply list_eq_dec; decide_parts | solve [trivial] | decide equality; decide_parts].

Definition decide_operand (a b : operand) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Definition decide_term (a b : term) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Local Hint Resolve decide_operand decide_term : core.
Definition decide_program (a b : program) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Definition decide_condition (a b : condition) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Local Hint Resolve decide_condition : core.
Definition decide_claim (a b : claim) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Definition decide_computation (a b : computation) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Definition decide_interval (a b : interval) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Definition decide_argument (a b : argument) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Definition decide_formal (a b : formal) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Definition decide_erasure (a b : erasure) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Definition decide_local (a b : local) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Definition decide_expr (a b : expr) : {a = b} + {a <> b}. Proof. decide_parts. Defined.
Local Hint Resolve decide_expr : core.
Definition decide_actual (a b : actual) : {a = b} + {a <> b}. Proof. decide_parts. Defined.

Definition each_by {A} (decide : decider A) : list A -> list A -> bool := by_ (list_eq_dec decide).

Definition same_promise (a b : promise) : bool :=
  match a, b with
  | Claims one, Claims other => each_by decide_claim one other
  | SameAs one, SameAs other => by_ decide_program one other
  | Computes one, Computes other => by_ decide_computation one other
  | _, _ => false
  end.

Definition same_kernel (a b : kernel) : bool :=
  match a, b with
  | Straight a, Straight b =>
      each_by decide_argument (arguments a) (arguments b) && by_ bool_dec (in_place a) (in_place b) &&
      each_by decide_condition (requires a) (requires b) && same_promise (ensures a) (ensures b)
  | Counted a, Counted b =>
      each_by decide_argument (fixed_arguments a) (fixed_arguments b) && by_ bool_dec (may_alias a) (may_alias b) &&
      by_ Nat.eq_dec (block_element_bytes a) (block_element_bytes b) &&
      by_ Nat.eq_dec (block_elements a) (block_elements b) && by_ bool_dec (writes_blocks a) (writes_blocks b) &&
      each_by decide_interval (state_bounds a) (state_bounds b) &&
      each_by decide_condition (invariant a) (invariant b) &&
      each_by decide_condition (setup_requires a) (setup_requires b) &&
      same_promise (setup_ensures a) (setup_ensures b) && same_promise (step_ensures a) (step_ensures b) &&
      same_promise (finish_ensures a) (finish_ensures b)
  | _, _ => false
  end.

Definition same_interface (a b : specification) : bool :=
  each_by decide_formal (formals a) (formals b) && by_ bool_dec (may_share a) (may_share b) &&
  by_ bool_dec (answers a) (answers b) && by_ bool_dec (keeps_secrets a) (keeps_secrets b) &&
  by_ decide_erasure (erases a) (erases b).

(** This computes the contents of both. A table that is dear to compute should keep them, as a [CoFixpoint] does. *)
Fixpoint same_tables (a b : list table) : bool :=
  match a, b with
  | nil, nil => true
  | x :: a, y :: b =>
      by_ string_dec (table_name x) (table_name y) && by_ Nat.eq_dec (table_bytes x) (table_bytes y) &&
      by_ Z.eq_dec (table_count x) (table_count y) && each_by Z.eq_dec (table_contents x tt) (table_contents y tt) &&
      same_tables a b
  | _, _ => false
  end.

Definition same_declarations (a b : declarations) : bool :=
  each_by string_dec (variables a) (variables b) && each_by decide_local (locals a) (locals b) &&
  same_tables (tables a) (tables b) && by_ bool_dec (aligned a) (aligned b) &&
  by_ decide_expr (returned_word a) (returned_word b).

Fixpoint same_command (a b : command) : bool :=
  match a, b with
  | Skip, Skip | Trap, Trap => true
  | Then a a', Then b b' => same_command a b && same_command a' b'
  | SetVariable x e, SetVariable y f | Reveal x e, Reveal y f => by_ string_dec x y && by_ decide_expr e f
  | Put x at_x m e, Put y at_y n f =>
      by_ string_dec x y && by_ decide_expr at_x at_y && by_ Nat.eq_dec m n && by_ decide_expr e f
  | Call f xs, Call g ys => same_routine f g && each_by decide_actual xs ys
  | If e a a', If f b b' => by_ decide_expr e f && same_command a b && same_command a' b'
  | While e a, While f b => by_ decide_expr e f && same_command a b
  | _, _ => false
  end
with same_routine (a b : routine) : bool :=
  match a, b with
  | Kernel x s code, Kernel y t other => by_ string_dec x y && same_interface s t && same_kernel code other
  | Procedure x s d body, Procedure y t e other =>
      by_ string_dec x y && same_interface s t && same_declarations d e && same_command body other
  | _, _ => false
  end.
