(** * The code before a call puts each argument in its place *)

From Coq Require Import ZArith String List Bool Lia Permutation.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Convention Spec.Function.
From Fieldsmith Require Import Lifter.SymbolicMemoryProof Procedure.Language Procedure.Meaning Glue.Lines Glue.Frame.
From Fieldsmith Require Import Glue.CompileExpression Glue.CompileProcedure Glue.LocalityProof Glue.RunsProof.
From Fieldsmith Require Import Glue.TriplesProof Glue.InstructionsProof Glue.FrameProof Glue.BodyProof.
From Fieldsmith Require Import Glue.ExpressionProof.
Import ListNotations.
Local Open Scope Z_scope.

Lemma nth_error_skipn {A} n (xs : list A) : forall i, nth_error (skipn n xs) i = nth_error xs (n + i).
Proof. revert xs. induction n as [| n IH]; intros [| x xs] i; [easy | easy | now destruct i | apply IH]. Qed.

Section Procedure.
  Context {the_world : world} {the_links : linking} {the_procedure : activation}.
  Implicit Types (g : ghost) (F P Q : assertion).

  Definition body_with (fact : ghost -> Prop) : assertion := fun g s => in_body g s /\ fact g.

  Lemma frees_permuted F one other : frees F one -> Permutation one other -> frees F other.
  Proof.
    intros free same. apply (frees_fewer _ _ _ free);
      [intros r; now apply Permutation_in | apply (Permutation_NoDup same), free].
  Qed.

  Lemma frees_all F : entails F in_body -> ignores (RAX :: spare) F -> frees F (RAX :: spare).
  Proof. split; trivial; [repeat constructor |]; cbn; intuition discriminate. Qed.

  Lemma body_frees fact : frees (body_with fact) (RAX :: spare).
  Proof.
    apply frees_all; [now intros g s [] |]. intros g s [[? kept]%(body_ignores (RAX :: spare) eq_refl) ?].
    split; [assumption |]. split; auto.
  Qed.

  Section Arguments.
    Variables (all : list generator) (needed : ghost -> Prop) (words : nat -> ghost -> Z).
    Hypothesis generated : forall i general, nth_error all i = Some general -> generates general needed (words i).

    Definition stacked (count : nat) : assertion := fun g s =>
      body_with needed g s /\ forall k, (k < count)%nat -> peek (memory s) (frame_start g + 8 * Z.of_nat k) 8 =
        words (6 + k) g.

    Lemma stacked_frees count : frees (stacked count) (RAX :: spare).
    Proof.
      apply frees_all; [now intros g s [[]] |]. intros g s [body held].
      destruct (frees_ignored _ _ (body_frees needed) _ _ body) as [? kept]. split; [assumption |]. intros s' close.
      split; [auto |]. intros k <-%held. apply peek_same. intros a ?. apply (near_above _ _ _ _ close).
      rewrite (opened_rsp _ _ (proj1 body)). lia.
    Qed.

    Lemma passes_on_stack remaining : forall count,
      (forall j, nth_error remaining j = nth_error all (6 + count + j)) ->
        8 * Z.of_nat (count + length remaining) <= outgoing ->
      triple (stacked count) (stack_arguments remaining (8 * Z.of_nat count)) (stacked (count + length remaining)).
    Proof.
      induction remaining as [| general later IH]; intros count part room; cbn [length stack_arguments] in *.
      { rewrite Nat.add_0_r. now apply triple_nil; intros g s. }
      pose proof (part O) as first. rewrite Nat.add_0_r in first. pose proof (stacked_frees count) as free.
      destruct layout_in_order as [? _].
      eapply triple_app; [apply (generated _ _ (eq_sym first) _ _ _ free); now intros g s [[]] |].
      apply (triple_app (stacked (S count))).
      - apply (triple_store _ _ Qword _ _ (fun v => frame_start v + 8 * Z.of_nat count) (words (6 + count))).
        + apply steady_value, (frees_steady _ _ free).
        + apply points_into_frame; [now intros g s [[[[]]]] | lia].
        + apply gives_word, holds_value.
        + intros g s [[[body ?] held] value]. pose proof (frame_bounds body).
          split; [apply (frame_permitted _ _ _ body); easy || lia |]. cbn [size_bytes]. intros s' written.
          pose proof written as (_ & _ & poked). split; [split; [| assumption] |].
          * apply (body_after _ _ _ body); [apply (opened_after_store _ _ _ _ _ _ body written); lia |].
            intros a ?. rewrite poked. apply poke_outside. lia.
          * intros k ?. rewrite poked. destruct (Nat.eq_dec k count) as [-> |].
            -- rewrite peek_poke, <- value. apply word_of_word, register_is_word.
            -- rewrite <- (held k) by lia. apply peek_same. intros a ?. apply poke_outside. lia.
      - replace (8 * Z.of_nat count + 8) with (8 * Z.of_nat (S count)) by lia. rewrite <- Nat.add_succ_comm.
        apply IH; [| lia]. intros j. etransitivity; [exact (part (S j)) | f_equal; lia].
    Qed.

    Lemma passes_in_register general x F r pool :
      generates general needed x -> frees F (r :: RAX :: pool) -> (forall g s, F g s -> needed g) ->
      triple F (in_register general r pool) (with_value r x F).
    Proof.
      intros does free ?. unfold in_register. destruct (first_objection _); [| now apply does].
      eapply triple_app; [apply does;
        [apply (frees_permuted _ _ _ free), (Permutation_cons_append (RAX :: pool)) | assumption] |].
      eapply sets_value; [apply sets_move, supplies_value | apply (frees_first _ _ _ free) | now intros g s []].
      apply steady_value, (frees_steady _ _ free).
    Qed.

    Lemma passes_in_registers order : forall F,
      frees F (RAX :: R10 :: R11 :: map fst order) -> (forall g s, F g s -> needed g) ->
      triple F (register_arguments all order)
             (fun g s => F g s /\ forall r i, In (r, i) order -> (i < length all)%nat ->
               register_value s r = words i g).
    Proof.
      induction order as [| [r i] later IH]; intros F free ?; [now apply triple_nil; intros g s |].
      cbn [register_arguments].
      apply frees_permuted with (other := r :: RAX :: R10 :: R11 :: map fst later) in free;
        [| symmetry; apply (Permutation_middle [RAX; R10; R11])].
      destruct (nth_error all i) as [general |] eqn:found.
      - eapply triple_app; [now apply passes_in_register; [apply (generated _ _ found) | ..] |].
        eapply triple_then; [apply IH; [now apply frees_with_value | intros g s []; eauto] |].
        intros g s [[? ?] ?]. split; [assumption |]. intros ? ? [[= <- <-] | ?]; auto.
      - apply nth_error_None in found. eapply triple_then; [now apply IH; [apply (frees_rest _ _ _ free) |] |].
        intros g s [? ?]. split; [assumption |]. intros ? ? [[= <- <-] | ?]; auto. lia.
    Qed.

    Definition passing : assertion := fun g s =>
      stacked (length all - 6) g s /\
      forall r i, In (r, i) filling_order -> (i < length all)%nat -> register_value s r = words i g.

    Lemma passing_steady : steady passing.
    Proof.
      intros g s [[? kept]%(frees_steady _ _ (stacked_frees _)) held]. split; [assumption |]. intros s' close.
      split; [auto |]. intros. rewrite (near_registers _ _ _ (proj1 close)); auto.
    Qed.

    Theorem passes_all :
      8 * Z.of_nat (length all - 6) <= outgoing ->
      triple (body_with needed) (stack_arguments (skipn 6 all) 0 ++ register_arguments all filling_order) passing.
    Proof.
      intros room. apply (triple_from (stacked 0)); [split; [assumption | lia] |].
      apply (triple_app (stacked (length all - 6))).
      - rewrite <- skipn_length in *. apply (passes_on_stack _ 0); [apply nth_error_skipn | assumption].
      - apply passes_in_registers; [| now intros g s [[]]]. apply (frees_fewer _ _ _ (stacked_frees _)).
        + intros r. cbn. tauto.
        + repeat constructor; cbn; intuition discriminate.
    Qed.

    (** What the callee finds, once the return address is pushed. *)
    Lemma passed_word g s entry i :
      passing g s -> (i < length all)%nat -> entry_rsp entry = frame_start g - 8 ->
      (forall r, r <> RSP -> register_value entry r = register_value s r) ->
      (forall a, frame_start g <= a -> memory entry a = memory s a) ->
        argument_word system_v_no_red_zone entry i = words i g.
    Proof.
      intros [[_ on_stack] in_registers] ? rsp registers same. unfold argument_word.
      do 6 (destruct i as [| i]; [cbn [nth_error argument_registers system_v_no_red_zone system_v_with];
                                  rewrite registers by discriminate; apply in_registers; cbn; auto 7 |]).
      rewrite (proj2 (nth_error_None _ _)) by (cbn; lia). etransitivity; [| apply (on_stack i); lia].
      replace (entry_rsp entry + _) with (frame_start g + 8 * Z.of_nat i); [apply peek_same; intros; apply same; lia |].
      unfold stack_slot. cbn [length home_bytes argument_registers system_v_no_red_zone system_v_with]. lia.
    Qed.
  End Arguments.
End Procedure.
