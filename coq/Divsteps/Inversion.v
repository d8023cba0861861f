(** * Inversion by divsteps

    From delta = 1/2, f = p and g = x, a fixed number of divsteps gives g = 0 and, if x is coprime to p, f = 1 or -1.
    The same steps are applied to (d, e), which starts as (0, c), so d ends as c / x or its negative.

    A round of 60 steps is three batches on the low words of f and g. Its matrix then goes to the whole numbers, and
    divides f and g by 2^60, and d and e by 2^64. So e starts with a factor 16 for each round. The next steps wait for
    f and g alone, so d and e are brought up to date in the middle of the next round. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.Function Spec.Divsteps.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Divsteps.PackedSteps.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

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

(** The fewest rounds of 60 that make 2.304 steps for each bit, as BoundProof.v asks. *)
Definition divstep_rounds (p : Z) : Z := divide_up (24 * modulus_bits p) 625.

Definition digit (x : Z) (i : nat) : Z := (x / 2 ^ (64 * Z.of_nat i)) mod 2 ^ 64.
Definition digits (n : nat) (x : Z) : list Z := map (digit x) (seq 0 n).

Definition word_at (array : string) (i : nat) : expr := Fetch array (8 * Z.of_nat i) 8.
Definition lone_word (array : string) : expr := Fetch array 0 8.

Definition reduce_once (p : Z) : routine :=
  let n := divstep_limbs p in
  Kernel "divsteps_reduce"
    (inner [words Writes "out" (Z.of_nat (word_count p)); words Reads "a" (Z.of_nat n)] false
       (fun before => in_words n (before "a") < 2 * p)
       (fun before after => in_words (word_count p) (after "out") = in_words n (before "a") mod p))
    (Straight (reduction_contract n p)).

(** "fg" and "de" each have room for two pairs. The current one is at the offset "now", and the other at "next". *)
Definition advance (update : routine) (pairs : string) : command :=
  Call update [pairs @ "next"; "matrix" @ 0; pairs @ "now"].

(** The matrix of the round, with [sign] applied to each entry. *)
Definition store_matrix (sign : expr -> expr) : command :=
  put_words "matrix" 0 4 (fun i => sign (word_at "third" (3 + i)) .+ 2 ^ 60).

Section Inversion.
  Variables p c : Z.
  Local Notation n := (divstep_limbs p).

  Definition first_e : Z := (16 ^ divstep_rounds p * c) mod p.

  (** The top word of x plus the bias. *)
  Definition top_of_g : expr := if Nat.eqb (word_count p) n then word_at "x" (n - 1) .+ 2 ^ 63 else 2 ^ 63.

  (** The long numbers are stored while the batches run, which wait on themselves. *)
  Definition first_round : command :=
    put_constants "start" 0 [2 ^ 63; digit p 0 / 2] ;;;
    Put "start" 16 8 (lone_word "x") ;;;
    put_constants "start" 24 [1; 0; 0; 1] ;;;
    Call batch ["first" @ 0; "start" @ 0] ;;;
    put_constants "fg" 0 (digits n (p + sign_bias n)) ;;;
    copy_words "fg" (8 * Z.of_nat n) "x" 0 (n - 1) ;;;
    Put "fg" (16 * Z.of_nat n - 8) 8 top_of_g ;;;
    Call batch ["second" @ 0; "first" @ 0] ;;;
    put_constants "de" 0 (digits n 0 ++ digits n first_e) ;;;
    Call batch ["third" @ 0; "second" @ 0].

  Definition later_round : command :=
    store_matrix (fun entry => entry) ;;;
    advance (update_fg n) "fg" ;;;
    Put "start" 0 8 (lone_word "third") ;;;
    Put "start" 8 8 (Fetch "fg" "next" 8 .>> 1) ;;;
    Put "start" 16 8 (Fetch "fg" ("next" .+ 8 * Z.of_nat n) 8) ;;;
    Call batch ["first" @ 0; "start" @ 0] ;;;
    advance (update_de n p) "de" ;;;
    Call batch ["second" @ 0; "first" @ 0] ;;;
    Call batch ["third" @ 0; "second" @ 0].

  (** Three batches leave three bits of f, which tell -1 from 1. For -1 the last matrix is negated. *)
  Definition last_update : command :=
    Put "negative" 0 8 (0 .- (Fetch "third" 8 8 .& 1)) ;;;
    store_matrix (fun entry => (entry .^ lone_word "negative") .- lone_word "negative") ;;;
    advance (update_de n p) "de".

  Definition invert_words : routine :=
    Procedure "invert_words" (invert_words_specification p c)
      (plain_frame ["round"; "now"; "next"]
         [LocalArray "start" 8 7; LocalArray "first" 8 7; LocalArray "second" 8 7; LocalArray "third" 8 7;
          LocalArray "matrix" 8 4; LocalArray "negative" 8 1;
          LocalArray "fg" 8 (4 * Z.of_nat n); LocalArray "de" 8 (4 * Z.of_nat n)])
      (first_round ;;;
       "next" ::= 16 * Z.of_nat n ;;;
       for_up "round" 1 (divstep_rounds p)
         (later_round ;;; "now" ::= "next" ;;; "next" ::= 16 * Z.of_nat n .- "now") ;;;
       last_update ;;;
       Call (reduce_once p) ["out" @ 0; "de" @ "next"]).
End Inversion.
