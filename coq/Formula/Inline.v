(** * Inlining

    A network passes lists of words from one word program to the next. Its first slots are spans of
    the inputs, and each call fills one more. [inline] makes one word program of it. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Base.ZMap.
From Fieldsmith Require Import Spec.Ir.
Import ListNotations.
Local Open Scope Z_scope.

(** A program, and the slots that hold its inputs. *)
Definition call := (program * list nat)%type.

Record network := { input_spans : list (nat * nat); calls : list call; output_slots : list nat }.

Definition slice {A} (xs : list A) (span : nat * nat) : list A := firstn (snd span) (skipn (fst span) xs).
Definition collect {A} (slots : list (list A)) (chosen : list nat) : list A :=
  flat_map (fun i => nth i slots []) chosen.

Definition run_call (slots : list (list Z)) (c : call) : list (list Z) :=
  slots ++ [run (fst c) (collect slots (snd c))].

Definition run_network (n : network) (xs : list Z) : list Z :=
  collect (fold_left run_call (calls n) (map (slice xs) (input_spans n))) (output_slots n).

(** ** Statements under fresh names *)

Definition renaming := ZMap.t operand.

Definition renamed (names : renaming) (a : operand) : operand :=
  match a with
  | Var v => match ZMap.find v names with Some b => b | None => Const 0 end
  | Const _ => a
  end.

Definition rename_operation (name : operand -> operand) (op : operation) : operation :=
  match op with
  | Copy a => Copy (name a)
  | Add a b => Add (name a) (name b)
  | Sub a b => Sub (name a) (name b)
  | Mul a b => Mul (name a) (name b)
  | And a b => And (name a) (name b)
  | Or a b => Or (name a) (name b)
  | Xor a b => Xor (name a) (name b)
  | ShiftLeft a count => ShiftLeft (name a) count
  | ShiftRight a count => ShiftRight (name a) count
  | Funnel bits high low count => Funnel bits (name high) (name low) count
  | Select condition if_zero otherwise => Select (name condition) (name if_zero) (name otherwise)
  end.

(** The results are called [next] and [next + 1]. *)
Definition rename_statement (names : renaming) (next : var) (s : statement) : statement * renaming :=
  let name := renamed names in
  let both low high := ZMap.add high (Var (next + 1)) (ZMap.add low (Var next) names) in
  match s with
  | Assign result type op => (Assign next type (rename_operation name op), ZMap.add result (Var next) names)
  | AddCarry low high bits c a b => (AddCarry next (next + 1) bits (name c) (name a) (name b), both low high)
  | SubBorrow low high bits c a b => (SubBorrow next (next + 1) bits (name c) (name a) (name b), both low high)
  | MulWide low high bits a b => (MulWide next (next + 1) bits (name a) (name b), both low high)
  end.

Fixpoint rename_body (names : renaming) (next : var) (statements : list statement) : list statement * renaming * var :=
  match statements with
  | [] => ([], names, next)
  | s :: statements =>
      let (first, names) := rename_statement names next s in
      let '(rest, names, next) := rename_body names (next + 2) statements in
      (first :: rest, names, next)
  end.

Fixpoint name_arguments (vars : list var) (arguments : list operand) : renaming :=
  match vars, arguments with
  | v :: vars, a :: arguments => ZMap.add v a (name_arguments vars arguments)
  | _, _ => ZMap.empty
  end.

(** ** The whole *)

Fixpoint inline_calls (slots : list (list operand)) (next : var) (cs : list call)
    : list statement * list (list operand) :=
  match cs with
  | [] => ([], slots)
  | (p, chosen) :: cs =>
      let '(code, names, next) := rename_body (name_arguments (inputs p) (collect slots chosen)) next (body p) in
      let (rest, slots) := inline_calls (slots ++ [map (renamed names) (outputs p)]) next cs in
      (code ++ rest, slots)
  end.

Definition inline (input_count : nat) (n : network) : program :=
  let vars := map Z.of_nat (seq 0 input_count) in
  let (code, slots) := inline_calls (map (slice (map Var vars)) (input_spans n)) (Z.of_nat input_count) (calls n) in
  {| inputs := vars; body := code; outputs := collect slots (output_slots n) |}.
