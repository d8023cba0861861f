(** * The kernels of P-256 act on the points that words hold *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.P256Ecdh.
From Fieldsmith Require Import Base.Congruence Procedure.Tactic Field.Elements Field.ElementsProof.
From Fieldsmith Require Import Formula.Kernel Formula.KernelProof.
From Primitives Require shared.BytesProof.
From Primitives Require Import p256.P256Points p256.P256Kernels p256.GroupLawProof p256.JacobianProof p256.OrderProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation p := p256_prime.
Local Infix "===" := (congruent p) (at level 70).

Lemma p256_usable : usable p256_field = true.
Proof. now vm_compute. Qed.
#[export] Hint Resolve p256_usable : routines.

(** ** Words that hold points *)

Lemma element_congruent {words x y} : holds_element words x -> holds_element words y -> x === y.
Proof. intros one%represents_residue other%represents_residue. now rewrite <- one. Qed.

Lemma element_changed words x y : holds_element words x -> x === y -> holds_element words y.
Proof. intros [? value] [same]. split; [assumption | exact (eq_trans value same)]. Qed.

Lemma tight_is_loose words x : holds_element words x -> has_form p256_field Loose words.
Proof. now intros [? _]. Qed.

Lemma element_product {a b out x y} : holds_element a x -> holds_element b y ->
  holds_element out (residue p256_field a * residue p256_field b) -> holds_element out (x * y).
Proof.
  intros one%represents_residue other%represents_residue held.
  apply (element_changed _ _ _ held). now rewrite one, other.
Qed.

Lemma element_parts {xs x rest ys y more} : holds_element xs x -> holds_element ys y -> xs ++ rest = ys ++ more ->
  xs = ys /\ rest = more.
Proof.
  intros one%represents_form%has_form_length other%represents_form%has_form_length.
  apply BytesProof.app_apart. congruence.
Qed.

Lemma only_word {m array x} : view m array 0 8 1 = [x] -> cell m array 0 8 = x.
Proof. rewrite view_one. congruence. Qed.

Lemma held_point {c words P} : holds_point c words P -> is_point P /\ P <> None.
Proof. intros (xs & ys & ws & X & Y & W & _ & _ & _ & _ & ? & ?). now destruct P. Qed.

Lemma holds_point_unique {c words P Q} : holds_point c words P -> holds_point c words Q -> P = Q.
Proof.
  intros (xs & ys & ws & X & Y & W & -> & x_is & y_is & w_is & ? & stands)
    (xs' & ys' & ws' & X' & Y' & W' & same & x_is' & y_is' & w_is' & ? & stands').
  apply (element_parts x_is x_is') in same as [<- [<- <-]%(element_parts y_is y_is')].
  apply (stands_at_unique (X, Y, W)); try assumption. revert stands'. apply alike_stands.
  split; [exact (element_congruent x_is x_is') | split; [exact (element_congruent y_is y_is')|]].
  destruct c; [now destruct w_is as [_ ->], w_is' as [_ ->] | exact (element_congruent w_is w_is')].
Qed.

Lemma holds_point_view c m array offset P :
  holds_point c (view m array offset 8 (point_words c)) P <->
  exists X Y W, holds_element (view m array offset 8 4) X /\ holds_element (view m array (offset + 32) 8 4) Y /\
    match c with Affine => W = 1 | Jacobian => holds_element (view m array (offset + 64) 8 4) W end /\
    is_point P /\ stands_at (X, Y, W) P.
Proof.
  assert (parts : view m array offset 8 (point_words c) = view m array offset 8 4 ++ view m array (offset + 32) 8 4 ++
                  match c with Affine => [] | Jacobian => view m array (offset + 64) 8 4 end).
  { rewrite (view_split 4), (view_split 4 m array _ 8 (_ - 4)), <- Z.add_assoc by (destruct c; cbn; lia).
    now destruct c. }
  rewrite parts. split.
  - intros (xs & ys & ws & X & Y & W & same & x_is & y_is & w_is & rest). exists X, Y, W.
    apply BytesProof.app_apart in same as [<- [<- <-]%BytesProof.app_apart];
      [destruct c; tauto | now rewrite (has_form_length _ _ _ (proj1 y_is))
      | now rewrite (has_form_length _ _ _ (proj1 x_is))].
  - intros (X & Y & W & ? & ? & ? & ?). do 3 eexists. exists X, Y, W. split; [reflexivity|]. destruct c; tauto.
Qed.

Definition stored_coordinates (c : coordinates) '((X, Y, W) : triple) : list Z :=
  match c with Affine => [X; Y] | Jacobian => [X; Y; W] end.

Lemma held_coordinates c words P : holds_point c words P -> exists X Y W,
  represent_all p256_field Tight words (stored_coordinates c (X, Y, W)) /\
  (c = Affine -> W = 1) /\ stands_at (X, Y, W) P.
Proof.
  intros (xs & ys & ws & X & Y & W & -> & ? & ? & w_is & _ & ?). exists X, Y, W.
  destruct c; [destruct w_is as [-> ->]|]; (split; [|now split]); [exists [xs; ys] | exists [xs; ys; ws]];
    cbn [concat stored_coordinates]; rewrite ?app_nil_r; auto.
