(** * Contracts

    A contract describes a C function: its arguments, what it requires of them and what it promises.
    The elements of all the arguments that the function reads, in order, are its _inputs_; the
    elements of those that it writes are its _outputs_. Elements are unsigned. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Ir Spec.Formula.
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

(** Where a field element lies among the inputs or the outputs. It stands for the weighted sum of its
    words times [element_unit], which is 1/R modulo p in Montgomery form and otherwise 1. *)
Record stored_element := { element_name : string; first_word : nat; word_weights : list Z; element_unit : Z }.

(** An element that is written: which of the formula's values it holds, and the most that its weighted sum can be. *)
Record formula_result := { result_stored : stored_element; result_number : nat; result_at_most : option Z }.

Record computation := {
  formula_modulus : Z;
  formula_sources : list stored_element;
  (** The names serve only the wording. *)
  formula_lines : list (string * expression);
  formula_results : list formula_result
}.

Inductive promise :=
  (** The outputs are within their bounds, and every claim is true. *)
| Claims (claims : list claim)
  (** The outputs are those of a reference program. This says nothing about arithmetic. *)
| SameAs (reference : program)
  (** The outputs are within their bounds, and hold the results of a formula. *)
| Computes (formula : computation)
  (** The inputs and the outputs are so related. Only a theorem of its own can keep such a promise. *)
| Satisfies (relation : list Z -> list Z -> Prop).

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

Definition stored_sum (e : stored_element) (words : list Z) : Z :=
  weighted_sum (word_weights e) (skipn (first_word e) words).

Definition stands_for (e : stored_element) (words : list Z) : Z := element_unit e * stored_sum e words.

Definition formula_values (f : computation) (ins : list Z) : list Z :=
  all_values (formula_modulus f) (map snd (formula_lines f)) (map (fun e => stands_for e ins) (formula_sources f)).

Definition result_true (f : computation) (ins outs : list Z) (r : formula_result) : Prop :=
  stands_for (result_stored r) outs mod formula_modulus f
  = nth (result_number r) (formula_values f ins) 0 mod formula_modulus f /\
  match result_at_most r with Some most => stored_sum (result_stored r) outs <= most | None => True end.

Definition precondition (c : contract) (ins : list Z) : Prop :=
  within (input_bounds c) ins /\ Forall (condition_true ins []) (requires c).

Definition postcondition (c : contract) (ins outs : list Z) : Prop :=
  match ensures c with
  | Claims claims => within (output_bounds c) outs /\ Forall (claim_true ins outs) claims
  | SameAs reference => outs = run reference ins
  | Computes f => within (output_bounds c) outs /\ Forall (result_true f ins outs) (formula_results f)
  | Satisfies relation => relation ins outs
  end.

(** What it means for a word program to be correct. *)
Definition meets (c : contract) (p : program) : Prop :=
  forall ins, precondition c ins -> postcondition c ins (run p ins).
