(** * An entry that passes its check, with a body that behaves, serves under Win64 *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics Spec.X86.Convention.
From Fieldsmith Require Import Spec.Function Spec.FunctionGuarantee Lifter.SymbolicByteProof Lifter.SymbolicMemoryProof.
From Fieldsmith Require Import Lifter.LayoutProof Procedure.Meaning Glue.Lines Glue.Frame Glue.CompileProcedure.
From Fieldsmith Require Import Glue.StackUse Glue.RunsProof Glue.TriplesProof Glue.InstructionsProof.
From Fieldsmith Require Import Glue.ArgumentsProof Glue.BehaviourProof Glue.ServiceProof Glue.Entry Glue.SketchProof.
From Fieldsmith Require Import Glue.LocalityProof.
Import ListNotations.
Local Open Scope Z_scope.

Local Notation windows := (any_target (calling := win64)).

(** ** The same arguments in both conventions *)

Section Moved.
  Variables (s : specification) (entry inner : machine).
  Hypothesis same_words : forall i, (i < length (formals s))%nat -> nth_word inner i = argument_word win64 entry i.

  Lemma moved_word x : word_for s inner x = FunctionGuarantee.word_for windows s entry x.
  Proof.
    enough (word_named any_target s inner = word_named windows s entry) as same
      by (unfold FunctionGuarantee.word_for; now rewrite same).
    unfold word_named. f_equal. apply map_ext_in. intros [i y] found%in_numbered. f_equal.
    apply same_words, nth_error_Some. congruence.
  Qed.

  Lemma moved_public : public_arguments s inner = FunctionGuarantee.public_arguments windows s entry.
  Proof. apply map_ext. intros x. now rewrite moved_word. Qed.

  Lemma moved_covers x a : covers s inner x a <-> covers (calling := win64) s entry x a.
  Proof. unfold covers, given. now rewrite moved_word, moved_public. Qed.

  Lemma moved_contents mem x : contents_of s inner mem x = FunctionGuarantee.contents_of windows s entry mem x.
  Proof. unfold FunctionGuarantee.contents_of, length_of. now rewrite moved_word, moved_public. Qed.
End Moved.

Lemma is_among_spec all r : is_among all r = true <-> In r all.
Proof.
  unfold is_among. rewrite existsb_exists. split; [now intros (? & ? & ->%same_register_eq) |].
  eauto using same_register_refl.
Qed.

Section Entry.
  Context {the_world : world}.
  Variables (s : specification) (stack : Z) (features : list feature) (use : stack_use).
  Hypothesis stack_limit : limit = top - stack.
  Hypothesis some_stack : 0 <= stack.
  Hypothesis some_depth : 0 <= deepest use.

  Local Notation body_vectors := (vector_count (offers features)).
  Local Notation depicts := (depicts s stack).
  Local Notation is_own := (is_own (calling := win64)).
  Local Notation outputs := (filter is_output (formals s)).

  Definition before_body (entry : machine) : situation := Build_situation entry (memory entry) None.

  Lemma depicts_first entry :
    healthy entry -> trace entry = [] -> invited (calling := win64) s entry ->
    depicts (before_body entry) (first_sketch s) entry.
  Proof.
    intros ? untraced called. split; try easy.
    - cbn [level first_sketch]. rewrite <- (invited_top _ _ called). unfold entry_rsp. lia.
    - now intros x (offset & <- & _)%in_map_iff.
    - now right.
    - rewrite untraced. split; cbn; [trivial | lia].
  Qed.

  Lemma arrays_are_foreign entry x a :
    invited (calling := win64) s entry -> In x (formals s) -> covers (calling := win64) s entry x a ->
    ~ limit <= a < top + ceiling s /\ ~ is_own a.
  Proof.
    intros called listed (_ & _ & apart)%(invited_arrays _ _ called _ _ listed). fold (ceiling s) in apart.
    pose proof (ceiling_bound s). rewrite own_range. lia.
  Qed.

  (** What the body has done outside the entry's own stack. *)
  Definition accomplished (c : situation) : Prop :=
    (forall a, ~ is_own a -> ~ is_written_by (calling := win64) s (origin c) a -> outside c a = memory (origin c) a) /\
    exists word, answer c = Some word /\
      promises s (FunctionGuarantee.on_entry windows s (origin c))
               (Values (map (FunctionGuarantee.contents_of windows s (origin c) (outside c)) outputs))
               (if answers s then word else 0).

  (** ** The body *)

  Section Body.
    Variables (entry inner : machine) (k k' : sketch).
    Hypothesis depicted : depicts (before_body entry) k inner.
    Hypothesis sketched : sketch_body s stack use body_vectors k = inl k'.

    Let called : invited (calling := win64) s entry := depicted_call _ _ _ _ _ depicted.

    Lemma body_tests :
      level k mod 16 = 0 /\ - stack <= level k - deepest use /\ lowest_touched k - page_bytes <= - stack /\
      (forall i, (i < length (formals s))%nat -> outgoing k i = incoming i) /\
      level k + 8 + stack_argument_bytes (formals s) <= 0 /\ k' = after_body s body_vectors k.
    Proof.
      apply insisted in sketched as [?%Z.eqb_eq [?%Z.leb_le [?%Z.leb_le rest]%insisted]%insisted].
      apply insisted_on_all in rest as [placed [?%Z.leb_le [= <-]]%insisted]. repeat split; trivial.
      intros i ?. apply same_content_equal, placed, in_seq. lia.
    Qed.

    Lemma inner_rsp : entry_rsp inner = top + level k.
    Proof. apply depicted. Qed.

    Lemma words_moved i : (i < length (formals s))%nat -> nth_word inner i = argument_word win64 entry i.
    Proof.
      intros moved%body_tests. assert (value : stands_for (before_body entry) (outgoing k i) (nth_word inner i)).
      { unfold outgoing, argument_word. change (argument_registers (_ : convention)) with (argument_registers system_v).
        destruct (nth_error _ i); [apply (depicted_register _ _ depicted) |].
        rewrite inner_rsp, <- Z.add_assoc. apply (depicted_slot _ _ depicted). right. unfold stack_slot.
        change (home_bytes _) with 0. lia. }
      rewrite moved in value. revert value. generalize (nth_word inner i). unfold incoming, argument_word.
      rewrite (invited_top _ _ called). now destruct (nth_error _ i).
    Qed.

    Lemma inputs_moved : on_entry s inner = FunctionGuarantee.on_entry windows s entry.
    Proof.
      apply (f_equal Values), map_ext_in. intros x listed. rewrite (moved_contents _ _ _ words_moved).
      apply (same_contents (calling := win64)). intros a [_ ?]%(arrays_are_foreign _ _ _ called listed).
      now apply depicted.
    Qed.

    Lemma inner_ready : ready s use inner.
    Proof.
      destruct body_tests as (aligned & ? & _ & _ & ? & _). pose proof (ceiling_bound s).
      assert (0 <= stack_argument_bytes (formals s)) by (unfold stack_argument_bytes; lia).
      destruct called as [_ even above _ arrays apart short assumed]. fold (ceiling s) in above, arrays.
      split; rewrite ?inner_rsp.
      - clear - aligned even. Z.div_mod_to_equations. lia.
      - lia.
      - intros. apply above. lia.
      - intros x a listed (? & ? & ?)%(moved_covers _ _ _ words_moved)%(arrays _ _ listed). repeat split; trivial. lia.
      - intros x y a. rewrite !(moved_covers _ _ _ words_moved), !(moved_word _ _ _ words_moved). apply apart.
      - unfold not_too_long, given. now rewrite (moved_public _ _ _ words_moved).
      - now rewrite inputs_moved.
    Qed.

    Variable final : machine.
    Hypothesis done : finished s features use inner final.

    Definition after_the_body : situation := Build_situation entry (memory final) (Some (register_value final RAX)).

    Lemma still_stands_for x v : stands_for (before_body entry) x v -> stands_for after_the_body x v.
    Proof. now destruct x. Qed.

    Lemma frame_kept a : top + level k <= a < top + ceiling s -> memory final a = memory inner a.
    Proof.
      intros ?. destruct (depicted_level _ _ _ _ _ depicted). apply done; [rewrite inner_rsp; lia |].
      intros (x & listed & _ & [? _]%(moved_covers _ _ _ words_moved)%(arrays_are_foreign _ _ _ called listed)). lia.
    Qed.

    Lemma body_accomplished : accomplished after_the_body.
    Proof.
      split; cbn [origin outside answer after_the_body].
      - intros a foreign unwritten. rewrite (finished_memory _ _ _ _ _ done); [now apply depicted | |].
        + rewrite own_range in foreign. rewrite inner_rsp.
          destruct (depicted_level _ _ _ _ _ depicted). lia.
        + intros (x & ? & ? & ?%(moved_covers _ _ _ words_moved)). apply unwritten. now exists x.
      - eexists. split; [reflexivity |].
        rewrite <- inputs_moved, <- (map_ext _ _ (moved_contents _ _ _ words_moved _)). apply done.
    Qed.

    Lemma body_cleared : erases_registers s = true -> cleared (answers s) body_vectors final.
    Proof. intros erasing. apply done. unfold erases_registers in erasing. now destruct (erases s). Qed.

    Lemma depicts_after_body events :
      healthy final -> trace final = events ++ trace inner -> depicts after_the_body k' final.
    Proof.
      intros ? traced. destruct body_tests as (_ & ? & probed & _ & ? & result). rewrite result.
      pose proof (ceiling_bound s).
      assert (0 <= stack_argument_bytes (formals s)) by (unfold stack_argument_bytes; lia).
      pose proof depicted as [_ _ [_ ?] registers _ held _ soil pages _].
      split; trivial; cbn [level in_registers in_vectors slots soiled lowest_touched flags_erased after_body].
      - split; [| lia]. rewrite (finished_rsp _ _ _ _ _ done), inner_rsp, <- Z.add_assoc.
        apply (frame_unwrapped _ _ stack_limit depicted). lia.
      - intros r plain. destruct (is_among _ r) eqn:kept.
        { rewrite (finished_registers _ _ _ _ _ done) by now apply is_among_spec.
          now apply still_stands_for, registers. }
        destruct (same_register r RAX && answers s) eqn:answering.
        { now apply andb_true_iff in answering as [->%same_register_eq _]. }
        destruct (erases_registers s) eqn:erasing; [apply (body_cleared erasing), is_among_spec | exact I].
        now destruct r, (answers s).
      - intros n. destruct (_ && _) eqn:zero; [| exact I].
        apply andb_true_iff in zero as [erasing ?%Nat.ltb_lt]. now apply (body_cleared erasing).
      - intros x [listed [?%Z.leb_le ?%Z.leb_le]%andb_true_iff]%filter_In _.
        rewrite (peek_same _ _ (memory inner)) by (intros; apply frame_kept; lia). apply still_stands_for, held; auto.
      - intros erasing silent a own. rewrite in_app_iff, in_addresses. intros clean.
        assert (earlier : faded (memory entry a) (memory inner a)) by (apply soil; tauto).
        rewrite own_range in own. destruct (Z_lt_le_dec a (top + level k)).
        2: now rewrite frame_kept by lia.
        destruct (finished_erasure _ _ _ _ _ done) as [eight _];
          [unfold erases_stack in erasing; now destruct (erases s) |].
        destruct (finished_stack _ _ _ _ _ done silent a) as [| ->]; [| now left | assumption].
        rewrite inner_rsp, eight. lia.
      - rewrite traced. now apply (paged_throughout stack).
      - intros erasing. apply (body_cleared erasing).
    Qed.
  End Body.

  (** ** The return *)

  Section Return.
    Variables (c : situation) (k : sketch) (m : machine).
    Hypothesis depicted : depicts c k m.

    Lemma register_is x r : same_content (register_content k r) x = true -> stands_for c x (register_value m r).
    Proof. intros <-%same_content_equal. apply (depicted_register _ _ depicted). Qed.

    Lemma registers_left_erased :
      has_erased_registers s (vector_count has) k = true -> spares_absent has (origin c) m ->
      registers_erased windows s (origin c) m.
    Proof.
      intros [[flagged zeros]%andb_true_iff vectors]%andb_true_iff narrow. rewrite forallb_forall in zeros, vectors.
      split; [| split; [| now apply depicted]].
      - intros r ? unsaved. rewrite <- is_among_spec in unsaved.
        destruct (answers s), r; try easy; try (now right); left; apply (register_is Zeros), zeros, is_among_spec; easy.
      - intros n ?. destruct (Nat.lt_ge_cases n (vector_count has)); [| right; left; now apply narrow].
        pose proof (depicted_vectors _ _ _ _ _ depicted n) as value.
        destruct (proj1 (orb_true_iff _ _) (vectors n ltac:(apply in_seq; lia)))
          as [same%same_content_equal | [saved same%same_content_equal]%andb_true_iff]; rewrite same in value.
        + now left.
        + apply andb_true_iff in saved as [?%Nat.leb_le ?%Nat.ltb_lt].
          right. right. split; [apply in_seq; lia | exact value].
    Qed.

    Lemma returns :
      sketch_return s (vector_count has) k = inl tt -> accomplished c ->
      exists final, execute None RET m = Some (tt, final) /\ rip final = return_address (origin c) /\ healthy final /\
        trace final = Build_event Read top 8 :: trace m /\
        (spares_absent has (origin c) final -> served (calling := win64) s (origin c) final).
    Proof.
      intros sketched (unwritten & result & returned & promised).
      apply insisted in sketched as [[level_zero%Z.eqb_eq back%same_content_equal]%andb_true_iff rest].
      apply insisted_on_all in rest as [registers [vectors [answered rest]%insisted]%insisted_on_all].
      apply insisted in rest as [saved [swept [cleared _]%insisted]%insisted_on_all].
      pose proof depicted as [called well [rsp _] _ in_vectors _ kept soil pages _]. pose proof (ceiling_bound s).
      rewrite level_zero, Z.add_0_r in rsp.
      assert (fine : permitted (Build_event Read (sp m) 8)).
      { intros a inside. apply (invited_above _ _ called). fold (ceiling s). cbn [event_address event_bytes] in inside.
        lia. }
      destruct (pop_runs None m well fine) as (popped & ran & moved & same_flags & raised).
      pose proof (healthy_rewritten _ _ _ _ well (Forall_cons _ fine (Forall_nil _)) moved) as well'.
      destruct moved as [others same_vectors same_memory _ _ traced]. rewrite rsp in ran, raised, traced.
      assert (target : peek (memory m) top 8 = return_address (origin c)).
      { pose proof (depicted_slot _ _ depicted 0 8) as value. rewrite back in value. cbn [stands_for] in value.
        unfold return_address. rewrite (invited_top _ _ called). rewrite Z.add_0_r in value. apply value. lia. }
      set (final := with_rip popped (return_address (origin c))). exists final.
      assert (same_registers : forall r, r <> RSP -> register_value final r = register_value m r).
      { intros r ?. apply others. now intros [<- |]. }
      split; [cbv [execute and_then]; now rewrite ran, target |]. split; [reflexivity |].
      split; [now destruct well' |]. split; [exact traced |].
      unfold spares_absent. change (vector_registers final) with (vector_registers popped). rewrite same_vectors.
      intros narrow.
      split; unfold FunctionGuarantee.on_return; cbn [final rip memory vector_registers trace with_rip changed];
        fold final; rewrite ?same_vectors, ?same_memory; trivial.
      - intros r listed. rewrite same_registers by (intros ->; now apply is_among_spec in listed).
        now apply (register_is (OfRegister r)), registers.
      - intros n listed. destruct (Nat.eqb_spec (vector_count has) 0).
        { apply in_seq in listed. rewrite narrow; [reflexivity | unfold mask_register; lia]. }
        pose proof (stands_for_half _ _ _ (in_vectors n)) as value.
        now rewrite (same_content_equal _ _ (vectors n listed)) in value.
      - intros a ? ?. rewrite kept; auto.
      - rewrite (map_ext_in _ (FunctionGuarantee.contents_of windows s (origin c) (outside c)) outputs).
        + destruct (answers s); [| assumption]. apply register_is in answered. cbn [stands_for] in answered.
          rewrite same_registers; congruence.
        + intros x [listed _]%filter_In. apply (same_contents (calling := win64)).
          intros a [_ ?]%(arrays_are_foreign _ _ _ called listed). auto.
      - intros ? silent. assert (erasing : erases_stack s = true) by (unfold erases_stack; now destruct (erases s)).
        rewrite erasing in saved, swept. split.
        + pose proof (depicted_slot _ _ depicted (-8) 8 (or_introl silent)) as value.
          now rewrite (same_content_equal _ _ saved) in value.
        + intros a ? ?. apply soil; trivial. intros ?%swept. lia.
      - intros erasing. unfold erases_registers in cleared. rewrite erasing in cleared.
        destruct (registers_left_erased cleared narrow) as (? & ? & ?). split; [| split].
        + intros r ?. rewrite same_registers; auto.
        + change (vector_registers final) with (vector_registers popped). now rewrite same_vectors.
        + change (flags final) with (flags popped). now rewrite same_flags.
      - intros _. rewrite traced. destruct pages as [? _]. unfold accesses_from.
        cbn [app flat_map event_access event_address]. destruct (_ <=? _); [split |]; trivial.
        enough (forall earlier, fold_right Z.min top earlier <= top) as low
          by (specialize (low (accesses_from limit (trace m))); unfold accesses_from, page_bytes in *; cbn [app]; lia).
        induction earlier; cbn [fold_right]; lia.
    Qed.
  End Return.

  (** ** The whole *)

  Context {the_links : linking}.

  Theorem entry_serves before name after start stop :
    behaves s features use True (callee_at name) ->
    check_entry s stack use body_vectors (vector_count has) before after = inl tt ->
    placed (entry_lines before name after) start stop -> serves (calling := win64) s start.
  Proof.
    intros (timed & unique & behaviour).
    intros (ready & opens & (inside & pushes & (back & body & (last & closes & checked)%continued)%continued)%continued)
      %continued.
    intros (? & opening & call_site & resumed & padding & call & rest)%placed_app.
    apply placed_app in rest as (? & closing & ret_site & ? & padding' & ret & _).
    destruct (advances_on _ _ _ _ _ _ _ _ (sketch_code_sound _ _ stack_limit _ _ _ _ _ opens opening)
                          (advances_over_padding _ _ stack_limit _ _ _ padding)) as [first prepares].
    destruct (advances_on _ _ _ _ _ _ _ _ (sketch_code_sound _ _ stack_limit _ _ _ _ _ closes closing)
                          (advances_over_padding _ _ stack_limit _ _ _ padding')) as [second tidies].
    destruct (eventually_executes _ _ _ _ call) as (call_fetch & call_is_fetched & calls).
    destruct (eventually_executes _ _ _ _ ret) as (ret_fetch & ret_is_fetched & leaves).
    exists (fun arguments leaks events => exists own, timed (top + level inside) arguments leaks own /\
              events = Build_event Read top 8 :: ret_fetch :: second ++ own ++
                       Build_event Write (top + (level ready - 8)) 8 :: call_fetch :: first).
    split.
    { intros secretive ? ? ? ? (? & one & ->) (? & other & ->). now rewrite (unique secretive _ _ _ _ _ one other). }
    intros entry well untraced here called.
    apply (eventually_then _ _ _ _ (prepares _ _ _ (depicts_first _ well untraced called) here)).
    intros ? m (-> & well_m & ? & traced & -> & at_call & depicted). rewrite untraced, app_nil_r in traced.
    (* The call. *)
    apply calls; [assumption .. | exact (depicted_on_stack _ _ stack_limit depicted) |].
    intros m1 waited well1 next traced1. apply (depicts_idle _ _ depicted _ call_fetch) in waited; trivial.
    destruct (depicts_push _ _ stack_limit (Some (callee_at name)) _ _ _ _ (rip m1) _ waited pushes I)
      as (pushed & ran & _ & traced2 & depicted1 & returning).
    { rewrite next. destruct call as (? & _ & fetch), (fetch m well_m at_call) as (? & _ & _ & <- & _).
      apply word_is_word. }
    pose proof (depicts_anywhere _ _ depicted1 (callee_at name)) as entered.
    set (inner := with_rip pushed (callee_at name)) in *. rewrite next in returning.
    change (return_address inner = resumed) in returning. eexists inner, _.
    split; [cbv [execute and_then read_rip]; now rewrite ran | split; [now rewrite <- returning |]].
    (* The body. *)
    apply (eventually_then _ _ _ _ (behaviour I _ inner (depicted_health _ _ _ _ _ entered) eq_refl
                                              (inner_ready _ _ _ _ entered body))).
    intros ? m2 (-> & well2 & done & own & traced3 & timing).
    rewrite (inner_rsp _ _ _ entered), (inputs_moved _ _ _ _ entered body),
      (moved_public _ _ _ (words_moved _ _ _ _ entered body)) in timing.
    apply (eventually_then _ _ _ _ (tidies _ _ _ (depicts_after_body _ _ _ _ entered body _ done _ well2 traced3)
                                           (eq_trans (finished_rip _ _ _ _ _ done) returning))).
    intros ? m3 (-> & ? & ? & traced4 & -> & at_ret & depicted3).
    (* The return. *)
    apply leaves; [assumption .. | exact (depicted_on_stack _ _ stack_limit depicted3) |].
    intros m4 waited' ? _ traced5. apply (depicts_idle _ _ depicted3 _ ret_fetch) in waited'; trivial.
    destruct (returns _ _ _ waited' checked (body_accomplished _ _ _ _ entered body _ done))
      as (final & ? & arrived & ? & traced6 & ?).
    exists final, []. split; [assumption |]. split; [cbn [calls_after]; now rewrite arrived, Z.eqb_refl |].
    apply already. do 3 (split; [trivial |]). exists own. split; [assumption |].
    change (trace inner) with (trace pushed) in traced3.
    now rewrite traced6, traced5, traced4, traced3, traced2, traced1, traced.
  Qed.
End Entry.
