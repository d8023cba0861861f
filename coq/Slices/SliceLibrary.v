(** * The functions on slices in a field's header *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Field Spec.FieldFunctions Exponent.Roots Procedure.Language Field.Kernels.
From Fieldsmith Require Import Field.Inverses.
From Fieldsmith Require Import Slices.Batches Slices.Elementwise Slices.Transform Slices.ManyInverses.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

(** Only [slice_generator] matters to what is promised. *)
Record slice_options := {
  slice_generator : Z;
  (** Those above 1, the widest first. *)
  batch_widths : list (batch * list Z);
  tile_bits : Z
}.

Section Library.
  Variables (f : field) (options : slice_options).

  Definition widths_of (b : batch) : list Z :=
    match find (fun entry => batch_beq (fst entry) b) (batch_widths options) with Some (_, widths) => widths | None =>
      [] end.

  Definition largest_size_bits : Z := Z.min 63 (two_adicity (modulus f)).

  (** A buffer on the stack holds 4 KiB, and at least 64 elements. *)
  Definition buffer_bits : Z := Z.max 6 (12 - Z.log2_up (limb_bytes f * limbs f)).

  Definition slices_fit : bool :=
    forallb (fun entry => forallb (fun width => (1 <? width) && (width <=? 1024)) (snd entry)) (batch_widths options) &&
    (0 <=? tile_bits options) && (tile_bits options <=? 5) && tables_fit f largest_size_bits (slice_generator options).

  Definition many_inverses : routine :=
    match widths_of (Pointwise Multiplying) with
    | [] => batch_inv f
    | _ => batch_inv_by_slices f widths_of (Z.to_nat (buffer_bits - 4))
    end.

  Definition slice_routines : list routine :=
    let transforming routine :=
      routine f widths_of largest_size_bits buffer_bits (tile_bits options) (slice_generator options) in
    [elementwise f widths_of "add_slice" Adding; elementwise f widths_of "sub_slice" Subtracting; mul_slice f widths_of;
     scale_slice f widths_of; dot f widths_of;
     root_of_unity f largest_size_bits (slice_generator options); transforming ntt; transforming inverse_ntt].
End Library.
