(** * Every named prime is prime *)

From Coq Require Import ZArith Znumtheory List.
From Fieldsmith Require Import Spec.Primitives.Rfc8439 Primes.Pocklington Primes.PocklingtonProof.
From Fieldsmith Require Import Primes.Named Primes.Curve25519Proof Primes.P256Proof Primes.OrdersProof.
From Fieldsmith Require Import Primes.ProofSystemsProof.
Import ListNotations.
Local Open Scope Z_scope.

Theorem p1305_is_prime : prime p1305.
Proof.
  by_certificate
    [Below p1305 2 [(897064739519922787230182993783, 1)];
     Below 897064739519922787230182993783 2 [(4024685905107147541, 1)];
     Below 4024685905107147541 2 [(221101, 1); (37003, 1)]].
Qed.

Theorem p192_is_prime : prime p192.
Proof.
  by_certificate
    [Below p192 2 [(108341181769254293, 1); (11393611, 1); (149309, 1)];
     Below 108341181769254293 2 [(54251, 1); (2477, 1); (2, 2)];
     Below 11393611 2 [(379787, 1)]].
Qed.

Theorem p224_is_prime : prime p224.
Proof.
  by_certificate
    [Below p224 11 [(2, 96); (67280421310721, 1)];
     Below 67280421310721 3 [(2998279, 1); (373, 1)];
     Below 2998279 2 [(166571, 1)]].
Qed.

Theorem p384_is_prime : prime p384.
Proof.
  by_certificate
    [Below p384 2
       [(19173790298027098165721053155794528970226934547887232785722672956982046098136719667167519737147526097, 1)];
     Below 19173790298027098165721053155794528970226934547887232785722672956982046098136719667167519737147526097 2
       [(12397338596863679689524759770405177749801411, 1); (529709925838459440593, 1)];
     Below 12397338596863679689524759770405177749801411 2 [(413244619895455989650825325680172591660047, 1)];
     Below 413244619895455989650825325680172591660047 2 [(20705423504133292078628634597817, 1)];
     Below 20705423504133292078628634597817 2 [(862725979338887169942859774909, 1)];
     Below 862725979338887169942859774909 2 [(23964610537191310276190549303, 1)];
     Below 23964610537191310276190549303 2 [(35581458644053887931343, 1)];
     Below 35581458644053887931343 2 [(44925942675193, 1)];
     Below 529709925838459440593 3 [(105957871, 1); (181, 1); (2, 4)];
     Below 44925942675193 2 [(532247449, 1)];
     Below 532247449 2 [(363557, 1)];
     Below 105957871 2 [(881, 1); (211, 1)]].
Qed.

(** The element is (3 + 4 i) / 5. Its norm is 1, so its order divides p + 1. *)
Theorem p434_is_prime : prime p434.
Proof. by_certificate [Above p434 ((3 + p434) / 5, (4 + 3 * p434) / 5) [(3, 137); (2, 216)]]. Qed.

Theorem p448_is_prime : prime p448.
Proof.
  by_certificate
    [Below p448 2 [(596242599987116128415063, 1); (167773885276849215533569, 1); (1469495262398780123809, 1)];
     Below 596242599987116128415063 3 [(36131535570665139281, 1)];
     Below 167773885276849215533569 3 [(97859369123353, 1)];
     Below 1469495262398780123809 3 [(3402277943, 1); (411743, 1)];
     Below 36131535570665139281 2 [(34741861125639557, 1)];
     Below 34741861125639557 2 [(1764234391, 1)];
     Below 97859369123353 2 [(379979, 1); (271, 1)];
     Below 3402277943 2 [(1609403, 1)];
     Below 1764234391 2 [(217003, 1)];
     Below 1609403 2 [(59, 1); (23, 1)]].
Qed.

Theorem p521_is_prime : prime p521.
Proof.
  by_certificate
    [Below p521 3
       [(173308343918874810521923841, 1); (145295143558111, 1); (108140989558681, 1); (65427463921, 1); (2400573761, 1);
        (308761441, 1)];
     Below 173308343918874810521923841 3 [(361725589517273017, 1)];
     Below 361725589517273017 2 [(674750394557, 1)];
     Below 145295143558111 3 [(2534364967, 1)];
     Below 108140989558681 3 [(23609, 1); (1433, 1)];
     Below 674750394557 2 [(24098228377, 1)];
     Below 65427463921 3 [(2995763, 1)];
     Below 24098228377 2 [(9211861, 1)];
     Below 2534364967 2 [(8620289, 1)];
     Below 2400573761 3 [(1663, 1); (347, 1)];
     Below 308761441 3 [(49481, 1)];
     Below 9211861 2 [(2437, 1); (3, 3)];
     Below 8620289 3 [(2, 8); (223, 1)];
     Below 2995763 2 [(7, 3); (11, 1)]].
