(** * A call does what its meaning says

    Slices that miss each other lie apart in memory, so the callee is called as it must be; and what it leaves
    alone in memory, it leaves alone in the storage. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics Spec.X86.Convention.
From Fieldsmith Require Import Spec.Function Procedure.Language Procedure.Meaning Glue.Lines Glue.Frame.
From Fieldsmith Require Import Glue.CompileExpression Glue.CompileProcedure Glue.StackUse Glue.LocalityProof.
From Fieldsmith Require Import Glue.RunsProof Glue.TriplesProof Glue.InstructionsProof Glue.ArgumentsProof.
From Fieldsmith Require Import Glue.BehaviourProof Glue.FrameProof Glue.BodyProof Glue.ExpressionProof.
From Fieldsmith Require Import Glue.PassingProof.
Import ListNotations.
Local Open Scope Z_scope.

Lemma combine_firsts {A B} (xs : list A) : forall ys :
  list B, length ys = length xs -> map fst (List.combine xs ys) = xs.
Proof. induction xs as [| x xs IH]; intros [| y ys] [=]; cbn; [| rewrite IH]; auto. Qed.

Lemma filter_firsts {A B} (chosen : A -> bool) (xs : list (A * B)) :
  filter chosen (map fst xs) = map fst (filter (fun '(x, _) => chosen x) xs).
Proof. induction xs as [| [x y] xs IH]; [reflexivity |]. cbn. rewrite IH. now destruct (chosen x). Qed.

Lemma named_only {A} (default : A) items name x :
  In (name, x) items -> (forall y, In (name, y) items -> y = x) -> named default items name = x.
Proof.
  induction items as [| [other y] rest IH]; [easy |]. cbn [named]. intros listed only.
  destruct (String.eqb_spec other name) as [-> |]; [now apply only; left |].
  apply IH; [destruct listed; congruence | auto using in_cons].
Qed.

Section Procedure.
  Context {the_world : world} {the_links : linking} {the_procedure : activation}.
  Implicit Types (g : ghost).

  Variables (callee : specification) (actuals : list actual) (its_use : stack_use).
  Hypothesis callee_formed : well_formed (formals callee).
  Hypothesis counted : length actuals = length (formals callee).

  Definition has_room_for : Prop :=
    0 <= dirty its_use /\ 0 <= deepest its_use /\ stack_argument_bytes (formals callee) <= outgoing /\
    16 + frame_depth spec declared the_body + deepest its_use <= deepest use /\
    8 + frame_depth spec declared the_body + dirty its_use <= reach.

  Hypothesis room : has_room_for.

  Local Notation pairs := (pairs callee actuals).

  Definition actual_word (v : overt) (m : storage) (a : actual) : Z :=
    match a with
    | Pointer array offset => word (address_of v array + value (here v) (bound v) m offset)
    | ByValue e => value (here v) (bound v) m e
    end.

  Definition shown_arguments (v : overt) : list (string * Z) :=
    map (fun '(x, a) => (formal_name x, match x with SecretWord _ _ => 0 | _ =>
      narrowed x (actual_word v (fun _ _ => 0) a) end)) pairs.

  Definition may_call g : Prop := call_allowed (here g) (bound g) (stored_in g) callee actuals.

  Lemma paired_formals : formals callee = map fst pairs.
  Proof. symmetry. now apply combine_firsts. Qed.

  Lemma paired x : In x (formals callee) -> exists a, In (x, a) pairs.
  Proof. rewrite paired_formals. intros ([? a] & <- & ?)%in_map_iff. now exists a. Qed.

  Section Entry.
    Variables (g : ghost) (entry : machine).
    Hypothesis is_launched : launched g.
    Hypothesis allowed : may_call g.
    Hypothesis words : forall x a, In (x, a) pairs ->
      word_for callee entry x = narrowed x (actual_word g (stored_in g) a).

    Local Notation slice_for := (passed_slice (here g) (bound g) (stored_in g) callee actuals).
    Local Notation written := (written_slices (here g) (bound g) (stored_in g) callee actuals).

    Lemma passes pair : In pair pairs -> passes_safely (here g) (bound g) (stored_in g) callee actuals pair.
    Proof. apply Forall_forall, allowed. Qed.

    Lemma same_counts x a :
      In (x, a) pairs -> element_count (given callee entry) x =
        passed_count (here g) (bound g) (stored_in g) callee actuals x.
    Proof.
      intros ?%in_combine_l. apply (same_count callee_formed); [assumption |]. intros name bytes listed.
      rewrite (given_word callee_formed _ _ _ listed).
      destruct (paired _ listed) as [[| e] pair]; [now apply passes in pair |].
      rewrite (words _ _ pair). symmetry.
      apply named_only; [apply in_flat_map; eexists; split; [exact pair | now left] |].
      intros y ([[other ? | |] [| f]] & also & found)%in_flat_map; try easy. destruct found as [[= -> <-] | []].
      assert (distinct : NoDup (map (fun pair => formal_name (fst pair)) pairs)) by (rewrite <- map_map,
        <- paired_formals; apply callee_formed).
      now injection (distinct_keys _ _ _ _ distinct pair also eq_refl) as <- <-.
    Qed.

    Lemma pointer_passed x array offset :
      In (x, Pointer array offset) pairs ->
      inside (here g) (slice_for x array offset) /\ (is_output x = true -> may_change g (slice_for x array offset)) /\
      (0 < slice_size (slice_for x array offset) -> word_for callee entry x = address_of g array + value_of offset g) /\
      forall a, covers callee entry x a <-> slice_covers g (slice_for x array offset) a.
    Proof.
      intros pair. pose proof (passes _ pair) as safe. destruct x as [| | how name bytes count]; try easy.
      destruct safe as [within writable].
      split; [assumption | split; [intros output; now rewrite output in writable |]].
      pose proof (slice_start _ _ _ _ is_launched within) as unwrapped. unfold covers, slice_covers, formal_size.
      rewrite (words _ _ pair), (same_counts _ _ pair).
      cbn [narrowed actual_word passed_slice slice_array slice_offset slice_size].
      split; [exact unwrapped | lia].
    Qed.

    Lemma covered_slice x a :
      In x (formals callee) -> covers callee entry x a ->
      exists array offset, In (x, Pointer array offset) pairs /\ slice_covers g (slice_for x array offset) a.
    Proof.
      intros [[array offset | e] pair]%paired covered; [| apply passes in pair; now destruct x].
      exists array, offset. split; [assumption | now apply (pointer_passed _ _ _ pair)].
    Qed.

    Lemma passed_contents now mem pair :
      arrays_hold (restored g now) mem -> In pair pairs ->
      contents_of callee entry mem (fst pair) = passed_entry (here g) (bound g) (stored_in g) callee actuals now pair.
    Proof.
      intros held listed. pose proof (passes _ listed) as safe. destruct pair as [x a].
      apply (f_equal (pair (formal_name x))).
      destruct x as [| | how name bytes count], a as [array offset | e]; try easy; cbn [fst];
        try now rewrite (words _ _ listed).
      destruct (pointer_passed _ _ _ listed) as (within & _ & start & _).
      pose proof (formal_width callee_formed _ (in_combine_l _ _ _ _ listed)).
      unfold view, FunctionGuarantee.length_of. fold (given callee entry). rewrite (same_counts _ _ listed).
      apply map_ext_in.
      unfold inside in within. cbn [passed_slice slice_array slice_offset slice_size formal_bytes] in *.
      set (elements := passed_count _ _ _ _ _ _) in *. intros k [_ ?]%in_seq. rewrite start, <- Z.add_assoc by nia.
      apply (cell_in_memory _ _ _ _ _ held). unfold inside, value_of.
      cbn [slice_array slice_offset slice_size restored seen]. nia.
    Qed.

    Hypothesis entry_arrays_hold : arrays_hold g (memory entry).
    Hypothesis entry_stack : entry_rsp entry = frame_start g - 8.

    Lemma entry_values_passed : on_entry callee entry = passed_before (here g) (bound g) (stored_in g) callee actuals.
    Proof.
      apply (f_equal Values). rewrite paired_formals at 1. rewrite map_map. apply map_ext_in. intros pair.
      now apply passed_contents.
    Qed.

    Lemma entry_public : forallb shows_no_secret pairs = true -> public_arguments callee entry = shown_arguments g.
    Proof.
      intros visible. unfold FunctionGuarantee.public_arguments. rewrite paired_formals at 1. rewrite map_map.
      apply map_ext_in.
      intros [x a] pair. cbn [fst]. rewrite (words _ _ pair). apply (proj1 (forallb_forall _ _) visible) in pair.
      destruct x, a; try reflexivity; cbn [actual_word];
        now rewrite (SimplifyProof.public_anywhere _ _ _ (fun _ _ => 0) _ pair).
    Qed.

    Lemma entry_ready : ready callee its_use entry.
    Proof.
      pose proof (frame_bounds is_launched). destruct frame_fits, room as (? & ? & ? & ? & ?).
      destruct (launched_ready _ is_launched). split; rewrite ?entry_stack.
      - rewrite Z.sub_add. apply (frame_aligned is_launched).
      - lia.
      - intros a ?. apply may_stack. lia.
      - intros x a listed (array & offset & pair & covered)%(covered_slice _ _ listed).
        destruct (pointer_passed _ _ _ pair) as (within & writable & _).
        destruct (occupied_rights is_launched _ _ (slice_occupies _ _ _ within covered)) as (? & ? & may_write).
        split; [assumption | split; [| lia]]. now intros [_ []%may_write]%writable.
      - intros x y a x_listed y_listed different%String.eqb_neq output.
        intros (one & at_one & first & in_one)%(covered_slice _ _ x_listed)
          (other & at_other & second & in_other)%(covered_slice _ _ y_listed).
        destruct (pointer_passed _ _ _ first) as (_ & writable & start & _),
          (pointer_passed _ _ _ second) as (within & _ & start' & _).
        destruct (misses_apart _ _ _ _ is_launched (writable output) within in_one in_other) as [overlap same].
        pose proof allowed as (_ & _ & coexist & _). rewrite Forall_forall in coexist. apply coexist in first.
        rewrite Forall_forall in first. apply first in second. cbn [coexists] in second.
        rewrite output, different in second.
        destruct second as [| [[? input]%andb_true_iff offsets]]; [easy |]. split; [assumption |].
        split; [now destruct y as [| | []] |]. unfold slice_covers in *. rewrite start, start' by lia.
        cbn [slice_array passed_slice] in same. unfold value_of. congruence.
      - intros x [[array offset | e] pair]%paired.
        + destruct (pointer_passed _ _ _ pair) as (within & _). pose proof (size_below is_launched array).
          unfold formal_size. rewrite (same_counts _ _ pair). unfold inside in within.
          cbn [passed_slice slice_array slice_offset slice_size] in within. lia.
        + pose proof (formal_width callee_formed _ (in_combine_l _ _ _ _ pair)). apply passes in pair.
          unfold formal_size. destruct x; try easy; cbn [element_count]; lia.
      - rewrite entry_values_passed. apply allowed.
    Qed.

    Lemma written_changeable : Forall (may_change g) written.
    Proof.
      apply Forall_forall. intros part ([x [array offset |]] & pair & listed)%in_flat_map; [| easy].
      destruct (is_output x) eqn:output; [destruct listed as [<- | []] | easy]. now apply (pointer_passed _ _ _ pair).
    Qed.

    Lemma written_in_slice a : is_written_by callee entry a -> exists part, In part written /\ slice_covers g part a.
    Proof.
      intros (x & listed & output & (array & offset & pair & covered)%(covered_slice _ _ listed)). eexists.
      split; [| exact covered].
      apply in_flat_map. eexists. split; [exact pair |]. cbv beta iota. rewrite output. now left.
    Qed.

    Lemma after_return its_features s final :
      in_body g s -> (forall r, r <> RSP -> register_value entry r = register_value s r) ->
      (forall a, ~ frame_start g - 8 <= a < frame_start g -> memory entry a = memory s a) ->
      finished callee its_features its_use entry final ->
      exists m answer, in_body (restored g m) final /\ changes_only (here g) written (stored_in g) m /\
        promises callee (passed_before (here g) (bound g) (stored_in g) callee actuals)
                 (passed_after (here g) (bound g) (stored_in g) callee actuals m) answer.
    Proof.
      intros body registers pushed [_ rsp kept outside promised fading _ _]. rewrite entry_stack in *.
      pose proof (frame_bounds is_launched). destruct room as (? & ? & ? & ? & ?).
      assert (same : forall a, ~ limit <= a < frame_start g ->
        (forall part, In part written -> ~ slice_covers g part a) ->
                               memory final a = memory s a).
      { intros a ? free. rewrite outside, pushed; [reflexivity | lia | lia |]. intros (part & ? & ?)%written_in_slice.
        now apply (free part). }
      destruct (body_after_writes g s final written body) as (m & body' & changed); [| exact written_changeable | |].
      - apply (opened_after _ _ _ body).
        + intros r saved. destruct r; try discriminate;
            try (rewrite kept, registers; [reflexivity | discriminate | cbn; auto 7]).
          rewrite rsp, (opened_rsp _ _ body), Z.sub_add. apply word_of_word. unfold is_word. lia.
        + intros a ? ?. apply same; [lia |].
          intros part [within writable]%(proj1 (Forall_forall _ _) written_changeable) covered.
          apply (slice_occupies _ _ _ within), (occupied_rights is_launched) in covered as (_ & _ & place).
          destruct (place writable) as [_ []]; [lia | easy].
        + intros silent a ?. rewrite <- pushed by lia. apply fading; [assumption | lia].
      - intros a ?. apply same. lia.
      - eexists m, _. do 2 (split; [assumption |]). rewrite <- entry_values_passed.
        replace (passed_after _ _ _ _ _ m) with (on_return callee entry final); [exact promised |].
        apply (f_equal Values). rewrite paired_formals at 1. rewrite filter_firsts, map_map. apply map_ext_in.
        intros pair [? _]%filter_In. apply passed_contents; [apply body' | assumption].
    Qed.
  End Entry.

  (** ** The code *)

  Definition nth_actual (i : nat) g : Z :=
    match nth_error pairs i with Some (_, a) => actual_word g (stored_in g) a | None => 0 end.

  Lemma argument_generates name i general :
    nth_error (map (argument_code features layout (may_share spec) name) pairs) i = Some general ->
      generates general may_call (nth_actual i).
  Proof.
    rewrite nth_error_map. unfold nth_actual.
    destruct (nth_error pairs i) as [[x a] |] eqn:found; [intros [= <-] | discriminate].
    apply nth_error_In in found. intros F r pool free allowed.
    destruct x, a; try apply triple_objection; try (apply compute_evaluates; [assumption |]; intros g s ?%allowed;
      now apply (passes g) in found).
    now apply compute_pointer_generates.
  Qed.

  Theorem call_runs name its_features premise p q :
    forallb shows_no_secret pairs = true -> behaves callee its_features its_use premise (callee_at name) ->
    placed (pass_arguments features layout (may_share spec) name pairs ++ [CallTo name]) p q ->
    exists timed : overt -> list Z -> list event -> Prop,
      (keeps_secrets callee = true -> forall v leaks one other, timed v leaks one -> timed v leaks other ->
        one = other) /\
      forall g s calls, premise -> healthy s -> at_ p (body_with may_call) g s ->
        let before := passed_before (here g) (bound g) (stored_in g) callee actuals in
        arrives calls s (fun events s' =>
          timed g (declared_leaks callee before) events /\
          exists m answer, at_ q in_body (restored g m) s' /\
            changes_only (here g) (written_slices (here g) (bound g) (stored_in g) callee actuals) (stored_in g) m /\
            promises callee before (passed_after (here g) (bound g) (stored_in g) callee actuals m) answer).
  Proof.
    intros visible (timed & determined & behaviour)
      (middle & arguments & start & stop & padding & call & ->)%placed_app.
    set (all := map (argument_code features layout (may_share spec) name) pairs).
    assert (how_many : length all = length (formals callee)) by (unfold all; now rewrite paired_formals, !map_length).
    pose proof (passing_steady all may_call nth_actual) as stays. destruct room as (? & ? & ? & ? & ?).
    apply (passes_all all may_call nth_actual (argument_generates name)) in arguments; [| now rewrite how_many].
    destruct (goes_on _ _ _ arguments (goes_over_padding _ _ _ stays padding)) as [prepared prepares].
    destruct (eventually_executes _ _ _ _ call) as (e & _ & executes).
    exists (fun v leaks events => exists own, timed (frame_start v - 8) (shown_arguments v) leaks own /\
                                              events = (own ++ [Build_event Write (frame_start v - 8) 8; e]) ++
                                                prepared v).
    split; [intros secretive v leaks ? ? (one & first & ->) (other & second & ->);
      now rewrite (determined secretive _ _ _ _ _ first second) |].
    intros g s0 calls granted well0 holds before. apply (arrives_then _ _ _ _ (prepares g s0 calls holds well0)).
    intros ? s well [-> [there passed]]. destruct (stays _ _ passed) as [? kept]. apply executes; trivial.
    intros s1 passed1%kept well1 next traced. pose proof passed1 as [[[body allowed] _] _].
    pose proof (frame_bounds body). pose proof (opened_rsp _ _ body) as rsp.
    destruct (push_runs (Some (callee_at name)) (rip s1) s1 well1)
      as (pushed & ran & well' & _ & traced' & lowered & registers & poked); [lia .. |].
    rewrite rsp, next in *. set (entry := with_rip pushed (callee_at name)). eexists entry, _.
    split; [cbv [execute and_then read_rip]; now rewrite next, ran | split; [reflexivity |]].
    assert (unpushed : forall a, ~ frame_start g - 8 <= a < frame_start g -> memory entry a = memory s1 a).
    { intros a ?. change (memory entry) with (memory pushed). rewrite poked. apply poke_outside. lia. }
    assert (words : forall x a, In (x, a) pairs ->
      word_for callee entry x = narrowed x (actual_word g (stored_in g) a)).
    { intros x a [i found]%In_nth_error.
      rewrite (word_for_nth callee_formed _ i) by now rewrite paired_formals, nth_error_map, found.
      rewrite (passed_word _ _ _ _ _ entry i passed1); trivial;
        [unfold nth_actual; now rewrite found | | intros; apply unpushed; lia].
      unfold all. rewrite map_length. apply nth_error_Some. congruence. }
    assert (held : arrays_hold g (memory entry)).
    { intros array offset within. rewrite unpushed; [now apply body |].
      destruct (occupied_rights body array (address_of g array + offset)) as (_ & ? & _); unfold occupies; lia. }
    assert (back : return_address entry = q).
    { unfold return_address. change (peek (memory pushed) (sp pushed) 8 = q). rewrite lowered, poked, peek_poke.
      destruct call as (? & _ & fetch). destruct (fetch s well there) as (? & _ & _ & <- & _). apply Zmod_mod. }
    replace (q :: calls) with (return_address entry :: calls) by now rewrite back.
    eapply eventually_weaken.
    { apply (behaviour granted calls entry); [now destruct well' | reflexivity | now apply (entry_ready g _ body)]. }
    intros ? final (-> & ? & done & own & traced'' & timing). do 2 (split; [trivial |]).
    exists (own ++ [Build_event Write (frame_start g - 8) 8; e]). change (trace entry) with (trace pushed) in traced''.
    split; [now rewrite traced'', traced', traced, <- app_assoc |]. split.
    - exists own. split; [| reflexivity]. change (entry_rsp entry) with (sp pushed) in timing.
      now rewrite lowered, (entry_public g _ words visible), (entry_values_passed g _ body) in timing.
    - destruct (after_return g entry body allowed words held lowered _ _ _ body registers unpushed done)
        as (m & answer & ? & ?).
      exists m, answer. split; [| assumption]. split; [rewrite <- back; apply done | assumption].
  Qed.
End Procedure.
