(** * Square roots

    A candidate is found first, which is a root if there is one and p is prime. Its square then decides
    the answer.

    With p - 1 = q * 2^s, Tonelli and Shanks clear the 2-power part of a^q one bit at a time, at s^2 / 2
    squarings in all. Taking the bits in windows of about sqrt(s) shares most of those, and leaves s^1.5. *)

From Coq Require Import ZArith Znumtheory Zpow_facts String List Bool.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions.
From Fieldsmith Require Import Exponent.Chain Exponent.Roots Procedure.Language Procedure.Notations.
From Fieldsmith Require Import Field.Kernels Field.Powers Field.Wrappers.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Section SquareRoots.
  (** The chain is for [root_exponent], unless that is 0, and [z] has order 2^s. *)
  Variables (f : field) (c : chain) (z : Z).

  Local Notation p := (modulus f).
  Local Notation mul out a b := (Call (mul_kernel "mul" f) [out @ 0; a @ 0; b @ 0]).
  Local Notation square out a := (Call (square_kernel "square" f) [out @ 0; a @ 0]).

  Definition root_power : routine :=
    Procedure "root_power" (unary_spec f Tight Tight (fun a => a ^ root_exponent p)) (plain_frame [] [])
      (if root_exponent p =? 0 then set_element f "out" 1
       else Call (power f "root_chain" c (root_exponent p)) ["out" @ 0; "a" @ 0]).

  (** A window takes the order of an element from this down to 1. *)
  Definition window_order : Z := Z.min (two_adicity p) (Z.sqrt_up (two_adicity p) + 1).
  Definition window_root : Z := Zpow_mod z (2 ^ (two_adicity p - window_order)) p.

  Definition roots_fit : bool :=
    ((root_exponent p =? 0) || chain_fits c (root_exponent p)) &&
    ((p mod 4 =? 3) || (root_exponent p =? (odd_part p - 1) / 2)) &&
    is_root_of_unity p z && (two_adicity p <=? 1024) && holds_constant f z && holds_constant f window_root.

  Definition candidate_spec : specification :=
    plain_function [element_array f Writes "out"; element_array f Reads "a"]
      (fun v => has_form f Tight (v "a"))
      (fun v after =>
         let is_root x := (x * x) mod p = residue f (v "a") in
         has_form f Tight (after "out") /\ (prime p -> forall x, is_root x -> is_root (residue f (after "out")))).

  (** x is multiplied by the factor unless the word [fine] is 1. *)
  Definition times_unless : routine :=
    Procedure "times_unless"
      (plain_function [element_array f Updates "x"; element_array f Reads "factor"; SecretWord "fine" 8]
         (fun v => has_form f Tight (v "x") /\ has_form f Tight (v "factor") /\ word_of v "fine" <= 1)
         (fun v after =>
            represents f Tight (after "x")
              (residue f (v "x") * if word_of v "fine" =? 0 then residue f (v "factor") else 1)))
      (plain_frame [] [local_element f "t"])
      (mul "t" "x" "factor" ;;; Call (select_by_bit f) ["x" @ 0; ByValue (Fetch "fine" 0 8); "t" @ 0; "x" @ 0]).

  (** Throughout, out^2 = a * error and c has order 2^order. If a is a square, error has a smaller order.
      Within a window, each high one is its namesake to the power 2^skipped. *)
  Definition tonelli_shanks : routine :=
    let correct x factor := Call times_unless [x @ 0; factor @ 0; ByValue (Fetch "fine" 0 8)] in
    Procedure "tonelli_shanks" candidate_spec
      (plain_frame ["order"; "skipped"]
         [LocalArray "fine" 8 1; local_element f "one"; local_element f "t"; local_element f "error";
          local_element f "c"; local_element f "high_error"; local_element f "high_c"])
      (set_element f "one" 1 ;;;
       set_element f "c" z ;;;
       Call root_power ["t" @ 0; "a" @ 0] ;;;
       mul "out" "t" "a" ;;;
       mul "error" "out" "t" ;;;
       "order" ::= two_adicity p ;;;
       While (1 .< "order")
         (If (window_order .< "order")
            ("skipped" ::= "order" .- window_order ;;; set_element f "high_c" window_root)
            ("skipped" ::= 0 ;;; copy_element f "high_c" 0 "c" 0) ;;;
          Call (square_times f) ["high_error" @ 0; "error" @ 0; ByValue "skipped"] ;;;
          While ("skipped" .+ 1 .< "order")
            (Call (square_times f) ["t" @ 0; "high_error" @ 0; ByValue ("order" .- "skipped" .- 2)] ;;;
             Call (equality_test f) ["fine" @ 0; "t" @ 0; "one" @ 0] ;;;
             correct "out" "c" ;;;
             square "c" "c" ;;;
             correct "error" "c" ;;;
             square "high_c" "high_c" ;;;
             correct "high_error" "high_c" ;;;
             "order" ::= "order" .- 1))).

  Definition sqrt : routine :=
    Procedure "sqrt" (sqrt_spec f) (answering_frame [local_element f "root"; local_element f "t"])
      (Call (if p mod 4 =? 3 then root_power else tonelli_shanks) ["root" @ 0; "a" @ 0] ;;;
       square "t" "root" ;;;
       Call (equality_test f) ["answer" @ 0; "t" @ 0; "a" @ 0] ;;;
       set_element f "t" 0 ;;;
       Call (select_by_bit f) ["out" @ 0; ByValue (Fetch "answer" 0 8); "t" @ 0; "root" @ 0]).
End SquareRoots.
