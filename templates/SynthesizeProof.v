(** * Whatever is synthesized meets its contract

    For every field, every operation and every oracle, and with no proof about any template. *)

From Coq Require Import List.
From Fieldsmith Require Import Spec.Contract Spec.Operations Algebra.AlgebraCheckProof.
From Templates Require Import Synthesize.

Theorem synthesize_sound : forall search f s op name p,
  In (name, p) (synthesize search f s op) -> meets (operation_contract f s op) p.
Proof.
  intros search f s op name p listed.
  apply filter_In in listed as [_ proved].
  exact (prove_sound search _ _ proved).
Qed.
