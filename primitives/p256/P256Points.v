(** * The words that hold points of P-256, and the table of the base point

    An affine point is held without its W, which is 1. Nothing holds the point at infinity. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.FieldFunctions Spec.Primitives.P256Ecdh Field.Elements.
From Primitives Require Export p256.P256Curve.
Local Open Scope Z_scope.

(** ** Words *)

Definition p256_field : field :=
  {| modulus := p256_prime; field_strategy := Montgomery; limb_count := 4; field_word := Word64 |}.

Notation holds_element := (represents p256_field Tight).

Inductive coordinates := Affine | Jacobian.

Definition point_words (c : coordinates) : Z := match c with Affine => 8 | Jacobian => 12 end.

Definition holds_point (c : coordinates) (words : list Z) (P : point) : Prop :=
  exists xs ys ws X Y W,
    words = xs ++ ys ++ ws /\ holds_element xs X /\ holds_element ys Y /\
    match c with Affine => ws = nil /\ W = 1 | Jacobian => holds_element ws W end /\
    is_point P /\ stands_at (X, Y, W) P.

Definition nth_point (c : coordinates) (words : list Z) (i : Z) : list Z :=
  firstn (Z.to_nat (point_words c)) (skipn (Z.to_nat (point_words c * i)) words).

(** P, 3P and so on, up to 31P. *)
Definition holds_odd_multiples (c : coordinates) (words : list Z) (P : point) : Prop :=
  is_point P /\ forall i, 0 <= i < 16 -> holds_point c (nth_point c words i) ((2 * i + 1) ⋅ P).

(** ** The table of the base point *)

Fixpoint progression (count : nat) (first step : point) : list point :=
  match count with O => nil | S count => first :: progression count (point_sum first step) step end.

(** For each digit i the odd multiples of 32^i P, and at the end 32^digits P alone. *)
Fixpoint digit_rows (digits : nat) (P : point) : list point :=
  match digits with
  | O => P :: nil
  | S digits =>
      let row := progression 16 P (point_sum P P) in row ++ digit_rows digits (point_sum (nth 15 row None) P)
  end.

Definition affine_words (P : point) : list Z :=
  let (x, y) := match P with Some xy => xy | None => (0, 0) end in
  constant_limbs p256_field x ++ constant_limbs p256_field y.

Definition base_words (_ : unit) : list Z := flat_map affine_words (digit_rows 51 (Some p256_base)).
