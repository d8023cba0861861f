(** * Applying key stream to any number of bytes

    The bits of the length say which pieces there are, and the widest go first. *)

From Coq Require Import ZArith String List.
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
    let bytes := match width with 2 => "16" | 4 => "32" | 8 => "64" | 16 => "128" | _ => "256" end in
    xor_kernel ((if avx2 then "chacha_wide_xor" else "chacha_xor") ++ bytes) width.

  Definition xor_by_kernel (width : Z) : command :=
    Call (xor_of_width width) ["out" @ "done"; "in" @ "done"; "stream" @ "done"] ;;; "done" ::= "done" .+ 8 * width.

  Definition xor_by_glue (bytes : nat) : command :=
    Put "out" "done" bytes (Fetch "in" "done" bytes .^ Fetch "stream" "done" bytes) ;;;
    "done" ::= "done" .+ Z.of_nat bytes.

  Definition if_bits (mask : Z) (body : command) : command := If ("length" .& mask) body Skip.

  Definition xor_widest (width : Z) : command := While ("done" .+ (8 * width - 1) .< "length") (xor_by_kernel width).

  Definition xor_blocks : command :=
    if avx2
    then If (63 .< "length")
            (If (127 .< "length") (xor_widest 32 ;;; if_bits 128 (xor_by_kernel 16)) Skip ;;;
             if_bits 64 (xor_by_kernel 8))
            Skip
    else xor_widest 8.

  Definition xor_words : command :=
    xor_blocks ;;;
    if_bits 56 (if_bits 32 (xor_by_kernel 4) ;;; if_bits 16 (xor_by_kernel 2) ;;; if_bits 8 (xor_by_glue 8)).

  Definition xor_part_word : command :=
    if_bits 4 (xor_by_glue 4) ;;; if_bits 2 (xor_by_glue 2) ;;; if_bits 1 (xor_by_glue 1).

  (** The last eight bytes overlap the last whole word, so they are read before "out", which may be "in", is written. *)
  Definition xor_overlapping : command :=
    let last := "length" .- 8 in
    Put "last" 0 8 (Fetch "in" last 8 .^ Fetch "stream" last 8) ;;; xor_words ;;; Put "out" last 8 (Fetch "last" 0 8).

  Definition text_formals : list formal :=
    [message_array Writes "out" "length"; message_array Reads "in" "length"; PublicWord "length" 8].

  Definition apply_stream : routine :=
    Procedure "chacha_apply"
      (inner (text_formals ++ [message_array Reads "stream" "length"]) true ErasesNothing (fun _ => True)
         (fun before after => after "out" = xor_bytes (before "in") (before "stream")))
      (plain_frame ["done"] [LocalArray "last" 8 1])
      (If ("length" .& 7) (If (7 .< "length") xor_overlapping xor_part_word) xor_words).
End Xor.
