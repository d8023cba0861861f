(** * The contracts of the Poly1305 kernels

    The kernels keep the accumulator one multiplication short: a block [n] turns [g] into [g * r + n],
    and the RFC's accumulator is [g * r]. In that form vector code can take over from scalar code at
    any block. The procedures are proved from these contracts to the RFC's tag, so the contracts
    need no trust. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.Primitives.Rfc8439.
Import ListNotations.
Local Open Scope Z_scope.

Definition below (bits : Z) : interval := (0, 2 ^ bits - 1).

Definition words64 (name : string) (how : passing) (ranges : list interval) : argument :=
  {| argument_name := name; passed := how; element_bytes := 8; public := false; bounds := ranges |}.

(** Two full words and a small one. *)
Definition residue (top : Z) : list interval := [below 64; below 64; (0, top)].
Definition residue_weights : list Z := [1; 2 ^ 64; 2 ^ 128].

(** ** On 64-bit words *)

(** Clamping clears bits 60 to 65 and 124 to 127 of [r], so two words of 60 and 58 bits hold it. *)
Definition clamped_weights : list Z := [1; 2 ^ 66].

Definition block_contract : contract := {|
  arguments := [words64 "out" OutArray (residue 4); words64 "g" InArray (residue 7);
                words64 "r" InArray [below 60; below 58];
                words64 "low" Scalar [below 64]; words64 "high" Scalar [below 64]; words64 "pad" Scalar [(0, 1)]];
  in_place := true;
  requires := [];
  ensures := Claims [Congruent (After 0 residue_weights)
                       (Plus (Times (Before 0 residue_weights) (Before 3 clamped_weights)) (Before 5 residue_weights))
                       p1305]
|}.

(** Four such steps, with the accumulator in registers between them: on three full blocks, and then on any block. *)
Definition four_contract : contract :=
  let step g n := Plus (Times g (Before 3 clamped_weights)) n in
  let full k := Plus (Before (5 + 2 * k) [1; 2 ^ 64]) (Number (2 ^ 128)) in {|
  arguments := [words64 "g" InOutArray (residue 7); words64 "r" InArray [below 60; below 58];
                words64 "blocks" InArray (repeat (below 64) 6);
                words64 "low" Scalar [below 64]; words64 "high" Scalar [below 64]; words64 "pad" Scalar [(0, 1)]];
  in_place := false;
  requires := [];
  ensures := Claims [Congruent (After 0 residue_weights)
                       (fold_left step [full 0%nat; full 1%nat; full 2%nat; Before 11 residue_weights] (Before 0 residue_weights))
                       p1305;
                     Holds (AtMost (After 2 [1]) (Number 4))]
|}.

(** The tag is [(h mod p + s) mod 2^128], and [h] is below [2 * p]. *)
Definition tag_contract : contract :=
  let h := Before 0 residue_weights in
  let tag_is x := Congruent (After 0 [1; 2 ^ 64]) (Plus x (Before 3 [1; 2 ^ 64])) (2 ^ 128) in {|
  arguments := [words64 "tag" OutArray [below 64; below 64]; words64 "h" InArray (residue 4);
                words64 "s" InArray [below 64; below 64]];
  in_place := true;
  requires := [];
  ensures := Claims [When (AtMost h (Number (p1305 - 1))) (tag_is h);
                     When (AtMost (Number p1305) h) (tag_is (Minus h (Number p1305)))]
|}.

(** ** On 26-bit limbs, in four lanes

    Limbs are stored as vectors, so the limbs of one number are four elements apart. *)

Definition input (i : nat) : term := Before i [1].
Definition output (i : nat) : term := After i [1].

Definition sum_of (ts : list term) : term := fold_left Plus (tl ts) (hd (Number 0) ts).

Definition limbs_from (element : nat -> term) (first : nat) : list term :=
  map (fun k => element (first + 4 * k)%nat) (seq 0 5).

Definition limb_weight (k : nat) : Z := 2 ^ (26 * Z.of_nat k).

Definition limbs_value (limbs : list term) : term :=
  sum_of (map (fun k => Times (nth k limbs (Number 0)) (Number (limb_weight k))) (seq 0 5)).

(** A _multiplier_ for [x] is nine limbs: five times the upper four limbs of [x], then all five.
    As [2^130] is 5, the five of them that start here are [x * 2^(26 k)]. *)
Definition window (first k : nat) : nat := (first + 4 * (4 - k))%nat.

Definition product (limbs : list term) (multiplier : nat) : term :=
  sum_of (map (fun k => Times (nth k limbs (Number 0)) (limbs_value (limbs_from input (window multiplier k))))
              (seq 0 5)).

Definition lanes : list nat := seq 0 4.

(** Which of four blocks goes to a lane. Interleaving two vectors of two blocks gives this order. *)
Definition block_in (lane : nat) : nat := nth lane [0; 2; 1; 3]%nat 0%nat.

(** The table has three multipliers in each lane: for [r^8], for [r^4], and for the power of [r] that
    the lane still lacks after the last turn. *)
Definition table_bounds : list interval := List.concat (repeat (repeat (below 30) 16 ++ repeat (below 27) 20) 3).

Definition window_claim (first : nat) (x : term) (k : nat) : claim :=
  Congruent (limbs_value (limbs_from output (window first k))) (Times x (Number (limb_weight k))) p1305.

(** [powers] holds [r^0] to [r^4]. *)
Definition table_contract : contract :=
  let power k := Before (3 * k) residue_weights in
  let multiplier first x := map (window_claim first x) (seq 0 5) in {|
  arguments := [words64 "table" OutArray table_bounds; words64 "powers" InArray (List.concat (repeat (residue 4) 5))];
  in_place := false;
  requires := [];
  ensures := Claims (flat_map (fun lane =>
    multiplier lane (Times (power 4) (power 4)) ++ multiplier (36 + lane) (power 4)
    ++ multiplier (72 + lane) (power (3 - block_in lane)))%nat lanes)
|}.

(** The limbs of the full block whose two words start at [first]. *)
Definition block_limbs (first : nat) : list term :=
  let rest x bits := Minus x (Times (Quotient x bits) (Number (2 ^ bits))) in
  let low := input first in
  let high := input (S first) in
  [rest low 26; rest (Quotient low 26) 26;
   Plus (Quotient (Quotient low 26) 26) (Times (rest high 14) (Number (2 ^ 12)));
   rest (Quotient high 14) 26; Plus (Quotient (Quotient high 14) 26) (Number (2 ^ 24))].

Definition block_value (first : nat) : term :=
  Plus (Plus (input first) (Times (input (S first)) (Number (2 ^ 64)))) (Number (2 ^ 128)).

(** The state is four accumulators in 20 limbs, then the table, which no part changes. *)
Definition keeps_table (first : nat) : list claim :=
  map (fun i => Holds (Equal (output (20 + i)) (input (first + i)))) (seq 0 108).

(** A turn takes two groups of four blocks, and carries once: [h := h * r^8 + first * r^4 + second]. *)
Definition lane_step (lane : nat) : claim :=
  let first := (128 + 2 * block_in lane)%nat in
  Congruent (limbs_value (limbs_from output lane))
    (sum_of [product (limbs_from input lane) (20 + lane); product (block_limbs first) (56 + lane);
             block_value (first + 8)])
    p1305.

Definition lane_setup (lane : nat) : claim :=
  Holds (Equal (limbs_value (limbs_from output lane)) (if Nat.eqb lane 3 then Before 0 residue_weights else Number 0)).

Definition poly1305_loop : loop := {|
  fixed_arguments := [words64 "g" InOutArray (residue 7); words64 "table" InArray table_bounds];
  may_alias := false;
  block_element_bytes := 8;
  block_elements := 16;
  writes_blocks := false;
  state_bounds := repeat (below 27) 20 ++ table_bounds;
  invariant := [];
  setup_requires := [];
  setup_ensures := Claims (map lane_setup lanes ++ keeps_table 3);
  step_ensures := Claims (map lane_step lanes ++ keeps_table 20);
  finish_ensures := Claims [Congruent (After 0 residue_weights)
                              (sum_of (map (fun lane => product (limbs_from input lane) (92 + lane)) lanes)) p1305]
|}.
