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

let check_identifier what name =
  let is_letter = function 'a' .. 'z' | 'A' .. 'Z' | '_' -> true | _ -> false in
  let is_tail c = is_letter c || ('0' <= c && c <= '9') in
  if name = "" || not (is_letter name.[0] && String.for_all is_tail name) then
    Json.fail "the %s %S is not an identifier" what name

let check_names (arguments : Contract.argument list) =
  let check seen ({ argument_name = name; _ } : Contract.argument) =
    check_identifier "argument name" name;
    if List.mem name seen then Json.fail "two arguments are called %s" name;
    name :: seen
  in
  ignore (List.fold_left check [] arguments)
