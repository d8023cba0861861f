(** The contracts of Poly1305's and ChaCha20's kernels. A request only names one: they are defined in Coq. *)

val read : Json.t -> (Contract.contract, Loop.loop) Either.t
