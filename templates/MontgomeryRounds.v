(** * Dividing by the word base modulo p

    A Montgomery round adds the multiple m·p that clears the lowest word, and drops that word. What
    it costs depends on the words of p, so p is written as a difference P - N in which a run of its
    words has changed sign, and the cheapest such form is used. That one rule finds the known
    shortcuts:

    - p = -1 mod W (P-256, p434, SM2): N = 1, m is the lowest word itself, and zero words cost nothing;
    - p = W^n - c (P-384, secp256k1): P = W^n, so m only becomes the top word and m·c is subtracted;
    - P-224: P = 2^224 + 1 and N = 2^96, which share their one shifted copy of m.

    Where p = -1 mod W and (p + 1)/W is a difference of two numbers whose words are powers of two
    (P-256), a round of _shifts_ needs no multiplier. It is no shorter, but its result comes sooner.

    A _jump_ divides by W without computing m: it adds the lowest word times 1/W mod p to the other
    words. That takes a multiplication off the critical path, but leaves a sum one word longer, so
    the last round cannot be a jump. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir.
From Templates Require Import Builder Limbs Rows.
Import ListNotations.
Local Open Scope Z_scope.

(** -1/p modulo 2^bits. Each of Newton's steps doubles the number of correct bits. *)
Definition negated_inverse (bits p : Z) : Z :=
  let base := 2 ^ bits in
  - Nat.iter (Z.to_nat (Z.log2_up bits)) (fun x => x * (2 - p * x) mod base) 1 mod base.

(** 1/W modulo p. *)
Definition base_inverse (bits p : Z) : Z := (negated_inverse bits p * p + 1) / 2 ^ bits.

Inductive round :=
  (** With p written as (p + negative) - negative. *)
| Standard (negative : Z)
  (** With (p + 1)/W written in the same way. *)
| Shifts (negative : Z)
| Jump.

Definition subtracts (r : round) : bool := match r with Standard negative => 1 <? negative | _ => false end.

Definition quotient_word (p : Z) (lowest : word) : builder word :=
  bits <- word_size ;;
  let factor := negated_inverse bits p in
  if factor =? 2 ^ bits - 1 then sub_words zero lowest else mul_words lowest (constant factor).

(** The largest result of a round on a number that is at most [limit]. *)
Definition limit_after (bits p limit : Z) (r : round) : Z :=
  let base := 2 ^ bits in
  match r with
  | Standard _ | Shifts _ => (limit + (base - 1) * p) / base
  | Jump => limit / base + (base - 1) * base_inverse bits p
  end.

Definition run_round (how : style) (p : Z) (t : number) (r : round) : builder number :=
  bits <- word_size ;;
  let lowest := limb (words_of t) 0 in
  match r with
  | Standard negative =>
      m <- quotient_word p lowest ;;
      plus <- constant_number (p + negative) ;;
      minus <- constant_number negative ;;
      excess <- add_multiple how nothing 0 m minus ;;
      sum <- add_multiple how t 0 m plus ;;
      (* The lowest words of the two are equal, so no borrow comes from there. *)
      let limit := limit_after bits p (limit_of t) r in
      difference <- sub_within (words_needed bits limit) (tl (words_of sum)) (tl (words_of excess)) ;;
      bounded limit difference
  | Shifts negative =>
      plus <- bind (constant_number (base_inverse bits p + negative)) (add_multiple how nothing 0 lowest) ;;
      minus <- bind (constant_number negative) (add_multiple how nothing 0 lowest) ;;
      multiple <- sub_within (length (words_of plus)) (words_of plus) (words_of minus) ;;
      multiple <- bounded (most lowest * base_inverse bits p) multiple ;;
      rest <- high_words 1 t ;;
      add_numbers rest multiple
  | Jump =>
      rest <- high_words 1 t ;;
      inverse <- constant_number (base_inverse bits p) ;;
      add_multiple how rest 0 lowest inverse
  end.

(** ** Choosing the rounds *)

(** The statements of one round on [n] words, a wide multiplication counting twice. *)
Definition round_cost (bits p : Z) (n : nat) (r : round) : Z :=
  let sample := build bits (repeat (0, 2 ^ bits - 1) n)
                  (fun xs => t <- number_of xs ;; t <- run_round TwoChains p t r ;; ret (words_of t)) in
  fold_left (fun cost s => cost + match s with MulWide _ _ _ _ _ => 2 | _ => 1 end) (body sample) 0.

(** N for each run of words, from word 0 or word 1 on, that can change sign. *)
Definition negative_parts (bits p : Z) (n : nat) : list Z :=
  nodup Z.eq_dec
    (flat_map (fun kept => map (fun j => (kept - p) mod 2 ^ (bits * Z.of_nat j)) (seq 1 n)) [0; p mod 2 ^ bits]).

(** A subtraction holds a whole row in registers, so it has to save more than one statement. *)
Definition cheapest_round (bits p : Z) (n : nat) : round :=
  let priced negative := (round_cost bits p n (Standard negative) + Z.b2z (subtracts (Standard negative)), negative) in
  Standard (snd (fold_left (fun best candidate => if fst candidate <? fst best then candidate else best)
                   (map priced (negative_parts bits p n)) (priced 0))).

Definition limit_after_all (bits p limit : Z) (rounds : list round) : Z := fold_left (limit_after bits p) rounds limit.

(** [n] rounds with as many jumps as leave a number up to [limit] in need of no further subtraction
    of p. [None] if there is no room for a jump, or if the shape of p makes a standard round as good. *)
Definition jumping_rounds (bits p : Z) (n : nat) (standard : round) (limit : Z) : option (list round) :=
  let plan jumps := repeat Jump jumps ++ repeat standard (n - jumps) in
  let subtractions rounds := limit_after_all bits p limit rounds / p in
  if (negated_inverse bits p =? 1) || (round_cost bits p n standard + 3 <? round_cost bits p n Jump) then None
  else find (fun rounds => subtractions rounds =? subtractions (plan 0%nat)) (map plan (rev (seq 1 (n - 1)))).

(** The round of shifts, from the non-adjacent form of (p + 1)/W, if it costs no more than [standard]. *)
Definition shifting_round (bits p : Z) (n : nat) (standard : round) : option round :=
  let q := base_inverse bits p in
  let negative := Z.land (Z.lxor (3 * q) q) q / 2 in
  let shifts_only c := forallb (fun digit => (digit =? 0) || is_power_of_two digit) (digits bits n c) in
  if (negated_inverse bits p =? 1) && (0 <? negative) && shifts_only negative && shifts_only (q + negative)
     && (round_cost bits p n (Shifts negative) <=? round_cost bits p n standard)
  then Some (Shifts negative) else None.
