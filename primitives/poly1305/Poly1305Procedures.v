(** * The functions of poly1305.h, and the two halves of the AEAD's tag

    The accumulator lacks a multiplication by [r], so a tag ends with a block of 0. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Poly1305Functions Procedure.Language Procedure.Notations.
From Primitives Require Import poly1305.Poly1305State poly1305.Poly1305Kernels poly1305.Poly1305Steps.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

(** 1 if the first 16 bytes of the arrays are the same, and else 0. *)
Definition tags_match (a b : string) : expr := ((Fetch a 0 8 .^ Fetch b 0 8) .| (Fetch a 8 8 .^ Fetch b 8 8)) .== 0.

Definition part_words : local := LocalArray "part" 8 2.

Section Procedures.
  Variable vectors : option vector_loop.

  (** ** A message at once *)

  Definition authenticate_into (tag : string) : command :=
    put_multiplier "state" ;;; absorb_first vectors "state" "message" 0 ;;;
    absorb_all_then vectors true "state" "message" 0 0 0 ;;;
    Call (tag_kernel tt) [tag @ 0; "state" @ 0; "key" @ 16].

  Definition authenticate : routine :=
    Procedure "poly1305" poly1305_specification (plain_frame ["left"] [LocalArray "state" 8 5; part_words])
      (authenticate_into "tag").

  Definition verify : routine :=
    Procedure "poly1305_verify" poly1305_verify_specification
      {| variables := ["left"]; locals := [LocalArray "state" 8 5; part_words]; tables := []; aligned := false;
         returned_word := tags_match "part" "tag" |}
      (authenticate_into "part").

  (** ** The AEAD *)

  Definition aead_begin (erasing : bool) : routine :=
    Procedure (erasing_name "poly_aead_begin" erasing) aead_begin_specification (plain_frame ["left"] [part_words])
      (put_multiplier "state" ;;; copy_words "state" S_AT "key" 16 2 ;;; absorb_first vectors "state" "message" 1 ;;;
       If "left" (absorb_many vectors erasing "state" "message" ;;; absorb_rest "state" "message" 1) Skip).

  Definition aead_end (erasing : bool) : routine :=
    Procedure (erasing_name "poly_aead_end" erasing) aead_end_specification (plain_frame ["left"] [part_words])
      ("left" ::= "length" ;;;
       absorb_all_then vectors erasing "state" "message" (Fetch "aad_length" 0 8) "length" 1 ;;;
       absorb_block "state" 0 0 0 ;;; Call (tag_kernel tt) ["tag" @ 0; "state" @ 0; "state" @ S_AT]).

  (** ** A message in pieces *)

  Definition put_progress (held : expr) : command := Put "context" 72 8 (live_mark * 2 ^ 32 .+ held).

  (** Sets [held] to the number of pending bytes. A wiped context has the key zero: whatever tag it gave, or left in
      the caller's array, a forger could predict. *)
  Definition require_live : command :=
    Reveal "held" (Fetch "context" 72 8) ;;; If ("held" .>> 32 .== live_mark) ("held" ::= "held" .& 15) Trap.

  Definition init (_ : unit) : routine :=
    Procedure "poly1305_init" (poly1305_init_specification keeps_message) (plain_frame [] [])
      (clear_words "context" 0 3 ;;; put_multiplier "context" ;;; copy_words "context" S_AT "key" 16 2 ;;;
       put_progress 0).

  Definition pending_low : expr := Fetch "context" PENDING 8.
  Definition pending_high : expr := Fetch "context" (PENDING + 8) 8.

  (** Where the next byte goes. A shift takes its count modulo 64, so this serves for either word. *)
  Definition held_bits : expr := "held" .<< 3.

  (** Puts [part] above the pending bytes. Together they are 16 at most. *)
  Definition join_part : command :=
    let low := Fetch "part" 0 8 in
    If (7 .< "held")
      (Put "context" (PENDING + 8) 8 ((low .<< held_bits) .+ pending_high))
      (Put "context" PENDING 8 ((low .<< held_bits) .+ pending_low) ;;;
       Put "context" (PENDING + 8) 8 ((low .>> 64 .- held_bits) .+ (Fetch "part" 8 8 .<< held_bits))).

  (** Fills the pending block as far as the piece goes, and absorbs it if it is then whole. *)
  Definition fill_block : command :=
    "taken" ::= 16 .- "held" ;;; If ("length" .< "taken") ("taken" ::= "length") Skip ;;;
    put_part "part" 0 "piece" "taken" "taken" 0 ;;; join_part ;;;
    "left" ::= "length" .- "taken" ;;; "held" ::= ("held" .+ "taken") .& 15 ;;;
    If "held" Skip (absorb_block "context" pending_low pending_high 1).

  Definition update : routine :=
    Procedure "poly1305_update" (poly1305_update_specification keeps_message)
      (plain_frame ["left"; "held"; "taken"] [part_words])
      (require_live ;;;
       If "length"
         (If "held" fill_block ("left" ::= "length") ;;;
          If "left"
            (absorb_many vectors true "context" "piece" ;;; absorb_whole_blocks "context" "piece" ;;;
              "held" ::= "left" ;;;
             If "left" (put_part "context" PENDING "piece" "length" "left" 0) Skip)
            Skip ;;;
          put_progress "held")
         Skip).

  Definition final (_ : unit) : routine :=
    Procedure "poly1305_final" (poly1305_final_specification keeps_message) (plain_frame ["held"] [])
      (require_live ;;;
       If "held"
         (If (7 .< "held")
            (absorb_block "context" pending_low ((1 .<< held_bits) .+ pending_high) 0)
            (absorb_block "context" ((1 .<< held_bits) .+ pending_low) 0 0))
         Skip ;;;
       absorb_block "context" 0 0 0 ;;; Call (tag_kernel tt) ["tag" @ 0; "context" @ 0; "context" @ S_AT] ;;;
       clear_words "context" 0 10).

  Definition poly1305_library : option (list routine) := Some [authenticate; verify; init tt; update; final tt].
End Procedures.
