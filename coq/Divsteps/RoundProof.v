(** * What the rounds of an inversion keep

    After k rounds the steps have the transition (u, v; q, r), and 2^(64 k) (d, e) = (v, r) e0 modulo p, where e0 is the
    first e. At the end v x = 2^(60 k) f modulo p, and f is 1 or -1. *)

From Coq Require Import ZArith Znumtheory List Lia.
From Fieldsmith Require Import Spec.Field Spec.Divsteps Base.Congruence.
From Fieldsmith Require Import Divsteps.TransitionProof Divsteps.BoundProof Divsteps.BatchProof Divsteps.Inversion.
From Fieldsmith Require Primes.GaussianProof.
Local Open Scope Z_scope.
Local Opaque divsteps transition.

(** As the two updates take a matrix. *)
Definition biased (sign : Z) (m : matrix) : list Z := map (fun i => sign * nth i (entries_of m) 0 + 2 ^ 60) (seq 0 4).

Lemma applied_biased sign u v q r a b :
  applied (biased sign (u, v, q, r)) (a, b) = (sign * (u * a + v * b), sign * (q * a + r * b)).
Proof. cbn [applied biased map seq nth entries_of]. f_equal; ring. Qed.

Lemma rounds_bounds p : invertible_modulus p -> 1 <= divstep_rounds p <= 40.
Proof.
  intros [[? small%Z.log2_lt_pow2] _]; [| lia]. pose proof (Z.log2_nonneg p).
  unfold divstep_rounds, divide_up, modulus_bits. Z.div_mod_to_equations. lia.
Qed.

