(** Reads programs and arguments in the shapes of ir/program.ts. A variable is a number and a constant is a string. *)

val to_program : Json.t -> Ir.program
val passings : (string * Contract.passing) list
val to_interval : Json.t -> Z.t * Z.t
val to_element_bytes : Json.t -> Datatypes.nat
val to_argument : Json.t -> Contract.argument

(** Names end up in the text of a contract, and so in comments of generated code. The first string says whose it is. *)
val check_identifier : string -> string -> unit

(** That the names are distinct identifiers. *)
val check_names : Contract.argument list -> unit
