(** * The points of edwards25519, and how arrays hold them

    A point is a pair of numbers below p, as in the specification. The coordinates in an array are
    scaled by some z that is not zero. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.FormulaContract Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.Ed25519 Formula.Kernel.
Import ListNotations.
Local Open Scope Z_scope.

Local Notation p := p25519.
Local Notation d := edwards_d.

Definition point := (Z * Z)%type.

Definition on_curve '((x, y) : point) : Prop :=
  0 <= x < p /\ 0 <= y < p /\ (d * x * x * y * y) mod p = (y * y - x * x - 1) mod p.

Definition edwards_negative '((x, y) : point) : point := (- x mod p, y).

Definition base_point : point :=
  (0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a,
   0x6666666666666666666666666666666666666666666666666666666666666658).

Definition root_of_minus_one : Z := 0x2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0.

(** ** Coordinates *)

Definition projective '((x, y) : point) (z : Z) : list Z := [x * z; y * z; z].
Definition extended '((x, y) : point) (z : Z) : list Z := [x * z; y * z; z; x * y * z].

(** As the second point of an addition: from a table, and from edwards_cache. *)
Definition tabled '((x, y) : point) : list Z := [y + x; y - x; 2 * d * x * y].
Definition cached '((x, y) : point) (z : Z) : list Z := [(y + x) * z; (y - x) * z; 2 * z; 2 * d * x * y * z].

Definition field25519 : field :=
  {| modulus := p; field_strategy := Saturated; limb_count := 4; field_word := Word64 |}.

(** It includes every number below 2^255. *)
Definition narrow : form := narrow_form field25519.

Definition holds_scaled (coordinates : point -> Z -> list Z) (words : list Z) (P : point) : Prop :=
  on_curve P /\ exists z, z mod p <> 0 /\ represent_all field25519 narrow words (coordinates P z).

Definition holds_point := holds_scaled extended.
Definition holds_projective := holds_scaled projective.
Definition holds_cached := holds_scaled cached.
Definition holds_entry (words : list Z) (P : point) : Prop :=
  on_curve P /\ represent_all field25519 narrow words (tabled P).