Qed.

Lemma holds_coordinates words X Y W T P : represent_all p256_field Tight words [X; Y; W] ->
  is_point P -> stands_at T P -> alike (X, Y, W) T -> holds_point Jacobian words P.
Proof.
  intros (parts & -> & held) ? stands same. apply (alike_stands _ _ _ same) in stands.
  inversion_clear held as [| xs ? ? ? ? later]. inversion_clear later as [| ys ? ? ? ? last].
  inversion_clear last as [| ws ? ? ? ? none]. inversion_clear none.
  exists xs, ys, ws, X, Y, W. cbn [concat]. now rewrite app_nil_r.
Qed.

(** ** The kernels *)

Lemma double_point_sound : sound double_point.
Proof.
  apply formula_sound; [reflexivity | |].
  - intros before (P & (X & Y & W & ? & _)%held_coordinates). exists [[X; Y; W]]. now take_sources.
  - intros before after _ results P held. destruct (held_point held) as [valid finite].
    apply held_coordinates in held as (X & Y & W & ? & _ & stands).
    lapply (results [[X; Y; W]]); [intros given | now take_sources].
    compute_results given. apply (holds_coordinates _ _ _ _ (doubled (X, Y, W)) _ (proj1 given)).
    + now apply sum_is_point.
    + destruct P as [[x y]|]; [|easy].
      apply doubled_stands; [assumption | apply (doubled_finite _ x y stands), (ordinate_nonzero x y valid)].
    + repeat split.
Qed.

Lemma add_points_sound other : sound (add_points other).
Proof.
  apply formula_sound; [now destruct other | |].
  - intros before (P & Q & (X1 & Y1 & W1 & ? & _)%held_coordinates & (X2 & Y2 & W2 & ? & _)%held_coordinates).
    exists [[X1; Y1; W1]; stored_coordinates other (X2, Y2, W2)]. destruct other; now take_sources.
  - intros before after _ results P Q one two [unequal unopposed].
    destruct (held_point one) as [first _], (held_point two) as [second _].
    apply held_coordinates in one as (X1 & Y1 & W1 & ? & _ & one), two as (X2 & Y2 & W2 & ? & unit & two).
    pose proof (added_apart _ _ _ _ first second one two unequal unopposed) as stands.
    lapply (results [[X1; Y1; W1]; stored_coordinates other (X2, Y2, W2)]);
      [intros given | destruct other; now take_sources].
    destruct other; [rewrite unit in * by reflexivity|]; cbn [stored_coordinates] in given; compute_results given;
      apply (holds_coordinates _ _ _ _ _ _ (proj1 given) (sum_is_point _ _ first second) stands);
      cbv [alike added added_with]; rewrite ?Z.mul_1_r; repeat split.
Qed.

Lemma right_side_kernel_sound : sound right_side_kernel.
Proof.
  apply formula_sound; [reflexivity | |].
  - intros before held%represents_itself. exists [[residue p256_field (before "x")]].
    take_sources. now apply represent_all_one.
  - intros before after _ results x held.
    lapply (results [[x]]); [intros given | take_sources; now apply represent_all_one].
    compute_results given. destruct given as [[? value]%represent_all_one _].
    apply element_changed with (x := (x * x + -3) * x + curve_b).
    + split; [now apply reduced_tight; [exact p256_usable|] | exact value].
    + rewrite right_side_value, residue_congruent. congruent_ring.
Qed.

Lemma negate_if_sound : sound negate_if.
Proof.
  apply formula_sound; [reflexivity | |].
  - intros before [held%represents_itself [bit ?]]. exists [[residue p256_field (before "y")]; [Z.b2z bit]].
    take_sources; [now apply represent_all_one | now exists bit].
  - intros before after _ results y bit held ?.
    lapply (results [[y]; [Z.b2z bit]]); [intros given | take_sources; [now apply represent_all_one | now exists bit]].
    compute_results given. destruct given as [value%represent_all_one _].
    apply (element_changed _ _ _ value). destruct bit; cbn [Z.b2z]; congruent_ring.
Qed.

#[export] Hint Resolve double_point_sound add_points_sound right_side_kernel_sound negate_if_sound : routines.

(** For [spelt_formal]: the size of an array that depends on the field or on the kind of point becomes a numeral. *)
Ltac sized_formal x :=
  lazymatch eval hnf in x with
  | Array ?how ?name ?bytes ?count =>
      let how := eval hnf in how in let name := eval hnf in name in let bytes := eval hnf in bytes in
      let count := lazymatch count with
                   | context [p256_field] => eval vm_compute in count
                   | context [p256_prime] => eval vm_compute in count
                   | context [point_words Affine] => eval vm_compute in count
                   | context [point_words Jacobian] => eval vm_compute in count
                   | _ => eval hnf in count
                   end in
      constr:(Array how name bytes count)
  | SecretWord ?name ?bytes => let name := eval hnf in name in constr:(SecretWord name bytes)
  | ?other => other
  end.
