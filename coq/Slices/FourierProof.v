(** * The fast Fourier transform, one layer at a time

    After s layers there are 2^(bits - s) partial transforms, each of every so manyth coefficient. They lie in one of
    two
    ways. While they are _interleaved_, all the butterflies of a block have one twiddle. Once they are _gathered_, the
    twiddles of a block are consecutive powers. Reading the indices backwards leads from the one to the other at any s.
    *)

From Coq Require Import ZArith Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Slices.ItemsProof Slices.Layers.
Local Open Scope Z_scope.

Lemma sum_by_parity g n : 0 <= n ->
  sum_below (2 * n) g = sum_below n (fun t => g (2 * t)) + sum_below n (fun t => g (2 * t + 1)).
Proof.
  revert n. apply natlike_ind; [reflexivity |]. intros k ? IH. unfold Z.succ.
  replace (2 * (k + 1)) with (2 * k + 1 + 1) by ring. rewrite !sum_next, IH by lia. ring.
Qed.

Lemma sum_scaled c g n : 0 <= n -> c * sum_below n g = sum_below n (fun t => c * g t).
Proof. revert n. apply natlike_ind; [apply Z.mul_0_r |]. intros k ? IH. unfold Z.succ. rewrite !sum_next, <- IH by lia.
ring. Qed.

Lemma in_blocks (P : Z -> Prop) size blocks : 0 < size ->
  (forall b i, 0 <= b < blocks -> 0 <= i < size -> P (size * b + i)) -> forall j, 0 <= j < size * blocks -> P j.
Proof. intros ? all j ?. rewrite (Z.div_mod j size) by lia. apply all; Z.div_mod_to_equations; nia. Qed.

