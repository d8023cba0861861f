(** * The tests for zero miss no multiple of p

    [is_zero] and [equal] promise the answer 1 on a list of multiples of p. The list is complete, so
    they promise it exactly when p divides their operand. *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.Operations.
Import ListNotations.
Local Open Scope Z_scope.

Lemma modulus_bits_bounds : forall n, 0 < n -> 0 < modulus_bits n /\ n < 2 ^ modulus_bits n.
Proof.
  intros n positive. unfold modulus_bits. pose proof (Z.log2_nonneg n). pose proof (Z.log2_spec n positive). lia.
Qed.

Lemma rounds_exactly_with_room : forall p largest, 0 < p -> 0 < largest ->
  rounds_exactly p largest (modulus_bits (2 * largest * p)) = true.
Proof.
  intros p largest ? ?. apply Z.ltb_lt. unfold reciprocal.
  destruct (modulus_bits_bounds (2 * largest * p)) as [_ room]; [nia|].
  set (unit := 2 ^ modulus_bits (2 * largest * p)) in *.
  assert (Z.abs (p * ((unit + p / 2) / p) - unit) <= p) by (Z.div_mod_to_equations; lia). nia.
Qed.

Lemma rounding_value : forall p largest precision j, 0 < precision -> Z.abs j <= largest ->
  rounds_exactly p largest precision = true ->
  (j * p * reciprocal p precision + 2 ^ (precision - 1)) / 2 ^ precision = j.
Proof.
  intros p largest precision j ? small close%Z.ltb_lt.
  assert (halves : 2 ^ precision = 2 * 2 ^ (precision - 1)) by (rewrite <- Z.pow_succ_r by lia; f_equal; lia).
  set (error := p * reciprocal p precision - 2 ^ precision) in *.
  assert (Z.abs (j * error) < 2 ^ (precision - 1)) by (rewrite Z.abs_mul; pose proof (Z.abs_nonneg error); nia).
  symmetry. apply Z.div_unique with (j * error + 2 ^ (precision - 1)); [lia | unfold error; ring].
Qed.

Section Values.
  Variables ins outs : list Z.

  Notation value := (term_value ins outs).

  Lemma scaled_value : forall factor t, value (scaled factor t) = value t * factor.
  Proof. intros factor t. unfold scaled. destruct (Z.eqb_spec factor 1); cbn; lia. Qed.

  Lemma exact_quotient_value : forall p largest t j, 0 < p -> 0 < largest -> Z.abs j <= largest ->
    value t = j * p -> value (exact_quotient p largest t) = j.
  Proof.
    intros p largest t j ? ? small multiple. unfold exact_quotient. cbn [term_value]. rewrite scaled_value, multiple.
    destruct (rounds_exactly p largest (modulus_bits p)) eqn:exact.
    - apply rounding_value with largest; trivial. now apply modulus_bits_bounds.
    - apply rounding_value with largest; auto using rounds_exactly_with_room. apply modulus_bits_bounds. nia.
  Qed.

  Lemma multiples_complete : forall p low high t, 0 < p -> low <= value t <= high -> (p | value t) ->
    exists m, In m (multiples p low high t) /\ value t = value m.
  Proof.
    intros p low high t ? range [j multiple]. unfold multiples.
    assert (j <= high / p) by (apply Z.div_le_lower_bound; lia).
    assert (- j <= - low / p) by (apply Z.div_le_lower_bound; lia).
    destruct (Z.ltb_spec (high / p - - (- low / p)) 8).
    - exists (Number (j * p)). split; [|exact multiple]. apply in_map_iff.
      exists (Z.to_nat (j + - low / p)). rewrite in_seq. split; [do 2 f_equal|]; lia.
    - eexists. split; [now left|]. cbn [term_value]. rewrite exact_quotient_value with (j := j); lia.
  Qed.

  Theorem divisibility_claims_exact : forall f t low high, 0 < modulus f -> low <= value t <= high ->
    Forall (claim_true ins outs) (divisibility_claims f t low high) ->
    (condition_true ins outs (answer_is 1) <-> (modulus f | value t)).
  Proof.
    intros f t low high ? range claims. apply Forall_cons_iff in claims as [sound complete]. split.
    - intro answer. rewrite <- (Z.sub_0_r (value t)). exact (sound answer).
    - intros (m & listed & equal)%(multiples_complete _ low high); trivial.
      rewrite Forall_map, Forall_forall in complete. exact (complete m listed equal).
  Qed.
End Values.
