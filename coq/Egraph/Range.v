(** * Interval arithmetic for the E-graph

    Both ends of a range are included. *)

From Coq Require Import ZArith.
Local Open Scope Z_scope.

Record range := between { least : Z; greatest : Z }.

Definition contains (r : range) (x : Z) : Prop := least r <= x <= greatest r.

Definition point (x : Z) : range := between x x.

(** The range whose ends are [x] and [y], in either order. *)
Definition span (x y : Z) : range := if x <=? y then between x y else between y x.

Definition meet (r s : range) : range := between (Z.max (least r) (least s)) (Z.min (greatest r) (greatest s)).
Definition hull (r s : range) : range := between (Z.min (least r) (least s)) (Z.max (greatest r) (greatest s)).

Definition range_add (r s : range) : range := between (least r + least s) (greatest r + greatest s).
Definition range_scale (c : Z) (r : range) : range := span (c * least r) (c * greatest r).
Definition range_mul (r s : range) : range := hull (range_scale (least r) s) (range_scale (greatest r) s).
Definition range_shift (r : range) (bits : Z) : range :=
  between (Z.shiftr (least r) bits) (Z.shiftr (greatest r) bits).

(** The range of [x], when [r] is that of [c * x]. *)
Definition range_unscale (c : Z) (r : range) : range := span (least r / c) (greatest r / c).

Definition unsigned_range (bits : Z) : range := between 0 (2 ^ bits - 1).

(** From [-2^bits] to [2^bits - 1]. *)
Definition signed_range (bits : Z) : range := between (- 2 ^ bits) (2 ^ bits - 1).

(** The least [bits] whose [signed_range] holds all of [r]. *)
Definition magnitude_bits (r : range) : Z := Z.log2_up (Z.max (- least r) (greatest r + 1)).
