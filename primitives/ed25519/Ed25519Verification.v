(** * Verification, as in section 5.1.7 of RFC 8032, without the cofactor

    R is never decoded. Bytes that equal the encoding of sB - kA are canonical, and stand for that point. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.FieldFunctions Spec.Primitives.Ed25519Functions Exponent.Chain.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels.
From Primitives Require Import ed25519.PointEncoding ed25519.PointDecoding ed25519.HashedScalar ed25519.TwoMultiples.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Definition verify_routine (root_chain : chain) : routine :=
  let flag name := Fetch name 0 8 in
  Procedure "ed25519_verify" ed25519_verify_specification
    {| variables := ["good"];
       locals := [LocalArray "point" 8 16; LocalArray "commitment" 8 12; LocalArray "points" 8 8; LocalArray "k" 8 4;
                  LocalArray "canonical" 8 1; LocalArray "valid" 8 1; LocalArray "small_a" 8 1;
                  LocalArray "small_r" 8 1];
       tables := []; aligned := false; returned_word := "good" |}
    (Call (is_canonical_kernel "scalar_is_canonical" scalars LittleEndian) ["canonical" @ 0; "signature" @ 32] ;;;
     Call (decode_point root_chain) ["valid" @ 0; "point" @ 0; "public_key" @ 0] ;;;
     Reveal "good" (flag "canonical" .& flag "valid") ;;;
     If "good"
       (Call test_small_order ["small_a" @ 0; "point" @ 0] ;;;
        copy_words "points" 0 "signature" 0 4 ;;;
        copy_words "points" 32 "public_key" 0 4 ;;;
        Call (hash_to_scalar tt) ["k" @ 0; "points" @ 0; ByValue 64; "message" @ 0; ByValue "length"] ;;;
        Call scalar_from_montgomery ["k" @ 0; "k" @ 0] ;;;
        Call two_multiples ["commitment" @ 0; "signature" @ 32; "k" @ 0; "point" @ 0] ;;;
        Call test_small_order ["small_r" @ 0; "commitment" @ 0] ;;;
        Call encode_point ["points" @ 0; "commitment" @ 0] ;;;
        Reveal "good" (((flag "small_a" .| flag "small_r") .== 0) .& same_encoding "points" "signature"))
       Skip).
