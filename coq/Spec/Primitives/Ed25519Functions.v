(** * The functions of ed25519.h *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439 Spec.Primitives.Sha512 Spec.Primitives.Ed25519.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation bytes how name count := (Array how name 1 (Exactly count)).
Local Notation message := (Array Reads "message" 1 (ForEach "length" 1)).
Local Notation key how := (Array how "key" 8 (Exactly 13)).

(** ** Keys and signatures *)

Definition ed25519_keypair_specification : specification := {|
  formals := [bytes Writes "public_key" 32; bytes Writes "secret_key" 64; bytes Reads "seed" 32];
  may_share := true;
  answers := false;
  assumes _ := True;
  promises before after _ :=
    after "public_key" = ed25519_public_key (before "seed") /\
    after "secret_key" = before "seed" ++ ed25519_public_key (before "seed");
  timing := reveals_nothing;
  erases := ErasesStackAndRegisters
|}.

(** The second half of the secret key plays no part. *)
Definition ed25519_sign_specification : specification := {|
  formals := [bytes Writes "signature" 64; message; PublicWord "length" 8; bytes Reads "secret_key" 64];
  may_share := true;
  answers := false;
  assumes _ := True;
  promises before after _ := after "signature" = ed25519_sign (firstn 32 (before "secret_key")) (before "message");
  timing := reveals_nothing;
  erases := ErasesStackAndRegisters
|}.

(** ** Expanded keys

    One holds the hash of its seed, the public key and a mark. *)

Definition expanded_mark : Z := 0x5d3c96e1.

Definition is_expanded (words : list Z) : bool := nth 12 words 0 =? expanded_mark.

Definition expands (words seed : list Z) : Prop :=
  is_expanded words = true /\ flat_map (serialize 8) (firstn 12 words) = sha512 seed ++ ed25519_public_key seed.

Definition ed25519_expand_specification : specification := {|
  formals := [key Writes; bytes Reads "seed" 32];
  may_share := true;
  answers := false;
  assumes _ := True;
  promises before after _ := expands (after "key") (before "seed");
  timing := reveals_nothing;
  erases := ErasesStackAndRegisters
|}.

Definition ed25519_sign_expanded_specification : specification := {|
  formals := [bytes Writes "signature" 64; message; PublicWord "length" 8; key Reads];
  may_share := true;
  answers := true;
  assumes _ := True;
  promises before after answer :=
    if is_expanded (before "key")
    then answer = 1 /\
         forall seed, expands (before "key") seed -> after "signature" = ed25519_sign seed (before "message")
    else answer = 0 /\ after "signature" = repeat 0 64;
  timing := Reveals (fun before => [Z.b2z (is_expanded (before "key"))]);
  erases := ErasesStackAndRegisters
|}.

(** A key of zeros lacks the mark. *)
Definition ed25519_wipe_expanded_specification : specification := {|
  formals := [key Writes];
  may_share := false;
  answers := false;
  assumes _ := True;
  promises _ after _ := after "key" = repeat 0 13;
  timing := reveals_nothing;
  erases := ErasesNothing
|}.

(** ** Verification *)

Definition has_small_order (point : Z * Z) : Prop := edwards_multiple 8 point = (0, 1).

Definition encodes_small_order (encoding : list Z) : Prop :=
  exists point, decoded encoding = Some point /\ has_small_order point.

Definition is_accepted_signature (public_key text signature : list Z) : Prop :=
  ed25519_verify public_key text signature = true /\
  ~ encodes_small_order public_key /\ ~ encodes_small_order (firstn 32 signature).

Definition ed25519_verify_specification : specification := {|
  formals := [bytes Reads "signature" 64; message; PublicWord "length" 8; bytes Reads "public_key" 32];
  may_share := false;
  answers := true;
  assumes _ := True;
  promises before _ answer :=
    let accepted := is_accepted_signature (before "public_key") (before "message") (before "signature") in
    answer = 1 /\ accepted \/ answer = 0 /\ ~ accepted;
  timing := AllPublic;
  erases := ErasesNothing
|}.

Definition ed25519_exports : list (string * specification) :=
  [("ed25519_keypair", ed25519_keypair_specification); ("ed25519_sign", ed25519_sign_specification);
   ("ed25519_expand", ed25519_expand_specification); ("ed25519_sign_expanded", ed25519_sign_expanded_specification);
   ("ed25519_wipe_expanded", ed25519_wipe_expanded_specification); ("ed25519_verify", ed25519_verify_specification)].
