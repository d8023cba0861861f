(** * The kernels of a field, as routines

    Each has the contract that its operation has by default, and a specification in terms of residues.
    [name] is the key of its job. [KernelsProof] shows that they are sound for every [usable] field. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.Operations Spec.Function.
From Fieldsmith Require Import Spec.FieldFunctions Procedure.Language.
From Fieldsmith Require Export Field.Elements.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition default_settings (order : byte_order) : settings :=
  {| input_forms := []; output_form := None; plain := false; product_bound := false;
     big_endian := match order with LittleEndian => false | BigEndian => true end;
     fixed_multiplier := None; carry_bits := 64; aliasing := true |}.

Section Kernels.
  Variables (name : string) (f : field).

  Definition operation_kernel (order : byte_order) (op : named_operation) (s : specification) : routine :=
    Kernel name s (Straight (operation_contract f (default_settings order) op)).

  Local Notation on_limbs := (operation_kernel LittleEndian).

  Definition mul_kernel : routine := on_limbs OpMul (mul_spec f).
  Definition square_kernel : routine := on_limbs OpSquare (square_spec f).
  Definition mul_add_kernel : routine := on_limbs OpMulAdd (mul_add_spec f).
  Definition mul_small_kernel : routine := on_limbs OpMulSmall (mul_small_spec f).

  (** [to] is [Tight] for add, and [Loose] for add_lazy. *)
  Definition add_kernel (to : form) : routine := on_limbs (OpLinear Sum Tight to) (add_spec f to).
  Definition sub_kernel (to : form) : routine := on_limbs (OpLinear Difference Tight to) (sub_spec f to).
  Definition neg_kernel (to : form) : routine := on_limbs (OpLinear Negation Tight to) (neg_spec f to).
  Definition carry_kernel : routine := on_limbs (OpLinear Identity Loose Tight) (carry_spec f).
  Definition reduce_kernel : routine := on_limbs OpReduce (reduce_spec f).
  Definition reduce_wide_kernel : routine := on_limbs OpReduceWide (reduce_wide_spec f).

  (** For the strategy [Montgomery] only. *)
  Definition to_montgomery_kernel : routine := on_limbs OpToMontgomery (to_montgomery_spec f).
  Definition from_montgomery_kernel : routine := on_limbs OpFromMontgomery (from_montgomery_spec f).

  Definition from_bytes_kernel (order : byte_order) : routine :=
    operation_kernel order OpFromBytes (from_bytes_spec f order).
  Definition to_bytes_kernel (order : byte_order) : routine :=
    operation_kernel order OpToBytes (to_bytes_spec f order).

  (** ** Tests, which write 1 or 0 to one word *)

  Definition test_spec (operands : list formal) (assumed : values -> Prop) (test : values -> bool) : specification :=
    plain_function (Array Writes "out" 8 (Exactly 1) :: operands) assumed
      (fun v after => after "out" = [Z.b2z (test v)]).

  Definition is_canonical_kernel (order : byte_order) : routine :=
    operation_kernel order OpIsCanonical
      (test_spec [byte_array f Reads] (fun _ => True) (fun v => number_in order (v "bytes") <? modulus f)).

  Definition is_zero_kernel : routine :=
    on_limbs OpIsZero
      (test_spec [element_array f Reads "a"] (fun v => has_form f Tight (v "a")) (fun v => residue f (v "a") =? 0)).

  Definition equal_kernel : routine :=
    on_limbs OpEqual
      (test_spec [element_array f Reads "a"; element_array f Reads "b"]
         (fun v => has_form f Tight (v "a") /\ has_form f Tight (v "b"))
         (fun v => residue f (v "a") =? residue f (v "b"))).

  (** ** Choices by a bit, between any words *)

  Definition select_kernel : routine :=
    on_limbs OpSelect
      (plain_function
         [element_array f Writes "out"; SecretWord "bit" 1; element_array f Reads "a"; element_array f Reads "b"]
         (fun v => word_of v "bit" <= 1)
         (fun v after => after "out" = if word_of v "bit" =? 0 then v "a" else v "b")).

  Definition cswap_kernel : routine :=
    on_limbs OpSwap
      (plain_function [SecretWord "bit" 1; element_array f Updates "a"; element_array f Updates "b"]
         (fun v => word_of v "bit" <= 1)
         (fun v after => after "a" = (if word_of v "bit" =? 0 then v "a" else v "b") /\
                         after "b" = (if word_of v "bit" =? 0 then v "b" else v "a"))).
End Kernels.
