(** * The AEAD meets its specifications *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439 Spec.Primitives.ChaCha20Poly1305Functions.
From Fieldsmith Require Import Procedure.Tactic.
From Primitives Require Import poly1305.Poly1305State poly1305.Poly1305Procedures poly1305.Poly1305ProceduresProof.
From Primitives Require Import chacha20poly1305.ChaCha20Kernels chacha20poly1305.ChaCha20Blocks.
From Primitives Require Import chacha20poly1305.AeadProcedures chacha20poly1305.ChaCha20StreamProof.
From Primitives Require Import chacha20poly1305.ChaCha20XorProof chacha20poly1305.ChaCha20BlocksProof.
From Primitives Require Import chacha20poly1305.ChaCha20CipherProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Lemma last_turn_fits avx2 plan room fuel : 1 <= room -> forall blocks earlier,
  1 <= blocks_of (fst (last_turn avx2 plan room fuel blocks earlier)) <= room.
Proof.
  intros ?. induction fuel as [| n IH]; intros blocks earlier; cbn [last_turn]; [| destruct (_ <? _); [apply IH |]];
    apply planned_fits; assumption.
Qed.

Lemma head_fits k x : 0 <= Z.land x (blocks_of k - 1) < blocks_of k.
Proof.
  assert (blocks_of k = 2 ^ Z.log2 (blocks_of k)) as -> by (destruct k; reflexivity).
  pose proof (Z.log2_nonneg (blocks_of k)). rewrite Z.sub_1_r, <- Z.ones_equiv, Z.land_ones by assumption.
  apply Z.mod_pos_bound. lia.
Qed.

(** ** What sealing and opening have in common *)

Section Frame.
  Variables (avx2 : bool) (plan : Z) (vectors : Poly1305Steps.vector_loop) (room size aad_size : Z)
            (same : string -> string -> bool) (m : storage).
  Hypotheses (room_range : 1 <= room <= 32) (size_range : 0 <= size < 2 ^ 60) (aad_range : 0 <= aad_size < 2 ^ 60).

  Let here := Scope
    [("out", (OutputArray, size)); ("tag", (OutputArray, 16)); ("in", (InputArray, size));
     ("aad", (InputArray, aad_size)); ("key", (InputArray, 32)); ("nonce", (InputArray, 12));
     ("stream", (OwnArray, 4 * (16 * room))); ("state", (OwnArray, 48)); ("mac", (OwnArray, 56));
     ("computed", (OwnArray, 16))] true same.

  Local Notation bound done tail origin authentic :=
    [("length", size); ("aad_length", aad_size); ("origin", origin); ("authentic", authentic); ("done", done);
     ("left", 0); ("tail", tail)].
  Local Notation key := (view m "key" 0 1 32).
  Local Notation nonce := (view m "nonce" 0 1 12).

  (** The key is set, and [blocks] blocks of the message's key stream are made. *)
  Definition has_head (now : storage) (blocks : Z) : Prop :=
    0 <= blocks < room /\ view now "state" 0 1 32 = key /\ view now "state" 36 1 12 = nonce /\
    view now "stream" 64 1 (64 * blocks) = stream_bytes key nonce 64 (64 * blocks).

  Lemma leads_begin_aead (Q : outcome) :
    (forall blocks now, changes_only here [Slice "state" 0 48; Slice "stream" 0 (64 * room); Slice "mac" 0 56] m now ->
       has_head now blocks ->
       has_absorbed (view now "mac" 0 8 7) (chacha20 key 0 nonce (repeat 0 32)) (pad16 (view m "aad" 0 1 aad_size)) ->
       Q (bound (64 * blocks) 0 0 0) now []) ->
    leads here (begin_aead avx2 plan vectors room) (bound 0 0 0 0) m [] Q.
  Proof.
    intros after. unfold begin_aead. set_key. intros has_key has_nonce. step. intros has_counter. step.
    apply leads_in_turn, leads_by_choice. intros i.
    pose proof (last_turn_fits avx2 plan room 16 (proj1 room_range) (i + 1) 0) as fits. revert fits.
    destruct (last_turn _ _ _ _ _ _) as [k earlier]. unfold first_turn. cbn [fst snd]. intros fits.
    make_stream. rewrite has_key, has_nonce, has_counter. intros made. step.
    set (blocks := Z.land _ _). assert (0 <= blocks < blocks_of k) by apply head_fits. clearbody blocks.
    replace (word _) with (64 * blocks) by (rewrite word_small; lia).
    step. rewrite (stream_start 32 made) by lia. intros absorbed. apply after; [show_changes | |].
    - unfold has_head. settle. split; [lia |]. do 2 (split; [assumption |]). apply (stream_part 64 _ made); lia.
    - rewrite chacha20_zeros by apply view_length. exact absorbed.
  Qed.

  Lemma leads_cipher_after_key blocks authentic now leaked (Q : outcome) :
    has_head now blocks ->
    (forall done tail origin next,
       changes_only here [Slice "out" 0 size; Slice "state" 0 48; Slice "stream" 0 (64 * room)] now next ->
       view next "out" 0 1 size = chacha20 key 1 nonce (view now "in" 0 1 size) ->
       Q (bound done tail origin authentic) next leaked) ->
    leads here (cipher_after_key avx2 plan room) (bound (64 * blocks) 0 0 authentic) now leaked Q.
  Proof.
    intros (? & has_key & has_nonce & made) after.
    rewrite chacha20_stream, view_count in after by (lia || apply view_length). change (64 * 1) with 64 in after.
    set (head := Z.min size (64 * blocks)).
    apply (leads_then _ _ _ _ _ _ (fun vs next leaked' =>
      vs = bound head 0 0 authentic /\ leaked' = leaked /\ changes_only here [Slice "out" 0 head] now next /\
      view next "out" 0 1 head = xor_bytes (view now "in" 0 1 head) (stream_bytes key nonce 64 head))).
    - step; intros ?; [| step; replace head with 0 by lia; split; [same_bindings | repeat split]].
      clamp_done. fold head.
      step. rewrite (stream_start head made) by lia. auto.
    - intros ? next ? (-> & -> & ? & first). step; intros ?.
      + step. cipher; [replace head with (64 * blocks) by lia; arithmetic |]. rewrite has_key, has_nonce.
        intros done tail last ? _ _ rest _. apply after; [show_changes |].
        rewrite <- (Zplus_minus head size). apply encrypted_add; [lia | lia | settle; assumption | exact rest].
      + step. apply after; [show_changes |]. replace head with size in first by lia. exact first.
  Qed.
End Frame.

Lemma seal_sound avx2 plan vectors room : 1 <= room <= 32 -> sound (seal avx2 plan vectors room).
Proof.
  intros ?. enter. apply leads_in_turn, leads_begin_aead; [lia .. |]. fold here. intros blocks now ? head absorbed.
  eapply leads_in_turn, leads_cipher_after_key; [lia .. | exact head |]. fold here. settle.
  intros ? ? ? next ? encrypted.
  step; [eauto |]. intros tagged. leave. unfold sealed, chacha20_poly1305. read_values.
  rewrite (tagged _ _ absorbed), <- encrypted, !Zlength_correct, !view_count by lia. reflexivity.
Qed.
#[export] Hint Resolve seal_sound : routines.

Lemma open_sound avx2 plan vectors room : 1 <= room <= 32 -> sound (open avx2 plan vectors room).
Proof.
  intros ?. enter_revealing (fun (_ : bindings) (declared : list Z) => declared).
  apply leads_in_turn, leads_begin_aead; [lia .. |]. fold here. intros blocks now ? head absorbed.
  step; [eauto |]. intros tagged. specialize (tagged _ _ absorbed).
  apply leads_in_turn, leads_reveal; [show_safe |]. set (answer := value _ _ _ _). compute_bindings.
  assert (verdict : answer = Z.b2z (has_its_tag (view m "key" 0 1 32) (view m "nonce" 0 1 12)
            (view m "aad" 0 1 (given "aad_length")) (view m "in" 0 1 (given "length")) (view m "tag" 0 1 16))).
  { unfold answer, has_its_tag, chacha20_poly1305. cbn [snd]. rewrite tags_match_value. settle.
    rewrite chacha20_twice, !Zlength_correct, !view_count, <- tagged by (lia || apply view_length).
    do 2 destruct (list_eq_dec _ _ _); reflexivity || congruence. }
  rewrite verdict. clear answer verdict. destruct (has_its_tag _ _ _ _ _) eqn:authentic; cbn [Z.b2z];
    (step; intros ?; [| try lia]; try lia).
  - eapply leads_cipher_after_key; [lia .. | unfold has_head; settle; exact head |]. fold here. settle.
    intros ? ? ? next ? decrypted. step. intros answered. leave; rewrite authentic; [reflexivity |].
    rewrite (view_cons _ "tag") by lia. split; assumption.
  - step. step. intros answered. leave; rewrite authentic; [reflexivity |].
    rewrite (view_cons _ "tag") by lia. split; [assumption | reflexivity].
Qed.
#[export] Hint Resolve open_sound : routines.

(** ** The exported functions *)

Theorem encrypt_sound avx2 plan vectors : sound (encrypt_routine avx2 plan vectors).
Proof.
  enter. step; intros ?.
  - unfold call_aead, wider_rooms. any_room. step. intros done. leave.
    rewrite (proj2 (Z.leb_le _ _)), (proj2 (Z.ltb_lt _ _)) by (unfold bytes_from; lia).
    split; [reflexivity | exact done].
  - step. leave. rewrite (proj2 (Z.leb_gt _ _)), (proj2 (Z.ltb_ge _ _)) by (unfold bytes_from; lia). auto.
Qed.

Theorem decrypt_sound avx2 plan vectors : sound (decrypt_routine avx2 plan vectors).
Proof.
  enter_revealing (fun (words : bindings) (declared : list Z) =>
    if named 0 words "length" <=? bytes_from 1 then declared else []).
  step; intros ?.
  - assert (fits : (given "length" <=? bytes_from 1) = true) by (apply Z.leb_le; unfold bytes_from; lia).
    step. intros copied%(f_equal (flat_map (serialize 8))). rewrite <- !bytes_of_view in copied by lia.
    change (Z.of_nat 8 * 2) with 16 in copied. unfold call_aead, wider_rooms. any_room.
    step. rewrite copied, (view_cons _ "verdict") by lia. cbn [hd]. intros [answered opened].
    leave; unfold is_authentic, sealed, deciphered; read_values; rewrite fits; [reflexivity |].
    rewrite answered, opened. unfold has_its_tag. destruct (list_eq_dec _ _ _); cbn [andb]; auto.
  - assert (too_long : (given "length" <=? bytes_from 1) = false) by (apply Z.leb_gt; unfold bytes_from; lia).
    step. intros answered. leave; unfold is_authentic; read_values; rewrite too_long; cbn [andb]; auto.
Qed.
