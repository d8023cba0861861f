(* The checker. [Server] itself answers the requests that give a verdict. *)

let () =
  Process_limits.make_room ();
  Server.serve (Advisor.advisor, Function_advice.advisor)
    [ ("field", Description.field);
      ("lane_field", Description.lane_field);
      ("describe", Description.describe);
      ("synthesize", Synthesis.synthesize);
      ("library", Library_description.describe);
      ("glue", Glue_writer.describe);
      ("chain", Field_exponents.chain);
      ("roots", Field_exponents.roots) ]
