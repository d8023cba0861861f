(** * Zeros are replaced, by kernels and in one word *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.Function Field.Inverses Field.InversesProof.
From Fieldsmith Require Import Field.BatchProof Slices.LayersProof Slices.Zeros.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Section Field.
  Variable f : field.
  Hypothesis f_usable : usable f = true.

  Local Notation size := (element_bytes f).
  Let limbs_range := usable_bytes f f_usable.

  Lemma with_middle m array half x : 0 <= half -> slice_is f (run_of f m array 0 half) half x ->
    represents f Tight (view m array (size * half) (word_bytes f) (limbs f)) (x half) ->
    slice_is f (run_of f m array 0 (half + 1)) (half + 1) x.
  Proof.
    intros ? front ?. apply (slice_joined f _ _ _ _ (size * half)); [lia .. | assumption |].
    intros ? ->%only_index. now rewrite only_element, Z.add_0_r.
  Qed.

  Lemma item_itself m array n i : are_elements f (run_of f m array 0 n) n -> 0 <= i < n ->
    represents f Tight (view m array (size * i) (word_bytes f) (limbs f)) (residue_at f (run_of f m array 0 n) i).
  Proof. intros all range. fold (item f m array i). rewrite <- (item_of _ _ _ _ _ range).
  now apply slice_itself with (n := n). Qed.

  Lemma zero_word w : field_strategy f = Montgomery -> limb_count f = 1%nat -> has_form f Tight [w] ->
    (residue f [w] =? 0) = negb (0 <? w).
  Proof.
    intros montgomery one tight. pose proof (limb_sum_value f f_usable [w]) as value.
    assert (itself : limb_sum f [w] = w).
    { unfold limb_sum, limb_weights, each_limb, limb_position. rewrite one, montgomery. cbn [seq map weighted_sum].
      rewrite Z.mul_0_r. ring. }
    assert (0 <= w < modulus f).
    { pose proof (limb_sum_bounds f "" InArray Tight [w] (or_introl eq_refl) tight). destruct tight as [_ below].
      cbn [form_range limit] in below. rewrite montgomery in below. fold (limb_sum f [w]) in below. lia. }
    destruct (Z.ltb_spec 0 w).
    - apply Z.eqb_neq. intros zero. rewrite itself, zero in value. apply congruent_small in value; lia.
    - unfold residue. replace (limb_sum f [w]) with 0 by lia. now rewrite Z.mul_0_r.
  Qed.

  Lemma chosen_word (bytes : nat) b k (is_set : bool) : (bytes <= 8)%nat ->
    0 <= b < 2 ^ (8 * Z.of_nat bytes) -> 0 <= k < 2 ^ (8 * Z.of_nat bytes) ->
    Z.lxor (word (Z.lxor b k * Z.b2z is_set)) k mod 2 ^ (8 * Z.of_nat bytes) = if is_set then b else k.
  Proof.
    intros ? ? ?. destruct is_set; cbn [Z.b2z]; [| now rewrite Z.mul_0_r, Z.lxor_0_l, Z.mod_small].
    rewrite <- (Z.mod_small b (2 ^ (8 * Z.of_nat bytes))) at 2 by assumption. apply Z.bits_inj'. intros n ?.
    destruct (Z.lt_ge_cases n (8 * Z.of_nat bytes)); [| now rewrite !Z.mod_pow2_bits_high by lia].
    unfold word. rewrite Z.mul_1_r, !Z.mod_pow2_bits_low, Z.lxor_spec, Z.mod_pow2_bits_low, Z.lxor_spec by lia.
    now destruct (Z.testbit b n), (Z.testbit k n).
  Qed.

  Variable x : Z.
  Hypothesis x_fits : holds_constant f x = true.

  (** Leaves a turn, with what is known of its elements. *)
  Local Ltac each_turn m given :=
    let array name := constr:(residue_at f (run_of f m name 0 (given "count"))) in
    let a := array "a" in let b := array "b" in
    intros [all_a all_b]; field_step; intros constant; step;
    loop (fun i => [("i", i)]) (fun i => [Slice "out" 0 (size * i); Slice "is_zero" 0 8])
         (fun i now => 0 <= i <= given "count" /\
            slice_is f (run_of f now "out" 0 i) i (fun j => if a j =? 0 then x else b j))
         (fun i => given "count" - i) 0;
    [split; [lia | intros ? ?; lia] | |
     let i := fresh in intros i ? ? [? ?] ?; assert (i = given "count") as -> by lia; leave; assumption].

  Lemma item_residue m array n i : 0 <= i < n ->
    residue f (view m array (size * i) (word_bytes f) (limbs f)) = residue_at f (run_of f m array 0 n) i.
  Proof. intros. unfold residue_at. now rewrite item_of. Qed.

  Lemma by_kernels_sound : sound (where_zero f x (each_element f x (by_kernels f))).
  Proof.
    enter. each_turn m given. intros i now ? [? so_far] ?. note (run_room f i 1 (given "count")).
    note (item_itself m "a" _ i all_a). note (item_itself m "b" _ i all_b).
    field_step. intros tested%tested_word. by_flag tested. intros chosen. step. again (i + 1). split; [lia |].
    apply with_middle; [lia | now settle |]. rewrite chosen, (item_residue _ _ (given "count")) by lia.
    destruct (residue_at f _ i =? 0); [exact constant | apply item_itself; [assumption | lia]].
  Qed.

  Lemma in_one_word_sound : field_strategy f = Montgomery -> limb_count f = 1%nat ->
    sound (where_zero f x (each_element f x (in_one_word f))).
  Proof.
    intros montgomery one. assert (one_limb : limbs f = 1) by (unfold limbs; now rewrite one).
    enter. each_turn m given. intros i now ? [? so_far] ?. note (run_room f i 1 (given "count")).
    pose proof (item_itself m "a" _ i all_a ltac:(lia)) as a. pose proof (item_itself m "b" _ i all_b ltac:(lia)) as b.
    step. intros put. step. again (i + 1). split; [lia |].
    apply with_middle; [lia | now settle |]. rewrite <- (item_residue m "a") by lia.
    assert (alone : forall now array at_,
              view now array at_ (word_bytes f) (limbs f) = [cell now array at_ (word_bytes f)])
      by (intros; rewrite one_limb; apply view_one).
    assert (narrow : (word_bytes f <= 8)%nat) by (clear; destruct (field_word f); cbn; lia).
    rewrite !alone in *. rewrite (zero_word _ montgomery one (represents_form a)).
    rewrite (eq_trans put (chosen_word _ _ _ _ narrow (cell_bounds _ _ _ _) (cell_bounds _ _ _ _))).
    now destruct (0 <? _).
  Qed.

  Theorem replace_zeros_sound : sound (replace_zeros f x).
  Proof.
    pose proof by_kernels_sound. pose proof in_one_word_sound. unfold replace_zeros.
    destruct (field_strategy f), (limb_count f) as [| [|]]; auto.
  Qed.
End Field.
