(** * The steps of a formula, in one lane

    Elements are spread over narrow limbs once, stay there from step to step, and are packed at the end. [narrow] is the
    field on those limbs, for p = 2^k - c. Each step's result has the bounds that its program computes. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Formula Spec.Field Spec.Signature Formula.Plan.
From Templates Require Import Builder Limbs Carry Regroup StepTasks LaneProducts LaneColumns.
Import ListNotations.
Local Open Scope Z_scope.

Inductive lane_task :=
| Spreading | Plus | Minus | Times | Squaring
  (** Between two elements that are not spread yet. The bit is the first operand. *)
| Choosing
  (** The first operand, plus [k] times the second. *)
| PlusMultiple (k : Z)
| Packing (into : shape).

Definition task_expression (task : lane_task) : expression :=
  match task with
  | Spreading | Packing _ => Value 0
  | Plus => SumOf (Value 0) (Value 1)
  | Minus => DifferenceOf (Value 0) (Value 1)
  | Times => ProductOf (Value 0) (Value 1)
  | Squaring => ProductOf (Value 0) (Value 0)
  | Choosing => ChoiceOf (Value 0) (Value 1) (Value 2)
  | PlusMultiple k => SumOf (Value 0) (ProductOf (Literal k) (Value 1))
  end.

(** [weights] are those of so many limbs. *)
Definition task_routine (template : lane_task -> list limbs -> builder limbs) (weights : nat -> list Z)
    (task : lane_task) (shapes : list shape) : routine :=
  let (code, largest) :=
    build_step Word64 shapes (fun xs => result <- template task xs ;; ret (result, map most result)) in
  {| operand_shapes := shapes; routine_expression := task_expression task; routine_program := code;
     result_shape :=
       match task, shapes with
       | Packing same, _ | Choosing, _ :: same :: _ => same
       | _, _ => {| shape_bounds := map (pair 0) largest; shape_weights := weights (length largest); shape_unit := 1;
                    shape_most := None |}
       end |}.

Section Field.
  Variable narrow : field.

  Let n := limb_count narrow.
  Let widths := limb_widths narrow.

  (** Each of the two chains of carries ends in a limb, which may stay a little above its width. *)
  Definition carried_bounds : list interval :=
    map (fun i => (0, 2 ^ limb_width narrow i - 1 + if Nat.eqb (i mod (n / 2)) 1 then 2 ^ 20 else 0)) (seq 0 n).

  Definition twice_modulus : limbs :=
    map (fun i => constant (2 * (modulus narrow / 2 ^ limb_position narrow i mod 2 ^ limb_width narrow i))) (seq 0 n).

  Fixpoint joined_pairs (xs : list (word * Z)) : builder limbs :=
    match xs with
    | (low, width) :: (high, _) :: rest =>
        pair <- bind (shift_left high width) (add_words low) ;; others <- joined_pairs rest ;; ret (pair :: others)
    | _ => ret []
    end.

  Definition lane_template (task : lane_task) (xs : list limbs) : builder limbs :=
    let '(a, b, c) := (nth 0 xs [], nth 1 xs [], nth 2 xs []) in
    match task with
    | Spreading =>
        xs <- regroup (with_last 64 widths) (fields_of 64 a) ;;
        '(low, high) <- cut_limb narrow (n - 1) (limb xs (n - 1)) ;; add_at narrow (replace_limb (n - 1) low xs) n high
    | Plus => add_limbwise a b
    | Minus => sum <- add_limbwise a twice_modulus ;; for_each (combine sum b) (fun '(x, y) => sub_words x y)
    | Times => lane_product narrow carried_bounds (two_chains narrow) false (a ++ b)
    | Squaring => lane_product narrow carried_bounds (two_chains narrow) true a
    | Choosing => for_each (combine b c) (fun '(x, y) => select_word (limb a 0) x y)
    | PlusMultiple k =>
        bind (bind (for_each b (fun x => mul_words x (constant k))) (add_limbwise a))
             (carry_within narrow carried_bounds (two_chains narrow))
    | Packing into =>
        let r := limb_position narrow 2 in
        pairs <- bind (joined_pairs (combine a widths)) (carried r (n / 2)) ;;
        regroup (map (fun _ => 64) (shape_bounds into)) (fields_of r pairs)
    end.

  Definition lane_routine : lane_task -> list shape -> routine :=
    task_routine lane_template (fun _ => limb_weights narrow).
End Field.
