(** * The library of ed25519.h *)

From Coq Require Import List.
From Fieldsmith Require Import Exponent.Chain Procedure.Language Field.Powers.
From Primitives Require Import ed25519.PointDecoding ed25519.Ed25519Signing ed25519.Ed25519Verification.
Import ListNotations.

(** The chain raises to the power (p - 5) / 8. *)
Definition ed25519_library (avx2 : bool) (root_chain : chain) : option (list routine) :=
  if chain_fits root_chain root_exponent
  then Some [keypair_routine avx2; sign_routine avx2; expand_routine avx2; sign_expanded_routine avx2;
             wipe_expanded_routine; verify_routine root_chain]
  else None.
