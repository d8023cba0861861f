(** * Numbers of several words

    Carry chains, selection and conditional subtraction. A number is a list of words, least
    significant first, and reads as zero past its end. *)

From Coq Require Import ZArith List.
From Templates Require Import Builder.
Import ListNotations.
Local Open Scope Z_scope.

Definition limbs := list word.

Definition limb (xs : limbs) (i : nat) : word := nth i xs zero.

(** Exactly [n] limbs: cut, or padded with zeros. *)
Definition resize (n : nat) (xs : limbs) : limbs := firstn n xs ++ repeat zero (n - length xs).

(** [xs] moved up by [n] limbs. *)
Definition shifted (n : nat) (xs : limbs) : limbs := repeat zero n ++ xs.

(** Limbs side by side, as many as the longer number has. *)
Definition paired (xs ys : limbs) : list (word * word) :=
  let n := Nat.max (length xs) (length ys) in combine (resize n xs) (resize n ys).

(** The [n] low digits of [c] in base [2 ^ bits]. *)
Fixpoint digits (bits : Z) (n : nat) (c : Z) : list Z :=
  match n with
  | O => []
  | S n => c mod 2 ^ bits :: digits bits n (c / 2 ^ bits)
  end.

Definition constant_limbs (n : nat) (c : Z) : builder limbs :=
  bits <- word_size ;; ret (map constant (digits bits n c)).

(** Passes a flag through [step] from the lowest pair of limbs to the highest. *)
Fixpoint chain (step : word -> word -> word -> builder (word * word)) (flag : word) (pairs : list (word * word))
    : builder (limbs * word) :=
  match pairs with
  | [] => ret ([], flag)
  | (x, y) :: pairs =>
      '(z, flag) <- step flag x y ;;
      '(zs, flag) <- chain step flag pairs ;;
      ret (z :: zs, flag)
  end.

(** The sum in as many limbs as the longer operand has, and the carry out. *)
Definition add_limbs (xs ys : limbs) : builder (limbs * word) := chain add_carry zero (paired xs ys).

(** The difference in as many limbs as the longer operand has, and the borrow out. *)
Definition sub_limbs (xs ys : limbs) : builder (limbs * word) := chain sub_borrow zero (paired xs ys).

(** The [n] low limbs of the sum. *)
Definition add_within (n : nat) (xs ys : limbs) : builder limbs :=
  '(sum, _) <- add_limbs (resize n xs) (resize n ys) ;; ret sum.

(** The [n] low limbs of the difference. *)
Definition sub_within (n : nat) (xs ys : limbs) : builder limbs :=
  '(difference, _) <- sub_limbs (resize n xs) (resize n ys) ;; ret difference.

Definition select_limbs (condition : word) (if_zero otherwise : limbs) : builder limbs :=
  for_each (paired if_zero otherwise) (fun pair => select_word condition (fst pair) (snd pair)).

(** [xs - modulus] unless that is negative, else [xs], in [n] limbs. [xs] may have a further limb on top. *)
Definition subtract_if_possible (n : nat) (modulus : Z) (xs : limbs) : builder limbs :=
  p <- constant_limbs n modulus ;;
  '(difference, borrow) <- sub_limbs xs p ;;
  select_limbs borrow (firstn n difference) (resize n xs).

(** Tells the builder that the number is at most [bound], which limits its top limbs. *)
Definition limbs_at_most (bound : Z) (xs : limbs) : builder limbs :=
  bits <- word_size ;;
  ret (map (fun entry => at_most (bound / 2 ^ (bits * Z.of_nat (fst entry))) (snd entry))
         (combine (seq 0 (length xs)) xs)).

(** The largest value that the intervals of its limbs allow the number. *)
Definition largest_value (bits : Z) (xs : limbs) : Z := fold_right (fun x rest => most x + 2 ^ bits * rest) 0 xs.
