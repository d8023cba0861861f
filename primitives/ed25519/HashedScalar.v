(** * Scalars, which are residues modulo the order of the base point *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.Ed25519.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels.
From Primitives Require Import sha512.Sha512Procedures shared.curve25519.Numbers.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Definition scalars : field :=
  {| modulus := group_order; field_strategy := Montgomery; limb_count := 4; field_word := Word64 |}.

Definition scalar_reduce_wide : routine := reduce_wide_kernel "scalar_reduce_wide" scalars.
Definition scalar_from_montgomery : routine := from_montgomery_kernel "scalar_from_montgomery" scalars.

Definition message_formals : list formal := [Array Reads "message" 1 (ForEach "length" 1); PublicWord "length" 8].

Definition hash_to_scalar (_ : unit) : routine :=
  Procedure "hash_to_scalar"
    (separate_function
       (words_at Writes "out" 4 :: Array Reads "prefix" 1 (ForEach "prefix_length" 1) :: PublicWord "prefix_length" 8 ::
        message_formals)
       (fun before => In (word_of before "prefix_length") [0; 32; 64])
       (fun before after => represents scalars Tight (after "out")
         (hashed_scalar (before "prefix" ++ before "message"))))
    (plain_frame [] [LocalArray "digest" 8 8])
    (Call (sha512_routine tt) ["digest" @ 0; "prefix" @ 0; ByValue "prefix_length"; "message" @ 0; ByValue "length"] ;;;
     Call scalar_reduce_wide ["out" @ 0; "digest" @ 0]).
