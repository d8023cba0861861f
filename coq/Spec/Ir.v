(** * The word IR

    Straight-line programs over integers. Templates produce them, Fiat Cryptography's JSON is read
    into them, and machine code is lifted to them. Every operation is exact; its result is then
    wrapped to the statement's type, as a C cast does. Division rounds down.

    The syntax holds nothing but [Z] and lists, so any value that untrusted code can build is a
    value of this type. A variable may be assigned twice, and reads as 0 before its first assignment. *)

From Coq Require Import ZArith List.
Import ListNotations.
Local Open Scope Z_scope.

Definition var := Z.

Inductive operand := Var (v : var) | Const (c : Z).

(** [Exact] never wraps. Only lifted code uses it, for the intermediate values of flags. *)
Inductive word_type := Unsigned (bits : Z) | Signed (bits : Z) | Exact.

Inductive operation :=
| Copy (a : operand)
| Add (a b : operand)
| Sub (a b : operand)
| Mul (a b : operand)
| And (a b : operand)
| Or (a b : operand)
| Xor (a b : operand)
| ShiftLeft (a : operand) (count : Z)
| ShiftRight (a : operand) (count : Z)
  (** Shifts the double word [high:low] right. With [high = low] this is a rotation. *)
| Funnel (bits : Z) (high low : operand) (count : Z)
| Select (condition if_zero otherwise : operand).

Inductive statement :=
| Assign (result : var) (type : word_type) (op : operation)
| AddCarry (sum carry : var) (bits : Z) (carry_in a b : operand)
| SubBorrow (difference borrow : var) (bits : Z) (borrow_in a b : operand)
| MulWide (low high : var) (bits : Z) (a b : operand).

Record program := { inputs : list var; body : list statement; outputs : list operand }.

Definition environment := var -> Z.

Definition update (env : environment) (v : var) (x : Z) : environment :=
  fun u => if u =? v then x else env u.

Definition operand_value (env : environment) (a : operand) : Z :=
  match a with Var v => env v | Const c => c end.

Definition wrap (type : word_type) (x : Z) : Z :=
  match type with
  | Unsigned bits => x mod 2 ^ bits
  | Signed bits => (x + 2 ^ (bits - 1)) mod 2 ^ bits - 2 ^ (bits - 1)
  | Exact => x
  end.

Definition operation_value (env : environment) (op : operation) : Z :=
  let value := operand_value env in
  match op with
  | Copy a => value a
  | Add a b => value a + value b
  | Sub a b => value a - value b
  | Mul a b => value a * value b
  | And a b => Z.land (value a) (value b)
  | Or a b => Z.lor (value a) (value b)
  | Xor a b => Z.lxor (value a) (value b)
  | ShiftLeft a count => value a * 2 ^ count
  | ShiftRight a count => value a / 2 ^ count
  | Funnel bits high low count => (value high * 2 ^ bits + value low) / 2 ^ count
  | Select condition if_zero otherwise => if value condition =? 0 then value if_zero else value otherwise
  end.

Definition run_statement (env : environment) (s : statement) : environment :=
  let value := operand_value env in
  match s with
  | Assign result type op => update env result (wrap type (operation_value env op))
  | AddCarry sum carry bits carry_in a b =>
      let exact := value a + value b + value carry_in in
      update (update env sum (exact mod 2 ^ bits)) carry (exact / 2 ^ bits)
  | SubBorrow difference borrow bits borrow_in a b =>
      let exact := value a - value b - value borrow_in in
      update (update env difference (exact mod 2 ^ bits)) borrow (- (exact / 2 ^ bits))
  | MulWide low high bits a b =>
      let exact := value a * value b in
      update (update env low (exact mod 2 ^ bits)) high (exact / 2 ^ bits)
  end.

Definition run_body (statements : list statement) (env : environment) : environment :=
  fold_left run_statement statements env.

Fixpoint bind_inputs (vars : list var) (xs : list Z) : environment :=
  match vars, xs with
  | v :: vars, x :: xs => update (bind_inputs vars xs) v x
  | _, _ => fun _ => 0
  end.

(** The outputs of [p] on the inputs [xs]. *)
Definition run (p : program) (xs : list Z) : list Z :=
  map (operand_value (run_body (body p) (bind_inputs (inputs p) xs))) (outputs p).
