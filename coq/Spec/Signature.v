(** * Contracts over named numbers

    The vocabulary of [Operations]: a parameter is an argument together with the number that it
    holds, so that a promise can speak of [a] and [out] instead of positions among the inputs. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Contract Spec.Field.
Import ListNotations.
Local Open Scope Z_scope.

(** An interval for each element and, where there is a [limit], a value below it. *)
Record range := { element_bounds : list interval; limit : option Z }.

Record parameter := { as_argument : argument; value_weights : list Z; value_limit : option Z }.

(** Every parameter is secret. *)
Definition number_parameter (name : string) (how : passing) (bytes : nat) (weights : list Z) (r : range) : parameter :=
  {| as_argument :=
       {| argument_name := name; passed := how; element_bytes := bytes; public := false; bounds := element_bounds r |};
     value_weights := weights;
     value_limit := limit r |}.

Definition up_to (maxima : list Z) : range := {| element_bounds := map (pair 0) maxima; limit := None |}.
Definition below (bound : Z) (r : range) : range := {| element_bounds := element_bounds r; limit := Some bound |}.

Definition word_max (w : word_kind) : Z := 2 ^ word_bits w - 1.
Definition any_limbs (w : word_kind) (count : nat) : range := up_to (repeat (word_max w) count).
Definition powers (bits : Z) (count : nat) : list Z := map (fun i => 2 ^ (bits * Z.of_nat i)) (seq 0 count).

(** One element, from 0 to [maximum]. *)
Definition single (name : string) (how : passing) (bytes : nat) (maximum : Z) : parameter :=
  number_parameter name how bytes [1] (up_to [maximum]).

(** Any words. Two such numbers are equal only if they are equal word by word. *)
Definition full_limbs (w : word_kind) (name : string) (how : passing) (count : nat) : parameter :=
  number_parameter name how (word_bytes w) (powers (word_bits w) count) (any_limbs w count).

(** The same, where words have 64 bits whatever the field. *)
Definition any_words (count : nat) : range := up_to (repeat (word_max Word64) count).
Definition words (name : string) (how : passing) (count : nat) : parameter :=
  number_parameter name how 8 (powers 64 count) (any_words count).

(** ** Forms of a field element *)

Inductive form :=
| Tight
| Loose
  (** The one representation of a value below p. *)
| Reduced
  (** Any words. *)
| Unreduced
  (** Loose limbs, and a value below [bound]. *)
| Below (bound : Z)
| LimbsUpTo (maxima : list Z).

Definition form_range (f : field) (shape : form) : range :=
  let strategy_limit := match field_strategy f with Montgomery => Some (modulus f) | _ => None end in
  match shape with
  | Tight => {| element_bounds := tight_bounds f; limit := strategy_limit |}
  | Loose => {| element_bounds := loose_bounds f; limit := strategy_limit |}
  | Reduced => {| element_bounds := exact_bounds f; limit := Some (modulus f) |}
  | Unreduced => any_limbs f (limb_count f)
  | Below bound => {| element_bounds := loose_bounds f; limit := Some bound |}
  | LimbsUpTo maxima => up_to (each_limb f (fun i => nth i maxima 0))
  end.

Definition element (f : field) (name : string) (how : passing) (shape : form) : parameter :=
  number_parameter name how (word_bytes f) (limb_weights f) (form_range f shape).

(** ** From parameters to a contract *)

Definition parameter_name (x : parameter) : string := argument_name (as_argument x).

(** How many elements of [counted] arguments come before those of [x]. *)
Fixpoint position (counted : argument -> bool) (parameters : list parameter) (x : parameter) : nat :=
  match parameters with
  | [] => 0
  | y :: rest =>
      if String.eqb (parameter_name y) (parameter_name x) then 0
      else (if counted (as_argument y) then List.length (bounds (as_argument y)) else 0) + position counted rest x
  end.

(** The number that [x] holds on entry, and on return. *)
Definition given (parameters : list parameter) (x : parameter) : term :=
  Before (position is_read parameters x) (value_weights x).
Definition returned (parameters : list parameter) (x : parameter) : term :=
  After (position is_written parameters x) (value_weights x).

Definition less_than (t : term) (bound : Z) : condition := AtMost t (Number (bound - 1)).

Definition limits (counted : argument -> bool) (value : parameter -> term) (parameters : list parameter)
    : list condition :=
  flat_map (fun x => match value_limit x with Some bound => [less_than (value x) bound] | None => [] end)
    (filter (fun x => counted (as_argument x)) parameters).

(** Requires the limits of the inputs and the [conditions]; promises the [claims] and the limits of the outputs. *)
Definition function_contract (aliasing : bool) (parameters : list parameter) (conditions : list condition)
    (claims : list claim) : contract :=
  {| arguments := map as_argument parameters;
     in_place := aliasing;
     requires := limits is_read (given parameters) parameters ++ conditions;
     ensures := Claims (claims ++ map Holds (limits is_written (returned parameters) parameters)) |}.

Declare Scope term_scope.
Delimit Scope term_scope with term.
Bind Scope term_scope with term.
Infix "+" := Plus : term_scope.
Infix "-" := Minus : term_scope.
Infix "*" := Times : term_scope.

Definition scaled (factor : Z) (t : term) : term := if factor =? 1 then t else Times t (Number factor).
