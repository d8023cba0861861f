(* The provers and the templates on their own, with no machine code. *)

(* The E-graph, on two word programs. *)
let equivalent request : Json.t =
  let bounds = Json.(field "bounds" (to_list Program_json.to_interval) request) in
  let program name = Prune.prune (Json.field name Program_json.to_program request) in
  `Assoc [ ("equivalent", `Bool (Equivalence.equivalent bounds (program "reference") (program "program"))) ]

(* Whether a contract admits the inputs, and what is wrong with the outputs. *)
let judge request : Json.t =
  let contract = (Subject.of_request request).contract in
  let ins = Json.(field "inputs" (to_list to_z) request) and outs = Json.(field "outputs" (to_list to_z) request) in
  let due = List.length (Contract.output_bounds contract) in
  if List.length outs <> due then Json.fail "the contract has %d outputs, not %d" due (List.length outs);
  let admitted = Field_judge.admits contract ins in
  let found = if admitted then Field_judge.fault contract ins outs else None in
  `Assoc [ ("admitted", `Bool admitted); ("fault", Option.fold ~none:`Null ~some:Field_judge.of_fault found) ]

(* The names of all the variants that the templates propose. Synthesis drops a variant that is not proved without a
   word, which costs speed and nothing else, so the tests compare the two lists. *)
let proposals request : Json.t =
  let field, settings, op = Json.field "contract" Field_contract.to_operation request in
  `Assoc [ ("names", Json.of_list (fun (l, _) -> `String l.Labels.label_name) (Catalog.catalog field settings op)) ]
