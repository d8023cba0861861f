(** * If the three programs keep their promises, the machine code implements the loop

    The proof goes by induction on the number of turns that are still to come. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image.
From Fieldsmith Require Import Spec.X86.Convention Spec.Guarantee Spec.Loop Lifter.SymbolicByteProof Lifter.Lifting.
From Fieldsmith Require Import Lifter.ReturnProof Loop.WindowProof Loop.Window Loop.Sites Loop.SitesProof Loop.Segment.
From Fieldsmith Require Import Loop.SegmentProof Loop.StateConditions Loop.StateConditionsProof Loop.LiftLoop.
From Fieldsmith Require Import Loop.StreamsProof Loop.PartsProof.
Import ListNotations.
Local Open Scope Z_scope.

(** As [implements_loop], with the number of instructions as a function of the count. *)
Definition implements_loop_in (steps : nat -> nat) (t : target) (c : loop) (img : image) : Prop :=
  forall n, (1 <= n)%nat ->
    correct_after t (unrolled c n) img (steps n) /\ constant_time_for t (unrolled c n) img (steps n).

Section Loop.
  Variables (t : target) (c : loop) (img : image) (plan : loop_plan) (code : loop_code).
  Hypothesis lifted : is_lifted t c img plan code.

  Let widths := map slot_bytes (state_slots plan).

  Definition keeps_state_valid (part : contract) (p : program) : Prop :=
    exists stronger, leaving_valid_state c widths part = Some stronger /\ meets stronger p.

  Hypothesis invariant_local : conditions_within (length (state_bounds c)) (invariant c) = true.
  Hypothesis requirements_local :
    conditions_within (length (input_bounds (setup_contract c))) (setup_requires c) = true.
  Hypothesis setup_correct : keeps_state_valid (setup_contract c) (setup_program code).
  Hypothesis step_correct : keeps_state_valid (step_contract c) (step_program code).
  Hypothesis finish_correct : meets (finish_contract c) (finish_program code).

  (** ** The run from the head on, with so many [more] turns after this one *)

  Let steps_of (s : segment) := length (segment_run s).

  Fixpoint steps_from_head (more : nat) : nat :=
    steps_of (turn_segment code) +
    match more with
    | O => steps_of (finish_segment code)
    | S more => steps_of (back_segment code) + steps_from_head more
    end.

  Fixpoint events_from_head (turn more : nat) (so_far : list symbolic_event) : list symbolic_event :=
    let so_far := events_after c turn (turn_segment code) ++ so_far in
    match more with
    | O => events_after c (S turn) (finish_segment code) ++ so_far
    | S more => events_from_head (S turn) more (events_after c (S turn) (back_segment code) ++ so_far)
    end.

  Section Call.
    Variables (n : nat) (base : nat -> Z) (entry : machine).
    Hypothesis is_called : called t (unrolled c n) img base entry.

    Local Notation under_way := (under_way t (unrolled c n) img base entry).
    Local Notation paused := (paused t c plan base entry).
    Local Notation returns := (leads t entry []).
    Local Notation input_block := (input_block t c base entry).
    Local Notation output_block := (output_block t c base entry).
    Local Notation blocks_kept := (blocks_kept t c base entry img n is_called).

    Lemma call_is_valid :
      precondition (setup_contract c) (fixed_in t c entry) /\ count_value t c entry = Z.of_nat n /\ Z.of_nat n < 2 ^ 64.
    Proof.
      destruct (inputs_valid _ _ _ _ _ is_called) as [bounded required].
      rewrite (inputs_in_blocks t c base) in bounded, required. rewrite unrolled_bounds in bounded.
      assert (sized : length (fixed_in t c entry) = length (input_bounds (setup_contract c))).
      { unfold fixed_in. now rewrite (proj1 (setup_bounds c)), map_length, elements_length. }
      assert (counted : count_value t c entry = Z.of_nat n).
      { rewrite !app_assoc in bounded. apply within_last in bounded. cbn [fst snd] in bounded. lia. }
      repeat split; [now apply within_prefix in bounded | | assumption |].
      - rewrite <- sized in requirements_local. now apply (conditions_prefix _ _ _ _ requirements_local) in required.
      - rewrite <- counted. now apply Z.mod_pos_bound.
    Qed.

    Lemma paused_fits {turn cut left state m} :
      paused turn cut left state m -> fit_widths widths state /\ length state = length (state_bounds c).
    Proof.
      intros [_ _ [= _ <-]]. rewrite map_length. split; [| apply lifted]. unfold widths.
      clear. induction (state_slots plan); constructor; [apply peek_bounds | assumption].
    Qed.

    Lemma step_admits state m turn :
      valid_state c state -> precondition (step_contract c) (state ++ input_block m turn).
    Proof.
      intros [bounded invariants]. split.
      - rewrite (proj1 (step_bounds c)). apply Forall2_app; [assumption | now apply blocks_within].
      - rewrite <- (within_length _ _ bounded) in invariant_local.
        now apply (conditions_prefix _ _ _ _ invariant_local).
    Qed.

    (** What the rest of the call does, from the state [m] with [turn] blocks done. *)
    Record completes (turn : nat) (state : list Z) (m final : machine) : Prop := {
      completes_call : back_at_caller t entry final;
      earlier_blocks_kept : forall block, (block < turn)%nat -> output_block final block = output_block m block;
      remaining_turns : exists last,
        turns c state (map (input_block m) (seq turn (n - turn))) (map (output_block final) (seq turn (n - turn)))
            last /\
        postcondition (finish_contract c) last (fixed_out t c entry final)
    }.

    Lemma completes_after_finish so_far left state m :
      under_way so_far m -> paused n (latch plan) left state m -> flags m ZF = Some true -> valid_state c state ->
      returns (steps_of (finish_segment code)) m (fun final =>
        under_way (events_after c n (finish_segment code) ++ so_far) final /\ completes n state m final).
    Proof.
      intros progress waiting untaken valid. eapply leads_weaken; [eapply finish_runs; eassumption |].
      intros final (? & kept & ? & ran). split; [assumption |]. split; [assumption | |].
      - intros block ?. now apply (blocks_kept Finish n).
      - exists state. rewrite Nat.sub_diag, <- ran. split; [now constructor |]. apply finish_correct.
        unfold precondition. now rewrite finish_bounds.
    Qed.

    Lemma completes_before_back {turn state m m' final} :
      intact_since t c img base entry Setup turn m m' -> (turn <= n)%nat ->
      completes turn state m' final -> completes turn state m final.
    Proof.
      intros kept ? [? earlier remaining]. split; [assumption | |].
      - intros block ?. rewrite earlier by assumption. apply (blocks_kept Setup turn); easy || lia.
      - erewrite (map_ext_in (input_block m)); [exact remaining |]. intros block ?%in_seq. symmetry.
        apply (blocks_kept Setup turn); easy || lia.
    Qed.

    Lemma completes_before_turn {turn state next m m'} final :
      intact_since t c img base entry Turn turn m m' -> (turn < n)%nat -> valid_state c state ->
      postcondition (step_contract c) (state ++ input_block m turn) (next ++ output_block m' turn) ->
      completes (S turn) next m' final -> completes turn state m final.
    Proof.
      intros kept ? valid stepped [? earlier (last & remaining & finished)]. split; [assumption | |].
      - intros block ?. rewrite earlier by lia. apply (blocks_kept Turn turn); easy || lia.
      - exists last. split; [| assumption]. replace (n - turn)%nat with (S (n - S turn)) by lia. cbn [seq map].
        apply one_turn with (next := next); [assumption | now apply blocks_within .. | now rewrite earlier by lia |].
        erewrite (map_ext_in (input_block m)); [exact remaining |]. intros block ?%in_seq. symmetry.
        apply (blocks_kept Turn turn); easy || lia.
    Qed.

    Theorem completes_from_head more : forall turn so_far state m,
      n = (turn + S more)%nat -> under_way so_far m -> paused turn (head plan) (Z.of_nat (S more)) state m ->
      valid_state c state ->
      returns (steps_from_head more) m (fun final =>
        under_way (events_from_head turn more so_far) final /\ completes turn state m final).
    Proof.
      destruct call_is_valid as (_ & _ & small). destruct step_correct as (stronger & built & correct).
      induction more as [| more IH]; intros turn so_far state m total progress waiting valid; cbn [steps_from_head].
      all: eapply leads_on; [eapply turn_runs; try eassumption; lia |].
      all: intros m' (progress' & kept & zero & next & waiting' & ran).
      all: destruct (paused_fits waiting') as [fits sized].
      all: destruct (leaving_valid_state_sound built correct invariant_local (proj2 (step_bounds c))
                       (step_admits _ m turn valid) ran fits sized) as [stepped valid'].
      all: pose proof (fun final => completes_before_turn final kept ltac:(lia) valid stepped) as prepend.
      - cbn [events_from_head]. replace (S turn) with n in * by lia.
        eapply leads_weaken; [eapply completes_after_finish; eassumption |]. intros final []. auto.
      - replace (Z.of_nat (S (S more)) - 1) with (Z.of_nat (S more)) in * by lia.
        eapply leads_on; [eapply back_runs; eassumption |]. intros m'' (? & kept' & ?).
        eapply leads_weaken; [eapply (IH (S turn)); try eassumption; lia |]. intros final [? done].
        split; [assumption |]. apply prepend, (completes_before_back kept'); [lia | assumption].
    Qed.

    Theorem whole_call more :
      n = S more ->
      returns (steps_of (setup_segment code) + steps_from_head more) entry (fun final =>
        under_way (events_from_head 0 more (events_after c 0 (setup_segment code) ++ [])) final /\
        returned t (unrolled c n) img base entry final).
    Proof.
      intros total. destruct call_is_valid as (admitted & counted & _).
      eapply leads_on; [eapply setup_runs; eassumption |]. intros m (progress & kept & waiting).
      destruct (paused_fits waiting) as [fits sized], setup_correct as (stronger & built & correct).
      destruct (leaving_valid_state_sound built correct invariant_local (proj2 (setup_bounds c))
                  admitted (eq_sym (app_nil_r _)) fits sized) as [set_up valid].
      rewrite app_nil_r in set_up. rewrite counted, total in waiting.
      eapply leads_weaken; [eapply (completes_from_head more O); eassumption |].
      intros final [progress' [back _ (last & turned & finished)]%(completes_before_back kept)]; [| lia].
      split; [assumption |]. apply (returned_when _ _ _ _ _ _ _ progress' back).
      rewrite (inputs_in_blocks t c base), (outputs_in_blocks t c base), counted. rewrite Nat.sub_0_r in turned.
      eexists _, _, _, _, _, last. do 2 (split; [reflexivity |]). rewrite map_length, seq_length. eauto.
    Qed.
  End Call.

  Theorem lift_loop_sound :
    implements_loop_in (fun n => steps_of (setup_segment code) + steps_from_head (pred n))%nat t c img.
  Proof.
    intros [| more] positive; [lia |]. eapply implements_when. intros base entry is_called.
    now apply (whole_call _ _ _ is_called more).
  Qed.
End Loop.
