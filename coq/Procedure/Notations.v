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

(** Stores [count] words, the lowest first, without a loop. *)
Fixpoint put_words (array : string) (offset : expr) (count : nat) (word : nat -> expr) : command :=
  match count with
  | O => Skip
  | S i => put_words array offset i word ;;; Put array (offset .+ 8 * Z.of_nat i) 8 (word i)
  end.

Definition put_constants (array : string) (offset : expr) (words : list Z) : command :=
  put_words array offset (List.length words) (fun i => nth i words 0).

Definition clear_words (array : string) (offset : expr) (count : nat) : command :=
  put_constants array offset (repeat 0 count).

(** The two places may be the same, and may not overlap otherwise. *)
Definition copy_words (array : string) (offset : expr) (source : string) (from : expr) (count : nat) : command :=
  put_words array offset count (fun i => Fetch source (from .+ 8 * Z.of_nat i) 8).

(** A frame with no tables, no alignment and no answer. *)
Definition plain_frame (names : list string) (arrays : list local) : declarations :=
  {| variables := names; locals := arrays; tables := []; aligned := false; returned_word := 0 |}.
