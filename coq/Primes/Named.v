(** * The primes that the command line knows by name

    A test compares this list with fields/named-fields.ts. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Primitives.X25519 Spec.Primitives.Ed25519 Spec.Primitives.P256Ecdh.
From Fieldsmith Require Import Spec.Primitives.Rfc8439.
Import ListNotations.
Local Open Scope Z_scope.

Definition p192 : Z := 2 ^ 192 - 2 ^ 64 - 1.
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

Definition p192_scalar : Z := 0xffffffffffffffffffffffff99def836146bc9b1b4d22831.
Definition p224_scalar : Z := 0xffffffffffffffffffffffffffff16a2e0b8f03e13dd29455c5c2a3d.
Definition p384_scalar : Z := 2 ^ 384 - 0x389cb27e0bc8d220a7e5f24db74f58851313e695333ad68d.
Definition p521_scalar : Z := 2 ^ 521 - 0x5ae79787c40d069948033feb708f65a2fc44a36477663b851449048e16ec79bf7.
Definition ed448_scalar : Z := 2 ^ 446 - 13818066809895115352007386748515426880336692474882178609894547503885.

Definition bn254_scalar : Z := 21888242871839275222246405745257275088548364400416034343698204186575808495617.
Definition bls12_377 : Z :=
  0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001.
Definition bls12_377_scalar : Z := 0x12ab655e9a2ca55660b44d1e5c37b00159aa76fed00000010a11800000000001.
Definition pallas : Z := 2 ^ 254 + 45560315531419706090280762371685220353.
Definition vesta : Z := 2 ^ 254 + 45560315531506369815346746415080538113.
Definition stark : Z := 2 ^ 251 + 17 * 2 ^ 192 + 1.
Definition goldilocks : Z := 2 ^ 64 - 2 ^ 32 + 1.
Definition babybear : Z := 2 ^ 31 - 2 ^ 27 + 1.
Definition koalabear : Z := 2 ^ 31 - 2 ^ 24 + 1.
Definition mersenne31 : Z := 2 ^ 31 - 1.

Definition named_primes : list Z :=
  [p25519; group_order; p1305; p224; p256_prime; p256_order; p384; p434; p448; p521; secp256k1; secp256k1_scalar; sm2;
   bn254; bls12_381; bls12_381_scalar; p192; p192_scalar; p224_scalar; p384_scalar; p521_scalar; ed448_scalar;
   bn254_scalar; bls12_377; bls12_377_scalar; pallas; vesta; stark; goldilocks; babybear; koalabear; mersenne31].
