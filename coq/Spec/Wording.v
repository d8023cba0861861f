(** * Contracts in words

    The text that opens every generated file and every verdict. It is rendered from the contract
    record alone, never from the name of an operation, so it says what the theorem is about. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Contract Spec.Numerals Spec.FormulaWording.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

(** Joins neighbours that have the same key. *)
Fixpoint runs {A} (entries : list (string * A)) : list (string * list A) :=
  match entries with
  | [] => []
  | (key, x) :: entries =>
      match runs entries with
      | (next, xs) :: rest => if String.eqb key next then (key, x :: xs) :: rest else (key, [x]) :: (next, xs) :: rest
      | [] => [(key, [x])]
      end
  end.

Definition same_numbers (xs ys : list Z) : bool := if list_eq_dec Z.eq_dec xs ys then true else false.

(** ** What a contract mentions *)

Definition claims_of (c : contract) : list claim := match ensures c with Claims claims => claims | _ => [] end.

Definition condition_terms (c : condition) : list term := match c with AtMost a b | Equal a b => [a; b] end.

Fixpoint claim_terms (c : claim) : list term :=
  match c with
  | Holds c => condition_terms c
  | Congruent a b _ => [a; b]
  | When c consequence => condition_terms c ++ claim_terms consequence
  end.

Fixpoint claim_moduli (c : claim) : list Z :=
  match c with Holds _ => [] | Congruent _ _ m => [m] | When _ consequence => claim_moduli consequence end.

(** The weighted sums in a term: whether of outputs, from which position, and with which weights. *)
Fixpoint sums (t : term) : list (bool * nat * list Z) :=
  match t with
  | Number _ => []
  | Before first weights => [(false, first, weights)]
  | After first weights => [(true, first, weights)]
  | Plus a b | Minus a b | Times a b => sums a ++ sums b
  | Quotient a _ => sums a
  end.

(** The argument that holds the element at [position], and the element's index in it. *)
Fixpoint locate (args : list argument) (position : nat) : option (argument * nat) :=
  match args with
  | [] => None
  | a :: args =>
      let count := List.length (bounds a) in
      if Nat.ltb position count then Some (a, position) else locate args (position - count)
  end.

Section Text.
  Variable c : contract.

  (** The first odd modulus is called p. *)
  Let prime :=
    find Z.odd match ensures c with Computes f => [formula_modulus f] | _ => flat_map claim_moduli (claims_of c) end.
  Let all_sums :=
    match ensures c with
    | Computes _ => []
    | _ => flat_map sums (flat_map claim_terms (claims_of c) ++ flat_map condition_terms (requires c))
    end.

  (** The field elements that a formula reads or writes, each with the name of its value. *)
  Definition formula_elements (output : bool) : list (stored_element * string) :=
    match ensures c with
    | Computes f =>
        if output then map (fun r => (result_stored r, result_name f r)) (formula_results f)
        else map (fun e => (e, element_name e)) (formula_sources f)
    | _ => []
    end.

  Definition element_at (output : bool) (position : nat) : option (argument * nat) :=
    locate (filter (if output then is_written else is_read) (arguments c)) position.

  (** The bare name of an array stands for the first sum over all its elements that the contract mentions. *)
  Definition named_weights (a : argument) : option (list Z) :=
    let covers '(output, first, weights) :=
      match element_at output first with
      | Some (b, O) =>
          String.eqb (argument_name a) (argument_name b) && Nat.eqb (@List.length Z weights) (List.length (bounds b))
      | _ => false
      end in
    if Nat.eqb (List.length (bounds a)) 1 then Some [1] else option_map snd (find covers all_sums).

  (** ** Terms, conditions and claims *)

  Definition name_text (output : bool) (a : argument) : string :=
    (if output && is_read a then "new " else "") ++ argument_name a.

  Definition weighted_text (element : string) (weight : Z) : string :=
    if weight =? 1 then element
    else element ++ "*" ++ bracketed (is_compound weight)
      (if weight =? 2 ^ Z.log2 weight then "2^" ++ decimal (Z.log2 weight) else number_text weight).

  Definition indexed (name : string) (i : nat) : string := name ++ "[" ++ count_text i ++ "]".

  Definition sum_text (output : bool) (first : nat) (weights : list Z) : string :=
    let element i :=
      match element_at output i with Some (a, index) => indexed (name_text output a) index | None => "0" end in
    let spelled_out :=
      map (fun '(i, weight) => weighted_text (element i) weight) (combine (seq first (List.length weights)) weights) in
    let fallback := bracketed (negb (same_numbers weights [1])) (String.concat " + " spelled_out) in
    let is_this '(e, _) := Nat.eqb (first_word e) first && same_numbers (word_weights e) weights in
    match weights, element_at output first, find is_this (formula_elements output) with
    | [], _, _ => "0"
    | _, _, Some (_, name) => name
    | _, Some (a, O), _ =>
        match named_weights a with
        | Some named => if same_numbers named weights then name_text output a else fallback
        | None => fallback
        end
    | _, _, _ => fallback
    end.

  Definition multiple_of_p (n : Z) : option string :=
    match prime with
    | Some p =>
        if n =? p then Some "p"
        else if n =? - p then Some "-p"
        else if (n mod p =? 0) && (2 ^ 20 <? Z.abs n) && (Z.abs n <? 100 * p)
        then Some ((if n <? 0 then "-" else "") ++ decimal (Z.abs n / p) ++ "*p")
        else None
    | None => None
    end.

  Definition constant_text (tight : bool) (n : Z) : string :=
    match multiple_of_p n with
    | Some text => bracketed (tight && (n <? 0)) text
    | None => bracketed (tight && is_compound n) (number_text n)
    end.

  (** With [tight], the term is a factor or is subtracted, so a sum goes in brackets. *)
  Fixpoint term_text (tight : bool) (t : term) : string :=
    match t with
    | Number n => constant_text tight n
    | Before first weights => sum_text false first weights
    | After first weights => sum_text true first weights
    | Plus a b => bracketed tight (term_text false a ++ " + " ++ term_text false b)
    | Minus (Number 0) b => bracketed tight ("-" ++ term_text true b)
    | Minus a b => bracketed tight (term_text false a ++ " - " ++ term_text true b)
    | Times a b => term_text true a ++ " * " ++ term_text true b
    | Quotient a bits =>
        "floor(" ++ term_text true a ++ " / 2^" ++ bracketed (is_compound bits) (number_text bits) ++ ")"
    end.

  Definition condition_text (condition : condition) : string :=
    match condition with
    | Equal a b => term_text false a ++ " = " ++ term_text false b
    | AtMost a b =>
        let weak := " <= " ++ term_text false b in
        let strict := match b with Number n => " < " ++ constant_text false (n + 1) | _ => weak end in
        term_text false a ++ if Nat.ltb (String.length strict) (String.length weak) then strict else weak
    end.

  (** The premises of a claim, and its conclusion. *)
  Fixpoint claim_parts (claim : claim) : list string * string :=
    match claim with
    | Holds condition => ([], condition_text condition)
    | Congruent a b m =>
        ([], term_text false a ++ " = " ++ term_text false b ++ " (mod " ++ constant_text false m ++ ")")
    | When condition consequence =>
        let (premises, conclusion) := claim_parts consequence in (condition_text condition :: premises, conclusion)
    end.

  Definition claim_entry (claim : claim) : string * string :=
    match claim_parts claim with
    | ([], conclusion) => ("", conclusion)
    | (premises, conclusion) => ("if " ++ String.concat " and " premises ++ ", then ", conclusion)
    end.

  Definition claim_text (claim : claim) : string :=
    let (premises, conclusion) := claim_entry claim in premises ++ conclusion.

  (** ** Arguments *)

  Definition interval_text (range : interval) : string :=
    let (low, high) := range in
    if low =? 0 then "at most " ++ number_text high else "from " ++ number_text low ++ " to " ++ number_text high.

  Definition bounds_text (a : argument) : string :=
    let any := interval_text (0, 2 ^ (8 * Z.of_nat (element_bytes a)) - 1) in
    let count := List.length (bounds a) in
    let span indices :=
      "[" ++ count_text (hd O indices)
      ++ match indices with [_] => "" | _ => ".." ++ count_text (last indices O) end ++ "] " in
    match runs (combine (map interval_text (bounds a)) (seq 0 count)) with
    | [] => ""
    | [(text, _)] => if String.eqb text any then "" else (if Nat.eqb count 1 then ", " else ", each ") ++ text
    | groups => ", " ++ String.concat ", " (map (fun '(text, indices) => span indices ++ text) groups)
    end.

  (** A reference program promises no bounds on the outputs. *)
  Definition promised_bounds_text (a : argument) : string :=
    match ensures c, passed a, bounds_text a with
    | SameAs _, OutArray, _ | _, _, "" => ""
    | SameAs _, InOutArray, text => text ++ " on entry"
    | _, _, text => text
    end.

  Definition argument_text (a : argument) : string :=
    let element := "uint" ++ count_text (8 * element_bytes a) ++ "_t" in
    let array := indexed element (List.length (bounds a)) in
    match passed a with
    | Scalar => "input " ++ element
    | InArray => "input " ++ array
    | OutArray => "output " ++ array
    | InOutArray => "input and output " ++ array
    end ++ (if public a then ", public" else "") ++ promised_bounds_text a.

  Fixpoint is_geometric (weights : list Z) : bool :=
    match weights with
    | u :: ((v :: w :: _) as rest) => (u * w =? v * v) && is_geometric rest
    | _ => true
    end.

  Definition value_text (weights : list Z) : string :=
    let terms := map (fun '(i, w) => weighted_text (indexed "x" i) w) (combine (seq 0 (List.length weights)) weights) in
    String.concat " + "
      (if Nat.ltb 4 (List.length weights) && is_geometric weights
       then firstn 2 terms ++ ["..."; last terms ""] else terms).

  Definition argument_lines : list string :=
    let values a :=
      match named_weights a with
      | Some ((_ :: _ :: _) as weights) => [(value_text weights, argument_name a)]
      | _ => []
      end in
    map (fun '(text, names) => String.concat ", " names ++ ": " ++ text)
        (runs (map (fun a => (argument_text a, argument_name a)) (arguments c)))
    ++ map (fun '(text, names) => "The value of x = " ++ String.concat ", " names ++ " is " ++ text)
           (runs (flat_map values (arguments c))).

  (** ** Formulas *)

  Definition place_text (output : bool) (entry : stored_element * string) : string :=
    let (e, name) := entry in
    match element_at output (first_word e) with
    | Some (a, index) =>
        let last := (index + List.length (word_weights e) - 1)%nat in
        match passed a with
        | Scalar => if String.eqb name (argument_name a) then name else name ++ " from " ++ argument_name a
        | _ => name ++ " in " ++ argument_name a ++ "[" ++ count_text index ++ ".." ++ count_text last ++ "]"
        end
    | None => name
    end.

  Definition result_limit_texts (r : formula_result) : list string :=
    match result_at_most r with
    | Some most =>
        [condition_text (AtMost (After (first_word (result_stored r)) (word_weights (result_stored r))) (Number most))]
    | None => []
    end.

  Definition formula_promise (f : computation) : list string :=
    let places output := String.concat ", " (map (place_text output) (formula_elements output)) in
    let encoding '(e, name) := (value_text (word_weights e) ++ unit_text (formula_modulus f) e, name) in
    let is_plain_word '(e, _) := same_numbers (word_weights e) [1] && (element_unit e =? 1) in
    let elements :=
      filter (fun entry => negb (is_plain_word entry)) (app (formula_elements false) (formula_elements true)) in
    List.concat
      [ ["Promises, modulo p:"; "  reads " ++ places false];
        map (append "  ") (line_texts (source_names f) (formula_lines f));
        ["  writes " ++ places true];
        match flat_map result_limit_texts (formula_results f) with
        | [] => []
        | limits => ["Promises of what is written: " ++ String.concat "; " limits]
        end;
        match runs (map encoding elements) with
        | [(text, _)] => ["The value of each element x is " ++ text]
        | groups => map (fun '(text, names) => "The value of x = " ++ String.concat ", " names ++ " is " ++ text) groups
        end ].

  (** ** The whole *)

  Definition promise_lines : list string :=
    match ensures c with
    | SameAs _ => ["Promises: the outputs of the reference program, which says nothing about arithmetic"]
    | Computes f => formula_promise f
    | Satisfies _ => ["Promises: a relation between the inputs and the outputs, which is stated in Coq"]
    | Claims claims =>
        match map (fun '(premises, conclusions) => premises ++ String.concat "; " conclusions)
                  (runs (map claim_entry claims)) with
        | [] => ["Promises: outputs within their bounds"]
        | [line] => ["Promises: " ++ line]
        | lines => "Promises:" :: map (append "  ") lines
        end
    end.

  (** Says [outputs_apart] of Guarantee.v. An array that is both read and written counts as an output
      there, and never as an input, so the words name the arrays wherever that could mislead. *)
  Definition overlap_text : string :=
    let outputs := filter is_written (arguments c) in
    let inputs := filter (fun a => match passed a with InArray => in_place c | _ => false end) (arguments c) in
    let either arrays := String.concat " or " (map argument_name arrays) in
    let may_start := either outputs ++ " may start at the address of " ++ either inputs in
    match map passed outputs, inputs with
    | _ :: _ :: _, [] => "No array that is written overlaps another argument, or is given twice"
    | _, [] | [], _ => "No output overlaps another argument"
    | [OutArray], _ => "An output may start at the address of an input; otherwise no output overlaps an argument"
    | [_], _ => may_start ++ "; otherwise it overlaps no other argument"
    | _, _ => may_start ++ ", but no two arrays that are written overlap; nor does one overlap an input otherwise"
    end.

  Definition contract_text : list string :=
    List.concat
      [ promise_lines;
        match requires c with [] => [] | all => ["Requires: " ++ String.concat "; " (map condition_text all)] end;
        match prime with Some p => ["p = " ++ number_text p] | None => [] end;
        argument_lines;
        [overlap_text] ].
End Text.
