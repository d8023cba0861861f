(** * [encode_point] writes the affine coordinates, or zeros *)

From Coq Require Import ZArith Znumtheory String List Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.Sha512.
From Fieldsmith Require Import Spec.Primitives.P256Ecdh Base.Congruence Primes.P256Proof Procedure.Tactic.
From Fieldsmith Require Import Field.Elements Field.ElementsProof Field.KernelsProof.
From Fieldsmith Require Divsteps.InversionProof.
From Primitives Require Import shared.BigEndianProof p256.P256Points p256.P256Multiply p256.P256Library.
From Primitives Require Import p256.GroupLawProof p256.JacobianProof p256.KernelsProof p256.ScalarProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation p := p256_prime.
Local Infix "===" := (congruent p) (at level 70).
Local Notation sum := (limb_sum p256_field).

#[local] Opaque cell view.
#[local] Ltac arithmetic ::= lia.
#[local] Ltac spelt_formal x ::= sized_formal x.

Lemma inverter_sound c : sound (Inversion.invert_words p c).
Proof. apply InversionProof.invert_words_sound. now vm_compute. Qed.
#[local] Hint Resolve inverter_sound : routines.

Lemma in_words_sum : Inversion.in_words (word_count p) = sum.
Proof. replace (word_count p) with 4%nat by now vm_compute. reflexivity. Qed.

(** Inverting W R with the factor R^2 gives R / W, which holds 1 / W. *)
Lemma inverted_element m array words W valid (x := Z.b2z valid * sum words) (out := view m array 0 8 4) :
  holds_element words W -> ~ W === 0 ->
  0 <= sum out < p /\ (x = 0 -> sum out = 0) /\
  (Z.gcd x p = 1 -> (sum out * x) mod p = (radix Word64 p * radix Word64 p) mod p) ->
  exists reciprocal, holds_element out (Z.b2z valid * reciprocal) /\ reciprocal * W === 1.
Proof.
  intros value%represents_residue nonzero ([_ small] & zero & inverse).
  destruct (has_slope 1 W nonzero) as [reciprocal one]. exists reciprocal. split; [|now symmetry].
  apply (represents_by_limbs _ p256_usable).
  { split; [|exact small]. apply (within_any 8 4); [apply view_length | apply view_bounds]. }
  subst x. destruct valid; cbn [Z.b2z] in *; [|rewrite zero; reflexivity]. rewrite Z.mul_1_l in *.
  pose proof (limb_sum_value _ p256_usable words) as scaled. rewrite value in scaled.
  change (limb_scale p256_field) with (radix Word64 p) in *. change (modulus p256_field) with p in *.
  assert (unit : ~ sum words === 0).
  { contradict nonzero. apply (scale_cancel _ p256_usable). change (W * radix Word64 p === 0). now rewrite <- scaled. }
  apply (congruent_cancel p p256_prime_is_prime _ _ _ unit). transitivity (radix Word64 p * radix Word64 p).
  - rewrite Z.mul_comm. split.
    apply inverse, Zgcd_1_rel_prime, rel_prime_sym, prime_rel_prime; [exact p256_prime_is_prime|].
    now rewrite congruent_divides, Z.sub_0_r in unit.
  - rewrite scaled. generalize (radix Word64 p). intros R. congruent_using one (R * R).
Qed.

Lemma coordinate_written {m offset words x} valid y : holds_element words x ->
  number_in BigEndian (view m "out" offset 1 32) = residue p256_field words ->
  0 <= y < p -> x === Z.b2z valid * y -> view m "out" offset 1 32 = to_big_endian 32 (Z.b2z valid * y).
Proof.
  unfold number_in. rewrite <- big_endian_reversed. intros [_ ->] written ? [same].
  rewrite <- (Z.mod_small (_ * y) p), <- same by (destruct valid; cbn [Z.b2z]; lia).
  change (modulus p256_field) with p in written. rewrite <- written.
  symmetry. apply (to_from_big_endian m "out" offset 32).
Qed.

Lemma masked_sum m m' valid :
  view m' "t" 0 8 4 = map (fun x => (Z.b2z valid * x) mod 2 ^ 64) (view m "point" 64 8 4) ->
  sum (view m' "t" 0 8 4) = Z.b2z valid * sum (view m "point" 64 8 4).
Proof.
  intros ->. destruct valid; [|rewrite view_four; reflexivity]. cbn [Z.b2z]. rewrite Z.mul_1_l, view_four. cbn [map].
  rewrite !Z.mul_1_l, !Z.mod_small by apply cell_word. reflexivity.
Qed.

#[local] Hint Resolve tight_is_loose represents_form : core.

Theorem encode_point_sound with_y : sound (encode_point with_y).
Proof.
  set (size := if with_y then 64 else 32). assert (32 <= size) by now destruct with_y.
  enter. fold size in here. cbv [each_word word_at]. intros [[valid flag] [P held]]. pose proof (only_word flag) as bit.
  destruct (proj1 (holds_point_view Jacobian _ _ _ _) held) as (X & Y & W & x_is & y_is & w_is & on & stands).
  change (0 + 32) with 32 in y_is. change (0 + 64) with 64 in w_is. destruct P as [[x y]|]; [|destruct stands].
  do 4 (step; rewrite bit, masked_word; let stored := fresh "t0" in intros stored).
  assert (masked : sum (view m3 "t" 0 8 4) = Z.b2z valid * sum (view m "point" 64 8 4)).
  { apply masked_sum. rewrite !view_four. fold_numerals. settle. rewrite t0, t1, t2, t3. reflexivity. }
  clear t0 t1 t2 t3. step; rewrite in_words_sum, masked.
  { pose proof (proj2 (proj1 w_is) : sum _ < p). pose proof (residue_range 0). destruct valid; cbn [Z.b2z]; lia. }
  intros (r & reciprocal & inverse)%(inverted_element _ _ _ _ _ w_is (proj1 stands)).
  destruct (affine_of _ _ _ _ _ _ stands inverse) as [abscissa ordinate].
  step; [eauto|]. intros square%(element_product reciprocal reciprocal).
  step; [eauto .. |]. intros x_held%(element_product x_is square).
  step; [eauto|]. intros x_written%(coordinate_written valid x x_held);
    [|apply on | rewrite <- abscissa; destruct valid; cbn [Z.b2z]; congruent_ring].
  assert (only : forall P : bool -> Z -> Z -> Prop, P valid x y -> forall valid' x' y',
            view m "valid" 0 8 1 = [Z.b2z valid'] -> holds_point Jacobian (view m "point" 0 8 12) (Some (x', y')) ->
            P valid' x' y').
  { intros P ? valid' x' y' flag' other%(holds_point_unique held).
    assert (valid' = valid) as -> by (apply Z.b2z_inj; congruence). congruence. }
  destruct with_y; subst size.
  - step; [eauto .. |]. intros cube%(element_product square reciprocal).
    step; [eauto .. |]. intros y_held%(element_product y_is cube).
    step; [eauto|]. intros y_written%(coordinate_written valid y y_held);
      [|apply on | rewrite <- ordinate; destruct valid; cbn [Z.b2z]; congruent_ring].
    leave. apply only. unfold coordinate_bytes. rewrite <- x_written, <- y_written, (view_add _ _ _ _ 32 32) by lia.
    fold_numerals. settle. reflexivity.
  - step. leave. apply only. unfold coordinate_bytes. rewrite app_nil_r. exact x_written.
Qed.
#[export] Hint Resolve encode_point_sound : routines.
