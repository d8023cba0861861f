(** * Writing procedures

    A string stands for its variable and a number for its constant. The operators bind as Coq's do;
    put brackets around the bitwise ones. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Function Procedure.Language.
Import ListNotations.
Local Open Scope Z_scope.

Coercion Constant : Z >-> expr.
Coercion Get : string >-> expr.
Coercion ByValue : expr >-> actual.

(** The operands keep the scopes of numbers and strings, so arithmetic on constants needs no mark. *)
Declare Scope procedure_scope.
Delimit Scope procedure_scope with procedure.
Infix ".+" := (Binary Added) (at level 50, left associativity) : procedure_scope.
Infix ".-" := (Binary Subtracted) (at level 50, left associativity) : procedure_scope.
Infix ".*" := (Binary Multiplied) (at level 40, left associativity) : procedure_scope.
Infix ".&" := (Binary BitAnd) (at level 57, left associativity) : procedure_scope.
Infix ".^" := (Binary BitXor) (at level 58, left associativity) : procedure_scope.
Infix ".|" := (Binary BitOr) (at level 59, left associativity) : procedure_scope.
Infix ".<<" := (Binary Raised) (at level 54, left associativity) : procedure_scope.
Infix ".>>" := (Binary Lowered) (at level 54, left associativity) : procedure_scope.
Infix ".<" := (Binary IsBelow) (at level 70, no associativity) : procedure_scope.
Infix ".==" := (Binary IsEqual) (at level 70, no associativity) : procedure_scope.
Notation "a .<= b" := (Binary IsEqual (Binary IsBelow b a) (Constant 0)) (at level 70, no associativity) : procedure_scope.
Notation "a .!= b" := (Binary IsEqual (Binary IsEqual a b) (Constant 0)) (at level 70, no associativity) : procedure_scope.
Infix "@" := Pointer (at level 60, no associativity) : procedure_scope.
Infix "::=" := SetVariable (at level 75, no associativity) : procedure_scope.
Notation "first ;;; second" := (Then first second) (at level 100, right associativity) : procedure_scope.

Local Open Scope procedure_scope.

Definition in_turn (commands : list command) : command := fold_right Then Skip commands.

(** The variable goes from [first] up to one less than [limit]. *)
Definition for_up (variable : string) (first limit : expr) (body : command) : command :=
  variable ::= first ;;; While (variable .< limit) (body ;;; variable ::= variable .+ 1).

(** The variable goes from one less than [count] down to 0. *)
Definition for_down (variable : string) (count : expr) (body : command) : command :=
  variable ::= count ;;; While variable (variable ::= variable .- 1 ;;; body).

(** Stores [count] cells of so many [bytes], the lowest first, without a loop. *)
Fixpoint put_cells (bytes : nat) (array : string) (offset : expr) (count : nat) (cell : nat -> expr) : command :=
  match count with
  | O => Skip
  | S i => put_cells bytes array offset i cell ;;; Put array (offset .+ Z.of_nat bytes * Z.of_nat i) bytes (cell i)
  end.

Definition put_numbers (bytes : nat) (array : string) (offset : expr) (numbers : list Z) : command :=
  put_cells bytes array offset (List.length numbers) (fun i => nth i numbers 0).

(** The two places may be the same, and may not overlap otherwise. *)
Definition copy_cells (bytes : nat) (array : string) (offset : expr) (source : string) (from : expr) (count : nat) :=
  put_cells bytes array offset count (fun i => Fetch source (from .+ Z.of_nat bytes * Z.of_nat i) bytes).

Notation put_words := (put_cells 8).
Notation put_constants := (put_numbers 8).
Notation copy_words := (copy_cells 8).

Definition clear_words (array : string) (offset : expr) (count : nat) : command :=
  put_constants array offset (repeat 0 count).

(** A frame with no tables, no alignment and no answer. *)
Definition plain_frame (names : list string) (arrays : list local) : declarations :=
  {| variables := names; locals := arrays; tables := []; aligned := false; returned_word := 0 |}.
