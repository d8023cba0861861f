(** * The lines of a formula in words *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Formula Spec.Contract Spec.Numerals.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Definition bracketed (needed : bool) (text : string) : string := if needed then "(" ++ text ++ ")" else text.

(** A name stands for the last value that was given it. An earlier one needs its number too. *)
Definition value_name (names : list string) (i : nat) : string :=
  let name := nth i names "0" in
  if existsb (String.eqb name) (skipn (S i) names) then name ++ "#" ++ count_text i else name.

(** [place] is 0 where anything may stand, 1 in a sum, 2 in a product, and 3 to the right of one. *)
Fixpoint expression_text (names : list string) (place : nat) (e : expression) : string :=
  let text := expression_text names in
  match e with
  | Value i => value_name names i
  | Literal n => bracketed (Nat.ltb 0 place && is_compound n) (number_text n)
  | SumOf a b => bracketed (Nat.ltb 1 place) (text 1%nat a ++ " + " ++ text 2%nat b)
  | DifferenceOf a b => bracketed (Nat.ltb 1 place) (text 1%nat a ++ " - " ++ text 2%nat b)
  | ProductOf a b => bracketed (Nat.ltb 2 place) (text 2%nat a ++ " * " ++ text 3%nat b)
  | HalfOf a => bracketed (Nat.ltb 2 place) (text 2%nat a ++ " / 2")
  | ChoiceOf bit a b => bracketed (Nat.ltb 0 place) (text 3%nat bit ++ " ? " ++ text 1%nat b ++ " : " ++ text 1%nat a)
  end.

Fixpoint line_texts (names : list string) (lines : list (string * expression)) : list string :=
  match lines with
  | [] => []
  | (name, e) :: lines => (name ++ " = " ++ expression_text names 0 e) :: line_texts (names ++ [name]) lines
  end.

Definition source_names (f : computation) : list string := map element_name (formula_sources f).

(** The name of the value that a result holds. *)
Definition result_name (f : computation) (r : formula_result) : string :=
  value_name (source_names f ++ map fst (formula_lines f)) (result_number r).

(** How the weighted sum of an element's words gives the number that it stands for. *)
Definition unit_text (modulus : Z) (e : stored_element) : string :=
  let sizes := map (Z.mul (Z.of_nat (List.length (word_weights e)))) [64; 32] in
  if element_unit e =? 1 then ""
  else match find (fun bits => element_unit e * 2 ^ bits mod modulus =? 1) sizes with
       | Some bits => ", and in the formula that divided by 2^" ++ decimal bits
       | None => ", and in the formula that times " ++ number_text (element_unit e)
       end.
