(** * The functions on slices of a field's elements

    A slice is [count] elements side by side, for any public count. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Spec.FieldFunctions.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Definition sum_below (n : Z) (term : Z -> Z) : Z :=
  fold_left (fun sum i => sum + term (Z.of_nat i)) (seq 0 (Z.to_nat n)) 0.

Section Functions.
  (** [generator] is a number whose powers give the roots of unity. *)
  Variables (f : field) (generator : Z).

  Local Notation p := (modulus f).
  Local Notation count v := (word_of v "count").

  Definition slice_array (how : use) (name : string) : formal :=
    Array how name (word_bytes f) (ForEach "count" (limbs f)).

  Definition residue_at (xs : list Z) (i : Z) : Z := residue f (element_at f xs i).
  Definition are_elements (xs : list Z) (n : Z) : Prop := forall i, 0 <= i < n -> has_form f Tight (element_at f xs i).
  Definition slice_is (xs : list Z) (n : Z) (x : Z -> Z) : Prop :=
    forall i, 0 <= i < n -> represents f Tight (element_at f xs i) (x i).

  Definition elementwise_spec (op : Z -> Z -> Z) : specification :=
    plain_function [slice_array Writes "out"; slice_array Reads "a"; slice_array Reads "b"; PublicWord "count" 8]
      (fun v => are_elements (v "a") (count v) /\ are_elements (v "b") (count v))
      (fun v after => slice_is (after "out") (count v) (fun i => op (residue_at (v "a") i) (residue_at (v "b") i))).

  Definition scale_slice_spec : specification :=
    plain_function [slice_array Writes "out"; slice_array Reads "a"; element_array f Reads "k"; PublicWord "count" 8]
      (fun v => are_elements (v "a") (count v) /\ has_form f Tight (v "k"))
      (fun v after => slice_is (after "out") (count v) (fun i => residue_at (v "a") i * residue f (v "k"))).

  Definition dot_spec : specification :=
    plain_function [element_array f Writes "out"; slice_array Reads "a"; slice_array Reads "b"; PublicWord "count" 8]
      (fun v => are_elements (v "a") (count v) /\ are_elements (v "b") (count v))
      (fun v after =>
         represents f Tight (after "out") (sum_below (count v) (fun i => residue_at (v "a") i * residue_at (v "b") i))).

  (** ** The number-theoretic transform *)

  Definition has_root_for (n : Z) : Prop := exists bits, 0 <= bits /\ n = 2 ^ bits /\ (n | p - 1).

  Definition root_from (g n : Z) : Z := g ^ ((p - 1) / n).

  (** The values of a polynomial of n coefficients at the powers of a root. *)
  Definition transformed (root n : Z) (x : Z -> Z) (k : Z) : Z := sum_below n (fun j => x j * root ^ (k * j)).

  (** It answers 1 if the field has a root for the count. Otherwise it answers 0, and writes nothing. *)
  Definition with_root (parameters : list formal) (assumed : values -> Prop) (promised : values -> values -> Prop) :=
    answering parameters assumed (fun v after answer =>
      answer = 1 /\ has_root_for (count v) /\ promised v after \/
      answer = 0 /\ ~ has_root_for (count v) /\ after "out" = v "out").

  (** The root has just that order. *)
  Definition root_of_unity_spec : specification :=
    with_root [element_array f Writes "out"; PublicWord "count" 8] (fun _ => True)
      (fun v after =>
         let root := root_from generator (count v) in
         represents f Tight (after "out") root /\ (1 < count v -> root ^ (count v / 2) mod p = p - 1)).

  Definition transform_spec (root factor : Z -> Z) : specification :=
    with_root [slice_array Writes "out"; slice_array Reads "a"; PublicWord "count" 8]
      (fun v => are_elements (v "a") (count v))
      (fun v after =>
         slice_is (after "out") (count v)
           (transformed (root (count v)) (count v) (fun j => residue_at (v "a") j * factor (count v)))).

  Definition ntt_spec : specification := transform_spec (root_from generator) (fun _ => 1).

  (** The inverse takes the inverse root, and divides by n: (p + 1) / 2 is a half. *)
  Definition inverse_ntt_spec : specification :=
    transform_spec (fun n => root_from (generator ^ (p - 2)) n) (fun n => ((p + 1) / 2) ^ Z.log2 n).

  Definition slice_exports : list (string * specification) :=
    [("add_slice", elementwise_spec Z.add); ("sub_slice", elementwise_spec Z.sub);
      ("mul_slice", elementwise_spec Z.mul);
     ("scale_slice", scale_slice_spec); ("dot", dot_spec);
     ("root_of_unity", root_of_unity_spec); ("ntt", ntt_spec); ("inverse_ntt", inverse_ntt_spec)].
End Functions.
