(** Reads a library and its options. Coq builds the routines; this only chooses them. *)

val to_chain : Json.t -> Chain.chain
val read : Json.t -> Libraries.library
