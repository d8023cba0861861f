(** * Taking the zeros out of a slice, and putting them back *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Spec.SliceFunctions.
From Fieldsmith Require Import Spec.Numerals Procedure.Language Procedure.Notations.
From Fieldsmith Require Import Field.Kernels Field.Powers Field.Wrappers Field.Inverses.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Section Field.
  (** The constant is 0 or 1. *)
  Variables (f : field) (x : Z).

  (** A copy of [b], with the constant wherever [a] is zero. *)
  Definition where_zero : command -> routine :=
    Procedure ("where_zero_" ++ decimal x)
      (plain_function
         [slice_array f Writes "out"; slice_array f Reads "a"; slice_array f Reads "b"; PublicWord "count" 8]
         (fun v => are_elements f (v "a") (word_of v "count") /\ are_elements f (v "b") (word_of v "count"))
         (fun v after => slice_is f (after "out") (word_of v "count")
                           (fun i => if residue_at f (v "a") i =? 0 then x else residue_at f (v "b") i)))
      (plain_frame ["i"] [LocalArray "is_zero" 8 1; local_element f "constant"]).

  Definition each_element (turn : command) : command := set_element f "constant" x ;;; for_up "i" 0 "count" turn.

  Definition by_kernels : command :=
    test_element f ;;; unless_zero f ("out" @ place_of f "i") ("b" @ place_of f "i") ("constant" @ 0).

  (** Two calls would cost more than the three products that invert one word. *)
  Definition in_one_word : command :=
    let word array := Fetch array (place_of f "i") (word_bytes f) in
    let constant := Fetch "constant" 0 (word_bytes f) in
    Put "out" (place_of f "i") (word_bytes f) (((word "b" .^ constant) .* (0 .< word "a")) .^ constant).

  Definition replace_zeros : routine :=
    where_zero (each_element match field_strategy f, limb_count f with
                             | Montgomery, 1%nat => in_one_word
                             | _, _ => by_kernels
                             end).
End Field.
