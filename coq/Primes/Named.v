(** * The primes that the command line knows by name

    A test compares this list with fields/named-fields.ts. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Primitives.X25519 Spec.Primitives.Ed25519 Spec.Primitives.P256Ecdh.
From Fieldsmith Require Import Spec.Primitives.Rfc8439.
Import ListNotations.
Local Open Scope Z_scope.

Definition p224 : Z := 2 ^ 224 - 2 ^ 96 + 1.
Definition p384 : Z := 2 ^ 384 - 2 ^ 128 - 2 ^ 96 + 2 ^ 32 - 1.
Definition p434 : Z := 2 ^ 216 * 3 ^ 137 - 1.
Definition p448 : Z := 2 ^ 448 - 2 ^ 224 - 1.
Definition p521 : Z := 2 ^ 521 - 1.
Definition secp256k1 : Z := 2 ^ 256 - 2 ^ 32 - 977.
Definition secp256k1_scalar : Z := 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141.
Definition sm2 : Z := 2 ^ 256 - 2 ^ 224 - 2 ^ 96 + 2 ^ 64 - 1.
Definition bn254 : Z := 21888242871839275222246405745257275088696311157297823662689037894645226208583.
Definition bls12_381 : Z :=
  0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab.
Definition bls12_381_scalar : Z := 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001.

Definition named_primes : list Z :=
  [p25519; group_order; p1305; p224; p256_prime; p256_order; p384; p434; p448; p521; secp256k1; secp256k1_scalar; sm2;
   bn254; bls12_381; bls12_381_scalar].
