(** * The library of ed25519.h is sound, and exports what its specification lists *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Ed25519Functions Procedure.Language Procedure.Meaning.
From Primitives Require Import ed25519.Ed25519Library ed25519.Ed25519SigningProof ed25519.Ed25519VerificationProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Theorem ed25519_library_sound avx2 root_chain rs : ed25519_library avx2 root_chain = Some rs -> Forall sound rs.
Proof.
  unfold ed25519_library. destruct (Powers.chain_fits _ _) eqn:fits; [intros [= <-] | discriminate].
  repeat apply Forall_cons; [apply keypair_sound | apply sign_sound | apply expand_sound | apply sign_expanded_sound
                            | exact wipe_expanded_sound | exact (verify_sound _ fits) | apply Forall_nil].
Qed.

Theorem ed25519_library_exports avx2 root_chain rs : ed25519_library avx2 root_chain = Some rs ->
  map (fun r => (routine_name r, specification_of r)) rs = ed25519_exports.
Proof. unfold ed25519_library. destruct (Powers.chain_fits _ _); [intros [= <-]; reflexivity | discriminate]. Qed.

Theorem ed25519_exports_admit : Forall (fun e => exists v, admits (snd e) v) ed25519_exports.
Proof.
  pose (zeros x := (formal_name x, repeat 0 (Z.to_nat (element_count (fun _ => 0) x)))).
  repeat apply Forall_cons; [.. | apply Forall_nil];
    lazymatch goal with |- exists v, admits ?s v => exists (Values (map zeros (formals s))) end;
    (split; [repeat constructor; discriminate | exact I]).
Qed.
