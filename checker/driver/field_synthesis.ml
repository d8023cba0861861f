(* The requests that run the algebra check on word programs: synthesize and prove. *)

let oracle = Fieldsmith_search.Search.oracle

let of_variant (name, program) : Json.t =
  `Assoc
    [ ("name", `String name);
      ("program", Program_json.of_program program);
      ("live", Program_json.of_program (Prune.prune program)) ]

let synthesize request : Json.t =
  let json = Json.field "contract" Fun.id request in
  let field, settings, op = Field_contract.to_operation json in
  match Synthesize.synthesize oracle field settings op with
  | [] ->
      Json.fail "no template for %s could be proved to meet this contract%s"
        Json.(field "op" to_string json)
        (Option.fold ~none:"" ~some:(( ^ ) ": ") (Fieldsmith_search.Search.last_failure ()))
  | variants ->
      let contract = Operations.operation_contract field settings op in
      `Assoc (Field_requests.description contract @ [ ("variants", Json.of_list of_variant variants) ])

(* The algebra check on a word program. It says nothing about machine code. *)
let prove request : Json.t =
  let contract = Json.field "contract" Field_contract.of_json request in
  let program = Json.field "program" Program_json.to_program request in
  `Assoc [ ("proved", `Bool (AlgebraCheck.prove oracle contract program)) ]

let () =
  Requests.register "synthesize" synthesize;
  Requests.register "prove" prove
