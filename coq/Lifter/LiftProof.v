(** * If the lifted program meets the contract, the machine code implements it *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Instruction Spec.Machine Spec.Image Spec.Convention.
From Fieldsmith Require Import Spec.Guarantee Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.SymbolicMemory.
From Fieldsmith Require Import Lifter.SymbolicMemoryProof Lifter.SingleAssignment Lifter.SingleAssignmentProof.
From Fieldsmith Require Import Lifter.Lifting Lifter.Simulation Lifter.LiftStep Lifter.LiftStepProof.
From Fieldsmith Require Import Lifter.Layout Lifter.LayoutProof Lifter.Lift Lifter.EntryProof.
Import ListNotations.
Local Open Scope Z_scope.

(** ** The return *)

Section Return.
  Context {the_call : call}.

  Lemma points_to_sound s m r target offset :
    related s m -> points_to s r target offset = true -> register_value m r = address_of target offset.
  Proof.
    intros holds. unfold points_to. destruct (as_pointer _) as [[] |] eqn:found; [| discriminate].
    intros [<-%same_region_eq <-%Z.eqb_eq]%andb_true_iff. apply (as_pointer_value rho _ _ _ _ _ found), holds.
  Qed.

  Lemma good_return abi s m :
    related s m -> bad_return abi s = None ->
    rip m = address_of Caller 0 /\ register_value m RSP = address_of Stack 8 /\
    forall r, In r (callee_saved abi) -> register_value m r = address_of (EntryValue r) 0.
  Proof.
    intros holds. unfold bad_return. destruct (_ && _) eqn:at_caller; [| discriminate].
    destruct (points_to s RSP Stack 8) eqn:popped; [| discriminate]. destruct (find _ _) eqn:restored; [discriminate |].
    intros _. apply andb_true_iff in at_caller as [region%same_region_eq offset%Z.eqb_eq]. repeat split.
    - now rewrite (position_holds _ _ holds), region, offset.
    - now apply (points_to_sound s).
    - intros r saved. apply (points_to_sound s _ _ _ _ holds), negb_false_iff, (find_none _ _ restored _ saved).
  Qed.

  Lemma good_return_vectors abi s m n :
    related s m -> bad_return abi s = None -> In n (saved_vectors abi) ->
    forall high, lane 8 (Nat.b2n high) (vector_registers m n) = address_of (EntryVector n high) 0.
  Proof.
    intros holds. unfold bad_return. do 2 (destruct (negb _); [discriminate |]).
    destruct (find _ (callee_saved _)); [discriminate |]. destruct (find _ _) eqn:restored; [discriminate |].
    intros _ [? ?]%(find_none _ _ restored)%negb_false_iff%andb_true_iff high.
    assert (kept : holds_entry_word s n high = true) by now destruct high.
    unfold holds_entry_word in kept. destruct (as_pointer _) as [[] |] eqn:found; [| discriminate].
    apply andb_true_iff in kept as [->%same_region_eq ->%Z.eqb_eq].
    destruct (as_pointer_value _ _ _ _ _ _ found (describes_lane _ _ _ _ _ _ (vectors_hold _ _ holds n))) as [_ <-].
    symmetry. apply Z.mod_small, (lane_bounds 8).
  Qed.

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
End Return.

Lemma entry_words_kept t base entry n x :
  (forall high, lane 8 (Nat.b2n high) x = pointer_value (origin_of t base entry) (EntryVector n high) 0) ->
  lane 16 0 x = lane 16 0 (vector_registers entry n).
Proof.
  intros words. rewrite !xmm_words, (words false : lane 8 0 x = _), (words true : lane 8 1 x = _).
  unfold pointer_value, unsigned. now rewrite !Z.add_0_r, !Z.mod_small by apply (lane_bounds 8).
Qed.

(** ** One call *)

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

  Lemma lifted_call base entry noise :
    called t c img base entry ->
    exists final,
      reaches t (length (lifted_run result)) noise entry final /\
      trace final = map (concrete_event (origin_of t base entry)) (lifted_events result) /\
      Forall (is_permitted l) (lifted_events result) /\
      (meets c (lifted_program result) -> returned t c img base entry final).
  Proof.
    intros is_called.
    destruct lift_inversion
      as (s & code & more & after & executable & stepped & returns & read & ins & emitted & once & ->).
    destruct (assigns_once_sound _ (input_values (abi t) entry c) once) as (valuation & bound & satisfied & runs).
    { unfold input_values. now rewrite ins, !map_length. }
    rewrite emitted in satisfied. apply Forall_app in satisfied as [code_satisfied more_satisfied].
    rewrite ins, map_map in bound. pose proof (layout_placed t c img base entry is_called) as is_placed.
    pose (the_call := this_call t base entry valuation l is_placed).
    pose proof (entry_state_related t c img base entry valuation l is_placed (ext_in_map bound) executable
                  (at_entry_point _ _ _ _ _ is_called)) as start.
    assert (own_stack : forall o, - stack_bytes t <= o < 0 -> permits l Write Stack o = true).
    { intros o ?. apply orb_true_iff. left. apply between_spec. unfold in_range. lia. }
    destruct (@lift_until_sound the_call _ _ _ own_stack _ noise _ _ _ _ _ _ stepped code_satisfied start)
      as (final & ran & holds & _).
    pose proof (trace_holds _ _ holds) as traced. cbn [at_entry the_call this_call] in traced.
    rewrite (empty_trace _ _ _ _ _ is_called), app_nil_r in traced.
    exists final. split; [exact ran |]. split; [exact traced |]. split; [apply holds |]. intros correct.
    destruct (good_return _ _ _ holds returns) as (at_caller & popped & restored). split.
    - rewrite at_caller. unfold pointer_value. rewrite Z.add_0_r. apply Z.mod_small, (peek_bounds _ 8).
    - replace (output_values _ _ _ _) with (run (lifted_program result) (input_values (abi t) entry c));
        [apply correct, is_called |].
      destruct (read_outputs_sound _ _ _ (memory_holds _ _ holds) _ _ _ _ _ read more_satisfied holds)
        as (_ & _ & _ & _ & stored).
      rewrite runs. etransitivity; [exact stored |]. apply map_ext_in. intros [[i a] k] (_ & written & _)%in_elements.
      unfold is_written in written. cbn [element_value]. now destruct (passed a).
    - exact popped.
    - intros r saved. rewrite (restored r saved). unfold pointer_value. rewrite Z.add_0_r. apply unsigned_twice.
    - intros n saved.
      apply entry_words_kept with (t := t) (base := base), (good_return_vectors _ _ _ _ holds returns saved).
    - apply holds.
    - intros a outside. apply (heap_intact _ _ _ _ _ _ (memory_holds _ _ holds)). intros may_write.
      now apply outside, writable_footprint.
    - intros e a. rewrite traced. intros (symbolic & <- & listed)%in_map_iff inside%in_addresses.
      apply (proj1 (Forall_forall _ _) (events_permitted _ _ holds)) in listed. cbn in inside.
      set (start_of := origin_of t base entry (region_of symbolic)) in inside.
      replace a with (start_of + (a - start_of)) by lia.
      apply permits_footprint, (proj1 (permits_all_spec _ _ _ _ _) (proj2 listed)). lia.
  Qed.
End Lifted.

(** ** Two calls *)

(** An event names a region whose address is public. *)
Lemma public_origin t c img base one other kind r o :
  same_in_public t c one other -> permits (layout_of t c img) kind r o = true ->
  origin_of t base one r = origin_of t base other r.
Proof.
  intros (same_stack & same_pointers & _) permitted. destruct r; try easy.
  apply (argument_permits t c img base one) in permitted as (a & [found inside] & _).
  apply (same_pointers _ _ found). intros scalar. unfold array_bytes, in_range in inside. rewrite scalar in inside. lia.
Qed.

Theorem lift_sound t c img result :
  lift t c img = Lifted result -> meets c (lifted_program result) -> implements t c img.
Proof.
  intros accepted correct. exists (length (lifted_run result)). split.
  - intros base entry noise is_called.
    destruct (lifted_call _ _ _ _ accepted _ _ noise is_called) as (final & ? & _ & _ & ?). eauto.
  - intros base one other noise noise' final final' one_called other_called public ran ran'.
    destruct (lifted_call _ _ _ _ accepted _ _ noise one_called) as (m & reached & traced & permitted & _).
    destruct (lifted_call _ _ _ _ accepted _ _ noise' other_called) as (m' & reached' & traced' & _).
    unfold reaches in *. replace final with m by congruence. replace final' with m' by congruence.
    rewrite traced, traced'. apply map_ext_in. intros e listed. apply (proj1 (Forall_forall _ _) permitted) in listed.
    unfold concrete_event. do 2 f_equal. apply (public_origin _ _ _ _ _ _ _ _ _ public (proj1 listed)).
Qed.
