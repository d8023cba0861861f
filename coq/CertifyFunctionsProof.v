(** * The theorem for whole functions

    Whatever the oracle, the evidence and the other items are: if the checker accepts an item whose routine is [sound],
    then the bytes at its entry implement its specification, in the sense of Spec/FunctionGuarantee.v.

    An accepted item behaves as any routine of its outline does. So it serves each caller, whatever that caller's copy
    of the routine promises, provided that this copy is sound, which the caller's own soundness includes. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image Spec.X86.Convention Spec.Guarantee.
From Fieldsmith Require Import Spec.Function Spec.FunctionGuarantee Lifter.SymbolicByte Lifter.SymbolicMemory.
From Fieldsmith Require Import Lifter.LayoutProof Witness.Staging Certify CertifyProof CertifyLoop CertifyLoopProof.
From Fieldsmith Require Import Procedure.Language Procedure.Meaning Glue.Lines Glue.Frame Glue.CompileProcedure.
From Fieldsmith Require Import Glue.StackUse Glue.SameRoutine Glue.MatchLines Glue.RunsProof Glue.TriplesProof.
From Fieldsmith Require Import Glue.ArgumentsProof Glue.BehaviourProof Glue.KernelProof Glue.FrameProof Glue.CallProof.
From Fieldsmith Require Import Glue.CommandProof Glue.ProcedureProof Glue.SameRoutineProof Glue.MatchLinesProof.
From Fieldsmith Require Import Glue.ServiceProof Glue.OutermostProof Glue.EntryProof CertifyFunctions.
Import ListNotations.
Local Open Scope Z_scope.

Lemma behaves_weaken {the_world : world} s features use (P Q : Prop) start :
  behaves s features use P start -> (Q -> P) -> behaves s features use Q start.
Proof. intros (timed & ? & ?) ?. exists timed. auto. Qed.

Lemma outline_formals one other :
  outline one = outline other -> formals (specification_of one) = formals (specification_of other).
Proof. intros same%(f_equal (fun r => formals (specification_of r))). now rewrite !outline_interface in same. Qed.

Lemma offers_included few many f : forallb (offers many) few = true -> offers few f = true -> offers many f = true.
Proof. intros all (other & offered%(proj1 (forallb_forall _ _) all) & ?)%existsb_exists. now destruct f, other. Qed.

Lemma kept_section needs img i part :
  nth_error (sections (only_sections needs img)) i = Some part ->
  nth_error (sections img) i = Some part \/ contents part = [] /\ relocations part = [].
Proof.
  cbn [sections only_sections]. intros found. rewrite <- (numbered_items (sections img)). rewrite nth_error_map in *.
  destruct (nth_error (numbered _) i) as [[j s] |]; [injection found as <- | discriminate].
  destruct (existsb _ _); auto.
Qed.

Section Image.
  Variables (o : AlgebraCheck.oracle) (img : image).

  Local Notation l := (index_image img).

  Definition is_trusted '((x, use) : item * stack_use) : Prop :=
    well_formed (formals (specification_of (item_routine x))) /\ 0 <= dirty use /\ 0 <= deepest use <= item_stack x /\
    forall the_world : world, sections the_image = sections img ->
      (forall f, offers (item_features x) f = true -> has f = true) ->
      forall r, outline r = outline (item_routine x) ->
        behaves (specification_of r) (item_features x) use (sound r) (spot_address (item_entry x)).

  (** In every world that the item's target makes. *)
  Definition is_serving (x : item) : Prop :=
    well_formed (formals (specification_of (item_routine x))) /\
    (sound (item_routine x) -> forall the_world : world,
       sections the_image = sections img -> has = offers (item_features x) -> limit = top - item_stack x ->
       serves (calling := abi (item_target x)) (specification_of (item_routine x)) (spot_address (item_entry x))).

  Lemma trusted_serving x use : is_trusted (x, use) -> abi (item_target x) = system_v_no_red_zone -> is_serving x.
  Proof.
    intros (formed & _ & ? & behaviour) calling. split; [assumption |]. intros is_sound the_world same features room.
    rewrite calling. apply (behaviour_serves _ _ use _ features); [lia .. |].
    apply (behaves_weaken _ _ _ (sound (item_routine x))); [| trivial]. apply behaviour; trivial. now rewrite features.
  Qed.

  Lemma same_index {the_world : world} : sections the_image = sections img -> l = index_image the_image.
  Proof. unfold index_image, Layout.layout_of. now intros ->. Qed.

  Lemma entry_unwrapped {the_world : world} (there : spot) :
    sections the_image = sections img -> permits l Execute (Section (fst there)) (snd there) = true ->
    spot_address there = base (fst there) + snd there.
  Proof. intros ->%same_index. apply (spot_unwrapped true). Qed.

  (** ** Kernels *)

  Lemma accepted_kernel x s code use :
    accepted_use x (certify_kernel o img x s code) = Some use ->
    first_objection (kernel_tests s code) = None /\ use = kernel_use (item_stack x) /\
    exists needs, implements_kernel (target_under system_v_no_red_zone x) code
                                    (only_sections needs (entered_at img (item_entry x))).
  Proof.
    unfold certify_kernel. destruct (first_objection _), code, (item_evidence x) as [needs ? ? | needs ? ? ? | |];
      try discriminate.
    - destruct (certify _ _ _ _ _ _) eqn:certified; try discriminate. intros [= <-].
      apply certify_sound in certified as [[steps ?] _]. repeat split. now exists needs, (fun _ => steps).
    - destruct (certify_loop _ _ _ _ _ _ _) eqn:certified; try discriminate. intros [= <-].
      apply certify_loop_steps in certified as [[steps ?] _]. repeat split. now exists needs, steps.
  Qed.

  Lemma kernel_trusted x name s code use :
    item_routine x = Kernel name s code -> 0 <= item_stack x ->
    permits l Execute (Section (fst (item_entry x))) (snd (item_entry x)) = true ->
    accepted_use x (certify_kernel o img x s code) = Some use -> is_trusted (x, use).
  Proof.
    intros routine ? in_code ([tests plain%first_objection_demand]%first_objection_app & ->
      & needs & implemented)%accepted_kernel.
    rewrite <- (app_nil_r (parameter_symbols _)) in tests. apply parameters_well_formed in tests.
    unfold is_trusted. rewrite routine. split; [assumption |]. cbn [dirty deepest kernel_use]. do 2 (split; [lia |]).
    intros the_world same offered [? s' ? | ] outlined; [| discriminate].
    injection outlined as _ formals_same _ answers_same _ erases_same ->.
    rewrite (entry_unwrapped _ same in_code).
    rewrite !andb_true_iff, negb_true_iff, <- formals_same, <- answers_same, <- erases_same in plain.
    rewrite <- formals_same in tests. destruct plain as [[? ?] ?].
    apply (behaves_weaken _ _ _ (kernel_meets code s')); [| now inversion 1].
    refine (kernel_behaves _ offered _ _ _ _ tests _ _ _ _ _ _ _ implemented); trivial.
    - intros mem held i part [found | [empty unrelocated]]%kept_section; [apply held; now rewrite same |].
      rewrite empty, unrelocated. split; [now intros [] | easy].
    - intros is_code a (i & part & [found | [empty _]]%kept_section & ? & inside); [exists i, part; now rewrite same |].
      rewrite empty in inside. unfold in_range in inside. cbn in inside. lia.
    - cbn [specification_of]. now destruct (erases s').
    - now destruct code.
  Qed.

  (** ** Procedures and entries *)

  Section Procedure.
    Variables (earlier : accepted) (x : item).
    Hypothesis all_trusted : Forall is_trusted earlier.

    Definition is_linked (k : links) (uses : list stack_use) (callee : routine) : Prop :=
      exists y use, is_trusted (y, use) /\ In use uses /\ item_entry y = callee_spot k (routine_name callee) /\
                    forallb (offers (item_features x)) (item_features y) = true /\
                      outline (item_routine y) = outline callee.

    Lemma found_callee k callee y use :
      find_callee earlier x k callee = inl (y, use) ->
      is_trusted (y, use) /\ item_entry y = callee_spot k (routine_name callee) /\
      forallb (offers (item_features x)) (item_features y) = true /\ outline (item_routine y) = outline callee.
    Proof.
      unfold find_callee. destruct (find _ _) eqn:found; [intros [= ->] | now destruct (filter _ _)].
      apply find_some in found as [[listed ?%same_spot_equal]%filter_In [? ?%same_routine_outline]%andb_true_iff].
      split; [exact (proj1 (Forall_forall _ _) all_trusted _ listed) | auto].
    Qed.

    Lemma find_callees_linked k wanted :
      forall uses, find_callees earlier x k wanted = inl uses -> Forall (is_linked k uses) wanted.
    Proof.
      induction wanted as [| callee wanted IH]; intros uses; [constructor |]. cbn [find_callees].
      destruct (find_callee _ _ _ _) as [[y use] |] eqn:found; [| discriminate].
      destruct (find_callees _ _ _ _) as [more |]; [intros [= <-] | discriminate]. constructor.
      - apply found_callee in found as [? ?]. exists y, use. cbn [In]. auto.
      - refine (Forall_impl _ _ (IH _ eq_refl)). intros ? (z & its & ? & ? & ?). exists z, its. cbn [In]. auto.
    Qed.

    Lemma accepted_procedure erased s d body use :
      accepted_use x (certify_procedure l earlier x erased s d body) = Some use ->
      let code := compile (item_features x) erased s d body in
      exists k uses, first_objection code = None /\
        first_mismatch l (item_features x) (fst (item_entry x)) k code (snd (item_entry x)) = None /\
        (forall t, In t (tables d) -> holds_table_bytes l t (table_spot k (table_name t)) = true) /\
        Forall (is_linked k uses) (callees body) /\ use = procedure_use (item_features x) s d body uses erased /\
        (erases s = ErasesNothing \/ bytes_to_erase s d body uses <= erased) /\ deepest use <= item_stack x.
    Proof.
      unfold certify_procedure. cbv beta iota zeta. destruct (first_objection _); [discriminate |].
      set (k := find_links _ _ _ _ _). destruct (first_mismatch _ _ _ _ _ _) as [[] |] eqn:matched; [discriminate |].
      destruct (find _ _) eqn:held; [discriminate |].
      destruct (find_callees _ _ _ _) as [uses |] eqn:linked; [| discriminate].
      destruct (match erases s with ErasesNothing => _ | _ => _ end) eqn:little; [discriminate |].
      destruct (Z.ltb_spec (item_stack x) (deepest (procedure_use (item_features x) s d body uses erased)));
        [discriminate | intros [= <-]].
      exists k, uses. repeat split; auto using find_callees_linked.
      - now intros t ?%(find_none _ _ held)%negb_false_iff.
      - destruct (erases s); [now left | right; lia ..].
    Qed.

    Lemma frame_depth_positive s d body :
      first_objection (declaration_tests (formals s) (symbols (formals s) d)) = None -> 0 <= frame_depth s d body.
    Proof.
      intros tests. pose proof (allocate_in_order (aligned d) _ (tested_rooms _ _ tests) (outgoing_bytes body))
        as ordered.
      unfold frame_depth, frame_bytes, allocation. destruct (allocate _ _ _) as [? stop], ordered as [? _].
      pose proof (proj1 (greatest_bounds _) : 0 <= outgoing_bytes body). destruct (round_up_bounds 16 stop eq_refl).
      cbn [snd]. destruct (aligned d); lia.
    Qed.

    Lemma procedure_trusted name erased s d body use :
      item_routine x = Procedure name s d body -> accepted_use x (certify_procedure l earlier x erased s d body) =
        Some use -> is_trusted (x, use).
    Proof.
      intros routine (k & uses & [tests _]%first_objection_app & matched & held & linked & computed & erasing &
        ?)%accepted_procedure.
      pose proof (frame_depth_positive _ _ body tests).
      destruct (greatest_bounds (map (fun use => 8 + dirty use) uses)) as [? dirtiest].
      destruct (greatest_bounds (map (fun use => 8 + deepest use) uses)) as [? lowest].
      set (reach := match erases s with ErasesNothing => bytes_to_erase s d body uses | _ => erased end).
      assert (sizes : 0 <= dirty use /\ 8 + below_rbp s d body uses deepest <= deepest use /\
        bytes_to_erase s d body uses <= reach /\
                      match erases s with
                      | ErasesNothing => dirty use = 8 + reach
                      | _ => dirty use = 8 /\ reach = erased /\ 0 <= erased /\
                        8 + erasure_depth (offers (item_features x) AVX2) erased <= deepest use
                      end).
      { rewrite computed. unfold reach, procedure_use, bytes_to_erase, below_rbp in *.
        destruct (erases s), erasing; cbn [dirty deepest]; discriminate || lia. }
      clearbody reach. destruct sizes as (? & deep & far & erasure). unfold bytes_to_erase, below_rbp in deep, far.
      clear computed erasing.
      unfold is_trusted. rewrite routine. split; [exact (parameters_well_formed _ _ tests) |]. do 2 (split; [lia |]).
      intros the_world same offered [| name' s' d' body'] outlined; [discriminate |]. rewrite (same_index same) in *.
      assert (outline_specification s' = outline_specification s /\ outline_declarations d' = outline_declarations d /\
              outline_command body' = outline_command body) as (same_s & same_d & same_body) by (cbn [outline]
                in outlined; repeat split; congruence).
      rewrite <- outline_compiled, <- same_s, <- same_d, <- same_body, outline_compiled in matched.
      rewrite <- outline_depth, <- same_s, <- same_d, <- same_body, outline_depth in deep, far.
      change (erases s) with (erases (outline_specification s)) in erasure. rewrite <- same_s in erasure.
      apply (matched_placed _ _ offered) in matched as [q is_placed]. rewrite <- surjective_pairing in is_placed.
      set (links := linking_of _ _) in is_placed.
      pose proof (placed_without_objection _ _ _ is_placed) as [tests' _]%first_objection_app.
      assert (tables_there : forall t, In t (tables d') ->
        table_lies_at t (table_at (linking := links) (table_name t))).
      { intros t listed%(in_map outline_table).
        change (In (outline_table t) (tables (outline_declarations d'))) in listed.
        rewrite same_d in listed. apply in_map_iff in listed as (t' & equal & listed%held%table_in_place).
        change (table_lies_at (outline_table t) (table_at (linking := links) (table_name (outline_table t)))).
        now rewrite <- equal. }
      assert (fits : 8 + frame_depth s' d' body' <= deepest use /\ frame_depth s' d' body' <= reach) by lia.
      apply (procedure_behaves (the_procedure := Build_activation _ links s' d' body' (item_features x) use reach tests'
        fits tables_there)
                               erased erasure _ _ q); [| exact is_placed].
      apply Forall_forall. intros callee listed. pose proof (in_map outline _ _ listed) as also. cbn [the_body] in also.
      rewrite <- outline_callees, same_body, outline_callees in also.
      apply in_map_iff in also as (original & equal & also).
      apply (proj1 (Forall_forall _ _) linked) in also
        as (y & its & (formed & ? & ? & behaviour) & used & entry & included & outlines).
      rewrite equal in outlines. exists (item_features y), its.
      split; [now rewrite <- (outline_formals _ _ outlines) | split].
      - pose proof (dirtiest _ (in_map _ _ _ used)). pose proof (lowest _ (in_map _ _ _ used)). cbv beta in *.
        unfold has_room_for. cbn [spec declared the_body FrameProof.use FrameProof.reach]. repeat split; try lia.
        now apply greatest_bounds, (in_map (fun callee => stack_argument_bytes (formals (specification_of callee)))).
      - cbn [callee_at links linking_of]. rewrite <- outline_name, <- equal, outline_name, <- entry.
        apply behaviour; eauto using offers_included.
    Qed.

    Lemma entry_serving before after :
      item_evidence x = ForEntry before after -> 0 <= item_stack x ->
      is_accepted x (certify_entry l earlier x before after) = true -> is_serving x.
    Proof.
      intros evidence some_stack. unfold certify_entry. set (k := find_links _ _ _ _ _).
      destruct (first_mismatch _ _ _ _ _ _) as [[] |] eqn:matched; [discriminate |].
      destruct (find_callee _ _ _ _) as [[y use] |] eqn:found; [| discriminate].
      destruct (Entry.check_entry _ _ _ _ _ _ _) as [[] |] eqn:checked; [intros _ | discriminate].
      apply found_callee in found as ((formed & _ & [deep _] & behaviour) & entry & included & outlines).
      split; [now rewrite <- (outline_formals _ _ outlines) |]. intros is_sound the_world same features room.
      assert (offered : forall f, offers (item_features x) f = true -> has f = true) by now rewrite features.
      rewrite (same_index same) in matched. apply (matched_placed _ _ offered) in matched as [stop is_placed].
      rewrite <- surjective_pairing in is_placed. rewrite <- features in checked. unfold item_target. rewrite evidence.
      refine (entry_serves _ _ _ _ room some_stack deep _ _ _ _ _ _ checked is_placed).
      cbn [callee_at linking_of]. rewrite <- entry. apply (behaves_weaken _ _ _ (sound (item_routine x))); [| trivial].
      apply behaviour; eauto using offers_included.
    Qed.
  End Procedure.

  (** ** All items *)

  Lemma entry_is_no_callee earlier x before after : accepted_use x (certify_entry l earlier x before after) = None.
  Proof.
    unfold certify_entry. destruct (first_mismatch _ _ _ _ _ _) as [[] |]; [reflexivity |].
    destruct (find_callee _ _ _ _) as [[] |]; [| reflexivity]. now destruct (Entry.check_entry _ _ _ _ _ _ _).
  Qed.

  Lemma usual_stack x : usual_target (item_target x) = true -> 0 <= item_stack x.
  Proof. now intros [[[? _]%between_spec _]%andb_true_iff _]%andb_true_iff. Qed.

  Definition is_in_place (x : item) : Prop :=
    usual_target (item_target x) = true /\ permits l Execute (Section (fst (item_entry x))) (snd (item_entry x)) = true.

  Lemma item_trusted earlier x use :
    Forall is_trusted earlier -> accepted_use x (certify_item o img l earlier x) = Some use -> is_trusted (x, use).
  Proof.
    intros all. unfold certify_item.
    destruct (usual_target _) eqn:usual, (permits _ _ _ _) eqn:in_code; try discriminate. apply usual_stack in usual.
    destruct (item_routine x) eqn:routine, (item_evidence x); cbn [negb]; rewrite ?entry_is_no_callee;
      try discriminate; eauto using kernel_trusted, procedure_trusted.
  Qed.

  Lemma only_entries_certified earlier x :
    certify_item o img l earlier x = EntryCertified -> exists before after, item_evidence x = ForEntry before after.
  Proof.
    unfold certify_item, certify_kernel, certify_procedure. destruct (item_evidence x); [.. | eauto];
      repeat match goal with |- match ?test with _ => _ end = _ -> _ => destruct test end; discriminate.
  Qed.

  Lemma item_serving earlier x :
    Forall is_trusted earlier -> is_accepted x (certify_item o img l earlier x) = true -> is_serving x /\ is_in_place x.
  Proof.
    intros all certified. assert (in_place : is_in_place x).
    { revert certified. unfold certify_item, is_in_place. now destruct (usual_target _), (permits _ _ _ _). }
    split; [| assumption]. destruct in_place as [usual in_code].
    assert ((exists before after, item_evidence x = ForEntry before after) \/
            (forall before after, item_evidence x <> ForEntry before after) /\
            abi (item_target x) = system_v_no_red_zone) as [(before & after & evidence) | [no_entry calling]].
    { unfold item_target. destruct (item_evidence x); eauto; now right. }
    - apply (entry_serving earlier x all _ _ evidence (usual_stack _ usual)). revert certified. unfold certify_item.
      rewrite usual, in_code, evidence. now destruct (item_routine x).
    - revert certified. unfold is_accepted. destruct (accepted_use _ _) as [use |] eqn:callable.
      + intros _. exact (trusted_serving _ _ (item_trusted _ _ _ all callable) calling).
      + destruct (certify_item _ _ _ _ _) eqn:verdict; try discriminate.
        now apply only_entries_certified in verdict as (? & ? & ?%no_entry).
  Qed.

  Lemma items_serving x v items : forall earlier,
    Forall is_trusted earlier -> In (x, v) (combine items (certify_items o img l earlier items)) ->
    is_accepted x v = true -> is_serving x /\ is_in_place x.
  Proof.
    induction items as [| first items IH]; intros earlier all; [easy |].
    intros [[= -> <-] | later]; [now apply item_serving |].
    revert later. apply IH. destruct (accepted_use first _) eqn:certified; [| assumption].
    constructor; [now apply (item_trusted earlier) | assumption].
  Qed.
End Image.

Lemma accepted_items o img items x v :
  In (x, v) (combine items (certify_functions o img items)) -> is_accepted x v = true ->
  loadable img = true /\ forallb holds_its_relocations (sections img) = true /\ is_serving img x /\ is_in_place img x.
Proof.
  unfold certify_functions. destruct (_ && _) eqn:tests; [| now intros (? & <- & _)%in_combine_r%in_map_iff].
  apply andb_true_iff in tests as [? ?]. intros listed certified. do 2 (split; [assumption |]).
  exact (items_serving _ _ _ _ _ _ (Forall_nil _) listed certified).
Qed.

(** What the witness of a call needs. *)
Theorem accepted_callable oracle image items x verdict :
  In (x, verdict) (combine items (certify_functions oracle image items)) -> is_accepted x verdict = true ->
  loadable image = true /\ usual_target (item_target x) = true /\
    well_formed (formals (specification_of (item_routine x))).
Proof. intros listed (? & _ & [? _] & ? & _)%(accepted_items _ _ _ _ _ listed). auto. Qed.

(** The target of an entry is Win64, and that of any other item System V. *)
Theorem certify_functions_sound oracle image items x verdict :
  In (x, verdict) (combine items (certify_functions oracle image items)) -> is_accepted x verdict = true ->
  sound (item_routine x) ->
  implements_function (item_target x) (specification_of (item_routine x)) (entered_at image (item_entry x)).
Proof.
  intros listed (_ & relocations & [formed serving] & usual & in_code)%(accepted_items _ _ _ _ _ listed) is_sound.
  apply (service_implements (calling := abi (item_target x)) _ _ _ _ formed (usual_stack _ usual)).
  1, 2: unfold item_target; now destruct (item_evidence x).
  - intros section offset f inside%(proj1 (forallb_forall _ _) relocations)
      relocated%(proj1 (forallb_forall _ _) inside).
    rewrite Zlength_correct in relocated. lia.
  - intros the_world same. cbn [entry_section entry_offset entered_at].
    rewrite <- (entry_unwrapped image _ same in_code). now apply serving.
Qed.
