(* The names of all the variants that the templates propose. Synthesis drops a variant that is not proved without a
   word, which costs speed and nothing else, so the tests compare the two lists. *)

let proposals request : Json.t =
  let field, settings, op = Json.field "contract" Field_contract.to_operation request in
  `Assoc [ ("names", Json.of_list (fun (name, _) -> `String name) (Catalog.catalog field settings op)) ]

let () = Requests.register "proposals" proposals
