(** * Keys and signatures, as in sections 5.1.5 and 5.1.6 of RFC 8032

    The first half of the seed's digest gives the secret scalar, and the second half keys the nonces. Every output of
    an exported function is written last, so it may overlap any input. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.Sha512 Spec.Primitives.Ed25519 Spec.Primitives.Ed25519Functions.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels.
From Primitives Require Import sha512.Sha512Procedures shared.curve25519.Edwards shared.curve25519.Numbers.
From Primitives Require Import shared.curve25519.Comb ed25519.PointEncoding ed25519.HashedScalar.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Definition digest_array : local := LocalArray "digest" 8 8.
Definition point_array (name : string) : local := LocalArray name 8 16.

(** ** The parts *)

(** The point is the public key, which is yet to be encoded. *)
Definition derive_key (avx2 : bool) : routine :=
  Procedure "derive_key"
    (separate_function [bytes_at Writes "digest" 64; words_at Writes "point" 16; bytes_at Reads "seed" 32]
       (fun _ => True)
       (fun before after => after "digest" = sha512 (before "seed") /\
                            holds_point (after "point") (base_multiple (secret_scalar (before "seed")))))
    (plain_frame [] [LocalArray "scalar" 8 4])
    (Call (sha512_routine tt) ["digest" @ 0; "seed" @ 0; ByValue 0; "seed" @ 0; ByValue 32] ;;;
     Call clamp ["scalar" @ 0; "digest" @ 0] ;;;
     Call (multiply_base avx2) ["point" @ 0; "scalar" @ 0]).

(** The nonce r, and the point R. *)
Definition commit_to_nonce (avx2 : bool) : routine :=
  Procedure "commit_to_nonce"
    (separate_function
       (words_at Writes "nonce" 4 :: words_at Writes "point" 16 :: bytes_at Reads "digest" 64 :: message_formals)
       (fun _ => True)
       (fun before after =>
          let r := hashed_scalar (skipn 32 (before "digest") ++ before "message") in
          represents scalars Tight (after "nonce") r /\ holds_point (after "point") (base_multiple r)))
    (plain_frame [] [LocalArray "scalar" 8 4])
    (Call (hash_to_scalar tt) ["nonce" @ 0; "digest" @ 32; ByValue 32; "message" @ 0; ByValue "length"] ;;;
     Call scalar_from_montgomery ["scalar" @ 0; "nonce" @ 0] ;;;
     Call (multiply_base avx2) ["point" @ 0; "scalar" @ 0]).

(** [points] has the encodings of R and of the public key. *)
Definition finish_signature (_ : unit) : routine :=
  Procedure "finish_signature"
    (plain_function
       (bytes_at Writes "signature" 64 :: bytes_at Reads "points" 64 :: words_at Reads "nonce" 4 ::
        bytes_at Reads "digest" 64 :: message_formals)
       (fun before => has_form scalars Tight (before "nonce"))
       (fun before after =>
          let k := hashed_scalar (before "points" ++ before "message") in
          let s := residue scalars (before "nonce") + k * clamped (from_little_endian (before "digest")) in
          after "signature" = firstn 32 (before "points") ++ to_32_bytes (s mod group_order)))
    (plain_frame [] [LocalArray "wide" 8 8; LocalArray "secret" 8 4; LocalArray "s" 8 4])
    (Call clamp ["wide" @ 0; "digest" @ 0] ;;;
     clear_words "wide" 32 4 ;;;
     Call scalar_reduce_wide ["secret" @ 0; "wide" @ 0] ;;;
     Call (hash_to_scalar tt) ["s" @ 0; "points" @ 0; ByValue 64; "message" @ 0; ByValue "length"] ;;;
     Call (mul_kernel "scalar_mul" scalars) ["s" @ 0; "s" @ 0; "secret" @ 0] ;;;
     Call (add_kernel "scalar_add" scalars Tight) ["s" @ 0; "nonce" @ 0; "s" @ 0] ;;;
     copy_words "signature" 0 "points" 0 4 ;;;
     Call scalar_from_montgomery ["signature" @ 32; "s" @ 0]).

(** ** The exported functions *)

Definition keypair_routine (avx2 : bool) : routine :=
  Procedure "ed25519_keypair" ed25519_keypair_specification
    (plain_frame [] [digest_array; point_array "point"; LocalArray "encoding" 8 4])
    (Call (derive_key avx2) ["digest" @ 0; "point" @ 0; "seed" @ 0] ;;;
     Call encode_point ["encoding" @ 0; "point" @ 0] ;;;
     copy_words "secret_key" 0 "seed" 0 4 ;;;
     copy_words "secret_key" 32 "encoding" 0 4 ;;;
     copy_words "public_key" 0 "encoding" 0 4).

Definition sign_routine (avx2 : bool) : routine :=
  Procedure "ed25519_sign" ed25519_sign_specification
    (plain_frame []
       [digest_array; point_array "public"; point_array "commitment"; LocalArray "nonce" 8 4; LocalArray "points" 8 8])
    (Call (derive_key avx2) ["digest" @ 0; "public" @ 0; "secret_key" @ 0] ;;;
     Call (commit_to_nonce avx2) ["nonce" @ 0; "commitment" @ 0; "digest" @ 0; "message" @ 0; ByValue "length"] ;;;
     Call encode_two ["points" @ 0; "commitment" @ 0; "public" @ 0] ;;;
     Call (finish_signature tt)
       ["signature" @ 0; "points" @ 0; "nonce" @ 0; "digest" @ 0; "message" @ 0; ByValue "length"]).

Definition expand_routine (avx2 : bool) : routine :=
  Procedure "ed25519_expand" ed25519_expand_specification (plain_frame [] [digest_array; point_array "point"])
    (Call (derive_key avx2) ["digest" @ 0; "point" @ 0; "seed" @ 0] ;;;
     copy_words "key" 0 "digest" 0 8 ;;;
     Call encode_point ["key" @ 64; "point" @ 0] ;;;
     Put "key" 96 8 expanded_mark).

Definition sign_expanded_routine (avx2 : bool) : routine :=
  Procedure "ed25519_sign_expanded" ed25519_sign_expanded_specification
    {| variables := ["live"]; locals := [point_array "commitment"; LocalArray "nonce" 8 4; LocalArray "points" 8 8];
       tables := []; aligned := false; returned_word := "live" |}
    (Reveal "live" (Fetch "key" 96 8 .== expanded_mark) ;;;
     If "live"
       (Call (commit_to_nonce avx2) ["nonce" @ 0; "commitment" @ 0; "key" @ 0; "message" @ 0; ByValue "length"] ;;;
        Call encode_point ["points" @ 0; "commitment" @ 0] ;;;
        copy_words "points" 32 "key" 64 4 ;;;
        Call (finish_signature tt)
          ["signature" @ 0; "points" @ 0; "nonce" @ 0; "key" @ 0; "message" @ 0; ByValue "length"])
       (clear_words "signature" 0 8)).

Definition wipe_expanded_routine : routine :=
  Procedure "ed25519_wipe_expanded" ed25519_wipe_expanded_specification (plain_frame [] []) (clear_words "key" 0 13).
