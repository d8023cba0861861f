(** * The procedures of PointDecoding.v find every point, and nothing else *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.Ed25519 Procedure.Tactic Field.ElementsProof Field.KernelsProof.
From Fieldsmith Require Import Field.Powers Field.PowersProof Formula.Kernel Formula.KernelProof.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.EdwardsGroupProof.
From Primitives Require Import shared.curve25519.Multiples shared.curve25519.Numbers shared.curve25519.NumbersProof.
From Primitives Require Import ed25519.PointEncoding ed25519.PointDecoding ed25519.EncodedPointsProof.
From Primitives Require Import ed25519.SmallOrderProof ed25519.PointEncodingProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation f := field25519.
Local Notation p := p25519.
Local Notation d := edwards_d.

#[export] Hint Extern 1 (sound _) =>
  progress unfold field_square, field_add, field_sub, field_neg, field_is_zero : routines.

Lemma zero_tested m array words x : view m array 0 8 1 = [Z.b2z (residue f words =? 0)] -> residue f words === x ->
  view m array 0 8 1 = [1] /\ x === 0 \/ view m array 0 8 1 = [0] /\ nonzero x.
Proof.
  intros -> <-. rewrite congruent_zero, Z.mod_small by apply element_range.
  destruct (Z.eqb_spec (residue f words) 0); auto.
Qed.

Lemma same_encoding_value m m' a b :
  let differing offset := Z.lxor (cell m a offset 8) (cell m' b offset 8) in
  Z.lor (Z.lor (Z.lor (differing 0) (differing 8)) (differing 16)) (differing 24) = 0 <->
  view m a 0 1 32 = view m' b 0 1 32.
Proof.
  cbv beta zeta. rewrite !Z.lor_eq_0_iff, !Z.lxor_eq_0_iff. split.
  - intros (((? & ?) & ?) & ?). apply (same_words m' m a b 0 0 4); [lia|]. rewrite !view_of_four. congruence.
  - intros same. assert (each : forall i, (i <= 24)%nat -> cell m a (Z.of_nat i) 8 = cell m' b (Z.of_nat i) 8).
    { intros i ?. apply (f_equal (fun bytes => firstn 8 (skipn i bytes))) in same.
      rewrite !view_skipn, !view_firstn, Z.mul_1_l, Z.add_0_l in same by lia. now rewrite !cell_from_bytes, same. }
    repeat split; [apply (each 0%nat) | apply (each 8%nat) | apply (each 16%nat) | apply (each 24%nat)]; lia.
Qed.

Lemma four_elements m array shape a b c e :
  represents f shape (view m array 0 8 4) a -> represents f shape (view m array 32 8 4) b ->
  represents f shape (view m array 64 8 4) c -> represents f shape (view m array 96 8 4) e ->
  represent_all f shape (view m array 0 8 16) [a; b; c; e].
Proof.
  exists [view m array 0 8 4; view m array 32 8 4; view m array 64 8 4; view m array 96 8 4].
  split; [reflexivity | auto].
Qed.

Lemma test_small_order_sound : sound test_small_order.
Proof.
  enter.
  field_step. intros xx%element_value. field_step. intros yy%element_value. field_step. intros xy%element_value.
  field_step. intros sum%element_value. field_step. intros product%element_value. field_step. intros tested. leave.
  intros [x y] held. destruct (coordinates_of _ _ _ _ held) as (unit & X_is & Y_is).
  rewrite small_order_test by apply held.
  set (z := element m "point" 64) in *. assert (nonzero (z * z * z * z)) by by_factors.
  apply (zero_tested _ _ _ (z * z * z * z * (x * y * (x * x + y * y)))) in tested.
  - rewrite (product_is_zero (z * z * z * z)) in tested. tauto.
  - rewrite product, sum, xx, yy, xy, X_is, Y_is. congruent_ring.
Qed.
#[export] Hint Resolve test_small_order_sound : routines.

Lemma root_candidate u v x : v * (x * x) === u ->
  let guess := (u * v) ^ root_exponent * u in v * (guess * guess) - u === 0 \/ v * (guess * guess) + u === 0.
Proof.
  intros root. destruct (root_power (u * v) (x * v)) as [sign | sign]; [congruent_using root (- v) | left | right].
  all: revert sign; generalize ((u * v) ^ root_exponent); intros g; rewrite <- root; intros sign;
    congruent_using sign x.
Qed.

(** Of x and -x, the one whose parity is the last bit of the encoding [n]. *)
Definition with_sign (x n : Z) : Z := if x mod 2 =? n / 2 ^ 255 then x else - x mod p.

Section WithChain.
  Variable root_chain : Chain.chain.
  Hypothesis fits : chain_fits root_chain root_exponent = true.

  Lemma recover_x_sound : sound (recover_x root_chain).
  Proof.
    enter. intros table.
    assert (constant : forall i, (i < 3)%nat -> element m "one_d_i" (32 * Z.of_nat i)
      === nth i [1; d; root_of_minus_one] 0).
    { intros i ?. eapply element_value, (element_at i m "one_d_i" 0 12); [| assumption | lia].
      rewrite table. apply constant_words_represent. }
    clear table. set (y := element m "y" 0).
    field_step. fold y. intros yy%element_value. field_step. intros dyy%element_value.
    field_step. intros u_is%element_value. field_step. intros v_is%element_value.
    rewrite yy, (constant 0%nat : _ -> element m _ 0 === 1) in u_is by lia.
    rewrite dyy, yy, (constant 0%nat : _ -> element m _ 0 === 1), (constant 1%nat : _ -> element m _ 32 === d) in v_is
      by lia.
    field_step. intros uv%element_value. field_step. intros raised%element_value. field_step. intros x_is%element_value.
    field_step. intros xx%element_value. field_step. intros vxx%element_value. rewrite raised, uv in x_is.
    rewrite xx in vxx.
    field_step. intros difference%element_value. field_step. intros tested. step. rewrite vxx in difference.
    set (u := element m2 "u" 0) in *. set (v := element m3 "v" 0) in *. set (x := element m6 "x" 0) in *.
    assert (curve : forall x, on_curve (x, y) <-> 0 <= x < p /\ v * (x * x) === u).
    { intros. rewrite curve_fraction, u_is, v_is, (Z.mul_comm (y * y) d), (Z.mul_assoc d).
      pose proof (element_range (view m "y" 0 8 4)). tauto. }
    clear yy dyy u_is v_is uv raised xx.
    destruct (zero_tested _ _ _ _ tested difference) as [[found root] | [missed no_root]]; clear tested.
    - injection found as flag. step; [intros _ | now rewrite flag]. step. leave. left.
      split; [now rewrite view_one, flag|].
      apply curve. split; [apply element_range | now apply congruent_difference].
    - injection missed as flag. step; [now rewrite flag | intros _].
      field_step. fold x. intros turned%element_value. field_step. fold u. intros sum%element_value.
      field_step. intros tested. leave. fold y.
      rewrite vxx in sum. rewrite (constant 2%nat : _ -> element m _ 64 === root_of_minus_one) in turned by lia.
      destruct (zero_tested _ _ _ _ tested sum) as [[found root] | [missed neither]]; [left | right];
        (split; [assumption|]).
      + apply curve. split; [apply element_range|]. rewrite turned.
        transitivity (u - (v * (x * x) + u)); [algebra [root_squared] | rewrite root; algebra].
      + intros other [_ either%root_candidate]%curve. cbv zeta in either. rewrite <- x_is in either. tauto.
  Qed.
  #[local] Hint Resolve recover_x_sound : routines.

  Lemma decode_point_sound : sound (decode_point root_chain).
  Proof.
    enter. set (n := from_little_endian (view m "bytes" 0 1 32)).
    step. fold n. intros loaded. step. set (y := element m0 "point" 32). intros found.
    field_step. set (x := element m1 "point" 0) in *. intros first. step. apply leads_in_turn.
    assert (y_held : represents f narrow (view m0 "point" 32 8 4) y).
    { apply narrow_if_small; [apply represents_itself, view_is_element | rewrite loaded; now apply Z.mod_pos_bound]. }
    assert (y_is : forall x' y', on_curve (x', y') -> encoded (x', y') = view m "bytes" 0 1 32 ->
                     y' = y /\ x' mod 2 = n / 2 ^ 255).
    { intros x' y' (_ & small & _) encodes. destruct (encoded_parts x' y' small) as [low high].
      rewrite encodes in low, high.
      unfold y. rewrite (residue_is Tight), loaded by apply view_is_element. fold n in low.
      rewrite low, (Z.mod_small _ _ small). split; [reflexivity | exact (eq_sym high)]. }
    clear loaded.
    assert (sign : cell m "bytes" 24 8 / 2 ^ 63 = n / 2 ^ 255).
    { unfold n. rewrite bytes_to_words, view_of_four. cbn [in_base fold_right]. clear.
      generalize (cell_word m "bytes" 0), (cell_word m "bytes" 8), (cell_word m "bytes" 16). Z.div_mod_to_equations.
      lia. }
    assert (parity : cell m2 "point" 0 8 mod 2 ^ 1 = x mod 2).
    { unfold x. rewrite <- (reduced_element first), view_of_four. cbn [in_base fold_right]. clear.
      Z.div_mod_to_equations. lia. }
    rewrite sign, parity. clear sign parity. set (signed := with_sign x n).
    apply leads_weaken with (P := fun _ now _ =>
      changes_only here [Slice "point" 0 32] m2 now /\ represents f Reduced (view now "point" 0 8 4) signed).
    { unfold signed, with_sign.
      step; intros differs; [apply Z.eqb_neq in differs; rewrite differs | rewrite differs, Z.eqb_refl].
      - field_step. intros negated%element_value. field_step. intros reduced. split; [show_changes|].
        rewrite negated, (element_value first) in reduced. now rewrite (residue_congruent p).
      - step. split; [show_changes | assumption]. }
    intros vs now leaked [? x_held]. step. intros one. field_step. fold y. intros product%element_value.
    field_step. intros t_held. step. fold y. intros again. step. intros valid. leave.
    assert (x_is : element now "point" 0 = signed).
    { apply (congruent_small p); [apply element_range | | exact (element_value x_held)].
      unfold signed, with_sign. destruct (x mod 2 =? _); [apply element_range | apply residue_range]. }
    rewrite x_is in again, product. rewrite view_one, valid. clear valid.
    pose proof (same_encoding_value m6 m "again" "bytes") as compared. cbv beta zeta in compared.
    rewrite again in compared.
    destruct found as [[[= ->] on] | [[= ->] none]].
    2: { right. split; [reflexivity|]. intros [x' y'] on [-> _]%y_is; [exact (none _ on) | exact on]. }
    assert (on_signed : on_curve (signed, y)) by (unfold signed, with_sign; destruct (x mod 2 =? _);
      [|apply (negative_on_curve (x, y))]; exact on).
    destruct (Z.lor _ _ =? 0) eqn:agree; [left; apply Z.eqb_eq in agree | right; apply Z.eqb_neq in agree];
      (split; [reflexivity|]).
    - exists (signed, y). split; [|exact (proj1 compared agree)]. split; [exact on_signed|]. exists 1.
      split; [discriminate|].
      unfold extended. rewrite !Z.mul_1_r.
      apply four_elements; settle; [exact (reduced_narrow _ _ x_held) | exact y_held | |].
      + rewrite one. exact (constant_is_narrow 1).
      + apply reduced_narrow. exact (proj1 (represents_congruent f _ _ _ _ product) t_held).
    - intros [x' y'] other encodes. destruct (y_is _ _ other encodes) as [-> odd]. apply agree, compared.
      plug (eq_sym encodes). apply (f_equal (fun x => encoded (x, y))). unfold signed, with_sign. rewrite <- odd.
      destruct (Z.eqb_spec (x mod 2) (x' mod 2)) as [alike | differs]; [exact (same_parity _ _ y other on alike)|].
      destruct (two_roots _ _ _ on other) as [-> | ->]; [destruct (differs eq_refl)|].
      apply (congruent_small p); [apply residue_range | apply other|].
      rewrite residue_congruent. congruent_using (modulus_congruent p) (-1).
  Qed.
End WithChain.
#[export] Hint Resolve decode_point_sound : routines.
