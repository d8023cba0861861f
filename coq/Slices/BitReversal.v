(** * Indices read backwards *)

From Coq Require Import ZArith.
From Fieldsmith Require Import Procedure.Language Procedure.Notations.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Fixpoint low_bits_reversed (bits : nat) (k : Z) : Z :=
  match bits with O => 0 | S bits => k mod 2 * 2 ^ Z.of_nat bits + low_bits_reversed bits (k / 2) end.

(** Higher bits are ignored. *)
Definition reversed (bits k : Z) : Z := low_bits_reversed (Z.to_nat bits) k.

(** An offset may load from no table, so the sixteen nibbles lie in one word, each read backwards. *)
Definition nibble_reversed (k : expr) : expr := 0xF7B3D591E6A2C480 .>> ((k .& 15) .<< 2) .& 15.

Fixpoint nibbles_reversed (nibbles : nat) (k : expr) : expr :=
  match nibbles with
  | O => 0
  | S fewer => (nibbles_reversed fewer k .<< 4) .+ nibble_reversed (k .>> 4 * Z.of_nat fewer)
  end.

(** For at most four times as many bits as there are [nibbles]. *)
Definition reversal (nibbles : nat) (bits k : expr) : expr :=
  nibbles_reversed nibbles k .>> 4 * Z.of_nat nibbles .- bits.
