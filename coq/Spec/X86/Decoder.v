(** * Decoding x86-64 instructions

    After volume 2 of Intel's manual: prefixes, opcode, ModR/M, SIB, displacement, immediate.
    Whatever is not listed here is [Invalid], and so is a prefix that an instruction has no use for.
    The exceptions are those that real code relies on: padding before a long NOP, REP RET, unused
    REX bits, and the address-size prefix before an instruction that has no address. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Parser Spec.X86.OperandDecoder Spec.X86.VexDecoder.
From Fieldsmith Require Import Spec.X86.EvexDecoder.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope parser_scope.

(** ** Operations that a field of three or four bits selects *)

Definition alu (digit : Z) (s : size) (dst : place) (src : source) : instruction :=
  match digit with
  | 0 => Arithmetic ADD s dst src | 1 => Logic OR s dst src
  | 2 => Arithmetic ADC s dst src | 3 => Arithmetic SBB s dst src
  | 4 => Logic AND s dst src | 5 => Arithmetic SUB s dst src
  | 6 => Logic XOR s dst src | _ => Arithmetic CMP s dst src
  end.

Definition shift_operation (digit : Z) : parser shift_op :=
  match digit with
  | 0 => Parsed ROL | 1 => Parsed ROR | 4 => Parsed SHL | 5 => Parsed SHR | 7 => Parsed SAR | _ => Invalid
  end.

Definition bit_operation (digit : Z) : parser bit_op :=
  match digit with 4 => Parsed BT | 5 => Parsed BTS | 6 => Parsed BTR | 7 => Parsed BTC | _ => Invalid end.

(** The low four bits of an opcode. Test 5 is parity. *)
Definition condition (opcode : Z) : parser condition_code :=
  let code t := Parsed {| tested := t; negated := Z.odd opcode |} in
  match bit_field opcode 1 3 with
  | 0 => code Overflow | 1 => code Below | 2 => code Zero | 3 => code BelowOrEqual
  | 4 => code Sign | 6 => code Less | 7 => code LessOrEqual | _ => Invalid
  end.

(** ** The opcode maps *)

Section Opcodes.
  (** Whether the operand-size prefix 66 came first, and the REX prefix. *)
  Variables (narrow : bool) (x : rex).

  Definition full_size : parser size :=
    if narrow then only_if (negb (rex_w x)) (Parsed Word) else Parsed (if rex_w x then Qword else Dword).

  Definition byte_size : parser size := only_if (negb narrow) (Parsed Byte).

  (** Many opcodes come in pairs, of which the even one works on bytes. *)
  Definition paired_size (opcode : Z) : parser size := if Z.even opcode then byte_size else full_size.

  Definition unprefixed (p : parser instruction) : parser instruction := only_if (negb (narrow || rex_present x)) p.

  (** The manual's "+r". *)
  Definition opcode_register (opcode : Z) : register := numbered_register (rex_b x) (bit_field opcode 0 3).

  Definition by_cl : parser source := Parsed (Place (Reg RCX)).

  (** Bit 1 of the opcode says which operand is the destination. *)
  Definition either_way (opcode : Z) (make : size -> place -> source -> instruction) : parser instruction :=
    s <- paired_size opcode ;; '(r, p) <- register_and_place x s ;;
    Parsed (if Z.testbit opcode 1 then make s (Reg r) (Place p) else make s p (Place (Reg r))).

  Definition with_accumulator (opcode : Z) (make : size -> place -> source -> instruction) : parser instruction :=
    s <- paired_size opcode ;; i <- immediate s ;; Parsed (make s (Reg RAX) i).

  Definition full_operands (make : size -> register -> place -> parser instruction) : parser instruction :=
    s <- full_size ;; '(r, p) <- register_and_place x s ;; make s r p.

  Definition group (opcode : Z) (make : Z -> size -> place -> parser instruction) : parser instruction :=
    s <- paired_size opcode ;; '(digit, p) <- digit_and_place x s ;; make digit s p.

  Definition shift_group (opcode : Z) (count : parser source) : parser instruction :=
    group opcode (fun digit s p => op <- shift_operation digit ;; n <- count ;; Parsed (Shift op s p n)).

  Definition double_shift (op : register -> shift_op) (count : parser source) : parser instruction :=
    full_operands (fun s r p => n <- count ;; Parsed (Shift (op r) s p n)).

  Definition extension (make : size -> register -> size -> place -> instruction) (from : size) : parser instruction :=
    s <- full_size ;; '(number, p) <- digit_and_place x from ;;
    only_if (size_bits from <? size_bits s) (Parsed (make s (numbered_register (rex_r x) number) from p)).

  Definition long_nop : parser instruction :=
    '(digit, _) <- digit_and_place x Dword ;; only_if (digit =? 0) (Parsed NOP).

  (** 0F 38 F6, after the prefix that tells ADCX from ADOX. *)
  Definition flag_addition (make : size -> register -> place -> instruction) : parser instruction :=
    let s := if rex_w x then Qword else Dword in
    opcode <- next_byte ;; only_if (opcode =? 0xF6) ('(r, p) <- register_and_place x s ;; Parsed (make s r p)).

  (** After 0F. *)
  Definition two_byte_opcode (opcode : Z) : parser instruction :=
    match opcode / 8 with
    | 8 | 9 (* 40 to 4F *) => cc <- condition opcode ;; full_operands (fun s r p => Parsed (CMOV cc s r p))
    | 16 | 17 (* 80 to 8F *) => cc <- condition opcode ;; unprefixed (RelativeField Dword (Parsed (JCC cc)))
    | 18 | 19 (* 90 to 9F *) =>
        cc <- condition opcode ;; s <- byte_size ;; '(digit, p) <- digit_and_place x s ;;
        only_if (digit =? 0) (Parsed (SET cc p))
    | 25 (* C8 to CF *) => s <- full_size ;; only_if (negb narrow) (Parsed (BSWAP s (opcode_register opcode)))
    | _ =>
        match opcode with
        | 0x1F => long_nop
        | 0x38 => only_if narrow (flag_addition ADCX)
        | 0xA3 | 0xAB | 0xB3 | 0xBB =>
            op <- bit_operation (bit_field opcode 3 3) ;;
            full_operands (fun s r p => Parsed (BitTest op s p (Place (Reg r))))
        | 0xA4 => double_shift SHLD (immediate Byte)
        | 0xA5 => double_shift SHLD by_cl
        | 0xAC => double_shift SHRD (immediate Byte)
        | 0xAD => double_shift SHRD by_cl
        | 0xAF => full_operands (fun s r p => Parsed (IMUL s r p (Place (Reg r))))
        | 0xB6 => extension MOVZX Byte
        | 0xB7 => extension MOVZX Word
        | 0xBA =>
            s <- full_size ;; '(digit, p) <- digit_and_place x s ;; op <- bit_operation digit ;;
            index <- immediate Byte ;; Parsed (BitTest op s p index)
        | 0xBE => extension MOVSX Byte
        | 0xBF => extension MOVSX Word
        | _ => Invalid
        end
    end.

  (** The opcodes that hold no register, condition or ALU operation in their bits. *)
  Definition single_opcode (opcode : Z) : parser instruction :=
    match opcode with
    | 0x0F => NextByte two_byte_opcode
    | 0x63 => extension MOVSX Dword
    | 0x68 => unprefixed (i <- immediate Dword ;; Parsed (PUSH i))
    | 0x69 => full_operands (fun s r p => i <- immediate s ;; Parsed (IMUL s r p i))
    | 0x6A => unprefixed (i <- immediate Byte ;; Parsed (PUSH i))
    | 0x6B => full_operands (fun s r p => i <- immediate Byte ;; Parsed (IMUL s r p i))
    | 0x80 | 0x81 => group opcode (fun digit s p => i <- immediate s ;; Parsed (alu digit s p i))
    | 0x83 => group opcode (fun digit s p => i <- immediate Byte ;; Parsed (alu digit s p i))
    | 0x84 | 0x85 => either_way opcode (Logic TEST)
    | 0x86 | 0x87 =>
        s <- paired_size opcode ;; '(r, p) <- register_and_place x s ;;
        match p with Reg other => Parsed (XCHG s other r) | Mem _ => Invalid end
    | 0x88 | 0x89 | 0x8A | 0x8B => either_way opcode MOV
    | 0x8D => full_operands (fun s r p => match p with Mem a => Parsed (LEA s r a) | Reg _ => Invalid end)
    | 0x98 (* CBW, CWDE and CDQE *) =>
        s <- full_size ;; Parsed (MOVSX s RAX (match s with Qword => Dword | Dword => Word | _ => Byte end) (Reg RAX))
    | 0xA8 | 0xA9 => with_accumulator opcode (Logic TEST)
    | 0xC0 | 0xC1 => shift_group opcode (immediate Byte)
    | 0xC3 => unprefixed (Parsed RET)
    | 0xC6 | 0xC7 => group opcode (fun digit s p => only_if (digit =? 0) (i <- immediate s ;; Parsed (MOV s p i)))
    | 0xC9 => unprefixed (Parsed LEAVE)
    | 0xD0 | 0xD1 => shift_group opcode (Parsed (Imm 1))
    | 0xD2 | 0xD3 => shift_group opcode by_cl
    | 0xE8 => unprefixed (RelativeField Dword (Parsed CALL))
    | 0xE9 => unprefixed (RelativeField Dword (Parsed JMP))
    | 0xEB => unprefixed (RelativeField Byte (Parsed JMP))
    | 0xF5 => unprefixed (Parsed CMC)
    | 0xF6 | 0xF7 =>
        group opcode (fun digit s p =>
          match digit with
          | 0 => i <- immediate s ;; Parsed (Logic TEST s p i)
          | 2 => Parsed (NOT s p)
          | 3 => Parsed (NEG s p)
          | 4 => only_if (Z.odd opcode) (Parsed (MUL s p))
          | _ => Invalid
          end)
    | 0xF8 => unprefixed (Parsed CLC)
    | 0xF9 => unprefixed (Parsed STC)
    | 0xFE | 0xFF =>
        group opcode (fun digit s p =>
          match digit with
          | 0 => Parsed (INC s p)
          | 1 => Parsed (DEC s p)
          | 6 => only_if (Z.odd opcode && negb narrow) (Parsed (PUSH (Place p)))
          | _ => Invalid
          end)
    | _ => Invalid
    end.

  Definition one_byte_opcode (opcode : Z) : parser instruction :=
    if (opcode <? 0x40) && (opcode mod 8 <? 4) then either_way opcode (alu (opcode / 8))
    else if (opcode <? 0x40) && (opcode mod 8 <? 6) then with_accumulator opcode (alu (opcode / 8))
    else
      match opcode / 8 with
      | 10 (* 50 to 57 *) => only_if (negb narrow) (Parsed (PUSH (Place (Reg (opcode_register opcode)))))
      | 11 (* 58 to 5F *) => only_if (negb narrow) (Parsed (POP (opcode_register opcode)))
      | 14 | 15 (* 70 to 7F *) => cc <- condition opcode ;; unprefixed (RelativeField Byte (Parsed (JCC cc)))
      | 18 (* 90 to 97. Unlike XCHG EAX, EAX, the NOP does not clear the upper half of RAX. *) =>
          s <- full_size ;; Parsed (match opcode_register opcode with RAX => NOP | r => XCHG s r RAX end)
      | 22 (* B0 to B7 *) =>
          s <- byte_size ;; r <- sized_register x s (rex_b x) (bit_field opcode 0 3) ;;
          i <- immediate s ;; Parsed (MOV s (Reg r) i)
      | 23 (* B8 to BF, the one place for a 64-bit immediate *) =>
          s <- full_size ;; value <- signed_field s ;; Parsed (MOV s (Reg (opcode_register opcode)) (Imm value))
      | _ => single_opcode opcode
      end.
End Opcodes.

(** ** Prefixes *)

(** REX counts only directly before the opcode. *)
Definition with_rex (byte : Z) (continue : rex -> Z -> parser instruction) : parser instruction :=
  if byte / 16 =? 4 then NextByte (continue (rex_prefix byte)) else continue no_rex byte.

Fixpoint exactly (bytes : list Z) (p : parser instruction) : parser instruction :=
  match bytes with [] => p | expected :: bytes => byte <- next_byte ;; only_if (byte =? expected) (exactly bytes p) end.

(** Assemblers pad with a long NOP behind several 66 and one 2E. *)
Fixpoint padding (most : nat) (byte : Z) : parser instruction :=
  match byte, most with
  | 0x2E, _ => exactly [0x0F; 0x1F] (long_nop no_rex)
  | 0x66, S most => NextByte (padding most)
  | _, _ => Invalid
  end.

Definition after_66 (byte : Z) : parser instruction :=
  if (byte =? 0x66) || (byte =? 0x2E) then padding 5 byte else with_rex byte (one_byte_opcode true).

Definition after_f3 (byte : Z) : parser instruction :=
  with_rex byte (fun x opcode =>
    match opcode with
    | 0xC3 => unprefixed false x (Parsed RET)
    | 0x0F =>
        opcode <- next_byte ;;
        match opcode with
        | 0x1E (* ENDBR64 *) => unprefixed false x (exactly [0xFA] (Parsed NOP))
        | 0x38 => flag_addition x ADOX
        | _ => Invalid
        end
    | _ => Invalid
    end).

Definition starting_with (byte : Z) : parser instruction :=
  match byte with
  | 0x66 => NextByte after_66
  | 0xF3 => NextByte after_f3
  | 0x62 => after_62
  | 0xC4 => after_c4
  | 0xC5 => after_c5
  | _ => with_rex byte (one_byte_opcode false)
  end.

(** OpenSSL's code pads these with the address-size prefix 67, which then has nothing to act on. *)
Definition has_no_address (i : instruction) : bool :=
  match i with
  | MOV _ (Reg _) (Place (Reg _)) | Arithmetic _ _ (Reg _) (Place (Reg _)) | Logic _ _ (Reg _) (Place (Reg _))
  | ADCX _ _ (Reg _) | ADOX _ _ (Reg _) | MULX _ _ _ (Reg _) | ShiftX _ _ _ (Reg _) _ => true
  | _ => false
  end.

Definition after_67 (byte : Z) : parser instruction :=
  i <- (if byte =? 0x67 then NextByte starting_with else starting_with byte) ;; only_if (has_no_address i) (Parsed i).

Definition decode : parser instruction :=
  byte <- next_byte ;; if byte =? 0x67 then NextByte after_67 else starting_with byte.
