(** * Iterating the ladder step's contract gives the ladder of RFC 7748

    For any field, representation and curve constant. Each call leaves the state fit for the next. *)

From Coq Require Import ZArith List Lia Setoid Morphisms.
From Fieldsmith Require Import Spec.Formula Spec.Contract Spec.Field Spec.Signature Spec.FormulaContract.
From Fieldsmith Require Import Spec.Primitives.X25519 Formula.Forall2Proof Formula.RoutineProof.
From Primitives Require Import x25519.Ladder.
Import ListNotations.
Local Open Scope Z_scope.

Local Existing Instances eqm_setoid.

Section Ladder.
  Variables (f : field) (a24 : Z).

  Let p := modulus f.
  Let weights := limb_weights f.

  (** ** The statement *)

  Definition in_form (shape : form) (words : list Z) : Prop :=
    within (element_bounds (form_range f shape)) words /\
    at_most_limit (option_map Z.pred (limit (form_range f shape))) (weighted_sum weights words).

  Definition holds_element (shape : form) (words : list Z) (x : Z) : Prop :=
    in_form shape words /\ eqm p (field_unit f * weighted_sum weights words) x.

  Definition holds_points (state : list Z) (s : ladder_points) : Prop :=
    exists a b c d, state = a ++ b ++ c ++ d /\
      holds_element (narrow_form f) a (x_2 s) /\ holds_element (narrow_form f) b (z_2 s) /\
      holds_element (narrow_form f) c (x_3 s) /\ holds_element (narrow_form f) d (z_3 s).

  (** All that is known of one call of a certified kernel. *)
  Definition call (state x1 : list Z) (swap : bool) (next : list Z) : Prop :=
    let ins := state ++ x1 ++ [Z.b2z swap] in
    precondition (ladder_contract f a24) ins -> postcondition (ladder_contract f a24) ins next.

  (** One call for each bit, which is told whether that bit differs from the one before. *)
  Fixpoint calls (x1 : list Z) (previous : bool) (bits : list bool) (state final : list Z) : Prop :=
    match bits with
    | [] => final = state
    | bit :: bits => exists next, call state x1 (xorb previous bit) next /\ calls x1 bit bits next final
    end.

  (** ** Elements side by side *)

  Lemma form_length shape words : within (element_bounds (form_range f shape)) words -> length words = length weights.
  Proof.
    intros <-%related_length. unfold weights, limb_weights.
    destruct shape; cbn; unfold tight_bounds, loose_bounds, exact_bounds, each_limb.
    all: now rewrite ?map_length, ?seq_length, ?repeat_length.
  Qed.

  Lemma skip_more {A} n k : forall xs : list A, skipn (k + n) xs = skipn n (skipn k xs).
  Proof. induction k; intros [| x xs]; cbn; auto. now rewrite skipn_nil. Qed.

  Lemma skip_element (words rest : list Z) :
    length words = length weights -> skipn (length weights) (words ++ rest) = rest.
  Proof. intros <-. now rewrite skipn_app, skipn_all, Nat.sub_diag. Qed.

  Lemma sum_element words rest :
    length words = length weights -> weighted_sum weights (words ++ rest) = weighted_sum weights words.
  Proof.
    intro count. now rewrite <- weighted_sum_firstn, <- count, firstn_app, firstn_all, Nat.sub_diag, app_nil_r.
  Qed.

  Ltac find_elements :=
    fold weights; rewrite ?skip_more; cbn [skipn]; rewrite <- ?app_assoc;
    repeat rewrite skip_element by eauto using form_length; repeat rewrite sum_element by eauto using form_length.

  Local Arguments form_range : simpl never.
  Local Arguments narrow_form : simpl never.
  Local Arguments Z.add : simpl never.
  Local Arguments Z.sub : simpl never.
  Local Arguments Z.mul : simpl never.
  Local Opaque limb_weights field_unit.

  Lemma call_admitted a b c d x1 swap :
    Forall (in_form (narrow_form f)) [a; b; c; d] -> in_form Tight x1 ->
    precondition (ladder_contract f a24) ((a ++ b ++ c ++ d) ++ x1 ++ [Z.b2z swap]).
  Proof.
    rewrite !Forall_cons_iff. intros ([? ?] & [? ?] & [? ?] & [? ?] & _) [? ?]. split.
    - cbn. rewrite !app_nil_r. repeat (apply Forall2_app; try assumption). destruct swap; now repeat constructor.
    - cbn. destruct (limit (form_range f (narrow_form f))), (limit (form_range f Tight)); cbn [option_map app] in *.
      all: repeat apply Forall_cons; try apply Forall_nil; cbn [condition_true term_value first_word word_weights].
      all: now find_elements.
  Qed.

  (** ** One call *)

  Let formula := declared_computation f (ladder_declarations f) (ladder_lines a24).
  Let decoded words := field_unit f * weighted_sum weights words.

  Lemma sources_are a b c d x1 bit :
    Forall (in_form (narrow_form f)) [a; b; c; d] -> in_form Tight x1 ->
    map (fun e => stands_for e ((a ++ b ++ c ++ d) ++ x1 ++ [bit])) (formula_sources formula)
    = [decoded a; decoded b; decoded c; decoded d; decoded x1; bit].
  Proof.
    rewrite !Forall_cons_iff. intros ([? _] & [? _] & [? _] & [? _] & _) [? _]. unfold stands_for, stored_sum, decoded.
    cbn -[weighted_sum]. find_elements. cbn. repeat f_equal. lia.
  Qed.

  (** The lines that give x2, z2, x3 and z3. *)
  Definition points_among (values : list Z) : ladder_points :=
    {| x_2 := nth 22 values 0 mod p; z_2 := nth 24 values 0 mod p;
       x_3 := nth 20 values 0 mod p; z_3 := nth 23 values 0 mod p |}.

  Lemma results_are ins next :
    postcondition (ladder_contract f a24) ins next -> holds_points next (points_among (formula_values formula ins)).
  Proof.
    intros [bounded results]. revert results. fold formula. unfold result_true. generalize (formula_values formula ins).
    intro values. cbn in bounded. rewrite !app_nil_r in bounded.
    apply Forall2_app_inv_l in bounded as (a & ? & ? & bounded & ->).
    apply Forall2_app_inv_l in bounded as (b & ? & ? & (c & d & ? & ? & ->)%Forall2_app_inv_l & ->).
    unfold stands_for, stored_sum. cbn -[weighted_sum nth]. rewrite !Forall_cons_iff. cbn -[weighted_sum nth].
    find_elements. intros ([? ?] & [? ?] & [? ?] & [? ?] & _).
    exists a, b, c, d. unfold holds_element, in_form, eqm. cbn [points_among x_2 z_2 x_3 z_3]. now rewrite !Zmod_mod.
  Qed.

  Lemma lines_compute x2 z2 x3 z3 x1 swap :
    points_among (all_values p (map snd (ladder_lines a24)) [x2; z2; x3; z3; x1; Z.b2z swap])
    = double_and_add p a24 x1 (swap_points swap {| x_2 := x2; z_2 := z2; x_3 := x3; z_3 := z3 |}).
  Proof. destruct swap; cbv -[Z.add Z.sub Z.mul Z.modulo p]; f_equal; f_equal; ring. Qed.

  Lemma double_and_add_congruent x1 u swap s t :
    eqm p x1 u -> eqm p (x_2 s) (x_2 t) -> eqm p (z_2 s) (z_2 t) -> eqm p (x_3 s) (x_3 t) -> eqm p (z_3 s) (z_3 t) ->
    double_and_add p a24 x1 (swap_points swap s) = double_and_add p a24 u (swap_points swap t).
  Proof.
    intros. unfold double_and_add. destruct swap; cbn [swap_points x_2 z_2 x_3 z_3]; f_equal.
    all: repeat first [assumption | apply Zmult_eqm | apply Zminus_eqm | apply Zplus_eqm | apply eqm_refl].
  Qed.

  Lemma values_are ins :
    formula_values formula ins
    = all_values p (map snd (ladder_lines a24)) (map (fun e => stands_for e ins) (formula_sources formula)).
  Proof. unfold formula_values. f_equal. Qed.

  Lemma call_steps state x1 u swap next s :
    holds_element Tight x1 u -> holds_points state s -> call state x1 swap next ->
    holds_points next (double_and_add p a24 u (swap_points swap s)).
  Proof.
    intros [x1_formed ?] (a & b & c & d & -> & [? ?] & [? ?] & [? ?] & [? ?]) called.
    assert (formed : Forall (in_form (narrow_form f)) [a; b; c; d]) by auto.
    pose proof (results_are _ _ (called (call_admitted _ _ _ _ _ swap formed x1_formed))) as held.
    rewrite values_are, sources_are, lines_compute in held by assumption.
    rewrite (double_and_add_congruent _ u swap _ s) in held by assumption. exact held.
  Qed.

  (** ** The whole ladder *)

  Theorem calls_give_ladder x1 u bits start final :
    holds_element Tight x1 u -> holds_points start (ladder_start u) -> calls x1 false bits start final ->
    holds_points final (fst (ladder p a24 u bits)).
  Proof.
    intro x1_holds. unfold ladder. generalize (ladder_start u) as s, false as previous. revert start.
    induction bits as [| bit bits IH]; intros state s previous held; [now intros -> |].
    intros (next & called & later). exact (IH next _ bit (call_steps _ _ _ _ _ _ x1_holds held called) later).
  Qed.
End Ladder.
