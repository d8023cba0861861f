(** * The templates for the steps of a formula

    A _method_ fixes the algorithms for all the steps of a kernel. Each method of a field gives one
    variant of a formula, and the optimizer races them. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Ir Spec.Field Spec.Signature Spec.Numerals Spec.FormulaContract Formula.Plan.
From Templates Require Import FullWords Rows WideProducts MontgomeryRounds MontgomeryProducts Products.
From Templates Require DoubleWordProducts.
From Templates Require Import Labels StepTasks FullWordSteps SpareLimbSteps.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Record method := {
  method_label : label;
  (** The programs for a task on such operands. Those whose result is not within the goal are of no use. *)
  step_programs : task -> list shape -> shape -> list (program * shape);
  (** A shape that takes in the given one, for a factor. *)
  as_factor : shape -> shape
}.

Section Methods.
  Variable f : field.

  Let p := modulus f.
  Let n := limb_count f.

  Definition full_word_method (how : style) (conditioned : conditional) (way : string * reduction) : method :=
    let shape := match how with TwoChains => if Nat.leb 4 n && Nat.leb n 9 then ByHooks else ByRows | _ => ByRows end in
    let liking := {| row_style := how; conditioned_by := conditioned; square_shape := shape; arranged := snd way |} in
    {| method_label := in_style how (fst way ++ match conditioned with ByMask => "" | BySelect => "-select" end);
       step_programs := full_word_steps f liking; as_factor := full_word_factor f liking |}.

  Definition montgomery_ways : list (string * reduction) :=
    let apart := map (fun '(name, finish) => (name, Separated finish)) (endings f 1) in
    let arrangements := firstn 1 apart ++ [("interleaved", Interleaved)] ++ skipn 1 apart in
    map snd (ranked (numbered arrangements) (round_plans f ((p - 1) * (p - 1)))
               (fun way plan => ((fst way ++ fst plan)%string, snd way (snd plan)))).

  Definition spare_limb_method (recipe : nat) : method :=
    {| method_label := {| label_name := "products-" ++ count_text (S recipe); label_features := [] |};
       step_programs := spare_limb_steps f recipe; as_factor := spare_factor f |}.

  (** Such code is not raced. *)
  Definition method32 : method :=
    match field_strategy f with
    | Saturated => full_word_method OneChain ByMask ("fold", Folded false)
    | Montgomery =>
        full_word_method OneChain ByMask
          (if DoubleWordProducts.is_sparse 32 p n then ("sparse-columns", SparseColumns)
           else ("rows", Interleaved (DoubleWordProducts.word_rounds 32 p n)))
    | Unsaturated | Dettman => spare_limb_method 0
    end.

  Definition methods64 : list method :=
    match field_strategy f with
    | Saturated =>
        let (top_first, plain) := (("fold-top-first", Folded true), ("fold", Folded false)) in
        [full_word_method TwoChains ByMask top_first; full_word_method TwoChains ByMask plain;
         full_word_method TwoChains BySelect top_first; full_word_method OneChain ByMask plain]
    | Montgomery =>
        map (full_word_method TwoChains ByMask)
          (firstn (if Nat.leb n 4 then 6 else if Nat.leb n 6 then 3 else 2) montgomery_ways)
        ++ map (full_word_method OneChain ByMask) (firstn 1 montgomery_ways)
    | Unsaturated | Dettman => map spare_limb_method (seq 0 3)
    end.

  Definition methods : list method := match field_word f with Word32 => [method32] | Word64 => methods64 end.

  (** How far a step may be asked to reduce its result. The first is enough for any later step. *)
  Definition goals : list shape :=
    let of_form shape := range_shape f (form_range f shape) in
    match field_strategy f with
    | Saturated => map of_form [narrow_form f; Unreduced]
    | Montgomery => map of_form (Tight :: Unreduced :: only_if (2 * p <? radix f p) [Below (2 * p)])
    | Unsaturated | Dettman =>
        [of_form Tight; element_shape f (factor_bounds f) None; of_form (LimbsUpTo (repeat (2 ^ (word_bits f - 3)) n))]
    end.
End Methods.
