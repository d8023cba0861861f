(** * Multiples in a commutative group

    The group is the part of a type that [member] picks, as the points of a curve are among all pairs of numbers. *)

From Coq Require Import ZArith Znumtheory List Lia.
Local Open Scope Z_scope.

Record abelian_group (A : Type) := {
  member : A -> Prop;
  neutral : A;
  combined : A -> A -> A;
  inverted : A -> A;
  neutral_member : member neutral;
  combined_member a b : member a -> member b -> member (combined a b);
  inverted_member a : member a -> member (inverted a);
  combined_neutral a : member a -> combined a neutral = a;
  combined_inverted a : member a -> combined a (inverted a) = neutral;
  combined_comm a b : member a -> member b -> combined a b = combined b a;
  combined_assoc a b c : member a -> member b -> member c -> combined a (combined b c) = combined (combined a b) c
}.
Arguments member {A}.
Arguments neutral {A}.
Arguments combined {A}.
Arguments inverted {A}.

Create HintDb group.
#[export] Hint Resolve neutral_member combined_member inverted_member : group.

Section Group.
  Context {A : Type} (G : abelian_group A).
  Local Infix "⊕" := (combined G) (at level 50, left associativity).

  Lemma neutral_combined a : member G a -> neutral G ⊕ a = a.
  Proof. intros. rewrite combined_comm, combined_neutral; auto with group. Qed.

  Lemma combined_undone a b : member G a -> member G b -> a ⊕ b ⊕ inverted G b = a.
  Proof. intros. rewrite <- combined_assoc, combined_inverted, combined_neutral; auto with group. Qed.

  Lemma combined_cancel a b c : member G a -> member G b -> member G c -> a ⊕ c = b ⊕ c -> a = b.
  Proof. intros ? ? ? same. now rewrite <- (combined_undone a c), same, combined_undone. Qed.

  Lemma combined_swap a b c : member G a -> member G b -> member G c -> a ⊕ b ⊕ c = a ⊕ c ⊕ b.
  Proof. intros. now rewrite <- !combined_assoc, (combined_comm _ G b c). Qed.

  Lemma inverted_unique a b : member G a -> member G b -> b ⊕ a = neutral G -> b = inverted G a.
  Proof. intros ? ? zero. rewrite <- (combined_undone b a), zero, neutral_combined; auto with group. Qed.

  Definition repeated (count : nat) (a : A) : A := Nat.iter count (fun sum => sum ⊕ a) (neutral G).

  Definition multiple (k : Z) (a : A) : A := repeated (Z.abs_nat k) (if k <? 0 then inverted G a else a).

  Lemma repeated_member count a : member G a -> member G (repeated count a).
  Proof. intros. induction count; cbn; auto with group. Qed.

  Lemma multiple_member k a : member G a -> member G (multiple k a).
  Proof. intros. apply repeated_member. destruct (k <? 0); auto with group. Qed.
  #[local] Hint Resolve repeated_member multiple_member : group.

  Lemma multiple_0 a : multiple 0 a = neutral G.
  Proof. reflexivity. Qed.

  Lemma multiple_1 a : member G a -> multiple 1 a = a.
  Proof. apply neutral_combined. Qed.

  Lemma multiple_succ k a : member G a -> multiple (k + 1) a = multiple k a ⊕ a.
  Proof.
    intros. unfold multiple. destruct (Z.ltb_spec k 0).
    - replace (Z.abs_nat k) with (S (Z.abs_nat (k + 1))) by lia.
      change (repeated (S ?n) ?b) with (repeated n b ⊕ b). rewrite combined_swap, combined_undone by auto with group.
      destruct (Z.ltb_spec (k + 1) 0); [reflexivity | now replace (k + 1) with 0 by lia].
    - replace (Z.abs_nat (k + 1)) with (S (Z.abs_nat k)) by lia. now destruct (Z.ltb_spec (k + 1) 0); [lia|].
  Qed.

  (** Two sequences that agree at 0 and take equal steps. *)
  Lemma same_steps (f g : Z -> A) step : member G step -> (forall k, member G (f k) /\ member G (g k)) -> f 0 = g 0 ->
    (forall k, f (k + 1) = f k ⊕ step /\ g (k + 1) = g k ⊕ step) -> forall k, f k = g k.
  Proof.
    intros ? members start steps. apply Z.bi_induction; [now intros ? ? -> | exact start|].
    intros k. unfold Z.succ. destruct (steps k) as [-> ->], (members k).
    split; [now intros -> | now apply combined_cancel].
  Qed.

  Lemma multiple_add j k a : member G a -> multiple (j + k) a = multiple j a ⊕ multiple k a.
  Proof.
    intros. revert k. apply (same_steps _ _ a); auto with group.
    - rewrite Z.add_0_r, multiple_0, combined_neutral; auto with group.
    - intros k. rewrite Z.add_assoc, !multiple_succ, combined_assoc; auto with group.
  Qed.

  Lemma multiple_opp k a : member G a -> multiple (- k) a = inverted G (multiple k a).
  Proof. intros. apply inverted_unique; auto with group. now rewrite <- multiple_add, Z.add_opp_diag_l. Qed.

  Lemma multiple_mul j k a : member G a -> multiple (j * k) a = multiple j (multiple k a).
  Proof.
    intros. revert j. apply (same_steps _ _ (multiple k a)); auto with group.
    intros j. rewrite Z.mul_add_distr_r, Z.mul_1_l, multiple_add, multiple_succ; auto with group.
  Qed.

  Lemma multiple_neutral k : multiple k (neutral G) = neutral G.
  Proof. rewrite <- (multiple_0 (neutral G)) at 1. rewrite <- multiple_mul, Z.mul_0_r; auto with group. Qed.

  Lemma multiple_combined k a b : member G a -> member G b -> multiple k (a ⊕ b) = multiple k a ⊕ multiple k b.
  Proof.
    intros. revert k. apply (same_steps _ _ (a ⊕ b)); auto with group.
    - rewrite !multiple_0, combined_neutral; auto with group.
    - intros k. rewrite !multiple_succ, !combined_assoc, (combined_swap (multiple k a) a); auto with group.
  Qed.

  Lemma multiple_mod n k a : member G a -> multiple n a = neutral G -> multiple (k mod n) a = multiple k a.
  Proof.
    intros ? zero. rewrite (Z_div_mod_eq_full k n) at 2.
    rewrite multiple_add, Z.mul_comm, multiple_mul, zero, multiple_neutral, neutral_combined; auto with group.
  Qed.

  (** Double and add, from the highest of [bits] bits, as the standards' definitions do it. *)
  Lemma multiple_by_bits (step : A -> nat -> A) bits k a : member G a -> 0 <= k < 2 ^ Z.of_nat bits ->
    (forall sum i, member G sum -> step sum i = if Z.testbit k (Z.of_nat i) then sum ⊕ sum ⊕ a else sum ⊕ sum) ->
    fold_left step (rev (seq 0 bits)) (neutral G) = multiple k a.
  Proof.
    intros ? small steps. rewrite <- (multiple_0 a), <- (Z.div_small k _ small). clear small.
    induction bits as [|i lower]; [cbn [seq rev fold_left]; now rewrite Z.div_1_r|].
    rewrite seq_S, rev_unit, <- lower. cbn [fold_left Nat.add]. f_equal.
    rewrite steps, <- multiple_add, <- multiple_succ by auto with group.
    rewrite Nat2Z.inj_succ, Z.pow_succ_r, Z.mul_comm, <- Z.div_div, Z.testbit_eqb by lia.
    generalize (k / 2 ^ Z.of_nat i). intros high.
    destruct (Z.eqb_spec (high mod 2) 1); f_equal; Z.div_mod_to_equations; lia.
  Qed.

  Section PrimeOrder.
    Variables (n : Z) (a : A).
    Hypotheses (n_prime : prime n) (a_member : member G a) (a_proper : a <> neutral G).
    Hypothesis annihilated : multiple n a = neutral G.

    Lemma multiple_is_neutral k : multiple k a = neutral G <-> (n | k).
    Proof.
      split.
      - intros zero. destruct (Zdivide_dec n k) as [|coprime]; [assumption | contradict a_proper].
        destruct (rel_prime_bezout n k) as [u v one]; [now apply prime_rel_prime|].
        rewrite <- (multiple_1 a), <- one, multiple_add, !multiple_mul, annihilated, zero, !multiple_neutral by easy.
        apply combined_neutral, neutral_member.
      - intros [q ->]. now rewrite multiple_mul, annihilated, multiple_neutral.
    Qed.

    Lemma same_multiple j k : multiple j a = multiple k a <-> (n | j - k).
    Proof.
      rewrite <- multiple_is_neutral. replace j with (j - k + k) at 1 by ring.
      rewrite multiple_add by assumption. rewrite <- (neutral_combined (multiple k a)) at 2 by auto with group.
      split; [apply combined_cancel; auto with group | now intros ->].
    Qed.
  End PrimeOrder.
End Group.

#[export] Hint Resolve multiple_member : group.

(** A multiple by 256 bits must never be computed in unary. *)
#[global] Opaque multiple.
