(** * Synthesis

    Templates propose and the algebra check decides: only the variants that it proves are returned. *)

From Coq Require Import List.
From Fieldsmith Require Import Spec.Ir Spec.Field Spec.Operations Algebra.AlgebraCheck.
From Templates Require Import Labels Catalog.

Definition synthesize (search : oracle) (f : field) (s : settings) (op : named_operation) : list (label * program) :=
  filter (fun variant => prove search (operation_contract f s op) (snd variant)) (catalog f s op).
