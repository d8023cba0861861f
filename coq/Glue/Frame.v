(** * The frame of a procedure

    From RSP upwards: the arguments that callees take on the stack; a word for each parameter and each variable; the
    local arrays; and a word for the address of each table. Above the frame lies the caller's RBP. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Convention Spec.Function Procedure.Language Glue.Lines.
Import ListNotations.
Local Open Scope Z_scope.

(** ** What a name stands for *)

Inductive symbol :=
| Parameter_ (number : nat) (x : formal)
| Variable_
| Local_ (bytes : nat) (count : Z)
| Table_ (bytes : nat) (count : Z).

Definition parameter_symbols (all : list formal) : list (string * symbol) :=
  map (fun '(i, x) => (formal_name x, Parameter_ i x)) (numbered all).

Definition symbols (all : list formal) (d : declarations) : list (string * symbol) :=
  parameter_symbols all ++ map (fun name => (name, Variable_)) (variables d) ++
  map (fun x => (local_name x, Local_ (local_bytes x) (local_count x))) (locals d) ++
  map (fun x => (table_name x, Table_ (table_bytes x) (table_count x))) (tables d).

(** What its part of the frame holds. *)
Inductive holding := PublicNumber | ArrayAddress | ArrayItself.

Definition holding_of (k : symbol) : holding :=
  match k with
  | Parameter_ _ (PublicWord _ _) | Variable_ => PublicNumber
  | Parameter_ _ (Array _ _ _ _) | Table_ _ _ => ArrayAddress
  | Parameter_ _ (SecretWord _ _) | Local_ _ _ => ArrayItself
  end.

Definition room_for (k : symbol) : Z := match k with Local_ bytes count => Z.of_nat bytes * count | _ => 8 end.

(** ** Tests on declarations *)

Definition size_for (bytes : nat) : option size :=
  match bytes with 1 => Some Byte | 2 => Some Word | 4 => Some Dword | 8 => Some Qword | _ => None end%nat.

Definition is_width (bytes : nat) : bool := if size_for bytes then true else false.

Definition has_public_word (all : list formal) (name : string) : bool :=
  existsb (fun x => match x with PublicWord other _ => String.eqb other name | _ => false end) all.

Definition is_well_declared (all : list formal) (k : symbol) : bool :=
  match k with
  | Parameter_ _ (Array _ _ bytes (ForEach name count)) => is_width bytes && (0 <=? count) && has_public_word all name
  | Parameter_ _ (Array _ _ bytes (Exactly count)) => is_width bytes && (0 <=? count)
  | Parameter_ _ x => is_width (formal_bytes x)
  | Variable_ => true
  | Local_ bytes count | Table_ bytes count => is_width bytes && (0 <=? count) && (count <? 2 ^ 20)
  end.

Fixpoint declaration_tests (all : list formal) (declared : list (string * symbol)) : list line :=
  match declared with
  | [] => []
  | (name, k) :: rest =>
      demand (negb (existsb (String.eqb name) (map fst rest))) (NameRepeated name) ++
      demand (is_well_declared all k) (BadDeclaration name) ++ declaration_tests all rest
  end.

(** ** Offsets *)

Definition round_up (unit n : Z) : Z := n + (- n) mod unit.

(** No vector that is loaded from the start of a local array crosses a cache line. *)
Definition alignment (is_aligned : bool) (room : Z) : Z :=
  if is_aligned && (64 <=? room) then 64 else if is_aligned && (32 <=? room) then 32 else if 16 <=? room then 16 else 8.

Definition frame := list (string * (symbol * Z)).

(** With the offset at which it ends. *)
Fixpoint allocate (is_aligned : bool) (from : Z) (declared : list (string * symbol)) : frame * Z :=
  match declared with
  | [] => ([], from)
  | (name, k) :: rest =>
      let offset := round_up (alignment is_aligned (room_for k)) from in
      let later := allocate is_aligned (offset + room_for k) rest in
      ((name, (k, offset)) :: fst later, snd later)
  end.

Definition find_symbol (f : frame) (name : string) : option (symbol * Z) :=
  option_map snd (find (fun entry => String.eqb (fst entry) name) f).

Fixpoint callees (c : command) : list routine :=
  match c with
  | Call callee _ => [callee]
  | Then first second | If _ first second => callees first ++ callees second
  | While _ body => callees body
  | _ => []
  end.

Definition greatest (xs : list Z) : Z := fold_right Z.max 0 xs.

Definition stack_argument_bytes (all : list formal) : Z := 8 * Z.of_nat (length all - 6).

Definition outgoing_bytes (body : command) : Z :=
  greatest (map (fun callee => stack_argument_bytes (formals (specification_of callee))) (callees body)).

Section Procedure.
  Variables (s : specification) (d : declarations) (body : command).

  Definition allocation : frame * Z := allocate (aligned d) (outgoing_bytes body) (symbols (formals s) d).

  Definition frame_bytes : Z := round_up 16 (snd allocation).

  (** The most by which RSP lies below RBP while the body runs. *)
  Definition frame_depth : Z := frame_bytes + if aligned d then 48 else 0.
End Procedure.
