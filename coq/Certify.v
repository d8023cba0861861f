(** * The checker

    It lifts the machine code to a word program, and hands that to one of two provers. The oracle,
    the hint and the example all come from untrusted code: see [certify_sound] in CertifyProof.v. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.X86.Image Spec.Guarantee.
From Fieldsmith Require Import DeadCode.Prune Egraph.Equivalence Algebra.AlgebraCheck.
From Fieldsmith Require Import Formula.Plan Formula.Compose.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.Refusal Lifter.Lift Witness.Staging.
Import ListNotations.
Local Open Scope Z_scope.

(** ** A contract that no call can meet would prove nothing *)

Definition well_formed_argument (a : argument) : bool :=
  existsb (Nat.eqb (element_bytes a)) [1; 2; 4; 8]%nat &&
  forallb (fun i => (0 <=? fst i) && (snd i <? 2 ^ (8 * Z.of_nat (element_bytes a)))) (bounds a) &&
  match passed a with Scalar => Nat.eqb (length (bounds a)) 1 | _ => true end.

Fixpoint is_within (intervals : list interval) (xs : list Z) : bool :=
  match intervals, xs with
  | [], [] => true
  | i :: intervals, x :: xs => (fst i <=? x) && (x <=? snd i) && is_within intervals xs
  | _, _ => false
  end.

Definition is_true_of (ins : list Z) (c : condition) : bool :=
  match c with
  | AtMost a b => term_value ins [] a <=? term_value ins [] b
  | Equal a b => term_value ins [] a =? term_value ins [] b
  end.

Definition is_valid_input (c : contract) (ins : list Z) : bool :=
  forallb well_formed_argument (arguments c) && is_within (input_bounds c) ins && forallb (is_true_of ins) (requires c).

(** ** The verdict *)

(** What the code should be equal to: one word program, or for a formula one for each step. *)
Inductive hint := WordProgram (p : program) | Steps (s : plan).

Inductive method :=
  (** The E-graph shows the code equal to the contract's reference program. *)
| ByEquivalence
  (** The E-graph shows the code equal to the hint, and the algebra check proves the hint. *)
| ByHint
| ByAlgebra.

Inductive verdict :=
| Certified (how : method) (code : lifted)
| NoValidInput
| Refused (why : refusal) (at_position : region * Z)
  (** The code is safe to call, but neither prover could show that its results are right. *)
| Unproved (code : lifted).

Definition same_results (c : contract) (reference code : program) : bool :=
  equivalent (input_bounds c) (prune reference) code.

Definition proved_by_hint (o : oracle) (c : contract) (h : option hint) (code : program) : bool :=
  match h with
  | Some (WordProgram p) => if same_results c p code then prove o c p else false
  | Some (Steps s) =>
      match ensures c with
      | Computes f => if same_results c (fused c f s) code then prove_plan c f s o else false
      | _ => false
      end
  | None => false
  end.

Definition find_proof (o : oracle) (c : contract) (h : option hint) (code : program) : option method :=
  match ensures c with
  | SameAs reference => if same_results c reference code then Some ByEquivalence else None
  | Satisfies _ => None
  | _ => if proved_by_hint o c h code then Some ByHint else if prove o c code then Some ByAlgebra else None
  end.

Definition certify (o : oracle) (t : target) (c : contract) (h : option hint) (example : list Z) (img : image)
  : verdict :=
  if negb (is_valid_input c example && has_room t c) then NoValidInput else
  if negb (loadable img) then Refused MalformedRelocations (Section (entry_section img), entry_offset img) else
  match lift t c img with
  | NotLifted why at_position => Refused why at_position
  | Lifted code =>
      match find_proof o c h (prune (lifted_program code)) with
      | Some how => Certified how code
      | None => Unproved code
      end
  end.
