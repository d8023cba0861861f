(** * Code that serves its caller in every world implements its specification

    The world of an outermost call is its footprint. Two calls that are alike in public have the same one.
    All this holds in any convention without a red zone. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image Spec.X86.Convention.
From Fieldsmith Require Import Spec.Guarantee Spec.Function Spec.FunctionGuarantee Lifter.SymbolicMemoryProof.
From Fieldsmith Require Import Procedure.Meaning Glue.Lines Glue.CompileProcedure.
From Fieldsmith Require Import Glue.LocalityProof Glue.RunsProof Glue.InstructionsProof Glue.ArgumentsProof.
From Fieldsmith Require Import Glue.BehaviourProof Glue.ServiceProof.
Import ListNotations.
Local Open Scope Z_scope.

Section Function.
  Context {calling : convention}.
  Variables (features : list feature) (bytes : Z) (s : specification) (img : image).

  Local Notation t := (glue_target (offers features) bytes).
  Local Notation shape := (shape t s).
  Local Notation slots := (stack_slot calling (length (formals s))).

  Hypothesis formed : well_formed (formals s).
  Hypothesis some_stack : 0 <= bytes.
  Hypothesis some_home : 0 <= home_bytes calling.
  Hypothesis no_red_zone : red_zone calling = 0.
  Hypothesis relocations_fit :
    forall section offset f, In section (sections img) -> In (offset, f) (relocations section) ->
    0 <= offset /\ offset + Z.of_nat (fixup_bytes f) <= Z.of_nat (length (contents section)).
  Hypothesis service : forall the_world : world,
    sections the_image = sections img -> has = offers features -> limit = top - bytes ->
    serves s (base (entry_section img) + entry_offset img).

  Lemma some_slots : 8 + home_bytes calling <= slots.
  Proof. unfold stack_slot. lia. Qed.

  Lemma shape_described entry : Forall2 (describes (on_entry s entry)) (formals s) (arguments (shape entry)).
  Proof.
    apply Forall2_mapped. intros x listed. do 3 (split; [reflexivity |]). cbn [bounds as_argument].
    rewrite repeat_length, (count_given formed) by assumption. now apply Z2Nat.id, (given_count_positive formed).
  Qed.

  Definition reachable (base : nat -> Z) (entry : machine) (kind : access) (a : Z) : Prop :=
    match kind with
    | Execute => in_section img base true a
    | Read => entry_rsp entry - bytes <= a < entry_rsp entry + slots \/
              (exists x, In x (formals s) /\ covers s entry x a) \/ in_section img base false a
    | Write => in_own_stack t entry a \/ is_written_by s entry a
    end.

  Lemma footprint_reachable base entry kind a :
    footprint t (shape entry) img base entry kind a <-> reachable base entry kind a.
  Proof.
    pose proof (fun i argument =>
      in_array_covered formed entry (offers features) bytes _ (shape_described entry) i argument a) as covered.
    pose proof (fun x => covered_in_array formed entry (offers features) bytes _ (shape_described entry) x a)
      as in_array.
    destruct kind; cbn [footprint reachable];
      [rewrite (in_stack_slots _ _ _ _ (shape_described entry)) by lia | | reflexivity].
    - apply or_iff_compat_l, or_iff_compat_r. split.
      + intros (? & ? & (x & ?%nth_error_In & ? & _)%covered). now exists x.
      + intros (x & listed & (i & argument & _ & ? & _)%(in_array _ listed)). now exists i, argument.
    - apply or_iff_compat_l. split.
      + intros (? & ? & (x & ?%nth_error_In & ? & -> & _)%covered & ?). now exists x.
      + intros (x & listed & ? & (i & argument & _ & ? & ? & _)%(in_array _ listed)).
        exists i, argument. split; [assumption | congruence].
  Qed.

  Lemma same_reach base one other kind a :
    entry_rsp one = entry_rsp other -> public_arguments s one = public_arguments s other ->
    reachable base one kind a -> reachable base other kind a.
  Proof.
    intros rsp same. assert (covered : forall x, In x (formals s) -> covers s one x a -> covers s other x a).
    { intros x listed. pose proof (f_equal snd (ext_in_map same x listed)) as address. unfold covers, given.
      destruct x; trivial. cbn [snd] in address. now rewrite same, address. }
    destruct kind; cbn [reachable]; unfold in_own_stack; rewrite ?rsp; trivial.
    - intros [| [(x & ? & ?) |]]; eauto 6.
    - intros [| (x & ? & ? & ?)]; [now left | right; exists x; auto].
  Qed.

  Section World.
    Variables (base : nat -> Z) (first : machine) (red : Z).
    Hypothesis first_called : function_called t s img base first.
    Hypothesis red_positive : 0 <= red.

    Lemma reachable_mapped kind a : reachable base first kind a -> 0 <= a < 2 ^ 64.
    Proof. now intros ?%footprint_reachable%(footprint_mapped _ _ _ _ _ (called_in_shape _ _ _ _ _ first_called)). Qed.

    Lemma stack_is_mapped : 0 <= entry_rsp first - bytes /\ entry_rsp first < 2 ^ 64.
    Proof.
      split; [| apply register_is_word]. apply (reachable_mapped Read). left. pose proof some_slots. lia.
    Qed.

    Lemma stack_is_reachable a :
      entry_rsp first - bytes <= a < entry_rsp first -> reachable base first Read a /\ reachable base first Write a.
    Proof. pose proof some_slots. split; left; [lia |]. left. unfold in_range. cbn [stack_bytes glue_target]. lia. Qed.

    Lemma image_is_reachable code a :
      in_section img base code a -> reachable base first (if code then Execute else Read) a /\
        ~ reachable base first Write a.
    Proof.
      intros inside. split; [destruct code; cbn; auto |]. rewrite <- footprint_reachable.
      exact (image_apart _ _ _ _ _ (called_in_shape _ _ _ _ _ first_called) _ _ inside).
    Qed.

    Definition outermost : world :=
      Build_world img base (offers features) (entry_rsp first - bytes) (entry_rsp first) red (reachable base first)
                  red_positive stack_is_mapped reachable_mapped stack_is_reachable image_is_reachable relocations_fit.

    Local Existing Instance outermost.

    Section Call.
      Variable entry : machine.
      Hypothesis is_called : function_called t s img base entry.
      Hypothesis same_rsp : entry_rsp first = entry_rsp entry.
      Hypothesis same_arguments : public_arguments s first = public_arguments s entry.

      Lemma may_footprint kind a : may kind a <-> footprint t (shape entry) img base entry kind a.
      Proof. rewrite footprint_reachable. split; now apply same_reach. Qed.

      Lemma called_healthy : healthy entry.
      Proof.
        destruct is_called as [[held _ untraced mapped _ _ _ _] _ _].
        split; [exact held | | rewrite untraced; constructor].
        now intros kind a ?%may_footprint%mapped.
      Qed.

      Lemma own_stack a : is_own a <-> in_own_stack t entry a.
      Proof. unfold is_own, in_own_stack, in_range. cbn [limit top outermost stack_bytes abi glue_target]. lia. Qed.

      Lemma called_invited : invited s entry.
      Proof.
        destruct is_called as [[_ _ _ _ _ off_stack apart _] even admitted].
        pose proof (covered_in_array formed entry (offers features) bytes _ (shape_described entry)) as in_array.
        split; [now symmetry | now rewrite <- same_rsp in even | now left | | | |
                exact (admitted_length formed _ admitted) | apply admitted].
        - intros a ?%own_stack. apply may_footprint. now left.
        - intros x a listed covered. rewrite !may_footprint, !footprint_reachable.
          split; [right; left; now exists x | split; [right; now exists x |]].
          destruct (in_array _ _ listed covered) as (? & ? & _ & outside%off_stack & _).
          rewrite (in_stack_slots _ _ _ _ (shape_described entry)) in outside by lia. cbn [limit top outermost]. lia.
        - intros x y a x_listed y_listed different output (i & one & at_i & in_one & ? & <-)%(in_array _ _ x_listed).
          intros (j & other & at_j & in_other & <- & <-)%(in_array _ _ y_listed).
          apply (apart i one j other a); congruence.
      Qed.

      Lemma served_returned final :
        healthy final -> served s entry final -> direction_flag final = direction_flag entry ->
        function_returned t s img base entry final.
      Proof.
        intros well [? ? ? ? kept ? _ ? _] ?. split; [split; trivial | assumption ..].
        - exact I.
        - now rewrite <- same_rsp.
        - intros a outside. rewrite footprint_reachable in outside. apply kept; rewrite ?own_stack; contradict outside;
            [now left | now right].
        - intros e a listed ?%in_addresses. now apply may_footprint, (proj1 (Forall_forall _ _) (all_permitted _ well)).
      Qed.
    End Call.

    Lemma calls_complete :
      exists timed : list Z -> list event -> Prop,
        (keeps_secrets s = true -> forall leaks one other, timed leaks one -> timed leaks other -> one = other) /\
        forall entry noise, function_called t s img base entry -> entry_rsp first = entry_rsp entry ->
          public_arguments s first = public_arguments s entry ->
          exists final, completes t s img base entry red noise (fetches (trace final)) final /\ served s entry final /\
                        timed (declared_leaks s (on_entry s entry)) (trace final).
    Proof.
      destruct (service outermost eq_refl eq_refl eq_refl) as (timed & unique & runs).
      exists (timed (public_arguments s first)). split; [eauto |]. intros entry noise is_called rsp arguments.
      pose proof (called_in_shape _ _ _ _ _ is_called) as [_ here untraced _ _ _ _ _].
      specialize (runs entry (called_healthy _ is_called rsp arguments) untraced here
                       (called_invited _ is_called rsp arguments)).
      destruct (eventually_runs _ _ _ runs noise) as (steps & ? & final & run & -> & well & done & timing).
      destruct (run_steps_ran _ _ _ _ _ _ _ _ _ run) as (? & count & vectors). specialize (done vectors). exists final.
      replace (fetches (trace final)) with steps by now rewrite count, untraced.
      split; [split; [now rewrite <- rsp | now apply (served_returned _ rsp arguments)] |]. now rewrite arguments.
    Qed.
  End World.

  Theorem service_implements : implements_function t s img.
  Proof.
    unfold implements_function, always_completes, reveals_only, probes_its_stack. cbn [abi glue_target].
    rewrite no_red_zone. split; [| split; [| split]].
    - intros base entry noise is_called. destruct (calls_complete _ _ 0 is_called (Z.le_refl 0)) as (timed & _ & runs).
      destruct (runs entry noise) as (final & ? & _); eauto.
    - intros declared reveals base one other noise noise' one_called other_called (rsp & arguments & leaks).
      destruct (calls_complete _ _ 0 one_called (Z.le_refl 0)) as (timed & unique & runs).
      destruct (runs one noise) as (final & ? & _ & first), (runs other noise') as (final' & ? & _ & second); trivial.
      unfold declared_leaks, keeps_secrets in *. rewrite reveals in *.
      change (declared (on_entry s one) = declared (on_entry s other)) in leaks.
      rewrite leaks in first. pose proof (unique eq_refl _ _ _ first second) as same.
      exists (fetches (trace final)), final, final'. split; [assumption |]. now rewrite same.
    - intros erasing base entry noise is_called. assert (positive : 0 <= 2 ^ 64) by easy.
      destruct (calls_complete _ _ _ is_called positive) as (timed & _ & runs).
      destruct (runs entry noise) as (final & ? & [_ _ _ _ _ _ erased _ _] & _); trivial.
      destruct (erased erasing eq_refl) as [saved fading]. eexists _, final. do 2 (split; [eassumption |]).
      intros a own outside. apply fading; [now apply (own_stack _ _ _ _ _ entry) |].
      unfold in_range in outside. cbn [top outermost]. lia.
    - intros windows base entry noise is_called.
      destruct (calls_complete _ _ 0 is_called (Z.le_refl 0)) as (timed & _ & runs).
      destruct (runs entry noise) as (final & ? & [_ _ _ _ _ _ _ _ probes] & _); trivial.
      eexists _, final. split; [eassumption | exact (probes windows)].
  Qed.
End Function.
