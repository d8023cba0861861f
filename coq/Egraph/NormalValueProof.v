(** * What the linear operations denote *)

From Coq Require Import ZArith Lia.
From Fieldsmith Require Import Egraph.Range Egraph.RangeProof Egraph.LinearForm Egraph.LinearFormProof.
From Fieldsmith Require Import Egraph.AtomTable Egraph.AtomTableProof Egraph.NormalValue.
Local Open Scope Z_scope.

Section Denotes.
  Variable rho : valuation.

  Definition yields_value (m : rewriting value) (x : Z) : Prop := yields rho m (fun v => denotes rho v x).

  Lemma denotes_form v x : denotes rho v x -> form_value rho (form_of v) = x.
  Proof. now intros []. Qed.

  Lemma denotes_bounds v x : denotes rho v x -> contains (range_of v) x.
  Proof. now intros (_ & bounded & _). Qed.

  Lemma denotes_equal v x y : denotes rho v x -> x = y -> denotes rho v y.
  Proof. congruence. Qed.

  Lemma make_value_sound f r x : form_value rho f = x -> contains r x -> denotes rho (make_value f r) x.
  Proof.
    intros <- bounded. split; [reflexivity | split; [cbn | exact I]].
    destruct (as_constant f) eqn:is_constant; [| assumption].
    apply as_constant_sound in is_constant as ->. rewrite constant_form_value. apply point_bounds.
  Qed.

  Lemma constant_sound c : denotes rho (constant c) c.
  Proof. apply make_value_sound; [apply constant_form_value | apply point_bounds]. Qed.

  Lemma of_form_sound f : denotes rho (of_form f) (form_value rho f).
  Proof. now apply make_value_sound, form_range_bounds. Qed.

  Lemma narrow_sound v r x : denotes rho v x -> contains r x -> denotes rho (narrow v r) x.
  Proof. intros (valued & bounded & gated) within. split; [| split; [apply meet_bounds |]]; assumption. Qed.

  Lemma denotes_constant v x c : denotes rho v x -> as_constant (form_of v) = Some c -> x = c.
  Proof. intros <-%denotes_form ->%as_constant_sound. apply constant_form_value. Qed.

  Lemma is_zero_sound v x : denotes rho v x -> is_zero v = true -> x = 0.
  Proof. now intros <-%denotes_form ->%form_eqb_sound. Qed.

  Lemma add_sound u v x y : denotes rho u x -> denotes rho v y -> denotes rho (add u v) (x + y).
  Proof.
    intros is_x is_y. unfold add. destruct (is_zero v) eqn:zero.
    - now rewrite (is_zero_sound v y is_y zero), Z.add_0_r.
    - apply make_value_sound; [| auto using range_add_bounds, denotes_bounds].
      now rewrite form_add_value, (denotes_form u x), (denotes_form v y).
  Qed.

  Lemma scale_sound c v x : denotes rho v x -> denotes rho (scale c v) (c * x).
  Proof.
    intros (<- & bounded & _). apply make_value_sound; [apply form_scale_value | now apply range_scale_bounds].
  Qed.

  Lemma sub_sound u v x y : denotes rho u x -> denotes rho v y -> denotes rho (sub u v) (x - y).
  Proof. intros is_x is_y. replace (x - y) with (x + -1 * y) by ring. now apply add_sound, scale_sound. Qed.

  Lemma as_choice_sound v x bit : denotes rho v x -> as_choice v = Some bit ->
    form_value rho bit = 0 /\ x = least (range_of v) \/ form_value rho bit = 1 /\ x = greatest (range_of v).
  Proof.
    intros (valued & [lower upper] & _) [wide multiple]%(exact_quotient_value rho).
    autorewrite with forms in multiple. rewrite valued in multiple.
    assert (is_bit (form_value rho bit)) as [zero | one] by (unfold is_bit; nia); [left | right]; nia.
  Qed.

  Lemma by_cases_sound f v x result : denotes rho v x -> by_cases f v = Some result -> denotes rho result (f x).
  Proof.
    intros is_x. unfold by_cases. destruct (as_constant _) as [c |] eqn:is_constant.
    - intros [= <-]. rewrite (denotes_constant v x c) by assumption. apply constant_sound.
    - destruct (as_choice v) as [bit |] eqn:is_choice; [intros [= <-] | discriminate].
      destruct (as_choice_sound v x bit is_x is_choice) as [[which ->] | [which ->]];
        (apply make_value_sound; [autorewrite with forms; rewrite which; ring | apply span_bounds; lia]).
  Qed.
End Denotes.

#[export] Hint Resolve constant_sound of_form_sound add_sound scale_sound sub_sound denotes_bounds : values.
