(** The checker's protocol: one JSON request a line on standard input, one JSON reply a line on standard output. *)

(** Answers until the input ends. It answers these itself, and no other handler can take their place:
    - "certify": [Verdict.answer];
    - "certify_functions": [Whole_functions.answer];
    - "prove": whether Coq's provers show that a word program meets a contract, which says nothing about machine code;
    - "symbols": the labels of an object file.

    The list gives the handlers of other requests, by name. Whatever goes wrong becomes an error reply. *)
val serve : Verdict.advisor * Whole_functions.advisor -> (string * (Json.t -> Json.t)) list -> unit
