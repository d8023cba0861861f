(** * Constant elements, and what the proofs need of a field

    Facts about a field's limbs are tested and not derived from [suitable], whose rules may change. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.FieldFunctions.
Import ListNotations.
Local Open Scope Z_scope.

Fixpoint nested (inner outer : list interval) : bool :=
  match inner, outer with
  | [], [] => true
  | i :: inner, o :: outer => (fst o <=? fst i) && (snd i <=? snd o) && nested inner outer
  | _, _ => false
  end.

Notation limb_bytes f := (Z.of_nat (word_bytes f)).

Section Elements.
  Variable f : field.

  Local Notation p := (modulus f).

  Definition has_full_limbs : bool := match field_strategy f with Montgomery | Saturated => true | _ => false end.

  (** The factor by which the limbs of an element exceed its residue. *)
  Definition limb_scale : Z := match field_strategy f with Montgomery => radix f p | _ => 1 end.

  Definition constant_limbs (x : Z) : list Z :=
    let held := (x * limb_scale) mod p in each_limb f (fun i => (held / 2 ^ limb_position f i) mod 2 ^ limb_width f i).

  (** Whether [constant_limbs] loses no bit of [x]. *)
  Definition holds_constant (x : Z) : bool := limb_sum f (constant_limbs x) =? (x * limb_scale) mod p.

  Definition usable : bool :=
    (2 <? p) && Z.odd p && (p <? 2 ^ 1024) && (0 <? limbs f) && (limbs f <=? 128) &&
    (if has_full_limbs then Nat.eqb (limb_count f) (full_count f p) else true) &&
    forallb (fun width => 0 <=? width) (limb_widths f) &&
    nested (exact_bounds f) (tight_bounds f) && nested (tight_bounds f) (loose_bounds f) &&
    nested (loose_bounds f) (element_bounds (any_limbs f (limb_count f))) &&
    holds_constant 0 && holds_constant 1.
End Elements.
