(** * Messages, keys and the accumulator *)

From Coq Require Import ZArith String List Lia Setoid.
From Fieldsmith Require Import Spec.Contract Spec.Primitives.Rfc8439 Procedure.Meaning Procedure.Views.
From Primitives Require Import shared.BytesProof poly1305.Poly1305Contracts poly1305.Poly1305State.
From Primitives Require Import poly1305.Poly1305Kernels.
From Primitives Require Import poly1305.Poly1305LanesProof.
Import ListNotations.
Local Open Scope Z_scope.

(** ** The coefficients of a message *)

Lemma Zlength_app {A} (xs ys : list A) : Zlength (xs ++ ys) = Zlength xs + Zlength ys.
Proof. rewrite !Zlength_correct, app_length. lia. Qed.

Lemma view_Zlength m array offset bytes count : 0 <= count -> Zlength (view m array offset bytes count) = count.
Proof. rewrite Zlength_correct. apply view_count. Qed.

Lemma little_endian_app xs ys : little_endian (xs ++ ys) = little_endian xs + 2 ^ (8 * Zlength xs) * little_endian ys.
Proof. now rewrite !number_of_bytes, number_of_app, Nat.mul_1_l, Zlength_correct. Qed.

Lemma little_endian_bounds m array offset count :
  0 <= count -> 0 <= little_endian (view m array offset 1 count) < 2 ^ (8 * count).
Proof. apply (number_of_view_bounds m array offset 1). Qed.

Lemma coefficients_app blocks rest :
  Zlength blocks mod 16 = 0 -> coefficients (blocks ++ rest) = coefficients blocks ++ coefficients rest.
Proof.
  intros whole. assert (exists count, length blocks = 16 * count)%nat as [count sized].
  { exists (Z.to_nat (Zlength blocks / 16)). rewrite Zlength_correct in *. Z.div_mod_to_equations. lia. }
  clear whole. revert blocks sized. induction count as [|count IH]; intros blocks sized; [now destruct blocks|].
  rewrite <- (firstn_skipn 16 blocks), <- app_assoc. unfold coefficients in *.
  rewrite !(chunks_cons 16 (firstn 16 blocks)) by (rewrite ?firstn_length; lia). cbn [map].
  now rewrite IH by (rewrite skipn_length; lia).
Qed.

Lemma one_coefficient bytes :
  0 < Zlength bytes <= 16 -> coefficients bytes = [little_endian bytes + 2 ^ (8 * Zlength bytes)].
Proof.
  intros short. unfold coefficients, chunks. rewrite Zlength_correct in short.
  replace (pieces 16 bytes) with 1%nat by (apply Nat.div_unique with (length bytes - 1)%nat; lia).
  cbn [seq map]. change (skipn _ bytes) with bytes. rewrite firstn_all2, little_endian_app by lia.
  now rewrite Z.mul_1_r.
Qed.

Lemma two_words m array offset :
  little_endian (view m array offset 1 16) = cell m array offset 8 + cell m array (offset + 8) 8 * 2 ^ 64.
Proof. rewrite Z.mul_comm, <- (cell_add m array 8 8). symmetry. apply (cell_from_bytes m array offset 16). Qed.

Lemma block_coefficient m array offset :
  coefficients (view m array offset 1 16) = [cell m array offset 8 + cell m array (offset + 8) 8 * 2 ^ 64 + 2 ^ 128].
Proof. now rewrite one_coefficient, two_words, view_Zlength by now rewrite ?view_Zlength. Qed.

Lemma view_coefficients m array count : 0 <= count ->
  forall offset, coefficients (view m array offset 1 (16 * count)) = full_blocks (view m array offset 8 (2 * count)).
Proof.
  revert count. refine (view_induction (fun _ _ => _) 16 _ _); [reflexivity|]. intros offset count ? IH.
  rewrite !Z.mul_add_distr_l, !view_add, coefficients_app, block_coefficient by (lia || now rewrite view_Zlength).
  rewrite (view_cons m array offset 8 (2 * 1)), (view_one m array _ 8) by lia. cbn [app full_blocks]. now f_equal.
Qed.

(** What a message becomes if its last block has that [pad]. *)
Definition padded (pad : Z) (message : list Z) : list Z := if pad =? 0 then message else pad16 message.

Lemma pad16_zeros xs : pad16 xs = xs ++ repeat 0 (Z.to_nat (- Zlength xs mod 16)).
Proof.
  unfold pad16, pieces. do 2 f_equal. apply Nat2Z.inj.
  rewrite Zlength_correct, Nat2Z.inj_sub_max, Nat2Z.inj_mul, Nat2Z.inj_div.
  Z.div_mod_to_equations. lia.
Qed.

