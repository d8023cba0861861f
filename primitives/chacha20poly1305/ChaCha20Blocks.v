(** * ChaCha20 on a message of any length

    A _plan_ says which kernel runs next, in four bits for each count of blocks that are left, from 1 to 32 or more.
    Each CPU may have its own, and every number is a right plan. A procedure has _room_ for so many blocks of key
    stream, and a kernel that would make more gives way to the narrowest. Short messages take less room, so that their
    frames are soon erased. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Function Spec.Numerals Procedure.Language Procedure.Notations.
From Primitives Require Import chacha20poly1305.ChaCha20Kernels chacha20poly1305.ChaCha20Xor.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

(** ** The state *)

Definition copy_32 (avx2 : bool) (array : string) (offset : expr) (source : string) (from : expr) : command :=
  if avx2 then Call (copy_kernel "chacha_wide_copy32") [array @ offset; source @ from]
  else copy_words array offset source from 4.

(** All but the counter, which goes at 32. *)
Definition set_key (avx2 : bool) (state key nonce : string) (nonce_at : Z) : command :=
  copy_32 avx2 state 0 key 0 ;;; Put state 36 8 (Fetch nonce nonce_at 8) ;;;
  Put state 44 4 (Fetch nonce (nonce_at + 8) 4).

(** ** Key stream from any kernel *)

(** One turn of a loop on zeros. The loop takes a state that it may write. It spills whole vectors, and is a third
    slower unless its caller's frame is aligned. *)
Definition stream_by_loop (k : maker) : routine :=
  let words := 16 * blocks_of k in
  Procedure (maker_name k ++ "_stream") (stream_specification (blocks_of k))
    {| variables := []; locals := [LocalArray "copy" 4 12];
       tables := [Table "zeros" 4 words (fun _ => repeat 0 (Z.to_nat words))]; aligned := true; returned_word := 0 |}
    (set_key true "copy" "state" "state" 36 ;;; Put "copy" 32 4 (Fetch "state" 32 4) ;;;
     Call (loop_kernel k) ["copy" @ 0; "zeros" @ 0; "stream" @ 0; ByValue 1]).

Definition make_stream (k : maker) : routine := if is_loop k then stream_by_loop k else stream_kernel k.

(** ** Choosing by length *)

(** Runs [body] on the choice for [x], among those from [first] to [first + more]. Each but the last serves the values
    below its [limit], and neighbours that are the [same] share their code. *)
Fixpoint by_choice {A} (same : A -> A -> bool) (x : expr) (limit : Z -> Z) (choice : Z -> A) (body : A -> command)
    (first : Z) (more : nat) : command :=
  match more with
  | O => body (choice first)
  | S more =>
      let later := by_choice same x limit choice body (first + 1) more in
      if same (choice first) (choice (first + 1)) then later else If (x .< limit first) (body (choice first)) later
  end.

(** Calls with the least of these rooms that holds a message after [spare] blocks, or else with the last. *)
Fixpoint with_room (spare room : Z) (wider : list Z) (call : Z -> command) : command :=
  match wider with
  | [] => call room
  | next :: wider => If ("length" .< 64 * (room - spare) + 1) (call room) (with_room spare next wider call)
  end.

Definition room_name (room : Z) : string := "_" ++ decimal room.

Definition plan_entry (plan blocks : Z) : maker :=
  nth (Z.to_nat (plan / 16 ^ (blocks - 1) mod 16)) [Block; Rows1; Rows2; Rows4; Loop8; Loop16; Loop32] Block.

(** With AVX-512 all the kernels take about as long as each other. So beyond 4 blocks, one that makes them all is
    best, and that for 8 has nothing on that for 16. *)
Definition wide_plan (plan : Z) : Z := plan mod 16 ^ 4 + 0x6666666666666666555555555555 * 16 ^ 4.

Definition has_wide_loop (plan : Z) : bool := is_loop (plan_entry plan 32).

(** What [cipher] needs of its procedure, beside the arrays "out" and "in" and the words "length" and "origin". *)
Definition cipher_frame (room : Z) (names : list string) (arrays : list local) (answer : expr) : declarations := {|
  variables := names ++ ["done"; "left"; "tail"];
  locals := LocalArray "stream" 4 (16 * room) :: LocalArray "state" 4 12 :: arrays;
  tables := []; aligned := 1 <? room; returned_word := answer
|}.

Definition clamp_done : command := If ("length" .< "done") ("done" ::= "length") Skip.

Section Planned.
  Variables (avx2 : bool) (plan : Z).

  Definition planned (room blocks : Z) : maker :=
    let k := plan_entry plan blocks in
    if avx2 then if blocks_of k <=? room then k else Rows1 else Block.

  (** The rooms above 4. *)
  Definition middle_room : Z := if has_wide_loop plan then 16 else 8.
  Definition widest_room : Z := 2 * middle_room.

  (** ** The cipher *)

  Definition whole_turns (k : maker) : command :=
    if is_loop k
    then Call (loop_kernel k)
           ["state" @ 0; "in" @ "done"; "out" @ "done"; ByValue ("left" .>> 6 + Z.log2 (blocks_of k))] ;;;
         "left" ::= "left" .& 64 * blocks_of k - 1
    else Call (stream_kernel k) ["stream" @ 0; "state" @ 0] ;;;
         Call (xor_of_width avx2 (8 * blocks_of k)) ["out" @ "done"; "in" @ "done"; "stream" @ 0] ;;;
         "left" ::= "left" .- 64 * blocks_of k.

  (** A last turn makes more key stream than there is left of the message, which is then its "tail". *)
  Definition turn (k : maker) : command :=
    If ("left" .< 64 * blocks_of k)
       (Call (make_stream k) ["stream" @ 0; "state" @ 0] ;;; "tail" ::= "left" ;;; "left" ::= 0)
       (whole_turns k ;;; "done" ::= "length" .- "left").

  (** Encrypts from the byte "done" on, where a block starts. The byte 0 is at "origin" in the key stream.

      This is no procedure of its own, since the arrays that it borrowed would be outputs, and so could be "in". *)
  Definition cipher (room : Z) : command :=
    "left" ::= "length" .- "done" ;;;
    While "left" (
      Put "state" 32 4 ("origin" .+ "done" .>> 6) ;;;
      by_choice maker_beq "left" (fun blocks => 64 * blocks + 1) (planned room) turn 1 (Z.to_nat (room - 1))) ;;;
    If "tail" (Call (apply_stream avx2) ["out" @ "done"; "in" @ "done"; ByValue "tail"; "stream" @ 0]) Skip.
End Planned.
