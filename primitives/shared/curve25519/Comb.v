(** * Multiples of the base point B, in constant time, by a comb with signed digits

    With the 260 bits k_i of k, 2k - (2^260 - 1) is the sum of (2 k_i - 1) 2^i. So kB is a constant point plus the
    sum of (2 k_i - 1) 2^i B/2. A block of the table has those sums for 5 bits, the teeth, that stand 4 apart and of
    which the last is 1; the other sums are their negatives. Four rounds go through the 13 blocks. In each the teeth
    stand one bit lower, and a doubling comes between them. No digit is zero, so every step adds one entry. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.FieldFunctions Spec.Primitives.Ed25519.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Procedure.KeptWords.
From Primitives Require Import shared.LookUp shared.curve25519.Edwards shared.curve25519.EdwardsKernels.
From Primitives Require Import shared.curve25519.Multiples shared.curve25519.Numbers.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

(** ** The table *)

Local Set Warnings "-non-recursive".

(** 1/2, modulo the order of B. *)
Definition half : Z := (group_order + 1) / 2.

(** The sum of (2 b_t - 1) 16^t, where b_0 to b_3 are the bits of the index and b_4 is 1. *)
Definition entry_digit (index : Z) : Z :=
  2 * in_base 4 (map (fun t => index / 2 ^ t mod 2) [0; 1; 2; 3] ++ [1]) - 0x11111.

Definition comb_block (block : nat) : list Z :=
  let unit := computed_multiple (2 ^ (20 * Z.of_nat block) * half mod group_order) base_point in
  flat_map (fun index => constant_words (tabled (computed_multiple (entry_digit (Z.of_nat index)) unit))) (seq 0 16).

CoFixpoint comb_table : kept_words := Keep (flat_map comb_block (seq 0 13)).

(** In halves of B. The three doublings make it 2^260 - 1. *)
Definition start_halves : Z := (2 ^ 260 - 1) * (half * half * half).

CoFixpoint comb_start : kept_words :=
  Keep (constant_words (extended (computed_multiple (start_halves * half mod group_order) base_point) 1)).

(** ** The procedure *)

(** The product gathers bits 0, 4, 8 and 12. They are flipped if bit 16 is clear. *)
Definition entry_index (teeth : expr) : expr := ((teeth .^ (teeth .>> 16) .- 1) .& 0x1111) .* 0x1248 .>> 12 .& 15.

Definition add_entry : command := Call edwards_add_affine ["point" @ 0; "point" @ 0; "entry" @ 0].

Definition multiply_base (avx2 : bool) : routine :=
  Procedure "multiply_base"
    (separate_function [words_at Writes "point" 16; words_at Reads "scalar" 4] (fun _ => True)
       (fun before after => holds_point (after "point") (base_multiple (in_base 64 (before "scalar")))))
    {| variables := ["step"; "block"; "row"];
       locals := [LocalArray "found" 8 12; LocalArray "entry" 8 12; LocalArray "teeth" 8 1; LocalArray "index" 8 1;
                  scalar_bytes];
       tables := [Table "comb" 8 2496 (words_kept comb_table); Table "comb_start" 8 16 (words_kept comb_start)];
       aligned := true; returned_word := 0 |}
    (take_scalar "scalar" ;;;
     copy_words "point" 0 "comb_start" 0 16 ;;;
     "row" ::= 3 ;;;
     (* Each entry is added a step late, so that the CPU can read the table while it adds. *)
     While ("step" .< 52)
       (Put "teeth" 0 8 (bits_from (20 .* "block" .+ "row") .& 0x11111) ;;;
        Put "index" 0 8 (entry_index (Fetch "teeth" 0 8)) ;;;
        Call (look_up "look_up" avx2 12) ["found" @ 0; "comb" @ 1536 .* "block"; "index" @ 0] ;;;
        If "step" (add_entry ;;; If "block" Skip (Call edwards_double ["point" @ 0; "point" @ 0])) Skip ;;;
        Call edwards_negate_affine ["entry" @ 0; "found" @ 0; ByValue (Fetch "teeth" 0 8 .>> 16 .^ 1)] ;;;
        "step" ::= "step" .+ 1 ;;;
        If ("block" .< 12) ("block" ::= "block" .+ 1) ("block" ::= 0 ;;; "row" ::= "row" .- 1)) ;;;
     add_entry).
