(** * Making a part of a loop prove that it leaves a valid state *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Contract Spec.Loop.
Import ListNotations.
Local Open Scope Z_scope.

(** The term reads the first [count] inputs, and nothing else. *)
Fixpoint term_within (count : nat) (t : term) : bool :=
  match t with
  | Number _ => true
  | Before first weights => Nat.leb (first + length weights) count
  | After _ _ => false
  | Plus a b | Minus a b | Times a b => term_within count a && term_within count b
  | Quotient a _ => term_within count a
  end.

Definition conditions_within (count : nat) : list condition -> bool :=
  forallb (fun c => match c with AtMost a b | Equal a b => term_within count a && term_within count b end).

Fixpoint term_afterwards (t : term) : term :=
  match t with
  | Before first weights => After first weights
  | Plus a b => Plus (term_afterwards a) (term_afterwards b)
  | Minus a b => Minus (term_afterwards a) (term_afterwards b)
  | Times a b => Times (term_afterwards a) (term_afterwards b)
  | Quotient a bits => Quotient (term_afterwards a) bits
  | Number _ | After _ _ => t
  end.

Definition holds_afterwards (c : condition) : claim :=
  Holds match c with
        | AtMost a b => AtMost (term_afterwards a) (term_afterwards b)
        | Equal a b => Equal (term_afterwards a) (term_afterwards b)
        end.

Fixpoint all_admit (intervals : list interval) (widths : list nat) : bool :=
  match intervals, widths with
  | [], [] => true
  | i :: intervals, w :: widths => (fst i <=? 0) && (2 ^ (8 * Z.of_nat w) - 1 <=? snd i) && all_admit intervals widths
  | _, _ => false
  end.

(** Claims come with bounds, and the invariant joins them. Under any other promise, every state that
    fits the [widths], in bytes, has to be valid. *)
Definition leaving_valid_state (c : loop) (widths : list nat) (part : contract) : option contract :=
  match ensures part, invariant c with
  | Claims claims, conditions =>
      Some {| arguments := arguments part; in_place := in_place part; requires := requires part;
              ensures := Claims (claims ++ map holds_afterwards conditions) |}
  | _, [] => if all_admit (state_bounds c) widths then Some part else None
  | _, _ => None
  end.
