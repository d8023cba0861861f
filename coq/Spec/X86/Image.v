(** * Images: the bytes that are certified

    An image is the code and the read-only data of an object file, with the relocations between
    them. The linker may put each section anywhere. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine.
Local Open Scope Z_scope.

Inductive fixup :=
  (** A 32-bit field that holds the distance from itself to [addend] bytes into a section, as
      R_X86_64_PC32 asks. *)
| Relative (section : nat) (addend : Z)
  (** Any other relocation. Nothing is known about these bytes. *)
| Foreign (bytes : nat).

Definition fixup_bytes (f : fixup) : nat := match f with Relative _ _ => 4 | Foreign bytes => bytes end.

Record section := {
  contents : list Z;
  (** Code may be executed and not read; data may be read and not executed. *)
  is_code : bool;
  (** Each with its offset in this section. *)
  relocations : list (Z * fixup)
}.

Record image := { sections : list section; entry_section : nat; entry_offset : Z }.

Definition in_range (start bytes address : Z) : Prop := start <= address < start + bytes.

Definition relocated (s : section) (offset : Z) : Prop :=
  exists start f, In (start, f) (relocations s) /\ in_range start (Z.of_nat (fixup_bytes f)) offset.

Section Loaded.
  Variable img : image.
  (** The address of each section. *)
  Variable base : nat -> Z.

  Definition in_section (code : bool) (address : Z) : Prop :=
    exists i s, nth_error (sections img) i = Some s /\ is_code s = code /\
                in_range (base i) (Z.of_nat (length (contents s))) address.

  Definition loaded (memory : Z -> Z) : Prop :=
    forall i s, nth_error (sections img) i = Some s ->
      (forall offset byte, nth_error (contents s) offset = Some byte -> ~ relocated s (Z.of_nat offset) ->
         memory (base i + Z.of_nat offset) mod 256 = byte mod 256) /\
      (forall offset target addend, In (offset, Relative target addend) (relocations s) ->
         signed Dword (peek memory (base i + offset) 4) = base target + addend - (base i + offset)).
End Loaded.
