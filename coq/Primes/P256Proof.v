(** * P-256's modulus and order are prime *)

From Coq Require Import ZArith Znumtheory List.
From Fieldsmith Require Import Spec.Primitives.P256Ecdh Primes.Pocklington Primes.PocklingtonProof.
Import ListNotations.
Local Open Scope Z_scope.

Theorem p256_prime_is_prime : prime p256_prime.
Proof.
  by_certificate
    [Below p256_prime 2 [(835945042244614951780389953367877943453916927241, 1)];
     Below 835945042244614951780389953367877943453916927241 2 [(774023187263532362759620327192479577272145303, 1)];
     Below 774023187263532362759620327192479577272145303 2 [(11290956913871, 1); (34282281433, 1)];
     Below 11290956913871 2 [(66417393611, 1)];
     Below 66417393611 2 [(3677, 1); (197, 1)];
     Below 34282281433 2 [(204061199, 1)];
     Below 204061199 2 [(3769, 1); (107, 1)]].
Qed.

Theorem p256_order_is_prime : prime p256_order.
Proof.
  by_certificate
    [Below p256_order 2 [(2624747550333869278416773953, 1); (1002328039319, 1)];
     Below 2624747550333869278416773953 2 [(208150935158385979, 1)];
     Below 208150935158385979 2 [(191039911, 1); (3023, 1)];
     Below 1002328039319 2 [(3969899, 1)];
     Below 191039911 2 [(155317, 1)];
     Below 3969899 2 [(104471, 1)]].
Qed.
