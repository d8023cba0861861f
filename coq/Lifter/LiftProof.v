(** * If the lifted program meets the contract, the machine code implements it *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image.
From Fieldsmith Require Import Spec.X86.Convention Spec.Guarantee Lifter.SymbolicByte Lifter.SymbolicByteProof.
From Fieldsmith Require Import Lifter.SymbolicMemory Lifter.SymbolicMemoryProof Lifter.SingleAssignment.
From Fieldsmith Require Import Lifter.SingleAssignmentProof Lifter.Lifting Lifter.Simulation Lifter.LiftStep.
From Fieldsmith Require Import Lifter.LiftStepProof Lifter.Layout Lifter.LayoutProof Lifter.Lift Lifter.EntryProof.
From Fieldsmith Require Import Lifter.ReturnProof.
Import ListNotations.
Local Open Scope Z_scope.

Section Outputs.
  Context {the_call : call}.

  Definition stored_element (mem : Z -> Z) '((i, a, k) : nat * argument * nat) : Z :=
    peek mem (origin (Argument i) + Z.of_nat k * Z.of_nat (element_bytes a)) (element_bytes a).

  Lemma read_outputs_sound h mem wanted :
    heap_holds the_layout rho origin at_entry h mem ->
    yields (read_outputs the_layout h wanted) (fun outputs => map value outputs = map (stored_element mem) wanted).
  Proof.
    intros holds. induction wanted as [| [[i a] k] wanted IH]; [now apply simulates_give |].
    lifter require_sound. intros _ [readable _]%andb_true_iff.
    lifter (number_sound _ _ (read_cells_sound _ _ _ _ _ _ _ _ _ holds readable)).
    { rewrite read_cells_length. apply peek_bounds. }
    intros output first. lifter IH. intros others rest. apply simulates_give. cbn [map]. now rewrite first, rest.
  Qed.
End Outputs.

Section Lifted.
  Variables (t : target) (c : contract) (img : image) (result : lifted).
  Hypothesis accepted : lift t c img = Lifted result.

  Local Notation l := (layout_of t c img).

  Lemma lift_inversion :
    exists final code more after,
      permits l Execute (Section (entry_section img)) (entry_offset img) = true /\
      lift_steps l (has_feature t) (red_zone (abi t)) (Z.to_nat instruction_limit) (entry_state (abi t) c img)
        = Continue (lifted_run result) final code /\
      bad_return (abi t) final = None /\
      read_outputs l (heap_of final) (elements is_written (arguments c)) final
        = Continue (outputs (lifted_program result)) after more /\
      inputs (lifted_program result) = map input_variable (elements is_read (arguments c)) /\
      body (lifted_program result) = code ++ more /\
      assigns_once (lifted_program result) = true /\
      lifted_events result = events final.
  Proof.
    revert accepted. unfold lift. generalize (Z.to_nat instruction_limit). intros fuel. cbn [fst snd].
    destruct (forallb _ _); [| discriminate]. destruct (permits l _ _ _); [| discriminate]. cbn [negb].
    destruct (lift_steps _ _ _ _ _) as [steps final code |]; [| discriminate].
    destruct (bad_return _ _) eqn:?; [discriminate |].
    destruct (read_outputs _ _ _ _) as [? after more |] eqn:?; [| discriminate].
    destruct (assigns_once _) eqn:?; [| discriminate]. intros [= <-]. now exists final, code, more, after.
  Qed.

  Theorem lift_sound : meets c (lifted_program result) -> implements t c img.
  Proof.
    intros correct. exists (length (lifted_run result)). apply (implements_when _ _ _ _ (lifted_events result)).
    intros base entry is_called noise.
    destruct lift_inversion
      as (s & code & more & after & executable & stepped & returns & read & ins & emitted & once & ->).
    destruct (assigns_once_sound _ (input_values (abi t) entry c) once) as (valuation & bound & satisfied & runs).
    { unfold input_values. now rewrite ins, !map_length. }
    rewrite emitted in satisfied. apply Forall_app in satisfied as [code_satisfied more_satisfied].
    rewrite ins, map_map in bound. pose proof (layout_placed t c img base entry is_called) as is_placed.
    pose (the_call := this_call t base entry valuation l is_placed).
    pose proof (entry_state_related t c img base entry valuation l is_placed (ext_in_map bound) executable
                  (at_entry_point _ _ _ _ _ is_called)) as start.
    destruct (lift_until_sound the_call (layout_owns_stack t c img) (layout_ends_stack t c img) noise [] stepped
                code_satisfied start) as (final & ran & holds & _).
    change (map _ _ ++ []) with [unsigned Qword (origin_of t base entry Caller + 0)] in ran.
    rewrite caller_address in ran.
    assert (progress : under_way t c img base entry (events s) final).
    { split; try apply holds. rewrite (trace_holds _ _ holds). cbn [at_entry the_call this_call].
      now rewrite (empty_trace _ _ _ _ _ is_called), app_nil_r. }
    exists final. do 2 (split; [assumption |]).
    apply (returned_when _ _ _ _ _ _ _ progress); [now apply (returns_to_caller t base entry _ _ holds) |].
    replace (output_values _ _ _ _) with (run (lifted_program result) (input_values (abi t) entry c));
      [apply correct, is_called |].
    destruct (read_outputs_sound _ _ _ (memory_holds _ _ holds) _ _ _ _ _ read more_satisfied holds)
      as (_ & _ & _ & _ & stored).
    rewrite runs. etransitivity; [exact stored |]. apply map_ext_in. intros [[i a] k] (_ & written & _)%in_elements.
    unfold is_written in written. cbn [element_value]. now destruct (passed a).
  Qed.
End Lifted.
