(** * Expressions in the form that compiles best

    Constants are folded and stand on the right, where they become immediates and displacements. *)

From Coq Require Import ZArith Bool.
From Fieldsmith Require Import Procedure.Language Procedure.Meaning.
Local Open Scope Z_scope.

(** A guess at the registers that an expression takes. The greater operand goes first. *)
Fixpoint weight (e : expr) : Z :=
  match e with
  | Constant _ => 0
  | Get _ | Fetch _ _ _ | SameStart _ _ => 1
  | Binary _ a b => Z.max (Z.max 2 (weight a)) (1 + weight b)
  | ByteSwap a => Z.max 2 (weight a)
  end.

Definition commutes (op : operator) : bool :=
  match op with Added | Multiplied | BitAnd | BitOr | BitXor | IsEqual => true | _ => false end.

Definition plus_constant (a : expr) (n : Z) : expr :=
  match a with
  | Binary Added x (Constant k) => Binary Added x (Constant (k + n))
  | _ => Binary Added a (Constant n)
  end.

Definition with_constant (op : operator) (a : expr) (n : Z) : expr :=
  match op with
  | Added => plus_constant a n
  | Subtracted => plus_constant a (- n)
  | Multiplied =>
      if word n =? 2 ^ (Z.log2 n mod 64) then Binary Raised a (Constant (Z.log2 n)) else Binary op a (Constant n)
  | _ => Binary op a (Constant n)
  end.

Definition folded (op : operator) (a b : expr) : expr :=
  match b, a with
  | Constant n, Constant k => Constant (operator_value op (word k) (word n))
  | Constant n, _ => with_constant op a n
  | _, _ => Binary op a b
  end.

Fixpoint simplify (e : expr) : expr :=
  match e with
  | Binary op a b =>
      let (a, b) := (simplify a, simplify b) in
      if commutes op && (weight a <? weight b) then folded op b a else folded op a b
  | Fetch array offset bytes => Fetch array (simplify offset) bytes
  | ByteSwap a => ByteSwap (simplify a)
  | _ => e
  end.

(** ** Conditions *)

Record relation := { is_order : bool; is_opposite : bool }.

Definition relation_holds (r : relation) (a b : Z) : bool :=
  xorb (is_opposite r) (if is_order r then a <? b else a =? b).

Definition below : relation := {| is_order := true; is_opposite := false |}.
Definition equal : relation := {| is_order := false; is_opposite := false |}.
Definition opposite (r : relation) : relation := {| is_order := is_order r; is_opposite := negb (is_opposite r) |}.

(** A relation between two expressions that holds just where [e] is not 0. *)
Fixpoint as_comparison (e : expr) : relation * expr * expr :=
  match e with
  | Binary IsEqual a (Constant 0) => let '(r, x, y) := as_comparison a in (opposite r, x, y)
  | Binary IsEqual a b => (equal, a, b)
  | Binary IsBelow a b => (below, a, b)
  | _ => (opposite equal, e, Constant 0)
  end.
