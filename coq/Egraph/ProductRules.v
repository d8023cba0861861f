(** * Products and selections

    A product with a constant is a scaling, so multiplications meet their shifts and [lea]s. Any other
    product is an atom. Offsets and common factors are pulled out of both sides first, so [(19 a) b]
    meets [19 (a b)]. Products are not distributed over sums: repeated squaring would explode.

    A long form that is multiplied first becomes one atom. Otherwise each word of a Montgomery product
    would mention every atom before it, and the work would grow as the square of the code. Flags and
    sparse constants are spared, as code also multiplies by them with masks and shifts.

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

Definition expand_product (x y : value) : rewriting value :=
  let (x_factor, x_core) := factor_out x in
  let (y_factor, y_core) := factor_out y in
  cores <- product_atom x_core y_core ;;
  let linear := form_add (form_scale (offset (form_of x)) (form_of y))
                         (form_scale (offset (form_of y)) (without_offset (form_of x))) in
  Done (make_value (form_add (form_scale (x_factor * y_factor) cores) linear) (range_mul (range_of x) (range_of y))).

Definition longest_factor : nat := 8.

(** The same number over one atom, if its form is long. *)
Definition abbreviate (x : value) : rewriting value :=
  if Nat.leb (length (summands (form_of x))) longest_factor then Done x else
  let (factor, core) := factor_out x in
  name <- intern (ProductNode (form_of core) (constant_form 1)) (range_of core) ;;
  Done (make_value (form_add (constant_form (offset (form_of x))) (form_scale factor name)) (range_of x)).

(** Code multiplies a wide number by a constant a word at a time. *)
Definition scale_words (c : Z) (x : value) : rewriting value :=
  words <- split x word_bits ;;
  low <- abbreviate (fst words) ;;
  high <- abbreviate (snd words) ;;
  Done (narrow (scale c (add low (scale (2 ^ word_bits) high))) (range_scale c (range_of x))).

Fixpoint count_ones (p : positive) : Z :=
  match p with xH => 1 | xO p => count_ones p | xI p => 1 + count_ones p end.

(** Whether [c] is no sum or difference of eight powers of two. *)
Definition is_dense (c : Z) : bool := 8 <? count_ones (Z.to_pos (Z.lxor c (3 * c))).

Definition is_choice (x : value) : bool := match as_choice x with Some _ => true | None => false end.

Definition multiply_by (c : Z) (x : value) : rewriting value :=
  if is_dense c && negb (is_choice x) then scale_words c x else Done (scale c x).

Definition multiply (x y : value) : rewriting value :=
  match as_constant (form_of x), as_constant (form_of y) with
  | Some c, _ => multiply_by c y
  | _, Some c => multiply_by c x
  | None, None =>
      if is_choice x || is_choice y then expand_product x y
      else x <- abbreviate x ;; y <- abbreviate y ;; expand_product x y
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
