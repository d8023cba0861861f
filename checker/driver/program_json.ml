(* Programs and arguments in the shapes of ir/program.ts. A variable is a number and a constant is a string. *)

open Ir

(* Wide enough for the square of the largest modulus, and small enough that no power of two is costly. *)
let max_bits = 8192

let to_variable json = Z.of_int (Json.to_int json)
let to_bits json = Z.of_int (Json.to_int_within 0 max_bits json)
let to_operand : Json.t -> operand = function `Int v -> Var (Z.of_int v) | json -> Const (Json.to_z json)

let to_type json =
  let name = Json.to_string json in
  let read format make = Scanf.sscanf name format (fun bits -> make (to_bits (`Int bits))) in
  try
    if name = "exact" then Exact
    else if String.starts_with ~prefix:"u" name then read "u%u%!" (fun bits -> Unsigned bits)
    else read "i%u%!" (fun bits -> Signed bits)
  with Scanf.Scan_failure _ | Failure _ | End_of_file -> Json.expected "a word type such as u64" json

let to_statement json =
  let op = Json.(field "op" to_string json) in
  let bits () = Json.field "bits" to_bits json and count () = Json.field "count" to_bits json in
  let malformed () = Json.fail "no statement is called %S and has that many arguments and results" op in
  let operation = function
    | "copy", [ a ] -> Copy a
    | "add", [ a; b ] -> Add (a, b)
    | "sub", [ a; b ] -> Sub (a, b)
    | "mul", [ a; b ] -> Mul (a, b)
    | "and", [ a; b ] -> And (a, b)
    | "or", [ a; b ] -> Or (a, b)
    | "xor", [ a; b ] -> Xor (a, b)
    | "shl", [ a ] -> ShiftLeft (a, count ())
    | "shr", [ a ] -> ShiftRight (a, count ())
    | "funnel", [ high; low ] -> Funnel (bits (), high, low, count ())
    | "select", [ condition; if_zero; otherwise ] -> Select (condition, if_zero, otherwise)
    | _ -> malformed ()
  in
  match (op, Json.(field "dst" (to_list to_variable) json), Json.(field "args" (to_list to_operand) json)) with
  | "addcarry", [ sum; carry ], [ carry_in; a; b ] -> AddCarry (sum, carry, bits (), carry_in, a, b)
  | "subborrow", [ low; borrow ], [ borrow_in; a; b ] -> SubBorrow (low, borrow, bits (), borrow_in, a, b)
  | "mulwide", [ low; high ], [ a; b ] -> MulWide (low, high, bits (), a, b)
  | _, [ result ], args -> Assign (result, Json.field "type" to_type json, operation (op, args))
  | _ -> malformed ()

let to_program json =
  { inputs = Json.(field "inputs" (to_list to_variable) json);
    body = Json.(field "body" (to_list to_statement) json);
    outputs = Json.(field "outputs" (to_list to_operand) json) }

let of_small n : Json.t = `Int (Z.to_int n)
let of_operand = function Var v -> of_small v | Const c -> Json.of_z c

let of_type = function
  | Unsigned bits -> `String ("u" ^ Z.to_string bits)
  | Signed bits -> `String ("i" ^ Z.to_string bits)
  | Exact -> `String "exact"

let of_statement statement : Json.t =
  let make op results args rest =
    let dst = Json.of_list of_small results and args = Json.of_list of_operand args in
    `Assoc (("op", `String op) :: ("dst", dst) :: ("args", args) :: rest)
  in
  let bits n = ("bits", of_small n) and count n = ("count", of_small n) in
  match statement with
  | AddCarry (sum, carry, n, carry_in, a, b) -> make "addcarry" [ sum; carry ] [ carry_in; a; b ] [ bits n ]
  | SubBorrow (low, borrow, n, borrow_in, a, b) -> make "subborrow" [ low; borrow ] [ borrow_in; a; b ] [ bits n ]
  | MulWide (low, high, n, a, b) -> make "mulwide" [ low; high ] [ a; b ] [ bits n ]
  | Assign (result, word_type, operation) -> (
      let assign op args rest = make op [ result ] args (("type", of_type word_type) :: rest) in
      match operation with
      | Copy a -> assign "copy" [ a ] []
      | Add (a, b) -> assign "add" [ a; b ] []
      | Sub (a, b) -> assign "sub" [ a; b ] []
      | Mul (a, b) -> assign "mul" [ a; b ] []
      | And (a, b) -> assign "and" [ a; b ] []
      | Or (a, b) -> assign "or" [ a; b ] []
      | Xor (a, b) -> assign "xor" [ a; b ] []
      | ShiftLeft (a, n) -> assign "shl" [ a ] [ count n ]
      | ShiftRight (a, n) -> assign "shr" [ a ] [ count n ]
      | Funnel (width, high, low, n) -> assign "funnel" [ high; low ] [ bits width; count n ]
      | Select (condition, if_zero, otherwise) -> assign "select" [ condition; if_zero; otherwise ] [])

let of_program program : Json.t =
  `Assoc
    [ ("inputs", Json.of_list of_small program.inputs);
      ("body", Json.of_list of_statement program.body);
      ("outputs", Json.of_list of_operand program.outputs) ]

let passings = Contract.[ ("scalar", Scalar); ("in", InArray); ("out", OutArray); ("inout", InOutArray) ]

let to_interval json =
  match Json.(to_list to_z json) with [ low; high ] -> (low, high) | _ -> Json.expected "a pair of bounds" json

let to_element_bytes json =
  match json with `Int ((1 | 2 | 4 | 8) as n) -> Json.nat_of_int n | _ -> Json.expected "1, 2, 4 or 8" json

let to_argument json : Contract.argument =
  { argument_name = Json.(field "name" to_string json);
    passed = Json.(field "passed" (to_choice passings) json);
    element_bytes = Json.field "elementBytes" to_element_bytes json;
    public = Json.(field "public" to_bool json);
    bounds = Json.(field "bounds" (to_list to_interval) json) }

let of_interval (low, high) = Json.(of_list of_z [ low; high ])

let of_argument (argument : Contract.argument) : Json.t =
  `Assoc
    [ ("name", `String argument.argument_name);
      ("passed", Json.of_choice passings argument.passed);
      ("elementBytes", `Int (Json.int_of_nat argument.element_bytes));
      ("public", `Bool argument.public);
      ("bounds", Json.of_list of_interval argument.bounds) ]

(* [Ir.run], with a table in place of the chain of closures that makes it quadratic. For diagnostics only. *)
let evaluate program inputs =
  let values = Hashtbl.create 1024 in
  let environment v = Option.value (Hashtbl.find_opt values v) ~default:Z.zero in
  List.iter2 (Hashtbl.replace values) (List.rev program.inputs) (List.rev inputs);
  let step statement =
    let after = run_statement environment statement in
    let results =
      match statement with
      | Assign (result, _, _) -> [ result ]
      | AddCarry (low, high, _, _, _, _) | SubBorrow (low, high, _, _, _, _) | MulWide (low, high, _, _, _) ->
          [ low; high ]
    in
    List.iter (fun v -> Hashtbl.replace values v (after v)) results
  in
  List.iter step program.body;
  List.map (operand_value environment) program.outputs
