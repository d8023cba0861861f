(** * [decode_point] accepts what [valid_point] does *)

From Coq Require Import ZArith Zpow_facts String List Bool Lia.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.Sha512.
From Fieldsmith Require Import Spec.Primitives.P256Ecdh Base.Congruence Primes.P256Proof Procedure.Tactic.
From Fieldsmith Require Import Field.ElementsProof Field.KernelsProof Field.PowersProof.
From Primitives Require Import shared.BigEndianProof p256.P256Points p256.P256Multiply p256.P256Library.
From Primitives Require Import p256.GroupLawProof p256.JacobianProof p256.OrderProof p256.StandardProof.
From Primitives Require Import p256.KernelsProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation p := p256_prime.
Local Infix "===" := (congruent p) (at level 70).

#[local] Opaque cell view right_side.
#[local] Ltac arithmetic ::= lia.
#[local] Ltac show_misses ::= first [left; reflexivity | right; cbv [slice_offset slice_size]; lia | idtac].
#[local] Ltac spelt_formal x ::= sized_formal x.

Lemma root_sound : sound root.
Proof. apply power_sound; [exact p256_usable | now vm_compute]. Qed.
#[local] Hint Resolve root_sound : routines.

Lemma valid_point_view m count : 0 <= count ->
  let form := cell m "point" 0 1 in let number offset := number_in BigEndian (view m "point" offset 1 32) in
  valid_point (view m "point" 0 1 count) =
  if count =? 65 then if form =? 4 then on_curve (number 1) (number 33) else None
  else if count =? 33 then if form / 2 =? 1 then on_curve (number 1) (chosen_root form (number 1)) else None
  else None.
Proof.
  intros. subst form number. unfold valid_point, chosen_root, number_in. cbv zeta.
  rewrite view_length, <- !big_endian_reversed.
  destruct (Z.eqb_spec count 65) as [-> | ?]; [|destruct (Z.eqb_spec count 33) as [-> | ?]].
  - rewrite view_skipn, (view_cons _ _ _ _ 65), andb_true_r, andb_false_r by lia. cbn [hd tl].
    rewrite view_firstn by lia. reflexivity.
  - rewrite (view_cons _ _ _ _ 33), andb_true_r, andb_false_r by lia. cbn [hd tl].
    rewrite view_firstn by lia. reflexivity.
  - rewrite !(proj2 (Nat.eqb_neq _ _)), !andb_false_r by lia. reflexivity.
Qed.

Lemma number_natural m array offset : 0 <= number_in BigEndian (view m array offset 1 32).
Proof. unfold number_in. rewrite <- big_endian_reversed. apply big_endian_bounds. lia. Qed.

Lemma number_parity m array : number_in BigEndian (view m array 0 1 32) mod 2 = cell m array 31 1 mod 2.
Proof.
  unfold number_in. rewrite <- big_endian_reversed, (view_last _ _ _ _ 31), big_endian_last by lia. fold_numerals.
  Z.div_mod_to_equations. lia.
Qed.

Lemma both_bits a b : Z.land (Z.b2z a) (Z.b2z b) = Z.b2z (a && b).
Proof. now destruct a, b. Qed.

Lemma parities_differ a b : Z.lxor (a mod 2) (b mod 2) mod 2 ^ 64 = Z.b2z (negb (a mod 2 =? b mod 2)).
Proof. rewrite !Zmod_odd. now destruct (Z.odd a), (Z.odd b). Qed.

(** The verdict, where [fits] says that the coordinates are below p. It may be anything off the curve. *)
Lemma decoded m last x y square expected (fits : bool) : 0 <= x -> 0 <= y ->
  holds_element (view m "peer" 0 8 4) x -> holds_element (view m "peer" 32 8 4) y ->
  holds_element square (y * y) -> holds_element expected (right_side x) ->
  (y * y mod p = right_side x -> fits = (x <? p) && (y <? p)) ->
  cell last "valid" 0 8 = Z.b2z (fits && (residue p256_field square =? residue p256_field expected)) mod 2 ^ 64 ->
  match on_curve x y with
  | Some xy => view last "valid" 0 8 1 = [1] /\ holds_point Affine (view m "peer" 0 8 8) (Some xy)
  | None => view last "valid" 0 8 1 = [0]
  end.
Proof.
  intros ? ? x_is y_is [_ ->] [_ ->] fitting. rewrite view_one. intros ->. unfold on_curve.
  change (Field.modulus p256_field) with p.
  rewrite (Z.mod_small (right_side x)) by (rewrite right_side_value; apply residue_range).
  destruct (Z.eqb_spec (y * y mod p) (right_side x)) as [equation | _]; [|rewrite !andb_false_r; reflexivity].
  rewrite (fitting equation). destruct (Z.ltb_spec x p), (Z.ltb_spec y p); cbn [andb]; [|reflexivity ..].
  split; [reflexivity|]. apply (holds_point_view Affine). exists x, y, 1. apply curve_equation in equation.
  do 2 (split; [assumption|]). split; [reflexivity|]. split; [cbn [is_point]; tauto | apply stands_at_affine].
Qed.

