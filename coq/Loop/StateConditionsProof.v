(** * A condition on the first inputs means the same whatever follows them *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.Loop Lifter.SymbolicByteProof Loop.StateConditions.
Import ListNotations.
Local Open Scope Z_scope.

Lemma within_length intervals xs : within intervals xs -> length xs = length intervals.
Proof. induction 1; cbn; congruence. Qed.

Lemma within_prefix one other xs ys : length xs = length one -> within (one ++ other) (xs ++ ys) -> within one xs.
Proof.
  revert xs. induction one as [| i one IH]; intros [| x xs] [=]; [constructor |].
  intros bounded. inversion bounded. constructor; [assumption | now apply IH].
Qed.

Lemma within_last intervals i xs x : within (intervals ++ [i]) (xs ++ [x]) -> fst i <= x <= snd i.
Proof.
  intros (? & ? & _ & last & same)%Forall2_app_inv_l. inversion last as [| ? ? ? ? ? none]. inversion none. subst.
  now apply app_inj_tail in same as [_ ->].
Qed.

Lemma weighted_prefix weights first : forall xs more,
  (first + length weights <= length xs)%nat ->
  weighted_sum weights (skipn first (xs ++ more)) = weighted_sum weights (skipn first xs).
Proof.
  intros xs more short. rewrite skipn_app. generalize (skipn (first - length xs) more).
  assert (fits : (length weights <= length (skipn first xs))%nat) by (rewrite skipn_length; lia).
  clear short. revert fits. generalize (skipn first xs).
  induction weights as [| w weights IH]; intros [| y ys] fits rest; cbn in *; try lia. rewrite IH by lia. reflexivity.
Qed.

Lemma term_prefix xs more others t :
  term_within (length xs) t = true ->
  term_value (xs ++ more) others t = term_value xs [] t /\
  term_value others (xs ++ more) (term_afterwards t) = term_value xs [] t.
Proof.
  induction t; cbn [term_within term_afterwards term_value]; rewrite ?andb_true_iff; try (intuition congruence).
  intros ?%Nat.leb_le. now rewrite weighted_prefix.
Qed.

Lemma conditions_prefix xs more others conditions :
  conditions_within (length xs) conditions = true ->
  (Forall (condition_true (xs ++ more) others) conditions <-> Forall (condition_true xs []) conditions) /\
  (Forall (claim_true others (xs ++ more)) (map holds_afterwards conditions) ->
  Forall (condition_true xs []) conditions).
Proof.
  induction conditions as [| c conditions IH]; [now repeat constructor |].
  intros [this [before after]%IH]%andb_true_iff. cbn [map]. rewrite !Forall_cons_iff.
  destruct c; apply andb_true_iff in this as [one%(term_prefix xs more others) two%(term_prefix xs more others)];
    cbn [holds_afterwards claim_true condition_true]; destruct one as [-> ->], two as [-> ->]; tauto.
Qed.

Definition fit_widths (widths : list nat) (xs : list Z) : Prop := Forall2 (fun w x => 0 <= x < span w) widths xs.

Lemma all_admit_sound widths xs : fit_widths widths xs ->
  forall intervals, all_admit intervals widths = true -> within intervals xs.
Proof.
  induction 1 as [| w x widths xs fits _ IH]; intros [| i intervals]; try discriminate; [constructor |].
  cbn [all_admit]. rewrite !andb_true_iff, !Z.leb_le. intros [? ?%IH].
  constructor; [unfold span in fits; lia | assumption].
Qed.

Theorem leaving_valid_state_sound {c widths part stronger p ins state rest rest_bounds} :
  leaving_valid_state c widths part = Some stronger -> meets stronger p ->
  conditions_within (length (state_bounds c)) (invariant c) = true ->
  output_bounds part = state_bounds c ++ rest_bounds ->
  precondition part ins -> Ir.run p ins = state ++ rest ->
  fit_widths widths state -> length state = length (state_bounds c) ->
  postcondition part ins (state ++ rest) /\ valid_state c state.
Proof.
  unfold leaving_valid_state, valid_state. intros built correct local bounded admitted ran fits sized.
  specialize (correct ins). rewrite ran in correct. rewrite <- sized in local.
  destruct (ensures part) eqn:promised.
  1: { injection built as <-. destruct (correct admitted) as [inside [? invariants]%Forall_app].
       unfold postcondition. rewrite promised. repeat split; try assumption.
       - change (within (output_bounds part) (state ++ rest)) in inside. rewrite bounded in inside.
         now apply within_prefix in inside.
       - now apply (conditions_prefix state rest ins _ local). }
  all: destruct (all_admit (state_bounds c) widths) eqn:admits, (invariant c); try discriminate; injection built as <-;
    eauto using all_admit_sound.
Qed.
