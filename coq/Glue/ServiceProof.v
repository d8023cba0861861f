(** * What an outermost call is given, and what it gives back

    [serves] is the guarantee within one world, for any convention. A routine that [behaves] serves under System V. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Convention Spec.Function.
From Fieldsmith Require Import Spec.FunctionGuarantee Procedure.Meaning Glue.Lines Glue.CompileProcedure Glue.StackUse.
From Fieldsmith Require Import Glue.LocalityProof Glue.RunsProof Glue.ArgumentsProof Glue.BehaviourProof.
Import ListNotations.
Local Open Scope Z_scope.

Section Serves.
  Context {the_world : world} {calling : convention}.
  Variable s : specification.

  Definition is_own (a : Z) : Prop := limit <= a < top \/ top + 8 <= a < top + 8 + home_bytes calling.

  Local Notation above := (top + stack_slot calling (length (formals s))).

  Record invited (entry : machine) : Prop := {
    invited_top : entry_rsp entry = top;
    invited_aligned : (top + 8) mod 16 = 0;
    invited_above : forall a, limit <= a < above -> may Read a;
    invited_own : forall a, is_own a -> may Write a;
    invited_arrays : forall x a, In x (formals s) -> covers s entry x a ->
      may Read a /\ (is_output x = true -> may Write a) /\ ~ limit <= a < above;
    invited_apart : forall x y a, In x (formals s) -> In y (formals s) -> formal_name x <> formal_name y ->
      is_output x = true -> covers s entry x a -> covers s entry y a ->
      may_share s = true /\ is_output y = false /\ word_for s entry x = word_for s entry y;
    invited_short : not_too_long (s := s) entry;
    invited_assumed : assumes s (on_entry s entry)
  }.

  Record served (entry final : machine) : Prop := {
    served_rip : rip final = return_address entry;
    served_rsp : sp final = word (top + 8);
    served_registers : forall r, In r (callee_saved calling) -> register_value final r = register_value entry r;
    served_vectors : forall n, In n (saved_vectors calling) ->
      lane 16 0 (vector_registers final n) = lane 16 0 (vector_registers entry n);
    served_memory : forall a, ~ is_own a -> ~ is_written_by s entry a -> memory final a = memory entry a;
    served_promises :
      promises s (on_entry s entry) (on_return s entry final) (if answers s then register_value final RAX else 0);
    served_stack : erases s <> ErasesNothing -> quiet ->
      peek (memory final) (top - 8) 8 = register_value entry RBP /\
      forall a, is_own a -> ~ top - 8 <= a < top -> faded (memory entry a) (memory final a);
    served_cleared : erases s = ErasesStackAndRegisters -> registers_erased any_target s entry final;
    served_probes : calling = win64 -> page_by_page top (accesses_from limit (trace final))
  }.

  (** That no vector register changes which the processor lacks is shown once, of the whole run. *)
  Definition serves (start : Z) : Prop :=
    exists timed : list (string * Z) -> list Z -> list event -> Prop,
      (keeps_secrets s = true -> forall arguments leaks one other,
         timed arguments leaks one -> timed arguments leaks other -> one = other) /\
      forall entry, healthy entry -> trace entry = [] -> rip entry = start -> invited entry ->
        eventually (fun calls final =>
                      calls = [] /\ healthy final /\
                      (spares_absent has entry final -> served entry final) /\
                      timed (public_arguments s entry) (declared_leaks s (on_entry s entry)) (trace final))
                   [return_address entry] entry.
End Serves.

Lemma behaviour_serves {the_world : world} s features use start :
  has = offers features -> limit <= top - deepest use -> 0 <= deepest use ->
  behaves s features use True start -> serves s start.
Proof.
  intros offered room ? (timed & unique & runs). exists (timed top). split; [eauto |].
  intros entry well untraced here [rsp aligned above _ arrays apart short assumed].
  rewrite glue_slots, Z.add_assoc in above, arrays.
  assert (own : forall a, is_own a <-> limit <= a < top).
  { unfold is_own. change (home_bytes _) with 0. lia. }
  eapply eventually_weaken.
  { apply (runs I [] entry well here). split; rewrite ?rsp; trivial; [lia |]. intros. apply above. lia. }
  intros ? final (-> & ? & [? ? ? kept ? fading erasure clear] & events & traced & timing).
  rewrite untraced, app_nil_r in traced. rewrite rsp, traced in *. do 2 (split; [trivial |]). split; [| assumption].
  intros vectors. split; trivial; try easy.
  - intros a outside. rewrite own in outside. now apply kept.
  - intros [eight saved]%erasure silent. split; [auto |]. intros a ?%own ?. apply fading; [assumption | lia].
  - intros (zeros & ? & wide)%clear. split; [| split; [| assumption]].
    + intros r ? unsaved. destruct (answers s), r; try (now right); try (now destruct unsaved; cbn; auto 7); try easy;
        left; apply zeros; cbn; auto 10.
    + intros n ?. rewrite offered in vectors.
      destruct (Nat.lt_ge_cases n (vector_count (offers features))); [left | right; left]; auto.
Qed.