Section Transform.
  Variables (f : field) (bits : Z) (root a : Z -> Z).
  Hypothesis tower : is_tower f root bits.

  Local Infix "===" := (congruent (modulus f)) (at level 70).

  Definition partial (s i : Z) : Z -> Z := transformed (root s) (2 ^ s) (fun t => a (i + 2 ^ (bits - s) * t)).

  Lemma halves s : 0 <= s < bits -> 2 ^ (bits - s) = 2 * 2 ^ (bits - (s + 1)).
  Proof. intros. rewrite <- power_next by lia. f_equal. ring. Qed.

  Lemma partial_next s i k : 0 <= s < bits -> 0 <= k ->
    partial (s + 1) i k === partial s i k + root (s + 1) ^ k * partial s (i + 2 ^ (bits - (s + 1))) k.
  Proof.
    intros range ?. destruct (tower s range) as [squared _]. pose proof (power_positive s). unfold partial, transformed.
    rewrite power_next, sum_by_parity, sum_scaled, (halves s) by lia.
    apply add_congruent; (apply sum_congruent; [lia |]); intros t ?; rewrite squared, <- Z.pow_2_r,
      <- Z.pow_mul_r by nia.
    - apply equal_congruent. f_equal; f_equal; ring.
    - replace (k * (2 * t + 1)) with (k + 2 * (k * t)) by ring. rewrite Z.pow_add_r by nia.
      replace (i + 2 ^ (bits - (s + 1)) * (2 * t + 1)) with (i + 2 ^ (bits - (s + 1)) + 2 * 2 ^ (bits - (s + 1)) * t)
        by ring.
      congruent_ring.
  Qed.

  Lemma partial_next_high s i k : 0 <= s < bits -> 0 <= k ->
    partial (s + 1) i (2 ^ s + k) === partial s i k - root (s + 1) ^ k * partial s (i + 2 ^ (bits - (s + 1))) k.
  Proof.
    intros range ?. destruct (tower s range) as [squared opposite]. pose proof (power_positive s).
    assert (periodic : forall i, partial s i (2 ^ s + k) === partial s i k).
    { intros j. apply sum_congruent; [lia |]. intros t ?.
      rewrite Z.mul_add_distr_r, Z.pow_add_r, (Z.pow_mul_r _ (2 ^ s)) by nia.
      setoid_replace (root s ^ 2 ^ s) with 1 using relation (congruent (modulus f)) by now rewrite squared, Z.pow_mul_l,
        opposite.
      rewrite Z.pow_1_l by lia. congruent_ring. }
    rewrite partial_next, !periodic, Z.pow_add_r, opposite by lia. congruent_ring.
  Qed.

  Definition interleaved (s : Z) (xs : list Z) : Prop :=
    forall b i, 0 <= b < 2 ^ s -> 0 <= i < 2 ^ (bits - s) ->
      represents f Tight (element_at f xs (2 ^ (bits - s) * b + i)) (partial s i (reversed s b)).

  Definition gathered (s : Z) (xs : list Z) : Prop :=
    forall b k, 0 <= b < 2 ^ (bits - s) -> 0 <= k < 2 ^ s ->
      represents f Tight (element_at f xs (2 ^ s * b + k)) (partial s (reversed (bits - s) b) k).

  Lemma whole s : 0 <= s <= bits -> 2 ^ bits = 2 ^ s * 2 ^ (bits - s).
  Proof. intros. rewrite <- Z.pow_add_r by lia. f_equal. ring. Qed.

  Lemma interleaved_elements s xs : 0 <= s <= bits -> interleaved s xs -> are_elements f xs (2 ^ bits).
  Proof.
    intros ? held. unfold are_elements. rewrite (whole s), Z.mul_comm by assumption.
    apply in_blocks; [apply power_positive; lia |]. intros. now apply held.
  Qed.

  Lemma gathered_elements s xs : 0 <= s <= bits -> gathered s xs -> are_elements f xs (2 ^ bits).
  Proof.
    intros ? held. unfold are_elements. rewrite (whole s) by assumption.
    apply in_blocks; [apply power_positive; lia |]. intros. now apply held.
  Qed.

  Lemma interleaved_at_first xs : slice_is f xs (2 ^ bits) a -> interleaved 0 xs.
  Proof.
    intros held b i ->%only_index. rewrite Z.sub_0_r, Z.mul_0_r. intros ?.
    apply (represents_as _ _ _ _ _ (held i ltac:(lia))).
    change (a i === a (i + 2 ^ (bits - 0) * 0) * 1). rewrite Z.mul_0_r, Z.add_0_r. congruent_ring.
  Qed.

  Lemma interleaved_next s xs ys : 0 <= s < bits -> interleaved s xs ->
    layered f (2 ^ s) (2 ^ (bits - (s + 1))) (fun b _ => root (s + 1) ^ reversed s b) xs ys -> interleaved (s + 1) ys.
  Proof.
    intros range held layer. unfold interleaved in *. rewrite halves in held by assumption. rewrite power_next by lia.
    set (half := 2 ^ (bits - (s + 1))) in *. intros c i. revert c. refine (in_blocks _ 2 _ eq_refl _).
    intros b bit ? ? ?.
    destruct (layer b i) as [low high]; [assumption .. |]. pose proof (reversed_bounds s (proj1 range) b).
    pose proof (represents_residue (held b i ltac:(lia) ltac:(lia))) as x.
    pose proof (represents_residue (held b (i + half) ltac:(lia) ltac:(lia))) as y. rewrite Z.add_assoc in y.
    rewrite reversed_bit by lia. assert (bit = 0 \/ bit = 1) as [-> | ->] by lia.
    - replace (half * _ + i) with (2 * half * b + i) by ring. apply (represents_as _ _ _ _ _ low).
      unfold residue_at. now rewrite x, y, partial_next by lia.
    - replace (half * _ + i) with (2 * half * b + i + half) by ring. apply (represents_as _ _ _ _ _ high).
      unfold residue_at. now rewrite x, y, Z.mul_1_l, partial_next_high by lia.
  Qed.

  Lemma interleaved_gathered s xs ys : 0 <= s <= bits -> interleaved s xs ->
    slice_is f ys (2 ^ bits) (fun i => residue_at f xs (reversed bits i)) -> gathered s ys.
  Proof.
    intros ? held moved b k ? ?. eapply represents_as; [apply moved; rewrite (whole s); nia |].
    replace bits with (s + (bits - s)) at 1 by ring. rewrite reversed_joined by lia.
    rewrite <- (reversed_twice s) with (k := k) at 2 by lia.
    apply (@represents_residue f Tight), held; apply reversed_bounds; lia.
  Qed.

  Lemma gathered_next s xs ys : 0 <= s < bits -> gathered s xs ->
    layered f (2 ^ (bits - (s + 1))) (2 ^ s) (fun _ k => root (s + 1) ^ k) xs ys -> gathered (s + 1) ys.
  Proof.
    intros range held layer b. unfold gathered in held. rewrite halves in held by assumption. rewrite power_next by lia.
    intros c ?. revert c. rewrite (Z.mul_comm 2). refine (in_blocks _ _ 2 (power_positive s (proj1 range)) _).
    intros bit k ? ?.
    destruct (layer b k) as [low high]; [assumption .. |].
    pose proof (represents_residue (held (2 * b + 0) k ltac:(lia) ltac:(lia))) as x.
    pose proof (represents_residue (held (2 * b + 1) k ltac:(lia) ltac:(lia))) as y.
    replace (bits - s) with (bits - (s + 1) + 1) in x, y by ring. rewrite reversed_bit in x, y by lia.
    replace (2 ^ s * _ + k) with (2 * 2 ^ s * b + k) in x by ring.
    replace (2 ^ s * _ + k) with (2 * 2 ^ s * b + k + 2 ^ s) in y by ring. rewrite Z.mul_1_l, (Z.add_comm (2 ^ _)) in y.
    assert (bit = 0 \/ bit = 1) as [-> | ->] by lia.
    - replace (2 ^ s * 2 * b + _) with (2 * 2 ^ s * b + k) by ring. apply (represents_as _ _ _ _ _ low).
      unfold residue_at. now rewrite x, y, Z.mul_0_r, partial_next by lia.
    - replace (2 ^ s * 2 * b + _) with (2 * 2 ^ s * b + k + 2 ^ s) by ring. apply (represents_as _ _ _ _ _ high).
      unfold residue_at. now rewrite x, y, Z.mul_1_r, partial_next_high by lia.
  Qed.

  Lemma gathered_at_last xs : 0 <= bits -> gathered bits xs ->
    slice_is f xs (2 ^ bits) (transformed (root bits) (2 ^ bits) a).
  Proof.
    intros ? held k range. specialize (held 0 k). rewrite Z.sub_diag, Z.mul_0_r in held.
    apply (represents_as _ _ _ _ _ (held ltac:(lia) range)). apply sum_congruent; [lia |]. intros t ?.
    now rewrite Z.sub_diag, Z.mul_1_l.
  Qed.
End Transform.
