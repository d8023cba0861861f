(** * Slices of any length, a batch at a time

    Each procedure takes batches of its first width while it can, then of the next, and last single elements. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Field Spec.Function Spec.FieldFunctions Spec.SliceFunctions.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels Field.Powers Field.Wrappers.
From Fieldsmith Require Import Slices.Batches.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Section Field.
  (** [widths] gives those above 1. *)
  Variables (f : field) (widths : batch -> list Z).

  Local Notation size := (limb_bytes f * limbs f).

  (** "at" and "end" count bytes. *)
  Definition batch_frame : list local -> declarations := plain_frame ["at"; "end"].

  Definition batch_loop (turn : Z -> command) (width : Z) : command :=
    While ("at" .+ size * width .<= "end") (turn width ;;; "at" ::= "at" .+ size * width).

  Definition in_batches (b : batch) (actuals : list actual) : command :=
    "end" ::= size .* "count" ;;;
    in_turn (map (batch_loop (fun width => Call (batch_routine f b width) actuals)) (widths b ++ [1])).

  Definition elementwise (name : string) (op : pointwise) : routine :=
    Procedure name (elementwise_spec f (pointwise_value op)) (batch_frame [])
      (in_batches (Pointwise op) ["out" @ "at"; "a" @ "at"; "b" @ "at"]).

  Definition mul_slice : routine := elementwise "mul_slice" Multiplying.
  Definition copy_slice : routine := elementwise "copy_slice" Copying.

  (** The output may start at k. *)
  Definition scale_slice : routine :=
    Procedure "scale_slice" (scale_slice_spec f) (batch_frame [local_element f "factor"])
      (copy_element f "factor" 0 "k" 0 ;;; in_batches (Pointwise Scaling) ["out" @ "at"; "a" @ "at"; "factor" @ 0]).

  Definition dot : routine :=
    Procedure "dot" (dot_spec f) (batch_frame [local_element f "sum"])
      (set_element f "sum" 0 ;;; in_batches Accumulating ["sum" @ 0; "a" @ "at"; "b" @ "at"] ;;;
       copy_element f "out" 0 "sum" 0).

  Definition butterflies (how : twiddles) : routine :=
    let count v := word_of v "count" in
    Procedure (batch_name (Butterflies how) 0 ++ "_run")
      (inner_function
         [slice_array f Updates "low"; slice_array f Updates "high";
          if shares_twiddle how then so_many f Reads "w" 1 else slice_array f Reads "w"; PublicWord "count" 8]
         (fun v => can_cross f how (count v) v) (fun v => crossed f how (count v) v))
      (batch_frame [])
      (in_batches (Butterflies how) ["low" @ "at"; "high" @ "at"; "w" @ (if shares_twiddle how then 0 :
        expr else "at")]).
End Field.
