(** * The machine runs a lifted segment *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Execution Spec.X86.Convention.
From Fieldsmith Require Import Spec.Guarantee Spec.Loop Lifter.SymbolicByte Lifter.SymbolicByteProof.
From Fieldsmith Require Import Lifter.SymbolicMemory Lifter.SymbolicMemoryProof Lifter.SingleAssignment.
From Fieldsmith Require Import Lifter.SingleAssignmentProof Lifter.Lifting Lifter.Simulation Lifter.LiftStep.
From Fieldsmith Require Import Lifter.LiftStepProof Lifter.Lift Lifter.LayoutProof Lifter.ReturnProof Loop.Window.
From Fieldsmith Require Import Loop.WindowProof Loop.Sites Loop.SitesProof Loop.Segment.
Import ListNotations.
Local Open Scope Z_scope.

Lemma run_steps_add has limit red_zone noise later : forall steps calls m,
  run_steps has limit red_zone noise (steps + later) calls m =
  and_then (run_steps has limit red_zone (fun k => noise (k + later)%nat) steps calls)
           (run_steps has limit red_zone noise later) m.
Proof.
  induction steps as [| steps IH]; intros calls m; [reflexivity |]. cbn [Nat.add run_steps]. unfold and_then in *.
  destruct (signal _ _ _ m) as [[_ signalled] |]; [| reflexivity].
  now destruct (matched_step has calls signalled) as [[] |].
Qed.

Section Call.
  Variables (t : target) (c : loop) (img : Image.image) (n : nat) (base : nat -> Z) (entry : machine).
  Hypothesis is_called : called t (unrolled c n) img base entry.

  Local Notation origin_after := (origin_after t c base entry).
  Local Notation under_way := (under_way t (unrolled c n) img base entry).
  Local Notation window := (window t c img).

  (** So many instructions lead from [m], where only the caller's call is open, to a state with the
      [property] and with the calls [left_open], whatever signals do. *)
  Definition leads (left_open : list Z) (steps : nat) (m : machine) (property : machine -> Prop) : Prop :=
    forall noise, exists m',
      run_steps (has_feature t) (entry_rsp entry - stack_bytes t) (red_zone (abi t)) noise steps
                [return_address entry] m = Some (left_open, m') /\
      property m'.

  Definition open_at (stop : region * Z) : list Z :=
    match fst stop with Caller => [] | _ => [return_address entry] end.

  Lemma leads_weaken left_open steps m (P Q : machine -> Prop) :
    leads left_open steps m P -> (forall m', P m' -> Q m') -> leads left_open steps m Q.
  Proof. intros led weaker noise. destruct (led noise) as (m' & ? & ?). eauto. Qed.

  Lemma leads_on left_open steps later m P Q :
    leads [return_address entry] steps m P -> (forall m', P m' -> leads left_open later m' Q) ->
    leads left_open (steps + later) m Q.
  Proof.
    intros first next noise. destruct (first (fun k => noise (k + later)%nat)) as (m' & ran & reached).
    rewrite run_steps_add. unfold and_then. rewrite ran. now apply next.
  Qed.

  (** What is known when a segment has run from [m] to [m'], with its variables valued by [valuation]. *)
  Record ended (p : phase) (turn : nat) (m : machine) (valuation : environment) (s : segment) (stop : region * Z)
    (wanted : list slot) (m' : machine) : Prop := {
    end_related : exists is_placed,
      @related (Build_call (window p) valuation (origin_after turn) m is_placed) (segment_end s) m';
    end_position : position (segment_end s) = stop;
    end_satisfied : Forall (satisfies valuation) (segment_code s);
    end_results : map (slot_value (origin_after turn) m') wanted = map (operand_value valuation) (segment_results s);
    end_zero : forall b, operand_value valuation (segment_zero s) = Z.b2z b -> flags m' ZF = Some b
  }.

  Definition events_after (turn : nat) (s : segment) : list symbolic_event :=
    map (event_after c turn) (events (segment_end s)).

  Theorem lift_segment_sound p turn so_far m ins xs start stop wanted s :
    lift_segment t (window p) ins start stop wanted = SegmentLifted s ->
    (p = Turn -> turn < n)%nat -> under_way so_far m -> length ins = length xs ->
    (forall valuation is_placed, map valuation ins = xs ->
       @related (Build_call (window p) valuation (origin_after turn) m is_placed) start m) ->
    leads (open_at stop) (length (segment_run s)) m (fun m' =>
      under_way (events_after turn s ++ so_far) m' /\
      exists valuation, map valuation ins = xs /\ ended p turn m valuation s stop wanted m').
  Proof.
    unfold lift_segment. generalize (Z.to_nat instruction_limit).
    intros fuel lifted in_range progress sized starts noise.
    destruct (lift_until _ _ _ _ fuel _ start) as [steps final code |] eqn:stepped; [| discriminate].
    destruct (follow _ _ final) as [[results zero] after more |] eqn:read; [| discriminate].
    destruct (assigns_once _) eqn:once; [injection lifted as <- | discriminate].
    destruct (assigns_once_sound _ xs once sized) as (valuation & bound & satisfied & _). cbn [inputs body] in *.
    destruct (proj1 (Forall_app _ _ _) satisfied) as [code_satisfied more_satisfied].
    pose proof (window_placed is_called in_range progress) as is_placed.
    pose (the_call := Build_call (window p) valuation (origin_after turn) m is_placed).
    destruct (lift_until_sound the_call (layout_owns_stack t (unrolled c 1) img)
                (layout_ends_stack t (unrolled c 1) img) noise (open_at stop) stepped
                code_satisfied (starts _ is_placed bound)) as (m' & ran & holds & arrived).
    replace (map _ _ ++ open_at stop) with [return_address entry] in ran.
    2: { unfold calls_to_close, open_at. destruct (fst stop); try reflexivity.
         rewrite <- (caller_address t base), <- (origin_unmoved t c base entry turn) by reflexivity. reflexivity. }
    cbn [origin the_call] in ran. rewrite origin_unmoved in ran by reflexivity.
    exists m'. split; [exact ran |].
    split; [now apply (window_progress in_range progress holds) |].
    exists valuation. split; [assumption |].
    assert (reading : yields (the_call := the_call)
              (follow (read_slots (window p) final wanted) (fun results =>
               follow (read_zero_flag final) (fun zero => give (results, zero))))
              (fun read => map value (fst read) = map (slot_value origin m') wanted /\
                           forall b, value (snd read) = Z.b2z b -> flags m' ZF = Some b)).
    { lifter (read_slots_sound _ _ _ holds). intros ? ?. lifter (read_zero_flag_sound _ _ holds). intros ? ?.
      now apply simulates_give. }
    destruct (reading _ _ _ _ _ read more_satisfied holds) as (_ & _ & _ & _ & slots & flag).
    split; [now exists is_placed | | assumption | now symmetry | assumption].
    symmetry. now apply same_position_eq.
  Qed.
End Call.

Arguments end_results {t c img base entry p turn m valuation s stop wanted m'}.
Arguments lift_segment_sound {t c img n base entry} is_called {p} turn {so_far m ins} xs {start stop wanted s}.
