(** * Values in normal form

    What the E-graph knows of one integer of a program: its form, which decides equality, and a
    range, which the rules consult. This file has the operations that are linear. *)

From Coq Require Import ZArith.
From Fieldsmith Require Import Egraph.Range Egraph.LinearForm.
Local Open Scope Z_scope.

Record value := {
  form_of : form;
  range_of : range;
  (** [Some (bit, f)] if the value is [f] when [bit] is 1 and zero when [bit] is 0, as after masking. *)
  gate : option (form * form)
}.

Definition is_bit (x : Z) : Prop := x = 0 \/ x = 1.

Definition gate_holds (rho : valuation) (g : option (form * form)) (x : Z) : Prop :=
  match g with
  | Some (bit, f) => is_bit (form_value rho bit) /\ x = form_value rho bit * form_value rho f
  | None => True
  end.

Definition denotes (rho : valuation) (v : value) (x : Z) : Prop :=
  form_value rho (form_of v) = x /\ contains (range_of v) x /\ gate_holds rho (gate v) x.

Definition make_value (f : form) (r : range) : value :=
  {| form_of := f; range_of := match as_constant f with Some c => point c | None => r end; gate := None |}.

Definition constant (c : Z) : value := make_value (constant_form c) (point c).
Definition of_form (f : form) : value := make_value f (form_range f).

Definition narrow (v : value) (r : range) : value :=
  {| form_of := form_of v; range_of := meet (range_of v) r; gate := gate v |}.

Definition is_zero (v : value) : bool := form_eqb (form_of v) (constant_form 0).

Definition add (x y : value) : value :=
  if is_zero y then x else make_value (form_add (form_of x) (form_of y)) (range_add (range_of x) (range_of y)).

Definition scale (c : Z) (x : value) : value := make_value (form_scale c (form_of x)) (range_scale c (range_of x)).
Definition sub (x y : value) : value := add x (scale (-1) y).

(** ** Choices

    A flag or a mask takes only the two ends of its range. The form shows this: its distance from the
    lower end is a multiple of the range's width. Any function of such a value is linear in one bit. *)

(** The bit that is 0 when [x] is the least of its range, and 1 when it is the greatest. *)
Definition as_choice (x : value) : option form :=
  let r := range_of x in
  exact_quotient (form_add (constant_form (- least r)) (form_of x)) (greatest r - least r).

Definition choice (bit : form) (if_zero if_one : Z) : value :=
  make_value (form_add (constant_form if_zero) (form_scale (if_one - if_zero) bit)) (span if_zero if_one).

(** [f x], if [x] is a constant or a choice. *)
Definition by_cases (f : Z -> Z) (x : value) : option value :=
  match as_constant (form_of x), as_choice x with
  | Some c, _ => Some (constant (f c))
  | None, Some bit => Some (choice bit (f (least (range_of x))) (f (greatest (range_of x))))
  | None, None => None
  end.
