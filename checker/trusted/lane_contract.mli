(** Reads a field and an operation in four lanes, as [Field_contract] does for one. *)

val to_field : Json.t -> Field.field
val to_operation : Json.t -> Field.field * Operations.settings * Operations.named_operation
