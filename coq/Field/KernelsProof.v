(** * The contracts of a field's kernels give their specifications

    A contract speaks of the sums of limbs, and each of those is its residue times [limb_scale]. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.Operations Spec.FormulaContract.
From Fieldsmith Require Import Spec.Function Spec.FieldFunctions Base.Congruence Base.MultiplesProof.
From Fieldsmith Require Import Procedure.Language Procedure.Meaning Field.Kernels.
From Fieldsmith Require Import Field.ParametersProof Field.ElementsProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

(** ** Parameters *)

Lemma element_declared f how name shape :
  declares (element_array f how name) (element f name (as_passing (element_array f how name)) shape).
Proof.
  unfold declares, describes. cbn [element number_parameter as_argument bounds value_weights].
  rewrite form_bounds_length. unfold limb_weights, each_limb. now rewrite map_length, seq_length.
Qed.

Lemma words_declared w how name count :
  declares (Array how name (word_bytes w) (Exactly (Z.of_nat count)))
    (full_limbs w name (as_passing (Array how name 8 (Exactly 0))) count).
Proof. unfold declares, describes. cbn. unfold powers. now rewrite !map_length, seq_length, repeat_length. Qed.

Lemma words_fit w (v : values) name how count :
  fits v (full_limbs w name how count) <->
  length (v name) = count /\ Forall (fun x => 0 <= x < 2 ^ word_bits w) (v name).
Proof. rewrite <- (Z.sub_add 1 (2 ^ _)), <- (within_repeat (word_max w)). unfold fits. cbn. tauto. Qed.

Lemma words_number w v name how count :
  fits v (full_limbs w name how count) -> number v (full_limbs w name how count) = in_base (word_bits w) (v name).
Proof. intros [<- _]%words_fit. apply in_base_powers. now destruct w. Qed.

Lemma words_equal w v name how v' name' how' count :
  fits v (full_limbs w name how count) -> fits v' (full_limbs w name' how' count) ->
  number v (full_limbs w name how count) = number v' (full_limbs w name' how' count) -> v name = v' name'.
Proof.
  intros one other. rewrite !words_number by assumption. apply words_fit in one as [? ?], other as [? ?].
  apply in_base_injective; congruence.
Qed.

Lemma single_fits (v : values) name how bytes most :
  fits v (single name how bytes most) <-> exists x, v name = [x] /\ 0 <= x <= most.
Proof.
  unfold fits. cbn. split; [| intros (x & -> & range); repeat constructor; apply range].
  intros [bounded _]. inversion bounded as [| ? x ? ? ? rest]. inversion rest. now exists x.
Qed.

Lemma single_number v name how bytes most :
  fits v (single name how bytes most) -> number v (single name how bytes most) = word_of v name.
Proof. intros (x & is_x & _)%single_fits. unfold number, word_of. cbn -[Z.mul]. rewrite is_x. cbn [hd]. lia. Qed.

Lemma weighted_sum_last w x : forall weights xs, length weights = length xs ->
  weighted_sum (weights ++ [w]) (xs ++ [x]) = weighted_sum weights xs + w * x.
Proof. induction weights as [| ? ? IH]; intros [| ? ?] [=]; cbn; rewrite ?IH by assumption; ring. Qed.

Lemma weighted_sum_rev : forall weights xs, length weights = length xs ->
  weighted_sum (rev weights) (rev xs) = weighted_sum weights xs.
Proof.
  induction weights as [| ? ? IH]; intros [| ? ?] [=]; [easy |]. cbn.
  rewrite weighted_sum_last, IH by now rewrite ?rev_length. ring.
Qed.

Lemma rev_repeat {A} (x : A) n : rev (repeat x n) = repeat x n.
Proof. induction n as [| n IH]; [reflexivity |]. cbn. now rewrite IH, repeat_cons. Qed.

Section Kernels.
  Variables (name : string) (f : field).
  Hypothesis f_usable : usable f = true.

  Local Notation p := (modulus f).
  Local Infix "===" := (congruent p) (at level 70).
  Local Notation bytes order how bound := (encoding f (default_settings order) how 255 bound).

  Lemma encoding_bounds order how bound :
    bounds (as_argument (bytes order how bound)) = map (pair 0) (repeat 255 (byte_count p)).
  Proof.
    assert (0 < byte_count p)%nat.
    { unfold byte_count, divide_up, modulus_bits. pose proof (Z.log2_nonneg p). Z.div_mod_to_equations. lia. }
    cbn [encoding number_parameter as_argument bounds element_bounds]. rewrite <- repeat_cons.
    replace (byte_count p) with (S (byte_count p - 1)) at 3 by lia.
    destruct order; [reflexivity | exact (f_equal _ (rev_repeat 255 (S _)))].
  Qed.

  Lemma encoding_declared order how bound :
    declares (byte_array f how) (bytes order (as_passing (byte_array f how)) bound).
  Proof.
    unfold declares, describes. rewrite encoding_bounds, map_length, repeat_length. repeat split.
    destruct order; cbn; unfold powers; now rewrite ?rev_length, map_length, seq_length.
  Qed.

  Lemma encoding_number v order how bound :
    fits v (bytes order how bound) -> number v (bytes order how bound) = number_in order (v "bytes").
  Proof.
    intros [size%within_length _]. rewrite encoding_bounds, map_length, repeat_length in size. cbn in size.
    unfold number, number_in. rewrite <- in_base_powers by easy.
    destruct order; cbn; rewrite ?rev_length, size; [easy |].
    rewrite <- (rev_involutive (v "bytes")) at 1. apply weighted_sum_rev. unfold powers.
    now rewrite rev_length, map_length, seq_length.
  Qed.

  (** ** Arguments that C cannot pass out of range *)

  Section Passed.
    Variables (s : specification) (before : values).
    Hypothesis admitted : admits s before.
    Hypothesis distinct : nodup string_dec (map formal_name (formals s)) = map formal_name (formals s).

    Let argument_typed x := typed_elements _ _ _ x (proj1 admitted) (eq_ind _ _ (NoDup_nodup _ _) _ distinct).

    Lemma bytes_admitted order : In (byte_array f Reads) (formals s) -> fits before (bytes order InArray None).
    Proof.
      intros [size small]%argument_typed. split; [| exact I]. rewrite encoding_bounds. apply within_repeat.
      split; [now apply Nat2Z.inj | assumption].
    Qed.

    Lemma words_admitted w how a passing count :
      In (Array how a (word_bytes w) (Exactly (Z.of_nat count))) (formals s) ->
      fits before (full_limbs w a passing count).
    Proof.
      intros [size small]%argument_typed. apply words_fit. rewrite bits_in_bytes.
      split; [now apply Nat2Z.inj | assumption].
    Qed.

    Lemma word_admitted a size most : In (SecretWord a size) (formals s) ->
      (word_of before a < 2 ^ (8 * Z.of_nat size) -> word_of before a <= most) ->
      fits before (single a Scalar size most).
    Proof.
      intros [one small]%argument_typed bounded. apply single_fits. unfold word_of in bounded.
      cbn [formal_name formal_bytes element_count] in *.
      destruct (before a) as [| x []]; cbn [length hd] in *; try lia. exists x. inversion_clear small. intuition.
    Qed.
  End Passed.

  Local Ltac each := repeat apply Forall_cons; try apply Forall_nil.
  Local Ltac one_by_one := repeat match goal with H : Forall _ (_ :: _) |- _ => apply Forall_cons_iff in H as [? H] end.

  Local Ltac declared :=
    repeat apply Forall2_cons; try apply Forall2_nil;
    first [ apply (element_declared f Reads) | apply (element_declared f Writes) | apply (encoding_declared _ Reads)
          | apply (encoding_declared _ Writes) | apply (words_declared f Reads) | apply (words_declared f Writes)
          | apply (words_declared f Updates) | apply (words_declared Word64 Reads) | easy ].

  Local Ltac inputs_fit admitted :=
    each; lazymatch goal with
          | |- fits ?v (element _ ?a _ ?shape) => change (has_form f shape (v a)); try apply admitted
          | |- fits _ (full_limbs _ _ _ _) =>
              eapply (words_admitted _ _ admitted eq_refl); cbn; unfold element_array, limbs; eauto 6
          | |- fits _ (encoding _ _ _ _ _) => apply (bytes_admitted _ _ admitted eq_refl); cbn; auto
          | |- _ => apply (word_admitted _ _ admitted eq_refl); [cbn; auto | try (intros _; apply admitted)]
          end.

  Local Notation out shape := (element f "out" OutArray shape).
  Local Notation operand a shape := (element f a InArray shape).

  (** ** Congruences *)

  Lemma congruence_meets order result operands factor formula s :
    those is_read (result :: operands) = operands -> those is_written (result :: operands) = [result] ->
    nodup string_dec (map parameter_name (result :: operands)) = map parameter_name (result :: operands) ->
    Forall2 declares (formals s) (result :: operands) ->
    (forall before, admits s before -> Forall (fits before) operands) ->
    (forall before after ins outs x, Forall (fits before) operands -> fits after result ->
       Forall (fun i => term_value ins outs (x i) = number before (nth i operands result)) (seq 0 (length operands)) ->
       number after result * factor === term_value ins outs (formula x) -> promises s before after 0) ->
    kernel_meets (Straight (congruence f (default_settings order) result operands (fun _ => []) factor formula)) s.
  Proof.
    intros ? ? ? ? fit promised. apply (parameters_meet true _ operands [result]); trivial.
    intros before admitted. split; [auto |]. intros after ins outs ? read_at written_at claimed. one_by_one.
    eapply promised with (x := fun i => given (result :: operands) (nth i operands result)); auto.
    - apply Forall_forall. intros i ?%in_seq. rewrite Forall_nth in read_at. apply read_at. lia.
    - apply congruent_divides. match goal with H : _ = number after result |- _ => rewrite <- H end.
      now rewrite <- scaled_value.
  Qed.

  Lemma element_number v a how shape : number v (element f a how shape) === residue f (v a) * limb_scale f.
  Proof. exact (limb_sum_value f f_usable (v a)). Qed.

  (** Leaves the promise, given [claim], which has the number of each operand in place of its term. *)
  Local Ltac by_congruence order result operands factor formula :=
    apply sound_kernel, (congruence_meets order result operands factor formula); try reflexivity;
    [ declared | intros before admitted; inputs_fit admitted
    | intros before after ins outs x read written located claim; cbn [length seq] in located; one_by_one;
      rewrite ?scaled_value in claim; cbn [term_value nth] in *;
      repeat match goal with H : term_value _ _ _ = _ |- _ => rewrite ?H in claim; clear H end ].

  Local Ltac of_elements to operands factor formula :=
    by_congruence LittleEndian (out to) operands factor formula;
    [.. | match goal with claim : _ === _, written : fits _ (out _) |- _ =>
            rewrite !element_number in claim; apply represents_iff; split; [exact written |];
            apply (scale_cancel f f_usable)
          end ].

  Local Notation scale := (limb_scale f).
  Local Notation on_two shape := [operand "a" shape; operand "b" shape].

  Lemma mul_kernel_sound : sound (mul_kernel name f).
  Proof.
    of_elements Tight (on_two Loose) (limb_scale f) (fun x : nat -> term => x 0%nat * x 1%nat)%term.
    apply (scale_cancel f f_usable). congruent_using claim 1.
  Qed.

  Lemma square_kernel_sound : sound (square_kernel name f).
  Proof.
    of_elements Tight [operand "a" Loose] (limb_scale f) (fun x : nat -> term => x 0%nat * x 0%nat)%term.
    apply (scale_cancel f f_usable). congruent_using claim 1.
  Qed.

  Lemma mul_add_kernel_sound : sound (mul_add_kernel name f).
  Proof.
    of_elements Tight [operand "a" Loose; operand "b" Loose; operand "c" Loose; operand "d" Loose] (limb_scale f)
      (fun x : nat -> term => x 0%nat * x 1%nat + x 2%nat * x 3%nat)%term.
    apply (scale_cancel f f_usable). congruent_using claim 1.
  Qed.

  Lemma mul_small_kernel_sound : sound (mul_small_kernel name f).
  Proof.
    of_elements Tight [operand "a" Loose; single "k" Scalar 4 (2 ^ 32 - 1)] 1
      (fun x : nat -> term => x 1%nat * x 0%nat)%term.
    - apply Z.lt_le_pred.
    - rewrite single_number in claim by assumption. congruent_using claim 1.
  Qed.

  Lemma add_kernel_sound to : sound (add_kernel name f to).
  Proof. of_elements to (on_two Tight) 1 (fun x : nat -> term => x 0%nat + x 1%nat)%term. congruent_using claim 1. Qed.

  Lemma sub_kernel_sound to : sound (sub_kernel name f to).
  Proof. of_elements to (on_two Tight) 1 (fun x : nat -> term => x 0%nat - x 1%nat)%term. congruent_using claim 1. Qed.

  Lemma neg_kernel_sound to : sound (neg_kernel name f to).
  Proof.
    of_elements to [operand "a" Tight] 1 (fun x : nat -> term => Number 0 - x 0%nat)%term. congruent_using claim 1.
  Qed.


  Local Notation times factor := (fun x : nat -> term => scaled factor (x 0%nat)).

  Lemma carry_kernel_sound : sound (carry_kernel name f).
  Proof. of_elements Tight [operand "a" Loose] 1 (times 1). congruent_using claim 1. Qed.

  Lemma reduce_kernel_sound : sound (reduce_kernel name f).
  Proof. of_elements Reduced [operand "a" (reducible_form f)] 1 (times 1). congruent_using claim 1. Qed.

  Lemma reduce_wide_kernel_sound : sound (reduce_wide_kernel name f).
  Proof.
    of_elements Tight [full_limbs Word64 "x" InArray (2 * word_count p)] 1 (times scale).
    rewrite words_number in claim by assumption. cbn [word_bits] in claim. congruent_using claim 1.
  Qed.

  Lemma from_bytes_kernel_sound order : sound (from_bytes_kernel name f order).
  Proof.
    by_congruence order (out Tight) [bytes order InArray None] 1 (times scale).
    rewrite Z.mul_1_r, encoding_number in claim by assumption. now apply represents_by_limbs.
  Qed.

  Lemma to_bytes_kernel_sound order : sound (to_bytes_kernel name f order).
  Proof.
    by_congruence order (bytes order OutArray (Some p)) [operand "a" Tight] (limb_scale f) (times 1).
    cbn [promises to_bytes_spec plain_function]. rewrite <- (encoding_number _ _ _ _ written).
    apply (congruent_small p); [split; [| apply written] | now apply residue_bounds |].
    - destruct written as [bounded _]. rewrite encoding_bounds in bounded. apply (weighted_sum_bounds _ _ bounded).
      + now apply Forall_map, Forall_forall.
      + destruct order; [| apply Forall_rev]; apply Forall_map, Forall_forall; intros; now apply Z.pow_nonneg.
    - apply (scale_cancel f f_usable). now rewrite element_number, Z.mul_1_r in claim.
  Qed.

  (** Without a factor R, [reduce] gives the limbs of the residue. *)
  Lemma plain_from_montgomery_sound : scale = 1 ->
    sound (operation_kernel name f LittleEndian OpReduce (from_montgomery_spec f)).
  Proof.
    intros unscaled. by_congruence LittleEndian (out Reduced) [operand "a" (reducible_form f)] 1 (times 1).
    - apply (tight_reducible f f_usable), admitted.
    - split; [exact written |]. apply (congruent_small p); [now apply reduced_limb_sum | now apply residue_bounds |].
      now rewrite (element_number before), unscaled, !Z.mul_1_r in claim.
  Qed.

  Section Montgomery.
    Hypothesis montgomery : field_strategy f = Montgomery.

    Let scale_is_radix : scale = radix f p.
    Proof. unfold limb_scale. now rewrite montgomery. Qed.

    Lemma montgomery_reduced xs : has_form f Tight xs -> has_form f Reduced xs.
    Proof. unfold has_form, form_range, tight_bounds. now rewrite montgomery. Qed.

    Lemma to_montgomery_kernel_sound : sound (to_montgomery_kernel name f).
    Proof.
      by_congruence LittleEndian (out Tight) [operand "a" Tight] 1 (times (radix f p)).
      - apply reduced_tight, admitted. exact f_usable.
      - rewrite Z.mul_1_r, <- scale_is_radix in claim. now apply represents_by_limbs.
    Qed.

    Lemma from_montgomery_kernel_sound : sound (from_montgomery_kernel name f).
    Proof.
      by_congruence LittleEndian (out Tight) [operand "a" Tight] (radix f p) (times 1).
      apply montgomery_reduced in written. split; [exact written |].
      apply (congruent_small p); [now apply reduced_limb_sum | now apply residue_bounds |].
      apply (scale_cancel f f_usable). now rewrite (element_number before), <- scale_is_radix, Z.mul_1_r in claim.
    Qed.
  End Montgomery.

  (** ** Tests *)

  Lemma test_meets operands claims formals assumed (test : values -> bool) :
    let all := answer :: operands in
    those is_read all = operands -> those is_written all = [answer] ->
    nodup string_dec (map parameter_name all) = map parameter_name all -> Forall2 declares formals operands ->
    (forall before, admits (test_spec formals assumed test) before -> Forall (fits before) operands) ->
    (forall before ins outs, Forall (fits before) operands ->
       Forall (fun y => term_value ins outs (given all y) = number before y) operands ->
       Forall (claim_true ins outs) claims -> (condition_true ins outs (answer_is 1) <-> test before = true)) ->
    kernel_meets (Straight (function_contract true all [] claims)) (test_spec formals assumed test).
  Proof.
    intros all ? ? ? ? fit decided. apply (parameters_meet true _ operands [answer]); trivial; [now constructor |].
    intros before admitted. split; [auto |].
    intros after ins outs [written _]%Forall_cons_iff read_at [written_at _]%Forall_cons_iff claimed.
    specialize (decided before ins outs (fit _ admitted) read_at claimed).
    change (term_value ins outs (returned all answer) = 1 <-> test before = true) in decided.
    rewrite written_at, (single_number _ _ _ _ _ written : number after answer = _) in decided.
    apply single_fits in written as (bit & is_bit & ?). unfold word_of in decided.
    cbn [promises test_spec plain_function].
    rewrite is_bit in *. f_equal. cbn [hd] in decided. destruct (test before); cbn [Z.b2z]; lia.
  Qed.

  Local Ltac by_test operands :=
    eapply sound_kernel, (test_meets operands); try reflexivity;
    [ declared | intros before admitted; inputs_fit admitted | intros before ins outs read located claims ].

  Lemma is_canonical_kernel_sound order : sound (is_canonical_kernel name f order).
  Proof.
    by_test [bytes order InArray None].
    apply Forall_inv in read, located. rewrite <- (encoding_number _ _ _ _ read), <- located, Z.ltb_lt.
    apply Forall_cons_iff in claims as [less more%Forall_inv].
    cbn [claim_true condition_true less_than answer_is term_value] in *. lia.
  Qed.

  Local Notation tight_bounds_of := (fun a xs => limb_sum_bounds f a InArray Tight xs (or_introl eq_refl)).

  Lemma limb_sums_agree xs ys : limb_sum f xs === limb_sum f ys <-> residue f xs = residue f ys.
  Proof.
    rewrite !(limb_sum_value f f_usable). split; [| now intros ->].
    intros ?%scale_cancel%congruent_small; auto using residue_bounds.
  Qed.

  Lemma is_zero_kernel_sound : sound (is_zero_kernel name f).
  Proof.
    by_test [operand "a" Tight]. apply Forall_inv in read, located. pose proof (usable_large f f_usable).
    apply divisibility_claims_exact in claims as ->; [| lia |]; setoid_rewrite located;
      [| exact (tight_bounds_of "a" _ read)].
    assert (nothing : limb_sum f [] = 0) by (unfold limb_sum; now destruct (limb_weights f)).
    replace 0 with (residue f []) by (unfold residue; now rewrite nothing, Z.mul_0_r).
    now rewrite Z.eqb_eq, <- limb_sums_agree, congruent_divides, nothing, Z.sub_0_r.
  Qed.

  Lemma equal_kernel_sound : sound (equal_kernel name f).
  Proof.
    by_test (on_two Tight). pose proof (usable_large f f_usable).
    apply Forall_cons_iff in read as [a_fits%(tight_bounds_of "a") b_fits%Forall_inv%(tight_bounds_of "b")],
      located as [a_at b_at%Forall_inv].
    assert (difference : term_value ins outs (given (answer :: on_two Tight) (operand "a" Tight)
                                              - given (answer :: on_two Tight) (operand "b" Tight))
                         = limb_sum f (before "a") - limb_sum f (before "b")) by exact (f_equal2 Z.sub a_at b_at).
    apply (divisibility_claims_exact ins outs f _ (- largest (operand "b" Tight)) (largest (operand "a" Tight)))
      in claims as ->; [| lia |]; setoid_rewrite difference.
    - now rewrite Z.eqb_eq, <- limb_sums_agree, congruent_divides.
    - change (parameter_name (operand ?a Tight)) with a in *. lia.
  Qed.

  (** ** Choices *)

  Local Notation row a how := (full_limbs f a how (limb_count f)).

  Local Ltac by_copies reads writes :=
    eapply sound_kernel, (parameters_meet true _ reads writes); try reflexivity; [declared |];
    intros before admitted; assert (read : Forall (fits before) reads) by inputs_fit admitted; split; [exact read |];
    intros after ins outs written read_at written_at claims; one_by_one;
    cbn [copies claim_true condition_true term_value] in *;
    repeat match goal with H : term_value _ _ _ = number _ _ |- _ => rewrite H in *; clear H end;
    match goal with bit : fits _ choice_bit |- _ =>
      unfold choice_bit in *; rewrite (single_number _ _ _ _ _ bit) in *; apply single_fits in bit as (x & is_x & ?)
    end;
    cbn [promises plain_function]; unfold word_of in *; match goal with is_x : _ = [_] |- _ => rewrite is_x in * end;
    cbn [hd] in *.

  Lemma select_kernel_sound : sound (select_kernel name f).
  Proof.
    by_copies [choice_bit; row "a" InArray; row "b" InArray] [row "out" OutArray].
    assert (x = 0 \/ x = 1) as [-> | ->] by lia; eapply words_equal; eauto.
  Qed.

  Lemma cswap_kernel_sound : sound (cswap_kernel name f).
  Proof.
    by_copies [choice_bit; row "a" InOutArray; row "b" InOutArray] [row "a" InOutArray; row "b" InOutArray].
    assert (x = 0 \/ x = 1) as [-> | ->] by lia; split; eapply words_equal; eauto.
  Qed.
End Kernels.

#[export] Hint Resolve mul_kernel_sound square_kernel_sound mul_add_kernel_sound mul_small_kernel_sound add_kernel_sound
  sub_kernel_sound neg_kernel_sound carry_kernel_sound reduce_kernel_sound reduce_wide_kernel_sound
  from_bytes_kernel_sound to_bytes_kernel_sound to_montgomery_kernel_sound from_montgomery_kernel_sound
  is_canonical_kernel_sound is_zero_kernel_sound equal_kernel_sound select_kernel_sound cswap_kernel_sound : routines.
