(** * Expressions to instructions

    An expression is evaluated in one register, with a [pool] of others to spare. Nothing is spilled, and nothing
    branches. The only addresses are those in the frame and those that public offsets give. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.Function Procedure.Language Procedure.Meaning.
From Fieldsmith Require Import Glue.Lines Glue.Frame Glue.Simplify.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Single instructions. Each is as the decoder reads it back, so an immediate is signed. *)

Definition in_frame (offset : Z) : address := Indexed (Some RSP) None offset.
Definition register_source (r : register) : source := Place (Reg r).

Definition is_immediate (n : Z) : bool := (- 2 ^ 31 <=? signed Qword n) && (signed Qword n <? 2 ^ 31).

Definition move (r : register) (src : source) : line := Do (MOV Qword (Reg r) src).

Definition load_constant (r : register) (n : Z) : line :=
  if word n <? 2 ^ 32 then Do (MOV Dword (Reg r) (Imm (signed Dword n))) else move r (Imm (signed Qword n)).

Definition load_narrow (r : register) (bytes : nat) (p : place) : line :=
  match size_for bytes with
  | Some ((Byte | Word) as s) => Do (MOVZX Dword r s p)
  | Some s => Do (MOV s (Reg r) (Place p))
  | None => Objection (OddWidth bytes)
  end.

Definition code_of (r : relation) : condition_code :=
  {| tested := if is_order r then Below else Zero; negated := is_opposite r |}.

Definition compare (r : register) (src : source) : line := Do (Arithmetic CMP Qword (Reg r) src).

Definition truth_of (how : relation) (r : register) (src : source) : list line :=
  [compare r src; Do (SET (code_of how) (Reg r)); Do (MOVZX Dword r Byte (Reg r))].

Definition move_unless_zero (tested r src : register) : list line :=
  [compare tested (Imm 0); Do (CMOV (code_of (opposite equal)) Qword r (Reg src))].

(** Not for shifts. *)
Definition operate (op : operator) (r : register) (src : source) : list line :=
  match op with
  | Added => [Do (Arithmetic ADD Qword (Reg r) src)]
  | Subtracted => [Do (Arithmetic SUB Qword (Reg r) src)]
  | Multiplied =>
      [Do (match src with Place p => IMUL Qword r p (register_source r) | _ => IMUL Qword r (Reg r) src end)]
  | BitAnd => [Do (Logic AND Qword (Reg r) src)]
  | BitOr => [Do (Logic OR Qword (Reg r) src)]
  | BitXor => [Do (Logic XOR Qword (Reg r) src)]
  | IsBelow => truth_of below r src
  | IsEqual => truth_of equal r src
  | Raised | Lowered => [Objection TooDeep]
  end.

Definition shift_of (op : operator) : option shift_op :=
  match op with Raised => Some SHL | Lowered => Some SHR | _ => None end.

Definition shift_by_constant (op : shift_op) (r : register) (n : Z) : list line :=
  if n mod 64 =? 0 then [] else [Do (Shift op Qword (Reg r) (Imm (n mod 64)))].

(** The model has no shift by a CL of 0. So for that count this shifts a copy by 1, and drops it. *)
Definition shift_through_cl (op : shift_op) (r count copy : register) : list line :=
  operate BitAnd count (Imm 63) ++ [move copy (register_source r); load_constant RCX 1] ++
  move_unless_zero count RCX count ++ [Do (Shift op Qword (Reg copy) (register_source RCX))] ++
  move_unless_zero count r copy.

(** An offset as a part to compute, and a displacement. *)
Definition split_offset (e : expr) : option expr * Z :=
  let is_near n := Z.abs (signed Qword n) <? 2 ^ 30 in
  match e with
  | Constant n => if is_near n then (None, signed Qword n) else (Some e, 0)
  | Binary Added a (Constant n) => if is_near n then (Some a, signed Qword n) else (Some e, 0)
  | _ => (Some e, 0)
  end.

Definition generator := register -> list register -> list line.
Definition locator := string -> expr -> register -> list register -> list line * address.

