(** * Lifting VPTERNLOG

    The provers do best with the few gates that its author meant, so those are looked for first. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Lanes.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Refusal Lifter.Lifting Lifter.Operands.
From Fieldsmith Require Import Lifter.LiftLanes.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope lifting_scope.

Inductive circuit := First | Second | Third | Level (high : bool) | Gate (op : vector_logic_op) (x y : circuit).

Definition multiplexer (x one zero : circuit) : circuit := Gate VPOR (Gate VPAND x one) (Gate VPANDN x zero).

Definition any_table (table : Z) : circuit :=
  let by_third n := multiplexer Third (Level (Z.testbit table (n + 1))) (Level (Z.testbit table n)) in
  let by_second n := multiplexer Second (by_third (n + 2)) (by_third n) in
  multiplexer First (by_second 4) (by_second 0).

Definition small_circuits : list circuit :=
  let gates := [VPAND; VPANDN; VPOR; VPXOR] in
  flat_map (fun '(x, y, z) =>
              multiplexer x y z :: map (fun '(outer, inner) => Gate outer x (Gate inner y z)) (list_prod gates gates))
           [(First, Second, Third); (First, Third, Second); (Second, First, Third);
            (Second, Third, First); (Third, First, Second); (Third, Second, First)].

Fixpoint circuit_bit (c : circuit) (x y z : bool) : bool :=
  match c with
  | First => x | Second => y | Third => z | Level high => high
  | Gate op f g =>
      let (f, g) := (circuit_bit f x y z, circuit_bit g x y z) in
      match op with VPAND => f && g | VPANDN => g && negb f | VPOR => f || g | VPXOR => xorb f g end
  end.

Definition agree (c d : circuit) : bool :=
  let always test := test false && test true in
  always (fun x => always (fun y => always (fun z => eqb (circuit_bit c x y z) (circuit_bit d x y z)))).

Definition circuit_for (table : Z) : circuit :=
  match find (agree (any_table table)) small_circuits with Some small => small | None => any_table table end.

Fixpoint lift_circuit (s : size) (width : nat) (x y z : vector) (c : circuit) : lifting vector :=
  match c with
  | First => give x | Second => give y | Third => give z
  | Level high => give (repeat (Part (Numeric (Const (if high then 255 else 0))) 8 0) width)
  | Gate op f g =>
      f <- lift_circuit s width x y z f ;; g <- lift_circuit s width x y z g ;; lift_vector_logic op s width f g
  end.

Definition lift_ternary (width : nat) (table : Z) (x y z : vector) : lifting vector :=
  lift_circuit (logic_size x (y ++ z)) width x y z (circuit_for table).
