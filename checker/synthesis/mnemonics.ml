(* An instruction as Intel's mnemonic and operands. All forms of a vector move are "vmov", and EVEX's forms of
   one operation on lanes of different sizes may share a name. *)

open Instruction

type operand =
  | At of size * place
  (* An address that is computed and not accessed. *)
  | Address of address
  | Value of size * Z.t
  (* So many bytes of a vector register or of memory. *)
  | VectorAt of int * vector_place
  (* The mask that steers the first operand, and whether it clears the other lanes. *)
  | Under of int * bool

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

let size_letter = function Byte -> "b" | Word -> "w" | Dword -> "d" | Qword -> "q"
let lane_name = function
  | VPADD -> "vpadd" | VPSUB -> "vpsub" | VPMULUDQ -> "vpmulud" | VPMULL -> "vpmull"
  | VPMINU -> "vpminu" | VPCMPGT -> "vpcmpgt" | VPSLL -> "vpsll" | VPSRL -> "vpsrl"
  | VPSRA -> "vpsra" | VPROL -> "vprol" | VPROR -> "vpror" | VPSHLD _ -> "vpshld" | VPSHRD _ -> "vpshrd"
  | LOW52 -> "vpmadd52lu" | HIGH52 -> "vpmadd52hu"

let vector_logic_name = function VPAND -> "vpand" | VPANDN -> "vpandn" | VPOR -> "vpor" | VPXOR -> "vpxor"

(* The name, whether there is a first source, and whether there is an immediate. *)
let shuffle_form op =
  let by_lane names = List.assoc (Json.int_of_nat (Lanes.shuffled_bytes op)) names in
  let by_size stem = by_lane [ (4, stem ^ "d"); (8, stem ^ "q") ] in
  match op with
  | VPBROADCAST _ ->
      let names = [ (4, "vpbroadcastd"); (8, "vpbroadcastq"); (16, "vbroadcasti128"); (32, "vbroadcasti256") ] in
      (by_lane names, false, false)
  | VINSERT _ -> (by_lane [ (16, "vinserti128"); (32, "vinserti256") ], true, true)
  | VPUNPCKL _ -> (by_lane [ (4, "vpunpckldq"); (8, "vpunpcklqdq") ], true, false)
  | VPUNPCKH _ -> (by_lane [ (4, "vpunpckhdq"); (8, "vpunpckhqdq") ], true, false)
  | VPMOVZXDQ -> ("vpmovzxdq", false, false)
  | VPSHUFD -> ("vpshufd", false, true)
  | VSHUFPS -> ("vshufps", true, true)
  | VPSHUFB -> ("vpshufb", true, false)
  | VPSLLDQ -> ("vpslldq", false, true)
  | VPSRLDQ -> ("vpsrldq", false, true)
  | VPALIGNR -> ("vpalignr", true, true)
  | VPBLENDD -> ("vpblendd", true, true)
  | VPERM _ -> (by_size "vperm", true, false)
  | VPERM2 _ -> (by_size "vpermt2", true, false)
  | VALIGN _ -> (by_size "valign", true, true)
  | VSHUFI64X2 -> ("vshufi128", true, true)
  | VPERMQ -> ("vpermq", false, true)
  | VPERM2I128 -> ("vperm2i128", true, true)

let mask_number n = Json.int_of_nat n - Json.int_of_nat (mask_register O)

let rec vector_parts instruction =
  let at width p = VectorAt (Json.int_of_nat width, p) and xmm n = VectorAt (16, Vreg n) and byte n = Value (Byte, n) in
  let reg width n = at width (Vreg n) in
  match instruction with
  | VMOV (width, dst, src) -> ((if Json.int_of_nat width = 8 then "vmovq" else "vmov"), [ at width dst; at width src ])
  | Lanewise (((VPSHLD n | VPSHRD n) as op), s, width, dst, a, b) ->
      (lane_name op ^ size_letter s, [ reg width dst; reg width a; at width b; byte n ])
  | Lanewise (op, s, width, dst, a, b) ->
      let variable = if List.mem op [ VPSLL; VPSRL; VPSRA ] then "v" else "" in
      (lane_name op ^ variable ^ size_letter s, [ reg width dst; reg width a; at width b ])
  | LanewiseImmediate (op, s, width, dst, a, n) ->
      (lane_name op ^ size_letter s, [ reg width dst; reg width a; byte n ])
  | VectorLogic (op, width, dst, a, b) ->
      let name = vector_logic_name op and size = if Json.int_of_nat width = 8 then "b" else "w" in
      let on_masks = "k" ^ String.sub name 2 (String.length name - 2) ^ size in
      ((if mask_number dst < 0 then name else on_masks), [ reg width dst; reg width a; at width b ])
  | Shuffle (op, width, dst, a, b, n) ->
      let name, has_first, has_immediate = shuffle_form op and only_if there x = if there then [ x ] else [] in
      let sources = only_if has_first (reg width a) @ [ at (Lanes.second_bytes op width) b ] in
      (name, (reg width dst :: sources) @ only_if has_immediate (byte n))
  | VEXTRACT (bytes, width, dst, src, n) ->
      (Printf.sprintf "vextracti%d" (8 * Json.int_of_nat bytes), [ at bytes dst; reg width src; byte n ])
  | VMOVD (s, dst, src) -> ("vmov" ^ size_letter s, [ xmm dst; At (s, src) ])
  | VPINSR (s, dst, a, src, n) -> ("vpinsr" ^ size_letter s, [ xmm dst; xmm a; At (s, src); byte n ])
  | VPEXTR (s, dst, src, n) when Z.equal n Z.zero -> ("vmov" ^ size_letter s, [ At (s, dst); xmm src ])
  | VPEXTR (s, dst, src, n) -> ("vpextr" ^ size_letter s, [ At (s, dst); xmm src; byte n ])
  | VZEROUPPER -> ("vzeroupper", [])
  | VPMADD52 (half, width, dst, a, b) -> (lane_name half ^ "q", [ reg width dst; reg width a; at width b ])
  | VPTERNLOG (width, dst, a, b, n) -> ("vpternlog", [ reg width dst; reg width a; at width b; byte n ])
  | TwoTables (s, width, dst, index, a, b) ->
      ("vperm2" ^ size_letter s, [ reg width dst; reg width index; reg width a; at width b ])
  | BroadcastRegister (s, width, dst, src) -> ("vpbroadcast" ^ size_letter s, [ reg width dst; At (s, Reg src) ])
  | VPCMPU (s, width, dst, a, b, n) -> ("vpcmpu" ^ size_letter s, [ xmm dst; reg width a; at width b; byte n ])
  | KMOV (bits, dst, src) -> ((if Json.int_of_nat bits = 8 then "kmovb" else "kmovw"), [ xmm dst; At (Dword, Reg src) ])
  | MaskedLoad (_, width, dst, _, src) -> ("vmov", [ reg width dst; at width (Vmem src) ])
  | MaskedStore (_, width, dst, mask, src) ->
      ("vmov", [ at width (Vmem dst); reg width src; Under (mask_number mask, false) ])
  | Masked (_, width, dst, mask, otherwise, inner) ->
      let name, operands = vector_parts inner in
      let kept = match otherwise with Some n when n <> dst -> [ reg width n ] | _ -> [] in
      (name, operands @ kept @ [ Under (mask_number mask, otherwise = None) ])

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
  | Vector v | Avx512 v -> vector_parts v
