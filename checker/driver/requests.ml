(* The table of requests. Whatever goes wrong in a handler becomes an error reply, never a verdict. *)

let handlers : (string, Json.t -> Json.t) Hashtbl.t = Hashtbl.create 16

(* [register name handler] answers {"request": name, ...}. The handler is given the whole request. *)
let register name handler = Hashtbl.replace handlers name handler

let handlers_by_kind : (string * string, Json.t -> Json.t) Hashtbl.t = Hashtbl.create 16

(* [register_for ~kind name handler] takes over the requests [name] whose contract is of that kind. *)
let register_for ~kind name handler = Hashtbl.replace handlers_by_kind (name, kind) handler

let find_handler name request =
  match Json.(optional "contract" (optional "kind" to_string) request) with
  | Some (Some kind) when Hashtbl.mem handlers_by_kind (name, kind) -> Hashtbl.find_opt handlers_by_kind (name, kind)
  | _ -> Hashtbl.find_opt handlers name

let dispatch request =
  let name = Json.(field "request" to_string request) in
  match find_handler name request with
  | Some handler -> handler request
  | None -> Json.fail "unknown request %S" name

let answer line : Json.t =
  let error message = `Assoc [ ("error", `String message) ] in
  let fault message = `Assoc [ ("error", `String message); ("internal", `Bool true) ] in
  match dispatch (Yojson.Safe.from_string line) with
  | reply -> reply
  | exception Json.Invalid message -> error message
  | exception Yojson.Json_error message -> error ("the request is not JSON: " ^ message)
  | exception Stack_overflow -> error "the input is too large: the checker ran out of stack"
  | exception Out_of_memory -> error "the input is too large: the checker ran out of memory"
  | exception Z.Overflow -> error "the input needs a number that is too large to compute"
  | exception other -> fault ("the checker failed: " ^ Printexc.to_string other)

let rec serve () =
  match input_line stdin with
  | exception End_of_file -> ()
  | line ->
      if String.trim line <> "" then print_endline (Yojson.Safe.to_string (answer line));
      serve ()
