(** * Points of P-256, their multiples, and the digits of a multiplier

    In Jacobian coordinates, (X, Y, W) stands for the point (X/W^2, Y/W^3). W is usually called Z, which here is the
    type of the integers. *)

From Coq Require Import ZArith.
From Fieldsmith Require Import Spec.Primitives.P256Ecdh Base.Congruence.
Local Open Scope Z_scope.

Local Notation p := p256_prime.

(** ** Points *)

Definition point : Type := option (Z * Z).

Definition curve_b : Z := 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b.

Definition is_point (P : point) : Prop :=
  match P with
  | None => True
  | Some (x, y) => 0 <= x < p /\ 0 <= y < p /\ y * y == x * x * x - 3 * x + curve_b [mod p]
  end.

Definition opposite : point -> point := option_map (fun '(x, y) => (x, - y mod p)).

(** For reasoning only: it counts in unary. *)
Definition times (k : Z) (P : point) : point :=
  Nat.iter (Z.abs_nat k) (fun sum => point_sum sum (if k <? 0 then opposite P else P)) None.

Infix "⋅" := times (at level 40).

Definition triple : Type := Z * Z * Z.

Definition stands_at '((X, Y, W) : triple) (P : point) : Prop :=
  match P with
  | None => False
  | Some (x, y) => ~ W == 0 [mod p] /\ X == x * (W * W) [mod p] /\ Y == y * (W * W * W) [mod p]
  end.

(** ** Signed, odd digits of five bits

    The lowest bit of [k] is taken to be 1. *)

(** The multiple that has been reached once the digit at [position] is added: k shifted, with its lowest bit set. *)
Definition reached (k position : Z) : Z := 2 * (k / 32 ^ position / 2) + 1.

Definition digit (k position : Z) : Z := reached k position mod 64 - 32.
