(** * Kernels on a batch of elements

    A batch has a fixed _width_. Its kernel may do some of the work in lanes and the rest in words: the contract does
    not say.
    At width 1, a field's own kernels serve. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Formula Spec.Contract Spec.Numerals Spec.Field Spec.Signature Spec.Operations.
From Fieldsmith Require Import Spec.FormulaContract Spec.Function Spec.FieldFunctions Spec.SliceFunctions Formula.Plan.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels Field.Powers Field.Wrappers.
From Fieldsmith Require Import Slices.Columns Slices.BitReversal.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

(** Of [a] and [b], element by element. [Scaling] has one [b] for all, and [Copying] ignores it. *)
Inductive pointwise := Adding | Subtracting | Multiplying | Scaling | Copying.

(** A butterfly takes (low, high) to (low + w high, low - w high). *)
Inductive twiddles := EachItsOwn | OneForAll | AllOnes.

Inductive batch :=
| Pointwise (op : pointwise)
| Butterflies (how : twiddles)
  (** Adds the products of [a] and [b] to [sum]. *)
| Accumulating
  (** Puts the elements in the order of their indices read backwards. The width is a power of 2. *)
| Reordering.

Definition batch_names : list (string * batch) :=
  [("add", Pointwise Adding); ("sub", Pointwise Subtracting); ("mul", Pointwise Multiplying);
   ("scale", Pointwise Scaling); ("copy", Pointwise Copying);
   ("butterfly", Butterflies EachItsOwn); ("butterfly_by", Butterflies OneForAll); ("cross", Butterflies AllOnes);
   ("dot", Accumulating); ("reorder", Reordering)].

Scheme Equality for pointwise.
Scheme Equality for twiddles.
Scheme Equality for batch.

Definition batch_name (b : batch) (width : Z) : string :=
  match find (fun named => batch_beq (snd named) b) batch_names with
  | Some (name, _) => name ++ "_x" ++ decimal width
  | None => ""
  end.

Definition pointwise_value (op : pointwise) : Z -> Z -> Z :=
  match op with Adding => Z.add | Subtracting => Z.sub | Multiplying | Scaling => Z.mul | Copying => fun a _ => a end.

Definition pointwise_expression (op : pointwise) : expression -> expression -> expression :=
  match op with
  | Adding => SumOf | Subtracting => DifferenceOf | Multiplying | Scaling => ProductOf | Copying => fun a _ => a
  end.

Definition shares_factor (op : pointwise) : bool := match op with Scaling => true | _ => false end.
Definition shares_twiddle (how : twiddles) : bool := match how with EachItsOwn => false | _ => true end.

(** The length of an operand, and the index in it, where one element may serve all. *)
Definition length_if (shared : bool) (n : Z) : Z := if shared then 1 else n.
Definition index_if (shared : bool) (i : Z) : Z := if shared then 0 else i.

(** A sum of products is dealt among so many _strands_, each of which one lane can add up. The longest sums are of
    32-bit elements, in 16 lanes. *)
Definition strand_count (width : Z) : Z :=
  let counts := [if width <? 512 then 8 else 16; 7; 6] in
  match find (fun count => width mod count =? 0) counts with Some count => count | None => 1 end.

Definition sum_from (first : expression) (n : Z) (term : Z -> expression) : expression :=
  fold_left (fun sum i => SumOf sum (term i)) (indices n) first.

Definition shape_of_form (f : field) (how : form) : shape :=
  {| shape_bounds := element_bounds (form_range f how); shape_weights := limb_weights f; shape_unit := field_unit f;
     shape_most := option_map Z.pred (limit (form_range f how)) |}.

(** It returns, reveals and erases nothing, and no output may be an input. *)
Definition inner_function (parameters : list formal) (assumed : values -> Prop) (promised : values -> values -> Prop) :=
  {| formals := parameters; may_share := false; answers := false; assumes := assumed;
     promises := fun before after _ => promised before after; timing := reveals_nothing; erases := ErasesNothing |}.

Section Field.
  Variable f : field.

  Local Notation at_ v name := (residue_at f (v name)).

  (** ** Specifications *)

  Definition so_many (how : use) (name : string) (n : Z) : formal :=
    Array how name (word_bytes f) (Exactly (limbs f * n)).

  Definition pointwise_spec (op : pointwise) (width : Z) : specification :=
    let of_b := length_if (shares_factor op) width in
    plain_function [so_many Writes "out" width; so_many Reads "a" width; so_many Reads "b" of_b]
      (fun v => are_elements f (v "a") width /\ are_elements f (v "b") of_b)
      (fun v after => slice_is f (after "out") width
                        (fun i => pointwise_value op (at_ v "a" i) (at_ v "b" (index_if (shares_factor op) i)))).

  Definition can_cross (how : twiddles) (n : Z) (v : values) : Prop :=
    are_elements f (v "low") n /\ are_elements f (v "high") n /\
      are_elements f (v "w") (length_if (shares_twiddle how) n) /\
    (how = AllOnes -> represents f Tight (element_at f (v "w") 0) 1).

  Definition crossed (how : twiddles) (n : Z) (v after : values) : Prop :=
    let product i := at_ v "w" (index_if (shares_twiddle how) i) * at_ v "high" i in
    slice_is f (after "low") n (fun i => at_ v "low" i + product i) /\
    slice_is f (after "high") n (fun i => at_ v "low" i - product i).

  Definition butterflies_spec (how : twiddles) (width : Z) : specification :=
    inner_function
      [so_many Updates "low" width; so_many Updates "high" width;
        so_many Reads "w" (length_if (shares_twiddle how) width)]
      (can_cross how width) (crossed how width).

  Definition accumulating_spec (width : Z) : specification :=
    inner_function [so_many Updates "sum" 1; so_many Reads "a" width; so_many Reads "b" width]
      (fun v => are_elements f (v "sum") 1 /\ are_elements f (v "a") width /\ are_elements f (v "b") width)
      (fun v after =>
         slice_is f (after "sum") 1 (fun _ => at_ v "sum" 0 + sum_below width (fun i => at_ v "a" i * at_ v "b" i))).

  Definition reordering_spec (width : Z) : specification :=
    inner_function [so_many Writes "out" width; so_many Reads "a" width]
      (fun v => are_elements f (v "a") width)
      (fun v after => slice_is f (after "out") width (fun i => at_ v "a" (reversed (Z.log2 width) i))).

  Definition batch_spec (b : batch) : Z -> specification :=
    match b with
    | Pointwise op => pointwise_spec op
    | Butterflies how => butterflies_spec how
    | Accumulating => accumulating_spec
    | Reordering => reordering_spec
    end.

  (** ** Contracts *)

  Definition elements_column (how : use) (name : string) (count : Z) (result : Z -> expression) : column :=
    Build_column how name (word_bytes f) (limb_count f) (shape_of_form f Tight) count result.

  Definition operand_column (name : string) (count : Z) : column :=
    elements_column Reads name count (fun _ => Literal 0).

  Definition batch_columns (b : batch) (width : Z) : list column :=
    let x := numbered_value in
    match b with
    | Pointwise op =>
        [elements_column Writes "out" width
           (fun i => pointwise_expression op (x i) (x (width + index_if (shares_factor op) i)));
         operand_column "a" width; operand_column "b" (length_if (shares_factor op) width)]
    | Butterflies how =>
        let product i :=
          match how with
          | AllOnes => x (width + i)
          | _ => ProductOf (x (width + i)) (x (width + width + index_if (shares_twiddle how) i))
          end in
        [elements_column Updates "low" width (fun i => SumOf (x i) (product i));
         elements_column Updates "high" width (fun i => DifferenceOf (x i) (product i));
         operand_column "w" (length_if (shares_twiddle how) width)]
    | Accumulating =>
        [elements_column Updates "sum" 1 (fun _ =>
           let strands := strand_count width in
           let product strand row :=
             ProductOf (x (1 + (strands * row + strand))) (x (1 + width + (strands * row + strand))) in
           let strand_sum strand := sum_from (product strand 0) (width / strands - 1) (fun row =>
             product strand (1 + row)) in
           sum_from (x 0) strands strand_sum);
         operand_column "a" width; operand_column "b" width]
    | Reordering =>
        [elements_column Writes "out" width (fun i => x (reversed (Z.log2 width) i)); operand_column "a" width]
    end.

  Definition batch_contract (b : batch) (width : Z) : contract :=
    columns_contract (modulus f) (may_share (batch_spec b width)) (batch_columns b width).

  (** ** Routines *)

  Definition single (b : batch) : routine :=
    let (name, s) := (batch_name b 1, batch_spec b 1) in
    let own op := operation_kernel name f LittleEndian op s in
    let call kernel out a b := Call kernel [out @ 0; a @ 0; b @ 0] in
    let with_product a b rest :=
      Procedure name s (plain_frame [] [local_element f "product"]) (call (mul_kernel "mul" f) "product" a b ;;;
      rest) in
    let add := call (add_kernel "add" f Tight) in
    match b with
    | Pointwise Adding => own (OpLinear Sum Tight Tight)
    | Pointwise Subtracting => own (OpLinear Difference Tight Tight)
    | Pointwise (Multiplying | Scaling) => own OpMul
    | Pointwise Copying | Reordering => copying f name s
    | Butterflies _ =>
        with_product "high" "w" (call (sub_kernel "sub" f Tight) "high" "low" "product" ;;; add "low" "low" "product")
    | Accumulating => with_product "a" "b" (add "sum" "sum" "product")
    end.

  Definition batch_routine (b : batch) (width : Z) : routine :=
    if width =? 1 then single b else Kernel (batch_name b width) (batch_spec b width)
      (Straight (batch_contract b width)).
End Field.
