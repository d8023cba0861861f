(** * Procedures

    A procedure is a small structured program over kernels and other procedures. Its variables are
    public words. Secrets lie only in arrays, and an expression that loads from one can be stored or
    passed on, but reaches a variable only through [Reveal]. So no branch and no address depends on a
    secret that the specification does not declare.

    Nothing here is trusted: the theorems lead from bytes to a specification. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.Function.
Import ListNotations.
Local Open Scope Z_scope.

(** On unsigned 64-bit words. A shift takes its count modulo 64, and a comparison gives 1 or 0. *)
Inductive operator := Added | Subtracted | Multiplied | BitAnd | BitOr | BitXor | Raised | Lowered | IsBelow | IsEqual.

(** Offsets count bytes, and are public. Loads and stores are little-endian, and take 1, 2, 4 or 8 bytes. *)
Inductive expr :=
| Constant (n : Z)
| Get (variable : string)
| Fetch (array : string) (offset : expr) (bytes : nat)
| Binary (op : operator) (a b : expr)
| ByteSwap (a : expr)
  (** Whether that output starts at the address of that input. *)
| SameStart (output input : string).

Inductive actual := Pointer (array : string) (offset : expr) | ByValue (value : expr).

(** [bytes] is the size of an element. A local array starts with any contents. *)
Record local := LocalArray { local_name : string; local_bytes : nat; local_count : Z }.

(** The checker computes the contents, and only when it needs them. *)
Record table := Table { table_name : string; table_bytes : nat; table_count : Z; table_contents : unit -> list Z }.

(** Every name of a procedure is distinct from every other, and from those of its parameters. A public word among
    those is a variable too, and a secret word is a local array of one element. *)
Record declarations := {
  (** These start at 0. *)
  variables : list string;
  locals : list local;
  tables : list table;
  (** Whether the frame starts at a multiple of 64 bytes, as vector code likes it. *)
  aligned : bool;
  (** Evaluated last, and returned if the specification [answers]. It may be secret. *)
  returned_word : expr
}.

Inductive kernel := Straight (c : contract) | Counted (l : loop).

(** A call holds its callee, so there is no recursion. The name of a routine serves only to print it, and to find the
    code of a kernel: in one library, routines of one name must be the same. *)
Inductive command :=
| Skip
| Then (first second : command)
| SetVariable (variable : string) (value : expr)
  (** As [SetVariable], but the value may be secret, and joins what has leaked. *)
| Reveal (variable : string) (value : expr)
| Put (array : string) (offset : expr) (bytes : nat) (value : expr)
| Call (callee : routine) (actuals : list actual)
| If (condition : expr) (yes no : command)
| While (condition : expr) (body : command)
  (** Stops the program. No call that meets the specification gets here. *)
| Trap
with routine :=
| Kernel (name : string) (spec : specification) (code : kernel)
| Procedure (name : string) (spec : specification) (declared : declarations) (body : command).

Definition routine_name (r : routine) : string := match r with Kernel name _ _ | Procedure name _ _ _ => name end.
Definition specification_of (r : routine) : specification := match r with Kernel _ s _ | Procedure _ s _ _ => s end.

(** What may stand in a condition, an offset, [SetVariable] or a public word of a call. *)
Fixpoint is_public (e : expr) : bool :=
  match e with
  | Fetch _ _ _ => false
  | Binary _ a b => is_public a && is_public b
  | ByteSwap a => is_public a
  | Constant _ | Get _ | SameStart _ _ => true
  end.
