(** * Constants, copies, and the functions that only adapt a kernel to C

    A kernel returns nothing and takes a bit, where C returns an int and takes any condition. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels Field.Powers.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

(** A frame whose first array is the word that is returned. *)
Definition answering_frame (arrays : list local) : declarations :=
  {| variables := []; locals := LocalArray "answer" 8 1 :: arrays; tables := []; aligned := false;
     returned_word := Fetch "answer" 0 8 |}.

Section Wrappers.
  Variable f : field.

  Definition local_element (name : string) : local := LocalArray name (word_bytes f) (limbs f).

  Definition set_element (array : string) (x : Z) : command := put_numbers (word_bytes f) array 0 (constant_limbs f x).

  Definition constant (name : string) (x : Z) : routine :=
    Procedure name (constant_spec f x) (plain_frame [] []) (set_element "out" x).

  (** For any specification of (out, a) that a copy meets. *)
  Definition copying (name : string) (s : specification) : routine :=
    Procedure name s (plain_frame [] []) (copy_element f "out" 0 "a" 0).

  Definition select_by_bit : routine := select_kernel "select_by_bit" f.
  Definition zero_test : routine := is_zero_kernel "is_zero_into" f.
  Definition equality_test : routine := equal_kernel "equal_into" f.

  Definition condition_bit : expr := 0 .< Fetch "condition" 0 4.

  Definition select : routine :=
    Procedure "select" (select_spec f) (plain_frame [] [])
      (Call select_by_bit ["out" @ 0; ByValue condition_bit; "if_zero" @ 0; "otherwise" @ 0]).

  Definition cswap : routine :=
    Procedure "cswap" (cswap_spec f) (plain_frame [] [])
      (Call (cswap_kernel "cswap_by_bit" f) [ByValue condition_bit; "a" @ 0; "b" @ 0]).

  Definition is_zero : routine :=
    Procedure "is_zero" (is_zero_spec f) (answering_frame []) (Call zero_test ["answer" @ 0; "a" @ 0]).

  Definition equal : routine :=
    Procedure "equal" (equal_spec f) (answering_frame []) (Call equality_test ["answer" @ 0; "a" @ 0; "b" @ 0]).
End Wrappers.
