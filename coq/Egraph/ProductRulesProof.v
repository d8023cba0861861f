(** * The product rules compute products and selections *)

From Coq Require Import ZArith Bool Lia.
From Fieldsmith Require Import Egraph.Range Egraph.RangeProof Egraph.LinearForm Egraph.LinearFormProof.
From Fieldsmith Require Import Egraph.AtomTable Egraph.AtomTableProof Egraph.NormalValue Egraph.NormalValueProof.
From Fieldsmith Require Import Egraph.QuotientRules Egraph.QuotientRulesProof Egraph.ProductRules.
Local Open Scope Z_scope.

Lemma negation_borrows x modulus : 0 <= x < modulus -> -1 * (-1 * x / modulus) = is_nonzero x.
Proof.
  intros word. unfold is_nonzero. destruct (Z.eqb_spec x 0) as [-> | nonzero].
  - now rewrite Z.div_0_l by lia.
  - now rewrite <- (Z.div_unique_pos (-1 * x) modulus (-1) (modulus - x)) by lia.
Qed.

Lemma is_nonzero_bit x : is_bit (is_nonzero x).
Proof. unfold is_bit, is_nonzero. destruct (x =? 0); auto. Qed.

Lemma bit_bounds x : is_bit x -> contains (between 0 1) x.
Proof. unfold is_bit, contains; cbn. lia. Qed.

