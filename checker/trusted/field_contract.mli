(** Reads a field and one of its named operations. Coq builds the contract and words it; this only chooses one. *)

val strategies : (string * Field.strategy) list
val to_strategy : Json.t -> Field.strategy
val to_limb_count : Json.t -> Datatypes.nat
val to_modulus : Json.t -> Z.t

(** [require_long_words what json] refuses any "word" but 64. *)
val require_long_words : string -> Json.t -> unit

val to_field : Json.t -> Field.field
val to_settings : Field.field -> Json.t -> Operations.settings

(** [unknown ~setting what name choices] refuses a name that is not among the choices. *)
val unknown : setting:string -> string -> string -> string list -> 'a

(** An option that would change nothing is a mistake, and not something to pass over. *)
val check_options : string -> Field.field -> Operations.settings -> Operations.named_operation -> Json.t -> unit

val to_operation : Json.t -> Field.field * Operations.settings * Operations.named_operation
