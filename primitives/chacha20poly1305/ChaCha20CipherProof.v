(** * [cipher] encrypts, under every plan and in any procedure that has its arrays and its variables *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Procedure.Tactic.
From Primitives Require Import chacha20poly1305.ChaCha20Kernels chacha20poly1305.ChaCha20Xor.
From Primitives Require Import chacha20poly1305.ChaCha20Blocks chacha20poly1305.ChaCha20StreamProof.
From Primitives Require Import chacha20poly1305.ChaCha20KernelsProof chacha20poly1305.ChaCha20XorProof.
From Primitives Require Import chacha20poly1305.ChaCha20BlocksProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Definition has_cipher_arrays (here : scope) (size room : Z) : Prop :=
  (size_of here "out" = size /\ size_of here "in" = size /\ size_of here "state" = 48 /\
   size_of here "stream" = 4 * (16 * room)) /\
  (is_writable here "out" = true /\ is_writable here "state" = true /\ is_writable here "stream" = true) /\
  affects here "out" "state" = false /\ affects here "out" "stream" = false /\
  affects here "state" "out" = false /\ affects here "state" "in" = false /\ affects here "state" "stream" = false /\
  affects here "stream" "out" = false /\ affects here "stream" "in" = false /\ affects here "stream" "state" = false.

(** [vs] gives the bindings from "done", "left" and "tail". *)
Definition has_cipher_variables (vs : Z -> Z -> Z -> bindings) (size origin : Z) : Prop :=
  (forall done left tail,
     named 0 (vs done left tail) "length" = size /\ named 0 (vs done left tail) "origin" = origin /\
     named 0 (vs done left tail) "done" = done /\ named 0 (vs done left tail) "left" = left /\
     named 0 (vs done left tail) "tail" = tail) /\
  (forall done left tail x, rebind (vs done left tail) "done" x = vs x left tail) /\
  (forall done left tail x, rebind (vs done left tail) "left" x = vs done x tail) /\
  (forall done left tail x, rebind (vs done left tail) "tail" x = vs done left x).

Lemma counter_position position :
  position mod 64 = 0 -> (64 * ((word position / 2 ^ 6) mod 2 ^ 32) - position) mod 2 ^ 38 = 0.
Proof. unfold word. intros. arithmetic. Qed.

Lemma later_block origin done blocks : (origin + done) mod 64 = 0 -> (origin + (done + 64 * blocks)) mod 64 = 0.
Proof. now rewrite Z.add_assoc, Z.mul_comm, Z.mod_add. Qed.

Lemma loop_width k : let bits := 6 + Z.log2 (blocks_of k) in
  0 <= bits < 64 /\ 2 ^ bits = 64 * blocks_of k /\ 64 * blocks_of k - 1 = Z.ones bits.
Proof. now destruct k. Qed.

Section Cipher.
  Variables (here : scope) (vs : Z -> Z -> Z -> bindings) (avx2 : bool) (size origin room start : Z).
  Variables (m : storage) (leaked : list Z).
  Hypotheses (has_arrays : has_cipher_arrays here size room) (has_variables : has_cipher_variables vs size origin).
  Hypotheses (room_range : 1 <= room <= 32) (start_range : 0 <= start <= size) (size_range : size < 2 ^ 60).

  Let stream := stream_bytes (view m "state" 0 1 32) (view m "state" 36 1 12).
  Let touched (done : Z) := [Slice "out" start (done - start); Slice "state" 0 48; Slice "stream" 0 (64 * room)].

  Let encrypted (done : Z) (now : storage) : Prop :=
    view now "out" start 1 (done - start)
    = xor_bytes (view m "in" start 1 (done - start)) (stream (origin + start) (done - start)).

  Let keyed (now : storage) : Prop :=
    view now "state" 0 1 32 = view m "state" 0 1 32 /\ view now "state" 36 1 12 = view m "state" 36 1 12.

  (** The blocks that hold the tail are made. *)
  Let covers (done tail : Z) (now : storage) : Prop :=
    exists blocks, 0 <= tail <= 64 * blocks /\ blocks <= room /\
                   view now "stream" 0 1 (64 * blocks) = stream (origin + done) (64 * blocks).

  Let reached (left : Z) : outcome := fun vs' now leaked' => exists done tail,
    vs' = vs done left tail /\ leaked' = leaked /\ changes_only here (touched done) m now /\
    (start <= done /\ 0 <= left /\ 0 <= tail /\ done + left + tail = size /\ (left = 0 \/ tail = 0)) /\
    (origin + done) mod 64 = 0 /\ keyed now /\ encrypted done now /\ covers done tail now.

  Ltac know_frame :=
    destruct has_arrays as ((? & ? & ? & ?) & (? & ? & ?) & ? & ? & ? & ? & ? & ? & ? & ?);
    destruct has_variables as (reads & sets_done & sets_left & sets_tail).

  Lemma encrypted_further done count last now :
    start <= done -> 0 <= count -> last = done + count -> encrypted done now ->
    view now "out" done 1 count = xor_bytes (view m "in" done 1 count) (stream (origin + done) count) ->
    encrypted last now.
  Proof.
    intros ? ? -> so_far more. unfold encrypted. rewrite Z.add_sub_swap.
    apply encrypted_add; [lia | lia | exact so_far |].
    now rewrite <- Z.add_assoc, Zplus_minus.
  Qed.

  Lemma no_tail done now : covers done 0 now.
  Proof. exists 0. repeat split; lia. Qed.

  Lemma whole_turn_ends done blocks left now next :
    start <= done -> 0 <= blocks -> 0 <= left -> done + 64 * blocks + left = size -> (origin + done) mod 64 = 0 ->
    changes_only here (touched done) m now ->
    changes_only here [Slice "out" done (64 * blocks); Slice "state" 0 48; Slice "stream" 0 (64 * room)] now next ->
    keyed next -> encrypted done now ->
    view next "out" done 1 (64 * blocks)
    = xor_bytes (view m "in" done 1 (64 * blocks)) (stream (origin + done) (64 * blocks)) ->
    reached left (vs (size - left) left 0) next leaked.
  Proof.
    intros ? ? ? ? at_block%(later_block _ _ blocks) ? ? ? ? ?. know_frame.
    replace (size - left) with (done + 64 * blocks) by lia.
    exists (done + 64 * blocks), 0. unfold touched in *. do 2 (split; [reflexivity |]).
    split; [show_changes |]. split; [lia |]. do 2 (split; [assumption |]). split; [| apply no_tail].
    apply (encrypted_further done (64 * blocks)); [lia .. | unfold encrypted; settle |]; assumption.
  Qed.

  Lemma turn_leads k done left now :
    1 <= blocks_of k <= room -> start <= done -> 0 < left -> done + left = size -> (origin + done) mod 64 = 0 ->
    changes_only here (touched done) m now -> keyed now -> encrypted done now ->
    (forall count, stream (64 * cell now "state" 32 4) count = stream (origin + done) count) ->
    leads here (turn avx2 k) (vs done left 0) now leaked (fun vs' next leaked' =>
      exists less, 0 <= less < left /\ reached less vs' next leaked').
  Proof.
    intros ? ? ? ? at_block changed has_key so_far counted. know_frame. unfold touched in changed.
    pose proof has_key as [same_key same_nonce]. step; intros ?; [| unfold whole_turns; destruct (is_loop k)].
    - make_stream. rewrite same_key, same_nonce, counted. intros made. step. rewrite sets_tail. step. rewrite sets_left.
      exists 0. split; [lia |]. exists done, left. unfold touched, keyed, encrypted. settle.
      do 2 (split; [reflexivity |]). split; [show_changes |]. split; [lia |]. do 3 (split; [assumption |]).
      exists (blocks_of k). split; [lia |]. split; [lia | exact made].
    - destruct (loop_width k) as (? & width & ones). set (bits := 6 + Z.log2 _) in *. clearbody bits.
      pose proof (Z.div_mod left (2 ^ bits) ltac:(lia)) as division. rewrite width in division at 1.
      pose proof (Z.mod_pos_bound left (2 ^ bits) ltac:(lia)). assert (1 <= left / 2 ^ bits <= left) by nia.
      step; [assumption | assumption | lia |].
      rewrite !bytes_of_words_view, stream_of_view, counter_of_view, same_key, same_nonce, counted by lia. settle.
      intros [[] % same_state more]. step. rewrite sets_left, ones, Z.land_ones by lia. step. rewrite sets_done.
      exists (left mod 2 ^ bits). split; [lia |].
      apply (whole_turn_ends done (blocks_of k * (left / 2 ^ bits)) _ now); try assumption; [lia .. | | |].
      + show_changes.
      + split; congruence.
      + rewrite !Z.mul_assoc in *. exact more.
    - step; [assumption |].
      rewrite bytes_of_words_view, stream_of_view, counter_of_view, same_key, same_nonce, counted, Z.mul_assoc by lia.
      intros made. step; [assumption |]. rewrite !bytes_of_wide_view, Z.mul_assoc by lia. settle.
      change (8 * 8) with (4 * 16). rewrite made. intros more. step. rewrite sets_left. step. rewrite sets_done.
      exists (left - 64 * blocks_of k). split; [lia |].
      apply (whole_turn_ends done (blocks_of k) _ now); try assumption; [lia .. | show_changes |].
      unfold keyed. settle. assumption.
  Qed.

  Theorem leads_cipher plan left (Q : outcome) :
    (origin + start) mod 64 = 0 ->
    (forall done tail m', changes_only here (touched size) m m' -> start <= done /\ done + tail = size ->
       (origin + done) mod 64 = 0 -> encrypted size m' -> covers done tail m' -> Q (vs done 0 tail) m' leaked) ->
    leads here (cipher avx2 plan room) (vs start left 0) m leaked Q.
  Proof.
    intros at_block after. know_frame. step. rewrite sets_left. apply leads_in_turn.
    apply (leads_loop here reached) with (n := size - start); clear left.
    - intros left ? now ? (done & tail & -> & -> & changed & ? & ? & ? & so_far & _). evaluate. intros ?.
      assert (tail = 0) as -> by lia. unfold touched in changed.
      step; [assumption |]. intros counted. apply leads_by_choice. intros blocks.
      apply turn_leads; [apply planned_fits; lia | lia | lia | lia | assumption | unfold touched; show_changes | | |].
      + unfold keyed. settle. assumption.
      + unfold encrypted. settle. assumption.
      + intros count. apply stream_periodic. rewrite counted. now apply counter_position.
    - intros left ? now ? (done & tail & -> & -> & changed & ? & ? & _ & so_far & covered). evaluate. intros ->.
      pose proof covered as (blocks & ? & ? & made). unfold touched in changed. step; intros ?.
      + step; [assumption |]. rewrite (stream_start tail made) by lia. intros more.
        apply after; [unfold touched; show_changes | lia | assumption | | exists blocks; settle; auto].
        apply (encrypted_further done tail); [lia .. | unfold encrypted; settle |]; assumption.
      + step. assert (done = size) as -> by lia. apply after; assumption || lia.
    - exists start, 0. do 2 (split; [reflexivity |]). split; [show_changes |]. split; [lia |]. split; [assumption |].
      split; [now split |]. split; [| apply no_tail]. unfold encrypted. now rewrite Z.sub_diag.
  Qed.
End Cipher.

(** Takes [cipher] as one step. *)
Ltac cipher :=
  first_command;
  lazymatch goal with
  | |- leads ?here (cipher _ _ _) ?vs _ _ _ =>
      let size := looked_up (named 0 vs "length") in
      let origin := looked_up (named 0 vs "origin") in
      apply (leads_cipher here (fun done left tail => rebind_all vs [("done", done); ("left", left); ("tail", tail)])
               _ size origin);
      [repeat split | repeat split | lia | lia | lia | |
       cbv [rebind_all fold_left rebind map String.eqb Ascii.eqb Bool.eqb]; settle]
  end.
