(** * Well-scoped definitions can be satisfied

    So a certificate proves nothing by contradicting them, and may add definitions of its own. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Algebra.Polynomial Algebra.PolynomialProof Algebra.Obligation.
Import ListNotations.
Local Open Scope Z_scope.

(** The values of the two variables of a definition. Only a division uses the second. *)
Definition defined_values (rho : valuation) (d : definition) : Z * Z :=
  match d with
  | Division _ dividend divisor => (value rho dividend / divisor, value rho dividend mod divisor)
  | Choice _ condition if_zero otherwise =>
      (if value rho condition =? 0 then value rho if_zero else value rho otherwise, 0)
  | Conjunction _ a b => (Z.land (value rho a) (value rho b), 0)
  end.

Definition extend (rho : valuation) (d : definition) : valuation := fun v =>
  if v <? defined_variable d then rho v
  else if v =? defined_variable d then fst (defined_values rho d) else snd (defined_values rho d).

Lemma extend_agrees rho d : agree_below (defined_variable d) (extend rho d) rho.
Proof. intros v early%Z.ltb_lt. unfold extend. now rewrite early. Qed.

Lemma extend_satisfies rho sigma d :
  forallb (variables_below (defined_variable d)) (operands d) = true ->
  agree_below (defined_variable d + 2) sigma (extend rho d) -> definition_true sigma d.
Proof.
  intros scoped agree. set (result := defined_variable d) in *.
  assert (same : forall p, In p (operands d) -> value sigma p = value rho p).
  { intros p is_operand. apply variables_below_sound with result; [|now apply (proj1 (forallb_forall _ _) scoped)].
    intros v early. rewrite agree by lia. now apply extend_agrees. }
  assert (first : sigma result = fst (defined_values rho d)).
  { rewrite agree by lia. unfold extend. now rewrite Z.ltb_irrefl, Z.eqb_refl. }
  assert (second : sigma (result + 1) = snd (defined_values rho d)).
  { rewrite agree by lia. unfold extend. fold result.
    destruct (Z.ltb_spec (result + 1) result), (Z.eqb_spec (result + 1) result); lia. }
  destruct d; cbn [definition_true]; rewrite !same by (cbn; auto); auto.
Qed.

Lemma well_scoped_satisfiable ds : forall next rho, well_scoped next ds = true ->
  exists sigma, agree_below next sigma rho /\ Forall (definition_true sigma) ds.
Proof.
  induction ds as [|d ds IH]; intros next rho.
  - now exists rho.
  - cbn [well_scoped]. rewrite !andb_true_iff, Z.leb_le. intros [[is_new scoped] rest].
    destruct (IH _ (extend rho d) rest) as (sigma & agree & satisfied). exists sigma. split.
    + intros v early. rewrite agree by lia. apply extend_agrees. lia.
    + constructor; [now apply extend_satisfies with rho | assumption].
Qed.

Lemma Forall_checked {A} (check : A -> bool) (P Q : A -> Prop) xs :
  forallb check xs = true -> (forall x, check x = true -> P x -> Q x) -> Forall P xs -> Forall Q xs.
Proof. rewrite forallb_forall, !Forall_forall. auto. Qed.

(** A confined obligation cannot tell apart two valuations that agree on its variables. *)
Lemma confined_sound limit o rho sigma : confined limit o = true -> agree_below limit sigma rho ->
  (Forall (definition_true rho) (definitions o) -> Forall (definition_true sigma) (definitions o)) /\
  (Forall (nonnegative rho) (assumptions o) -> Forall (nonnegative sigma) (assumptions o)) /\
  (Forall (goal_true sigma) (goals o) -> Forall (goal_true rho) (goals o)).
Proof.
  intros [[of_definitions of_assumptions]%andb_true_iff of_goals]%andb_true_iff agree.
  pose proof (fun p => variables_below_sound limit sigma rho p agree) as same. repeat split.
  - apply (Forall_checked _ _ _ _ of_definitions). intros d [early%Z.ltb_lt scoped]%andb_true_iff.
    destruct d; cbn [definition_true defined_variable operands forallb] in *; rewrite !andb_true_iff in scoped;
      now rewrite !agree, !same by (lia || tauto).
  - apply (Forall_checked _ _ _ _ of_assumptions). intros p scoped. unfold nonnegative. now rewrite same.
  - apply (Forall_checked _ _ _ _ of_goals). intros [p | modulus p] scoped; cbn; unfold nonnegative; now rewrite same.
Qed.
