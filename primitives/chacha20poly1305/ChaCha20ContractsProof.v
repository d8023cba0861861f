(** * Code that meets the ChaCha20 contracts computes the RFC's function *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Loop Spec.Primitives.Rfc8439.
From Primitives Require Import shared.BytesProof chacha20poly1305.ChaCha20Contracts chacha20poly1305.ChaCha20BlockProof.
Import ListNotations.
Local Open Scope Z_scope.

Lemma read_inputs xs : forall first, read (bind_inputs (variables first (length xs)) xs) first (length xs) = xs.
Proof.
  induction xs as [|x xs IH]; intros first; [reflexivity|]. cbn [length].
  assert (next := read_cons (fun v => v) first (length xs)). unfold read in next. rewrite !map_id in next.
  rewrite next, read_cons. cbn [bind_inputs]. f_equal.
  - unfold update. now rewrite Z.eqb_refl.
  - etransitivity; [|apply (IH (first + 1))]. apply read_same. intros v inside. apply update_other. lia.
Qed.

Lemma read_apart env first m n xs ys :
  length xs = m -> read env first (m + n) = xs ++ ys -> read env first m = xs /\ read env (first + Z.of_nat m) n = ys.
Proof. intros sized. rewrite read_app. apply app_apart. now rewrite read_length. Qed.

Lemma run_reads count statements results xs :
  length xs = count ->
  exists env, read env 32 count = xs /\
    run {| inputs := variables 32 count; body := statements; outputs := map Var results |} xs
    = map (run_body statements env) results.
Proof. intros <-. eexists. split; [apply read_inputs|]. apply map_map. Qed.

Lemma set_word_length i x s : (i < length s)%nat -> length (set_word i x s) = length s.
Proof. intros small. unfold set_word. rewrite app_length, firstn_length. cbn [length]. rewrite skipn_length. lia. Qed.

Section Keyed.
  Variables key nonce : list Z.
  Hypotheses (key_length : length key = 8%nat) (key_words : Forall is_word32 key).
  Hypotheses (nonce_length : length nonce = 3%nat) (nonce_words : Forall is_word32 nonce).

  Let state (counter : Z) := key ++ counter :: nonce.

  Lemma state_length counter : length (state counter) = 12%nat.
  Proof. unfold state. rewrite app_length. cbn [length]. lia. Qed.

  Lemma read_state env first counter :
    read env first 12 = state counter ->
    read env first 8 = key /\ env (first + 8) = counter /\ read env (first + 9) 3 = nonce.
  Proof.
    intros [has_key rest]%(read_apart env first 8 4); [|assumption]. rewrite read_cons, <- Z.add_assoc in rest.
    repeat split; [assumption|exact (f_equal (hd 0) rest)|exact (f_equal (@tl Z) rest)].
  Qed.

  (** The kernels without a loop give the key stream. *)
  Theorem stream_contract_correct blocks counter stream :
    postcondition (stream_contract blocks) (key ++ counter :: nonce) stream ->
    stream = key_stream key counter nonce blocks.
  Proof.
    intros ->. unfold stream_program. fold (state counter).
    edestruct run_reads as (env & (has_key & has_counter & has_nonce)%read_state & ->); [apply state_length|].
    apply (stream_value 32 later_counter 44); trivial; [lia|].
    intros j env' _ same. rewrite <- has_counter, <- same by lia. reflexivity.
  Qed.

  Lemma block_length counter : length (chacha20_block key counter nonce) = 16%nat.
  Proof.
    assert (rounds_keep : forall schedule, Forall in_state schedule ->
              forall s, length s = 16%nat -> length (fold_left quarter_round schedule s) = 16%nat).
    { assert (set_keeps : forall i x s, (i < 16)%nat -> length s = 16%nat -> length (set_word i x s) = 16%nat)
        by (intros; rewrite set_word_length; lia).
      assert (mix_keeps : forall x y z n s, (x < 16 /\ z < 16)%nat -> length s = 16%nat ->
                length (mix x y z n s) = 16%nat)
        by (intros; unfold mix; repeat apply set_keeps; easy).
      induction 1 as [|[[[a b] c] d] schedule small _ IH]; intros s sized; [assumption|]. cbn in small.
      apply IH. unfold quarter_round. do 4 (apply mix_keeps; [lia|]). assumption. }
    assert (sized : length (chacha_constants ++ state (counter mod 2 ^ 32)) = 16%nat)
      by now rewrite app_length, state_length.
    unfold chacha20_block, zip_with. fold (state (counter mod 2 ^ 32)).
    now rewrite map_length, combine_length, (rounds_keep _ twenty_rounds_in_state _ sized), sized.
  Qed.

  Lemma key_stream_app first m n :
    key_stream key first nonce (m + n) = key_stream key first nonce m ++ key_stream key (first + Z.of_nat m) nonce n.
  Proof.
    unfold key_stream. rewrite seq_app, flat_map_app, (seq_from (0 + m)). apply f_equal.
    rewrite !flat_map_concat_map, map_map. apply f_equal, map_ext. intros j. cbn [Nat.add].
    now rewrite Nat2Z.inj_add, Z.add_assoc.
  Qed.

  (** ** The loops *)

  Variable n : nat.

  Definition counters (first : Z) : list Z := map (fun j => (first + Z.of_nat j) mod 2 ^ 32) (seq 0 n).

  Lemma counters_length first : length (counters first) = n.
  Proof. unfold counters. now rewrite map_length, seq_length. Qed.

  Lemma setup_value counter : run (setup_program n) (state counter) = counters counter ++ state counter.
  Proof.
    unfold setup_program. edestruct run_reads as (env & has_state & ->); [apply (state_length counter)|].
    destruct (read_state _ _ _ has_state) as (_ & has_counter & _).
    destruct (assign_from_value n (map later_counter (seq 0 n)) 44 env (counters counter)) as [counted kept].
    { now rewrite map_length, seq_length. }
    { intros env' same. rewrite <- has_counter, <- same by lia. apply map_map. }
    rewrite map_app, <- has_state. apply f_equal2; [exact counted|]. apply read_same. intros v inside. apply kept. lia.
  Qed.

  Lemma step_value first counter message :
    length message = (16 * n)%nat ->
    run (step_program n) ((counters first ++ state counter) ++ message)
    = (counters (first + Z.of_nat n) ++ state counter) ++ zip_with xor32 message (key_stream key first nonce n).
  Proof.
    intros sized. unfold step_program. rewrite <- !app_assoc.
    edestruct (run_reads (n + (12 + 16 * n))) as (env & has_inputs & ->); [|rewrite !map_app, !run_body_app].
    { now rewrite !app_length, counters_length, state_length, sized. }
    apply read_apart in has_inputs as [has_counters rest]; [|apply counters_length].
    apply read_apart in rest as [has_state has_message]; [|apply state_length].
    replace (32 + Z.of_nat n + Z.of_nat 12) with (44 + Z.of_nat n) in has_message by lia.
    destruct (read_state _ _ _ has_state) as (has_key & _ & has_nonce).
    assert (counter_at : forall j, (j < n)%nat -> env (32 + Z.of_nat j) = (first + Z.of_nat j) mod 2 ^ 32).
    { unfold read, variables, counters in has_counters. rewrite map_map, map_ext_in_iff in has_counters.
      intros j small. apply has_counters, in_seq. lia. }
    destruct (stream_value (32 + Z.of_nat n) (fun j => Copy (Var (32 + Z.of_nat j))) (44 + 17 * Z.of_nat n)
                key first nonce env n) as [stream kept1]; trivial; [lia| |].
    { intros j env' small same. unfold value32, operation_value, operand_value.
      rewrite same, counter_at by lia. now apply Z.mod_mod. }
    set (env1 := run_body (stream_statements _ _ _ _) env) in *. clearbody env1.
    set (xors := pairwise Xor _ _ _).
    destruct (assign_from_value (16 * n) xors (44 + 33 * Z.of_nat n) env1
                (zip_with xor32 message (key_stream key first nonce n)) (pairwise_length _ _ _ _)) as [xored kept2].
    { intros env' same. unfold xors. rewrite (pairwise_value Xor xor32), <- has_message, <- stream by reflexivity.
      apply f_equal2; apply read_same; intros v inside; [rewrite <- kept1 by lia|]; apply same; lia. }
    set (env2 := run_body (assign_from _ xors) env1) in *. clearbody env2.
    set (adds := map _ (variables 32 n)).
    destruct (assign_from_value n adds (44 + 49 * Z.of_nat n) env2 (counters (first + Z.of_nat n))) as [counted kept3].
    { unfold adds, variables. now rewrite !map_length, seq_length. }
    { intros env' same. unfold adds, variables, counters. rewrite !map_map. apply map_ext_in. intros j ?%in_seq.
      unfold value32, operation_value, operand_value. rewrite same, kept2, kept1, counter_at, Zplus_mod_idemp_l by lia.
      f_equal. lia. }
    set (env3 := run_body (assign_from _ adds) env2) in *. clearbody env3.
    rewrite <- has_state, <- xored. apply f_equal2; [exact counted|]. apply f_equal2; apply read_same; intros v inside.
    - now rewrite kept3, kept2, kept1 by lia.
    - apply kept3. lia.
  Qed.

  Lemma valid_length values : valid_state (chacha20_loop n) values -> length values = (n + 12)%nat.
  Proof. intros [->%within_size _]. apply repeat_length. Qed.

  Lemma turns_value counter start blocks written last :
    turns (chacha20_loop n) start blocks written last -> forall first, start = counters first ++ state counter ->
    concat written = zip_with xor32 (concat blocks) (key_stream key first nonce (n * length blocks)) /\
    length (concat blocks) = (16 * n * length blocks)%nat /\ exists next, last = counters next ++ state counter.
  Proof.
    induction 1 as [|start block next output blocks written last _ bounded%within_size _ stepped later IH];
      intros first ->; [repeat split; [cbn; lia|now exists first]|].
    assert (block_size : length block = (16 * n)%nat).
    { rewrite bounded. cbn [flat_map input_stream stream bounds]. rewrite app_nil_r, repeat_length. apply Nat.mul_1_l. }
    change (next ++ output = run (step_program n) ((counters first ++ state counter) ++ block)) in stepped.
    rewrite step_value in stepped by assumption. apply app_apart in stepped as [-> ->].
    - destruct (IH _ eq_refl) as (rest & sized & ends). cbn [concat length]. rewrite app_length.
      repeat split; [|lia|assumption].
      rewrite Nat.mul_succ_r, Nat.add_comm, key_stream_app, zip_with_app, rest; trivial.
      unfold key_stream. now rewrite (flat_map_size _ 16), seq_length by (intros; apply block_length).
    - rewrite app_length, counters_length, state_length. apply valid_length. now destruct later.
  Qed.

  (** For any count, a loop leaves [state] as it was, and the bytes of [out] are the RFC's encryption
      of those of [in]. *)
  Theorem chacha20_loop_correct count counter message outs :
    loop_result (chacha20_loop n) count ((key ++ counter :: nonce) ++ message ++ [Z.of_nat count]) outs ->
    exists out, outs = (key ++ counter :: nonce) ++ out /\
      bytes_of_words out = chacha20 (bytes_of_words key) counter (bytes_of_words nonce) (bytes_of_words message).
  Proof.
    fold (state counter).
    intros (fixed & blocks & results & written & first & last & ins & -> & <-
            & [sized%within_size _] & set_up & turned & finished).
    apply app_apart in ins as [<- ->%app_inv_tail]; [|now rewrite state_length].
    change (first = run (setup_program n) (state counter)) in set_up. rewrite setup_value in set_up.
    destruct (turns_value _ _ _ _ _ turned _ set_up) as (encrypted & total & next & ->).
    exists (concat written). split.
    - f_equal. rewrite finished. unfold finish_program.
      edestruct (run_reads (n + 12)) as (env & has_last & ->); [|apply read_apart in has_last as [_ kept]].
      + now rewrite app_length, counters_length, state_length.
      + exact kept.
      + apply counters_length.
    - unfold chacha20. rewrite encrypted, bytes_of_xor, !words_of_their_bytes by assumption.
      rewrite (pieces_exact 64 (n * length blocks)); [reflexivity|lia|].
      unfold bytes_of_words. rewrite (flat_map_size _ 4) by reflexivity. lia.
  Qed.
End Keyed.
