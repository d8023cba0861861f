(** * The fused kernels of edwards25519

    Each formula is that of the file under formulas/ that has the kernel's name. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Contract Spec.Function Spec.Primitives.X25519 Spec.Primitives.Ed25519.
From Fieldsmith Require Import Procedure.Language Formula.Kernel.
From Primitives Require Import shared.curve25519.Edwards.
Import ListNotations FormulaNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation result elements := (declare OutArray "result" elements narrow).
Local Notation operand name elements := (declare InArray name elements narrow).

Definition in_place_formula arguments phrases : formula :=
  {| formula_arguments := arguments; formula_phrases := phrases; formula_in_place := true |}.

(** ** Additions *)

Definition projective_products : list (string * phrase) := ["X3" <== "E" * "F"; "Y3" <== "G" * "H"; "Z3" <== "F" * "G"].
Definition extended_products : list (string * phrase) := projective_products ++ ["T3" <== "E" * "H"].

Definition addition_formula (other : list string) (opening : list (string * phrase)) : formula :=
  in_place_formula
    [result ["X3"; "Y3"; "Z3"; "T3"]; operand "point" ["X1"; "Y1"; "Z1"; "T1"]; operand "other" other]
    (opening ++ ["E" <== "B" - "A"; "H" <== "B" + "A"; "F" <== "D" - "C"; "G" <== "D" + "C"] ++ extended_products).

Definition addition_kernel (name : string) (F : formula) (holds_other : list Z -> point -> Prop) : routine :=
  formula_kernel field25519 F name
    (fun before => exists P Q, holds_point (before "point") P /\ holds_other (before "other") Q)
    (fun before after => forall P Q, holds_point (before "point") P -> holds_other (before "other") Q ->
       holds_point (after "result") (edwards_sum P Q)).

Definition add_affine_formula : formula :=
  addition_formula ["yplusx"; "yminusx"; "xy2d"]
    ["C" <== "T1" * "xy2d"; "A" <== ("Y1" - "X1") * "yminusx"; "B" <== ("Y1" + "X1") * "yplusx";
     "D" <== literal 2 * "Z1"].

Definition add_cached_formula : formula :=
  addition_formula ["YplusX"; "YminusX"; "Z2"; "T2d"]
    ["C" <== "T1" * "T2d"; "A" <== ("Y1" - "X1") * "YminusX"; "B" <== ("Y1" + "X1") * "YplusX"; "D" <== "Z1" * "Z2"].

Definition edwards_add_affine : routine := addition_kernel "edwards_add_affine" add_affine_formula holds_entry.
Definition edwards_add_cached : routine := addition_kernel "edwards_add_cached" add_cached_formula holds_cached.

(** ** Doublings, which do not read T *)

Definition doubling_formula (results : list string) (products : list (string * phrase)) : formula :=
  in_place_formula [result results; operand "point" ["X1"; "Y1"; "Z1"]]
    (["A" <== "X1" * "X1"; "B" <== "Y1" * "Y1"; "S" <== "X1" + "Y1"; "ZZ" <== "Z1" * "Z1"; "SS" <== "S" * "S";
      "H" <== "A" + "B"; "G" <== "A" - "B"; "E" <== "H" - "SS"; "F" <== literal 2 * "ZZ" + "G"] ++ products).

Definition doubling_kernel (name : string) (F : formula) (holds_result : list Z -> point -> Prop) : routine :=
  formula_kernel field25519 F name
    (fun before => exists P, holds_projective (before "point") P)
    (fun before after => forall P, holds_projective (before "point") P ->
       holds_result (after "result") (edwards_sum P P)).

Definition edwards_double : routine :=
  doubling_kernel "edwards_double" (doubling_formula ["X3"; "Y3"; "Z3"; "T3"] extended_products) holds_point.

Definition edwards_double_projective : routine :=
  doubling_kernel "edwards_double_projective" (doubling_formula ["X3"; "Y3"; "Z3"] projective_products)
    holds_projective.

(** ** Preparing the second point of an addition *)

(** The formula's file gives 2d as its negative residue, and a kernel's certificate is for that very number. *)
Definition cache_formula : formula :=
  in_place_formula
    [declare OutArray "cached" ["YplusX"; "YminusX"; "Z2"; "T2d"] narrow; operand "point" ["X"; "Y"; "Z"; "T"]]
    ["T2d" <== literal (2 * (edwards_d - p25519)) * "T"; "YplusX" <== "Y" + "X"; "YminusX" <== "Y" - "X";
     "Z2" <== literal 2 * "Z"].

Definition edwards_cache : routine :=
  formula_kernel field25519 cache_formula "edwards_cache"
    (fun before => exists P, holds_point (before "point") P)
    (fun before after => forall P, holds_point (before "point") P -> holds_cached (after "cached") P).

Definition negate_affine_formula : formula :=
  in_place_formula
    [result ["sum"; "difference"; "product"]; operand "entry" ["yplusx"; "yminusx"; "xy2d"]; declare_bit "negative"]
    ["opposite" <== literal 0 - "xy2d"; "sum" <== choose "negative" "yminusx" "yplusx";
     "difference" <== choose "negative" "yplusx" "yminusx"; "product" <== choose "negative" "opposite" "xy2d"].

Definition edwards_negate_affine : routine :=
  formula_kernel field25519 negate_affine_formula "edwards_negate_affine"
    (fun before => exists P negative, holds_entry (before "entry") P /\ before "negative" = [Z.b2z negative])
    (fun before after => forall P negative, holds_entry (before "entry") P -> before "negative" = [Z.b2z negative] ->
       holds_entry (after "result") (if negative then edwards_negative P else P)).
