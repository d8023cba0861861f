(** * The contract of one routine

    A routine's claim becomes an ordinary contract, so that the algebra check can prove it. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Formula Spec.Contract Algebra.AlgebraCheck Formula.Plan.
Import ListNotations.
Local Open Scope Z_scope.

Fixpoint expression_term (modulus : Z) (operands : list term) (e : expression) : term :=
  let term_of := expression_term modulus operands in
  match e with
  | Value i => nth i operands (Number 0)
  | Literal n => Number n
  | SumOf a b => Plus (term_of a) (term_of b)
  | DifferenceOf a b => Minus (term_of a) (term_of b)
  | ProductOf a b => Times (term_of a) (term_of b)
  | HalfOf a => Times (Number ((modulus + 1) / 2)) (term_of a)
  | ChoiceOf bit a b => Plus (term_of a) (Times (term_of bit) (Minus (term_of b) (term_of a)))
  end.

Definition shape_length (s : shape) : nat := List.length (shape_bounds s).
Definition weighs_every_word (s : shape) : bool := Nat.eqb (List.length (shape_weights s)) (shape_length s).

(** Each shape with the weighted sum of its words, where they lie side by side from input [first] on. *)
Fixpoint operand_sums (first : nat) (shapes : list shape) : list (shape * term) :=
  match shapes with
  | [] => []
  | s :: shapes => (s, Before first (shape_weights s)) :: operand_sums (first + shape_length s) shapes
  end.

Definition meaning_term (sum : shape * term) : term := Times (Number (shape_unit (fst sum))) (snd sum).

Definition limit_conditions (sum : shape * term) : list condition :=
  match shape_most (fst sum) with Some most => [AtMost (snd sum) (Number most)] | None => [] end.

Definition word_array (how : passing) (intervals : list interval) : argument :=
  {| argument_name := EmptyString; passed := how; element_bytes := 8; public := false; bounds := intervals |}.

Definition routine_contract (modulus : Z) (r : routine) : contract :=
  let operands := operand_sums 0 (operand_shapes r) in
  let result := (result_shape r, After 0 (shape_weights (result_shape r))) in
  let due := expression_term modulus (map meaning_term operands) (routine_expression r) in
  {| arguments :=
       [word_array InArray (flat_map shape_bounds (operand_shapes r));
        word_array OutArray (shape_bounds (result_shape r))];
     in_place := false;
     requires := flat_map limit_conditions operands;
     ensures := Claims (Congruent (meaning_term result) due modulus :: map Holds (limit_conditions result)) |}.

Definition prove_routine (search : oracle) (modulus : Z) (r : routine) : bool :=
  forallb weighs_every_word (operand_shapes r) && prove search (routine_contract modulus r) (routine_program r).
