(** * Powers of Gaussian integers modulo an odd number

    These run inside Coq, whose division is several times slower than its product. So products are Montgomery's, a bit
    at a time. A factor 0 costs next to nothing, so the same code serves plain integers. *)

From Coq Require Import ZArith.
Local Open Scope Z_scope.

(** x + y i. *)
Definition gaussian := (Z * Z)%type.

Section Montgomery.
  Variable n : Z.

  (** (sum + a b) / 2^k modulo n, where [b_and_n] is b + n. *)
  Fixpoint halved_product (k : nat) (b b_and_n a sum : Z) : Z :=
    match k with
    | O => sum + a * b
    | S k =>
        let addend :=
          if Z.odd a then (if xorb (Z.odd sum) (Z.odd b) then b_and_n else b) else (if Z.odd sum then n else 0) in
        halved_product k b b_and_n (Z.div2 a) (Z.div2 (sum + addend))
    end.

  Section Radix.
    Variable k : nat.

    Definition montgomery_product (a b : Z) : Z := halved_product k b (b + n) a 0.
    Local Infix "**" := montgomery_product (at level 40).

    Definition montgomery_times '((x, y) : gaussian) '((u, v) : gaussian) : gaussian :=
      (x ** u - y ** v, v ** x + y ** u).
    Definition montgomery_square '((x, y) : gaussian) : gaussian := ((x + y) ** (x - y), 2 * (y ** x)).

    Fixpoint montgomery_power (a : gaussian) (e : positive) : gaussian :=
      match e with
      | xH => a
      | xO e => montgomery_square (montgomery_power a e)
      | xI e => montgomery_times (montgomery_square (montgomery_power a e)) a
      end.
  End Radix.

  (** With 2^k above 64 n, no part grows beyond 4 n. *)
  Definition power_modulo (a : gaussian) (e : positive) : gaussian :=
    if (e =? 1)%positive then a else
    let k := Z.to_nat (Z.log2 n + 7) in
    let enter x := (2 ^ Z.of_nat k * x) mod n in
    let leave x := montgomery_product k 1 x mod n in
    let '(x, y) := montgomery_power k (enter (fst a), enter (snd a)) e in (leave x, leave y).
End Montgomery.
