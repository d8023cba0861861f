(** * Entries for Win64

    On Windows a function is its System V body behind an _entry_: straight code with one call, which moves the
    arguments, keeps what the two conventions disagree on, and probes the stack. The checker runs an entry on symbols,
    so it may have any shape, and tests its duties at the call and at the return. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Convention Spec.Function.
From Fieldsmith Require Import Spec.FunctionGuarantee Glue.Lines Glue.Frame Glue.CompileProcedure Glue.StackUse.
Import ListNotations.
Local Open Scope Z_scope.

Definition entry_lines (before : list instruction) (body : string) (after : list instruction) : list line :=
  map Do before ++ CallTo body :: map Do after ++ [Do RET].

(** Offsets count from RSP on entry. *)
Inductive lapse :=
| StrangeInstruction (i : instruction)
| OutsideFrame (offset : Z)
| SkipsPage (offset : Z)
| MisalignedCall
| ArgumentMisplaced (number : nat)
| StackNotRestored
| RegisterLost (r : register)
| VectorLost (n : nat)
| AnswerLost
| LeftOnStack (offset : Z)
| LeftInRegisters.

Definition insist {A} (condition : bool) (why : lapse) (rest : A + lapse) : A + lapse :=
  if condition then rest else inr why.

Definition insist_on_all {A B} (items : list B) (test : B -> bool) (why : B -> lapse) (rest : A + lapse) : A + lapse :=
  match find (fun x => negb (test x)) items with Some x => inr (why x) | None => rest end.

Definition continue {A B} (first : A + lapse) (next : A -> B + lapse) : B + lapse :=
  match first with inl x => next x | inr why => inr why end.

(** ** What is known *)

Inductive content :=
| Anything
| Zeros
  (** These four were there on entry. *)
| OfRegister (r : register) | OfStack (offset : Z) | OfVector (n : nat) | OfXmm (n : nat)
| StackAddress (offset : Z)
| Answer.

(** [Anything] is not known to equal anything. *)
Definition same_content (x y : content) : bool :=
  match x, y with
  | Zeros, Zeros | Answer, Answer => true
  | OfRegister r, OfRegister r' => same_register r r'
  | OfStack offset, OfStack offset' => offset =? offset'
  | OfXmm n, OfXmm n' => Nat.eqb n n'
  | _, _ => false
  end.

Definition low_half (x : content) : content :=
  match x with OfVector n | OfXmm n => OfXmm n | Zeros => Zeros | _ => Anything end.

Record slot := { slot_offset : Z; slot_bytes : nat; slot_content : content }.

Record sketch := {
  (** The offset of RSP. *)
  level : Z;
  in_registers : register -> content;
  in_vectors : nat -> content;
  (** Those below RSP are good only if no signal comes. *)
  slots : list slot;
  (** The bytes that may hold neither zero nor what they held on entry. *)
  soiled : list Z;
  lowest_touched : Z;
  flags_erased : bool
}.

Definition register_content (k : sketch) (r : register) : content :=
  if same_register r RSP then StackAddress (level k) else in_registers k r.

Definition slot_at (k : sketch) (offset : Z) (bytes : nat) : content :=
  match find (fun x => (slot_offset x =? offset) && Nat.eqb (slot_bytes x) bytes) (slots k) with
  | Some x => slot_content x
  | None => Anything
  end.

Definition with_content (k : sketch) (r : register) (x : content) : sketch :=
  Build_sketch (level k) (fun other => if same_register other r then x else in_registers k other) (in_vectors k)
               (slots k) (soiled k) (lowest_touched k) (flags_erased k).

Definition with_vector_content (k : sketch) (n : nat) (x : content) : sketch :=
  Build_sketch (level k) (in_registers k) (fun other => if Nat.eqb other n then low_half x else in_vectors k other)
               (slots k) (soiled k) (lowest_touched k) (flags_erased k).

Definition with_other_flags (k : sketch) : sketch :=
  Build_sketch (level k) (in_registers k) (in_vectors k) (slots k) (soiled k) (lowest_touched k) false.

Definition with_level (k : sketch) (offset : Z) : sketch :=
  Build_sketch offset (in_registers k) (in_vectors k) (filter (fun x => level k <=? slot_offset x) (slots k))
               (soiled k) (lowest_touched k) (flags_erased k).

Definition with_slot (k : sketch) (offset : Z) (bytes : nat) (x : content) : sketch :=
  let stop := offset + Z.of_nat bytes in
  let is_apart y := (slot_offset y + Z.of_nat (slot_bytes y) <=? offset) || (stop <=? slot_offset y) in
  Build_sketch (level k) (in_registers k) (in_vectors k) (Build_slot offset bytes x :: filter is_apart (slots k))
               (if same_content x Zeros then filter (fun a => (a <? offset) || (stop <=? a)) (soiled k)
                else addresses offset bytes ++ soiled k)
               (Z.min (lowest_touched k) offset) (flags_erased k).

Section Entry.
  (** The entry may use so much [stack] below its return address, with what its body uses. *)
  Variables (s : specification) (stack : Z).

  Definition argument_numbers : list nat := seq 0 (length (formals s)).

  (** The end of the arguments on the stack. *)
  Definition ceiling : Z := stack_slot win64 (length (formals s)).

  Definition incoming (i : nat) : content :=
    match nth_error (argument_registers win64) i with Some r => OfRegister r | None => OfStack (stack_slot win64 i) end.

  Definition first_sketch : sketch := {|
    level := 0; in_registers := OfRegister; in_vectors := OfVector;
    slots := map (fun offset => Build_slot offset 8 (OfStack offset)) (0 :: map (stack_slot win64) argument_numbers);
    soiled := []; lowest_touched := 0; flags_erased := false
  |}.

  (** ** Instructions *)

  Definition set_level (k : sketch) (offset : Z) : sketch + lapse :=
    insist ((- stack <=? offset) && (offset <=? 0)) (OutsideFrame offset) (inl (with_level k offset)).

  Definition probed_to (k : sketch) (offset : Z) : bool := lowest_touched k - page_bytes <=? offset.

  Definition read_slot (k : sketch) (offset : Z) (bytes : nat) : content + lapse :=
    insist ((level k <=? offset) && (offset + Z.of_nat bytes <=? ceiling)) (OutsideFrame offset)
      (insist (probed_to k offset) (SkipsPage offset) (inl (slot_at k offset bytes))).

  Definition write_slot (k : sketch) (offset : Z) (bytes : nat) (x : content) : sketch + lapse :=
    let within low high := (low <=? offset) && (offset + Z.of_nat bytes <=? high) in
    insist (within (- stack) 0 || within 8 (8 + home_bytes win64)) (OutsideFrame offset)
      (insist (probed_to k offset) (SkipsPage offset) (inl (with_slot k offset bytes x))).

  Definition push_content (k : sketch) (x : content) : sketch + lapse :=
    continue (set_level k (level k - 8)) (fun lower => write_slot lower (level k - 8) 8 x).

  Definition offset_of (k : sketch) (a : address) : option Z :=
    match a with
    | Indexed (Some r) None displacement =>
        match register_content k r with StackAddress offset => Some (offset + displacement) | _ => None end
    | _ => None
    end.

  Definition sketch_instruction (k : sketch) (i : instruction) : sketch + lapse :=
    let strange := StrangeInstruction i in
    let at_ a next := match offset_of k a with Some offset => next offset | None => inr strange end in
    let into r k x := insist (negb (same_register r RSP)) strange (inl (with_content k r x)) in
    match i with
    | MOV Qword (Reg r) (Place (Reg from)) => into r k (register_content k from)
    | MOV Qword (Reg r) (Place (Mem a)) => at_ a (fun offset => continue (read_slot k offset 8) (into r k))
    | MOV Qword (Mem a) (Place (Reg from)) => at_ a (fun offset => write_slot k offset 8 (register_content k from))
    | MOV Qword (Mem a) (Imm 0) => at_ a (fun offset => write_slot k offset 8 Zeros)
    | LEA Qword RSP a => at_ a (set_level k)
    | Arithmetic ADD Qword (Reg RSP) (Imm bytes) => set_level (with_other_flags k) (level k + bytes)
    | Arithmetic SUB Qword (Reg RSP) (Imm bytes) => set_level (with_other_flags k) (level k - bytes)
    | PUSH (Place (Reg from)) => push_content k (register_content k from)
    | POP r =>
        continue (read_slot k (level k) 8) (fun x => continue (set_level k (level k + 8)) (fun k => into r k x))
    | Vector (VMOV width (Vreg n) (Vmem a)) =>
        insist (Nat.eqb width 16) strange
          (at_ a (fun offset => continue (read_slot k offset 16) (fun x => inl (with_vector_content k n x))))
    | Vector (VMOV width (Vmem a) (Vreg n)) =>
        insist (Nat.eqb width 16) strange (at_ a (fun offset => write_slot k offset 16 (low_half (in_vectors k n))))
    | Vector (VectorLogic VPXOR width n a (Vreg b)) =>
        insist (Nat.eqb width 16 && Nat.eqb a b) strange (inl (with_vector_content k n Zeros))
    | _ => inr strange
    end.

  Fixpoint sketch_code (k : sketch) (code : list instruction) : sketch + lapse :=
    match code with
    | [] => inl k
    | i :: code => continue (sketch_instruction k i) (fun k => sketch_code k code)
    end.

  (** ** The call *)

  Definition erases_stack : bool := match erases s with ErasesNothing => false | _ => true end.
  Definition erases_registers : bool := match erases s with ErasesStackAndRegisters => true | _ => false end.

  Definition is_among (all : list register) (r : register) : bool := existsb (same_register r) all.

  Definition outgoing (k : sketch) (i : nat) : content :=
    match nth_error (argument_registers system_v) i with
    | Some r => register_content k r
    | None => slot_at k (level k + stack_slot system_v i) 8
    end.

  (** How many vector registers the body and the entry may use. *)
  Variables (use : stack_use) (body_vectors vectors : nat).

  (** Of a sketch at the body's first instruction. A body that erases leaves a word of RBP below its return address. *)
  Definition after_body (k : sketch) : sketch := {|
    level := level k + 8;
    in_registers r :=
      if is_among (callee_saved system_v) r then in_registers k r
      else if same_register r RAX && answers s then Answer
      else if erases_registers then Zeros else Anything;
    in_vectors n := if erases_registers && (n <? body_vectors)%nat then Zeros else Anything;
    slots := filter (fun x => (level k <=? slot_offset x) && (slot_offset x + Z.of_nat (slot_bytes x) <=? ceiling))
                    (slots k);
    soiled := addresses (level k - 8) 8 ++ soiled k;
    lowest_touched := lowest_touched k;
    flags_erased := erases_registers
  |}.

  Definition sketch_body (k : sketch) : sketch + lapse :=
    let above := level k + 8 + stack_argument_bytes (formals s) in
    insist (level k mod 16 =? 0) MisalignedCall
      (insist (- stack <=? level k - deepest use) (OutsideFrame (level k - deepest use))
        (insist (probed_to k (- stack)) (SkipsPage (- stack))
          (insist_on_all argument_numbers (fun i => same_content (outgoing k i) (incoming i)) ArgumentMisplaced
            (insist (above <=? 0) (OutsideFrame above) (inl (after_body k)))))).

  (** ** The return *)

  Definition is_kept (k : sketch) (r : register) : bool := same_content (register_content k r) (OfRegister r).
  Definition keeps_vector (k : sketch) (n : nat) : bool := same_content (low_half (in_vectors k n)) (OfXmm n).

  Definition has_erased_registers (k : sketch) : bool :=
    flags_erased k &&
    forallb (fun r => same_content (register_content k r) Zeros)
            ((if answers s then [] else [RAX]) ++ [RCX; RDX; R8; R9; R10; R11]) &&
    forallb (fun n => same_content (in_vectors k n) Zeros ||
                      (6 <=? n)%nat && (n <? 16)%nat && same_content (in_vectors k n) (OfXmm n))
            (seq 0 vectors).

  Definition sketch_return (k : sketch) : unit + lapse :=
    insist ((level k =? 0) && same_content (slot_at k 0 8) (OfStack 0)) StackNotRestored
      (insist_on_all (callee_saved win64) (is_kept k) RegisterLost
        (insist_on_all (if Nat.eqb vectors 0 then [] else saved_vectors win64) (keeps_vector k) VectorLost
          (insist (implb (answers s) (same_content (register_content k RAX) Answer)) AnswerLost
            (insist (implb erases_stack (same_content (slot_at k (-8) 8) (OfRegister RBP))) (LeftOnStack (-8))
              (insist_on_all (if erases_stack then soiled k else []) (fun a => (-8 <=? a) && (a <? 0)) LeftOnStack
                (insist (implb erases_registers (has_erased_registers k)) LeftInRegisters (inl tt))))))).

  Definition check_entry (before after : list instruction) : unit + lapse :=
    continue (sketch_code first_sketch before) (fun k =>
    continue (push_content k Anything) (fun k =>
    continue (sketch_body k) (fun k =>
    continue (sketch_code k after) sketch_return))).
End Entry.
