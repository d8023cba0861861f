(** * What the state of Poly1305 stands for

    A state is seven words: three of the accumulator, which still lacks one multiplication by [r], two of [r] and two
    of [s]. The AEAD takes its tag in two calls, with the encryption between them, and this file specifies both. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Contract Spec.Function Spec.Primitives.Rfc8439 Spec.Primitives.Poly1305Functions.
From Fieldsmith Require Import Procedure.Views.
From Primitives Require Import poly1305.Poly1305Contracts.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition horner (r g : Z) (ns : list Z) : Z := fold_left (fun g n => g * r + n) ns g.

Definition residue_at (xs : list Z) (first : nat) : Z := weighted_sum residue_weights (skipn first xs).
Definition top_word (g : list Z) : Z := nth 2 g 0.

(** The coefficients of whole blocks, from their 64-bit words. *)
Fixpoint full_blocks (words : list Z) : list Z :=
  match words with low :: high :: words => low + high * 2 ^ 64 + 2 ^ 128 :: full_blocks words | _ => [] end.

Definition is_clamped (words : list Z) : Prop := nth 0 words 0 < 2 ^ 60 /\ nth 1 words 0 < 2 ^ 58.
Definition multiplier_in (words : list Z) : Z := nth 0 words 0 + nth 1 words 0 * 2 ^ 66.

(** The three words [g] hold Horner's rule on the coefficients [ns]. *)
Definition accumulates (top : Z) (g : list Z) (r : Z) (ns : list Z) : Prop :=
  top_word g <= top /\ (p1305 | residue_at g 0 - horner r 0 ns).

Definition holds_key (r s key : list Z) : Prop :=
  is_clamped r /\ multiplier_in r = poly1305_r key /\ number_of 8 s = poly1305_s key.

(** [blocks] is the message so far, which has whole blocks only. *)
Definition has_absorbed (state key blocks : list Z) : Prop :=
  let part first count := firstn count (skipn first state) in
  Zlength blocks mod 16 = 0 /\ holds_key (part 3 2)%nat (part 5 2)%nat key /\
  accumulates 7 (part 0 3)%nat (poly1305_r key) (coefficients blocks).

(** After its state, a context has two words for the bytes that do not yet make a block. *)
Definition keeps_message (context key message : list Z) : Prop := exists blocks pending,
  message = blocks ++ pending /\ has_absorbed context key blocks /\ Zlength pending < 16 /\
  (pending <> [] -> let number := number_of 8 (firstn 2 (skipn 7 context)) in
                    number = little_endian pending /\ number < 2 ^ (8 * Zlength pending)).

Definition aead_begin_specification : specification := {|
  formals := Array Writes "state" 8 (Exactly 7) :: Array Reads "key" 1 (Exactly 32) :: message_formals;
  may_share := false; answers := false;
  assumes _ := True;
  promises before after _ := has_absorbed (after "state") (before "key") (pad16 (before "message"));
  timing := reveals_nothing; erases := ErasesNothing
|}.

Definition aead_end_specification : specification := {|
  formals := Array Writes "tag" 1 (Exactly 16) :: Array Updates "state" 8 (Exactly 7) :: message_formals
             ++ [SecretWord "aad_length" 8];
  may_share := false; answers := false;
  assumes before := exists key blocks, has_absorbed (before "state") key blocks;
  promises before after _ := forall key blocks, has_absorbed (before "state") key blocks ->
    after "tag" = poly1305 key (blocks ++ pad16 (before "message")
                                ++ serialize 8 (word_of before "aad_length") ++ serialize 8 (word_of before "length"));
  timing := reveals_nothing; erases := ErasesNothing
|}.
