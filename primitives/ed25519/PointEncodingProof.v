(** * The procedures of PointEncoding.v give the encodings of RFC 8032 *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.Ed25519 Procedure.Tactic Field.ElementsProof Field.KernelsProof.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.EdwardsGroupProof.
From Primitives Require Import shared.curve25519.Numbers shared.curve25519.NumbersProof.
From Primitives Require Import ed25519.PointEncoding ed25519.EncodedPointsProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation f := field25519.
Local Notation p := p25519.

(** Every scope here is known. To search the context for a fact about one would unfold the hashes and points there. *)
Ltac show_misses ::= first [left; reflexivity | right; cbv [slice_offset slice_size]; arithmetic | idtac].

(** Rewrites where the left side stands letter for letter. [rewrite] would compare long views element by element. *)
Ltac plug equation :=
  lazymatch type of equation with
  | ?a = ?b => pattern a; lazymatch goal with |- ?P _ => refine (@eq_ind_r _ b P _ a equation) end; cbv beta
  end.

(** No offset needs a division, and a failing search with those of the context is slow. *)
Ltac arithmetic ::= lia.

(** The residue of the four words at that place. *)
Notation element m array offset := (residue f (view m array offset 8 4)).

Lemma element_range words : 0 <= residue f words < p.
Proof. exact (residue_bounds f field25519_usable words). Qed.

Lemma element_value {shape words x} : represents f shape words x -> residue f words === x.
Proof. exact (@represents_residue f _ _ _). Qed.

Lemma reduced_element {words other} : represents f Reduced words (residue f other) -> in_base 64 words
  = residue f other.
Proof. intros ->%reduced_number. apply Z.mod_small, element_range. Qed.

(** A step that calls a routine of the field. *)
Ltac field_step :=
  let size := fresh in
  pose proof four_limbs as size; step; clear size; change (limbs f) with 4 in *;
  try lazymatch goal with |- has_form _ _ _ => apply view_is_element end.

Lemma coordinates_of m array x y : holds_projective (view m array 0 8 12) (x, y) ->
  nonzero (element m array 64) /\ element m array 0 === x * element m array 64 /\
  element m array 32 === y * element m array 64.
Proof.
  intros (_ & z & ?%nonzero_residue & held).
  assert (each : forall i, (i < 3)%nat -> element m array (32 * Z.of_nat i) === nth i [x * z; y * z; z] 0).
  { intros i ?. eapply element_value, (element_at i _ _ _ _ _ held); [assumption | lia]. }
  rewrite (each 2%nat : _ -> element m array 64 === z) by lia. split; [assumption|].
  split; [apply (each 0%nat) | apply (each 1%nat)]; lia.
Qed.

Lemma words_to_bytes m array offset : view m array offset 1 32 = to_32_bytes (in_base 64 (view m array offset 8 4)).
Proof.
  change (in_base 64) with (number_of 8). now rewrite number_of_view, (bytes_of_cell m array 32), to_32_bytes_is.
Qed.

Lemma bytes_to_words m array offset : from_little_endian (view m array offset 1 32)
  = in_base 64 (view m array offset 8 4).
Proof. symmetry. now apply (number_from_bytes m array offset 8 4). Qed.

Lemma view_is_32_bytes m array offset : is_32_bytes (view m array offset 1 32).
Proof. unfold is_32_bytes. rewrite bytes_to_words. apply words_to_bytes. Qed.

Lemma same_words m m' array other offset from count : 0 <= count ->
  view m' array offset 8 count = view m other from 8 count ->
  view m' array offset 1 (8 * count) = view m other from 1 (8 * count).
Proof. intros ? same. now rewrite !(bytes_of_view _ _ 8), same. Qed.

Lemma zero_words m array offset count : view m array offset 8 (Z.of_nat count) = repeat 0 count ->
  view m array offset 1 (8 * Z.of_nat count) = flat_map (Rfc8439.serialize 8) (repeat 0 count).
Proof. intros <-. apply (bytes_of_view _ _ 8). lia. Qed.

Lemma view_halves m array : view m array 0 1 64 = view m array 0 1 32 ++ view m array 32 1 32.
Proof. now apply (view_add m array 0 1 32 32). Qed.

Lemma field_mul_sound : sound field_mul.
Proof. apply mul_kernel_sound, field25519_usable. Qed.

Lemma field_reduce_sound : sound field_reduce.
Proof. apply reduce_kernel_sound, field25519_usable. Qed.
#[export] Hint Resolve field_mul_sound field_reduce_sound : routines.

Lemma encode_affine_sound : sound encode_affine.
Proof.
  enter.
  field_step. intros x_is%reduced_element. field_step. intros y_is%reduced_element. step. intros top. leave.
  pose proof (element_range (view m "y" 0 8 4)) as small. rewrite words_to_bytes. unfold encoded. apply f_equal.
  revert small. rewrite <- x_is, <- y_is, !view_of_four, p_is. settle. rewrite top. clear. cbn [in_base fold_right].
  unfold word. generalize (cell_word m1 "out" 0), (cell_word m1 "out" 8), (cell_word m1 "out" 16),
    (cell_word m1 "out" 24).
  Z.div_mod_to_equations. lia.
Qed.
#[export] Hint Resolve encode_affine_sound : routines.

Lemma encode_with_sound : sound encode_with.
Proof.
  enter.
  field_step. intros x_is%element_value. field_step. intros y_is%element_value. step. intros encoding. leave.
  intros [x y] held inverse. change (skipn 8 _) with (view m "point" 64 8 4) in inverse.
  apply (Congruence p _ 1) in inverse. destruct (coordinates_of _ _ _ _ held) as (_ & X_is & Y_is).
  destruct held as [on _].
  rewrite encoding. apply f_equal, f_equal2; (apply (congruent_small p); [apply element_range | apply on |]).
  - rewrite x_is, X_is. congruent_using inverse x.
  - rewrite y_is, Y_is. congruent_using inverse y.
Qed.
#[export] Hint Resolve encode_with_sound : routines.

Lemma encode_point_sound : sound encode_point.
Proof.
  enter.
  field_step. intros inverse%element_value. step. intros encoding. leave. intros [x y] held.
  apply (encoding _ held), (same_residue p _ 1). rewrite inverse. apply over_value, (coordinates_of _ _ _ _ held).
Qed.

Lemma encode_two_sound : sound encode_two.
Proof.
  enter.
  field_step. intros product%element_value. field_step. intros both%element_value.
  field_step. intros one%element_value. step. intros first. field_step. intros other%element_value. step. intros second.
  leave. intros [x y] [x' y'] held held'.
  assert (inverse : element m1 "both" 0 * (element m "a" 64 * element m "b" 64) === 1).
  { rewrite both, <- product. apply over_value. rewrite product.
    apply nonzero_times; [apply (coordinates_of _ _ _ _ held) | apply (coordinates_of _ _ _ _ held')]. }
  rewrite view_halves. settle.
  apply f_equal2; [apply (first _ held) | apply (second _ held')]; apply (same_residue p _ 1).
  - change (skipn 8 _) with (view m "a" 64 8 4). rewrite one. congruent_using inverse 1.
  - change (skipn 8 _) with (view m "b" 64 8 4). rewrite other. congruent_using inverse 1.
Qed.
#[export] Hint Resolve encode_point_sound encode_two_sound : routines.
