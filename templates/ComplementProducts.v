(** * Montgomery multiplication for p = R - c, with a short c

    With Q for the quotient words, the result is (T - Q·c)/R + Q. So a round only subtracts m·c,
    which is a few words long, and Q is added once, at the end. The c that shows whether the result
    reaches p joins what the rounds subtract, and costs no chain of its own.

    Where c is 1 + 2^s·(W - 1) + W² with 2^s at least the root of W, as in P-384, a round needs no
    multiplication: 1/c is 1 + 2^s modulo W, and the same two shifts give m and all of m·c. *)

From Coq Require Import ZArith List Bool.
From Templates Require Import Builder Limbs Rows WideProducts MontgomeryRounds MontgomeryProducts.
Import ListNotations.
Local Open Scope Z_scope.

(** The s above, if c has that shape. *)
Definition complement_shift (bits c : Z) : option Z :=
  let s := Z.log2 (c / 2 ^ bits mod 2 ^ bits + 1) in
  if (c =? 1 + 2 ^ s * (2 ^ bits - 1) + 2 ^ (2 * bits)) && (bits <=? 2 * s) && (s <? bits - 1) then Some s else None.

Section Complement.
  Variables (how : style) (p : Z) (n : nat) (c : Z).

  (** ** One word of c *)

  (** The rounds work on the low half with c on top of it, and leave c - Q·c/R there. That comes last, so
      it is added last. The result reaches p if either addition overflows. *)
  Definition one_word_reduction (t : number) : builder limbs :=
    high <- high_words n t ;;
    let topped := resize n (words_of t) ++ [constant c] in
    '(rest, quotient) <- fold_each (seq 0 (n / 2)) (topped, []) (fun '(ts, quotient) _ =>
      ms <- quotient_words how p (firstn 2 ts) ;;
      rest <- subtract_second_row (length ts - 2) (tl ts) ms c ;;
      ret (rest, quotient ++ ms)) ;;
    '(sum, early) <- add_limbs (resize n (words_of high)) quotient ;;
    correction <- select_word early (constant c) zero ;;
    '(difference, late) <- add_limbs sum rest ;;
    correction <- select_word late correction zero ;;
    sub_within n difference [correction].

  (** ** Shifts *)

  (** A round changes only the next two words. What it would borrow from the third is [owed], and the
      next round subtracts that with its own multiple. The code keeps the negation, which [sbb] gives. *)
  Record progress := { remaining : limbs; owed : word; negated : word; quotient : limbs }.

  (** A round on [ts], whose [negated] is [credit] minus what it owes. Also gives the borrow of that. *)
  Definition shift_round (s : Z) (credit : word) (state : progress) (ts : limbs) : builder (progress * word) :=
    bits <- word_size ;;
    low <- shift_left (limb ts 0) s ;;
    '(m, carry) <- add_carry zero (limb ts 0) low ;;
    high <- shift_right m (bits - s) ;;
    (* Only the proof needs this form of the next chain, in which nothing wraps around. *)
    _ <- bind (add_words high (owed state)) (fun sum => chain sub_borrow carry [(low, high); (sum, zero)]) ;;
    '(excess, _) <- chain sub_borrow carry [(low, high); (high, negated state)] ;;
    '(second, carry) <- add_carry zero (limb excess 1) m ;;
    '(balance, _) <- sub_borrow carry credit zero ;;
    '(changed, borrow) <- sub_limbs [limb ts 1; limb ts 2] [limb excess 0; second] ;;
    '(balance, negative) <- sub_borrow borrow balance zero ;;
    debt <- add_words carry borrow ;;
    ret ({| remaining := changed ++ skipn 3 ts; owed := debt; negated := balance; quotient := quotient state ++ [m] |},
         negative).

  (** [before i] adds to the remaining words what round [i] has to wait for. The last round is credited
      with the top word of c, so that c and its debt are one signed number. *)
  Definition shift_reduction (s : Z) (start : limbs) (before : nat -> limbs -> builder limbs) : builder limbs :=
    let round credit state i := bind (before i (remaining state)) (shift_round s credit state) in
    state <- fold_each (seq 0 (n - 1)) {| remaining := start; owed := zero; negated := zero; quotient := [] |}
               (fun state i => '(state, _) <- round zero state i ;; ret state) ;;
    '(state, negative) <- round (constant 1) state (n - 1)%nat ;;
    sign <- mask_of negative ;;
    lower <- constant_limbs 2 c ;;
    raised <- add_within n (remaining state) (lower ++ negated state :: repeat sign (n - 3)) ;;
    add_back n c raised (quotient state).

  Definition shifts_after (s : Z) (t : number) : builder limbs := shift_reduction s (words_of t) (fun _ => ret).

  Definition shifts_between_rows (s : Z) (a b : number) : builder limbs :=
    shift_reduction s [] (fun i ts =>
      t <- number_of ts ;; t <- add_multiple how t 0 (limb (words_of b) i) a ;; ret (words_of t)).
End Complement.
