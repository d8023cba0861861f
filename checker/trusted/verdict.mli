(** The verdict on a function of an object file.

    A reply says "certified" only for a [certificate]. Only [certify] and [certify_loop] make one, and only when the
    Coq function of that name accepts. Coq's theorems hold for every value of their arguments but the first. *)

(** What a request asks. *)
type problem = private { target : Guarantee.target; subject : Subject.t; excerpt : Excerpt.t }

(** What the code is thought to need, within the problem's target, and an input that the contract admits. *)
type guess = { features : Instruction.feature list; stack_bytes : int; example : Z.t list }

type certificate

val certify : problem -> guess -> AlgebraCheck.oracle -> Certify.hint option -> (certificate, Certify.verdict) result

val certify_loop :
  problem -> guess -> AlgebraCheck.oracle -> (Window.phase -> Certify.hint option) -> LiftLoop.loop_plan ->
  (certificate, CertifyLoop.loop_verdict) result

(** The names that replies give to the ways of proving. *)
val methods : (string * Certify.coq_method) list

(** [kind] is the class of refusal and [rule] the particular one. Both are part of `fieldsmith check --json`. *)
type refusal = { kind : string; rule : string; reason : string; place : Json.t option; counterexample : Json.t option }

type outcome = Certified of { certificate : certificate; jumped_over : Json.t option } | Refused of refusal

(** Everything that is not trusted. *)
type advisor = {
  reach : Object_file.t -> Object_file.symbol -> Excerpt.range list;  (** For [Excerpt.cut]. *)
  attempt : problem -> Json.t -> outcome;  (** It is given the request too, for its hints. *)
  oracle : AlgebraCheck.oracle;  (** The certificate search. *)
  read_hint : Json.t -> Certify.hint;
}

(** The reply to "certify". *)
val answer : advisor -> Json.t -> Json.t
