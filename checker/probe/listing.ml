(* A decoded instruction as a mnemonic and operands, in a form that another disassembler can be brought to. *)

open Instruction

type operand =
  | At of size * place
  (* An address that is computed and not accessed. *)
  | Address of address
  | Value of size * Z.t

let condition_name cc =
  let plain, negated =
    match cc.tested with
    | Overflow -> ("o", "no")
    | Below -> ("b", "ae")
    | Zero -> ("e", "ne")
    | BelowOrEqual -> ("be", "a")
    | Sign -> ("s", "ns")
    | Less -> ("l", "ge")
    | LessOrEqual -> ("le", "g")
  in
  if cc.negated then negated else plain

let arithmetic_name = function ADD -> "add" | ADC -> "adc" | SUB -> "sub" | SBB -> "sbb" | CMP -> "cmp"
let logic_name = function AND -> "and" | OR -> "or" | XOR -> "xor" | TEST -> "test"
let bit_name = function BT -> "bt" | BTS -> "bts" | BTR -> "btr" | BTC -> "btc"

let shift_name = function
  | SHL -> "shl" | SHR -> "shr" | SAR -> "sar" | ROL -> "rol" | ROR -> "ror" | SHLD _ -> "shld" | SHRD _ -> "shrd"

let parts instruction =
  let reg s r = At (s, Reg r) and source s = function Place p -> At (s, p) | Imm value -> Value (s, value) in
  let count s = function Place p -> At (s, p) | Imm value -> Value (Byte, value) in
  match instruction with
  | MOV (s, dst, src) -> ("mov", [ At (s, dst); source s src ])
  | MOVZX (s, dst, from, src) -> ("movzx", [ reg s dst; At (from, src) ])
  | MOVSX (s, dst, from, src) -> ("movsx", [ reg s dst; At (from, src) ])
  | LEA (s, dst, address) -> ("lea", [ reg s dst; Address address ])
  | XCHG (s, a, b) -> ("xchg", [ reg s a; reg s b ])
  | BSWAP (s, r) -> ("bswap", [ reg s r ])
  | Arithmetic (op, s, dst, src) -> (arithmetic_name op, [ At (s, dst); source s src ])
  | INC (s, dst) -> ("inc", [ At (s, dst) ])
  | DEC (s, dst) -> ("dec", [ At (s, dst) ])
  | NEG (s, dst) -> ("neg", [ At (s, dst) ])
  | NOT (s, dst) -> ("not", [ At (s, dst) ])
  | ADCX (s, dst, src) -> ("adcx", [ reg s dst; At (s, src) ])
  | ADOX (s, dst, src) -> ("adox", [ reg s dst; At (s, src) ])
  | MUL (s, src) -> ("mul", [ At (s, src) ])
  | IMUL (s, dst, a, b) -> ("imul", [ reg s dst; At (s, a); source s b ])
  | MULX (s, high, low, src) -> ("mulx", [ reg s high; reg s low; At (s, src) ])
  | Logic (op, s, dst, src) -> (logic_name op, [ At (s, dst); source s src ])
  | ANDN (s, dst, inverted, src) -> ("andn", [ reg s dst; reg s inverted; At (s, src) ])
  | BZHI (s, dst, src, index) -> ("bzhi", [ reg s dst; At (s, src); reg s index ])
  | Shift (((SHLD fill | SHRD fill) as op), s, dst, n) -> (shift_name op, [ At (s, dst); reg s fill; source Byte n ])
  | Shift (op, s, dst, n) -> (shift_name op, [ At (s, dst); source Byte n ])
  | ShiftX (op, s, dst, src, n) -> (shift_name op ^ "x", [ reg s dst; At (s, src); count s n ])
  | BitTest (op, s, dst, index) -> (bit_name op, [ At (s, dst); count s index ])
  | CMOV (cc, s, dst, src) -> ("cmov" ^ condition_name cc, [ reg s dst; At (s, src) ])
  | SET (cc, dst) -> ("set" ^ condition_name cc, [ At (Byte, dst) ])
  | PUSH src -> ("push", [ source Qword src ])
  | POP dst -> ("pop", [ reg Qword dst ])
  | JCC cc -> ("j" ^ condition_name cc, [])
  | CLC -> ("clc", [])
  | STC -> ("stc", [])
  | CMC -> ("cmc", [])
  | LEAVE -> ("leave", [])
  | JMP -> ("jmp", [])
  | CALL -> ("call", [])
  | RET -> ("ret", [])
  | NOP -> ("nop", [])

let address_text = function
  | RipRelative -> "[rip]"
  | Indexed (base, index, displacement) ->
      let scaled (r, scale) = Refusal_text.register_name r ^ "*" ^ Z.to_string scale in
      let terms = List.filter_map Fun.id [ Option.map Refusal_text.register_name base; Option.map scaled index ] in
      "[" ^ String.concat "+" (terms @ [ Z.to_string displacement ]) ^ "]"

let operand_text operand =
  let sized s text = text ^ ":" ^ Z.to_string (size_bits s) in
  match operand with
  | At (s, Reg r) -> sized s (Refusal_text.register_name r)
  | At (s, Mem address) -> sized s (address_text address)
  | Address address -> address_text address
  | Value (s, value) -> Z.to_string (Machine.unsigned s value)

(* For example "mulx rax:64 rbx:64 [rip]:64 length=9 field=5+4 needs=BMI2". *)
let text (parsed : instruction Parser.parsed) =
  let mnemonic, operands = parts parsed.parsed_value in
  let field (at, width) = Printf.sprintf "field=%s+%d" (Z.to_string at) (Json.int_of_nat (size_bytes width)) in
  let needs feature = "needs=" ^ Refusal_text.feature_name feature in
  String.concat " "
    ((mnemonic :: List.map operand_text operands)
    @ [ "length=" ^ Z.to_string parsed.parsed_length ]
    @ Option.to_list (Option.map field parsed.relative_field)
    @ Option.to_list (Option.map needs (required_feature parsed.parsed_value)))
