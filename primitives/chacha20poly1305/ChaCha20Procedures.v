(** * ChaCha20, at once and in pieces

    An exported function does the shortest work itself. It leaves the rest to a procedure that has room to suit the
    length, and erases its own stack. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439 Spec.Primitives.ChaCha20Poly1305Functions.
From Fieldsmith Require Import Procedure.Language Procedure.Notations.
From Primitives Require Import chacha20poly1305.ChaCha20Kernels chacha20poly1305.ChaCha20Xor.
From Primitives Require Import chacha20poly1305.ChaCha20Blocks.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Definition bytes_from_counter : expr := 2 ^ 32 .- "counter" .<< 6.

Section Planned.
  Variables (avx2 : bool) (plan : Z).

  (** ** At once *)

  Definition cipher_message (room : Z) : routine :=
    Procedure ("chacha_message" ++ room_name room)
      (inner (text_formals ++ [byte_array Reads "key" 32; byte_array Reads "nonce" 12; PublicWord "origin" 8])
         true ErasesStack
         (fun before => word_of before "origin" mod 64 = 0)
         (fun before after =>
            let stream := stream_bytes (before "key") (before "nonce") (word_of before "origin") in
            after "out" = xor_bytes (before "in") (stream (word_of before "length"))))
      (cipher_frame room [] [] 0)
      (set_key avx2 "state" "key" "nonce" 0 ;;; cipher avx2 plan room).

  (** One block, which every counter allows, takes the shortest way. *)
  Definition one_block_or (longer : command) : command :=
    If ("length" .< 65)
       (set_key avx2 "state" "key" "nonce" 0 ;;; Put "state" 32 4 "counter" ;;;
        Call (make_stream (planned avx2 plan 1 1)) ["stream" @ 0; "state" @ 0] ;;;
        Call (apply_stream avx2) ["out" @ 0; "in" @ 0; ByValue "length"; "stream" @ 0])
       (If (bytes_from_counter .< "length") ("refused" ::= 1) longer).

  Definition chacha20_by_rooms : routine :=
    Procedure "chacha20" chacha20_specification
      {| variables := ["refused"]; locals := [LocalArray "stream" 4 16; LocalArray "state" 4 12]; tables := [];
         aligned := false; returned_word := "refused" .^ 1 |}
      (one_block_or (with_room 0 4 [middle_room plan; widest_room plan] (fun room =>
         Call (cipher_message room)
           ["out" @ 0; "in" @ 0; ByValue "length"; "key" @ 0; "nonce" @ 0; ByValue ("counter" .<< 6)]))).

  (** Without AVX2, room for one block serves every length. *)
  Definition chacha20_by_blocks : routine :=
    Procedure "chacha20" chacha20_specification (cipher_frame 1 ["refused"; "origin"] [] ("refused" .^ 1))
      (one_block_or (set_key avx2 "state" "key" "nonce" 0 ;;; "origin" ::= "counter" .<< 6 ;;; cipher avx2 plan 1)).

  Definition chacha20_routine : routine := if avx2 then chacha20_by_rooms else chacha20_by_blocks.

  (** ** In pieces

      The context has the key at 0, the nonce at 36, the key stream of the current block at 48, and at 112 the number of
      bytes that are left. The stream ends with a block, so that number also tells the place in the current one. *)

  Definition init_routine : routine :=
    Procedure "chacha20_init" chacha20_init_specification (plain_frame [] [])
      (set_key avx2 "context" "key" "nonce" 0 ;;; Put "context" 112 8 bytes_from_counter).

  Definition piece_specification : specification :=
    inner (context_formal Updates :: text_formals ++ [PublicWord "origin" 8]) true ErasesStack
      (fun before => word_of before "length" <= bytes_left (before "context") /\
                     (word_of before "origin" + bytes_left (before "context")) mod 2 ^ 38 = 0)
      (fun before after => promises chacha20_update_specification before after 1).

  Definition keep_last_block : command :=
    If ("tail" .& 63)
       ("done" ::= "tail" .>> 6 .<< 6 ;;;
        copy_32 avx2 "context" 48 "stream" "done" ;;; copy_32 avx2 "context" 80 "stream" ("done" .+ 32))
       Skip.

  (** The context is written last, since it too may start at "in". *)
  Definition continue_stream (room : Z) : command :=
    "done" ::= 0 .- "origin" .& 63 ;;;
    If "done"
       (clamp_done ;;;
        Call (apply_stream avx2) ["out" @ 0; "in" @ 0; ByValue "done"; "context" @ 48 .+ ("origin" .& 63)])
       Skip ;;;
    If ("done" .< "length")
       (set_key avx2 "state" "context" "context" 36 ;;; cipher avx2 plan room ;;; keep_last_block)
       Skip ;;;
    Put "context" 112 8 (Fetch "context" 112 8 .- "length").

  Definition cipher_piece (room : Z) : routine :=
    Procedure ("chacha_piece" ++ room_name room) piece_specification (cipher_frame room [] [] 0) (continue_stream room).

  Definition longer_piece : command :=
    with_room 0 (middle_room plan) [widest_room plan] (fun room =>
      Call (cipher_piece room) ["context" @ 0; "out" @ 0; "in" @ 0; ByValue "length"; ByValue "origin"]).

  (** The key stream repeats after 2^38 bytes, so the place in it is minus the bytes that are left. *)
  Definition update_routine : routine :=
    let room := if avx2 then 4 else 1 in
    let is_too_long := 0 .- "origin" .< "length" in
    Procedure "chacha20_update" chacha20_update_specification (cipher_frame room ["origin"] [] (is_too_long .^ 1))
      (Reveal "origin" (0 .- Fetch "context" 112 8) ;;;
       If is_too_long Skip
          (if avx2 then If ("length" .< 64 * room + 1) (continue_stream room) longer_piece else continue_stream room)).

  Definition final_routine : routine :=
    Procedure "chacha20_final" chacha20_final_specification (plain_frame [] []) (clear_words "context" 0 15).
End Planned.
