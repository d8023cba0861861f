(** The kernels of coq/Slices/Batches.v. *)

val to_batch : Json.t -> Batches.batch
val to_width : Json.t -> Z.t
val read : Json.t -> Field.field * Batches.batch * Z.t
val text : Field.field -> Batches.batch -> Z.t -> string list
