(** * Diffie-Hellman on P-256

    The exchange of RFC 5903, with the encodings and checks of SEC 1, on lists of bytes. Points are
    affine, and [None] is the point at infinity. *)

From Coq Require Import ZArith List Bool Zpow_facts.
From Fieldsmith Require Import Spec.Primitives.Sha512.
Import ListNotations.
Local Open Scope Z_scope.

Definition p256_prime : Z := 2 ^ 256 - 2 ^ 224 + 2 ^ 192 + 2 ^ 96 - 1.
Definition p256_order : Z := 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551.

Local Notation p := p256_prime.

(** The curve is y^2 = [right_side x]. *)
Definition right_side (x : Z) : Z :=
  (x * x * x - 3 * x + 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b) mod p.

Definition p256_base : Z * Z :=
  (0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296,
   0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5).

Definition point_sum (one other : option (Z * Z)) : option (Z * Z) :=
  match one, other with
  | None, point | point, None => point
  | Some (x1, y1), Some (x2, y2) =>
      if (x1 =? x2) && ((y1 + y2) mod p =? 0) then None else
      let (rise, run) := if x1 =? x2 then (3 * x1 * x1 - 3, 2 * y1) else (y2 - y1, x2 - x1) in
      let slope := rise * Zpow_mod run (p - 2) p in
      let x := (slope * slope - x1 - x2) mod p in
      Some (x, (slope * (x1 - x) - y1) mod p)
  end.

(** [None] unless the scalar is from 1 to the order less 1. *)
Definition secret_multiple (scalar : list Z) (point : Z * Z) : option (Z * Z) :=
  let k := from_big_endian scalar in
  let step sum i := point_sum (point_sum sum sum) (if Z.testbit k (Z.of_nat i) then Some point else None) in
  if (0 <? k) && (k <? p256_order) then fold_left step (rev (seq 0 256)) None else None.

Definition on_curve (x y : Z) : option (Z * Z) :=
  if (x <? p) && (y <? p) && (y * y mod p =? right_side x) then Some (x, y) else None.

Definition valid_point (bytes : list Z) : option (Z * Z) :=
  let form := hd 0 bytes in
  let x := from_big_endian (firstn 32 (tl bytes)) in
  if (form =? 4) && Nat.eqb (length bytes) 65 then on_curve x (from_big_endian (skipn 33 bytes))
  else if (form / 2 =? 1) && Nat.eqb (length bytes) 33 then
    let root := Zpow_mod (right_side x) ((p + 1) / 4) p in
    on_curve x (if root mod 2 =? form mod 2 then root else p - root)
  else None.

Definition p256_public_key (scalar : list Z) : option (list Z) :=
  option_map (fun '(x, y) => 4 :: to_big_endian 32 x ++ to_big_endian 32 y) (secret_multiple scalar p256_base).

Definition p256_ecdh (scalar peer : list Z) : option (list Z) :=
  match valid_point peer with
  | Some point => option_map (fun '(x, _) => to_big_endian 32 x) (secret_multiple scalar point)
  | None => None
  end.
