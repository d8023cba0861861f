(** * The circuit for a table computes that table *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Lanes Spec.X86.Semantics.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.Lifting Lifter.Simulation.
From Fieldsmith Require Import Lifter.Operands Lifter.OperandsProof Lifter.LiftLanes Lifter.LiftLanesProof.
From Fieldsmith Require Import Lifter.LiftTernary.
Import ListNotations.
Local Open Scope Z_scope.

Fixpoint circuit_value (c : circuit) (x y z : Z) : Z :=
  match c with
  | First => x | Second => y | Third => z | Level high => if high then -1 else 0
  | Gate op f g => vector_logic op (circuit_value f x y z) (circuit_value g x y z)
  end.

Lemma circuit_value_bit c x y z k :
  0 <= k -> Z.testbit (circuit_value c x y z) k = circuit_bit c (Z.testbit x k) (Z.testbit y k) (Z.testbit z k).
Proof.
  intros ?. induction c as [| | | [] | [] f first g second]; cbn [circuit_value circuit_bit vector_logic];
    rewrite <- ?first, <- ?second;
    auto using Z.bits_m1, Z.bits_0, Z.land_spec, Z.ldiff_spec, Z.lor_spec, Z.lxor_spec.
Qed.

Lemma agree_everywhere c d x y z : agree c d = true -> circuit_bit c x y z = circuit_bit d x y z.
Proof. unfold agree. rewrite !andb_true_iff, !eqb_true_iff. now destruct x, y, z. Qed.

Lemma circuit_for_value table x y z : circuit_value (circuit_for table) x y z = ternary_logic table x y z.
Proof.
  change (ternary_logic table x y z) with (circuit_value (any_table table) x y z).
  unfold circuit_for. destruct (find _ _) as [small |] eqn:found; [| reflexivity].
  apply find_some in found as [_ same]. apply Z.bits_inj'. intros k ?.
  rewrite !circuit_value_bit by assumption. symmetry. now apply agree_everywhere.
Qed.

Section Call.
  Context {the_call : call}.

  Local Notation describes := (describes rho origin).

  Lemma describes_level (high : bool) width :
    describes (repeat (Part (Numeric (Const (if high then 255 else 0))) 8 0) width) (if high then -1 else 0).
  Proof. induction width as [| width rest]; [exact I |]. now destruct high; (split; [| exact rest]). Qed.

  Lemma lift_ternary_sound width table xs ys zs x y z :
    describes xs x -> describes ys y -> describes zs z ->
    yields (lift_ternary width table xs ys zs) (fun bytes => describes bytes (ternary_logic table x y z)).
  Proof.
    intros ? ? ?. rewrite <- circuit_for_value. unfold lift_ternary.
    induction (circuit_for table) as [| | | high | op f first g second]; try now apply simulates_give.
    - apply simulates_give, describes_level.
    - cbn [lift_circuit circuit_value]. lifter first. intros ? ?. lifter second. intros ? ?.
      now apply lift_vector_logic_sound.
  Qed.
End Call.
