(** * Specifications of whole functions

    A specification describes a C function whose arrays may have any length: what it assumes, what it
    promises, what its timing may reveal and what it erases. FunctionGuarantee.v says what it means
    for machine code to implement one. *)

From Coq Require Import ZArith List String.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Parameters *)

Inductive use := Reads | Writes | Updates.

(** How many elements an array has: a fixed number, or so many for each that a public word counts. *)
Inductive extent := Exactly (count : Z) | ForEach (word : string) (count : Z).

(** A word is passed by value. [bytes] is its size, or that of an array's elements. All are unsigned.
    The pointer to an array of no elements may be anything, null included. *)
Inductive formal :=
| PublicWord (name : string) (bytes : nat)
| SecretWord (name : string) (bytes : nat)
| Array (how : use) (name : string) (bytes : nat) (count : extent).

Definition formal_name (x : formal) : string :=
  match x with PublicWord name _ | SecretWord name _ | Array _ name _ _ => name end.

Definition formal_bytes (x : formal) : nat :=
  match x with PublicWord _ bytes | SecretWord _ bytes | Array _ _ bytes _ => bytes end.

Definition is_output (x : formal) : bool := match x with Array Writes _ _ _ | Array Updates _ _ _ => true | _ => false end.
Definition is_input_array (x : formal) : bool := match x with Array Reads _ _ _ => true | _ => false end.

(** ** What the parameters hold *)

Fixpoint named {A} (default : A) (entries : list (string * A)) (name : string) : A :=
  match entries with
  | [] => default
  | (other, x) :: rest => if String.eqb other name then x else named default rest name
  end.

(** [v "key"] lists the elements of that parameter. A word has one. *)
Record values := Values { entries : list (string * list Z) }.

Definition elements_of (v : values) (name : string) : list Z := named [] (entries v) name.
Coercion elements_of : values >-> Funclass.

Definition word_of (v : values) (name : string) : Z := hd 0 (v name).

Definition element_count (word : string -> Z) (x : formal) : Z :=
  match x with
  | Array _ _ _ (Exactly count) => count
  | Array _ _ _ (ForEach name count) => count * word name
  | _ => 1
  end.

(** Each parameter in turn has elements of its number and size. No address space holds 2^60 bytes. *)
Definition typed (word : string -> Z) (formals : list formal) (v : values) : Prop :=
  Forall2 (fun x '(name, elements) =>
             name = formal_name x /\ Z.of_nat (List.length elements) = element_count word x /\
             Z.of_nat (formal_bytes x) * element_count word x < 2 ^ 60 /\
             Forall (fun e => 0 <= e < 2 ^ (8 * Z.of_nat (formal_bytes x))) elements)
          formals (entries v).

(** ** The specification *)

Inductive secrecy :=
  (** Timing depends only on the addresses, the public words and these numbers. *)
| Reveals (declared : values -> list Z)
  (** The function is not for secrets, and its timing may depend on anything. *)
| AllPublic.

Definition reveals_nothing : secrecy := Reveals (fun _ => []).

(** What the function clears before it returns. *)
Inductive erasure := ErasesNothing | ErasesStack | ErasesStackAndRegisters.

Record specification := {
  formals : list formal;
  (** Whether an array that is written may start at the address of one that is only read. *)
  may_share : bool;
  (** Whether it returns a word. If not, [promises] is given 0. *)
  answers : bool;
  (** Of all the parameters, on entry. *)
  assumes : values -> Prop;
  (** Of all the parameters on entry, the outputs on return, and the returned word. *)
  promises : values -> values -> Z -> Prop;
  timing : secrecy;
  erases : erasure
}.

(** Some call meets the assumptions, so the promises say something. *)
Definition admits (s : specification) (before : values) : Prop :=
  typed (word_of before) (formals s) before /\ assumes s before.
