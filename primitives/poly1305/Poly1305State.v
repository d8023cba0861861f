(** * What the state of Poly1305 stands for

    A state is seven words: three of the accumulator, which still lacks one multiplication by [r], two of [r] and two
    of [s]. The AEAD takes its tag in two calls, with the encryption between them, and this file specifies both. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Contract Spec.Function Spec.Primitives.Rfc8439 Spec.Primitives.Poly1305Functions.
From Primitives Require Import poly1305.Poly1305Contracts.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition horner (r g : Z) (ns : list Z) : Z := fold_left (fun g n => g * r + n) ns g.

(** The first five words are the accumulator [g], modulo [2^130 - 5], and [r], within the kernels' bounds. *)
Definition accumulates (state : list Z) (r g : Z) : Prop :=
  let word i := nth i state 0 in
  word 2%nat <= 4 /\ word 3%nat < 2 ^ 60 /\ word 4%nat < 2 ^ 58 /\ r = word 3%nat + word 4%nat * 2 ^ 66 /\
  (p1305 | word 0%nat + word 1%nat * 2 ^ 64 + word 2%nat * 2 ^ 128 - g).

(** [blocks] is the message so far, which has whole blocks only. *)
Definition has_absorbed (state key blocks : list Z) : Prop :=
  Zlength blocks mod 16 = 0 /\
  accumulates state (poly1305_r key) (horner (poly1305_r key) 0 (coefficients blocks)) /\
  poly1305_s key = nth 5 state 0 + nth 6 state 0 * 2 ^ 64.

Definition aead_begin_specification : specification := {|
  formals := Array Writes "state" 8 (Exactly 7) :: Array Reads "key" 1 (Exactly 32) :: message_formals;
  may_share := false; answers := false;
  assumes _ := True;
  promises before after _ := has_absorbed (after "state") (before "key") (pad16 (before "message"));
  timing := reveals_nothing; erases := ErasesNothing
|}.

Definition aead_end_specification : specification := {|
  formals := Array Writes "tag" 1 (Exactly 16) :: Array Updates "state" 8 (Exactly 7) :: message_formals
             ++ [PublicWord "aad_length" 8];
  may_share := false; answers := false;
  assumes before := exists key blocks, has_absorbed (before "state") key blocks;
  promises before after _ := forall key blocks, has_absorbed (before "state") key blocks ->
    after "tag" = poly1305 key (blocks ++ pad16 (before "message")
                                ++ serialize 8 (word_of before "aad_length") ++ serialize 8 (word_of before "length"));
  timing := reveals_nothing; erases := ErasesNothing
|}.
