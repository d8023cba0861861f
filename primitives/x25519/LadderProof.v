(** * The ladder step is a turn of the ladder of RFC 7748

    For any field, representation and curve constant. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Field Spec.Function Spec.Primitives.X25519 Base.Congruence.
From Fieldsmith Require Import Procedure.Tactic Formula.Kernel Formula.KernelProof.
From Primitives Require Import x25519.Ladder.
Import ListNotations.
Local Open Scope Z_scope.

Lemma ladder_takes f a24 before s u swap : ready_to_step f before s u swap ->
  takes f (ladder_formula f a24) before [[x_2 s; z_2 s; x_3 s; z_3 s]; [u]; [Z.b2z swap]].
Proof. intros (? & ?%represent_all_one & ?). take_sources; eauto. Qed.

Theorem ladder_step_sound f a24 : sound (ladder_step f a24).
Proof.
  apply formula_sound; [reflexivity | intros before (s & u & swap & ready); eauto using ladder_takes|].
  intros before after _ computed s u swap given%(ladder_takes f a24)%computed. compute_results given.
  apply (represent_all_congruent _ _ _ _ _ (proj1 given)). clear.
  destruct swap; cbv beta iota zeta delta [double_and_add swap_points Z.b2z]; cbn [x_2 z_2 x_3 z_3].
  all: repeat (apply Forall2_cons; [rewrite residue_congruent; congruent_ring|]); constructor.
Qed.

#[export] Hint Resolve ladder_step_sound : routines.
