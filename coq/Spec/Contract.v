(** * Contracts

    A contract describes a C function: its arguments, what it requires of them and what it promises.
    The elements of all the arguments that the function reads, in order, are its _inputs_; the
    elements of those that it writes are its _outputs_. Elements are unsigned. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Ir.
Import ListNotations.
Local Open Scope Z_scope.

(** A [Scalar] is an input passed by value. The others are pointers to arrays. *)
Inductive passing := Scalar | InArray | OutArray | InOutArray.

(** Both ends are included. *)
Definition interval := (Z * Z)%type.

Record argument := {
  argument_name : string;
  passed : passing;
  element_bytes : nat;
  (** Timing may depend on a public argument, and on no other. *)
  public : bool;
  (** One interval for each element, so this also gives the length. *)
  bounds : list interval
}.

Definition is_read (a : argument) : bool := match passed a with OutArray => false | _ => true end.
Definition is_written (a : argument) : bool := match passed a with OutArray | InOutArray => true | _ => false end.

(** [Before first weights] is the weighted sum of the inputs from position [first] on: the value of
    a number in limbs or, with the weights [[1]], one element. [After] is the same for the outputs. *)
Inductive term :=
| Number (n : Z)
| Before (first : nat) (weights : list Z)
| After (first : nat) (weights : list Z)
| Plus (a b : term)
| Minus (a b : term)
| Times (a b : term)
| Quotient (a : term) (bits : Z).

Inductive condition := AtMost (a b : term) | Equal (a b : term).

Inductive claim :=
| Holds (c : condition)
| Congruent (a b : term) (modulus : Z)
| When (c : condition) (consequence : claim).

Inductive promise :=
  (** The outputs are within their bounds, and every claim is true. *)
| Claims (claims : list claim)
  (** The outputs are those of a reference program. This says nothing about arithmetic. *)
| SameAs (reference : program).

Record contract := {
  arguments : list argument;
  (** Whether an output array may start at the address of an input array. *)
  in_place : bool;
  (** Conditions on the inputs, beyond their bounds. *)
  requires : list condition;
  ensures : promise
}.

Definition input_bounds (c : contract) : list interval := flat_map bounds (filter is_read (arguments c)).
Definition output_bounds (c : contract) : list interval := flat_map bounds (filter is_written (arguments c)).

Definition within (intervals : list interval) (xs : list Z) : Prop :=
  Forall2 (fun i x => fst i <= x <= snd i) intervals xs.

Fixpoint weighted_sum (weights xs : list Z) : Z :=
  match weights, xs with
  | w :: weights, x :: xs => w * x + weighted_sum weights xs
  | _, _ => 0
  end.

Section Meaning.
  Variables ins outs : list Z.

  Fixpoint term_value (t : term) : Z :=
    match t with
    | Number n => n
    | Before first weights => weighted_sum weights (skipn first ins)
    | After first weights => weighted_sum weights (skipn first outs)
    | Plus a b => term_value a + term_value b
    | Minus a b => term_value a - term_value b
    | Times a b => term_value a * term_value b
    | Quotient a bits => term_value a / 2 ^ bits
    end.

  Definition condition_true (c : condition) : Prop :=
    match c with
    | AtMost a b => term_value a <= term_value b
    | Equal a b => term_value a = term_value b
    end.

  Fixpoint claim_true (c : claim) : Prop :=
    match c with
    | Holds c => condition_true c
    | Congruent a b modulus => (modulus | term_value a - term_value b)
    | When c consequence => condition_true c -> claim_true consequence
    end.
End Meaning.

Definition precondition (c : contract) (ins : list Z) : Prop :=
  within (input_bounds c) ins /\ Forall (condition_true ins []) (requires c).

Definition postcondition (c : contract) (ins outs : list Z) : Prop :=
  match ensures c with
  | Claims claims => within (output_bounds c) outs /\ Forall (claim_true ins outs) claims
  | SameAs reference => outs = run reference ins
  end.

(** What it means for a word program to be correct. *)
Definition meets (c : contract) (p : program) : Prop :=
  forall ins, precondition c ins -> postcondition c ins (run p ins).
