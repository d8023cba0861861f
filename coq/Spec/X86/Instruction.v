(** * The x86-64 instructions of the model

    Straight-line integer code, scalar, AVX2 and AVX-512, with direct jumps and calls. Instructions
    whose time depends on their operands, such as division, are left out on purpose. So are AH, CH, DH and BH,
    segment overrides, 32-bit addressing and the parity flag. Operands are in Intel's order. *)

From Coq Require Import ZArith.
Local Open Scope Z_scope.

Inductive register :=
| RAX | RCX | RDX | RBX | RSP | RBP | RSI | RDI | R8 | R9 | R10 | R11 | R12 | R13 | R14 | R15.

Definition register_number (r : register) : Z :=
  match r with
  | RAX => 0 | RCX => 1 | RDX => 2 | RBX => 3 | RSP => 4 | RBP => 5 | RSI => 6 | RDI => 7
  | R8 => 8 | R9 => 9 | R10 => 10 | R11 => 11 | R12 => 12 | R13 => 13 | R14 => 14 | R15 => 15
  end.

Definition same_register (r s : register) : bool := register_number r =? register_number s.

Inductive size := Byte | Word | Dword | Qword.

Definition size_bytes (s : size) : nat := match s with Byte => 1 | Word => 2 | Dword => 4 | Qword => 8 end.
Definition size_bits (s : size) : Z := match s with Byte => 8 | Word => 16 | Dword => 32 | Qword => 64 end.

Inductive flag := CF | OF | ZF | SF.

(** [RipRelative] is the address that the instruction's displacement field points to: see Parser.v. *)
Inductive address :=
| Indexed (base : option register) (scaled_index : option (register * Z)) (displacement : Z)
| RipRelative.

Inductive place := Reg (r : register) | Mem (a : address).

(** An immediate is already sign-extended; it is read modulo the operand size. *)
Inductive source := Place (p : place) | Imm (value : Z).

Inductive test := Overflow | Below | Zero | BelowOrEqual | Sign | Less | LessOrEqual.
Record condition_code := { tested : test; negated : bool }.

Inductive arithmetic_op := ADD | ADC | SUB | SBB | CMP.
Inductive logic_op := AND | OR | XOR | TEST.
Inductive shift_op := SHL | SHR | SAR | ROL | ROR | SHLD (fill : register) | SHRD (fill : register).
Inductive bit_op := BT | BTS | BTR | BTC.

(** ** Vectors

    Vector registers go by number. A [width] is in bytes: 16 for XMM, 32 for YMM and 64 for ZMM. The mask registers
    follow the 32 vector registers, and are kept like them: bit [i] of a mask is the lowest bit of its byte [i]. *)

Definition mask_register (k : nat) : nat := 32 + k.

(** [Vrepeated] is EVEX's broadcast of one lane from memory. *)
Inductive vector_place := Vreg (n : nat) | Vmem (a : address) | Vrepeated (s : size) (a : address).

(** [LOW52] and [HIGH52] are the halves of a product that VPMADD52LUQ and VPMADD52HUQ add. *)
Inductive lane_op :=
| VPADD | VPSUB | VPMULUDQ | VPMULL | VPMINU | VPCMPGT | VPSLL | VPSRL
| VPSRA | VPROL | VPROR | VPSHLD (count : Z) | VPSHRD (count : Z) | LOW52 | HIGH52.
Inductive vector_logic_op := VPAND | VPANDN | VPOR | VPXOR.

(** Where several instructions differ only in the size of their lanes, [bytes] is that size. *)
Inductive shuffle_op :=
| VPBROADCAST (bytes : nat) | VINSERT (bytes : nat) | VPUNPCKL (bytes : nat) | VPUNPCKH (bytes : nat)
| VPMOVZXDQ | VPSHUFD | VSHUFPS | VPSHUFB | VPSLLDQ | VPSRLDQ | VPALIGNR | VPBLENDD | VPERMQ | VPERM2I128
| VPERM (bytes : nat) | VPERM2 (bytes : nat) | VALIGN (bytes : nat) | VSHUFI64X2.

Inductive vector_instruction :=
  (** VMOVDQU and the like; with a width of 8, VMOVQ. *)
| VMOV (width : nat) (dst src : vector_place)
| Lanewise (op : lane_op) (s : size) (width dst a : nat) (b : vector_place)
| LanewiseImmediate (op : lane_op) (s : size) (width dst a : nat) (imm : Z)
| VectorLogic (op : vector_logic_op) (width dst a : nat) (b : vector_place)
  (** A shuffle of one source ignores [a], and one without an immediate ignores [imm]. *)
| Shuffle (op : shuffle_op) (width dst a : nat) (b : vector_place) (imm : Z)
| VEXTRACT (bytes width : nat) (dst : vector_place) (src : nat) (imm : Z)
  (** These three have a scalar operand. VMOVD and VMOVQ to a scalar are [VPEXTR] of lane 0. *)
| VMOVD (s : size) (dst : nat) (src : place)
| VPINSR (s : size) (dst a : nat) (src : place) (imm : Z)
| VPEXTR (s : size) (dst : place) (src : nat) (imm : Z)
| VZEROUPPER
| VPMADD52 (half : lane_op) (width dst a : nat) (b : vector_place)
| VPTERNLOG (width dst a : nat) (b : vector_place) (table : Z)
  (** VPERMT2 has [a = dst], and VPERMI2 has [index = dst]. *)
| TwoTables (s : size) (width dst index a : nat) (b : vector_place)
| BroadcastRegister (s : size) (width dst : nat) (src : register)
  (** These two write a mask register. *)
| VPCMPU (s : size) (width dst a : nat) (b : vector_place) (predicate : Z)
| KMOV (bits dst : nat) (src : register)
  (** These two touch only the lanes of memory that the mask selects. The load clears the others. *)
| MaskedLoad (s : size) (width dst mask : nat) (src : address)
| MaskedStore (s : size) (width : nat) (dst : address) (mask src : nat)
  (** [v] writes [dst]. Its lanes that the mask does not select become those that [otherwise] had before, or 0. *)
| Masked (s : size) (width dst mask : nat) (otherwise : option nat) (v : vector_instruction).

(** VEX can name only the first 16 registers, and has no masks. *)
Definition is_within_vex (v : vector_instruction) : bool :=
  match v with
  | VMOV _ (Vreg dst) _ | VEXTRACT _ _ (Vreg dst) _ _ | Lanewise _ _ _ dst _ _ | LanewiseImmediate _ _ _ dst _ _
  | VectorLogic _ _ dst _ _ | Shuffle _ _ dst _ _ _ | VMOVD _ dst _ | VPINSR _ dst _ _ _ => Nat.ltb dst 16
  | VMOV _ _ _ | VEXTRACT _ _ _ _ _ | VPEXTR _ _ _ _ | VZEROUPPER => true
  | _ => false
  end.

(** ** All instructions *)

Inductive instruction :=
| MOV (s : size) (dst : place) (src : source)
| MOVZX (s : size) (dst : register) (from : size) (src : place)
| MOVSX (s : size) (dst : register) (from : size) (src : place)
| LEA (s : size) (dst : register) (a : address)
| XCHG (s : size) (a b : register)
| BSWAP (s : size) (r : register)
| Arithmetic (op : arithmetic_op) (s : size) (dst : place) (src : source)
| INC (s : size) (dst : place)
| DEC (s : size) (dst : place)
| NEG (s : size) (dst : place)
| ADCX (s : size) (dst : register) (src : place)
| ADOX (s : size) (dst : register) (src : place)
| MUL (s : size) (src : place)
  (** The two-operand form has [b = Place (Reg dst)]. *)
| IMUL (s : size) (dst : register) (a : place) (b : source)
| MULX (s : size) (high low : register) (src : place)
| Logic (op : logic_op) (s : size) (dst : place) (src : source)
| NOT (s : size) (dst : place)
| ANDN (s : size) (dst inverted : register) (src : place)
| BZHI (s : size) (dst : register) (src : place) (index : register)
| Shift (op : shift_op) (s : size) (dst : place) (count : source)
  (** SHLX, SHRX, SARX and RORX, which leave the flags alone. *)
| ShiftX (op : shift_op) (s : size) (dst : register) (src : place) (count : source)
| BitTest (op : bit_op) (s : size) (dst : place) (index : source)
| CMOV (cc : condition_code) (s : size) (dst : register) (src : place)
| SET (cc : condition_code) (dst : place)
| CLC | STC | CMC
| PUSH (src : source)
| POP (dst : register)
| LEAVE
  (** These three go to the address that the displacement field points to. *)
| JMP | JCC (cc : condition_code) | CALL
| RET
  (** Also the long forms, which touch no memory, and ENDBR64. *)
| NOP
| Vector (v : vector_instruction)
  (** With an EVEX prefix, or on mask registers. *)
| Avx512 (v : vector_instruction).

(** [AVX2] includes AVX, and [AVX512] is its parts F, VL, BW, DQ, IFMA and VBMI2. Each also needs an operating system
    that has enabled its registers. *)
Inductive feature := BMI1 | BMI2 | ADX | AVX2 | AVX512.

Definition required_feature (i : instruction) : option feature :=
  match i with
  | ANDN _ _ _ _ => Some BMI1
  | MULX _ _ _ _ | BZHI _ _ _ _ | ShiftX _ _ _ _ _ => Some BMI2
  | ADCX _ _ _ | ADOX _ _ _ => Some ADX
  | Vector v => Some (if is_within_vex v then AVX2 else AVX512)
  | Avx512 _ => Some AVX512
  | _ => None
  end.

(** How many vector and mask registers a processor has. *)
Definition vector_count (has : feature -> bool) : nat := if has AVX512 then 40 else if has AVX2 then 16 else 0.
