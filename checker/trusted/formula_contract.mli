(** Reads a formula's contract. Coq builds the contract and words it; this resolves the names. *)

(** ["+", a, b], ["-", a, b], ["*", a, b], ["half", a], ["choose", bit, a, b], an integer in a string, or a value,
    whose number the first argument gives. *)
val to_expression : (Json.t -> int) -> Json.t -> Formula.expression

val read : Json.t -> Field.field * Contract.contract
