(** * The group of P-256 has the prime order n

    Every point P is a multiple of G. There are at most 2p + 1 points, which is less than 3n, so the multiples of G
    cannot all differ from P and 2P plus those multiples. Hence P or 2P is a multiple of G. The second case comes to
    the first, because n is odd and no point has order 2. *)

From Coq Require Import ZArith Znumtheory Zpow_facts List Lia.
From Fieldsmith Require Import Base.Congruence Spec.Primitives.P256Ecdh Primes.P256Proof.
From Primitives Require Import shared.AbelianGroupProof p256.P256Curve p256.GroupLawProof.
From Primitives Require Import p256.JacobianProof p256.BaseOrderProof.
Local Open Scope Z_scope.

Local Notation p := p256_prime.
Local Notation n := p256_order.
Local Notation G := (Some p256_base).

Lemma sizes : 3 < p /\ p mod 2 = 1 /\ p mod 3 = 1 /\ 31 < n /\ n mod 2 = 1 /\ 2 * p + 1 < 3 * n.
Proof. now vm_compute. Qed.

(** ** No point has order 2

    That is Cardano's formula. If x^3 - 3x + b = 0, a root t of t^2 + bt + 1 is the cube of (t + x) / (x^2 - 1). *)

Lemma cardano_root : exists t,
  t * t + curve_b * t + 1 == 0 [mod p] /\ ~ t * (t * t - 1) == 0 [mod p] /\ ~ Zpow_mod t ((p - 1) / 3) p == 1 [mod p].
Proof.
  exists 0xe6bc85a78096c1f9b695d42f2c755e0275c2a78c319ffe2632a254c7351713cf.
  split; [split; now vm_compute | split; intros [same]; revert same; apply Z.eqb_neq; vm_cast_no_check (eq_refl false)].
Qed.

#[local] Opaque p256_order Z.modulo.

Lemma ordinate_nonzero x y : is_point (Some (x, y)) -> ~ y == 0 [mod p].
Proof.
  intros (_ & _ & equation) zero. rewrite zero in equation.
  destruct cardano_root as (t & root & proper & no_cube). apply no_cube. pose proof p256_prime_is_prime as p_prime.
  assert (b_is : curve_b == 3 * x - x * x * x [mod p]) by congruent_using equation (-1). rewrite b_is in root.
  assert (cube : (t + x) ^ 3 == t * (x * x - 1) ^ 3 [mod p]) by congruent_using root (t + x * x * x).
  assert (top : ~ t + x == 0 [mod p]).
  { intros opposed. assert (x_is : x == - t [mod p]) by congruent_using opposed 1. rewrite x_is in cube.
    apply (nonzero_product p p_prime _ _ (nonzero_product p p_prime _ _ proper proper) proper).
    congruent_using cube (- t * t). }
  assert (bottom : ~ x * x - 1 == 0 [mod p]).
  { intros vanishes. rewrite vanishes in cube.
    apply (nonzero_product p p_prime _ _ (nonzero_product p p_prime _ _ top top) top). congruent_using cube 1. }
  assert (thirds : 0 <= (p - 1) / 3 /\ p - 1 = 3 * ((p - 1) / 3)) by (pose proof sizes; Z.div_mod_to_equations; lia).
  destruct thirds as [natural thirds]. apply (fermat_congruent p p_prime) in top, bottom.
  rewrite thirds, Z.pow_mul_r in top, bottom by easy. rewrite cube, Z.pow_mul_l, bottom, Z.mul_1_r in top.
  now rewrite power_congruent_mod.
Qed.

Lemma double_is_finite P : is_point P -> point_sum P P = None -> P = None.
Proof.
  destruct P as [[x y]|]; [intros upright%ordinate_nonzero | easy].
  destruct (has_slope (3 * x * x - 3) (2 * y)) as [slope line].
  - exact (nonzero_product p p256_prime_is_prime 2 y two_nonzero upright).
  - now rewrite (sum_on_tangent slope).
Qed.

(** ** Counting *)

Definition numbers_below (bound : Z) : list Z := map Z.of_nat (seq 0 (Z.to_nat bound)).

Lemma numbers_below_listed bound i : In i (numbers_below bound) <-> 0 <= i < bound.
Proof.
  unfold numbers_below. rewrite in_map_iff. split; [intros (j & <- & ?%in_seq); lia|].
  exists (Z.to_nat i). rewrite in_seq. lia.
Qed.

Lemma distinct_values {A} (f : Z -> A) bound :
  (forall i j, 0 <= i < bound -> 0 <= j < bound -> f i = f j -> i = j) -> NoDup (map f (numbers_below bound)).
Proof.
  intros injective. unfold numbers_below. rewrite map_map. apply (NoDup_nth _ (f (Z.of_nat 0))).
  rewrite map_length, seq_length. intros i j ? ?. rewrite !(map_nth (fun i => f (Z.of_nat i))), !seq_nth by assumption.
  intros ?%injective; lia.
Qed.

Lemma pigeonhole (f : Z -> Z) pigeons holes : 0 <= holes -> (forall i, 0 <= i < pigeons -> 0 <= f i < holes) ->
  (forall i j, 0 <= i < pigeons -> 0 <= j < pigeons -> f i = f j -> i = j) -> pigeons <= holes.
Proof.
  intros ? housed alone. enough (length (map f (numbers_below pigeons)) <= length (numbers_below holes))%nat as fewer.
  { unfold numbers_below in fewer. rewrite !map_length, !seq_length in fewer. lia. }
  apply NoDup_incl_length.
  - now apply distinct_values.
  - intros hole (i & <- & ?%numbers_below_listed)%in_map_iff. now apply numbers_below_listed, housed.
Qed.

(** A point is known by its x and the parity of its y. *)
Definition point_number (P : point) : Z := match P with None => 2 * p | Some (x, y) => 2 * x + y mod 2 end.

Lemma point_number_range P : is_point P -> 0 <= point_number P < 2 * p + 1.
Proof. pose proof sizes. destruct P as [[x y]|]; cbn [is_point point_number]; Z.div_mod_to_equations; lia. Qed.

Lemma opposed_ordinates x y1 y2 : is_point (Some (x, y1)) -> is_point (Some (x, y2)) -> y1 = y2 \/ y1 = p - y2.
Proof.
  intros first second. destruct (same_abscissa _ _ _ first second) as [| opposed]; [now left | right].
  assert (y2 <> 0) by (intros ->; now apply (ordinate_nonzero _ _ second)).
  destruct first as (_ & ? & _), second as (_ & ? & _). apply (congruent_small p); [lia | lia |].
  rewrite opposed. congruent_using (modulus_congruent p) (-1).
Qed.

Lemma point_number_injective P Q : is_point P -> is_point Q -> point_number P = point_number Q -> P = Q.
Proof.
  destruct sizes as (_ & odd & _).
  destruct P as [[x1 y1]|], Q as [[x2 y2]|]; cbn [point_number]; intros first second same;
    [| exfalso; destruct first | exfalso; destruct second | reflexivity]; try (Z.div_mod_to_equations; lia).
  assert (x2 = x1) as -> by (Z.div_mod_to_equations; lia).
  destruct (opposed_ordinates _ _ _ first second) as [-> | ->]; [reflexivity | exfalso; Z.div_mod_to_equations; lia].
Qed.

(** ** Every point is a multiple of G *)

Lemma point_decide (P Q : point) : {P = Q} + {P <> Q}.
Proof. do 2 decide equality; apply Z.eq_dec. Qed.

Lemma same_times xy j k : is_point (Some xy) -> n ⋅ Some xy = None -> j ⋅ Some xy = k ⋅ Some xy <-> (n | j - k).
Proof.
  rewrite times_multiple. intros valid zero.
  refine (same_multiple p256_group n (Some xy) p256_order_is_prime valid _ zero j k). discriminate.
Qed.

Lemma same_base_multiple j k : j ⋅ G = k ⋅ G <-> (n | j - k).
Proof. exact (same_times _ j k base_is_point base_order). Qed.

#[local] Hint Resolve base_is_point times_is_point sum_is_point : core.

Lemma halved_multiple P k : is_point P -> 2 ⋅ P = k ⋅ G -> exists half, P = half ⋅ G.
Proof.
  intros valid twice. set (half := k * ((n + 1) / 2)). exists half.
  rewrite <- (Z.opp_involutive half), <- opposite_of_multiple by auto.
  apply (inverted_unique p256_group); cbn [member combined neutral p256_group]; auto. apply double_is_finite; auto.
  rewrite <- (times_1 (point_sum P _)), sum_of_multiples by auto.
  rewrite times_multiple, (multiple_combined p256_group), <- times_multiple
    by (rewrite <- ?times_multiple; cbn [member p256_group]; auto).
  change (1 + 1) with 2. cbn [combined p256_group].
  rewrite twice, times_times, sum_of_multiples, <- (times_0 G) by auto.
  apply same_base_multiple. exists (- k).
  assert (2 * ((n + 1) / 2) = n + 1) by (pose proof sizes; Z.div_mod_to_equations; lia). subst half. nia.
Qed.

Lemma same_coset P a b i j : is_point P -> point_sum (a ⋅ P) (i ⋅ G) = point_sum (b ⋅ P) (j ⋅ G) ->
  (a - b) ⋅ P = (j - i) ⋅ G.
Proof.
  intros valid same.
  apply (combined_cancel p256_group _ _ (point_sum (b ⋅ P) (i ⋅ G))); cbn [member combined p256_group]; auto.
  rewrite sum_assoc, sum_of_multiples, Z.sub_add, same, (sum_comm (b ⋅ P) (i ⋅ G)), sum_assoc by auto.
  rewrite sum_of_multiples, Z.sub_add by auto. auto using sum_comm.
Qed.

Theorem base_generates P : is_point P -> exists k, 0 <= k < n /\ P = k ⋅ G.
Proof.
  intros valid. destruct sizes as (? & _ & _ & ? & _ & crowded).
  destruct (in_dec point_decide P (map (fun k => k ⋅ G) (numbers_below n)))
    as [(k & <- & ?%numbers_below_listed)%in_map_iff | outside]; [now exists k | exfalso].
  assert (apart : forall a k, 1 <= a <= 2 -> a ⋅ P <> k ⋅ G).
  { intros a k ? same. assert (exists half, P = half ⋅ G) as [half ->].
    { assert (a = 1 \/ a = 2) as [-> | ->] by lia; [|now apply (halved_multiple P k)].
      rewrite times_1 in same by assumption. now exists k. }
    apply outside, in_map_iff. exists (half mod n). rewrite numbers_below_listed.
    split; [|apply Z.mod_pos_bound; lia]. apply same_base_multiple, congruent_divides, residue_congruent. }
  apply Z.lt_nge in crowded. apply crowded.
  apply (pigeonhole (fun i => point_number (point_sum (i mod 3 ⋅ P) (i / 3 ⋅ G))));
    [lia | auto using point_number_range |].
  intros i j ? ? same%point_number_injective; auto.
  destruct (Z.lt_total (i mod 3) (j mod 3)) as [? | [equal | ?]]; [symmetry in same| |]; apply same_coset in same; auto.
  - contradict same. apply apart. Z.div_mod_to_equations. lia.
  - rewrite equal, Z.sub_diag, times_0, <- (times_0 G) in same. apply same_base_multiple in same as [q ?].
    assert (- n < q * n < n) by (Z.div_mod_to_equations; lia). assert (q = 0) as -> by nia. Z.div_mod_to_equations. lia.
  - contradict same. apply apart. Z.div_mod_to_equations. lia.
Qed.

(** The points are the multiples of G by 0 to n - 1, each once. *)
Theorem group_order : exists points, Zlength points = n /\ NoDup points /\ forall P, is_point P <-> In P points.
Proof.
  destruct sizes as (_ & _ & _ & ? & _). exists (map (fun k => k ⋅ G) (numbers_below n)). split; [|split].
  - unfold numbers_below. rewrite Zlength_correct, !map_length, seq_length. lia.
  - apply distinct_values. intros j k ? ? [q ?]%same_base_multiple. assert (q = 0) by nia. lia.
  - intros P. rewrite in_map_iff. split; [|intros (k & <- & _); auto].
    intros (k & ? & ->)%base_generates. exists k. now rewrite numbers_below_listed.
Qed.

Theorem order_annihilates P : is_point P -> n ⋅ P = None.
Proof.
  intros (k & _ & ->)%base_generates. rewrite times_times, <- (times_0 G) by auto.
  apply same_base_multiple. exists k. ring.
Qed.

Corollary multiples_differ P j k : is_point P -> P <> None -> (j - k) mod n <> 0 -> j ⋅ P <> k ⋅ P.
Proof.
  destruct P as [xy|]; [|easy]. intros valid _ apart ?%same_times; auto using order_annihilates, Zdivide_mod.
Qed.
