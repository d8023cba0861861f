(** * Writing a public scalar with few digits that are not zero

    The scalar is the sum of digit_i 2^i. A digit is 0, or odd and less than 2^(width - 1) from 0. A byte holds it: 0
    for 0, and else the digit plus 2^(width - 1). *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.FieldFunctions Procedure.Language Procedure.Notations.
From Primitives Require Import shared.curve25519.Numbers ed25519.PointEncoding ed25519.PointDecoding.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Definition is_digit (width byte : Z) : Prop := byte = 0 \/ byte mod 2 = 1 /\ byte < 2 ^ width.
Definition digit_value (width byte : Z) : Z := if byte =? 0 then 0 else byte - 2 ^ (width - 1).
Definition digits_value (width : Z) (bytes : list Z) : Z := in_base 1 (map (digit_value width) bytes).

(** Of a byte. Zero has 8. *)
Definition trailing_zeros (byte : Z) : Z := if byte =? 0 then 8 else Z.log2 (Z.land byte (- byte)).

Definition trailing_zeros_table (_ : unit) : list Z := map (fun byte => trailing_zeros (Z.of_nat byte)) (seq 0 256).

(** What is left to write at position i is the scalar's bits from there on, plus the carry. A turn passes over its zeros
    and takes a digit, so the only branch that is hard to predict is a rare one. *)
Definition sparse_digits (name : string) (width : Z) : routine :=
  Procedure name
    (public_function [bytes_at Writes "digits" 256; words_at Reads "scalar" 4]
       (fun before => in_base 64 (before "scalar") < 2 ^ 253)
       (fun before after => Forall (is_digit width) (after "digits") /\
                            digits_value width (after "digits") = in_base 64 (before "scalar")))
    {| variables := ["i"; "carry"; "window"; "zeros"]; locals := [scalar_bytes];
       tables := [Table "trailing_zeros" 1 256 trailing_zeros_table]; aligned := false; returned_word := 0 |}
    (take_scalar "scalar" ;;;
     clear_words "digits" 0 32 ;;;
     While ("i" .< 254)
       (Reveal "window" (bits_from "i" .+ "carry") ;;;
        Reveal "zeros" (Fetch "trailing_zeros" ("window" .& 255) 1) ;;;
        "i" ::= "i" .+ "zeros" ;;;
        If ("zeros" .< 8)
          ("window" ::= ("window" .>> "zeros" .& 2 ^ width - 1) .+ 2 ^ (width - 1) ;;;
           Put "digits" "i" 1 ("window" .& 2 ^ width - 1) ;;;
           "carry" ::= "window" .>> width ;;;
           "i" ::= "i" .+ width)
          Skip)).
