(** * Lines of glue

    The compiler turns a procedure into a list of these. An untrusted printer makes assembly text of it, and the
    checker matches the assembled bytes to the list. What the compiler cannot accept becomes an [Objection] in its
    place, which no bytes match. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.X86.Instruction.
Import ListNotations.

Inductive objection :=
  (** A condition, an offset, the value of a variable or a public word of a call loads from an array. *)
| NotPublic
| NoSuchVariable (name : string)
| NoSuchArray (name : string)
  (** An expression needs more scratch registers than there are. *)
| TooDeep
  (** A load or a store of other than 1, 2, 4 or 8 bytes. *)
| OddWidth (bytes : nat)
  (** [SameStart] takes an output and an input of a procedure that lets them share. *)
| CannotShare (output input : string)
| WrongArguments (callee : string)
  (** A procedure that keeps secrets calls one that does not. *)
| CalleeLeaks (callee : string)
| NameRepeated (name : string)
  (** Its elements have an odd width, or its length is negative, too great, or counted by no public word. *)
| BadDeclaration (name : string)
  (** A kernel gives no answer and erases nothing, and a counted loop has a public word called "count". *)
| BadKernelSpecification.

Inductive line :=
  (** Never an instruction with a relative field. *)
| Do (i : instruction)
| Label (number : Z) (starts_loop : bool)
| Jump (condition : option condition_code) (label : Z)
| CallTo (callee : string)
  (** [lea rax, [rip + table]] *)
| TableAddress (table : string)
  (** [ud2] *)
| Undefined
| Objection (why : objection).

Definition jump_instruction (condition : option condition_code) : instruction :=
  match condition with Some cc => JCC cc | None => JMP end.

Definition demand (condition : bool) (why : objection) : list line := if condition then [] else [Objection why].

Fixpoint first_objection (code : list line) : option objection :=
  match code with [] => None | Objection why :: _ => Some why | _ :: code => first_objection code end.

Definition same_feature (f g : feature) : bool :=
  match f, g with BMI1, BMI1 | BMI2, BMI2 | ADX, ADX | AVX2, AVX2 | AVX512, AVX512 => true | _, _ => false end.

Definition offers (features : list feature) (f : feature) : bool := existsb (same_feature f) features.
