(** The kernels of inversion, whose contracts are in Divsteps.v. *)

(** All but a batch have their number of limbs, and perhaps a modulus. *)
type t = Batch | Exact of Datatypes.nat | Modular of Datatypes.nat * Z.t | Reduction of Datatypes.nat * Z.t

val read : Json.t -> t
val contract : t -> Contract.contract
val text : t -> string list
