(** * How many divsteps reach g = 0

    From delta = 1/2, an odd f and 0 <= g <= f < 2^b, any 2.304 b steps give g = 0.

    While f is odd and g is not 0, the size of (f, g) is at least that of (1, 1). Each step shrinks it by 245/331, so
    a pair that lasts n steps starts (331/245)^n times as large. *)

From Coq Require Import ZArith Lia.
From Fieldsmith Require Import Spec.Divsteps Divsteps.TransitionProof Divsteps.Size Divsteps.SizeProof.
Local Open Scope Z_scope.

(** ** Laps *)

Lemma odd_part g : g <> 0 -> exists k u, u mod 2 = 1 /\ g = 2 ^ Z.of_nat k * u.
Proof.
  induction g as [g IH] using (well_founded_ind (Wf_nat.well_founded_ltof _ Z.abs_nat)). intros ?.
  pose proof (Z.mod_pos_bound g 2). pose proof (Z.div_mod g 2).
  destruct (Z.eq_dec (g mod 2) 1); [exists O, g; lia |].
  destruct (IH (g / 2)) as (k & u & ? & ?); [unfold Wf_nat.ltof; lia | lia |]. exists (S k), u. rewrite power_step. lia.
Qed.

(** While d is negative, a step can only add f to g. *)
Lemma steps_without_swap n d f g : f mod 2 = 1 -> d + Z.of_nat n <= 0 ->
  exists i h, divsteps n (d, f, g) = (d + Z.of_nat n, f, h) /\ 0 <= i < 2 ^ Z.of_nat n /\
    2 ^ Z.of_nat n * h = g + i * f.
Proof.
  intros odd_f. induction n as [| n IH]; intros ?; cbn [divsteps]; [exists 0, g; rewrite Z.add_0_r; split;
    [easy | lia] |].
  destruct IH as (i & h & -> & ? & ?); [lia |].
  rewrite power_step. replace (d + Z.of_nat (S n)) with (d + Z.of_nat n + 1) by lia.
  destruct (step_cases (d + Z.of_nat n) f h odd_f) as [| half _ _ -> | half ->];
    [lia | exists (i + 2 ^ Z.of_nat n), half | exists i, half]; (split; [reflexivity | lia]).
Qed.

Lemma lap k f u : f mod 2 = 1 -> u mod 2 = 1 ->
  exists m g, divsteps (k + 1 + k) (0, f, 2 ^ Z.of_nat k * u) = (0, u, g) /\
              1 <= m < 2 * 2 ^ Z.of_nat k /\ 2 * 2 ^ Z.of_nat k * g = m * u - f.
Proof.
  intros odd_f odd_u. rewrite !divsteps_add, (proj1 (halvings k 0 f u)). cbn [divsteps].
  destruct (step_cases (0 + Z.of_nat k) f u odd_f) as [h _ _ split_u | | h ->]; [| lia | Z.div_mod_to_equations; lia].
  destruct (steps_without_swap k (- (0 + Z.of_nat k)) u h odd_u) as (i & g & -> & ? & ?); [lia |].
  exists (2 * i + 1), g. split; [do 2 f_equal |]; lia.
Qed.

(** ** Sizes *)

(** A size [x] that can shrink for [n] steps. *)
Definition lasts (n x : Z) : Prop := 331 ^ n * size 1 1 <= 245 ^ n * x.

Lemma lasts_longer n more x y :
  0 <= n -> 0 <= more -> lasts n x -> 331 ^ more * x <= 245 ^ more * y -> lasts (n + more) y.
Proof.
  unfold lasts. intros ? ? first then_more. rewrite !Z.pow_add_r by assumption.
  apply (Z.mul_le_mono_nonneg_l _ _ (331 ^ more)) in first; [| now apply Z.pow_nonneg].
  apply (Z.mul_le_mono_nonneg_l _ _ (245 ^ n)) in then_more; [| now apply Z.pow_nonneg]. lia.
Qed.

Lemma lasts_shorter n longer x : 0 <= n <= longer -> lasts longer x -> lasts n x.
Proof.
  unfold lasts. intros ?. replace longer with (longer - n + n) by ring. rewrite !Z.pow_add_r, <- !Z.mul_assoc by lia.
  assert (0 < 245 ^ (longer - n) <= 331 ^ (longer - n))
    by (split; [apply Z.pow_pos_nonneg | apply Z.pow_le_mono_l]; lia).
  pose proof (Z.mul_nonneg_nonneg _ _ (Z.pow_nonneg 331 n ltac:(easy)) (proj1 (size_least 1 1))) as positive.
  revert positive. generalize (331 ^ n * size 1 1) (245 ^ n * x). intros. nia.
Qed.

