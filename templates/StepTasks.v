(** * What one step of a formula is asked to do

    The planner in the checker's driver cuts a formula into such tasks. A template answers with
    programs, each with the shape that it claims for its result, and the planner takes the cheapest. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Field Spec.Signature Spec.FormulaContract Formula.Plan.
From Templates Require Import Builder Limbs.
Import ListNotations.
Local Open Scope Z_scope.

(** A sum of products and of multiples, with small coefficients. Elements are numbered: first the operands, then
    the [known] ones, which are given as the weighted sums of their words. *)
Record combination := { products : list (Z * (nat * nat)); multiples : list (Z * nat); known : list Z }.

Inductive task :=
| Combine (c : combination)
| Halve
  (** The operands are a bit, the result if it is 0, and the result if it is 1. *)
| Pick.

Definition element_shape (f : field) (intervals : list interval) (most : option Z) : shape :=
  {| shape_bounds := intervals; shape_weights := limb_weights f; shape_unit := field_unit f; shape_most := most |}.

Definition range_shape (f : field) (r : range) : shape :=
  element_shape f (element_bounds r) (option_map Z.pred (limit r)).

Definition shape_largest (s : shape) : Z :=
  let by_words := weighted_sum (shape_weights s) (map snd (shape_bounds s)) in
  match shape_most s with Some most => Z.min most by_words | None => by_words end.

Fixpoint split_among (shapes : list shape) (xs : limbs) : list limbs :=
  match shapes with
  | [] => []
  | s :: shapes => let n := length (shape_bounds s) in firstn n xs :: split_among shapes (skipn n xs)
  end.

(** As [build], for a template that is given each operand apart and also says something about its result. *)
Definition build_step {A} (w : word_kind) (operands : list shape) (template : list limbs -> builder (limbs * A))
    : program * A :=
  let ranges := flat_map shape_bounds operands in
  let vars := map Z.of_nat (seq 0 (length ranges)) in
  let start := {| machine_bits := word_bits w; next_var := Z.of_nat (length ranges); emitted := [] |} in
  let '(results, remark, state) :=
    template (split_among operands (map (fun '(v, r) => ranged v r) (combine vars ranges))) start in
  ({| inputs := vars; body := rev' (emitted state); outputs := map operand_of results |}, remark).

(** The terms with positive coefficients, and those with negative ones without their signs. *)
Definition by_sign {A} (terms : list (Z * A)) : list (Z * A) * list (Z * A) :=
  (filter (fun t => 0 <? fst t) terms, map (fun t => (- fst t, snd t)) (filter (fun t => fst t <? 0) terms)).

Definition is_empty {A} (xs : list A) : bool := match xs with [] => true | _ => false end.
