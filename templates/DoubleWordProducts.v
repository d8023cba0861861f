(** * Products of full 32-bit words, summed in 64 bits

    Portable code has no carry flag, but it has double words. So a column of single words is summed whole, and is
    cut in two only once.

    A modulus is _sparse_ if it is d0 + d1·W + d2·W² + ... with small digits of either sign, as the NIST primes and
    secp256k1 are. Each column of its Montgomery reduction then takes a few small multiples of the quotient words, and
    one pass over the columns does the work of all the rounds. *)

From Coq Require Import ZArith List Bool.
From Templates Require Import Builder Limbs Accumulators Rows WideProducts MontgomeryRounds MontgomeryProducts.
From Templates Require Import SaturatedProducts.
Import ListNotations.
Local Open Scope Z_scope.

(** A number whose carries have yet to be passed on: the words to add in each column. *)
Record pile := { pile_column : nat -> limbs; pile_limit : Z }.

Definition pile_of (summands : list number) : pile :=
  {| pile_column k := map (fun t => limb (words_of t) k) summands;
     pile_limit := fold_right Z.add 0 (map limit_of summands) |}.

Definition piled_products (pairs : list (number * number)) : builder pile :=
  products <- for_each pairs (fun '(a, b) => product_by_rows OneChain a b) ;; ret (pile_of products).

(** Each cross product is computed once, and added twice. *)
Definition piled_square (a : number) : builder pile :=
  cross <- fold_each (triangle_rows ByRows (words_of a)) nothing (add_row OneChain) ;;
  squares <- for_each (words_of a) (fun x => '(low, high) <- bind (exact_mul x x) halves ;; ret [low; high]) ;;
  ret {| pile_column k := [limb (words_of cross) k; limb (words_of cross) k; limb (concat squares) k];
         pile_limit := limit_of a * limit_of a |}.

Definition carried (t : pile) : builder number :=
  bits <- word_size ;;
  '(words, _) <- fold_each (seq 0 (words_needed bits (pile_limit t))) ([], zero) (fun '(words, carry) k =>
    '(low, high) <- bind (exact_sum (pile_column t k ++ [carry])) halves ;; ret (words ++ [low], high)) ;;
  bounded (pile_limit t) words.

(** Solinas reduction, of a number that may have more than 2n words. *)
Definition fold_long (n : nat) (c : Z) (t : number) : builder limbs :=
  t <- fold_high_words OneChain n c t ;; t <- fold_high_words OneChain n c t ;; fold_at_radix OneChain n c t.

(** ** Montgomery reduction *)

(** The [n] low digits of [x] in base 2^bits, each from -2^(bits - 1) on. *)
Fixpoint signed_digits (bits : Z) (n : nat) (x : Z) : list Z :=
  match n with
  | O => []
  | S n => let rest := (x + 2 ^ (bits - 1)) / 2 ^ bits in x - rest * 2 ^ bits :: signed_digits bits n rest
  end.

Section Montgomery.
  Variables (bits p : Z) (n : nat).

  Let ds := signed_digits bits (S n) p.

  Definition is_sparse : bool := Nat.ltb 1 n && (fold_right Z.add 0 (map Z.abs ds) <? 2 ^ (bits - 2)).

  (** With a lowest digit of -1, m is the low word of its column, and subtracting it is to drop that word. *)
  Let drops_lowest := hd 0 ds =? -1.

  (** No sum goes negative, since column k borrows this much from the next. *)
  Definition borrowed (columns : nat) : Z :=
    fold_right (fun d rest => Z.max 0 (- d) + rest) 0 (skipn (Nat.b2n drops_lowest) (firstn columns ds)).

  Definition add_signed (sum m : word) (digit : Z) : builder word :=
    multiple <- exact_mul m (constant (Z.abs digit)) ;;
    if digit <? 0 then exact_sub sum multiple else exact_add sum multiple.

  (** Column [k] of t + m·p, as far as the words [ms] of m are known. The carry comes last, as it is ready last. *)
  Definition sparse_column (t : pile) (ms : limbs) (carry : word) (k : nat) : builder word :=
    sum <- exact_sum (pile_column t k ++ [constant (borrowed (S k) * 2 ^ bits - borrowed k)]) ;;
    sum <- fold_each (numbered ms) sum (fun sum '(i, m) => add_signed sum m (nth (k - i) ds 0)) ;;
    exact_add sum carry.

  Definition sparse_sum (t : pile) : builder number :=
    let limit := limit_after bits p (pile_limit t) (Standard n 0) in
    '(ms, carry) <- fold_each (seq 0 n) ([], zero) (fun '(ms, carry) k =>
      sum <- sparse_column t ms carry k ;;
      '(low, high) <- halves sum ;;
      m <- quotient_word p low ;;
      carry <- (if drops_lowest then ret high else sum <- add_signed sum m (hd 0 ds) ;; exact_shift sum bits) ;;
      ret (ms ++ [m], carry)) ;;
    '(words, _) <- fold_each (seq n (words_needed bits limit)) ([], carry) (fun '(words, carry) k =>
      '(low, high) <- bind (sparse_column t ms carry k) halves ;; ret (words ++ [low], high)) ;;
    bounded limit words.

  Definition sparse_reduction (t : pile) : builder limbs := bind (sparse_sum t) (fully_reduced p n).

  Definition word_rounds : list round := repeat (Standard 1 (Z.b2z drops_lowest)) n.

  (** The pile divided by R, modulo p. *)
  Definition reduced_pile (t : pile) : builder limbs :=
    if is_sparse then sparse_reduction t else bind (carried t) (separated OneChain p n Subtract word_rounds).

  Definition reduced_products (pairs : list (number * number)) : builder limbs :=
    if is_sparse then bind (piled_products pairs) sparse_reduction else interleaved OneChain p n word_rounds pairs.
End Montgomery.
