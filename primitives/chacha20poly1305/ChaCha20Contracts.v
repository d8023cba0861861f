(** * The contracts of the ChaCha20 kernels

    Each kernel must compute what a reference program does, and ChaCha20ContractsProof.v shows that
    the reference programs compute the RFC's key stream. A program works in the variables 0 to 15,
    keeps a block's initial state in 16 to 31, and has its inputs from 32 on. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Loop Spec.Primitives.Rfc8439.
Import ListNotations.
Local Open Scope Z_scope.

Definition variables (first : var) (count : nat) : list var := map (fun k => first + Z.of_nat k) (seq 0 count).

Fixpoint assign_from (first : var) (ops : list operation) : list statement :=
  match ops with [] => [] | op :: ops => Assign first (Unsigned 32) op :: assign_from (first + 1) ops end.

Definition pairwise (op : operand -> operand -> operation) (a b : var) (count : nat) : list operation :=
  map (fun k => op (Var (a + Z.of_nat k)) (Var (b + Z.of_nat k))) (seq 0 count).

Definition mix_statements (x y z : nat) (n : Z) : list statement :=
  let word i := Var (Z.of_nat i) in
  [Assign (Z.of_nat x) (Unsigned 32) (Add (word x) (word y));
   Assign (Z.of_nat z) (Unsigned 32) (Xor (word z) (word x));
   Assign (Z.of_nat z) (Unsigned 32) (Funnel 32 (word z) (word z) (32 - n))].

Definition quarter_statements (positions : nat * nat * nat * nat) : list statement :=
  let '(a, b, c, d) := positions in
  mix_statements a b d 16 ++ mix_statements c d b 12 ++ mix_statements a b d 8 ++ mix_statements c d b 7.

(** The argument [state] starts at the variable [state]: the key, the counter and the nonce. *)
Definition initial_operations (state : var) (counter : operation) : list operation :=
  let copies first count := map (fun v => Copy (Var v)) (variables first count) in
  map (fun c => Copy (Const c)) chacha_constants ++ copies state 8%nat ++ counter :: copies (state + 9) 3%nat.

Definition block_statements (initial : list operation) (result : var) : list statement :=
  assign_from 16 initial ++ assign_from 0 initial ++ flat_map quarter_statements twenty_rounds
  ++ assign_from result (pairwise Add 0 16 16).

Definition stream_statements (state : var) (counter : nat -> operation) (result : var) (blocks : nat) :=
  flat_map (fun j => block_statements (initial_operations state (counter j)) (result + 16 * Z.of_nat j)) (seq 0 blocks).

Definition any_words (count : nat) : list interval := repeat (0, 2 ^ 32 - 1) count.

Definition words32 (name : string) (how : passing) (count : nat) : argument :=
  {| argument_name := name; passed := how; element_bytes := 4; public := false; bounds := any_words count |}.

(** ** A few blocks of key stream *)

Definition later_counter (j : nat) : operation := Add (Var 40) (Const (Z.of_nat j)).

Definition stream_program (blocks : nat) : program := {|
  inputs := variables 32 12;
  body := stream_statements 32 later_counter 44 blocks;
  outputs := map Var (variables 44 (16 * blocks))
|}.

Definition stream_contract (blocks : nat) : contract := {|
  arguments := [words32 "stream" OutArray (16 * blocks); words32 "state" InArray 12];
  in_place := false;
  requires := [];
  ensures := SameAs (stream_program blocks)
|}.

(** ** The loops

    A turn takes [blocks] blocks. The state is their counters, then the argument [state], which no part
    changes. That argument counts as an output only so that [out] cannot overlap it. *)

Section Loop.
  Variable blocks : nat.
  Let n := Z.of_nat blocks.

  Definition setup_program : program := {|
    inputs := variables 32 12;
    body := assign_from 44 (map later_counter (seq 0 blocks));
    outputs := map Var (variables 44 blocks ++ variables 32 12)
  |}.

  (** The inputs are the counters at 32, then [state] and the message. *)
  Definition step_program : program :=
    let state := 32 + n in
    let message := 44 + n in
    let stream := 44 + 17 * n in
    let out := 44 + 33 * n in
    let counters := 44 + 49 * n in {|
    inputs := variables 32 (blocks + (12 + 16 * blocks));
    body := stream_statements state (fun j => Copy (Var (32 + Z.of_nat j))) stream blocks
            ++ assign_from out (pairwise Xor message stream (16 * blocks))
            ++ assign_from counters (map (fun v => Add (Var v) (Const n)) (variables 32 blocks));
    outputs := map Var (variables counters blocks ++ variables state 12 ++ variables out (16 * blocks))
  |}.

  Definition finish_program : program :=
    {| inputs := variables 32 (blocks + 12); body := []; outputs := map Var (variables (32 + n) 12) |}.

  Definition chacha20_loop : loop := {|
    fixed_arguments := [words32 "state" InOutArray 12];
    may_alias := true;
    block_element_bytes := 4;
    block_elements := 16 * blocks;
    writes_blocks := true;
    state_bounds := any_words (blocks + 12);
    invariant := [];
    setup_requires := [];
    setup_ensures := SameAs setup_program;
    step_ensures := SameAs step_program;
    finish_ensures := SameAs finish_program
  |}.
End Loop.

(** ** Applying key stream, and copying a key, in 64-bit words *)

Definition any_wide_words (count : nat) : list interval := repeat (0, 2 ^ 64 - 1) count.

Definition wide_words (name : string) (how : passing) (count : nat) : argument :=
  {| argument_name := name; passed := how; element_bytes := 8; public := false; bounds := any_wide_words count |}.

Definition xor_program (count : nat) : program :=
  let stream := Z.of_nat count in {|
  inputs := variables 0 (2 * count);
  body := map (fun v => Assign v (Unsigned 64) (Xor (Var v) (Var (stream + v)))) (variables 0 count);
  outputs := map Var (variables 0 count)
|}.

Definition xor_contract (count : nat) : contract := {|
  arguments := [wide_words "out" OutArray count; wide_words "in" InArray count; wide_words "stream" InArray count];
  in_place := true;
  requires := [];
  ensures := SameAs (xor_program count)
|}.

Definition copy_contract (count : nat) : contract := {|
  arguments := [wide_words "out" OutArray count; wide_words "in" InArray count];
  in_place := true;
  requires := [];
  ensures := SameAs {| inputs := variables 0 count; body := []; outputs := map Var (variables 0 count) |}
|}.
