(** * Decoding public points of edwards25519, and telling those of small order

    Timing depends on the data. A test writes 1 or 0 to an array of one word. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.Ed25519 Spec.Primitives.Ed25519Functions Exponent.Chain.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels Field.Powers.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.Multiples shared.curve25519.Numbers.
From Primitives Require Import ed25519.PointEncoding.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Local Notation f := field25519.

(** As [separate_function], for public data. *)
Definition public_function (parameters : list formal) (assumed : values -> Prop) (promised : values -> values ->
  Prop) :=
  {| formals := parameters; may_share := false; answers := false; assumes := assumed;
     promises := fun before after _ => promised before after; timing := AllPublic; erases := ErasesNothing |}.

Definition field_square : routine := square_kernel "square" f.
Definition field_add : routine := add_kernel "add" f Tight.
Definition field_sub : routine := sub_kernel "sub" f Tight.
Definition field_neg : routine := neg_kernel "neg" f Tight.
Definition field_is_zero : routine := is_zero_kernel "is_zero" f.

(** 1 if two arrays start with the same 32 bytes, and else 0. *)
Definition same_encoding (a b : string) : expr :=
  let differing (offset : Z) := Fetch a offset 8 .^ Fetch b offset 8 in
  (differing 0 .| differing 8 .| differing 16 .| differing 24) .== 0.

Definition root_exponent : Z := (p25519 - 5) / 8.

(** x^2 = u / v, where u = y^2 - 1 and v = d y^2 + 1. If that has a root, then the square of u (uv)^((p - 5) / 8) is
    u / v or its negative. *)
Definition recover_x (root_chain : chain) : routine :=
  Procedure "recover_x"
    (public_function [words_at Writes "found" 1; words_at Writes "x" 4; words_at Reads "y" 4] (fun _ => True)
       (fun before after =>
          let y := residue f (before "y") in
          after "found" = [1] /\ on_curve (residue f (after "x"), y) \/
          after "found" = [0] /\ forall x, ~ on_curve (x, y)))
    {| variables := ["direct"]; locals := [LocalArray "u" 8 4; LocalArray "v" 8 4; LocalArray "t" 8 4];
       tables := [Table "one_d_i" 8 12 (fun _ => constant_words [1; edwards_d; root_of_minus_one])];
       aligned := false; returned_word := 0 |}
    (Call field_square ["u" @ 0; "y" @ 0] ;;;
     Call field_mul ["v" @ 0; "u" @ 0; "one_d_i" @ 32] ;;;
     Call field_sub ["u" @ 0; "u" @ 0; "one_d_i" @ 0] ;;;
     Call field_add ["v" @ 0; "v" @ 0; "one_d_i" @ 0] ;;;
     Call field_mul ["t" @ 0; "u" @ 0; "v" @ 0] ;;;
     Call (power f "root_power" root_chain root_exponent) ["t" @ 0; "t" @ 0] ;;;
     Call field_mul ["x" @ 0; "t" @ 0; "u" @ 0] ;;;
     Call field_square ["t" @ 0; "x" @ 0] ;;;
     Call field_mul ["v" @ 0; "v" @ 0; "t" @ 0] ;;;
     Call field_sub ["t" @ 0; "v" @ 0; "u" @ 0] ;;;
     Call field_is_zero ["found" @ 0; "t" @ 0] ;;;
     Reveal "direct" (Fetch "found" 0 8) ;;;
     If "direct" Skip
       (Call field_mul ["x" @ 0; "x" @ 0; "one_d_i" @ 64] ;;;
        Call field_add ["t" @ 0; "v" @ 0; "u" @ 0] ;;;
        Call field_is_zero ["found" @ 0; "t" @ 0])).

(** RFC 8032, section 5.1.3. Encoding the point again shows whether the bytes are canonical. *)
Definition decode_point (root_chain : chain) : routine :=
  Procedure "decode_point"
    (public_function [words_at Writes "valid" 1; words_at Writes "point" 16; bytes_at Reads "bytes" 32] (fun _ => True)
       (fun before after =>
          after "valid" = [1] /\ (exists P, holds_point (after "point") P /\ encoded P = before "bytes") \/
          after "valid" = [0] /\ forall P, on_curve P -> encoded P <> before "bytes"))
    (plain_frame ["flipped"] [LocalArray "found" 8 1; LocalArray "again" 8 4])
    (Call load_coordinate ["point" @ 32; "bytes" @ 0] ;;;
     Call (recover_x root_chain) ["found" @ 0; "point" @ 0; "point" @ 32] ;;;
     Call field_reduce ["point" @ 0; "point" @ 0] ;;;
     Reveal "flipped" ((Fetch "point" 0 8 .& 1) .!= Fetch "bytes" 24 8 .>> 63) ;;;
     If "flipped" (Call field_neg ["point" @ 0; "point" @ 0] ;;; Call field_reduce ["point" @ 0; "point" @ 0]) Skip ;;;
     put_constants "point" 64 [1; 0; 0; 0] ;;;
     Call field_mul ["point" @ 96; "point" @ 0; "point" @ 32] ;;;
     Call field_reduce ["point" @ 96; "point" @ 96] ;;;
     Call encode_affine ["again" @ 0; "point" @ 0; "point" @ 32] ;;;
     Put "valid" 0 8 (Fetch "found" 0 8 .& same_encoding "again" "bytes")).

(** The order divides 8 just if xy (x^2 + y^2) is 0. Scaling x and y does not change that. *)
Definition test_small_order : routine :=
  Procedure "test_small_order"
    (public_function [words_at Writes "small" 1; words_at Reads "point" 12] (fun _ => True)
       (fun before after => forall P, holds_projective (before "point") P ->
          after "small" = [1] /\ has_small_order P \/ after "small" = [0] /\ ~ has_small_order P))
    (plain_frame [] [LocalArray "a" 8 4; LocalArray "b" 8 4; LocalArray "c" 8 4])
    (Call field_square ["a" @ 0; "point" @ 0] ;;;
     Call field_square ["b" @ 0; "point" @ 32] ;;;
     Call field_mul ["c" @ 0; "point" @ 0; "point" @ 32] ;;;
     Call field_add ["a" @ 0; "a" @ 0; "b" @ 0] ;;;
     Call field_mul ["a" @ 0; "a" @ 0; "c" @ 0] ;;;
     Call field_is_zero ["small" @ 0; "a" @ 0]).
