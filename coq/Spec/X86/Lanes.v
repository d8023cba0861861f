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
  let funnel high low count := (high * 2 ^ size_bits s + low) / 2 ^ count in
  match op with
  | VPADD => a + b
  | VPSUB => a - b
  | VPMULUDQ => lane 4 0 a * lane 4 0 b
  | VPMULL => a * b
  | VPMINU => Z.min a b
  | VPCMPGT => if signed s b <? signed s a then -1 else 0
  | VPSLL => if b <? size_bits s then a * 2 ^ b else 0
  | VPSRL => if b <? size_bits s then a / 2 ^ b else 0
  | VPSRA => signed s a / 2 ^ Z.min b (size_bits s - 1)
  | VPROL => funnel a a (size_bits s - b mod size_bits s)
  | VPROR => funnel a a (b mod size_bits s)
  | VPSHLD count => funnel a b (size_bits s - count mod size_bits s)
  | VPSHRD count => funnel b a (count mod size_bits s)
  | LOW52 => (a mod 2 ^ 52 * (b mod 2 ^ 52)) mod 2 ^ 52
  | HIGH52 => a mod 2 ^ 52 * (b mod 2 ^ 52) / 2 ^ 52
  end.

Definition lanewise (op : lane_op) (s : size) (width : nat) (a b : Z) : Z :=
  vector_of width (size_bytes s) (fun i => lane_result op s (lane (size_bytes s) i a) (lane (size_bytes s) i b)).

Definition vector_logic (op : vector_logic_op) (a b : Z) : Z :=
  match op with VPAND => Z.land a b | VPANDN => Z.ldiff b a | VPOR => Z.lor a b | VPXOR => Z.lxor a b end.

(** Each bit is that of the table whose number has the binary digits [a], [b] and [c]. *)
Definition ternary_logic (table a b c : Z) : Z :=
  let choose x one zero := Z.lor (Z.land x one) (Z.ldiff zero x) in
  let entry n := if Z.testbit table n then -1 else 0 in
  let by_c n := choose c (entry (n + 1)) (entry n) in
  let by_b n := choose b (by_c (n + 2)) (by_c n) in
  choose a (by_b 4) (by_b 0).

(** ** Masks *)

Definition selects (mask : Z) (i : nat) : bool := negb (lane 1 i mask mod 2 =? 0).

Definition merged (s : size) (width : nat) (mask otherwise x : Z) : Z :=
  vector_of width (size_bytes s) (fun i => lane (size_bytes s) i (if selects mask i then x else otherwise)).

Definition compares (predicate a b : Z) : bool :=
  xorb (Z.testbit predicate 2) match predicate mod 4 with 0 => a =? b | 1 => a <? b | 2 => a <=? b | _ => false end.

Definition comparison_mask (s : size) (width : nat) (predicate a b : Z) : Z :=
  let bytes := size_bytes s in
  vector_of (width / bytes) 1 (fun i => Z.b2z (compares predicate (lane bytes i a) (lane bytes i b))).

Definition mask_of_bits (bits : nat) (x : Z) : Z := vector_of bits 1 (fun i => x / 2 ^ Z.of_nat i mod 2).

(** ** Shuffles

    Each lane of the result is a lane of one of the two sources, or zero. *)

Local Open Scope nat_scope.

Inductive lane_source := OfFirst (i : nat) | OfSecond (i : nat) | Cleared.

Definition shuffled_bytes (op : shuffle_op) : nat :=
  match op with
  | VPSHUFB | VPSLLDQ | VPSRLDQ | VPALIGNR => 1
  | VPMOVZXDQ | VPSHUFD | VSHUFPS | VPBLENDD => 4
  | VPERMQ => 8
  | VPERM2I128 | VSHUFI64X2 => 16
  | VPBROADCAST bytes | VINSERT bytes | VPUNPCKL bytes | VPUNPCKH bytes | VPERM bytes | VPERM2 bytes | VALIGN bytes =>
      bytes
  end.

(** How much of the second source is read. *)
Definition second_bytes (op : shuffle_op) (width : nat) : nat :=
  match op with VPBROADCAST bytes | VINSERT bytes => bytes | VPMOVZXDQ => width / 2 | _ => width end.

(** The operand that steers the shuffle. *)
Definition control_of {A} (op : shuffle_op) (a b imm : A) : A :=
  match op with VPERM _ => a | VPSHUFB => b | _ => imm end.

Definition source_of_lane (op : shuffle_op) (width : nat) (control : Z) (i : nat) : lane_source :=
  let bit n := Z.testbit control (Z.of_nat n) in
  let bits low count := Z.to_nat (Z.shiftr control (Z.of_nat low) mod 2 ^ Z.of_nat count) in
  let lanes := width / shuffled_bytes op in
  (* Most shuffles work on each part of 128 bits apart. Lane [i] is lane [k] of the part that begins at [start]. *)
  let per_part := 16 / shuffled_bytes op in
  let k := i mod per_part in
  let start := i - k in
  let in_turn := if Nat.even i then OfFirst else OfSecond in
  match op with
  | VPBROADCAST _ => OfSecond 0
  | VINSERT _ => if i =? bits 0 8 mod lanes then OfSecond 0 else OfFirst i
  | VPUNPCKL _ => in_turn (start + k / 2)
  | VPUNPCKH _ => in_turn (start + (per_part + k) / 2)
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
  | VPERM bytes => OfSecond (bits (8 * bytes * i) 4 mod lanes)
  | VPERM2 bytes =>
      let j := bits (8 * bytes * i) 5 mod (2 * lanes) in if j <? lanes then OfFirst j else OfSecond (j - lanes)
  | VALIGN _ => let j := i + bits 0 4 mod lanes in if j <? lanes then OfSecond j else OfFirst (j - lanes)
  | VSHUFI64X2 => (if i <? 2 then OfFirst else OfSecond) (bits (2 * i) 2)
  | VPERMQ => OfSecond (i - i mod 4 + bits (2 * (i mod 4)) 2)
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
