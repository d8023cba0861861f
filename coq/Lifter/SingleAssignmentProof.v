(** * A single-assignment program is a system of equations *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir DeadCode.Prune Lifter.SingleAssignment.
Import ListNotations.
Local Open Scope Z_scope.

Definition satisfies (rho : environment) (s : statement) : Prop :=
  forall v, In v (statement_results s) -> rho v = run_statement rho s v.

Lemma results_from_operands s env env' v :
  map (operand_value env) (statement_operands s) = map (operand_value env') (statement_operands s) ->
  In v (statement_results s) -> run_statement env s v = run_statement env' s v.
Proof.
  destruct s as [? ? [] | | |]; cbn [statement_operands operation_operands map statement_results In];
    intros same; injection same; intros; cbn [run_statement operation_value]; unfold update;
    repeat match goal with H : operand_value env _ = _ |- _ => rewrite H; clear H end;
    repeat match goal with |- context [v =? ?u] => destruct (Z.eqb_spec v u) end; intuition congruence.
Qed.

Lemma others_unchanged s env v : ~ In v (statement_results s) -> run_statement env s v = env v.
Proof.
  destruct s; cbn [statement_results In run_statement]; unfold update;
    repeat match goal with |- context [v =? ?u] => destruct (Z.eqb_spec v u) end; intuition congruence.
Qed.

Lemma rising_bounds vars : forall fresh later,
  rising fresh vars = Some later -> fresh <= later /\ forall v, In v vars -> fresh <= v < later.
Proof.
  induction vars as [| u vars IH]; intros fresh later; cbn [rising In].
  - intros [= <-]. split; [lia | easy].
  - destruct (Z.leb_spec fresh u); [| discriminate]. intros [? others]%IH. split; [lia |].
    intros v [<- | ?%others]; lia.
Qed.

Lemma assigns_once_from_sound statements : forall fresh env,
  assigns_once_from fresh statements = true ->
  (forall v, v < fresh -> run_body statements env v = env v) /\ Forall (satisfies (run_body statements env)) statements.
Proof.
  induction statements as [| s statements IH]; intros fresh env; cbn [assigns_once_from]; [now split |].
  destruct (rising fresh _) as [later |] eqn:rises; [| discriminate]. apply rising_bounds in rises as [? results].
  intros [operands rest]%andb_true_iff. destruct (IH later (run_statement env s) rest) as [kept satisfied].
  change (run_body (s :: statements) env) with (run_body statements (run_statement env s)).
  assert (earlier : forall v, v < fresh -> run_body statements (run_statement env s) v = env v).
  { intros v ?. rewrite kept by lia. apply others_unchanged. intros ?%results. lia. }
  split; [assumption |]. constructor; [| assumption]. intros v assigned. rewrite kept by now apply results.
  apply results_from_operands; [| assumption]. apply map_ext_in. intros [u |] read; [| reflexivity].
  symmetry. apply earlier, Z.ltb_lt. exact (proj1 (forallb_forall _ _) operands _ read).
Qed.

Lemma bind_rising_inputs vars : forall fresh later xs,
  rising fresh vars = Some later -> length vars = length xs -> map (bind_inputs vars xs) vars = xs.
Proof.
  induction vars as [| v vars IH]; intros fresh later [| x xs]; try easy. cbn [rising length bind_inputs map].
  destruct (fresh <=? v); [| discriminate]. intros rises [= same_length]. unfold update at 1. rewrite Z.eqb_refl.
  f_equal. rewrite <- (IH _ _ xs rises same_length) at 2. apply map_ext_in. intros u later_input. unfold update.
  apply (proj2 (rising_bounds _ _ _ rises)) in later_input. destruct (Z.eqb_spec u v); [lia | reflexivity].
Qed.

Theorem assigns_once_sound p xs :
  assigns_once p = true -> length (inputs p) = length xs ->
  exists rho, map rho (inputs p) = xs /\ Forall (satisfies rho) (body p) /\
              run p xs = map (operand_value rho) (outputs p).
Proof.
  unfold assigns_once. destruct (rising 0 (inputs p)) as [fresh |] eqn:rises; [| discriminate]. intros once same_length.
  destruct (assigns_once_from_sound _ _ (bind_inputs (inputs p) xs) once) as [kept satisfied].
  exists (run_body (body p) (bind_inputs (inputs p) xs)). repeat split; [| assumption].
  rewrite <- (bind_rising_inputs _ _ _ xs rises same_length) at 2. apply map_ext_in. intros v input.
  apply kept. now apply (proj2 (rising_bounds _ _ _ rises)).
Qed.
