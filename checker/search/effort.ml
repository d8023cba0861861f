(* The search counts its own steps, so whether it gives up depends on neither the machine nor its load. *)

(* Carries a phrase that completes "the proof search gave up: ...". *)
exception Gave_up of string

type t = { mutable left : int }

let give_up reason = raise (Gave_up reason)
let allow steps = { left = steps }

let spend effort steps =
  effort.left <- effort.left - steps;
  if effort.left < 0 then give_up "it reached its effort limit"
