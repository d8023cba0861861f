(** The JSON of requests and replies. [to_x] reads an x, or raises [Invalid]; [of_x] writes one. *)

type t = Yojson.Safe.t

type culprit =
  | Request
  | Setting of string  (** A member of the contract that users choose. The message follows its name. *)
  | Object  (** The object file. *)

(** Bad input. The message reaches the user as it is. *)
exception Invalid of culprit * string

val blame : culprit -> ('a, unit, string, 'b) format4 -> 'a

(** Blames the request. *)
val fail : ('a, unit, string, 'b) format4 -> 'a

val expected : string -> t -> 'a
val to_string : t -> string
val to_bool : t -> bool
val to_int : t -> int
val to_int_within : int -> int -> t -> int
val to_list : (t -> 'a) -> t -> 'a list
val to_choice : (string * 'a) list -> t -> 'a

(** In decimal or in hexadecimal: "19", "0x13", "-0x1". *)
val is_numeral : string -> bool

(** A JSON integer, or a numeral in a string. *)
val to_z : t -> Z.t

(** An absent member and a null one are the same. *)
val optional : string -> (t -> 'a) -> t -> 'a option

val field : string -> (t -> 'a) -> t -> 'a
val flag : string -> default:bool -> t -> bool
val of_z : Z.t -> t
val of_string : string -> t

(** One string, in hexadecimal. *)
val of_bytes : int list -> t

val of_list : ('a -> t) -> 'a list -> t
val of_choice : (string * 'a) list -> 'a -> t

(** Coq's unary numbers. *)

val nat_of_int : int -> Datatypes.nat
val int_of_nat : Datatypes.nat -> int
