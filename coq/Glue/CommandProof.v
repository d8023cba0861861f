(** * The code of a command performs it *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.Function Procedure.Language Procedure.Meaning.
From Fieldsmith Require Import Glue.Lines Glue.Frame Glue.Simplify Glue.CompileExpression Glue.CompileProcedure.
From Fieldsmith Require Import Glue.LocalityProof Glue.RunsProof Glue.TriplesProof Glue.InstructionsProof.
From Fieldsmith Require Import Glue.SimplifyProof Glue.ArgumentsProof Glue.BehaviourProof Glue.FrameProof.
From Fieldsmith Require Import Glue.BodyProof Glue.ExpressionProof Glue.PassingProof Glue.CallProof Glue.ControlProof.
Import ListNotations.
Local Open Scope Z_scope.

Section Procedure.
  Context {the_world : world} {the_links : linking} {the_procedure : activation}.
  Implicit Types (g : ghost) (F P Q : assertion).

  Local Notation sharing := (may_share spec).

  (** ** Stores *)

  Lemma stored_gives size e F rest Q :
    frees F (RAX :: spare) -> (forall g s, F g s -> is_safe e g) ->
    (forall P, entails P F -> frees P spare ->
       gives P size (snd (stored features layout sharing size e)) (fun g => unsigned size (value_of e g)) ->
       (forall g s, P g s -> is_word (value_of e g)) -> triple P rest Q) ->
    triple F (fst (stored features layout sharing size e) ++ rest) Q.
  Proof.
    intros free safe.
    assert (computed : (forall P, entails P F -> frees P spare ->
      gives P size (register_source RAX) (fun g => unsigned size (value_of e g)) ->
                          (forall g s, P g s -> is_word (value_of e g)) -> triple P rest Q) ->
                            triple F (compute features layout sharing e RAX spare ++ rest) Q).
    { intros used. eapply triple_app; [now apply compute_evaluates |].
      apply used; [apply entails_value | now apply frees_with_value | apply gives_register; now intros g s [_ ->] |].
      intros g s [_ <-]. apply register_is_word. }
    pose proof (simplified_value e) as same. unfold stored. destruct (simplify e); try exact computed.
    destruct (is_immediate n); [intros used | exact computed].
    apply used; [apply entails_itself | apply (frees_rest _ _ _ free) | |].
    - apply gives_immediate. intros g _ _. rewrite <- same, unsigned_of_signed. symmetry. apply unsigned_of_word.
    - intros g _ _. rewrite <- same. apply word_is_word.
  Qed.

  Lemma assigns variable e :
    triple (body_with (is_safe e)) (assign features layout sharing variable e)
           (fun g => in_body (rebound g (rebind (bound g) variable (value_of e g)))).
  Proof.
    pose proof (fun rest Q => stored_gives Qword e _ rest Q (body_frees (is_safe e)) (fun _ _ => @proj2 _ _)) as gives.
    unfold assign. destruct (stored _ _ _ _ _) as [code src].
    destruct (variable_slot_cases variable) as [(k & o & found & number & ->) | (? & ? & ->)]; apply gives;
      intros P weaker free given fits;
      [| apply triple_objection].
    assert (slot : holding_of k <> ArrayItself) by congruence. pose proof (slot_bounds _ _ _ found slot).
    apply (triple_store _ _ Qword _ _ (fun v => frame_start v + o) (value_of e) (frees_steady _ _ free)).
    - apply points_into_frame; [now intros g s [[]]%weaker | lia].
    - intros g s holds. rewrite <- (word_of_word _ (fits _ _ holds)). now apply given.
    - intros g s holds. destruct (weaker _ _ holds) as [body _].
      split; [apply (frame_permitted _ _ _ body); easy || lia |].
      intros s'. apply (body_after_assignment _ _ _ _ _ _ _ body found number (fits _ _ holds)).
  Qed.

  Definition put_slice (array : string) (offset : expr) (bytes : nat) g :
    slice := Slice array (value_of offset g) (Z.of_nat bytes).

  Lemma puts array offset bytes e :
    triple (body_with (fun g => is_safe e g /\ may_change g (put_slice array offset bytes g)))
           (put features layout sharing array offset bytes e)
           (fun g s => exists m, in_body (restored g m) s /\
             changes_only (here g) [put_slice array offset bytes g] (stored_in g) m /\
                                 cell m array (value_of offset g) bytes = low_bytes bytes (value_of e g)).
  Proof.
    unfold put. destruct (size_for bytes) as [size |] eqn:sized;
      [apply size_for_bytes in sized as -> | apply triple_objection].
    set (F := body_with _). assert (safe : forall g s, F g s -> is_safe e g) by now intros g s [_ []].
    pose proof (fun rest Q => stored_gives size e F rest Q (body_frees _) safe) as gives.
    destruct (stored _ _ _ _ _) as [code src].
    pose proof (fun P rest Q => locate_locates array (simplify offset) P RDX (tl spare) rest Q) as finds.
    destruct (locate _ _ _ _ _ _ _) as [more a]. apply gives. intros P weaker free given _. apply finds; [exact free |].
    intros R there weakest stays%ignores_steady pointed address.
    apply (triple_store _ _ size _ _ there (fun g => low_bytes (size_bytes size) (value_of e g)) stays pointed).
    { intros g s holds%weakest%given. destruct size; exact holds. }
    intros g s holds. rewrite (address _ _ holds), simplified_value.
    apply weakest, weaker in holds as (body & _ & within & writable).
    rewrite (slice_start _ _ _ _ body within) by now destruct size.
    assert (covered : forall b, address_of g array + value_of offset g <= b < address_of g array + value_of offset g +
      Z.of_nat (size_bytes size)
                                <-> slice_covers g (put_slice array offset (size_bytes size) g) b)
                                  by (unfold slice_covers; cbn; lia).
    pose proof (fun b inside =>
      proj2 (proj2 (occupied_rights body _ _ (slice_occupies _ _ _ within (proj1 (covered b) inside)))) writable)
        as rights.
    split; [intros b ?; now apply rights |]. intros s' written. pose proof written as (_ & _ & poked).
    destruct (body_after_writes g s s' [put_slice array offset (size_bytes size) g] body) as (m & body' & ?).
    - apply (opened_after_store _ _ _ _ _ _ body written). intros b ?. now apply rights.
    - now repeat constructor; try apply within.
    - intros b _ apart. rewrite poked. apply poke_outside. rewrite covered. apply apart. now left.
    - exists m. do 2 (split; [assumption |]).
      etransitivity; [symmetry; apply (cell_in_memory _ _ _ _ _ (body_arrays _ _ body') within) |].
      rewrite poked. etransitivity; [apply peek_poke | apply Zmod_mod].
  Qed.

  (** ** Conditions *)

  Lemma in_body_steady : steady in_body.
  Proof. exact (ignores_steady _ _ (body_ignores [] eq_refl)). Qed.

  Lemma jumps_if wanted condition n p q :
    placed (jump_if features layout sharing wanted condition n) p q ->
    is_public condition = true /\ exists target events, label_at n = Some target /\
      branches_with events p condition (if wanted then target else q) (if wanted then q else target).
  Proof.
    unfold jump_if. pose proof (fun g => as_comparison_compares (here g) (bound g) (stored_in g) (simplify condition))
      as compares.
    destruct (as_comparison _) as [[how a] b].
    pose proof (frees_all _ (entails_itself _) (body_ignores (RAX :: spare) eq_refl)) as free.
    pose proof (fun rest Q => operand_supplies locate_locates _ _ _ _ rest Q (evaluate_evaluates locate_locates b)
                                (frees_with_value _ _ (value_of a) _ free)) as supplies.
    destruct (operand _ _ _ _ _) as [code src]. intros [visible here]%placed_demand. split; [assumption |].
    assert (safe : forall g, is_safe a g /\ is_safe b g) by (intros g;
      now apply (compares g), simplify_refines, public_safe).
    change [compare RAX src; ?jump] with ([compare RAX src] ++ [jump]) in here.
    rewrite (app_assoc code), app_assoc in here. apply placed_app in here as (middle & first & jump).
    apply (goes_by_condition in_body _ (value_of a) (value_of b) _ _ _ (body_ignores [] eq_refl)) in jump
      as (target & ? & jumps).
    assert (tests : goes (at_ p in_body) (at_ middle (compared (value_of a) (value_of b) in_body))).
    { revert first. eapply triple_app; [apply (evaluate_evaluates locate_locates a _ _ _ free); intros; apply safe |].
      apply supplies; [intros; apply safe |]. intros P weaker ? ?.
      eapply triple_then; [apply (triple_compare _ _ _ (value_of a) (value_of b)); trivial; now intros g s []%weaker |].
      now intros g s [[]%weaker ?]. }
    destruct (goes_on _ _ _ tests jumps) as [events runs]. exists target, events. split; [assumption |].
    intros g s calls start well. apply (arrives_weaken _ _ _ _ (runs g s calls start well)). intros ? s'.
    rewrite <- (value_is_public _ _ visible), <- (simplified_value condition). destruct (compares g) as [same _].
    unfold value_of. destruct wanted; rewrite ?opposite_holds, same; now destruct (_ =? 0).
  Qed.

  Lemma branches_on events p condition yes no yes' no' :
    branches_with events p condition yes no -> goes (at_ yes in_body) (at_ yes' in_body) ->
      goes (at_ no in_body) (at_ no' in_body) ->
    exists events, branches_with events p condition yes' no'.
  Proof.
    intros test [one runs] [other runs'].
    exists (fun v => (if public_value condition v =? 0 then other v else one v) ++ events v).
    intros g s calls start well. apply (arrives_then _ _ _ _ (test g s calls start well)). intros ? s' well' [-> there].
    destruct (_ =? 0); (eapply arrives_weaken; [solve [eapply runs'; eassumption | eapply runs; eassumption] |]);
      now intros ? ? [-> ?].
  Qed.

  Lemma stays_put p : goes (at_ p in_body) (at_ p in_body).
  Proof. now apply goes_nowhere. Qed.

  Lemma passes_label n loop p q :
    placed [Label n loop] p q -> goes (at_ p in_body) (at_ q in_body) /\ forall target, label_at n = Some target ->
      target = q.
  Proof. intros here. split; [exact (triple_label _ _ _ in_body_steady _ _ here) | eauto using placed_label]. Qed.

  (** ** Calls *)

  Definition is_callable (callee : routine) : Prop :=
    let s := specification_of callee in
    exists its_features its_use, well_formed (formals s) /\ has_room_for s its_use /\
      behaves s its_features its_use (sound callee) (callee_at (routine_name callee)).

  Lemma performs_call callee actuals p q :
    is_callable callee -> placed (call features layout sharing (keeps_secrets spec) callee actuals) p q ->
      performs p (Call callee actuals) q.
  Proof.
    intros (its_features & its_use & formed & room & behaviour).
    intros [counted%Nat.eqb_eq [discreet [visible here]%placed_demand]%placed_demand]%placed_demand.
    destruct (call_runs _ _ _ formed counted room _ _ _ _ _ visible behaviour here) as (timed & unique & runs).
    apply (performs_directly _ _ _ (length (declared_leaks (specification_of callee) (Values [])))
      (fun v _ => bound v) timed).
    - intros secretive. apply unique. now rewrite secretive in discreet.
    - intros g leaked Q s calls led well [start body].
      inversion led as [| | | | | ? ? ? ? ? ? ? ? ? is_sound even allowed post | | |]; subst.
      eapply arrives_weaken; [now apply (runs g) |]. intros events s' (timing & m & answer & ? & ? & ?).
      eexists m, _. rewrite resumed_at_once. split; [apply even |]. eauto.
  Qed.

  (** ** All commands *)

  Theorem command_performs c : Forall is_callable (callees c) -> forall n p q,
    placed (command_code features layout sharing (keeps_secrets spec) c n) p q -> performs p c q.
  Proof.
    induction c as [| first one second other | variable e | variable e | array offset bytes e | callee actuals
                    | condition yes one no other | condition body IH |]; cbn [callees command_code];
                      intros callable n p q.
    - intros <-. apply performs_skip, stays_put.
    - apply Forall_app in callable as []. intros (middle & ? & ?)%placed_app. eauto using performs_then.
    - intros [visible runs%assigns]%placed_demand.
      apply (performs_by _ _ _ O (fun v _ => rebind (bound v) variable (public_value e v)) _ _ runs).
      intros g leaked Q s led ?.
      split; [split; [assumption | now apply public_safe] |]. intros s' ?. exists (stored_in g), [].
      rewrite app_nil_r, <- value_is_public by assumption. now inversion led.
    - intros runs%assigns. apply (performs_by _ _ _ 1 (fun v leaks => rebind (bound v) variable (hd 0 leaks)) _ _ runs).
      intros g leaked Q s led ?. inversion led; subst. split; [now split |]. intros s' ?.
      now exists (stored_in g), [value_of e g].
    - intros runs%puts. apply (performs_by _ _ _ O (fun v _ => bound v) _ _ runs). intros g leaked Q s led ?.
      inversion led; subst. split; [now do 3 (split; try assumption) |]. intros s' (m & ? & ? & ?). exists m, [].
      rewrite resumed_at_once, app_nil_r. auto.
    - apply performs_call, (Forall_inv callable).
    - apply Forall_app in callable as [in_yes in_no]. specialize (one in_yes). specialize (other in_no).
      destruct (is_skip yes) eqn:no_yes; [| destruct (is_skip no) eqn:no_no];
        intros (start & [visible (target & events & linked & test)]%jumps_if &
          (stop & arm & rest)%placed_app)%placed_app.
      + apply passes_label in rest as [over label]. apply label in linked as ->. destruct yes; try discriminate.
        apply (performs_if _ _ _ _ _ _ _ _ visible test); eauto using performs_skip, performs_between, stays_put.
      + apply passes_label in rest as [over label]. apply label in linked as ->. destruct no; try discriminate.
        apply (performs_if _ _ _ _ _ _ _ _ visible test); eauto using performs_skip, performs_between, stays_put.
      + apply (placed_app [_]) in rest as (? & (join & joined & jumps)%(goes_by_jump _ _ _ _ in_body_steady) & rest).
        apply (placed_app [_]) in rest
          as (? & [_ label]%passes_label & (? & other_arm & [over label']%passes_label)%placed_app).
        apply label in linked as ->. apply label' in joined as ->.
        apply (performs_if _ _ _ _ _ _ _ _ visible test); eauto using performs_between, stays_put.
    - intros (? & [visible (exit & ? & exits & test)]%jumps_if &
        (top & [enter label]%passes_label & rest)%placed_app)%placed_app.
      apply placed_app in rest as
        (bottom & turn & (? & [_ (back & ? & repeats & retest)]%jumps_if & [over label']%passes_label)%placed_app).
      apply label in repeats as ->. apply label' in exits as ->.
      destruct (branches_on _ _ _ _ _ _ _ test enter (stays_put q)) as [first ?].
      destruct (branches_on _ _ _ _ _ _ _ retest (stays_put top) over) as [again ?].
      apply (performs_while first again _ _ top _ bottom); eauto.
    - intros _. apply performs_trap.
  Qed.
End Procedure.
