(** * Memory as the lifter sees it

    One map of bytes for each region. Aliasing needs one rule: an output either starts where an
    input does or lies apart from it, so a write spoils the same offset of every input, and no other. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Ir Spec.X86.Machine Lifter.SymbolicByte.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

(** What is known of the address space without knowing any address. *)
Record layout := {
  permits : access -> region -> Z -> bool;
  (** The other regions that may start at the address of a writable one. *)
  aliases : region -> list region;
  (** A byte of a section, unless the linker may change it. *)
  image_byte : nat -> Z -> option Z;
  (** The section and addend of the relative relocation at this offset of a section. *)
  relocation_at : nat -> Z -> option (nat * Z)
}.

Record heap := {
  cells : ZMap.t (ZMap.t symbolic_byte);
  (** Nothing is known of the stack below this offset. *)
  stack_floor : Z
}.

Definition empty_heap : heap := {| cells := ZMap.empty; stack_floor := 0 |}.

Definition region_cells (h : heap) (r : region) : ZMap.t symbolic_byte :=
  match ZMap.find (region_key r) (cells h) with Some bytes => bytes | None => ZMap.empty end.

Definition put_cell (h : heap) (r : region) (offset : Z) (b : symbolic_byte) : heap := {|
  cells := ZMap.add (region_key r) (ZMap.add offset b (region_cells h r)) (cells h);
  stack_floor := match r with Stack => Z.min (stack_floor h) offset | _ => stack_floor h end
|}.

(** Records what memory already holds, so it spoils nothing. *)
Fixpoint put_cells (h : heap) (r : region) (offset : Z) (bytes : list symbolic_byte) : heap :=
  match bytes with [] => h | b :: bytes => put_cells (put_cell h r offset b) r (offset + 1) bytes end.

(** Forgets the stack below [limit]. *)
Definition forget_below (h : heap) (limit : Z) : heap :=
  let lost := repeat (Unknown BelowRedZone) (Z.to_nat (limit - stack_floor h)) in
  {| cells := cells (put_cells h Stack (stack_floor h) lost); stack_floor := Z.max (stack_floor h) limit |}.

Section WithLayout.
  Variable l : layout.

  Definition untouched_cell (r : region) (offset : Z) : symbolic_byte :=
    match r with
    | Section i =>
        match image_byte l i offset with Some b => Part (Numeric (Const b)) 8 0 | None => Unknown Uninitialised end
    | _ => Unknown Uninitialised
    end.

  Definition cell (h : heap) (r : region) (offset : Z) : symbolic_byte :=
    match ZMap.find offset (region_cells h r) with Some b => b | None => untouched_cell r offset end.

  Definition read_cells (h : heap) (r : region) (offset : Z) (bytes : nat) : list symbolic_byte :=
    map (cell h r) (addresses offset bytes).

  Definition spoil (h : heap) (others : list region) (offset : Z) : heap :=
    fold_right (fun other h => put_cell h other offset (Unknown MaybeOverwritten)) h others.

  Fixpoint write_cells (h : heap) (r : region) (offset : Z) (bytes : list symbolic_byte) : heap :=
    match bytes with
    | [] => h
    | b :: bytes => write_cells (put_cell (spoil h (aliases l r) offset) r offset b) r (offset + 1) bytes
    end.

  Definition permits_all (kind : access) (r : region) (offset : Z) (bytes : nat) : bool :=
    forallb (permits l kind r) (addresses offset bytes).
End WithLayout.
