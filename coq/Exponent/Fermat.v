(** * Fermat's little theorem

    Multiplying by a unit permutes the numbers from 1 to p - 1 modulo p, so it leaves their product alone. *)

From Coq Require Import ZArith Znumtheory List Permutation Lia.
Local Open Scope Z_scope.

Definition product_of (xs : list Z) : Z := fold_right Z.mul 1 xs.

Lemma product_of_permutation : forall xs ys, Permutation xs ys -> product_of xs = product_of ys.
Proof. unfold product_of. induction 1; cbn; try congruence. ring. Qed.

Lemma no_duplicates_map : forall (g : Z -> Z) xs,
  (forall x y, In x xs -> In y xs -> g x = g y -> x = y) -> NoDup xs -> NoDup (map g xs).
Proof.
  intros g xs injective distinct. induction distinct as [|x xs fresh _ rest]; cbn; constructor.
  - intros (y & same & listed)%in_map_iff. apply injective in same as ->; cbn; auto.
  - apply rest. intros; apply injective; cbn; auto.
Qed.

Section Fermat.
  Variables p a : Z.
  Hypothesis p_prime : prime p.
  Hypothesis a_unit : ~ (p | a).

  Let p_large : 2 <= p := prime_ge_2 p p_prime.
  Let units := map Z.of_nat (seq 1 (Z.to_nat (p - 1))).
  Let times_a x := (a * x) mod p.

  Lemma in_units : forall x, In x units <-> 1 <= x < p.
  Proof.
    intro x. unfold units. rewrite in_map_iff. split.
    - intros (i & <- & range%in_seq). lia.
    - intro range. exists (Z.to_nat x). rewrite in_seq. lia.
  Qed.

  Lemma small_multiple : forall x, - p < x < p -> (p | a * x) -> x = 0.
  Proof. intros x range [?|[k ->]]%prime_mult; [contradiction | | exact p_prime]. assert (k = 0) by nia. lia. Qed.

  Lemma times_a_permutes : Permutation (map times_a units) units.
  Proof.
    apply NoDup_Permutation_bis; [|now rewrite map_length|].
    - apply no_duplicates_map; [|apply FinFun.Injective_map_NoDup; [exact Nat2Z.inj | apply seq_NoDup]].
      intros x y ?%in_units ?%in_units same. enough (x - y = 0) by lia. apply small_multiple; [lia|].
      apply Z.mod_divide; [lia|]. unfold times_a in same.
      now rewrite Z.mul_sub_distr_l, Zminus_mod, same, Z.sub_diag.
    - intros y (x & <- & ?%in_units)%in_map_iff. apply in_units. unfold times_a.
      pose proof (Z.mod_pos_bound (a * x) p). enough ((a * x) mod p <> 0) by lia.
      intros ?%Z.mod_divide%small_multiple; lia.
  Qed.

  Lemma product_times_a : forall xs,
    product_of (map times_a xs) mod p = (a ^ Z.of_nat (length xs) * product_of xs) mod p.
  Proof.
    induction xs as [|x xs rest]; [reflexivity|].
    cbn [map length product_of fold_right]. fold (product_of xs) (product_of (map times_a xs)).
    rewrite Nat2Z.inj_succ, Z.pow_succ_r, <- Zmult_mod_idemp_r, rest by lia.
    unfold times_a. rewrite <- Zmult_mod. f_equal. ring.
  Qed.

  Lemma product_is_unit : forall xs, incl xs units -> rel_prime p (product_of xs).
  Proof.
    induction xs as [|x xs rest]; [intro; apply rel_prime_sym, rel_prime_1|].
    intros [?%in_units ?]%incl_cons_inv. apply rel_prime_mult; [|auto].
    apply rel_prime_sym, rel_prime_le_prime; assumption.
  Qed.

  Theorem fermat : (p | a ^ (p - 1) - 1).
  Proof.
    apply Gauss with (product_of units); [|apply product_is_unit, incl_refl].
    pose proof (product_times_a units) as unchanged.
    rewrite (product_of_permutation _ _ times_a_permutes) in unchanged.
    replace (Z.of_nat (length units)) with (p - 1) in unchanged by (unfold units; rewrite map_length, seq_length; lia).
    apply Z.mod_divide; [lia|].
    now rewrite Z.mul_sub_distr_l, Z.mul_1_r, Z.mul_comm, Zminus_mod, unchanged, Z.sub_diag.
  Qed.
End Fermat.
