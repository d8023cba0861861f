(** * The lifter's state, and how it emits statements

    A [lifting] mirrors an [action] of the machine: it changes a symbolic state and emits the
    statements that compute the new values, or it refuses. Constants are folded on the way. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine DeadCode.Prune.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Refusal.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Record symbolic_event := { kind_of : access; region_of : region; offset_of : Z; bytes_of : nat }.

Record state := {
  position : region * Z;
  register_file : ZMap.t (list symbolic_byte);
  (** [None] if the flag is undefined, or depends on something unknown. *)
  flag_file : flag -> option expression;
  heap_of : heap;
  events : list symbolic_event;
  next_variable : var;
  (** A vector register may have fewer than 64 bytes here. The others are unknown. *)
  vector_file : ZMap.t (list symbolic_byte)
}.

Definition with_position s x :=
  Build_state x (register_file s) (flag_file s) (heap_of s) (events s) (next_variable s) (vector_file s).
Definition with_register_file s x :=
  Build_state (position s) x (flag_file s) (heap_of s) (events s) (next_variable s) (vector_file s).
Definition with_flag_file s x :=
  Build_state (position s) (register_file s) x (heap_of s) (events s) (next_variable s) (vector_file s).
Definition with_heap s x :=
  Build_state (position s) (register_file s) (flag_file s) x (events s) (next_variable s) (vector_file s).
Definition with_events s x :=
  Build_state (position s) (register_file s) (flag_file s) (heap_of s) x (next_variable s) (vector_file s).
Definition with_next_variable s x :=
  Build_state (position s) (register_file s) (flag_file s) (heap_of s) (events s) x (vector_file s).
Definition with_vector_file s x :=
  Build_state (position s) (register_file s) (flag_file s) (heap_of s) (events s) (next_variable s) x.

Definition register_bytes (file : ZMap.t (list symbolic_byte)) (r : register) : list symbolic_byte :=
  match ZMap.find (register_number r) file with Some bytes => bytes | None => parts (Pointer (EntryValue r) 0) 8 end.

Definition vector_bytes (file : ZMap.t (list symbolic_byte)) (n : nat) : list symbolic_byte :=
  match ZMap.find (Z.of_nat n) file with
  | Some bytes => bytes
  | None =>
      if Nat.ltb n 16 then parts (Pointer (EntryVector n false) 0) 8 ++ parts (Pointer (EntryVector n true) 0) 8 else []
  end.

Inductive outcome (A : Type) :=
| Continue (result : A) (s : state) (code : list statement)
| Stop (why : refusal) (at_position : region * Z).

Arguments Continue {A}.
Arguments Stop {A}.

Definition lifting (A : Type) := state -> outcome A.

Definition give {A} (result : A) : lifting A := fun s => Continue result s [].
Definition refuse {A} (why : refusal) : lifting A := fun s => Stop why (position s).
Definition inspect {A} (f : state -> A) : lifting A := fun s => Continue (f s) s [].
Definition modify (f : state -> state) : lifting unit := fun s => Continue tt (f s) [].

(** Does not copy [code] when nothing follows it, which would make a long run quadratic. *)
Definition then_code (code more : list statement) : list statement :=
  match more with [] => code | _ => code ++ more end.

Definition follow {A B} (first : lifting A) (next : A -> lifting B) : lifting B := fun s =>
  match first s with
  | Stop why at_position => Stop why at_position
  | Continue a s code =>
      match next a s with
      | Stop why at_position => Stop why at_position
      | Continue b s more => Continue b s (then_code code more)
      end
  end.

Declare Scope lifting_scope.
Notation "x <- first ;; next" := (follow first (fun x => next))
  (at level 61, first at next level, right associativity) : lifting_scope.
Notation "first ;; next" := (follow first (fun _ => next)) (at level 61, right associativity) : lifting_scope.
Local Open Scope lifting_scope.

Definition require (b : bool) (why : refusal) : lifting unit := if b then give tt else refuse why.

Definition expect {A} (x : option A) (why : refusal) : lifting A :=
  match x with Some a => give a | None => refuse why end.

Definition is_constant (a : operand) : bool := match a with Const _ => true | Var _ => false end.

(** Emits a statement that assigns the next one or two variables, and gives the operand for each. *)
Definition emit (make : var -> statement) : lifting (var * (var -> operand)) := fun s =>
  let v := next_variable s in
  let statement := make v in
  if forallb is_constant (statement_operands statement)
  then Continue (v, fun result => Const (run_statement (fun _ => 0) statement result)) s []
  else Continue (v, Var) (with_next_variable s (v + 2)) [statement].

Definition assign (type : word_type) (op : operation) : lifting operand :=
  made <- emit (fun v => Assign v type op) ;; give (snd made (fst made)).

Definition assign_pair (make : var -> var -> statement) : lifting (operand * operand) :=
  made <- emit (fun v => make v (v + 1)) ;; give (snd made (fst made), snd made (fst made + 1)).

Definition binary_operation (op : binary) : operand -> operand -> operation :=
  match op with Sum => Add | Difference => Sub | Product => Mul | BitAnd => And | BitOr => Or | BitXor => Xor end.

Definition cast (type : word_type) (a : operand) : lifting operand :=
  match type with Exact => give a | _ => assign type (Copy a) end.

Fixpoint compute (type : word_type) (e : expression) : lifting operand :=
  match e with
  | Atom a => cast type a
  | Wrap inner e => a <- compute inner e ;; cast type a
  | Binary op a b => a <- compute Exact a ;; b <- compute Exact b ;; assign type (binary_operation op a b)
  | Left e count => a <- compute Exact e ;; assign type (ShiftLeft a count)
  | Right e count => a <- compute Exact e ;; assign type (ShiftRight a count)
  | Funnelled bits high low count => assign type (Funnel bits high low count)
  | Choice c a b => c <- compute Exact c ;; a <- compute Exact a ;; b <- compute Exact b ;; assign type (Select c a b)
  end.

Definition number (bytes : list symbolic_byte) : lifting operand :=
  match as_number bytes with Some e => compute Exact e | None => refuse (why_no_number bytes) end.

Definition known (a : operand) (why : refusal) : lifting Z := match a with Const c => give c | Var _ => refuse why end.
