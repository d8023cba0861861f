(** * The footprint of a call, by region and offset *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Contract Spec.X86.Machine Spec.X86.Image Spec.X86.Convention Spec.Guarantee.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Definition between (start bytes offset : Z) : bool := (start <=? offset) && (offset <? start + bytes).

(** ** Sections, indexed for quick access *)

Fixpoint index_bytes (bytes : list Z) (offset : Z) (index : ZMap.t (option Z)) : ZMap.t (option Z) :=
  match bytes with
  | [] => index
  | b :: bytes => index_bytes bytes (offset + 1) (ZMap.add offset (Some (b mod 256)) index)
  end.

Definition relocated_offsets (s : section) : list Z :=
  flat_map (fun r => addresses (fst r) (fixup_bytes (snd r))) (relocations s).

Record indexed_section := { original : section; section_bytes : Z; fixed_bytes : ZMap.t (option Z) }.

Definition index_section (s : section) : indexed_section := {|
  original := s;
  section_bytes := Z.of_nat (length (contents s));
  fixed_bytes := fold_right (fun offset => ZMap.add offset None) (index_bytes (contents s) 0 ZMap.empty)
                            (relocated_offsets s)
|}.

Definition fixed_byte (s : indexed_section) (offset : Z) : option Z :=
  match ZMap.find offset (fixed_bytes s) with Some byte => byte | None => None end.

Definition relative_relocation (s : indexed_section) (offset : Z) : option (nat * Z) :=
  match find (fun r => fst r =? offset) (relocations (original s)) with
  | Some (_, Relative target addend) =>
      if (0 <=? offset) && (offset + 4 <=? section_bytes s) then Some (target, addend) else None
  | _ => None
  end.

(** Relocations that overlap could contradict each other, so that no memory would hold the image. *)
Fixpoint relocations_in_order (from : Z) (remaining : list (Z * fixup)) : bool :=
  match remaining with
  | [] => true
  | (offset, f) :: remaining => (from <=? offset) && relocations_in_order (offset + Z.of_nat (fixup_bytes f)) remaining
  end.

(** ** The regions *)

Section Call.
  Variables (t : target) (c : contract).

  Definition owns_stack (offset : Z) : bool :=
    between (- stack_bytes t) (stack_bytes t) offset || between 8 (home_bytes (abi t)) offset.

  Definition sees_stack (offset : Z) : bool :=
    owns_stack offset || between 0 8 offset ||
    (stack_slot (abi t) 0 <=? offset) && (offset <? stack_slot (abi t) (length (arguments c))).

  Definition permitted (image : list indexed_section) (kind : access) (r : region) (offset : Z) : bool :=
    match r, kind with
    | Stack, Read => (- stack_bytes t <=? offset) && sees_stack offset
    | Stack, Write => owns_stack offset
    | Argument i, (Read | Write) =>
        match nth_error (arguments c) i with
        | Some a => between 0 (array_bytes a) offset && match kind with Write => is_written a | _ => true end
        | None => false
        end
    | Section i, (Read | Execute) =>
        match nth_error image i with
        | Some s =>
            between 0 (section_bytes s) offset &&
            Bool.eqb (is_code (original s)) (match kind with Execute => true | _ => false end)
        | None => false
        end
    | _, _ => false
    end.

  Definition input_regions : list region :=
    map (fun entry => Argument (fst entry))
        (filter (fun entry => negb (is_written (snd entry))) (numbered (arguments c))).

  Definition layout_of (img : image) : layout :=
    let image := map index_section (sections img) in
    let shared := if in_place c then input_regions else [] in
    {| permits := permitted image;
       aliases := fun r => match r with Argument _ => shared | _ => [] end;
       image_byte := fun i offset => match nth_error image i with Some s => fixed_byte s offset | None => None end;
       relocation_at := fun i offset =>
         match nth_error image i with Some s => relative_relocation s offset | None => None end |}.
End Call.
