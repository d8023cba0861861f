(** * sB - kA for public scalars, with shared doublings

    The digits of k have 5 bits and those of s have 8. The byte of a digit is twice its place in a table, plus 1. Both
    tables have the negative multiples too, so no step tests a sign. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.FieldFunctions Spec.Primitives.Ed25519.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Procedure.KeptWords.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.EdwardsKernels shared.curve25519.Multiples.
From Primitives Require Import shared.curve25519.Numbers ed25519.PointEncoding ed25519.PointDecoding.
From Primitives Require Import ed25519.SparseDigits.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Local Set Warnings "-non-recursive".

Definition signed_multiple (multiple : Z -> point -> point) (k : Z) (P : point) : point :=
  if k <? 0 then edwards_negative (multiple (- k) P) else multiple k P.

(** ** The tables *)

Definition base_entry (place : nat) : list Z :=
  constant_words (tabled (signed_multiple computed_multiple (2 * Z.of_nat place - 127) base_point)).

(** -127B, -125B, ..., 127B. *)
CoFixpoint odd_base_multiples : kept_words := Keep (flat_map base_entry (seq 0 128)).

Definition negate_cached : routine :=
  Procedure "negate_cached"
    (separate_function [words_at Writes "out" 16; words_at Reads "cached" 16] (fun _ => True)
       (fun before after => forall P, holds_cached (before "cached") P ->
         holds_cached (after "out") (edwards_negative P)))
    (plain_frame [] [])
    (copy_words "out" 0 "cached" 32 4 ;;;
     copy_words "out" 32 "cached" 0 4 ;;;
     copy_words "out" 64 "cached" 64 4 ;;;
     Call field_neg ["out" @ 96; "cached" @ 96] ;;;
     Call field_reduce ["out" @ 96; "out" @ 96]).

(** 15A, 13A, ..., -15A. *)
Definition odd_multiples : routine :=
  let above := "out" @ 896 .- 128 .* "i" in
  Procedure "odd_multiples"
    (separate_function [words_at Writes "out" 256; words_at Reads "point" 16]
       (fun before => exists A, holds_point (before "point") A)
       (fun before after => forall A place, holds_point (before "point") A -> 0 <= place < 16 ->
          holds_cached (firstn 16 (skipn (Z.to_nat (16 * place)) (after "out")))
                       (signed_multiple edwards_multiple (15 - 2 * place) A)))
    (plain_frame ["i"] [LocalArray "sum" 8 16; LocalArray "twice" 8 16])
    (Call edwards_double ["twice" @ 0; "point" @ 0] ;;;
     Call edwards_cache ["twice" @ 0; "twice" @ 0] ;;;
     copy_words "sum" 0 "point" 0 16 ;;;
     for_up "i" 0 8
       (Call edwards_cache [above; "sum" @ 0] ;;;
        If ("i" .< 7) (Call edwards_add_cached ["sum" @ 0; "sum" @ 0; "twice" @ 0]) Skip ;;;
        Call negate_cached ["out" @ 1024 .+ 128 .* "i"; above])).

(** ** The sum *)

Definition neutral_words : list Z := [0; 0; 0; 0; 1; 0; 0; 0; 1; 0; 0; 0].

Definition two_multiples : routine :=
  let both (i : expr) := Fetch "k_digits" i 1 .| Fetch "s_digits" i 1 in
  Procedure "two_multiples"
    (public_function [words_at Writes "out" 12; words_at Reads "s" 4; words_at Reads "k" 4; words_at Reads "point" 16]
       (fun before => in_base 64 (before "s") < 2 ^ 253 /\ in_base 64 (before "k") < 2 ^ 253 /\
                      exists A, holds_point (before "point") A)
       (fun before after => forall A, holds_point (before "point") A ->
          holds_projective (after "out")
            (edwards_sum (base_multiple (in_base 64 (before "s")))
                         (edwards_negative (edwards_multiple (in_base 64 (before "k")) A)))))
    {| variables := ["i"; "digit"];
       locals := [LocalArray "multiples" 8 256; LocalArray "sum" 8 16; LocalArray "k_digits" 1 256;
                  LocalArray "s_digits" 1 256];
       tables := [Table "odd_base_multiples" 8 1536 (words_kept odd_base_multiples)]; aligned := true;
       returned_word := 0 |}
    (Call odd_multiples ["multiples" @ 0; "point" @ 0] ;;;
     Call (sparse_digits "sparse_digits_5" 5) ["k_digits" @ 0; "k" @ 0] ;;;
     Call (sparse_digits "sparse_digits_8" 8) ["s_digits" @ 0; "s" @ 0] ;;;
     put_constants "sum" 0 neutral_words ;;;
     (* The leading zeros need no doubling. With an [If] in this loop, gcc 12.2 makes the portable C an endless one. *)
     "i" ::= 256 ;;;
     While (("digit" .== 0) .& (0 .< "i"))
       (Reveal "digit" (both ("i" .- 1)) ;;; "i" ::= "i" .- ("digit" .== 0)) ;;;
     While "i"
       ("i" ::= "i" .- 1 ;;;
        Reveal "digit" (both "i") ;;;
        If "digit"
          (Call edwards_double ["sum" @ 0; "sum" @ 0] ;;;
           Reveal "digit" (Fetch "k_digits" "i" 1) ;;;
           If "digit" (Call edwards_add_cached ["sum" @ 0; "sum" @ 0; "multiples" @ 128 .* ("digit" .>> 1)]) Skip ;;;
           Reveal "digit" (Fetch "s_digits" "i" 1) ;;;
           If "digit"
             (Call edwards_add_affine ["sum" @ 0; "sum" @ 0; "odd_base_multiples" @ 96 .* ("digit" .>> 1)]) Skip)
          (Call edwards_double_projective ["sum" @ 0; "sum" @ 0])) ;;;
     copy_words "out" 0 "sum" 0 12).
