(** * To and from bytes

    Bytes are joined into full words first, and cut from full words last. That is the shape in
    which a C compiler turns eight byte accesses into one. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Ir Spec.Field.
From Templates Require Import Builder Limbs Regroup.
Import ListNotations.
Local Open Scope Z_scope.

Section Order.
  Variables (w : word_kind) (p : Z) (big_endian : bool).

  Definition in_order (bytes : limbs) : limbs := if big_endian then rev bytes else bytes.

  Definition words_of_bytes (bytes : limbs) : builder limbs :=
    regroup (repeat (word_bits w) (full_count w p)) (fields_of 8 (in_order bytes)).

  (** For a value below p. *)
  Definition bytes_of_words (words : limbs) : builder limbs :=
    words <- limbs_at_most (p - 1) words ;;
    bytes <- regroup (repeat 8 (byte_count p)) (fields_of (word_bits w) words) ;;
    ret (in_order bytes).

  (** Subtracting p borrows exactly if the number is below p. *)
  Definition is_canonical_template (bytes : limbs) : builder word :=
    words <- words_of_bytes bytes ;;
    modulus <- constant_limbs (full_count w p) p ;;
    '(_, borrow) <- sub_limbs words modulus ;;
    ret borrow.
End Order.
