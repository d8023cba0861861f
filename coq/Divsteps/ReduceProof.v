(** * Numbers in words, and the subtraction that ends an inversion *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Contract Spec.Signature Spec.Field Spec.Function Procedure.Tactic.
From Fieldsmith Require Import Field.ParametersProof Divsteps.Inversion.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

(** ** Numbers in words *)

Definition weight (n : nat) : Z := 2 ^ (64 * Z.of_nat n).

Lemma weight_step n : weight (S n) = weight n * 2 ^ 64.
Proof. unfold weight. now rewrite Nat2Z.inj_succ, Z.mul_succ_r, Z.pow_add_r by lia. Qed.

Lemma weight_positive n : 0 < weight n.
Proof. apply Z.pow_pos_nonneg; lia. Qed.

Lemma number_joined low high : number_of 8 (low ++ high) = number_of 8 low + weight (length low) * number_of 8 high.
Proof. rewrite number_of_app. unfold weight. do 3 f_equal. lia. Qed.

Lemma number_bounds m array offset n : 0 <= number_of 8 (view m array offset 8 (Z.of_nat n)) < weight n.
Proof. apply (number_of_view_bounds m array offset 8). lia. Qed.

Lemma number_last m array offset n :
  number_of 8 (view m array offset 8 (Z.of_nat (S n)))
  = number_of 8 (view m array offset 8 (Z.of_nat n)) + weight n * cell m array (offset + 8 * Z.of_nat n) 8.
Proof.
  rewrite Nat2Z.inj_succ, <- Z.add_1_r, view_last, number_joined, view_length, Nat2Z.id by lia.
  cbn [number_of fold_right]. now rewrite Z.mul_0_r, Z.add_0_r.
Qed.

Lemma number_prefix m array offset k n : (k <= n)%nat ->
  number_of 8 (view m array offset 8 (Z.of_nat k)) = number_of 8 (view m array offset 8 (Z.of_nat n)) mod weight k.
Proof.
  intros. rewrite (view_split (Z.of_nat k) _ _ _ _ (Z.of_nat n)), number_joined, view_length, Nat2Z.id by lia.
  pose proof (number_bounds m array offset k). now rewrite (Z.mul_comm (weight k)), Z.mod_add, Z.mod_small by lia.
Qed.

Lemma in_words_app n low high : length low = n -> in_words n (low ++ high) = number_of 8 low.
Proof.
  intros. unfold in_words. rewrite weighted_sum_prefix by (unfold powers; rewrite map_length, seq_length; lia).
  now apply (weighted_powers 8).
Qed.

Lemma in_words_view n m array offset :
  in_words n (view m array offset 8 (Z.of_nat n)) = number_of 8 (view m array offset 8 (Z.of_nat n)).
Proof. apply (weighted_powers 8). now rewrite view_length, Nat2Z.id. Qed.

Lemma digit_bounds x i : 0 <= digit x i < 2 ^ 64.
Proof. now apply Z.mod_pos_bound. Qed.

Lemma digits_length n x : length (digits n x) = n.
Proof. unfold digits. now rewrite map_length, seq_length. Qed.

Lemma digits_bounds n x : Forall (fun d => 0 <= d < 2 ^ 64) (digits n x).
Proof. apply Forall_map, Forall_forall. intros. apply digit_bounds. Qed.

Lemma remainder_step x n : x mod weight (S n) = x mod weight n + weight n * digit x n.
Proof. pose proof (weight_positive n). rewrite weight_step. apply Z.rem_mul_r; lia. Qed.

Lemma digits_value x n : number_of 8 (digits n x) = x mod weight n.
Proof.
  induction n as [| n IH]; [symmetry; apply Z.mod_1_r |]. unfold digits. rewrite seq_S, map_app. fold (digits n x).
  rewrite number_joined, digits_length, IH, remainder_step. cbn [map number_of fold_right Nat.add]. ring.
Qed.

Lemma modulus_sizes p : invertible_modulus p ->
  (1 <= word_count p <= divstep_limbs p)%nat /\ (divstep_limbs p <= S (word_count p) <= 17)%nat /\
  3 <= p < weight (word_count p) /\ 2 * p < weight (divstep_limbs p).
Proof.
  intros [[large small] _]. apply Z.log2_lt_pow2 in small; [| lia]. pose proof (Z.log2_nonneg p).
  assert (fits : forall bits, Z.log2 p < bits -> p < 2 ^ bits) by (intros; apply Z.log2_lt_pow2; lia).
  assert (counts : 64 * Z.of_nat (word_count p) - 64 <= Z.log2 p < 64 * Z.of_nat (word_count p) /\
                   64 * Z.of_nat (divstep_limbs p) - 64 <= Z.log2 p + 1 < 64 * Z.of_nat (divstep_limbs p)).
  { unfold word_count, divstep_limbs, divide_up, modulus_bits, word_bits. Z.div_mod_to_equations. lia. }
  repeat split; try lia; [apply fits; lia |]. apply Z.log2_lt_pow2; [| rewrite Z.log2_double]; lia.
Qed.

(** ** The subtraction *)

Lemma borrow_step a w b : 0 <= a < 2 ^ 64 -> 0 <= w < 2 ^ 64 -> b = 0 \/ b = 1 ->
  let next := Z.lor (Z.land (Z.b2z (a =? w)) b) (Z.b2z (a <? w)) mod 2 ^ 64 in
  (next = 0 \/ next = 1) /\ word (word (a - w) - b) = a - w - b + 2 ^ 64 * next.
Proof.
  intros ? ? bit. unfold word. rewrite Zminus_mod_idemp_l.
  destruct bit as [-> | ->], (Z.eqb_spec a w), (Z.ltb_spec a w); cbn [Z.b2z Z.land Z.lor Pos.land Pos.lor Z.of_N];
    Z.div_mod_to_equations; lia.
Qed.

Lemma masked_choice x y b : 0 <= x < 2 ^ 64 -> 0 <= y < 2 ^ 64 -> b = 0 \/ b = 1 ->
  Z.lxor (Z.land (Z.lxor x y) (word (0 - b))) x mod 2 ^ 64 = if b =? 0 then x else y.
Proof.
  intros ? ? [-> | ->]; [now rewrite Z.land_0_r, Z.lxor_0_l, Z.mod_small |].
  change (word (0 - 1)) with (Z.ones 64). rewrite <- (Z.mod_small y (2 ^ 64)) at 2 by assumption.
  cbn [Z.eqb]. rewrite <- !Z.land_ones by easy. apply Z.bits_inj. intros i.
  rewrite !Z.land_spec, Z.lxor_spec, Z.land_spec, Z.lxor_spec.
  now destruct (Z.testbit x i), (Z.testbit y i), (Z.testbit (Z.ones 64) i).
Qed.

Section Subtraction.
  Variables (p : Z) (n : nat) (same : string -> string -> bool).
  Hypothesis few : (n <= 17)%nat.

  Lemma subtract_modulus_sound size vs m leaked count : (count <= n)%nat ->
    let here := Scope [("out", (OutputArray, size)); ("a", (InputArray, 8 * Z.of_nat n));
                       ("less", (OwnArray, 8 * Z.of_nat n)); ("borrow", (OwnArray, 8))] false same in
    forall Q : outcome,
    (forall m', changes_only here [Slice "less" 0 (8 * Z.of_nat count); Slice "borrow" 0 8] m m' ->
       let borrow := cell m' "borrow" 0 8 in
       borrow = 0 \/ borrow = 1 ->
       number_of 8 (view m' "less" 0 8 (Z.of_nat count))
       = number_of 8 (view m "a" 0 8 (Z.of_nat count)) - p mod weight count + weight count * borrow ->
       Q vs m' leaked) ->
    leads here (subtract_modulus p count) vs m leaked Q.
  Proof.
    intros fits here. induction count as [| i IH]; intros Q after; cbn [subtract_modulus].
    - step. intros cleared. apply after; [show_changes | now left |]. now rewrite cleared, Z.mod_1_r.
    - apply leads_in_turn, IH; [lia |]. clear IH. intros earlier so_far. cbv zeta. intros bit difference.
      pose proof (digit_bounds p i) as is_word. step. intros next_word. step. intros next_borrow.
      destruct (borrow_step _ _ _ (cell_word m "a" (8 * Z.of_nat i)) is_word bit) as [next_bit carried].
      rewrite <- next_borrow in next_bit, carried. rewrite <- next_word in carried. clear next_word next_borrow.
      apply after; [show_changes | assumption |]. rewrite !number_last, remainder_step, weight_step, !Z.add_0_l. settle.
      rewrite difference, carried. ring.
  Qed.
End Subtraction.

Theorem reduce_once_sound p : invertible_modulus p -> sound (reduce_once p).
Proof.
  intros sizes%modulus_sizes. enter. rewrite in_words_view. intros small.
  apply leads_in_turn, subtract_modulus_sound; [lia | lia |]. fold here. intros subtracted ?. cbv zeta.
  rewrite (Z.mod_small p) by lia. intros bit difference. step. intros mask.
  set (borrow := cell subtracted "borrow" 0 8) in *.
  set (chosen := if borrow =? 0 then (subtracted, "less") else (m, "a")).
  apply (leads_put_words here (fun i => cell (fst chosen) (snd chosen) (8 * Z.of_nat i) 8));
    [reflexivity | evaluate; show_room | |]; change (value here _ _ 0) with 0.
  - intros i now ? ?. split; [show_safe |]. evaluate. settle. rewrite mask, masked_choice by auto using cell_word.
    unfold chosen. now destruct (borrow =? 0).
  - intros last ? stored. leave. rewrite !in_words_view.
    replace (view last _ _ _ _) with (view (fst chosen) (snd chosen) 0 8 (Z.of_nat (word_count p)))
      by (rewrite stored; unfold view; now rewrite Nat2Z.id).
    rewrite (number_prefix _ _ _ _ (divstep_limbs p)) by lia.
    pose proof (number_bounds subtracted "less" 0 (divstep_limbs p)).
    pose proof (number_bounds m "a" 0 (divstep_limbs p)).
    unfold chosen. clear mask stored chosen. clearbody borrow.
    destruct bit as [-> | ->]; cbn [Z.eqb fst snd]; rewrite Z.mod_small by lia.
    + apply (Z.mod_unique_pos _ _ 1); lia.
    + now rewrite Z.mod_small by lia.
Qed.
#[export] Hint Resolve reduce_once_sound : routines.
