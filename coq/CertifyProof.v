(** * The theorem

    Whatever the oracle, the hint and the example are: if the checker says [Certified], the bytes
    implement the contract, in the sense of Spec/Guarantee.v, and the contract admits some input. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.X86.Image Spec.Guarantee.
From Fieldsmith Require Import DeadCode.Prune DeadCode.PruneProof Egraph.EquivalenceProof Algebra.AlgebraCheckProof.
From Fieldsmith Require Import Formula.ComposeProof Lifter.Lift Lifter.LiftProof Certify.
Local Open Scope Z_scope.

Lemma is_within_sound intervals : forall xs, is_within intervals xs = true -> within intervals xs.
Proof.
  induction intervals as [| i intervals IH]; intros [| x xs]; try discriminate; [constructor |].
  cbn [is_within]. rewrite !andb_true_iff, !Z.leb_le. intros [? others%IH]. now constructor.
Qed.

Lemma is_valid_input_sound c ins : is_valid_input c ins = true -> precondition c ins.
Proof.
  unfold is_valid_input. rewrite !andb_true_iff. intros [[_ bounded%is_within_sound] required]. split; [assumption |].
  apply Forall_forall. intros condition listed. apply (proj1 (forallb_forall _ _) required) in listed.
  destruct condition; [now apply Z.leb_le | now apply Z.eqb_eq].
Qed.

Lemma same_results_sound c reference code ins :
  same_results c reference code = true -> precondition c ins -> run code ins = run reference ins.
Proof. intros same [bounded _]. rewrite <- (equivalent_sound _ _ _ same ins bounded). apply prune_sound. Qed.

Lemma proved_by_hint_sound o c hint code : proved_by_hint o c hint code = true -> meets c code.
Proof.
  destruct hint as [[p | s] |]; cbn [proved_by_hint]; [| destruct (ensures c) eqn:promised |]; try discriminate.
  all: destruct (same_results c _ code) eqn:same; [| discriminate]; intros correct ins valid.
  all: rewrite (same_results_sound _ _ _ _ same valid).
  - exact (prove_sound _ _ _ correct ins valid).
  - exact (prove_plan_sound _ _ _ _ promised correct ins valid).
Qed.

Lemma find_proof_sound o c hint code how : find_proof o c hint code = Some how -> meets c code.
Proof.
  unfold find_proof. destruct (ensures c) as [| reference | |] eqn:promised; [| | | discriminate].
  2: { destruct (same_results c reference code) eqn:same; [| discriminate].
       intros _ ins valid. unfold postcondition. rewrite promised. now apply (same_results_sound c). }
  all: destruct (proved_by_hint o c hint code) eqn:hinted; [eauto using proved_by_hint_sound |].
  all: destruct (AlgebraCheck.prove o c code) eqn:proved; [eauto using prove_sound | discriminate].
Qed.

Theorem certify_sound oracle target contract hint example image how code :
  certify oracle target contract hint example image = Certified how code ->
  implements target contract image /\ precondition contract example.
Proof.
  unfold certify. destruct (is_valid_input contract example) eqn:valid; [| discriminate].
  destruct (Staging.has_room _ _), (Staging.loadable _); try discriminate. cbn [negb andb].
  destruct (lift target contract image) as [result |] eqn:lifted; [| discriminate].
  destruct (find_proof _ _ _ _) eqn:found; [intros _ | discriminate].
  split; [| now apply is_valid_input_sound]. apply (lift_sound _ _ _ _ lifted).
  intros ins admitted. rewrite <- prune_sound. now apply (find_proof_sound _ _ _ _ _ found).
Qed.
