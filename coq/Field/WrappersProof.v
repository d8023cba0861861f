(** * Constants, copies and wrappers are sound

    [field_step] is [step] for procedures over elements. *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Operations Spec.FormulaContract Spec.Function.
From Fieldsmith Require Export Spec.FieldFunctions Base.Congruence Procedure.Tactic.
From Fieldsmith Require Export Field.Kernels Field.Powers Field.PowersProof Field.Wrappers.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Lemma leads_set_element (f : field) here array x vs m leaked (Q : outcome) :
  usable f = true -> holds_constant f x = true -> takes_cells here (word_bytes f) array 0 (limbs f) ->
  (forall m', changes_only here [Slice array 0 (limb_bytes f * limbs f)] m m' ->
     represents f Tight (view m' array 0 (word_bytes f) (limbs f)) x -> Q vs m' leaked) ->
  leads here (put_numbers (word_bytes f) array 0 (constant_limbs f x)) vs m leaked Q.
Proof.
  intros f_usable held%constant_represents room after; [| assumption].
  apply (leads_put_numbers _ _ _ _ _ 0); rewrite ?(has_form_length _ _ _ (represents_form held)); try easy.
  - eapply Forall_impl; [| apply (tight_words f f_usable), held]. rewrite <- bits_in_bytes.
    destruct (field_word f); cbn [word_bits]; lia.
  - intros m' changed stored. apply (after _ changed). unfold limbs. now rewrite stored.
Qed.

(** Proves that limbs have a form, from a hypothesis about just those limbs. *)
Ltac show_form :=
  lazymatch goal with
  | |- has_form ?f ?shape ?xs =>
      let by_fact fact := first [exact fact | apply tight_loose; [assumption | exact fact]] in
      match goal with
      | fact : has_form f _ xs |- _ => by_fact fact
      | fact : represents f _ xs _ |- _ => by_fact (represents_form fact)
      end
  end.

Ltac field_step :=
  next_command;
  lazymatch goal with
  | |- leads _ (put_numbers _ _ _ (constant_limbs ?f _)) _ _ _ _ =>
      hiding_rest ltac:(apply leads_set_element;
                        [assumption | first [assumption | now apply holds_zero | now apply holds_one] | show_room |
                          take_storage])
  | |- leads _ (copy_cells _ _ _ _ _ (limb_count ?f)) _ _ _ _ =>
      assert (Z.of_nat (limb_count f) = limbs f) by reflexivity; step;
        change (Z.of_nat (limb_count f)) with (limbs f) in *
  | |- _ => step; try show_form
  end.

Lemma tested_word {m array x} : view m array 0 8 1 = [Z.b2z x] -> cell m array 0 8 = Z.b2z x.
Proof. rewrite view_one. now intros [=]. Qed.

Lemma bit_byte x : Z.b2z x mod 2 ^ 8 = Z.b2z x.
Proof. now destruct x. Qed.

Lemma bit_small x : Z.b2z x <= 1.
Proof. now destruct x. Qed.

Lemma bit_choice {A} x (no yes : A) : (if Z.b2z x =? 0 then no else yes) = if x then yes else no.
Proof. now destruct x. Qed.

(** Steps over [select_by_bit], whose bit is the word that [tested] speaks of. *)
Ltac by_flag tested := step; rewrite tested, bit_byte; [apply bit_small | rewrite bit_choice].

Section Wrappers.
  Variable f : field.
  Hypothesis f_usable : usable f = true.

  Let limbs_range := usable_bytes f f_usable.

  Lemma select_by_bit_sound : sound (select_by_bit f).
  Proof. now apply select_kernel_sound. Qed.

  Lemma zero_test_sound : sound (zero_test f).
  Proof. now apply is_zero_kernel_sound. Qed.

  Lemma equality_test_sound : sound (equality_test f).
  Proof. now apply equal_kernel_sound. Qed.

  Local Hint Resolve select_by_bit_sound zero_test_sound equality_test_sound : routines.

  Theorem constant_sound name x : holds_constant f x = true -> sound (constant f name x).
  Proof. intros held. enter. field_step. intros stored. now leave. Qed.

  Lemma copying_sound name (assumed : list Z -> Prop) (promised : list Z -> list Z -> Prop) :
    (forall xs, assumed xs -> promised xs xs) ->
    sound (copying f name (plain_function [element_array f Writes "out"; element_array f Reads "a"]
                             (fun v => assumed (v "a")) (fun v after => promised (v "a") (after "out")))).
  Proof. intros copies. enter. intros valid. field_step. intros copied. leave. rewrite copied. auto. Qed.

  Theorem copy_sound name : sound (copying f name (copy_spec f)).
  Proof. now apply (copying_sound name (fun _ => True) (fun a out => out = a)). Qed.

  Lemma widening_sound name from to : (forall xs, has_form f from xs -> has_form f to xs) ->
    sound (copying f name (unary_spec f from to (fun a => a))).
  Proof.
    intros wider. apply (copying_sound name (has_form f from) (fun a out => represents f to out (residue f a))).
    auto using represents_itself.
  Qed.

  Theorem relax_sound name : sound (copying f name (relax_spec f)).
  Proof. now apply widening_sound, tight_loose. Qed.

  Theorem full_carry_sound name : has_full_limbs f = true -> sound (copying f name (carry_spec f)).
  Proof.
    intros full. apply widening_sound. unfold has_full_limbs in full.
    unfold has_form, form_range, tight_bounds, loose_bounds.
    now destruct (field_strategy f).
  Qed.

  Theorem plain_to_montgomery_sound name : limb_scale f = 1 -> sound (copying f name (to_montgomery_spec f)).
  Proof.
    intros plain. apply (copying_sound name (has_form f Reduced) (fun a out => represents f Tight out (limb_sum f a))).
    intros xs reduced. apply represents_by_limbs; auto using reduced_tight. now rewrite plain, Z.mul_1_r.
  Qed.

  Lemma nonzero_bit x : 0 <= x -> (0 <? x) = negb (x =? 0).
  Proof. lia. Qed.

  Theorem select_sound : sound (select f).
  Proof.
    enter. step; rewrite bit_byte; [apply bit_small |]. intros chosen. leave.
    rewrite chosen, bit_choice, nonzero_bit by apply cell_bounds. now destruct (cell _ _ _ _ =? 0).
  Qed.

  Theorem cswap_sound : sound (cswap f).
  Proof.
    enter. step; rewrite bit_byte; [apply bit_small |]. intros [first second]. leave.
    rewrite first, second, !bit_choice, nonzero_bit by apply cell_bounds. now destruct (cell _ _ _ _ =? 0).
  Qed.

  Theorem is_zero_sound : sound (is_zero f).
  Proof. enter. intros valid. step. intros tested%tested_word. now leave. Qed.

  Theorem equal_sound : sound (equal f).
  Proof. enter. intros [? ?]. step. intros tested%tested_word. now leave. Qed.
End Wrappers.

#[export] Hint Resolve select_by_bit_sound zero_test_sound equality_test_sound : routines.
