(** * The kernel takes each of its ladders one turn further *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Formula Spec.Field Spec.Signature Spec.Function Spec.Primitives.X25519 Formula.Plan.
From Fieldsmith Require Import Formula.RoutineProof Base.Congruence Slices.Columns Slices.Batches Slices.ItemsProof.
From Fieldsmith Require Import Slices.ColumnsProof.
From Primitives Require Import shared.curve25519.Edwards x25519.Ladders.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Local Notation f := field25519.

Lemma below_four (P : Z -> Prop) : P 0 -> P 1 -> P 2 -> P 3 -> forall k, 0 <= k < 4 -> P k.
Proof. intros ? ? ? ? k ?. now assert (k = 0 \/ k = 1 \/ k = 2 \/ k = 3) as [-> | [-> | [-> | ->]]] by lia. Qed.

Lemma decoded_element how words x : represents f how words x ->
  congruent p25519 (decoded (shape_of_form f how) words) x.
Proof. intros held. rewrite <- (represents_residue held). symmetry. apply (residue_value f). Qed.

Lemma stepped_values xs x2 z2 x3 z3 x1 bit s u swap :
  let is e x := congruent p25519 (expression_value p25519 xs e) x in
  is x2 (x_2 s) -> is z2 (z_2 s) -> is x3 (x_3 s) -> is z3 (z_3 s) -> is x1 u -> is bit (Z.b2z swap) ->
  let t := double_and_add p25519 a24_25519 u (swap_points swap s) in
  forall k, 0 <= k < 4 ->
    is (nth (Z.to_nat k) (stepped x2 z2 x3 z3 x1 bit) (Literal 0)) (nth (Z.to_nat k) [x_2 t; z_2 t; x_3 t; z_3 t] 0).
Proof.
  cbv zeta. generalize p25519. intros p a b c d e chosen.
  apply below_four; unfold stepped, double_and_add;
    match goal with |- context [Z.to_nat ?k] => let n := eval compute in (Z.to_nat k) in change (Z.to_nat k) with n end;
    cbn [nth x_2 z_2 x_3 z_3 expression_value].
  all: etransitivity; [| symmetry; apply residue_congruent].
  all: rewrite ?a, ?b, ?c, ?d, ?e, ?chosen; destruct swap; cbn [swap_points Z.b2z x_2 z_2 x_3 z_3]; congruent_ring.
Qed.

Theorem ladder_steps_sound width : 0 < width -> sound (ladder_steps width).
Proof.
  intros ?. apply sound_kernel, columns_meet;
    [reflexivity | easy | repeat constructor; cbn; intuition discriminate | ..].
  { repeat apply Forall_cons; [..| apply Forall_nil]; (split; [cbn [column_count]; lia | now split]). }
  { intros v ready. repeat apply Forall_cons; [..| apply Forall_nil]; intros j range; cbn [column_count] in range.
    - destruct (ready (j / 4)) as (s & _ & _ & held & _); [Z.div_mod_to_equations; lia |].
      rewrite (Z.div_mod j 4) by easy. now apply form_is_shape, held, Z.mod_pos_bound.
    - destruct (ready j range) as (_ & u & _ & _ & held & _). apply form_is_shape, held.
    - destruct (ready j range) as (_ & _ & swap & _ & _ & bit). unfold words_at. cbn [column_size column_name].
      rewrite bit.
      split; [| exact I]. destruct swap; now repeat constructor. }
  intros v after _ written%Forall_inv i s u swap ? (held & coordinate & bit) k ?.
  destruct (written (4 * i + k)) as (?%form_is_shape & xs & (state & x1 & bits & _) & same);
    [cbn [column_count]; lia |].
  apply represents_iff. split; [assumption |]. etransitivity; [apply (residue_value f) |].
  etransitivity; [exact same |].
  cbn [column_result column_count] in *. change (0 + ?x) with x in *.
  replace ((4 * i + k) / 4) with i by (Z.div_mod_to_equations; lia).
  replace ((4 * i + k) mod 4) with k by (Z.div_mod_to_equations; lia).
  apply stepped_values; [..| assumption]; cbn [expression_value numbered_value].
  1-4: rewrite state by lia; now apply decoded_element, held.
  - rewrite x1 by lia. now apply decoded_element.
  - rewrite bits by lia. unfold value_at, words_at. cbn [column_size column_name]. rewrite bit. now destruct swap.
Qed.
