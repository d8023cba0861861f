(** * The staged state follows the calling convention, and holds what it was given *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image Spec.X86.Convention.
From Fieldsmith Require Import Spec.Guarantee Lifter.Layout Lifter.LayoutProof Witness.Staging.
Import ListNotations.
Local Open Scope Z_scope.

Lemma listed_below {A} (items : list A) i x : nth_error items i = Some x -> Z.of_nat i < Zlength items.
Proof. intros listed. rewrite Zlength_correct. apply inj_lt, nth_error_Some. congruence. Qed.

Lemma peek_bytes (mem : Z -> Z) n : forall address x,
  (forall i, 0 <= i < Z.of_nat n -> mem (address + i) = byte_of x i) -> peek mem address n = x mod 2 ^ (8 * Z.of_nat n).
Proof.
  unfold byte_of. induction n as [| n IH]; intros address x each; [now rewrite Z.mod_1_r |]. cbn [peek].
  rewrite (IH _ (x / 256)).
  - rewrite <- (Z.add_0_r address), each, Z.div_1_r, Z.mod_mod by lia.
    replace (8 * Z.of_nat (S n)) with (8 + 8 * Z.of_nat n) by lia. now rewrite Z.pow_add_r, Z.rem_mul_r by lia.
  - intros i ?. rewrite <- Z.add_assoc, each, Z.pow_add_r, Z.div_div by lia. reflexivity.
Qed.

Lemma laid_out_byte bytes element k i :
  0 <= i < Z.of_nat bytes -> laid_out bytes element (Z.of_nat k * Z.of_nat bytes + i) = byte_of (element k) i.
Proof.
  intros. unfold laid_out. rewrite Z.div_add_l, Z.div_small, Z.add_0_r, Nat2Z.id by lia.
  now rewrite Z.add_comm, Z.mod_add, Z.mod_small by lia.
Qed.

(** ** The image *)

Lemma ordered_after all :
  forall from start f, relocations_in_order from all = true -> In (start, f) all -> from <= start.
Proof.
  induction all as [| [first g] rest IH]; intros from start f; [easy |]. cbn [relocations_in_order].
  intros [?%Z.leb_le later]%andb_true_iff [[= <- <-] | listed]; [assumption |]. specialize (IH _ _ _ later listed). lia.
Qed.

Lemma covering_found all offset start f : forall from,
  relocations_in_order from all = true -> In (start, f) all -> in_range start (Z.of_nat (fixup_bytes f)) offset ->
  find (covers offset) all = Some (start, f).
Proof.
  induction all as [| [first g] rest IH]; intros from; [easy |]. cbn [relocations_in_order find covers].
  intros [_ later]%andb_true_iff [[= -> ->] | listed] inside; [now apply between_spec in inside as -> |].
  destruct (between first _ _) eqn:early; [| eauto].
  apply between_spec in early. apply (ordered_after _ _ _ _ later) in listed. unfold in_range in *. lia.
Qed.

Section Image.
  Variable img : image.
  Hypothesis fits : loadable img = true.

  Lemma section_fits i s : nth_error (sections img) i = Some s ->
    Z.of_nat i < 2 ^ 11 /\ Z.of_nat (length (contents s)) <= section_room /\
    relocations_in_order 0 (relocations s) = true /\ forall r, In r (relocations s) -> reaches_target i r = true.
  Proof.
    intros listed. apply andb_true_iff in fits as [?%Z.leb_le each]. pose proof (listed_below _ _ _ listed).
    apply in_numbered, (proj1 (forallb_forall _ _) each) in listed.
    rewrite !andb_true_iff, Z.leb_le, Zlength_correct, forallb_forall in listed. split; [lia | tauto].
  Qed.

  Lemma sections_low code address : in_section img section_base code address -> 0 <= address < 2 ^ 32.
  Proof. intros (i & s & (? & ? & _)%section_fits & _ & ?). unfold in_range, section_base, section_room in *. lia. Qed.

  Lemma image_staged mem : (forall address, address < 2 ^ 32 -> mem address = image_memory img address) ->
    loaded img section_base mem.
  Proof.
    intros low i s listed. destruct (section_fits _ _ listed) as (? & ? & ordered & near).
    assert (at_offset : forall offset, 0 <= offset < section_room -> mem (section_base i + offset) =
              match find (covers offset) (relocations s) with
              | Some (start, Relative target addend) => byte_of (distance i start target addend) (offset - start)
              | _ => nth (Z.to_nat offset) (contents s) 0
              end).
    { intros offset ?. rewrite low by (unfold section_base, section_room in *; lia). unfold image_memory, section_base.
      rewrite Z.div_add_l, Z.div_small, Z.add_0_r, Nat2Z.id, listed by lia.
      now rewrite (Z.add_comm _ offset), Z.mod_add, Z.mod_small by lia. }
    split.
    - intros offset byte there plain. pose proof (listed_below _ _ _ there) as within.
      rewrite Zlength_correct in within.
      rewrite at_offset by lia. destruct (find _ _) as [[start f] |] eqn:found.
      + apply find_some in found as [? ?%between_spec]. destruct plain. now exists start, f.
      + now rewrite Nat2Z.id, (nth_error_nth _ _ _ there).
    - intros offset target addend relocation. pose proof (ordered_after _ _ _ _ ordered relocation).
      destruct (proj1 (andb_true_iff _ _) (near _ relocation)) as [?%Z.leb_le close%between_spec].
      rewrite (peek_bytes _ 4 _ (distance i offset target addend)).
      + fold (distance i offset target addend). unfold in_range in close. unfold signed, unsigned.
        change (8 * Z.of_nat 4) with 32. cbn [size_bits]. Z.div_mod_to_equations. lia.
      + intros k ?. rewrite <- Z.add_assoc, at_offset, (covering_found _ _ _ _ _ ordered relocation)
          by (unfold in_range; cbn [fixup_bytes]; lia).
        f_equal. lia.
  Qed.
End Image.

(** ** The call *)

Section Staged.
  Variables (t : target) (c : contract) (img : image) (room : Z) (held : nat -> nat -> Z).
  Hypotheses (usual : usual_target t = true) (roomy : arguments_fit room (arguments c) = true)
             (fits : loadable img = true).

  Local Notation entry := (staged t c img room held).
  Local Notation passing := (argument_registers (abi t)).

  Lemma target_limits : 0 <= stack_bytes t < 2 ^ 32 /\ 0 <= home_bytes (abi t) < 2 ^ 16.
  Proof. now apply andb_true_iff in usual as [[?%between_spec ?%between_spec]%andb_true_iff _]. Qed.

  Lemma argument_count : Z.of_nat (length (arguments c)) <= 2 ^ 16.
  Proof. unfold arguments_fit in roomy. rewrite !andb_true_iff, !Z.leb_le, Zlength_correct in roomy. tauto. Qed.

  Lemma array_place i a : nth_error (arguments c) i = Some a ->
    0 < room /\ array_bytes a <= room /\ Z.of_nat i < 2 ^ 16 /\ arrays_start <= array_base room i <= 2 ^ 64 - room.
  Proof.
    intros listed. pose proof (listed_below _ _ _ listed). unfold arguments_fit in roomy.
    rewrite !andb_true_iff, !Z.leb_le, Z.ltb_lt, forallb_forall in roomy. destruct roomy as [? each].
    apply nth_error_In, each, Z.leb_le in listed. unfold array_base. repeat split; nia.
  Qed.

  Lemma staged_argument i : Z.of_nat i < 2 ^ 16 -> argument_word (abi t) entry i = staged_word c room held i mod 2 ^ 64.
  Proof.
    intros few. unfold argument_word. destruct (nth_error passing i) as [r |] eqn:listed.
    - apply andb_true_iff in usual as [_ each]. apply in_numbered, (proj1 (forallb_forall _ _) each) in listed.
      apply andb_true_iff in listed as [other%negb_true_iff found%Nat.eqb_eq].
      unfold register_value. cbn [registers staged]. now rewrite other, found.
    - apply nth_error_None in listed. destruct target_limits as [_ ?]. apply (peek_bytes _ 8). intros k ?.
      change (entry_rsp entry) with staged_rsp. cbn [memory staged]. unfold staged_memory, stack_slot.
      rewrite !(proj2 (Z.ltb_ge _ (2 ^ 32))), (proj2 (Z.ltb_lt _ arrays_start))
        by (unfold staged_rsp, arrays_start; lia).
      replace (_ - (staged_rsp + 8 + _)) with (Z.of_nat (i - length passing) * Z.of_nat 8 + k) by lia.
      rewrite laid_out_byte by assumption. do 2 f_equal. lia.
  Qed.

  Lemma staged_pointer i a :
    nth_error (arguments c) i = Some a -> passed a <> Scalar -> argument_word (abi t) entry i = array_base room i.
  Proof.
    intros listed ?. destruct (array_place _ _ listed) as (? & _ & ? & ?). rewrite staged_argument by assumption.
    unfold staged_word. rewrite listed. cbn [option_map].
    destruct (passed a); [easy | apply Z.mod_small; unfold arrays_start in *; lia ..].
  Qed.

  Lemma staged_array i a address : in_array t c entry i a address ->
    0 < room /\ arrays_start <= address < 2 ^ 64 /\ in_range (array_base room i) room address.
  Proof.
    intros [listed inside]. pose proof (array_place _ _ listed). unfold in_range in *.
    rewrite (staged_pointer _ _ listed) in inside; [lia |]. unfold array_bytes in inside. intros scalar.
    rewrite scalar in inside. lia.
  Qed.

  Lemma staged_stack address : in_stack t c entry address -> 2 ^ 32 <= address < arrays_start.
  Proof.
    pose proof target_limits. pose proof argument_count. unfold in_stack, in_own_stack, in_range, stack_slot.
    change (entry_rsp entry) with staged_rsp. unfold staged_rsp, arrays_start. lia.
  Qed.

  Theorem staged_element i a k :
    nth_error (arguments c) i = Some a -> (k < length (bounds a))%nat -> (element_bytes a <= 8)%nat ->
    element_value (abi t) entry (memory entry) (i, a, k)
    = held i (match passed a with Scalar => O | _ => k end) mod 2 ^ (8 * Z.of_nat (element_bytes a)).
  Proof.
    intros listed ? narrow. destruct (array_place _ _ listed) as (? & size & ? & ?). cbn [element_value].
    assert (in_memory : passed a <> Scalar ->
              peek (memory entry) (argument_word (abi t) entry i + Z.of_nat k * Z.of_nat (element_bytes a))
                (element_bytes a)
              = held i k mod 2 ^ (8 * Z.of_nat (element_bytes a))).
    { intros pointer. rewrite (staged_pointer _ _ listed pointer). apply peek_bytes. intros j ?.
      rewrite <- Z.add_assoc, <- (laid_out_byte (element_bytes a) (held i) k j) by assumption.
      assert (inside : 0 <= Z.of_nat k * Z.of_nat (element_bytes a) + j < room)
        by (unfold array_bytes in size; destruct (passed a); [easy | nia ..]).
      revert inside. generalize (Z.of_nat k * Z.of_nat (element_bytes a) + j). intros offset ?.
      cbn [memory staged]. unfold staged_memory. rewrite !(proj2 (Z.ltb_ge _ _)) by (unfold arrays_start in *; lia).
      replace (_ - arrays_start) with (Z.of_nat i * room + offset) by (unfold array_base; lia).
      now rewrite Z.div_add_l, Z.div_small, Z.add_0_r, Nat2Z.id, listed, Z.add_simpl_l by lia. }
    destruct (passed a) eqn:how; [| now apply in_memory ..].
    rewrite staged_argument by assumption. unfold staged_word. rewrite listed. cbn [option_map]. rewrite how.
    symmetry. apply Znumtheory.Zmod_div_mod; [lia | easy |].
    exists (2 ^ (64 - 8 * Z.of_nat (element_bytes a))). rewrite <- Z.pow_add_r by lia. f_equal. lia.
  Qed.

  Theorem staged_called : precondition c (input_values (abi t) entry c) -> called t c img section_base entry.
  Proof.
    assert (writable : forall address, footprint t c img section_base entry Write address ->
      2 ^ 32 <= address < 2 ^ 64).
    { intros address [own | (i & a & ?%staged_array & _)]; [pose proof (staged_stack _ (or_introl own)) |];
        unfold arrays_start in *; lia. }
    intros valid. split; try easy.
    - apply (image_staged _ fits). intros address low%Z.ltb_lt. cbn [memory staged]. unfold staged_memory.
      now rewrite low.
    - intros [] address inside; (split; [| reflexivity]).
      + destruct inside as [?%staged_stack | [(i & a & ?%staged_array) | ?%(sections_low _ fits)]];
          unfold arrays_start in *; lia.
      + apply writable in inside. lia.
      + apply (sections_low _ fits) in inside. lia.
    - intros code address ?%(sections_low _ fits) ?%writable. lia.
    - intros i a address ?%staged_array ?%staged_stack. lia.
    - intros i a j b address ? _ (? & _ & ?)%staged_array (_ & _ & ?)%staged_array.
      unfold in_range, array_base in *. nia.
  Qed.
End Staged.
