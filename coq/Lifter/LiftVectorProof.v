(** * Lifting a vector instruction simulates executing it *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Lanes Spec.X86.Semantics.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.Lifting Lifter.Simulation.
From Fieldsmith Require Import Lifter.Operands Lifter.OperandsProof Lifter.LiftLanes Lifter.LiftVector.
From Fieldsmith Require Import Lifter.LiftLanesProof Lifter.LiftTernaryProof Lifter.LiftMasksProof.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Section Call.
  Context {the_call : call}.

  Local Notation describes := (describes rho origin).

  Variable relative : option (region * Z).

  Local Notation actual := (resolved relative).

  Lemma at_address_sound {A B} a (use : region -> Z -> lifting A) (act : Z -> action B) Q :
    (forall r offset, simulates (use r offset) (act (address_of r offset)) Q) ->
    simulates (at_address relative a use) (and_then (effective_address actual a) act) Q.
  Proof. intros uses. both locate_sound. intros [r offset |] ? ->; [apply uses | apply simulates_refuse]. Qed.

  Lemma get_vector_sound n p : simulates (get_vector the_layout relative n p) (read_vector actual n p) (reads_bytes n).
  Proof.
    destruct p; cbn [get_vector read_vector].
    - apply simulates_inspect. intros st m holds. apply lane_read, holds.
    - apply at_address_sound, get_memory_sound.
    - both get_sound. intros xs x [read _]. lifter (repeated_lane_sound n _ _ _ read). intros all ?.
      now apply simulates_give, lane_read.
  Qed.

  Lemma put_vector_sound n p bytes x :
    describes bytes x -> simulates (put_vector the_layout relative n p bytes) (write_vector actual n p x) anything.
  Proof.
    intros described%(describes_padded _ _ n). destruct p as [r | a |]; [| | apply simulates_refuse].
    - apply simulates_modify. intros st m holds. eexists. split; [reflexivity |]. split; try apply holds.
      intros other. unfold vector_bytes. cbn [with_vector_file vector_file with_vector_registers vector_registers].
      rewrite ZMap.find_add. destruct (Z.eqb_spec (Z.of_nat other) (Z.of_nat r)), (Nat.eqb_spec other r); try lia.
      + rewrite low_lane. rewrite <- (padded_length n bytes) at 3. now apply describes_extended.
      + apply (vectors_hold _ _ holds).
    - apply at_address_sound. intros. apply set_memory_sound. split; [apply padded_length | assumption].
  Qed.

  Lemma lift_vector_move_sound n dst src :
    simulates (lift_vector_move the_layout relative n dst src) (move_vector actual n dst src) anything.
  Proof. both get_vector_sound. intros bytes x read. apply put_vector_sound, read. Qed.

  Lemma zeroing_sound op width dst a b :
    is_zeroing op a b = true ->
    simulates (put_vector the_layout relative width (Vreg dst) (zeros width))
              (execute_vector actual (VectorLogic op width dst a b)) anything.
  Proof.
    destruct op, b; try discriminate. intros <-%Nat.eqb_eq.
    eapply simulates_same_action; [apply put_vector_sound, zeros_fill |]. intros m.
    cbv [execute_vector and_then read_vector read_vector_register vector_logic]. now rewrite Z.lxor_nilpotent.
  Qed.

  Tactic Notation "read_vector" ident(xs) ident(x) ident(spelled) := both get_vector_sound; intros xs x spelled.

  Theorem lift_vector_sound v : simulates (lift_vector the_layout relative v) (execute_vector actual v) anything.
  Proof.
    induction v; cbn [lift_vector].
    - apply lift_vector_move_sound.
    - (* Lanewise *) read_vector xs x first. read_vector ys y second.
      lifter lift_lanewise_sound; [apply first | apply second |]. intros. now apply put_vector_sound.
    - (* LanewiseImmediate *) read_vector xs x first.
      lifter (repeated_lane_sound _ _ _ imm); [now apply spells_operand |].
      intros ys second. lifter lift_lanewise_sound; [apply first | apply second |]. intros. now apply put_vector_sound.
    - (* VectorLogic *) destruct (is_zeroing op a b) eqn:zeroing; [now apply zeroing_sound |].
      read_vector xs x first. read_vector ys y second.
      lifter lift_vector_logic_sound; [apply first | apply second |]. intros. now apply put_vector_sound.
    - (* Shuffle *) read_vector xs x first. read_vector ys y second.
      lifter (lift_shuffle_sound _ _ _ _ _ _ _ _ _ first second). intros. now apply put_vector_sound.
    - (* VEXTRACT *) read_vector xs x first. apply put_vector_sound, describes_lane, first.
    - (* VMOVD *) both get_sound. intros xs x read. apply put_vector_sound, read.
    - (* VPINSR *) read_vector xs x first. both get_sound. intros ys y second.
      unfold reads_as, fits in second. rewrite <- span_size in second.
      lifter (lift_shuffle_sound _ _ _ _ _ _ _ _ _ first second). intros. now apply put_vector_sound.
    - (* VPEXTR *) read_vector xs x first. apply put_sound, lane_read, first.
    - (* VZEROUPPER *) cbn [execute_vector]. induction (seq 0 16); [now apply simulates_give |].
      both lift_vector_move_sound. auto.
    - (* VPMADD52 *) read_vector sums sum before. read_vector xs x first. read_vector ys y second.
      lifter lift_lanewise_sound; [apply first | apply second |]. intros ? product.
      lifter lift_lanewise_sound; [apply before | apply product |]. intros. now apply put_vector_sound.
    - (* VPTERNLOG *) read_vector xs x first. read_vector ys y second. read_vector zs z third.
      lifter lift_ternary_sound; [apply first | apply second | apply third |]. intros. now apply put_vector_sound.
    - (* TwoTables *) read_vector indices control steering. read_vector xs x first. read_vector ys y second.
      lifter (known_control_sound _ _ _ steering). intros ? ->.
      lifter (lift_shuffle_sound _ _ _ _ _ _ _ _ _ first second). intros. now apply put_vector_sound.
    - (* BroadcastRegister *) both get_sound. intros xs x [read _].
      lifter (repeated_lane_sound width _ _ _ read). intros. now apply put_vector_sound.
    - (* VPCMPU *) read_vector xs x first. read_vector ys y second.
      lifter lift_comparison_sound; [apply first | apply second |]. intros. now apply put_vector_sound.
    - (* KMOV *) both get_sound. intros xs x read. lifter (lift_mask_of_bits_sound 4 bits _ _ read).
      intros. now apply put_vector_sound.
    - (* MaskedLoad *) read_vector ks k selection. apply at_address_sound. intros r first.
      both get_lanes_sound; [apply selection |]. intros. now apply put_vector_sound.
    - (* MaskedStore *) read_vector ks k selection. read_vector xs x stored. apply at_address_sound. intros r first.
      apply put_lanes_sound; [apply selection | apply stored].
    - (* Masked *) read_vector ks k selection. apply (simulates_follow _ _ describes).
      { destruct otherwise; [| apply simulates_give, zeros_fill].
        eapply simulates_weaken; [apply get_vector_sound | now intros ? ? [[_ ?] _]]. }
      intros olds old before. both IHv. intros _ _ _. read_vector news new after.
      lifter lift_merge_sound; [apply selection | apply before | apply after |]. intros. now apply put_vector_sound.
  Qed.
End Call.
