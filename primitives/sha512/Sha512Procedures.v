(** * SHA-512 as procedures

    A state is sixteen words: the working variables, and then the hash. Between blocks the two are the same. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Sha512 Procedure.Language Procedure.Notations.
From Primitives Require Import sha512.Sha512Contracts sha512.Sha512Specification.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

(** ** The kernels *)

Definition word_sums (xs ys : list Z) : list Z := map (fun '(x, y) => (x + y) mod 2 ^ 64) (combine xs ys).

(** Rounds whose inputs already include their constants. *)
Definition after_rounds (state inputs : list Z) : list Z := fold_left (fun s x => sha512_round s (0, x)) inputs state.

Definition block_words (block : list Z) : list Z := map from_big_endian (pieces 16 8 block).
Definition later_words (words : list Z) : list Z := rev (firstn 16 (Nat.iter 16 extend_schedule (rev words))).
Definition window_of (words constants : list Z) : list Z := words ++ word_sums words constants.

Definition inner_specification (parameters : list formal) (promised : values -> values -> Prop) : specification :=
  {| formals := parameters; may_share := false; answers := false; assumes _ := True;
     promises before after _ := promised before after; timing := reveals_nothing; erases := ErasesNothing |}.

Definition load_kernel (_ : unit) : routine :=
  Kernel "sha512_load"
    (inner_specification
       [Array Writes "next" 8 (Exactly 32); Array Reads "block" 1 (Exactly 128); Array Reads "constants" 8 (Exactly 16)]
       (fun before after => after "next" = window_of (block_words (before "block")) (before "constants")))
    (Straight (load_contract tt)).

Definition rounds_kernel (_ : unit) : routine :=
  Kernel "sha512_rounds"
    (inner_specification
       [Array Updates "working" 8 (Exactly 8); Array Writes "next" 8 (Exactly 32); Array Reads "window" 8 (Exactly 32);
        Array Reads "constants" 8 (Exactly 16)]
       (fun before after =>
          after "working" = after_rounds (before "working") (skipn 16 (before "window")) /\
          after "next" = window_of (later_words (firstn 16 (before "window"))) (before "constants")))
    (Straight (rounds_contract tt)).

Definition last_kernel (_ : unit) : routine :=
  Kernel "sha512_last"
    (inner_specification [Array Updates "state" 8 (Exactly 16); Array Reads "inputs" 8 (Exactly 16)]
       (fun before after =>
          let working := after_rounds (firstn 8 (before "state")) (before "inputs") in
          let hash := word_sums (skipn 8 (before "state")) working in after "state" = hash ++ hash))
    (Straight (last_contract tt)).

Local Open Scope procedure_scope.

(** ** Whole blocks *)

Definition first_hash (_ : unit) : list Z := map (root_fraction 2) (first_primes 8).
Definition round_constants (_ : unit) : list Z := map (root_fraction 3) (first_primes 80).

Definition more_blocks : expr := "done" .< "count" .<< 7.

Definition load_block (_ : unit) : command :=
  If more_blocks (Call (load_kernel tt) ["first" @ 0; "blocks" @ "done"; "sha512_cubes" @ 0]) Skip.

(** The next block is loaded before the last rounds of this one, so that its rounds need not wait. *)
Definition hash_blocks (_ : unit) : routine :=
  let rounds window next k := Call (rounds_kernel tt) ["state" @ 0; next @ 0; window @ 0; "sha512_cubes" @ 128 * k] in
  Procedure "sha512_blocks"
    (inner_specification
       [Array Updates "state" 8 (Exactly 16); Array Reads "blocks" 1 (ForEach "count" 128); PublicWord "count" 8]
       (fun before after => forall hash, length hash = 8%nat -> before "state" = hash ++ hash ->
          let blocks := pieces (Z.to_nat (word_of before "count")) 128 (before "blocks") in
          let result := fold_left (compress (round_constants tt)) blocks hash in after "state" = result ++ result))
    {| variables := ["done"]; locals := [LocalArray "first" 8 32; LocalArray "odd" 8 32; LocalArray "even" 8 32];
       tables := [Table "sha512_cubes" 8 80 round_constants]; aligned := true; returned_word := 0 |}
    (load_block tt ;;;
     While more_blocks
       (rounds "first" "odd" 1 ;;; rounds "odd" "even" 2 ;;; rounds "even" "odd" 3 ;;; rounds "odd" "even" 4 ;;;
        "done" ::= "done" .+ 128 ;;; load_block tt ;;; Call (last_kernel tt) ["state" @ 0; "even" @ 128])).

(** ** A message *)

Definition copy_bytes (_ : unit) : routine :=
  let by_pieces (size : nat) :=
    While ("done" .+ (Z.of_nat size - 1) .< "length")
      (Put "out" "done" size (Fetch "in" "done" size) ;;; "done" ::= "done" .+ Z.of_nat size) in
  Procedure "sha512_copy"
    (inner_specification
       [Array Writes "out" 1 (ForEach "length" 1); Array Reads "in" 1 (ForEach "length" 1); PublicWord "length" 8]
       (fun before after => after "out" = before "in"))
    (plain_frame ["done"] []) (by_pieces 8%nat ;;; by_pieces 1%nat).

(** A prefix and the start of the message meet in [buffer], and so do its end and the padding. *)
Definition sha512_routine (_ : unit) : routine :=
  let copy (to : expr) source (from count : expr) :=
    Call (copy_bytes tt) ["buffer" @ to; source @ from; ByValue count] in
  let take source (from count : expr) := Call (hash_blocks tt) ["state" @ 0; source @ from; ByValue count] in
  let total := "prefix_length" .+ "length" in
  let room := 128 .- "prefix_length" in
  Procedure "sha512" sha512_specification
    {| variables := ["held"; "end"]; locals := [LocalArray "state" 8 16; LocalArray "buffer" 1 256];
       tables := [Table "sha512_squares" 8 8 first_hash]; aligned := true; returned_word := 0 |}
    (copy_words "state" 0 "sha512_squares" 0 8 ;;; copy_words "state" 64 "sha512_squares" 0 8 ;;;
     "held" ::= total .& 127 ;;;
     If (127 .< total)
       (copy 0 "prefix" 0 "prefix_length" ;;; copy "prefix_length" "message" 0 room ;;; take "buffer" 0 1 ;;;
        take "message" room ((total .>> 7) .- 1) ;;;
        clear_words "buffer" 0 32 ;;; copy 0 "message" ("length" .- "held") "held")
       (clear_words "buffer" 0 32 ;;; copy 0 "prefix" 0 "prefix_length" ;;;
        copy "prefix_length" "message" 0 "length") ;;;
     "end" ::= (("held" .+ 144) .>> 7) .<< 7 ;;;
     Put "buffer" "held" 1 128 ;;; Put "buffer" ("end" .- 8) 8 (ByteSwap (total .<< 3)) ;;;
     take "buffer" 0 ("end" .>> 7) ;;;
     put_words "digest" 0 8 (fun i => ByteSwap (Fetch "state" (8 * Z.of_nat i) 8))).
