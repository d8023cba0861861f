(** * Composing routines into a formula

    The algebra check proves one field operation at a time, so a plan cuts the formula into steps.
    For each slot this check tracks the shape of its words and the expression that they stand for.
    A step must be given operands within the bounds for which its routine was proved, and must
    compute a piece of the formula, letter for letter. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Formula Spec.Contract Algebra.AlgebraCheck.
From Fieldsmith Require Import Formula.Plan Formula.Routine Formula.Inline.
Import ListNotations.
Local Open Scope Z_scope.

Fixpoint pairwise {A B} (test : A -> B -> bool) (xs : list A) (ys : list B) : bool :=
  match xs, ys with
  | [], [] => true
  | x :: xs, y :: ys => test x y && pairwise test xs ys
  | _, _ => false
  end.

(** ** Shapes *)

Definition interval_inside (inner outer : interval) : bool := (fst outer <=? fst inner) && (snd inner <=? snd outer).

Definition limit_inside (inner outer : option Z) : bool :=
  match inner, outer with _, None => true | Some a, Some b => a <=? b | None, Some _ => false end.

Definition shape_inside (inner outer : shape) : bool :=
  pairwise interval_inside (shape_bounds inner) (shape_bounds outer)
  && limit_inside (shape_most inner) (shape_most outer)
  && pairwise Z.eqb (shape_weights inner) (shape_weights outer) && (shape_unit inner =? shape_unit outer).

Definition span_of (e : stored_element) : nat * nat := (first_word e, length (word_weights e)).

Definition stored_shape (intervals : list interval) (e : stored_element) (most : option Z) : shape :=
  {| shape_bounds := slice intervals (span_of e); shape_weights := word_weights e; shape_unit := element_unit e;
     shape_most := most |}.

Fixpoint required_limit (e : stored_element) (conditions : list condition) : option Z :=
  match conditions with
  | [] => None
  | AtMost (Before first weights) (Number most) :: others =>
      if Nat.eqb first (first_word e) && pairwise Z.eqb weights (word_weights e) then Some most
      else required_limit e others
  | _ :: others => required_limit e others
  end.

Definition source_shape (c : contract) (e : stored_element) : shape :=
  stored_shape (input_bounds c) e (required_limit e (requires c)).

(** ** Expressions *)

Definition expression_eq_dec (a b : expression) : {a = b} + {a <> b}.
Proof. decide equality; [apply Nat.eq_dec | apply Z.eq_dec]. Defined.

Fixpoint mentions_only (count : nat) (e : expression) : bool :=
  match e with
  | Value i => Nat.ltb i count
  | Literal _ => true
  | SumOf a b | DifferenceOf a b | ProductOf a b => mentions_only count a && mentions_only count b
  | HalfOf a => mentions_only count a
  | ChoiceOf bit a b => mentions_only count bit && mentions_only count a && mentions_only count b
  end.

Fixpoint lines_in_order (count : nat) (lines : list expression) : bool :=
  match lines with [] => true | line :: lines => mentions_only count line && lines_in_order (S count) lines end.

Section Check.
  Variables (c : contract) (f : computation) (p : plan).

  Let source_count := length (formula_sources f).
  Let lines := map snd (formula_lines f).

  Definition line_of (e : expression) : option expression :=
    match e with Value i => if Nat.leb source_count i then nth_error lines (i - source_count) else None | _ => None end.

  (** Whether [pattern], with the [operands] for its values, is [target] with some of the formula's lines
      written out. *)
  Fixpoint matches (fuel : nat) (operands : list expression) (pattern target : expression) : bool :=
    match fuel with
    | O => false
    | S fuel =>
        let same := matches fuel operands in
        match pattern, target with
        | Value i, _ => if expression_eq_dec (nth i operands (Literal 0)) target then true else false
        | Literal m, Literal n => m =? n
        | SumOf a b, SumOf x y | DifferenceOf a b, DifferenceOf x y | ProductOf a b, ProductOf x y =>
            same a x && same b y
        | HalfOf a, HalfOf x => same a x
        | ChoiceOf bit a b, ChoiceOf z x y => same bit z && same a x && same b y
        | _, _ => false
        end || match line_of target with Some line => same pattern line | None => false end
    end.

  Definition matching_fuel : nat := 100 + length lines.

  (** ** Slots *)

  Definition slot := (shape * expression)%type.

  Definition empty_slot : slot :=
    ({| shape_bounds := []; shape_weights := []; shape_unit := 0; shape_most := None |}, Literal 0).

  Definition source_slots : list slot :=
    map (fun entry => (source_shape c (snd entry), Value (fst entry)))
      (combine (seq 0 source_count) (formula_sources f)).

  Definition slots_at (slots : list slot) (chosen : list nat) : list slot :=
    map (fun i => nth i slots empty_slot) chosen.

  Fixpoint follow_steps (slots : list slot) (steps : list step) : option (list slot) :=
    match steps with
    | [] => Some slots
    | s :: steps =>
        let operands := slots_at slots (step_operands s) in
        match nth_error (plan_routines p) (step_routine s) with
        | Some r =>
            if pairwise shape_inside (map fst operands) (operand_shapes r)
               && matches matching_fuel (map snd operands) (routine_expression r) (step_meaning s)
            then follow_steps (slots ++ [(result_shape r, step_meaning s)]) steps else None
        | None => None
        end
    end.

  (** The slots lie side by side among the outputs from word [first] on, each where its result is due. *)
  Fixpoint deliver (first : nat) (slots : list slot) (results : list formula_result) : bool :=
    match slots, results with
    | [], [] => true
    | (held, meaning) :: slots, r :: results =>
        Nat.eqb (first_word (result_stored r)) first && weighs_every_word held
        && shape_inside held (stored_shape (output_bounds c) (result_stored r) (result_at_most r))
        && matches matching_fuel [meaning] (Value 0) (Value (result_number r))
        && deliver (first + shape_length held) slots results
    | _, _ => false
    end.

  (** All but the proofs of the routines. *)
  Definition plan_fits : bool :=
    lines_in_order source_count lines &&
    match follow_steps source_slots (plan_steps p) with
    | Some slots =>
        let results := slots_at slots (result_slots p) in
        pairwise interval_inside (flat_map (fun s => shape_bounds (fst s)) results) (output_bounds c)
        && deliver 0 results (formula_results f)
    | None => false
    end.

  Definition step_call (s : step) : call :=
    (match nth_error (plan_routines p) (step_routine s) with
     | Some r => routine_program r
     | None => {| inputs := []; body := []; outputs := [] |}
     end, step_operands s).

  (** The whole plan as one word program. *)
  Definition fused : program :=
    inline (length (input_bounds c))
      {| input_spans := map span_of (formula_sources f); calls := map step_call (plan_steps p);
         output_slots := result_slots p |}.

  Definition prove_plan (search : oracle) : bool :=
    plan_fits && forallb (prove_routine search (formula_modulus f)) (plan_routines p).
End Check.
