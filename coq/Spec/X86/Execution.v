(** * Running machine code: fetch, decode, execute *)

From Coq Require Import ZArith Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Parser Spec.X86.Decoder Spec.X86.Machine.
From Fieldsmith Require Import Spec.X86.Semantics.
Local Open Scope Z_scope.
Local Open Scope action_scope.

Definition supported (has : feature -> bool) (i : instruction) : bool :=
  match required_feature i with Some f => has f | None => true end.

(** One instruction, on a processor that [has] certain features. *)
Definition step (has : feature -> bool) : action unit := fun m =>
  match parse decode (fun position => Some (memory m (rip m + position) mod 256)) with
  | None => None
  | Some p =>
      let next := rip m + parsed_length p in
      let target '(position, width) :=
        unsigned Qword (next + signed width (peek (memory m) (rip m + position) (size_bytes width))) in
      (fault_unless ((parsed_length p <=? 15) && supported has (parsed_value p)) ;;
       touch Execute (rip m) (Z.to_nat (parsed_length p)) ;;
       jump (unsigned Qword next) ;;
       execute (option_map target (relative_field p)) (parsed_value p)) m
  end.

(** A signal handler may run between any two instructions. It leaves [noise] on the stack, from
    [stack_limit] up to the red zone. *)
Definition signal (stack_limit red_zone : Z) (noise : Z -> Z) : action unit := fun m =>
  let exposed a := (stack_limit <=? a) && (a <? register_value m RSP - red_zone) in
  Some (tt, with_memory m (fun a => if exposed a then noise a else memory m a)).

Fixpoint run_steps (has : feature -> bool) (stack_limit red_zone : Z) (noise : nat -> Z -> Z) (steps : nat)
  : action unit :=
  match steps with
  | O => done tt
  | S steps =>
      signal stack_limit red_zone (noise steps) ;; step has ;; run_steps has stack_limit red_zone noise steps
  end.
