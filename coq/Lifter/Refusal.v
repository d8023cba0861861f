(** * Why the lifter turns code down *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Lifter.SymbolicByte.
Import ListNotations.

Inductive refusal :=
  (** No instruction of the model, or one that holds an unsupported relocation. *)
| Undecodable
  (** An instruction of the model in a form, such as a shift by zero, that the model leaves out. *)
| UnsupportedForm
| MissingFeature (f : feature)
| UndefinedFlag (f : flag)
| BranchOnData
| AddressFromData
| CountFromData
| ShuffleFromData
| OutsideFootprint (kind : access) (r : region) (offset : Z)
  (** An input is read after the same offset of an output, which may be the same array, was written. *)
| ReadAfterAliasedWrite (r : region) (offset : Z)
| UnknownValue (why : ignorance)
  (** A pointer, or with [EntryValue] a register that was never set, is used as a number. *)
| PointerAsNumber (r : region)
| ForeignRelocation
| MalformedRelocations
| BadStackPointer
| BadReturn
  (** A [RET] that does not answer the latest open [CALL], or a [CALL] that none answers. *)
| UnmatchedCall
| NotRestored (r : register)
| VectorNotRestored (n : nat)
| OutputNotWritten (argument element : nat)
| TooManyInstructions
  (** An array is too long for the numbering of variables. *)
| TooManyElements.

Fixpoint why_no_number (bytes : list symbolic_byte) : refusal :=
  match bytes with
  | [] => UnknownValue Uninitialised
  | Unknown why :: _ => UnknownValue why
  | Part (Pointer r _) _ _ :: _ => PointerAsNumber r
  | Part (Numeric _) _ _ :: bytes => why_no_number bytes
  end.
