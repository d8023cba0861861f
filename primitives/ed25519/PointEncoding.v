(** * Encoding points of edwards25519, as in section 5.1.2 of RFC 8032 *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.Ed25519 Procedure.Language Procedure.Notations Field.Kernels.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.Numbers.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Local Notation f := field25519.

Definition bytes_at (how : use) (name : string) (count : Z) : formal := Array how name 1 (Exactly count).

Definition field_mul : routine := mul_kernel "mul" f.
Definition field_reduce : routine := reduce_kernel "reduce" f.

Definition encode_affine : routine :=
  Procedure "encode_affine"
    (separate_function [bytes_at Writes "out" 32; words_at Reads "x" 4; words_at Reads "y" 4] (fun _ => True)
       (fun before after => after "out" = encoded (residue f (before "x"), residue f (before "y"))))
    (plain_frame [] [LocalArray "least" 8 4])
    (Call field_reduce ["least" @ 0; "x" @ 0] ;;;
     Call field_reduce ["out" @ 0; "y" @ 0] ;;;
     Put "out" 24 8 (Fetch "out" 24 8 .+ (Fetch "least" 0 8 .<< 63))).

Definition encode_with : routine :=
  Procedure "encode_with"
    (separate_function [bytes_at Writes "out" 32; words_at Reads "point" 12; words_at Reads "inverse" 4] (fun _ => True)
       (fun before after => forall P, holds_projective (before "point") P ->
          (residue f (before "inverse") * residue f (skipn 8 (before "point"))) mod p25519 = 1 ->
          after "out" = encoded P))
    (plain_frame [] [LocalArray "x" 8 4; LocalArray "y" 8 4])
    (Call field_mul ["x" @ 0; "point" @ 0; "inverse" @ 0] ;;;
     Call field_mul ["y" @ 0; "point" @ 32; "inverse" @ 0] ;;;
     Call encode_affine ["out" @ 0; "x" @ 0; "y" @ 0]).

Definition encode_point : routine :=
  Procedure "encode_point"
    (separate_function [bytes_at Writes "out" 32; words_at Reads "point" 12] (fun _ => True)
       (fun before after => forall P, holds_projective (before "point") P -> after "out" = encoded P))
    (plain_frame [] [LocalArray "inverse" 8 4])
    (Call invert ["inverse" @ 0; "point" @ 64] ;;;
     Call encode_with ["out" @ 0; "point" @ 0; "inverse" @ 0]).

(** One inversion serves both. *)
Definition encode_two : routine :=
  Procedure "encode_two"
    (separate_function [bytes_at Writes "out" 64; words_at Reads "a" 12; words_at Reads "b" 12] (fun _ => True)
       (fun before after => forall P Q, holds_projective (before "a") P -> holds_projective (before "b") Q ->
          after "out" = encoded P ++ encoded Q))
    (plain_frame [] [LocalArray "both" 8 4; LocalArray "inverse" 8 4])
    (Call field_mul ["both" @ 0; "a" @ 64; "b" @ 64] ;;;
     Call invert ["both" @ 0; "both" @ 0] ;;;
     Call field_mul ["inverse" @ 0; "both" @ 0; "b" @ 64] ;;;
     Call encode_with ["out" @ 0; "a" @ 0; "inverse" @ 0] ;;;
     Call field_mul ["inverse" @ 0; "both" @ 0; "a" @ 64] ;;;
     Call encode_with ["out" @ 32; "b" @ 0; "inverse" @ 0]).
