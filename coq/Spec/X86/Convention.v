(** * Calling conventions, and where a call's arguments are *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Machine.
Import ListNotations.
Local Open Scope Z_scope.

Record convention := {
  argument_registers : list register;
  callee_saved : list register;
  saved_vectors : list nat;
  (** Bytes below the stack pointer that a signal handler leaves alone. *)
  red_zone : Z;
  (** Bytes just above the return address that belong to the callee. *)
  home_bytes : Z
}.

Definition system_v_with (red_zone : Z) : convention := {|
  argument_registers := [RDI; RSI; RDX; RCX; R8; R9];
  callee_saved := [RBX; RBP; R12; R13; R14; R15];
  saved_vectors := [];
  red_zone := red_zone;
  home_bytes := 0
|}.

Definition system_v : convention := system_v_with 128.
Definition system_v_no_red_zone : convention := system_v_with 0.

Definition win64 : convention := {|
  argument_registers := [RCX; RDX; R8; R9];
  callee_saved := [RBX; RBP; RDI; RSI; R12; R13; R14; R15];
  saved_vectors := seq 6 10;
  red_zone := 0;
  home_bytes := 32
|}.

Definition numbered {A} (items : list A) : list (nat * A) := combine (seq 0 (length items)) items.

Definition array_bytes (a : argument) : Z :=
  match passed a with Scalar => 0 | _ => Z.of_nat (length (bounds a)) * Z.of_nat (element_bytes a) end.

(** The elements of the chosen arguments, in order: the argument's number, the argument, the index. *)
Definition elements (chosen : argument -> bool) (args : list argument) : list (nat * argument * nat) :=
  flat_map (fun '(i, a) => if chosen a then map (fun k => (i, a, k)) (seq 0 (length (bounds a))) else [])
           (numbered args).

Section Call.
  Variable abi : convention.

  (** Where argument [i] lies above the stack pointer, if it finds no register. *)
  Definition stack_slot (i : nat) : Z := 8 + home_bytes abi + 8 * Z.of_nat (i - length (argument_registers abi)).

  (** The state at the function's first instruction. *)
  Variable entry : machine.

  Definition entry_rsp : Z := register_value entry RSP.
  Definition return_address : Z := peek (memory entry) entry_rsp 8.

  Definition argument_word (i : nat) : Z :=
    match nth_error (argument_registers abi) i with
    | Some r => register_value entry r
    | None => peek (memory entry) (entry_rsp + stack_slot i) 8
    end.

  (** The bits of its word that a narrow scalar does not use may hold anything. *)
  Definition element_value (memory : Z -> Z) '((i, a, k) : nat * argument * nat) : Z :=
    match passed a with
    | Scalar => argument_word i mod 2 ^ (8 * Z.of_nat (element_bytes a))
    | _ => peek memory (argument_word i + Z.of_nat k * Z.of_nat (element_bytes a)) (element_bytes a)
    end.

  Definition input_values (c : contract) : list Z :=
    map (element_value (memory entry)) (elements is_read (arguments c)).

  Definition output_values (c : contract) (final : machine) : list Z :=
    map (element_value (memory final)) (elements is_written (arguments c)).
End Call.
