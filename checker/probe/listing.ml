(* A decoded instruction as text, in a form that another disassembler can be brought to. *)

open Instruction
open Mnemonics

let address_text = function
  | RipRelative -> "[rip]"
  | Indexed (base, index, displacement) ->
      let scaled (r, scale) = Refusal_text.register_name r ^ "*" ^ Z.to_string scale in
      let terms = List.filter_map Fun.id [ Option.map Refusal_text.register_name base; Option.map scaled index ] in
      "[" ^ String.concat "+" (terms @ [ Z.to_string displacement ]) ^ "]"

let vector_name bytes n =
  if n >= 32 then Printf.sprintf "k%d" (n - 32)
  else Printf.sprintf "%cmm%d" (if bytes > 32 then 'z' else if bytes > 16 then 'y' else 'x') n

let operand_text operand =
  let sized s text = text ^ ":" ^ Z.to_string (size_bits s) in
  match operand with
  | At (s, Reg r) -> sized s (Refusal_text.register_name r)
  | At (s, Mem address) -> sized s (address_text address)
  | VectorAt (bytes, Vreg n) -> vector_name bytes (Json.int_of_nat n)
  | VectorAt (bytes, Vmem address) -> Printf.sprintf "%s:%d" (address_text address) (8 * bytes)
  | VectorAt (_, Vrepeated (s, address)) -> sized s (address_text address) ^ "{all}"
  | Under (mask, clears) -> Printf.sprintf "{k%d}%s" mask (if clears then "{z}" else "")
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
