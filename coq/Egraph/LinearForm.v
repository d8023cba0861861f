(** * Linear forms

    A form is an integer plus a sum of atoms with integer coefficients. An atom stands for an input,
    or for something that is not linear: a product, a quotient or a bitwise operation.

    Terms are kept sorted, newest atom first, and without zero coefficients, so that equal sums are
    equal lists however they were associated. That matters for completeness only and needs no proof. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Egraph.Range.
Import ListNotations.
Local Open Scope Z_scope.

Record atom := { atom_id : Z; atom_range : range }.
Definition terms := list (atom * Z).
Record form := { offset : Z; summands : terms }.

(** ** Meaning *)

Definition valuation := Z -> Z.

(** Clamping makes every atom lie in its range under any valuation, so forms need no invariant. *)
Definition atom_value (rho : valuation) (a : atom) : Z :=
  Z.max (least (atom_range a)) (Z.min (greatest (atom_range a)) (rho (atom_id a))).

Fixpoint terms_value (rho : valuation) (ts : terms) : Z :=
  match ts with
  | [] => 0
  | (a, c) :: ts => c * atom_value rho a + terms_value rho ts
  end.

Definition form_value (rho : valuation) (f : form) : Z := offset f + terms_value rho (summands f).

(** ** Arithmetic *)

Definition constant_form (c : Z) : form := {| offset := c; summands := [] |}.
Definition atom_form (a : atom) : form := {| offset := 0; summands := [(a, 1)] |}.
Definition without_offset (f : form) : form := {| offset := 0; summands := summands f |}.

Definition as_constant (f : form) : option Z := match summands f with [] => Some (offset f) | _ => None end.

Definition as_atom (f : form) : option atom :=
  match summands f with
  | [(a, c)] => if (c =? 1) && (offset f =? 0) then Some a else None
  | _ => None
  end.

Definition atom_eqb (a b : atom) : bool :=
  (atom_id a =? atom_id b) && (least (atom_range a) =? least (atom_range b))
  && (greatest (atom_range a) =? greatest (atom_range b)).

Definition add_term (a : atom) (c : Z) (ts : terms) : terms := if c =? 0 then ts else (a, c) :: ts.

Fixpoint merge_terms (xs : terms) : terms -> terms :=
  match xs with
  | [] => fun ys => ys
  | (a, c) :: older_xs =>
      fix merge_with ys :=
        match ys with
        | [] => xs
        | (b, d) :: older_ys =>
            if atom_eqb a b then add_term a (c + d) (merge_terms older_xs older_ys)
            else if atom_id b <? atom_id a then (a, c) :: merge_terms older_xs ys
            else (b, d) :: merge_with older_ys
        end
  end.

Fixpoint map_terms (change : Z -> Z) (ts : terms) : terms :=
  match ts with
  | [] => []
  | (a, c) :: ts => add_term a (change c) (map_terms change ts)
  end.

Definition map_form (change : Z -> Z) (f : form) : form :=
  {| offset := change (offset f); summands := map_terms change (summands f) |}.

Definition form_add (f g : form) : form :=
  {| offset := offset f + offset g; summands := merge_terms (summands f) (summands g) |}.
Definition form_scale (c : Z) (f : form) : form := map_form (Z.mul c) f.
Definition form_sub (f g : form) : form := form_add f (form_scale (-1) g).

(** [f] is [2^bits * high_part f bits + low_part f bits], coefficient by coefficient. Any fixed choice of
    residues would do for that. Here small negative coefficients stay in the low part, so that the
    borrow of [a - b] is one atom with a tight range. *)
Definition residue_slack (bits : Z) : Z := 2 ^ (bits / 4) - 1.

Definition high_part (f : form) (bits : Z) : form :=
  let slack := residue_slack bits in
  {| offset := Z.shiftr (offset f) bits; summands := map_terms (fun c => Z.shiftr (c + slack) bits) (summands f) |}.

Definition low_part (f : form) (bits : Z) : form :=
  let (slack, mask) := (residue_slack bits, 2 ^ bits - 1) in
  {| offset := Z.land mask (offset f); summands := map_terms (fun c => Z.land mask (c + slack) - slack) (summands f) |}.

(** [f / divisor], if [divisor] divides every coefficient. *)
Definition exact_quotient (f : form) (divisor : Z) : option form :=
  if negb (divisor =? 0) && forallb (fun t => snd t mod divisor =? 0) (summands f) && (offset f mod divisor =? 0)
  then Some (map_form (fun c => c / divisor) f)
  else None.

(** The greatest common divisor of the atoms' coefficients, with the sign of the first. *)
Definition content (f : form) : Z :=
  match summands f with
  | [] => 1
  | (_, first) :: _ => Z.sgn first * fold_left (fun g t => if g =? 1 then g else Z.gcd g (snd t)) (summands f) 0
  end.

Definition trailing_zeros (x : Z) : Z := Z.log2 (Z.land x (- x)).

(** What the ranges of its atoms say about a form. *)
Fixpoint terms_range (ts : terms) : range :=
  match ts with
  | [] => point 0
  | (a, c) :: ts => range_add (range_scale c (atom_range a)) (terms_range ts)
  end.

Definition form_range (f : form) : range := range_add (point (offset f)) (terms_range (summands f)).

(** ** Comparison *)

Fixpoint terms_eqb (xs ys : terms) : bool :=
  match xs, ys with
  | [], [] => true
  | (a, c) :: xs, (b, d) :: ys => (c =? d) && atom_eqb a b && terms_eqb xs ys
  | _, _ => false
  end.

Definition form_eqb (f g : form) : bool := (offset f =? offset g) && terms_eqb (summands f) (summands g).

Fixpoint forms_eqb (fs gs : list form) : bool :=
  match fs, gs with
  | [], [] => true
  | f :: fs, g :: gs => form_eqb f g && forms_eqb fs gs
  | _, _ => false
  end.

(** A total order, which sorts the arguments of commutative operations. *)
Definition form_leb (f g : form) : bool :=
  let difference := form_sub g f in
  match summands difference with
  | [] => 0 <=? offset difference
  | (_, c) :: _ => 0 <? c
  end.
