(** * The scalars' kernels, and the hash to a scalar *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.Ed25519 Procedure.Tactic Base.Congruence.
From Fieldsmith Require Import Field.Elements Field.ElementsProof Field.KernelsProof.
From Primitives Require Import sha512.Sha512ProceduresProof ed25519.HashedScalar.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Lemma scalars_usable : usable scalars = true.
Proof. now vm_compute. Qed.

Lemma scalar_reduce_wide_sound : sound scalar_reduce_wide.
Proof. apply reduce_wide_kernel_sound, scalars_usable. Qed.

Lemma scalar_from_montgomery_sound : sound scalar_from_montgomery.
Proof. apply from_montgomery_kernel_sound; [exact scalars_usable | reflexivity]. Qed.
#[export] Hint Resolve scalars_usable scalar_reduce_wide_sound scalar_from_montgomery_sound : routines.

Lemma scalar_sizes :
  limbs scalars = 4 /\ Z.of_nat (2 * word_count (modulus scalars)) = 8 /\ Z.of_nat (byte_count (modulus scalars)) = 32.
Proof. now vm_compute. Qed.

(** A step that calls a routine of the scalars. *)
Ltac scalar_step :=
  let sizes := fresh in pose proof scalar_sizes as sizes; step; clear sizes;
  change (limbs scalars) with 4 in *; change (Z.of_nat (2 * word_count (modulus scalars))) with 8 in *;
  change (Z.of_nat (byte_count (modulus scalars))) with 32 in *.

Lemma hashed_scalar_range bytes : 0 <= hashed_scalar bytes < group_order.
Proof. now apply Z.mod_pos_bound. Qed.

Lemma hashed_scalar_reduced bytes : hashed_scalar bytes mod group_order = hashed_scalar bytes.
Proof. apply Z.mod_small, hashed_scalar_range. Qed.

(** What [scalar_from_montgomery] gives. *)
Lemma plain_scalar {words held x} : represents scalars Tight held x ->
  has_form scalars Reduced words /\ limb_sum scalars words = residue scalars held -> in_base 64 words
    = x mod group_order.
Proof. intros [_ ->] [size%has_form_length sum]. rewrite <- in_base_powers, size by easy. exact sum. Qed.

Lemma hash_to_scalar_sound : sound (hash_to_scalar tt).
Proof.
  enter. intros ?. step. intros digest. scalar_step. intros reduced. leave.
  unfold hashed_scalar. rewrite (residue_congruent (modulus scalars)), <- digest.
  now rewrite <- (number_from_bytes m0 "digest" 0 8 8 ltac:(lia) : in_base 64 _ = from_little_endian (view _ _ _ _ 64)).
Qed.
#[export] Hint Resolve hash_to_scalar_sound : routines.
