(** * The theorem for counted loops

    Whatever the oracle, the hints, the example and the plan are: if the checker says [LoopCertified],
    then for every count the bytes implement the loop's contract, in the sense of Spec/Guarantee.v. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Contract Spec.Loop Certify CertifyProof CertifyLoop.
From Fieldsmith Require Import Loop.Window Loop.LiftLoop Loop.PartsProof Loop.LiftLoopProof.
Import ListNotations.

Lemma proved_part o c widths hints code p :
  is_unproved o c widths hints code p = false ->
  exists part, obligation c widths p = Some part /\ meets part (program_of code p).
Proof.
  unfold is_unproved. destruct (obligation _ _ _) as [part |]; [| discriminate].
  destruct (find_proof _ _ _ _) eqn:found; [| discriminate]. eauto using find_proof_sound.
Qed.

Lemma certify_loop_steps oracle target contract hints example image plan code :
  certify_loop oracle target contract hints example image plan = LoopCertified code ->
  (exists steps, implements_loop_in steps target contract image) /\ precondition (unrolled contract 1) example.
Proof.
  unfold certify_loop. destruct (is_valid_loop _ _) eqn:valid; [| discriminate].
  destruct (Staging.has_room _ _), (Staging.loadable _); try discriminate. cbn [negb andb].
  destruct (lift_loop _ _ _ _) as [lifted_code |] eqn:lifted; [| discriminate].
  destruct (find _ _) eqn:all_proved; [discriminate | intros _].
  apply andb_true_iff in valid as [[?%is_valid_input_sound ?]%andb_true_iff ?]. split; [| assumption].
  pose proof (fun p listed => proved_part _ _ _ _ _ p (find_none _ _ all_proved p listed)) as proved.
  eexists. apply (lift_loop_sound _ _ _ _ _ (lift_loop_inversion _ _ _ _ _ lifted)); try assumption.
  - apply (proved Setup). cbn. auto.
  - apply (proved Turn). cbn. auto.
  - destruct (proved Finish) as (? & [= <-] & ?); cbn; auto.
Qed.

Theorem certify_loop_sound oracle target contract hints example image plan code :
  certify_loop oracle target contract hints example image plan = LoopCertified code ->
  implements_loop contract target image /\ precondition (unrolled contract 1) example.
Proof.
  intros [[steps correct] admitted]%certify_loop_steps. split; [| assumption]. intros n ?. exists (steps n). auto.
Qed.
