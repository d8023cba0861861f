(** * A certified kernel behaves

    Its guarantee speaks of a machine with an empty trace, no stack but its own, and signals that are chosen in advance.
    Such a small machine runs beside the real one, and its signals leave just what the real memory holds. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.X86.Instruction Spec.X86.Machine Spec.X86.Execution.
From Fieldsmith Require Import Spec.X86.Image Spec.X86.Convention Spec.Guarantee Spec.Function.
From Fieldsmith Require Import Lifter.SymbolicMemoryProof Procedure.Language Procedure.Meaning Glue.Lines Glue.Frame.
From Fieldsmith Require Import Glue.StackUse Glue.LocalityProof Glue.RunsProof Glue.ArgumentsProof Glue.BehaviourProof.
Import ListNotations.
Local Open Scope Z_scope.

Definition turns_of (code : kernel) (before : values) : nat :=
  match code with Straight _ => 1 | Counted _ => Z.to_nat (word_of before "count") end.

Definition contract_with (code : kernel) (turns : nat) : contract :=
  match code with Straight c => c | Counted l => unrolled l turns end.

Definition implements_kernel (t : target) (code : kernel) (img : image) : Prop :=
  exists steps, forall n, (1 <= n)%nat ->
    correct_after t (contract_with code n) img (steps n) /\ constant_time_for t (contract_with code n) img (steps n).

Section InWorld.
  Context {the_world : world}.
  Variable few : feature -> bool.
  Hypothesis offered : forall f, few f = true -> has f = true.

  Definition under (floor a : Z) : bool := (limit <=? a) && (a <? floor).

  Lemma under_spec floor a : reflect (limit <= a < floor) (under floor a).
  Proof. apply iff_reflect. unfold under. lia. Qed.

  Lemma runs_beside floor past rights below (P : machine -> Prop) steps :
    limit <= floor -> forall calls small mem hidden,
    extends (under floor) hidden rights small mem ->
    (forall noise, exists final, run_steps few floor 0 noise steps calls small = Some ([], final) /\ P final) ->
    eventually (fun calls' s => calls' = below /\ exists final mem', s = enlarged past rights final mem' /\ P final /\
                  (forall a, ~ limit <= a < floor -> mem' a = memory final a) /\
                  (quiet -> forall a, limit <= a < floor -> mem' a = mem a))
               (calls ++ below) (enlarged past rights small mem).
  Proof.
    intros deep. induction steps as [| steps IH]; intros calls small mem hidden [permitted same] runs.
    - destruct (runs (fun _ _ => 0)) as (? & [= -> <-] & ?). apply already. split; [reflexivity |]. exists small, mem.
      repeat split; trivial. intros a ?. rewrite same. now destruct (under_spec floor a).
    - apply eventually_next. intros noise.
      set (noisy := fun a => if (limit <=? a) && (a <? sp small - red) then noise a else mem a).
      set (signalled := with_memory small (fun a =>
        if (floor <=? a) && (a <? sp small - 0) then noisy a else memory small a)).
      assert (larger : extends (under floor) noisy rights signalled noisy).
      { split; [exact permitted |]. intros a. specialize (same a). destruct (under_spec floor a); [reflexivity |].
        cbn [signalled memory with_memory changed]. destruct ((floor <=? a) && _) eqn:exposed; [reflexivity |].
        unfold noisy. pose proof red_bound. now replace (_ && _) with false by lia. }
      assert (rest : forall later, exists final, floor <= sp small /\ P final /\
                and_then (matched_step few calls) (run_steps few floor 0 later steps) signalled = Some ([], final)).
      { intros later. destruct (runs (fun k => if Nat.eqb k steps then noisy else later k)) as (final & ran & ?).
        exists final. revert ran. cbn [run_steps]. rewrite Nat.eqb_refl. unfold and_then, signal.
        destruct (Z.ltb_spec (sp small) floor); [discriminate |]. fold signalled. intros <-.
        do 2 (split; [assumption |]).
        destruct (matched_step _ _ _) as [[] |]; [| reflexivity]. apply run_steps_same_noise. intros k ?.
        destruct (Nat.eqb_spec k steps); [lia | reflexivity]. }
      destruct (rest (fun _ _ => 0)) as (? & high & _ & moves). unfold and_then in moves, rest.
      destruct (matched_step few calls signalled) as [[calls' small'] |] eqn:stepped; [clear moves | discriminate].
      destruct (matched_step_local _ _ past _ _ _ offered below _ _ _ _ _ larger stepped) as (mem' & real & larger').
      eexists _, _. split.
      + unfold next, and_then, signal. change (sp (enlarged _ _ small _)) with (sp small).
        rewrite (proj2 (Z.ltb_ge _ _)) by lia. exact real.
      + eapply eventually_weaken; [apply (IH _ _ _ _ larger'); intros later; destruct (rest later) as (? & _ & ? & ?);
          eauto |].
        intros ? ? (-> & final & last & -> & ? & ? & kept). split; [reflexivity |]. exists final, last.
        repeat split; trivial.
        intros silent a ?. rewrite kept, (proj2 larger') by assumption. destruct (under_spec floor a); [| easy].
        unfold noisy. pose proof (quiet_spares small a silent) as spared. unfold dead in spared.
        now replace (_ && _) with false by lia.
  Qed.

  Variables (s : specification) (code : kernel) (bytes : Z) (part : image).
  Local Notation t := (glue_target few bytes).

  Hypothesis formed : well_formed (formals s).
  Hypothesis some_stack : 0 <= bytes.
  Hypothesis part_loaded : forall mem, loaded the_image base mem -> loaded part base mem.
  Hypothesis part_within : forall is_code a, in_section part base is_code a -> in_section the_image base is_code a.

  Definition contract_at (entry : machine) : contract := contract_with code (turns_of code (on_entry s entry)).

  Definition confined (entry : machine) : machine :=
    {| rip := rip entry; registers := registers entry; vector_registers := vector_registers entry; flags := flags entry;
       memory := memory entry; trace := []; direction_flag := direction_flag entry;
       allowed kind a := allowed entry kind a && negb (under (entry_rsp entry - bytes) a) |}.

  Section Call.
    Variable entry : machine.
    Hypothesis meets : kernel_meets code s.
    Hypothesis is_ready : ready s (kernel_use bytes) entry.

    Local Notation c := (contract_at entry).

    Lemma contract_fits :
      (1 <= turns_of code (on_entry s entry))%nat /\ Forall2 (describes (on_entry s entry)) (formals s) (arguments c) /\
      (may_share s = true -> in_place c = true) /\ precondition c (kernel_inputs s (on_entry s entry)) /\
      forall final, postcondition c (kernel_inputs s (on_entry s entry)) (kernel_outputs s (on_return s entry final)) ->
                    promises s (on_entry s entry) (on_return s entry final) 0.
    Proof.
      destruct (meets (on_entry s entry)) as (counted & fits).
      { split; [apply contents_typed; [assumption | apply is_ready | apply incl_refl] | apply is_ready]. }
      split; [destruct code; cbn [turns_of]; lia |].
      replace (contract_for code _) with c in fits by (unfold contract_at; now destruct code).
      destruct fits as (? & ? & ? & promised). do 3 (split; [assumption |]). intros final. apply promised.
      apply contents_typed; [assumption | apply is_ready | apply incl_filter].
    Qed.

    Let described := proj1 (proj2 contract_fits).

    Lemma written_footprint a :
      footprint t c part base entry Write a -> entry_rsp entry - bytes <= a < entry_rsp entry \/
        is_written_by s entry a.
    Proof.
      intros [own | (i & argument & (x & ?%nth_error_In & ? & -> & _)%(in_array_covered formed _ _ _ _ described) & ?)].
      - left. cbv [in_own_stack in_range glue_target abi stack_bytes system_v_no_red_zone system_v_with home_bytes]
          in own. lia.
      - right. now exists x.
    Qed.

    Lemma footprint_within kind a :
      footprint t c part base entry kind a -> may kind a /\ ~ limit <= a < entry_rsp entry - bytes.
    Proof.
      destruct is_ready as [_ [low high] above arrays _ _ _]. cbn [deepest kernel_use] in low.
      assert (0 <= stack_argument_bytes (formals s)) by (unfold stack_argument_bytes; lia).
      assert (in_image : forall is_code, in_section part base is_code a ->
                may (if is_code then Execute else Read) a /\ ~ limit <= a < entry_rsp entry - bytes).
      { intros is_code [? fixed]%part_within%may_image. split; [assumption |]. intros ?. apply fixed, may_stack. lia. }
      destruct kind; [| | apply (in_image true)].
      - intros [stacked%(in_stack_range _ _ _ _ described) | [(i & argument & inside) | ?]]; trivial;
          [| | now apply (in_image false)].
        + split; [| lia]. destruct (Z_lt_le_dec a (entry_rsp entry)); [apply may_stack | apply above]; lia.
        + apply (in_array_covered formed _ _ _ _ described) in inside as (x & ?%nth_error_In & (? & _ & ?)%arrays & _);
            trivial.
          split; [assumption | lia].
      - intros [? | (x & ? & ? & (_ & ? & ?)%arrays)]%written_footprint; trivial; (split; [| lia]);
          [apply may_stack; lia | auto].
    Qed.

    Lemma confined_called :
      healthy entry -> rip entry = base (entry_section part) + entry_offset part ->
        called t c part base (confined entry).
    Proof.
      intros well here. pose proof contract_fits as (_ & _ & sharing & admitted & _).
      split; trivial; change (in_array t c (confined entry)) with (in_array t c entry).
      - apply part_loaded, well.
      - intros kind a [fine outside]%footprint_within. split; [eapply may_bounds; eassumption |].
        cbn [allowed confined].
        rewrite (still_allowed _ well _ _ fine). now destruct (under_spec (entry_rsp entry - bytes) a).
      - now intros is_code a [_ ?]%part_within%may_image [? _]%(footprint_within Write).
      - intros i argument a (x & ?%nth_error_In & inside & _)%(in_array_covered formed _ _ _ _ described).
        intros stacked%(in_stack_range entry few bytes _ described a); trivial.
        apply (ready_arrays _ _ _ is_ready) in inside; trivial.
        pose proof (ready_room _ _ _ is_ready) as room. cbn [deepest kernel_use] in room. lia.
      - intros i one j other a different written.
        intros (x & at_i & ? & x_written & x_word)%(in_array_covered formed _ _ _ _ described).
        intros (y & at_j & ? & -> & y_word)%(in_array_covered formed _ _ _ _ described).
        destruct (ready_apart _ _ _ is_ready x y a) as (? & ? & same); eauto using nth_error_In; try congruence.
        + intros same. apply different, (proj1 (NoDup_nth_error _) (proj1 formed)).
          * rewrite map_length. apply nth_error_Some. congruence.
          * rewrite !nth_error_map, at_i, at_j. cbn. congruence.
        + rewrite <- x_word, <- y_word in same. auto.
      - now rewrite <- (inputs_described formed entry few bytes _ described) in admitted.
    Qed.
  End Call.

  Hypothesis no_answer : answers s = false.
  Hypothesis no_erasure : erases s = ErasesNothing.
  Hypothesis count_public : match code with Straight _ => True | Counted _ =>
    has_public_word (formals s) "count" = true end.

  Lemma same_turns one other :
    public_arguments s one = public_arguments s other ->
      turns_of code (on_entry s one) = turns_of code (on_entry s other).
  Proof.
    intros same. destruct code; [reflexivity |]. apply has_public_word_sound in count_public as [? listed].
    cbn [turns_of]. rewrite !(public_word_given formed _ _ _ listed). unfold given. now rewrite same.
  Qed.

  Theorem kernel_behaves features :
    implements_kernel t code part ->
    behaves s features (kernel_use bytes) (kernel_meets code s) (base (entry_section part) + entry_offset part).
  Proof.
    intros [steps implemented].
    pose (ran entry final := exists noise,
      reaches t (steps (turns_of code (on_entry s entry))) noise (confined entry) final).
    exists (fun rsp arguments _ events => exists entry final, kernel_meets code s /\
              ready s (kernel_use bytes) entry /\ called t (contract_at entry) part base (confined entry) /\
                ran entry final /\
              entry_rsp entry = rsp /\ public_arguments s entry = arguments /\ trace final = events).
    split.
    - intros _ ? ? _ events events' (one & final & meets & is_ready & one_called & [noise reached] & <- & <- & <-).
      intros (other & final' & _ & _ & other_called & [noise' reached'] & same_rsp & same & <-).
      destruct (contract_fits _ meets is_ready) as (counted & described & _). unfold contract_at in *.
      rewrite (same_turns _ _ same) in other_called, reached'.
      refine (proj2 (implemented _ counted) _ _ _ _ _ _ _ one_called other_called _ reached reached').
      apply (same_public_arguments formed one few bytes _ described other); auto. apply (word_for_nth formed).
    - intros meets calls entry well here is_ready. pose proof (confined_called _ meets is_ready well here) as is_called.
      destruct (contract_fits _ meets is_ready) as (counted & described & _ & _ & promised).
      destruct (ready_room _ _ _ is_ready) as [low high]. cbn [deepest kernel_use] in low.
      replace entry with (enlarged (trace entry) (allowed entry) (confined entry) (memory entry)) at 2
        by now destruct entry.
      eapply eventually_weaken.
      { apply (runs_beside _ _ _ calls (fun final => ran entry final /\
          returned t (contract_at entry) part base (confined entry) final)
                 (steps (turns_of code (on_entry s entry))) low [return_address entry] _ _ (memory entry)).
        - split; [now intros kind a [? ?%negb_true_iff]%andb_true_iff | intros a; now destruct (under _ a)].
        - intros noise. destruct (proj1 (implemented _ counted) _ _ noise is_called) as (final & ? & ?).
          exists final. unfold ran. eauto. }
      intros ? ? (-> & final & mem & -> & [? back] & outside & spared).
      assert (kept : forall a, ~ limit <= a < entry_rsp entry -> ~ is_written_by s entry a -> mem a = memory entry a).
      { intros a ? ?. rewrite outside by lia. apply back.
        intros [|]%(written_footprint _ meets is_ready); [lia | easy]. }
      split; [reflexivity | split; [| split; [| exists (trace final); split; [reflexivity | now exists entry, final]]]].
      + apply (healthy_after (trace final) entry); trivial.
        * apply Forall_forall. intros e listed a ?%in_addresses. apply (footprint_within _ meets is_ready).
          now apply back.
        * intros a fixed. apply kept; [intros ?; apply fixed, may_stack; lia |].
          intros (x & ? & ? & (_ & ? & _)%(ready_arrays _ _ _ is_ready)); auto.
      + split; try apply back; trivial; try (rewrite no_erasure; easy).
        * rewrite no_answer. replace (on_return s entry (enlarged _ _ _ _)) with (on_return s entry final).
          -- apply promised. rewrite <- (inputs_described formed entry few bytes _ described).
             rewrite <- (outputs_described formed entry few bytes _ described). apply back.
          -- apply (f_equal Values), map_ext_in. intros x [listed _]%filter_In. apply same_contents; trivial.
             intros a (_ & _ & ?)%(ready_arrays _ _ _ is_ready); trivial. symmetry. apply outside.
             unfold stack_argument_bytes in *. lia.
        * intros silent a ?. right. now apply spared.
  Qed.
End InWorld.
