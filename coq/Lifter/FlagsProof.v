(** * The flag expressions compute the machine's flags *)

From Coq Require Import ZArith Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.Lifting Lifter.Simulation.
From Fieldsmith Require Import Lifter.Operands Lifter.OperandsProof Lifter.Flags.
Local Open Scope Z_scope.

(** ** Arithmetic on words *)

Lemma half_range s : 0 < 2 ^ (size_bits s - 1) /\ 2 ^ size_bits s = 2 * 2 ^ (size_bits s - 1).
Proof. now destruct s. Qed.

(** A sum that is off by at most one modulus has wrapped exactly when its quotient is not zero. *)
Lemma small_quotient x n :
  0 < n -> - n <= x < 2 * n ->
  (x < 0 /\ x / n = -1 /\ x mod n <> x) \/ (x / n = 0 /\ x mod n = x) \/ (n <= x /\ x / n = 1 /\ x mod n <> x).
Proof.
  intros positive ?. pose proof (Z_div_mod_eq_full x n). pose proof (Z.mod_pos_bound x n positive).
  assert (-1 <= x / n) by (apply Z.div_le_lower_bound; lia). assert (x / n < 2) by (apply Z.div_lt_upper_bound; lia).
  assert (cases : x / n = -1 \/ x / n = 0 \/ x / n = 1) by lia.
  destruct cases as [quotient | [quotient | quotient]]; rewrite quotient in *; lia.
Qed.

Lemma carry_value d s a b carry :
  fits s a -> fits s b ->
  let quotient := combine d a b carry / 2 ^ size_bits s in
  match d with Up => quotient | Down => - quotient end = Z.b2z (carries s (combine d a b carry)).
Proof.
  unfold fits, carries, unsigned. intros ? ?. cbv zeta. assert (0 <= Z.b2z carry <= 1) by now destruct carry.
  destruct (small_quotient (combine d a b carry) (2 ^ size_bits s)) as [(? & -> & ?) | [[-> ?] | (? & -> & ?)]];
    destruct (Z.eqb_spec (combine d a b carry mod 2 ^ size_bits s) (combine d a b carry));
    destruct d; cbn [combine negb Z.b2z] in *; lia.
Qed.

Lemma overflow_value d s a b carry :
  let exact := combine d (signed s a) (signed s b) carry in
  ((exact + 2 ^ (size_bits s - 1)) / 2 ^ size_bits s) mod 2 = Z.b2z (overflows s exact).
Proof.
  intros exact. destruct (half_range s) as [? ?].
  assert (- 2 ^ size_bits s <= exact < 2 ^ size_bits s).
  { pose proof (unsigned_bounds s (a + 2 ^ (size_bits s - 1))).
    pose proof (unsigned_bounds s (b + 2 ^ (size_bits s - 1))).
    subst exact. unfold signed. destruct d, carry; cbn [combine Z.b2z]; lia. }
  clearbody exact. unfold overflows, signed, unsigned.
  destruct (small_quotient (exact + 2 ^ (size_bits s - 1)) (2 ^ size_bits s))
    as [(? & -> & ?) | [[-> ?] | (? & -> & ?)]];
    try lia; match goal with |- context [?x =? exact] => destruct (Z.eqb_spec x exact) end; try reflexivity; lia.
Qed.

Lemma sign_value s x : fits s x -> x / 2 ^ (size_bits s - 1) = Z.b2z (Z.testbit x (size_bits s - 1)).
Proof.
  unfold fits. destruct (half_range s) as [? ->]. intros. rewrite Z.testbit_spec' by now destruct s.
  symmetry. apply Z.mod_small. split; [apply Z.div_pos | apply Z.div_lt_upper_bound]; lia.
Qed.

Section Call.
  Context {the_call : call}.

  Lemma bit_of_value a index : 0 <= index -> meaning (bit_of a index) = Z.b2z (Z.testbit (value a) index).
  Proof. intros. now rewrite Z.testbit_spec'. Qed.

  Lemma inverted_value a b : is_bit a b -> meaning (inverted (Atom a)) = Z.b2z (negb b).
  Proof. intros bit. change (1 - value a = Z.b2z (negb b)). rewrite bit. now destruct b. Qed.

  Lemma overflow_of_value d s a b c carry :
    is_bit c carry ->
    meaning (overflow_of d s a b c) = Z.b2z (overflows s (combine d (signed s (value a)) (signed s (value b)) carry)).
  Proof.
    intros bit. rewrite <- overflow_value. unfold overflow_of, as_signed, constant, signed, unsigned.
    cbn [expression_value wrap binary_value operand_value]. rewrite bit. do 3 f_equal.
    destruct d; cbn [step_by binary_value combine]; ring.
  Qed.

  (** ** Setting flags *)

  Lemma emit_carrying_sound d s a b c carry :
    fits s (value a) -> fits s (value b) -> is_bit c carry ->
    let exact := combine d (value a) (value b) carry in
    yields (emit_carrying d s a b c)
           (fun results => value (fst results) = unsigned s exact /\ value (snd results) = Z.b2z (carries s exact)).
  Proof.
    intros a_fits b_fits bit. apply assign_pair_sound. intros u v. rewrite <- (carry_value d s _ _ carry a_fits b_fits).
    destruct d; cbn [run_statement]; rewrite bit; now split.
  Qed.

  Lemma note_zero_and_sign_sound s a x :
    value a = unsigned s x -> simulates (note_zero_and_sign s a) (set_zero_and_sign s x) anything.
  Proof.
    intros same. both set_flag_sound; [| intros _ _ _; apply set_flag_sound]; cbn [expression_value]; rewrite same.
    - now destruct (_ =? 0).
    - apply sign_value, unsigned_bounds.
  Qed.

  Lemma forget_zero_and_sign_sound zero sign :
    simulates forget_zero_and_sign (and_then (write_flag ZF zero) (fun _ => write_flag SF sign)) anything.
  Proof. both forget_flag_sound. intros _ _ _. apply forget_flag_sound. Qed.

  Lemma lift_add_or_subtract_sound d sets_carry s a b c carry :
    fits s (value a) -> fits s (value b) -> is_bit c carry ->
    simulates (lift_add_or_subtract d sets_carry s a b c) (add_or_subtract d sets_carry s (value a) (value b) carry)
              (fun result exact => value result = unsigned s exact).
  Proof.
    intros a_fits b_fits bit. lifter (emit_carrying_sound d s a b c carry a_fits b_fits bit). intros results [? ?].
    apply (simulates_follow _ _ anything).
    { destruct sets_carry; [now apply set_flag_sound | now apply simulates_give]. }
    intros _ _ _. both set_flag_sound; [now apply overflow_of_value | intros _ _ _].
    both note_zero_and_sign_sound; [assumption | intros _ _ _]. now apply simulates_give.
  Qed.

  Lemma logic_flags_sound s x rest :
    simulates rest (set_zero_and_sign s x) (@anything unit unit) ->
    simulates (clear_carry_and_overflow rest) (set_logic_flags s x) anything.
  Proof. intros. do 2 (both set_flag_sound; [reflexivity | intros _ _ _]). assumption. Qed.

  (** ** Reading conditions *)

  Lemma get_signed_less_sound : simulates get_signed_less signed_less is_bit.
  Proof.
    both get_flag_sound. intros a sign sign_bit. both get_flag_sound. intros b overflow overflow_bit.
    eapply yields_done; [apply compute_exact_sound |]. intros c computed. unfold is_bit. rewrite computed.
    unfold inverted. cbn [expression_value binary_value]. rewrite sign_bit, !overflow_bit. now destruct sign, overflow.
  Qed.

  Lemma get_or_zero_sound f g : simulates f g is_bit -> simulates (get_or_zero f) (or_zero g) is_bit.
  Proof.
    intros first. both first. intros a b first_bit. both get_flag_sound. intros z zero zero_bit.
    eapply yields_done; [apply compute_exact_sound |]. intros c computed. unfold is_bit. rewrite computed.
    cbn [expression_value]. rewrite first_bit, zero_bit. now destruct b.
  Qed.

  Definition decides (cc : condition_code) (a : operand) (taken : bool) : Prop := is_bit a (xorb (negated cc) taken).

  Lemma get_condition_sound cc : simulates (get_condition cc) (read_condition cc) (decides cc).
  Proof.
    apply (simulates_follow _ _ is_bit).
    - destruct (tested cc); cbn [get_test read_test];
      auto using get_flag_sound, get_or_zero_sound, get_signed_less_sound.
    - intros a b bit. apply simulates_give. unfold decides. now destruct (negated cc), b.
  Qed.

  Lemma condition_bit_value cc a taken : decides cc a taken -> meaning (condition_bit cc a) = Z.b2z taken.
  Proof.
    unfold decides, condition_bit. intros bit.
    destruct (negated cc); [rewrite (inverted_value _ _ bit) |]; now destruct taken.
  Qed.

  Lemma choose_value cc c taken a b :
    decides cc c taken -> meaning (choose cc c a b) = if taken then value b else value a.
  Proof.
    unfold decides, choose. intros bit. destruct (negated cc); cbn [expression_value]; rewrite bit; now destruct taken.
  Qed.
End Call.
