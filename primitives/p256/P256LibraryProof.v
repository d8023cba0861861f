(** * The functions of p256.h meet their specifications *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Sha512 Spec.Primitives.P256Ecdh.
From Fieldsmith Require Import Spec.Primitives.P256Functions Procedure.Tactic.
From Primitives Require Import p256.P256Points p256.P256Multiply p256.P256Library.
From Primitives Require Import p256.GroupLawProof p256.BaseOrderProof p256.OrderProof p256.StandardProof.
From Primitives Require Import p256.KernelsProof p256.ScalarProof p256.MultiplyProof.
From Primitives Require Import p256.DecodingProof p256.EncodingProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

#[local] Opaque cell view secret_multiple valid_point.
#[local] Ltac arithmetic ::= lia.
#[local] Ltac spelt_formal x ::= sized_formal x.

(** An even scalar s became n - s, which gives the opposite point. *)
Lemma secret_multiple_from_odd {scalar xy result} (s := from_big_endian scalar) : is_point (Some xy) ->
  (if is_scalar s && negb (Z.odd s) then opposite (odd_scalar s ⋅ Some xy) else odd_scalar s ⋅ Some xy) = result ->
  secret_multiple scalar xy = if is_scalar s then result else None.
Proof.
  intros valid <-. rewrite secret_multiple_value by assumption. fold s (is_scalar s). unfold odd_scalar.
  destruct (is_scalar s), (Z.odd s); cbn [andb negb]; [reflexivity | | reflexivity ..].
  rewrite opposite_of_multiple by assumption. apply same_times; [assumption | now apply order_annihilates |].
  exists 1. ring.
Qed.

Lemma finite_point {c words P} : holds_point c words P -> exists x y, P = Some (x, y).
Proof. intros [_ finite]%held_point. destruct P as [[x y]|]; [eauto | contradiction]. Qed.

Theorem public_key_sound avx2 : sound (public_key avx2).
Proof.
  enter. cbv [word_at].
  step. intros (odd & valid & negated%only_word).
  step; unfold is_prepared; rewrite odd; [apply odd_scalar_range|]. intros product.
  step; rewrite ?negated; [exact (held_ordinate Jacobian _ _ _ _ product) | eauto |]. intros negates.
  eapply (negated_point Jacobian _ m2) in product; [| intros y ?; now apply negates | settle; reflexivity ..].
  destruct (finite_point product) as (x & y & result). rewrite result in product.
  step. rewrite (only_word valid). intros form.
  step; [eauto .. |]. intros written. specialize (written _ _ _ valid product).
  leave. unfold delivers, p256_public_key. rewrite (secret_multiple_from_odd base_is_point result).
  rewrite (only_word valid), (view_cons _ "out") by lia.
  change (65 - 1) with 64. fold_numerals. settle. rewrite form, written.
  destruct (is_scalar _); cbn [Z.b2z]; [rewrite !Z.mul_1_l|]; reflexivity.
Qed.

Theorem is_valid_point_sound : sound is_valid_point.
Proof.
  enter. step. intros verdict. leave.
  destruct (valid_point _); [destruct verdict as [verdict _]|]; exact (only_word verdict).
Qed.

Lemma shared_secret scalar xy x y (s := from_big_endian scalar) : is_point (Some xy) ->
  odd_scalar s ⋅ Some xy = Some (x, y) ->
  delivers (option_map (fun '(x, _) => to_big_endian 32 x) (secret_multiple scalar xy)) 32
    (coordinate_bytes false (Z.b2z (is_scalar s) * x) (Z.b2z (is_scalar s) * y)) (Z.b2z (is_scalar s)).
Proof.
  intros valid product. unfold delivers, coordinate_bytes. rewrite app_nil_r, (secret_multiple_from_odd valid eq_refl).
  fold s. rewrite product. destruct (is_scalar s); [|reflexivity]. cbn [Z.b2z]. rewrite Z.mul_1_l.
  destruct (Z.odd s); reflexivity.
Qed.

Theorem ecdh_sound avx2 : sound (ecdh avx2).
Proof.
  enter_revealing (fun (_ : bindings) (point : list Z) => [hd 0 point; if valid_point point then 1 else 0]).
  cbv [word_at]. step. intros verdict. step. destruct (valid_point _) as [xy|] eqn:decoded in verdict.
  - destruct verdict as [->%only_word peer]. step; [intros _ | discriminate].
    step. intros (odd & valid & _).
    step; unfold is_prepared; rewrite ?odd; [apply odd_scalar_range | eauto |]. intros product.
    specialize (product _ peer). destruct (finite_point product) as (x & y & result). rewrite result in product.
    step; [eauto .. |]. intros written. specialize (written _ _ _ valid product).
    leave; [rewrite decoded; reflexivity|]. unfold p256_ecdh. rewrite decoded, written, (only_word valid).
    exact (shared_secret _ _ _ _ (proj1 (held_point peer)) result).
  - rewrite (only_word verdict). step; [contradiction | intros _]. step. intros cleared.
    leave; [rewrite decoded; reflexivity|]. unfold p256_ecdh. rewrite decoded, (only_word verdict).
    rewrite (bytes_of_view _ _ 8 4), cleared by lia. reflexivity.
Qed.

Theorem p256_library_sound avx2 routines : p256_library avx2 = Some routines -> Forall sound routines.
Proof. intros [= <-]. auto using public_key_sound, is_valid_point_sound, ecdh_sound. Qed.

Theorem p256_library_exports avx2 routines : p256_library avx2 = Some routines ->
  map (fun r => (routine_name r, specification_of r)) routines = p256_exports.
Proof. intros [= <-]. reflexivity. Qed.

Theorem p256_exports_admit : Forall (fun e => exists v, admits (snd e) v) p256_exports.
Proof.
  pose (point := [("point", repeat 0 65); ("length", [65])]). pose (scalar := ("scalar", repeat 0 32)).
  repeat apply Forall_cons;
    [exists (Values [("out", repeat 0 65); scalar]) | exists (Values point)
    | exists (Values (("out", repeat 0 32) :: scalar :: point)) | apply Forall_nil];
    repeat constructor; discriminate.
Qed.
