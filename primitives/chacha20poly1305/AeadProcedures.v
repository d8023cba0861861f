(** * The AEAD, and the library of chacha20poly1305.h

    The block that holds Poly1305's key comes almost free with a few more. So the kernel that the plan would run last,
    on all the blocks, runs first. It makes that block and the head of the message's key stream. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439 Spec.Primitives.ChaCha20Poly1305Functions.
From Fieldsmith Require Import Procedure.Language Procedure.Notations.
From Primitives Require Import poly1305.Poly1305Steps poly1305.Poly1305Procedures chacha20poly1305.ChaCha20Kernels.
From Primitives Require Import chacha20poly1305.ChaCha20Xor chacha20poly1305.ChaCha20Blocks.
From Primitives Require Import chacha20poly1305.ChaCha20Procedures.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Definition aead_formals (tag : use) : list formal :=
  message_array Writes "out" "length" :: byte_array tag "tag" 16 :: aead_inputs "in".

Definition aead_frame (room : Z) : declarations :=
  cipher_frame room ["origin"; "authentic"] [LocalArray "mac" 8 7; LocalArray "computed" 8 2] 0.

Definition seal_specification (erases : erasure) : specification :=
  inner (aead_formals Writes) true erases (fun _ => True)
    (fun before after => (after "out", after "tag") = sealed before (before "in")).

Definition has_its_tag (key nonce aad ciphertext tag : list Z) : bool :=
  let plaintext := chacha20 key 1 nonce ciphertext in
  if list_eq_dec Z.eq_dec tag (snd (chacha20_poly1305 key nonce aad plaintext)) then true else false.

(** A call passes no answer back, so the verdict replaces the tag's first byte. *)
Definition open_specification (erases : erasure) : specification :=
  let authentic (v : values) := has_its_tag (v "key") (v "nonce") (v "aad") (v "in") (v "tag") in {|
  formals := aead_formals Updates; may_share := true; answers := false;
  assumes _ := True;
  promises before after _ :=
    hd 0 (after "tag") = Z.b2z (authentic before) /\
    after "out" = if authentic before then chacha20 (before "key") 1 (before "nonce") (before "in") else before "out";
  timing := Reveals (fun before => [Z.b2z (authentic before)]); erases := erases
|}.

(** Without AVX2 one room serves every length, and the exported function erases it. *)
Definition room_erasure (room : Z) : erasure := if room =? 1 then ErasesNothing else ErasesStack.

Section Planned.
  (** [vectors] is Poly1305's vector loop. *)
  Variables (avx2 : bool) (plan : Z) (vectors : vector_loop).
  Let poly_vectors := if avx2 then Some vectors else None.

  (** A long message's frame is erased as deep as ChaCha20's loops go, and Poly1305's table lies no deeper. *)
  Let erases_table (room : Z) := room <? 16.

  (** The last kernel that the plan runs on so many blocks, and how many the others make. *)
  Fixpoint last_turn (room : Z) (fuel : nat) (blocks earlier : Z) : maker * Z :=
    let k := planned avx2 plan room blocks in
    match fuel with
    | S fuel =>
        if blocks_of k <? blocks then last_turn room fuel (blocks - blocks_of k) (earlier + blocks_of k)
        else (k, earlier)
    | O => (k, earlier)
    end.

  Definition same_turn (a b : maker * Z) : bool := maker_beq (fst a) (fst b) && (snd a =? snd b).

  (** "done" goes from the message's blocks, less the whole turns of the widest loop, to the bytes of its head. *)
  Definition first_turn (last : maker * Z) : command :=
    Call (make_stream (fst last)) ["stream" @ 0; "state" @ 0] ;;;
    "done" ::= ("done" .- snd last .& blocks_of (fst last) - 1) .<< 6.

  Definition begin_aead (room : Z) : command :=
    set_key avx2 "state" "key" "nonce" 0 ;;; Put "state" 32 4 0 ;;;
    "done" ::= "length" .+ 63 .>> 6 .& Z.max 16 room - 1 ;;;
    by_choice same_turn "done" Z.succ (fun blocks => last_turn room 16 (blocks + 1) 0)
      first_turn 0 (Z.to_nat (room - 1)) ;;;
    Call (aead_begin poly_vectors (erases_table room)) ["mac" @ 0; "stream" @ 0; "aad" @ 0; ByValue "aad_length"].

  Definition cipher_after_key (room : Z) : command :=
    If "done"
       (clamp_done ;;; Call (apply_stream avx2) ["out" @ 0; "in" @ 0; ByValue "done"; "stream" @ 64])
       Skip ;;;
    If ("done" .< "length") ("origin" ::= 64 ;;; cipher avx2 plan room) Skip.

  Definition end_aead (room : Z) (tag text : string) : command :=
    Call (aead_end poly_vectors (erases_table room))
      [tag @ 0; "mac" @ 0; text @ 0; ByValue "length"; ByValue "aad_length"].

  Definition seal (room : Z) : routine :=
    Procedure ("aead_seal" ++ room_name room) (seal_specification (room_erasure room)) (aead_frame room)
      (begin_aead room ;;; cipher_after_key room ;;; end_aead room "tag" "out").

  Definition open (room : Z) : routine :=
    Procedure ("aead_open" ++ room_name room) (open_specification (room_erasure room)) (aead_frame room)
      (begin_aead room ;;; end_aead room "computed" "in" ;;; Reveal "authentic" (tags_match "computed" "tag") ;;;
       If "authentic" (cipher_after_key room) Skip ;;; Put "tag" 0 1 "authentic").

  Definition fits_counter : expr := "length" .< 2 ^ 38 - 63.

  Definition wider_rooms : list Z := if avx2 then 16 :: (if has_wide_loop plan then [32] else []) else [].

  Definition call_aead (inner : Z -> routine) (out tag text : string) : command :=
    with_room 1 (if avx2 then 4 else 1) wider_rooms (fun room =>
      Call (inner room)
        [out @ 0; tag @ 0; text @ 0; ByValue "length"; "aad" @ 0; ByValue "aad_length"; "key" @ 0; "nonce" @ 0]).

  Definition encrypt_routine : routine :=
    Procedure "chacha20poly1305_encrypt" encrypt_specification
      {| variables := []; locals := []; tables := []; aligned := false; returned_word := fits_counter |}
      (If fits_counter (call_aead seal "ciphertext" "tag" "plaintext") Skip).

  Definition decrypt_routine : routine :=
    Procedure "chacha20poly1305_decrypt" decrypt_specification
      {| variables := []; locals := [LocalArray "verdict" 1 16]; tables := []; aligned := false;
         returned_word := Fetch "verdict" 0 1 |}
      (If fits_counter
          (copy_words "verdict" 0 "tag" 0 2 ;;; call_aead open "plaintext" "verdict" "ciphertext")
          (Put "verdict" 0 1 0)).
End Planned.

Definition chacha20poly1305_library (avx2 : bool) (cipher_plan aead_plan : Z) (vectors : vector_loop)
    : option (list routine) :=
  Some [encrypt_routine avx2 aead_plan vectors; decrypt_routine avx2 aead_plan vectors;
        chacha20_routine avx2 cipher_plan; init_routine avx2; update_routine avx2 cipher_plan; final_routine].
