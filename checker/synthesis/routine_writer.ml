(* Writes routines as toolchain/library.ts reads them. A call names its callee. *)

open Function
open Language

let of_count n : Json.t = `Int (Json.int_of_nat n)
let of_small = Program_writer.of_small
let tagged key tag members : Json.t = `Assoc ((key, `String tag) :: members)
let sized name bytes = [ ("name", `String name); ("bytes", of_count bytes) ]
let name_in choices x = Json.(to_string (of_choice choices x))
let uses = [ ("reads", Reads); ("writes", Writes); ("updates", Updates) ]

let of_formal = function
  | PublicWord (name, bytes) -> tagged "kind" "public" (sized name bytes)
  | SecretWord (name, bytes) -> tagged "kind" "secret" (sized name bytes)
  | Array (how, name, bytes, extent) ->
      let count =
        match extent with
        | Exactly count -> [ ("count", of_small count) ]
        | ForEach (word, count) -> [ ("count", of_small count); ("per", `String word) ]
      in
      tagged "kind" (name_in uses how) (sized name bytes @ count)

let operators =
  [ ("add", Added); ("sub", Subtracted); ("mul", Multiplied); ("and", BitAnd); ("or", BitOr); ("xor", BitXor);
    ("shl", Raised); ("shr", Lowered); ("below", IsBelow); ("equal", IsEqual) ]

let rec of_expr = function
  | Constant n -> tagged "op" "constant" [ ("value", Json.of_z (Z.extract n 0 64)) ]
  | Get variable -> tagged "op" "get" [ ("variable", `String variable) ]
  | Fetch (array, offset, bytes) -> tagged "op" "fetch" (("bytes", of_count bytes) :: address array offset)
  | Binary (op, a, b) -> tagged "op" (name_in operators op) [ ("a", of_expr a); ("b", of_expr b) ]
  | ByteSwap a -> tagged "op" "byte-swap" [ ("a", of_expr a) ]
  | SameStart (output, input) -> tagged "op" "same-start" [ ("output", `String output); ("input", `String input) ]

and address array offset = [ ("array", `String array); ("offset", of_expr offset) ]

let of_actual = function Pointer (array, offset) -> `Assoc (address array offset) | ByValue e -> of_expr e

let rec of_block command : Json.t = `List (prepend command [])

and prepend command rest =
  let one kind members = tagged "kind" kind members :: rest in
  let assignment kind variable e = one kind [ ("variable", `String variable); ("value", of_expr e) ] in
  match command with
  | Skip -> rest
  | Then (first, second) -> prepend first (prepend second rest)
  | SetVariable (variable, e) -> assignment "set" variable e
  | Reveal (variable, e) -> assignment "reveal" variable e
  | Put (array, offset, bytes, e) ->
      one "put" (address array offset @ [ ("bytes", of_count bytes); ("value", of_expr e) ])
  | Call (callee, actuals) ->
      one "call" [ ("callee", `String (routine_name callee)); ("actuals", Json.of_list of_actual actuals) ]
  | If (condition, yes, no) ->
      one "if" [ ("condition", of_expr condition); ("yes", of_block yes); ("no", of_block no) ]
  | While (condition, body) -> one "while" [ ("condition", of_expr condition); ("body", of_block body) ]
  | Trap -> one "trap" []

let erasures =
  [ ("nothing", ErasesNothing); ("stack", ErasesStack); ("stack-and-registers", ErasesStackAndRegisters) ]

(* [contents] gives what is written of a table, which may be costly to compute. *)
let of_routine ~contents routine =
  let s = specification_of routine in
  let head = [ ("name", `String (routine_name routine)); ("formals", Json.of_list of_formal s.formals) ] in
  match routine with
  | Kernel _ -> tagged "kind" "kernel" head
  | Procedure (_, _, d, body) ->
      let of_local x = `Assoc (sized x.local_name x.local_bytes @ [ ("count", of_small x.local_count) ]) in
      let of_table x = `Assoc (sized x.table_name x.table_bytes @ [ ("contents", contents x) ]) in
      tagged "kind" "procedure"
        (head
        @ [ ("mayShare", `Bool s.may_share);
            ("erases", Json.of_choice erasures s.erases);
            ("variables", Json.of_list Json.of_string d.variables);
            ("locals", Json.of_list of_local d.locals);
            ("tables", Json.of_list of_table d.tables);
            ("aligned", `Bool d.aligned);
            ("body", of_block body) ]
        @ if s.answers then [ ("returned", of_expr d.returned_word) ] else [])
