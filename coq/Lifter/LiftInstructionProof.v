(** * Lifting an instruction simulates executing it *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.Lifting Lifter.Simulation.
From Fieldsmith Require Import Lifter.Operands Lifter.OperandsProof Lifter.Flags Lifter.FlagsProof.
From Fieldsmith Require Import Lifter.LiftInstruction Lifter.LiftVectorProof.
Local Open Scope Z_scope.

Lemma is_same_register_eq dst src : is_same_register dst src = true -> exists r, dst = Reg r /\ src = Place (Reg r).
Proof. destruct dst as [r |], src as [[r' |] |]; try discriminate. intros <-%same_register_eq. now exists r. Qed.

Lemma small_fits s x : 0 <= x <= 1 -> fits s x.
Proof. unfold fits. destruct s; cbn [size_bits]; lia. Qed.

Lemma high_half_fits s a b : fits s a -> fits s b -> a * b / 2 ^ size_bits s = unsigned s (a * b / 2 ^ size_bits s).
Proof.
  unfold fits. intros. symmetry. apply Z.mod_small. split; [apply Z.div_pos | apply Z.div_lt_upper_bound]; nia.
Qed.

(** Subtracting a number from itself depends only on the carry. *)
Lemma arithmetic_cancels relative op s dst x m :
  cancels op = true -> arithmetic relative op s dst x x m = arithmetic relative op s dst 0 0 m.
Proof.
  unfold cancels, arithmetic. destruct (direction_of op); [discriminate | intros _].
  unfold and_then at 1 3. destruct (carry_in op m) as [[carry m'] |]; [| reflexivity].
  unfold add_or_subtract, combine. now rewrite !Z.sub_diag.
Qed.

Ltac read_number a := both get_place_sound; intros a ? [<- ?].
Ltac read_source_number a := both get_number_sound; intros a ? [<- ?].
Ltac read_count n := both get_count_sound; intros n ? <-.
Tactic Notation "effect" uconstr(lemma) := both lemma; [.. | intros _ _ _].

Section Call.
  Context {the_call : call}.
  Variable relative : option (region * Z).

  Local Notation actual := (resolved relative).
  Local Notation "'mirrors' f g" := (simulates f g (@anything unit unit)) (at level 10, f at level 9, g at level 9).

  (** ** Arithmetic *)

  Lemma lift_arithmetic_sound op s dst a b :
    fits s (value a) -> fits s (value b) ->
    mirrors (lift_arithmetic the_layout relative op s dst a b) (arithmetic actual op s dst (value a) (value b)).
  Proof.
    intros a_fits b_fits. apply (simulates_follow _ _ is_bit).
    { destruct op; first [apply get_flag_sound | now apply simulates_give]. }
    intros c carry bit. both (lift_add_or_subtract_sound _ _ _ _ _ _ _ a_fits b_fits bit). intros result exact ?.
    destruct op; first [now apply put_operand_sound | now apply simulates_give].
  Qed.

  Lemma move_pointer_sound op s dst r offset b :
    mirrors (move_pointer the_layout relative op s dst r offset b)
            (arithmetic actual op s dst (address_of r offset) (value b)).
  Proof.
    lifter require_sound. intros _ moves. lifter known_sound. intros ? <-.
    apply (simulates_same_action _
      (and_then (add_or_subtract (direction_of op) true s (address_of r offset) (value b) false) (write actual s dst)));
      [| now destruct op].
    apply (simulates_follow _ _ (fun _ x => x = combine (direction_of op) (address_of r offset) (value b) false)).
    - do 2 effect forget_flag_sound. effect forget_zero_and_sign_sound. now apply simulates_give.
    - intros _ ? ->. apply put_location_sound. unfold pointer_value.
      destruct (direction_of op); cbn [location_value combine Z.b2z]; unfold pointer_value, signed, unsigned;
        change (size_bits Qword) with 64; generalize (value b); intros distance; Z.div_mod_to_equations; lia.
  Qed.

  Lemma lift_two_operands_sound op s dst src :
    mirrors (lift_two_operands the_layout relative op s dst src) (execute actual (Arithmetic op s dst src)).
  Proof.
    unfold lift_two_operands. destruct (cancels op && _) eqn:idiom.
    - apply andb_true_iff in idiom as [cancelling (r & -> & ->)%is_same_register_eq].
      eapply simulates_same_action; [apply lift_arithmetic_sound; now apply small_fits |].
      intros m. now apply (arithmetic_cancels actual op s (Reg r) (unsigned s (registers m r))).
    - both get_sound. intros bytes x read. read_source_number b.
      destruct (as_pointer bytes) as [[r offset] |] eqn:found.
      + destruct (pointer_read _ _ _ _ _ read found) as [_ ->]. apply move_pointer_sound.
      + lifter (number_read _ _ _ read). intros a [<- ?]. now apply lift_arithmetic_sound.
  Qed.

  Lemma lift_count_by_one_sound d s dst :
    mirrors (lift_count_by_one the_layout relative d s dst) (count_by_one actual d s dst).
  Proof.
    read_number a. both (lift_add_or_subtract_sound d false s a (Const 1) (Const 0) false);
      [assumption | now apply small_fits | reflexivity |].
    intros result exact ?. now apply put_operand_sound.
  Qed.

  Lemma lift_add_through_flag_sound f s dst src :
    mirrors (lift_add_through_flag the_layout relative f s dst src) (add_through_flag actual f s dst src).
  Proof.
    read_number a. read_number b. both get_flag_sound. intros c carry bit.
    lifter (emit_carrying_sound Up s a b c carry); try assumption. intros results [? ?].
    effect set_flag_sound; [assumption |]. now apply put_operand_sound.
  Qed.

  Lemma emit_product_sound s a b :
    yields (emit_product s a b) (fun halves => value (fst halves) = unsigned s (value a * value b) /\
                                               value (snd halves) = value a * value b / 2 ^ size_bits s).
  Proof. now apply assign_pair_sound. Qed.

  Lemma lift_mul_sound s src : mirrors (lift_instruction the_layout relative (MUL s src)) (execute actual (MUL s src)).
  Proof.
    destruct s; [apply simulates_refuse | ..].
    all: read_number a; read_number b; lifter emit_product_sound; intros halves [low high].
    all: effect put_operand_sound; [assumption |].
    all: effect put_operand_sound; [rewrite high; now apply high_half_fits |].
    all: do 2 (effect set_flag_sound; [cbn [expression_value]; rewrite high; now destruct (_ =? 0) |]).
    all: apply forget_zero_and_sign_sound.
  Qed.

  (** ** Logic and shifts *)

  Lemma lift_logic_sound op s dst e x :
    meaning e = x -> mirrors (lift_logic the_layout relative op s dst e) (logic actual op s dst x).
  Proof.
    intros <-. lifter compute_wrapped_sound. intros result ?.
    effect logic_flags_sound; [now apply note_zero_and_sign_sound |].
    destruct op; first [now apply put_operand_sound | now apply simulates_give].
  Qed.

  Lemma logic_expression_value op a b : meaning (logic_expression op a b) = logic_result op (value a) (value b).
  Proof.
    destruct op; cbn [logic_expression logic_result]; try reflexivity;
      (destruct (same_operand a b) eqn:same; [apply same_operand_eq in same as <- | reflexivity]);
      now rewrite ?Z.land_diag, ?Z.lor_diag.
  Qed.

  Lemma lift_bitwise_sound op s dst src :
    mirrors (lift_bitwise the_layout relative op s dst src) (execute actual (Logic op s dst src)).
  Proof.
    unfold lift_bitwise. destruct (match op with XOR => _ | _ => false end) eqn:clears.
    { destruct op; try discriminate. apply is_same_register_eq in clears as (r & -> & ->).
      eapply simulates_same_action; [now apply (lift_logic_sound _ _ _ _ 0) |].
      intros m. now rewrite <- (Z.lxor_nilpotent (unsigned s (registers m r))). }
    both get_sound. intros one x read_x. both get_source_sound. intros other y read_y.
    destruct (match op with TEST => _ | _ => false end) eqn:only_flags.
    - destruct op; try discriminate. effect logic_flags_sound; [apply forget_zero_and_sign_sound |].
      now apply simulates_give.
    - lifter (number_read _ _ _ read_x). intros a [<- _]. lifter (number_read _ _ _ read_y). intros b [<- _].
      apply lift_logic_sound, logic_expression_value.
  Qed.

  Lemma lift_shifted_sound op s a count :
    simulates (lift_shifted the_layout relative op s a count) (shifted op s (value a) count) (fun e x => meaning e = x).
  Proof.
    destruct op as [| | | | | fill | fill]; try now apply simulates_give.
    all: both (get_place_sound relative s (Reg fill)); intros b ? [<- _]; now apply simulates_give.
  Qed.

  Lemma lift_shift_sound op s dst count :
    mirrors (lift_shift the_layout relative op s dst count) (execute actual (Shift op s dst count)).
  Proof.
    read_number a. read_count n. both require_no_fault. intros _ _ [?%Z.ltb_lt ?%Z.ltb_lt]%andb_true_iff.
    both lift_shifted_sound. intros e ? <-. lifter compute_wrapped_sound. intros result ?.
    effect set_flag_sound; [apply bit_of_value; destruct op; cbn [last_bit_out]; lia |]. effect forget_flag_sound.
    apply (simulates_follow _ _ anything); [| intros _ _ _; now apply put_operand_sound].
    destruct (is_rotation op); [now apply simulates_give | now apply note_zero_and_sign_sound].
  Qed.

  Lemma changed_bit_value op a old bit index :
    is_bit old bit -> meaning (changed_bit op a old index) = value a + (Z.b2z (new_bit op bit) - Z.b2z bit) * 2 ^ index.
  Proof.
    intros is_old. unfold changed_bit, inverted.
    destruct op; cbn [expression_value binary_value]; rewrite !is_old; now destruct bit.
  Qed.

  Lemma lift_bit_test_sound op s dst index :
    mirrors (lift_bit_test the_layout relative op s dst index) (execute actual (BitTest op s dst index)).
  Proof.
    effect require_no_fault. read_number a. read_count n. lifter compute_exact_sound. intros old.
    rewrite bit_of_value by (apply Z.mod_pos_bound; now destruct s). intros is_old.
    effect set_flag_sound; [assumption |]. effect forget_flag_sound. effect forget_zero_and_sign_sound.
    destruct op; [now apply simulates_give | ..]; now apply put_wrapped_sound, changed_bit_value.
  Qed.

  (** ** The stack and control *)

  Lemma load_address_sound s dst a :
    mirrors (follow (locate relative a) (put_location the_layout relative s dst))
            (and_then (effective_address actual a) (write actual s dst)).
  Proof. both locate_sound. intros where_ ? ->. apply put_location_sound. now rewrite unsigned_twice. Qed.

  Lemma lift_push_sound bytes x :
    spells_out Qword bytes x -> mirrors (lift_push the_layout relative bytes) (push actual x).
  Proof. intros. effect load_address_sound. now apply put_sound. Qed.

  Lemma lift_pop_sound : simulates (lift_pop the_layout relative) (pop actual) (reads_as Qword).
  Proof. both get_sound. intros bytes x ?. effect load_address_sound. now apply simulates_give. Qed.

  Lemma lift_branch_sound : mirrors (lift_branch relative) (branch actual).
  Proof. lifter expect_sound. intros [r offset] ->. now apply go_to_sound. Qed.

  Theorem lift_instruction_sound i : mirrors (lift_instruction the_layout relative i) (execute actual i).
  Proof.
    destruct i.
    - (* MOV *) both get_source_sound. intros bytes x [? _]. now apply put_sound.
    - (* MOVZX *) both get_sound. intros bytes x [[sized holds] bounded]. apply put_sound, spells_prefix.
      + apply (describes_extended _ _ _ 7) in holds. now rewrite sized, span_size, Z.mod_small in holds.
      + rewrite app_length, sized. destruct from; cbn; lia.
    - (* MOVSX *) read_number a. now apply put_wrapped_sound.
    - (* LEA *) apply load_address_sound.
    - (* XCHG *) both get_sound. intros one x [? _]. both get_sound. intros other y [? _].
      effect put_sound; [assumption |]. now apply put_sound.
    - (* BSWAP *) both get_sound. intros bytes x [[sized holds] _]. apply put_sound.
      split; [now rewrite rev_length |]. rewrite <- sized. now apply describes_reversed.
    - apply lift_two_operands_sound.
    - apply lift_count_by_one_sound.
    - apply lift_count_by_one_sound.
    - (* NEG *) read_number a. apply (lift_arithmetic_sound SUB s dst (Const 0) a); [now apply small_fits | assumption].
    - apply lift_add_through_flag_sound.
    - apply lift_add_through_flag_sound.
    - apply lift_mul_sound.
    - (* IMUL *) read_number x. read_source_number y. effect put_wrapped_sound; [reflexivity |].
      do 2 effect forget_flag_sound. apply forget_zero_and_sign_sound.
    - (* MULX *) read_number a. read_number b. lifter emit_product_sound. intros halves [? upper].
      effect put_operand_sound; [assumption |]. apply put_operand_sound. rewrite upper. now apply high_half_fits.
    - apply lift_bitwise_sound.
    - (* NOT *) read_number a. now apply put_wrapped_sound.
    - (* ANDN *) read_number a. read_number b. now apply lift_logic_sound.
    - (* BZHI *) read_number a. read_count n. effect lift_logic_sound; [reflexivity |]. now apply set_flag_sound.
    - apply lift_shift_sound.
    - (* SHLX and the like *) read_number a. read_count n. both lift_shifted_sound. apply put_wrapped_sound.
    - apply lift_bit_test_sound.
    - (* CMOV *) read_number a. read_number b. both get_condition_sound. intros c taken ?.
      now apply put_wrapped_sound, choose_value.
    - (* SET *) both get_condition_sound. intros c taken ?. now apply put_wrapped_sound, condition_bit_value.
    - (* CLC *) now apply set_flag_sound.
    - (* STC *) now apply set_flag_sound.
    - (* CMC *) both get_flag_sound. intros c carry ?. now apply set_flag_sound, inverted_value.
    - (* PUSH *) both get_source_sound. intros bytes x [? _]. now apply lift_push_sound.
    - (* POP *) both lift_pop_sound. intros bytes x [? _]. now apply put_sound.
    - (* LEAVE *) both get_sound. intros frame x [? _]. effect put_sound; [assumption |].
      both lift_pop_sound. intros bytes y [? _]. now apply put_sound.
    - (* JMP *) apply lift_branch_sound.
    - (* JCC *) both get_condition_sound. intros c taken bit. lifter known_sound. intros ? <-. rewrite bit.
      destruct (negated cc), taken; first [apply lift_branch_sound | now apply simulates_give].
    - (* CALL *) both (simulates_inspect position rip (fun next x => x = address_of (fst next) (snd next))).
      { intros st m holds. apply holds. }
      intros next ? ->. effect lift_push_sound; [apply spells_pointer |]. apply lift_branch_sound.
    - (* RET *) both lift_pop_sound. intros bytes x read. lifter expect_sound. intros [r offset] found.
      apply go_to_sound, (pointer_read _ _ _ _ _ read found).
    - (* NOP *) now apply simulates_give.
    - apply lift_vector_sound.
    - apply lift_vector_sound.
  Qed.
End Call.