(** All but the last step of a lap. Only here does it matter that f and g are integers. *)
Lemma lasts_within_lap k f u : 0 <= k -> f mod 2 = 1 -> u mod 2 = 1 -> lasts (2 * k) (size f (2 ^ k * u)).
Proof.
  intros ? odd_f odd_u. pose proof (size_bounds_parts f (2 ^ k * u)) as [across up].
  assert (unit : size 1 1 = 49893) by now vm_compute.
  assert (odd_cases : forall x, x mod 2 = 1 -> x = 1 \/ x = -1 \/ 3 <= Z.abs x)
    by (clear; intros; Z.div_mod_to_equations; lia).
  apply odd_cases in odd_f, odd_u. clear odd_cases. destruct (Z.lt_ge_cases k 2).
  - assert (k = 0 \/ k = 1) as [-> | ->] by lia; destruct odd_f as [-> | [-> | ?]], odd_u as [-> | [-> | ?]].
    all: unfold lasts; lia || (clear; now vm_compute).
  - replace (2 * k) with (4 + 2 * (k - 2)) by ring.
    apply (lasts_longer _ _ (45000 * 4)); [lia | lia | unfold lasts; lia |].
    pose proof (halving_outruns (k - 2) ltac:(lia)). assert (0 < 245 ^ (2 * (k - 2))) by (apply Z.pow_pos_nonneg; lia).
    assert (large : 45000 * 4 * 2 ^ (k - 2) <= size f (2 ^ k * u)).
    { assert (2 ^ k = 2 ^ (k - 2) * 2 ^ 2) by (rewrite <- Z.pow_add_r by lia; f_equal; ring).
      assert (2 ^ k <= Z.abs (2 ^ k * u)) by (rewrite Z.abs_mul; clear - odd_u; nia). lia. }
    apply (Z.mul_le_mono_nonneg_l _ _ (245 ^ (2 * (k - 2)))) in large; lia.
Qed.

Lemma unfinished_is_large n :
  forall f g, f mod 2 = 1 -> snd (divsteps n (0, f, g)) <> 0 -> lasts (Z.of_nat n) (size f g).
Proof.
  induction n as [n IH] using Wf_nat.lt_wf_ind. intros f g odd_f unfinished.
  destruct (odd_part g) as (k & u & odd_u & ->).
  { intros ->. pose proof (proj1 (halvings n 0 f 0)) as stays. rewrite Z.mul_0_r in stays.
    now rewrite stays in unfinished. }
  destruct (Nat.le_gt_cases n (2 * k)).
  { apply (lasts_shorter _ (2 * Z.of_nat k)), lasts_within_lap; lia. }
  destruct (lap k f u odd_f odd_u) as (m & g & lapped & ? & ?).
  replace n with (k + 1 + k + (n - (k + 1 + k)))%nat in unfinished by lia. rewrite divsteps_add, lapped in unfinished.
  replace (Z.of_nat n) with (Z.of_nat (n - (k + 1 + k)) + (2 * Z.of_nat k + 1)) by lia.
  apply (lasts_longer _ _ (size u g)); [lia | lia | apply IH; [lia | assumption ..] | apply (lap_sound _ m); lia].
Qed.

(** ** The bound *)

(** 288 steps shrink the size by 2^125. *)
Lemma steps_for_bits n bits : 0 <= bits -> 288 * bits <= 125 * n -> 245 ^ n * 2 ^ bits <= 331 ^ n.
Proof.
  intros ? enough. apply (Z.pow_le_mono_l_iff _ _ 288);
    [apply Z.mul_nonneg_nonneg; now apply Z.pow_nonneg | now apply Z.pow_nonneg | reflexivity |].
  rewrite Z.pow_mul_l, <- !Z.pow_mul_r, !(Z.mul_comm _ 288) by lia. transitivity (245 ^ (288 * n) * 2 ^ (125 * n)).
  - apply Z.mul_le_mono_nonneg_l; [now apply Z.pow_nonneg | now apply Z.pow_le_mono_r].
  - rewrite !Z.pow_mul_r, <- Z.pow_mul_l by lia. apply Z.pow_le_mono_l. split; now vm_compute.
Qed.

Theorem divsteps_reach_zero n bits f g : f mod 2 = 1 -> 0 <= g <= f -> f < 2 ^ bits -> 288 * bits <= 125 * Z.of_nat n ->
  snd (divsteps n (0, f, g)) = 0.
Proof.
  intros odd_f ordered small enough.
  destruct (Z.eq_dec (snd (divsteps n (0, f, g))) 0) as [| large%unfinished_is_large];
    [assumption | exfalso | assumption].
  assert (0 <= bits) by (apply Z.nlt_ge; intros ?%(Z.pow_neg_r 2); lia).
  apply steps_for_bits in enough; [| assumption]. apply first_size in ordered. unfold lasts in large.
  assert (0 < size 1 1) by now vm_compute. assert (0 < 245 ^ Z.of_nat n) by (apply Z.pow_pos_nonneg; lia).
  assert (size f g < size 1 1 * 2 ^ bits) as smaller by (clear odd_f large enough; nia).
  apply (Z.mul_lt_mono_pos_l (245 ^ Z.of_nat n)) in smaller; [| assumption].
  apply (Z.mul_le_mono_nonneg_l _ _ (size 1 1)) in enough; lia.
Qed.