Lemma chosen_root_held words form x (root := Zpow_mod (right_side x) ((p + 1) / 4) p) :
  holds_element words (if negb (root mod 2 =? form mod 2) then - root else root) ->
  holds_element words (chosen_root form x).
Proof.
  unfold chosen_root. fold root. clearbody root. destruct (_ =? _); cbn [negb]; intros held; [exact held|].
  apply (element_changed _ _ _ held). congruent_using (modulus_congruent p) (-1).
Qed.

(** It could be p only for a point of order 2. *)
Lemma chosen_root_range form x (y := chosen_root form x) :
  0 <= y /\ (0 <= x -> y * y mod p = right_side x -> (x <? p) = (x <? p) && (y <? p)).
Proof.
  assert (range : 0 <= y <= p).
  { subst y. unfold chosen_root. pose proof (root_range (right_side x) ((p + 1) / 4)). destruct (_ =? _); lia. }
  clearbody y. split; [lia|]. intros ? equation%curve_equation.
  destruct (Z.ltb_spec x p), (Z.ltb_spec y p); try reflexivity.
  replace y with p in equation by lia. destruct (ordinate_nonzero x 0); [|reflexivity].
  split; [lia|]. split; [lia|]. rewrite <- equation. congruent_using (modulus_congruent p) (- p).
Qed.

Lemma root_element words power a (e := (p + 1) / 4) :
  holds_element words a -> holds_element power (residue p256_field words ^ e) ->
  holds_element power (Zpow_mod a e p) /\ residue p256_field power = Zpow_mod a e p.
Proof.
  clearbody e. intros value%represents_residue held. apply (element_changed _ _ (Zpow_mod a e p)) in held.
  - split; [assumption|]. rewrite (proj2 held). apply Z.mod_small, root_range.
  - now rewrite value, (power_congruent_mod p p256_prime_is_prime).
Qed.

#[local] Hint Resolve tight_is_loose represents_form : core.

Theorem decode_point_sound : sound decode_point.
Proof.
  enter_revealing (fun (words : bindings) (form : list Z) =>
    let count := named 0 words "length" in if (count =? 65) || (count =? 33) then form else []).
  pose proof (valid_point_view m (given "length") ltac:(lia)) as verdict. cbv beta zeta in verdict.
  assert (refused : forall now, cell now "valid" 0 8 = 0 -> view now "valid" 0 8 1 = [0])
    by (intros now zero; rewrite view_one, zero; reflexivity).
  cbv [word_at]. step; intros long; [|step; intros short].
  - rewrite (proj2 (Z.eqb_eq _ _) long) in verdict. step. step; intros form.
    + rewrite (proj2 (Z.eqb_eq _ _) form) in verdict.
      step. intros x_is. step. intros x_fits%only_word. step. intros y_is. step. intros y_fits%only_word.
      step; [eauto|]. intros expected. specialize (expected _ x_is).
      step; [eauto|]. intros square%(element_product y_is y_is).
      step; [eauto .. |]. intros equal%only_word.
      step. rewrite x_fits, y_fits, equal, !both_bits. intros answer.
      leave; [rewrite long, view_cons by lia; reflexivity|]. rewrite verdict.
      refine (decoded _ _ _ _ _ _ _ _ _ _ _ square expected _ answer); [apply number_natural .. | | | reflexivity];
        settle; assumption.
    + rewrite (proj2 (Z.eqb_neq _ _) form) in verdict. step. intros zero%refused.
      leave; [rewrite long, view_cons by lia; reflexivity|]. rewrite verdict. exact zero.
  - rewrite (proj2 (Z.eqb_neq _ _) long), (proj2 (Z.eqb_eq _ _) short) in verdict.
    step. step; change (2 ^ 1) with 2; intros form.
    + rewrite (proj2 (Z.eqb_eq _ _) form) in verdict.
      step. intros x_is. step. intros x_fits%only_word.
      step; [eauto|]. intros expected. specialize (expected _ x_is).
      step; [eauto|]. intros [root_is root_value]%(root_element _ _ _ expected).
      step; [eauto|]. rewrite root_value. intros encoded.
      step; change (2 ^ 1) with 2; rewrite <- ?number_parity, ?encoded, ?parities_differ; [eauto .. |].
      intros negated. pose proof (chosen_root_held _ _ _ (negated _ _ root_is eq_refl)) as y_is. clear negated.
      step; [eauto|]. intros square%(element_product y_is y_is).
      step; [eauto .. |]. intros equal%only_word.
      step. rewrite x_fits, equal, both_bits. intros answer.
      leave; [rewrite short, view_cons by lia; reflexivity|]. rewrite verdict.
      refine (decoded _ _ _ _ _ _ _ _ _ _ _ square expected _ answer);
        [apply number_natural | apply chosen_root_range | settle; assumption ..
        | apply chosen_root_range, number_natural].
    + rewrite (proj2 (Z.eqb_neq _ _) form) in verdict. step. intros zero%refused.
      leave; [rewrite short, view_cons by lia; reflexivity|]. rewrite verdict. exact zero.
  - apply Z.eqb_neq in long, short. rewrite long, short in verdict. step. intros zero%refused.
    leave; [rewrite long, short; reflexivity|]. rewrite verdict. exact zero.
Qed.
#[export] Hint Resolve decode_point_sound : routines.
