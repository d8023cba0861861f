(** * Tables that are computed once

    The checker asks for a table's contents on every path of calls that reaches it. A [CoFixpoint] of this type
    extracts to a lazy value, so it is computed when it is first needed, and then kept. Its file must
    turn off the warning "non-recursive". *)

From Coq Require Import ZArith.

CoInductive kept_words := Keep (words : list Z).

Definition words_kept (kept : kept_words) (_ : unit) : list Z := let (words) := kept in words.
