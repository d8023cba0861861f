(* The untrusted argument of [Server.serve]. *)

let default_seconds = 60

let attempt (problem : Verdict.problem) request =
  let seconds = Option.value Json.(optional "timeLimit" (to_int_within 1 86_400) request) ~default:default_seconds in
  let search = Json.flag "counterexample" ~default:true request in
  match problem.subject.loop with
  | Some loop -> Loop_advice.attempt loop problem ~seconds ~search request
  | None -> Straight_advice.attempt problem ~seconds ~search request

let advisor : Verdict.advisor =
  { reach = (fun file entry -> Reach.ranges file entry);
    attempt;
    oracle = Fieldsmith_search.Search.oracle;
    read_hint = Hint_json.to_hint }
