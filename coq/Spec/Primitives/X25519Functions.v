(** * The functions of x25519.h *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.Primitives.X25519.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

(** The answer is 0 if the shared secret is all zeros, and else 1. *)
Definition x25519_specification : specification := {|
  formals :=
    [Array Writes "out" 1 (Exactly 32); Array Reads "scalar" 1 (Exactly 32); Array Reads "point" 1 (Exactly 32)];
  may_share := true;
  answers := true;
  assumes _ := True;
  promises before after answer :=
    after "out" = x25519 (before "scalar") (before "point") /\
    answer = if forallb (Z.eqb 0) (after "out") then 0 else 1;
  timing := reveals_nothing;
  erases := ErasesStackAndRegisters
|}.

Definition x25519_base_specification : specification := {|
  formals := [Array Writes "out" 1 (Exactly 32); Array Reads "scalar" 1 (Exactly 32)];
  may_share := true;
  answers := false;
  assumes _ := True;
  promises before after _ := after "out" = x25519 (before "scalar") (to_32_bytes 9);
  timing := reveals_nothing;
  erases := ErasesStackAndRegisters
|}.

Definition nth_32 (bytes : list Z) (i : Z) : list Z := firstn 32 (skipn (Z.to_nat (32 * i)) bytes).

Definition has_zero_secret (out : list Z) (count : Z) : bool :=
  existsb (fun i => forallb (Z.eqb 0) (nth_32 out (Z.of_nat i))) (seq 0 (Z.to_nat count)).

(** The answer is 0 if any shared secret is all zeros, and else 1. *)
Definition x25519_batch_specification : specification := {|
  formals :=
    [Array Writes "out" 1 (ForEach "count" 32); Array Reads "scalars" 1 (ForEach "count" 32);
     Array Reads "points" 1 (ForEach "count" 32); PublicWord "count" 8];
  may_share := true;
  answers := true;
  assumes _ := True;
  promises before after answer :=
    (forall i, 0 <= i < word_of before "count" ->
       nth_32 (after "out") i = x25519 (nth_32 (before "scalars") i) (nth_32 (before "points") i)) /\
    answer = if has_zero_secret (after "out") (word_of before "count") then 0 else 1;
  timing := reveals_nothing;
  erases := ErasesStackAndRegisters
|}.

Definition x25519_exports : list (string * specification) :=
  [("x25519", x25519_specification); ("x25519_base", x25519_base_specification);
   ("x25519_batch", x25519_batch_specification)].
