(* Writes programs and arguments as [Program_json] reads them. *)

open Ir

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

let of_interval (low, high) = Json.(of_list of_z [ low; high ])

let of_argument (argument : Contract.argument) : Json.t =
  `Assoc
    [ ("name", `String argument.argument_name);
      ("passed", Json.of_choice Program_json.passings argument.passed);
      ("elementBytes", `Int (Json.int_of_nat argument.element_bytes));
      ("public", `Bool argument.public);
      ("bounds", Json.of_list of_interval argument.bounds) ]
