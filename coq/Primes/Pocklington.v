(** * Certificates of primality

    A certificate for n gives a number F in factors, and an element b whose order is F modulo every prime divisor r of
    n. That makes every such r larger than the root of n, in one of two ways, and so n is prime.

    - Pocklington's: b is an integer, so F divides r - 1. It needs F^2 >= n, and takes F from n - 1.
    - Where n - 1 resists factoring: b is a Gaussian integer. Only r^2 of those differ modulo r, so F <= r^2. It needs
      F > n, and takes F = n + 1.

    The certificates of this folder were found with PARI/GP: factor n - 1, pick the prime powers that are quickest to
    check, try the bases from 2 on, and do the same for each prime above 2^20. HOL Light lists the large factors
    for the orders of P-384 and P-521, in its theorems PRIME_N384 and PRIME_N521. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Primes.Gaussian.
Import ListNotations.
Local Open Scope Z_scope.

(** Primes, each with the number of times that it occurs. *)
Definition factors := list (Z * Z).

Definition expanded (qs : factors) : Z := fold_right (fun '(q, e) rest => q ^ e * rest) 1 qs.

(** Whether b has the order [expanded qs] modulo every prime divisor of n. It is quickest with the largest first. *)
Fixpoint has_order (n : Z) (b : gaussian) (qs : factors) : bool :=
  let power a e := power_modulo n a (Z.to_pos e) in
  match qs with
  | [] => (fst b =? 1) && (snd b =? 0)
  | (q, e) :: rest =>
      let short := power b (q ^ (e - 1)) in
      (Z.gcd q (expanded rest) =? 1) && (Z.gcd (fst (power short (expanded rest)) - 1) n =? 1) &&
      has_order n (power short q) rest
  end.

(** By trial division. *)
Definition is_small_prime (q : Z) : bool :=
  if (1 <? q) && (q <? 2 ^ 20)
  then forallb (fun i => negb (q mod Z.of_nat i =? 0)) (seq 2 (Z.to_nat (Z.sqrt q - 1)))
  else false.

(** For [Below], b is the power (n - 1) / F of [base]. *)
Inductive link := Below (n base : Z) (qs : factors) | Above (n : Z) (b : gaussian) (qs : factors).

Definition candidate (x : link) : Z := match x with Below n _ _ | Above n _ _ => n end.
Definition factored (x : link) : factors := match x with Below _ _ qs | Above _ _ qs => qs end.

Definition link_holds (known : list Z) (x : link) : bool :=
  let order := expanded (factored x) in
  (1 <? candidate x) && Z.odd (candidate x) &&
  forallb (fun '(q, e) => (0 <? e) && (existsb (Z.eqb q) known || is_small_prime q)) (factored x) &&
  match x with
  | Below n base qs => (n <=? order * order) && has_order n (power_modulo n (base, 0) (Z.to_pos ((n - 1) / order))) qs
  | Above n b qs => (n <? order) && has_order n b qs
  end.

(** A link may rely on those after it. *)
Fixpoint chain_holds (chain : list link) : bool :=
  match chain with [] => true | first :: rest => link_holds (map candidate rest) first && chain_holds rest end.

Definition certifies (chain : list link) (p : Z) : bool := existsb (Z.eqb p) (map candidate chain) && chain_holds chain.
