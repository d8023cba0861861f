(** * Square roots, for a prime p

    Each theorem says what a power is good for; Field/PowersProof.v says that a checked chain computes
    that power. Primality is a hypothesis: the command line tests it, and Coq does not. *)

From Coq Require Import ZArith Znumtheory Zpow_facts Bool Lia.
From Fieldsmith Require Import Exponent.Fermat Exponent.Roots.
Local Open Scope Z_scope.

Lemma power_congruent : forall p a b e, 0 <= e -> (p | a - b) -> (p | a ^ e - b ^ e).
Proof.
  intros p a b e natural same. pattern e. apply natlike_ind; [now exists 0 | | exact natural].
  intros k ? fewer. rewrite !Z.pow_succ_r by assumption.
  replace (a * a ^ k - b * b ^ k) with (a * (a ^ k - b ^ k) + b ^ k * (a - b)) by ring.
  apply Z.divide_add_r; now apply Z.divide_mul_r.
Qed.

Section Prime.
  Variable p : Z.
  Hypothesis p_prime : prime p.

  Let p_large : 2 <= p := prime_ge_2 p p_prime.

  (** Euler's criterion for a square, in a form that covers 0. *)
  Lemma square_power : forall a b half, p = 2 * half + 1 -> (p | a - b * b) -> (p | a * (a ^ half - 1)).
  Proof.
    intros a b half odd square. destruct (Zdivide_dec p b) as [zero | unit].
    - apply Z.divide_mul_l. replace a with (a - b * b + b * b) by ring. auto using Z.divide_add_r, Z.divide_mul_l.
    - apply Z.divide_mul_r.
      replace (a ^ half - 1) with ((a ^ half - (b * b) ^ half) + (b ^ (p - 1) - 1)).
      + apply Z.divide_add_r; [apply power_congruent; [lia | exact square] | now apply fermat].
      + replace (p - 1) with (half + half) by lia. rewrite Z.pow_add_r, Z.pow_mul_l by lia. ring.
  Qed.

  Theorem root_three_mod_four : forall a b, p mod 4 = 3 -> (p | a - b * b) ->
    let x := a ^ root_exponent p in (p | x * x - a).
  Proof.
    intros a b shape square. unfold root_exponent, method_for. rewrite shape. cbn.
    set (e := (p + 1) / 4). assert (p = 4 * e - 1) by (unfold e; Z.div_mod_to_equations; lia).
    rewrite <- Z.pow_add_r by lia. replace (e + e) with (Z.succ (2 * e - 1)) by lia. rewrite Z.pow_succ_r by lia.
    replace (a * a ^ (2 * e - 1) - a) with (a * (a ^ (2 * e - 1) - 1)) by ring.
    apply square_power with b; [lia | exact square].
  Qed.

  Lemma root_of_unity_sound : forall z, is_root_of_unity p z = true ->
    1 <= two_adicity p /\ Z.odd (odd_part p) = true /\ odd_part p * 2 ^ two_adicity p = p - 1
    /\ (p | z ^ 2 ^ (two_adicity p - 1) + 1).
  Proof.
    intros z [[[?%Z.leb_le ?]%andb_prop ?%Z.eqb_eq]%andb_prop minus_one%Z.eqb_eq]%andb_prop.
    repeat split; trivial. rewrite Zpow_mod_correct in minus_one by lia.
    exists (z ^ 2 ^ (two_adicity p - 1) / p + 1).
    pose proof (Z.div_mod (z ^ 2 ^ (two_adicity p - 1)) p). lia.
  Qed.

  (** ** Tonelli and Shanks

      The loop keeps x^2 = a * t, with t of an order that divides 2^k and z of order 2^(k + 1). It
      starts at k = s - 1. At k = 0, t is 1 and x is the root. *)
  Definition root_invariant (a k x t z : Z) : Prop :=
    (p | x * x - a * t) /\ (p | t ^ 2 ^ k - 1) /\ (p | z ^ 2 ^ k + 1).

  Theorem tonelli_shanks_start : forall a b z, is_root_of_unity p z = true -> (p | a - b * b) -> ~ (p | a) ->
    let w := a ^ ((odd_part p - 1) / 2) in root_invariant a (two_adicity p - 1) (a * w) (a * w * w) z.
  Proof.
    intros a b z (adicity & odd & factors & order)%root_of_unity_sound square unit.
    apply Z.odd_spec in odd as [h odd]. replace ((odd_part p - 1) / 2) with h by (Z.div_mod_to_equations; lia).
    replace (two_adicity p) with (Z.succ (two_adicity p - 1)) in factors by lia. rewrite Z.pow_succ_r in factors by lia.
    assert (0 < 2 ^ (two_adicity p - 1)) by (apply Z.pow_pos_nonneg; lia). assert (0 <= h) by nia.
    repeat split; [exists 0; ring | | exact order].
    replace (a * a ^ h * a ^ h) with (a ^ (h + h + 1)) by (rewrite !Z.pow_add_r by lia; ring).
    rewrite <- Z.pow_mul_r by lia.
    apply square_power with (half := (h + h + 1) * 2 ^ (two_adicity p - 1)), prime_mult in square as [? | ?];
      [contradiction | assumption | exact p_prime | nia].
  Qed.

  Theorem tonelli_shanks_step : forall a k x t z, 0 <= k -> root_invariant a (k + 1) x t z ->
    ((p | t ^ 2 ^ k - 1) -> root_invariant a k x t (z * z))
    /\ (~ (p | t ^ 2 ^ k - 1) -> root_invariant a k (x * z) (t * (z * z)) (z * z)).
  Proof.
    intros a k x t z natural (relation & t_order & z_order).
    assert (twice : forall y, y ^ 2 ^ (k + 1) = y ^ 2 ^ k * y ^ 2 ^ k).
    { intro y. rewrite <- Z.pow_add_r by (apply Z.pow_nonneg; lia). f_equal. rewrite Z.pow_add_r by lia. ring. }
    rewrite twice in t_order, z_order. unfold root_invariant. rewrite !Z.pow_mul_l.
    set (u := t ^ 2 ^ k) in *. set (v := z ^ 2 ^ k) in *. split; [tauto|]. intro not_one.
    replace (u * u - 1) with ((u - 1) * (u + 1)) in t_order by ring.
    apply prime_mult in t_order as [? | minus_one]; [contradiction | | exact p_prime].
    repeat split; [| | exact z_order].
    - replace (x * z * (x * z) - a * (t * (z * z))) with (z * z * (x * x - a * t)) by ring. now apply Z.divide_mul_r.
    - replace (u * (v * v) - 1) with (u * (v * v + 1) - (u + 1)) by ring. auto using Z.divide_sub_r, Z.divide_mul_r.
  Qed.

  Theorem tonelli_shanks_end : forall a x t z, root_invariant a 0 x t z -> (p | x * x - a).
  Proof.
    intros a x t z (relation & one & _). rewrite Z.pow_0_r, Z.pow_1_r in one.
    replace (x * x - a) with (x * x - a * t + a * (t - 1)) by ring. auto using Z.divide_add_r, Z.divide_mul_r.
  Qed.
End Prime.
