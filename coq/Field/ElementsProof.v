(** * Forms and residues *)

From Coq Require Import ZArith Zpow_facts List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.Operations Spec.FormulaContract.
From Fieldsmith Require Import Spec.FieldFunctions Base.Congruence Field.Elements Field.ParametersProof.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Intervals and digits *)

Lemma nested_within inner : forall outer xs, nested inner outer = true -> within inner xs -> within outer xs.
Proof.
  induction inner as [| i inner IH]; intros [| o outer] xs tested fit; try easy. inversion_clear fit.
  cbn in tested. apply andb_prop in tested as [? ?]. constructor; [lia | now apply IH].
Qed.

Lemma within_repeat most count xs :
  within (map (pair 0) (repeat most count)) xs <-> length xs = count /\ Forall (fun x => 0 <= x < most + 1) xs.
Proof.
  revert xs. induction count as [| n IH]; intros xs; cbn [repeat map].
  - split; [now inversion_clear 1 | intros [->%length_zero_iff_nil _]; constructor].
  - split.
    + inversion 1 as [| ? x ? rest ? others]. apply IH in others as [<- ?].
      split; [| constructor]; cbn in *; trivial; lia.
    + destruct xs as [| x rest]; [easy |]. intros [[=] [? ?]%Forall_cons_iff]. constructor; [cbn; lia | now apply IH].
Qed.

Lemma weighted_sum_bounds intervals xs : within intervals xs -> Forall (fun i => fst i = 0) intervals ->
  forall weights, Forall (Z.le 0) weights -> 0 <= weighted_sum weights xs <= weighted_sum weights (map snd intervals).
Proof.
  induction 1 as [| i x intervals xs ? _ IH]; intros from_zero [| w weights] natural; try easy.
  apply Forall_cons_iff in from_zero as [? ?], natural as [? natural]. apply IH in natural; [cbn; nia | assumption].
Qed.

Lemma in_base_powers bits : 0 <= bits -> forall xs, weighted_sum (powers bits (length xs)) xs = in_base bits xs.
Proof.
  intros ?. enough (shifted : forall xs first,
    weighted_sum (map (fun i => 2 ^ (bits * Z.of_nat i)) (seq first (length xs))) xs
    = 2 ^ (bits * Z.of_nat first) * in_base bits xs).
  { intros. unfold powers. rewrite shifted, Z.mul_0_r. lia. }
  induction xs as [| x xs IH]; intros first; cbn [length seq map weighted_sum in_base fold_right]; [ring |].
  rewrite IH, Nat2Z.inj_succ, Z.mul_succ_r, Z.pow_add_r by lia. unfold in_base. ring.
Qed.

Lemma in_base_injective bits : forall xs ys, length xs = length ys ->
  Forall (fun x => 0 <= x < 2 ^ bits) xs -> Forall (fun x => 0 <= x < 2 ^ bits) ys ->
  in_base bits xs = in_base bits ys -> xs = ys.
Proof.
  induction xs as [| x xs IH]; intros [| y ys] [=]; [easy |]. intros [? ?]%Forall_cons_iff [? ?]%Forall_cons_iff same.
  change (x + 2 ^ bits * in_base bits xs = y + 2 ^ bits * in_base bits ys) in same.
  destruct (Z.div_mod_unique (2 ^ bits) (in_base bits xs) (in_base bits ys) x y); [lia .. |]. f_equal; auto.
Qed.

(** ** Any field *)

Lemma bits_in_bytes w : word_bits w = 8 * Z.of_nat (word_bytes w).
Proof. now destruct w. Qed.

Lemma form_bounds_length f shape : length (element_bounds (form_range f shape)) = limb_count f.
Proof.
  destruct shape; cbn; unfold tight_bounds, loose_bounds, exact_bounds, each_limb;
    now rewrite ?map_length, ?seq_length, ?repeat_length.
Qed.

Lemma has_form_length f shape xs : has_form f shape xs -> length xs = limb_count f.
Proof. intros [->%within_length _]. apply form_bounds_length. Qed.

Lemma residue_value f xs : congruent (modulus f) (residue f xs) (field_unit f * limb_sum f xs).
Proof. apply residue_congruent. Qed.

Lemma represents_iff f shape xs x :
  represents f shape xs x <-> has_form f shape xs /\ congruent (modulus f) (residue f xs) x.
