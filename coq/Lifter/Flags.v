(** * Flags and conditions as expressions whose value is 0 or 1 *)

From Coq Require Import ZArith.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.Lifting Lifter.Operands.
Local Open Scope Z_scope.
Local Open Scope lifting_scope.

Definition bit_of (a : operand) (index : Z) : expression := Wrap (Unsigned 1) (Right (Atom a) index).

Definition inverted (bit : expression) : expression := Binary Difference (constant 1) bit.

Definition as_signed (s : size) (a : operand) : expression := Wrap (Signed (size_bits s)) (Atom a).

Definition step_by (d : direction) : binary := match d with Up => Sum | Down => Difference end.

(** Moved up by half the range, the signed result has the quotient -1, 0 or 1. Overflow is its low bit. *)
Definition overflow_of (d : direction) (s : size) (a b carry : operand) : expression :=
  let exact := Binary (step_by d) (as_signed s a) (Binary Sum (as_signed s b) (Atom carry)) in
  Wrap (Unsigned 1) (Right (Binary Sum exact (constant (2 ^ (size_bits s - 1)))) (size_bits s)).

(** The result and the carry or borrow. *)
Definition emit_carrying (d : direction) (s : size) (a b carry : operand) : lifting (operand * operand) :=
  assign_pair (fun result carry_out =>
    match d with Up => AddCarry | Down => SubBorrow end result carry_out (size_bits s) carry a b).

Definition note_zero_and_sign (s : size) (result : operand) : lifting unit :=
  set_flag ZF (Some (Choice (Atom result) (constant 1) (constant 0))) ;;
  set_flag SF (Some (Right (Atom result) (size_bits s - 1))).

Definition forget_zero_and_sign : lifting unit := set_flag ZF None ;; set_flag SF None.

Definition lift_add_or_subtract (d : direction) (sets_carry : bool) (s : size) (a b carry : operand)
  : lifting operand :=
  results <- emit_carrying d s a b carry ;;
  (if sets_carry then set_flag CF (Some (Atom (snd results))) else give tt) ;;
  set_flag OF (Some (overflow_of d s a b carry)) ;;
  note_zero_and_sign s (fst results) ;;
  give (fst results).

Definition clear_carry_and_overflow (then_ : lifting unit) : lifting unit :=
  set_flag CF (Some (constant 0)) ;; set_flag OF (Some (constant 0)) ;; then_.

Definition get_signed_less : lifting operand :=
  sign <- get_flag SF ;; overflow <- get_flag OF ;;
  compute Exact (Choice (Atom sign) (Atom overflow) (inverted (Atom overflow))).

Definition get_or_zero (first : lifting operand) : lifting operand :=
  b <- first ;; zero <- get_flag ZF ;; compute Exact (Choice (Atom b) (Atom zero) (constant 1)).

Definition get_test (t : test) : lifting operand :=
  match t with
  | Overflow => get_flag OF
  | Below => get_flag CF
  | Zero => get_flag ZF
  | Sign => get_flag SF
  | BelowOrEqual => get_or_zero (get_flag CF)
  | Less => get_signed_less
  | LessOrEqual => get_or_zero get_signed_less
  end.

(** The test of a condition code, before any negation. *)
Definition get_condition (cc : condition_code) : lifting operand := a <- get_test (tested cc) ;; give a.

Definition condition_bit (cc : condition_code) (tested : operand) : expression :=
  if negated cc then inverted (Atom tested) else Atom tested.

Definition choose (cc : condition_code) (tested if_false if_true : operand) : expression :=
  if negated cc then Choice (Atom tested) (Atom if_true) (Atom if_false)
  else Choice (Atom tested) (Atom if_false) (Atom if_true).
