(* Answers the requests that only tests make, in the checker's own protocol. *)

let () =
  Process_limits.make_room ();
  Hardware.prepare ();
  Server.serve (Advisor.advisor, Function_advice.advisor)
    [ ("list", Model_requests.list);
      ("compare", Model_requests.compare);
      ("features", Model_requests.features);
      ("equivalent", Program_requests.equivalent);
      ("judge", Program_requests.judge);
      ("proposals", Program_requests.proposals);
      ("glue", Procedure_requests.glue);
      ("specified", Specifications.specified);
      ("x25519", Ladder_requests.x25519);
      ("is-ladder", Ladder_requests.is_ladder) ]
