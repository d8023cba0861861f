(** * A projection computes the values that the whole run gives its results *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir DeadCode.Prune Lifter.SingleAssignmentProof Loop.Projection.
From Fieldsmith Require Base.ZMap.
Import ListNotations.

Lemma defined_by vars defined v :
  is_needed (define_all vars defined) v = true -> In v vars \/ is_needed defined v = true.
Proof.
  induction vars as [| u vars IH]; [auto |]. unfold is_needed at 1. cbn [define_all map need_all fold_right need In].
  rewrite ZMap.find_add. destruct (Z.eqb_spec v u); [auto |]. intros ?%IH. tauto.
Qed.

Lemma prune_shape p : inputs (prune p) = inputs p /\ outputs (prune p) = outputs p /\ incl (body (prune p)) (body p).
Proof.
  unfold prune. destruct (fold_left _ _ _) as [kept needed] eqn:folded. repeat split. cbn [body].
  change kept with (fst (kept, needed)). rewrite <- folded. unfold rev'. rewrite <- rev_alt, <- fold_left_rev_right.
  rewrite rev_involutive. clear folded. induction (body p) as [| s statements IH]; [easy |]. cbn [fold_right].
  destruct (fold_right _ _ statements) as [later ?]. cbn [prune_statement fst] in *.
  destruct (existsb _ _); cbn [fst]; auto using incl_tl, incl_cons, in_eq.
Qed.

Section Valuation.
  Variable rho : environment.

  Definition agrees_on (defined : var_set) (env : environment) : Prop :=
    forall v, is_needed defined v = true -> env v = rho v.

  Lemma defined_values defined env operands :
    agrees_on defined env -> forallb (is_defined defined) operands = true ->
    map (operand_value env) operands = map (operand_value rho) operands.
  Proof.
    intros agree all. apply map_ext_in. intros a listed. apply (proj1 (forallb_forall _ _) all) in listed.
    destruct a; [now apply agree | reflexivity].
  Qed.

  Lemma reads_only_sound results statements : forall defined env,
    reads_only defined statements results = true -> Forall (satisfies rho) statements -> agrees_on defined env ->
    map (operand_value (run_body statements env)) results = map (operand_value rho) results.
  Proof.
    induction statements as [| s statements IH]; intros defined env closed satisfied agree;
      [now apply (defined_values defined) |].
    cbn [reads_only] in closed. destruct (forallb _ _) eqn:operands; [| discriminate].
    apply Forall_cons_iff in satisfied as [this others]. apply (IH _ _ closed others). intros v is_new%defined_by.
    destruct (in_dec Z.eq_dec v (statement_results s)) as [assigned | untouched].
    - rewrite (this v assigned). apply results_from_operands; [now apply (defined_values defined) | assumption].
    - rewrite others_unchanged by assumption. apply agree. tauto.
  Qed.

  Lemma bound_inputs ins v : In v ins -> bind_inputs ins (map rho ins) v = rho v.
  Proof.
    induction ins as [| u ins IH]; [easy |]. cbn [map bind_inputs In]. unfold update.
    destruct (Z.eqb_spec v u); [congruence | intuition congruence].
  Qed.

  Theorem projection_sound ins code results p :
    projection ins code results = Some p -> Forall (satisfies rho) code ->
    run p (map rho ins) = map (operand_value rho) results.
  Proof.
    unfold projection. destruct (reads_only _ _ _) eqn:closed; [intros [= <-] satisfied | discriminate]. unfold run.
    destruct (prune_shape {| inputs := ins; body := code; outputs := results |}) as (-> & -> & fewer).
    apply (reads_only_sound _ _ _ _ closed); [now apply (incl_Forall fewer) |].
    intros v [listed | none]%defined_by; [now apply bound_inputs |].
    unfold is_needed in none. now rewrite ZMap.find_empty in none.
  Qed.
End Valuation.

Arguments projection_sound {rho ins code results p}.
