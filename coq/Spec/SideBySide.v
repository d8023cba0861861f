(** * Four calls side by side

    Vector code does one operation on four independent sets of operands. Each array is four times as
    long, and element [i] of lane [j] is at [4 * i + j], so that a vector holds one limb of all four. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Operations Spec.Wording.
Import ListNotations.
Local Open Scope Z_scope.

Definition four_lanes : list nat := [0; 1; 2; 3]%nat.

Section Lane.
  Variable j : nat.

  (** Weights that pass over the other three lanes. *)
  Fixpoint spread (weights : list Z) : list Z :=
    match weights with
    | w :: (_ :: _) as rest => w :: 0 :: 0 :: 0 :: spread rest
    | _ => weights
    end.

  Fixpoint term_in_lane (t : term) : term :=
    match t with
    | Number n => Number n
    | Before first weights => Before (4 * first + j) (spread weights)
    | After first weights => After (4 * first + j) (spread weights)
    | Plus a b => Plus (term_in_lane a) (term_in_lane b)
    | Minus a b => Minus (term_in_lane a) (term_in_lane b)
    | Times a b => Times (term_in_lane a) (term_in_lane b)
    | Quotient a bits => Quotient (term_in_lane a) bits
    end.

  Definition condition_in_lane (c : condition) : condition :=
    match c with
    | AtMost a b => AtMost (term_in_lane a) (term_in_lane b)
    | Equal a b => Equal (term_in_lane a) (term_in_lane b)
    end.

  Fixpoint claim_in_lane (c : claim) : claim :=
    match c with
    | Holds c => Holds (condition_in_lane c)
    | Congruent a b m => Congruent (term_in_lane a) (term_in_lane b) m
    | When c consequence => When (condition_in_lane c) (claim_in_lane consequence)
    end.
End Lane.

Definition in_four_lanes (a : argument) : argument := {|
  argument_name := argument_name a; passed := passed a; element_bytes := element_bytes a; public := public a;
  bounds := flat_map (fun range => repeat range 4) (bounds a)
|}.

(** Every lane meets the contract of the operation. *)
Definition lanes_contract (f : field) (s : settings) (op : named_operation) : contract :=
  let c := operation_contract f s op in
  {| arguments := map in_four_lanes (arguments c);
     in_place := in_place c;
     requires := flat_map (fun j => map (condition_in_lane j) (requires c)) four_lanes;
     ensures := Claims (flat_map (fun j => map (claim_in_lane j) (claims_of c)) four_lanes) |}.

Local Open Scope string_scope.
Local Open Scope Z_scope.

Definition lanes_text (f : field) (s : settings) (op : named_operation) : list string :=
  "Four lanes: each array is four times as long as stated below, with x[i] of lane j at x[4*i + j]. In each lane:"
  :: contract_text (operation_contract f s op).

(** The operations that come in lanes, by their names for one element. *)
Definition lane_operation_names : list string :=
  ["mul"; "square"; "add"; "add_lazy"; "sub"; "sub_lazy"; "neg"; "neg_lazy"; "carry"].

(** ** Which limbs suit lanes

    A lane multiplies 32 bits by 32 into 64. These rules only choose and explain. *)

Definition widest_limb (f : field) : Z := divide_up (modulus_bits (modulus f)) (Z.of_nat (limb_count f)).

(** A bound on a sum of one product of loose limbs for each limb. Uneven limbs double some products. *)
Definition column_bound (f : field) : Z :=
  let n := Z.of_nat (limb_count f) in
  n * (if modulus_bits (modulus f) mod n =? 0 then 1 else 2) * (3 * 2 ^ widest_limb f) ^ 2.

(** What a column may reach, which leaves room for the carries. *)
Definition column_limit : Z := 2 ^ 64 - 2 ^ 60.

Definition unsuitable_for_lanes (f : field) : option string :=
  let p := modulus f in
  let n := Z.of_nat (limb_count f) in
  let narrowest := modulus_bits p / n in
  first_failure
    [ (is_golden p || (modulus_offset p <? 2 ^ 26), "lanes need p = 2^k - c with c below 2^26 or equal to 2^(k/2) + 1");
      (2 <=? n, "lanes need at least 2 limbs");
      (negb (is_golden p) || (Z.even n && (4 <=? n)),
       "p = 2^k - 2^(k/2) - 1 needs an even number of limbs, at least 4");
      ((if is_golden p then 3 else 1) * column_bound f <? column_limit,
       "the limbs are too wide: sums of their products would overflow 64 bits");
      ((8 <=? narrowest) && (is_golden p || (16 * modulus_offset p <? 2 ^ (modulus_bits p - widest_limb f))),
       "the limbs are too narrow: with p = 2^k - c, each needs at least 8 bits, and all but one 4 more than c") ].

Definition lane_field (p : Z) (n : nat) : field :=
  {| modulus := p; field_strategy := Unsaturated; limb_count := n; field_word := Word64 |}.

(** The fewest limbs that suit. *)
Definition default_lane_field (p : Z) : field :=
  let counts := seq 2 (4 * word_count p) in
  let suits n := match unsuitable_for_lanes (lane_field p n) with None => true | Some _ => false end in
  lane_field p (match find suits counts with Some n => n | None => last counts 2%nat end).
