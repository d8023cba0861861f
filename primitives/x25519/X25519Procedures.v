(** * X25519 of one scalar *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.X25519Functions Spec.Primitives.Ed25519.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Procedure.Views Field.Kernels.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.Numbers shared.curve25519.Comb x25519.Ladder.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Local Notation f := field25519.

Definition store_product : routine :=
  Procedure "store_product"
    (separate_function [Array Writes "out" 1 (Exactly 32); words_at Reads "x" 4; words_at Reads "y" 4] (fun _ => True)
       (fun before after => after "out" = to_32_bytes ((residue f (before "x") * residue f (before "y")) mod p25519)))
    (plain_frame [] [LocalArray "u" 8 4])
    (Call (mul_kernel "mul" f) ["u" @ 0; "x" @ 0; "y" @ 0] ;;;
     Call (reduce_kernel "reduce" f) ["u" @ 0; "u" @ 0] ;;;
     copy_words "out" 0 "u" 0 4).

Definition store_quotient : routine :=
  Procedure "store_quotient"
    (separate_function [Array Writes "out" 1 (Exactly 32); words_at Reads "x" 4; words_at Reads "z" 4] (fun _ => True)
       (fun before after => after "out" = to_32_bytes (over (residue f (before "x")) (residue f (before "z")))))
    (plain_frame [] [LocalArray "inverse" 8 4])
    (Call invert ["inverse" @ 0; "z" @ 0] ;;; Call store_product ["out" @ 0; "x" @ 0; "inverse" @ 0]).

(** A step swaps if its bit differs from the one before. Just then, adding 1 to the two leaves the higher one set. *)
Definition swaps_at (bit : expr) : expr := ((bits_from bit .& 3) .+ 1) .>> 1 .& 1.

Definition scalar_of (bytes : list Z) : Z := clamped (from_little_endian bytes).

Definition start_ladder : routine :=
  Procedure "start_ladder"
    (separate_function
       [words_at Writes "state" 16; words_at Writes "u" 4; Array Writes "bits" 1 (Exactly 40);
        Array Reads "scalar" 1 (Exactly 32); Array Reads "point" 1 (Exactly 32)] (fun _ => True)
       (fun before after =>
          let u := u_coordinate (before "point") in
          holds_ladder f (after "state") (ladder_start u) /\ represents f Tight (after "u") u /\
          number_of 1 (after "bits") = scalar_of (before "scalar")))
    (plain_frame [] [LocalArray "k" 8 4])
    (Call clamp ["k" @ 0; "scalar" @ 0] ;;;
     take_scalar "k" ;;;
     Call load_coordinate ["u" @ 0; "point" @ 0] ;;;
     put_constants "state" 0 [1; 0; 0; 0; 0; 0; 0; 0] ;;;
     copy_words "state" 64 "u" 0 4 ;;;
     put_constants "state" 96 [1; 0; 0; 0]).

(** 1 unless the first 32 bytes are all zeros. *)
Definition is_set (array : string) : expr :=
  0 .< (Fetch array 0 8 .| Fetch array 8 8 .| Fetch array 16 8 .| Fetch array 24 8).

(** Bit 0 of the scalar is clear, so no swap is left to do at the end. *)
Definition x25519_routine : routine :=
  Procedure "x25519" x25519_specification
    {| variables := ["bit"];
       locals := [LocalArray "state" 8 16; LocalArray "u" 8 4; scalar_bytes];
       tables := []; aligned := true; returned_word := is_set "out" |}
    (Call start_ladder ["state" @ 0; "u" @ 0; "bits" @ 0; "scalar" @ 0; "point" @ 0] ;;;
     for_down "bit" 255 (Call (ladder_step f a24_25519) ["state" @ 0; "u" @ 0; ByValue (swaps_at "bit")]) ;;;
     Call store_quotient ["out" @ 0; "state" @ 0; "state" @ 32]).

(** The Edwards curve's base point maps to u = 9 under u = (1 + y) / (1 - y). *)
Definition x25519_base_routine (avx2 : bool) : routine :=
  Procedure "x25519_base" x25519_base_specification
    (plain_frame [] [LocalArray "point" 8 16; LocalArray "k" 8 4; LocalArray "sum" 8 4; LocalArray "difference" 8 4])
    (Call clamp ["k" @ 0; "scalar" @ 0] ;;;
     Call (multiply_base avx2) ["point" @ 0; "k" @ 0] ;;;
     Call (add_kernel "add" f Tight) ["sum" @ 0; "point" @ 64; "point" @ 32] ;;;
     Call (sub_kernel "sub" f Tight) ["difference" @ 0; "point" @ 64; "point" @ 32] ;;;
     Call store_quotient ["out" @ 0; "sum" @ 0; "difference" @ 0]).
