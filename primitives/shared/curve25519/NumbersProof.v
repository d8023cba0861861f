(** * Elements of four words, and the procedures of Numbers.v *)

From Coq Require Import ZArith Znumtheory String List Lia.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions.
From Fieldsmith Require Import Spec.Primitives.X25519 Spec.Primitives.Ed25519 Primes.Curve25519Proof Procedure.Tactic.
From Fieldsmith Require Import Field.Elements Field.ElementsProof Field.KernelsProof Formula.Kernel Formula.KernelProof.
From Fieldsmith Require Import Divsteps.Inversion Divsteps.InversionProof.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.Multiples shared.curve25519.Numbers.
From Primitives Require Import shared.curve25519.ResiduesProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation p := p25519.
Local Notation f := field25519.

(** ** Elements *)

Lemma field25519_usable : usable f = true.
Proof. now vm_compute. Qed.
#[export] Hint Resolve field25519_usable : routines.

(** For [arithmetic] to find in the context. *)
Lemma four_limbs : limbs f = 4.
Proof. reflexivity. Qed.

Lemma four_words words : length words = 4%nat -> Forall (fun x => 0 <= x < 2 ^ 64) words -> has_form f Tight words.
Proof. intros. split; [|exact I]. now apply (within_repeat (2 ^ 64 - 1) 4). Qed.

(** Any four words are an element. [Loose] and [reducible_form] are the same form as [Tight]. *)
Lemma view_is_element m array offset : has_form f Tight (view m array offset 8 4).
Proof. apply four_words; [apply view_length | apply (view_bounds _ _ _ 8)]. Qed.

Lemma limb_sum_is shape words : has_form f shape words -> limb_sum f words = in_base 64 words.
Proof. intros size%has_form_length. rewrite <- in_base_powers, size by easy. reflexivity. Qed.

Lemma residue_is shape words : has_form f shape words -> residue f words = in_base 64 words mod p.
Proof. intros <-%limb_sum_is. unfold residue. now rewrite Z.mul_1_l. Qed.

Lemma represents_number words : has_form f Tight words -> represents f Tight words (in_base 64 words).
Proof. split; [assumption | now apply (residue_is Tight)]. Qed.

Lemma narrow_if_small words x : represents f Tight words x -> in_base 64 words < 2 ^ 255 -> represents f narrow words x.
Proof.
  intros [formed ?] small. split; [split; [apply formed|] | assumption].
  rewrite <- (limb_sum_is _ _ formed) in small. now apply (Z.lt_trans _ _ _ small).
Qed.

Lemma narrow_tight words x : represents f narrow words x -> represents f Tight words x.
Proof. intros [[? _] ?]. now repeat split. Qed.

Lemma reduced_number words x : represents f Reduced words x -> in_base 64 words = x mod p.
Proof.
  intros [formed value]. rewrite (residue_is _ _ formed), Z.mod_small in value; [assumption|].
  rewrite <- (limb_sum_is _ _ formed). exact (reduced_limb_sum _ _ formed).
Qed.

Lemma reduced_narrow words x : represents f Reduced words x -> represents f narrow words x.
Proof.
  intros held. apply narrow_if_small; [split; [apply (reduced_tight f field25519_usable)|]; apply held|].
  rewrite (reduced_number _ _ held). now apply (Z.lt_trans _ p); [apply Z.mod_pos_bound|].
Qed.

Lemma constant_number x : in_base 64 (constant_limbs f x) = x mod p.
Proof.
  assert (small : 0 <= x mod p < p) by now apply Z.mod_pos_bound. unfold constant_limbs.
  change (x * limb_scale f) with (x * 1). rewrite Z.mul_1_r. change (modulus f) with p. revert small.
  generalize (x mod p). intros n. unfold p25519.
  change (in_base _ _) with (n / 1 mod 2 ^ 64 + 2 ^ 64 * (n / 2 ^ 64 mod 2 ^ 64 + 2 ^ 64 *
                             (n / (2 ^ 64 * 2 ^ 64) mod 2 ^ 64 + 2 ^ 64 * (n /
                               (2 ^ 64 * 2 ^ 64 * 2 ^ 64) mod 2 ^ 64 + 0)))).
  rewrite Z.div_1_r, <- !Z.div_div by easy. Z.div_mod_to_equations. lia.
Qed.

