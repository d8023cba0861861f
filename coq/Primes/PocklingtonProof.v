(** * A number with a certificate is prime *)

From Coq Require Import ZArith Znumtheory List Bool Lia.
From Fieldsmith Require Import Base.Congruence Primes.Gaussian Primes.GaussianProof Primes.Pocklington.
Local Open Scope Z_scope.

Definition well_factored : factors -> Prop := Forall (fun '(q, e) => prime q /\ 0 < e).

Lemma expanded_positive qs : well_factored qs -> 0 < expanded qs.
Proof.
  induction 1 as [| [q e] rest [?%prime_ge_2 ?] _ IH]; [reflexivity |].
  apply Z.mul_pos_pos; [apply Z.pow_pos_nonneg; lia | exact IH].
Qed.

Section Divisor.
  Variables n r : Z.
  Hypotheses (odd_n : Z.odd n = true) (prime_r : prime r) (divisor : (r | n)).

  Lemma power_modulo_divisor a e : alike r (power_modulo n a e) (power a (Zpos e)).
  Proof.
    destruct (power_modulo_value n odd_n a e).
    split; now apply congruent_divides, (Z.divide_trans _ n), congruent_divides.
  Qed.

  Lemma has_order_sound qs : well_factored qs -> forall b, has_order n b qs = true -> is_order r b (expanded qs).
  Proof.
    induction 1 as [| [q e] rest [prime_q ?] ?%expanded_positive IH]; intros b; cbn [has_order];
      rewrite !andb_true_iff, !Z.eqb_eq.
    - destruct b. cbn [fst snd]. intros [-> ->] k ?. unfold is_period. rewrite power_real, Z.pow_1_l by assumption.
      split; [intros _; apply Z.divide_1_l | reflexivity].
    - intros [[coprime short] later%IH]. pose proof (prime_ge_2 q prime_q).
      assert (0 < q ^ (e - 1)) by (apply Z.pow_pos_nonneg; lia). apply order_product; try assumption.
      + rewrite !power_modulo_divisor, !Z2Pos.id, <- power_mul, Z.mul_comm, <- Z.pow_succ_r in later by lia.
        now replace (Z.succ (e - 1)) with e in later by lia.
      + intros period. pose proof (prime_ge_2 r prime_r). enough (r | 1) as ?%Z.divide_1_r by lia.
        rewrite <- short. apply Z.gcd_greatest; [| assumption]. apply congruent_divides, (real_parts _ _ one).
        now rewrite !power_modulo_divisor, !Z2Pos.id, <- power_mul by lia.
  Qed.
End Divisor.

Lemma prime_divisor n : 1 < n -> exists r, prime r /\ (r | n).
Proof.
  intros large. generalize large. pattern n. apply Z_lt_induction; [| lia]. clear. intros n IH large.
  destruct (prime_dec n) as [| composite]; [now exists n; split; [| apply Z.divide_refl] |].
  destruct (not_prime_divide n large composite) as (d & ? & ?). destruct (IH d) as (r & ? & ?); [lia .. |].
  exists r. eauto using Z.divide_trans.
Qed.

Lemma prime_by_divisors n : 1 < n -> (forall r, prime r -> (r | n) -> n < r * r) -> prime n.
Proof.
  intros large only_large. destruct (prime_dec n) as [| composite]; [assumption | exfalso].
  assert (above_root : forall d, 1 < d -> (d | n) -> n < d * d).
  { intros d proper divides. destruct (prime_divisor d proper) as (r & prime_r & factor).
    pose proof (prime_ge_2 r prime_r). pose proof (Z.divide_pos_le r d ltac:(lia) factor).
    pose proof (only_large r prime_r (Z.divide_trans _ _ _ factor divides)). nia. }
  destruct (not_prime_divide n large composite) as (d & ? & k & ->).
  pose proof (above_root d ltac:(lia) (Z.divide_factor_r d k)).
  pose proof (above_root k ltac:(nia) (Z.divide_factor_l k d)). assert (1 < k) by nia. nia.
Qed.

Lemma is_small_prime_sound q : is_small_prime q = true -> prime q.
Proof.
  unfold is_small_prime. destruct (Z.ltb_spec 1 q), (q <? 2 ^ 20); try discriminate. cbn [andb].
  rewrite forallb_forall. intros tried. apply prime_by_divisors; [assumption |]. intros r ?%prime_ge_2 divides.
  apply Z.nle_gt. intros small. apply Z.sqrt_le_square in small; [| lia ..].
  specialize (tried (Z.to_nat r) ltac:(apply in_seq; lia)).
  rewrite Z2Nat.id, (Zdivide_mod _ _ divides) in tried by lia. discriminate.
Qed.

Lemma link_sound known x : Forall prime known -> link_holds known x = true -> prime (candidate x).
Proof.
  unfold link_holds. rewrite !andb_true_iff, forallb_forall, Forall_forall.
  intros primes [[[large%Z.ltb_lt odd_n] listed] holds].
  assert (factors : well_factored (factored x)).
  { apply Forall_forall. intros [q e] [?%Z.ltb_lt either%orb_true_iff]%listed%andb_true_iff.
    destruct either as [(? & ? & ->%Z.eqb_eq)%existsb_exists | ?]; auto using is_small_prime_sound. }
  pose proof (expanded_positive _ factors). apply prime_by_divisors; [assumption |]. intros r prime_r divisor.
  destruct x as [n base qs | n b qs]; cbn [candidate factored] in *; apply andb_true_iff in holds as [enough order];
    apply (has_order_sound n r) in order; try assumption.
  - rewrite (power_modulo_divisor n r), power_real in order by easy. apply real_order in order; [nia | assumption ..].
  - apply gaussian_order in order; [lia | assumption].
Qed.

Lemma chain_sound chain : chain_holds chain = true -> Forall prime (map candidate chain).
Proof.
  induction chain as [| first rest IH]; cbn [chain_holds map]; [constructor |].
  intros [? ?]%andb_true_iff. constructor; eauto using link_sound.
Qed.

Theorem certified_prime chain p : certifies chain p = true -> prime p.
Proof.
  intros [(q & listed & ->%Z.eqb_eq)%existsb_exists primes%chain_sound]%andb_true_iff.
  exact (proj1 (Forall_forall _ _) primes q listed).
Qed.

(** The cast leaves the computation to [Qed], so it runs once. *)
Ltac by_certificate chain := apply (certified_prime chain); vm_cast_no_check (eq_refl true).
