(** * The keys and signatures are those of RFC 8032 *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.Sha512 Spec.Primitives.Ed25519 Spec.Primitives.Ed25519Functions.
From Fieldsmith Require Import Procedure.Tactic Base.Congruence Field.ElementsProof Field.KernelsProof.
From Primitives Require Import sha512.Sha512ProceduresProof shared.BytesProof shared.curve25519.Edwards.
From Primitives Require Import shared.curve25519.Numbers shared.curve25519.NumbersProof shared.curve25519.CombProof.
From Primitives Require Import ed25519.EncodedPointsProof ed25519.PointEncodingProof ed25519.HashedScalar.
From Primitives Require Import ed25519.HashedScalarProof ed25519.Ed25519Signing.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Lemma clamped_half m array :
  clamped (from_little_endian (view m array 0 1 32)) = clamped (from_little_endian (view m array 0 1 64)).
Proof.
  rewrite view_halves. change from_little_endian with (number_of 1). rewrite number_of_app, view_length.
  change (8 * Z.of_nat _) with 256.
  generalize (number_of 1 (view m array 0 1 32)), (number_of 1 (view m array 32 1 32)).
  intros low high. unfold clamped. do 3 f_equal. Z.div_mod_to_equations. lia.
Qed.

Lemma secret_is seed : secret_scalar seed = clamped (from_little_endian (sha512 seed)).
Proof. unfold secret_scalar, clamped. reflexivity. Qed.

Lemma signature_is seed message :
  let r := hashed_scalar (skipn 32 (sha512 seed) ++ message) in
  let commitment := encoded (base_multiple r) in
  let k := hashed_scalar ((commitment ++ ed25519_public_key seed) ++ message) in
  ed25519_sign seed message
  = firstn 32 (commitment ++ ed25519_public_key seed) ++
    to_32_bytes ((r mod modulus scalars + k * clamped (from_little_endian (sha512 seed))) mod group_order).
Proof.
  intros r commitment. rewrite <- app_assoc, firstn_app, firstn_all2 by (unfold commitment; now rewrite encoded_length).
  change (modulus scalars) with group_order. unfold commitment, r.
  rewrite encoded_length, hashed_scalar_reduced, firstn_O, app_nil_r, <- secret_is.
  unfold ed25519_sign. cbv zeta. reflexivity.
Qed.

Lemma key_bytes m : flat_map (Rfc8439.serialize 8) (firstn 12 (view m "key" 0 8 13))
  = view m "key" 0 1 64 ++ view m "key" 64 1 32.
Proof. rewrite view_firstn, <- bytes_of_view by lia. now apply (view_add m "key" 0 1 64 32). Qed.

Lemma key_mark m : is_expanded (view m "key" 0 8 13) = (cell m "key" 96 8 =? expanded_mark).
Proof. reflexivity. Qed.

Local Opaque sha512 hashed_scalar base_multiple encoded clamped view.

(** ** The parts *)

Lemma derive_key_sound avx2 : sound (derive_key avx2).
Proof.
  enter. step; [now left|]. intros digest. step. intros scalar. step. intros point. leave. split; [exact digest|].
  rewrite scalar, clamped_half, digest, <- secret_is in point. exact point.
Qed.

Lemma commit_to_nonce_sound avx2 : sound (commit_to_nonce avx2).
Proof.
  enter. scalar_step; [cbn [In]; auto|]. intros nonce.
  scalar_step; [exact (proj1 nonce)|]. intros scalar%(plain_scalar nonce). step. intros point. leave.
  rewrite scalar, hashed_scalar_reduced in point. rewrite view_skipn by lia. exact (conj nonce point).
Qed.

Lemma finish_signature_sound : sound (finish_signature tt).
Proof.
  (* The wrapper keeps [step] from comparing this fact with others, limb by limb. *)
  enter. intros nonce%(conj I).
  step. intros low. step. intros high. scalar_step. intros secret. scalar_step; [cbn [In]; auto|]. intros hashed.
  scalar_step; [exact (proj1 hashed) | exact (proj1 secret) |]. intros product.
  scalar_step; [exact (proj2 nonce) | exact (proj1 product) |]. intros sum.
  step. intros copied. scalar_step; [exact (proj1 sum)|]. intros plain%(plain_scalar sum). leave.
  rewrite view_halves, (words_to_bytes _ _ 32), plain. settle. apply f_equal2.
  { rewrite view_firstn by lia. exact (same_words _ _ _ _ _ _ 4 ltac:(lia) copied). }
  apply f_equal, same_residue, (add_congruent group_order); [reflexivity|].
  apply (transitivity (represents_residue product)), (mul_congruent group_order); [exact (represents_residue hashed)|].
  apply (transitivity (represents_residue secret)), equal_congruent. rewrite <- clamped_half, <- low.
  rewrite (view_split 4 m1 "wide" 0 8 8) by lia. fold_numerals. change (8 - 4) with 4. settle. rewrite high.
  unfold in_base. rewrite fold_right_app. reflexivity.
Qed.
#[local] Hint Resolve derive_key_sound commit_to_nonce_sound finish_signature_sound : routines.

(** ** The exported functions *)

Theorem keypair_sound avx2 : sound (keypair_routine avx2).
Proof.
  enter. step. intros [_ point%point_is_projective]. step. intros encoding. specialize (encoding _ point).
  step. intros seed%same_words; [|lia]. step. intros second%same_words; [|lia]. step. intros public%same_words; [|lia].
  change (8 * 4) with 32 in *. leave. rewrite view_halves. settle.
  exact (conj (eq_trans public encoding) (f_equal2 (@app Z) seed (eq_trans second encoding))).
Qed.

Theorem sign_sound avx2 : sound (sign_routine avx2).
Proof.
  enter. step. intros [digest public%point_is_projective]. step. intros [nonce commitment%point_is_projective].
  step. intros points. specialize (points _ _ commitment public). step; [exact (proj1 nonce)|]. intros signature.
  unfold finish, concludes. split; [exact I | split; [reflexivity|]]. compute_lists. fold_numerals. read_values.
  generalize (view_firstn m "secret_key" 0 1 64 32 ltac:(lia)). generalize (firstn 32 (view m "secret_key" 0 1 64)).
  change (Z.of_nat 32) with 32. intros ? ->.
  plug signature. plug points. plug (proj2 nonce). plug digest.
  symmetry. apply signature_is.
Qed.

Theorem expand_sound avx2 : sound (expand_routine avx2).
Proof.
  unfold expand_routine, expanded_mark.
  enter. step. intros [digest point%point_is_projective]. step. intros copied%same_words; [|lia].
  step. intros encoding. specialize (encoding _ point). step. intros marked. leave. change (8 * 8) with 64 in *.
  split; [rewrite key_mark, marked; reflexivity|]. rewrite key_bytes. settle.
  exact (f_equal2 (@app Z) (eq_trans copied digest) encoding).
Qed.

Theorem sign_expanded_sound avx2 : sound (sign_expanded_routine avx2).
Proof.
  unfold sign_expanded_routine, expanded_mark. enter_revealing (fun (_ : bindings) (declared : list Z) => declared).
  step. step; intros live.
  - step. intros [nonce commitment%point_is_projective]. step. intros encoding. specialize (encoding _ commitment).
    step. intros copied%same_words; [|lia]. change (8 * 4) with 32 in *. step; [exact (proj1 nonce)|]. intros signature.
    leave.
    rewrite key_mark, (proj2 (Z.eqb_eq _ expanded_mark) live), live. split; [reflexivity|]. intros seed [_ parts].
    rewrite key_bytes in parts. apply app_apart in parts as [digest public].
    + assert (points : view m2 "points" 0 1 64 = view m1 "points" 0 1 32 ++ ed25519_public_key seed).
      { rewrite view_halves. settle. apply f_equal. exact (eq_trans copied public). }
      plug signature. plug points. plug encoding. plug (proj2 nonce). plug digest.
      symmetry. apply signature_is.
    + apply (f_equal (@length Z)) in parts. unfold ed25519_public_key in parts.
      rewrite !app_length, encoded_length, (view_length _ _ 64) in parts. lia.
  - step. intros cleared. leave. apply Z.eqb_neq in live. rewrite key_mark. unfold expanded_mark. rewrite live.
    split; [reflexivity | exact (zero_words _ _ _ 8 cleared)].
Qed.

Theorem wipe_expanded_sound : sound wipe_expanded_routine.
Proof. enter. step. intros cleared. now leave. Qed.
