(** * Powers and orders of Gaussian integers modulo a number *)

From Coq Require Import ZArith Znumtheory Zpow_facts List Lia.
From Fieldsmith Require Import Base.Congruence Exponent.Fermat Primes.Gaussian.
Local Open Scope Z_scope.

Definition one : gaussian := (1, 0).
Definition times (a b : gaussian) : gaussian := (fst a * fst b - snd a * snd b, fst a * snd b + snd a * fst b).
Definition power (a : gaussian) (e : Z) : gaussian := Nat.iter (Z.to_nat e) (times a) one.

Record alike (r : Z) (a b : gaussian) : Prop :=
  { real_parts : fst a == fst b [mod r]; imaginary_parts : snd a == snd b [mod r] }.

#[export] Instance alike_equivalence r : Equivalence (alike r).
Proof. split; [now split | now intros a b []; split | intros a b c [] []; split; etransitivity; eassumption]. Qed.

#[export] Instance times_alike r : Proper (alike r ==> alike r ==> alike r) times.
Proof. intros a b [x y] c d [u v]. split; cbn [times fst snd]; now rewrite x, y, u, v. Qed.

#[export] Instance power_alike r : Proper (alike r ==> eq ==> alike r) power.
Proof. intros a b same e _ <-. unfold power. induction (Z.to_nat e); [reflexivity | now apply times_alike]. Qed.

Lemma one_times a : times one a = a.
Proof. destruct a. unfold times, one. cbn [fst snd]. f_equal; ring. Qed.

Lemma power_one a : power a 1 = a.
Proof. change (times a one = a). destruct a. unfold times, one. cbn [fst snd]. f_equal; ring. Qed.

Lemma power_add a x y : 0 <= x -> 0 <= y -> power a (x + y) = times (power a x) (power a y).
Proof.
  intros. unfold power. rewrite Z2Nat.inj_add by assumption.
  induction (Z.to_nat x) as [| k IH]; [now rewrite one_times |].
  change (Nat.iter (S k + ?j) ?f ?z) with (f (Nat.iter (k + j) f z)).
  change (Nat.iter (S k) ?f ?z) with (f (Nat.iter k f z)). rewrite IH.
  generalize (Nat.iter k (times a) one) (Nat.iter (Z.to_nat y) (times a) one). intros b c.
  unfold times. cbn [fst snd]. f_equal; ring.
Qed.

Lemma power_mul a x y : 0 <= x -> 0 <= y -> power a (x * y) = power (power a x) y.
Proof.
  intros ?. revert y. apply natlike_ind; [now rewrite Z.mul_0_r |]. intros y ? IH.
  now rewrite Z.mul_succ_r, <- Z.add_1_r, !power_add, IH, power_one by nia.
Qed.

Lemma power_real a : forall e, 0 <= e -> power (a, 0) e = (a ^ e, 0).
Proof.
  apply natlike_ind; [reflexivity |]. intros e ? IH.
  rewrite Z.pow_succ_r, <- Z.add_1_r, power_add, IH, power_one by lia.
  unfold times. cbn [fst snd]. f_equal; ring.
Qed.