Section Soundness.
  Variable rho : valuation.

  Lemma factor_out_sound v x : denotes rho v x ->
    exists core, denotes rho (snd (factor_out v)) core /\ x = offset (form_of v) + fst (factor_out v) * core.
  Proof.
    intros (valued & bounded & _). unfold factor_out.
    apply (range_add_bounds _ _ _ _ (point_bounds (- offset (form_of v)))) in bounded.
    destruct (exact_quotient _ _) as [core |] eqn:divided; cbn [fst snd].
    - apply (exact_quotient_value rho) in divided as [nonzero multiple]. rewrite without_offset_value in multiple.
      exists (form_value rho core). split; [| lia]. apply make_value_sound, range_unscale_bounds; auto.
      now rewrite <- multiple, valued, <- Z.add_opp_l.
    - exists (- offset (form_of v) + x). split; [| ring].
      apply make_value_sound; [rewrite without_offset_value; lia | assumption].
  Qed.

  Lemma product_atom_sound u v x y : denotes rho u x -> denotes rho v y -> yields_form rho (product_atom u v) (x * y).
  Proof.
    intros (<- & x_bounds & _) (<- & y_bounds & _). apply intern_sound; [| now apply range_mul_bounds].
    destruct (form_leb _ _); cbn [node_value]; ring.
  Qed.

  Lemma expand_product_sound u v x y :
    denotes rho u x -> denotes rho v y -> yields_value rho (expand_product u v) (x * y).
  Proof.
    intros is_x is_y. unfold expand_product.
    destruct (factor_out_sound u x is_x) as (x_core & is_x_core & x_factored).
    destruct (factor_out_sound v y is_y) as (y_core & is_y_core & y_factored).
    destruct (factor_out u), (factor_out v); cbn [fst snd] in *.
    step product_atom_sound. intros cores product.
    apply make_value_sound; [| eauto using range_mul_bounds with values].
    autorewrite with forms. rewrite product, (denotes_form _ _ _ is_x), (denotes_form _ _ _ is_y).
    rewrite x_factored, y_factored. ring.
  Qed.

  Lemma abbreviate_sound v x : denotes rho v x -> yields_value rho (abbreviate v) x.
  Proof.
    intros is_x. unfold abbreviate. destruct (Nat.leb _ _); [exact is_x |].
    destruct (factor_out_sound v x is_x) as (core & (valued & bounded & _) & factored).
    destruct (factor_out v) as [factor w]; cbn [fst snd] in *.
    apply yields_then with (P := fun name => form_value rho name = core).
    - apply intern_sound; [cbn [node_value]; rewrite constant_form_value; lia | assumption].
    - intros name named. apply make_value_sound; [autorewrite with forms; congruence | eauto with values].
  Qed.

  Lemma scale_words_sound c v x : denotes rho v x -> yields_value rho (scale_words c v) (c * x).
  Proof.
    intros is_x. step split_sound. intros words [is_low is_high].
    eapply yields_then; [apply abbreviate_sound, is_low |]. intros low still_low.
    eapply yields_then; [apply abbreviate_sound, is_high |]. intros high still_high.
    apply narrow_sound; [apply scale_sound | eauto using range_scale_bounds with values].
    rewrite (Z_div_mod_eq_full x (2 ^ word_bits)), Z.add_comm. auto with values.
  Qed.

  Lemma multiply_by_sound c v x : denotes rho v x -> yields_value rho (multiply_by c v) (c * x).
  Proof.
    intros is_x. unfold multiply_by. destruct (is_dense c && _); [now apply scale_words_sound | now apply scale_sound].
  Qed.

  Lemma multiply_sound u v x y : denotes rho u x -> denotes rho v y -> yields_value rho (multiply u v) (x * y).
  Proof.
    intros is_x is_y. unfold multiply.
    destruct (as_constant (form_of u)) as [c |] eqn:x_constant.
    { rewrite (denotes_constant _ _ _ _ is_x x_constant). now apply multiply_by_sound. }
    destruct (as_constant (form_of v)) as [c |] eqn:y_constant.
    { rewrite (denotes_constant _ _ _ _ is_y y_constant), Z.mul_comm. now apply multiply_by_sound. }
    destruct (is_choice u || is_choice v); [now apply expand_product_sound |].
    eapply yields_then; [apply abbreviate_sound, is_x |]. intros short_u still_x.
    eapply yields_then; [apply abbreviate_sound, is_y |]. intros short_v still_y. now apply expand_product_sound.
  Qed.

  Lemma gate_of_sound bit u v x y : is_bit (form_value rho bit) -> denotes rho u x -> denotes rho v y ->
    gate_holds rho (gate_of bit u v) (if form_value rho bit =? 0 then x else y).
  Proof.
    intros binary is_x is_y. unfold gate_of.
    destruct (is_zero u) eqn:x_zero; [| destruct (is_zero v) eqn:y_zero; [| exact I]]; unfold gate_holds, is_bit.
    - rewrite (is_zero_sound _ _ _ is_x x_zero), (denotes_form _ _ _ is_y).
      destruct binary as [-> | ->]; cbn [Z.eqb]; lia.
    - rewrite (is_zero_sound _ _ _ is_y y_zero), (denotes_form _ _ _ is_x). autorewrite with forms.
      destruct binary as [-> | ->]; cbn [Z.eqb]; lia.
  Qed.

  Lemma select_on_bit_sound bit u v x y : is_bit (form_value rho bit) -> denotes rho u x -> denotes rho v y ->
    yields_value rho (select_on_bit bit u v) (if form_value rho bit =? 0 then x else y).
  Proof.
    intros binary is_x is_y. unfold select_on_bit. destruct (as_constant bit) as [c |] eqn:is_constant.
    { apply as_constant_sound in is_constant as ->. rewrite constant_form_value. now destruct (c =? 0). }
    eapply yields_then; [apply multiply_sound; [apply make_value_sound |]; eauto using bit_bounds with values |].
    intros change is_change%denotes_form. split; [| split]; cbn [form_of range_of gate].
    - rewrite form_add_value, is_change, (denotes_form _ _ _ is_x). destruct binary as [-> | ->]; cbn [Z.eqb]; ring.
    - apply hull_bounds. destruct (_ =? 0); eauto with values.
    - now apply gate_of_sound.
  Qed.

  Lemma nonzero_bit_sound v x : denotes rho v x -> yields_form rho (nonzero_bit v) (is_nonzero x).
  Proof.
    intros is_x. unfold nonzero_bit.
    destruct (by_cases _ _) eqn:cases; [eapply denotes_form, by_cases_sound; eassumption |].
    destruct (_ && _) eqn:is_word.
    - apply andb_true_iff in is_word as [natural%Z.leb_le small%Z.ltb_lt].
      step divide_sound; [eauto with values |]. intros sign [_ is_sign%denotes_form]. cbn [yields].
      rewrite form_scale_value, is_sign. apply negation_borrows. destruct (denotes_bounds _ _ _ is_x). lia.
    - apply intern_sound; [| apply bit_bounds, is_nonzero_bit]. cbn. now rewrite (denotes_form _ _ _ is_x).
  Qed.

  Lemma select_sound condition u v c x y : denotes rho condition c -> denotes rho u x -> denotes rho v y ->
    yields_value rho (select condition u v) (if c =? 0 then x else y).
  Proof.
    intros is_c is_x is_y. step nonzero_bit_sound. intros bit valued.
    replace (c =? 0) with (form_value rho bit =? 0) by (rewrite valued; unfold is_nonzero; now destruct (c =? 0)).
    apply select_on_bit_sound; [rewrite valued; apply is_nonzero_bit | assumption ..].
  Qed.
End Soundness.
