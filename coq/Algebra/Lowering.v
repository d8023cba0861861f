(** * From a program and a contract to obligations

    Every value becomes a polynomial. Whatever is not a ring operation gets a new variable and a
    definition: wraps and shifts are divisions, and [or] and [xor] are written with [and]. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Base.ZMap.
From Fieldsmith Require Import Spec.Ir Spec.Contract Algebra.Polynomial Algebra.Obligation.
Import ListNotations.
Local Open Scope Z_scope.

(** Given the first unused variable, yields a result and the definitions that it relies on. *)
Definition lowering (A : Type) := Z -> A * list definition.

Definition yield {A} (x : A) : lowering A := fun _ => (x, []).

Definition and_then {A B} (first : lowering A) (second : A -> lowering B) : lowering B := fun next =>
  let (x, earlier) := first next in
  let (y, later) := second x (next + 2 * Zlength earlier) in
  (y, earlier ++ later).

Local Notation "x <- first ;; second" := (and_then first (fun x => second))
  (at level 61, first at next level, right associativity).

Fixpoint lower_each {A B} (lower : A -> lowering B) (xs : list A) : lowering (list B) :=
  match xs with
  | [] => yield []
  | x :: xs => y <- lower x ;; ys <- lower_each lower xs ;; yield (y :: ys)
  end.

Record parts := { quotient : polynomial; remainder : polynomial }.

Definition divide (dividend : polynomial) (divisor : Z) : lowering parts := fun next =>
  ({| quotient := variable next; remainder := variable (next + 1) |}, [Division next dividend divisor]).

Definition choose (condition if_zero otherwise : polynomial) : lowering polynomial := fun next =>
  (variable next, [Choice next condition if_zero otherwise]).

Definition conjoin (a b : polynomial) : lowering polynomial := fun next => (variable next, [Conjunction next a b]).

Definition shift_right (p : polynomial) (count : Z) : lowering polynomial :=
  halves <- divide p (2 ^ count) ;; yield (quotient halves).

(** ** Programs *)

Definition bindings := ZMap.t polynomial.

Definition lower_operand (names : bindings) (a : operand) : polynomial :=
  match a with
  | Var v => match ZMap.find v names with Some p => p | None => [] end
  | Const c => constant c
  end.

Definition lower_operation (names : bindings) (op : operation) : lowering polynomial :=
  let lower := lower_operand names in
  match op with
  | Copy a => yield (lower a)
  | Add a b => yield (plus (lower a) (lower b))
  | Sub a b => yield (minus (lower a) (lower b))
  | Mul a b => yield (times (lower a) (lower b))
  | And a b => conjoin (lower a) (lower b)
  | Or a b => both <- conjoin (lower a) (lower b) ;; yield (minus (plus (lower a) (lower b)) both)
  | Xor a b => both <- conjoin (lower a) (lower b) ;; yield (minus (plus (lower a) (lower b)) (scale 2 both))
  | ShiftLeft a count => yield (scale (2 ^ count) (lower a))
  | ShiftRight a count => shift_right (lower a) count
  | Funnel bits high low count => shift_right (plus (scale (2 ^ bits) (lower high)) (lower low)) count
  | Select condition if_zero otherwise => choose (lower condition) (lower if_zero) (lower otherwise)
  end.

(** An exact result is divided by 1. That gives it a variable, so polynomials stay short. *)
Definition lower_wrap (type : word_type) (p : polynomial) : lowering polynomial :=
  match type with
  | Unsigned bits => halves <- divide p (2 ^ bits) ;; yield (remainder halves)
  | Signed bits =>
      let bias := constant (2 ^ (bits - 1)) in
      halves <- divide (plus p bias) (2 ^ bits) ;; yield (minus (remainder halves) bias)
  | Exact => shift_right p 0
  end.

Definition lower_statement (names : bindings) (s : statement) : lowering bindings :=
  let lower := lower_operand names in
  let split low high bits sign exact :=
    halves <- divide exact (2 ^ bits) ;;
    yield (ZMap.add high (scale sign (quotient halves)) (ZMap.add low (remainder halves) names)) in
  match s with
  | Assign result type op =>
      exact <- lower_operation names op ;; wrapped <- lower_wrap type exact ;; yield (ZMap.add result wrapped names)
  | AddCarry sum carry bits carry_in a b => split sum carry bits 1 (plus (plus (lower a) (lower b)) (lower carry_in))
  | SubBorrow difference borrow bits borrow_in a b =>
      split difference borrow bits (-1) (minus (minus (lower a) (lower b)) (lower borrow_in))
  | MulWide low high bits a b => split low high bits 1 (times (lower a) (lower b))
  end.

Fixpoint lower_body (statements : list statement) (names : bindings) : lowering bindings :=
  match statements with
  | [] => yield names
  | s :: statements => and_then (lower_statement names s) (lower_body statements)
  end.

Fixpoint name_inputs (vars : list var) (ins : list polynomial) : bindings :=
  match vars, ins with
  | v :: vars, p :: ins => ZMap.add v p (name_inputs vars ins)
  | _, _ => ZMap.empty
  end.

Definition lower_program (p : program) (ins : list polynomial) : lowering (list polynomial) :=
  names <- lower_body (body p) (name_inputs (inputs p) ins) ;; yield (map (lower_operand names) (outputs p)).

(** ** Contracts *)

Fixpoint lower_weighted_sum (weights : list Z) (ps : list polynomial) : polynomial :=
  match weights, ps with
  | w :: weights, p :: ps => plus (scale w p) (lower_weighted_sum weights ps)
  | _, _ => []
  end.

(** The conclusions are to hold wherever all the premises are at least 0. *)
Record implication := { premises : list polynomial; conclusions : list goal }.

Section Claims.
  Variables ins outs : list polynomial.

  Fixpoint lower_term (t : term) : lowering polynomial :=
    match t with
    | Number n => yield (constant n)
    | Before first weights => yield (lower_weighted_sum weights (skipn first ins))
    | After first weights => yield (lower_weighted_sum weights (skipn first outs))
    | Plus a b => p <- lower_term a ;; q <- lower_term b ;; yield (plus p q)
    | Minus a b => p <- lower_term a ;; q <- lower_term b ;; yield (minus p q)
    | Times a b => p <- lower_term a ;; q <- lower_term b ;; yield (times p q)
    | Quotient a bits => p <- lower_term a ;; shift_right p bits
    end.

  (** Polynomials that are all at least 0 exactly when the condition is true. *)
  Definition lower_condition (c : condition) : lowering (list polynomial) :=
    match c with
    | AtMost a b => p <- lower_term a ;; q <- lower_term b ;; yield [minus q p]
    | Equal a b => p <- lower_term a ;; q <- lower_term b ;; yield [minus q p; minus p q]
    end.

  Fixpoint lower_claim (c : claim) : lowering implication :=
    match c with
    | Holds c => ps <- lower_condition c ;; yield {| premises := []; conclusions := map AtLeastZero ps |}
    | Congruent a b modulus =>
        p <- lower_term a ;; q <- lower_term b ;;
        yield {| premises := []; conclusions := [MultipleOf modulus (minus p q)] |}
    | When c consequence =>
        ps <- lower_condition c ;; inner <- lower_claim consequence ;;
        yield {| premises := ps ++ premises inner; conclusions := conclusions inner |}
    end.
End Claims.

(** If the lengths differ, the result includes -1, which is never at least 0. *)
Fixpoint lower_bounds (intervals : list interval) (ps : list polynomial) : list polynomial :=
  match intervals, ps with
  | [], [] => []
  | (low, high) :: intervals, p :: ps => minus p (constant low) :: minus (constant high) p :: lower_bounds intervals ps
  | _, _ => [constant (-1)]
  end.

(** Joins the implications without premises into one, so that they share one proof. *)
Fixpoint gather (unconditional : list goal) (claims : list implication) : list implication :=
  match claims with
  | [] => [{| premises := []; conclusions := unconditional |}]
  | claim :: claims =>
      match premises claim with
      | [] => gather (conclusions claim ++ unconditional) claims
      | _ => claim :: gather unconditional claims
      end
  end.

Definition lower_contract (c : contract) (claims : list claim) (p : program) (ins : list polynomial)
    : lowering (list polynomial * list implication) :=
  required <- lower_each (lower_condition ins []) (requires c) ;;
  outs <- lower_program p ins ;;
  promised <- lower_each (lower_claim ins outs) claims ;;
  yield (lower_bounds (input_bounds c) ins ++ concat required,
         gather (map AtLeastZero (lower_bounds (output_bounds c) outs)) promised).

Fixpoint input_variables (first : Z) (count : nat) : list polynomial :=
  match count with O => [] | S count => variable first :: input_variables (first + 1) count end.

Definition obligations (c : contract) (claims : list claim) (p : program) : list obligation :=
  let count := List.length (input_bounds c) in
  let '((given, implications), ds) := lower_contract c claims p (input_variables 0 count) (Z.of_nat count) in
  map (fun i => {| input_count := Z.of_nat count; definitions := ds;
                   assumptions := given ++ premises i; goals := conclusions i |}) implications.
