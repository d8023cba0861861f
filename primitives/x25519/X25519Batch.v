(** * X25519 of many scalars, and the library of x25519.h

    With vectors the ladders run in groups. What is left over runs one at a time. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Numerals Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.X25519Functions Spec.Primitives.Ed25519.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Procedure.Views Field.Powers Slices.Columns.
From Fieldsmith Require Field.Inverses.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.Numbers x25519.Ladders.
From Primitives Require Import x25519.X25519Procedures.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Local Notation f := field25519.

Definition bytes_at (how : use) (name : string) (count : Z) : formal := Array how name 1 (Exactly count).

Definition swaps (k bit : Z) : bool := xorb (Z.testbit k (bit + 1)) (Z.testbit k bit).

Definition swap_bit : routine :=
  Procedure "swap_bit"
    (separate_function [words_at Writes "swap" 1; bytes_at Reads "bits" 40; PublicWord "bit" 8] (fun v =>
      word_of v "bit" < 255)
       (fun v after => after "swap" = [Z.b2z (swaps (number_of 1 (v "bits")) (word_of v "bit"))]))
    (plain_frame [] []) (Put "swap" 0 8 (swaps_at "bit")).

Section Group.
  Variable width : Z.

  Definition for_each_ladder (body : command) : command := for_up "i" 0 width body.

  (** x2 / z2 of each ladder, with one inversion for all. *)
  Definition store_quotients : routine :=
    Procedure ("store_quotients_x" ++ decimal width)
      (separate_function [bytes_at Writes "out" (32 * width); words_at Reads "state" (16 * width)] (fun _ => True)
         (fun v after => forall i, 0 <= i < width ->
            let coordinate k := residue f (piece 4 (v "state") (4 * i + k)) in
            piece 32 (after "out") i = to_32_bytes (over (coordinate 0) (coordinate 1))))
      (plain_frame ["i"] [LocalArray "z" 8 (4 * width); LocalArray "inverses" 8 (4 * width)])
      (for_each_ladder (copy_words "z" (32 .* "i") "state" (128 .* "i" .+ 32) 4) ;;;
       Call (Inverses.batch_inv f) ["inverses" @ 0; "z" @ 0; ByValue width] ;;;
       for_each_ladder (Call store_product ["out" @ 32 .* "i"; "state" @ 128 .* "i"; "inverses" @ 32 .* "i"])).

  Definition exchange_group : routine :=
    Procedure ("x25519_x" ++ decimal width)
      {| formals := [bytes_at Writes "out" (32 * width); bytes_at Reads "scalars" (32 * width);
        bytes_at Reads "points" (32 * width)];
         may_share := true; answers := false; assumes _ := True;
         promises v after _ := forall i, 0 <= i < width ->
           piece 32 (after "out") i = x25519 (piece 32 (v "scalars") i) (piece 32 (v "points") i);
         timing := reveals_nothing; erases := ErasesNothing |}
      {| variables := ["bit"; "i"];
         locals := [LocalArray "state" 8 (16 * width); LocalArray "u" 8 (4 * width); LocalArray "bits" 1 (40 * width);
                    LocalArray "swap" 8 width];
         tables := []; aligned := true; returned_word := 0 |}
      (for_each_ladder
         (Call start_ladder
            ["state" @ 128 .* "i"; "u" @ 32 .* "i"; "bits" @ 40 .* "i"; "scalars" @ 32 .* "i";
              "points" @ 32 .* "i"]) ;;;
       for_down "bit" 255
         (for_each_ladder (Call swap_bit ["swap" @ 8 .* "i"; "bits" @ 40 .* "i"; ByValue "bit"]) ;;;
          Call (ladder_steps width) ["state" @ 0; "u" @ 0; "swap" @ 0]) ;;;
       Call store_quotients ["out" @ 0; "state" @ 0]).
End Group.

(** Clears the flag if the secret is all zeros. *)
Definition note_zero : routine :=
  Procedure "note_zero"
    (separate_function [words_at Updates "flag" 1; bytes_at Reads "secret" 32] (fun v => word_of v "flag" <= 1)
       (fun v after => after "flag" = [if forallb (Z.eqb 0) (v "secret") then 0 else word_of v "flag"]))
    (plain_frame [] []) (Put "flag" 0 8 (Fetch "flag" 0 8 .* is_set "secret")).

(** Runs the routine on so many ladders at a time, while they are there and [more] holds. *)
Definition exchanges (r : routine) (width : Z) (more : expr) : command :=
  While (("done" .+ width .<= "count") .* more)
    (Call r ["out" @ 32 .* "done"; "scalars" @ 32 .* "done"; "points" @ 32 .* "done"] ;;; "done" ::= "done" .+ width).

(** Eight are faster as four and four than as six and two single ones. *)
Definition in_groups : command :=
  exchanges (exchange_group 6) 6 ((("count" .- "done") .>> 1 .== 4) .== 0) ;;; exchanges (exchange_group 4) 4 1.

(** Sixteen at once need more registers than there are, and gain nothing. *)
Definition in_wide_groups : command := exchanges (exchange_group 8) 8 1 ;;; in_groups.

Definition x25519_batch (avx2 avx512 : bool) : routine :=
  Procedure "x25519_batch" x25519_batch_specification
    {| variables := ["done"]; locals := [LocalArray "flag" 8 1]; tables := []; aligned := false; returned_word :=
      Fetch "flag" 0 8 |}
    ((if avx2 then if avx512 then in_wide_groups else in_groups else Skip) ;;; exchanges x25519_routine 1 1 ;;;
     Put "flag" 0 8 1 ;;; for_up "done" 0 "count" (Call note_zero ["flag" @ 0; "out" @ 32 .* "done"])).

Definition x25519_library (avx2 avx512 : bool) : option (list routine) :=
  Some [x25519_routine; x25519_base_routine avx2; x25519_batch avx2 avx512].
