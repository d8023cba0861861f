(** * Products and selections

    A product with a constant is a scaling, so multiplications meet their shifts and [lea]s. Any other
    product is an atom. Offsets and common factors are pulled out of both sides first, so [(19 a) b]
    meets [19 (a b)]. Products are not distributed over sums: repeated squaring would explode.

    A selection on a bit is [x + bit (y - x)]. As offsets and signs leave the product, testing the
    inverted flag with the operands swapped gives the same form. *)

From Coq Require Import ZArith Bool.
From Fieldsmith Require Import Egraph.Range Egraph.LinearForm Egraph.AtomTable Egraph.NormalValue.
From Fieldsmith Require Import Egraph.QuotientRules.
Local Open Scope Z_scope.
Local Open Scope rewriting_scope.

(** [(factor, core)] such that [x] is its form's offset plus [factor * core]. *)
Definition factor_out (x : value) : Z * value :=
  let f := without_offset (form_of x) in
  let r := range_add (point (- offset (form_of x))) (range_of x) in
  let factor := content f in
  match exact_quotient f factor with
  | Some core => (factor, make_value core (range_unscale factor r))
  | None => (1, make_value f r)
  end.

Definition product_atom (x y : value) : rewriting form :=
  let (f, g) := (form_of x, form_of y) in
  intern (if form_leb f g then ProductNode f g else ProductNode g f) (range_mul (range_of x) (range_of y)).

Definition multiply (x y : value) : rewriting value :=
  match as_constant (form_of x), as_constant (form_of y) with
  | Some c, _ => Done (scale c y)
  | _, Some c => Done (scale c x)
  | None, None =>
      let (x_factor, x_core) := factor_out x in
      let (y_factor, y_core) := factor_out y in
      cores <- product_atom x_core y_core ;;
      let linear := form_add (form_scale (offset (form_of x)) (form_of y))
                             (form_scale (offset (form_of y)) (without_offset (form_of x))) in
      Done (make_value (form_add (form_scale (x_factor * y_factor) cores) linear) (range_mul (range_of x) (range_of y)))
  end.

Definition gate_of (bit : form) (if_zero if_one : value) : option (form * form) :=
  if is_zero if_zero then Some (bit, form_of if_one)
  else if is_zero if_one then Some (form_sub (constant_form 1) bit, form_of if_zero)
  else None.

Definition select_on_bit (bit : form) (if_zero if_one : value) : rewriting value :=
  match as_constant bit with
  | Some c => Done (if c =? 0 then if_zero else if_one)
  | None =>
      change <- multiply (make_value bit (between 0 1)) (sub if_one if_zero) ;;
      Done {| form_of := form_add (form_of if_zero) (form_of change);
              range_of := hull (range_of if_zero) (range_of if_one);
              gate := gate_of bit if_zero if_one |}
  end.

(** The bit that says whether [x] is nonzero. For a word this is the borrow of [0 - x], as [neg] computes it. *)
Definition nonzero_bit (x : value) : rewriting form :=
  match by_cases is_nonzero x with
  | Some bit => Done (form_of bit)
  | None =>
      if (0 <=? least (range_of x)) && (greatest (range_of x) <? 2 ^ word_bits)
      then sign <- divide (scale (-1) x) word_bits ;; Done (form_scale (-1) (form_of sign))
      else intern (NonzeroNode (form_of x)) (between 0 1)
  end.

Definition select (condition if_zero otherwise : value) : rewriting value :=
  bit <- nonzero_bit condition ;; select_on_bit bit if_zero otherwise.
