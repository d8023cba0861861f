(** * Following the code from its entry to its return

    This mirrors Spec/X86/Execution.v. Jumps and calls are followed, so a loop with a constant count is
    unrolled and a local call is inlined. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Parser Spec.X86.Decoder Spec.X86.Machine.
From Fieldsmith Require Import Spec.X86.Execution Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Refusal.
From Fieldsmith Require Import Lifter.Lifting Lifter.Operands Lifter.LiftInstruction.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope lifting_scope.

(** One instruction of the run, for reports. The stack offset is that of RSP before it. *)
Record executed := { executed_at : region * Z; executed_instruction : instruction; stack_offset : Z }.

(** Blames a refusal on the instruction that the lifting started at. *)
Definition blame_start {A} (f : lifting A) : lifting A := fun s =>
  match f s with Stop why _ => Stop why (position s) | continued => continued end.

Definition same_position (one other : region * Z) : bool := same_region (fst one) (fst other) && (snd one =? snd other).

(** The open calls after the instruction [p], which lies at [from] and has just been lifted. Processors
    leave a call to the very next instruction off their shadow stack, so no [RET] can answer that one. *)
Definition match_calls (calls : list (region * Z)) (from : region * Z) (p : parsed instruction)
  : lifting (list (region * Z)) := fun s =>
  let next := (fst from, snd from + parsed_length p) in
  let stray := match position s with (Section _, _) | (Caller, 0) => UnmatchedCall | _ => BadReturn end in
  match parsed_value p, calls with
  | CALL, _ => if same_position next (position s) then Stop UnmatchedCall from else Continue (next :: calls) s []
  | RET, due :: earlier => if same_position (position s) due then Continue earlier s [] else Stop stray from
  | RET, [] => Stop stray from
  | _, _ => Continue calls s []
  end.

Section WithLayout.
  Variables (l : layout) (has : feature -> bool) (red_zone : Z).

  Fixpoint image_number (section : nat) (offset : Z) (bytes : nat) : option Z :=
    match bytes with
    | O => Some 0
    | S bytes =>
        match image_byte l section offset, image_number section (offset + 1) bytes with
        | Some low, Some high => Some (low + 256 * high)
        | _, _ => None
        end
    end.

  (** Where the relative field at [offset] points, for an instruction that ends at [next]. *)
  Definition field_target (section : nat) (offset next : Z) (width : size) : option (region * Z) :=
    match width, relocation_at l section offset with
    | Dword, Some (target, addend) => Some (Section target, addend + next - offset)
    | _, _ =>
        option_map (fun distance => (Section section, next + signed width distance))
                   (image_number section offset (size_bytes width))
    end.

  (** [Some None] if the instruction has no relative field. *)
  Definition relative_target (section : nat) (offset : Z) (p : parsed instruction) : option (option (region * Z)) :=
    match relative_field p with
    | None => Some None
    | Some (field, width) => option_map Some (field_target section (offset + field) (offset + parsed_length p) width)
    end.

  Definition why_unsupported (i : instruction) : refusal :=
    match required_feature i with Some f => MissingFeature f | None => Undecodable end.

  Definition lift_step_at (section : nat) (offset : Z) : lifting (parsed instruction) :=
    require (permits l Execute (Section section) offset) (OutsideFootprint Execute (Section section) offset) ;;
    p <- expect (parse decode (fun byte => image_byte l section (offset + byte))) Undecodable ;;
    relative <- expect (relative_target section offset p) ForeignRelocation ;;
    require (parsed_length p <=? 15) Undecodable ;;
    require (supported has (parsed_value p)) (why_unsupported (parsed_value p)) ;;
    (note_access l Execute (Section section) offset (Z.to_nat (parsed_length p)) ;;
     go_to (Section section, offset + parsed_length p) ;;
     lift_instruction l relative (parsed_value p)) ;;
    give p.

  Definition lift_step : lifting (parsed instruction) := fun s =>
    match position s with
    | (Section section, offset) => lift_step_at section offset s
    | _ => refuse BadReturn s
    end.

  (** Forgets what a signal handler could overwrite, and gives the offset of RSP. *)
  Definition lift_signal : lifting Z := fun s =>
    match as_pointer (register_bytes (register_file s) RSP) with
    | Some (Stack, top) =>
        if permits l Read Stack top && (top <=? 0) && (0 <=? red_zone)
        then Continue top (with_heap s (forget_below (heap_of s) (top - red_zone))) []
        else refuse BadStackPointer s
    | _ => refuse BadStackPointer s
    end.

  (** By the time that it has [arrived], it must have closed the open [calls], and any that it makes. *)
  Fixpoint lift_until (arrived : region * Z -> bool) (fuel : nat) (calls : list (region * Z))
    : lifting (list executed) := fun s =>
    if arrived (position s) then match calls with [] => Continue [] s [] | _ => refuse UnmatchedCall s end else
    match fuel with
    | O => refuse TooManyInstructions s
    | S fuel =>
        (top <- lift_signal ;; p <- blame_start lift_step ;; calls <- match_calls calls (position s) p ;;
         rest <- lift_until arrived fuel calls ;;
         give (Build_executed (position s) (parsed_value p) top :: rest)) s
    end.

  Definition lift_steps (fuel : nat) : lifting (list executed) :=
    lift_until (fun p => same_region (fst p) Caller) fuel [(Caller, 0)].
End WithLayout.
