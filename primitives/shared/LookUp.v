(** * An entry of a table, at a secret index

    Both kernels read all 16 entries. One joins them with masks, in AVX2, and the other halves them with conditional
    moves. Each must compute what a reference program does, whose inputs are the variables from 0 on: the table, then
    the index. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Signature Spec.Function Procedure.Language.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Definition look_up_specification (size : Z) : specification := {|
  formals := [Array Writes "out" 8 (Exactly size); Array Reads "table" 8 (Exactly (16 * size));
              Array Reads "index" 8 (Exactly 1)];
  may_share := false;
  answers := false;
  assumes before := word_of before "index" < 16;
  promises before after _ :=
    after "out" = firstn (Z.to_nat size) (skipn (Z.to_nat (size * word_of before "index")) (before "table"));
  timing := reveals_nothing;
  erases := ErasesNothing
|}.

Section Program.
  (** An entry has [size] words. *)
  Variables (avx2 : bool) (size : nat).

  Let index : var := Z.of_nat (16 * size).
  Let test : var := -1.
  Let shifted : var := -2.
  Let kept : var := -3.

  (** Keeps the variable [candidate] if the index is [i]. Just then is the high half of (index XOR i) - 1 all ones. *)
  Definition consider (i : Z) (candidate : var) : list statement :=
    [Assign test (Unsigned 64) (Xor (Var index) (Const i));
     Assign test (Unsigned 64) (Sub (Var test) (Const 1));
     Assign test (Unsigned 32) (ShiftRight (Var test) 32);
     Assign shifted (Unsigned 64) (ShiftLeft (Var test) 32);
     Assign test (Unsigned 64) (Add (Var test) (Var shifted));
     Assign test (Unsigned 64) (And (Var test) (Var candidate));
     Assign kept (Unsigned 64) (Or (Var kept) (Var test))].

  (** Each of these two leaves word [j] of the entry in [kept]. *)
  Definition by_masks (j : nat) : list statement :=
    Assign kept (Unsigned 64) (Copy (Const 0)) ::
    flat_map (fun i => consider (Z.of_nat i) (Z.of_nat (size * i + j))) (seq 0 16).

  (** The lowest [bits] bits of the index choose among the entries from [first] on. *)
  Fixpoint by_moves (j bits first : nat) : list statement :=
    match bits with
    | O => [Assign kept (Unsigned 64) (Copy (Var (Z.of_nat (size * first + j))))]
    | S bit =>
        let lower : var := -4 - Z.of_nat bit in
        (by_moves j bit first ++ [Assign lower (Unsigned 64) (Copy (Var kept))] ++ by_moves j bit (first + 2 ^ bit) ++
         [Assign test (Unsigned 64) (And (Var index) (Const (2 ^ Z.of_nat bit)));
          Assign kept (Unsigned 64) (Select (Var test) (Var lower) (Var kept))])%list
    end.

  Definition found_word (j : nat) : var := index + 1 + Z.of_nat j.

  Definition find_word (j : nat) : list statement :=
    ((if avx2 then by_masks j else by_moves j 4 0) ++ [Assign (found_word j) (Unsigned 64) (Copy (Var kept))])%list.

  Definition look_up_program : program := {|
    inputs := map Z.of_nat (seq 0 (16 * size + 1));
    body := flat_map find_word (seq 0 size);
    outputs := map (fun j => Var (found_word j)) (seq 0 size)
  |}.

  Definition look_up_contract : contract := {|
    arguments :=
      map as_argument [words "out" OutArray size; words "table" InArray (16 * size); words "index" InArray 1];
    in_place := false;
    requires := [];
    ensures := SameAs look_up_program
  |}.
End Program.

(** The job of the AVX2 kernel has the key [name], and that of the scalar one [name] and "_scalar". *)
Definition look_up (name : string) (avx2 : bool) (size : Z) : routine :=
  Kernel (if avx2 then name else name ++ "_scalar") (look_up_specification size)
    (Straight (look_up_contract avx2 (Z.to_nat size))).
