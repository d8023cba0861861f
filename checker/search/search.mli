(** The certificate search for the algebra check. Nothing here is trusted: [Replay] checks what it finds. *)

(** A certificate, or a phrase that completes "the proof search gave up: ...". The outcome is deterministic. *)
val attempt : Obligation.obligation -> (Replay.certificate, string) result

val oracle : AlgebraCheck.oracle

(** Why the latest call of [oracle] returned nothing, if it did. *)
val last_failure : unit -> string option
