(** * Go's convention for assembly, and its rules for the stack

    Go calls assembly by ABI0: every argument is on the stack, and only the frame pointer is kept. The
    caller restores R14 and X15 itself. A goroutine's stack is small, and grows only where a function
    asks for that on entry. A kernel never asks: it is NOSPLIT, and lives on what Go keeps in reserve. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Convention Spec.Guarantee.
Import ListNotations.
Local Open Scope Z_scope.

(** A function that needs more than the reserve takes a first argument of [spill_bytes], passed by
    value. That lies in its caller's frame, for which the stack has grown, and is the callee's to overwrite.
    Each other argument starts a word of its own. *)
Definition go_abi0 (spill_bytes : Z) : convention := {|
  argument_registers := [];
  callee_saved := [RBP];
  saved_vectors := [];
  red_zone := 0;
  home_bytes := spill_bytes
|}.

(** Below the stack pointer of a function that has made room for its frame: abi.StackNosplitBase. *)
Definition nosplit_reserve : Z := 800.

(** What [TEXT f(SB), NOSPLIT, $frame_bytes-...] owns below its return address. With any frame, the
    assembler adds a word for the frame pointer. *)
Definition declared_stack (frame_bytes : Z) : Z := if frame_bytes =? 0 then 0 else frame_bytes + 8.

(** The return address and the frame pointer come out of the reserve too. *)
Definition largest_frame : Z := nosplit_reserve - 16.

Definition whole_words (bytes : Z) : bool := (0 <=? bytes) && (bytes mod 8 =? 0).

Definition go_target (has : feature -> bool) (frame_bytes spill_bytes : Z) : option target :=
  if whole_words frame_bytes && whole_words spill_bytes && (frame_bytes <=? largest_frame)
  then Some {| abi := go_abi0 spill_bytes; has_feature := has; stack_bytes := declared_stack frame_bytes |}
  else None.
