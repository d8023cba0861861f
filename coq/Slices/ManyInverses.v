(** * Many inverses, by products of slices

    The first half times the second gives half as many numbers to invert, and each inverse times one factor is that of
    the other. So all three products of an element are in slices. The last few numbers go to Montgomery's trick. *)

From Coq Require Import ZArith Znumtheory String List.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Spec.SliceFunctions.
From Fieldsmith Require Import Spec.Numerals.
From Fieldsmith Require Import Base.Congruence Procedure.Language Procedure.Notations.
From Fieldsmith Require Import Field.Kernels Field.Powers Field.Wrappers Field.Inverses Slices.Batches.
From Fieldsmith Require Import Slices.Elementwise Slices.Zeros.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

(** So many numbers are not halved any further. *)
Definition few_numbers : Z := 16.

Definition room_at (depth : nat) : Z := few_numbers * 2 ^ Z.of_nat depth.

Section Field.
  Variables (f : field) (widths : batch -> list Z).

  Local Notation p := (modulus f).
  Local Notation size := (limb_bytes f * limbs f).

  Definition local_slice (name : string) (n : Z) : local := LocalArray name (word_bytes f) (limbs f * n).

  Definition are_inverses (xs ys : list Z) (n : Z) : Prop :=
    are_elements f ys n /\
    (prime p -> (forall i, 0 <= i < n -> ~ congruent p (residue_at f xs i) 0) ->
     forall i, 0 <= i < n -> congruent p (residue_at f ys i * residue_at f xs i) 1).

  Definition units_spec (depth : nat) : specification :=
    inner_function [slice_array f Writes "out"; slice_array f Reads "a"; PublicWord "count" 8]
      (fun v => word_of v "count" <= room_at depth /\ are_elements f (v "a") (word_of v "count"))
      (fun v after => are_inverses (v "a") (after "out") (word_of v "count")).

  Definition by_trick : command :=
    Call (way_up f) ["out" @ 0; "total" @ 0; "a" @ 0; ByValue "count"] ;;;
    Call (way_down f) ["out" @ 0; "out" @ 0; "total" @ 0; "a" @ 0; ByValue "count"].

  (** Of an odd count, the middle element has no partner. *)
  Definition by_halves (inner : routine) : command :=
    let product := mul_slice f widths in
    let times out a b := Call product [out; a; b; ByValue "half"] in
    let (middle, second) := (size .* "half", size .* ("count" .- "half")) in
    "half" ::= "count" .>> 1 ;;;
    times ("products" @ 0) ("a" @ 0) ("a" @ second) ;;;
    If ("half" .* 2 .< "count") (copy_element f "products" middle "a" middle) Skip ;;;
    Call inner ["inverses" @ 0; "products" @ 0; ByValue ("count" .- "half")] ;;;
    times ("out" @ 0) ("inverses" @ 0) ("a" @ second) ;;;
    If ("half" .* 2 .< "count") (copy_element f "out" middle "inverses" middle) Skip ;;;
    times ("out" @ second) ("inverses" @ 0) ("a" @ 0).

  Fixpoint invert_units (depth : nat) : routine :=
    let name := "invert_units_" ++ decimal (room_at depth) in
    match depth with
    | O => Procedure name (units_spec depth) (plain_frame [] [local_element f "total"]) by_trick
    | S less =>
        let inner := invert_units less in
        Procedure name (units_spec depth)
          (plain_frame ["half"] [local_slice "products" (room_at less); local_slice "inverses" (room_at less)])
          (If (few_numbers .< "count") (by_halves inner)
              (Call inner ["out" @ 0; "a" @ 0; ByValue "count"]))
    end.

  (** Each zero is inverted as a one, and put back afterwards. *)
  Definition invert_run (depth : nat) : routine :=
    Procedure "invert_run"
      (plain_function [slice_array f Writes "out"; slice_array f Reads "a"; PublicWord "count" 8]
         (fun v => word_of v "count" <= room_at depth /\ are_elements f (v "a") (word_of v "count"))
         (fun v after => promises (batch_inv_spec f) v after 0))
      (plain_frame [] [local_slice "units" (room_at depth); local_slice "inverses" (room_at depth)])
      (Call (replace_zeros f 1) ["units" @ 0; "a" @ 0; "a" @ 0; ByValue "count"] ;;;
       Call (invert_units depth) ["inverses" @ 0; "units" @ 0; ByValue "count"] ;;;
       Call (replace_zeros f 0) ["out" @ 0; "a" @ 0; "inverses" @ 0; ByValue "count"]).

  Definition batch_inv_by_slices (depth : nat) : routine :=
    Procedure "batch_inv" (batch_inv_spec f) (plain_frame ["done"; "run"] [])
      (While ("done" .< "count")
         (If (room_at depth .< "count" .- "done") ("run" ::= room_at depth) ("run" ::= "count" .- "done") ;;;
          Call (invert_run depth) ["out" @ place_of f "done"; "a" @ place_of f "done"; ByValue "run"] ;;;
          "done" ::= "done" .+ "run")).
End Field.
