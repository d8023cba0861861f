(** * What "certified" means

    [implements], at the end of this file, is the whole promise. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Execution Spec.X86.Image.
From Fieldsmith Require Import Spec.X86.Convention.
Import ListNotations.
Local Open Scope Z_scope.

Record target := {
  abi : convention;
  has_feature : feature -> bool;
  (** How much stack the function may use, below its return address. *)
  stack_bytes : Z
}.

Section Guarantee.
  Variables (t : target) (c : contract) (img : image).

  Section OneCall.
    (** Where the sections are, and the state at the function's first instruction. *)
    Variables (base : nat -> Z) (entry : machine).

    Let rsp := entry_rsp entry.
    Let pointer := argument_word (abi t) entry.

    (** ** The footprint *)

    Definition in_own_stack (address : Z) : Prop :=
      in_range (rsp - stack_bytes t) (stack_bytes t) address \/ in_range (rsp + 8) (home_bytes (abi t)) address.

    (** Adds the return address and the arguments that are passed on the stack. *)
    Definition in_stack (address : Z) : Prop :=
      in_own_stack address \/ in_range rsp 8 address \/
      rsp + stack_slot (abi t) 0 <= address < rsp + stack_slot (abi t) (length (arguments c)).

    Definition in_array (i : nat) (a : argument) (address : Z) : Prop :=
      nth_error (arguments c) i = Some a /\ in_range (pointer i) (array_bytes a) address.

    Definition footprint (kind : access) (address : Z) : Prop :=
      match kind with
      | Execute => in_section img base true address
      | Read => in_stack address \/ (exists i a, in_array i a address) \/ in_section img base false address
      | Write => in_own_stack address \/ exists i a, in_array i a address /\ is_written a = true
      end.

    (** ** What the caller sees to

        The stack need not be aligned. Go, for one, aligns it only to a word. *)

    Record called : Prop := {
      image_loaded : loaded img base (memory entry);
      at_entry_point : rip entry = base (entry_section img) + entry_offset img;
      empty_trace : trace entry = [];
      footprint_mapped : forall kind address,
        footprint kind address -> 0 <= address < 2 ^ 64 /\ allowed entry kind address = true;
      image_apart : forall code address, in_section img base code address -> ~ footprint Write address;
      stack_apart : forall i a address, in_array i a address -> ~ in_stack address;
      (** Inputs may overlap each other in any way. An output may only start where an input does. *)
      outputs_apart : forall i a j b address,
        i <> j -> is_written a = true -> in_array i a address -> in_array j b address ->
        in_place c = true /\ is_written b = false /\ pointer i = pointer j;
      inputs_valid : precondition c (input_values (abi t) entry c)
    }.

    (** ** What the function sees to *)

    Record returned (final : machine) : Prop := {
      at_return_address : rip final = return_address entry;
      outputs_valid : postcondition c (input_values (abi t) entry c) (output_values (abi t) entry c final);
      stack_restored : register_value final RSP = unsigned Qword (rsp + 8);
      registers_restored : forall r, In r (callee_saved (abi t)) -> register_value final r = register_value entry r;
      (** Only the XMM part of a vector register is ever callee-saved. *)
      vectors_restored : forall n,
        In n (saved_vectors (abi t)) -> lane 16 0 (vector_registers final n) = lane 16 0 (vector_registers entry n);
      direction_restored : direction_flag final = direction_flag entry;
      memory_kept : forall address, ~ footprint Write address -> memory final address = memory entry address;
      footprint_kept : forall e address,
        In e (trace final) -> In address (addresses (event_address e) (event_bytes e)) ->
        footprint (event_access e) address
    }.
  End OneCall.

  (** The state after so many instructions, none of which faults, whatever signals do to the stack.
      The caller's call is open at the start, and no call is at the end. *)
  Definition reaches (steps : nat) (noise : nat -> Z -> Z) (entry final : machine) : Prop :=
    run_steps (has_feature t) (entry_rsp entry - stack_bytes t) (red_zone (abi t)) noise steps
              [return_address entry] entry = Some ([], final).

  (** Two calls that differ only in their secrets. *)
  Definition same_in_public (one other : machine) : Prop :=
    entry_rsp one = entry_rsp other /\
    (forall i a, nth_error (arguments c) i = Some a -> passed a <> Scalar ->
       argument_word (abi t) one i = argument_word (abi t) other i) /\
    (forall e, In e (elements (fun a => public a && is_read a)%bool (arguments c)) ->
       element_value (abi t) one (memory one) e = element_value (abi t) other (memory other) e).

  Definition correct_after (steps : nat) : Prop :=
    forall base entry noise, called base entry ->
      exists final, reaches steps noise entry final /\ returned base entry final.

  (** The same instructions run, and the same addresses are touched, in the same order. *)
  Definition constant_time_for (steps : nat) : Prop :=
    forall base one other noise noise' final final',
      called base one -> called base other -> same_in_public one other ->
      reaches steps noise one final -> reaches steps noise' other final' -> trace final = trace final'.

  Definition implements : Prop := exists steps, correct_after steps /\ constant_time_for steps.
End Guarantee.
