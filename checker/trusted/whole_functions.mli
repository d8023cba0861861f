(** The verdict on the exported functions of libraries in a linked file, and on the kernels that they call.

    A reply says "certified" only of an item that Coq's [certify_functions] has accepted. Its theorem holds for any
    items and any excerpt, so all that is tested here is that an accepted one is what the request asks about. *)

(** That the code at [entry] is an exported routine of a library, and needs only these features. *)
type wanted = {
  routine : Language.routine;
  source : string;  (** Where its specification is. *)
  features : Instruction.feature list;
  convention : Convention.convention;  (** Under Win64, the code is an entry that calls the System V code. *)
  entry : Object_file.symbol;
}

type proposal = {
  ranges : Excerpt.range list;  (** For [Excerpt.cut]. The first holds the entry of the first that is wanted. *)
  items : Excerpt.t -> CertifyFunctions.item list;
}

(** Everything that is not trusted. *)
type advisor = {
  propose : Object_file.t -> wanted list -> Json.t -> proposal;  (** It is given the request too, for its hints. *)
  oracle : AlgebraCheck.oracle;
  explain : Excerpt.t -> (CertifyFunctions.item * CertifyFunctions.function_verdict) list -> wanted -> string;
      (** Why that is not certified. *)
  within_limits : 'a. (unit -> 'a) -> 'a;  (** May give up, with an exception. *)
}

(** The reply to "certify_functions". *)
val answer : advisor -> Json.t -> Json.t
