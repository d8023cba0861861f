(** * A routine that behaves in every world implements its specification

    The world of an outermost call is its footprint. Two calls that are alike in public have the same one. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image Spec.X86.Convention.
From Fieldsmith Require Import Spec.Guarantee Spec.Function Spec.FunctionGuarantee Lifter.SymbolicMemoryProof.
From Fieldsmith Require Import Procedure.Meaning Glue.Lines Glue.Frame Glue.CompileProcedure Glue.StackUse.
From Fieldsmith Require Import Glue.LocalityProof Glue.RunsProof Glue.InstructionsProof Glue.ArgumentsProof.
From Fieldsmith Require Import Glue.BehaviourProof.
Import ListNotations.
Local Open Scope Z_scope.

Section Function.
  Variables (features : list feature) (bytes : Z) (s : specification) (img : image) (use : stack_use).

  Local Notation t := (glue_target (offers features) bytes).
  Local Notation shape := (shape t s).

  Hypothesis formed : well_formed (formals s).
  Hypothesis enough_stack : 0 <= deepest use <= bytes.
  Hypothesis relocations_fit :
    forall section offset f, In section (sections img) -> In (offset, f) (relocations section) ->
    0 <= offset /\ offset + Z.of_nat (fixup_bytes f) <= Z.of_nat (length (contents section)).
  Hypothesis behaviour : forall the_world : world, sections the_image = sections img -> has = offers features ->
    behaves s features use True (base (entry_section img) + entry_offset img).

  Lemma shape_described entry : Forall2 (describes (on_entry s entry)) (formals s) (arguments (shape entry)).
  Proof.
    apply Forall2_mapped. intros x listed. do 3 (split; [reflexivity |]). cbn [bounds as_argument].
    rewrite repeat_length, (count_given formed) by assumption. now apply Z2Nat.id, (given_count_positive formed).
  Qed.

  Definition reachable (base : nat -> Z) (entry : machine) (kind : access) (a : Z) : Prop :=
    match kind with
    | Execute => in_section img base true a
    | Read => entry_rsp entry - bytes <= a < entry_rsp entry + 8 + stack_argument_bytes (formals s) \/
              (exists x, In x (formals s) /\ covers s entry x a) \/ in_section img base false a
    | Write => entry_rsp entry - bytes <= a < entry_rsp entry \/ is_written_by s entry a
    end.

  Lemma footprint_reachable base entry kind a :
    footprint t (shape entry) img base entry kind a <-> reachable base entry kind a.
  Proof.
    pose proof (fun i argument =>
      in_array_covered formed entry (offers features) bytes _ (shape_described entry) i argument a) as covered.
    pose proof (fun x => covered_in_array formed entry (offers features) bytes _ (shape_described entry) x a)
      as in_array.
    destruct kind; cbn [footprint reachable];
      [rewrite (in_stack_range _ _ _ _ (shape_described entry)) by lia | | reflexivity].
    - apply or_iff_compat_l, or_iff_compat_r. split.
      + intros (? & ? & (x & ?%nth_error_In & ? & _)%covered). now exists x.
      + intros (x & listed & (i & argument & _ & ? & _)%(in_array _ listed)). now exists i, argument.
    - cbv [in_own_stack in_range glue_target abi stack_bytes system_v_no_red_zone system_v_with home_bytes]. split.
      + intros [| (? & ? & (x & ?%nth_error_In & ? & -> & _)%covered & ?)]; [lia | right; now exists x].
      + intros [| (x & listed & ? & (i & argument & _ & ? & ? & _)%(in_array _ listed))]; [lia | right].
        exists i, argument. split; [assumption | congruence].
  Qed.

  Lemma same_reach base one other kind a :
    entry_rsp one = entry_rsp other -> public_arguments s one = public_arguments s other ->
    reachable base one kind a -> reachable base other kind a.
  Proof.
    intros rsp same. assert (covered : forall x, In x (formals s) -> covers s one x a -> covers s other x a).
    { intros x listed. pose proof (f_equal snd (ext_in_map same x listed)) as address. unfold covers, given.
      destruct x; trivial. cbn [snd] in address. now rewrite same, address. }
    destruct kind; cbn [reachable]; rewrite ?rsp; trivial.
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
      split; [| apply register_is_word]. apply (reachable_mapped Read). left. unfold stack_argument_bytes. lia.
    Qed.

    Lemma stack_is_reachable a :
      entry_rsp first - bytes <= a < entry_rsp first -> reachable base first Read a /\ reachable base first Write a.
    Proof. split; left; unfold stack_argument_bytes; lia. Qed.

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

      Lemma called_ready : ready s use entry.
      Proof.
        destruct is_called as [[_ _ _ _ _ off_stack apart _] even admitted].
        pose proof (covered_in_array formed entry (offers features) bytes _ (shape_described entry)) as in_array.
        split; [exact even | cbn [limit top outermost]; lia | | | | exact (admitted_length formed _ admitted) |
          apply admitted].
        - intros a ?. left. lia.
        - intros x a listed covered. rewrite !may_footprint, !footprint_reachable.
          split; [right; left; now exists x | split; [right; now exists x |]].
          destruct (in_array _ _ listed covered) as (? & ? & _ & outside%off_stack & _).
          rewrite (in_stack_range _ _ _ _ (shape_described entry)) in outside by lia. cbn [limit outermost]. lia.
        - intros x y a x_listed y_listed different output (i & one & at_i & in_one & ? & <-)%(in_array _ _ x_listed).
          intros (j & other & at_j & in_other & <- & <-)%(in_array _ _ y_listed).
          apply (apart i one j other a); congruence.
      Qed.

      Lemma finished_returned steps final :
        healthy final -> finished s features use entry final -> ran (offers features AVX2) steps entry final ->
        function_returned t s img base entry final.
      Proof.
        intros well [? ? ? kept ? _ _ clear] (? & _ & vectors). split; [split; trivial | assumption |].
        - exact I.
        - intros n [].
        - intros a outside. rewrite footprint_reachable in outside. cbn [limit outermost reachable] in *.
          apply kept; [lia | tauto].
        - intros e a listed ?%in_addresses. now apply may_footprint, (proj1 (Forall_forall _ _) (all_permitted _ well)).
        - intros (zeros & ? & wide)%clear. split; [| split; [| assumption]].
          + intros r ? unsaved. destruct (answers s), r; try (now right); try (now destruct unsaved; cbn; auto 7);
              try easy;
              left; apply zeros; cbn; auto 10.
          + intros n ?. destruct (offers features AVX2); [left; auto | right; now rewrite vectors].
      Qed.
    End Call.

    Lemma calls_complete :
      exists timed : list Z -> list event -> Prop,
        (keeps_secrets s = true -> forall leaks one other, timed leaks one -> timed leaks other -> one = other) /\
        forall entry noise, function_called t s img base entry -> entry_rsp first = entry_rsp entry ->
          public_arguments s first = public_arguments s entry ->
          exists final, completes t s img base entry red noise (fetches (trace final)) final /\
                        finished s features use entry final /\
                          timed (declared_leaks s (on_entry s entry)) (trace final).
    Proof.
      destruct (behaviour outermost eq_refl eq_refl) as (timed & unique & runs).
      exists (timed (entry_rsp first) (public_arguments s first)). split; [eauto |].
      intros entry noise is_called rsp arguments.
      pose proof (called_in_shape _ _ _ _ _ is_called) as [_ here untraced _ _ _ _ _].
      specialize (runs I [] entry (called_healthy _ is_called rsp arguments) here
        (called_ready _ is_called rsp arguments)).
      destruct (eventually_runs _ _ _ runs noise) as (steps & ? & final & run & ->
        & well & done & events & traced & timing).
      pose proof (run_steps_ran _ _ _ _ _ _ _ _ _ run) as kept. rewrite untraced, app_nil_r in traced. exists final.
      replace (fetches (trace final)) with steps by (destruct kept as (_ & -> & _); now rewrite untraced).
      split; [split; [now rewrite <- rsp | now apply (finished_returned _ rsp arguments steps)] |].
      now rewrite traced, rsp, arguments.
    Qed.
  End World.

  Theorem behaviour_implements : implements_function t s img.
  Proof.
    split; [| split].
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
      destruct (runs entry noise) as (final & ? & [_ _ _ _ _ fading [eight saved]%(fun f => f erasing) _] & _); trivial.
      eexists _, final. split; [eassumption | split; [now apply saved |]]. intros a ?. apply fading; [reflexivity |].
      now rewrite eight.
  Qed.
End Function.
