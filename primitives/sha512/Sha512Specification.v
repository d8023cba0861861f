(** * What Ed25519 asks of SHA-512

    Each of its hashes is that of a prefix of 0, 32 or 64 bytes, and then a message. The caller erases the stack. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Sha512.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition sha512_specification : specification := {|
  formals := [Array Writes "digest" 1 (Exactly 64);
              Array Reads "prefix" 1 (ForEach "prefix_length" 1); PublicWord "prefix_length" 8;
              Array Reads "message" 1 (ForEach "length" 1); PublicWord "length" 8];
  may_share := false; answers := false;
  assumes before := In (word_of before "prefix_length") [0; 32; 64];
  promises before after _ := after "digest" = sha512 (before "prefix" ++ before "message");
  timing := reveals_nothing; erases := ErasesNothing
|}.
