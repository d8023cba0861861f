(** * Numbers in bytes, with the most significant first *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Spec.FieldFunctions Spec.X86.Semantics Spec.Primitives.Sha512.
From Fieldsmith Require Import Procedure.Meaning Procedure.Views.
Import ListNotations.
Local Open Scope Z_scope.

Lemma big_endian_reversed bytes : from_big_endian bytes = in_base 8 (rev bytes).
Proof.
  unfold from_big_endian, in_base. rewrite fold_left_rev_right. generalize 0.
  induction bytes as [| byte rest IH]; intros high; [reflexivity|]. cbn [fold_left]. rewrite IH. f_equal. lia.
Qed.

Lemma big_endian_app high low :
  from_big_endian (high ++ low) = from_big_endian low + 2 ^ (8 * Z.of_nat (length low)) * from_big_endian high.
Proof.
  rewrite !big_endian_reversed. change (in_base 8) with (number_of 1).
  now rewrite rev_app_distr, number_of_app, rev_length, Nat.mul_1_l.
Qed.

Lemma swapped_cell m array bytes : forall offset,
  reverse_bytes bytes (cell m array offset bytes) = from_big_endian (view m array offset 1 (Z.of_nat bytes)).
Proof.
  induction bytes as [| n IH]; intros offset; [reflexivity|].
  rewrite Nat2Z.inj_succ, <- Z.add_1_l, view_add, view_one, big_endian_app, view_count, <- IH by lia.
  cbn [reverse_bytes]. change (S n) with (1 + n)%nat. rewrite cell_add. pose proof (cell_byte m array offset).
  change (from_big_endian [?x]) with x. change (Z.of_nat 1) with 1. change (2 ^ (8 * 1)) with 256.
  rewrite (Z.mul_comm 256), Z.div_add, Z.mod_add, Z.div_small, Z.mod_small by lia. reflexivity.
Qed.

Lemma big_endian_bounds m array offset count : 0 <= count ->
  0 <= from_big_endian (view m array offset 1 count) < 2 ^ (8 * count).
Proof.
  revert count. apply natlike_ind; [now cbn|]. intros count ? IH.
  rewrite <- Z.add_1_r, view_last, big_endian_app, Z.mul_add_distr_l, Z.pow_add_r by lia.
  change (from_big_endian [?x]) with x. cbn [length]. pose proof (cell_byte m array (offset + Z.of_nat 1 * count)). lia.
Qed.

Lemma big_endian_last high byte : from_big_endian (high ++ [byte]) = 256 * from_big_endian high + byte.
Proof. apply fold_left_app. Qed.

Lemma to_big_endian_last count x : to_big_endian (S count) x = to_big_endian count (x / 256) ++ [x mod 256].
Proof.
  unfold to_big_endian. cbn [seq rev]. rewrite map_app, <- seq_shift, <- map_rev, map_map. cbn [map].
  rewrite Z.div_1_r. f_equal. apply map_ext. intros i. now rewrite Nat2Z.inj_succ, Z.pow_succ_r, Z.div_div by lia.
Qed.

Lemma to_big_endian_length count x : length (to_big_endian count x) = count.
Proof. unfold to_big_endian. now rewrite map_length, rev_length, seq_length. Qed.

Lemma from_to_big_endian count : forall x, 0 <= x < 256 ^ Z.of_nat count -> from_big_endian (to_big_endian count x) = x.
Proof.
  induction count as [| count IH]; intros x; [cbn; lia|]. rewrite Nat2Z.inj_succ, Z.pow_succ_r by lia. intros.
  rewrite to_big_endian_last, big_endian_last, IH; Z.div_mod_to_equations; lia.
Qed.

Lemma to_from_big_endian m array offset count :
  let bytes := view m array offset 1 (Z.of_nat count) in to_big_endian count (from_big_endian bytes) = bytes.
Proof.
  cbv zeta. induction count as [| count IH]; [reflexivity|].
  rewrite Nat2Z.inj_succ, <- Z.add_1_r, view_last, big_endian_last, to_big_endian_last by lia.
  set (byte := cell _ _ _ _). assert (0 <= byte < 256) by apply cell_byte.
  now rewrite Z.add_comm, Z.mul_comm, Z.div_add, Z.mod_add, Z.div_small, Z.mod_small, Z.add_0_l, IH by lia.
Qed.
