(** * The three kernels of inversion meet their specifications *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Contract Spec.Signature Spec.Function Spec.Divsteps Procedure.Tactic.
From Fieldsmith Require Import Divsteps.PackedSteps Divsteps.PackedStepsProof Divsteps.Inversion.
Import ListNotations.
Local Open Scope Z_scope.

Lemma within_words count xs :
  length xs = count -> Forall (fun x => 0 <= x < 2 ^ 64) xs -> within (element_bounds (any_words count)) xs.
Proof.
  intros <-. induction 1; constructor; [| assumption]. change (0 <= x <= 2 ^ 64 - 1). lia.
Qed.

Lemma batch_sound : sound batch.
Proof.
  enter_kernel. intros old state _ _ count range. read_values. intros moderate.
  assert (valid : precondition batch_contract state).
  { destruct state as [| d rest]; [easy |]. split; constructor; [exact moderate |].
    apply (within_words 6); [cbn [length] in count; lia | exact (Forall_inv_tail range)]. }
  kernel_goals; [repeat constructor | exact valid |].
  intros next _ _. read_values. intros computed. etransitivity; [exact computed | exact (batch_meets state valid)].
Qed.
#[export] Hint Resolve batch_sound : routines.

Section Update.
  Variable n : nat.

  Lemma pair_count : Z.of_nat (length (element_bounds (any_words (2 * n)))) = 2 * Z.of_nat n.
  Proof. cbn [any_words up_to element_bounds]. rewrite map_length, repeat_length. lia. Qed.

  Lemma update_bounds matrix pair :
    Z.of_nat (length matrix) = 4 -> Forall (fun x => 0 <= x < 2 ^ 64) matrix -> Forall (fun x => x <= 2 ^ 61) matrix ->
    Z.of_nat (length pair) = 2 * Z.of_nat n -> Forall (fun x => 0 <= x < 2 ^ 64) pair ->
    exists u v q r, matrix = [u; v; q; r] /\ within (input_bounds (exact_contract n)) (matrix ++ pair).
  Proof.
    destruct matrix as [| u [| v [| q [| r []]]]]; cbn [length]; try lia. rewrite !Forall_cons_iff. intros _ ? ? ? ?.
    exists u, v, q, r. split; [reflexivity |]. do 4 (constructor; [cbn [fst snd]; lia |]).
    change (within (element_bounds (any_words (2 * n)) ++ []) pair). rewrite app_nil_r.
    apply within_words; [lia | easy].
  Qed.

  (** Leaves the contract's terms in the words of the specification. *)
  Ltac spell_terms :=
    cbv [claim_true condition_true less_than term_value both applied pair_in in_words sign_bias];
    cbn [nth fst snd Nat.mul Nat.add app skipn]; rewrite ?Nat.add_0_r; cbn [weighted_sum].

  Ltac take_claims :=
    intros [_ claims]; apply all_of_Forall in claims; revert claims;
    cbn [all_of map app limits flat_map filter is_written passed as_argument number_parameter value_limit limit
         any_words up_to].

  Lemma update_fg_sound : sound (update_fg n).
  Proof.
    enter_kernel. intros old matrix pair _ _ entries matrix_range count range. read_values. intros [small fits].
    destruct (update_bounds matrix pair entries matrix_range small count range) as (u & v & q & r & -> & bounded).
    clear - fits bounded. kernel_goals.
    - repeat constructor; apply pair_count.
    - split; [exact bounded |]. revert fits. spell_terms. intros fits. repeat apply Forall_cons; try apply Forall_nil.
      all: spell_terms; lia.
    - intros next _ _. read_values. take_claims. clear. spell_terms. intros claims.
      f_equal; Z.div_mod_to_equations; lia.
  Qed.

  Lemma update_de_sound p : sound (update_de n p).
  Proof.
    enter_kernel. intros old matrix pair _ _ entries matrix_range count range. read_values. intros [small fits].
    destruct (update_bounds matrix pair entries matrix_range small count range) as (u & v & q & r & -> & bounded).
    clear - fits bounded. kernel_goals.
    - repeat constructor; apply pair_count.
    - split; [exact bounded |]. revert fits. spell_terms. intros fits. repeat apply Forall_cons; try apply Forall_nil.
      all: spell_terms; lia.
    - intros next _ _. read_values. take_claims. clear. spell_terms. rewrite !Z.sub_0_r, !Z.mul_1_l, !Z.add_0_r.
      intros (? & ? & ? & ? & _). repeat split; assumption || lia.
  Qed.
End Update.
#[export] Hint Resolve update_fg_sound update_de_sound : routines.
