(** * Inversion by divsteps

    From delta = 1/2, f = p and g = x, a fixed number of divsteps gives g = 0 and, if x is coprime to p, f = 1 or -1.
    The same steps are applied to (d, e), which starts as (0, c), so d ends as c / x or its negative.

    A round of 60 steps is three batches on the low words of f and g. Its matrix then goes to the whole numbers, and
    divides f and g by 2^60, and d and e by 2^64. So e starts with a factor 16 for each round. The next steps wait for
    f and g alone, so d and e are brought up to date in the middle of the next round. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.Function Spec.Divsteps.
From Fieldsmith Require Import Procedure.Language Divsteps.PackedSteps.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

(** The number in the first [n] words, the least significant first. *)
Definition in_words (n : nat) (words : list Z) : Z := weighted_sum (powers 64 n) words.

Local Notation words how name count := (Array how name 8 (Exactly count)).

Definition inner (parameters : list formal) (sharing : bool) (assumed : values -> Prop)
    (promised : values -> values -> Prop) : specification :=
  {| formals := parameters; may_share := sharing; answers := false; assumes := assumed;
     promises := fun before after _ => promised before after; timing := reveals_nothing; erases := ErasesNothing |}.

(** ** What callers see *)

Definition invertible_modulus (p : Z) : Prop := 3 <= p < 2 ^ 1024 /\ Z.odd p = true.

Definition invert_words_specification (p c : Z) : specification :=
  let n := word_count p in
  inner [words Writes "out" (Z.of_nat n); words Reads "x" (Z.of_nat n)] true
    (fun before => in_words n (before "x") < p)
    (fun before after =>
       let x := in_words n (before "x") in
       let out := in_words n (after "out") in
       0 <= out < p /\ (x = 0 -> out = 0) /\ (Z.gcd x p = 1 -> (out * x) mod p = c mod p)).

(** ** The kernels *)

Definition batch : routine :=
  Kernel "divsteps"
    (inner [words Writes "next" 7; words Reads "state" 7] false
       (fun before => 2 ^ 62 <= word_of before "state" <= 3 * 2 ^ 62)
       (fun before after => after "next" = after_batch (before "state")))
    (Straight packed_contract).

Section Update.
  Variable n : nat.

  (** What [pair] holds, less [bias]. *)
  Definition pair_in (bias : Z) (pair : list Z) : Z * Z := (in_words n pair - bias, in_words n (skipn n pair) - bias).

  (** The stored matrix times a pair. *)
  Definition applied (stored : list Z) '((a, b) : Z * Z) : Z * Z :=
    let entry i := nth i stored 0 - 2 ^ 60 in (entry 0%nat * a + entry 1%nat * b, entry 2%nat * a + entry 3%nat * b).

  Definition both (P : Z -> Prop) (pair : Z * Z) : Prop := P (fst pair) /\ P (snd pair).

  Definition update_specification (assumed : list Z -> list Z -> Prop)
      (promised : list Z -> list Z -> list Z -> Prop) : specification :=
    inner [words Writes "next" (2 * Z.of_nat n); words Reads "matrix" 4; words Reads "pair" (2 * Z.of_nat n)] false
      (fun before =>
         Forall (fun entry => entry <= 2 ^ 61) (before "matrix") /\ assumed (before "matrix") (before "pair"))
      (fun before after => promised (before "matrix") (before "pair") (after "next")).

  (** What is added to f and g. *)
  Definition sign_bias : Z := 2 ^ (64 * Z.of_nat n - 1).

  Definition update_fg : routine :=
    Kernel "divsteps_fg"
      (update_specification
         (fun matrix pair =>
            both (fun sum => - 2 ^ 60 * sign_bias <= sum < 2 ^ 60 * sign_bias)
              (applied matrix (pair_in sign_bias pair)))
         (fun matrix pair next =>
            let sums := applied matrix (pair_in sign_bias pair) in
            pair_in sign_bias next = (fst sums / 2 ^ 60, snd sums / 2 ^ 60)))
      (Straight (exact_contract n)).

  Definition update_de (p : Z) : routine :=
    Kernel "divsteps_de"
      (update_specification
         (fun _ pair => both (fun a => a < 2 * p) (pair_in 0 pair))
         (fun matrix pair next =>
            let sums := applied matrix (pair_in 0 pair) in
            both (fun a => a < 2 * p) (pair_in 0 next) /\
            (p | fst (pair_in 0 next) * 2 ^ 64 - fst sums) /\ (p | snd (pair_in 0 next) * 2 ^ 64 - snd sums)))
      (Straight (modular_contract n p)).
End Update.

(** ** The procedures *)

(** f and g need a bit for their sign, and d and e go up to 2 p. *)
Definition divstep_limbs (p : Z) : nat := Z.to_nat (divide_up (modulus_bits p + 1) 64).

Definition divstep_count (bits : Z) : Z := divide_up (9437 * bits + 1) 4096.
Definition divstep_rounds (bits : Z) : Z := divide_up (divstep_count bits) 60.

Fixpoint put_each (array : string) (offset : Z) (words : list expr) : command :=
  match words with
  | [] => Skip
  | e :: rest => Then (Put array (Constant offset) 8 e) (put_each array (offset + 8) rest)
  end.

Fixpoint words_of_number (n : nat) (x : Z) : list Z :=
  match n with O => [] | S n => x mod 2 ^ 64 :: words_of_number n (x / 2 ^ 64) end.

Definition word_at (array : string) (i : nat) : expr := Fetch array (Constant (8 * Z.of_nat i)) 8.
Local Notation whole array := (Pointer array (Constant 0)).
Local Infix ";;" := Then (at level 100, right associativity).

(** less = a - p from the word [i] on, where [modulus] has the rest of p. *)
Fixpoint subtract_from (i : nat) (modulus : list Z) : command :=
  match modulus with
  | [] => Skip
  | w :: rest =>
      Put "less" (Constant (8 * Z.of_nat i)) 8
        (Binary Subtracted (Binary Subtracted (word_at "a" i) (Constant w)) (word_at "borrow" 0)) ;;
      Put "borrow" (Constant 0) 8
        (Binary BitOr (Binary BitAnd (Binary IsEqual (word_at "a" i) (Constant w)) (word_at "borrow" 0))
           (Binary IsBelow (word_at "a" i) (Constant w))) ;;
      subtract_from (S i) rest
  end.

Definition reduce_once (p : Z) : routine :=
  let n := divstep_limbs p in
  let chosen i :=
    Binary BitXor (Binary BitAnd (Binary BitXor (word_at "less" i) (word_at "a" i)) (word_at "borrow" 0))
      (word_at "less" i) in
  Procedure "divsteps_reduce"
    (inner [words Writes "out" (Z.of_nat (word_count p)); words Reads "a" (Z.of_nat n)] false
       (fun before => in_words n (before "a") < 2 * p)
       (fun before after => in_words (word_count p) (after "out") = in_words n (before "a") mod p))
    {| variables := []; locals := [LocalArray "less" 8 (Z.of_nat n); LocalArray "borrow" 8 1]; tables := [];
       aligned := false; returned_word := Constant 0 |}
    (Put "borrow" (Constant 0) 8 (Constant 0) ;;
     subtract_from 0 (words_of_number n p) ;;
     Put "borrow" (Constant 0) 8 (Binary Subtracted (Constant 0) (word_at "borrow" 0)) ;;
     put_each "out" 0 (map chosen (seq 0 (word_count p)))).

Section Inversion.
  Variables p c : Z.

  Let n := divstep_limbs p.
  Let rounds := divstep_rounds (modulus_bits p).
  Let constants (x : Z) : list expr := map Constant (words_of_number n x).

  (** The words of x plus the bias. *)
  Definition first_g : list expr :=
    map (word_at "x") (seq 0 (n - 1)) ++
    [if Nat.eqb (word_count p) n then Binary Added (word_at "x" (n - 1)) (Constant (2 ^ 63)) else Constant (2 ^ 63)].

  Definition first_e : Z := (16 ^ rounds * c) mod p.

  (** The matrix of the round, with [sign] applied to each entry. *)
  Definition store_matrix (sign : expr -> expr) : command :=
    put_each "matrix" 0 (map (fun i => Binary Added (sign (word_at "third" i)) (Constant (2 ^ 60))) (seq 3 4)).

  (** "fg" and "de" each have room for two pairs, at the offsets "now" and "next". *)
  Definition advance (update : routine) (pairs : string) : command :=
    Call update [Pointer pairs (Get "next"); whole "matrix"; Pointer pairs (Get "now")].

  Definition first_round : command :=
    put_each "start" 0
      [Constant (2 ^ 63); Constant (p / 2 mod 2 ^ 64); word_at "x" 0; Constant 1; Constant 0; Constant 0; Constant 1] ;;
    Call batch [whole "first"; whole "start"] ;;
    put_each "fg" 0 (constants (p + sign_bias n) ++ first_g) ;;
    Call batch [whole "second"; whole "first"] ;;
    put_each "de" 0 (constants 0 ++ constants first_e) ;;
    Call batch [whole "third"; whole "second"].

  Definition later_round : command :=
    store_matrix (fun entry => entry) ;;
    advance (update_fg n) "fg" ;;
    put_each "start" 0
      [word_at "third" 0; Binary Lowered (Fetch "fg" (Get "next") 8) (Constant 1);
       Fetch "fg" (Binary Added (Get "next") (Constant (8 * Z.of_nat n))) 8] ;;
    Call batch [whole "first"; whole "start"] ;;
    advance (update_de n p) "de" ;;
    Call batch [whole "second"; whole "first"] ;;
    Call batch [whole "third"; whole "second"].

  (** Three batches leave three bits of f, which tell -1 from 1. For -1 the last matrix is negated. *)
  Definition last_update : command :=
    Put "negative" (Constant 0) 8 (Binary Subtracted (Constant 0) (Binary BitAnd (word_at "third" 1) (Constant 1))) ;;
    store_matrix (fun entry => Binary Subtracted (Binary BitXor entry (word_at "negative" 0)) (word_at "negative" 0)) ;;
    advance (update_de n p) "de".

  Definition invert_words : routine :=
    let pair_bytes := Constant (16 * Z.of_nat n) in
    Procedure "invert_words" (invert_words_specification p c)
      {| variables := ["round"; "now"; "next"];
         locals := [LocalArray "start" 8 7; LocalArray "first" 8 7; LocalArray "second" 8 7; LocalArray "third" 8 7;
                    LocalArray "matrix" 8 4; LocalArray "negative" 8 1;
                    LocalArray "fg" 8 (4 * Z.of_nat n); LocalArray "de" 8 (4 * Z.of_nat n)];
         tables := []; aligned := false; returned_word := Constant 0 |}
      (first_round ;;
       SetVariable "next" pair_bytes ;;
       While (Binary IsBelow (Get "round") (Constant (rounds - 1)))
         (later_round ;;
          SetVariable "now" (Get "next") ;;
          SetVariable "next" (Binary Subtracted pair_bytes (Get "now")) ;;
          SetVariable "round" (Binary Added (Get "round") (Constant 1))) ;;
       last_update ;;
       Call (reduce_once p) [whole "out"; Pointer "de" (Get "next")]).
End Inversion.
