(** * The checker for counted loops

    It lifts the setup, one turn and the finish to word programs, and proves each as [certify] proves a
    whole function. The oracle, the hints, the example and the plan come from untrusted code: see
    [certify_loop_sound] in CertifyLoopProof.v. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.X86.Image Spec.Guarantee Spec.Loop.
From Fieldsmith Require Import Algebra.AlgebraCheck Lifter.Refusal Witness.Staging Certify.
From Fieldsmith Require Import Loop.Window Loop.Sites Loop.StateConditions Loop.LiftLoop.
Import ListNotations.

Inductive loop_verdict :=
| LoopCertified (code : loop_code)
  (** No call meets the contract, or its conditions read beyond the state or the fixed inputs. *)
| BadLoopContract
| LoopRefused (why : loop_refusal)
| PartUnproved (p : phase) (code : loop_code).

Definition is_valid_loop (c : loop) (example : list Z) : bool :=
  is_valid_input (unrolled c 1) example &&
  conditions_within (length (state_bounds c)) (invariant c) &&
  conditions_within (length (input_bounds (setup_contract c))) (setup_requires c).

(** What the program of a phase must meet. *)
Definition obligation (c : loop) (widths : list nat) (p : phase) : option contract :=
  match p with
  | Setup => leaving_valid_state c widths (setup_contract c)
  | Turn => leaving_valid_state c widths (step_contract c)
  | Finish => Some (finish_contract c)
  end.

Definition program_of (code : loop_code) (p : phase) : program :=
  match p with Setup => setup_program code | Turn => step_program code | Finish => finish_program code end.

Definition is_unproved (o : oracle) (c : loop) (widths : list nat) (hints : phase -> option hint) (code : loop_code)
  (p : phase) : bool :=
  match obligation c widths p with
  | Some part => match find_proof o part (hints p) (program_of code p) with Some _ => false | None => true end
  | None => true
  end.

Definition certify_loop (o : oracle) (t : target) (c : loop) (hints : phase -> option hint) (example : list Z)
  (img : image) (plan : loop_plan) : loop_verdict :=
  if negb (is_valid_loop c example && has_room t (unrolled c 1)) then BadLoopContract else
  if negb (loadable img) then LoopRefused (CodeRefused Setup MalformedRelocations (cut_position (head plan))) else
  match lift_loop t c img plan with
  | inr why => LoopRefused why
  | inl code =>
      match find (is_unproved o c (map slot_bytes (state_slots plan)) hints code) [Setup; Turn; Finish] with
      | Some p => PartUnproved p code
      | None => LoopCertified code
      end
  end.
