(** * A call for every image

    A theorem about every state that is [called] would be empty if there were none. So the checker
    accepts only what [staged] can lay out: the sections low in memory, then the stack, then the arrays. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image Spec.X86.Convention.
From Fieldsmith Require Import Spec.Guarantee Lifter.Layout.
Import ListNotations.
Local Open Scope Z_scope.

Definition byte_of (x i : Z) : Z := x / 256 ^ i mod 256.

(** The bytes of an array of elements. *)
Definition laid_out (bytes : nat) (element : nat -> Z) (offset : Z) : Z :=
  byte_of (element (Z.to_nat (offset / Z.of_nat bytes))) (offset mod Z.of_nat bytes).

(** ** The image *)

Definition section_room : Z := 2 ^ 21.
Definition section_base (i : nat) : Z := Z.of_nat i * section_room.

Definition distance (i : nat) (offset : Z) (target : nat) (addend : Z) : Z :=
  section_base target + addend - (section_base i + offset).

Definition reaches_target (i : nat) '((offset, f) : Z * fixup) : bool :=
  match f with
  | Relative target addend => (offset + 4 <=? section_room) && between (- 2 ^ 31) (2 ^ 32) (distance i offset target addend)
  | Foreign _ => true
  end.

Definition loadable (img : image) : bool :=
  (Zlength (sections img) <=? 2 ^ 11) &&
  forallb (fun '(i, s) => (Zlength (contents s) <=? section_room) && relocations_in_order 0 (relocations s) &&
                          forallb (reaches_target i) (relocations s))
          (numbered (sections img)).

Definition covers (offset : Z) '((start, f) : Z * fixup) : bool := between start (Z.of_nat (fixup_bytes f)) offset.

Definition image_memory (img : image) (address : Z) : Z :=
  let i := Z.to_nat (address / section_room) in
  let offset := address mod section_room in
  match nth_error (sections img) i with
  | Some s =>
      match find (covers offset) (relocations s) with
      | Some (start, Relative target addend) => byte_of (distance i start target addend) (offset - start)
      | _ => nth (Z.to_nat offset) (contents s) 0
      end
  | None => 0
  end.

(** ** The stack and the arguments *)

Definition staged_rsp : Z := 2 ^ 34 - 8.
Definition arrays_start : Z := 2 ^ 40.

Fixpoint position_of (r : register) (all : list register) : nat :=
  match all with [] => O | other :: rest => if same_register other r then O else S (position_of r rest) end.

(** True of System V and of Win64, with a stack of up to 4 GB. *)
Definition usual_target (t : target) : bool :=
  let passing := argument_registers (abi t) in
  between 0 (2 ^ 32) (stack_bytes t) && between 0 (2 ^ 16) (home_bytes (abi t)) &&
  forallb (fun '(i, r) => negb (same_register r RSP) && Nat.eqb (position_of r passing) i) (numbered passing).

(** Each array has so much [room], and all fit into the address space. *)
Definition arguments_fit (room : Z) (args : list argument) : bool :=
  (0 <? room) && (Zlength args <=? 2 ^ 16) && (Zlength args * room <=? 2 ^ 64 - arrays_start) &&
  forallb (fun a => array_bytes a <=? room) args.

Section Staged.
  (** [held i k] is element [k] of argument [i]. *)
  Variables (t : target) (c : contract) (img : image) (room : Z) (held : nat -> nat -> Z).

  Definition array_base (i : nat) : Z := arrays_start + Z.of_nat i * room.

  Definition staged_word (i : nat) : Z :=
    match option_map passed (nth_error (arguments c) i) with Some Scalar => held i O | _ => array_base i end.

  Definition staged_memory (address : Z) : Z :=
    if address <? 2 ^ 32 then image_memory img address
    else if address <? arrays_start then
      laid_out 8 (fun k => staged_word (length (argument_registers (abi t)) + k))
               (address - (staged_rsp + 8 + home_bytes (abi t)))
    else
      let i := Z.to_nat ((address - arrays_start) / room) in
      match nth_error (arguments c) i with
      | Some a => laid_out (element_bytes a) (held i) (address - array_base i)
      | None => 0
      end.

  Definition staged : machine := {|
    rip := section_base (entry_section img) + entry_offset img;
    registers r := if same_register r RSP then staged_rsp else staged_word (position_of r (argument_registers (abi t)));
    vector_registers _ := 0;
    flags _ := None;
    memory := staged_memory;
    trace := [];
    allowed _ _ := true;
    direction_flag := false
  |}.
End Staged.

(** Room for any array of a kernel. *)
Definition kernel_room : Z := 2 ^ 40.

Definition has_room (t : target) (c : contract) : bool := usual_target t && arguments_fit kernel_room (arguments c).
