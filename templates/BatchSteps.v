(** * The steps of a batch

    Each takes elements and gives one, so the planner may put any of them in lanes or in words. Only a sum of products
    has a wider number in between. Every list has the best guess first, and the algebra check passes over what is
    wrong. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Formula Spec.Field Spec.Signature Spec.Operations Spec.FormulaContract.
From Fieldsmith Require Import Formula.Plan Field.Kernels Slices.Columns Slices.Batches.
From Templates Require Import Builder Limbs Labels Catalog Products Rows WideProducts MontgomeryRounds PartialReduction.
From Templates Require Import StepTasks FullWordSteps LaneColumns LaneLimbs OneWordLanes.
Import ListNotations.
Local Open Scope Z_scope.

(** The second factor of [Scaled] is the same in all of a batch. *)
Inductive step_kind := Summed | Subtracted | Multiplied | Scaled.

(** Beyond this, a lane would spend its time on spills. *)
Definition most_lane_limbs : nat := 9.

Section Field.
  (** Whether the lanes are those of AVX-512. *)
  Variables (f : field) (wide : bool).

  Let p := modulus f.
  Let n := limb_count f.
  Let element := shape_of_form f Tight.

  Definition is_montgomery : bool := match field_strategy f with Montgomery => true | _ => false end.
  Definition is_half_word : bool := match field_word f with Word32 => is_montgomery && Nat.eqb n 1 | Word64 =>
    false end.

  (** How many steps a vector serves. *)
  Definition lane_count : nat := (if is_half_word then 8 else 4) * (if wide then 2 else 1).

  (** The program, and the largest values of its results. *)
  Definition bounded_step (operands : list shape) (template : list limbs -> builder limbs) : program * list Z :=
    build_step Word64 operands (fun xs =>
      xs <- for_each (combine operands xs) (fun '(s, x) =>
        if is_half_word && Nat.eqb (length x) 1 then limbs_at_most (shape_largest s) x else ret x) ;;
      result <- template xs ;; ret (result, map most result)).

  Definition on_long_words (operands : list shape) (template : list limbs -> builder limbs) : program :=
    fst (bounded_step operands template).

  Definition element_step (kind : step_kind) (code : program) : routine :=
    {| operand_shapes := [element; element]; result_shape := element; routine_program := code;
       routine_expression :=
         match kind with Summed => SumOf | Subtracted => DifferenceOf | _ => ProductOf end (Value 0) (Value 1) |}.

  Definition word_steps (kind : step_kind) : list (label * routine) :=
    let op := match kind with Summed => OpLinear Sum Tight Tight | Subtracted => OpLinear Difference Tight Tight | _ =>
      OpMul end in
    map (fun '(name, code) =>
      (name, element_step kind code)) (catalog f (default_settings FieldFunctions.LittleEndian) op).

  Definition lane_templates (kind : step_kind) : list (limbs -> limbs -> builder limbs) :=
    let of_word template a b := one_word (template p (limb a 0) (limb b 0)) in
    match field_word f with
    | Word32 =>
        if negb is_half_word then [] else
        map of_word
          (if p <? 2 ^ 31
           then match kind with
                | Summed => [short_sum] | Subtracted => [short_difference]
                | Multiplied => only_if (p =? 2 ^ 31 - 1) [mersenne_product] ++ [short_product]
                | Scaled => [shoup_product; short_product]
                end
           else let template := match kind with Summed => long_sum | Subtracted => long_difference
                                | _ => half_product end in
                [fun p a b => bind (template wide p a b) low_half])
    | Word64 =>
        if Nat.ltb most_lane_limbs n then [] else
        match kind, is_montgomery, Nat.eqb n 1 with
        | Summed, true, true => [of_word (long_sum wide)]
        | Subtracted, true, true => [of_word (long_difference wide)]
        | Summed, true, false => [spread_sum wide f]
        | Subtracted, true, false => [spread_difference wide f]
        | (Summed | Subtracted), false, _ => []
        | _, _, _ => only_if (p =? 2 ^ 64 - 2 ^ 32 + 1) [of_word (golden_product wide)] ++ [spread_product wide f]
        end
    end.

  Definition lane_steps (kind : step_kind) : list routine :=
    map (fun template => element_step kind (on_long_words [element; element] (fun xs =>
      template (nth 0 xs []) (nth 1 xs []))))
      (lane_templates kind).

  (** ** Sums of products, for Montgomery's elements: a step for each strand, and one that adds those and reduces *)

  Definition has_strands : bool := is_half_word || match field_word f with Word64 => is_montgomery | Word32 =>
    false end.

  Fixpoint two_by_two {A} (xs : list A) : list (A * A) :=
    match xs with a :: b :: rest => (a, b) :: two_by_two rest | _ => [] end.

  Let unbounded (weights largest : list Z) : shape :=
    {| shape_bounds := map (pair 0) largest; shape_weights := weights;
       shape_unit := (field_unit f * field_unit f) mod p; shape_most := None |}.

  Let words_below (largest : Z) : nat := Z.to_nat (divide_up (Z.log2 largest + 1) 64).

  (** With AVX-512 a strand stays in its columns. Otherwise it is two halves, or full words. *)
  Definition strand_step (in_lanes : bool) (rows : Z) : routine :=
    let operands := repeat element (Z.to_nat (2 * rows)) in
    let largest := rows * (p - 1) * (p - 1) in
    let words := words_below largest in
    let product row := ProductOf (numbered_value (2 * row)) (numbered_value (2 * row + 1)) in
    let (code, columns) := bounded_step operands (fun xs =>
      if is_half_word then halves_of_products zero zero zero (two_by_two (concat xs))
      else if wide then fused_columns wide f (two_by_two xs)
      else if in_lanes then bind (narrow_columns wide f (two_by_two xs)) (columns_in_words wide f words)
      else sum <- fold_each (two_by_two xs) nothing (fun sum '(a, b) =>
             a <- bounded (p - 1) a ;; b <- bounded (p - 1) b ;; bind (wide_product TwoChains a b) (sum_of sum)) ;;
           ret (resize words (words_of sum))) in
    {| operand_shapes := operands; routine_program := code;
       routine_expression := sum_from (product 0) (rows - 1) (fun row => product (1 + row));
       result_shape :=
         if is_half_word then unbounded [1; 2 ^ 32] (repeat (rows * 2 ^ 32) 2)
         else if wide then unbounded (powers fused_radix (length columns)) columns
         else {| shape_bounds := repeat (0, 2 ^ 64 - 1) words; shape_weights := powers 64 words;
                 shape_unit := shape_unit (unbounded [] []); shape_most := Some largest |} |}.

  Definition strands_total (strand : shape) (xs : list limbs) : builder number :=
    let largest := shape_largest strand in
    if wide
    then let all := Z.of_nat (length xs) * largest in
         bind (bind (fold_each xs [] add_limbwise) (columns_in_words wide f (words_below all))) (bounded all)
    else fold_each xs nothing (fun sum x => bind (bounded largest x) (sum_of sum)).

  Definition total_step (strand : shape) (strands : Z) : routine :=
    let operands := element :: repeat strand (Z.to_nat strands) in
    {| operand_shapes := operands; result_shape := element;
       routine_expression := sum_from (Value 0) strands (fun strand => numbered_value (1 + strand));
       routine_program := on_long_words operands (fun xs =>
         upper <- (if is_half_word
                   then halves <- fold_each (tl xs) [] add_limbwise ;;
                        x <- over_radix p (limb halves 0) (limb halves 1) ;; bounded (most x) [x]
                   else t <- strands_total strand (tl xs) ;;
                        high <- high_words n t ;;
                        low <- bind (low_words n t) (fun low =>
                          fold_each (repeat (cheapest_round 64 p n) n) low (run_round TwoChains p)) ;;
                        sum_of high low) ;;
         sum <- bind (bounded (p - 1) (hd [] xs)) (sum_of upper) ;;
         reduced <- reduce_to Word64 p TwoChains (p - 1) sum ;;
         if is_half_word then one_word (low_half (limb (words_of reduced) 0))
         else ret (resize n (words_of reduced))) |}.
End Field.
