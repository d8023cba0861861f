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

  Lemma quotient_is_sign_sound v x bits further :
    0 <= bits <= further -> denotes rho v x -> quotient_is_sign v bits = true -> x / 2 ^ further = x / 2 ^ bits.
  Proof.
    intros ordered is_x.
    pose proof (range_shift_bounds _ _ _ (proj1 ordered) (denotes_bounds _ _ _ is_x)) as [lower upper].
    unfold quotient_is_sign. rewrite !andb_true_iff, !Z.eqb_eq. intros [[_ negative] zero].
    apply sign_is_stable; lia.
  Qed.

  Definition is_quotient (found : option (atom * form * Z)) : Prop :=
    match found with
    | Some (a, dividend, bits) => 0 <= bits /\ atom_value rho a = form_value rho dividend / 2 ^ bits
    | None => True
    end.

  Lemma continued_sound f : yields rho (continued f) is_quotient.
  Proof.
    unfold continued. destruct (odd_terms f) as [| [a c] entering]; [exact I |].
    split; [exact I |]. intros [| dividend bits | |] defined; try exact I.
    destruct (Z.leb_spec 0 bits), (bits <? word_bits), (newest_id _ <=? _); try exact I. now split.
  Qed.

  Lemma undivided_sound v x a dividend bits : denotes rho v x -> is_quotient (Some (a, dividend, bits)) ->
    exists y, denotes rho (undivided v a dividend bits) y /\ y / 2 ^ bits = x.
  Proof.
    intros is_x [positive%power_positive defined].
    pose proof (Z.mod_pos_bound (form_value rho dividend) _ positive) as low_bounds.
    exists (2 ^ bits * x + form_value rho dividend mod 2 ^ bits). split.
    - apply make_value_sound.
      + autorewrite with forms. rewrite (denotes_form _ _ _ is_x), defined, Z.mod_eq by lia. ring.
      + apply range_add_bounds; [eauto using range_scale_bounds with values | unfold contains; cbn; lia].
    - rewrite Z.mul_comm, Z.div_add_l, Z.div_small; lia.
  Qed.

  Definition divides (division : value -> Z -> rewriting value) : Prop :=
    forall v x bits, 0 <= bits -> denotes rho v x -> yields_value rho (division v bits) (x / 2 ^ bits).

  Section Step.
    Variable recur : value -> Z -> rewriting value.
    Hypothesis recur_sound : divides recur.

    Section Residue.
      Variables (whole residue : form) (bits x : Z).
      Hypothesis natural : 0 <= bits.
      Hypothesis parts : x = 2 ^ bits * form_value rho whole + form_value rho residue.

      Let divides_residue (m : rewriting form) : Prop := yields_form rho m (form_value rho residue / 2 ^ bits).

      Lemma less_whole_sound m : yields rho m (fun q => form_value rho (form_of q) = x / 2 ^ bits) ->
        divides_residue (less_whole whole m).
      Proof.
        intros quotient. pose proof (power_positive bits natural). eapply yields_then; [exact quotient |].
        intros q valued. cbn [yields] in *. rewrite form_sub_value, valued, parts, Z.mul_comm, Z.div_add_l; lia.
      Qed.

      Lemma less_whole_value m y : yields_value rho m y -> y = x / 2 ^ bits -> divides_residue (less_whole whole m).
      Proof. intros quotient ->. eapply less_whole_sound, yields_weaken; [exact quotient | intros q; apply denotes_form]. Qed.

      Lemma by_range_or_sound v otherwise :
        denotes rho v x -> divides_residue (otherwise tt) -> divides_residue (by_range_or whole bits v otherwise).
      Proof.
        intros is_x undecided. unfold by_range_or. destruct (quotient_by_range v bits) eqn:by_range; [| assumption].
        apply less_whole_sound. exact (quotient_by_range_sound _ _ _ _ natural is_x by_range).
      Qed.

      Lemma within_run_sound v : denotes rho v x -> divides_residue (within_run recur whole residue bits v).
      Proof.
        intros is_x. unfold within_run. set (r := narrow _ _).
        assert (denotes rho r (form_value rho residue)) as is_residue.
        { apply narrow_sound; [apply of_form_sound |].
          replace (form_value rho residue) with (x + - 2 ^ bits * form_value rho whole) by lia.
          eauto using range_add_bounds, range_scale_bounds, form_range_bounds with values. }
        destruct (quotient_by_range r bits) eqn:by_range.
        { exact (quotient_by_range_sound _ _ _ _ natural is_residue by_range). }
        set (further := if quotient_is_sign v bits then _ else _). destruct (Z.ltb_spec bits further) as [beyond | _].
        - apply less_whole_value with (x / 2 ^ further); [apply recur_sound; [lia | assumption] |].
          apply (quotient_is_sign_sound v); [lia | assumption |].
          unfold further in beyond. destruct (quotient_is_sign v bits); [reflexivity | lia].
        - apply (new_atom_sound rho (QuotientNode _ bits)), range_shift_bounds; eauto with values.
      Qed.

      Lemma by_runs_sound v : denotes rho v x -> divides_residue (by_runs recur whole residue bits v).
      Proof.
        intros is_x. step continued_sound. intros [[[a dividend] inner] |] defined.
        - destruct (undivided_sound v x _ _ _ is_x defined) as (y & is_y & quotient), defined as [inner_natural _].
          apply less_whole_value with (y / 2 ^ (inner + bits)); [apply recur_sound; [lia | assumption] |].
          now rewrite <- divide_twice, quotient.
        - cbv beta iota zeta. set (run := run_length _ _). destruct ((0 <? run) && (run <? bits)) eqn:cut.
          + apply andb_true_iff in cut as [started%Z.ltb_lt short%Z.ltb_lt].
            apply less_whole_value with (x / 2 ^ run / 2 ^ (bits - run)).
            * step recur_sound; [lia |]. intros q is_q. apply recur_sound; [lia | assumption].
            * rewrite divide_twice by lia. do 2 f_equal. ring.
          + assert (denotes rho (narrow v (form_range (form_of v))) x) as still_x.
            { apply narrow_sound; [assumption |]. rewrite <- (denotes_form _ _ _ is_x). apply form_range_bounds. }
            apply by_range_or_sound; [assumption |]. now apply within_run_sound.
      Qed.

      Lemma decide_residue_sound v : denotes rho v x -> divides_residue (decide_residue recur whole residue bits v).
      Proof. intros is_x. now apply by_range_or_sound, by_runs_sound. Qed.
    End Residue.

    Lemma divide_step_sound : divides (divide_step recur).
    Proof.
      intros v x bits natural is_x. unfold divide_step.
      pose proof (parts_quotient rho (form_of v) bits natural) as parts. rewrite (denotes_form _ _ _ is_x) in parts.
      apply yields_then with (P := fun f => form_value rho f = form_value rho (low_part (form_of v) bits) / 2 ^ bits).
      - destruct (as_constant _) eqn:constant_residue.
        + cbn [yields]. now erewrite constant_residue_quotient by eassumption.
        + apply (memoized_sound rho (QuotientNode _ bits)). apply decide_residue_sound with (x := x); try assumption.
          rewrite <- (denotes_form _ _ _ is_x). now apply parts_value.
      - intros part valued. apply make_value_sound; [rewrite form_add_value; lia |].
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
