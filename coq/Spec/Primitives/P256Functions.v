(** * The functions of p256.h *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.Primitives.P256Ecdh.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

(** The answer is 1 and [out] has the result, or there is none, the answer is 0 and [out] is all zeros. *)
Definition delivers (result : option (list Z)) (size : nat) (out : list Z) (answer : Z) : Prop :=
  (out, answer) = match result with Some bytes => (bytes, 1) | None => (repeat 0 size, 0) end.

Definition point_formals : list formal := [Array Reads "point" 1 (ForEach "length" 1); PublicWord "length" 8].

(** Timing does not even tell whether the scalar is in range. *)
Definition p256_public_key_specification : specification := {|
  formals := [Array Writes "out" 1 (Exactly 65); Array Reads "scalar" 1 (Exactly 32)];
  may_share := true; answers := true;
  assumes _ := True;
  promises before after := delivers (p256_public_key (before "scalar")) 65 (after "out");
  timing := reveals_nothing; erases := ErasesStackAndRegisters
|}.

Definition p256_is_valid_point_specification : specification := {|
  formals := point_formals;
  may_share := false; answers := true;
  assumes _ := True;
  promises before _ answer := answer = if valid_point (before "point") then 1 else 0;
  timing := AllPublic; erases := ErasesNothing
|}.

Definition p256_ecdh_specification : specification := {|
  formals := Array Writes "out" 1 (Exactly 32) :: Array Reads "scalar" 1 (Exactly 32) :: point_formals;
  may_share := true; answers := true;
  assumes _ := True;
  promises before after := delivers (p256_ecdh (before "scalar") (before "point")) 32 (after "out");
  timing := Reveals (fun before => before "point"); erases := ErasesStackAndRegisters
|}.

Definition p256_exports : list (string * specification) :=
  [("p256_public_key", p256_public_key_specification); ("p256_is_valid_point", p256_is_valid_point_specification);
   ("p256_ecdh", p256_ecdh_specification)].
