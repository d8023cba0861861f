(** * What a variant says of itself

    Every variant is correct on every target. One that lists features is slow without them, so the optimizer and the
    printer of C pass it over. The name is only for people. *)

From Coq Require Import List String.
From Fieldsmith Require Spec.X86.Instruction.
From Templates Require Import Rows.
Import ListNotations.

Record label := { label_name : string; label_features : list Instruction.feature }.

Definition for_any_cpu {A} : list (string * A) -> list (label * A) :=
  map (fun '(name, x) => ({| label_name := name; label_features := [] |}, x)).

(** Two live carries take ADCX and ADOX, and MULX to leave them alone. *)
Definition in_style (how : style) (name : string) : label :=
  match how with
  | TwoChains => {| label_name := name ++ "/adx"; label_features := [Instruction.BMI2; Instruction.ADX] |}
  | OneChain => {| label_name := name ++ "/plain"; label_features := [] |}
  end.
