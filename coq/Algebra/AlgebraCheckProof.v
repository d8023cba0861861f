(** * The algebra check is sound, whatever the oracle does *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract.
From Fieldsmith Require Import Algebra.Polynomial Algebra.PolynomialProof Algebra.Obligation Algebra.ObligationProof.
From Fieldsmith Require Import Algebra.Lowering Algebra.LoweringProof Algebra.ReplayProof Algebra.AlgebraCheck.
Import ListNotations.
Local Open Scope Z_scope.

Lemma input_variables_value rho xs : forall first,
  (forall i, (i < length xs)%nat -> rho (first + Z.of_nat i) = nth i xs 0) ->
  map (value rho) (input_variables first (length xs)) = xs.
Proof.
  induction xs as [|x xs IH]; intros first holds; [reflexivity|]. cbn [length input_variables map] in *. f_equal.
  - rewrite variable_value, <- (Z.add_0_r first). apply (holds 0%nat). lia.
  - apply IH. intros i inside. replace (first + 1 + Z.of_nat i) with (first + Z.of_nat (S i)) by lia.
    apply (holds (S i)). lia.
Qed.

Lemma gather_nonempty claims : forall unconditional, exists i, In i (gather unconditional claims).
Proof.
  induction claims as [|claim claims IH]; intro unconditional; cbn [gather]; [|destruct (premises claim)]; cbn; eauto.
Qed.

Lemma discharge_sound search o :
  discharge search o = true -> well_scoped (input_count o) (definitions o) = true /\ valid o.
Proof.
  intros [scoped replayed]%andb_true_iff. destruct (search o) as [c|]; [|discriminate]. eauto using replay_sound.
Qed.

(** The output bounds always make one obligation, so the scope of the definitions is always checked. *)
Lemma lower_contract_nonempty c claims p ins next : exists i, In i (snd (fst (lower_contract c claims p ins next))).
Proof.
  unfold lower_contract, and_then.
  destruct (lower_each _ (requires c) _), (lower_program _ _ _), (lower_each _ claims _). apply gather_nonempty.
Qed.

Theorem prove_sound : forall search c p, prove search c p = true -> meets c p.
Proof.
  intros search c p proved xs admissible. unfold prove in proved. unfold postcondition.
  destruct (ensures c) as [claims| | |]; try discriminate.
  assert (count : length (input_bounds c) = length xs).
  { destruct admissible as [bounded _]. induction bounded; cbn; auto. }
  unfold obligations in proved. rewrite count, forallb_forall in proved.
  set (ins := input_variables 0 (length xs)) in *. set (next := Z.of_nat (length xs)) in *.
  pose proof (fun rho holds => lower_contract_sound rho c claims p ins holds next) as lowered.
  destruct (lower_contract_nonempty c claims p ins next) as [some is_listed].
  destruct (lower_contract c claims p ins next) as [[given implications] ds]. cbn [fst snd] in *.
  pose proof (fun i listed => discharge_sound _ _ (proved _ (in_map _ implications i listed))) as discharged.
  (* One valuation runs the program on these inputs. *)
  destruct (discharged some is_listed) as [scoped _].
  destruct (well_scoped_satisfiable _ _ (fun v => nth (Z.to_nat v) xs 0) scoped) as (rho & agree & defined).
  cbn [input_count definitions] in agree, defined.
  assert (inputs_are : map (value rho) ins = xs).
  { apply input_variables_value. intros i inside. rewrite agree by lia. now rewrite Z.add_0_l, Nat2Z.id. }
  specialize (lowered rho). rewrite inputs_are in lowered. destruct (lowered admissible defined) as [assumed suffices].
  apply suffices, Forall_forall. intros i listed premised.
  apply (proj2 (discharged i listed) rho defined). now apply Forall_app.
Qed.
