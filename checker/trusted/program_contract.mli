(** Reads the contracts that promise the outputs of reference programs. *)

val to_contract : Json.t -> Contract.contract

(** A counted loop, with a program for each of its three parts. *)
val to_loop : Json.t -> Loop.loop
