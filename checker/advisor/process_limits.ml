(* The room and the time that the checker's process has. *)

external restart_with_deep_stack : string -> unit = "fieldsmith_restart_with_deep_stack"
external set_cpu_alarm : int -> unit = "fieldsmith_set_cpu_alarm"

let make_room () =
  restart_with_deep_stack Sys.executable_name;
  (* A minor collection scans the whole stack, so make them rare. *)
  Gc.set { (Gc.get ()) with minor_heap_size = 1 lsl 20; space_overhead = 120 }

exception Expired

(* The result of [work ()], or nothing if it takes more than [seconds] or runs out of room. Calls do not nest.
   No count of steps bounds the work well, as numbers and polynomials can grow very fast. Time spent waiting for a busy
   machine does not count. *)
let within ~seconds work =
  let running = ref true in
  Sys.set_signal Sys.sigvtalrm (Signal_handle (fun _ -> if !running then raise Expired));
  set_cpu_alarm seconds;
  let stop () =
    running := false;
    set_cpu_alarm 0
  in
  match work () with
  | result -> stop (); Some result
  | exception (Expired | Stack_overflow | Out_of_memory | Z.Overflow) -> stop (); None
  | exception other -> stop (); raise other
