(** * ChaCha20's kernels meet their specifications *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Loop Spec.Function Spec.Primitives.Rfc8439 Procedure.Tactic.
From Primitives Require Import shared.BytesProof chacha20poly1305.ChaCha20Contracts chacha20poly1305.ChaCha20BlockProof.
From Primitives Require Import chacha20poly1305.ChaCha20ContractsProof chacha20poly1305.ChaCha20Kernels.
From Primitives Require Import chacha20poly1305.ChaCha20StreamProof.
Import ListNotations.
Local Open Scope Z_scope.

Lemma blocks_range k : 1 <= blocks_of k <= 32.
Proof. destruct k; cbn; lia. Qed.

Lemma bytes_of_words_length words : length (bytes_of_words words) = (4 * length words)%nat.
Proof. now apply flat_map_size. Qed.

(** ** The state *)

Lemma state_parts state : Z.of_nat (length state) = 12 -> Forall (fun x => 0 <= x < 2 ^ 32) state ->
  exists key counter nonce,
    state = key ++ counter :: nonce /\ counter_of state = counter /\
    stream_of state = stream_bytes (bytes_of_words key) (bytes_of_words nonce) /\
    length key = 8%nat /\ Forall is_word32 key /\ length nonce = 3%nat /\ Forall is_word32 nonce.
Proof.
  intros size range. assert (words : Forall is_word32 state)
    by (revert range; apply Forall_impl; intro; apply Z.mod_small).
  exists (firstn 8 state), (nth 8 state 0), (skipn 9 state).
  pose proof words as again. rewrite <- (firstn_skipn 8) in words. rewrite <- (firstn_skipn 9) in again.
  apply Forall_app in words as [? _], again as [_ ?]. apply (Nat2Z.inj _ 12) in size.
  do 12 (destruct state as [| ? state]; [discriminate |]). destruct state; [| discriminate]. now repeat split.
Qed.

Lemma stream_of_view m array :
  stream_of (view m array 0 4 12) = stream_bytes (view m array 0 1 32) (view m array 36 1 12).
Proof. unfold stream_of, bytes_of_words. now rewrite <- bytes_of_view, view_firstn, view_skipn by easy. Qed.

Lemma counter_of_view m array : counter_of (view m array 0 4 12) = cell m array 32 4.
Proof. unfold counter_of. now rewrite view_nth by lia. Qed.

Lemma bytes_of_words_view m array offset count :
  0 <= count -> bytes_of_words (view m array offset 4 count) = view m array offset 1 (4 * count).
Proof. symmetry. now apply (bytes_of_view _ _ 4). Qed.

Lemma bytes_of_wide_view m array offset count :
  0 <= count -> bytes_of_wide (view m array offset 8 count) = view m array offset 1 (8 * count).
Proof. symmetry. now apply (bytes_of_view _ _ 8). Qed.

Lemma same_state m m' array : view m' array 0 4 12 = view m array 0 4 12 ->
  view m' array 0 1 32 = view m array 0 1 32 /\ view m' array 36 1 12 = view m array 36 1 12.
Proof.
  intros same%(f_equal bytes_of_words). rewrite !bytes_of_words_view in same by easy.
  split; [apply (f_equal (firstn 32)) in same | apply (f_equal (skipn 36)) in same].
  - now rewrite !view_firstn in same.
  - now rewrite !view_skipn in same.
Qed.

(** ** Key stream *)

Ltac described := repeat constructor; cbn [bounds element_count words32 wide_words stream count_argument];
  unfold any_words, any_wide_words; read_values; rewrite ?repeat_length.

Lemma kept_contracts k :
  stream_contract_of (blocks_of k) = stream_contract (Z.to_nat (blocks_of k)) /\
  loop_of (blocks_of k) = chacha20_loop (Z.to_nat (blocks_of k)).
Proof.
  destruct k;
    cbv [blocks_of stream_contract_of loop_of contents kept_stream1 kept_stream2 kept_stream4 kept_loop8 kept_loop16
         kept_loop32];
    split; reflexivity.
Qed.

Lemma stream_kernel_sound k : sound (stream_kernel k).
Proof.
  pose proof (blocks_range k). unfold stream_kernel. rewrite (proj1 (kept_contracts k)).
  enter_kernel. intros old state _ _ size range _. kernel_goals.
  - described. lia.
  - split; [| constructor]. apply (within_any 4 12); [lia | assumption].
  - intros stream _ _. read_values.
    destruct (state_parts state size range) as (key & counter & nonce & -> & -> & -> & ? & ? & ? & ?).
    intros ->%stream_contract_correct; try assumption.
    rewrite <- (words_of_their_bytes key), <- (words_of_their_bytes nonce) at 1 by assumption.
    rewrite stream_blocks, Z2Nat.id by (rewrite ?bytes_of_words_length; lia). reflexivity.
Qed.

Lemma loop_kernel_sound k : sound (loop_kernel k).
Proof.
  pose proof (blocks_range k). unfold loop_kernel. rewrite (proj2 (kept_contracts k)).
  enter_kernel. intros state message old count size range message_size message_range _ _ _.
  revert message_size. read_values. intros message_size some. kernel_goals.
  - assumption.
  - described; cbn [chacha20_loop block_elements length]; nia.
  - split; [| constructor]. apply Forall2_app; [apply (within_any 4 12); [lia | assumption] |].
    apply Forall2_app; [| repeat constructor; cbn [fst snd]; lia].
    apply (within_any 4); [cbn [chacha20_loop block_elements]; nia | assumption].
  - intros kept out kept_size _ _ _. read_values.
    destruct (state_parts state size range) as (key & counter & nonce & -> & -> & -> & ? & ? & ? & ?).
    rewrite <- (Z2Nat.id count) at 2 by lia.
    intros (written & [-> <-]%app_apart & ->)%chacha20_loop_correct; try assumption; [| lia].
    split; [reflexivity |]. rewrite chacha20_stream by (rewrite bytes_of_words_length; lia).
    do 2 f_equal. rewrite bytes_of_words_length. lia.
Qed.

(** ** XOR and copying *)

Lemma run_reads_from_0 xs statements results :
  exists env, read env 0 (length xs) = xs /\
    run {| inputs := ChaCha20Contracts.variables 0 (length xs); body := statements; outputs := map Var results |} xs
    = map (run_body statements env) results.
Proof. eexists. split; [apply read_inputs | apply map_map]. Qed.

Definition xor64 (a b : Z) : Z := Z.lxor a b mod 2 ^ 64.

Lemma xor_statements_value stream env count : Z.of_nat count <= stream -> forall v,
  run_body (map (fun v => Assign v (Unsigned 64) (Xor (Var v) (Var (stream + v))))
                (ChaCha20Contracts.variables 0 count)) env v
  = if ((0 <=? v) && (v <? Z.of_nat count))%bool then xor64 (env v) (env (stream + v)) else env v.
Proof.
  unfold ChaCha20Contracts.variables. induction count as [| n IH]; intros small v.
  { destruct (Z.leb_spec 0 v), (Z.ltb_spec v (Z.of_nat 0)); reflexivity || lia. }
  rewrite seq_S, !map_app, run_body_app. set (earlier := run_body _ env) in *. clearbody earlier.
  change (run_body _ earlier v)
    with (if v =? Z.of_nat n then xor64 (earlier (Z.of_nat n)) (earlier (stream + Z.of_nat n)) else earlier v).
  rewrite !IH, Z.ltb_irrefl, (proj2 (Z.ltb_ge (stream + _) _)), !Bool.andb_false_r by lia.
  destruct (Z.eqb_spec v (Z.of_nat n)), (Z.leb_spec 0 v), (Z.ltb_spec v (Z.of_nat n)), (Z.ltb_spec v (Z.of_nat (S n)));
    subst; reflexivity || lia.
Qed.

Lemma xor_program_value count xs ys :
  length xs = count -> length ys = count -> run (xor_program count) (xs ++ ys) = zip_with xor64 xs ys.
Proof.
  intros one other. unfold xor_program. replace (2 * count)%nat with (length (xs ++ ys)) by (rewrite app_length; lia).
  edestruct run_reads_from_0 as (env & has_inputs & ->). rewrite app_length, one, other in has_inputs.
  apply read_apart in has_inputs as [<- <-]; [| assumption]. unfold read, ChaCha20Contracts.variables at 2 3 4.
  rewrite !(map_map (fun k => _ + Z.of_nat k)), zip_with_map. apply map_ext_in. intros i ?%in_seq.
  now rewrite xor_statements_value, (proj2 (Z.leb_le _ _)), (proj2 (Z.ltb_lt _ _)) by lia.
Qed.

Lemma bytes_of_wide_xor xs : forall ys, length xs = length ys ->
  bytes_of_wide (zip_with xor64 xs ys) = xor_bytes (bytes_of_wide xs) (bytes_of_wide ys).
Proof.
  induction xs as [| x xs IH]; intros [| y ys] [=]; [reflexivity |].
  change (serialize 8 (Z.lxor x y mod 256 ^ Z.of_nat 8) ++ bytes_of_wide (zip_with xor64 xs ys)
          = xor_bytes (serialize 8 x ++ bytes_of_wide xs) (serialize 8 y ++ bytes_of_wide ys)).
  now rewrite xor_bytes_app, IH, serialize_wrapped_xor.
Qed.

Lemma xor_kernel_sound name width : sound (xor_kernel name width).
Proof.
  enter_kernel. intros old xs ys _ _ xs_size xs_range ys_size ys_range _. kernel_goals.
  - described; lia.
  - split; [| constructor]. cbn [input_bounds xor_contract arguments filter is_read wide_words passed flat_map bounds].
    rewrite app_nil_r. apply Forall2_app; apply (within_any 8); assumption || lia.
  - intros out _ _. read_values. intros ->. rewrite xor_program_value by lia. apply bytes_of_wide_xor. lia.
Qed.

Lemma copy_kernel_sound name : sound (copy_kernel name).
Proof.
  enter_kernel. intros old xs _ _ size range _. kernel_goals.
  - described.
  - split; [| constructor]. apply (within_any 8 4); [lia | assumption].
  - intros out _ _. read_values. intros ->. replace 4%nat with (length xs) by lia.
    now edestruct run_reads_from_0 as (env & has_inputs & ->).
Qed.

#[export] Hint Resolve stream_kernel_sound loop_kernel_sound xor_kernel_sound copy_kernel_sound : routines.
