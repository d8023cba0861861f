(** * Computing the points of tables

    In extended coordinates, so that a multiple takes one inversion. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Primitives.X25519 Spec.Primitives.Ed25519 Field.Elements.
From Primitives Require Import shared.curve25519.Edwards.
Import ListNotations.
Local Open Scope Z_scope.

(** It keeps the residue, and within Coq it is far quicker than a division. *)
Definition folded (x : Z) : Z := Z.land x (Z.ones 255) + 19 * Z.shiftr x 255.
Definition folded_product (a b : Z) : Z := folded (folded (a * b)).

Definition coordinates_sum (P Q : list Z) : list Z :=
  match P, Q with
  | [X1; Y1; Z1; T1], [X2; Y2; Z2; T2] =>
      let A := folded_product (Y1 - X1) (Y2 - X2) in
      let B := folded_product (Y1 + X1) (Y2 + X2) in
      let C := 2 * folded_product edwards_d (folded_product T1 T2) in
      let D := 2 * folded_product Z1 Z2 in
      [folded_product (B - A) (D - C); folded_product (D + C) (B + A); folded_product (D - C) (D + C);
       folded_product (B - A) (B + A)]
  | _, _ => []
  end.

Fixpoint coordinates_times (k : positive) (P : list Z) : list Z :=
  match k with
  | xH => P
  | xO k => let half := coordinates_times k P in coordinates_sum half half
  | xI k => let half := coordinates_times k P in coordinates_sum (coordinates_sum half half) P
  end.

(** For [k > 0]. *)
Definition computed_multiple (k : Z) (P : point) : point :=
  let coordinates := coordinates_times (Z.to_pos k) (extended P 1) in
  let inverse := over 1 (nth 2 coordinates 0) in
  (nth 0 coordinates 0 * inverse mod p25519, nth 1 coordinates 0 * inverse mod p25519).

Definition constant_words (xs : list Z) : list Z := flat_map (constant_limbs field25519) xs.
