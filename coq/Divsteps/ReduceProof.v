(** * Numbers in words, and the subtraction that ends an inversion *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Contract Spec.Signature Spec.Field Spec.Function Procedure.Tactic.
From Fieldsmith Require Import Field.ParametersProof Field.ElementsProof Divsteps.Inversion.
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
  { unfold word_count, full_count, divstep_limbs, divide_up, modulus_bits, word_bits. Z.div_mod_to_equations. lia. }
  repeat split; try lia; [apply fits; lia |]. apply Z.log2_lt_pow2; [| rewrite Z.log2_double]; lia.
Qed.

(** ** The subtraction *)

Lemma words_below_declared how name count bound :
  let x := Array how name 8 (Exactly (Z.of_nat count)) in
  declares x (Divsteps.words_below name (as_passing x) count bound).
Proof. unfold declares, describes. cbn. unfold powers. now rewrite !map_length, seq_length, repeat_length. Qed.

Theorem reduce_once_sound p : invertible_modulus p -> sound (reduce_once p).
Proof.
  intros [[? _] _].
  apply sound_kernel, (parameters_meet false _ [Divsteps.words_below "a" InArray (divstep_limbs p) (2 * p)]
                         [Divsteps.words_below "out" OutArray (word_count p) p]); try easy.
  { constructor; [apply (words_below_declared Writes) | constructor; [apply (words_below_declared Reads) | easy]]. }
  intros before [typing small]. split.
  - destruct (typed_elements _ _ _ (Array Reads "a" 8 (Exactly (Z.of_nat (divstep_limbs p)))) typing)
      as [size%Nat2Z.inj range]; [repeat constructor; cbn; intuition discriminate | now right; left |].
    constructor; [split; [now apply within_repeat | exact small] | constructor].
  - intros after ins outs [[size range]%within_repeat below]%Forall_inv a_at%Forall_inv out_at%Forall_inv.
    intros [k claimed]%Forall_inv. rewrite a_at, out_at in claimed.
    apply (Z.mod_unique_pos _ _ (- k)); [split; [| exact below] |].
    + apply (weighted_sum_bounds (map (pair 0) (repeat (word_max Word64) (word_count p))));
        [now apply within_repeat | |];
        apply Forall_map, Forall_forall; intros; [reflexivity | now apply Z.pow_nonneg].
    + change (in_words (word_count p) (after "out") - in_words (divstep_limbs p) (before "a") = k * p) in claimed. lia.
Qed.
#[export] Hint Resolve reduce_once_sound : routines.
