(** * Decoding operands: immediates, register numbers and addresses *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Parser.
Import ListNotations.
Local Open Scope Z_scope.

Declare Scope parser_scope.
Notation "x <- first ;; next" := (parse_then first (fun x => next))
  (at level 61, first at next level, right associativity) : parser_scope.
Notation "' pattern <- first ;; next" := (parse_then first (fun pattern => next))
  (at level 61, pattern pattern, first at next level, right associativity) : parser_scope.
Local Open Scope parser_scope.

Definition next_byte : parser Z := NextByte Parsed.

Definition only_if {A} (condition : bool) (p : parser A) : parser A := if condition then p else Invalid.

(** [count] bits of [byte], from bit [low] up. *)
Definition bit_field (byte low count : Z) : Z := (byte / 2 ^ low) mod 2 ^ count.

(** ** Immediates and displacements: little-endian and sign-extended *)

Fixpoint little_endian (bytes : nat) : parser Z :=
  match bytes with
  | O => Parsed 0
  | S bytes => low <- next_byte ;; high <- little_endian bytes ;; Parsed (low + 256 * high)
  end.

Definition signed_field (s : size) : parser Z :=
  x <- little_endian (size_bytes s) ;; Parsed (if x <? 2 ^ (size_bits s - 1) then x else x - 2 ^ size_bits s).

(** A 64-bit operation takes a 32-bit immediate. *)
Definition immediate (s : size) : parser source :=
  x <- signed_field (match s with Qword => Dword | _ => s end) ;; Parsed (Imm x).

(** ** Registers *)

(** The bits of a REX or VEX prefix. R, X and B each add 8 to a register number. *)
Record rex := { rex_present : bool; rex_w : bool; rex_r : bool; rex_x : bool; rex_b : bool }.

Definition no_rex : rex := {| rex_present := false; rex_w := false; rex_r := false; rex_x := false; rex_b := false |}.

Definition rex_prefix (byte : Z) : rex :=
  {| rex_present := true; rex_w := Z.testbit byte 3;
     rex_r := Z.testbit byte 2; rex_x := Z.testbit byte 1; rex_b := Z.testbit byte 0 |}.

Definition numbered_register (extended : bool) (number : Z) : register :=
  nth (Z.to_nat number)
      (if extended then [R8; R9; R10; R11; R12; R13; R14; R15] else [RAX; RCX; RDX; RBX; RSP; RBP; RSI; RDI]) RAX.

(** Without REX, the byte registers 4 to 7 are AH, CH, DH and BH. *)
Definition sized_register (x : rex) (s : size) (extended : bool) (number : Z) : parser register :=
  only_if (match s with Byte => rex_present x || (number <? 4) | _ => true end)
          (Parsed (numbered_register extended number)).

(** ** The ModR/M and SIB bytes *)

Definition displacement (mode : Z) : parser Z :=
  match mode with 0 => Parsed 0 | 1 => signed_field Byte | _ => signed_field Dword end.

Definition sib_address (x : rex) (mode : Z) : parser address :=
  sib <- next_byte ;;
  let base := bit_field sib 0 3 in
  let index := match numbered_register (rex_x x) (bit_field sib 3 3) with
               | RSP => None
               | r => Some (r, 2 ^ bit_field sib 6 2)
               end in
  if (mode =? 0) && (base =? 5)
  then d <- signed_field Dword ;; Parsed (Indexed None index d)
  else d <- displacement mode ;; Parsed (Indexed (Some (numbered_register (rex_b x) base)) index d).

Definition memory_address (x : rex) (mode rm : Z) : parser address :=
  if rm =? 4 then sib_address x mode
  else if (mode =? 0) && (rm =? 5) then RelativeField Dword (Parsed RipRelative)
  else d <- displacement mode ;; Parsed (Indexed (Some (numbered_register (rex_b x) rm)) None d).

(** The manual's "/digit": the reg field as a number, and the r/m operand, of size [s]. *)
Definition digit_and_place (x : rex) (s : size) : parser (Z * place) :=
  modrm <- next_byte ;;
  let mode := bit_field modrm 6 2 in
  let rm := bit_field modrm 0 3 in
  p <- (if mode =? 3 then r <- sized_register x s (rex_b x) rm ;; Parsed (Reg r)
        else a <- memory_address x mode rm ;; Parsed (Mem a)) ;;
  Parsed (bit_field modrm 3 3, p).

(** The manual's "/r": a register and the r/m operand, both of size [s]. *)
Definition register_and_place (x : rex) (s : size) : parser (register * place) :=
  '(number, p) <- digit_and_place x s ;; r <- sized_register x s (rex_r x) number ;; Parsed (r, p).