Section Rounds.
  Variables (p c x : Z) (n : nat).
  Hypotheses (modulus : invertible_modulus p) (reduced : 0 <= x < p) (room : p < sign_bias n).

  Definition state_after (k : Z) : Z * Z * Z := divsteps (Z.to_nat (60 * k)) (0, p, x).
  Definition matrix_after (k : Z) : matrix := transition (Z.to_nat (60 * k)) (0, p, x).
  Definition round_matrix (k : Z) : matrix := transition 60 (state_after k).

  Lemma odd_modulus : p mod 2 = 1.
  Proof using modulus. now rewrite odd_remainder, (proj2 modulus). Qed.

  Lemma next_round k : 0 <= k ->
    state_after (k + 1) = divsteps 60 (state_after k) /\
    matrix_after (k + 1) = matrix_product (round_matrix k) (matrix_after k).
  Proof using.
    intros natural. unfold round_matrix, state_after, matrix_after.
    replace (Z.to_nat (60 * (k + 1))) with (Z.to_nat (60 * k) + 60)%nat by (clear - natural; lia).
    split; [apply divsteps_add | apply transition_add].
  Qed.

  Lemma state_bounds k :
    let '(d, f, g) := state_after k in f mod 2 = 1 /\ Z.abs d <= 60 * Z.abs k /\ Z.abs f <= p /\ Z.abs g <= p.
  Proof using modulus reduced room.
    pose proof (divsteps_bounds (Z.to_nat (60 * k)) 0 p x p odd_modulus ltac:(lia) ltac:(lia)).
    unfold state_after. destruct (divsteps _ _) as [[d f] g]. lia.
  Qed.

  Lemma state_moderate k : 0 <= k <= 40 -> moderate (state_after k).
  Proof using modulus reduced room.
    pose proof (state_bounds k). destruct (state_after k) as [[d f] g]. unfold moderate. lia.
  Qed.

  Lemma entry_bounds k i : Z.abs (nth i (entries_of (round_matrix k)) 0) <= 2 ^ 60.
  Proof using modulus reduced room.
    pose proof (state_bounds k) as bounded. unfold round_matrix. destruct (state_after k) as [[d f] g].
    pose proof (transition_sound 60 d f g (proj1 bounded)) as sound. change (Z.of_nat 60) with 60 in sound.
    destruct (divsteps 60 _) as [[d' f'] g'], (transition 60 _) as [[[u v] q] r],
      sound as (_ & _ & _ & [first _] & [second _]).
    clear - first second. destruct i as [| [| [| [| []]]]]; cbn [nth entries_of]; lia.
  Qed.

  Lemma biased_bounds sign k : Z.abs sign = 1 -> Forall (fun entry => entry <= 2 ^ 61) (biased sign (round_matrix k)).
  Proof using modulus reduced room.
    intros. apply Forall_map, Forall_forall. intros i _. pose proof (entry_bounds k i).
    assert (sign = 1 \/ sign = -1) as [-> | ->] by lia; lia.
  Qed.

  (** ** f and g *)

  Definition has_fg (k : Z) (pair : list Z) : Prop :=
    pair_in n (sign_bias n) pair = (snd (fst (state_after k)), snd (state_after k)).

  Lemma fg_round k pair : 0 <= k -> has_fg k pair ->
    let sums := applied (biased 1 (round_matrix k)) (pair_in n (sign_bias n) pair) in
    both (fun sum => - 2 ^ 60 * sign_bias n <= sum < 2 ^ 60 * sign_bias n) sums /\
    forall next, pair_in n (sign_bias n) next = (fst sums / 2 ^ 60, snd sums / 2 ^ 60) -> has_fg (k + 1) next.
  Proof using modulus reduced room.
    unfold has_fg, round_matrix. intros ? ->. pose proof (state_bounds k) as before.
    pose proof (state_bounds (k + 1)) as after.
    rewrite (proj1 (next_round k ltac:(lia))) in *. destruct (state_after k) as [[d f] g].
    pose proof (transition_sound 60 d f g (proj1 before)) as sound. change (Z.of_nat 60) with 60 in sound.
    destruct (divsteps 60 _) as [[d' f'] g'], (transition 60 _) as [[[u v] q] r], sound as (_ & gives_f & gives_g & _).
    rewrite applied_biased. unfold both. cbn [fst snd]. rewrite !Z.mul_1_l, <- gives_f, <- gives_g.
    split; [clear - after room; lia |]. now rewrite !(Z.mul_comm (2 ^ 60)), !Z.div_mul.
  Qed.

  (** ** d and e *)

  Definition has_de (k sign : Z) (pair : list Z) : Prop :=
    both (fun a => a < 2 * p) (pair_in n 0 pair) /\
    let '(_, v, _, r) := matrix_after k in
    fst (pair_in n 0 pair) * 2 ^ (64 * k) == sign * v * first_e p c [mod p] /\
    snd (pair_in n 0 pair) * 2 ^ (64 * k) == sign * r * first_e p c [mod p].

  Lemma de_start pair : pair_in n 0 pair = (0, first_e p c) -> has_de 0 1 pair.
  Proof using modulus reduced room.
    unfold has_de, both. intros ->. cbn [fst snd]. change (matrix_after 0) with (1, 0, 0, 1).
    change (2 ^ (64 * 0)) with 1.
    assert (0 <= first_e p c < p) by (apply Z.mod_pos_bound; lia). split; [lia | split; congruent_ring].
  Qed.

  Lemma de_round k sign pair next : 0 <= k -> has_de k 1 pair ->
    let sums := applied (biased sign (round_matrix k)) (pair_in n 0 pair) in
    both (fun a => a < 2 * p) (pair_in n 0 next) /\
    (p | fst (pair_in n 0 next) * 2 ^ 64 - fst sums) /\ (p | snd (pair_in n 0 next) * 2 ^ 64 - snd sums) ->
    has_de (k + 1) sign next.
  Proof using.
    clear. unfold has_de. intros natural [_ before]. rewrite (proj2 (next_round k natural)).
    destruct (round_matrix k) as [[[u v] q] r], (matrix_after k) as [[[u0 v0] q0] r0], (pair_in n 0 pair) as [d e].
    rewrite applied_biased, (Z.mul_add_distr_l 64), Z.pow_add_r by lia. change (64 * 1) with 64.
    cbn [matrix_product fst snd] in *. destruct before as [has_d has_e].
    assert (row : forall a b y, (p | y * 2 ^ 64 - sign * (a * d + b * e)) ->
                  y * (2 ^ (64 * k) * 2 ^ 64) == sign * (a * v0 + b * r0) * first_e p c [mod p]).
    { intros a b y same%congruent_divides. transitivity (sign * (a * (d * 2 ^ (64 * k)) + b * (e * 2 ^ (64 * k)))).
      - congruent_using same (2 ^ (64 * k)).
      - rewrite has_d, has_e. congruent_ring. }
    intros (? & ? & ?). auto.
  Qed.

  (** ** The end *)

  Lemma ends_in_unit : Z.gcd x p = 1 -> Z.abs (snd (fst (state_after (divstep_rounds p)))) = 1.
  Proof using modulus reduced room.
    intros coprime. unfold state_after. set (steps := Z.to_nat _).
    assert (finished : snd (divsteps steps (0, p, x)) = 0).
    { apply (divsteps_reach_zero _ (modulus_bits p)); [exact odd_modulus | lia | apply Z.log2_spec; lia |].
      unfold steps, divstep_rounds, divide_up. clear. Z.div_mod_to_equations. lia. }
    pose proof (common_divisors steps 0 p x (snd (fst (divsteps steps (0, p, x)))) odd_modulus) as common.
    destruct (divsteps steps _) as [[d f] g]. cbn [fst snd] in *. subst g.
    destruct common; [apply Z.divide_refl | apply Z.divide_0_r |].
    enough (f | 1) as ?%Z.divide_1_r by lia. rewrite <- coprime. now apply Z.gcd_greatest.
  Qed.

  Theorem last_d sign pair : has_de (divstep_rounds p) sign pair ->
    (Z.gcd x p = 1 -> snd (fst (state_after (divstep_rounds p))) = sign) ->
    let out := fst (pair_in n 0 pair) mod p in
    0 <= out < p /\ (x = 0 -> out = 0) /\ (Z.gcd x p = 1 -> (out * x) mod p = c mod p).
  Proof using modulus reduced room.
    intros [_ has_d] signed. pose proof ends_in_unit as unit. pose proof (rounds_bounds p modulus).
    unfold first_e, state_after, matrix_after in *. set (k := divstep_rounds p) in *. clearbody k.
    set (d := fst (pair_in n 0 pair)) in *. set (steps := Z.to_nat (60 * k)) in *.
    assert (cancel : forall a b, a * 2 ^ (64 * k) == b * 2 ^ (64 * k) [mod p] -> a == b [mod p]).
    { intros a b same. apply (GaussianProof.cancel_twos p (proj2 modulus) (Z.to_nat (64 * k))).
      rewrite Z2Nat.id by lia. congruent_using same 1. }
    split; [apply Z.mod_pos_bound; lia | split].
    - intros zero. pose proof (proj2 (halvings steps 0 p 0)) as idle. rewrite Z.mul_0_r in idle.
      rewrite zero, idle in has_d. apply (proj1 (congruent_zero p d)), cancel.
      rewrite (proj1 has_d). congruent_ring.
    - intros coprime. specialize (signed coprime). specialize (unit coprime).
      pose proof (transition_sound steps 0 p x odd_modulus) as sound. cbv zeta in sound.
      replace (Z.of_nat steps) with (60 * k) in sound by (unfold steps; lia).
      destruct (divsteps steps _) as [[? f] g], (transition steps _) as [[[u v] q] r], sound as (_ & gives_f & _).
      cbn [fst snd] in signed, unit. subst f. apply same_residue. rewrite residue_congruent. apply cancel.
      transitivity (d * 2 ^ (64 * k) * x); [congruent_ring |]. rewrite (proj1 has_d), residue_congruent.
      apply (congruent_combination _ (- sign * u * 16 ^ k * c) _ _ _ _ (modulus_congruent p)).
      replace (2 ^ (64 * k)) with (16 ^ k * 2 ^ (60 * k)) by (now rewrite !Z.pow_mul_r, <- Z.pow_mul_l by lia).
      transitivity (sign * (v * x) * 16 ^ k * c); [ring |]. replace (v * x) with (2 ^ (60 * k) * sign - u * p) by lia.
      assert (sign = 1 \/ sign = -1) as [-> | ->] by lia; ring.
  Qed.
End Rounds.
