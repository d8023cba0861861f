(** * Inverses: by divsteps, by a power, and many at once

    Divsteps work on the words of a number below p. Montgomery's limbs are such words already, for the
    residue times R; saturated limbs are once they are reduced; and any others go through bytes. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Exponent.Chain.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Divsteps.Inversion.
From Fieldsmith Require Import Field.Kernels Field.Powers Field.Wrappers.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

(** For a routine whose caller erases, or that needs its output apart from its input. *)
Definition varied (s : specification) (sharing : bool) (more : values -> Prop) (erased : erasure) : specification :=
  {| formals := formals s; may_share := sharing; answers := answers s; assumes v := assumes s v /\ more v;
     promises := promises s; timing := timing s; erases := erased |}.

(** Inverting in place keeps this many running products on the stack. *)
Definition run_limit : Z := 64.

Section Inverses.
  Variable f : field.

  Local Notation p := (modulus f).
  Local Notation mul := (Call (mul_kernel "mul" f)).

  Definition invert : routine :=
    let inverted out a := Call (invert_words p (limb_scale f * limb_scale f)) [out @ 0; a @ 0] in
    let words := Z.of_nat (word_count p) in
    let inverting := Procedure "invert" (varied (inv_spec f) true (fun _ => True) ErasesNothing) in
    match field_strategy f with
    | Montgomery => inverting (plain_frame [] []) (inverted "out" "a")
    | Saturated =>
        inverting (plain_frame [] []) (Call (reduce_kernel "reduce" f) ["out" @ 0; "a" @ 0] ;;; inverted "out" "out")
    | Unsaturated | Dettman =>
        inverting (plain_frame [] [LocalArray "words" 8 words])
          (Put "words" (8 * (words - 1)) 8 0 ;;;
           Call (to_bytes_kernel "to_bytes" f LittleEndian) ["words" @ 0; "a" @ 0] ;;;
           inverted "words" "words" ;;;
           Call (from_bytes_kernel "from_bytes" f LittleEndian) ["out" @ 0; "words" @ 0])
    end.

  Definition inv : routine := Procedure "inv" (inv_spec f) (plain_frame [] []) (Call invert ["out" @ 0; "a" @ 0]).

  Definition inv_by_power (c : chain) : routine :=
    Procedure "inv_by_power" (inv_by_power_spec f) (plain_frame [] [])
      (Call (power f "inverse_power" c (p - 2)) ["out" @ 0; "a" @ 0]).

  (** ** Montgomery's trick

      The way up stores the product of all the elements before each, with one in place of a zero. The way
      down takes them out of the inverse of the whole product again. *)

  Definition place_of (i : expr) : expr := 8 * limbs f .* i.

  Definition choose (array : string) (offset : expr) (unless_zero if_zero : string) (from : expr) : command :=
    Call (select_by_bit f) [array @ offset; ByValue (Fetch "is_zero" 0 8); unless_zero @ from; if_zero @ 0].

  Definition take_factor : command :=
    Call (zero_test f) ["is_zero" @ 0; "a" @ place_of "i"] ;;; choose "factor" 0 "a" "one" (place_of "i").

  Definition run_frame (more : list local) : declarations :=
    plain_frame ["i"]
      (LocalArray "is_zero" 8 1 :: local_element f "zero" :: local_element f "one" :: local_element f "running" ::
       local_element f "factor" :: local_element f "inverse" :: more).

  Definition run_body (products : string) : command :=
    set_element f "zero" 0 ;;; set_element f "one" 1 ;;; set_element f "running" 1 ;;;
    for_up "i" 0 "count"
      (take_factor ;;;
       copy_element f products (place_of "i") "running" 0 ;;;
       mul ["running" @ 0; "running" @ 0; "factor" @ 0]) ;;;
    Call invert ["running" @ 0; "running" @ 0] ;;;
    for_down "i" "count"
      (take_factor ;;;
       mul ["inverse" @ 0; "running" @ 0; products @ place_of "i"] ;;;
       mul ["running" @ 0; "running" @ 0; "factor" @ 0] ;;;
       choose "out" (place_of "i") "inverse" "zero" 0).

  (** The output has room for the products. *)
  Definition invert_apart : routine :=
    Procedure "invert_apart" (varied (batch_inv_spec f) false (fun _ => True) ErasesNothing) (run_frame [])
      (run_body "out").

  Definition invert_run : routine :=
    Procedure "invert_run" (varied (batch_inv_spec f) true (fun v => word_of v "count" <= run_limit) ErasesStack)
      (run_frame [LocalArray "products" 8 (limbs f * run_limit)]) (run_body "products").

  Definition batch_inv : routine :=
    Procedure "batch_inv" (batch_inv_spec f) (plain_frame ["done"; "run"] [])
      (While ("done" .< "count")
         ("run" ::= "count" .- "done" ;;;
          let slices := ["out" @ place_of "done"; "a" @ place_of "done"; ByValue "run"] in
          If (SameStart "out" "a")
            (If (run_limit .< "run") ("run" ::= run_limit) Skip ;;; Call invert_run slices)
            (Call invert_apart slices) ;;;
          "done" ::= "done" .+ "run")).
End Inverses.
