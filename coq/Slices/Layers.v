(** * One layer of butterflies

    The array is so many blocks, each of two halves, and a butterfly joins the elements at one place in both. A table
    has a
    _tower_ of roots: root s has the order 2^s. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Spec.SliceFunctions.
From Fieldsmith Require Import Base.Congruence.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels Field.Wrappers.
From Fieldsmith Require Import Slices.BitReversal Slices.Batches Slices.Elementwise.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

(** The most layers whose blocks are found by reading their numbers backwards. *)
Definition most_interleaved : Z := 12.

Section Field.
  (** A table has [levels] roots, and the stack 2^[buffer_bits] twiddles. *)
  Variables (f : field) (widths : batch -> list Z) (levels buffer_bits : Z).

  Local Notation size := (limb_bytes f * limbs f).
  Local Infix "===" := (congruent (modulus f)) (at level 70).

  Definition is_tower (root : Z -> Z) (bits : Z) : Prop :=
    forall s, 0 <= s < bits -> root s === root (s + 1) * root (s + 1) /\ root (s + 1) ^ 2 ^ s === -1.

  Definition has_roots (table : list Z) (bits : Z) : Prop :=
    bits < levels /\ are_elements f table levels /\ is_tower (residue_at f table) bits.

  (** The pair at [i] is what a butterfly makes of that in [xs], or is still the same. *)
  Definition pair_is (done : bool) (half w : Z) (xs ys : list Z) (i : Z) : Prop :=
    let (low, high) := (residue_at f xs i, residue_at f xs (i + half)) in
    represents f Tight (element_at f ys i) (if done then low + w * high else low) /\
    represents f Tight (element_at f ys (i + half)) (if done then low - w * high else high).

  (** [done] and [twiddle] are given the block, and the place in its half. *)
  Definition partly_layered (done : Z -> Z -> bool) (blocks half : Z) (twiddle : Z -> Z -> Z) (xs ys : list Z) : Prop :=
    forall b k, 0 <= b < blocks -> 0 <= k < half -> pair_is (done b k) half (twiddle b k) xs ys (2 * half * b + k).

  Definition layered : Z -> Z -> (Z -> Z -> Z) -> list Z -> list Z -> Prop := partly_layered (fun _ _ => true).

  (** Layer [s] of a transform of 2^[bits] elements. *)
  Definition layer_spec (most : Z) (promised : Z -> Z -> Z -> list Z -> list Z -> Prop) : specification :=
    inner_function
      [slice_array f Updates "x"; so_many f Reads "roots" levels; PublicWord "count" 8; PublicWord "bits" 8;
        PublicWord "s" 8]
      (fun v => word_of v "count" = 2 ^ word_of v "bits" /\ word_of v "s" < word_of v "bits" /\ word_of v "s" < most /\
                are_elements f (v "x") (word_of v "count") /\ has_roots (v "roots") (word_of v "bits"))
      (fun v after =>
         let s := word_of v "s" in
         promised s (word_of v "bits" - (s + 1)) (residue_at f (v "roots") (s + 1)) (v "x") (after "x")).

  (** "low" is an offset, and "half" counts elements. *)
  Definition run (how : twiddles) (w : string) (count : expr) : command :=
    Call (butterflies f widths how) ["x" @ "low"; "x" @ "low" .+ size .* "half"; w @ 0; ByValue count].

  Definition root_at (level : expr) : actual := "roots" @ size .* level.

  (** The blocks are taken in the order of their twiddles, so each of those costs one product. *)
  Definition interleaved_layer : routine :=
    Procedure "interleaved_layer"
      (layer_spec most_interleaved (fun s rest root => layered (2 ^ s) (2 ^ rest) (fun b _ => root ^ reversed s b)))
      (plain_frame ["k"; "block"; "low"; "half"] [local_element f "w"])
      (set_element f "w" 1 ;;;
       "half" ::= 1 .<< ("bits" .- ("s" .+ 1)) ;;;
       for_up "k" 0 (1 .<< "s")
         ("block" ::= reversal 3 "s" "k" ;;;
          "low" ::= size .* ("half" .* "block" .* 2) ;;;
          If "k" (run OneForAll "w" "half") (run AllOnes "w" "half") ;;;
          Call (mul_kernel "mul" f) ["w" @ 0; "w" @ 0; root_at ("s" .+ 1)])).

  (** The first 2^"few" powers of the root at the level "top". Each turn doubles their number. *)
  Definition powers : routine :=
    Procedure "powers"
      (inner_function
         [slice_array f Writes "out"; so_many f Reads "roots" levels; PublicWord "count" 8; PublicWord "few" 8;
           PublicWord "top" 8]
         (fun v => word_of v "count" = 2 ^ word_of v "few" /\ word_of v "few" <= word_of v "top" /\
                   has_roots (v "roots") (word_of v "top"))
         (fun v after => slice_is f (after "out") (word_of v "count")
           (Z.pow (residue_at f (v "roots") (word_of v "top")))))
      (plain_frame ["j"] [])
      (set_element f "out" 1 ;;;
       for_up "j" 0 "few"
         (Call (scale_slice f widths)
            ["out" @ size .* (1 .<< "j"); "out" @ 0; root_at ("top" .- "j"); ByValue (1 .<< "j")])).

  (** In every block, the butterflies from "start" on, as many as there are twiddles. *)
  Definition column_of_blocks : routine :=
    let within v k := (word_of v "start" <=? k) && (k <? word_of v "start" + word_of v "many") in
    Procedure "column_of_blocks"
      (inner_function
         [slice_array f Updates "x"; Array Reads "w" (word_bytes f) (ForEach "many" (limbs f));
          PublicWord "count" 8; PublicWord "many" 8; PublicWord "half" 8; PublicWord "start" 8]
         (fun v => (exists blocks, word_of v "count" = 2 * word_of v "half" * blocks /\ 0 < blocks) /\
                   0 < word_of v "many" /\ word_of v "start" + word_of v "many" <= word_of v "half" /\
                   are_elements f (v "x") (word_of v "count") /\ are_elements f (v "w") (word_of v "many"))
         (fun v after => forall blocks, word_of v "count" = 2 * word_of v "half" * blocks ->
            partly_layered (fun _ => within v) blocks (word_of v "half")
              (fun _ k => residue_at f (v "w") (k - word_of v "start")) (v "x") (after "x")))
      (plain_frame ["low"] [])
      ("low" ::= size .* "start" ;;;
       While ("low" .< size .* "count") (run EachItsOwn "w" "many" ;;; "low" ::= "low" .+ size .* "half" .* 2)).

  (** The twiddles are made a bufferful at a time, and each serves all the blocks. *)
  Definition gathered_layer : routine :=
    Procedure "gathered_layer"
      (layer_spec 64 (fun s rest root => layered (2 ^ rest) (2 ^ s) (fun _ => Z.pow root)))
      {| variables := ["few"; "start"]; locals := [LocalArray "w" (word_bytes f) (limbs f * 2 ^ buffer_bits)];
         tables := []; aligned := true; returned_word := 0 |}
      (let many := 1 .<< "few" in
       If ("s" .< buffer_bits) ("few" ::= "s") ("few" ::= buffer_bits) ;;;
       Call powers ["w" @ 0; "roots" @ 0; ByValue many; ByValue "few"; ByValue ("s" .+ 1)] ;;;
       While ("start" .< 1 .<< "s")
         (Call column_of_blocks ["x" @ 0; "w" @ 0; ByValue "count"; ByValue many; ByValue (1 .<< "s");
           ByValue "start"] ;;;
          "start" ::= "start" .+ many ;;;
          If ("start" .< 1 .<< "s")
             (Call (scale_slice f widths) ["w" @ 0; "w" @ 0; root_at ("s" .+ 1 .- "few"); ByValue many]) Skip)).
End Field.
