(** * Counted loops

    A loop is the C function [f(fixed arguments..., in, out, count)], which takes [count] blocks from
    the array [in] and, if it has an [out], writes as many there. Its _state_ is a list of numbers
    that exists only in this description. [implements_loop], at the end, is the promise. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Contract Spec.X86.Image Spec.Guarantee.
Import ListNotations.
Local Open Scope Z_scope.

Record loop := {
  fixed_arguments : list argument;
  (** As [in_place] in a contract: [out] may be [in], for one. *)
  may_alias : bool;
  (** The elements of a block take any value. *)
  block_element_bytes : nat;
  block_elements : nat;
  writes_blocks : bool;
  state_bounds : list interval;
  (** Conditions that every state meets, beyond its bounds. *)
  invariant : list condition;
  setup_requires : list condition;
  (** From the fixed inputs to the first state. *)
  setup_ensures : promise;
  (** From a state and a block of [in] to the next state and a block of [out]. *)
  step_ensures : promise;
  (** From the last state to the fixed outputs. *)
  finish_ensures : promise
}.

Section Loop.
  Variable c : loop.

  (** The next [n] blocks of a stream. *)
  Definition stream (name : string) (how : passing) (n : nat) : argument := {|
    argument_name := name; passed := how; element_bytes := block_element_bytes c; public := false;
    bounds := repeat (0, 2 ^ (8 * Z.of_nat (block_element_bytes c)) - 1) (n * block_elements c)
  |}.

  Definition input_stream (n : nat) : list argument := [stream "in" InArray n].
  Definition output_stream (n : nat) : list argument := if writes_blocks c then [stream "out" OutArray n] else [].

  (** ** The three parts, each as the contract of a function that does just that part *)

  Definition state_argument (name : string) (how : passing) : argument :=
    {| argument_name := name; passed := how; element_bytes := 8; public := false; bounds := state_bounds c |}.

  Definition passed_as (how : passing) (a : argument) : argument :=
    {| argument_name := argument_name a; passed := how; element_bytes := element_bytes a; public := public a;
       bounds := bounds a |}.

  Definition fixed_inputs : list argument :=
    map (fun a => if is_written a then passed_as InArray a else a) (filter is_read (fixed_arguments c)).
  Definition fixed_outputs : list argument := map (passed_as OutArray) (filter is_written (fixed_arguments c)).

  Definition setup_contract : contract := {|
    arguments := fixed_inputs ++ [state_argument "state" OutArray];
    in_place := false; requires := setup_requires c; ensures := setup_ensures c
  |}.

  Definition step_contract : contract := {|
    arguments := state_argument "state" InOutArray :: input_stream 1 ++ output_stream 1;
    in_place := false; requires := invariant c; ensures := step_ensures c
  |}.

  Definition finish_contract : contract := {|
    arguments := state_argument "state" InArray :: fixed_outputs;
    in_place := false; requires := invariant c; ensures := finish_ensures c
  |}.

  (** ** The whole *)

  Definition valid_state (state : list Z) : Prop :=
    within (state_bounds c) state /\ Forall (condition_true state []) (invariant c).

  (** [turns first blocks written last]: one step for each block leads from [first] to [last]. *)
  Inductive turns : list Z -> list (list Z) -> list (list Z) -> list Z -> Prop :=
  | no_turn state : valid_state state -> turns state [] [] state
  | one_turn state block next output blocks written last :
      valid_state state ->
      within (flat_map bounds (input_stream 1)) block -> within (flat_map bounds (output_stream 1)) output ->
      postcondition step_contract (state ++ block) (next ++ output) ->
      turns next blocks written last -> turns state (block :: blocks) (output :: written) last.

  Definition loop_result (n : nat) (ins outs : list Z) : Prop :=
    exists fixed_in blocks fixed_out written first last,
      ins = fixed_in ++ List.concat blocks ++ [Z.of_nat n] /\ outs = fixed_out ++ List.concat written /\
      List.length blocks = n /\
      precondition setup_contract fixed_in /\ postcondition setup_contract fixed_in first /\
      turns first blocks written last /\
      postcondition finish_contract last fixed_out.

  Definition count_argument (n : nat) : argument :=
    {| argument_name := "count"; passed := Scalar; element_bytes := 8; public := true;
       bounds := [(Z.of_nat n, Z.of_nat n)] |}.

  (** The contract of a call whose count is [n]. *)
  Definition unrolled (n : nat) : contract := {|
    arguments := fixed_arguments c ++ input_stream n ++ output_stream n ++ [count_argument n];
    in_place := may_alias c; requires := setup_requires c; ensures := Satisfies (loop_result n)
  |}.

  Definition implements_loop (t : target) (img : image) : Prop :=
    forall n, (1 <= n)%nat -> implements t (unrolled n) img.
End Loop.
