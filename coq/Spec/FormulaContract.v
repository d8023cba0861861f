(** * The contract of a formula on a field

    Each argument is an array of field elements, side by side and all in one form, or else one bit.
    An element that is written gets the last value that has its name. *)

From Coq Require Import ZArith Zpow_facts List String.
From Fieldsmith Require Import Spec.Formula Spec.Contract Spec.Field Spec.Signature.
Import ListNotations.
Local Open Scope Z_scope.

(** A [Scalar] is a bit, in a word of 64 bits whatever the field. *)
Record declaration := {
  declared_name : string;
  declared_passing : passing;
  declared_form : form;
  declared_elements : list string
}.

(** What a product gives at no extra cost. Where R/2 is congruent to a small number, that is little more than
    R/2, so that a sum or a difference overflows at most once. *)
Definition narrow_form (f : field) : form :=
  let r := radix f (modulus f) in
  match field_strategy f with
  | Saturated => if Z.even (r mod modulus f) then Below (r / 2 + r / 2 ^ 32) else Tight
  | _ => Tight
  end.

(** 1/R modulo p in Montgomery form, since (p + 1)/2 is 1/2. *)
Definition field_unit (f : field) : Z :=
  match field_strategy f with
  | Montgomery => Zpow_mod ((modulus f + 1) / 2) (Z.log2 (radix f (modulus f))) (modulus f)
  | _ => 1
  end.

Definition last_number (names : list string) (name : string) : nat :=
  fold_left (fun found entry => if String.eqb (snd entry) name then fst entry else found)
    (combine (seq 0 (List.length names)) names) (List.length names).

Section Contract.
  Variables (f : field) (declarations : list declaration) (lines : list (string * expression)).

  Definition declared_range (d : declaration) : range :=
    match declared_passing d with Scalar => up_to [1] | _ => form_range f (declared_form d) end.

  Definition declared_argument (d : declaration) : argument :=
    {| argument_name := declared_name d; passed := declared_passing d; public := false;
       element_bytes := match declared_passing d with Scalar => 8 | _ => word_bytes f end;
       bounds := flat_map (fun _ => element_bounds (declared_range d)) (declared_elements d) |}.

  (** Each element from word [first] on, with the most that its weighted sum can be. *)
  Fixpoint lay_out (first : nat) (elements : list (declaration * string)) : list (stored_element * option Z) :=
    match elements with
    | [] => []
    | (d, name) :: elements =>
        let (weights, unit) :=
          match declared_passing d with Scalar => ([1], 1) | _ => (limb_weights f, field_unit f) end in
        ({| element_name := name; first_word := first; word_weights := weights; element_unit := unit |},
         option_map Z.pred (limit (declared_range d)))
        :: lay_out (first + List.length weights) elements
    end.

  Definition stored (counted : argument -> bool) : list (stored_element * option Z) :=
    lay_out 0 (flat_map (fun d => if counted (declared_argument d) then map (pair d) (declared_elements d) else [])
                 declarations).

  Definition source_limit (source : stored_element * option Z) : list condition :=
    match source with
    | (e, Some most) => [AtMost (Before (first_word e) (word_weights e)) (Number most)]
    | (_, None) => []
    end.

  Definition declared_computation : computation :=
    let sources := map fst (stored is_read) in
    let names := map element_name sources ++ map fst lines in
    let result '(e, most) :=
      {| result_stored := e; result_number := last_number names (element_name e); result_at_most := most |} in
    {| formula_modulus := modulus f; formula_sources := sources; formula_lines := lines;
       formula_results := map result (stored is_written) |}.

  Definition formula_contract (aliasing : bool) : contract :=
    {| arguments := map declared_argument declarations; in_place := aliasing;
       requires := flat_map source_limit (stored is_read); ensures := Computes declared_computation |}.
End Contract.
