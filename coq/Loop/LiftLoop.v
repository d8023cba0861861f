(** * From the machine code of a loop to three word programs

    The code is cut at the loop's _head_, and at its _latch_: the branch back. At both cuts the same
    slots hold the count of blocks left and the state, and the same constants and pointers are known.
    Four segments join the cuts: entry to head, head to latch, latch to head, and latch to return. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.X86.Image Spec.X86.Convention Spec.Guarantee Spec.Loop.
From Fieldsmith Require Import Spec.X86.Machine Egraph.Equivalence Lifter.SymbolicByte Lifter.SymbolicMemory.
From Fieldsmith Require Import Lifter.Refusal Lifter.Lifting Lifter.Layout Lifter.Lift Loop.Window Loop.Sites.
From Fieldsmith Require Import Loop.Segment Loop.Projection.
Import ListNotations.
Local Open Scope Z_scope.

(** Nothing in a plan is trusted. The cuts are sections and offsets. *)
Record loop_plan := { head : nat * Z; latch : nat * Z; counter_slot : slot; state_slots : list slot; kept : list fact }.

Inductive loop_refusal :=
| CodeRefused (p : phase) (why : refusal) (at_position : region * Z)
  (** A slot of the state, or an output, does not hold a number when the phase ends. *)
| NoNumber (p : phase) (why : refusal)
| NoLoop
| MisplacedState
  (** The counter does not go down by one from the count, or the branch is not taken while it is above 0. *)
| BadCounting
  (** A constant or a pointer that the body needs does not last from turn to turn. *)
| NotKept
| DependsOnCount (p : phase).

Definition attempt (A : Type) : Type := A + loop_refusal.

Definition and_if {A B} (first : attempt A) (next : A -> attempt B) : attempt B :=
  match first with inl a => next a | inr why => inr why end.
Definition insist (b : bool) (why : loop_refusal) : attempt unit := if b then inl tt else inr why.

Notation "'let?' x := first 'in' next" := (and_if first (fun x => next))
  (at level 200, x name, first at level 100, right associativity).

Record loop_code := {
  setup_segment : segment; turn_segment : segment; back_segment : segment; finish_segment : segment;
  setup_program : program; step_program : program; finish_program : program
}.

Definition cut_position (cut : nat * Z) : region * Z := (Section (fst cut), snd cut).

Definition element_slot '((i, a, k) : nat * argument * nat) : slot :=
  Build_slot (InMemory (Argument i)) (Z.of_nat k * Z.of_nat (element_bytes a)) (element_bytes a).

Definition variables_for (slots : list slot) : list var := addresses 0 (length slots).

Fixpoint are_variables (vars : list var) (results : list operand) : bool :=
  match vars, results with
  | [], [] => true
  | v :: vars, a :: results => same_operand (Var v) a && are_variables vars results
  | _, _ => false
  end.

(** From the counter to its next value, and whether that is zero. *)
Definition counting_down : program := {|
  inputs := [0];
  body := [SubBorrow 1 2 64 (Const 0) (Var 0) (Const 1); Assign 3 Exact (Select (Var 1) (Const 1) (Const 0))];
  outputs := [Var 1; Var 3]
|}.

Definition counts_down (s : segment) : bool :=
  match projection [0] (segment_code s) [hd (Const 0) (segment_results s); segment_zero s] with
  | Some counting => equivalent [(1, 2 ^ 64 - 1)] counting_down counting
  | None => false
  end.

Section Loop.
  Variables (t : target) (c : loop) (img : image).

  Definition block_slots (number : nat) (s : list argument) : list slot :=
    flat_map (fun a => map (fun k => element_slot (number, a, k)) (seq 0 (block_elements c))) s.

  Definition input_slots : list slot := block_slots (input_number c) (input_stream c 1).
  Definition output_slots : list slot := block_slots (output_number c) (output_stream c 1).
  Definition fixed_output_slots : list slot := map element_slot (elements is_written (fixed_arguments c)).

  Definition fixed_variables : list var := map input_variable (elements is_read (fixed_arguments c)).
  Definition count_variable : var := input_variable (count_number c, count_argument 0, O).

  Definition stays_put (here : site) : bool := match here with InMemory r => negb (is_stream c r) | _ => true end.

  Definition lift_phase (p : phase) (ins : list var) (start : state) (stop : region * Z) (wanted : list slot)
    : attempt segment :=
    match lift_segment t (window t c img p) ins start stop wanted with
    | SegmentLifted s => inl s
    | SegmentRefused why at_position => inr (CodeRefused p why at_position)
    | SlotUnreadable why => inr (NoNumber p why)
    end.

  (** With no blocks in the contract, the streams are just pointers. *)
  Definition lift_setup (stop : nat * Z) : list slot -> attempt segment :=
    lift_phase Setup (fixed_variables ++ [count_variable]) (entry_state (abi t) (unrolled c 0) img) (cut_position stop).

  Variable the_plan : loop_plan.

  Definition carried : list slot := counter_slot the_plan :: state_slots the_plan.

  (** Starts at a cut, where the [more] slots hold inputs too. *)
  Definition lift_from (p : phase) (cut : nat * Z) (zero : option bool) (more : list slot)
    : region * Z -> list slot -> attempt segment :=
    let slots := carried ++ more in
    lift_phase p (variables_for slots)
      (state_knowing (slot_facts 0 slots ++ kept the_plan) (cut_position cut) zero (Z.of_nat (length slots))).

  Definition lift_turn : attempt segment :=
    lift_from Turn (head the_plan) None input_slots (cut_position (latch the_plan)) (carried ++ output_slots).

  Definition keeps_facts (p : phase) (turns : nat) (s : segment) : bool :=
    forallb (is_kept (window t c img p) (segment_end s) (advance c turns)) (kept the_plan).

  Definition data_program (p : phase) (ins : list var) (s : segment) (results : list operand) : attempt program :=
    match projection ins (segment_code s) results with Some data => inl data | None => inr (DependsOnCount p) end.

  Definition lift_loop : attempt loop_code :=
    let entry := (Section (entry_section img), entry_offset img) in
    let? _ := insist (permits (window t c img Setup) Execute (fst entry) (snd entry))
                    (CodeRefused Setup (OutsideFootprint Execute (fst entry) (snd entry)) entry) in
    let? _ := insist (forallb stays_put (map slot_site carried ++ map fact_site (kept the_plan)) &&
                     Nat.eqb (length (state_slots the_plan)) (length (state_bounds c))) MisplacedState in
    let? setup := lift_setup (head the_plan) carried in
    let? turn := lift_turn in
    let? back := lift_from Setup (latch the_plan) (Some false) [] (cut_position (head the_plan)) carried in
    let? finish := lift_from Finish (latch the_plan) (Some true) [] (Caller, 0) fixed_output_slots in
    let? _ := insist (same_operand (Var count_variable) (hd (Const 0) (segment_results setup)) && counts_down turn &&
                     are_variables (variables_for carried) (segment_results back)) BadCounting in
    let? _ := insist (keeps_facts Setup 0 setup && keeps_facts Turn 1 turn && keeps_facts Setup 0 back) NotKept in
    let? _ := match bad_return (abi t) (segment_end finish) with
             | Some why => inr (CodeRefused Finish why (last (map LiftStep.executed_at (segment_run finish)) entry))
             | None => inl tt
             end in
    let? setup_data := data_program Setup fixed_variables setup (tl (segment_results setup)) in
    let? step_data :=
      data_program Turn (tl (variables_for (carried ++ input_slots))) turn (tl (segment_results turn)) in
    let? finish_data := data_program Finish (tl (variables_for carried)) finish (segment_results finish) in
    inl (Build_loop_code setup turn back finish setup_data step_data finish_data).
End Loop.
