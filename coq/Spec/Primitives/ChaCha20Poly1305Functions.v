(** * The functions of chacha20poly1305.h *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition byte_array (how : use) (name : string) (count : Z) : formal := Array how name 1 (Exactly count).
Definition message_array (how : use) (name length : string) : formal := Array how name 1 (ForEach length 1).

(** The bytes of key stream from that block to the last that a 32-bit counter can name. *)
Definition bytes_from (counter : Z) : Z := 64 * (2 ^ 32 - counter).

(** ** ChaCha20 *)

Definition chacha20_specification : specification := {|
  formals := [message_array Writes "out" "length"; message_array Reads "in" "length"; PublicWord "length" 8;
              byte_array Reads "key" 32; byte_array Reads "nonce" 12; PublicWord "counter" 4];
  may_share := true;
  answers := true;
  assumes _ := True;
  promises before after answer :=
    if word_of before "length" <=? bytes_from (word_of before "counter")
    then answer = 1 /\ after "out" = chacha20 (before "key") (word_of before "counter") (before "nonce") (before "in")
    else answer = 0 /\ after "out" = before "out";
  timing := reveals_nothing;
  erases := ErasesStackAndRegisters
|}.

(** ** ChaCha20 in pieces *)

Definition context_formal (how : use) : formal := Array how "context" 8 (Exactly 15).

Definition bytes_left (context : list Z) : Z := nth 14 context 0.

(** The context has taken [taken] bytes of a message. Only [bytes_left] matters to a caller: the rest is what
    [init] and [update] pass on to the next call. *)
Definition resumes (context key : list Z) (counter : Z) (nonce : list Z) (taken : Z) : Prop :=
  let bytes := flat_map (serialize 8) context in
  bytes_left context = bytes_from counter - taken /\
  firstn 32 bytes = key /\ firstn 12 (skipn 36 bytes) = nonce /\
  (taken mod 64 <> 0 -> firstn 64 (skipn 48 bytes) = chacha20 key (counter + taken / 64) nonce (repeat 0 64)).

Definition chacha20_init_specification : specification := {|
  formals := [context_formal Writes; byte_array Reads "key" 32; byte_array Reads "nonce" 12; PublicWord "counter" 4];
  may_share := false;
  answers := false;
  assumes _ := True;
  promises before after _ := resumes (after "context") (before "key") (word_of before "counter") (before "nonce") 0;
  timing := reveals_nothing;
  erases := ErasesStackAndRegisters
|}.

(** However the [earlier] bytes were cut, [out] continues their encryption. Timing reveals how many they were. *)
Definition chacha20_update_specification : specification := {|
  formals := [context_formal Updates; message_array Writes "out" "length"; message_array Reads "in" "length";
              PublicWord "length" 8];
  may_share := true;
  answers := true;
  assumes _ := True;
  promises before after answer :=
    if word_of before "length" <=? bytes_left (before "context")
    then answer = 1 /\ bytes_left (after "context") = bytes_left (before "context") - word_of before "length" /\
         forall key counter nonce earlier, resumes (before "context") key counter nonce (Zlength earlier) ->
           chacha20 key counter nonce earlier ++ after "out" = chacha20 key counter nonce (earlier ++ before "in") /\
           resumes (after "context") key counter nonce (Zlength (earlier ++ before "in"))
    else answer = 0 /\ after "context" = before "context" /\ after "out" = before "out";
  timing := Reveals (fun before => [bytes_left (before "context")]);
  erases := ErasesStackAndRegisters
|}.

(** A context of zeros has no bytes left. *)
Definition chacha20_final_specification : specification := {|
  formals := [context_formal Writes];
  may_share := false;
  answers := false;
  assumes _ := True;
  promises _ after _ := after "context" = repeat 0 15;
  timing := reveals_nothing;
  erases := ErasesNothing
|}.

(** ** The AEAD *)

Definition aead_inputs (text : string) : list formal :=
  [message_array Reads text "length"; PublicWord "length" 8;
   message_array Reads "aad" "aad_length"; PublicWord "aad_length" 8;
   byte_array Reads "key" 32; byte_array Reads "nonce" 12].

Definition sealed (v : values) (plaintext : list Z) : list Z * list Z :=
  chacha20_poly1305 (v "key") (v "nonce") (v "aad") plaintext.

Definition encrypt_specification : specification := {|
  formals := message_array Writes "ciphertext" "length" :: byte_array Writes "tag" 16 :: aead_inputs "plaintext";
  may_share := true;
  answers := true;
  assumes _ := True;
  promises before after answer :=
    if word_of before "length" <=? bytes_from 1
    then answer = 1 /\ (after "ciphertext", after "tag") = sealed before (before "plaintext")
    else answer = 0 /\ after "ciphertext" = before "ciphertext" /\ after "tag" = before "tag";
  timing := reveals_nothing;
  erases := ErasesStackAndRegisters
|}.

(** The one plaintext that has this ciphertext. *)
Definition deciphered (v : values) : list Z := chacha20 (v "key") 1 (v "nonce") (v "ciphertext").

Definition is_authentic (v : values) : bool :=
  (word_of v "length" <=? bytes_from 1) &&
  if list_eq_dec Z.eq_dec (v "tag") (snd (sealed v (deciphered v))) then true else false.

Definition decrypt_specification : specification := {|
  formals := message_array Writes "plaintext" "length" :: byte_array Reads "tag" 16 :: aead_inputs "ciphertext";
  may_share := true;
  answers := true;
  assumes _ := True;
  promises before after answer :=
    if is_authentic before
    then answer = 1 /\ after "plaintext" = deciphered before
    else answer = 0 /\ after "plaintext" = before "plaintext";
  timing := Reveals (fun before => [Z.b2z (is_authentic before)]);
  erases := ErasesStackAndRegisters
|}.

Definition chacha20poly1305_exports : list (string * specification) :=
  [("chacha20poly1305_encrypt", encrypt_specification); ("chacha20poly1305_decrypt", decrypt_specification);
   ("chacha20", chacha20_specification); ("chacha20_init", chacha20_init_specification);
   ("chacha20_update", chacha20_update_specification); ("chacha20_final", chacha20_final_specification)].
