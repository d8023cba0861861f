(** * Between elements and bytes, in both orders

    A number of any length is reduced by Horner's rule, from its most significant block down. A block is
    what the kernel "reduce_wide" takes. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels Field.Powers Field.Wrappers.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Section Encodings.
  Variable f : field.

  Definition is_odd : routine :=
    Procedure "is_odd" (is_odd_spec f)
      {| variables := []; locals := [LocalArray "bytes" 1 (Z.of_nat (byte_count (modulus f)))]; tables := [];
         aligned := false; returned_word := Fetch "bytes" 0 1 .& 1 |}
      (Call (to_bytes_kernel "to_bytes" f LittleEndian) ["bytes" @ 0; "a" @ 0]).

  Variable order : byte_order.

  Definition canonical_test : routine := is_canonical_kernel (in_order order "is_canonical" ++ "_into") f order.

  Definition is_canonical : routine :=
    Procedure (in_order order "is_canonical") (is_canonical_spec f order) (answering_frame [])
      (Call canonical_test ["answer" @ 0; "bytes" @ 0]).

  Definition from_canonical_bytes : routine :=
    Procedure (in_order order "from_canonical_bytes") (from_canonical_bytes_spec f order)
      (answering_frame [local_element f "zero"])
      (Call canonical_test ["answer" @ 0; "bytes" @ 0] ;;;
       set_element f "zero" 0 ;;;
       Call (from_bytes_kernel (in_order order "from_bytes") f order) ["out" @ 0; "bytes" @ 0] ;;;
       Call (select_by_bit f) ["out" @ 0; ByValue (Fetch "answer" 0 8); "zero" @ 0; "out" @ 0]).

  Definition block_words : nat := 2 * word_count (modulus f).
  Definition block_bytes : Z := 8 * Z.of_nat block_words.
  Definition block_weight : Z := 2 ^ (8 * block_bytes).

  (** Where the [count] bytes lie that follow the [skipped] least significant ones. *)
  Definition place (skipped count : expr) : expr :=
    match order with LittleEndian => skipped | BigEndian => "length" .- skipped .- count end.

  Definition ordered_word (e : expr) : expr := match order with LittleEndian => e | BigEndian => ByteSwap e end.

  Definition reduce_block : routine :=
    Procedure (in_order order "reduce_block")
      (plain_function (formals (reduce_bytes_spec f order)) (fun v => word_of v "length" <= block_bytes)
         (fun v after => represents f Tight (after "out") (number_in order (v "bytes"))))
      (plain_frame ["i"] [LocalArray "words" 8 (Z.of_nat block_words)])
      (clear_words "words" 0 block_words ;;;
       While ("i" .+ 7 .< "length")
         (Put "words" "i" 8 (ordered_word (Fetch "bytes" (place "i" 8) 8)) ;;; "i" ::= "i" .+ 8) ;;;
       While ("i" .< "length") (Put "words" "i" 1 (Fetch "bytes" (place "i" 1) 1) ;;; "i" ::= "i" .+ 1) ;;;
       Call (reduce_wide_kernel "reduce_wide" f) ["out" @ 0; "words" @ 0]).

  Definition reduce_bytes : routine :=
    let reduced array (count : expr) := Call reduce_block [array @ 0; "bytes" @ place "low" count; ByValue count] in
    Procedure (in_order order "reduce_bytes") (reduce_bytes_spec f order)
      (plain_frame ["low"] [local_element f "sum"; local_element f "t"])
      (While ("low" .+ block_bytes .< "length") ("low" ::= "low" .+ block_bytes) ;;;
       reduced "sum" ("length" .- "low") ;;;
       While "low"
         ("low" ::= "low" .- block_bytes ;;;
          set_element f "t" block_weight ;;;
          Call (mul_kernel "mul" f) ["sum" @ 0; "sum" @ 0; "t" @ 0] ;;;
          reduced "t" block_bytes ;;;
          Call (add_kernel "add" f Tight) ["sum" @ 0; "sum" @ 0; "t" @ 0]) ;;;
       copy_element f "out" 0 "sum" 0).
End Encodings.
