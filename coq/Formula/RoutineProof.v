(** * What a proved routine does *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.Formula Spec.Contract Algebra.AlgebraCheckProof.
From Fieldsmith Require Import Formula.Forall2Proof Formula.Plan Formula.Routine.
Import ListNotations.
Local Open Scope Z_scope.

Definition at_most_limit (limit : option Z) (x : Z) : Prop :=
  match limit with Some most => x <= most | None => True end.

Definition has_shape (s : shape) (words : list Z) : Prop :=
  within (shape_bounds s) words /\ at_most_limit (shape_most s) (weighted_sum (shape_weights s) words).

Definition decoded (s : shape) (words : list Z) : Z := shape_unit s * weighted_sum (shape_weights s) words.

Definition each_decoded (shapes : list shape) (operands : list (list Z)) : list Z :=
  map (fun pair => decoded (fst pair) (snd pair)) (combine shapes operands).

Definition routine_correct (modulus : Z) (r : routine) : Prop :=
  forall operands, Forall2 has_shape (operand_shapes r) operands ->
  let result := run (routine_program r) (concat operands) in
  has_shape (result_shape r) result /\
  eqm modulus (decoded (result_shape r) result)
    (expression_value modulus (each_decoded (operand_shapes r) operands) (routine_expression r)).

Lemma expression_term_value modulus operands ins outs e :
  term_value ins outs (expression_term modulus operands e)
  = expression_value modulus (map (term_value ins outs) operands) e.
Proof.
  induction e; cbn [expression_term term_value expression_value]; try congruence.
  symmetry. apply (map_nth (term_value ins outs) operands (Number 0)).
Qed.

Lemma weighted_sum_firstn weights :
  forall xs, weighted_sum weights (firstn (length weights) xs) = weighted_sum weights xs.
Proof. induction weights as [| w weights IH]; intros [| x xs]; cbn; now rewrite ?IH. Qed.

Lemma sum_in_the_middle s before words after :
  weighs_every_word s = true -> within (shape_bounds s) words ->
  weighted_sum (shape_weights s) (skipn (length before) (before ++ words ++ after))
  = weighted_sum (shape_weights s) words.
Proof.
  intros weighed%Nat.eqb_eq count%related_length. rewrite skipn_app, skipn_all, Nat.sub_diag, <- weighted_sum_firstn.
  cbn [skipn app]. unfold shape_length, interval in *.
  now rewrite weighed, count, firstn_app, firstn_all, Nat.sub_diag, app_nil_r.
Qed.

Lemma operand_sums_sound shapes operands :
  Forall2 has_shape shapes operands -> forallb weighs_every_word shapes = true ->
  forall before outs, let ins := before ++ concat operands in let sums := operand_sums (length before) shapes in
  within (flat_map shape_bounds shapes) (concat operands) /\
  Forall (condition_true ins outs) (flat_map limit_conditions sums) /\
  map (term_value ins outs) (map meaning_term sums) = each_decoded shapes operands.
Proof.
  induction 1 as [| s words shapes operands [bounded limited] _ IH]; [repeat constructor |].
  intros [weighed others]%andb_true_iff before outs. specialize (IH others (before ++ words) outs). cbn zeta in IH.
  rewrite <- app_assoc, app_length, <- (related_length _ _ _ bounded) in IH.
  destruct IH as (all_bounded & required & meant).
  pose proof (sum_in_the_middle s before words (concat operands) weighed bounded) as sum.
  cbn [operand_sums flat_map concat map]. repeat split.
  - now apply Forall2_app.
  - apply Forall_app. split; [| exact required]. unfold limit_conditions. cbn [fst snd].
    destruct (shape_most s); repeat constructor. cbn [condition_true term_value]. now rewrite sum.
  - unfold each_decoded. cbn [combine map]. f_equal; [| exact meant]. cbn [meaning_term term_value fst snd].
    now rewrite sum.
Qed.

Lemma divide_eqm modulus a b : (modulus | a - b) -> eqm modulus a b.
Proof. intros [k multiple]. replace a with (b + k * modulus) by lia. apply Z_mod_plus_full. Qed.

Theorem prove_routine_sound search modulus r : prove_routine search modulus r = true -> routine_correct modulus r.
Proof.
  intros [weighed proved%prove_sound]%andb_true_iff operands shaped result.
  pose proof (operand_sums_sound _ _ shaped weighed []) as sums. cbn [app length] in sums.
  destruct (proved (concat operands)) as [bounded claimed].
  { destruct (sums []) as (? & ? & _). split; [cbn; now rewrite app_nil_r | assumption]. }
  fold result in bounded, claimed. cbn in bounded. rewrite app_nil_r in bounded.
  inversion_clear claimed as [| ? ? congruent limited]. repeat split.
  - assumption.
  - unfold limit_conditions in limited. cbn [fst] in limited.
    destruct (shape_most (result_shape r)); [exact (Forall_inv limited) | exact I].
  - apply divide_eqm. destruct (sums result) as (_ & _ & <-). rewrite <- expression_term_value. exact congruent.
Qed.