Lemma pad16_whole xs : Zlength (pad16 xs) mod 16 = 0.
Proof.
  rewrite pad16_zeros, Zlength_app, (Zlength_correct (repeat _ _)), repeat_length. Z.div_mod_to_equations. lia.
Qed.

Lemma padded_app pad blocks rest : Zlength blocks mod 16 = 0 -> padded pad (blocks ++ rest) = blocks ++ padded pad rest.
Proof.
  intros whole. unfold padded. destruct (pad =? 0); [reflexivity|]. rewrite !pad16_zeros, <- app_assoc, Zlength_app.
  do 4 f_equal. Z.div_mod_to_equations. lia.
Qed.

Lemma padded_whole pad blocks : Zlength blocks mod 16 = 0 -> padded pad blocks = blocks.
Proof.
  intros whole. rewrite <- (app_nil_r blocks), padded_app by assumption. unfold padded. now destruct (pad =? 0).
Qed.

Lemma last_coefficient pad bytes : 0 <= pad <= 1 -> 0 < Zlength bytes < 16 ->
  coefficients (padded pad bytes) = [little_endian bytes + (1 - pad) * 2 ^ (8 * Zlength bytes) + pad * 2 ^ 128].
Proof.
  intros ? short. assert (pad = 0 \/ pad = 1) as [-> | ->] by lia; cbn [padded Z.eqb].
  - rewrite one_coefficient by lia. f_equal. ring.
  - assert (sized : Zlength (pad16 bytes) = 16).
    { rewrite pad16_zeros, Zlength_app, (Zlength_correct (repeat _ _)), repeat_length. Z.div_mod_to_equations. lia. }
    assert (zeros : forall n, little_endian (repeat 0 n) = 0)
      by (unfold little_endian; induction n; cbn [repeat fold_right]; lia).
    rewrite one_coefficient, sized, pad16_zeros, little_endian_app, zeros by lia. f_equal. change (8 * 16) with 128.
    ring.
Qed.

(** [count] bytes from two loads: of the first [first] bytes, and of the last [last]. *)
Lemma overlapping_loads first last m array stop count mark :
  Z.of_nat first <= count <= Z.of_nat first + Z.of_nat last ->
  little_endian (view m array (stop - count) 1 count) + mark * 2 ^ (8 * count) =
  cell m array (stop - count) first +
  (cell m array (stop - Z.of_nat last) last + mark * 2 ^ (8 * Z.of_nat last))
  / 2 ^ (8 * (Z.of_nat first + Z.of_nat last - count)) * 2 ^ (8 * Z.of_nat first).
Proof.
  intros covered. set (shared := Z.of_nat first + Z.of_nat last - count). set (rest := count - Z.of_nat first).
  rewrite !cell_from_bytes, (view_split (Z.of_nat first) m array _ 1 count),
    (view_split shared m array _ 1 (Z.of_nat last)),
    !little_endian_app, !view_Zlength by lia.
  replace (stop - Z.of_nat last + Z.of_nat 1 * shared) with (stop - count + Z.of_nat 1 * Z.of_nat first) by lia.
  replace (Z.of_nat last - shared) with rest by lia. fold rest. set (high := little_endian (view _ _ _ _ rest)).
  pose proof (little_endian_bounds m array (stop - Z.of_nat last) shared ltac:(lia)) as dropped.
  replace (8 * Z.of_nat last) with (8 * shared + 8 * rest) by lia.
  replace (8 * count) with (8 * Z.of_nat first + 8 * rest) by lia. rewrite !Z.pow_add_r by lia.
  erewrite <- (Z.div_unique_pos _ _ (high + mark * 2 ^ (8 * rest)) _ dropped); ring.
Qed.

Lemma quotient_bounds x d limit : 0 <= x < limit -> 0 < d -> 0 <= x / d < limit.
Proof. intros. Z.div_mod_to_equations. nia. Qed.

(** ** The key *)

