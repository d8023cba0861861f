(** * Divsteps, and the kernels that invert with them

    The steps are those of Bernstein and Yang, "Fast constant-time gcd computation and modular
    inversion", with delta = d + 1/2. Arrays hold unsigned words, so a signed number is stored with a
    constant added. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature.
Import ListNotations.
Local Open Scope Z_scope.

(** ** The mathematics *)

Definition swaps (d g : Z) : bool := (0 <=? d) && Z.odd g.

(** For an odd f, which stays odd. *)
Definition one_divstep '((d, f, g) : Z * Z * Z) : Z * Z * Z :=
  if swaps d g then (- d, g, (g - f) / 2) else (d + 1, f, (g + Z.b2z (Z.odd g) * f) / 2).

Fixpoint divsteps (n : nat) (start : Z * Z * Z) : Z * Z * Z :=
  match n with O => start | S n => one_divstep (divsteps n start) end.

(** The rows (u, v) and (q, r). *)
Definition matrix := (Z * Z * Z * Z)%type.

Definition matrix_product '((a, b, c, d) : matrix) '((u, v, q, r) : matrix) : matrix :=
  (a * u + b * q, a * v + b * r, c * u + d * q, c * v + d * r).

Definition step_matrix '((d, _, g) : Z * Z * Z) : matrix :=
  if swaps d g then (0, 2, -1, 1) else (2, 0, Z.b2z (Z.odd g), 1).

(** n steps take (f, g) to (u f + v g, q f + r g) / 2^n. *)
Fixpoint transition (n : nat) (start : Z * Z * Z) : matrix :=
  match n with O => (1, 0, 0, 1) | S n => matrix_product (step_matrix (divsteps n start)) (transition n start) end.

(** ** A batch of twenty steps

    A state is d + 2^63, the low bits of (f - 1) / 2 and of g, and the entries of a matrix modulo
    2^64. Three batches from the identity give the transition of sixty steps. *)

Definition after_batch (state : list Z) : list Z :=
  match state with
  | [d; half_f; g; u; v; q; r] =>
      let start := (d - 2 ^ 63, 2 * half_f + 1, g) in
      let '(d, f, g) := divsteps 20 start in
      let '(u, v, q, r) := matrix_product (transition 20 start) (u, v, q, r) in
      [d + 2 ^ 63; (f / 2) mod 2 ^ 43; g mod 2 ^ 44] ++ map (fun entry => entry mod 2 ^ 64) [u; v; q; r]
  | _ => []
  end.

Definition batch_promising (promised : promise) : contract :=
  let bounded := {| element_bounds := (2 ^ 62, 3 * 2 ^ 62) :: element_bounds (any_words 6); limit := None |} in
  {| arguments := map as_argument [words "next" OutArray 7; number_parameter "state" InArray 8 [] bounded];
     in_place := false;
     requires := [];
     ensures := promised |}.

Definition batch_contract : contract := batch_promising (Satisfies (fun state next => next = after_batch state)).

(** ** A transition, applied to two numbers of n words

    Here each entry of the matrix is stored plus 2^60. *)

Section Update.
  Variable n : nat.

  (** Both numbers of a pair are in one array. *)
  Let pair_array (name : string) (how : passing) : parameter := number_parameter name how 8 [] (any_words (2 * n)).
  Let parameters :=
    [pair_array "next" OutArray;
     number_parameter "matrix" InArray 8 [] (up_to (repeat (2 ^ 61) 4));
     pair_array "pair" InArray].

  Let old (i : nat) : term := Before (4 + i * n) (powers 64 n).
  Let new (i : nat) : term := After (i * n) (powers 64 n).
  Let entry (i : nat) : term := Before i [1] - Number (2 ^ 60).

  (** Row i of the matrix, times the two numbers. *)
  Let row (i : nat) (number : nat -> term) : term := entry (2 * i) * number 0%nat + entry (2 * i + 1) * number 1%nat.

  Let for_both {A} (each : nat -> list A) : list A := each 0%nat ++ each 1%nat.
  Let between (least : Z) (t : term) (most : Z) : list condition := [AtMost (Number least) t; AtMost t (Number most)].

  (** f and g are signed, and stored plus [half]. Each becomes its row's sum over 2^60, rounded down, which must fit. *)
  Definition exact_contract : contract :=
    let half := 2 ^ (64 * Z.of_nat n - 1) in
    let sum i := row i (fun j => old j - Number half)%term in
    function_contract false parameters
      (for_both (fun i => between (- 2 ^ 60 * half) (sum i) (2 ^ 60 * half - 1)))
      (map Holds (for_both (fun i => between 0 (sum i - Number (2 ^ 60) * (new i - Number half)) (2 ^ 60 - 1)))).

  (** d and e are below 2 p. Each becomes its row's sum over 2^64, modulo p. *)
  Definition modular_contract (p : Z) : contract :=
    function_contract false parameters
      (for_both (fun i => [less_than (old i) (2 * p)]))
      (for_both (fun i => [Congruent (new i * Number (2 ^ 64)) (row i old) p; Holds (less_than (new i) (2 * p))])).
End Update.

(** ** The end: a number of n words that is below 2 p, reduced *)

Definition words_below (name : string) (how : passing) (count : nat) (bound : Z) : parameter :=
  number_parameter name how 8 (powers 64 count) (below bound (any_words count)).

Definition reduction_contract (n : nat) (p : Z) : contract :=
  let (out, a) := (words_below "out" OutArray (word_count p) p, words_below "a" InArray n (2 * p)) in
  function_contract false [out; a] [] [Congruent (returned [out; a] out) (given [out; a] a) p].

(** ** In brief, for the comments of generated files *)

Local Open Scope string_scope.

Definition batch_wording : list string :=
  ["Promises: next is state after 20 divsteps, whose transition has multiplied the matrix";
   "A state is delta - 1/2 + 2^63, the low bits of (f - 1) / 2 and of g, and a matrix modulo 2^64";
   "In full: batch_contract in the Coq module Divsteps"].

Definition exact_wording : list string :=
  ["Promises: next = matrix * pair / 2^60, rounded down, provided that it fits";
   "A pair is two signed numbers with their top bits flipped, and 2^60 is added to each entry of the matrix";
   "In full: exact_contract in the Coq module Divsteps"].

Definition modular_wording : list string :=
  ["Promises: next * 2^64 = matrix * pair (mod p)";
   "A pair is two numbers below 2*p, and 2^60 is added to each entry of the matrix";
   "In full: modular_contract in the Coq module Divsteps"].
