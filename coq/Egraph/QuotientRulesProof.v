(** * The division rules compute quotients, remainders and casts *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir.
From Fieldsmith Require Import Egraph.Range Egraph.RangeProof Egraph.LinearForm Egraph.LinearFormProof.
From Fieldsmith Require Import Egraph.AtomTable Egraph.AtomTableProof Egraph.NormalValue Egraph.NormalValueProof.
From Fieldsmith Require Import Egraph.QuotientRules.
Local Open Scope Z_scope.

(** ** Facts about integers *)

Lemma divide_twice x j k : 0 <= j -> 0 <= k -> x / 2 ^ j / 2 ^ k = x / 2 ^ (j + k).
Proof. intros. rewrite <- !Z.shiftr_div_pow2 by lia. now apply Z.shiftr_shiftr. Qed.

Lemma flatten_quotient y s j k : 0 <= j -> 0 <= k -> (2 ^ j * y + s) / 2 ^ (j + k) = (y + s / 2 ^ j) / 2 ^ k.
Proof.
  intros natural ?. pose proof (power_positive j natural). now rewrite <- divide_twice, Z.mul_comm, Z.div_add_l by lia.
Qed.

Lemma sign_is_stable x j k : 0 <= j <= k -> -1 <= x / 2 ^ j <= 0 -> x / 2 ^ k = x / 2 ^ j.
Proof.
  intros ordered sign. replace k with (j + (k - j)) by ring. rewrite <- divide_twice by lia.
  pose proof (power_positive (k - j)). symmetry.
  assert (x / 2 ^ j = 0 \/ x / 2 ^ j = -1) as [-> | ->] by lia.
  - apply Z.div_unique_pos with 0; lia.
  - apply Z.div_unique_pos with (2 ^ (k - j) - 1); lia.
Qed.

Lemma signed_wrap x bits : 0 <= bits - 1 ->
  wrap (Signed bits) x = x - 2 ^ bits * (x / 2 ^ (bits - 1) - x / 2 ^ bits) /\
  contains (signed_range (bits - 1)) (wrap (Signed bits) x).
Proof.
  intros natural. pose proof (power_positive _ natural) as positive. unfold contains.
  cbn [wrap signed_range least greatest].
  replace (2 ^ bits) with (2 ^ (bits - 1) * 2) by (rewrite Z.mul_comm, <- Z.pow_succ_r by lia; f_equal; lia).
  set (half := 2 ^ (bits - 1)) in *. split; [| pose proof (Z.mod_pos_bound (x + half) (half * 2)); lia].
  rewrite Z.mod_eq, <- !Z.div_div by lia. replace (x + half) with (x + 1 * half) by ring. rewrite Z.div_add by lia.
  generalize (x / half). intros q. replace ((q + 1) / 2) with (q - q / 2) by (Z.div_mod_to_equations; lia). ring.
Qed.

Section Soundness.
  Variable rho : valuation.

  (** ** The rules *)

  Lemma quotient_by_range_sound v x bits q :
    0 <= bits -> denotes rho v x -> quotient_by_range v bits = Some q -> form_value rho (form_of q) = x / 2 ^ bits.
  Proof.
    intros natural is_x. pose proof (range_shift_bounds _ _ _ natural (denotes_bounds _ _ _ is_x)) as [lower upper].
    unfold quotient_by_range. set (r := range_shift _ _) in *. destruct (Z.eqb_spec (least r) (greatest r)).
    - intros [= <-]. rewrite (denotes_form _ _ _ (constant_sound rho _)). cbn in *. lia.
    - intros cases%(by_cases_sound _ _ _ _ _ is_x)%denotes_form. now rewrite <- Z.shiftr_div_pow2.
  Qed.

  Lemma quotient_is_sign_sound v x bits : 0 <= bits -> denotes rho v x -> quotient_is_sign v bits = true ->
    0 <= next_sign_position bits /\ x / 2 ^ next_sign_position bits = x / 2 ^ bits.
  Proof.
    intros natural is_x. pose proof (range_shift_bounds _ _ _ natural (denotes_bounds _ _ _ is_x)) as [lower upper].
    unfold quotient_is_sign. rewrite !andb_true_iff, Z.ltb_lt, !Z.eqb_eq. intros [[narrow_shift negative] zero].
    assert (bits <= next_sign_position bits) by (unfold next_sign_position; destruct (_ <? _); lia).
    split; [| apply sign_is_stable]; lia.
  Qed.

  Lemma cancel_twos_sound f bits twos halved : cancel_twos f bits = Some (twos, halved) ->
    0 <= bits - twos /\ form_value rho halved / 2 ^ (bits - twos) = form_value rho f / 2 ^ bits.
  Proof.
    unfold cancel_twos. set (j := trailing_zeros _).
    destruct (Z.ltb_spec 0 j), (Z.leb_spec j bits); try discriminate.
    destruct (as_constant _) eqn:divisible; [intros [= <- <-] | discriminate]. split; [lia |].
    replace bits with (j + (bits - j)) at 2 by ring.
    erewrite <- divide_twice, (parts_quotient rho f j), constant_residue_quotient, Z.add_0_r; eauto; lia.
  Qed.

  Definition is_quotient (found : option (atom * form * Z)) : Prop :=
    match found with
    | Some (a, dividend, bits) => 0 <= bits /\ atom_value rho a = form_value rho dividend / 2 ^ bits
    | None => True
    end.

  Lemma nested_quotient_sound ts : yields rho (nested_quotient ts) is_quotient.
  Proof.
    induction ts as [| [a c] ts IH]; [exact I |]. cbn [nested_quotient].
    destruct (c =? 1); [| exact IH]. split; [exact IH |]. intros [| dividend bits | |] defined; try exact IH.
    destruct (Z.leb_spec 0 bits), (bits <? word_bits); try exact IH. now split.
  Qed.

  Definition divides (division : value -> Z -> rewriting value) : Prop :=
    forall v x bits, 0 <= bits -> denotes rho v x -> yields_value rho (division v bits) (x / 2 ^ bits).

  Section Step.
    Variable recur : value -> Z -> rewriting value.
    Hypothesis recur_sound : divides recur.

    Lemma recur_on_form_sound f bits q :
      0 <= bits -> form_value rho f / 2 ^ bits = q -> yields_form rho (recur_on_form recur f bits) q.
    Proof. intros natural <-. step recur_sound; [apply of_form_sound |]. intros v. apply denotes_form. Qed.

    Lemma divide_residue_sound r x bits :
      0 <= bits -> denotes rho r x -> yields_form rho (divide_residue recur r bits) (x / 2 ^ bits).
    Proof.
      intros natural is_x. destruct (denotes_form _ _ _ is_x). unfold divide_residue.
      destruct (quotient_by_range _ _) eqn:by_range; [eapply quotient_by_range_sound; eauto with values |].
      destruct (cancel_twos _ _) as [[twos halved] |] eqn:cancelled.
      { apply cancel_twos_sound in cancelled. now apply recur_on_form_sound. }
      step nested_quotient_sound. intros [[[a dividend] inner] |].
      - intros [inner_natural defined]. apply recur_on_form_sound; [lia |].
        autorewrite with forms. rewrite flatten_quotient, defined by assumption. f_equal. ring.
      - intros _. apply (new_atom_sound rho (QuotientNode _ bits)), range_shift_bounds; eauto with values.
    Qed.

    Lemma decide_residue_sound v x whole residue bits :
      0 <= bits -> denotes rho v x -> x = 2 ^ bits * form_value rho whole + form_value rho residue ->
      yields_form rho (decide_residue recur v whole residue bits) (form_value rho residue / 2 ^ bits).
    Proof.
      intros natural is_x parts. unfold decide_residue. set (narrowed := narrow v _).
      pose proof (power_positive bits natural).
      assert (denotes rho narrowed x) as still_x.
      { apply narrow_sound; [assumption |]. rewrite <- (denotes_form _ _ _ is_x). apply form_range_bounds. }
      assert (forall q, form_value rho q = x / 2 ^ bits ->
                yields_form rho (Done (form_sub q whole)) (form_value rho residue / 2 ^ bits)) as from_quotient.
      { intros q valued. cbn [yields_form yields].
        rewrite form_sub_value, valued, parts, Z.mul_comm, Z.div_add_l; lia. }
      destruct (quotient_by_range v bits) eqn:by_range; [eauto using quotient_by_range_sound |].
      destruct (quotient_by_range narrowed bits) eqn:by_atoms; [eauto using quotient_by_range_sound |].
      destruct (quotient_is_sign _ _) eqn:is_sign.
      - destruct (quotient_is_sign_sound _ _ _ natural still_x is_sign) as [further same].
        step recur_sound. intros q is_q%denotes_form. apply from_quotient. congruence.
      - apply divide_residue_sound, narrow_sound; auto with values.
        replace (form_value rho residue) with (x + - 2 ^ bits * form_value rho whole) by lia.
        eauto using range_add_bounds, range_scale_bounds, form_range_bounds with values.
    Qed.

    Lemma divide_step_sound : divides (divide_step recur).
    Proof.
      intros v x bits natural is_x. unfold divide_step.
      assert (0 <= first_step (form_of v) bits)
        by (unfold first_step; now destruct (_ && _); [destruct (form_eqb _ _)|]).
      set (first := first_step _ _) in *. destruct (Z.ltb_spec first bits) as [wide | _].
      - step recur_sound. intros q is_q.
        replace (x / 2 ^ bits) with (x / 2 ^ first / 2 ^ (bits - first))
          by (rewrite divide_twice by lia; do 2 f_equal; ring).
        apply recur_sound; [lia | assumption].
      - pose proof (parts_quotient rho (form_of v) bits natural) as parts. rewrite (denotes_form _ _ _ is_x) in parts.
        apply yields_then with (P := fun f => form_value rho f = form_value rho (low_part (form_of v) bits) / 2 ^ bits).
        + destruct (as_constant _) eqn:constant_residue.
          * cbn [yields]. now erewrite constant_residue_quotient by eassumption.
          * apply (memoized_sound rho (QuotientNode _ bits)). eapply decide_residue_sound; eauto.
            rewrite <- (denotes_form _ _ _ is_x). now apply parts_value.
        + intros part valued. apply make_value_sound; [rewrite form_add_value; lia |].
          eauto using range_shift_bounds with values.
    Qed.
  End Step.

  Lemma divide_within_sound depth : divides (divide_within depth).
  Proof.
    induction depth as [| depth IH]; [| exact (divide_step_sound _ IH)].
    intros v x bits natural (<- & bounded%(range_shift_bounds _ _ _ natural) & _).
    step intern_sound. intros q valued. now apply make_value_sound.
  Qed.

  Lemma is_width_natural bits : is_width bits = true -> 0 <= bits.
  Proof. now intros [natural%Z.leb_le _]%andb_true_iff. Qed.

  Lemma divide_sound v x bits :
    denotes rho v x -> yields rho (divide v bits) (fun q => 0 <= bits /\ denotes rho q (x / 2 ^ bits)).
  Proof.
    intros is_x. unfold divide. destruct (is_width bits) eqn:natural; [apply is_width_natural in natural | exact I].
    eapply yields_weaken; [apply divide_within_sound; eassumption | now split].
  Qed.

  (** ** Remainders and casts *)

  Lemma narrow_wrapped_sound type v x result r :
    denotes rho v x -> denotes rho result (wrap type x) -> contains r (wrap type x) ->
    denotes rho (narrow_wrapped type v result r) (wrap type x).
  Proof.
    intros is_x is_wrapped bounded. unfold narrow_wrapped.
    destruct (by_cases _ _) eqn:cases; apply narrow_sound; eauto using by_cases_sound with values.
  Qed.

  Lemma split_sound v x bits : denotes rho v x ->
    yields rho (split v bits)
      (fun parts => denotes rho (fst parts) (x mod 2 ^ bits) /\ denotes rho (snd parts) (x / 2 ^ bits)).
  Proof.
    intros is_x. step divide_sound. intros high [positive%power_positive is_high]. split; [| exact is_high].
    apply (narrow_wrapped_sound (Unsigned bits)); cbn [wrap]; [assumption | |].
    - rewrite Z.mod_eq by lia. auto with values.
    - pose proof (Z.mod_pos_bound x _ positive). unfold contains; cbn. lia.
  Qed.

  Lemma remainder_sound v x bits : denotes rho v x -> yields_value rho (remainder v bits) (x mod 2 ^ bits).
  Proof. intros is_x. step split_sound. now intros parts []. Qed.

  Lemma cast_sound type v x : denotes rho v x -> yields_value rho (cast type v) (wrap type x).
  Proof.
    intros is_x. destruct type as [bits | bits |]; cbn [cast].
    - now apply remainder_sound.
    - step divide_sound. intros from_sign [natural is_from_sign]. step divide_sound. intros above [_ is_above].
      destruct (signed_wrap x bits natural) as [formula bounded].
      apply narrow_wrapped_sound; [assumption | rewrite formula; auto with values | assumption].
    - now destruct (is_width _).
  Qed.
End Soundness.
