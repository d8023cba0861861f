(** * The contracts of the ChaCha20 kernels

    Each kernel must compute what a reference program does, and ChaCha20ContractsProof.v shows that
    the reference programs compute the RFC's key stream. A program works in the variables 0 to 15,
    keeps a block's initial state in 16 to 31, and has its inputs from 32 on. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Loop Spec.Rfc8439.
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

(** ** The loop, eight blocks a turn

    Its state is the eight counters of the turn, then the argument [state], which no part changes.
    That argument counts as an output only so that [out] cannot overlap it. *)

Definition setup_program : program := {|
  inputs := variables 32 12;
  body := assign_from 44 (map later_counter (seq 0 8));
  outputs := map Var (variables 44 8 ++ variables 32 12)
|}.

(** The inputs are the counters at 32, [state] at 40 and the message at 52. *)
Definition step_program : program := {|
  inputs := variables 32 148;
  body := stream_statements 40 (fun j => Copy (Var (32 + Z.of_nat j))) 180 8
          ++ assign_from 308 (pairwise Xor 52 180 128)
          ++ assign_from 436 (map (fun v => Add (Var v) (Const 8)) (variables 32 8));
  outputs := map Var (variables 436 8 ++ variables 40 12 ++ variables 308 128)
|}.

Definition chacha20_loop : loop := {|
  fixed_arguments := [words32 "state" InOutArray 12];
  may_alias := true;
  block_element_bytes := 4;
  block_elements := 128;
  writes_blocks := true;
  state_bounds := any_words 20;
  invariant := [];
  setup_requires := [];
  setup_ensures := SameAs setup_program;
  step_ensures := SameAs step_program;
  finish_ensures := SameAs {| inputs := variables 32 20; body := []; outputs := map Var (variables 40 12) |}
|}.
