(** * Cutting a run: what is known at a cut, byte by byte, and the state that knows just that *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Lifting.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope lifting_scope.

(** A place that holds bytes, at offsets. *)
Inductive site := InRegister (r : register) | InVector (n : nat) | InMemory (r : region).

Definition same_site (one other : site) : bool :=
  match one, other with
  | InRegister r, InRegister r' => same_register r r'
  | InVector n, InVector n' => Nat.eqb n n'
  | InMemory r, InMemory r' => same_region r r'
  | _, _ => false
  end.

Record slot := { slot_site : site; slot_offset : Z; slot_bytes : nat }.

Record fact := { fact_site : site; fact_offset : Z; fact_byte : symbolic_byte }.

(** ** Reading a state *)

Definition byte_of (bytes : list symbolic_byte) (offset : Z) : symbolic_byte :=
  if 0 <=? offset then nth (Z.to_nat offset) bytes (Unknown Uninitialised) else Unknown Uninitialised.

Definition site_byte (l : layout) (s : state) (here : site) (offset : Z) : symbolic_byte :=
  match here with
  | InRegister r => byte_of (register_bytes (register_file s) r) offset
  | InVector n => byte_of (vector_bytes (vector_file s) n) offset
  | InMemory r => if permits l Read r offset then cell l (heap_of s) r offset else Unknown Uninitialised
  end.

Fixpoint read_slots (l : layout) (s : state) (slots : list slot) : lifting (list operand) :=
  match slots with
  | [] => give []
  | w :: slots =>
      a <- number (map (site_byte l s (slot_site w)) (addresses (slot_offset w) (slot_bytes w))) ;;
      others <- read_slots l s slots ;; give (a :: others)
  end.

(** -1 if the flag is undefined. *)
Definition read_zero_flag (s : state) : lifting operand :=
  match flag_file s ZF with Some e => compute Exact e | None => give (Const (-1)) end.

(** ** Building a state *)

Fixpoint facts_from (here : site) (offset : Z) (bytes : list symbolic_byte) : list fact :=
  match bytes with [] => [] | b :: bytes => Build_fact here offset b :: facts_from here (offset + 1) bytes end.

(** The slots hold the variables from [first] on. *)
Fixpoint slot_facts (first : var) (slots : list slot) : list fact :=
  match slots with
  | [] => []
  | w :: slots =>
      facts_from (slot_site w) (slot_offset w) (parts (Numeric (Var first)) (slot_bytes w))
      ++ slot_facts (first + 1) slots
  end.

Definition recall (facts : list fact) (here : site) (offset : Z) : symbolic_byte :=
  match find (fun f => (fact_offset f =? offset) && same_site (fact_site f) here) facts with
  | Some f => fact_byte f
  | None => Unknown Uninitialised
  end.

Definition all_registers : list register :=
  [RAX; RCX; RDX; RBX; RSP; RBP; RSI; RDI; R8; R9; R10; R11; R12; R13; R14; R15].

Definition all_vectors : list nat := seq 0 (mask_register 8).

Definition remember (f : fact) (h : heap) : heap :=
  match fact_site f with InMemory r => put_cell h r (fact_offset f) (fact_byte f) | _ => h end.

Definition state_knowing (facts : list fact) (at_position : region * Z) (zero : option bool) (fresh : var) : state := {|
  position := at_position;
  register_file :=
    fold_right (fun r => ZMap.add (register_number r) (map (recall facts (InRegister r)) (addresses 0 8)))
               ZMap.empty all_registers;
  flag_file := fun f => match f with ZF => option_map (fun b => constant (Z.b2z b)) zero | _ => None end;
  heap_of := fold_right remember empty_heap facts;
  events := [];
  next_variable := fresh;
  vector_file :=
    fold_right (fun n => ZMap.add (Z.of_nat n) (map (recall facts (InVector n)) (addresses 0 64)))
        ZMap.empty all_vectors
|}.

(** ** Facts that outlast a segment

    They are about constants and pointers, which mean the same under every valuation. *)

(** [actual] is [expected], once every region has moved by its [distance]. *)
Definition is_moved (distance : region -> Z) (expected actual : symbolic_byte) : bool :=
  match expected, actual with
  | Part q bits shift, Part q' bits' shift' =>
      (bits =? bits') && (shift =? shift') &&
      match q, q' with
      | Numeric (Const c), Numeric (Const c') => c =? c'
      | Pointer r offset, Pointer r' offset' => same_region r r' && (offset + distance r =? offset')
      | _, _ => false
      end
  | _, _ => false
  end.

Definition is_kept (l : layout) (s : state) (distance : region -> Z) (f : fact) : bool :=
  is_moved distance (fact_byte f) (site_byte l s (fact_site f) (fact_offset f)).
