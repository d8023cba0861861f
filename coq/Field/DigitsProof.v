(** * The number that a stretch of bytes holds, in either order *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.X86.Semantics Spec.FieldFunctions Procedure.Meaning Procedure.Views.
Import ListNotations.
Local Open Scope Z_scope.

Definition stretch (order : byte_order) (m : storage) (array : string) (offset count : Z) : Z :=
  number_in order (view m array offset 1 count).

Section Stretches.
  Variables (m : storage) (array : string).

  Local Notation little := (stretch LittleEndian m array).

  Lemma little_bounds offset count : 0 <= count -> 0 <= little offset count < 2 ^ (8 * count).
  Proof. exact (number_of_view_bounds m array offset 1 count). Qed.

  Lemma little_words offset count : 0 <= count -> in_base 64 (view m array offset 8 count) = little offset (8 * count).
  Proof. exact (number_from_bytes m array offset 8 count). Qed.

  Lemma little_cell offset bytes : little offset (Z.of_nat bytes) = cell m array offset bytes.
  Proof. symmetry. apply cell_from_bytes. Qed.

  Lemma little_add offset low high : 0 <= low -> 0 <= high ->
    little offset (low + high) = little offset low + 2 ^ (8 * low) * little (offset + low) high.
  Proof.
    intros. unfold stretch, number_in. change (in_base 8) with (number_of 1).
    now rewrite view_add, number_of_app, Nat.mul_1_l, view_count, Z.mul_1_l.
  Qed.

  Lemma big_add offset low high : 0 <= low -> 0 <= high ->
    stretch BigEndian m array offset (high + low)
    = stretch BigEndian m array (offset + high) low + 2 ^ (8 * low) * stretch BigEndian m array offset high.
  Proof.
    intros. unfold stretch, number_in. change (in_base 8) with (number_of 1).
    now rewrite view_add, rev_app_distr, number_of_app, Nat.mul_1_l, rev_length, view_count, Z.mul_1_l.
  Qed.

  Lemma big_cell bytes : forall offset,
    stretch BigEndian m array offset (Z.of_nat bytes) = reverse_bytes bytes (cell m array offset bytes).
  Proof.
    induction bytes as [| n IH]; intros offset; [reflexivity |].
    rewrite Nat2Z.inj_succ, <- Z.add_1_l, big_add, IH by lia. cbn [reverse_bytes].
    rewrite (cell_add m array 1 n offset : cell m array offset (S n) = _).
    unfold stretch. rewrite view_one. pose proof (cell_byte m array offset). cbn [number_in rev app in_base fold_right].
    change (Z.of_nat 1) with 1. change (2 ^ (8 * 1)) with 256. f_equal; f_equal; Z.div_mod_to_equations; lia.
  Qed.

  Lemma zero_above offset low count :
    0 <= low <= count -> little offset count = 0 -> little (offset + low) (count - low) = 0.
  Proof.
    intros ?. replace count with (low + (count - low)) at 1 by ring. rewrite little_add by lia.
    pose proof (little_bounds offset low). pose proof (little_bounds (offset + low) (count - low)). nia.
  Qed.

  Lemma little_padded low count : 0 <= low <= count -> little low (count - low) = 0 -> little 0 count = little 0 low.
  Proof.
    intros ? zero. replace count with (low + (count - low)) by ring. rewrite little_add, Z.add_0_l, zero by lia. ring.
  Qed.

  Lemma little_truncated low count :
    0 <= low <= count -> little 0 count < 2 ^ (8 * low) -> little 0 low = little 0 count.
  Proof.
    intros ? small. symmetry. apply little_padded; [assumption |].
    replace count with (low + (count - low)) in small by ring.
    rewrite little_add, Z.add_0_l in small by lia.
    pose proof (little_bounds 0 low). pose proof (little_bounds low (count - low)). nia.
  Qed.
End Stretches.

Lemma reversed_bounds bytes : forall x, 0 <= reverse_bytes bytes x < 2 ^ (8 * Z.of_nat bytes).
Proof.
  induction bytes as [| n IH]; intros x; [now cbn |]. cbn [reverse_bytes]. rewrite byte_power_step.
  specialize (IH (x / 256)). pose proof (Z.mod_pos_bound x 256). nia.
Qed.

Lemma in_base_zeros bits count : in_base bits (repeat 0 count) = 0.
Proof.
  induction count as [| n IH]; [reflexivity |]. cbn [repeat in_base fold_right]. fold (in_base bits (repeat 0 n)). lia.
Qed.
