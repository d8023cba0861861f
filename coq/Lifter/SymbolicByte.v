(** * What the lifter knows about registers and memory

    It tracks both byte by byte. A byte is unknown, or a part of a number in the lifted program, or a
    part of a pointer. So moves of any width cost nothing, and only a read that cuts across earlier
    writes has to shift and add. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction.
Import ListNotations.
Local Open Scope Z_scope.

(** A base address that is fixed at entry. The return address and the caller's registers count as
    pointers into regions that may not be accessed: they can be moved around, and nothing else. *)
Inductive region :=
| Stack | Argument (i : nat) | Section (i : nat) | Caller | EntryValue (r : register)
  (** One of the two words of the caller's XMM register. *)
| EntryVector (n : nat) (high : bool).

Definition region_key (r : region) : Z :=
  match r with
  | Stack => 0
  | Caller => 1
  | Argument i => 5 * Z.of_nat i + 2
  | Section i => 5 * Z.of_nat i + 3
  | EntryValue r => 5 * register_number r + 4
  | EntryVector n false => 5 * Z.of_nat n + 5
  | EntryVector n true => 5 * Z.of_nat n + 6
  end.

Definition same_region (r s : region) : bool := region_key r =? region_key s.

Inductive quantity := Numeric (a : operand) | Pointer (r : region) (offset : Z).

Inductive ignorance := Uninitialised | BelowRedZone | MaybeOverwritten.

(** [Part q bits shift] is the byte at bit [shift] of [q], which is below [2 ^ bits]. *)
Inductive symbolic_byte := Unknown (why : ignorance) | Part (q : quantity) (bits shift : Z).

Definition same_operand (a b : operand) : bool :=
  match a, b with Var u, Var v => u =? v | Const c, Const d => c =? d | _, _ => false end.

Fixpoint parts_from (q : quantity) (bits shift : Z) (bytes : nat) : list symbolic_byte :=
  match bytes with O => [] | S bytes => Part q bits shift :: parts_from q bits (shift + 8) bytes end.

Definition parts (q : quantity) (bytes : nat) : list symbolic_byte := parts_from q (8 * Z.of_nat bytes) 0 bytes.

Definition zeros (bytes : nat) : list symbolic_byte := parts (Numeric (Const 0)) bytes.

(** The first [n] bytes, of which any that are missing are unknown. *)
Fixpoint padded (n : nat) (bytes : list symbolic_byte) : list symbolic_byte :=
  match n, bytes with
  | O, _ => []
  | S fewer, b :: bytes => b :: padded fewer bytes
  | S _, [] => repeat (Unknown Uninitialised) n
  end.

(** Mirrors [lane]. *)
Definition lane_bytes (n i : nat) (bytes : list symbolic_byte) : list symbolic_byte := padded n (skipn (n * i) bytes).

(** ** Expressions that have not been emitted yet

    Most flags are never read, so they stay in this form. *)

Inductive binary := Sum | Difference | Product | BitAnd | BitOr | BitXor.

Inductive expression :=
| Atom (a : operand)
| Wrap (type : word_type) (e : expression)
| Binary (op : binary) (a b : expression)
| Left (e : expression) (count : Z)
| Right (e : expression) (count : Z)
| Funnelled (bits : Z) (high low : operand) (count : Z)
| Choice (condition if_zero otherwise : expression).

Definition constant (c : Z) : expression := Atom (Const c).

(** ** From bytes back to numbers and pointers *)

(** [length] bits of [a] from bit [shift] on. *)
Definition slice (a : operand) (bits shift length : Z) : expression :=
  match a with
  | Const c => constant (c / 2 ^ shift mod 2 ^ length)
  | Var _ =>
      if shift =? 0 then if length =? bits then Atom a else Wrap (Unsigned length) (Atom a)
      else Wrap (Unsigned length) (Right (Atom a) shift)
  end.

Definition join (low : expression) (length : Z) (high : expression) : expression :=
  match high with Atom (Const 0) => low | _ => Binary Sum low (Left high length) end.

(** Extends a slice of [a] for as long as the bytes continue it. *)
Fixpoint gather (a : operand) (bits shift length : Z) (bytes : list symbolic_byte) : option expression :=
  match bytes with
  | [] => Some (slice a bits shift length)
  | Part (Numeric b) bits' shift' :: bytes =>
      if same_operand a b && (shift' =? shift + length) then gather a bits shift (length + 8) bytes
      else option_map (join (slice a bits shift length) length) (gather b bits' shift' 8 bytes)
  | _ => None
  end.

Definition as_number (bytes : list symbolic_byte) : option expression :=
  match bytes with Part (Numeric a) bits shift :: bytes => gather a bits shift 8 bytes | _ => None end.

Definition are_numbers (a b : list symbolic_byte) : bool :=
  match as_number a, as_number b with Some _, Some _ => true | _, _ => false end.

Fixpoint spells (r : region) (offset shift : Z) (bytes : list symbolic_byte) : bool :=
  match bytes with
  | [] => true
  | Part (Pointer r' offset') _ shift' :: bytes =>
      same_region r r' && (offset =? offset') && (shift =? shift') && spells r offset (shift + 8) bytes
  | _ => false
  end.

Definition as_pointer (bytes : list symbolic_byte) : option (region * Z) :=
  match bytes with
  | Part (Pointer r offset) _ _ :: _ =>
      if Nat.eqb (length bytes) 8 && spells r offset 0 bytes then Some (r, offset) else None
  | _ => None
  end.
