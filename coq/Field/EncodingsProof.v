(** * The conversions between elements and bytes are sound *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Field.WrappersProof Field.DigitsProof.
From Fieldsmith Require Import Field.Encodings.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

(** Of a number of [total] bytes, the [count] that follow the [skipped] least significant ones. *)
Definition digits (order : byte_order) (m : storage) (total skipped count : Z) : Z :=
  stretch order m "bytes" (match order with LittleEndian => skipped | BigEndian => total - skipped - count end) count.

Lemma digits_add order m total skipped low high : 0 <= low -> 0 <= high ->
  digits order m total skipped (low + high)
  = digits order m total skipped low + 2 ^ (8 * low) * digits order m total (skipped + low) high.
Proof.
  intros. unfold digits. destruct order; [now apply little_add |]. rewrite (Z.add_comm low), big_add by assumption.
  f_equal; [| f_equal]; f_equal; ring.
Qed.

Lemma all_digits order m total : digits order m total 0 total = number_in order (view m "bytes" 0 1 total).
Proof. unfold digits. destruct order; [| rewrite Z.sub_0_r, Z.sub_diag]; reflexivity. Qed.

Section Encodings.
  Variable f : field.
  Hypothesis f_usable : usable f = true.

  Local Notation element_size := (limb_bytes f * limbs f).
  Local Notation p := (modulus f).

  Let limbs_range := usable_bytes f f_usable.
  Let sizes := usable_sizes f f_usable.

  Theorem is_odd_sound : sound (is_odd f).
  Proof.
    enter. intros valid. step. intros encoded. leave. rewrite <- encoded, (view_cons _ "bytes") by lia.
    cbn [number_in in_base fold_right]. Z.div_mod_to_equations. lia.
  Qed.

  Lemma canonical_test_sound order : sound (canonical_test f order).
  Proof. now apply is_canonical_kernel_sound. Qed.

  Local Hint Resolve canonical_test_sound : routines.

  Theorem is_canonical_sound order : sound (is_canonical f order).
  Proof. enter. step. intros tested%tested_word. now leave. Qed.

  Theorem from_canonical_bytes_sound order : sound (from_canonical_bytes f order).
  Proof.
    enter. step. intros tested%tested_word. field_step. intros zero. step. intros decoded.
    by_flag tested. intros chosen. leave. rewrite chosen. split; [assumption |]. now destruct (_ <? p).
  Qed.

  Let block_size :
    block_bytes f = 8 * Z.of_nat (block_words f) /\ Z.of_nat (block_words f) = Z.of_nat (2 * word_count p).
  Proof. now split. Qed.

  Lemma reduce_block_sound order : sound (reduce_block f order).
  Proof.
    enter. intros short. step. intros cleared.
    pose (filled i now :=
      0 <= i <= given "length" /\ stretch LittleEndian now "words" 0 i = digits order m (given "length") 0 i).
    assert (longer : forall i bytes now next, filled i now ->
              changes_only here [Slice "words" i (Z.of_nat bytes)] now next -> i + Z.of_nat bytes <= given "length" ->
              cell next "words" i bytes = digits order m (given "length") i (Z.of_nat bytes) ->
              filled (i + Z.of_nat bytes) next).
    { intros i bytes now next [? so_far] ? ? stored. split; [lia |].
      rewrite little_add, digits_add, Z.add_0_l, little_cell, stored, <- so_far by lia. unfold stretch. now settle. }
    loop (fun i => [("i", i)]) (fun i => [Slice "words" 0 i]) filled (fun i => given "length" - i) 0.
    { split; [lia | now destruct order]. }
    { intros i now ? so_far. pose proof (proj1 so_far). rewrite word_small by lia. intros ?.
      destruct order; step; intros stored; step; again (i + 8); apply (longer i 8%nat now); try assumption; try lia;
        rewrite stored; unfold digits.
      - now rewrite little_cell.
      - rewrite big_cell. apply Z.mod_small, (reversed_bounds 8). }
    intros whole middle ? words_filled _. pose proof (proj1 words_filled).
    loop (fun i => [("i", i)]) (fun i => [Slice "words" 0 i]) filled (fun i => given "length" - i) whole.
    { assumption. }
    { intros i now ? so_far. pose proof (proj1 so_far). intros ?.
      destruct order; step; intros stored; step; again (i + 1); apply (longer i 1%nat now); try assumption; try lia;
        rewrite stored; unfold digits, stretch; change (Z.of_nat 1) with 1; rewrite view_one;
        cbn [number_in rev app in_base fold_right]; lia. }
    intros i now ? [? all] ?. assert (i = given "length") as -> by lia.
    step. intros reduced. leave. rewrite <- all_digits, <- all, <- (little_padded _ _ _ (block_bytes f)).
    - now rewrite little_words in reduced by lia.
    - lia.
    - unfold stretch. settle. apply (zero_above _ _ 0); [lia |]. unfold block_bytes.
      rewrite <- little_words, cleared by lia. apply in_base_zeros.
  Qed.

  Local Hint Resolve reduce_block_sound : routines.

  (** The two orders take the same steps, at different places. *)
  Theorem reduce_bytes_sound order : holds_constant f (block_weight f) = true -> sound (reduce_bytes f order).
  Proof.
    intros held. pose (at_block low total := (block_bytes f | low) /\ 0 <= low <= total).
    pose (high_part m total low := digits order m total low (total - low)).
    assert (horner : forall m total low, block_bytes f <= low <= total ->
              high_part m total (low - block_bytes f)
              = high_part m total low * block_weight f + digits order m total (low - block_bytes f) (block_bytes f)).
    { intros. unfold high_part, block_weight. rewrite Z.sub_sub_distr, Z.add_comm, digits_add, Z.sub_add by lia. ring. }
    enter.
    loop (fun low => [("low", low)]) (fun _ => []) (fun low _ => at_block low (given "length"))
         (fun low => given "length" - low) 0.
    { split; [apply Z.divide_0_r | lia]. }
    { intros low now ? [? ?]. rewrite word_small by lia. intros ?. step. again (low + block_bytes f).
      split; [auto using Z.divide_add_r, Z.divide_refl | lia]. }
    intros top now ? [? ?]. rewrite word_small by lia. intros ?.
    pose (summed low now := at_block low (given "length") /\
            represents f Tight (view now "sum" 0 (word_bytes f) (limbs f)) (high_part m (given "length") low)).
    apply leads_in_turn, leads_weaken with
      (P := fun vs next leaked => vs = [("length", given "length"); ("low", top)] /\ leaked = [] /\
                                  changes_only here [Slice "sum" 0 (element_size)] now next /\ summed top next).
    { destruct order; (step; [lia |]); now intros ?. }
    intros ? first ? (-> & -> & ? & began).
    loop (fun low => [("low", low)]) (fun _ => [Slice "sum" 0 (element_size); Slice "t" 0 (element_size)]) summed
         (fun low => low) top.
    - assumption.
    - intros low later ? [[whole ?] so_far] ?.
      assert (block_bytes f <= low) by (apply Z.divide_pos_le; lia || assumption).
      step. field_step. intros weight. field_step. intros shifted.
      rewrite (represents_residue so_far), (represents_residue weight) in shifted.
      destruct order; (step; [lia |]); intros block; field_step; intros added; again (low - block_bytes f).
      all: split; [split; [auto using Z.divide_sub_r, Z.divide_refl | lia] |].
      all: rewrite (represents_residue shifted), (represents_residue block) in added; now rewrite horner by lia.
    - intros low later ? [_ all] ->. field_step. intros copied. leave.
      unfold high_part in all. rewrite Z.sub_0_r, all_digits in all. now rewrite copied.
  Qed.
End Encodings.
