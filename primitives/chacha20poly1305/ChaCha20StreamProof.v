(** * The RFC's ChaCha20, as a stretch of one key stream *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Spec.Primitives.Rfc8439.
From Primitives Require Import shared.BytesProof chacha20poly1305.ChaCha20Kernels.
From Primitives Require Import chacha20poly1305.ChaCha20ContractsProof.
Import ListNotations.
Local Open Scope Z_scope.

(** ** XOR of lists *)

Lemma xor_bytes_length xs ys : length (xor_bytes xs ys) = Nat.min (length xs) (length ys).
Proof. unfold xor_bytes, zip_with. now rewrite map_length, combine_length. Qed.

Lemma xor_bytes_app xs xs' ys ys' :
  length xs = length ys -> xor_bytes (xs ++ xs') (ys ++ ys') = xor_bytes xs ys ++ xor_bytes xs' ys'.
Proof. apply zip_with_app. Qed.

Lemma xor_bytes_cut xs ys more : length xs = length ys -> xor_bytes xs (ys ++ more) = xor_bytes xs ys.
Proof. intros. rewrite <- (app_nil_r xs) at 1. rewrite xor_bytes_app by assumption. apply app_nil_r. Qed.

Lemma xor_bytes_zeros ys : xor_bytes (repeat 0 (length ys)) ys = ys.
Proof. unfold xor_bytes, zip_with. induction ys; cbn; congruence. Qed.

Lemma xor_bytes_twice xs : forall ys, length xs = length ys -> xor_bytes (xor_bytes xs ys) ys = xs.
Proof.
  unfold xor_bytes, zip_with. induction xs as [| x xs IH]; intros [| y ys] [=]; [reflexivity |].
  cbn [combine map]. now rewrite IH, Z.lxor_assoc, Z.lxor_nilpotent, Z.lxor_0_r.
Qed.

Lemma serialize_wrapped_xor bytes a b :
  serialize bytes (Z.lxor a b mod 256 ^ Z.of_nat bytes) = xor_bytes (serialize bytes a) (serialize bytes b).
Proof.
  unfold xor_bytes. rewrite <- serialize_xor. apply serialize_congruent.
  exists (- (Z.lxor a b / 256 ^ Z.of_nat bytes)). rewrite Z.mod_eq by lia. ring.
Qed.

(** ** Stretches of the stream *)

Section Keyed.
  Variables key nonce : list Z.

  Lemma stream_length position count : length (stream_bytes key nonce position count) = Z.to_nat count.
  Proof. unfold stream_bytes. now rewrite map_length, seq_length. Qed.

  Lemma stream_add position first more : 0 <= first -> 0 <= more ->
    stream_bytes key nonce position (first + more)
    = stream_bytes key nonce position first ++ stream_bytes key nonce (position + first) more.
  Proof.
    intros. unfold stream_bytes. rewrite Z2Nat.inj_add, seq_app, map_app, (seq_from (0 + _)), map_map by assumption.
    f_equal. apply map_ext. intros i. f_equal. lia.
  Qed.

  (** The counter wraps. *)
  Lemma stream_periodic position other count :
    (position - other) mod 2 ^ 38 = 0 -> stream_bytes key nonce position count = stream_bytes key nonce other count.
  Proof.
    intros [turns same]%Z.mod_divide; [| easy]. apply map_ext. intros i. unfold stream_byte, chacha20_block.
    replace (position + Z.of_nat i) with (other + Z.of_nat i + turns * 2 ^ 32 * 64) by lia.
    now rewrite Z.div_add, !Z.mod_add.
  Qed.

  Hypotheses (key_length : length key = 32%nat) (nonce_length : length nonce = 12%nat).

  Lemma stream_block counter :
    bytes_of_words (chacha20_block (words_of_bytes key) counter (words_of_bytes nonce))
    = stream_bytes key nonce (64 * counter) 64.
  Proof.
    set (block := bytes_of_words _). assert (sized : length block = 64%nat).
    { unfold block, bytes_of_words. rewrite (flat_map_size _ 4), block_length; [reflexivity | | | reflexivity];
        unfold words_of_bytes, chunks, pieces; now rewrite !map_length, seq_length, ?key_length, ?nonce_length. }
    apply (nth_ext _ _ 0 (stream_byte key nonce (64 * counter + Z.of_nat 0))); [now rewrite stream_length |].
    intros i small. unfold stream_bytes. rewrite (map_nth (fun i => stream_byte _ _ (_ + Z.of_nat i))), seq_nth by lia.
    unfold stream_byte. cbn [Nat.add].
    rewrite Z.add_comm, Z.mul_comm, Z.div_add, Z.mod_add, Z.div_small, Z.mod_small, Nat2Z.id by lia. reflexivity.
  Qed.

  Lemma stream_blocks counter blocks :
    bytes_of_words (key_stream (words_of_bytes key) counter (words_of_bytes nonce) blocks)
    = stream_bytes key nonce (64 * counter) (64 * Z.of_nat blocks).
  Proof.
    unfold key_stream. induction blocks as [| n IH]; [reflexivity |].
    rewrite Nat2Z.inj_succ, Z.mul_succ_r, stream_add, <- IH, <- Z.mul_add_distr_l, <- stream_block by lia.
    rewrite seq_S, flat_map_app. cbn [flat_map]. rewrite app_nil_r. apply flat_map_app.
  Qed.

  Theorem chacha20_stream counter message :
    chacha20 key counter nonce message
    = xor_bytes message (stream_bytes key nonce (64 * counter) (Z.of_nat (length message))).
  Proof.
    unfold chacha20. rewrite stream_blocks. set (size := Z.of_nat (length message)).
    rewrite <- (Zplus_minus size (64 * Z.of_nat _)), stream_add.
    - apply xor_bytes_cut. rewrite stream_length. lia.
    - lia.
    - unfold pieces. rewrite Nat2Z.inj_div. Z.div_mod_to_equations. lia.
  Qed.

  Lemma chacha20_length counter message : length (chacha20 key counter nonce message) = length message.
  Proof. rewrite chacha20_stream, xor_bytes_length, stream_length. lia. Qed.

  Lemma chacha20_zeros counter count :
    chacha20 key counter nonce (repeat 0 count) = stream_bytes key nonce (64 * counter) (Z.of_nat count).
  Proof. rewrite chacha20_stream, <- xor_bytes_zeros. now rewrite stream_length, repeat_length, Nat2Z.id. Qed.

  Lemma chacha20_twice counter message : chacha20 key counter nonce (chacha20 key counter nonce message) = message.
  Proof.
    rewrite chacha20_stream, chacha20_length, chacha20_stream. apply xor_bytes_twice. rewrite stream_length. lia.
  Qed.

  Lemma chacha20_app counter earlier later :
    chacha20 key counter nonce (earlier ++ later)
    = chacha20 key counter nonce earlier
      ++ xor_bytes later (stream_bytes key nonce (64 * counter + Z.of_nat (length earlier)) (Z.of_nat (length later))).
  Proof.
    rewrite !chacha20_stream, app_length, Nat2Z.inj_add, stream_add by lia. apply xor_bytes_app.
    rewrite stream_length. lia.
  Qed.
End Keyed.