Qed.

Theorem secp256k1_is_prime : prime secp256k1.
Proof.
  by_certificate
    [Below secp256k1 2 [(205115282021455665897114700593932402728804164701536103180137503955397371, 1)];
     Below 205115282021455665897114700593932402728804164701536103180137503955397371 2
       [(255515944373312847190720520512484175977, 1)];
     Below 255515944373312847190720520512484175977 2 [(107590001, 1); (7240687, 1); (96557, 1)];
     Below 107590001 2 [(5, 4); (53, 1)];
     Below 7240687 2 [(1206781, 1)];
     Below 1206781 2 [(20113, 1)]].
Qed.

Theorem secp256k1_scalar_is_prime : prime secp256k1_scalar.
Proof.
  by_certificate
    [Below secp256k1_scalar 2 [(174723607534414371449, 1); (107361793816595537, 1); (631, 1)];
     Below 174723607534414371449 2 [(44706919, 1); (120233, 1)];
     Below 107361793816595537 2 [(85831, 1); (16699, 1)];
     Below 44706919 2 [(9349, 1)]].
Qed.

Theorem sm2_is_prime : prime sm2.
Proof.
  by_certificate
    [Below sm2 2 [(66013261729388519804782124120027, 1); (417514796639753, 1)];
     Below 66013261729388519804782124120027 2 [(4773264379806847, 1); (6158099, 1)];
     Below 4773264379806847 2 [(363761, 1); (34511, 1)];
     Below 417514796639753 2 [(8214737, 1); (2473, 1)];
     Below 8214737 2 [(97, 1); (79, 1)];
     Below 6158099 2 [(3079049, 1)];
     Below 3079049 2 [(54983, 1)]].
Qed.

Theorem bn254_is_prime : prime bn254.
Proof.
  by_certificate
    [Below bn254 2 [(13427688667394608761327070753331941386769, 1)];
     Below 13427688667394608761327070753331941386769 2 [(2480874801745591, 1); (173171039, 1)];
     Below 2480874801745591 2 [(35385462869, 1)];
     Below 35385462869 2 [(1263766531, 1)];
     Below 1263766531 2 [(3557, 1); (911, 1)];
     Below 173171039 2 [(13327, 1)]].
Qed.

Theorem bls12_381_is_prime : prime bls12_381.
Proof.
  by_certificate
    [Below bls12_381 2 [(15778400344354997994418419698270088123916926905054652752758194827714659, 1)];
     Below 15778400344354997994418419698270088123916926905054652752758194827714659 2
       [(1125266252156850182658904441386709967, 1)];
     Below 1125266252156850182658904441386709967 2 [(3819663927398918131021, 1)];
     Below 3819663927398918131021 2 [(13090036741, 1); (755057, 1)];
     Below 13090036741 2 [(421987, 1)]].
Qed.

Theorem bls12_381_scalar_is_prime : prime bls12_381_scalar.
Proof.
  by_certificate
    [Below bls12_381_scalar 5 [(254760293, 2); (906349, 2); (2, 32)];
     Below 254760293 2 [(63690073, 1)];
     Below 63690073 2 [(2653753, 1)];
     Below 2653753 2 [(110573, 1)]].
Qed.

Theorem named_primes_are_prime : Forall prime named_primes.
Proof.
  repeat apply Forall_cons; [exact p25519_is_prime | exact group_order_is_prime | exact p1305_is_prime
  | exact p224_is_prime | exact p256_prime_is_prime | exact p256_order_is_prime | exact p384_is_prime
  | exact p434_is_prime | exact p448_is_prime | exact p521_is_prime | exact secp256k1_is_prime
  | exact secp256k1_scalar_is_prime | exact sm2_is_prime | exact bn254_is_prime | exact bls12_381_is_prime
  | exact bls12_381_scalar_is_prime | exact p192_is_prime | exact p192_scalar_is_prime | exact p224_scalar_is_prime
  | exact p384_scalar_is_prime | exact p521_scalar_is_prime | exact ed448_scalar_is_prime | exact bn254_scalar_is_prime
  | exact bls12_377_is_prime | exact bls12_377_scalar_is_prime | exact pallas_is_prime | exact vesta_is_prime
  | exact stark_is_prime | exact goldilocks_is_prime | exact babybear_is_prime | exact koalabear_is_prime
  | exact mersenne31_is_prime | apply Forall_nil].
Qed.
