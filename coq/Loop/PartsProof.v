(** * Each of the four segments of a loop does its part *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image.
From Fieldsmith Require Import Spec.X86.Convention Spec.Guarantee Spec.Loop Egraph.EquivalenceProof Lifter.SymbolicByte.
From Fieldsmith Require Import Lifter.SymbolicByteProof Lifter.SymbolicMemory Lifter.SymbolicMemoryProof.
From Fieldsmith Require Import Lifter.SingleAssignmentProof Lifter.Lifting Lifter.Simulation Lifter.LayoutProof.
From Fieldsmith Require Import Lifter.Lift Lifter.EntryProof Lifter.ReturnProof Loop.Window Loop.WindowProof Loop.Sites.
From Fieldsmith Require Import Loop.SitesProof Loop.Segment Loop.SegmentProof Loop.Projection Loop.ProjectionProof.
From Fieldsmith Require Import Loop.LiftLoop Loop.StreamsProof.
Import ListNotations.
Local Open Scope Z_scope.

Lemma are_variables_sound rho vars : forall results,
  are_variables vars results = true -> map (operand_value rho) results = map rho vars.
Proof.
  induction vars as [| v vars IH]; intros [| a results]; try easy.
  intros [<-%same_operand_eq others%IH]%andb_true_iff. cbn [map]. now rewrite others.
Qed.

Lemma counts_down_sound s rho :
  counts_down s = true -> Forall (satisfies rho) (segment_code s) -> 1 <= rho 0 < 2 ^ 64 ->
  operand_value rho (hd (Const 0) (segment_results s)) = rho 0 - 1 /\
  operand_value rho (segment_zero s) = Z.b2z (rho 0 - 1 =? 0).
Proof.
  unfold counts_down. destruct (projection _ _ _) as [counting |] eqn:projected; [| discriminate].
  intros same satisfied positive. apply equivalent_sound with (xs := map rho [0]) in same.
  2: { constructor; [cbn [fst snd]; lia | constructor]. }
  rewrite (projection_sound projected satisfied) in same.
  change (run counting_down _)
    with [(rho 0 - 1 - 0) mod 2 ^ 64; if (rho 0 - 1 - 0) mod 2 ^ 64 =? 0 then 1 else 0] in same.
  rewrite Z.sub_0_r, Z.mod_small in same by lia. now injection same as <- <-.
Qed.

Lemma map_tl {A B} (f : A -> B) items : map f (tl items) = tl (map f items).
Proof. now destruct items. Qed.

Lemma map_hd {A B} {f : A -> B} {default items first others} :
  first :: others = map f items -> f (hd default items) = first.
Proof. destruct items; now intros [= ->]. Qed.

Section Loop.
  Variables (t : target) (c : loop) (img : image) (plan : loop_plan) (code : loop_code).

  Local Notation carried := (carried plan).

  (** What [lift_loop] has checked. *)
  Record is_lifted : Prop := {
    entry_executable : permits (window t c img Setup) Execute (Section (entry_section img)) (entry_offset img) = true;
    sites_stay : forallb (stays_put c) (map slot_site carried ++ map fact_site (kept plan)) = true;
    state_sized : length (state_slots plan) = length (state_bounds c);
    setup_lifted : lift_setup t c img (head plan) carried = inl (setup_segment code);
    turn_lifted : lift_turn t c img plan = inl (turn_segment code);
    back_lifted : lift_from t c img plan Setup (latch plan) (Some false) [] (cut_position (head plan)) carried
                  = inl (back_segment code);
    finish_lifted : lift_from t c img plan Finish (latch plan) (Some true) [] (Caller, 0) (fixed_output_slots c)
                    = inl (finish_segment code);
    setup_counts : same_operand (Var (count_variable c)) (hd (Const 0) (segment_results (setup_segment code))) = true;
    turn_counts : counts_down (turn_segment code) = true;
    back_changes_nothing : are_variables (variables_for carried) (segment_results (back_segment code)) = true;
    setup_keeps : keeps_facts t c img plan Setup 0 (setup_segment code) = true;
    turn_keeps : keeps_facts t c img plan Turn 1 (turn_segment code) = true;
    back_keeps : keeps_facts t c img plan Setup 0 (back_segment code) = true;
    finish_returns : bad_return (abi t) (segment_end (finish_segment code)) = None;
    setup_projected : projection (fixed_variables c) (segment_code (setup_segment code))
                        (tl (segment_results (setup_segment code))) = Some (setup_program code);
    step_projected : projection (tl (variables_for (carried ++ input_slots c))) (segment_code (turn_segment code))
                       (tl (segment_results (turn_segment code))) = Some (step_program code);
    finish_projected : projection (tl (variables_for carried)) (segment_code (finish_segment code))
                         (segment_results (finish_segment code)) = Some (finish_program code)
  }.

  Lemma and_if_inversion {A B} (first : attempt A) (next : A -> attempt B) b :
    and_if first next = inl b -> exists a, first = inl a /\ next a = inl b.
  Proof. destruct first; [eauto | discriminate]. Qed.

  Lemma insist_inversion b why u : insist b why = inl u -> b = true.
  Proof. now destruct b. Qed.

  Lemma data_program_inversion p ins s results data :
    data_program p ins s results = inl data -> projection ins (segment_code s) results = Some data.
  Proof. unfold data_program. destruct (projection _ _ _); congruence. Qed.

  Lemma lift_loop_inversion : lift_loop t c img plan = inl code -> is_lifted.
  Proof.
    unfold lift_loop. intros lifted. repeat (apply and_if_inversion in lifted as (? & ? & lifted)).
    repeat match goal with
           | checked : insist _ _ = _ |- _ => apply insist_inversion in checked
           | checked : data_program _ _ _ _ = _ |- _ => apply data_program_inversion in checked
           | checked : _ && _ = true |- _ => apply andb_true_iff in checked as []
           end.
    destruct (bad_return _ _) eqn:?; [discriminate |]. injection lifted as built.
    split; rewrite <- ?built; try assumption. now apply Nat.eqb_eq.
  Qed.

  Hypothesis lifted : is_lifted.

  Variables (n : nat) (base : nat -> Z) (entry : machine).
  Hypothesis is_called : called t (unrolled c n) img base entry.

  Local Notation origin_after := (origin_after t c base entry).
  Local Notation under_way := (under_way t (unrolled c n) img base entry).
  Local Notation ended := (ended t c img base entry).
  Local Notation intact_since := (intact_since t c img base entry).
  Local Notation leads := (leads t entry).
  Local Notation open_at := (open_at entry).
  Local Notation input_block := (input_block t c base entry).
  Local Notation output_block := (output_block t c base entry).

  (** ** At a cut *)

  Record paused (turn : nat) (cut : nat * Z) (left : Z) (state : list Z) (m : machine) : Prop := {
    paused_at : rip m = unsigned Qword (base (fst cut) + snd cut);
    paused_facts : forall rho, Forall (fact_holds rho (origin_after turn) m) (kept plan);
    paused_slots : map (slot_value (origin_after 0) m) carried = left :: state
  }.

  Lemma site_unmoved turn m here :
    In here (map slot_site carried ++ map fact_site (kept plan)) ->
    site_memory (origin_after turn) m here = site_memory (origin_after 0) m here.
  Proof.
    intros stays%(proj1 (forallb_forall _ _) (sites_stay lifted)). destruct here; try reflexivity.
    apply negb_true_iff in stays. cbn [site_memory]. now rewrite origin_unmoved.
  Qed.

  Lemma carried_unmoved turn m :
    map (slot_value (origin_after turn) m) carried = map (slot_value (origin_after 0) m) carried.
  Proof. apply map_ext_in. intros w ?. unfold slot_value. rewrite site_unmoved; auto using in_or_app, in_map. Qed.

  Lemma ended_paused {p turn turns m valuation s cut wanted m'} :
    ended p turn m valuation s (cut_position cut) wanted m' -> keeps_facts t c img plan p turns s = true ->
    paused (turns + turn) cut (slot_value (origin_after 0) m' (counter_slot plan))
           (map (slot_value (origin_after 0) m') (state_slots plan)) m'.
  Proof.
    intros [[is_placed holds] there _ _ _] keeps. split; [| | reflexivity].
    - rewrite (position_holds _ _ holds), there. unfold pointer_value. cbn [origin cut_position fst snd].
      now rewrite origin_unmoved.
    - intros valuation'. apply Forall_forall. intros f listed.
      pose proof (site_byte_holds _ _ (fact_site f) (fact_offset f) holds) as actual. unfold fact_holds in *.
      cbn [fact_site fact_offset fact_byte origin] in actual.
      rewrite site_unmoved in * by auto using in_or_app, in_map.
      refine (is_moved_sound (proj1 (forallb_forall _ _) keeps _ listed) _ actual).
      intros r. rewrite !origin_after_eq. unfold advance. destruct (is_stream c r); lia.
  Qed.

  Lemma ended_intact p turn m valuation s stop wanted m' :
    ended p turn m valuation s stop wanted m' -> intact_since p turn m m'.
  Proof. intros [[is_placed holds] _ _ _ _]. apply (memory_holds _ _ holds). Qed.

  Lemma lift_phase_inversion {p ins start stop wanted s} :
    lift_phase t c img p ins start stop wanted = inl s ->
    lift_segment t (window t c img p) ins start stop wanted = SegmentLifted s.
  Proof. unfold lift_phase. destruct (lift_segment _ _ _ _ _ _); congruence. Qed.

  Lemma lift_from_sound {p cut zero more stop wanted s} turn so_far left state m :
    lift_from t c img plan p cut zero more stop wanted = inl s ->
    (p = Turn -> turn < n)%nat -> under_way so_far m -> paused turn cut left state m ->
    (forall b, zero = Some b -> flags m ZF = Some b) ->
    leads (open_at stop) (length (segment_run s)) m (fun m' =>
      under_way (events_after c turn s ++ so_far) m' /\
      exists valuation,
        map valuation (variables_for (carried ++ more)) =
          left :: state ++ map (slot_value (origin_after turn) m) more /\
        ended p turn m valuation s stop wanted m').
  Proof.
    intros segment%lift_phase_inversion in_range progress [here facts slots] flagged.
    rewrite app_comm_cons, <- slots, <- (carried_unmoved turn), <- map_app.
    apply (lift_segment_sound is_called turn _ segment in_range progress).
    { unfold variables_for. now rewrite addresses_length, map_length. }
    intros valuation is_placed bound. set (the_call := Build_call _ _ _ _ _).
    apply (@state_knowing_related the_call); [| | assumption].
    - apply Forall_app. split; [now apply (@slot_facts_hold the_call) | apply facts].
    - unfold pointer_value. cbn [origin at_entry the_call cut_position fst snd]. now rewrite origin_unmoved.
  Qed.

  (** ** The four segments *)

  Lemma setup_inputs_bound valuation :
    map valuation (fixed_variables c ++ [count_variable c]) = fixed_in t c entry ++ [count_value t c entry] ->
    forall e, In e (elements is_read (arguments (unrolled c 0))) ->
              valuation (input_variable e) = element_value (abi t) entry (memory entry) e.
  Proof.
    intros bound. apply ext_in_map. rewrite read_elements_without_blocks. unfold fixed_variables in bound.
    rewrite !map_app, ?map_map in *. exact bound.
  Qed.

  Theorem setup_runs :
    leads [return_address entry] (length (segment_run (setup_segment code))) entry (fun m =>
      under_way (events_after c 0 (setup_segment code) ++ []) m /\
      intact_since Setup 0 entry m /\
      paused 0 (head plan) (count_value t c entry) (run (setup_program code) (fixed_in t c entry)) m).
  Proof.
    assert (sized : length (fixed_variables c) = length (fixed_in t c entry)).
    { unfold fixed_variables, fixed_in. now rewrite !map_length. }
    eapply leads_weaken.
    - apply (lift_segment_sound (so_far := []) (m := entry) is_called 0 (fixed_in t c entry ++ [count_value t c entry])
               (lift_phase_inversion (setup_lifted lifted)));
        [easy | now apply under_way_at_entry | now rewrite !app_length, sized |].
      intros valuation is_placed bound.
      apply (entry_state_related t _ img base entry valuation _ is_placed (setup_inputs_bound _ bound));
        [apply lifted | apply is_called].
    - intros m (progress & valuation & bound & done). split; [assumption |]. split; [eapply ended_intact, done |].
      rewrite map_app in bound. apply app_inj_tail in bound as [<- <-].
      pose proof (end_results done) as results.
      rewrite (projection_sound (setup_projected lifted)), map_tl, <- results by apply done.
      change (valuation (count_variable c)) with (operand_value valuation (Var (count_variable c))).
      rewrite (same_operand_eq _ _ (setup_counts lifted)), (map_hd results).
      apply (ended_paused done (setup_keeps lifted)).
  Qed.

  Theorem turn_runs turn so_far left state m :
    (turn < n)%nat -> 1 <= left < 2 ^ 64 -> under_way so_far m -> paused turn (head plan) left state m ->
    leads [return_address entry] (length (segment_run (turn_segment code))) m (fun m' =>
      under_way (events_after c turn (turn_segment code) ++ so_far) m' /\
      intact_since Turn turn m m' /\
      flags m' ZF = Some (left - 1 =? 0) /\
      exists next, paused (S turn) (latch plan) (left - 1) next m' /\
                   run (step_program code) (state ++ input_block m turn) = next ++ output_block m' turn).
  Proof.
    intros early positive progress waiting. eapply leads_weaken.
    { now apply (lift_from_sound turn so_far left state m (turn_lifted lifted)). }
    intros m' (progress' & valuation & bound & done). split; [assumption |]. split; [eapply ended_intact, done |].
    pose proof (end_results done) as results. rewrite map_app, carried_unmoved in results.
    assert (counter : valuation 0 = left) by now injection bound.
    destruct (counts_down_sound _ valuation (turn_counts lifted)) as [fewer zero]; [apply done | now rewrite counter |].
    rewrite counter in *. split; [now apply done |].
    exists (map (slot_value (origin_after 0) m') (state_slots plan)). split.
    - rewrite <- fewer, (map_hd results). apply (ended_paused done (turn_keeps lifted)).
    - apply (f_equal (@tl Z)) in bound. rewrite <- map_tl in bound. cbn [tl] in bound. unfold StreamsProof.input_block.
      now rewrite <- bound, (projection_sound (step_projected lifted)), map_tl, <- results by apply done.
  Qed.

  Theorem back_runs turn so_far left state m :
    under_way so_far m -> paused turn (latch plan) left state m -> flags m ZF = Some false ->
    leads [return_address entry] (length (segment_run (back_segment code))) m (fun m' =>
      under_way (events_after c turn (back_segment code) ++ so_far) m' /\
      intact_since Setup turn m m' /\ paused turn (head plan) left state m').
  Proof.
    intros progress waiting taken. eapply leads_weaken.
    { apply (lift_from_sound turn so_far left state m (back_lifted lifted)); congruence. }
    intros m' (progress' & valuation & bound & done). split; [assumption |]. split; [eapply ended_intact, done |].
    pose proof (end_results done) as results. cbn [map] in bound. rewrite !app_nil_r in bound.
    rewrite carried_unmoved, (are_variables_sound _ _ _ (back_changes_nothing lifted)), bound in results.
    injection results as <- <-. apply (ended_paused done (back_keeps lifted)).
  Qed.

  Theorem finish_runs turn so_far left state m :
    under_way so_far m -> paused turn (latch plan) left state m -> flags m ZF = Some true ->
    leads [] (length (segment_run (finish_segment code))) m (fun m' =>
      under_way (events_after c turn (finish_segment code) ++ so_far) m' /\
      intact_since Finish turn m m' /\
      back_at_caller t entry m' /\ run (finish_program code) state = fixed_out t c entry m').
  Proof.
    intros progress waiting untaken. eapply leads_weaken.
    { apply (lift_from_sound turn so_far left state m (finish_lifted lifted)); congruence. }
    intros m' (progress' & valuation & bound & done). split; [assumption |]. split; [eapply ended_intact, done |].
    destruct done as [[is_placed holds] _ satisfied results _]. split.
    - apply (returns_to_caller t base entry _ _ holds (finish_returns lifted)). intros r no_argument.
      apply origin_unmoved. destruct r; try reflexivity. now destruct (no_argument i).
    - cbn [map] in bound. rewrite !app_nil_r in bound. apply (f_equal (@tl Z)) in bound. rewrite <- map_tl in bound.
      cbn [tl] in bound. rewrite <- bound, (projection_sound (finish_projected lifted) satisfied), <- results.
      symmetry. apply fixed_out_in_slots.
  Qed.
End Loop.
