(** * Lifting vector instructions

    This follows [execute_vector] in Spec/X86/Semantics.v. A shuffle only moves symbolic bytes, and emits
    nothing. Arithmetic emits one scalar statement for each lane. A lane whose operands are unknown
    becomes unknown, which is harmless unless an output depends on it. *)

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
  let shift by_count := n <- known b CountFromData ;; give (if n <? size_bits s then by_count n else constant 0) in
  match op with
  | VPADD => give (Binary Sum (Atom a) (Atom b))
  | VPSUB => give (Binary Difference (Atom a) (Atom b))
  | VPMULUDQ | VPMULL => give (Binary Product (Atom a) (Atom b))
  | VPMINU => give (Choice (borrow_mask s (Atom a) (Atom b)) (Atom b) (Atom a))
  | VPCMPGT => give (borrow_mask s (biased s b) (biased s a))
  | VPSLL => shift (Left (Atom a))
  | VPSRL => shift (Right (Atom a))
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

(** ** Operands and instructions *)

Definition set_vector_register (n : nat) (bytes : vector) : lifting unit :=
  modify (fun st => with_vector_file st (ZMap.add (Z.of_nat n) (bytes ++ zeros (32 - length bytes)) (vector_file st))).

Section WithLayout.
  Variables (l : layout) (relative : option (region * Z)).

  Definition at_address {A} (a : address) (use : region -> Z -> lifting A) : lifting A :=
    where_ <- locate relative a ;;
    match where_ with At r offset => use r offset | Computed _ => refuse AddressFromData end.

  Definition get_vector (n : nat) (p : vector_place) : lifting vector :=
    match p with
    | Vreg r => inspect (fun st => lane_bytes n 0 (vector_bytes (vector_file st) r))
    | Vmem a => at_address a (get_memory l n)
    end.

  Definition put_vector (n : nat) (p : vector_place) (bytes : vector) : lifting unit :=
    match p with
    | Vreg r => set_vector_register r (padded n bytes)
    | Vmem a => at_address a (fun r offset => set_memory l n r offset (padded n bytes))
    end.

  Definition lift_vector_move (n : nat) (dst src : vector_place) : lifting unit :=
    x <- get_vector n src ;; put_vector n dst x.

  Definition lift_vector (v : vector_instruction) : lifting unit :=
    match v with
    | VMOV width dst src => lift_vector_move width dst src
    | Lanewise op s width dst a b =>
        x <- get_vector width (Vreg a) ;; y <- get_vector width b ;;
        result <- lift_lanewise op s width x y ;; put_vector width (Vreg dst) result
    | LanewiseImmediate op s width dst a imm =>
        x <- get_vector width (Vreg a) ;;
        let count := parts (Numeric (Const (unsigned s imm))) (size_bytes s) in
        y <- build_vector width (size_bytes s) (fun _ => give count) ;;
        result <- lift_lanewise op s width x y ;; put_vector width (Vreg dst) result
    | VectorLogic op width dst a b =>
        if is_zeroing op a b then put_vector width (Vreg dst) (zeros width) else
        x <- get_vector width (Vreg a) ;; y <- get_vector width b ;;
        result <- lift_vector_logic op (logic_size x y) width x y ;; put_vector width (Vreg dst) result
    | Shuffle op width dst a b imm =>
        x <- get_vector width (Vreg a) ;; y <- get_vector (second_bytes op width) b ;;
        result <- lift_shuffle op width x y imm ;; put_vector width (Vreg dst) result
    | VEXTRACTI128 dst src imm =>
        x <- get_vector 32 (Vreg src) ;; put_vector 16 dst (lane_bytes 16 (extracted_lane 32 16 imm) x)
    | VMOVD s dst src => x <- get l relative s src ;; put_vector (size_bytes s) (Vreg dst) x
    | VPINSR s dst a src imm =>
        x <- get_vector 16 (Vreg a) ;; y <- get l relative s src ;;
        result <- lift_shuffle (VINSERT (size_bytes s)) 16 x y imm ;; put_vector 16 (Vreg dst) result
    | VPEXTR s dst src imm =>
        x <- get_vector 16 (Vreg src) ;;
        put l relative s dst (lane_bytes (size_bytes s) (extracted_lane 16 (size_bytes s) imm) x)
    | VZEROUPPER => fold_right (fun n rest => lift_vector_move 16 (Vreg n) (Vreg n) ;; rest) (give tt) (seq 0 16)
    end.
End WithLayout.