Lemma constant_is_narrow x : represents f narrow (constant_limbs f x) x.
Proof.
  assert (formed : has_form f Tight (constant_limbs f x)).
  { apply four_words; [reflexivity|]. repeat apply Forall_cons; try apply Forall_nil; now apply Z.mod_pos_bound. }
  apply narrow_if_small; [split; [assumption|]|]; rewrite ?(residue_is _ _ formed), constant_number; [apply Zmod_mod|].
  now apply (Z.lt_trans _ p); [apply Z.mod_pos_bound|].
Qed.

Lemma constant_words_represent xs : represent_all f narrow (constant_words xs) xs.
Proof.
  exists (map (constant_limbs f) xs). split; [apply flat_map_concat_map|].
  induction xs; constructor; [apply constant_is_narrow | assumption].
Qed.

(** ** Points in arrays *)

Lemma element_at i m array offset count xs : represent_all f narrow (view m array offset 8 count) xs ->
  (i < length xs)%nat -> 4 * Z.of_nat i + 4 <= count ->
  represents f narrow (view m array (offset + 32 * Z.of_nat i) 8 4) (nth i xs 0).
Proof.
  intros held within ?. apply (represent_all_nth _ _ _ _ i) in held; [|assumption].
  change (limb_count f) with 4%nat in held.
  rewrite view_skipn, view_firstn in held by lia.
  now replace (offset + 32 * Z.of_nat i) with (offset + Z.of_nat 8 * Z.of_nat (i * 4)) by lia.
Qed.

Lemma point_is_projective m array offset P :
  holds_point (view m array offset 8 16) P -> holds_projective (view m array offset 8 12) P.
Proof.
  destruct P as [x y]. intros (? & z & ? & held). split; [assumption|]. exists z. split; [assumption|].
  change 12 with (4 + (4 + 4)). rewrite !view_add, <- Z.add_assoc by easy.
  apply (represent_all_app _ _ _ _ [_] [_; _]), (represent_all_app _ _ _ _ [_] [_]); apply represent_all_one.
  - rewrite <- (Z.add_0_r offset). apply (element_at 0 _ _ _ _ _ held); cbn; lia.
  - apply (element_at 1 _ _ _ _ _ held); cbn; lia.
  - apply (element_at 2 _ _ _ _ _ held); cbn; lia.
Qed.

(** ** Bytes *)

Lemma view_of_four m array :
  view m array 0 8 4 = [cell m array 0 8; cell m array 8 8; cell m array 16 8; cell m array 24 8].
Proof. reflexivity. Qed.

Lemma words_as_bytes m array : in_base 64 (view m array 0 8 4) = from_little_endian (view m array 0 1 32).
Proof. now apply (number_from_bytes m array 0 8 4). Qed.

Lemma bytes_of_number m array : view m array 0 1 32 = to_32_bytes (in_base 64 (view m array 0 8 4)).
Proof.
  change (in_base 64) with (number_of 8). rewrite number_of_view, (bytes_of_cell m array 32) by easy.
  change (8 * Z.to_nat 4)%nat with 32%nat. unfold to_32_bytes. generalize (cell m array 0 32). generalize 32%nat.
  intros count.
  induction count as [|count IH]; intros n; [reflexivity|]. cbn [Rfc8439.serialize seq map].
  rewrite IH, <- seq_shift, map_map, Z.div_1_r. f_equal. apply map_ext. intros i.
  now rewrite Nat2Z.inj_succ, Z.pow_succ_r, Z.div_div by lia.
Qed.

Local Ltac decode m :=
  step; intros first; step; intros second; step; intros third; step; intros fourth; leave;
  rewrite <- words_as_bytes, !view_of_four; settle; rewrite first, second, third, fourth; clear;
  cbn [in_base fold_right]; unfold clamped, word;
  generalize (cell_word m "bytes" 0), (cell_word m "bytes" 8), (cell_word m "bytes" 16), (cell_word m "bytes" 24);
  generalize (cell m "bytes" 0 8), (cell m "bytes" 8 8), (cell m "bytes" 16 8), (cell m "bytes" 24 8);
  intros; Z.div_mod_to_equations; lia.

Lemma load_coordinate_sound : sound load_coordinate.
Proof. enter. decode m. Qed.

Lemma clamp_sound : sound clamp.
Proof. enter. decode m. Qed.

