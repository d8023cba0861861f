(** * Dead-code elimination preserves the outputs

    The original and the pruned program run in environments that agree on the needed variables. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir DeadCode.Prune.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Definition agree (needed : var_set) (env env' : environment) : Prop :=
  forall v, is_needed needed v = true -> env v = env' v.

Lemma agree_need_all operands needed env env' :
  agree (need_all operands needed) env env' ->
  agree needed env env' /\ map (operand_value env) operands = map (operand_value env') operands.
Proof.
  induction operands as [| a operands IH]; cbn; intros agreement; [auto |].
  assert (agree (need_all operands needed) env env' /\ operand_value env a = operand_value env' a) as [rest first].
  { destruct a as [v | c]; cbn in *; [| auto]. unfold agree, is_needed in *. split.
    - intros u found. apply agreement. rewrite ZMap.find_add. now destruct (u =? v).
    - apply agreement. now rewrite ZMap.find_add, Z.eqb_refl. }
  destruct (IH rest). split; [assumption | congruence].
Qed.

Lemma agree_update needed env env' v x : agree needed env env' -> agree needed (update env v x) (update env' v x).
Proof. intros agreement u found. unfold update. destruct (u =? v); auto. Qed.

Lemma agree_dead_update needed env env' v x :
  is_needed needed v = false -> agree needed env env' -> agree needed (update env v x) env'.
Proof. intros dead agreement u found. unfold update. destruct (Z.eqb_spec u v); [congruence | auto]. Qed.

Lemma kept_statement_agrees s needed env env' :
  agree (need_all (statement_operands s) needed) env env' ->
  agree needed (run_statement env s) (run_statement env' s).
Proof.
  intros [agreement same_operands]%agree_need_all.
  destruct s as [result type [] | | |]; cbn in *; injection same_operands; repeat intros ->;
    auto using agree_update.
Qed.

Lemma dead_statement_agrees s needed env env' :
  existsb (is_needed needed) (statement_results s) = false ->
  agree needed env env' -> agree needed (run_statement env s) env'.
Proof.
  destruct s; cbn; rewrite !orb_false_iff; intuition auto using agree_dead_update.
Qed.

Lemma pruned_body_agrees statements final :
  let (kept, needed) := fold_left prune_statement (rev statements) ([], final) in
  forall env env', agree needed env env' -> agree final (run_body statements env) (run_body kept env').
Proof.
  induction statements as [| s statements IH]; cbn [rev]; [cbn; auto |].
  rewrite fold_left_app. destruct (fold_left prune_statement (rev statements) _) as [kept needed]. cbn.
  destruct (existsb _ _) eqn:live; intros env env' agreement; apply IH.
  - now apply kept_statement_agrees.
  - now apply dead_statement_agrees.
Qed.

Theorem prune_sound : forall p xs, run (prune p) xs = run p xs.
Proof.
  intros p xs. unfold prune, rev'. rewrite <- rev_alt.
  pose proof (pruned_body_agrees (body p) (need_all (outputs p) ZMap.empty)) as agreement.
  destruct (fold_left _ _ _) as [kept needed]. symmetry.
  apply (agree_need_all (outputs p) ZMap.empty), agreement. now intros v _.
Qed.
