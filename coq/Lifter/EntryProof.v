(** * The symbolic state at entry is true of the machine *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image.
From Fieldsmith Require Import Spec.X86.Convention Spec.Guarantee Lifter.SymbolicByte Lifter.SymbolicByteProof.
From Fieldsmith Require Import Lifter.SymbolicMemory Lifter.SymbolicMemoryProof Lifter.Lifting Lifter.Simulation.
From Fieldsmith Require Import Lifter.OperandsProof Lifter.Layout Lifter.LayoutProof Lifter.Lift.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Lemma in_elements chosen args i a k :
  In (i, a, k) (elements chosen args) <-> nth_error args i = Some a /\ chosen a = true /\ (k < length (bounds a))%nat.
Proof.
  unfold elements. rewrite in_flat_map. split.
  - intros ([j b] & found%in_numbered & listed). destruct (chosen b) eqn:?; [| easy].
    apply in_map_iff in listed as (? & [= <- <- <-] & ?%in_seq). intuition lia.
  - intros (found & is_chosen & ?). exists (i, a). rewrite in_numbered, is_chosen. split; [assumption |].
    apply in_map, in_seq. lia.
Qed.

Lemma fold_right_keeps {A B} (P : B -> Prop) (f : A -> B -> B) start items :
  P start -> (forall a b, In a items -> P b -> P (f a b)) -> P (fold_right f start items).
Proof. induction items; cbn; intuition auto. Qed.

Section Call.
  Variables (t : target) (c : contract) (img : image) (base : nat -> Z) (entry : machine) (valuation : environment).
  Variable l : layout.
  Hypothesis is_placed : placed l (origin_of t base entry) entry.

  Definition this_call : call := {|
    the_layout := l;
    rho := valuation;
    origin := origin_of t base entry;
    at_entry := entry;
    placement := is_placed
  |}.

  Local Existing Instance this_call.

  Hypothesis inputs_bound : forall e,
    In e (elements is_read (arguments c)) ->
    valuation (input_variable e) = element_value (abi t) entry (memory entry) e.

  Lemma element_parts_hold e :
    In e (elements is_read (arguments c)) ->
    describes rho origin (element_parts e) (element_value (abi t) entry (memory entry) e).
  Proof.
    intros input. rewrite <- inputs_bound by assumption. apply (describes_parts _ _ (Numeric (Var _))).
    cbn [quantity_value operand_value rho this_call]. rewrite inputs_bound by assumption. destruct e as [[i a] k].
    cbn [element_value fst snd]. destruct (passed a); try apply peek_bounds. apply Z.mod_pos_bound, span_positive.
  Qed.

  Lemma pointer_at_origin r x :
    unsigned Qword x = unsigned Qword (origin r) -> spells_out Qword (parts (Pointer r 0) 8) x.
  Proof.
    intros same. apply (spells_congruent _ _ _ _ (spells_pointer r 0)). unfold pointer_value.
    now rewrite Z.add_0_r, unsigned_twice.
  Qed.

  Lemma argument_bytes_hold i a :
    nth_error (arguments c) i = Some a -> spells_out Qword (argument_bytes i a) (argument_word (abi t) entry i).
  Proof.
    intros found. unfold argument_bytes. destruct (passed a) eqn:passing; try now apply pointer_at_origin.
    destruct (bounds a) eqn:elements; [split; [reflexivity | apply describes_unknown] |].
    apply (spells_prefix Qword); [| rewrite app_length, repeat_length; lia].
    apply describes_app. split; [| apply describes_unknown].
    eapply describes_congruent; [| apply element_parts_hold].
    - unfold element_parts. rewrite parts_length. cbn [element_value fst snd]. rewrite passing.
      apply Z.mod_small, Z.mod_pos_bound, span_positive.
    - apply in_elements. unfold is_read. rewrite passing, elements. cbn [length]. intuition lia.
  Qed.

  Lemma pass_argument_sound i a s :
    nth_error (arguments c) i = Some a -> related s entry -> related (pass_argument (abi t) (i, a) s) entry.
  Proof.
    intros spelled%argument_bytes_hold holds. unfold pass_argument, argument_word in *.
    destruct (nth_error (argument_registers _) i) as [r |]; split; try apply holds.
    - intros other. cbn [with_register_file register_file]. rewrite register_bytes_add.
      destruct (same_register other r) eqn:same; [apply same_register_eq in same as -> | apply holds].
      apply (spells_congruent _ _ _ _ spelled), unsigned_twice.
    - destruct spelled as [sized ?]. apply put_cells_sound; [apply holds | now rewrite sized].
  Qed.

  Lemma entry_heap_holds :
    heap_holds the_layout rho origin entry
      (fold_right store_input (put_cells empty_heap Stack 0 (parts (Pointer Caller 0) 8))
          (elements is_read (arguments c)))
      (memory entry).
  Proof.
    apply (fold_right_keeps (fun h => heap_holds _ _ _ _ h _)).
    - apply put_cells_sound; [apply empty_heap_holds, (@placement this_call) |].
      rewrite Z.add_0_r. now apply pointer_at_origin.
    - intros [[i a] k] h described%element_parts_hold holds. cbn [store_input element_value] in *.
      destruct (passed a); [assumption | ..]; apply put_cells_sound; try assumption;
        unfold element_parts at 2; now rewrite parts_length.
  Qed.

  Theorem entry_state_related :
    permits the_layout Execute (Section (entry_section img)) (entry_offset img) = true ->
    rip entry = base (entry_section img) + entry_offset img ->
    related (entry_state (abi t) c img) entry.
  Proof.
    intros executable at_start. apply (fold_right_keeps (fun s => related s entry)).
    2: { intros [i a] s ?%in_numbered. now apply pass_argument_sound. }
    split; cbn [position register_file flag_file heap_of events fst snd]; try easy.
    - rewrite (permitted_address _ _ _ executable). exact at_start.
    - intros r. rewrite register_bytes_add. unfold register_bytes. rewrite ZMap.find_empty.
      destruct (same_register r RSP) eqn:same; [apply same_register_eq in same as -> |];
        apply pointer_at_origin; symmetry; apply unsigned_twice.
    - apply entry_heap_holds.
    - intros n. unfold vector_bytes. cbn [vector_file]. rewrite ZMap.find_empty.
      destruct (Nat.ltb n 16); [apply describes_app | exact I].
      split; apply pointer_at_origin; cbn [origin this_call origin_of Nat.b2n]; rewrite ?low_lane; symmetry;
        apply (unsigned_twice Qword).
  Qed.
End Call.
