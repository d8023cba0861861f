(** * Putting a slice in the order of its indices read backwards

    An index has a row, a column of tiles, and a place in the tile's row. Read backwards, the row and the place change
    roles, so whole tiles change columns, and each is reordered by itself. Every access is to a whole row of a tile. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Spec.SliceFunctions.
From Fieldsmith Require Import Spec.Numerals.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels Slices.BitReversal Slices.Batches.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Section Field.
  (** A tile has 2^[tile_bits] rows, of as many elements. *)
  Variables (f : field) (tile_bits : Z).

  Local Notation size := (limb_bytes f * limbs f).
  Local Notation side := (2 ^ tile_bits).

  Definition tile_index (columns row column place : Z) : Z := side * (columns * row + column) + place.

  Definition tiles_are (xs : list Z) (columns : Z) (x : Z -> Z -> Z -> Z) : Prop :=
    forall row column place, 0 <= row < side -> 0 <= column < columns -> 0 <= place < side ->
      represents f Tight (element_at f xs (tile_index columns row column place)) (x row column place).

  Definition tile_words : list formal := [PublicWord "count" 8; PublicWord "columns" 8; PublicWord "column" 8].

  Definition has_tile (v : values) : Prop :=
    word_of v "count" = side * (word_of v "columns" * side) /\ word_of v "column" < word_of v "columns" /\
    are_elements f (v "x") (word_of v "count").

  Definition local_tile (name : string) : local := LocalArray name (word_bytes f) (limbs f * (side * side)).

  Definition aligned_frame (names : list string) (arrays : list local) : declarations :=
    {| variables := names; locals := arrays; tables := []; aligned := true; returned_word := 0 |}.

  Definition row_of_x : actual := "x" @ size * side .* ("columns" .* "row" .+ "column").
  Definition row_of (tile : string) : actual := tile @ size * side .* "row".

  (** The kernel that copies ignores its last argument. *)
  Definition each_row (out a : actual) (ignored : string) : command :=
    for_up "row" 0 side (Call (batch_routine f (Pointwise Copying) side) [out; a; ignored @ 0]).

  Definition take_tile : routine :=
    Procedure ("take_tile_" ++ decimal side)
      (inner_function (so_many f Writes "tile" (side * side) :: slice_array f Reads "x" :: tile_words) has_tile
         (fun v after => forall row place, 0 <= row < side -> 0 <= place < side ->
            represents f Tight (element_at f (after "tile") (side * row + place))
              (residue_at f (v "x")
                 (tile_index (word_of v "columns") (reversed tile_bits place) (word_of v "column")
                   (reversed tile_bits row)))))
      (aligned_frame ["row"] [local_tile "rows"])
      (each_row (row_of "rows") row_of_x "x" ;;;
        Call (batch_routine f Reordering (side * side)) ["tile" @ 0; "rows" @ 0]).

  Definition put_tile : routine :=
    Procedure ("put_tile_" ++ decimal side)
      (inner_function (slice_array f Updates "x" :: so_many f Reads "tile" (side * side) :: tile_words)
         (fun v => has_tile v /\ are_elements f (v "tile") (side * side))
         (fun v after =>
            tiles_are (after "x") (word_of v "columns") (fun row column place =>
              if column =? word_of v "column" then residue_at f (v "tile") (side * row + place)
              else residue_at f (v "x") (tile_index (word_of v "columns") row column place))))
      (plain_frame ["row"] [])
      (each_row row_of_x (row_of "tile") "tile").

  Definition reorder : routine :=
    let take tile (column : string) :=
      Call take_tile [tile @ 0; "x" @ 0; ByValue "count"; ByValue "columns"; ByValue column] in
    let put tile (column : string) :=
      Call put_tile ["x" @ 0; tile @ 0; ByValue "count"; ByValue "columns"; ByValue column] in
    let middle := "bits" .- 2 * tile_bits in
    Procedure ("reorder_by_" ++ decimal side)
      (inner_function [slice_array f Updates "x"; PublicWord "count" 8; PublicWord "bits" 8]
         (fun v => word_of v "count" = 2 ^ word_of v "bits" /\ 2 * tile_bits <= word_of v "bits" /\
                   are_elements f (v "x") (word_of v "count"))
         (fun v after => slice_is f (after "x") (word_of v "count") (fun i =>
           residue_at f (v "x") (reversed (word_of v "bits") i))))
      (aligned_frame ["columns"; "one"; "other"] [local_tile "first"; local_tile "second"])
      ("columns" ::= 1 .<< middle ;;;
       for_up "one" 0 "columns"
         (If (middle .< 17) ("other" ::= reversal 4 middle "one") ("other" ::= reversal 15 middle "one") ;;;
          If ("other" .< "one") Skip
             (take "first" "one" ;;;
              If ("one" .< "other") (take "second" "other" ;;; put "second" "one") Skip ;;;
              put "first" "other"))).
End Field.
