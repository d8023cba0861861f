(** * The library of chacha20poly1305.h is sound for all options *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.Primitives.ChaCha20Poly1305Functions Procedure.Language.
From Fieldsmith Require Import Procedure.Meaning.
From Primitives Require Import chacha20poly1305.AeadProcedures chacha20poly1305.AeadProceduresProof.
From Primitives Require Import chacha20poly1305.ChaCha20ProceduresProof chacha20poly1305.ChaCha20PiecesProof.
Import ListNotations.
Local Open Scope Z_scope.

Section Options.
  Variables (avx2 : bool) (cipher_plan aead_plan : Z) (vectors : Poly1305Steps.vector_loop) (routines : list routine).
  Hypothesis listed : chacha20poly1305_library avx2 cipher_plan aead_plan vectors = Some routines.

  Theorem chacha20poly1305_library_sound : Forall sound routines.
  Proof.
    injection listed as <-. repeat apply Forall_cons;
      [apply encrypt_sound | apply decrypt_sound | apply chacha20_sound | apply init_sound | apply update_sound |
       apply final_sound | apply Forall_nil].
  Qed.

  Theorem chacha20poly1305_library_exports :
    map (fun r => (routine_name r, specification_of r)) routines = chacha20poly1305_exports.
  Proof. injection listed as <-. destruct avx2; reflexivity. Qed.
End Options.

Definition all_ones (s : specification) : values :=
  Values (map (fun x => (formal_name x, repeat 1 (Z.to_nat (element_count (fun _ => 1) x)))) (formals s)).

Theorem chacha20poly1305_exports_admit : Forall (fun e => exists v, admits (snd e) v) chacha20poly1305_exports.
Proof.
  repeat apply Forall_cons; [.. | apply Forall_nil];
    (lazymatch goal with |- exists _, admits ?s _ => exists (all_ones s) end; split; [| exact I];
     repeat (apply Forall2_cons;
       [do 3 (split; [reflexivity |]); apply Forall_forall; intros ? ->%repeat_spec; now split |]);
     apply Forall2_nil).
Qed.