Lemma clamped_range n : 2 ^ 254 <= clamped n < 2 ^ 255.
Proof. unfold clamped. Z.div_mod_to_equations. lia. Qed.

(** ** The inverse *)

Lemma inverse_of a inverse : 0 <= a < p -> (a = 0 -> inverse = 0) -> (Z.gcd a p = 1 -> (inverse * a) mod p = 1 mod p) ->
  inverse === over 1 a.
Proof.
  intros ? zero unit. destruct (Z.eq_dec a 0) as [->|].
  - now rewrite zero, over_power, Z.pow_0_l.
  - assert (nonzero a) by (apply nonzero_residue; now rewrite Z.mod_small). apply (cancel a); [assumption|].
    rewrite !(Z.mul_comm a), over_value by assumption. split.
    apply unit, Zgcd_1_rel_prime, rel_prime_le_prime; [exact p25519_is_prime | lia].
Qed.

Lemma invert_words_25519 : sound (invert_words p 1).
Proof. apply invert_words_sound. now vm_compute. Qed.
#[local] Hint Resolve invert_words_25519 : routines.

Lemma invert_sound : sound invert.
Proof.
  enter. intros _. pose proof four_limbs. assert (Z.of_nat (word_count p) = 4) by reflexivity.
  assert (number : forall now, in_words (word_count p) (view now "out" 0 8 4) = in_base 64 (view now "out" 0 8 4)).
  { intros now. exact (limb_sum_is _ _ (view_is_element now "out" 0)). }
  step; [apply view_is_element|]. change (limbs f) with 4 in *. set (a := residue f _). intros reduced%reduced_number.
  assert (small : 0 <= a < p) by apply (residue_bounds f field25519_usable).
  rewrite Z.mod_small in reduced by assumption.
  step; change (Z.of_nat (word_count p)) with 4 in *; cbv zeta; rewrite !number, reduced; [apply small|].
  intros (_ & zero & unit). leave. change (limbs f) with 4. fold a. rewrite <- (inverse_of _ _ small zero unit).
  apply represents_number, view_is_element.
Qed.

#[export] Hint Resolve load_coordinate_sound clamp_sound invert_sound : routines.

(** ** The bits of a scalar *)

Lemma cell_bit m array bytes : forall offset i, 0 <= i < 8 * Z.of_nat bytes ->
  Z.testbit (cell m array offset bytes) i = Z.testbit (cell m array (offset + i / 8) 1) (i mod 8).
Proof.
  induction bytes as [|bytes IH]; intros offset i ?; [lia|]. rewrite (cell_add m array 1 bytes).
  pose proof (cell_byte m array offset). change (8 * Z.of_nat 1) with 8. rewrite Z.mul_comm.
  destruct (Z.lt_ge_cases i 8).
  - now rewrite <- (Z.mod_pow2_bits_low _ 8), Z.mod_add, Z.div_small, Z.add_0_r, !Z.mod_small by lia.
  - replace i with (i - 8 + 8) at 1 by ring. rewrite <- Z.div_pow2_bits, Z.div_add, Z.div_small, Z.add_0_l, IH by lia.
    f_equal; [f_equal|]; Z.div_mod_to_equations; lia.
Qed.

Lemma scalar_taken m words :
  view m "bits" 0 8 4 = words -> view m "bits" 32 8 1 = [0] -> cell m "bits" 0 40 = in_base 64 words.
Proof.
  intros <- zero. rewrite <- (number_of_view m "bits" 8 5), (view_split 4), number_of_app by easy.
  change (view m "bits" (0 + _) 8 _) with (view m "bits" 32 8 1). rewrite zero.
  apply (eq_trans (y := _ + _ * 0) eq_refl).
  now rewrite Z.mul_0_r, Z.add_0_r.
Qed.

Lemma bits_from_value m position i : 0 <= position < 296 -> 0 <= i < 25 ->
  Z.testbit (cell m "bits" (position / 8) 4 / 2 ^ (position mod 8)) i = Z.testbit (cell m "bits" 0 40) (position + i).
Proof.
  intros. rewrite Z.div_pow2_bits, (cell_bit _ _ 4), (cell_bit _ _ 40) by (Z.div_mod_to_equations; lia).
  f_equal; [f_equal|]; Z.div_mod_to_equations; lia.
Qed.
