(** * The bitwise operations in terms of sums *)

From Coq Require Import ZArith Bool Lia.
Local Open Scope Z_scope.

Local Ltac bit_by_bit a b :=
  apply Z.bits_inj'; intros n _;
  repeat rewrite ?Z.lxor_spec, ?Z.land_spec, ?Z.ldiff_spec, ?Z.lor_spec, ?Z.bits_0;
  now destruct (Z.testbit a n), (Z.testbit b n).

Lemma disjoint_sum a b c : Z.land a b = 0 -> Z.lxor a b = c -> a + b = c.
Proof. intros disjoint <-. now apply Z.add_nocarry_lxor. Qed.

Lemma land_plus_ldiff a b : Z.land a b + Z.ldiff a b = a.
Proof. apply disjoint_sum; bit_by_bit a b. Qed.

Lemma lor_as_sum a b : Z.lor a b = a + b - Z.land a b.
Proof.
  assert (Z.ldiff a b + b = Z.lor a b) by (apply disjoint_sum; bit_by_bit a b).
  pose proof (land_plus_ldiff a b). lia.
Qed.

Lemma lxor_as_sum a b : Z.lxor a b = a + b - 2 * Z.land a b.
Proof.
  assert (Z.lxor a b + Z.land a b = Z.lor a b) by (apply disjoint_sum; bit_by_bit a b).
  pose proof (lor_as_sum a b). lia.
Qed.

Lemma land_at_most a b : 0 <= a -> 0 <= Z.land a b <= a.
Proof. pose proof (land_plus_ldiff a b). pose proof (Z.land_nonneg a b). pose proof (Z.ldiff_nonneg a b). lia. Qed.

(** A range of [bits] bits is empty unless [bits] is a width. *)
Lemma inhabited_width bits x : 0 <= x <= 2 ^ bits - 1 -> 0 <= bits.
Proof. destruct (Z_lt_le_dec bits 0); [rewrite Z.pow_neg_r by assumption|]; lia. Qed.

Lemma lor_fits bits a b : 0 <= a <= 2 ^ bits - 1 -> 0 <= b <= 2 ^ bits - 1 -> Z.lor a b <= 2 ^ bits - 1.
Proof.
  intros a_fits b_fits. pose proof (inhabited_width _ _ a_fits).
  assert (Z.lor a b / 2 ^ bits = 0).
  { now rewrite <- Z.shiftr_div_pow2, Z.shiftr_lor, !Z.shiftr_div_pow2, !Z.div_small by lia. }
  pose proof (Z.mul_succ_div_gt (Z.lor a b) (2 ^ bits)). lia.
Qed.

(** Cuts a conjunction above a run of bits in which [a] is all zeros or all ones. *)
Lemma land_run (ones : bool) bits a a_above b b_above :
  a - 2 ^ bits * a_above = (if ones then 2 ^ bits - 1 else 0) ->
  0 <= b - 2 ^ bits * b_above <= 2 ^ bits - 1 ->
  Z.land a b = (if ones then b - 2 ^ bits * b_above else 0) + 2 ^ bits * Z.land a_above b_above.
Proof.
  intros a_run b_run. pose proof (inhabited_width _ _ b_run) as width.
  assert (cut : forall x above, 0 <= x - 2 ^ bits * above <= 2 ^ bits - 1 ->
                                Z.shiftr x bits = above /\ Z.land x (Z.ones bits) = x - 2 ^ bits * above).
  { intros x above fits. rewrite Z.shiftr_div_pow2, Z.land_ones by assumption. split; symmetry.
    - apply Z.div_unique_pos with (x - 2 ^ bits * above); lia.
    - apply Z.mod_unique_pos with above; lia. }
  destruct (cut a a_above) as [a_high a_low]; [destruct ones; lia|].
  destruct (cut b b_above b_run) as [b_high b_low].
  rewrite (Z.div_mod (Z.land a b) (2 ^ bits)), Z.add_comm by lia. f_equal.
  - rewrite <- Z.land_ones, (Z.land_comm a b), <- Z.land_assoc, a_low, a_run by assumption.
    destruct ones; [|apply Z.land_0_r]. now rewrite <- b_low, Z.ones_equiv.
  - now rewrite <- Z.shiftr_div_pow2, Z.shiftr_land, a_high, b_high.
Qed.
