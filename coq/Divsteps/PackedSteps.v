(** * Twenty divsteps as a word program

    The steps depend on the low 20 bits of f and g alone. So they can run on f mod 2^20 + 2^41 and
    g mod 2^20 + 2^62 instead, which fit a word, and end with a row of the transition in their upper
    bits. PackedStepsProof.v shows that this program meets [batch_contract]; the E-graph then only has
    to find that machine code is equal to it.

    A step takes three cycles, as each of its loops of dependencies has three operations: the halving,
    choice and sum of g; and the top bit, conjunction and choice of the counter. f is kept halved, so
    that its choice and negation come in time for the next sum. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Divsteps.
Import ListNotations.
Local Open Scope Z_scope.

Local Coercion Var : var >-> operand.
Local Notation "x <- op" := (Assign x (Unsigned 64) op) (at level 70).

(** Is added to both packed numbers, so that none of their three fields is negative at the end: the lowest is
    between -2^20 and 2^20, and an entry is above -2^20 and at most 2^20. *)
Definition bias : Z := 2 ^ 20 + (2 ^ 20 - 1) * 2 ^ 21 + 2 ^ 21 * 2 ^ 42.

(** The inputs are the variables 0 to 6. The counter is d + 2^63. *)
Definition counter : var := 0.
Definition low_f : var := 1.
Definition low_g : var := 2.
Definition half_f : var := 7.
Definition packed_g : var := 8.

Definition packing : list statement :=
  [half_f <- And low_f (Const (2 ^ 19 - 1));
   half_f <- Add half_f (Const (bias / 2 + 2 ^ 40));
   packed_g <- And low_g (Const (2 ^ 20 - 1));
   packed_g <- Add packed_g (Const (bias + 2 ^ 62))].

Definition packed_step : list statement :=
  let '(negated, raised, positive, term, odd, half_g, swap) :=
    (9, 10, 11, 12, 13, 14, 15) : var * var * var * var * var * var * var in
  [term <- Sub (Const (bias - 1)) half_f;
   positive <- ShiftRight counter 63;
   term <- Select positive half_f term;
   AddCarry odd half_g 1 (Const 0) packed_g (Const 0);
   term <- Select odd (Const (bias / 2)) term;
   AddCarry term swap 64 odd term half_g;
   negated <- Sub (Const 0) counter;
   raised <- Add counter (Const 1);
   swap <- And positive packed_g;
   counter <- Select swap raised negated;
   half_f <- Select swap half_f half_g;
   packed_g <- Copy term].

(** The two entries of a row, modulo 2^64. The first starts at the bit [at_bit] of [word]. *)
Definition unpack_row (first second word : var) (at_bit : Z) : list statement :=
  [first <- ShiftRight word at_bit;
   first <- And first (Const (2 ^ 21 - 1));
   first <- Sub first (Const (2 ^ 20 - 1));
   second <- ShiftRight word (at_bit + 21);
   second <- Sub second (Const (2 ^ 21))].

(** The transition goes to the variables 16 to 19. *)
Definition unpacking : list statement := unpack_row 16 17 half_f 20 ++ unpack_row 18 19 packed_g 21.

Definition dot (result a x b y : var) : list statement :=
  let other : var := 20 in [result <- Mul a x; other <- Mul b y; result <- Add result other].

(** The transition times the low words and times the given matrix, into the variables 21 to 26. *)
Definition applying : list statement :=
  [low_f <- ShiftLeft low_f 1; low_f <- Add low_f (Const 1)]
  ++ dot 21 16 low_f 17 low_g ++ [21 <- ShiftRight (Var 21) 21]
  ++ dot 22 18 low_f 19 low_g ++ [22 <- ShiftRight (Var 22) 20]
  ++ dot 23 16 3 17 5 ++ dot 24 16 4 17 6 ++ dot 25 18 3 19 5 ++ dot 26 18 4 19 6.

Fixpoint packed_steps (n : nat) : list statement := match n with O => [] | S n => packed_steps n ++ packed_step end.

Definition batch_program : program := {|
  inputs := [0; 1; 2; 3; 4; 5; 6];
  body := packing ++ packed_steps 20 ++ unpacking ++ applying;
  outputs := map Var [counter; 21; 22; 23; 24; 25; 26]
|}.

Definition packed_contract : contract := batch_promising (SameAs batch_program).
