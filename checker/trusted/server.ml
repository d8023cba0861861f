let prove (advisor : Verdict.advisor) request : Json.t =
  let program = Json.field "program" Program_json.to_program request in
  let contract = (Subject.of_request request).contract in
  let proved =
    match Json.optional "hint" advisor.read_hint request with
    | None -> Option.is_some (Certify.find_proof advisor.oracle contract None program)
    | hint -> Certify.proved_by_hint advisor.oracle contract hint program
  in
  `Assoc [ ("proved", `Bool proved) ]

let symbols request : Json.t =
  let file = Excerpt.read_file Json.(field "object" to_string request) in
  let describe (s : Object_file.symbol) =
    `Assoc [ ("name", `String s.symbol); ("global", `Bool s.global); ("code", `Bool (Excerpt.is_code file s)) ]
  in
  `Assoc [ ("symbols", Json.of_list describe file.symbols) ]

let dispatch (advisor, for_functions) others request =
  match Json.(field "request" to_string request) with
  | "certify" -> Verdict.answer advisor request
  | "certify_functions" -> Whole_functions.answer for_functions request
  | "prove" -> prove advisor request
  | "symbols" -> symbols request
  | name -> (
      match List.assoc_opt name others with
      | Some handler -> handler request
      | None -> Json.fail "unknown request %S" name)

let answer advisor others line : Json.t =
  let error ?(more = []) message = `Assoc (("error", `String message) :: more) in
  match dispatch advisor others (Yojson.Safe.from_string line) with
  | reply -> reply
  | exception Json.Invalid (Request, message) -> error message
  | exception Json.Invalid (Setting name, message) -> error message ~more:[ ("setting", `String name) ]
  | exception Json.Invalid (Object, message) -> error message ~more:[ ("object", `Bool true) ]
  | exception Yojson.Json_error message -> error ("the request is not JSON: " ^ message)
  | exception Stack_overflow -> error "the input is too large: the checker ran out of stack"
  | exception Out_of_memory -> error "the input is too large: the checker ran out of memory"
  | exception Z.Overflow -> error "the input needs a number that is too large to compute"
  | exception other -> error ("the checker failed: " ^ Printexc.to_string other) ~more:[ ("internal", `Bool true) ]

let rec serve advisor others =
  match input_line stdin with
  | exception End_of_file -> ()
  | line ->
      if String.trim line <> "" then print_endline (Yojson.Safe.to_string (answer advisor others line));
      serve advisor others
