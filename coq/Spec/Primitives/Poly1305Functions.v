(** * The functions of poly1305.h *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition message_formals : list formal := [Array Reads "message" 1 (ForEach "length" 1); PublicWord "length" 8].

Definition poly1305_specification : specification := {|
  formals := Array Writes "tag" 1 (Exactly 16) :: message_formals ++ [Array Reads "key" 1 (Exactly 32)];
  may_share := true; answers := false;
  assumes _ := True;
  promises before after _ := after "tag" = poly1305 (before "key") (before "message");
  timing := reveals_nothing; erases := ErasesStackAndRegisters
|}.

Definition poly1305_verify_specification : specification := {|
  formals := Array Reads "tag" 1 (Exactly 16) :: message_formals ++ [Array Reads "key" 1 (Exactly 32)];
  may_share := false; answers := true;
  assumes _ := True;
  promises before _ answer :=
    answer = if list_eq_dec Z.eq_dec (before "tag") (poly1305 (before "key") (before "message")) then 1 else 0;
  timing := reveals_nothing; erases := ErasesStackAndRegisters
|}.

(** ** A message in pieces

    A context has ten words. What the first nine hold is private, so it is a variable here. Whatever it is, [init],
    then [update] on each piece, then [final] give the tag of the pieces in a row. *)

(** The last word is all that timing reveals of a context: a mark, and how far the message reaches into a block. *)
Definition live_mark : Z := 0x6c1f9e35.
Definition progress (context : list Z) : Z := nth 9 context 0.

Section Pieces.
  Variable privately_holds : forall context key message : list Z, Prop.

  Definition context_holds (context key message : list Z) : Prop :=
    privately_holds context key message /\ progress context = live_mark * 2 ^ 32 + Zlength message mod 16.

  (** Nothing is promised of any other context. One without the mark, such as [final] leaves, stops the program. *)
  Definition context_is_live (before : values) : Prop :=
    exists key message, context_holds (before "context") key message.

  Definition poly1305_init_specification : specification := {|
    formals := [Array Writes "context" 8 (Exactly 10); Array Reads "key" 1 (Exactly 32)];
    may_share := false; answers := false;
    assumes _ := True;
    promises before after _ := context_holds (after "context") (before "key") [];
    timing := reveals_nothing; erases := ErasesStackAndRegisters
  |}.

  Definition poly1305_update_specification : specification := {|
    formals := [Array Updates "context" 8 (Exactly 10); Array Reads "piece" 1 (ForEach "length" 1);
                PublicWord "length" 8];
    may_share := false; answers := false;
    assumes := context_is_live;
    promises before after _ := forall key message,
      context_holds (before "context") key message -> context_holds (after "context") key (message ++ before "piece");
    timing := Reveals (fun before => [progress (before "context")]); erases := ErasesStackAndRegisters
  |}.

  Definition poly1305_final_specification : specification := {|
    formals := [Array Updates "context" 8 (Exactly 10); Array Writes "tag" 1 (Exactly 16)];
    may_share := false; answers := false;
    assumes := context_is_live;
    promises before after _ :=
      after "context" = repeat 0 10 /\
      forall key message, context_holds (before "context") key message -> after "tag" = poly1305 key message;
    timing := Reveals (fun before => [progress (before "context")]); erases := ErasesStackAndRegisters
  |}.

  Definition poly1305_exports : list (string * specification) :=
    [("poly1305", poly1305_specification); ("poly1305_verify", poly1305_verify_specification);
     ("poly1305_init", poly1305_init_specification); ("poly1305_update", poly1305_update_specification);
     ("poly1305_final", poly1305_final_specification)].
End Pieces.
