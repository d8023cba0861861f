(** * Is-zero and equality

    Both reduce to the value below p and test its words for zero. The ghost statements here compute
    nothing that is returned: they show the algebra check where to look, and are pruned afterwards. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Field Spec.Operations.
From Templates Require Import Builder Limbs Carry FullWords Linear.
Import ListNotations.
Local Open Scope Z_scope.

Definition ghost (op : operation) : builder operand := v <- fresh_var ;; _ <- emit (Assign v Exact op) ;; ret (Var v).

(** A term of the contract, on the inputs [xs]. *)
Fixpoint ghost_term (xs : limbs) (t : term) : builder operand :=
  let binary op (a b : builder operand) := x <- a ;; y <- b ;; ghost (op x y) in
  match t with
  | Number n => ret (Const n)
  | Before first weights =>
      fold_each (combine weights (skipn first xs)) (Const 0) (fun sum '(weight, x) =>
        product <- ghost (Mul (Const weight) (operand_of x)) ;; ghost (Add sum product))
  | After _ _ => ret (Const 0)
  | Plus a b => binary Add (ghost_term xs a) (ghost_term xs b)
  | Minus a b => binary Sub (ghost_term xs a) (ghost_term xs b)
  | Times a b => binary Mul (ghost_term xs a) (ghost_term xs b)
  | Quotient a bits => x <- ghost_term xs a ;; ghost (ShiftRight x bits)
  end.

(** Makes the proof go by cases on [x], which is near 0. *)
Definition by_cases (x : operand) : builder (list operand) :=
  for_each [0; 2; -2] (fun value => difference <- ghost (Sub x (Const value)) ;; ghost (Select difference x x)).

(** 1 if every word is zero, else 0. The ghosts have each word bounded again once the answer is known. *)
Definition all_zero (xs : limbs) : builder word :=
  any <- or_limbs xs ;;
  answer <- select_word any (constant 1) zero ;;
  _ <- for_each xs (fun x => ghost (And (operand_of x) (operand_of x))) ;;
  ret answer.

Section Field.
  Variable f : field.

  Let p := modulus f.
  Let n := limb_count f.

  (** The proof has to know which multiple of p was taken off [a - b], as against the one that the contract names. *)
  Definition relate_quotients (low bound : Z) (a b : limbs) (tested : term) : builder (list operand) :=
    let named := match multiples p low bound tested with [Times quotient _] => quotient | _ => Number 0 end in
    if negb (has_full_limbs f) || (bound <? 2 * p) then ret []
    else
      rounded <- ghost_term (a ++ b) named ;;
      from_a <- quotient_estimate f p bound a ;;
      from_b <- quotient_estimate f p bound b ;;
      estimate <- ghost (Sub (operand_of from_a) (operand_of from_b)) ;;
      error <- ghost (Sub rounded estimate) ;;
      by_cases error.

  Definition is_zero_template (bound : Z) (a : limbs) : builder word :=
    words <- canonical_value f bound a ;;
    _ <- relate_quotients 0 bound a [] (Before 0 (limb_weights f)) ;;
    all_zero words.

  Definition equal_template (bound : Z) (a b : limbs) : builder word :=
    if has_full_limbs f then
      x <- canonical_words f p bound a ;;
      y <- canonical_words f p bound b ;;
      _ <- relate_quotients (- bound) bound a b (Minus (Before 0 (limb_weights f)) (Before n (limb_weights f))) ;;
      '(difference, _) <- sub_limbs x y ;;
      all_zero difference
    else
      difference <- balanced_sub f a b ;;
      words <- canonical_value f (largest_of f difference) difference ;;
      all_zero words.
End Field.
