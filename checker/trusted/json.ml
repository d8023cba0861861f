type t = Yojson.Safe.t
type culprit = Request | Setting of string | Object

exception Invalid of culprit * string

let blame culprit format = Printf.ksprintf (fun message -> raise (Invalid (culprit, message))) format
let fail format = blame Request format

let expected what (json : t) =
  let text = Yojson.Safe.to_string json in
  fail "expected %s, found %s" what (if String.length text > 40 then String.sub text 0 40 ^ "..." else text)

let to_string : t -> string = function `String text -> text | json -> expected "a string" json
let to_bool : t -> bool = function `Bool flag -> flag | json -> expected "true or false" json
let to_int : t -> int = function `Int n -> n | json -> expected "an integer" json
let to_list read : t -> _ list = function `List items -> List.map read items | json -> expected "a list" json

let to_int_within low high json =
  let n = to_int json in
  if low <= n && n <= high then n else expected (Printf.sprintf "an integer from %d to %d" low high) json

let is_numeral text =
  let after prefix text =
    let n = String.length prefix in
    if String.starts_with ~prefix text then Some (String.sub text n (String.length text - n)) else None
  in
  let all digits text = text <> "" && String.for_all (String.contains digits) text in
  let magnitude = Option.value (after "-" text) ~default:text in
  match after "0x" magnitude with
  | Some digits -> all "0123456789abcdefABCDEF" digits
  | None -> all "0123456789" magnitude

let to_z : t -> Z.t = function
  | `Int n -> Z.of_int n
  | (`String text | `Intlit text) when is_numeral text -> Z.of_string text
  | json -> expected "an integer" json

let to_choice choices json =
  match List.assoc_opt (to_string json) choices with
  | Some choice -> choice
  | None -> expected ("one of " ^ String.concat ", " (List.map fst choices)) json

let optional name read : t -> _ option = function
  | `Assoc members -> (
      match List.assoc_opt name members with
      | None | Some `Null -> None
      | Some member -> Some (read member))
  | json -> expected "an object" json

let field name read json =
  match optional name read json with Some value -> value | None -> fail "the member %S is missing" name

let flag name ~default json = Option.value (optional name to_bool json) ~default

let of_z n : t = `String (Z.format "%#x" n)
let of_string text : t = `String text
let of_bytes bytes : t = `String (String.concat "" (List.map (Printf.sprintf "%02x") bytes))
let of_list write items : t = `List (List.map write items)
let of_choice choices choice : t = `String (fst (List.find (fun (_, c) -> c = choice) choices))

let rec nat_of_int n = if n <= 0 then Datatypes.O else Datatypes.S (nat_of_int (n - 1))
let rec int_of_nat = function Datatypes.O -> 0 | Datatypes.S n -> 1 + int_of_nat n
