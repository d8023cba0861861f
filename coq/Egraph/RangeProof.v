(** * Interval arithmetic contains the exact results *)

From Coq Require Import ZArith Lia.
From Fieldsmith Require Import Egraph.Range.
Local Open Scope Z_scope.

Lemma power_positive bits : 0 <= bits -> 0 < 2 ^ bits.
Proof. now apply Z.pow_pos_nonneg. Qed.

Lemma point_bounds x : contains (point x) x.
Proof. unfold contains; cbn; lia. Qed.

Lemma span_bounds a b x : a <= x <= b \/ b <= x <= a -> contains (span a b) x.
Proof. unfold contains, span. destruct (Z.leb_spec a b); cbn; lia. Qed.

Lemma meet_bounds r s x : contains r x -> contains s x -> contains (meet r s) x.
Proof. unfold contains; cbn; lia. Qed.

Lemma hull_bounds r s x : contains r x \/ contains s x -> contains (hull r s) x.
Proof. unfold contains; cbn; lia. Qed.

Lemma range_add_bounds r s x y : contains r x -> contains s y -> contains (range_add r s) (x + y).
Proof. unfold contains; cbn; lia. Qed.

Lemma range_scale_bounds c r x : contains r x -> contains (range_scale c r) (c * x).
Proof. intros [lower upper]. apply span_bounds. destruct (Z.le_ge_cases 0 c); [left | right]; nia. Qed.

Lemma range_mul_bounds r s x y : contains r x -> contains s y -> contains (range_mul r s) (x * y).
Proof.
  intros [lower upper] y_bounds.
  pose proof (range_scale_bounds (least r) s y y_bounds) as at_least.
  pose proof (range_scale_bounds (greatest r) s y y_bounds) as at_greatest.
  assert (least r * y <= x * y <= greatest r * y \/ greatest r * y <= x * y <= least r * y)
    by (clear - lower upper; destruct (Z.le_ge_cases 0 y); [left | right]; nia).
  unfold contains in *. cbn [range_mul hull least greatest]. lia.
Qed.

Lemma range_shift_bounds r x bits : 0 <= bits -> contains r x -> contains (range_shift r bits) (x / 2 ^ bits).
Proof.
  intros natural [lower upper]. unfold contains; cbn. rewrite !Z.shiftr_div_pow2 by assumption.
  split; apply Z.div_le_mono; auto using power_positive.
Qed.

Lemma range_unscale_bounds c r x : c <> 0 -> contains r (c * x) -> contains (range_unscale c r) x.
Proof.
  intros nonzero [lower upper]. apply span_bounds.
  assert (0 < c \/ c < 0) as [positive | negative] by lia.
  - left. split; [apply Z.div_le_upper_bound | apply Z.div_le_lower_bound]; lia.
  - right. rewrite <- !(Z.div_opp_opp _ c) by assumption.
    split; [apply Z.div_le_upper_bound | apply Z.div_le_lower_bound]; lia.
Qed.

Lemma magnitude_bits_natural r : 0 <= magnitude_bits r.
Proof. apply Z.log2_up_nonneg. Qed.

Lemma magnitude_bounds r x bits : contains r x -> magnitude_bits r <= bits -> - 2 ^ bits <= x < 2 ^ bits.
Proof.
  unfold contains, magnitude_bits. intros x_bounds enough. apply Z.log2_up_le_pow2 in enough; lia.
Qed.
