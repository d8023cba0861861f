(** * Lifted masks select the lanes that the machine's do *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Lanes Spec.X86.Semantics.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.Lifting Lifter.Simulation.
From Fieldsmith Require Import Lifter.Operands Lifter.OperandsProof Lifter.LiftLanes Lifter.LiftLanesProof.
From Fieldsmith Require Import Lifter.LiftMasks.
Import ListNotations.
Local Open Scope Z_scope.

Section Call.
  Context {the_call : call}.

  Local Notation describes := (describes rho origin).

  Lemma mask_bit_sound bytes mask i :
    describes bytes mask -> yields (mask_bit bytes i) (fun bit => selects mask i = negb (value bit =? 0)).
  Proof.
    intros held. lifter (number_of_bytes _ _ _ (lane_read 1 i _ _ held)). intros byte is_byte.
    eapply simulates_weaken; [apply compute_sound |]. cbn [wrap expression_value]. intros bit _ ->. now rewrite is_byte.
  Qed.

  Lemma lift_merge_sound s width ks olds news k old new :
    describes ks k -> describes olds old -> describes news new ->
    yields (lift_merge s width ks olds news) (fun bytes => describes bytes (merged s width k old new)).
  Proof.
    intros mask first second. apply build_vector_sound. intros i.
    lifter (mask_bit_sound _ _ i mask). intros [v | c] ->.
    - eapply lift_lane_sound; [apply lane_read; eassumption .. |]. intros a b is_old is_new. apply simulates_give.
      cbn [expression_value]. now destruct (_ =? 0).
    - apply simulates_give. cbn [operand_value]. now destruct (c =? 0); apply lane_read.
  Qed.

  Lemma comparison_value s predicate a b :
    0 <= meaning a < 2 ^ size_bits s -> 0 <= meaning b < 2 ^ size_bits s ->
    meaning (comparison s predicate a b) = Z.b2z (compares predicate (meaning a) (meaning b)).
  Proof.
    intros ? ?. unfold comparison, compares.
    assert (predicate mod 4 = 0 \/ predicate mod 4 = 1 \/ predicate mod 4 = 2 \/ predicate mod 4 = 3)
      as [-> | [-> | [-> | ->]]] by (pose proof (Z.mod_pos_bound predicate 4); lia).
    all: destruct (Z.testbit predicate 2); cbn [expression_value binary_value borrow_mask constant operand_value].
    all: rewrite ?borrow_value, ?Z.leb_antisym by assumption; try reflexivity; try now destruct (_ <? _).
    all: destruct (Z.eqb_spec (meaning a - meaning b) 0), (Z.eqb_spec (meaning a) (meaning b)); (reflexivity || lia).
  Qed.

  Lemma lift_comparison_sound s width predicate xs ys x y :
    describes xs x -> describes ys y ->
    yields (lift_comparison s width predicate xs ys)
           (fun bytes => describes bytes (comparison_mask s width predicate x y)).
  Proof.
    intros first second. apply build_vector_sound. intros i.
    eapply (lift_lane_sound Byte); [apply lane_read; eassumption .. |]. intros a b is_x is_y. apply simulates_give.
    rewrite comparison_value; cbn [expression_value]; rewrite ?is_x, ?is_y, <- ?span_size; auto using lane_bounds.
  Qed.

  Lemma lift_mask_of_bits_sound n bits xs x :
    reads_bytes n xs x -> yields (lift_mask_of_bits bits xs) (fun bytes => describes bytes (mask_of_bits bits x)).
  Proof.
    intros read. apply build_vector_sound. intros i. apply (lift_lane_sound Byte _ _ _ _ _ _ _ read read).
    intros a _ <- _. now apply simulates_give.
  Qed.

  Section Memory.
    Variables (n : nat) (ks : vector) (k : Z) (r : region) (first : Z).
    Hypothesis mask : describes ks k.

    Lemma if_selected_sound {A B} i (access : Z -> lifting A) (act : Z -> action B) a b Q :
      (forall offset, simulates (access offset) (act (address_of r offset)) Q) -> Q a b ->
      simulates (if_selected n ks first i access a)
                (if selects k i then act (lane_address n (address_of r first) i) else done b) Q.
    Proof.
      intros accesses ?. lifter (mask_bit_sound _ _ i mask). intros bit ->. lifter known_sound. intros c ->.
      destruct (c =? 0); [now apply simulates_give |]. cbn [negb].
      replace (lane_address _ _ _) with (address_of r (first + Z.of_nat (n * i))); [apply accesses |].
      unfold lane_address, pointer_value, unsigned. now rewrite Zplus_mod_idemp_l, Z.add_assoc.
    Qed.

    Lemma get_lanes_sound lanes :
      simulates (get_lanes the_layout n ks r first lanes) (load_lanes n k (address_of r first) lanes)
                (fun bytes xs => describes bytes (join_lanes n xs)).
    Proof.
      induction lanes as [| i lanes IH]; [now apply simulates_give |]. cbn [get_lanes each_lane load_lanes].
      apply (simulates_follow _ _ (fills n)).
      - apply if_selected_sound; [| apply zeros_fill]. intros offset.
        eapply simulates_weaken; [apply get_memory_sound | now intros ? ? []].
      - intros low x [<- ?]. both IH. intros high xs ?. apply simulates_give. cbn [join_lanes]. rewrite low_lane.
        now apply describes_joined.
    Qed.

    Lemma put_lanes_sound xs x lanes :
      describes xs x ->
      simulates (put_lanes the_layout n ks r first xs lanes) (store_lanes n k (address_of r first) x lanes) anything.
    Proof.
      intros held. induction lanes as [| i lanes IH]; [now apply simulates_give |]. cbn [put_lanes store_lanes].
      apply (simulates_follow _ _ anything); [| auto].
      apply (if_selected_sound i _ (fun a => store_bytes n a (lane n i x))); [| exact I].
      intros offset. now apply set_memory_sound, lane_read.
    Qed.
  End Memory.
End Call.
