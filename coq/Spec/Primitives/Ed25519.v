(** * Ed25519

    The signatures of RFC 8032, section 5.1, on lists of bytes. Points are affine. Verification takes
    the RFC's equation without the cofactor. *)

From Coq Require Import ZArith List Zpow_facts.
From Fieldsmith Require Import Spec.Primitives.X25519 Spec.Primitives.Sha512.
Import ListNotations.
Local Open Scope Z_scope.

Local Notation p := p25519.

Definition over (a b : Z) : Z := a * Zpow_mod b (p - 2) p mod p.

Definition group_order : Z := 2 ^ 252 + 27742317777372353535851937790883648493.

(** The curve is -x^2 + y^2 = 1 + d x^2 y^2, where d is -121665 / 121666. *)
Definition edwards_d : Z := 0x52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3.
Local Notation d := edwards_d.

Definition edwards_sum '((x1, y1) : Z * Z) '((x2, y2) : Z * Z) : Z * Z :=
  let t := d * x1 * x2 * y1 * y2 in (over (x1 * y2 + x2 * y1) (1 + t), over (y1 * y2 + x1 * x2) (1 - t)).

Definition edwards_multiple (k : Z) (point : Z * Z) : Z * Z :=
  let step sum i :=
    let twice := edwards_sum sum sum in if Z.testbit k (Z.of_nat i) then edwards_sum twice point else twice in
  fold_left step (rev (seq 0 256)) (0, 1).

Definition encoded '((x, y) : Z * Z) : list Z := to_32_bytes (y + x mod 2 * 2 ^ 255).

Definition point_with (y parity : Z) : option (Z * Z) :=
  let square := over (y * y - 1) (d * y * y + 1) in
  let guess := Zpow_mod square ((p + 3) / 8) p in
  let roots := flat_map (fun x => [x mod p; - x mod p]) [guess; guess * Zpow_mod 2 ((p - 1) / 4) p] in
  let fits x := ((x * x mod p =? square) && (x mod 2 =? parity))%bool in
  if y <? p then option_map (fun x => (x, y)) (find fits roots) else None.

Definition decoded (bytes : list Z) : option (Z * Z) :=
  let n := from_little_endian bytes in point_with (n mod 2 ^ 255) (n / 2 ^ 255).

Definition base_multiple (k : Z) : Z * Z :=
  edwards_multiple k (0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a, over 4 5).

Definition hashed_scalar (bytes : list Z) : Z := from_little_endian (sha512 bytes) mod group_order.

Definition secret_scalar (seed : list Z) : Z := 2 ^ 254 + from_little_endian (sha512 seed) mod 2 ^ 254 / 8 * 8.

Definition ed25519_public_key (seed : list Z) : list Z := encoded (base_multiple (secret_scalar seed)).

Definition ed25519_sign (seed message : list Z) : list Z :=
  let r := hashed_scalar (skipn 32 (sha512 seed) ++ message) in
  let commitment := encoded (base_multiple r) in
  let k := hashed_scalar (commitment ++ ed25519_public_key seed ++ message) in
  commitment ++ to_32_bytes ((r + k * secret_scalar seed) mod group_order).

Definition ed25519_verify (public_key message signature : list Z) : bool :=
  let commitment := firstn 32 signature in
  let s := from_little_endian (skipn 32 signature) in
  match decoded public_key, decoded commitment with
  | Some a, Some r =>
      let (x, y) := edwards_sum r (edwards_multiple (hashed_scalar (commitment ++ public_key ++ message)) a) in
      let (x', y') := base_multiple s in
      (Nat.eqb (length signature) 64 && (s <? group_order) && (x =? x') && (y =? y'))%bool
  | _, _ => false
  end.
