(** * The numbers that 32 bytes encode, and the inverse modulo 2^255 - 19 *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.Ed25519 Procedure.Language Procedure.Notations.
From Fieldsmith Require Import Field.Kernels Divsteps.Inversion.
From Primitives Require Import shared.curve25519.Edwards.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Definition words_at (how : use) (name : string) (count : Z) : formal := Array how name 8 (Exactly count).

(** It returns, reveals and erases nothing, and its output may not be an input. *)
Definition separate_function (parameters : list formal) (assumed : values -> Prop)
    (promised : values -> values -> Prop) : specification :=
  {| formals := parameters; may_share := false; answers := false; assumes := assumed;
     promises := fun before after _ => promised before after; timing := reveals_nothing; erases := ErasesNothing |}.

Definition decoding (name : string) (number : Z -> Z) (lowest highest : expr -> expr) : routine :=
  Procedure name
    (separate_function [words_at Writes "out" 4; Array Reads "bytes" 1 (Exactly 32)] (fun _ => True)
       (fun before after => in_base 64 (after "out") = number (from_little_endian (before "bytes"))))
    (plain_frame [] [])
    (Put "out" 0 8 (lowest (Fetch "bytes" 0 8)) ;;;
     Put "out" 8 8 (Fetch "bytes" 8 8) ;;;
     Put "out" 16 8 (Fetch "bytes" 16 8) ;;;
     Put "out" 24 8 (highest (Fetch "bytes" 24 8))).

Definition load_coordinate : routine :=
  decoding "load_coordinate" (fun n => n mod 2 ^ 255) (fun word => word) (fun word => word .& 2 ^ 63 - 1).

(** A secret scalar is a multiple of 8 from 2^254 to 2^255. *)
Definition clamped (n : Z) : Z := 2 ^ 254 + n mod 2 ^ 254 / 8 * 8.

Definition clamp : routine :=
  decoding "clamp" clamped (fun word => word .>> 3 .<< 3) (fun word => (word .& 2 ^ 62 - 1) .+ 2 ^ 62).

(** The inverse of 0 is 0. *)
Definition invert : routine :=
  Procedure "invert_residue" (unary_spec field25519 Tight Tight (over 1)) (plain_frame [] [])
    (Call (reduce_kernel "reduce" field25519) ["out" @ 0; "a" @ 0] ;;;
     Call (invert_words p25519 1) ["out" @ 0; "out" @ 0]).

(** ** The bits of a scalar, at public positions

    They lie in the local array [scalar_bytes], with zeros after them. *)

Definition scalar_bytes : local := LocalArray "bits" 1 40.

Definition take_scalar (words : string) : command := copy_words "bits" 0 words 0 4 ;;; clear_words "bits" 32 1.

(** Its lowest 25 bits are those of the scalar from [position] on. *)
Definition bits_from (position : expr) : expr := Fetch "bits" (position .>> 3) 4 .>> (position .& 7).