Proof.
  unfold represents. assert (reduced : residue f xs mod modulus f = residue f xs) by apply Zmod_mod.
  split; [intros [? ?]; split; [| split] | intros [? []]; split]; congruence.
Qed.

#[export] Instance represents_congruent f shape xs : Proper (congruent (modulus f) ==> iff) (represents f shape xs).
Proof. intros x y same. now rewrite !represents_iff, same. Qed.

Lemma represents_form {f shape xs x} : represents f shape xs x -> has_form f shape xs.
Proof. now intros []. Qed.

Lemma represents_residue {f shape xs x} : represents f shape xs x -> congruent (modulus f) (residue f xs) x.
Proof. now intros []%represents_iff. Qed.

Lemma represents_itself f shape xs : has_form f shape xs -> represents f shape xs (residue f xs).
Proof. intros. now apply represents_iff. Qed.

Lemma limb_sum_bounds f name how shape xs : shape = Tight \/ shape = Loose \/ shape = Reduced ->
  has_form f shape xs -> 0 <= limb_sum f xs <= largest (element f name how shape).
Proof.
  intros usual [bounded limited]. unfold largest.
  cbn [element number_parameter value_weights value_limit as_argument bounds].
  apply weighted_sum_bounds with (weights := limb_weights f) in bounded.
  - unfold limb_sum. destruct (limit _); lia.
  - destruct usual as [-> | [-> | ->]]; apply Forall_map, Forall_forall; intros; now destruct (field_strategy f).
  - apply Forall_map, Forall_forall. intros. now apply Z.pow_nonneg.
Qed.

Lemma reduced_limb_sum f xs : has_form f Reduced xs -> 0 <= limb_sum f xs < modulus f.
Proof.
  intros reduced. split; [| apply reduced].
  eapply (limb_sum_bounds f String.EmptyString InArray); [| eassumption]; auto.
Qed.

(** ** A usable field *)

