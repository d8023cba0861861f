(** * Parsers of instruction bytes

    A parser asks for one byte after another. It never sees a displacement that is relative to the
    instruction pointer: it only says where that field lies, and the processor reads it when the
    instruction runs. So decoding does not depend on what the linker writes there. *)

From Coq Require Import ZArith.
From Fieldsmith Require Import Spec.X86.Instruction.
Local Open Scope Z_scope.

Inductive parser (A : Type) :=
| Parsed (result : A)
| Invalid
| NextByte (continue : Z -> parser A)
| RelativeField (width : size) (continue : parser A).

Arguments Parsed {A}.
Arguments Invalid {A}.
Arguments NextByte {A}.
Arguments RelativeField {A}.

Fixpoint parse_then {A B} (p : parser A) (f : A -> parser B) : parser B :=
  match p with
  | Parsed result => f result
  | Invalid => Invalid
  | NextByte continue => NextByte (fun byte => parse_then (continue byte) f)
  | RelativeField width continue => RelativeField width (parse_then continue f)
  end.

(** Positions count from the first byte of the instruction. *)
Record parsed (A : Type) := { parsed_value : A; parsed_length : Z; relative_field : option (Z * size) }.

Arguments parsed_value {A}.
Arguments parsed_length {A}.
Arguments relative_field {A}.

Fixpoint parse_from {A} (p : parser A) (fetch : Z -> option Z) (position : Z) (field : option (Z * size))
  : option (parsed A) :=
  match p with
  | Parsed result => Some {| parsed_value := result; parsed_length := position; relative_field := field |}
  | Invalid => None
  | NextByte continue =>
      match fetch position with
      | Some byte => parse_from (continue byte) fetch (position + 1) field
      | None => None
      end
  | RelativeField width continue =>
      parse_from continue fetch (position + Z.of_nat (size_bytes width)) (Some (position, width))
  end.

Definition parse {A} (p : parser A) (fetch : Z -> option Z) : option (parsed A) := parse_from p fetch 0 None.
