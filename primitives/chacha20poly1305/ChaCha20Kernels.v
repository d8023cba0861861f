(** * ChaCha20's kernels as routines

    Their specifications place each byte in one key stream for a key and a nonce, in which block [c] starts at the
    position [64 * c]. The argument [state] is twelve words: the key, the counter and the nonce. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.Function Spec.Primitives.Rfc8439 Procedure.Language.
From Primitives Require Import chacha20poly1305.ChaCha20Contracts.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition stream_byte (key nonce : list Z) (position : Z) : Z :=
  let block := chacha20_block (words_of_bytes key) (position / 64) (words_of_bytes nonce) in
  nth (Z.to_nat (position mod 64)) (bytes_of_words block) 0.

Definition stream_bytes (key nonce : list Z) (position count : Z) : list Z :=
  map (fun i => stream_byte key nonce (position + Z.of_nat i)) (seq 0 (Z.to_nat count)).

Definition xor_bytes : list Z -> list Z -> list Z := zip_with Z.lxor.

(** The stream of the key and the nonce in [state]. *)
Definition stream_of (state : list Z) : Z -> Z -> list Z :=
  stream_bytes (firstn 32 (bytes_of_words state)) (skipn 36 (bytes_of_words state)).

Definition counter_of (state : list Z) : Z := nth 8 state 0.

Definition state_formal (how : use) : formal := Array how "state" 4 (Exactly 12).

(** What the inner routines have in common. *)
Definition inner (formals : list formal) (may_share : bool) (erases : erasure) (assumes : values -> Prop)
    (promises : values -> values -> Prop) : specification := {|
  formals := formals; may_share := may_share; answers := false; assumes := assumes;
  promises before after _ := promises before after; timing := reveals_nothing; erases := erases
|}.

(** ** Making key stream *)

(** In the order of their numbers in timing.ts. *)
Inductive maker := Block | Rows1 | Rows2 | Rows4 | Loop8 | Loop16 | Loop32.
Scheme Equality for maker.

Definition blocks_of (k : maker) : Z :=
  match k with Block | Rows1 => 1 | Rows2 => 2 | Rows4 => 4 | Loop8 => 8 | Loop16 => 16 | Loop32 => 32 end.

Definition is_loop (k : maker) : bool := match k with Loop8 | Loop16 | Loop32 => true | _ => false end.

Definition maker_name (k : maker) : string :=
  "chacha_" ++ match k with
               | Block => "block" | Rows1 => "rows1" | Rows2 => "rows2" | Rows4 => "rows4"
               | Loop8 => "loop8" | Loop16 => "loop16" | Loop32 => "loop32"
               end.

(** A contract is thousands of statements, and many calls hold it. A [CoFixpoint] extracts to a lazy value, so the
    checker builds each once. *)
CoInductive kept (A : Type) := Kept (x : A).
Arguments Kept {A}.
Definition contents {A} (k : kept A) : A := let (x) := k in x.

Local Set Warnings "-non-recursive".
CoFixpoint kept_stream1 : kept contract := Kept (stream_contract 1).
CoFixpoint kept_stream2 : kept contract := Kept (stream_contract 2).
CoFixpoint kept_stream4 : kept contract := Kept (stream_contract 4).
CoFixpoint kept_loop8 : kept loop := Kept (chacha20_loop 8).
CoFixpoint kept_loop16 : kept loop := Kept (chacha20_loop 16).
CoFixpoint kept_loop32 : kept loop := Kept (chacha20_loop 32).

Definition stream_contract_of (blocks : Z) : contract :=
  match blocks with
  | 1 => contents kept_stream1 | 2 => contents kept_stream2 | 4 => contents kept_stream4
  | _ => stream_contract (Z.to_nat blocks)
  end.

Definition loop_of (blocks : Z) : loop :=
  match blocks with
  | 8 => contents kept_loop8 | 16 => contents kept_loop16 | 32 => contents kept_loop32
  | _ => chacha20_loop (Z.to_nat blocks)
  end.

Definition stream_specification (blocks : Z) : specification :=
  inner [Array Writes "stream" 4 (Exactly (16 * blocks)); state_formal Reads] false ErasesNothing (fun _ => True)
    (fun before after =>
       bytes_of_words (after "stream") = stream_of (before "state") (64 * counter_of (before "state")) (64 * blocks)).

Definition stream_kernel (k : maker) : routine :=
  Kernel (maker_name k) (stream_specification (blocks_of k)) (Straight (stream_contract_of (blocks_of k))).

Definition loop_specification (blocks : Z) : specification :=
  inner [state_formal Updates; Array Reads "in" 4 (ForEach "count" (16 * blocks));
         Array Writes "out" 4 (ForEach "count" (16 * blocks)); PublicWord "count" 8] true ErasesNothing
    (fun before => 1 <= word_of before "count")
    (fun before after =>
       after "state" = before "state" /\
       bytes_of_words (after "out")
       = xor_bytes (bytes_of_words (before "in"))
           (stream_of (before "state") (64 * counter_of (before "state")) (64 * blocks * word_of before "count"))).

Definition loop_kernel (k : maker) : routine :=
  Kernel (maker_name k) (loop_specification (blocks_of k)) (Counted (loop_of (blocks_of k))).

(** ** Applying it

    A width counts 64-bit words. *)

Definition bytes_of_wide (words : list Z) : list Z := flat_map (serialize 8) words.

Definition xor_specification (width : Z) : specification :=
  inner [Array Writes "out" 8 (Exactly width); Array Reads "in" 8 (Exactly width);
         Array Reads "stream" 8 (Exactly width)] true ErasesNothing (fun _ => True)
    (fun before after =>
       bytes_of_wide (after "out") = xor_bytes (bytes_of_wide (before "in")) (bytes_of_wide (before "stream"))).

Definition xor_kernel (name : string) (width : Z) : routine :=
  Kernel name (xor_specification width) (Straight (xor_contract (Z.to_nat width))).

(** The kernels that work on rows load a key in halves, which would wait for narrower stores to retire. *)
Definition copy_kernel (name : string) : routine :=
  Kernel name
    (inner [Array Writes "out" 8 (Exactly 4); Array Reads "in" 8 (Exactly 4)] true ErasesNothing (fun _ => True)
       (fun before after => after "out" = before "in"))
    (Straight (copy_contract 4)).
