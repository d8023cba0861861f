(** * From machine code to a word program

    The lifter runs the image on symbolic inputs. If it reaches the return with the caller's
    registers restored and every output written, it gives the program that computes those outputs.
    Everything that [implements] promises, other than the arithmetic, is settled here. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image.
From Fieldsmith Require Import Spec.X86.Convention Spec.Guarantee Lifter.SymbolicByte Lifter.SymbolicMemory.
From Fieldsmith Require Import Lifter.Refusal Lifter.Lifting Lifter.LiftStep Lifter.Layout Lifter.SingleAssignment.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope lifting_scope.

Definition instruction_limit : Z := 50000.

(** Bounds the length of an array. *)
Definition variables_per_argument : Z := 1024.

Definition input_variable '((i, _, k) : nat * argument * nat) : var :=
  variables_per_argument * Z.of_nat i + Z.of_nat k.

Definition element_parts (e : nat * argument * nat) : list symbolic_byte :=
  parts (Numeric (Var (input_variable e))) (element_bytes (snd (fst e))).

(** ** The state at entry *)

Definition argument_bytes (i : nat) (a : argument) : list symbolic_byte :=
  let unknown := repeat (Unknown Uninitialised) 8 in
  match passed a, bounds a with
  | Scalar, [] => unknown
  | Scalar, _ => firstn 8 (element_parts (i, a, O) ++ unknown)
  | _, _ => parts (Pointer (Argument i) 0) 8
  end.

Definition pass_argument (abi : convention) '((i, a) : nat * argument) (s : state) : state :=
  match nth_error (argument_registers abi) i with
  | Some r => with_register_file s (ZMap.add (register_number r) (argument_bytes i a) (register_file s))
  | None => with_heap s (put_cells (heap_of s) Stack (stack_slot abi i) (argument_bytes i a))
  end.

Definition store_input (e : nat * argument * nat) (h : heap) : heap :=
  let '(i, a, k) := e in
  match passed a with
  | Scalar => h
  | _ => put_cells h (Argument i) (Z.of_nat k * Z.of_nat (element_bytes a)) (element_parts e)
  end.

Definition entry_state (abi : convention) (c : contract) (img : image) : state :=
  fold_right (pass_argument abi) {|
    position := (Section (entry_section img), entry_offset img);
    register_file := ZMap.add (register_number RSP) (parts (Pointer Stack 0) 8) ZMap.empty;
    flag_file := fun _ => None;
    heap_of := fold_right store_input (put_cells empty_heap Stack 0 (parts (Pointer Caller 0) 8))
                          (elements is_read (arguments c));
    events := [];
    next_variable := variables_per_argument * Z.of_nat (length (arguments c));
    vector_file := ZMap.empty
  |} (numbered (arguments c)).

(** ** The state at the return *)

Definition points_to (s : state) (r : register) (target : region) (offset : Z) : bool :=
  match as_pointer (register_bytes (register_file s) r) with
  | Some (actual, actual_offset) => same_region actual target && (actual_offset =? offset)
  | None => false
  end.

Definition holds_entry_word (s : state) (n : nat) (high : bool) : bool :=
  match as_pointer (lane_bytes 8 (Nat.b2n high) (vector_bytes (vector_file s) n)) with
  | Some (actual, offset) => same_region actual (EntryVector n high) && (offset =? 0)
  | None => false
  end.

Definition bad_return (abi : convention) (s : state) : option refusal :=
  if negb (same_region (fst (position s)) Caller && (snd (position s) =? 0)) then Some BadReturn
  else if negb (points_to s RSP Stack 8) then Some (NotRestored RSP)
  else
    match find (fun r => negb (points_to s r (EntryValue r) 0)) (callee_saved abi) with
    | Some r => Some (NotRestored r)
    | None =>
        option_map VectorNotRestored
          (find (fun n => negb (holds_entry_word s n false && holds_entry_word s n true)) (saved_vectors abi))
    end.

Definition is_unwritten (b : symbolic_byte) : bool := match b with Unknown Uninitialised => true | _ => false end.

Fixpoint read_outputs (l : layout) (h : heap) (wanted : list (nat * argument * nat)) : lifting (list operand) :=
  match wanted with
  | [] => give []
  | (i, a, k) :: wanted =>
      let offset := Z.of_nat k * Z.of_nat (element_bytes a) in
      let bytes := read_cells l h (Argument i) offset (element_bytes a) in
      require (permits_all l Read (Argument i) offset (element_bytes a) && negb (existsb is_unwritten bytes))
              (OutputNotWritten i k) ;;
      output <- number bytes ;; others <- read_outputs l h wanted ;; give (output :: others)
  end.

(** ** The lifter *)

Record lifted := { lifted_program : program; lifted_run : list executed; lifted_events : list symbolic_event }.

(** A refusal comes with the section and offset of the instruction to blame. *)
Inductive lift_result := Lifted (result : lifted) | NotLifted (why : refusal) (at_position : region * Z).

Definition lift (t : target) (c : contract) (img : image) : lift_result :=
  let l := layout_of t c img in
  let start := entry_state (abi t) c img in
  let entry := (Section (entry_section img), entry_offset img) in
  if negb (forallb (fun s => relocations_in_order 0 (relocations s)) (sections img))
  then NotLifted MalformedRelocations entry else
  if negb (permits l Execute (fst entry) (snd entry))
  then NotLifted (OutsideFootprint Execute (fst entry) (snd entry)) entry else
  match lift_steps l (has_feature t) (red_zone (abi t)) (Z.to_nat instruction_limit) start with
  | Stop why at_position => NotLifted why at_position
  | Continue steps final code =>
      let at_return := last (map executed_at steps) entry in
      match bad_return (abi t) final, read_outputs l (heap_of final) (elements is_written (arguments c)) final with
      | Some why, _ | None, Stop why _ => NotLifted why at_return
      | None, Continue results _ more =>
          let p := {| inputs := map input_variable (elements is_read (arguments c));
                      body := code ++ more; outputs := results |} in
          if assigns_once p then Lifted {| lifted_program := p; lifted_run := steps; lifted_events := events final |}
          else NotLifted TooManyElements entry
      end
  end.
