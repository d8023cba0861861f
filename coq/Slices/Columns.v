(** * The contract of a kernel on many elements

    Each argument is a _column_ of elements of one shape. Each element that is written has an expression in those that
    are
    read, which are numbered in order. The contract is a formula's, so a plan proves the kernel one step at a time. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Formula Spec.Contract Spec.Function Formula.Plan Procedure.Meaning.
Import ListNotations.
Local Open Scope Z_scope.

Record column := {
  column_use : use;
  column_name : string;
  column_bytes : nat;
  (** The number of words in an element. *)
  column_size : nat;
  column_shape : shape;
  column_count : Z;
  column_result : Z -> expression
}.

Definition indices (n : Z) : list Z := map Z.of_nat (seq 0 (Z.to_nat n)).

Definition piece (size : nat) (xs : list Z) (i : Z) : list Z := firstn size (skipn (Z.to_nat (Z.of_nat size * i)) xs).

Definition numbered_value (i : Z) : expression := Value (Z.to_nat i).

Definition column_formal (c : column) : formal :=
  Array (column_use c) (column_name c) (column_bytes c) (Exactly (Z.of_nat (column_size c) * column_count c)).

Definition column_argument (c : column) : argument :=
  {| argument_name := column_name c; passed := as_passing (column_formal c); element_bytes := column_bytes c;
     public := false; bounds := flat_map (fun _ => shape_bounds (column_shape c)) (indices (column_count c)) |}.

Definition read_columns : list column -> list column := filter (fun c => is_read (column_argument c)).
Definition written_columns : list column -> list column := filter (fun c => is_written (column_argument c)).

(** An element: its column, its index there, and its first word among the inputs or the outputs. *)
Record entry := { entry_column : column; entry_index : Z; entry_word : nat }.

Fixpoint entries_from (first : nat) (columns : list column) : list entry :=
  match columns with
  | [] => []
  | c :: later =>
      let words i := Z.to_nat (Z.of_nat (column_size c) * i) in
      map (fun i => Build_entry c i (first + words i)) (indices (column_count c)) ++
      entries_from (first + words (column_count c)) later
  end.

Definition entry_shape (e : entry) : shape := column_shape (entry_column e).

Definition entry_stored (e : entry) : stored_element :=
  {| element_name := column_name (entry_column e); first_word := entry_word e;
     word_weights := shape_weights (entry_shape e); element_unit := shape_unit (entry_shape e) |}.

Definition entry_limit (e : entry) : list condition :=
  match shape_most (entry_shape e) with
  | Some most => [AtMost (Before (entry_word e) (shape_weights (entry_shape e))) (Number most)]
  | None => []
  end.

Fixpoint results_from (number : nat) (written : list entry) : list formula_result :=
  match written with
  | [] => []
  | e :: later =>
      {| result_stored := entry_stored e; result_number := number; result_at_most := shape_most (entry_shape e) |}
      :: results_from (S number) later
  end.

Definition columns_contract (p : Z) (aliasing : bool) (columns : list column) : contract :=
  let (read, written) := (entries_from 0 (read_columns columns), entries_from 0 (written_columns columns)) in
  {| arguments := map column_argument columns;
     in_place := aliasing;
     requires := flat_map entry_limit read;
     ensures := Computes {|
       formula_modulus := p;
       formula_sources := map entry_stored read;
       formula_lines := map (fun e => (EmptyString, column_result (entry_column e) (entry_index e))) written;
       formula_results := results_from (List.length read) written |} |}.
