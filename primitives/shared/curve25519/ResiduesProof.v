(** * Arithmetic modulo 2^255 - 19

    [algebra] is [ring] for goals [a === b]. [algebra [H]] also rewrites with [H], whose left side is a monomial. *)

From Coq Require Import ZArith Znumtheory Zpow_facts Lia Ring.
From Fieldsmith Require Import Spec.Primitives.X25519 Spec.Primitives.Ed25519 Primes.Curve25519Proof.
From Fieldsmith Require Export Base.Congruence.
From Primitives Require Import shared.curve25519.Edwards.
Local Open Scope Z_scope.

Local Notation p := p25519.
Local Notation d := edwards_d.

Notation "a === b" := (congruent p a b) (at level 70).
Notation nonzero a := (~ a === 0).

(** Coq keeps one ring for each name of a type, and that of [Z] must stay. *)
Definition residues := Z.

Lemma residue_ring : @ring_theory residues 0 1 Z.add Z.mul Z.sub Z.opp (congruent p).
Proof. split; intros; congruent_ring. Qed.

Lemma residue_operations : @ring_eq_ext residues Z.add Z.mul Z.opp (congruent p).
Proof. split; exact _. Qed.

Lemma residue_coefficients :
  @ring_morph residues 0 1 Z.add Z.mul Z.sub Z.opp (congruent p) Z 0 1 Z.add Z.mul Z.sub Z.opp Z.eqb (fun x => x).
Proof. split; try reflexivity. now intros ? ? ->%Z.eqb_eq. Qed.

Add Ring modulo_p : residue_ring
  (setoid (congruent_equivalence p) residue_operations, morphism residue_coefficients, constants [Zcst]).

Definition some_residue : residues := 0.

Tactic Notation "algebra" "[" constr_list(rules) "]" :=
  let goal := Get_goal in ring_lookup (PackRing Ring_gen) [rules] some_residue goal.
Tactic Notation "algebra" := algebra [].

(** For a congruence between two given numbers. *)
Ltac by_computing := split; vm_compute; reflexivity.

Lemma nonzero_residue a : nonzero a <-> a mod p <> 0.
Proof. now rewrite congruent_zero. Qed.

Ltac not_zero := apply nonzero_residue; now vm_compute.

Lemma nonzero_times a b : nonzero a -> nonzero b -> nonzero (a * b).
Proof. apply nonzero_product, p25519_is_prime. Qed.

Lemma nonzero_opp a : nonzero a -> nonzero (- a).
Proof. intros unit zero. apply unit. congruent_using zero (-1). Qed.

Lemma nonzero_factor a b c : nonzero c -> a * b === c -> nonzero a.
Proof. intros unit product zero. apply unit. now rewrite <- product, zero. Qed.

Lemma cancel c a b : nonzero c -> c * a === c * b -> a === b.
Proof. apply congruent_cancel, p25519_is_prime. Qed.

(** Shows that a product is not zero, from its factors. *)
Ltac by_factors :=
  repeat match goal with
         | _ => assumption
         | |- nonzero (_ * _) => apply nonzero_times
         | |- nonzero (- _) => apply nonzero_opp
         | |- nonzero (Z.pos _) => not_zero
         end.

(** ** Quotients *)

Lemma over_range a b : 0 <= over a b < p.
Proof. now apply Z.mod_pos_bound. Qed.

Lemma over_power a b : over a b === a * b ^ (p - 2).
Proof. unfold over. now rewrite residue_congruent, (power_congruent_mod p p25519_is_prime). Qed.

Lemma over_value a b : nonzero b -> over a b * b === a.
Proof.
  intros unit%(times_inverse p p25519_is_prime). unfold over. rewrite residue_congruent.
  revert unit. generalize (Zpow_mod b (p - 2) p). intros inverse unit. congruent_using unit a.
Qed.

#[global] Opaque over.

Lemma over_unique a b c : nonzero b -> 0 <= c < p -> c * b === a -> over a b = c.
Proof.
  intros unit ? product. apply (congruent_small p); [apply over_range | assumption|].
  apply (cancel b); [assumption|]. now rewrite !(Z.mul_comm b), over_value.
Qed.

Lemma over_crossed a b a' b' : nonzero b -> nonzero b' -> a * b' === a' * b -> over a b = over a' b'.
Proof.
  intros ? unit crossed. apply over_unique; [assumption | apply over_range|]. apply (cancel b'); [assumption|].
  rewrite (Z.mul_comm b' a), crossed. algebra [(over_value a' b' unit)].
Qed.

(** It holds when the divisors are zero too. *)
Lemma over_scaled c a b a' b' : nonzero c -> a' === c * a -> b' === c * b -> over a' b' = over a b.
Proof.
  intros unit above below. apply (congruent_small p); try apply over_range.
  pose proof (over_value 1 c unit) as one. rewrite over_power in one. rewrite !over_power, above, below, Z.pow_mul_l.
  revert one. generalize (c ^ (p - 2)), (b ^ (p - 2)). intros u v one. congruent_using one (a * v).
Qed.

(** ** d is no square *)

Lemma root_squared : root_of_minus_one * root_of_minus_one === -1.
Proof. by_computing. Qed.

(** As (p - 1) / 4 is odd, no fourth power is -1. *)
Lemma fourth_powers a b : a ^ 4 === - b ^ 4 -> b === 0.
Proof.
  intros opposite. destruct (congruent_decide p b 0) as [|unit]; [assumption | exfalso].
  assert (nonzero a) as other.
  { apply (nonzero_factor a (a * a * a) (- (b * b * b * b))); [by_factors | congruent_using opposite 1]. }
  apply (fermat_congruent p p25519_is_prime) in unit, other.
  assert (exists k, p - 1 = 4 * k /\ 0 <= k /\ Z.odd k = true) as (k & quarter & ? & ?%Z.odd_spec)
    by (exists (2 ^ 253 - 5); now vm_compute).
  rewrite quarter, Z.pow_mul_r in unit, other by easy. rewrite opposite, Z.pow_opp_odd, unit in other by assumption.
  now destruct other.
Qed.

(** d times a certain square is the root of -1. *)
Theorem d_is_no_square a b : a * a === d * b * b -> b === 0.
Proof.
  intros square. set (r := 0xc4ba48a0ac8d5965c35b01d94aab62430cf920516d7c05f63ac7e4c56a2540).
  assert (root : d * r * r === root_of_minus_one) by by_computing.
  apply (fourth_powers (a * r)). replace ((a * r) ^ 4) with (a * a * r * r * (a * a * r * r)) by ring.
  replace (b ^ 4) with (b * b * b * b) by ring. clearbody r.
  transitivity (d * r * r * (d * r * r) * (b * b * b * b)); [algebra [square] | rewrite root, root_squared; algebra].
Qed.
