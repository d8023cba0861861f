(** * Running machine code: fetch, decode, execute *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Parser Spec.X86.Decoder Spec.X86.Machine.
From Fieldsmith Require Import Spec.X86.Semantics.
Local Open Scope Z_scope.
Local Open Scope action_scope.

Definition supported (has : feature -> bool) (i : instruction) : bool :=
  match required_feature i with Some f => has f | None => true end.

Definition next_instruction (m : machine) : option (parsed instruction) :=
  parse decode (fun position => Some (memory m (rip m + position) mod 256)).

(** One instruction, on a processor that [has] certain features. *)
Definition step (has : feature -> bool) : action unit := fun m =>
  match next_instruction m with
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

(** Calls and returns must match, as a shadow stack demands. [calls] holds the return addresses of the
    calls that are open, the latest first. A [RET] that goes anywhere but to the first is a fault. *)
Definition matched_step (has : feature -> bool) (calls : list Z) : action (list Z) := fun m =>
  match next_instruction m, step has m with
  | Some p, Some (_, after) =>
      match parsed_value p, calls with
      | CALL, _ => Some (unsigned Qword (rip m + parsed_length p) :: calls, after)
      | RET, due :: earlier => if rip after =? due then Some (earlier, after) else None
      | RET, nil => None
      | _, _ => Some (calls, after)
      end
  | _, _ => None
  end.

(** A signal handler may run between any two instructions. It leaves [noise] on the stack, from
    [stack_limit] up to the red zone. A stack pointer below that limit is a fault. *)
Definition signal (stack_limit red_zone : Z) (noise : Z -> Z) : action unit := fun m =>
  let exposed a := (stack_limit <=? a) && (a <? register_value m RSP - red_zone) in
  if register_value m RSP <? stack_limit then None
  else Some (tt, with_memory m (fun a => if exposed a then noise a else memory m a)).

(** From the calls that are open before so many steps to those that are open after them. *)
Fixpoint run_steps (has : feature -> bool) (stack_limit red_zone : Z) (noise : nat -> Z -> Z) (steps : nat)
  (calls : list Z) : action (list Z) :=
  match steps with
  | O => done calls
  | S steps =>
      signal stack_limit red_zone (noise steps) ;; calls <- matched_step has calls ;;
      run_steps has stack_limit red_zone noise steps calls
  end.
