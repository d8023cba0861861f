(** * Lifting what vector instructions compute

    This follows Spec/X86/Lanes.v. A shuffle only moves symbolic bytes, and emits nothing. Arithmetic emits one scalar
    statement for each lane. A lane whose operands are unknown becomes unknown, which is harmless unless an output
    depends on it. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Lanes.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Refusal Lifter.Lifting Lifter.Operands.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope lifting_scope.

Notation vector := (list symbolic_byte) (only parsing).

(** ** Lanes *)

Fixpoint each_lane (f : nat -> lifting vector) (lanes : list nat) : lifting vector :=
  match lanes with [] => give [] | i :: lanes => low <- f i ;; high <- each_lane f lanes ;; give (low ++ high) end.

(** Mirrors [vector_of]. *)
Definition build_vector (width bytes : nat) (f : nat -> lifting vector) : lifting vector :=
  each_lane f (seq 0 (width / bytes)).

Definition repeated_lane (width : nat) (s : size) (x : vector) : lifting vector :=
  build_vector width (size_bytes s) (fun _ => give x).

Definition why_unknown (bytes : vector) : ignorance :=
  match why_no_number bytes with UnknownValue why => why | _ => Uninitialised end.

(** One lane of size [s], computed from two numbers. *)
Definition lift_lane (s : size) (result : operand -> operand -> lifting expression) (x y : vector) : lifting vector :=
  if are_numbers x y then
    a <- number x ;; b <- number y ;; e <- result a b ;; r <- compute (Unsigned (size_bits s)) e ;;
    give (parts (Numeric r) (size_bytes s))
  else give (repeat (Unknown (why_unknown (x ++ y))) (size_bytes s)).

(** ** Arithmetic *)

(** -1 if [a] is below [b], and otherwise 0. *)
Definition borrow_mask (s : size) (a b : expression) : expression := Right (Binary Difference a b) (size_bits s).

(** Signed numbers compare as these unsigned ones do. *)
Definition biased (s : size) (a : operand) : expression :=
  Wrap (Unsigned (size_bits s)) (Binary Sum (Atom a) (constant (2 ^ (size_bits s - 1)))).

Definition lane_expression (op : lane_op) (s : size) (a b : operand) : lifting expression :=
  let by_known_count shifted := n <- known b CountFromData ;; give (shifted n) in
  let bits := size_bits s in
  let shift by_count := by_known_count (fun n => if n <? bits then by_count n else constant 0) in
  let product := Binary Product (Wrap (Unsigned 52) (Atom a)) (Wrap (Unsigned 52) (Atom b)) in
  match op with
  | VPADD => give (Binary Sum (Atom a) (Atom b))
  | VPSUB => give (Binary Difference (Atom a) (Atom b))
  | VPMULUDQ | VPMULL => give (Binary Product (Atom a) (Atom b))
  | VPMINU => give (Choice (borrow_mask s (Atom a) (Atom b)) (Atom b) (Atom a))
  | VPCMPGT => give (borrow_mask s (biased s b) (biased s a))
  | VPSLL => shift (Left (Atom a))
  | VPSRL => shift (Right (Atom a))
  | VPSRA => by_known_count (fun n => Right (Wrap (Signed bits) (Atom a)) (Z.min n (bits - 1)))
  | VPROL => by_known_count (fun n => Funnelled bits a a (bits - n mod bits))
  | VPROR => by_known_count (fun n => Funnelled bits a a (n mod bits))
  | VPSHLD count => give (Funnelled bits a b (bits - count mod bits))
  | VPSHRD count => give (Funnelled bits b a (count mod bits))
  | LOW52 => give (Wrap (Unsigned 52) product)
  | HIGH52 => give (Right product 52)
  end.

Definition used_bytes (op : lane_op) (x : vector) : vector := match op with VPMULUDQ => lane_bytes 4 0 x | _ => x end.

Definition lift_lanewise (op : lane_op) (s : size) (width : nat) (x y : vector) : lifting vector :=
  let operand i v := used_bytes op (lane_bytes (size_bytes s) i v) in
  build_vector width (size_bytes s) (fun i => lift_lane s (lane_expression op s) (operand i x) (operand i y)).

(** ** Logic

    These instructions have no lane size. Any would be right, but the provers do best with that of
    the words that the operands were made from. *)

Definition is_from_narrow_word (b : symbolic_byte) : bool :=
  match b with Part (Numeric (Var _)) bits _ => bits <=? 32 | _ => false end.

Definition logic_size (x y : vector) : size := if existsb is_from_narrow_word (x ++ y) then Dword else Qword.

Definition vector_logic_expression (op : vector_logic_op) (s : size) (a b : operand) : expression :=
  match op with
  | VPAND => Binary BitAnd (Atom a) (Atom b)
  | VPANDN => Binary BitAnd (Binary Difference (constant (2 ^ size_bits s - 1)) (Atom a)) (Atom b)
  | VPOR => Binary BitOr (Atom a) (Atom b)
  | VPXOR => Binary BitXor (Atom a) (Atom b)
  end.

Definition lift_vector_logic (op : vector_logic_op) (s : size) (width : nat) (x y : vector) : lifting vector :=
  build_vector width (size_bytes s) (fun i =>
    lift_lane s (fun a b => give (vector_logic_expression op s a b))
              (lane_bytes (size_bytes s) i x) (lane_bytes (size_bytes s) i y)).

(** [vpxor dst, a, a] gives zero whatever [a] holds. *)
Definition is_zeroing (op : vector_logic_op) (a : nat) (b : vector_place) : bool :=
  match op, b with VPXOR, Vreg n => Nat.eqb a n | _, _ => false end.

(** ** Shuffles *)

Definition known_control (bytes : vector) : lifting Z := a <- number bytes ;; known a ShuffleFromData.

Definition lift_shuffle (op : shuffle_op) (width : nat) (x y : vector) (imm : Z) : lifting vector :=
  let bytes := shuffled_bytes op in
  control <- control_of op (known_control x) (known_control y) (give imm) ;;
  build_vector width bytes (fun i =>
    give match source_of_lane op width control i with
         | OfFirst j => lane_bytes bytes j x
         | OfSecond j => lane_bytes bytes j y
         | Cleared => zeros bytes
         end).
