(** * Reading and writing operands symbolically

    Each definition mirrors one of Spec/X86/Machine.v or Spec/X86/Semantics.v. Every address must be a
    region's base plus a constant: this is what makes accepted code constant-time. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Refusal Lifter.Lifting.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope lifting_scope.

(** ** Registers and flags *)

Definition get_register (s : size) (r : register) : lifting (list symbolic_byte) :=
  inspect (fun st => firstn (size_bytes s) (register_bytes (register_file st) r)).

Definition merge_register (s : size) (bytes old : list symbolic_byte) : list symbolic_byte :=
  match s with Byte | Word => bytes ++ skipn (size_bytes s) old | Dword => bytes ++ zeros 4 | Qword => bytes end.

Definition set_register (s : size) (r : register) (bytes : list symbolic_byte) : lifting unit :=
  modify (fun st =>
    let file := register_file st in
    with_register_file st (ZMap.add (register_number r) (merge_register s bytes (register_bytes file r)) file)).

Definition set_flag (f : flag) (value : option expression) : lifting unit :=
  modify (fun st =>
    let old := flag_file st in with_flag_file st (fun other => if same_flag other f then value else old other)).

(** The flag keeps the operand, so that a second reader emits nothing. *)
Definition get_flag (f : flag) : lifting operand :=
  value <- inspect (fun st => flag_file st f) ;;
  e <- expect value (UndefinedFlag f) ;;
  a <- compute Exact e ;;
  set_flag f (Some (Atom a)) ;; give a.

Definition go_to (target : region * Z) : lifting unit := modify (fun st => with_position st target).

(** ** Memory *)

Inductive location := At (r : region) (offset : Z) | Computed (e : expression).

Definition is_overwritten (b : symbolic_byte) : bool :=
  match b with Unknown MaybeOverwritten => true | _ => false end.

Definition plus_constant (e : expression) (c : Z) : expression := if c =? 0 then e else Binary Sum e (constant c).

Definition scaled (a : operand) (scale : Z) : expression :=
  if scale =? 1 then Atom a else Binary Product (Atom a) (constant scale).

Section WithLayout.
  Variable l : layout.

  Definition note_access (kind : access) (r : region) (offset : Z) (bytes : nat) : lifting unit :=
    if permits l kind r offset && permits_all l kind r offset bytes
    then modify (fun st => with_events st (Build_symbolic_event kind r offset bytes :: events st))
    else refuse (OutsideFootprint kind r offset).

  Definition get_memory (n : nat) (r : region) (offset : Z) : lifting (list symbolic_byte) :=
    note_access Read r offset n ;;
    bytes <- inspect (fun st => read_cells l (heap_of st) r offset n) ;;
    require (negb (existsb is_overwritten bytes)) (ReadAfterAliasedWrite r offset) ;;
    give bytes.

  Definition set_memory (n : nat) (r : region) (offset : Z) (bytes : list symbolic_byte) : lifting unit :=
    note_access Write r offset n ;;
    modify (fun st => with_heap st (write_cells l (heap_of st) r offset bytes)).

  (** ** Operands *)

  Variable relative : option (region * Z).

  Definition base_location (base : option register) : lifting location :=
    match base with
    | None => give (Computed (constant 0))
    | Some r =>
        bytes <- get_register Qword r ;;
        match as_pointer bytes with
        | Some (r, offset) => give (At r offset)
        | None => a <- number bytes ;; give (Computed (Atom a))
        end
    end.

  Definition index_offset (index : option (register * Z)) : lifting operand :=
    match index with
    | None => give (Const 0)
    | Some (r, scale) => bytes <- get_register Qword r ;; a <- number bytes ;; compute Exact (scaled a scale)
    end.

  Definition locate (a : address) : lifting location :=
    match a with
    | RipRelative => target <- expect relative Undecodable ;; give (At (fst target) (snd target))
    | Indexed base index displacement =>
        b <- base_location base ;; i <- index_offset index ;;
        match b with
        | At r offset => i <- known i AddressFromData ;; give (At r (offset + i + displacement))
        | Computed e => give (Computed (plus_constant (Binary Sum e (Atom i)) displacement))
        end
    end.

  Definition get (s : size) (p : place) : lifting (list symbolic_byte) :=
    match p with
    | Reg r => get_register s r
    | Mem a =>
        where_ <- locate a ;;
        match where_ with At r offset => get_memory (size_bytes s) r offset | Computed _ => refuse AddressFromData end
    end.

  Definition put (s : size) (p : place) (bytes : list symbolic_byte) : lifting unit :=
    match p with
    | Reg r => set_register s r bytes
    | Mem a =>
        where_ <- locate a ;;
        match where_ with
        | At r offset => set_memory (size_bytes s) r offset bytes
        | Computed _ => refuse AddressFromData
        end
    end.

  Definition get_source (s : size) (src : source) : lifting (list symbolic_byte) :=
    match src with
    | Place p => get s p
    | Imm value => give (parts (Numeric (Const (unsigned s value))) (size_bytes s))
    end.

  Definition get_number (s : size) (src : source) : lifting operand := bytes <- get_source s src ;; number bytes.

  Definition get_count (src : source) : lifting Z := a <- get_number Byte src ;; known a CountFromData.

  (** [a] must fit the size. *)
  Definition put_operand (s : size) (p : place) (a : operand) : lifting unit :=
    put s p (parts (Numeric a) (size_bytes s)).

  Definition put_wrapped (s : size) (p : place) (e : expression) : lifting unit :=
    a <- compute (Unsigned (size_bits s)) e ;; put_operand s p a.

  Definition put_location (s : size) (p : place) (where_ : location) : lifting unit :=
    match where_ with
    | At r offset => put s p (firstn (size_bytes s) (parts (Pointer r offset) 8))
    | Computed e => put_wrapped s p e
    end.
End WithLayout.
