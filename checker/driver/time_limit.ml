(* A bound on processor time, for what no count of steps bounds well: numbers and polynomials can grow very fast.
   Time spent waiting for a busy machine does not count. *)

external set_cpu_alarm : int -> unit = "fieldsmith_set_cpu_alarm"

exception Expired

(* The result of [work ()], or nothing if it takes more than [seconds] or runs out of room. Calls do not nest. *)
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
