(** * The Poly1305 kernels as routines

    Each specification reads its contract in terms of whole arrays. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.Function Spec.Primitives.Rfc8439.
From Fieldsmith Require Import Procedure.Language Procedure.Views.
From Primitives Require Import poly1305.Poly1305Contracts poly1305.Poly1305WideContracts poly1305.Poly1305State.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition some_words (how : use) (name : string) (count : Z) : formal := Array how name 8 (Exactly count).

(** The words that are passed for a block. [pad] is 1 for a whole one. *)
Definition given_block (before : values) : Z :=
  word_of before "low" + word_of before "high" * 2 ^ 64 + word_of before "pad" * 2 ^ 128.

Definition can_absorb (before : values) : Prop := top_word (before "g") <= 7 /\ is_clamped (before "r").

Definition absorbs (top : Z) (before : values) (ns out : list Z) : Prop :=
  top_word out <= top /\
  (p1305 | residue_at out 0 - horner (multiplier_in (before "r")) (residue_at (before "g") 0) ns).

Definition block_kernel (_ : unit) : routine :=
  Kernel "poly_block"
    {| formals := [some_words Writes "out" 3; some_words Reads "g" 3; some_words Reads "r" 2;
                   SecretWord "low" 8; SecretWord "high" 8; SecretWord "pad" 8];
       may_share := true; answers := false;
       assumes before := can_absorb before /\ word_of before "pad" <= 1;
       promises before after _ := absorbs 4 before [given_block before] (after "out");
       timing := reveals_nothing; erases := ErasesNothing |}
    (Straight block_contract).

Definition four_kernel (_ : unit) : routine :=
  Kernel "poly_four"
    {| formals := [some_words Updates "g" 3; some_words Reads "r" 2; some_words Reads "blocks" 6;
                   SecretWord "low" 8; SecretWord "high" 8; SecretWord "pad" 8];
       may_share := false; answers := false;
       assumes before := can_absorb before /\ word_of before "pad" <= 1;
       promises before after _ := absorbs 4 before (full_blocks (before "blocks") ++ [given_block before]) (after "g");
       timing := reveals_nothing; erases := ErasesNothing |}
    (Straight four_contract).

Definition tag_kernel (_ : unit) : routine :=
  Kernel "poly_tag"
    {| formals := [some_words Writes "tag" 2; some_words Reads "h" 3; some_words Reads "s" 2];
       may_share := true; answers := false;
       assumes before := top_word (before "h") <= 4;
       promises before after _ :=
         (2 ^ 128 | number_of 8 (after "tag") - (residue_at (before "h") 0 mod p1305 + number_of 8 (before "s")));
       timing := reveals_nothing; erases := ErasesNothing |}
    (Straight tag_contract).

Definition table_kernel (_ : unit) : routine :=
  Kernel "poly_table"
    {| formals := [some_words Writes "table" 108; some_words Reads "powers" 15];
       may_share := false; answers := false;
       assumes before := within (input_bounds table_contract) (before "powers");
       promises before after _ := postcondition table_contract (before "powers") (after "table");
       timing := reveals_nothing; erases := ErasesNothing |}
    (Straight table_contract).

Definition loop_kernel (_ : unit) : routine :=
  Kernel "poly_loop"
    {| formals := [some_words Updates "g" 3; some_words Reads "table" 108;
                   Array Reads "in" 8 (ForEach "count" 16); PublicWord "count" 8];
       may_share := false; answers := false;
       assumes before :=
         1 <= word_of before "count" /\ top_word (before "g") <= 7 /\ within table_bounds (before "table");
       promises before after _ :=
         let count := Z.to_nat (word_of before "count") in
         let ins := (before "g" ++ before "table") ++ before "in" ++ [Z.of_nat count] in
         loop_result poly1305_loop count ins (after "g");
       timing := reveals_nothing; erases := ErasesNothing |}
    (Counted poly1305_loop).

Definition wide_kernel (_ : unit) : routine :=
  Kernel "poly_wide_loop"
    {| formals := [some_words Updates "g" 3; some_words Reads "powers" 15;
                   Array Reads "in" 8 (ForEach "count" 16); PublicWord "count" 8];
       may_share := false; answers := false;
       assumes before :=
         1 <= word_of before "count" /\ top_word (before "g") <= 7 /\ within powers_bounds (before "powers");
       promises before after _ :=
         let count := Z.to_nat (word_of before "count") in
         let ins := (before "g" ++ before "powers") ++ before "in" ++ [Z.of_nat count] in
         loop_result wide_loop count ins (after "g");
       timing := reveals_nothing; erases := ErasesNothing |}
    (Counted wide_loop).
