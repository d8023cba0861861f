(* Glue for procedures that no library has. They come as [Routine_writer] writes them, and promise nothing. *)

open Function
open Language

let text key = Json.(field key to_string)
let count = Json.(field "count" to_z)
let bytes json = Json.(nat_of_int (field "bytes" to_int json))

let to_formal json =
  let name = text "name" json and bytes = bytes json in
  let array how =
    let extent word = ForEach (word, count json) in
    Array (how, name, bytes, Option.fold ~none:(Exactly (count json)) ~some:extent Json.(optional "per" to_string json))
  in
  match text "kind" json with
  | "public" -> PublicWord (name, bytes)
  | "secret" -> SecretWord (name, bytes)
  | _ -> array Json.(field "kind" (to_choice Routine_writer.uses) json)

let rec to_expr json =
  let part key = Json.field key to_expr json in
  match text "op" json with
  | "constant" -> Constant Json.(field "value" to_z json)
  | "get" -> Get (text "variable" json)
  | "fetch" -> Fetch (text "array" json, part "offset", bytes json)
  | "byte-swap" -> ByteSwap (part "a")
  | "same-start" -> SameStart (text "output" json, text "input" json)
  | _ -> Binary (Json.(field "op" (to_choice Routine_writer.operators) json), part "a", part "b")

let to_actual json =
  match Json.optional "offset" to_expr json with
  | Some offset when Json.(optional "op" to_string json) = None -> Pointer (text "array" json, offset)
  | _ -> ByValue (to_expr json)

let rec to_block earlier json =
  List.fold_right (fun first rest -> Then (first, rest)) (Json.to_list (to_command earlier) json) Skip

and to_command earlier json =
  let part key = Json.field key to_expr json and block key = Json.field key (to_block earlier) json in
  match text "kind" json with
  | "set" -> SetVariable (text "variable" json, part "value")
  | "reveal" -> Reveal (text "variable" json, part "value")
  | "put" -> Put (text "array" json, part "offset", bytes json, part "value")
  | "call" -> Call (List.assoc (text "callee" json) earlier, Json.(field "actuals" (to_list to_actual) json))
  | "if" -> If (part "condition", block "yes", block "no")
  | "while" -> While (part "condition", block "body")
  | _ -> Trap

let to_declarations json =
  let to_local json = { local_name = text "name" json; local_bytes = bytes json; local_count = count json } in
  let to_table json =
    let contents = Json.(field "contents" (to_list to_z) json) in
    { table_name = text "name" json; table_bytes = bytes json; table_count = Z.of_int (List.length contents);
      table_contents = Fun.const contents }
  in
  { variables = Json.(field "variables" (to_list to_string) json);
    locals = Json.(field "locals" (to_list to_local) json);
    tables = Json.(field "tables" (to_list to_table) json);
    aligned = Json.flag "aligned" ~default:false json;
    returned_word = Option.value (Json.optional "returned" to_expr json) ~default:(Constant Z.zero) }

let to_routine earlier json =
  let s =
    { formals = Json.(field "formals" (to_list to_formal) json);
      may_share = Json.flag "mayShare" ~default:false json;
      answers = Json.optional "returned" Fun.id json <> None;
      timing = Reveals (Fun.const []);
      erases = Option.value Json.(optional "erases" (to_choice Routine_writer.erasures) json) ~default:ErasesNothing }
  in
  if text "kind" json = "kernel" then Kernel (text "name" json, s, Straight PackedSteps.packed_contract)
  else Procedure (text "name" json, s, to_declarations json, Json.field "body" (to_block earlier) json)

(* Each routine comes after its callees. *)
let glue request =
  let add earlier json = (text "name" json, to_routine earlier json) :: earlier in
  let routines = List.fold_left add [] Json.(field "routines" (to_list Fun.id) request) in
  Glue_writer.of_routines request (List.rev_map snd routines)
