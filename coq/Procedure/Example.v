(** * A small procedure, to learn from

    It doubles each word of an array, modulo 2^64, and says whether the first was odd. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Function Procedure.Language Procedure.Notations.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Definition doubled (x : Z) : Z := (x + x) mod 2 ^ 64.

Definition double_contract : contract :=
  let one name how :=
    {| argument_name := name; passed := how; element_bytes := 8; public := false; bounds := [(0, 2 ^ 64 - 1)] |} in
  {| arguments := [one "out" OutArray; one "a" InArray]; in_place := true; requires := [];
     ensures := SameAs {| inputs := [0]; body := [Assign 1 (Unsigned 64) (Add (Var 0) (Var 0))]; outputs := [Var 1] |} |}.

Definition double_word : routine :=
  Kernel "double_word"
    {| formals := [Array Writes "out" 8 (Exactly 1); Array Reads "a" 8 (Exactly 1)];
       may_share := true; answers := false;
       assumes _ := True;
       promises before after _ := after "out" = map doubled (before "a");
       timing := reveals_nothing; erases := ErasesNothing |}
    (Straight double_contract).

Definition double_all : routine :=
  Procedure "double_all"
    {| formals := [Array Writes "out" 8 (ForEach "count" 1); Array Reads "a" 8 (ForEach "count" 1); PublicWord "count" 8];
       may_share := true; answers := true;
       assumes before := 0 < word_of before "count";
       promises before after answer := after "out" = map doubled (before "a") /\ answer = hd 0 (before "a") mod 2;
       timing := reveals_nothing; erases := ErasesStackAndRegisters |}
    {| variables := ["i"]; locals := [LocalArray "first" 8 1]; tables := []; aligned := false;
       returned_word := Fetch "first" 0 8 .& 1 |}
    (copy_words "first" 0 "a" 0 1 ;;;
     for_up "i" 0 "count" (Call double_word ["out" @ 8 .* "i"; "a" @ 8 .* "i"])).