Section Usable.
  Variable f : field.
  Hypothesis f_usable : usable f = true.

  Local Notation p := (modulus f).
  Local Infix "===" := (congruent p) (at level 70).

  Local Ltac tested := pose proof f_usable as tests; unfold usable in tests; rewrite !andb_true_iff in tests.

  Lemma usable_modulus : 3 <= p < 2 ^ 1024 /\ Z.odd p = true.
  Proof. tested. rewrite !Z.ltb_lt in tests. split; [split; [apply (Z.le_succ_l 2) |] |]; tauto. Qed.

  Lemma usable_large : 3 <= p.
  Proof. apply usable_modulus. Qed.

  Lemma usable_limbs : 0 < limbs f <= 128.
  Proof. tested. rewrite <- Z.ltb_lt, <- Z.leb_le. tauto. Qed.

  (** For [lia], to which the bytes of an element are a product of unknowns. *)
  Lemma usable_bytes : 0 < limbs f <= 128 /\ 0 < limb_bytes f * limbs f <= 1024.
  Proof. pose proof usable_limbs. destruct (field_word f); cbn [word_bytes]; lia. Qed.

  Lemma usable_sizes :
    0 < Z.of_nat (word_count p) <= 16 /\
    8 * (Z.of_nat (word_count p) - 1) < Z.of_nat (byte_count p) <= 8 * Z.of_nat (word_count p).
  Proof.
    destruct usable_modulus as [[? small] _]. apply Z.log2_lt_pow2 in small; [| lia]. pose proof (Z.log2_nonneg p).
    unfold word_count, full_count, byte_count, divide_up, modulus_bits, word_bits. Z.div_mod_to_equations. lia.
  Qed.

  Lemma modulus_in_bytes : p < 2 ^ (8 * Z.of_nat (byte_count p)).
  Proof.
    pose proof usable_large. apply Z.log2_lt_pow2; [lia |]. unfold byte_count, divide_up, modulus_bits.
    Z.div_mod_to_equations. lia.
  Qed.

  Lemma usable_full_limbs : has_full_limbs f = true -> limb_count f = full_count f p.
  Proof. intros full. tested. rewrite full, Nat.eqb_eq in tests. tauto. Qed.

  Lemma residue_bounds xs : 0 <= residue f xs < p.
  Proof. apply Z.mod_pos_bound. pose proof usable_large. lia. Qed.

  Lemma reduced_tight xs : has_form f Reduced xs -> has_form f Tight xs.
  Proof.
    intros [bounded limited]. tested. split; [apply (nested_within (exact_bounds f)); tauto |].
    cbn [form_range limit] in limited |- *. now destruct (field_strategy f).
  Qed.

  Lemma tight_loose xs : has_form f Tight xs -> has_form f Loose xs.
  Proof. intros [bounded limited]. tested. split; [apply (nested_within (tight_bounds f)); tauto | exact limited]. Qed.

  Lemma loose_unreduced xs : has_form f Loose xs -> has_form f Unreduced xs.
  Proof. intros [bounded _]. tested. split; [apply (nested_within (loose_bounds f)); tauto | exact I]. Qed.

  Lemma tight_reducible xs : has_form f Tight xs -> has_form f (reducible_form f) xs.
  Proof. intros ?%tight_loose. unfold reducible_form. destruct (field_strategy f); auto using loose_unreduced. Qed.

  Lemma tight_words xs : has_form f Tight xs -> Forall (fun x => 0 <= x < 2 ^ word_bits f) xs.
  Proof.
    intros [[_ small]%within_repeat _]%tight_loose%loose_unreduced. unfold word_max in small.
    now rewrite Z.sub_add in small.
  Qed.

  Lemma unit_times_scale : field_unit f * limb_scale f === 1.
  Proof.
    unfold field_unit, limb_scale, radix. destruct (field_strategy f); try reflexivity.
    assert (0 <= word_bits f) by now destruct (field_word f).
    destruct usable_modulus as [[large _] [half odd]%Z.odd_spec].
    rewrite Z.log2_pow2, Zpow_mod_correct, residue_congruent, <- Z.pow_mul_l by lia.
    replace ((p + 1) / 2 * 2) with (p + 1) by (Z.div_mod_to_equations; lia).
    now rewrite (modulus_congruent p) at 2; rewrite Z.pow_1_l by lia.
  Qed.

  Lemma limb_sum_value xs : limb_sum f xs === residue f xs * limb_scale f.
  Proof. rewrite residue_value. congruent_using unit_times_scale (- limb_sum f xs). Qed.

  Lemma scale_cancel x y : x * limb_scale f === y * limb_scale f -> x === y.
  Proof.
    intros same. transitivity (x * limb_scale f * field_unit f); [congruent_using unit_times_scale (- x) |].
    rewrite same. congruent_using unit_times_scale y.
  Qed.

  Lemma represents_by_limbs shape xs x :
    has_form f shape xs -> limb_sum f xs === x * limb_scale f -> represents f shape xs x.
  Proof. rewrite represents_iff, limb_sum_value. auto using scale_cancel. Qed.

  Lemma constant_reduced x : holds_constant f x = true -> has_form f Reduced (constant_limbs f x).
  Proof.
    intros held%Z.eqb_eq. split.
    - tested. assert (widths : forallb (fun width => 0 <=? width) (limb_widths f) = true) by tauto. revert widths.
      cbn. unfold exact_bounds, constant_limbs, limb_widths, each_limb. clear.
      induction (seq 0 (limb_count f)) as [| i ? IH]; [constructor |]. cbn. intros [? ?%IH]%andb_prop.
      constructor; [| assumption]. cbn [fst snd]. rewrite Z.sub_1_r, <- Z.lt_le_pred. apply Z.mod_pos_bound. lia.
    - change (limb_sum f (constant_limbs f x) < p). rewrite held. apply Z.mod_pos_bound. pose proof usable_large. lia.
  Qed.

  Lemma constant_represents x : holds_constant f x = true -> represents f Tight (constant_limbs f x) x.
  Proof.
    intros held. apply represents_by_limbs; [now apply reduced_tight, constant_reduced |].
    apply Z.eqb_eq in held as ->. apply residue_congruent.
  Qed.

  Lemma holds_zero : holds_constant f 0 = true.
  Proof. tested. tauto. Qed.

  Lemma holds_one : holds_constant f 1 = true.
  Proof. tested. tauto. Qed.

  Lemma zeros_reduced : has_form f Reduced (repeat 0 (limb_count f)).
  Proof.
    replace (repeat 0 _) with (constant_limbs f 0); [apply constant_reduced, holds_zero |].
    unfold constant_limbs, each_limb. generalize 0%nat. induction (limb_count f) as [| n IH]; intros i; [reflexivity |].
    cbn [seq map repeat]. now rewrite IH.
  Qed.
End Usable.
