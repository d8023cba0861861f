(** * The steps of Poly1305

    A call of a procedure would cost a short message several percent, so these steps are commands, which each
    function takes in. They work on a state at the start of an array, and on the last [left] of the [length] bytes of a
    message. A step that may meet the end of the message within a block has a [pad]: if that is 1, as in the AEAD,
    zeros make it a whole one. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439 Procedure.Language Procedure.Notations.
From Primitives Require Import poly1305.Poly1305State poly1305.Poly1305Kernels.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

(** Where [r], [s] and the pending bytes of a context lie. *)
Notation R_AT := 24 (only parsing).
Notation S_AT := 40 (only parsing).
Notation PENDING := 56 (only parsing).

(** The name of a routine that has both kinds. *)
Definition erasing_name (name : string) (erasing : bool) : string := if erasing then name else name ++ "_unerased".

(** Which vector loop runs, and from which length. Shorter runs do not repay its multipliers. *)
Record vector_loop : Set := loop_for { is_wide : bool; least_bytes : Z }.

(** Turns of the vector loop. Its frame is large. If this erases it, shorter messages do not pay for that; a caller
    that erases as deeply in any case can do without. *)
Definition turns (wide erasing : bool) : routine :=
  let next_power k :=
    Call (block_kernel tt) ["powers" @ 24 * k + 24; "powers" @ 24 * k; "r" @ 0; ByValue 0; ByValue 0; ByValue 0] in
  Procedure (erasing_name "poly_turns" erasing)
    {| formals := [some_words Updates "g" 3; some_words Reads "r" 2; Array Reads "blocks" 1 (ForEach "count" 128);
                   PublicWord "count" 8];
       may_share := false; answers := false;
       assumes before := can_absorb before /\ 1 <= word_of before "count";
       promises before after _ := absorbs 7 before (coefficients (before "blocks")) (after "g");
       timing := reveals_nothing; erases := if erasing then ErasesStack else ErasesNothing |}
    {| variables := []; locals := (if wide then [] else [LocalArray "table" 8 108]) ++ [LocalArray "powers" 8 15];
       tables := []; aligned := true; returned_word := 0 |}
    (Put "powers" 24 8 (Fetch "r" 0 8) ;;; Put "powers" 32 8 (Fetch "r" 8 8 .<< 2) ;;; Put "powers" 40 8 0 ;;;
     put_constants "powers" 0 [1; 0; 0] ;;;
     next_power 1 ;;; next_power 2 ;;; next_power 3 ;;;
     (if wide then Call (wide_kernel tt) ["g" @ 0; "powers" @ 0; "blocks" @ 0; ByValue "count"]
      else Call (table_kernel tt) ["table" @ 0; "powers" @ 0] ;;;
           Call (loop_kernel tt) ["g" @ 0; "table" @ 0; "blocks" @ 0; ByValue "count"])).

(** Stores, as two words, the number in the [count] bytes before [stop], from 1 to 15, with the byte [mark] above them.
    Two loads of one size cover them, and what the second has in common with the first is shifted out. *)
Definition put_part (array : string) (offset : Z) (bytes : string) (stop count : expr) (mark : Z) : command :=
  let last (size : nat) := Fetch bytes (stop .- Z.of_nat size) size in
  let in_one_word (size : nat) :=
    let bits := 8 * Z.of_nat size in
    let rest := (last size .+ mark * 2 ^ bits) .>> 2 * bits .- (count .<< 3) in
    Put array offset 8 ((rest .<< bits) .+ Fetch bytes (stop .- count) size) ;;; Put array (offset + 8) 8 0 in
  If (7 .< count)
    (Put array offset 8 (Fetch bytes (stop .- count) 8) ;;;
     Put array (offset + 8) 8 ((last 8%nat .>> 8) .+ mark * 2 ^ 56 .>> 120 .- (count .<< 3)))
    (If (3 .< count) (in_one_word 4%nat) (If (1 .< count) (in_one_word 2%nat) (in_one_word 1%nat))).

Section Steps.
  Variable vectors : option vector_loop.
  Variable erasing : bool.
  Variables state bytes : string.

  Definition put_multiplier : command :=
    Put state R_AT 8 (Fetch "key" 0 8 .& 0x0ffffffc0fffffff) ;;;
    Put state (R_AT + 8) 8 ((Fetch "key" 8 8 .& 0x0ffffffc0ffffffc) .>> 2).

  Definition absorb_block (low high pad : expr) : command :=
    Call (block_kernel tt) [state @ 0; state @ 0; state @ R_AT; ByValue low; ByValue high; ByValue pad].

  Definition next_byte : expr := "length" .- "left".
  Definition next_word (offset : Z) : expr := Fetch bytes (next_byte .+ offset) 8.

  (** The next three blocks, and one more. *)
  Definition absorb_four (low high pad : expr) : command :=
    Call (four_kernel tt) [state @ 0; state @ R_AT; bytes @ next_byte; ByValue low; ByValue high; ByValue pad].

  Definition is_long (count : expr) : expr :=
    match vectors with Some v => Z.min (Z.max 128 (least_bytes v)) (2 ^ 60) - 1 .< count | None => 0 end.

  Definition runs_wide : bool := match vectors with Some v => is_wide v | None => false end.

  Definition if_long (count : expr) (long short : command) : command :=
    if vectors then If (is_long count) long short else short.

  (** Into an accumulator of 0, the first block goes as it is. The vector loop is left its whole turns. *)
  Definition absorb_first (pad : Z) : command :=
    let nothing := clear_words state 0 3 ;;; "left" ::= "length" in
    let whole := Put state 0 8 (Fetch bytes 0 8) ;;; Put state 8 8 (Fetch bytes 8 8) ;;; Put state 16 8 1 ;;;
                 "left" ::= "length" .- 16 in
    If (15 .< "length")
      (if_long "length" (If ("length" .& 112) whole nothing) whole)
      (If "length"
         (put_part state 0 bytes "length" "length" (1 - pad) ;;; Put state 16 8 pad ;;; "left" ::= 0)
         nothing).

  Definition by_runs (size : Z) (run : command) : command :=
    While (size - 1 .< "left") (run ;;; "left" ::= "left" .- size).

  (** Leaves less than four blocks. *)
  Definition absorb_many : command :=
    if_long "left"
      (Call (turns runs_wide erasing) [state @ 0; state @ R_AT; bytes @ next_byte; ByValue ("left" .>> 7)] ;;;
       "left" ::= "left" .& 127)
      Skip ;;;
    by_runs 64 (absorb_four (next_word 48) (next_word 56) 1).

  Definition absorb_whole_blocks : command := by_runs 16 (absorb_block (Fetch bytes next_byte 8) (next_word 8) 1).

  (** This takes two words, called [part]. *)
  Definition absorb_rest (pad : Z) : command :=
    absorb_whole_blocks ;;;
    If "left"
      (put_part "part" 0 bytes "length" "left" (1 - pad) ;;; absorb_block (Fetch "part" 0 8) (Fetch "part" 8 8) pad)
      Skip.

  (** All that is left, and then a block with that same [pad], which may be the fourth of four. *)
  Definition absorb_all_then (low high : expr) (pad : Z) : command :=
    absorb_many ;;; If ("left" .== 48) (absorb_four low high pad) (absorb_rest pad ;;; absorb_block low high pad).
End Steps.
