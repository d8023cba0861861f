(** * Equivalence of word programs

    Both programs run symbolically over one table of atoms, on the same symbolic inputs. Every value
    is put in normal form as it is made, so the table is an E-graph whose classes are forms and which
    never has to merge two of them. The programs are equivalent if their outputs have equal forms.

    The check is incomplete: [false] means only that no proof was found. What the first program's
    ranges show is remembered for the second, so the reference should come first. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract.
From Fieldsmith Require Import Egraph.Range Egraph.LinearForm Egraph.AtomTable Egraph.NormalValue.
From Fieldsmith Require Import Egraph.QuotientRules Egraph.ProductRules Egraph.BitwiseRules.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope rewriting_scope.

Definition bindings := ZMap.t value.

Definition normalize_operand (known : bindings) (a : operand) : value :=
  match a with
  | Var v => match ZMap.find v known with Some x => x | None => constant 0 end
  | Const c => constant c
  end.

Definition shift_left (x : value) (bits : Z) : rewriting value :=
  if is_width bits then Done (scale (2 ^ bits) x) else GiveUp.

Definition normalize_operation (known : bindings) (op : operation) : rewriting value :=
  let get := normalize_operand known in
  match op with
  | Copy a => Done (get a)
  | Add a b => Done (add (get a) (get b))
  | Sub a b => Done (sub (get a) (get b))
  | Mul a b => multiply (get a) (get b)
  | And a b => bitwise BitAnd (get a) (get b)
  | Or a b => bitwise BitOr (get a) (get b)
  | Xor a b => bitwise BitXor (get a) (get b)
  | ShiftLeft a count => shift_left (get a) count
  | ShiftRight a count => divide (get a) count
  | Funnel bits high low count => upper <- shift_left (get high) bits ;; divide (add upper (get low)) count
  | Select condition if_zero otherwise => select (get condition) (get if_zero) (get otherwise)
  end.

(** Swaps the two parts of a word, as shifts or a shuffle of bytes do. Cutting the doubled word instead would take
    a second quotient, which the rules do not always see to be the first. *)
Definition rotate (x : value) (bits count : Z) : rewriting value :=
  parts <- split x count ;;
  Done (narrow (add (snd parts) (scale (2 ^ (bits - count)) (fst parts))) (unsigned_range bits)).

Definition is_rotation (width bits count : Z) (high low : value) : bool :=
  is_width bits && ((width =? bits) && (0 <=? count) && (count <=? bits) && form_eqb (form_of high) (form_of low) &&
                    (0 <=? least (range_of low)) && (greatest (range_of low) <? 2 ^ bits)).

Definition normalize_assignment (known : bindings) (type : word_type) (op : operation) : rewriting value :=
  let get := normalize_operand known in
  let plainly _ := exact <- normalize_operation known op ;; cast type exact in
  match type, op with
  | Unsigned width, Funnel bits high low count =>
      if is_rotation width bits count (get high) (get low) then rotate (get low) bits count else plainly tt
  | _, _ => plainly tt
  end.

Definition normalize_statement (known : bindings) (s : statement) : rewriting bindings :=
  let get := normalize_operand known in
  match s with
  | Assign result type op => wrapped <- normalize_assignment known type op ;; Done (ZMap.add result wrapped known)
  | AddCarry sum carry bits carry_in a b =>
      parts <- split (add (add (get a) (get b)) (get carry_in)) bits ;;
      Done (ZMap.add carry (snd parts) (ZMap.add sum (fst parts) known))
  | SubBorrow difference borrow bits borrow_in a b =>
      parts <- split (sub (sub (get a) (get b)) (get borrow_in)) bits ;;
      Done (ZMap.add borrow (scale (-1) (snd parts)) (ZMap.add difference (fst parts) known))
  | MulWide low high bits a b =>
      exact <- multiply (get a) (get b) ;;
      parts <- split exact bits ;;
      Done (ZMap.add high (snd parts) (ZMap.add low (fst parts) known))
  end.

Fixpoint normalize_body (known : bindings) (statements : list statement) : rewriting bindings :=
  match statements with
  | [] => Done known
  | s :: rest => known <- normalize_statement known s ;; normalize_body known rest
  end.

Fixpoint bind_values (vars : list var) (values : list value) : bindings :=
  match vars, values with
  | v :: vars, x :: values => ZMap.add v x (bind_values vars values)
  | _, _ => ZMap.empty
  end.

Definition output_forms (p : program) (input_values : list value) : rewriting (list form) :=
  known <- normalize_body (bind_values (inputs p) input_values) (body p) ;;
  Done (map (fun a => form_of (normalize_operand known a)) (outputs p)).

(** One atom for each input, numbered from [id] on. An input with one possible value is that constant. *)
Fixpoint symbolic_inputs (id : Z) (input_bounds : list interval) : list value :=
  match input_bounds with
  | [] => []
  | (lo, hi) :: rest =>
      (if lo =? hi then constant lo else of_form (atom_form {| atom_id := id; atom_range := between lo hi |}))
      :: symbolic_inputs (id + 1) rest
  end.

Definition compare_outputs (input_values : list value) (p q : program) : rewriting bool :=
  expected <- output_forms p input_values ;;
  actual <- output_forms q input_values ;;
  Done (forms_eqb expected actual).

Definition equivalent (input_bounds : list interval) (p q : program) : bool :=
  let comparison := compare_outputs (symbolic_inputs 0 input_bounds) p q in
  match execute comparison (empty_table (Z.of_nat (length input_bounds))) with
  | Some same => same
  | None => false
  end.