(** Every key has two words within the block kernel's bounds, and they are those that [put_multiplier] computes. *)
Lemma clamped_words key low high :
  0 <= low < 2 ^ 64 -> little_endian (firstn 16 key) = low + high * 2 ^ 64 ->
  let r0 := Z.land low 0x0ffffffc0fffffff in
  let q := Z.land high 0x0ffffffc0ffffffc / 4 in
  poly1305_r key = r0 + q * 2 ^ 66 /\ 0 <= r0 < 2 ^ 60 /\ 0 <= q < 2 ^ 58.
Proof.
  intros word halves r0 q. unfold poly1305_r. rewrite halves. clear halves.
  assert (masked : forall x mask bits, 0 <= bits -> Z.land x mask mod 2 ^ bits = Z.land x (mask mod 2 ^ bits)).
  { intros x mask bits natural. now rewrite <- !Z.land_ones, Z.land_assoc. }
  set (r := Z.land (low + _) _). set (r1 := Z.land high 0x0ffffffc0ffffffc) in *.
  assert (lower : r mod 2 ^ 64 = r0).
  { unfold r. rewrite masked, Z.land_comm by easy. change (_ mod 2 ^ 64) with (Z.land 0x0ffffffc0fffffff (Z.ones 64)).
    now rewrite <- Z.land_assoc, (Z.land_comm (Z.ones 64)), Z.land_ones, Z.mod_add, Z.mod_small, Z.land_comm. }
  assert (upper : r / 2 ^ 64 = r1).
  { unfold r. now rewrite <- Z.shiftr_div_pow2, Z.shiftr_land, Z.shiftr_div_pow2, Z.div_add, Z.div_small. }
  assert (short0 : r0 mod 2 ^ 60 = r0) by now apply masked.
  assert (short1 : r1 mod 2 ^ 60 = r1) by now apply masked.
  assert (by_four : r1 mod 2 ^ 2 = 0) by (unfold r1; rewrite masked by easy; apply Z.land_0_r).
  unfold q. clearbody r r0 r1. clear masked. Z.div_mod_to_equations. lia.
Qed.

Lemma key_words m :
  let low := Z.land (cell m "key" 0 8) 0x0ffffffc0fffffff in
  let high := Z.land (cell m "key" 8 8) 0x0ffffffc0ffffffc / 4 in
  0 <= low /\ 0 <= high /\ holds_key [low; high] (view m "key" 16 8 2) (view m "key" 0 1 32).
Proof.
  destruct (clamped_words (view m "key" 0 1 32) _ (cell m "key" 8 8) (cell_word m "key" 0)) as (is_r & [] & []).
  { rewrite view_firstn by easy. apply two_words. }
  repeat split; try assumption; [now symmetry|]. unfold poly1305_s. now rewrite view_skipn, number_from_bytes.
Qed.

(** ** The accumulator *)

Lemma first_block low high pad r : pad <= 7 -> accumulates 7 [low; high; pad] r [low + high * 2 ^ 64 + pad * 2 ^ 128].
Proof.
  split; [assumption|]. apply equal_congruent. unfold residue_at.
  cbn [skipn weighted_sum residue_weights horner fold_left]. ring.
Qed.

Lemma accumulates_more top top' g g' r ns more :
  accumulates top g r ns -> top_word g' <= top' /\ (p1305 | residue_at g' 0 - horner r (residue_at g 0) more) ->
  accumulates top' g' r (ns ++ more).
Proof.
  intros [_ earlier] [small later]. split; [exact small|]. change (residue_at g' 0 == horner r 0 (ns ++ more)).
  unfold horner. rewrite fold_left_app. etransitivity; [exact later|now apply horner_congruent].
Qed.

(** An accumulator may stand for all that it has absorbed, as one coefficient. *)
Lemma accumulates_itself top g r : top_word g <= top -> accumulates top g r [residue_at g 0].
Proof. split; [assumption|]. now apply equal_congruent. Qed.

Lemma accumulates_after top top' g g' r ns more :
  accumulates top g r ns -> accumulates top' g' r (residue_at g 0 :: more) -> accumulates top' g' r (ns ++ more).
Proof. apply accumulates_more. Qed.

Lemma accumulates_loosely g r ns : accumulates 4 g r ns -> accumulates 7 g r ns.
Proof. intros []. split; [lia|assumption]. Qed.

Lemma polynomial_is_horner r ns : poly1305_polynomial r ns = (horner r 0 ns * r) mod p1305.
Proof.
  induction ns as [|n ns IH] using rev_ind; [reflexivity|]. unfold poly1305_polynomial, horner in *.
  rewrite !fold_left_app, IH. cbn [fold_left]. now rewrite <- Zmult_mod_idemp_l, Zplus_mod_idemp_l, Zmult_mod_idemp_l.
Qed.

(** The tag kernel, after one more block of 0, gives the RFC's tag. *)
Theorem tag_correct m array h r s key message :
  holds_key r s key -> accumulates 4 h (multiplier_in r) (coefficients message ++ [0]) ->
  (2 ^ 128 | number_of 8 (view m array 0 8 2) - (residue_at h 0 mod p1305 + number_of 8 s)) ->
  view m array 0 1 16 = poly1305 key message.
Proof.
  intros (_ & -> & ->) [_ [k reduced%Z.sub_move_r]] tagged. unfold horner in reduced. rewrite fold_left_app in reduced.
  cbn [fold_left] in reduced. fold (horner (poly1305_r key) 0 (coefficients message)) in reduced.
  rewrite reduced, Z.add_0_r, (Z.add_comm (k * p1305)), Z_mod_plus_full, <- polynomial_is_horner,
    number_of_view in tagged by easy.
  rewrite (bytes_of_cell m array 16). now apply serialize_congruent.
Qed.
