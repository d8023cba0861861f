(** * Congruences

    [a == b [mod p]] can be rewritten with, under sums and products. A polynomial identity is then
    closed by [ring] over the integers: [congruent_ring] if it needs no hypothesis, and
    [congruent_using H c] if the two sides differ by [c] times the difference in [H]. *)

From Coq Require Import ZArith Znumtheory Zpow_facts Lia.
From Coq Require Export Setoid Morphisms.
From Fieldsmith Require Import Exponent.Fermat.
Local Open Scope Z_scope.

(** A record, so that unification never starts to divide. *)
Record congruent (p a b : Z) : Prop := Congruence { same_residue : a mod p = b mod p }.

Notation "a == b [ 'mod' p ]" := (congruent p a b) (at level 70, b at next level).

Section AnyModulus.
  Variable p : Z.

  #[export] Instance congruent_equivalence : Equivalence (congruent p).
  Proof. split; [now split | now intros a b []; split | intros a b c [] []; split; congruence]. Qed.

  #[export] Instance add_congruent : Proper (congruent p ==> congruent p ==> congruent p) Z.add.
  Proof. intros a b [] c d []. split. now apply Zplus_eqm. Qed.

  #[export] Instance sub_congruent : Proper (congruent p ==> congruent p ==> congruent p) Z.sub.
  Proof. intros a b [] c d []. split. now apply Zminus_eqm. Qed.

  #[export] Instance mul_congruent : Proper (congruent p ==> congruent p ==> congruent p) Z.mul.
  Proof. intros a b [] c d []. split. now apply Zmult_eqm. Qed.

  #[export] Instance opp_congruent : Proper (congruent p ==> congruent p) Z.opp.
  Proof. intros a b []. split. now apply Zopp_eqm. Qed.

  #[export] Instance pow_congruent : Proper (congruent p ==> eq ==> congruent p) Z.pow.
  Proof.
    intros a b same e _ <-. destruct (Z.neg_nonneg_cases e) as [negative | natural]; [now rewrite !Z.pow_neg_r|].
    pattern e. apply natlike_ind; [reflexivity | | exact natural].
    intros k ? smaller. rewrite !Z.pow_succ_r by assumption. now apply mul_congruent.
  Qed.

  Lemma equal_congruent a b : a = b -> a == b [mod p].
  Proof. now intros ->. Qed.

  Lemma residue_congruent a : a mod p == a [mod p].
  Proof. split. apply Zmod_mod. Qed.

  Lemma modulus_congruent : p == 0 [mod p].
  Proof. split. now rewrite Z_mod_same_full, Zmod_0_l. Qed.

  Lemma congruent_combination c l r a b : l == r [mod p] -> a = b + c * (l - r) -> a == b [mod p].
  Proof. intros same ->. rewrite same. apply equal_congruent. ring. Qed.

  Lemma congruent_difference a b : a == b [mod p] <-> a - b == 0 [mod p].
  Proof. split; intros same; apply (congruent_combination 1 _ _ _ _ same); ring. Qed.

  Lemma congruent_divides a b : a == b [mod p] <-> (p | a - b).
  Proof.
    split.
    - intros [same]. exists (a / p - b / p). pose proof (Z_div_mod_eq_full a p). pose proof (Z_div_mod_eq_full b p). lia.
    - intros [c ?]. apply (congruent_combination c _ _ _ _ modulus_congruent). lia.
  Qed.

  Lemma congruent_zero a : a == 0 [mod p] <-> a mod p = 0.
  Proof. split; [intros [same] | split]; now rewrite Zmod_0_l in *. Qed.

  Lemma congruent_small a b : 0 <= a < p -> 0 <= b < p -> a == b [mod p] -> a = b.
  Proof. intros ? ? [same]. now rewrite !Z.mod_small in same. Qed.

  Lemma congruent_decide a b : {a == b [mod p]} + {~ a == b [mod p]}.
  Proof. destruct (Z.eq_dec (a mod p) (b mod p)); [left; now split | right; now intros []]. Qed.
End AnyModulus.

Lemma congruent_through p a a' b b' : a == a' [mod p] -> b == b' [mod p] -> a == b [mod p] <-> a' == b' [mod p].
Proof. now intros -> ->. Qed.

(** A proof that [t] is congruent to itself with every "mod p" taken out. [rewrite] would stop at a residue that
    occurs again within another, and may start to compute. *)
Ltac without_residues p t :=
  let both rule a b :=
    let left := without_residues p a in let right := without_residues p b in constr:(rule a _ left b _ right) in
  lazymatch t with
  | ?a mod p => let inner := without_residues p a in constr:(transitivity (residue_congruent p a) inner)
  | ?a + ?b => both (add_congruent p) a b
  | ?a - ?b => both (sub_congruent p) a b
  | ?a * ?b => both (mul_congruent p) a b
  | - ?a => let inner := without_residues p a in constr:(opp_congruent p a _ inner)
  | _ => constr:(equal_congruent p t t eq_refl)
  end.

Ltac residues_dropped claim :=
  lazymatch claim with ?a == ?b [mod ?p] =>
    let left := without_residues p a in let right := without_residues p b in
    constr:(congruent_through p _ _ _ _ left right)
  end.

Tactic Notation "drop_residues" :=
  lazymatch goal with |- ?claim => let same := residues_dropped claim in refine (proj2 same _) end.
Tactic Notation "drop_residues" "in" hyp(H) :=
  let claim := type of H in let same := residues_dropped claim in apply (proj1 same) in H.

Ltac congruent_ring := apply equal_congruent; ring.
Ltac congruent_using H c := apply (congruent_combination _ c _ _ _ _ H); ring.

Section PrimeModulus.
  Variable p : Z.
  Hypothesis p_prime : prime p.

  Lemma zero_product a b : a * b == 0 [mod p] -> a == 0 [mod p] \/ b == 0 [mod p].
  Proof. rewrite !congruent_divides, !Z.sub_0_r. now apply prime_mult. Qed.

  Lemma nonzero_product a b : ~ a == 0 [mod p] -> ~ b == 0 [mod p] -> ~ a * b == 0 [mod p].
  Proof. now intros ? ? []%zero_product. Qed.

  Lemma congruent_cancel c a b : ~ c == 0 [mod p] -> c * a == c * b [mod p] -> a == b [mod p].
  Proof.
    intros unit same. apply congruent_difference.
    destruct (zero_product c (a - b)); [congruent_using same 1 | contradiction | assumption].
  Qed.

  Lemma same_square a b : a * a == b * b [mod p] -> a == b [mod p] \/ a == - b [mod p].
  Proof.
    intros same. destruct (zero_product (a - b) (a + b)) as [zero | zero];
      [congruent_using same 1 | left; congruent_using zero 1 | right; congruent_using zero 1].
  Qed.

  Lemma fermat_congruent a : ~ a == 0 [mod p] -> a ^ (p - 1) == 1 [mod p].
  Proof. rewrite !congruent_divides, Z.sub_0_r. now apply fermat. Qed.

  Lemma power_congruent_mod a e : Zpow_mod a e p == a ^ e [mod p].
  Proof. pose proof (prime_ge_2 p p_prime). rewrite Zpow_mod_correct by lia. apply residue_congruent. Qed.

  Lemma times_inverse a : ~ a == 0 [mod p] -> a * Zpow_mod a (p - 2) p == 1 [mod p].
  Proof.
    pose proof (prime_ge_2 p p_prime). rewrite power_congruent_mod, <- Z.pow_succ_r by lia.
    replace (Z.succ (p - 2)) with (p - 1) by ring. apply fermat_congruent.
  Qed.
End PrimeModulus.
