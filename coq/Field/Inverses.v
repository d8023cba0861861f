(** * Inverses: by divsteps, by a power, and many at once

    Divsteps work on the 64-bit words of a number below p. Montgomery's limbs of that size are such words already,
    for the residue times R; saturated ones are once they are reduced; and any others go through bytes. *)

From Coq Require Import ZArith Znumtheory String List.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Exponent.Chain.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Divsteps.Inversion.
From Fieldsmith Require Import Field.Kernels Field.Powers Field.Wrappers.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

(** Inverting in place keeps this many running products on the stack. *)
Definition run_limit : Z := 64.

Section Inverses.
  Variable f : field.

  Local Notation p := (modulus f).
  Local Notation words := (Z.of_nat (word_count p)).
  Local Notation mul := (Call (mul_kernel "mul" f)).

  (** [inv], but that its caller erases. *)
  Definition inverting (arrays : list local) : command -> routine :=
    Procedure "invert"
      (plain_function [element_array f Writes "out"; element_array f Reads "a"]
         (fun v => has_form f Tight (v "a"))
         (fun v after => has_form f Tight (after "out") /\ inverts f (residue f (v "a")) (residue f (after "out"))))
      (plain_frame [] arrays).

  Definition has_long_words : bool := match field_word f with Word64 => has_full_limbs f | Word32 => false end.

  (** The factor by which the number that is inverted exceeds the residue. *)
  Definition words_scale : Z := if has_long_words then limb_scale f else 1.

  Definition by_divsteps (out a : string) : command :=
    Call (invert_words p (words_scale * words_scale)) [out @ 0; a @ 0].

  Definition invert : routine :=
    inverting (if has_long_words then [] else [LocalArray "words" 8 words])
      (if has_long_words
       then match field_strategy f with
            | Montgomery => by_divsteps "out" "a"
            | _ => Call (reduce_kernel "reduce" f) ["out" @ 0; "a" @ 0] ;;; by_divsteps "out" "out"
            end
       else Put "words" (8 * (words - 1)) 8 0 ;;;
            Call (to_bytes_kernel "to_bytes" f LittleEndian) ["words" @ 0; "a" @ 0] ;;;
            by_divsteps "words" "words" ;;;
            Call (from_bytes_kernel "from_bytes" f LittleEndian) ["out" @ 0; "words" @ 0]).

  Definition inv : routine := Procedure "inv" (inv_spec f) (plain_frame [] []) (Call invert ["out" @ 0; "a" @ 0]).

  Definition inv_by_power (c : chain) : routine :=
    Procedure "inv_by_power" (inv_by_power_spec f) (plain_frame [] [])
      (Call (power f "inverse_power" c (p - 2)) ["out" @ 0; "a" @ 0]).

  (** ** Montgomery's trick

      The way up stores for each element the product of all those before it, with one in place of a zero; for
      a zero it stores zero. The way down takes the elements out of the inverse of the whole product again. *)

  Definition or_one (x : Z) : Z := if x =? 0 then 1 else x.

  Definition product_before (xs : list Z) (i : Z) : Z :=
    fold_left (fun product j => product * or_one (residue f (element_at f xs (Z.of_nat j)))) (seq 0 (Z.to_nat i)) 1.

  Definition cofactor (xs : list Z) (i : Z) : Z :=
    if residue f (element_at f xs i) =? 0 then 0 else product_before xs i.

  Definition all_tight (xs : list Z) (count : Z) : Prop :=
    forall i, 0 <= i < count -> has_form f Tight (element_at f xs i).

  Definition are_products (xs : list Z) (count : Z) (products total : list Z) : Prop :=
    (forall i, 0 <= i < count -> represents f Tight (element_at f products i) (cofactor xs i)) /\
    represents f Tight total (product_before xs count).

  Definition elements (how : use) (name : string) : formal := Array how name (word_bytes f) (ForEach "count" (limbs f)).
  Definition place_of (i : expr) : expr := limb_bytes f * limbs f .* i.

  Definition unless_zero (out a otherwise : actual) : command :=
    Call (select_by_bit f) [out; ByValue (Fetch "is_zero" 0 8); a; otherwise].

  Definition test_element : command := Call (zero_test f) ["is_zero" @ 0; "a" @ place_of "i"].
  Definition take_factor : command := unless_zero ("factor" @ 0) ("a" @ place_of "i") ("one" @ 0).

  Definition trick_frame (other : string) : declarations :=
    plain_frame ["i"]
      [LocalArray "is_zero" 8 1; local_element f "one"; local_element f "factor"; local_element f other].

  Definition way_up : routine :=
    Procedure "way_up"
      {| formals := [elements Writes "products"; element_array f Writes "total"; elements Reads "a";
                     PublicWord "count" 8];
         may_share := false; answers := false;
         assumes v := all_tight (v "a") (word_of v "count");
         promises v after _ := are_products (v "a") (word_of v "count") (after "products") (after "total");
         timing := reveals_nothing; erases := ErasesNothing |}
      (trick_frame "zero")
      (set_element f "zero" 0 ;;; set_element f "one" 1 ;;; set_element f "total" 1 ;;;
       for_up "i" 0 "count"
         (test_element ;;;
          unless_zero ("products" @ place_of "i") ("total" @ 0) ("zero" @ 0) ;;;
          take_factor ;;;
          mul ["total" @ 0; "total" @ 0; "factor" @ 0])).

  Definition way_down : routine :=
    Procedure "way_down"
      (plain_function
         [elements Writes "out"; elements Reads "products"; element_array f Reads "total"; elements Reads "a";
          PublicWord "count" 8]
         (fun v => all_tight (v "a") (word_of v "count") /\
                   are_products (v "a") (word_of v "count") (v "products") (v "total"))
         (fun v after => forall i, 0 <= i < word_of v "count" ->
            has_form f Tight (element_at f (after "out") i) /\
            (prime p -> inverts f (residue f (element_at f (v "a") i)) (residue f (element_at f (after "out") i)))))
      (trick_frame "running")
      (set_element f "one" 1 ;;;
       Call invert ["running" @ 0; "total" @ 0] ;;;
       for_down "i" "count"
         (test_element ;;; take_factor ;;;
          mul ["out" @ place_of "i"; "running" @ 0; "products" @ place_of "i"] ;;;
          mul ["running" @ 0; "running" @ 0; "factor" @ 0])).

  (** An output apart from the input has room for all the products. *)
  Definition batch_inv : routine :=
    let both_ways products :=
      Call way_up [products; "total" @ 0; "a" @ place_of "done"; ByValue "run"] ;;;
      Call way_down ["out" @ place_of "done"; products; "total" @ 0; "a" @ place_of "done"; ByValue "run"] in
    Procedure "batch_inv" (batch_inv_spec f)
      (plain_frame ["done"; "run"]
         [local_element f "total"; LocalArray "products" (word_bytes f) (limbs f * run_limit)])
      (While ("done" .< "count")
         ("run" ::= "count" .- "done" ;;;
          If (SameStart "out" "a")
            (If (run_limit .< "run") ("run" ::= run_limit) Skip ;;; both_ways ("products" @ 0))
            (both_ways ("out" @ place_of "done")) ;;;
          "done" ::= "done" .+ "run")).
End Inverses.
