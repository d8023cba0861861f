(** * The functions of p256.h: points from bytes, points to bytes, and a multiplication between them *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Field Spec.Function Spec.FieldFunctions.
From Fieldsmith Require Import Spec.Primitives.Sha512 Spec.Primitives.P256Ecdh Spec.Primitives.P256Functions.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Exponent.Chain Field.Kernels Field.Powers.
From Fieldsmith Require Divsteps.Inversion.
From Primitives Require Import p256.P256Points p256.P256Kernels p256.P256Multiply.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Local Notation p := p256_prime.
Local Notation mul := (mul_kernel "mul" p256_field).
Local Notation square := (square_kernel "square" p256_field).
Local Notation to_bytes := (to_bytes_kernel "to_bytes" p256_field BigEndian).

(** ** Decoding *)

(** (p + 1) / 4 is ((2^32 - 1) 2^128 + 2^96 + 1) 2^94. Register 1 first gathers 32 ones. *)
Definition root_chain : chain :=
  let step target source squarings factor := Build_chain_step target source squarings factor in
  {| steps := [step 1 0 1%nat (Some 0); step 2 1 2%nat (Some 1); step 1 2 4%nat (Some 2); step 2 1 8%nat (Some 1);
               step 1 2 16%nat (Some 2); step 1 1 32%nat (Some 0); step 1 1 96%nat (Some 0); step 1 1 94%nat None];
     result := 1 |}.

Definition root : routine := power p256_field "root" root_chain ((p + 1) / 4).

(** With cofactor 1, a point of the curve needs no other check. Only the first byte steers it. *)
Definition decode_point : routine :=
  let load (flag : string) (place from : Z) :=
    Call (from_bytes_kernel "from_bytes" p256_field BigEndian) ["peer" @ place; "point" @ from] ;;;
    Call (is_canonical_kernel "is_canonical" p256_field BigEndian) [flag @ 0; "point" @ from] in
  let expect := Call right_side_kernel ["expected" @ 0; "peer" @ 0] in
  let conclude (canonical : expr) :=
    Call square ["t" @ 0; "peer" @ 32] ;;;
    Call (equal_kernel "equal" p256_field) ["valid" @ 0; "t" @ 0; "expected" @ 0] ;;;
    Put "valid" 0 8 (canonical .& word_at "valid" 0) in
  let refuse := Put "valid" 0 8 0 in
  let read_form := Reveal "form" (Fetch "point" 0 1) in
  Procedure "decode_point"
    {| formals := word_array Writes "peer" 8 :: word_array Writes "valid" 1 :: point_formals;
       may_share := false; answers := false;
       assumes _ := True;
       promises before after _ :=
         match valid_point (before "point") with
         | Some xy => after "valid" = [1] /\ holds_point Affine (after "peer") (Some xy)
         | None => after "valid" = [0]
         end;
       timing := Reveals (fun before => [hd 0 (before "point")]); erases := ErasesNothing |}
    (plain_frame ["form"]
       [LocalArray "expected" 8 4; LocalArray "t" 8 4; LocalArray "x_fits" 8 1; LocalArray "y_fits" 8 1;
        LocalArray "y_bytes" 1 32])
    (If ("length" .== 65)
       (read_form ;;;
        If ("form" .== 4)
          (load "x_fits" 0 1 ;;; load "y_fits" 32 33 ;;; expect ;;; conclude (word_at "x_fits" 0 .& word_at "y_fits" 0))
          refuse)
       (If ("length" .== 33)
          (read_form ;;;
           If ("form" .>> 1 .== 1)
             (load "x_fits" 0 1 ;;; expect ;;;
              Call root ["peer" @ 32; "expected" @ 0] ;;;
              Call to_bytes ["y_bytes" @ 0; "peer" @ 32] ;;;
              Call negate_if ["peer" @ 32; ByValue ((Fetch "y_bytes" 31 1 .& 1) .^ ("form" .& 1))] ;;;
              conclude (word_at "x_fits" 0))
             refuse)
          refuse)).

(** ** Encoding *)

Definition coordinate_bytes (with_y : bool) (x y : Z) : list Z :=
  (to_big_endian 32 x ++ if with_y then to_big_endian 32 y else [])%list.

(** Writes x = X/W^2, and perhaps y = Y/W^3. Unless [valid] is 1 it inverts 0 in place of W, and so writes zeros. *)
Definition encode_point (with_y : bool) : routine :=
  let coordinate (place : Z) :=
    Call mul ["t" @ 0; "point" @ place; "scale" @ 0] ;;; Call to_bytes ["out" @ place; "t" @ 0] in
  Procedure (if with_y then "encode_point" else "encode_x")
    (apart_function
       [Array Writes "out" 1 (Exactly (if with_y then 64 else 32)); word_array Reads "point" 12;
        word_array Reads "valid" 1]
       (fun before => (exists valid, before "valid" = [Z.b2z valid]) /\
                      exists P, holds_point Jacobian (before "point") P)
       (fun before after => forall valid x y,
          before "valid" = [Z.b2z valid] -> holds_point Jacobian (before "point") (Some (x, y)) ->
          after "out" = coordinate_bytes with_y (Z.b2z valid * x) (Z.b2z valid * y)))
    (plain_frame [] [LocalArray "reciprocal" 8 4; LocalArray "scale" 8 4; LocalArray "t" 8 4])
    (each_word (fun i => Put "t" (8 * i) 8 (word_at "point" (8 + i) .& (0 .- word_at "valid" 0))) ;;;
     Call (Inversion.invert_words p (radix Word64 p * radix Word64 p)) ["reciprocal" @ 0; "t" @ 0] ;;;
     Call square ["scale" @ 0; "reciprocal" @ 0] ;;;
     coordinate 0 ;;;
     if with_y then Call mul ["scale" @ 0; "scale" @ 0; "reciprocal" @ 0] ;;; coordinate 32 else Skip).

(** ** The exported functions *)

Definition answering_frame (names : list string) (arrays : list local) : declarations :=
  {| variables := names; locals := LocalArray "valid" 8 1 :: arrays; tables := []; aligned := false;
     returned_word := word_at "valid" 0 |}.

Definition product_arrays : list local := [LocalArray "k" 8 5; LocalArray "negated" 8 1; LocalArray "product" 8 12].

Definition read_scalar : command := Call prepare_scalar ["k" @ 0; "valid" @ 0; "negated" @ 0; "scalar" @ 0].
Definition read_point : command := Call decode_point ["peer" @ 0; "valid" @ 0; "point" @ 0; ByValue "length"].

Definition public_key (avx2 : bool) : routine :=
  Procedure "p256_public_key" p256_public_key_specification (answering_frame [] product_arrays)
    (read_scalar ;;;
     Call (multiply_base avx2) ["product" @ 0; "k" @ 0] ;;;
     Call negate_if ["product" @ 32; ByValue (word_at "negated" 0)] ;;;
     Put "out" 0 1 (word_at "valid" 0 .<< 2) ;;;
     Call (encode_point true) ["out" @ 1; "product" @ 0; "valid" @ 0]).

Definition is_valid_point : routine :=
  Procedure "p256_is_valid_point" p256_is_valid_point_specification (answering_frame [] [LocalArray "peer" 8 8])
    read_point.

(** The product is not negated back, since its opposite has the same x. *)
Definition ecdh (avx2 : bool) : routine :=
  Procedure "p256_ecdh" p256_ecdh_specification (answering_frame ["accepted"] (LocalArray "peer" 8 8 :: product_arrays))
    (read_point ;;;
     Reveal "accepted" (word_at "valid" 0) ;;;
     If "accepted"
       (read_scalar ;;;
        Call (multiply avx2) ["product" @ 0; "k" @ 0; "peer" @ 0] ;;;
        Call (encode_point false) ["out" @ 0; "product" @ 0; "valid" @ 0])
       (clear_words "out" 0 4)).

Definition p256_library (avx2 : bool) : option (list routine) := Some [public_key avx2; is_valid_point; ecdh avx2].
