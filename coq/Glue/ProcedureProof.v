(** * The code of a sound procedure behaves *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics Spec.X86.Convention.
From Fieldsmith Require Import Spec.Function Lifter.SymbolicMemoryProof Procedure.Language Procedure.Meaning.
From Fieldsmith Require Import Procedure.Rules Glue.Lines Glue.Frame Glue.CompileExpression Glue.CompileProcedure.
From Fieldsmith Require Import Glue.StackUse Glue.RunsProof Glue.TriplesProof Glue.InstructionsProof.
From Fieldsmith Require Import Glue.ArgumentsProof Glue.BehaviourProof Glue.FrameProof Glue.BodyProof.
From Fieldsmith Require Import Glue.ExpressionProof Glue.PassingProof Glue.ControlProof Glue.CommandProof.
From Fieldsmith Require Import Glue.PrologueProof Glue.ErasureProof.
Import ListNotations.
Local Open Scope Z_scope.

(** A command that leads somewhere leads, in one run, to all that it leads to. *)
Lemma leads_to_all here c vs m leaked P :
  leads here c vs m leaked P ->
  leads here c vs m leaked (fun vs' m' leaked' => forall Q, leads here c vs m leaked Q -> Q vs' m' leaked').
Proof.
  induction 1 as [| ? ? ? ? ? ? between ? led first _ second | | | | | ? ? ? ? ? ? ? ? _ IH |
                  | ? ? ? ? ? ? between ? ? led first _ second].
  - constructor. now inversion 1.
  - apply (leads_then _ _ _ _ _ _ _ _ first). intros vs' m' leaked' all.
    apply (leads_weaken _ _ _ _ _ _ _ (second _ _ _ (all _ led))). intros ? ? ? later R.
    inversion 1 as [| ? ? ? ? ? ? ? ? before after | | | | | | |]; subst. exact (later _ (after _ _ _ (all _ before))).
  - constructor. now inversion 1.
  - constructor; [assumption |]. now inversion 1.
  - constructor; trivial. intros ? ? ? ?. inversion 1; subst. auto.
  - constructor; trivial. intros ? ? ? ? ?. inversion 1; subst. eauto.
  - constructor. apply (leads_weaken _ _ _ _ _ _ _ IH). intros ? ? ? all R. inversion 1; subst. now apply all.
  - apply leads_while_done; [assumption |]. now inversion 1.
  - eapply leads_while_turn; [assumption | exact first |]. intros vs' m' leaked' all.
    apply (leads_weaken _ _ _ _ _ _ _ (second _ _ _ (all _ led))). intros ? ? ? later R.
    inversion 1 as [| | | | | | | | ? ? ? ? ? ? ? ? ? before after]; subst; [easy |].
    exact (later _ (after _ _ _ (all _ before))).
Qed.

Lemma write_runs r x s :
  exists s', write None Qword (Reg r) x s = Some (tt, s') /\ rewrote [r] [] s s' /\ flags s' = flags s /\
    register_value s' r = word x.
Proof. finish_running. split; [reflexivity | now read_result]. Qed.

