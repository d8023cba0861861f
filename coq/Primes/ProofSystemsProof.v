(** * The moduli of proof systems are prime *)

From Coq Require Import ZArith Znumtheory List.
From Fieldsmith Require Import Primes.Pocklington Primes.PocklingtonProof Primes.Named.
Import ListNotations.
Local Open Scope Z_scope.

Theorem bn254_scalar_is_prime : prime bn254_scalar.
Proof.
  by_certificate
    [Below bn254_scalar 2 [(13818364434197438864469338081, 1); (405928799, 1); (29, 1)];
     Below 13818364434197438864469338081 2 [(65865678001877903, 1)];
     Below 65865678001877903 2 [(639533339, 1)];
     Below 639533339 2 [(853, 1); (229, 1)];
     Below 405928799 2 [(3691, 1); (11, 1)]].
Qed.

Theorem bls12_377_is_prime : prime bls12_377.
Proof.
  by_certificate
    [Below bls12_377 2 [(73387170334035996766247648424745786170238574695861388454532790956181, 1)];
     Below 73387170334035996766247648424745786170238574695861388454532790956181 2
       [(7880826209898991662826602799, 1); (494527005853, 1)];
     Below 7880826209898991662826602799 2 [(5187222954756607, 1)];
     Below 5187222954756607 2 [(8583511, 1); (19, 1)];
     Below 494527005853 2 [(22433633, 1)];
     Below 22433633 2 [(53927, 1)];
     Below 8583511 3 [(1693, 1); (2, 1)]].
Qed.

Theorem bls12_377_scalar_is_prime : prime bls12_377_scalar.
Proof.
  by_certificate
    [Below bls12_377_scalar 2 [(9586122913090633729, 2)];
     Below 9586122913090633729 11 [(2, 46)]].
Qed.

Theorem pallas_is_prime : prime pallas.
Proof.
  by_certificate
    [Below pallas 2 [(8999194758858563409123804352480028797519453, 1)];
     Below 8999194758858563409123804352480028797519453 2 [(325086459374267, 1); (1197907, 1); (11, 1)];
     Below 325086459374267 2 [(413527, 1); (509, 1)];
     Below 1197907 2 [(3767, 1)]].
Qed.

Theorem vesta_is_prime : prime vesta.
Proof.
  by_certificate
    [Below vesta 2 [(10427374428728808478656897599072717, 1); (24859, 1)];
     Below 10427374428728808478656897599072717 2 [(5239247429827, 1); (294793, 1)];
     Below 5239247429827 2 [(12149, 1); (757, 1)]].
Qed.

Theorem stark_is_prime : prime stark.
Proof. by_certificate [Below stark 3 [(2, 192)]]. Qed.

Theorem goldilocks_is_prime : prime goldilocks.
Proof. by_certificate [Below goldilocks 7 [(2, 32)]]. Qed.

Theorem babybear_is_prime : prime babybear.
Proof. by_certificate [Below babybear 11 [(2, 27)]]. Qed.

Theorem koalabear_is_prime : prime koalabear.
Proof. by_certificate [Below koalabear 3 [(2, 24)]]. Qed.

Theorem mersenne31_is_prime : prime mersenne31.
Proof. by_certificate [Below mersenne31 3 [(331, 1); (151, 1)]]. Qed.
