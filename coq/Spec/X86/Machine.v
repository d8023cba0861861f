(** * The state of an x86-64 processor and its memory

    Registers, vector registers and memory cells are integers, of which only the low 64, 512 and 8 bits
    count. An action changes the state, or faults. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.X86.Instruction.
Import ListNotations.
Local Open Scope Z_scope.

Inductive access := Read | Write | Execute.

(** What an observer of the memory system sees. *)
Record event := { event_access : access; event_address : Z; event_bytes : nat }.

Record machine := {
  rip : Z;
  registers : register -> Z;
  vector_registers : nat -> Z;
  (** [None] is an undefined flag. *)
  flags : flag -> option bool;
  memory : Z -> Z;
  (** Every access so far, the latest first. *)
  trace : list event;
  (** No instruction of the model changes these two. *)
  allowed : access -> Z -> bool;
  direction_flag : bool
}.

Definition changed (m : machine) rip registers flags memory trace : machine :=
  {| rip := rip; registers := registers; flags := flags; memory := memory; trace := trace;
     allowed := allowed m; direction_flag := direction_flag m; vector_registers := vector_registers m |}.

Definition with_rip m x := changed m x (registers m) (flags m) (memory m) (trace m).
Definition with_registers m x := changed m (rip m) x (flags m) (memory m) (trace m).
Definition with_flags m x := changed m (rip m) (registers m) x (memory m) (trace m).
Definition with_memory m x := changed m (rip m) (registers m) (flags m) x (trace m).
Definition with_trace m x := changed m (rip m) (registers m) (flags m) (memory m) x.

Definition with_vector_registers (m : machine) x : machine :=
  {| rip := rip m; registers := registers m; flags := flags m; memory := memory m; trace := trace m;
     allowed := allowed m; direction_flag := direction_flag m; vector_registers := x |}.

Definition action (A : Type) := machine -> option (A * machine).

Definition done {A} (result : A) : action A := fun m => Some (result, m).
Definition fault {A} : action A := fun _ => None.
Definition and_then {A B} (first : action A) (next : A -> action B) : action B :=
  fun m => match first m with Some (result, m) => next result m | None => None end.

Declare Scope action_scope.
Notation "x <- first ;; next" := (and_then first (fun x => next))
  (at level 61, first at next level, right associativity) : action_scope.
Notation "first ;; next" := (and_then first (fun _ => next)) (at level 61, right associativity) : action_scope.
Local Open Scope action_scope.

Definition fault_unless (b : bool) : action unit := if b then done tt else fault.

(** ** Numbers *)

Definition unsigned (s : size) (x : Z) : Z := x mod 2 ^ size_bits s.
Definition signed (s : size) (x : Z) : Z := unsigned s (x + 2 ^ (size_bits s - 1)) - 2 ^ (size_bits s - 1).

(** Lane [i] of [x], counted from the low end, if a lane has so many [bytes]. *)
Definition lane (bytes i : nat) (x : Z) : Z := x / 2 ^ (8 * Z.of_nat (bytes * i)) mod 2 ^ (8 * Z.of_nat bytes).

(** ** Registers *)

Definition register_value (m : machine) (r : register) : Z := unsigned Qword (registers m r).

Definition read_register (s : size) (r : register) : action Z := fun m => Some (unsigned s (registers m r), m).

(** A 32-bit write clears the upper half. Narrower writes keep the other bits. *)
Definition write_register (s : size) (r : register) (x : Z) : action unit := fun m =>
  let old := registers m r in
  let new := match s with Byte | Word => old - unsigned s old + unsigned s x | Dword | Qword => unsigned s x end in
  Some (tt, with_registers m (fun other => if same_register other r then new else registers m other)).

Definition read_vector_register (bytes n : nat) : action Z := fun m => Some (lane bytes 0 (vector_registers m n), m).

(** A VEX or EVEX instruction clears the bytes that it does not write. *)
Definition write_vector_register (bytes n : nat) (x : Z) : action unit := fun m =>
  let new other := if Nat.eqb other n then lane bytes 0 x else vector_registers m other in
  Some (tt, with_vector_registers m new).

Definition read_rip : action Z := fun m => Some (rip m, m).
Definition jump (target : Z) : action unit := fun m => Some (tt, with_rip m target).

(** ** Flags *)

Definition same_flag (f g : flag) : bool :=
  match f, g with CF, CF | OF, OF | ZF, ZF | SF, SF => true | _, _ => false end.

(** Reading an undefined flag is a fault. *)
Definition read_flag (f : flag) : action bool :=
  fun m => match flags m f with Some b => Some (b, m) | None => None end.

Definition write_flag (f : flag) (value : option bool) : action unit :=
  fun m => Some (tt, with_flags m (fun other => if same_flag other f then value else flags m other)).

(** ** Memory, which is little-endian *)

Fixpoint peek (memory : Z -> Z) (address : Z) (bytes : nat) : Z :=
  match bytes with
  | O => 0
  | S bytes => memory address mod 256 + 256 * peek memory (address + 1) bytes
  end.

Fixpoint poke (memory : Z -> Z) (address : Z) (bytes : nat) (x : Z) : Z -> Z :=
  match bytes with
  | O => memory
  | S bytes => poke (fun a => if a =? address then x mod 256 else memory a) (address + 1) bytes (x / 256)
  end.

Fixpoint addresses (first : Z) (bytes : nat) : list Z :=
  match bytes with O => [] | S bytes => first :: addresses (first + 1) bytes end.

(** Every access checks its permission, and leaves its mark in the trace. *)
Definition touch (kind : access) (address : Z) (bytes : nat) : action unit := fun m =>
  if forallb (allowed m kind) (addresses address bytes)
  then Some (tt, with_trace m ({| event_access := kind; event_address := address; event_bytes := bytes |} :: trace m))
  else None.

Definition load_bytes (bytes : nat) (address : Z) : action Z :=
  touch Read address bytes ;; fun m => Some (peek (memory m) address bytes, m).

Definition store_bytes (bytes : nat) (address x : Z) : action unit :=
  touch Write address bytes ;; fun m => Some (tt, with_memory m (poke (memory m) address bytes x)).

Definition load (s : size) : Z -> action Z := load_bytes (size_bytes s).
Definition store (s : size) : Z -> Z -> action unit := store_bytes (size_bytes s).
