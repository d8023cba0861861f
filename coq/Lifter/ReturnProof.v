(** * From the end of a lifted run to the whole guarantee

    Straight-line functions and loops share this last part of the proof. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image Spec.X86.Convention.
From Fieldsmith Require Import Spec.Guarantee Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.SymbolicMemory.
From Fieldsmith Require Import Lifter.SymbolicMemoryProof Lifter.Lifting Lifter.Simulation Lifter.Layout.
From Fieldsmith Require Import Lifter.LayoutProof Lifter.Lift.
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
End Return.

Lemma entry_words_kept t base entry n x :
  (forall high, lane 8 (Nat.b2n high) x = pointer_value (origin_of t base entry) (EntryVector n high) 0) ->
  lane 16 0 x = lane 16 0 (vector_registers entry n).
Proof.
  intros words. rewrite !xmm_words, (words false : lane 8 0 x = _), (words true : lane 8 1 x = _).
  unfold pointer_value, unsigned. now rewrite !Z.add_0_r, !Z.mod_small by apply (lane_bounds 8).
Qed.

Record back_at_caller (t : target) (entry final : machine) : Prop := {
  caller_runs : rip final = return_address entry;
  caller_stack : register_value final RSP = unsigned Qword (entry_rsp entry + 8);
  caller_registers : forall r, In r (callee_saved (abi t)) -> register_value final r = register_value entry r;
  caller_vectors : forall n, In n (saved_vectors (abi t)) ->
    lane 16 0 (vector_registers final n) = lane 16 0 (vector_registers entry n)
}.

Lemma caller_address t base entry : unsigned Qword (origin_of t base entry Caller + 0) = return_address entry.
Proof. rewrite Z.add_0_r. apply Z.mod_small, (peek_bounds _ 8). Qed.

Lemma returns_to_caller t base entry {the_call : call} s final :
  related s final -> bad_return (abi t) s = None ->
  (forall r, (forall i, r <> Argument i) -> origin r = origin_of t base entry r) -> back_at_caller t entry final.
Proof.
  intros holds returns same. destruct (good_return _ _ _ holds returns) as (at_caller & popped & restored). split.
  - rewrite at_caller. unfold pointer_value. rewrite same by easy. apply caller_address.
  - rewrite popped. unfold pointer_value. now rewrite same.
  - intros r saved. rewrite (restored r saved). unfold pointer_value. rewrite same, Z.add_0_r by easy.
    apply unsigned_twice.
  - intros n saved. apply (entry_words_kept t base). intros high.
    rewrite (good_return_vectors _ _ _ _ holds returns saved). unfold pointer_value. now rewrite same.
Qed.

(** ** One call *)

Section Call.
  Variables (t : target) (c : contract) (img : image) (base : nat -> Z) (entry : machine).

  (** What stays true all through the call. The events do not depend on any value. *)
  Record under_way (so_far : list symbolic_event) (m : machine) : Prop := {
    traced_so_far : trace m = map (concrete_event (origin_of t base entry)) so_far;
    permitted_so_far : Forall (is_permitted (layout_of t c img)) so_far;
    permissions_so_far : allowed m = allowed entry;
    direction_so_far : direction_flag m = direction_flag entry;
    intact_so_far : intact (layout_of t c img) (origin_of t base entry) entry (memory m)
  }.

  Lemma under_way_at_entry : called t c img base entry -> under_way [] entry.
  Proof. intros is_called. split; try easy. apply is_called. Qed.

  Lemma returned_when all final :
    under_way all final -> back_at_caller t entry final ->
    postcondition c (input_values (abi t) entry c) (output_values (abi t) entry c final) ->
    returned t c img base entry final.
  Proof.
    intros [traced permitted _ ? kept] [] ?. split; try assumption.
    - intros a outside. apply kept. intros may_write. now apply outside, writable_footprint.
    - intros e a. rewrite traced. intros (symbolic & <- & listed)%in_map_iff inside%in_addresses.
      apply (proj1 (Forall_forall _ _) permitted) in listed. cbn in inside.
      set (start_of := origin_of t base entry (region_of symbolic)) in inside.
      replace a with (start_of + (a - start_of)) by lia.
      apply permits_footprint, (proj1 (permits_all_spec _ _ _ _ _) (proj2 listed)). lia.
  Qed.
End Call.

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

Theorem implements_when t c img steps all :
  (forall base entry, called t c img base entry -> forall noise, exists final,
     reaches t steps noise entry final /\ under_way t c img base entry all final /\
     returned t c img base entry final) ->
  correct_after t c img steps /\ constant_time_for t c img steps.
Proof.
  intros runs. split.
  - intros base entry noise is_called. destruct (runs _ _ is_called noise) as (final & ? & _ & ?). eauto.
  - intros base one other noise noise' final final' one_called other_called public ran ran'.
    destruct (runs _ _ one_called noise) as (m & reached & [traced permitted _ _ _] & _).
    destruct (runs _ _ other_called noise') as (m' & reached' & [traced' _ _ _ _] & _).
    unfold reaches in *. replace final with m by congruence. replace final' with m' by congruence.
    rewrite traced, traced'. apply map_ext_in. intros e listed. apply (proj1 (Forall_forall _ _) permitted) in listed.
    unfold concrete_event. do 2 f_equal. apply (public_origin _ _ _ _ _ _ _ _ _ public (proj1 listed)).
Qed.
