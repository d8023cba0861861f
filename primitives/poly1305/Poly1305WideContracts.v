(** * Poly1305 on 44-bit limbs, in eight lanes

    The state is three numbers in each lane: the accumulator, [r^8], and the power of [r] that the lane lacks after the
    last turn. A vector has one limb of all eight. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.Primitives.Rfc8439.
From Primitives Require Import poly1305.Poly1305Contracts.
Import ListNotations.
Local Open Scope Z_scope.

Definition wide_lanes : list nat := seq 0 8.

(** Which of eight blocks goes to a lane. Interleaving two vectors of four blocks gives this order. *)
Definition wide_block_in (lane : nat) : nat := (lane / 2 + 4 * (lane mod 2))%nat.

Definition wide_number (element : nat -> term) (first : nat) : term :=
  let limb (k : nat) := Times (element (first + 8 * k)%nat) (Number (2 ^ (44 * Z.of_nat k))) in
  Plus (Plus (limb 0%nat) (limb 1%nat)) (limb 2%nat).

Definition sets_number (first : nat) (x : term) : claim := Congruent (wide_number output first) x p1305.

(** After [g], the argument [powers] holds [r^0] to [r^4]. The accumulator so far enters the last lane. *)
Definition wide_setup (lane : nat) : list claim :=
  let power k := Before (3 + 3 * k) residue_weights in
  [sets_number lane (if Nat.eqb lane 7 then Before 0 residue_weights else Number 0);
   sets_number (24 + lane) (Times (power 4%nat) (power 4%nat));
   sets_number (48 + lane) (Times (power (3 - lane / 2)%nat) (power (4 - 4 * (lane mod 2))%nat))].

Definition wide_step (lane : nat) : list claim :=
  let number first := wide_number input (first + lane) in
  [sets_number lane (Plus (Times (number 0%nat) (number 24%nat)) (block_value (72 + 2 * wide_block_in lane)));
   sets_number (24 + lane) (number 24%nat); sets_number (48 + lane) (number 48%nat)].

Definition wide_total : term :=
  sum_of (map (fun lane => Times (wide_number input lane) (wide_number input (48 + lane))) wide_lanes).

Definition powers_bounds : list interval := List.concat (repeat (residue 4) 5).

Definition wide_loop : loop := {|
  fixed_arguments := [words64 "g" InOutArray (residue 7); words64 "powers" InArray powers_bounds];
  may_alias := false;
  block_element_bytes := 8;
  block_elements := 16;
  writes_blocks := false;
  state_bounds := repeat (below 45) 72;
  invariant := [];
  setup_requires := [];
  setup_ensures := Claims (flat_map wide_setup wide_lanes);
  step_ensures := Claims (flat_map wide_step wide_lanes);
  finish_ensures := Claims [Congruent (After 0 residue_weights) wide_total p1305]
|}.
