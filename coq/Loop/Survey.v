(** * Making a plan for a loop

    The caller says where the counter and the state are. Trial liftings find the rest. Nothing here
    needs a proof, since [lift_loop] checks any plan. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.X86.Instruction Spec.X86.Parser Spec.X86.Decoder.
From Fieldsmith Require Import Spec.X86.Machine Spec.X86.Image Spec.X86.Convention Spec.Guarantee Spec.Loop.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Refusal Lifter.Lifting Lifter.LiftStep.
From Fieldsmith Require Import Lifter.Layout Lifter.Lift Loop.Window Loop.Sites Loop.Segment Loop.LiftLoop.
Import ListNotations.
Local Open Scope Z_scope.

Section Loop.
  Variables (t : target) (c : loop) (img : image).

  (** The head and the latch. The latch is the first branch that constants do not decide. *)
  Definition find_cuts : attempt ((nat * Z) * (nat * Z)) :=
    let l := window t c img Turn in
    match lift t (unrolled c 1) img with
    | NotLifted BranchOnData (Section section, offset) =>
        match option_map (relative_target l section offset)
                         (parse decode (fun byte => image_byte l section (offset + byte))) with
        | Some (Some (Some (Section to, target))) => inl ((to, target), (section, offset))
        | _ => inr NoLoop
        end
    | NotLifted why at_position => inr (CodeRefused Turn why at_position)
    | Lifted _ => inr NoLoop
    end.

  (** Every constant and every pointer in the registers and on the stack. *)
  Definition fixed_facts (s : state) : list fact :=
    (* A window indexes all of the code, so one serves every byte. *)
    let l := window t c img Setup in
    let known here first count :=
      map (fun offset => Build_fact here offset (site_byte l s here offset)) (addresses first count) in
    let floor := stack_floor (heap_of s) in
    let top := stack_slot (abi t) (length (arguments (unrolled c 1))) in
    filter (is_kept l s (fun _ => 0))
           (flat_map (fun r => known (InRegister r) 0 8%nat) all_registers ++
            flat_map (fun n => known (InVector n) 0 64%nat) all_vectors ++
            known (InMemory Stack) floor (Z.to_nat (top - floor))).

  (** The caller counts stack offsets from the stack pointer at the head. *)
  Definition from_entry (s : state) (w : slot) : slot :=
    match slot_site w, as_pointer (register_bytes (register_file s) RSP) with
    | InMemory Stack, Some (_, top) => Build_slot (slot_site w) (top + slot_offset w) (slot_bytes w)
    | _, _ => w
    end.

  Definition lies_in (f : fact) (w : slot) : bool :=
    same_site (fact_site f) (slot_site w) && between (slot_offset w) (Z.of_nat (slot_bytes w)) (fact_offset f).

  (** It keeps the facts that hold at the head and outlast one turn. A word of the state is a variable at
      every cut, even if the code always leaves the same constant in it. *)
  Definition survey (counter : register) (places : list slot) : attempt loop_plan :=
    let? cuts := find_cuts in
    let? setup := lift_setup t c img (fst cuts) [] in
    let at_head := segment_end setup in
    let slots := map (from_entry at_head) places in
    let keeping := Build_loop_plan (fst cuts) (snd cuts) (Build_slot (InRegister counter) 0 8) slots in
    let candidates := filter (fun f => negb (existsb (lies_in f) slots)) (fixed_facts at_head) in
    let? turn := lift_turn t c img (keeping candidates) in
    inl (keeping (filter (is_kept (window t c img Turn) (segment_end turn) (advance c 1)) candidates)).
End Loop.
