(** * The functions of a field's header

    Where one kernel serves two functions, the second has a name of its own, and the recipe gives both the
    same job. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Operations Spec.Function Spec.FieldFunctions.
From Fieldsmith Require Import Exponent.Chain Procedure.Language.
From Fieldsmith Require Import Field.Kernels Field.Powers Field.Wrappers Field.Encodings Field.Inverses.
From Fieldsmith Require Import Field.SquareRoots Slices.SliceLibrary.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Section Library.
  Variables (f : field) (inverse_chain root_chain : chain) (root_of_unity : Z) (slices : slice_options).

  Definition arithmetic_routines : list routine :=
    [constant f "set_zero" 0; constant f "set_one" 1; copying f "copy" (copy_spec f);
     add_kernel "add" f Tight; sub_kernel "sub" f Tight; neg_kernel "neg" f Tight;
     mul_kernel "mul" f; square_kernel "square" f; mul_add_kernel "mul_add" f; mul_small_kernel "mul_small" f;
     reduce_kernel "reduce" f; select f; cswap f; is_zero f; equal f; is_odd f].

  Definition power_routines : list routine :=
    [square_times f; inv f; inv_by_power f inverse_chain; many_inverses f slices; sqrt f root_chain root_of_unity].

  Definition byte_routines (order : byte_order) : list routine :=
    [from_bytes_kernel (in_order order "from_bytes") f order; to_bytes_kernel (in_order order "to_bytes") f order;
     is_canonical f order; from_canonical_bytes f order; reduce_bytes f order].

  (** Without a factor R, the limbs of a number below p are those of its element. *)
  Definition conversion_routines : list routine :=
    reduce_wide_kernel "reduce_wide" f ::
    match field_strategy f with
    | Montgomery => [to_montgomery_kernel "to_montgomery" f; from_montgomery_kernel "from_montgomery" f]
    | _ => [copying f "to_montgomery" (to_montgomery_spec f);
            operation_kernel "from_montgomery" f LittleEndian OpReduce (from_montgomery_spec f)]
    end.

  (** Full limbs have no room for a lazy sum, so there [Loose] is [Tight]. *)
  Definition lazy_routines : list routine :=
    [add_kernel "add_lazy" f Loose; sub_kernel "sub_lazy" f Loose; neg_kernel "neg_lazy" f Loose;
     copying f "relax" (relax_spec f);
     if has_full_limbs f then copying f "carry" (carry_spec f) else carry_kernel "carry" f;
     mul_kernel "mul_lazy" f; square_kernel "square_lazy" f; mul_add_kernel "mul_add_lazy" f;
     mul_small_kernel "mul_small_lazy" f].

  Definition field_library : option (list routine) :=
    if usable f && holds_constant f (block_weight f) && chain_fits inverse_chain (modulus f - 2) &&
       roots_fit f root_chain root_of_unity && slices_fit f slices
    then Some (arithmetic_routines ++ power_routines ++ byte_routines LittleEndian ++ byte_routines BigEndian ++
               conversion_routines ++ lazy_routines ++ slice_routines f slices)
    else None.
End Library.
