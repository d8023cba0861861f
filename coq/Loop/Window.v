(** * What each phase of a loop may touch

    A turn sees the streams through a window of one block, whose offsets start at 0. So one lifting of
    the body stands for every turn. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Contract Spec.X86.Machine Spec.X86.Image Spec.Guarantee Spec.Loop.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Layout.
Local Open Scope Z_scope.

Inductive phase := Setup | Turn | Finish.

Section Loop.
  Variables (t : target) (c : loop) (img : image).

  Definition stride : Z := Z.of_nat (block_elements c) * Z.of_nat (block_element_bytes c).

  (** The numbers of the arguments [in] and [out]. *)
  Definition input_number : nat := length (fixed_arguments c).
  Definition output_number : nat := S input_number.
  Definition count_number : nat := if writes_blocks c then S output_number else output_number.

  Definition is_stream (r : region) : bool := match r with Argument i => Nat.leb input_number i | _ => false end.

  (** How far a region's window moves in so many turns. *)
  Definition advance (turns : nat) (r : region) : Z := if is_stream r then Z.of_nat turns * stride else 0.

  (** If [out] may start at a fixed input, a turn could not tell which bytes of that input are left. *)
  Definition is_safe_from_output (i : nat) : bool :=
    negb (may_alias c && writes_blocks c) || nth i (map is_written (fixed_arguments c)) false.

  Definition phase_permits (p : phase) (kind : access) (r : region) : bool :=
    match r, p, kind with
    | Argument i, Turn, Read => is_stream r || is_safe_from_output i
    | Argument _, Turn, _ => is_stream r
    | Argument _, Setup, Write => false
    | _, _, _ => negb (is_stream r)
    end.

  Definition window (p : phase) : layout :=
    let whole := layout_of t (unrolled c 1) img in
    {| permits := fun kind r offset => phase_permits p kind r && permits whole kind r offset;
       aliases := aliases whole; image_byte := image_byte whole; relocation_at := relocation_at whole |}.
End Loop.
