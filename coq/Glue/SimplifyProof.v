(** * Simplifying an expression keeps its value *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.X86.Machine Procedure.Language Procedure.Meaning Glue.Simplify.
From Fieldsmith Require Import Glue.InstructionsProof.
Local Open Scope Z_scope.

Lemma word_add_left a b : word (word a + b) = word (a + b).
Proof. apply Zplus_mod_idemp_l. Qed.

Lemma word_add_right a b : word (a + word b) = word (a + b).
Proof. apply Zplus_mod_idemp_r. Qed.

Lemma word_count n : word n mod 64 = n mod 64.
Proof. unfold word. Z.div_mod_to_equations. lia. Qed.

Lemma commutes_value op a b : commutes op = true -> operator_value op b a = operator_value op a b.
Proof.
  destruct op; try discriminate; intros _; cbn [operator_value];
    auto using f_equal, Z.add_comm, Z.mul_comm, Z.land_comm, Z.lor_comm, Z.lxor_comm, Z.eqb_sym.
Qed.

Section Evaluation.
  Variables (here : scope) (vs : bindings) (m : storage).
  Local Notation value := (value here vs m).
  Local Notation safe := (safe here vs m).

  Definition refines (better e : expr) : Prop := value better = value e /\ (safe e -> safe better).

  Lemma plus_constant_refines a n : refines (plus_constant a n) (Binary Added a (Constant n)).
  Proof.
    destruct a as [| | | [] x [] | |]; try easy. split; [| cbn; tauto].
    cbn [plus_constant Meaning.value operator_value].
    now rewrite word_add_left, !word_add_right, Z.add_assoc, <- (word_add_left (_ + word _)), word_add_right,
      word_add_left.
  Qed.

  Lemma with_constant_refines op a n : refines (with_constant op a n) (Binary op a (Constant n)).
  Proof.
    destruct op; try easy; cbn [with_constant].
    - apply plus_constant_refines.
    - destruct (plus_constant_refines a (- n)) as [same ?]. split; [| assumption]. rewrite same.
      cbn [Meaning.value operator_value]. rewrite word_add_right. symmetry. apply Zminus_mod_idemp_r.
    - destruct (Z.eqb_spec (word n) (2 ^ (Z.log2 n mod 64))) as [power |]; [| easy]. split; [| trivial].
      cbn [Meaning.value operator_value]. now rewrite word_count, power.
  Qed.

  Lemma folded_refines op a b : refines (folded op a b) (Binary op a b).
  Proof.
    destruct b; try easy. destruct a; try apply with_constant_refines. split; [| easy].
    apply word_of_word, operator_is_word; apply word_is_word.
  Qed.

  Lemma simplify_refines e : refines (simplify e) e.
  Proof.
    unfold refines. induction e as [| | array offset [same _] bytes | op a [same_a ?] b [same_b ?] | a [same ?] |];
      try easy.
    - cbn [simplify Meaning.value Meaning.safe]. now rewrite same.
    - cbn [simplify]. destruct (commutes op && _) eqn:swapped; [apply andb_true_iff in swapped as [swapped _] |].
      + destruct (folded_refines op (simplify b) (simplify a)) as [-> kept]. cbn [Meaning.value Meaning.safe] in *.
        rewrite same_a, same_b. split; [now apply commutes_value | tauto].
      + destruct (folded_refines op (simplify a) (simplify b)) as [-> kept]. cbn [Meaning.value Meaning.safe] in *.
        rewrite same_a, same_b. tauto.
    - cbn [simplify Meaning.value]. now rewrite same.
  Qed.

  Lemma opposite_holds how a b : relation_holds (opposite how) a b = negb (relation_holds how a b).
  Proof. symmetry. apply negb_xorb_l. Qed.

  Definition compares (e : expr) '((how, a, b) : relation * expr * expr) : Prop :=
    relation_holds how (value a) (value b) = negb (value e =? 0) /\ (safe e -> safe a /\ safe b).

  Lemma as_comparison_compares e : compares e (as_comparison e).
  Proof.
    assert (nonzero : forall e, compares e (opposite equal, e, Constant 0)) by (split; [now cbn | cbn; tauto]).
    induction e as [| | | op a IH b _ | |]; try apply nonzero. destruct op; try apply nonzero.
    - split; [| trivial]. cbn. now destruct (_ <? _).
    - assert (equality : compares (Binary IsEqual a b) (equal, a, b)) by (split;
        [cbn; now destruct (value a =? _) | trivial]).
      destruct b as [[] | | | | |]; try exact equality. cbn [as_comparison].
      destruct (as_comparison a) as [[how x] y], IH as [same ?]. split; [| cbn [Meaning.safe]; tauto].
      rewrite opposite_holds, same. cbn. now destruct (value a =? 0).
  Qed.

  Lemma public_safe e : is_public e = true -> safe e.
  Proof. induction e; cbn; try easy. rewrite andb_true_iff. tauto. Qed.

  Lemma public_anywhere other e : is_public e = true -> value e = Meaning.value here vs other e.
  Proof.
    induction e as [| | | op a first b second | a IH |]; cbn [is_public Meaning.value]; try easy.
    - now intros [<-%first <-%second]%andb_true_iff.
    - now intros <-%IH.
  Qed.
End Evaluation.