Section InProcedure.
  Variables (features : list feature) (layout : frame) (sharing : bool).

  Definition variable_slot (name : string) : list line * address :=
    match find_symbol layout name with
    | Some (k, offset) =>
        (match holding_of k with PublicNumber => [] | _ => [Objection (NoSuchVariable name)] end, in_frame offset)
    | None => ([Objection (NoSuchVariable name)], in_frame 0)
    end.

  Definition shift_by_register (op : shift_op) (r count : register) (pool : list register) : list line :=
    if offers features BMI2 then [Do (ShiftX op Qword r (Reg r) (register_source count))]
    else match pool with
         | copy :: others => demand (existsb (same_register RCX) others) TooDeep ++ shift_through_cl op r count copy
         | [] => [Objection TooDeep]
         end.

  Definition same_start (output input : string) (r : register) : list line :=
    match sharing, find_symbol layout output, find_symbol layout input with
    | true, Some (Parameter_ _ x, one), Some (Parameter_ _ y, other) =>
        demand (is_output x && is_input_array y) (CannotShare output input) ++
        move r (Place (Mem (in_frame one))) :: truth_of equal r (Place (Mem (in_frame other)))
    | _, _, _ => [Objection (CannotShare output input)]
    end.

  Section WithLocator.
    Variable locate : locator.

    (** [e] as a second operand. [general] evaluates it, if it must go into a register. *)
    Definition operand (general : generator) (e : expr) (pool : list register) : list line * source :=
      match e, pool with
      | Get name, _ => let (code, slot) := variable_slot name in (code, Place (Mem slot))
      | _, [] => match e with
                 | Constant n => (demand (is_immediate n) TooDeep, Imm (signed Qword n))
                 | _ => ([Objection TooDeep], Imm 0)
                 end
      | Constant n, r :: pool =>
          if is_immediate n then ([], Imm (signed Qword n)) else (general r pool, register_source r)
      | Fetch array offset bytes, r :: pool =>
          if Nat.eqb bytes 8 then let (code, a) := locate array offset r pool in (code, Place (Mem a))
          else (general r pool, register_source r)
      | _, r :: pool => (general r pool, register_source r)
      end.

    Definition shift (op : shift_op) (general : generator) (count : expr) : generator := fun r pool =>
      match count, pool with
      | Constant n, _ => shift_by_constant op r n
      | _, next :: pool => general next pool ++ shift_by_register op r next pool
      | _, [] => [Objection TooDeep]
      end.

    Fixpoint evaluate (e : expr) : generator := fun r pool =>
      match e with
      | Constant n => [load_constant r n]
      | Get name => let (code, slot) := variable_slot name in code ++ [move r (Place (Mem slot))]
      | Fetch array offset bytes => let (code, a) := locate array offset r pool in code ++ [load_narrow r bytes (Mem a)]
      | Binary op a b =>
          evaluate a r pool ++
          match shift_of op with
          | Some op => shift op (evaluate b) b r pool
          | None => let (code, src) := operand (evaluate b) b pool in code ++ operate op r src
          end
      | ByteSwap a => evaluate a r pool ++ [Do (BSWAP Qword r)]
      | SameStart output input => same_start output input r
      end.
  End WithLocator.

  Definition no_loads : locator := fun _ _ _ _ => ([Objection NotPublic], in_frame 0).

  (** The address, which uses no register but [r] and RSP. *)
  Definition locate : locator := fun array offset r pool =>
    let (part, displacement) := split_offset offset in
    let computed e := demand (is_public e) NotPublic ++ evaluate no_loads e r pool in
    match find_symbol layout array with
    | Some (k, start) =>
        let pointer := Place (Mem (in_frame start)) in
        match holding_of k, part with
        | ArrayItself, None => ([], in_frame (start + displacement))
        | ArrayItself, Some e => (computed e, Indexed (Some RSP) (Some (r, 1)) (start + displacement))
        | ArrayAddress, None => ([move r pointer], Indexed (Some r) None displacement)
        | ArrayAddress, Some e => (computed e ++ operate Added r pointer, Indexed (Some r) None displacement)
        | PublicNumber, _ => ([Objection (NoSuchArray array)], in_frame 0)
        end
    | None => ([Objection (NoSuchArray array)], in_frame 0)
    end.

  Definition compute (e : expr) : generator := evaluate locate (simplify e).

  Definition compute_pointer (array : string) (offset : expr) : generator := fun r pool =>
    let (code, a) := locate array (simplify offset) r pool in
    code ++ match a with
            | Indexed (Some base) None 0 => if same_register base r then [] else [move r (register_source base)]
            | _ => [Do (LEA Qword r a)]
            end.
End InProcedure.
