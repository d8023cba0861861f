(* {"request": "equivalent", "bounds", "reference", "program"} runs the E-graph alone, on two word programs. *)

let () =
  Requests.register "equivalent" (fun request ->
      let bounds = Json.(field "bounds" (to_list Program_json.to_interval) request) in
      let program name = Prune.prune (Json.field name Program_json.to_program request) in
      `Assoc [ ("equivalent", `Bool (Equivalence.equivalent bounds (program "reference") (program "program"))) ])
