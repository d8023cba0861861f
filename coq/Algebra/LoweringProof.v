(** * The lowering is sound

    Under any valuation that satisfies the definitions it emits, each polynomial has the value of
    what it was lowered from. Which numbers the variables get plays no part in this. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Base.ZMap.
From Fieldsmith Require Import Spec.Ir Spec.Contract.
From Fieldsmith Require Import Algebra.Polynomial Algebra.PolynomialProof Algebra.BitwiseIdentities.
From Fieldsmith Require Import Algebra.Obligation Algebra.Lowering.
Import ListNotations.
Local Open Scope Z_scope.

Section Soundness.
  Variable rho : valuation.

  Definition yields {A} (l : lowering A) (P : A -> Prop) : Prop :=
    forall next, Forall (definition_true rho) (snd (l next)) -> P (fst (l next)).

  Lemma yield_sound {A} (x : A) (P : A -> Prop) : P x -> yields (yield x) P.
  Proof. now intros holds next _. Qed.

  Lemma and_then_sound {A B} {first : lowering A} {second : A -> lowering B} {P Q} :
    yields first P -> (forall x, P x -> yields (second x) Q) -> yields (and_then first second) Q.
  Proof.
    intros first_sound second_sound next. unfold and_then.
    specialize (first_sound next). destruct (first next) as [x earlier].
    specialize (fun holds => second_sound x holds (next + 2 * Zlength earlier)). destruct (second x _) as [y later].
    cbn [fst snd] in *. rewrite Forall_app. tauto.
  Qed.

  Lemma lower_each_sound {A B} {lower : A -> lowering B} {P : A -> B -> Prop} xs :
    (forall x, yields (lower x) (P x)) -> yields (lower_each lower xs) (Forall2 P xs).
  Proof.
    intro each. induction xs as [|x xs IH]; [now apply yield_sound|].
    apply (and_then_sound (each x)). intros y first. apply (and_then_sound IH). intros ys rest.
    apply yield_sound. now constructor.
  Qed.

  Definition has_value (x : Z) (p : polynomial) : Prop := value rho p = x.

  Lemma divide_sound p d :
    yields (divide p d) (fun r =>
      value rho (quotient r) = value rho p / d /\ value rho (remainder r) = value rho p mod d).
  Proof. intros next defined%Forall_inv. cbn [divide fst quotient remainder]. now rewrite !variable_value. Qed.

  Lemma choose_sound c a b x :
    (if value rho c =? 0 then value rho a else value rho b) = x -> yields (choose c a b) (has_value x).
  Proof. intros <- next defined%Forall_inv. unfold has_value. cbn [choose fst]. now rewrite variable_value. Qed.

  Lemma conjoin_sound a b : yields (conjoin a b) (has_value (Z.land (value rho a) (value rho b))).
  Proof. intros next defined%Forall_inv. unfold has_value. cbn [conjoin fst]. now rewrite variable_value. Qed.

  Lemma shift_right_sound p count x : value rho p / 2 ^ count = x -> yields (shift_right p count) (has_value x).
  Proof. intros <-. apply (and_then_sound (divide_sound _ _)). intros halves [high _]. now apply yield_sound. Qed.

  (** ** Programs *)

  Definition represents (env : environment) (names : bindings) : Prop :=
    forall a, value rho (lower_operand names a) = operand_value env a.

  Lemma represents_update env names v x p :
    represents env names -> value rho p = x -> represents (update env v x) (ZMap.add v p names).
  Proof.
    intros old new [u | c]; [|apply constant_value].
    cbn [lower_operand operand_value]. unfold update. rewrite ZMap.find_add.
    destruct (u =? v); [assumption | apply (old (Var u))].
  Qed.

  Lemma lower_operation_sound env names op :
    represents env names -> yields (lower_operation names op) (has_value (operation_value env op)).
  Proof.
    intro represented. destruct op; cbn [lower_operation operation_value]; rewrite <- !represented.
    1-4, 8: apply yield_sound; unfold has_value; autorewrite with values; ring.
    - apply conjoin_sound.
    - apply (and_then_sound (conjoin_sound _ _)). intros both conjoined. apply yield_sound.
      unfold has_value. now rewrite minus_value, plus_value, conjoined, lor_as_sum.
    - apply (and_then_sound (conjoin_sound _ _)). intros both conjoined. apply yield_sound.
      unfold has_value. now rewrite minus_value, plus_value, scale_value, conjoined, lxor_as_sum.
    - now apply shift_right_sound.
    - apply shift_right_sound. now rewrite plus_value, scale_value, Z.mul_comm.
    - now apply choose_sound.
  Qed.

  Lemma lower_wrap_sound type p : yields (lower_wrap type p) (has_value (wrap type (value rho p))).
  Proof.
    destruct type; cbn [lower_wrap wrap].
    - apply (and_then_sound (divide_sound _ _)). intros halves [_ low]. now apply yield_sound.
    - apply (and_then_sound (divide_sound _ _)). intros halves [_ low]. apply yield_sound.
      unfold has_value. now rewrite minus_value, low, plus_value, constant_value.
    - apply shift_right_sound, Z.div_1_r.
  Qed.

  Lemma lower_statement_sound env names s :
    represents env names -> yields (lower_statement names s) (represents (run_statement env s)).
  Proof.
    intro represented. destruct s; cbn [lower_statement run_statement].
    1: { apply (and_then_sound (lower_operation_sound _ _ _ represented)). intros exact <-.
         apply (and_then_sound (lower_wrap_sound _ _)). intros wrapped is_wrapped.
         now apply yield_sound, represents_update. }
    (* The statements with two results differ only in what they divide. *)
    all: apply (and_then_sound (divide_sound _ _)); intros halves [is_high is_low]; apply yield_sound.
    all: autorewrite with values in is_high, is_low; rewrite !represented in is_high, is_low.
    all: apply represents_update; [now apply represents_update | rewrite scale_value, is_high; ring].
  Qed.

  Lemma lower_body_sound statements : forall env names,
    represents env names -> yields (lower_body statements names) (represents (run_body statements env)).
  Proof.
    induction statements as [|s statements IH]; intros env names represented; [now apply yield_sound|].
    apply (and_then_sound (lower_statement_sound _ _ s represented)), IH.
  Qed.

  Lemma name_inputs_sound vars : forall ins, represents (bind_inputs vars (map (value rho) ins)) (name_inputs vars ins).
  Proof.
    assert (nothing : represents (fun _ => 0) ZMap.empty).
    { intros [v | c]; [|apply constant_value]. cbn [lower_operand]. now rewrite ZMap.find_empty. }
    induction vars as [|v vars IH]; intros [|p ins]; try exact nothing. now apply represents_update.
  Qed.

  Lemma lower_program_sound p ins :
    yields (lower_program p ins) (fun outs => map (value rho) outs = run p (map (value rho) ins)).
  Proof.
    apply (and_then_sound (lower_body_sound _ _ _ (name_inputs_sound _ _))). intros names represented.
    apply yield_sound. rewrite map_map. now apply map_ext.
  Qed.

  (** ** Contracts *)

  Lemma lower_weighted_sum_value weights : forall ps,
    value rho (lower_weighted_sum weights ps) = weighted_sum weights (map (value rho) ps).
  Proof.
    induction weights as [|w weights IH]; intros [|p ps]; try reflexivity.
    cbn [lower_weighted_sum weighted_sum map]. now rewrite plus_value, scale_value, IH.
  Qed.

  Definition implication_true (i : implication) : Prop :=
    Forall (nonnegative rho) (premises i) -> Forall (goal_true rho) (conclusions i).

  Section Claims.
    Variables ins outs : list polynomial.
    Let xs := map (value rho) ins.
    Let ys := map (value rho) outs.

    Lemma lower_term_sound t : yields (lower_term ins outs t) (has_value (term_value xs ys t)).
    Proof.
      induction t as [n | first weights | first weights | a IHa b IHb | a IHa b IHb | a IHa b IHb | a IHa bits];
        cbn [lower_term term_value].
      1: apply yield_sound, constant_value.
      1-2: apply yield_sound; unfold has_value, xs, ys; now rewrite lower_weighted_sum_value, skipn_map.
      all: apply (and_then_sound IHa); intros p <-.
      1-3: apply (and_then_sound IHb); intros q <-; apply yield_sound; unfold has_value; now autorewrite with values.
      now apply shift_right_sound.
    Qed.

    Lemma lower_condition_sound c :
      yields (lower_condition ins outs c) (fun ps => Forall (nonnegative rho) ps <-> condition_true xs ys c).
    Proof.
      destruct c as [a b | a b]; cbn [lower_condition condition_true].
      all: apply (and_then_sound (lower_term_sound a)); intros p <-.
      all: apply (and_then_sound (lower_term_sound b)); intros q <-; apply yield_sound.
      all: rewrite !Forall_cons_iff, Forall_nil_iff; unfold nonnegative; rewrite !minus_value; lia.
    Qed.

    Lemma lower_claim_sound c : yields (lower_claim ins outs c) (fun i => implication_true i -> claim_true xs ys c).
    Proof.
      unfold implication_true. induction c as [c | a b modulus | c consequence IH]; cbn [lower_claim claim_true].
      - apply (and_then_sound (lower_condition_sound c)). intros ps equivalent. apply yield_sound.
        cbn [premises conclusions]. rewrite Forall_map, <- equivalent. now intros shown; apply shown.
      - apply (and_then_sound (lower_term_sound a)). intros p <-.
        apply (and_then_sound (lower_term_sound b)). intros q <-. apply yield_sound.
        intro shown. rewrite <- minus_value. apply (Forall_inv (shown (Forall_nil _))).
      - apply (and_then_sound (lower_condition_sound c)). intros ps equivalent.
        apply (and_then_sound IH). intros inner suffices. apply yield_sound.
        cbn [premises conclusions]. rewrite Forall_app. tauto.
    Qed.
  End Claims.

  Lemma lower_bounds_sound intervals : forall ps,
    Forall (nonnegative rho) (lower_bounds intervals ps) <-> within intervals (map (value rho) ps).
  Proof.
    assert (never : ~ Forall (nonnegative rho) [constant (-1)]) by now intros absurd%Forall_inv.
    unfold within. induction intervals as [|[low high] intervals IH]; intros [|p ps]; cbn [lower_bounds map].
    - split; constructor.
    - split; [contradiction | inversion 1].
    - split; [contradiction | inversion 1].
    - rewrite !Forall_cons_iff, IH. unfold nonnegative. rewrite !minus_value, !constant_value. split.
      + intros (lower & upper & rest). constructor; [cbn [fst snd]; lia | assumption].
      + inversion_clear 1. cbn [fst snd] in *. repeat split; [lia.. | assumption].
  Qed.

  Lemma gather_sound claims : forall unconditional, Forall implication_true (gather unconditional claims) ->
    Forall (goal_true rho) unconditional /\ Forall implication_true claims.
  Proof.
    induction claims as [|claim claims IH]; intros unconditional; cbn [gather].
    - intros shown%Forall_inv. split; [apply shown|]; constructor.
    - destruct (premises claim).
      + intros [[own others]%Forall_app rest]%IH. split; [assumption|]. now constructor.
      + intros [own [others rest]%IH]%Forall_cons_iff. auto.
  Qed.

  (** The assumptions follow from the precondition, and the implications give the postcondition. *)
  Lemma lower_contract_sound c claims p ins :
    let xs := map (value rho) ins in
    precondition c xs ->
    yields (lower_contract c claims p ins) (fun '(given, implications) =>
      Forall (nonnegative rho) given /\
      (Forall implication_true implications ->
       within (output_bounds c) (run p xs) /\ Forall (claim_true xs (run p xs)) claims)).
  Proof.
    intros xs [bounded conditions].
    apply (and_then_sound (lower_each_sound _ (lower_condition_sound ins []))). intros required equivalent.
    apply (and_then_sound (lower_program_sound p ins)). fold xs. intros outs <-.
    apply (and_then_sound (lower_each_sound _ (lower_claim_sound ins outs))). intros promised sufficient.
    apply yield_sound. split.
    - apply Forall_app. split; [now apply lower_bounds_sound|]. apply Forall_concat.
      induction equivalent; inversion_clear conditions; constructor; tauto.
    - intros [outputs_bounded shown]%gather_sound. split.
      + apply lower_bounds_sound. now rewrite Forall_map in outputs_bounded.
      + induction sufficient; inversion_clear shown; constructor; tauto.
  Qed.
End Soundness.
