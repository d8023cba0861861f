(** * What vector instructions compute

    A vector is one number, with lane 0 at its low end. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine.
Local Open Scope Z_scope.

Fixpoint join_lanes (bytes : nat) (lanes : list Z) : Z :=
  match lanes with nil => 0 | x :: lanes => lane bytes 0 x + 2 ^ (8 * Z.of_nat bytes) * join_lanes bytes lanes end.

(** The vector whose lane [i] is [f i], cut to the size of a lane. *)
Definition vector_of (width bytes : nat) (f : nat -> Z) : Z := join_lanes bytes (map f (seq 0 (width / bytes))).

(** ** Arithmetic and logic *)

Definition lane_result (op : lane_op) (s : size) (a b : Z) : Z :=
  match op with
  | VPADD => a + b
  | VPSUB => a - b
  | VPMULUDQ => lane 4 0 a * lane 4 0 b
  | VPMULL => a * b
  | VPMINU => Z.min a b
  | VPCMPGT => if signed s b <? signed s a then -1 else 0
  | VPSLL => if b <? size_bits s then a * 2 ^ b else 0
  | VPSRL => if b <? size_bits s then a / 2 ^ b else 0
  end.

Definition lanewise (op : lane_op) (s : size) (width : nat) (a b : Z) : Z :=
  vector_of width (size_bytes s) (fun i => lane_result op s (lane (size_bytes s) i a) (lane (size_bytes s) i b)).

Definition vector_logic (op : vector_logic_op) (a b : Z) : Z :=
  match op with VPAND => Z.land a b | VPANDN => Z.ldiff b a | VPOR => Z.lor a b | VPXOR => Z.lxor a b end.

(** ** Shuffles

    Each lane of the result is a lane of one of the two sources, or zero. *)

Local Open Scope nat_scope.

Inductive lane_source := OfFirst (i : nat) | OfSecond (i : nat) | Cleared.

Definition shuffled_bytes (op : shuffle_op) : nat :=
  match op with
  | VPSHUFB | VPSLLDQ | VPSRLDQ | VPALIGNR => 1
  | VPMOVZXDQ | VPSHUFD | VSHUFPS | VPBLENDD | VPERMD => 4
  | VPERMQ => 8
  | VPERM2I128 => 16
  | VPBROADCAST bytes | VINSERT bytes | VPUNPCKL bytes | VPUNPCKH bytes => bytes
  end.

(** How much of the second source is read. *)
Definition second_bytes (op : shuffle_op) (width : nat) : nat :=
  match op with VPBROADCAST bytes | VINSERT bytes => bytes | VPMOVZXDQ => width / 2 | _ => width end.

(** The operand that steers the shuffle. *)
Definition control_of {A} (op : shuffle_op) (a b imm : A) : A :=
  match op with VPERMD => a | VPSHUFB => b | _ => imm end.

Definition source_of_lane (op : shuffle_op) (width : nat) (control : Z) (i : nat) : lane_source :=
  let bit n := Z.testbit control (Z.of_nat n) in
  let bits low count := Z.to_nat (Z.shiftr control (Z.of_nat low) mod 2 ^ Z.of_nat count) in
  (* Most shuffles work on each 128-bit half apart. Lane [i] is lane [k] of the half that begins at [start]. *)
  let per_half := 16 / shuffled_bytes op in
  let k := i mod per_half in
  let start := i - k in
  let in_turn := if Nat.even i then OfFirst else OfSecond in
  match op with
  | VPBROADCAST _ => OfSecond 0
  | VINSERT bytes => if i =? bits 0 8 mod (width / bytes) then OfSecond 0 else OfFirst i
  | VPUNPCKL _ => in_turn (start + k / 2)
  | VPUNPCKH _ => in_turn (start + (per_half + k) / 2)
  | VPMOVZXDQ => if Nat.even i then OfSecond (i / 2) else Cleared
  | VPSHUFD => OfSecond (start + bits (2 * k) 2)
  | VSHUFPS => (if k <? 2 then OfFirst else OfSecond) (start + bits (2 * k) 2)
  | VPSHUFB => if bit (8 * i + 7) then Cleared else OfFirst (start + bits (8 * i) 4)
  | VPSLLDQ => if k <? bits 0 8 then Cleared else OfSecond (i - bits 0 8)
  | VPSRLDQ => if k + bits 0 8 <? 16 then OfSecond (i + bits 0 8) else Cleared
  | VPALIGNR =>
      let j := k + bits 0 8 in
      if j <? 16 then OfSecond (start + j) else if j <? 32 then OfFirst (start + j - 16) else Cleared
  | VPBLENDD => if bit i then OfSecond i else OfFirst i
  | VPERMD => OfSecond (bits (32 * i) 3)
  | VPERMQ => OfSecond (bits (2 * i) 2)
  | VPERM2I128 => if bit (4 * i + 3) then Cleared else (if bit (4 * i + 1) then OfSecond else OfFirst) (bits (4 * i) 1)
  end.

Definition shuffle (op : shuffle_op) (width : nat) (a b imm : Z) : Z :=
  let bytes := shuffled_bytes op in
  vector_of width bytes (fun i =>
    match source_of_lane op width (control_of op a b imm) i with
    | OfFirst j => lane bytes j a
    | OfSecond j => lane bytes j b
    | Cleared => 0%Z
    end).

(** The lane that an extraction takes. It ignores the immediate's higher bits. *)
Definition extracted_lane (width bytes : nat) (imm : Z) : nat := Z.to_nat imm mod (width / bytes).