Section Procedure.
  Context {the_world : world} {the_links : linking} {the_procedure : activation}.
  Implicit Types (g : ghost).

  Variable erased : Z.
  Hypothesis erasure_fits :
    match erases spec with
    | ErasesNothing => dirty use = 8 + reach
    | _ => dirty use = 8 /\ reach = erased /\ 0 <= erased /\
      8 + erasure_depth (offers features AVX2) erased <= deepest use
    end.

  (** ** From the end of the body to the return *)

  Definition concluded g : Prop :=
    is_safe (returned_word declared) g /\
    promises spec (on_entry spec (entered g)) (exit_values spec (given spec (entered g)) (stored_in g))
             (if answers spec then value_of (returned_word declared) g else 0).

  Definition answer_code : list line :=
    if answers spec then compute features layout (may_share spec) (returned_word declared) RAX spare else [].

  Lemma gives_answer : triple (body_with concluded) answer_code (dirty_for reach).
  Proof.
    apply (triple_then _ _ (fun g s => body_with concluded g s /\
      (answers spec = true -> register_value s RAX = value_of (returned_word declared) g))).
    - unfold answer_code. destruct (answers spec); [| now apply triple_nil; intros g s].
      eapply triple_then; [apply (compute_evaluates _ _ _ _ (body_frees _)); now intros g s [_ []] | now intros g s []].
    - intros g s [(body & _ & promised) answer]. pose proof (frame_bounds body). split; [apply body | | | apply body].
      + rewrite (opened_rsp _ _ body). lia.
      + unfold delivered. rewrite <- (last_values _ _ body). now destruct (answers spec); [rewrite answer |].
  Qed.

  Definition tidy : assertion := fun g s =>
    dirty_for (dirty use - 8) g s /\
      (erases spec = ErasesStackAndRegisters -> cleared (answers spec) (vector_count (offers features)) s).

  Lemma tidies : triple (dirty_for reach) (erasure_code features erased spec) tidy.
  Proof.
    unfold erasure_code, tidy. destruct (erases spec); [| destruct erasure_fits as (-> & -> & deep) ..].
    - rewrite erasure_fits, Z.add_simpl_l. now apply triple_nil; intros g s.
    - now apply (triple_then _ _ _ _ (erases_stack _ _ deep)); intros g s.
    - apply (triple_app _ _ _ _ _ (erases_stack _ _ deep)), (triple_then _ _ _ _ (erases_registers _)).
      now intros g s [].
  Qed.

  Lemma cleared_still keeps_answer vectors changed s s' :
    cleared keeps_answer vectors s -> near changed s s' -> incl changed [RSP; RBP] -> flags s' = flags s ->
      cleared keeps_answer vectors s'.
  Proof.
    intros (zeros & ?) close few same. unfold cleared. rewrite same, (near_vectors _ _ _ close). split; [| assumption].
    intros r listed. rewrite <- (zeros _ listed). apply close.
    intros [<- | [<- | []]]%few; destruct keeps_answer; cbn in listed; intuition discriminate.
  Qed.

  Lemma tidy_steady : steady tidy.
  Proof.
    intros g s [[? kept]%closing_steady ?]. split; [assumption |]. intros s' close. split; [now apply kept |].
    intros ?. apply (cleared_still _ _ [] s); auto using incl_nil_l; apply close.
  Qed.

  (** Only the RET is still to come. *)
  Definition unwound : assertion := fun g s =>
    launched g /\ sp s = entry_top g /\ peek (memory s) (entry_top g) 8 = return_address (entered g) /\
    forall s', near [RSP] s s' -> flags s' = flags s -> rip s' = return_address (entered g) ->
      sp s' = word (entry_top g + 8) ->
               finished spec features use (entered g) s'.

  Lemma unwound_steady : steady unwound.
  Proof.
    intros g s (is_launched & rsp & back & done). pose proof (frame_bounds is_launched).
    split; [unfold on_stack; lia |].
    intros s' [close same]. pose proof (near_registers _ _ _ close RSP (@in_nil _ _)) as level.
    split; [assumption | split; [congruence | split]].
    - rewrite <- back. apply peek_same. intros a ?. apply (near_above _ _ _ _ close). lia.
    - intros s'' [registers vectors kept] ?. apply done; [| congruence]. split.
      + intros r ?. rewrite registers by assumption. now apply close.
      + rewrite vectors. apply close.
      + intros a ?. rewrite kept; [now apply close | unfold dead; now rewrite level].
  Qed.

  Lemma unwinds g s s' :
    tidy g s -> near [RSP; RBP] s s' -> memory s' = memory s -> flags s' = flags s -> sp s' = entry_top g ->
    register_value s' RBP = register_value (entered g) RBP -> unwound g s'.
  Proof.
    intros [[link _ promised clean] clear] close same flagged rsp rbp. pose proof (frame_bounds link).
    pose proof (launched_top _ link) as high. split; [apply link | split; [assumption | split]].
    { unfold return_address. rewrite same, <- high. apply peek_same. intros a ?.
      apply (linked_memory _ _ link); [| intros ?%(written_outside link)]; lia. }
    intros final closer ? ? ?.
    assert (above : forall a, ~ limit <= a < entry_top g -> memory final a = memory s a)
      by (intros; rewrite <- same; apply (near_above _ _ _ _ closer); lia).
    assert (below : quiet -> forall a, memory final a = memory s a) by (intros; rewrite <- same;
      now apply (near_quiet [RSP])).
    assert (others : forall r, r <> RSP -> r <> RBP -> register_value final r = register_value s r).
    { intros r ? ?. rewrite (near_registers _ _ _ closer), (near_registers _ _ _ close); cbn; intuition congruence. }
    split; rewrite <- ?high; trivial.
    - intros r kept. destruct (same_register r RBP) eqn:frame.
      + apply SymbolicByteProof.same_register_eq in frame as ->. rewrite <- rbp. apply closer. now intros [|].
      + assert (r <> RBP) by now intros ->. rewrite others; [now apply (linked_registers _ _ link) | | assumption].
        intros ->. cbn in kept. intuition discriminate.
    - intros a ? ?. rewrite above by assumption. now apply (linked_memory _ _ link).
    - apply (delivered_still _ _ _ link promised); [intros _; now apply others | assumption].
    - intros silent a ?. assert (8 <= dirty use) by (destruct (erases spec); lia).
      rewrite below by assumption. apply clean; [assumption | | unfold frame_pointer]; lia.
    - intros erasing. split; [destruct (erases spec); easy |]. intros silent. rewrite <- (linked_saved _ _ link).
      apply peek_same. auto.
    - intros all. apply (cleared_still _ _ [RSP] s'); trivial; [| intros r [<- | []]; now left].
      apply (cleared_still _ _ _ _ _ (clear all) close (incl_refl _) flagged).
  Qed.

  Lemma leaves_frame : triple tidy [Do LEAVE] unwound.
  Proof.
    apply (triple_rewriting [RSP; RBP] _ _ _ (fun v => [Build_event Read (entry_top v - 8) 8]));
      [easy | exact tidy_steady |].
    intros g s holds well. pose proof (closing_linked _ _ _ _ (proj1 holds)) as link. pose proof (frame_bounds link).
    assert (fine : permitted (Build_event Read (entry_top g - 8) 8)) by (intros a inside; apply may_stack;
      cbn in inside; lia).
    split; [auto |]. destruct (write_runs RSP (register_value s RBP) s) as (s1 & first & moved & ? & rsp).
    rewrite (linked_rbp _ _ link), word_of_word in rsp by (unfold is_word; lia).
    destruct (pop_runs None s1 (healthy_rewritten _ _ _ _ well (Forall_nil _) moved))
      as (s2 & second & popped & ? & rsp'); [now rewrite rsp |].
    rewrite rsp, (same_memory _ _ _ _ moved), (linked_saved _ _ link) in *.
    destruct (write_runs RBP (register_value (entered g) RBP) s2) as (s3 & third & restored & ? & rbp). exists s3.
    split; [cbv [execute and_then read read_register]; fold_registers; now rewrite first, second |].
    destruct moved as [one ? ? ? ? t1], popped as [two ? ? ? ? t2], restored as [three ? ? ? ? t3]. split.
    - split; try congruence; [| now rewrite t3, t2, t1]. intros r apart. rewrite three, two, one; cbn in *; tauto.
    - intros close. apply (unwinds _ _ _ holds close); try congruence.
      + rewrite three, rsp', Z.sub_add by now intros [|]. apply word_of_word. unfold is_word. lia.
      + rewrite rbp. apply word_of_word, register_is_word.
  Qed.

  Theorem epilogue_returns p q :
    placed (answer_code ++ erasure_code features erased spec ++ [Do LEAVE; Do RET]) p q ->
    exists events : overt -> list event, forall g s calls, at_ p (body_with concluded) g s -> healthy s ->
      eventually (fun calls' final => calls' = calls /\ healthy final /\ finished spec features use (entered g) final /\
                                      trace final = events g ++ trace s)
                 (return_address (entered g) :: calls) s.
  Proof.
    intros (? & first%gives_answer & (? & second%tidies &
      (? & third%leaves_frame & ? & ? & padding & last & _)%(placed_app [_]))%placed_app)%placed_app.
    destruct (goes_on _ _ _ first
      (goes_on _ _ _ second (goes_on _ _ _ third (goes_over_padding _ _ _ unwound_steady padding)))) as [events runs].
    destruct (eventually_executes _ _ _ _ last) as (e & _ & executes).
    exists (fun v => Build_event Read (entry_top v) 8 :: e :: events v).
    intros g s0 calls start well0. apply (eventually_then _ _ _ _ (runs g s0 _ start well0)).
    intros ? s (-> & well & ? & traced & -> & there & holds). destruct (unwound_steady _ _ holds) as [? kept].
    apply executes; trivial. intros s1 (is_launched & rsp & back & done)%kept well1 _ traced1.
    assert (fine : permitted (Build_event Read (sp s1) 8)).
    { rewrite rsp, (launched_top _ is_launched). intros a inside.
      apply (ready_above _ _ _ (launched_ready _ is_launched)).
      unfold stack_argument_bytes. cbn [event_address event_bytes] in inside. lia. }
    destruct (pop_runs None s1 well1 fine) as (s2 & ran & popped & ? & ?). rewrite rsp, back in *.
    exists (with_rip s2 (return_address (entered g))), calls. split; [cbv [execute and_then]; now rewrite ran |].
    split; [cbn [calls_after rip with_rip changed]; now rewrite Z.eqb_refl |]. apply already. split; [reflexivity |].
    split; [now destruct (healthy_rewritten _ _ _ _ well1 (Forall_cons _ fine (Forall_nil _)) popped) |].
    destruct popped as [? ? same _ _ traced2].
    split; [apply done; trivial; split; trivial; project; now rewrite same |].
    project. now rewrite traced2, traced1, traced.
  Qed.

  (** ** The whole *)

  (** The premise of [sound_procedure]. *)
  Definition leaks_by (leaks_from : bindings -> list Z -> list Z) : Prop :=
    forall given same m,
      let here := Scope (entry_arrays spec declared given) (may_share spec) same in
      let before := entry_values spec given m in
      Forall (in_limits given) (formals spec) -> Forall (holds_table m) (tables declared) -> assumes spec before ->
      leads here the_body (entry_bindings spec declared given) m [] (fun vs m' leaked =>
        safe here vs m' (returned_word declared) /\
        promises spec before (exit_values spec given m') (if answers spec then
          value here vs m' (returned_word declared) else 0) /\
        match timing spec with
        | Reveals revealed => leaked = leaks_from (public_words spec given) (revealed before)
        | AllPublic => True
        end).

  Definition first_view (rsp : Z) (arguments : list (string * Z)) : overt :=
    Build_overt rsp arguments (entry_bindings spec declared (named 0 arguments)).

  Theorem procedure_behaves name p q :
    Forall is_callable (callees the_body) -> placed (compile features erased spec declared the_body) p q ->
    behaves spec features use (sound (Procedure name spec declared the_body)) p.
  Proof.
    intros callable (? & tests &
      (? & prologue%prologue_prepares & (? & body & epilogue%epilogue_returns)%placed_app)%placed_app)%placed_app.
    assert (x = p) as ->.
    { revert tests. induction (symbols _ _) as [| [] ? IH];
        [easy | now intros [_ [_ ?%IH]%placed_demand]%placed_demand]. }
    destruct prologue as [opening opens], epilogue as [ending ends],
      (command_performs _ callable _ _ _ body) as (T & unique & runs).
    exists (fun rsp arguments revealed events => let v := first_view rsp arguments in
              exists leaks middle vs, T v leaks middle vs /\ events = ending (with_bound v vs) ++ middle ++ opening v /\
                (exists f, leaks_by f) /\
                forall f, leaks_by f -> keeps_secrets spec = true ->
                  leaks = f (public_words spec (named 0 arguments)) revealed).
    split.
    { intros secretive rsp arguments revealed ? ? (leaks & ? & ? & first & ->
        & [f fits] & by_f) (leaks' & ? & ? & second & -> & _ & by_f').
      destruct (unique secretive _ _ _ _ first _ _ _ [] [] second) as (_ & -> & ->); [| reflexivity].
      now rewrite (by_f f), (by_f' f). }
    intros is_sound calls entry well here is_ready.
    assert (exists f, leaks_by f) as [f fits] by (inversion is_sound; eauto).
    set (v := first_view _ _). set (g := Build_ghost v entry (fun _ _ => 0)).
    assert (is_launched : launched g) by now split.
    eapply eventually_then; [apply (opens g); [now do 2 (split; trivial) | assumption] |].
    intros ? s (-> & well1 & ? & traced & -> & there & is_prepared). set (m := first_storage g s).
    pose proof (first_values _ _ is_prepared eq_refl) as values. fold m in values. cbn [entered g] in values.
    pose proof (fun f (fits : leaks_by f) =>
      fits (given spec entry) (same_address (FrameProof.here g)) m (first_limits _ is_launched)
                                                  (first_tables g s well1)) as means.
    cbv zeta in means. rewrite values in means.
    pose proof (fun f fits => means f fits (ready_assumed _ _ _ is_ready)) as led.
    eapply eventually_then.
    { apply (runs (restored g m) _ _ _ _ (leads_to_all _ _ _ _ _ _ (led f fits)) well1
        (conj there (starts_body _ _ is_prepared eq_refl))). }
    intros ? s' (-> & well2 & middle & traced' & vs & m' & leaks & [there' running] & all & timed).
    eapply eventually_weaken.
    { apply (ends (resumed (restored g m) vs m')); [| assumption]. destruct (all _ (led f fits)) as (? & ? & _).
      now do 3 (split; trivial). }
    intros ? final (-> & ? & ? & traced''). do 3 (split; [trivial |]).
    exists (ending (with_bound v vs) ++ middle ++ opening v).
    split; [now rewrite traced'', traced', traced, <- !app_assoc |]. exists leaks, middle, vs. do 3 (split; [eauto |]).
    intros other also. destruct (all _ (led other also)) as (_ & _ & leaked). unfold keeps_secrets, declared_leaks.
    now destruct (timing spec).
  Qed.
End Procedure.
