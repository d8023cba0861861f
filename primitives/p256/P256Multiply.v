(** * Multiples of a point of P-256, in constant time

    The scalar is made odd and written in 51 signed, odd digits of five bits, below a leading 1. No digit is zero, and
    no addition meets equal points, opposite points or infinity: OddDigitsProof.v shows that of the multipliers. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Function Spec.FieldFunctions Spec.Primitives.Sha512 Spec.Primitives.P256Ecdh.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Procedure.KeptWords Field.Elements.
From Primitives Require Import shared.LookUp p256.P256Points p256.P256Kernels.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Definition word_array (how : use) (name : string) (count : Z) : formal := Array how name 8 (Exactly count).

(** As [plain_function], but no output is an input. *)
Definition apart_function (parameters : list formal) (assumed : values -> Prop) (promised : values -> values -> Prop) :=
  {| formals := parameters; may_share := false; answers := false; assumes := assumed;
     promises := fun before after _ => promised before after; timing := reveals_nothing; erases := ErasesNothing |}.

Definition word_at (array : string) (i : Z) : expr := Fetch array (8 * i) 8.

Definition each_word (body : Z -> command) : command := body 0 ;;; body 1 ;;; body 2 ;;; body 3.

(** ** The scalar *)

Definition is_scalar (s : Z) : bool := (0 <? s) && (s <? p256_order).

(** A scalar out of range becomes 1, and then takes the same steps as any other. *)
Definition odd_scalar (s : Z) : Z := if is_scalar s then if Z.odd s then s else p256_order - s else 1.

Definition largest_scalar_word (i : Z) : Z :=
  nth (Z.to_nat i) [0xf3b9cac2fc632550; 0xbce6faada7179e84; 0xffffffffffffffff; 0xffffffff00000000] 0.

(** n - 1 - s borrows just if s is n or more. For an even s it is n - s but for the lowest bit, which no digit reads.
    The last digit is fetched with a byte of the fifth word of [k]. *)
Definition prepare_scalar : routine :=
  let s := word_at "s" in let borrow := word_at "borrow" 0 in let valid := word_at "valid" 0 in
  Procedure "prepare_scalar"
    (apart_function
       [word_array Writes "k" 5; word_array Writes "valid" 1; word_array Writes "negated" 1;
        Array Reads "scalar" 1 (Exactly 32)]
       (fun _ => True)
       (fun before after =>
          let s := from_big_endian (before "scalar") in
          reached (in_base 64 (after "k")) 0 = odd_scalar s /\
          after "valid" = [Z.b2z (is_scalar s)] /\ after "negated" = [Z.b2z (is_scalar s && negb (Z.odd s))]))
    (plain_frame [] [LocalArray "s" 8 4; LocalArray "rest" 8 4; LocalArray "borrow" 8 1; LocalArray "masks" 8 2])
    (Put "borrow" 0 8 0 ;;;
     each_word (fun i =>
       let most := largest_scalar_word i in
       Put "s" (8 * i) 8 (ByteSwap (Fetch "scalar" (8 * (3 + - i)) 8)) ;;;
       Put "rest" (8 * i) 8 (most .- s i .- borrow) ;;;
       Put "borrow" 0 8 ((most .< s i) .+ (most .- s i .< borrow))) ;;;
     Put "valid" 0 8 (borrow .< (0 .< (s 0 .| s 1 .| s 2 .| s 3))) ;;;
     Put "negated" 0 8 ((s 0 .& 1) .< valid) ;;;
     Put "masks" 0 8 (word_at "negated" 0 .- valid) ;;;
     Put "masks" 8 8 (0 .- word_at "negated" 0) ;;;
     each_word (fun i => Put "k" (8 * i) 8 ((s i .& word_at "masks" 0) .| (word_at "rest" i .& word_at "masks" 1))) ;;;
     Put "k" 32 8 0).

Definition is_prepared (k : list Z) : Prop := 0 < reached (in_base 64 k) 0 < p256_order.

Notation montgomery_one := [1; 0xffffffff00000000; 0xffffffffffffffff; 0xfffffffe].

Definition from_affine (array source : string) (from : expr) : command :=
  copy_words array 0 source from 8 ;;; put_constants array 64 montgomery_one.

#[local] Set Warnings "-non-recursive".
CoFixpoint base_table : kept_words := Keep (base_words tt).

Section Multiply.
  Variable avx2 : bool.

  (** A digit is twice its window of five bits, less 31. *)
  Definition digit_multiple (c : coordinates) : routine :=
    let suffix := match c with Affine => "_affine" | Jacobian => "" end in
    let window := word_at "window" 0 in
    Procedure ("digit_multiple" ++ suffix)
      (apart_function
         [word_array Writes "entry" (point_words c); word_array Reads "table" (16 * point_words c);
          word_array Reads "k" 5; PublicWord "position" 8]
         (fun before => word_of before "position" < 51 /\ exists P, holds_odd_multiples c (before "table") P)
         (fun before after => forall P, holds_odd_multiples c (before "table") P ->
            holds_point c (after "entry") (digit (in_base 64 (before "k")) (word_of before "position") ⋅ P)))
      (plain_frame ["bit"] [LocalArray "window" 8 1; LocalArray "index" 8 1])
      ("bit" ::= "position" .* 5 .+ 1 ;;;
       Put "window" 0 8 (Fetch "k" ("bit" .>> 3) 2 .>> ("bit" .& 7) .& 31) ;;;
       Put "index" 0 8 (((window .>> 4) .- 1 .^ window) .& 15) ;;;
       Call (look_up ("look_up" ++ suffix) avx2 (point_words c)) ["entry" @ 0; "table" @ 0; "index" @ 0] ;;;
       Call negate_if ["entry" @ 32; ByValue (window .< 16)]).

  Definition multiply : routine :=
    let double := Call double_point ["product" @ 0; "product" @ 0] in
    Procedure "multiply"
      (apart_function [word_array Writes "product" 12; word_array Reads "k" 5; word_array Reads "point" 8]
         (fun before => is_prepared (before "k") /\ exists P, holds_point Affine (before "point") P)
         (fun before after => forall P, holds_point Affine (before "point") P ->
            holds_point Jacobian (after "product") (reached (in_base 64 (before "k")) 0 ⋅ P)))
      {| variables := ["i"]; locals := [LocalArray "table" 8 192; LocalArray "entry" 8 12]; tables := [];
         aligned := true; returned_word := 0 |}
      (from_affine "table" "point" 0 ;;;
       Call double_point ["entry" @ 0; "table" @ 0] ;;;
       for_up "i" 0 15 (Call (add_points Jacobian) ["table" @ "i" .* 96 .+ 96; "table" @ "i" .* 96; "entry" @ 0]) ;;;
       from_affine "product" "point" 0 ;;;
       for_down "i" 51
         (Call (digit_multiple Jacobian) ["entry" @ 0; "table" @ 0; "k" @ 0; ByValue "i"] ;;;
          double ;;; double ;;; double ;;; double ;;; double ;;;
          Call (add_points Jacobian) ["product" @ 0; "product" @ 0; "entry" @ 0])).

  (** The sums are those above, times the power of 32 that the table has in place of the doublings. Each entry is
      fetched a step early, to the half of [entries] that is not [ready], so that the CPU can read the table while it
      adds. *)
  Definition multiply_base : routine :=
    let fetch place := Call (digit_multiple Affine) ["entries" @ place; "base" @ "i" .* 1024; "k" @ 0; ByValue "i"] in
    let add := Call (add_points Affine) ["product" @ 0; "product" @ 0; "entries" @ "ready"] in
    Procedure "multiply_base"
      (apart_function [word_array Writes "product" 12; word_array Reads "k" 5]
         (fun before => is_prepared (before "k"))
         (fun before after =>
            holds_point Jacobian (after "product") (reached (in_base 64 (before "k")) 0 ⋅ Some p256_base)))
      {| variables := ["i"; "ready"]; locals := [LocalArray "entries" 8 16];
         tables := [Table "base" 8 6536 (words_kept base_table)]; aligned := true; returned_word := 0 |}
      ("i" ::= 50 ;;;
       fetch 0 ;;;
       from_affine "product" "base" 52224 ;;;
       While "i" ("i" ::= "i" .- 1 ;;; fetch (64 .- "ready") ;;; add ;;; "ready" ::= 64 .- "ready") ;;;
       add).
End Multiply.