(** ** Montgomery's method *)

Section Montgomery.
  Variable n : Z.
  Hypothesis odd_n : Z.odd n = true.

  Lemma halved_product_value b k : forall a sum,
    2 ^ Z.of_nat k * halved_product n k b (b + n) a sum == sum + a * b [mod n].
  Proof.
    induction k as [| k IH]; intros a sum; cbn [halved_product]; [now rewrite Z.mul_1_l |].
    rewrite Nat2Z.inj_succ, Z.pow_succ_r, <- Z.mul_assoc, IH by lia.
    set (addend := if Z.odd a then _ else _).
    assert (even_sum : Z.odd (sum + addend) = false).
    { rewrite Z.odd_add. unfold addend.
      destruct (Z.odd a), (Z.odd sum), (Z.odd b) eqn:parity; cbn [xorb]; now rewrite ?Z.odd_add, ?parity, ?odd_n. }
    assert (adds : addend == Z.b2z (Z.odd a) * b [mod n]).
    { unfold addend. destruct (xorb _ _), (Z.odd a), (Z.odd sum); cbn [Z.b2z];
        congruent_ring || congruent_using (modulus_congruent n) 1. }
    pose proof (Z.div2_odd (sum + addend)) as halves. rewrite even_sum in halves. cbn [Z.b2z] in halves.
    apply (congruent_combination _ 1 _ _ _ _ adds). rewrite (Z.div2_odd a) at 2. lia.
  Qed.

  Lemma cancel_twos k a b : 2 ^ Z.of_nat k * a == 2 ^ Z.of_nat k * b [mod n] -> a == b [mod n].
  Proof.
    rewrite !congruent_divides, <- Z.mul_sub_distr_l. intros divides. apply (Gauss _ _ _ divides).
    apply rel_prime_Zpower_r; [lia |]. apply bezout_rel_prime, (Bezout_intro _ _ _ 1 (- Z.div2 n)).
    pose proof (Z.div2_odd n) as halves. rewrite odd_n in halves. cbn [Z.b2z] in halves. lia.
  Qed.

  Lemma montgomery_product_value k a b x y : let radix := 2 ^ Z.of_nat k in
    b == radix * y [mod n] -> a == x [mod n] -> montgomery_product n k a b == x * y [mod n].
  Proof.
    intros radix has_y has_x. apply (cancel_twos k). unfold montgomery_product.
    rewrite halved_product_value, has_x, has_y. fold radix. congruent_ring.
  Qed.

  Definition stands_for (k : nat) (a x : gaussian) : Prop :=
    fst a == 2 ^ Z.of_nat k * fst x [mod n] /\ snd a == 2 ^ Z.of_nat k * snd x [mod n].

  Lemma montgomery_times_value k a b x y :
    stands_for k a x -> stands_for k b y -> stands_for k (montgomery_times n k a b) (times x y).
  Proof.
    destruct a, b. unfold stands_for. cbn [montgomery_times times fst snd]. intros [re im] [re' im'].
    rewrite (montgomery_product_value _ _ _ _ _ re' re), (montgomery_product_value _ _ _ _ _ im' im),
      (montgomery_product_value _ _ _ _ _ re im'), (montgomery_product_value _ _ _ _ _ re' im).
    split; congruent_ring.
  Qed.

  Lemma montgomery_square_value k a x : stands_for k a x -> stands_for k (montgomery_square n k a) (times x x).
  Proof.
    destruct a as [u v]. unfold stands_for. cbn [montgomery_square times fst snd]. intros [re im].
    assert (difference : u - v == 2 ^ Z.of_nat k * (fst x - snd x) [mod n]) by (rewrite re, im; congruent_ring).
    rewrite (montgomery_product_value _ _ _ _ _ re im),
      (montgomery_product_value _ _ _ _ _ difference (add_congruent _ _ _ re _ _ im)).
    split; congruent_ring.
  Qed.

  Lemma montgomery_power_value k a x e : stands_for k a x -> stands_for k (montgomery_power n k a e) (power x (Zpos e)).
  Proof.
    intros has_x. induction e as [e IH | e IH |]; cbn [montgomery_power].
    - rewrite Pos2Z.inj_xI, <- Z.add_diag, !power_add, power_one by lia.
      auto using montgomery_times_value, montgomery_square_value.
    - rewrite Pos2Z.inj_xO, <- Z.add_diag, power_add by lia. now apply montgomery_square_value.
    - now rewrite power_one.
  Qed.

  Theorem power_modulo_value a e : alike n (power_modulo n a e) (power a (Zpos e)).
  Proof.
    unfold power_modulo. destruct (Pos.eqb_spec e 1) as [-> | _]; [now rewrite power_one |].
    generalize (Z.to_nat (Z.log2 n + 7)). intros k. set (entered := (_ mod n, _ mod n)).
    destruct (montgomery_power_value k entered a e) as [re im]; [split; apply residue_congruent |].
    destruct (montgomery_power n k entered e). cbn [fst snd] in re, im.
    split; cbn [fst snd]; rewrite residue_congruent, montgomery_product_value by (eassumption || reflexivity);
      congruent_ring.
  Qed.
End Montgomery.

(** ** Orders *)

Section Orders.
  Variable r : Z.
  Hypothesis prime_r : prime r.

  Definition is_period (b : gaussian) (k : Z) : Prop := alike r (power b k) one.
  Definition is_order (b : gaussian) (order : Z) : Prop := forall k, 0 <= k -> is_period b k <-> (order | k).

  Lemma period_multiple b x y : 0 <= x -> 0 <= y -> is_period b x -> is_period b (x * y).
  Proof.
    unfold is_period. intros ? ? at_x. rewrite power_mul, at_x by assumption. unfold one.
    now rewrite power_real, Z.pow_1_l.
  Qed.

  Lemma period_gcd b x y : 0 <= x -> 0 <= y -> is_period b x -> is_period b y -> is_period b (Z.gcd x y).
  Proof.
    intros natural. revert y. pattern x. apply Zlt_0_ind; [clear x natural | exact natural].
    intros x IH natural y ? at_x at_y. destruct (Z.eq_dec x 0) as [-> | ?]; [now rewrite Z.gcd_0_l, Z.abs_eq |].
    pose proof (Z.mod_pos_bound y x). pose proof (Z.div_pos y x).
    rewrite <- Z.gcd_mod by assumption. apply IH; [lia | assumption | | assumption].
    apply (period_multiple _ _ (y / x)) in at_x; [| lia ..]. unfold is_period in *.
    now rewrite (Z_div_mod_eq_full y x), power_add, at_x, one_times in at_y by nia.
  Qed.

  Lemma prime_power_divides b q e k : prime q -> 0 < e -> 0 <= k ->
    is_period b (q ^ e) -> ~ is_period b (q ^ (e - 1)) -> is_period b k -> (q ^ e | k).
  Proof.
    intros prime_q ? ? full short at_k. pose proof (prime_ge_2 q prime_q).
    assert (0 < q ^ e) by (apply Z.pow_pos_nonneg; lia).
    pose proof (period_gcd b (q ^ e) k ltac:(lia) ltac:(lia) full at_k) as both.
    destruct (Zdivide_power_2 (Z.gcd (q ^ e) k) q e) as [j is_power];
      [lia | apply Z.gcd_nonneg | assumption | apply Z.gcd_divide_l |].
    assert (0 <= j).
    { apply Z.nlt_ge. intros negative. rewrite (Z.pow_neg_r q j negative) in is_power.
      apply Z.gcd_eq_0_l in is_power. lia. }
    destruct (Z.le_gt_cases e j).
    - apply Z.divide_trans with (q ^ j); [| rewrite <- is_power; apply Z.gcd_divide_r].
      exists (q ^ (j - e)). rewrite <- Z.pow_add_r by lia. f_equal. lia.
    - destruct short. rewrite is_power in both. replace (e - 1) with (j + (e - 1 - j)) by ring.
      rewrite Z.pow_add_r by lia. apply period_multiple; [apply Z.pow_nonneg; lia .. | assumption].
  Qed.

  Lemma order_product b q e rest : prime q -> 0 < e -> 0 < rest -> Z.gcd q rest = 1 ->
    is_order (power b (q ^ e)) rest -> ~ is_period b (q ^ (e - 1) * rest) -> is_order b (q ^ e * rest).
  Proof.
    intros prime_q ? ? coprime order short k ?. pose proof (prime_ge_2 q prime_q).
    assert (0 < q ^ e /\ 0 < q ^ (e - 1)) as [? ?] by (split; apply Z.pow_pos_nonneg; lia).
    assert (inside : forall x y, 0 <= x -> 0 <= y -> is_period (power b x) y <-> is_period b (y * x)).
    { intros. unfold is_period. now rewrite Z.mul_comm, power_mul. }
    assert (full : is_period b (q ^ e * rest)).
    { rewrite Z.mul_comm. apply inside, order, Z.divide_refl; lia. }
    split; [intros at_k | intros [j ->]; rewrite Z.mul_comm; apply period_multiple; [nia .. | assumption]].
    assert (first : (q ^ e | k)).
    { apply (prime_power_divides (power b rest)); rewrite ?inside by lia; try assumption.
      apply period_multiple; [lia .. | assumption]. }
    assert (rest | k) as [j ->] by (apply order, inside, period_multiple; lia || assumption).
    apply Z.mul_divide_mono_r. rewrite Z.mul_comm in first.
    apply (Gauss _ _ _ first), rel_prime_sym, rel_prime_Zpower_r; [lia |]. now apply rel_prime_sym, Zgcd_1_rel_prime.
  Qed.

  #[export] Instance order_alike : Proper (alike r ==> eq ==> Basics.impl) is_order.
  Proof. intros a b same order _ <- has k natural. unfold is_order, is_period in *. rewrite <- same. now apply has. Qed.

  Theorem real_order a order : 0 < order -> is_order (a, 0) order -> order < r.
  Proof.
    intros ? has. pose proof (prime_ge_2 r prime_r). enough (order | r - 1) as ?%Z.divide_pos_le by lia.
    apply has; [lia |]. unfold is_period. rewrite power_real by lia. split; [| reflexivity].
    apply (fermat_congruent r prime_r). intros zero.
    destruct (proj2 (has order ltac:(lia)) (Z.divide_refl _)) as [full _]. rewrite power_real in full by lia.
    cbn [fst one] in full. rewrite zero, Z.pow_0_l in full by assumption. apply congruent_small in full; lia.
  Qed.

  (** The powers below the order all differ. *)
  Theorem gaussian_order b order : is_order b order -> order <= r * r.
  Proof.
    intros has. pose proof (prime_ge_2 r prime_r).
    set (upto n := map Z.of_nat (seq 0 (Z.to_nat n))).
    assert (listed : forall n x, In x (upto n) <-> 0 <= x < n).
    { intros. unfold upto. rewrite in_map_iff. split; [intros (i & <- & ?%in_seq); lia |].
      exists (Z.to_nat x). rewrite in_seq. lia. }
    set (code i := r * (fst (power b i) mod r) + snd (power b i) mod r).
    assert (residue : forall x, 0 <= x mod r < r) by (intros; apply Z.mod_pos_bound; lia).
    assert (differ : forall i j, 0 <= i < j -> j < order -> code i <> code j).
    { intros i j ? ? [re im]%Z.div_mod_unique; auto.
      assert (same : alike r (power b i) (power b j)) by (split; split; assumption).
      enough (order | order - j + i) as ?%Z.divide_pos_le by lia. apply has; [lia |]. unfold is_period.
      rewrite power_add, same, <- power_add, Z.sub_add by lia. apply has, Z.divide_refl. lia. }
    enough (length (map code (upto order)) <= length (upto (r * r)%Z))%nat as counted.
    { unfold upto in counted. rewrite !map_length, !seq_length in counted. nia. }
    apply NoDup_incl_length.
    - apply no_duplicates_map; [| apply FinFun.Injective_map_NoDup; [exact Nat2Z.inj | apply seq_NoDup]].
      intros i j ?%listed ?%listed ?. pose proof (differ i j). pose proof (differ j i). lia.
    - intros x (i & <- & _)%in_map_iff. apply listed. unfold code.
      pose proof (residue (fst (power b i))). pose proof (residue (snd (power b i))). nia.
  Qed.
End Orders.
