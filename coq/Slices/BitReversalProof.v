(** * Reading an index backwards is its own inverse, and can be done in parts *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Procedure.Tactic.
From Fieldsmith Require Export Slices.BitReversal.
Local Open Scope Z_scope.

Lemma power_positive bits : 0 <= bits -> 0 < 2 ^ bits.
Proof. now apply Z.pow_pos_nonneg. Qed.

Lemma power_next bits : 0 <= bits -> 2 ^ (bits + 1) = 2 * 2 ^ bits.
Proof. apply Z.pow_succ_r. Qed.

Lemma reversed_next bits k : 0 <= bits -> reversed (bits + 1) k = k mod 2 * 2 ^ bits + reversed bits (k / 2).
Proof. intros. unfold reversed. rewrite Z.add_1_r, Z2Nat.inj_succ by assumption. cbn. now rewrite Z2Nat.id. Qed.

Lemma reversed_bit bits k bit : 0 <= bits -> 0 <= bit < 2 ->
  reversed (bits + 1) (2 * k + bit) = bit * 2 ^ bits + reversed bits k.
Proof.
  intros. rewrite reversed_next by assumption. f_equal; f_equal; Z.div_mod_to_equations; lia.
Qed.

Local Ltac by_bits bits natural :=
  pattern bits; apply natlike_ind; [| | exact natural]; clear bits natural; [| intros bits natural IH; unfold Z.succ].

Lemma reversed_bounds bits : 0 <= bits -> forall k, 0 <= reversed bits k < 2 ^ bits.
Proof.
  intros natural. by_bits bits natural; intros k; [now cbn |]. rewrite reversed_next, power_next by assumption.
  specialize (IH (k / 2)). pose proof (Z.mod_pos_bound k 2). nia.
Qed.

Lemma reversed_parts low high : 0 <= high -> 0 <= low -> forall k,
  reversed (low + high) k = reversed low k * 2 ^ high + reversed high (k / 2 ^ low).
Proof.
  intros ? natural. by_bits low natural; intros k; [now rewrite Z.div_1_r |]. pose proof (power_positive low natural).
  rewrite Z.add_shuffle0, !reversed_next, IH, power_next, Z.div_div, Z.pow_add_r by lia. ring.
Qed.

Lemma reversed_low bits high : 0 <= bits -> forall k, reversed bits (2 ^ bits * high + k) = reversed bits k.
Proof.
  intros natural. by_bits bits natural; intros k; [reflexivity |].
  rewrite !reversed_next, power_next, <- (IH (k / 2)) by assumption. f_equal; f_equal; Z.div_mod_to_equations; lia.
Qed.

Lemma reversed_joined low high upper lower : 0 <= low -> 0 <= high -> 0 <= lower < 2 ^ low ->
  reversed (low + high) (2 ^ low * upper + lower) = 2 ^ high * reversed low lower + reversed high upper.
Proof.
  intros. rewrite reversed_parts, reversed_low, (Z.mul_comm (2 ^ low)), Z.div_add_l, Z.div_small, Z.add_0_r by lia.
  ring.
Qed.

Lemma reversed_twice bits : 0 <= bits -> forall k, 0 <= k < 2 ^ bits -> reversed bits (reversed bits k) = k.
Proof.
  intros natural. by_bits bits natural; intros k; [cbn; lia |]. rewrite power_next by assumption. intros ?.
  rewrite (reversed_next _ k), (Z.mul_comm (k mod 2)), reversed_joined, IH
    by (try apply reversed_bounds; Z.div_mod_to_equations; lia).
  change (reversed 1 ?x) with (x mod 2 * 1 + 0). Z.div_mod_to_equations. lia.
Qed.

Lemma reversed_zero bits : reversed bits 0 = 0.
Proof. unfold reversed. now induction (Z.to_nat bits). Qed.

Section Expressions.
  Variables (here : scope) (vs : bindings) (m : storage).
  Local Notation value := (value here vs m).

  Lemma nibble_value k : value (nibble_reversed k) = reversed 4 (value k).
  Proof.
    rewrite (Z.div_mod (value k) (2 ^ 4)), reversed_low by easy. cbn [nibble_reversed Meaning.value operator_value].
    change (word 15) with (Z.ones 4). rewrite (Z.land_ones (value k)) by easy.
    pose proof (Z.mod_pos_bound (value k) (2 ^ 4) eq_refl) as small. revert small. generalize (value k mod 2 ^ 4).
    intros n ?.
    assert (listed : In n (map Z.of_nat (seq 0 16))) by (cbn; lia).
    repeat (destruct listed as [<- | listed]; [reflexivity |]). easy.
  Qed.

  Lemma nibbles_value k nibbles : (nibbles <= 15)%nat ->
    value (nibbles_reversed nibbles k) = reversed (4 * Z.of_nat nibbles) (value k).
  Proof.
    induction nibbles as [| n IH]; intros few; [reflexivity |]. cbn [nibbles_reversed]. set (last := nibble_reversed _).
    cbn [Meaning.value operator_value]. subst last. rewrite nibble_value, IH by lia. cbn [Meaning.value operator_value].
    rewrite (word_small (4 * _)), (Z.mod_small (4 * _)) by lia. change (2 ^ (word 4 mod 64)) with (2 ^ 4).
    replace (4 * Z.of_nat (S n)) with (4 * Z.of_nat n + 4) by lia. rewrite reversed_parts by lia.
    pose proof (reversed_bounds (4 * Z.of_nat n) ltac:(lia) (value k)).
    pose proof (reversed_bounds 4 ltac:(lia) (value k / 2 ^ (4 * Z.of_nat n))).
    assert (2 ^ (4 * Z.of_nat n) <= 2 ^ 56) by (apply Z.pow_le_mono_r; lia).
    rewrite (word_small (_ * _)), word_small; lia.
  Qed.

  Lemma reversal_value nibbles bits k n i : value bits = n -> value k = i -> (nibbles <= 15)%nat ->
    0 <= n <= 4 * Z.of_nat nibbles -> value (reversal nibbles bits k) = reversed n i.
  Proof.
    intros <- <- ? ?. unfold reversal. cbn [Meaning.value operator_value].
    rewrite nibbles_value, (word_small (4 * _)), word_small, Z.mod_small by lia.
    set (spare := _ - value bits). replace (4 * Z.of_nat nibbles) with (value bits + spare) by lia.
    rewrite reversed_parts, Z.div_add_l, Z.div_small by (try apply reversed_bounds; try apply Z.pow_nonzero; lia). lia.
  Qed.
End Expressions.
