(** * ChaCha20, Poly1305 and their AEAD, as in RFC 8439

    Keys, nonces and messages are lists of bytes. primitives/chacha20poly1305/Rfc8439Vectors.v runs these definitions
    on the RFC's examples. *)

From Coq Require Import ZArith List.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Bytes, least significant first *)

Definition little_endian (bytes : list Z) : Z := fold_right (fun byte rest => byte + 256 * rest) 0 bytes.

Fixpoint serialize (count : nat) (n : Z) : list Z :=
  match count with O => [] | S count => n mod 256 :: serialize count (n / 256) end.

(** How many pieces of [size] it takes to cover [xs]. *)
Definition pieces (size : nat) (xs : list Z) : nat := (length xs + size - 1) / size.

(** Only the last chunk can be short. *)
Definition chunks (size : nat) (xs : list Z) : list (list Z) :=
  map (fun i => firstn size (skipn (size * i) xs)) (seq 0 (pieces size xs)).

(** As long as the shorter list. *)
Definition zip_with (f : Z -> Z -> Z) (xs ys : list Z) : list Z := map (fun '(x, y) => f x y) (combine xs ys).

(** ** ChaCha20: sections 2.1 to 2.4 *)

Definition add32 (a b : Z) : Z := (a + b) mod 2 ^ 32.
Definition xor32 (a b : Z) : Z := Z.lxor a b mod 2 ^ 32.
Definition rotate32 (a n : Z) : Z := (a * 2 ^ n + a / 2 ^ (32 - n)) mod 2 ^ 32.

Definition set_word (i : nat) (x : Z) (s : list Z) : list Z := firstn i s ++ x :: skipn (S i) s.

(** [x += y; z ^= x; z <<<= n], on the words at those positions. *)
Definition mix (x y z : nat) (n : Z) (s : list Z) : list Z :=
  let s := set_word x (add32 (nth x s 0) (nth y s 0)) s in
  let s := set_word z (xor32 (nth z s 0) (nth x s 0)) s in
  set_word z (rotate32 (nth z s 0) n) s.

Definition quarter_round (s : list Z) (positions : nat * nat * nat * nat) : list Z :=
  let '(a, b, c, d) := positions in mix c d b 7 (mix a b d 8 (mix c d b 12 (mix a b d 16 s))).

(** The columns, then the diagonals. *)
Definition double_round : list (nat * nat * nat * nat) :=
  [(0, 4, 8, 12); (1, 5, 9, 13); (2, 6, 10, 14); (3, 7, 11, 15);
   (0, 5, 10, 15); (1, 6, 11, 12); (2, 7, 8, 13); (3, 4, 9, 14)]%nat.

Definition twenty_rounds : list (nat * nat * nat * nat) := concat (repeat double_round 10).

Definition chacha_constants : list Z := [0x61707865; 0x3320646e; 0x79622d32; 0x6b206574].

(** On 32-bit words: eight of the key and three of the nonce give sixteen. *)
Definition chacha20_block (key : list Z) (counter : Z) (nonce : list Z) : list Z :=
  let initial := chacha_constants ++ key ++ counter mod 2 ^ 32 :: nonce in
  zip_with add32 (fold_left quarter_round twenty_rounds initial) initial.

Definition key_stream (key : list Z) (counter : Z) (nonce : list Z) (blocks : nat) : list Z :=
  flat_map (fun j => chacha20_block key (counter + Z.of_nat j) nonce) (seq 0 blocks).

Definition words_of_bytes (bytes : list Z) : list Z := map little_endian (chunks 4 bytes).
Definition bytes_of_words (words : list Z) : list Z := flat_map (serialize 4) words.

Definition chacha20 (key : list Z) (counter : Z) (nonce message : list Z) : list Z :=
  let stream := key_stream (words_of_bytes key) counter (words_of_bytes nonce) (pieces 64 message) in
  zip_with Z.lxor message (bytes_of_words stream).

(** ** Poly1305: section 2.5 *)

Definition p1305 : Z := 2 ^ 130 - 5.

Definition poly1305_r (key : list Z) : Z := Z.land (little_endian (firstn 16 key)) 0x0ffffffc0ffffffc0ffffffc0fffffff.
Definition poly1305_s (key : list Z) : Z := little_endian (skipn 16 key).

Definition coefficients (message : list Z) : list Z :=
  map (fun block => little_endian (block ++ [1])) (chunks 16 message).

Definition poly1305_polynomial (r : Z) (ns : list Z) : Z := fold_left (fun a n => ((a + n) * r) mod p1305) ns 0.

Definition poly1305 (key message : list Z) : list Z :=
  serialize 16 (poly1305_polynomial (poly1305_r key) (coefficients message) + poly1305_s key).

(** ** The AEAD: sections 2.6 and 2.8 *)

Definition pad16 (xs : list Z) : list Z := xs ++ repeat 0 (16 * pieces 16 xs - length xs).

(** The ciphertext and the tag. *)
Definition chacha20_poly1305 (key nonce aad plaintext : list Z) : list Z * list Z :=
  let one_time_key := chacha20 key 0 nonce (repeat 0 32) in
  let ciphertext := chacha20 key 1 nonce plaintext in
  let lengths := serialize 8 (Zlength aad) ++ serialize 8 (Zlength ciphertext) in
  (ciphertext, poly1305 one_time_key (pad16 aad ++ pad16 ciphertext ++ lengths)).
