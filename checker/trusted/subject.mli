(** What code is checked against: the "contract" member of a request, of any kind. *)

type t = private {
  contract : Contract.contract;  (** For a counted loop, that of a call with one block. *)
  loop : Loop.loop option;
  text : string list Lazy.t;  (** The promise, in Coq's words. *)
}

val of_request : Json.t -> t
