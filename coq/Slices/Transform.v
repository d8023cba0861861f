(** * The number-theoretic transform

    It runs in place, and needs no table but one root for each size. The first half of its layers have one twiddle for
    each
    block, and the second half long rows of twiddles. So every butterfly is in a long run, which batches serve. *)

From Coq Require Import ZArith Zpow_facts String List Bool.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Spec.SliceFunctions.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels Field.Powers.
From Fieldsmith Require Import Slices.Columns Slices.Batches Slices.Elementwise Slices.Layers Slices.Reordering.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Section Field.
  (** The largest size is 2^[top]. *)
  Variables (f : field) (widths : batch -> list Z) (top buffer_bits tile_bits generator : Z).

  Local Notation p := (modulus f).
  Local Notation size := (limb_bytes f * limbs f).
  Local Notation levels := (top + 1).

  Definition transform : routine :=
    let layer kind := Call kind ["x" @ 0; "roots" @ 0; ByValue "count"; ByValue "bits"; ByValue "s"] in
    let reordered tiles := Call (reorder f tiles) ["x" @ 0; ByValue "count"; ByValue "bits"] in
    Procedure "transform"
      (inner_function [slice_array f Updates "x"; so_many f Reads "roots" levels; PublicWord "count" 8;
        PublicWord "bits" 8]
         (fun v => word_of v "count" = 2 ^ word_of v "bits" /\ are_elements f (v "x") (word_of v "count") /\
                   has_roots f levels (v "roots") (word_of v "bits"))
         (fun v after =>
            slice_is f (after "x") (word_of v "count")
              (transformed (residue_at f (v "roots") (word_of v "bits")) (word_of v "count") (residue_at f (v "x")))))
      (plain_frame ["s"] [])
      (While (("s" .* 2 .+ 1 .< "bits") .* ("s" .< most_interleaved))
         (layer (interleaved_layer f widths levels) ;;; "s" ::= "s" .+ 1) ;;;
       If ("bits" .< 2 * tile_bits) (reordered 0) (reordered tile_bits) ;;;
       While ("s" .< "bits") (layer (gathered_layer f widths levels buffer_bits) ;;; "s" ::= "s" .+ 1)).

  (** ** Tables, with an element for each size *)

  Definition roots_from (g : Z) : list Z :=
    let highest := Zpow_mod g ((p - 1) / 2 ^ top) p in
    map (fun s => Zpow_mod highest (2 ^ (top - s)) p) (indices levels).

  Definition halves : list Z := map (fun s => Zpow_mod ((p + 1) / 2) s p) (indices levels).

  Definition inverse_generator : Z := Zpow_mod generator (p - 2) p.

  Definition by_size (name : string) (numbers : unit -> list Z) : table :=
    Table name (word_bytes f) (limbs f * levels) (fun u => flat_map (constant_limbs f) (numbers u)).

  Definition gives_roots (g : Z) : bool :=
    (Zpow_mod g ((p - 1) / 2) p =? p - 1) && forallb (holds_constant f) (roots_from g).

  (** Beyond 2^63, no count is a power of 2. *)
  Definition tables_fit : bool :=
    (0 <=? top) && (top <=? 63) && ((p - 1) mod 2 ^ top =? 0) && ((top =? 63) || negb ((p - 1) mod 2 ^ levels =? 0)) &&
    gives_roots generator && gives_roots inverse_generator && forallb (holds_constant f) halves.

  (** ** The exported functions *)

  Definition is_size : expr := 1 .<< "bits" .== "count".

  Definition for_a_size (name : string) (s : specification) (own : list table) (body : command) : routine :=
    Procedure name s {| variables := ["bits"]; locals := []; tables := own; aligned := false; returned_word :=
      is_size |}
      (While (("bits" .< top) .* (1 .<< "bits" .< "count")) ("bits" ::= "bits" .+ 1) ;;; If is_size body Skip).

  Definition call_transform : command := Call transform ["out" @ 0; "roots" @ 0; ByValue "count"; ByValue "bits"].

  Definition root_of_unity : routine :=
    for_a_size "root_of_unity" (root_of_unity_spec f generator) [by_size "roots" (fun _ => roots_from generator)]
      (copy_element f "out" 0 "roots" (size .* "bits")).

  Definition ntt : routine :=
    for_a_size "ntt" (ntt_spec f generator) [by_size "roots" (fun _ => roots_from generator)]
      (Call (copy_slice f widths) ["out" @ 0; "a" @ 0; "a" @ 0; ByValue "count"] ;;; call_transform).

  Definition inverse_ntt : routine :=
    for_a_size "inverse_ntt" (inverse_ntt_spec f generator)
      [by_size "roots" (fun _ => roots_from inverse_generator); by_size "halves" (fun _ => halves)]
      (Call (scale_slice f widths) ["out" @ 0; "a" @ 0; "halves" @ size .* "bits"; ByValue "count"] ;;; call_transform).
End Field.
