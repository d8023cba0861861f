(** * Lifting the code between two cuts *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.X86.Convention Spec.Guarantee.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Refusal Lifter.Lifting.
From Fieldsmith Require Import Lifter.LiftStep Lifter.SingleAssignment Lifter.Lift Loop.Sites.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope lifting_scope.

Record segment := {
  segment_run : list executed;
  segment_end : state;
  segment_code : list statement;
  (** What the wanted slots and the zero flag hold at the end. *)
  segment_results : list operand;
  segment_zero : operand
}.

Inductive segment_result :=
| SegmentLifted (s : segment)
| SegmentRefused (why : refusal) (at_position : region * Z)
| SlotUnreadable (why : refusal).

(** The calls that a segment has to close. So the cuts of a loop lie outside any local call. *)
Definition calls_to_close (stop : region * Z) : list (region * Z) :=
  match fst stop with Caller => [(Caller, 0)] | _ => [] end.

(** [ins] are the variables of the state [start]. *)
Definition lift_segment (t : target) (l : layout) (ins : list var) (start : state) (stop : region * Z)
  (wanted : list slot) : segment_result :=
  match lift_until l (has_feature t) (red_zone (abi t)) (same_position stop) (Z.to_nat instruction_limit)
                   (calls_to_close stop) start with
  | Stop why at_position => SegmentRefused why at_position
  | Continue steps final code =>
      match (results <- read_slots l final wanted ;; zero <- read_zero_flag final ;; give (results, zero)) final with
      | Stop why _ => SlotUnreadable why
      | Continue (results, zero) _ more =>
          if assigns_once {| inputs := ins; body := code ++ more; outputs := [] |}
          then SegmentLifted (Build_segment steps final (code ++ more) results zero)
          else SegmentRefused TooManyElements stop
      end
  end.
