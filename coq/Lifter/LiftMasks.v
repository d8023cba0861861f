(** * Lifting masks

    A mask may depend on secrets where it selects among lanes of registers. One that decides an access to memory must
    be a constant. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Lanes.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Refusal Lifter.Lifting Lifter.Operands.
From Fieldsmith Require Import Lifter.LiftLanes.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope lifting_scope.

Definition mask_bit (mask : vector) (i : nat) : lifting operand :=
  byte <- number (lane_bytes 1 i mask) ;; compute (Unsigned 1) (Atom byte).

Definition lift_merge (s : size) (width : nat) (mask otherwise x : vector) : lifting vector :=
  build_vector width (size_bytes s) (fun i =>
    let (old, new) := (lane_bytes (size_bytes s) i otherwise, lane_bytes (size_bytes s) i x) in
    bit <- mask_bit mask i ;;
    match bit with
    | Const c => give (if c =? 0 then old else new)
    | Var _ => lift_lane s (fun a b => give (Choice (Atom bit) (Atom a) (Atom b))) old new
    end).

(** 1 or 0. *)
Definition comparison (s : size) (predicate : Z) (a b : expression) : expression :=
  let negated e := Binary Difference (constant 1) e in
  let below a b := Binary Difference (constant 0) (borrow_mask s a b) in
  let plain := match predicate mod 4 with
               | 0 => Choice (Binary Difference a b) (constant 1) (constant 0)
               | 1 => below a b
               | 2 => negated (below b a)
               | _ => constant 0
               end in
  if Z.testbit predicate 2 then negated plain else plain.

Definition lift_comparison (s : size) (width : nat) (predicate : Z) (x y : vector) : lifting vector :=
  let bytes := size_bytes s in
  build_vector (width / bytes) 1 (fun i =>
    lift_lane Byte (fun a b => give (comparison s predicate (Atom a) (Atom b)))
              (lane_bytes bytes i x) (lane_bytes bytes i y)).

Definition lift_mask_of_bits (bits : nat) (x : vector) : lifting vector :=
  build_vector bits 1 (fun i => lift_lane Byte (fun a _ => give (Wrap (Unsigned 1) (Right (Atom a) (Z.of_nat i)))) x x).

Section Memory.
  Variables (l : layout) (bytes : nat) (mask : vector) (r : region) (first : Z).

  Definition if_selected {A} (i : nat) (access : Z -> lifting A) (otherwise : A) : lifting A :=
    bit <- mask_bit mask i ;; c <- known bit AddressFromData ;;
    if c =? 0 then give otherwise else access (first + Z.of_nat (bytes * i)).

  Definition get_lanes (lanes : list nat) : lifting vector :=
    each_lane (fun i => if_selected i (get_memory l bytes r) (zeros bytes)) lanes.

  Fixpoint put_lanes (x : vector) (lanes : list nat) : lifting unit :=
    match lanes with
    | [] => give tt
    | i :: lanes =>
        if_selected i (fun offset => set_memory l bytes r offset (lane_bytes bytes i x)) tt ;; put_lanes x lanes
    end.
End Memory.
