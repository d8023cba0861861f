(** * Matching bytes to lines

    The bytes are decoded, so no encoder is trusted, and any encoding of an instruction will do. NOPs, among which the
    model counts ENDBR64, may stand before any line. A first reading notes where each jump, call and reference to a
    table goes. The second, which alone is proved, tests every line against those [links]. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Parser Spec.X86.Decoder Spec.X86.Machine.
From Fieldsmith Require Import Spec.X86.Execution Spec.X86.Image Spec.X86.Convention Spec.Guarantee Spec.Function.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Layout Lifter.LiftStep.
From Fieldsmith Require Import Procedure.Language Glue.Lines.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

(** A section, and an offset in it. *)
Definition spot := (nat * Z)%type.

Definition same_spot (a b : spot) : bool := Nat.eqb (fst a) (fst b) && (snd a =? snd b).

(** The lifter's index of the bytes. Only its sections matter here. *)
Definition index_image (img : image) : layout :=
  layout_of {| abi := system_v; has_feature _ := false; stack_bytes := 0 |}
            {| arguments := []; in_place := false; requires := []; ensures := Claims [] |} img.

Definition decide_instruction (a b : instruction) : {a = b} + {a <> b}.
Proof.
  assert (forall a b : register, {a = b} + {a <> b}).
  { intros r s. destruct (Z.eq_dec (register_number r) (register_number s)) as [same |]; [left | right; congruence].
    now destruct r, s. }
  assert (forall a b : size, {a = b} + {a <> b}) by decide equality.
  assert (forall a b : address, {a = b} + {a <> b}) by repeat (apply Z.eq_dec || trivial || decide equality).
  assert (forall a b : place, {a = b} + {a <> b}) by decide equality.
  assert (forall a b : source, {a = b} + {a <> b}) by (decide equality; apply Z.eq_dec).
  repeat first [apply Z.eq_dec | apply Nat.eq_dec | solve [trivial] | decide equality].
Defined.

Record decoded := { decoded_instruction : instruction; decoded_target : option spot; decoded_end : Z }.

Record links := { label_offsets : ZMap.t Z; callee_spots : list (string * spot); table_spots : list (string * spot) }.

Definition callee_spot (k : links) : string -> spot := named (O, -1) (callee_spots k).
Definition table_spot (k : links) : string -> spot := named (O, -1) (table_spots k).

(** The most NOPs in a row. *)
Definition padding_limit : nat := 128.

Section InImage.
  Variable l : layout.

  Fixpoint holds_elements (i bytes : nat) (elements : list Z) (offset : Z) : bool :=
    match elements with
    | [] => true
    | e :: elements =>
        match image_number l i offset bytes with
        | Some found => (found =? e) && holds_elements i bytes elements (offset + Z.of_nat bytes)
        | None => false
        end
    end.

  Definition holds_table_bytes (x : table) '((i, start) : spot) : bool :=
    let elements := table_contents x tt in
    (Zlength elements =? table_count x) && permits l Read (Section i) start &&
    permits l Read (Section i) (start + Z.of_nat (table_bytes x) * table_count x - 1) &&
    holds_elements i (table_bytes x) elements start.

  Variables (features : list feature) (section : nat).

  Definition decode_at (offset : Z) : option decoded :=
    match parse decode (fun byte => image_byte l section (offset + byte)) with
    | Some p =>
        let next := offset + parsed_length p in
        let found target := Some (Build_decoded (parsed_value p) target next) in
        if permits l Execute (Section section) offset && permits l Execute (Section section) (next - 1) &&
           (parsed_length p <=? 15) && supported (offers features) (parsed_value p)
        then match relative_target l section offset p with
             | Some (Some (Section i, target)) => found (Some (i, target))
             | Some None => found None
             | _ => None
             end
        else None
    | None => None
    end.

  (** Goes over NOPs, but not beyond [stop]. *)
  Fixpoint skip_padding (fuel : nat) (stop : option Z) (offset : Z) : Z :=
    match fuel with
    | O => offset
    | S fuel =>
        if match stop with Some stop => offset =? stop | None => false end then offset else
        match decode_at offset with
        | Some {| decoded_instruction := NOP; decoded_end := next |} => skip_padding fuel stop next
        | _ => offset
        end
    end.

  Definition with_link (k : links) (this : line) (target : option spot) : links :=
    match this, target with
    | Jump _ n, Some (_, offset) => Build_links (ZMap.add n offset (label_offsets k)) (callee_spots k) (table_spots k)
    | CallTo name, Some there => Build_links (label_offsets k) ((name, there) :: callee_spots k) (table_spots k)
    | TableAddress name, Some there => Build_links (label_offsets k) (callee_spots k) ((name, there) :: table_spots k)
    | _, _ => k
    end.

  (** Where two references to one name disagree, the first counts. *)
  Fixpoint find_links (code : list line) (offset : Z) : links :=
    let none := Build_links ZMap.empty [] [] in
    match code with
    | [] | Objection _ :: _ => none
    | Label _ _ :: code => find_links code offset
    | Undefined :: code => find_links code (skip_padding padding_limit None offset + 2)
    | this :: code =>
        match decode_at (skip_padding padding_limit None offset) with
        | Some found => with_link (find_links code (decoded_end found)) this (decoded_target found)
        | None => none
        end
    end.

  Variable k : links.

  Definition match_instruction (i : instruction) (target : option spot) (offset : Z) : option Z :=
    match decode_at offset with
    | Some found =>
        if decide_instruction (decoded_instruction found) i
        then match target, decoded_target found with
             | None, None => Some (decoded_end found)
             | Some wanted, Some actual => if same_spot wanted actual then Some (decoded_end found) else None
             | _, _ => None
             end
        else None
    | None => None
    end.

  (** The offset at which the line ends, if it starts at [offset]. *)
  Definition match_line (this : line) (offset : Z) : option Z :=
    match this with
    | Do i => match_instruction i None offset
    | Label n _ =>
        match ZMap.find n (label_offsets k) with
        | Some wanted => if offset =? wanted then Some offset else None
        | None => Some offset
        end
    | Jump condition n =>
        match ZMap.find n (label_offsets k) with
        | Some wanted => match_instruction (jump_instruction condition) (Some (section, wanted)) offset
        | None => None
        end
    | CallTo name => match_instruction CALL (Some (callee_spot k name)) offset
    | TableAddress name => match_instruction (LEA Qword RAX RipRelative) (Some (table_spot k name)) offset
    | Undefined =>
        match image_number l section offset 2 with
        | Some bytes => if bytes =? 0x0B0F then Some (offset + 2) else None
        | None => None
        end
    | Objection _ => None
    end.

  (** The first line that does not match, and where it should be. *)
  Fixpoint first_mismatch (code : list line) (offset : Z) : option (line * Z) :=
    match code with
    | [] => None
    | this :: code =>
        let stop := match this with Label n _ => ZMap.find n (label_offsets k) | _ => None end in
        let start := skip_padding padding_limit stop offset in
        match match_line this start with Some next => first_mismatch code next | None => Some (this, start) end
    end.
End InImage.
