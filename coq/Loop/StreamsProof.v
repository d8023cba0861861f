(** * The inputs and outputs of a call, block by block *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Machine Spec.X86.Convention Spec.Guarantee Spec.Loop.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.SymbolicMemoryProof.
From Fieldsmith Require Import Lifter.LayoutProof.
From Fieldsmith Require Import Lifter.EntryProof Loop.Window Loop.WindowProof Loop.Sites Loop.SitesProof Loop.LiftLoop.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Lists of arguments *)

Definition elements_from (first : nat) (chosen : argument -> bool) (args : list argument) :=
  flat_map (fun '(i, a) => if chosen a then map (fun k => (i, a, k)) (seq 0 (length (bounds a))) else [])
           (combine (seq first (length args)) args).

Lemma elements_from_cons first chosen a args :
  elements_from first chosen (a :: args) =
  (if chosen a then map (fun k => (first, a, k)) (seq 0 (length (bounds a))) else [])
  ++ elements_from (S first) chosen args.
Proof. reflexivity. Qed.

Lemma elements_app chosen args more :
  elements chosen (args ++ more) = elements chosen args ++ elements_from (length args) chosen more.
Proof.
  change (elements chosen) with (elements_from 0 chosen). change (length args) with (0 + length args)%nat.
  generalize O. induction args as [| a args IH]; intros first; cbn [app length]; [now rewrite Nat.add_0_r |].
  now rewrite !elements_from_cons, IH, app_assoc, Nat.add_succ_r.
Qed.

Lemma elements_length chosen args : length (elements chosen args) = length (flat_map bounds (filter chosen args)).
Proof.
  change (elements chosen) with (elements_from 0 chosen). generalize O.
  induction args as [| a args IH]; intros first; [reflexivity |]. rewrite elements_from_cons, app_length, IH.
  cbn [filter]. destruct (chosen a); [| reflexivity]. cbn [flat_map]. now rewrite app_length, map_length, seq_length.
Qed.

Lemma read_elements_without_blocks c :
  elements is_read (arguments (unrolled c 0)) =
  elements is_read (fixed_arguments c) ++ [(count_number c, count_argument 0, O)].
Proof.
  cbn [unrolled arguments]. rewrite elements_app. unfold output_stream, count_number. now destruct (writes_blocks c).
Qed.

Lemma setup_bounds c :
  input_bounds (setup_contract c) = flat_map bounds (filter is_read (fixed_arguments c)) /\
  output_bounds (setup_contract c) = state_bounds c ++ [].
Proof.
  unfold input_bounds, output_bounds, setup_contract, fixed_inputs. cbn [arguments].
  induction (fixed_arguments c) as [| [name how bytes shown intervals] args [reads writes]]; [easy |].
  destruct how; cbn in *; now rewrite ?reads.
Qed.

Lemma unrolled_bounds c n :
  input_bounds (unrolled c n) =
  input_bounds (setup_contract c) ++ flat_map bounds (input_stream c n) ++ [(Z.of_nat n, Z.of_nat n)].
Proof.
  rewrite (proj1 (setup_bounds c)). unfold input_bounds, unrolled, output_stream. cbn [arguments].
  rewrite !filter_app, !flat_map_app. now destruct (writes_blocks c).
Qed.

Lemma step_bounds c :
  input_bounds (step_contract c) = state_bounds c ++ flat_map bounds (input_stream c 1) /\
  output_bounds (step_contract c) = state_bounds c ++ flat_map bounds (output_stream c 1).
Proof. unfold step_contract, output_stream. now destruct (writes_blocks c). Qed.

Lemma finish_bounds c : input_bounds (finish_contract c) = state_bounds c.
Proof.
  unfold input_bounds, finish_contract, fixed_outputs. cbn. rewrite <- app_nil_r. f_equal.
  now induction (filter is_written (fixed_arguments c)).
Qed.

Lemma map_in_blocks {A} (f : nat -> A) size n :
  map f (seq 0 (n * size)) = concat (map (fun block => map (fun k => f (block * size + k)%nat) (seq 0 size)) (seq 0 n)).
Proof.
  induction n as [| n IH]; [reflexivity |]. rewrite seq_S, map_app, concat_app, <- IH. cbn [map concat Nat.add].
  rewrite app_nil_r, Nat.mul_succ_l, seq_app, map_app. f_equal. cbn [Nat.add]. clear IH.
  rewrite <- (Nat.add_0_r (n * size)) at 1. generalize (n * size)%nat, O. intros start.
  induction size as [| size IH]; intros first; [reflexivity |]. cbn [seq map]. now rewrite <- IH, Nat.add_succ_r.
Qed.

(** ** One call *)

Section Call.
  Variables (t : target) (c : loop) (base : nat -> Z) (entry : machine).

  Local Notation origin_after := (origin_after t c base entry).
  Local Notation element_in m := (element_value (abi t) entry (memory m)).

  Definition input_block (m : machine) (turn : nat) : list Z := map (slot_value (origin_after turn) m) (input_slots c).
  Definition output_block (m : machine) (turn : nat) : list Z :=
    map (slot_value (origin_after turn) m) (output_slots c).

  Definition fixed_in : list Z := map (element_in entry) (elements is_read (fixed_arguments c)).
  Definition fixed_out (m : machine) : list Z := map (element_in m) (elements is_written (fixed_arguments c)).

  (** It is the same whatever bounds the contract gives it. *)
  Definition count_value : Z := element_in entry (count_number c, count_argument 0, O).

  Lemma stream_in_blocks m i name how n :
    how <> Scalar -> (input_number c <= i)%nat ->
    map (element_in m) (map (fun k => (i, stream c name how n, k)) (seq 0 (length (bounds (stream c name how n))))) =
    concat (map (fun turn => map (slot_value (origin_after turn) m) (block_slots c i [stream c name how 1])) (seq 0 n)).
  Proof.
    intros array late%Nat.leb_le. cbn [bounds stream]. rewrite repeat_length, map_map, map_in_blocks. f_equal.
    apply map_ext. intros turn. cbn [block_slots flat_map]. rewrite app_nil_r, map_map. apply map_ext. intros k.
    unfold slot_value.
    cbn [element_slot slot_site slot_offset slot_bytes site_memory element_value passed element_bytes stream].
    rewrite peek_from, origin_after_eq. unfold advance, stride. cbn [is_stream origin_of]. rewrite late.
    destruct how; [easy | f_equal; lia ..].
  Qed.

  Lemma inputs_in_blocks n :
    input_values (abi t) entry (unrolled c n) = fixed_in ++ concat (map (input_block entry) (seq 0 n)) ++ [count_value].
  Proof.
    unfold input_values. cbn [unrolled arguments input_stream app].
    rewrite elements_app, elements_from_cons, !map_app. do 2 f_equal; [now apply stream_in_blocks |].
    unfold output_stream, count_value, count_number. now destruct (writes_blocks c).
  Qed.

  Lemma outputs_in_blocks n m :
    output_values (abi t) entry (unrolled c n) m = fixed_out m ++ concat (map (output_block m) (seq 0 n)).
  Proof.
    unfold output_values. cbn [unrolled arguments input_stream app]. rewrite elements_app, map_app. f_equal.
    unfold output_block, output_slots, output_stream. destruct (writes_blocks c); cbn [app].
    - rewrite <- stream_in_blocks by (unfold output_number; easy || lia). f_equal. apply app_nil_r.
    - now induction (seq 0 n).
  Qed.

  Lemma fixed_out_in_slots turn m : fixed_out m = map (slot_value (origin_after turn) m) (fixed_output_slots c).
  Proof.
    unfold fixed_output_slots. rewrite map_map. apply map_ext_in. intros [[i a] k] (found & written & _)%in_elements.
    unfold slot_value. cbn [element_slot slot_site slot_offset slot_bytes site_memory element_value].
    rewrite peek_from, origin_unmoved by (apply Nat.leb_gt, nth_error_Some; congruence).
    unfold is_written in written. now destruct (passed a).
  Qed.

  Lemma block_within origin m i name how :
    within (flat_map bounds [stream c name how 1]) (map (slot_value origin m) (block_slots c i [stream c name how 1])).
  Proof.
    cbn [flat_map block_slots bounds stream]. rewrite !app_nil_r, Nat.mul_1_l.
    rewrite <- (seq_length (block_elements c) 0) at 1.
    induction (seq 0 (block_elements c)); constructor; [| assumption].
    match goal with |- _ <= ?x <= _ => assert (0 <= x < span (block_element_bytes c)) by apply peek_bounds end.
    unfold span in *. cbn [fst snd]. lia.
  Qed.

  Lemma blocks_within m m' turn :
    within (flat_map bounds (input_stream c 1)) (input_block m turn) /\
    within (flat_map bounds (output_stream c 1)) (output_block m' turn).
  Proof.
    split; [apply block_within |]. unfold output_block, output_slots, output_stream.
    destruct (writes_blocks c); [apply block_within | constructor].
  Qed.

  Lemma same_block origin m m' i name how :
    (forall o, 0 <= o < stride c -> memory m' (origin (Argument i) + o) = memory m (origin (Argument i) + o)) ->
    let slots := block_slots c i [stream c name how 1] in
    map (slot_value origin m') slots = map (slot_value origin m) slots.
  Proof.
    intros same. cbn [block_slots flat_map]. rewrite app_nil_r, !map_map. apply map_ext_in. intros k ?%in_seq.
    apply peek_same. cbn [element_slot slot_offset slot_bytes element_bytes stream]. intros o ?. apply same.
    unfold stride. nia.
  Qed.

  Variables (img : Image.image) (n : nat).
  Hypothesis is_called : called t (unrolled c n) img base entry.

  Lemma blocks_kept p turn m m' block :
    (p = Turn -> turn < n)%nat -> intact_since t c img base entry p turn m m' ->
    (block < n)%nat -> (p = Turn -> block <> turn) ->
    output_block m' block = output_block m block /\ (p <> Finish -> input_block m' block = input_block m block).
  Proof.
    intros in_range kept early elsewhere. unfold output_block, output_slots, output_stream.
    split; [destruct (writes_blocks c) eqn:writes; [| reflexivity] | intros running]; apply same_block; intros o ?;
      apply (other_blocks_kept _ _ _ _ _ _ is_called p turn); try assumption; unfold stream_permits.
    - now right.
    - destruct p; auto. unfold output_number. lia.
    - now left.
    - destruct p; auto.
  Qed.
End Call.
