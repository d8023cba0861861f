(** * The digits of the comb add up to the scalar, and its table has their multiples *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.FieldFunctions Spec.Primitives.Ed25519 Procedure.Tactic Procedure.KeptWords.
From Fieldsmith Require Import Formula.Kernel.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.Multiples shared.curve25519.Comb.
From Primitives Require Import shared.curve25519.MultiplesProof shared.curve25519.NumbersProof.
Import ListNotations.
Local Open Scope Z_scope.

Definition halves (n : Z) : point := times (n * half) base_point.

Lemma halves_sum a b : edwards_sum (halves a) (halves b) = halves (a + b).
Proof. unfold halves. now rewrite sum_of_times, Z.mul_add_distr_r by auto. Qed.

Lemma halves_negative a : edwards_negative (halves a) = halves (- a).
Proof. unfold halves. now rewrite negative_of_times, Z.mul_opp_l by auto. Qed.

(** ** The digits *)

Definition bits_at (k : Z) (places : list Z) : list Z := map (fun i => Z.b2z (Z.testbit k i)) places.

Definition teeth (k row : Z) : Z := in_base 4 (bits_at k (map (Z.add row) [0; 4; 8; 12; 16])).

Lemma low_bits count : forall k, k mod 2 ^ Z.of_nat count = in_base 1 (bits_at k (map Z.of_nat (seq 0 count))).
Proof.
  unfold bits_at. induction count as [|count IH]; intros k; [now rewrite Z.mod_1_r|].
  rewrite Nat2Z.inj_succ, Z.pow_succ_r, Z.rem_mul_r, IH, <- Z.bit0_mod by lia. cbn [seq map in_base fold_right].
  rewrite <- seq_shift, !map_map. do 2 f_equal. apply (f_equal (in_base 1)), map_ext. intros i.
  now rewrite Nat2Z.inj_succ, Z.div2_bits by lia.
Qed.

Lemma four_rows k : k mod 2 ^ 20 = 8 * teeth k 3 + 4 * teeth k 2 + 2 * teeth k 1 + teeth k 0.
Proof.
  rewrite (low_bits 20). unfold teeth, bits_at.
  cbn [seq map in_base fold_right Z.add Z.of_nat Pos.of_succ_nat Pos.succ Pos.add Pos.add_carry]. ring.
Qed.

Section Digits.
  Variable k : Z.

  Definition block_adds (row block : Z) : Z := (2 * teeth (k / 2 ^ (20 * block)) row - 0x11111) * 2 ^ (20 * block).

  Fixpoint row_adds (row : Z) (blocks : nat) : Z :=
    match blocks with O => 0 | S last => row_adds row last + block_adds row (Z.of_nat last) end.

  Lemma all_rows blocks :
    8 * row_adds 3 blocks + 4 * row_adds 2 blocks + 2 * row_adds 1 blocks + row_adds 0 blocks
    = 2 * (k mod 2 ^ (20 * Z.of_nat blocks)) - (2 ^ (20 * Z.of_nat blocks) - 1).
  Proof.
    induction blocks as [|b IH]; [now rewrite Z.mod_1_r|].
    cbn [row_adds]. unfold block_adds.
    rewrite Nat2Z.inj_succ, Z.mul_succ_r, Z.pow_add_r, Z.rem_mul_r, four_rows by lia. lia.
  Qed.

  Definition step_adds (step : Z) : Z := block_adds (3 - step / 13) (step mod 13).

  (** In halves of B, the point to which that step adds. *)
  Fixpoint reached (start : Z) (step : nat) : Z :=
    match step with
    | O => start
    | S last => (if Z.of_nat step mod 13 =? 0 then 2 else 1) * (reached start last + step_adds (Z.of_nat last))
    end.

  Lemma within_round start first row : Z.of_nat first = 13 * (3 - row) -> forall blocks, (blocks < 13)%nat ->
    reached start (first + blocks) + step_adds (Z.of_nat (first + blocks))
    = reached start first + row_adds row (S blocks).
  Proof.
    intros aligned. assert (adds : forall b, (b < 13)%nat ->
      step_adds (Z.of_nat (first + b)) = block_adds row (Z.of_nat b)).
    { intros. unfold step_adds. f_equal; Z.div_mod_to_equations; lia. }
    induction blocks as [|b IH]; intros ?; rewrite adds by assumption; [now rewrite Nat.add_0_r|].
    rewrite Nat.add_succ_r. cbn [reached]. rewrite IH by lia. cbn [row_adds].
    destruct (Z.eqb_spec (Z.of_nat (S (first + b)) mod 13) 0); [Z.div_mod_to_equations; lia | ring].
  Qed.

  Lemma next_round start first row : Z.of_nat first = 13 * (3 - row) ->
    reached start (S (first + 12)) = 2 * (reached start first + row_adds row 13).
  Proof.
    intros aligned. rewrite <- within_round by (assumption || lia). cbn [reached].
    now replace (Z.of_nat (S (first + 12)) mod 13) with 0 by (Z.div_mod_to_equations; lia).
  Qed.

  Lemma all_steps start : reached start 51 + step_adds 51 = 8 * start + 2 * (k mod 2 ^ 260) - (2 ^ 260 - 1).
  Proof.
    rewrite <- Z.add_sub_assoc, <- (all_rows 13 : _ = 2 * (k mod 2 ^ 260) - (2 ^ 260 - 1)).
    change (reached start 51 + step_adds 51) with (reached start (39 + 12) + step_adds (Z.of_nat (39 + 12))).
    rewrite (within_round start 39 0) by (reflexivity || lia).
    change 39%nat with (S (26 + 12)). rewrite (next_round _ _ 1) by reflexivity.
    change 26%nat with (S (13 + 12)). rewrite (next_round _ _ 2) by reflexivity.
    change (reached start 13) with (reached start (S (0 + 12))). rewrite (next_round _ _ 3) by reflexivity.
    change (reached start 0) with start. generalize row_adds. intros. ring.
  Qed.
End Digits.

Theorem comb_total k : 0 <= k < 2 ^ 256 -> halves (reached k start_halves 51 + step_adds k 51) = base_multiple k.
Proof.
  intros small. rewrite all_steps, Z.mod_small, base_multiple_is by lia.
  apply base_times_congruent. assert (two : congruent group_order (2 * half) 1) by by_computing.
  unfold start_halves. generalize (2 ^ 260 - 1). revert two. generalize half. intros h two ones.
  congruent_using two (k + ones * h * (4 * h * h + 2 * h + 1)).
Qed.

Lemma masked_teeth window : Z.land window 0x11111 = teeth window 0.
Proof.
  assert (one : forall i, 0 <= i -> Z.land window (2 ^ i) = if Z.testbit window i then 2 ^ i else 0).
  { intros i ?. apply Z.bits_inj'. intros j ?. rewrite Z.land_spec.
    destruct (Z.testbit window i) eqn:set; rewrite ?Z.bits_0, Z.pow2_bits_eqb by assumption.
    all: destruct (Z.eqb_spec i j) as [<-|]; now rewrite ?set, ?Bool.andb_false_r. }
  change 0x11111 with (Z.lor (2 ^ 0) (Z.lor (2 ^ 4) (Z.lor (2 ^ 8) (Z.lor (2 ^ 12) (2 ^ 16))))).
  rewrite !Z.land_lor_distr_r, !one by easy. unfold teeth, bits_at. cbn [map Z.add].
  now repeat destruct (Z.testbit window _).
Qed.

Lemma signed_digit k row :
  let t := teeth k row in
  let index := word (Z.land (Z.lxor t (word (t / 2 ^ 16 - 1))) 0x1111 * 0x1248) / 2 ^ 12 mod 2 ^ 4 in
  exists negative, Z.lxor (t / 2 ^ 16) 1 = Z.b2z negative /\
    (if negative then - entry_digit index else entry_digit index) = 2 * t - 0x11111.
Proof.
  exists (negb (Z.testbit k (row + 16))). unfold teeth, bits_at. cbn [map].
  repeat destruct (Z.testbit k _); now vm_compute.
Qed.

(** ** The tables *)

Lemma view_of_part {m array} (part : nat -> list Z) size : 0 <= size -> (forall i, length (part i) = Z.to_nat size) ->
  forall count offset, view m array offset 8 (size * Z.of_nat count) = flat_map part (seq 0 count) ->
  forall i, 0 <= i < Z.of_nat count -> view m array (offset + 8 * size * i) 8 size = part (Z.to_nat i).
Proof.
  intros ? sized count offset. induction count as [|count IH]; intros whole i ?; [lia|].
  rewrite Nat2Z.inj_succ, Z.mul_succ_r, view_add, seq_S, flat_map_app in whole by lia.
  cbn [flat_map Nat.add] in whole. rewrite app_nil_r in whole.
  assert (same : length (view m array offset 8 (size * Z.of_nat count)) = length (flat_map part (seq 0 count))).
  { apply (f_equal (@length Z)) in whole. rewrite !app_length, sized, !view_length in *. lia. }
  destruct (KernelProof.app_same_start _ _ _ _ same whole) as [earlier last].
  destruct (Z.eq_dec i (Z.of_nat count)) as [->|]; [|apply IH; [assumption | lia]].
  now rewrite Nat2Z.id, <- last, Z.mul_assoc.
Qed.

Lemma entry_length P : length (constant_words (tabled P)) = 12%nat.
Proof. now destruct P. Qed.

Lemma entry_held P : on_curve P -> holds_entry (constant_words (tabled P)) P.
Proof. split; [assumption | apply constant_words_represent]. Qed.

Lemma computed_halves n : n * half mod group_order <> 0 ->
  computed_multiple (n * half mod group_order) base_point = halves n.
Proof.
  intros. pose proof (Z.mod_pos_bound (n * half) group_order eq_refl). rewrite computed_multiple_is by (auto || lia).
  apply base_times_congruent, residue_congruent.
Qed.

Lemma for_each_below (test : Z -> bool) count : forallb (fun i => test (Z.of_nat i)) (seq 0 count) = true ->
  forall i, 0 <= i < Z.of_nat count -> test i = true.
Proof. intros all i ?. rewrite <- (Z2Nat.id i) by lia. apply (proj1 (forallb_forall _ _) all), in_seq. lia. Qed.

Theorem comb_entry m block index : view m "comb" 0 8 2496 = words_kept comb_table tt ->
  0 <= block < 13 -> 0 <= index < 16 ->
  holds_entry (view m "comb" (1536 * block + 96 * index) 8 12) (halves (entry_digit index * 2 ^ (20 * block))).
Proof.
  intros table in_table in_block. cbv beta iota delta [words_kept comb_table] in table.
  change 2496 with (192 * Z.of_nat 13) in table.
  assert (sized : forall i, length (comb_block i) = 192%nat).
  { intros i. unfold comb_block. cbv zeta. cbn [seq flat_map]. now rewrite !app_length, !entry_length. }
  pose proof (view_of_part comb_block 192 ltac:(lia) sized 13 0 table block in_table) as its_block.
  unfold comb_block in its_block. cbv zeta in its_block. change 192 with (12 * Z.of_nat 16) in its_block at 2.
  pose proof (view_of_part _ 12 ltac:(lia) (fun _ => entry_length _) 16 _ its_block index in_block) as entry.
  cbv beta in entry. rewrite !Z2Nat.id in entry by lia.
  replace (1536 * block + 96 * index) with (0 + 8 * 192 * block + 8 * 12 * index) by ring.
  rewrite entry. clear table sized its_block entry. rewrite computed_halves, computed_multiple_is.
  - unfold halves. rewrite <- (multiple_mul edwards), Z.mul_assoc by exact base_on_curve.
    apply entry_held, times_on_curve, base_on_curve.
  - apply times_on_curve, base_on_curve.
  - apply Z.ltb_lt. now apply (for_each_below (fun i => 0 <? entry_digit i) 16).
  - apply Z.eqb_neq, Bool.negb_true_iff.
    apply (for_each_below (fun i => negb (2 ^ (20 * i) * half mod group_order =? 0)) 13); [now vm_compute | assumption].
Qed.

Lemma point_held P : on_curve P -> holds_point (constant_words (extended P 1)) P.
Proof. split; [assumption|]. exists 1. split; [easy | apply constant_words_represent]. Qed.

Lemma comb_start_held : holds_point (words_kept comb_start tt) (halves start_halves).
Proof.
  cbv beta iota delta [words_kept comb_start]. rewrite computed_halves by (vm_compute; discriminate).
  apply point_held, times_on_curve, base_on_curve.
Qed.
