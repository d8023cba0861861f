(* The checker: one JSON request a line on standard input, one JSON reply a line on standard output. *)

external restart_with_deep_stack : string -> unit = "fieldsmith_restart_with_deep_stack"

let () =
  restart_with_deep_stack Sys.executable_name;
  (* A minor collection scans the whole stack, so make them rare. *)
  Gc.set { (Gc.get ()) with minor_heap_size = 1 lsl 20; space_overhead = 200 };
  Requests.serve ()
