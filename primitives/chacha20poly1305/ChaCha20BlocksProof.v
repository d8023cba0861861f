(** * Setting the key, making key stream and choosing a kernel, in any procedure *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439 Procedure.Tactic.
From Primitives Require Import shared.BytesProof chacha20poly1305.ChaCha20Kernels chacha20poly1305.ChaCha20Xor.
From Primitives Require Import chacha20poly1305.ChaCha20Blocks chacha20poly1305.ChaCha20StreamProof.
From Primitives Require Import chacha20poly1305.ChaCha20KernelsProof chacha20poly1305.ChaCha20XorProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

(** ** The state *)

Lemma leads_copy_32 here avx2 array offset source from start first vs m leaked (Q : outcome) :
  value here vs m offset = start -> value here vs m from = first -> is_public offset = true -> is_public from = true ->
  is_writable here array = true -> affects here array source = false ->
  inside here (Slice array start 32) -> inside here (Slice source first 32) -> start + first < 2 ^ 60 ->
  (forall m', changes_only here [Slice array start 32] m m' -> view m' array start 1 32 = view m source first 1 32 ->
     Q vs m' leaked) ->
  leads here (copy_32 avx2 array offset source from) vs m leaked Q.
Proof.
  unfold inside. cbn [slice_array slice_offset slice_size]. intros at_start at_first ? ? ? ? ? ? ? after.
  assert (copied : forall m', changes_only here [Slice array start 32] m m' ->
            view m' array start 8 4 = view m source first 8 4 -> Q vs m' leaked).
  { intros m' ? same. apply after; [assumption |]. change 32 with (8 * 4). now rewrite <- !bytes_of_wide_view, same. }
  unfold copy_32. destruct avx2; subst start first.
  - step; [assumption | now apply copied].
  - step; try assumption. now apply copied.
Qed.

Ltac first_command := repeat lazymatch goal with |- leads _ (Then _ _) _ _ _ _ => apply leads_in_turn end.

Ltac copy_32 :=
  first_command;
  eapply leads_copy_32;
  [find_value | find_value | reflexivity .. | show_inside | show_inside | arithmetic | settle; take_storage].

Lemma leads_set_key here avx2 state key nonce nonce_at vs m leaked (Q : outcome) :
  is_writable here state = true -> affects here state key = false -> affects here state nonce = false ->
  inside here (Slice state 0 48) -> inside here (Slice key 0 32) -> inside here (Slice nonce nonce_at 12) ->
  nonce_at < 2 ^ 60 ->
  (forall m', changes_only here [Slice state 0 48] m m' ->
     view m' state 0 1 32 = view m key 0 1 32 -> view m' state 36 1 12 = view m nonce nonce_at 1 12 ->
     Q vs m' leaked) ->
  leads here (set_key avx2 state key nonce nonce_at) vs m leaked Q.
Proof.
  unfold inside. cbn [slice_array slice_offset slice_size]. intros ? ? ? ? ? ? ? after.
  apply leads_in_turn, (leads_copy_32 _ _ _ _ _ _ 0 0); try easy; try show_inside. intros keyed ? has_key.
  step; [assumption |]. intros low. step; [assumption |]. intros high.
  apply after; [show_changes | now settle |].
  change 12 with (Z.of_nat 8 + Z.of_nat 4). rewrite !view_add, !bytes_of_cell, Z.mul_1_l by easy. fold_numerals.
  settle. now rewrite low, high.
Qed.

Ltac set_key :=
  first_command;
  apply leads_set_key; [reflexivity | reflexivity | reflexivity | show_inside | show_inside | show_inside | easy |
                        settle; take_storage].

(** ** Key stream from any kernel *)

Lemma bytes_of_zeros count : bytes_of_words (repeat 0 count) = repeat 0 (4 * count).
Proof.
  induction count as [| n IH]; [reflexivity |]. rewrite Nat.mul_succ_r, Nat.add_comm, repeat_app, <- IH. reflexivity.
Qed.

Lemma stream_by_loop_sound k : sound (stream_by_loop k).
Proof.
  pose proof (blocks_range k). enter. intros zeros.
  set_key. intros has_key has_nonce. step. intros has_counter. step; [lia |]. intros [_ made]. leave.
  revert made. rewrite !Z.mul_1_r, !stream_of_view, !counter_of_view. settle. intros ->.
  rewrite has_key, has_nonce, has_counter, zeros, bytes_of_zeros, <- xor_bytes_zeros, stream_length. do 2 f_equal. lia.
Qed.
#[export] Hint Resolve stream_by_loop_sound : routines.

Lemma leads_make_stream here k vs m leaked (Q : outcome) :
  is_writable here "stream" = true -> affects here "stream" "state" = false ->
  inside here (Slice "stream" 0 (64 * blocks_of k)) -> inside here (Slice "state" 0 48) ->
  (forall m', changes_only here [Slice "stream" 0 (64 * blocks_of k)] m m' ->
     view m' "stream" 0 1 (64 * blocks_of k)
     = stream_bytes (view m "state" 0 1 32) (view m "state" 36 1 12) (64 * cell m "state" 32 4) (64 * blocks_of k) ->
     Q vs m' leaked) ->
  leads here (Call (make_stream k) [Pointer "stream" 0; Pointer "state" 0]) vs m leaked Q.
Proof.
  unfold inside. cbn [slice_array slice_offset slice_size]. intros ? ? ? ? after.
  unfold make_stream. destruct (is_loop k); (step; [assumption |]);
    rewrite bytes_of_words_view, stream_of_view, counter_of_view, Z.mul_assoc by lia; (apply after; show_changes).
Qed.

Ltac make_stream :=
  first_command;
  apply leads_make_stream; [easy | easy | show_inside | show_inside | settle; take_storage].

Lemma stream_part offset count {m array start made key nonce position} :
  view m array start 1 made = stream_bytes key nonce position made -> 0 <= offset -> 0 <= count ->
  offset + count <= made ->
  view m array (start + offset) 1 count = stream_bytes key nonce (position + offset) count.
Proof.
  intros whole ? ? ?. replace made with (offset + (count + (made - offset - count))) in whole by lia.
  rewrite !view_add, !stream_add, Z.mul_1_l in whole by lia.
  now apply app_apart in whole as [_ [? _]%app_apart]; rewrite ?view_length, ?stream_length.
Qed.

Lemma stream_start count {m array start made key nonce position} :
  view m array start 1 made = stream_bytes key nonce position made -> 0 <= count <= made ->
  view m array start 1 count = stream_bytes key nonce position count.
Proof.
  intros whole ?. rewrite <- (Z.add_0_r start), <- (Z.add_0_r position). apply (stream_part 0 count whole); lia.
Qed.

Lemma encrypted_add key nonce (now m : storage) start position count more : 0 <= count -> 0 <= more ->
  view now "out" start 1 count = xor_bytes (view m "in" start 1 count) (stream_bytes key nonce position count) ->
  view now "out" (start + count) 1 more
  = xor_bytes (view m "in" (start + count) 1 more) (stream_bytes key nonce (position + count) more) ->
  view now "out" start 1 (count + more)
  = xor_bytes (view m "in" start 1 (count + more)) (stream_bytes key nonce position (count + more)).
Proof.
  intros. rewrite !view_add, stream_add, xor_bytes_app, Z.mul_1_l by (rewrite ?view_length, ?stream_length; lia).
  congruence.
Qed.

(** ** Choosing by length *)

Lemma leads_by_choice {A} here same x limit (choice : Z -> A) body vs m leaked Q :
  (forall i, leads here (body (choice i)) vs m leaked Q) ->
  forall more first, leads here (by_choice same x limit choice body first more) vs m leaked Q.
Proof.
  intros each. induction more as [| n IH]; intros first; cbn [by_choice]; [easy |].
  destruct (same _ _); [easy |]. now eapply leads_either.
Qed.

Lemma leads_with_room here spare call vs m leaked Q :
  (forall room, 1 <= room <= 32 -> leads here (call room) vs m leaked Q) ->
  forall wider room, Forall (fun room => 1 <= room <= 32) (room :: wider) ->
  leads here (with_room spare room wider call) vs m leaked Q.
Proof.
  intros each. induction wider as [| next wider IH]; intros room [? ?]%Forall_cons_iff; cbn [with_room];
    [| eapply leads_either; [reflexivity | ..]]; auto.
Qed.

Ltac any_room :=
  apply leads_with_room;
  [intros room ? |
   unfold widest_room, middle_room; repeat match goal with |- context [if ?b then _ else _] => destruct b end;
   repeat constructor; discriminate].

Lemma leads_clamp_done here vs size done m leaked (Q : outcome) :
  named 0 vs "length" = size -> named 0 vs "done" = done -> rebind vs "done" done = vs ->
  Q (rebind vs "done" (Z.min size done)) m leaked -> leads here clamp_done vs m leaked Q.
Proof.
  intros has_size has_done unchanged after. step; intros ?; step.
  - rewrite Z.min_l in after by lia. exact after.
  - rewrite Z.min_r, unchanged in after by lia. exact after.
Qed.

Ltac clamp_done :=
  first_command; eapply leads_clamp_done; [exact eq_refl | exact eq_refl | reflexivity |];
  cbv [named String.eqb Ascii.eqb Bool.eqb]; compute_bindings.

Lemma planned_fits avx2 plan room blocks : 1 <= room -> 1 <= blocks_of (planned avx2 plan room blocks) <= room.
Proof.
  intros. unfold planned. set (k := plan_entry _ _). pose proof (blocks_range k).
  destruct avx2; [destruct (Z.leb_spec (blocks_of k) room) |]; cbn [blocks_of]; lia.
Qed.
