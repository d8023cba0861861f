(** * [fieldsmith_chacha20] meets its specification *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439 Spec.Primitives.ChaCha20Poly1305Functions.
From Fieldsmith Require Import Procedure.Tactic.
From Primitives Require Import chacha20poly1305.ChaCha20Kernels chacha20poly1305.ChaCha20Blocks.
From Primitives Require Import chacha20poly1305.ChaCha20Procedures chacha20poly1305.ChaCha20StreamProof.
From Primitives Require Import chacha20poly1305.ChaCha20XorProof chacha20poly1305.ChaCha20BlocksProof.
From Primitives Require Import chacha20poly1305.ChaCha20CipherProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Lemma cipher_message_sound avx2 plan room : 1 <= room <= 32 -> sound (cipher_message avx2 plan room).
Proof.
  intros ?. enter. intros at_block. set_key. intros has_key has_nonce. cipher; [rewrite Z.add_0_r; assumption |].
  intros done tail ? ? _ _ encrypted _. leave. rewrite Z.sub_0_r, Z.add_0_r, has_key, has_nonce in encrypted.
  exact encrypted.
Qed.
#[export] Hint Resolve cipher_message_sound : routines.

(** From the XOR with a stretch of the stream, in the goal's premise, to the promise. *)
Ltac accept :=
  let encrypted := fresh in intros encrypted; leave;
  rewrite (proj2 (Z.leb_le _ _)), chacha20_stream, view_count by (unfold bytes_from; rewrite ?view_length; lia);
  split; [reflexivity | rewrite encrypted; apply f_equal, stream_periodic; arithmetic].

(** Leaves the longer messages that the counter allows. *)
Ltac one_block_or avx2 plan size :=
  let has_key := fresh "has_key" in let has_nonce := fresh "has_nonce" in
  let has_counter := fresh "has_counter" in let made := fresh "made" in
  step; intros ?;
  [pose proof (planned_fits avx2 plan 1 1 (Z.le_refl 1));
   set_key; intros has_key has_nonce; step; intros has_counter; make_stream; intros made; step;
   rewrite (stream_start size made), has_key, has_nonce, has_counter by lia; accept
  | step; intros ?; [step; leave; rewrite (proj2 (Z.leb_gt _ _)) by (unfold bytes_from; lia); auto |]].

Lemma chacha20_by_rooms_sound avx2 plan : sound (chacha20_by_rooms avx2 plan).
Proof. enter. one_block_or avx2 plan (given "length"). any_room. step; [arithmetic | accept]. Qed.

Lemma chacha20_by_blocks_sound avx2 plan : sound (chacha20_by_blocks avx2 plan).
Proof.
  enter. one_block_or avx2 plan (given "length"). set_key. intros has_key has_nonce. step. cipher; [arithmetic |].
  intros done tail ? ? _ _ encrypted _. revert encrypted. rewrite Z.sub_0_r, has_key, has_nonce. accept.
Qed.

Theorem chacha20_sound avx2 plan : sound (chacha20_routine avx2 plan).
Proof. destruct avx2; [apply chacha20_by_rooms_sound | apply chacha20_by_blocks_sound]. Qed.
