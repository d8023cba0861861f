(** * Applying key stream to any number of bytes

    The bits of the length say which pieces there are, and the widest go first. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Function Procedure.Language Procedure.Notations.
From Fieldsmith Require Import Spec.Primitives.ChaCha20Poly1305Functions.
From Primitives Require Import chacha20poly1305.ChaCha20Kernels.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Section Xor.
  Variable avx2 : bool.

  Definition xor_of_width (width : Z) : routine :=
    let bytes := match width with 4 => "32" | 8 => "64" | 16 => "128" | _ => "256" end in
    xor_kernel ((if avx2 && (8 <=? width) then "chacha_wide_xor" else "chacha_xor") ++ bytes) width.

  Definition xor_by_kernel (width : Z) : command :=
    Call (xor_of_width width) ["out" @ "done"; "in" @ "done"; "stream" @ "done"] ;;; "done" ::= "done" .+ 8 * width.

  Definition xor_in_place (bytes : nat) : command :=
    Put "out" "done" bytes (Fetch "in" "done" bytes .^ Fetch "stream" "done" bytes) ;;;
    "done" ::= "done" .+ Z.of_nat bytes.

  Definition if_bits (mask : Z) (body : command) : command := If ("length" .& mask) body Skip.

  Definition xor_widest (width : Z) : command := While ("done" .+ (8 * width - 1) .< "length") (xor_by_kernel width).

  Definition xor_blocks : command :=
    if avx2
    then If (127 .< "length") (xor_widest 32 ;;; if_bits 128 (xor_by_kernel 16)) Skip ;;; if_bits 64 (xor_by_kernel 8)
    else xor_widest 8.

  Definition xor_part_block : command :=
    if_bits 63 (
      if_bits 32 (xor_by_kernel 4) ;;; if_bits 16 (xor_in_place 8 ;;; xor_in_place 8) ;;;
      if_bits 15 (if_bits 8 (xor_in_place 8) ;;; if_bits 4 (xor_in_place 4) ;;;
                  if_bits 2 (xor_in_place 2) ;;; if_bits 1 (xor_in_place 1))).

  Definition text_formals : list formal :=
    [message_array Writes "out" "length"; message_array Reads "in" "length"; PublicWord "length" 8].

  Definition apply_stream : routine :=
    Procedure "chacha_apply"
      (inner (text_formals ++ [message_array Reads "stream" "length"]) true ErasesNothing (fun _ => True)
         (fun before after => after "out" = xor_bytes (before "in") (before "stream")))
      (plain_frame ["done"] [])
      (xor_blocks ;;; xor_part_block).
End Xor.
