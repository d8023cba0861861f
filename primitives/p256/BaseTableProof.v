(** * The table of the base point holds what its rows should *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Field Spec.FieldFunctions Spec.Primitives.P256Ecdh.
From Fieldsmith Require Import Procedure.Tactic Field.Elements Field.ElementsProof.
From Primitives Require Import p256.P256Points p256.GroupLawProof p256.JacobianProof p256.BaseOrderProof.
From Primitives Require Import p256.OrderProof p256.KernelsProof.
Import ListNotations.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation G := (Some p256_base).

Lemma every_constant_held x : holds_element (constant_limbs p256_field x) x.
Proof.
  apply (constant_represents _ p256_usable), Z.eqb_eq. unfold constant_limbs. set (held := (x * _) mod _).
  assert (0 <= held < p256_prime) by apply residue_range. assert (p256_prime < 2 ^ 256) by now vm_compute.
  clearbody held. change (limb_sum _ _) with
    (1 * ((held / 1) mod 2 ^ 64) + (2 ^ 64 * ((held / 2 ^ 64) mod 2 ^ 64) +
     (2 ^ 128 * ((held / 2 ^ 128) mod 2 ^ 64) + (2 ^ 192 * ((held / 2 ^ 192) mod 2 ^ 64) + 0)))).
  Z.div_mod_to_equations. lia.
Qed.

Lemma affine_words_hold P : is_point P -> P <> None -> holds_point Affine (affine_words P) P.
Proof.
  destruct P as [[x y]|]; [intros valid _ | easy].
  exists (constant_limbs p256_field x), (constant_limbs p256_field y), [], x, y, 1. rewrite app_nil_r.
  auto 7 using every_constant_held, stands_at_affine.
Qed.

Lemma nth_affine_point points : forall i, (i < length points)%nat ->
  nth_point Affine (flat_map affine_words points) (Z.of_nat i) = affine_words (nth i points None).
Proof.
  assert (size : forall P, length (affine_words P) = 8%nat) by now intros [[]|]. unfold nth_point, point_words.
  induction points as [| P rest IH]; intros [| i] inside; cbn [length flat_map nth] in *; try lia.
  - change (firstn 8 (affine_words P ++ flat_map affine_words rest) = affine_words P).
    now rewrite <- (size P), firstn_app, Nat.sub_diag, firstn_all, app_nil_r.
  - rewrite skipn_app, skipn_all2, size, <- IH by (rewrite ?size; lia). cbn [app]. do 2 f_equal. lia.
Qed.

Lemma progression_length count : forall first step, length (progression count first step) = count.
Proof. induction count; cbn [progression length]; auto. Qed.

Lemma progression_nth P count : is_point P -> forall first step i, (i < count)%nat ->
  nth i (progression count (first ⋅ P) (step ⋅ P)) None = (first + Z.of_nat i * step) ⋅ P.
Proof.
  intros valid. induction count as [| count IH]; intros first step [| i] ?; cbn [progression nth]; try lia;
    [|rewrite sum_of_multiples, IH by (assumption || lia)]; f_equal; lia.
Qed.

Lemma digit_rows_length digits : forall P, length (digit_rows digits P) = (16 * digits + 1)%nat.
Proof.
  induction digits as [| digits IH]; intros P; [reflexivity|]. cbn [digit_rows].
  rewrite app_length, progression_length, IH. lia.
Qed.

Lemma digit_rows_nth P digits : is_point P -> forall unit row i, (i < 16)%nat -> (16 * row + i <= 16 * digits)%nat ->
  nth (16 * row + i) (digit_rows digits (unit ⋅ P)) None = ((2 * Z.of_nat i + 1) * (32 ^ Z.of_nat row * unit)) ⋅ P.
Proof.
  intros valid. induction digits as [| digits IH]; intros unit row i ? ?; cbn [digit_rows].
  { assert (row = O /\ i = O) as [-> ->] by lia. cbn [Nat.mul Nat.add nth]. f_equal. lia. }
  rewrite sum_of_multiples, progression_nth, sum_of_multiples by (assumption || lia). destruct row as [| row].
  - rewrite app_nth1, progression_nth by (assumption || rewrite ?progression_length; lia). f_equal. lia.
  - rewrite app_nth2, progression_length by (rewrite progression_length; lia).
    replace (16 * S row + i - 16)%nat with (16 * row + i)%nat by lia.
    rewrite IH, (Nat2Z.inj_succ row), Z.pow_succ_r by lia. f_equal. lia.
Qed.

Lemma small_multiple_finite P k : is_point P -> P <> None -> 0 < k < p256_order -> k ⋅ P <> None.
Proof.
  intros ? ? ?. rewrite <- (times_0 P). apply multiples_differ; [assumption .. |]. rewrite Z.mod_small; lia.
Qed.

Lemma base_entry_holds row i : 0 <= row -> 0 <= i < 16 -> 16 * row + i <= 816 ->
  holds_point Affine (nth_point Affine (base_words tt) (16 * row + i)) ((2 * i + 1) ⋅ (32 ^ row ⋅ G)).
Proof.
  intros. pose proof base_is_point as valid. unfold base_words. rewrite <- (times_1 G valid) at 1.
  replace (16 * row + i) with (Z.of_nat (16 * Z.to_nat row + Z.to_nat i)) by lia.
  rewrite nth_affine_point, digit_rows_nth, !Z2Nat.id, Z.mul_1_r, <- times_times
    by (assumption || rewrite ?digit_rows_length; lia).
  assert (0 < 32 ^ row <= 32 ^ 51) by (split; [apply Z.pow_pos_nonneg | apply Z.pow_le_mono_r]; lia).
  assert (32 ^ 51 < p256_order) by reflexivity.
  apply affine_words_hold; [auto using times_is_point|].
  apply small_multiple_finite; [now apply times_is_point | apply small_multiple_finite | lia];
    [assumption | discriminate | lia].
Qed.
