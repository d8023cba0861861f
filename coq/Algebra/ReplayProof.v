(** * The replay is sound

    Under a valuation that satisfies the definitions and the assumptions, every fact in the table is
    true, and stays so through each inference. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Base.ZMap.
From Fieldsmith Require Import Algebra.Polynomial Algebra.PolynomialProof Algebra.BitwiseIdentities.
From Fieldsmith Require Import Algebra.Obligation Algebra.ObligationProof Algebra.Replay.
Import ListNotations.
Local Open Scope Z_scope.

Lemma provided_some {A} condition (x y : A) : provided condition x = Some y -> condition = true /\ y = x.
Proof. destruct condition; cbn; intuition congruence. Qed.

Section Soundness.
  Variable rho : valuation.

  Definition fact_true (f : fact) : Prop :=
    match f with
    | Nonnegative p => 0 <= value rho p
    | Vanishes p => value rho p = 0
    | Defined d => definition_true rho d
    end.

  Definition table_true (facts : table) : Prop := forall l f, ZMap.find l facts = Some f -> fact_true f.

  Lemma add_fact_sound l f facts : fact_true f -> table_true facts -> table_true (ZMap.add l f facts).
  Proof. intros new old k g. rewrite ZMap.find_add. destruct (k =? l); [congruence | apply old]. Qed.

  Lemma record_facts_sound new : Forall fact_true new ->
    forall first facts, table_true facts -> table_true (record_facts first new facts).
  Proof. induction 1; cbn [record_facts]; auto using add_fact_sound. Qed.

  Section Inference.
    Variable facts : table.
    Hypothesis facts_true : table_true facts.

    Lemma inequality_sound l : 0 <= value rho (inequality facts l).
    Proof.
      unfold inequality. destruct (ZMap.find l facts) as [[]|] eqn:found; try easy. apply (facts_true _ _ found).
    Qed.

    Lemma equation_sound l : value rho (equation facts l) = 0.
    Proof.
      unfold equation. destruct (ZMap.find l facts) as [[]|] eqn:found; try easy. apply (facts_true _ _ found).
    Qed.

    Lemma vanishing_part_value w : value rho (vanishing_part facts w) = 0.
    Proof.
      apply (total_closed rho (fun x => x = 0)); try lia.
      intros [multiplier l]. rewrite times_value, equation_sound. ring.
    Qed.

    Lemma nonnegative_part_bounds w : 0 <= value rho (nonnegative_part facts w).
    Proof.
      unfold nonnegative_part. rewrite plus_value.
      apply Z.add_nonneg_nonneg; apply (total_closed rho (Z.le 0)); try lia.
      - intros [weight l]. rewrite scale_value. auto using Z.mul_nonneg_nonneg, Z.abs_nonneg, inequality_sound.
      - intros [[weight l] k]. rewrite scale_value, times_value.
        auto using Z.mul_nonneg_nonneg, Z.abs_nonneg, inequality_sound.
    Qed.

    Lemma shows_nonnegative_sound p w : shows_nonnegative facts p w = true -> 0 <= value rho p.
    Proof.
      intros negative%(is_negative_constant_sound rho).
      rewrite 2 plus_value, scale_value, minus_value, constant_value, vanishing_part_value in negative.
      pose proof (nonnegative_part_bounds w).
      pose proof (Z.mul_nonneg_nonneg (Z.abs (claim_weight w)) (-1 - value rho p) (Z.abs_nonneg _)). lia.
    Qed.

    Lemma shows_between_sound low high p w : shows_between facts low high p w = true -> low <= value rho p <= high.
    Proof.
      intros [lower%shows_nonnegative_sound upper%shows_nonnegative_sound]%andb_true_iff.
      rewrite minus_value, constant_value in lower, upper. lia.
    Qed.

    Lemma shows_exactly_sound c p w : shows_between facts c c p w = true -> value rho p = c.
    Proof. intros range%shows_between_sound. lia. Qed.

    Lemma shows_goal_sound g w : shows_goal facts g w = true -> goal_true rho g.
    Proof.
      destruct g as [p | modulus p]; [apply shows_nonnegative_sound|].
      intros divides%(divides_coefficients_sound rho).
      now rewrite plus_value, vanishing_part_value, Z.add_0_r in divides.
    Qed.

    Lemma shows_goals_sound gs : forall ws, shows_goals facts gs ws = true -> Forall (goal_true rho) gs.
    Proof.
      induction gs as [|g gs IH]; [constructor|]. intros [|w ws]; [discriminate|].
      intros [first rest]%andb_true_iff. eauto using shows_goal_sound.
    Qed.

    Lemma sliced_value s : forall a b p,
      sliced facts a b s = Some p -> value rho p = Z.land (value rho a) (value rho b).
    Proof.
      induction s as [w | w | w | rest IH | bits ones a_above b_above a_run b_run rest IH]; intros a b p; cbn [sliced].
      - intros [is_zero%shows_exactly_sound ->]%provided_some. now rewrite is_zero.
      - intros [same%shows_exactly_sound ->]%provided_some. rewrite minus_value in same.
        replace (value rho a) with (value rho b) by lia. now rewrite Z.land_diag.
      - intros [is_minus_one%shows_exactly_sound ->]%provided_some. now rewrite is_minus_one, Z.land_m1_l.
      - rewrite Z.land_comm. apply IH.
      - destruct (sliced facts a_above b_above rest) as [above|] eqn:sliced_above; [|discriminate].
        intros [[a_low%shows_exactly_sound b_low%shows_between_sound]%andb_true_iff ->]%provided_some.
        rewrite minus_value, scale_value in a_low, b_low.
        rewrite (land_run _ _ _ _ _ _ a_low b_low), <- (IH _ _ _ sliced_above).
        destruct ones; now autorewrite with values.
    Qed.

    Lemma equals_true result p : rho result = value rho p -> Forall fact_true [Vanishes (minus (variable result) p)].
    Proof. intro equal. repeat constructor. cbn [fact_true]. rewrite minus_value, variable_value. lia. Qed.

    (** Only one kind of definition under the label lets the inference through. *)
    Local Ltac look_up l meaning :=
      destruct (ZMap.find l facts) as [[| |[]]|] eqn:meaning; try discriminate;
      apply facts_true in meaning; cbn [fact_true definition_true] in meaning.

    Lemma consequences_sound step new : consequences facts step = Some new -> Forall fact_true new.
    Proof.
      destruct step as [p w | p w | l w | l sign w | l s | l bits a_fits b_fits]; cbn [consequences].
      - intros [shown%shows_nonnegative_sound ->]%provided_some. now repeat constructor.
      - intros [shown%shows_exactly_sound ->]%provided_some. now repeat constructor.
      - look_up l chosen. intros [is_zero%shows_exactly_sound ->]%provided_some.
        apply equals_true. now rewrite chosen, is_zero.
      - look_up l chosen. intros [is_nonzero%shows_nonnegative_sound ->]%provided_some.
        apply equals_true. rewrite chosen. autorewrite with values in is_nonzero.
        destruct (Z.eqb_spec (value rho condition) 0) as [is_zero|]; [rewrite is_zero in is_nonzero|]; lia.
      - look_up l conjoined. destruct (sliced facts a b s) eqn:result_is; [|discriminate]. intros [= <-].
        apply equals_true. now rewrite (sliced_value _ _ _ _ result_is).
      - look_up l conjoined.
        intros [[a_range%shows_between_sound b_range%shows_between_sound]%andb_true_iff ->]%provided_some.
        pose proof (land_at_most (value rho a) (value rho b)) as below_a.
        pose proof (land_at_most (value rho b) (value rho a)) as below_b. rewrite Z.land_comm in below_b.
        pose proof (lor_fits _ _ _ a_range b_range) as union_fits. rewrite lor_as_sum in union_fits.
        repeat apply Forall_cons; try apply Forall_nil; cbn [fact_true]; autorewrite with values; lia.
    Qed.
  End Inference.

  Lemma derives_sound gs d : forall facts, table_true facts -> derives gs facts d = true -> Forall (goal_true rho) gs.
  Proof.
    induction d as [first step rest IH | case p if_nonnegative IH_nonnegative if_negative IH_negative | w | ws];
      intros facts facts_true; cbn [derives].
    - destruct (consequences facts step) as [new|] eqn:inferred; [|discriminate].
      apply IH. eauto using record_facts_sound, consequences_sound.
    - intros [one other]%andb_true_iff. destruct (Z_le_dec 0 (value rho p)).
      + revert one. now apply IH_nonnegative, add_fact_sound.
      + revert other. apply IH_negative, add_fact_sound; [|assumption].
        cbn [fact_true]. rewrite minus_value, constant_value. lia.
    - intros absurd%shows_nonnegative_sound; [|assumption]. rewrite constant_value in absurd. lia.
    - now apply shows_goals_sound.
  Qed.

  Lemma definition_facts_sound d : definition_true rho d -> Forall fact_true (definition_facts d).
  Proof.
    destruct d as [result dividend divisor | |]; [|now repeat constructor..].
    intros [quotient remainder]. cbn [definition_facts]. destruct (Z.ltb_spec 0 divisor) as [positive|]; [|constructor].
    pose proof (Z.mod_pos_bound (value rho dividend) _ positive).
    pose proof (Z_div_mod_eq_full (value rho dividend) divisor).
    repeat apply Forall_cons; try apply Forall_nil; cbn [fact_true]; autorewrite with values; rewrite ?quotient; lia.
  Qed.
End Soundness.

(** The valuation is extended to the ghosts, which the obligation does not notice. *)
Theorem replay_sound o c : replay o c = true -> valid o.
Proof.
  intros [[is_confined scoped]%andb_true_iff derived]%andb_true_iff rho defined assumed.
  destruct (well_scoped_satisfiable _ _ rho scoped) as (sigma & agree & ghosts_defined).
  destruct (confined_sound _ _ _ _ is_confined agree) as (still_defined & still_assumed & suffices).
  apply suffices. revert derived. apply derives_sound, record_facts_sound.
  - apply Forall_app. split; [now apply Forall_map, still_assumed|].
    apply Forall_flat_map, (Forall_impl _ (definition_facts_sound sigma)), Forall_app. auto.
  - intros l f. now rewrite ZMap.find_empty.
Qed.
