(** * The inversions are sound *)

From Coq Require Import ZArith Znumtheory String List Lia.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.Function.
From Fieldsmith Require Import Divsteps.Inversion Divsteps.InversionProof.
From Fieldsmith Require Import Field.WrappersProof Field.DigitsProof Field.Inverses.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Section Inverses.
  Variable f : field.
  Hypothesis f_usable : usable f = true.

  Local Notation p := (modulus f).
  Local Notation scale := (words_scale f).
  Local Notation words := (Z.of_nat (word_count p)).
  Local Infix "===" := (congruent p) (at level 70).

  Let limbs_range := usable_bytes f f_usable.
  Let sizes := usable_sizes f f_usable.
  Let p_large := usable_large f f_usable.

  (** ** Residues *)

  Lemma is_one x : x === 1 <-> x mod p = 1.
  Proof. split; [intros [same] | split]; now rewrite (Z.mod_small 1) in * by lia. Qed.

  Lemma residue_zero xs : residue f xs === 0 <-> residue f xs = 0.
  Proof. split; [apply congruent_small; [now apply residue_bounds | lia] | now intros ->]. Qed.

  Lemma unit_coprime a : Z.gcd a p = 1 <-> exists x, x * a === 1.
  Proof.
    split.
    - intros (x & y & sum)%Z.gcd_bezout. exists x. apply congruent_divides. exists (- y). lia.
    - intros (x & [y ?]%congruent_divides). apply Z.bezout_1_gcd. exists x, (- y). lia.
  Qed.

  Lemma prime_coprime a : prime p -> 0 < a < p -> Z.gcd a p = 1.
  Proof. intros. apply Zgcd_1_rel_prime, rel_prime_le_prime; [assumption | lia]. Qed.

  Lemma inverts_intro a xs : (a = 0 -> residue f xs === 0) -> (Z.gcd a p = 1 -> residue f xs * a === 1) ->
    inverts f a (residue f xs).
  Proof. unfold inverts. now rewrite residue_zero, is_one. Qed.

  Lemma words_scale_unit : exists unit, unit * scale === 1.
  Proof.
    unfold words_scale. destruct (has_long_words f); [eexists; now apply unit_times_scale | now exists 1].
  Qed.

  Lemma words_scale_cancel x y : x * scale === y * scale -> x === y.
  Proof. unfold words_scale. destruct (has_long_words f); [now apply scale_cancel | now rewrite !Z.mul_1_r]. Qed.

  (** What [invert_words] promises of the numbers x and y, which the limbs of two elements hold. *)
  Lemma scaled_inverse xs ys x y : 0 <= x < p -> x === residue f xs * scale -> y === residue f ys * scale ->
    (x = 0 -> y = 0) /\ (Z.gcd x p = 1 -> (y * x) mod p = (scale * scale) mod p) ->
    inverts f (residue f xs) (residue f ys).
  Proof.
    intros ? x_is y_is [zero inverse]. apply inverts_intro.
    - intros none. apply words_scale_cancel. rewrite <- y_is, zero; [reflexivity |].
      apply (congruent_small p); [lia .. |]. now rewrite x_is, none.
    - intros [u unit]%unit_coprime. do 2 apply words_scale_cancel.
      transitivity (y * x); [rewrite x_is, y_is; congruent_ring |]. rewrite Z.mul_1_l. split.
      apply inverse, unit_coprime. destruct words_scale_unit as [v undoes]. exists (u * v).
      rewrite x_is, <- unit. congruent_using undoes (u * residue f xs).
  Qed.

  (** ** By divsteps *)

  Lemma long_words : has_long_words f = true ->
    field_word f = Word64 /\ has_full_limbs f = true /\ limb_count f = word_count p /\ scale = limb_scale f.
  Proof.
    intros long. unfold words_scale. rewrite long. unfold has_long_words in long.
    pose proof (usable_full_limbs f f_usable). clear limbs_range. destruct (field_word f); [discriminate | auto].
  Qed.

  Lemma full_limb_sum xs : has_long_words f = true -> in_words (word_count p) xs = limb_sum f xs.
  Proof.
    intros (word & full & <- & _)%long_words. unfold has_full_limbs in full.
    unfold limb_sum, limb_weights, limb_position. rewrite word. now destruct (field_strategy f).
  Qed.

  Lemma full_limbs_tight m array :
    has_long_words f = true -> limb_sum f (view m array 0 (word_bytes f) (limbs f)) < p ->
    has_form f Tight (view m array 0 (word_bytes f) (limbs f)).
  Proof.
    intros (word & full & _)%long_words. rewrite word. intros ?. apply (reduced_tight f f_usable).
    split; [| assumption].
    replace (element_bounds _) with (repeat (0, 2 ^ 64 - 1) (limb_count f)).
    { apply (within_any 8); [rewrite view_length; apply Nat2Z.id | apply view_bounds]. }
    cbn [form_range element_bounds]. unfold exact_bounds, each_limb. generalize 0%nat.
    induction (limb_count f) as [| n IH]; intros i; cbn [repeat seq map]; f_equal; [| apply IH].
    replace (limb_width f i) with 64; [reflexivity |]. unfold has_full_limbs in full.
    unfold limb_width, limb_position. rewrite word. unfold word_bits. destruct (field_strategy f); easy || lia.
  Qed.

  Lemma words_in_bytes m array :
    in_words (word_count p) (view m array 0 8 words) = stretch LittleEndian m array 0 (8 * words).
  Proof. rewrite <- little_words, <- in_base_powers, view_length, Nat2Z.id by lia. reflexivity. Qed.

  Let divsteps_sound c : sound (invert_words p c) := invert_words_sound p c (usable_modulus f f_usable).

  Lemma full_limbs_inverted m array xs x : has_long_words f = true -> 0 <= x < p -> x === residue f xs * scale ->
    let out := view m array 0 (word_bytes f) (limbs f) in let y := limb_sum f out in
    0 <= y < p /\ (x = 0 -> y = 0) /\ (Z.gcd x p = 1 -> (y * x) mod p = (scale * scale) mod p) ->
    has_form f Tight out /\ inverts f (residue f xs) (residue f out).
  Proof.
    intros long ? ? out y [? ?]. split; [now apply full_limbs_tight |]. apply (scaled_inverse _ _ x y); trivial.
    destruct (long_words long) as (_ & _ & _ & ->). now apply limb_sum_value.
  Qed.

  (** Steps over [invert_words], on limbs whose sum is [small]. *)
  Local Ltac on_limbs same_count same_bytes small :=
    assert (limb_bytes f * limbs f = 8 * words) by (rewrite same_count, same_bytes; reflexivity);
    step; cbv zeta; rewrite same_count, ?full_limb_sum, <- same_bytes by assumption; [apply small |].

  Theorem invert_sound : sound (invert f).
  Proof.
    unfold invert. destruct (has_long_words f) eqn:long.
    - destruct (long_words long) as (word & full & count & scaled).
      assert (same_count : words = limbs f) by (unfold limbs; now rewrite count).
      assert (same_bytes : word_bytes f = 8%nat) by now rewrite word.
      assert (field_strategy f = Montgomery \/ field_strategy f = Saturated) as [strategy | strategy]
        by (unfold has_full_limbs in full; destruct (field_strategy f); auto; discriminate);
        rewrite strategy; enter; intros valid.
      + apply (montgomery_reduced f strategy), reduced_limb_sum in valid as small.
        on_limbs same_count same_bytes small. intros inverted. leave.
        apply (full_limbs_inverted _ _ _ _ long small); [rewrite scaled; now apply limb_sum_value | assumption].
      + step; [now apply tight_reducible |]. intros reduced.
        pose proof (reduced_limb_sum f _ (represents_form reduced)) as small.
        on_limbs same_count same_bytes small. intros inverted. leave.
        apply (full_limbs_inverted _ _ _ _ long small); [| assumption].
        now rewrite scaled, limb_sum_value, (represents_residue reduced).
    - assert (unscaled : scale = 1) by (unfold words_scale; now rewrite long).
      enter. intros valid.
      step. intros cleared. step. intros encoded. set (bytes := Z.of_nat (byte_count p)) in *.
      assert (padded : stretch LittleEndian m1 "words" 0 (8 * words) =
        residue f (view m "a" 0 (word_bytes f) (limbs f))).
      { rewrite <- encoded. apply little_padded; [lia |]. unfold stretch. settle.
        rewrite <- little_cell in cleared. apply (zero_above _ _ _ (bytes - 8 * (words - 1))) in cleared; [| lia].
        etransitivity; [| exact cleared]. unfold stretch. do 2 f_equal; lia. }
      pose proof (residue_bounds f f_usable (view m "a" 0 (word_bytes f) (limbs f))) as small.
      step; cbv zeta; rewrite !words_in_bytes, padded; [apply small |]. intros [range inverted].
      step. intros decoded. leave. split; [apply decoded |]. refine (scaled_inverse _ _ _ _ small _ _ inverted).
      + now rewrite unscaled, Z.mul_1_r.
      + pose proof (modulus_in_bytes f f_usable).
        now rewrite unscaled, Z.mul_1_r, (represents_residue decoded),
          <- (little_truncated _ _ bytes) by (subst bytes; lia).
  Qed.

  Local Hint Resolve invert_sound : routines.

  Theorem inv_sound : sound (inv f).
  Proof. enter. intros valid. step. intros inverted. now leave. Qed.

  (** ** By Fermat's theorem *)

  Lemma coprime_nonzero a : Z.gcd a p = 1 -> ~ a === 0.
  Proof. intros [x unit]%unit_coprime zero. rewrite zero, Z.mul_0_r in unit. apply congruent_small in unit; lia. Qed.

  Theorem inv_by_power_sound c : chain_fits c (p - 2) = true -> sound (inv_by_power f c).
  Proof.
    intros fits. enter. intros valid. step. intros powered. leave. split; [assumption |]. intros p_prime.
    apply inverts_intro; rewrite (represents_residue powered).
    - intros ->. now rewrite Z.pow_0_l by lia.
    - intros unit%coprime_nonzero%(fermat_congruent p p_prime).
      now rewrite Z.mul_comm, <- Z.pow_succ_r, <- Z.sub_pred_r by lia.
  Qed.
End Inverses.

#[export] Hint Resolve invert_sound : routines.
