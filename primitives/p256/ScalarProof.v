(** * Reading a scalar, and its digits *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Function Spec.FieldFunctions Spec.X86.Semantics.
From Fieldsmith Require Import Spec.Primitives.Sha512 Spec.Primitives.P256Ecdh Procedure.Tactic.
From Primitives Require Import shared.BigEndianProof p256.P256Points p256.P256Multiply.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Lemma view_four m array offset :
  view m array offset 8 4 =
  [cell m array offset 8; cell m array (offset + 8) 8; cell m array (offset + 16) 8; cell m array (offset + 24) 8].
Proof. rewrite <- (Z.add_0_r offset) at 2. reflexivity. Qed.

Lemma big_endian_words m array :
  let part offset := reverse_bytes 8 (cell m array offset 8) mod 2 ^ 64 in
  from_big_endian (view m array 0 1 32) = in_base 64 [part 24; part 16; part 8; part 0].
Proof.
  cbv beta zeta. rewrite !swapped_cell, !Z.mod_small by now apply (big_endian_bounds m array _ 8).
  change 32 with (8 + 8 + 8 + 8). rewrite !view_add, !big_endian_app, !view_count by easy.
  cbn [in_base fold_right]. now rewrite Z.mul_0_r, Z.add_0_r.
Qed.

(** ** Words *)

Lemma borrow_step {most x borrow rest next} :
  rest = word (word (word most - x) - borrow) ->
  next = word (Z.b2z (word most <? x) + Z.b2z (word (word most - x) <? borrow)) ->
  0 <= x < 2 ^ 64 -> 0 <= borrow <= 1 ->
  0 <= next <= 1 /\ 0 <= rest < 2 ^ 64 /\ rest = word most - x - borrow + 2 ^ 64 * next.
Proof.
  intros -> ->. generalize (word most) (word_bounds most). clear most. intros most ? ? ?.
  destruct (Z.ltb_spec most x), (Z.ltb_spec (word (most - x)) borrow);
    unfold word in *; cbn [Z.b2z]; Z.div_mod_to_equations; lia.
Qed.

Lemma masked_word m array offset bit :
  Z.land (cell m array offset 8) (word (0 - Z.b2z bit)) = Z.b2z bit * cell m array offset 8.
Proof.
  destruct bit; [|apply Z.land_0_r]. change (word _) with (Z.ones 64). cbn [Z.b2z].
  rewrite Z.land_ones, Z.mod_small by (easy || apply cell_word). lia.
Qed.

Lemma any_word_set s0 s1 s2 s3 : 0 <= s0 -> 0 <= s1 -> 0 <= s2 -> 0 <= s3 ->
  (0 <? Z.lor (Z.lor (Z.lor s0 s1) s2) s3) = (0 <? in_base 64 [s0; s1; s2; s3]).
Proof.
  intros. set (joined := Z.lor _ s3). assert (0 <= joined) by now subst joined; rewrite !Z.lor_nonneg.
  assert (joined = 0 <-> ((s0 = 0 /\ s1 = 0) /\ s2 = 0) /\ s3 = 0) by now subst joined; rewrite !Z.lor_eq_0_iff.
  cbn [in_base fold_right]. apply eq_true_iff_eq. rewrite !Z.ltb_lt. lia.
Qed.

Lemma odd_scalar_range s : 0 < odd_scalar s < p256_order.
Proof.
  unfold odd_scalar, is_scalar. destruct (Z.ltb_spec 0 s), (Z.ltb_spec s p256_order); try easy.
  destruct (Z.odd s); cbn [andb]; lia.
Qed.

Lemma reached_last k : reached k 0 = 2 * (k / 2) + 1.
Proof. unfold reached. now rewrite Z.div_1_r. Qed.

(** ** The procedure *)

#[local] Opaque cell word reverse_bytes.
#[local] Strategy 100 [Z.add Z.sub Z.mul Z.div Z.modulo Z.pow].
#[local] Ltac arithmetic ::= lia.

Local Ltac subtract_word loaded difference :=
  let rest := fresh in let borrow := fresh in
  step; intros loaded; step; intros rest; step; intros borrow;
  pose proof (borrow_step rest borrow (cell_word _ _ _) ltac:(lia)) as difference; clear rest borrow.

Theorem prepare_scalar_sound : sound prepare_scalar.
Proof.
  enter. cbv [each_word word_at]. step. intros no_borrow.
  subtract_word s0 r0. subtract_word s1 r1. subtract_word s2 r2. subtract_word s3 r3.
  pose proof (big_endian_words m "scalar") as number. cbv beta zeta in number.
  rewrite <- s0, <- s1, <- s2, <- s3 in number. clear s0 s1 s2 s3.
  pose proof (big_endian_bounds m "scalar" 0 32) as range. set (s := from_big_endian _) in number, range.
  repeat match goal with
         | fact : context [word (largest_scalar_word ?i)] |- _ =>
             let x := eval vm_compute in (word (largest_scalar_word i)) in
             change (word (largest_scalar_word i)) with x in fact
         end.
  step. rewrite any_word_set, <- number by apply cell_word.
  replace (_ <? Z.b2z _) with (is_scalar s).
  2: { cbn [in_base fold_right] in number. unfold is_scalar, p256_order. apply eq_true_iff_eq.
       destruct (0 <? s); cbn [andb Z.b2z]; rewrite !Z.ltb_lt; lia. }
  rewrite (Z.mod_small (Z.b2z _) (2 ^ 64)) by (destruct (is_scalar s); cbn [Z.b2z]; lia). intros valid.
  step. rewrite valid. change (2 ^ 1) with 2. replace (cell _ "s" 0 8 mod 2) with (Z.b2z (Z.odd s))
    by (rewrite <- Z.bit0_odd, Z.bit0_mod; cbn [in_base fold_right] in number; clear - number;
        Z.div_mod_to_equations; lia).
  replace (_ mod 2 ^ 64) with (Z.b2z (is_scalar s && negb (Z.odd s)))
    by (destruct (is_scalar s), (Z.odd s); reflexivity).
  intros negated.
  step. rewrite negated, valid.
  replace (word _) with (word (0 - Z.b2z (is_scalar s && Z.odd s))) by (destruct (is_scalar s), (Z.odd s); reflexivity).
  intros kept. step. rewrite negated. intros flipped.
  do 4 (step; rewrite kept, flipped, !masked_word; let stored := fresh "k0" in intros stored). step. intros top.
  leave. fold s. rewrite !view_one. settle. rewrite valid, negated. split; [|split; reflexivity].
  rewrite (view_last _ _ _ _ 4), view_four by lia. fold_numerals. settle. rewrite k0, k1, k2, k3, top, reached_last.
  unfold odd_scalar. destruct (is_scalar s) eqn:in_range; [|reflexivity].
  apply andb_prop in in_range as [above%Z.ltb_lt below%Z.ltb_lt]. pose proof (Zmod_odd s) as parity.
  destruct (Z.odd s); cbn [andb negb Z.b2z app];
    rewrite !Z.mul_0_l, !Z.mul_1_l, ?Z.lor_0_r, ?Z.lor_0_l, !Z.mod_small by apply cell_word;
    clear - r0 r1 r2 r3 no_borrow number parity above below; cbn [in_base fold_right] in *; unfold p256_order in *;
    Z.div_mod_to_equations; lia.
Qed.
#[export] Hint Resolve prepare_scalar_sound : routines.

(** ** Windows *)

Lemma cell_part m array offset bytes more :
  cell m array (Z.of_nat offset) bytes
  = (cell m array 0 (offset + (bytes + more)) / 2 ^ (8 * Z.of_nat offset)) mod 2 ^ (8 * Z.of_nat bytes).
Proof.
  rewrite !cell_add, Z.add_0_l, Z.mul_comm, Z.div_add, Z.div_small, Z.add_0_l by (apply cell_bounds || lia).
  rewrite (Z.mul_comm (2 ^ _)), Z.mod_add, Z.mod_small by (apply cell_bounds || lia). reflexivity.
Qed.

Lemma fetched_window m array bit : 0 <= bit < 256 ->
  (cell m array (bit / 2 ^ 3) 2 / 2 ^ (bit mod 2 ^ 3)) mod 2 ^ 5 = (in_base 64 (view m array 0 8 5) / 2 ^ bit) mod 32.
Proof.
  intros. change (in_base 64) with (number_of 8). rewrite number_of_view by easy. change 32 with (2 ^ 5).
  assert (0 <= bit / 2 ^ 3 < 32 /\ 0 <= bit mod 2 ^ 3 < 8 /\ bit = 8 * (bit / 2 ^ 3) + bit mod 2 ^ 3)
    by (Z.div_mod_to_equations; lia).
  set (byte := bit / 2 ^ 3) in *. set (shift := bit mod 2 ^ 3) in *. clearbody byte shift.
  rewrite <- (Z2Nat.id byte), (cell_part _ _ _ _ (38 - Z.to_nat byte)) by lia.
  replace (Z.to_nat byte + _)%nat with (8 * Z.to_nat 5)%nat by lia.
  apply Z.bits_inj'. intros i ?. rewrite !Z.testbit_mod_pow2 by lia. destruct (Z.ltb_spec i 5); [|reflexivity].
  rewrite !Z.div_pow2_bits, Z.mod_pow2_bits_low, Z.div_pow2_bits by lia. do 2 f_equal. lia.
Qed.
