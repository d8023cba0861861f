(** * Repeated squaring, and powers along a chain

    These call the kernels "mul" and "square". A chain's registers lie side by side in one local array. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions Exponent.Chain.
From Fieldsmith Require Import Procedure.Language Procedure.Notations Field.Kernels.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.
Local Open Scope procedure_scope.

Definition register_count (c : chain) : Z := 1 + fold_right Z.max 0 (map target (steps c)).

(** The limits keep offsets and counts within a word. *)
Definition chain_fits (c : chain) (exponent : Z) : bool :=
  computes c exponent && (register_count c <=? 1024) &&
  forallb (fun s => (0 <=? target s) && (Z.of_nat (squarings s) <=? 4096)) (steps c).

Section Powers.
  Variable f : field.

  Definition copy_element (array : string) (offset : expr) (source : string) (from : expr) : command :=
    copy_cells (word_bytes f) array offset source from (limb_count f).

  Definition square_times : routine :=
    let square := square_kernel "square" f in
    Procedure "square_times" (square_times_spec f) (plain_frame ["left"] [])
      (If "count"
         (Call square ["out" @ 0; "a" @ 0] ;;;
          "left" ::= "count" .- 1 ;;;
          While "left" (Call square ["out" @ 0; "out" @ 0] ;;; "left" ::= "left" .- 1))
         (copy_element "out" 0 "a" 0)).

  Definition register (r : Z) : actual := "t" @ limb_bytes f * limbs f * r.

  Definition chain_command (s : chain_step) : command :=
    let times a b := Call (mul_kernel "mul" f) [register (target s); register a; register b] in
    let squared := Call square_times [register (target s); register (source s); ByValue (Z.of_nat (squarings s))] in
    match factor s, squarings s with
    | None, _ => squared
    | Some r, O => times (source s) r
    | Some r, S _ => squared ;;; times (target s) r
    end.

  (** out = a ^ exponent, if [chain_fits c exponent]. *)
  Definition power (name : string) (c : chain) (exponent : Z) : routine :=
    Procedure name (unary_spec f Tight Tight (fun a => a ^ exponent))
      (plain_frame [] [LocalArray "t" (word_bytes f) (limbs f * register_count c)])
      (copy_element "t" 0 "a" 0 ;;;
       in_turn (map chain_command (steps c)) ;;;
       copy_element "out" 0 "t" (limb_bytes f * limbs f * result c)).
End Powers.
