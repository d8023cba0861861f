(** * Dividing by the word base modulo p

    A Montgomery round adds the multiple m·p that clears the lowest word, and drops that word. What
    it costs depends on the words of p, so p is written as a difference P - N in which a run of its
    words has changed sign, and the cheapest such form is used. That one rule finds the known
    shortcuts:

    - p = -1 mod W (P-256, p434, SM2): N = 1, m is the lowest word itself, and zero words cost nothing;
    - p = W^n - c (P-384, secp256k1): P = W^n, so m only becomes the top word and m·c is subtracted;
    - P-224: P = 2^224 + 1 and N = 2^96, which share their one shifted copy of m.

    Where p = -1 mod W and (p + 1)/W is a difference of two numbers whose words are powers of two
    (P-256), a round of _shifts_ needs no multiplier. It is no shorter, but its result comes sooner. The
    same holds where the words of W^n - p are powers of two or one less (SM2).

    A _jump_ divides by W without computing m: it adds the lowest word times 1/W mod p to the other
    words. That takes a multiplication off the critical path, but leaves a sum one word longer, so
    the last round cannot be a jump.

    Each round waits for the one before it. So a standard round or a jump may clear two words at
    once, whose multiplications then run side by side. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir.
From Templates Require Import Builder Limbs Rows WideProducts.
Import ListNotations.
Local Open Scope Z_scope.

(** -1/p modulo 2^bits. Each of Newton's steps doubles the number of correct bits. *)
Definition negated_inverse (bits p : Z) : Z :=
  let base := 2 ^ bits in
  - Nat.iter (Z.to_nat (Z.log2_up bits)) (fun x => x * (2 - p * x) mod base) 1 mod base.

(** 1/2^bits modulo p. *)
Definition base_inverse (bits p : Z) : Z := (negated_inverse bits p * p + 1) / 2 ^ bits.

(** [width] is the number of words that a round clears. *)
Inductive round :=
  (** With p written as (p + negative) - negative. *)
| Standard (width : nat) (negative : Z)
  (** With (p + 1)/W written in the same way. *)
| Shifts (negative : Z)
  (** As [Standard 1], where each word of [negative] is a power of two or one less. *)
| NegativeShifts (negative : Z)
| Jump (width : nat).

Definition round_width (r : round) : nat :=
  match r with Standard width _ | Jump width => width | Shifts _ | NegativeShifts _ => 1 end.

Definition subtracts (r : round) : bool :=
  match r with Standard _ negative | NegativeShifts negative => 1 <? negative | _ => false end.

Definition quotient_word (p : Z) (lowest : word) : builder word :=
  bits <- word_size ;;
  let factor := negated_inverse bits p in
  if factor =? 2 ^ bits - 1 then sub_words zero lowest else mul_words lowest (constant factor).

(** The m for which [low + m·p] ends in as many zero words as [low] has words. *)
Definition quotient_words (how : style) (p : Z) (low : limbs) : builder limbs :=
  bits <- word_size ;;
  match low with
  | [lowest] => m <- quotient_word p lowest ;; ret [m]
  | _ => bind (constant_limbs (length low) (negated_inverse (bits * Z.of_nat (length low)) p)) (low_product how low)
  end.

(** 1/W^k modulo p, for k from [width] down to 1. *)
Definition jump_factors (bits p : Z) (width : nat) : list Z :=
  map (fun k => base_inverse (bits * Z.of_nat k) p) (rev (seq 1 width)).

(** The largest result of a round on a number that is at most [limit]. *)
Definition limit_after (bits p limit : Z) (r : round) : Z :=
  let divisor := 2 ^ (bits * Z.of_nat (round_width r)) in
  match r with
  | Jump width => limit / divisor + (2 ^ bits - 1) * fold_right Z.add 0 (jump_factors bits p width)
  | _ => (limit + (divisor - 1) * p) / divisor
  end.

(** The [n] words above the lowest of [xs] minus (m0 + m1·W)·c/W, where that lowest word is zero. The
    first row would only pass on a carry, and that is the borrow of [xs] minus the second row. *)
Definition subtract_second_row (n : nat) (xs ms : limbs) (c : Z) : builder limbs :=
  bits <- word_size ;;
  (* Only the proof needs this: a word that has wrapped around is one that it will know again. *)
  '(_, passed_on) <- wide_multiple_of (limb ms 0) c ;;
  _ <- add_words passed_on (constant (2 ^ bits)) ;;
  '(low, high) <- wide_multiple_of (limb ms 1) c ;;
  difference <- sub_within (S n) xs [low; high] ;;
  ret (tl difference).

(** m·c by shifts, where each word of c is a power of two or one less. *)
Definition shifted_multiple (c : number) (m : word) : builder number :=
  bits <- word_size ;;
  products <- for_each (words_of c) (fun digit =>
    if (least digit =? 0) || is_power_of_two (least digit) then multiply (m, digit)
    else '(low, high) <- wide_multiple_of m (least digit + 1) ;;
         difference <- sub_within 2 [low; high] [m] ;;
         ret (limb difference 0, at_most (least digit - 1) (limb difference 1))) ;;
  bind (add_within (S (length products)) (map fst products) (shifted 1 (map snd products)))
    (bounded (most m * limit_of c)).

(** [times] multiplies [negative] by the quotient words. *)
Definition standard_round (how : style) (times : number -> limbs -> builder number) (p : Z) (t : number) (width : nat)
    (negative : Z) : builder number :=
  bits <- word_size ;;
  ms <- quotient_words how p (resize width (words_of t)) ;;
  plus <- constant_number (p + negative) ;;
  minus <- constant_number negative ;;
  excess <- times minus ms ;;
  sum <- add_rows how t plus ms ;;
  let limit := limit_after bits p (limit_of t) (Standard width negative) in
  let length := words_needed bits limit in
  (* The cleared words of the two are equal, so no borrow comes from there. *)
  difference <-
    (if Nat.eqb width 2 && (1 <? negative) && (negative <? 2 ^ bits)
     then subtract_second_row length (tl (words_of sum)) ms negative
     else sub_within length (skipn width (words_of sum)) (skipn width (words_of excess))) ;;
  bounded limit difference.

Definition run_round (how : style) (p : Z) (t : number) (r : round) : builder number :=
  bits <- word_size ;;
  let lowest := limb (words_of t) 0 in
  match r with
  | Standard width negative => standard_round how (add_rows how nothing) p t width negative
  | NegativeShifts negative => standard_round how (fun c ms => shifted_multiple c (limb ms 0)) p t 1 negative
  | Shifts negative =>
      plus <- bind (constant_number (base_inverse bits p + negative)) (add_multiple how nothing 0 lowest) ;;
      minus <- bind (constant_number negative) (add_multiple how nothing 0 lowest) ;;
      multiple <- sub_within (length (words_of plus)) (words_of plus) (words_of minus) ;;
      multiple <- bounded (most lowest * base_inverse bits p) multiple ;;
      rest <- high_words 1 t ;;
      add_numbers rest multiple
  | Jump width =>
      rest <- high_words width t ;;
      fold_each (combine (words_of t) (jump_factors bits p width)) rest (fun sum '(x, factor) =>
        bind (constant_number factor) (add_multiple how sum 0 x))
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
  let priced negative := let r := Standard 1 negative in (round_cost bits p n r + Z.b2z (subtracts r), r) in
  snd (fold_left (fun best candidate => if fst candidate <? fst best then candidate else best)
         (map priced (negative_parts bits p n)) (priced 0)).

Definition limit_after_all (bits p limit : Z) (rounds : list round) : Z := fold_left (limit_after bits p) rounds limit.

(** [n] rounds with as many jumps as leave a number up to [limit] in need of no further subtraction
    of p. [None] if there is no room for a jump, or if the shape of p makes a standard round as good. *)
Definition jumping_rounds (bits p : Z) (n : nat) (standard : round) (limit : Z) : option (list round) :=
  let plan jumps := repeat (Jump 1) jumps ++ repeat standard (n - jumps) in
  let subtractions rounds := limit_after_all bits p limit rounds / p in
  if (negated_inverse bits p =? 1) || (round_cost bits p n standard + 3 <? round_cost bits p n (Jump 1)) then None
  else find (fun rounds => subtractions rounds =? subtractions (plan 0%nat)) (map plan (rev (seq 1 (n - 1)))).

(** A round of shifts that costs no more than [standard]: from the non-adjacent form of (p + 1)/W, or
    from W^n - p if that would otherwise need a multiplication. *)
Definition shifting_round (bits p : Z) (n : nat) (standard : round) : option round :=
  let q := base_inverse bits p in
  let negative := Z.land (Z.lxor (3 * q) q) q / 2 in
  let complement := 2 ^ (bits * Z.of_nat n) - p in
  let shifts_only c := forallb (fun digit => (digit =? 0) || is_power_of_two digit) (digits bits n c) in
  let is_near digit := is_power_of_two digit || is_power_of_two (digit + 1) && (digit + 1 <? 2 ^ bits) in
  let candidates :=
    (if (0 <? negative) && shifts_only negative && shifts_only (q + negative) then [Shifts negative] else [])
    ++ (if subtracts standard && forallb is_near (digits bits n complement) && negb (shifts_only complement)
        then [NegativeShifts complement] else []) in
  if negated_inverse bits p =? 1
  then find (fun r => round_cost bits p n r <=? round_cost bits p n standard) candidates else None.

Definition all_but_last_jump (rounds : list round) : bool :=
  forallb (fun r => match r with Jump _ => true | _ => false end) (removelast rounds).

Fixpoint in_pairs (rounds : list round) : list round :=
  match rounds with
  | Standard 1 negative :: Standard 1 _ :: rest => Standard 2 negative :: in_pairs rest
  | Jump 1 :: Jump 1 :: rest => Jump 2 :: in_pairs rest
  | r :: rest => r :: in_pairs rest
  | [] => []
  end.

(** The same rounds, two words at a time. [None] if m is the lowest word or its negation, so that no
    multiplication stands between the rounds, or if the result would need a further subtraction. *)
Definition paired_rounds (bits p limit : Z) (rounds : list round) : option (list round) :=
  let subtractions rounds := limit_after_all bits p limit rounds / p in
  let pairs := in_pairs rounds in
  if (negated_inverse bits p =? 1) || (negated_inverse bits p =? 2 ^ bits - 1) || Nat.leb (length rounds) (length pairs)
     || (subtractions rounds <? subtractions pairs)
  then None else Some pairs.
