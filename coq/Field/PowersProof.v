(** * A checked chain computes its power

    [computes] has run the chain on exponents. Each register holds the power of the input that this run gives it. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Exponent.Chain.
From Fieldsmith Require Import Base.Congruence Procedure.Tactic Field.Kernels Field.Powers.
From Fieldsmith Require Export Field.ElementsProof Field.KernelsProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Lemma doubled_times n e : Nat.iter n (fun e => e + e) e = e * 2 ^ Z.of_nat n.
Proof.
  unfold Nat.iter. induction n as [| n IH]; cbn [nat_rect]; [| rewrite Nat2Z.inj_succ, Z.pow_succ_r]; lia.
Qed.

Lemma same_or_apart here array size i j (allowed : Prop) : allowed ->
  misses here (Slice array (size * i) size) (Slice array (size * j) size) \/ allowed /\ size * i = size * j.
Proof. intros. destruct (Z.eq_dec i j) as [-> |]; [now right | left; right; cbn; nia]. Qed.

(** Where element [i] of [count] lies, in the terms that [lia] needs. *)
Lemma element_room (f : field) i count : 0 <= i < count ->
  0 <= limb_bytes f * limbs f * i /\
  limb_bytes f * limbs f * i + limb_bytes f * limbs f <= limb_bytes f * limbs f * count.
Proof.
  assert (natural : 0 <= limb_bytes f * limbs f) by (unfold limbs; lia). revert natural.
  generalize (limb_bytes f * limbs f). nia.
Qed.

Lemma target_counted c s : In s (steps c) -> target s < register_count c.
Proof.
  unfold register_count. induction (steps c) as [| first rest IH]; [easy |]. cbn [map fold_right].
  intros [-> | ?%IH]; lia.
Qed.

Lemma register_count_positive c : 0 < register_count c.
Proof. unfold register_count. induction (steps c); cbn [map fold_right]; lia. Qed.

Section Powers.
  Variable f : field.
  Hypothesis f_usable : usable f = true.

  Local Notation element_size := (limb_bytes f * limbs f).

  Let limbs_range := usable_bytes f f_usable.
  Let limbs_counted : Z.of_nat (limb_count f) = limbs f := eq_refl.

  Theorem square_times_sound : sound (square_times f).
  Proof.
    enter. intros valid. step; intros count.
    - step; [now apply tight_loose |]. intros first. step.
      loop (fun left => [("left", left)]) (fun _ => [Slice "out" 0 (element_size)])
           (fun left now => 0 <= left < given "count" /\
              represents f Tight (view now "out" 0 (word_bytes f) (limbs f))
                (residue f (view m "a" 0 (word_bytes f) (limbs f)) ^ 2 ^ (given "count" - left)))
           (fun left => left) (given "count" - 1).
      + split; [lia |]. now rewrite Z.sub_sub_distr, Z.sub_diag, Z.pow_2_r.
      + intros left now ? [? so_far] ?. step; [now apply tight_loose, so_far |]. intros squared.
        step. again (left - 1). split; [lia |]. rewrite (represents_residue so_far) in squared.
        now rewrite Z.sub_sub_distr, Z.pow_add_r, Z.pow_mul_r, Z.pow_2_r by lia.
      + intros left now ? [? all] ->. leave. now rewrite Z.sub_0_r in all.
    - unfold copy_element. step. rewrite limbs_counted. intros copied. leave.
      rewrite copied, count, Z.pow_1_r. now apply represents_itself.
  Qed.

  Local Hint Resolve square_times_sound : routines.

  Theorem power_sound name c exponent : chain_fits c exponent = true -> sound (power f name c exponent).
  Proof.
    intros [[computed few%Z.leb_le]%andb_prop small]%andb_prop. pose proof (register_count_positive c).
    assert (room : element_size <= element_size * register_count c <= 2 ^ 20)
      by (clear - few limbs_range H; nia).
    enter. intros valid. set (a := residue f (view m "a" 0 (word_bytes f) (limbs f))).
    pose (holds (t : registers) now := forall r e, t r = Some e ->
            0 <= r < register_count c /\ 0 <= e /\
            represents f Tight (view now "t" (element_size * r) (word_bytes f) (limbs f)) (a ^ e)).
    assert (stored : forall t now next d e, holds t now ->
              changes_only here [Slice "t" (element_size * d) (element_size)] now next ->
              0 <= d < register_count c -> 0 <= e ->
              represents f Tight (view next "t" (element_size * d) (word_bytes f) (limbs f)) (a ^ e) ->
              holds (fun r => if r =? d then Some e else t r) next).
    { intros t now next d e held ? ? ? ? r e'. destruct (Z.eqb_spec r d) as [-> | n]; [now intros [= <-] |].
      assert (element_size * r + element_size <= element_size * d \/
              element_size * d + element_size <= element_size * r)
        by (clear - n limbs_range; nia).
      settle. apply held. }
    assert (each : forall s t t' now (Q : outcome), In s (steps c) -> holds t now ->
              run_step Z.add (fun e => e + e) (Some t) s = Some t' -> (forall next, holds t' next -> Q [] next []) ->
              leads here (chain_command f s) [] now [] Q).
    { intros s t t' now Q listed held ran rest. pose proof (target_counted c s listed).
      rewrite forallb_forall in small. apply small, andb_prop in listed as [?%Z.leb_le ?%Z.leb_le].
      unfold run_step in ran. destruct (t (source s)) as [e |] eqn:from; [| discriminate].
      destruct (held _ _ from) as (?%(element_room f) & ? & source_is). rewrite doubled_times in ran.
      assert (written : 0 <= target s < register_count c) by easy. pose proof (element_room f _ _ written).
      assert (multiplied : forall t now x y ex ey, holds t now -> t x = Some ex -> t y = Some ey ->
                (forall next, holds (fun r => if r =? target s then Some (ex + ey) else t r) next -> Q [] next []) ->
                leads here (Call (mul_kernel "mul" f) [register f (target s); register f x; register f y]) [] now [] Q).
      { clear ran rest. intros u before x y ex ey kept x_is y_is rest.
        apply kept in x_is as (?%(element_room f) & ? & x_is), y_is as (?%(element_room f) & ? & y_is).
        step.
        1-2: now apply same_or_apart.
        1-2: apply (tight_loose f f_usable); eapply represents_form; eassumption.
        intros product. rewrite (represents_residue x_is), (represents_residue y_is), <- Z.pow_add_r in product by lia.
        apply rest, (stored u before _ _ _ kept changed written); [lia | exact product]. }
      assert (squared : forall Q : outcome,
                (forall next,
                  holds (fun r => if r =? target s then Some (e * 2 ^ Z.of_nat (squarings s)) else t r) next ->
                  Q [] next []) ->
                leads here (Call (square_times f)
                              [register f (target s); register f (source s); ByValue (Z.of_nat (squarings s))])
                  [] now [] Q).
      { intros R later. step; [now apply same_or_apart | apply source_is |]. intros powered.
        rewrite (represents_residue source_is), <- Z.pow_mul_r in powered by lia.
        apply later, (stored t now); trivial; lia. }
      unfold chain_command. destruct (factor s) as [r |]; [| injection ran as <-; now apply squared].
      destruct (squarings s) eqn:count.
      - destruct (t r) eqn:by_r; [injection ran as <- | discriminate]. rewrite Z.mul_1_r in rest.
        eapply multiplied; eassumption.
      - cbv zeta. apply leads_in_turn, squared. intros next kept. set (power := e * _) in *.
        destruct (if r =? target s then _ else _) eqn:by_r; [injection ran as <- | discriminate].
        eapply multiplied; [exact kept | cbv beta; now rewrite Z.eqb_refl | exact by_r |].
        intros last all. apply rest. intros x. specialize (all x). cbv beta in all. now destruct (x =? target s). }
    unfold computes, chain_exponent, run_chain in computed. set (t := fun r => if r =? 0 then _ else _) in computed.
    unfold copy_element. step. rewrite limbs_counted. intros copied.
    rename m0 into first. assert (held : holds t first).
    { intros r e. unfold t. destruct (Z.eqb_spec r 0) as [-> |]; intros [= <-].
      rewrite Z.mul_0_r, Z.pow_1_r, copied. repeat (split; [lia |]). now apply represents_itself. }
    apply leads_in_turn. clear - computed held each limbs_range limbs_counted few room. clearbody t.
    revert t first held computed each.
    induction (steps c) as [| s ss IH]; intros t now held computed each; cbn [fold_left map] in *.
    - destruct (t (result c)) as [e |] eqn:last; [apply Z.eqb_eq in computed as <- | discriminate].
      apply held in last as (?%(element_room f) & _ & last). step. step. rewrite limbs_counted. intros copied. leave.
      now rewrite copied.
    - destruct (run_step _ _ (Some t) s) as [t' |] eqn:ran.
      + apply leads_in_turn, (each s t t'); [now left | assumption .. |]. intros next ?.
        apply (IH t'); trivial. intros ? ? ? ? ? ?. apply each. now right.
      + replace (fold_left _ ss None) with (@None (@registers Z)) in computed by (clear; now induction ss).
        discriminate.
  Qed.
End Powers.

#[export] Hint Resolve square_times_sound power_sound : routines.
