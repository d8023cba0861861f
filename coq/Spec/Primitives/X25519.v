(** * X25519

    The function of RFC 7748, section 5, on lists of bytes. The ladder takes any modulus and curve constant. *)

From Coq Require Import ZArith List Zpow_facts.
Import ListNotations.
Local Open Scope Z_scope.

Record ladder_points := { x_2 : Z; z_2 : Z; x_3 : Z; z_3 : Z }.

Definition swap_points (swap : bool) (s : ladder_points) : ladder_points :=
  if swap then {| x_2 := x_3 s; z_2 := z_3 s; x_3 := x_2 s; z_3 := z_2 s |} else s.

Section Ladder.
  Variables p a24 x_1 : Z.

  Definition double_and_add (s : ladder_points) : ladder_points :=
    let A := x_2 s + z_2 s in
    let B := x_2 s - z_2 s in
    let E := A * A - B * B in
    let DA := (x_3 s - z_3 s) * A in
    let CB := (x_3 s + z_3 s) * B in
    {| x_2 := (A * A) * (B * B) mod p;
       z_2 := E * (A * A + a24 * E) mod p;
       x_3 := (DA + CB) * (DA + CB) mod p;
       z_3 := x_1 * ((DA - CB) * (DA - CB)) mod p |}.

  (** The flag says whether the points are still swapped. *)
  Definition ladder_turn (state : ladder_points * bool) (bit : bool) : ladder_points * bool :=
    (double_and_add (swap_points (xorb (snd state) bit) (fst state)), bit).

  Definition ladder_start : ladder_points := {| x_2 := 1; z_2 := 0; x_3 := x_1; z_3 := 1 |}.

  (** The highest bit comes first. *)
  Definition ladder (bits : list bool) : ladder_points * bool := fold_left ladder_turn bits (ladder_start, false).

  Definition multiple_of_point (bits : list bool) : Z :=
    let (points, swapped) := ladder bits in
    let s := swap_points swapped points in x_2 s * Zpow_mod (z_2 s) (p - 2) p mod p.
End Ladder.

Definition p25519 : Z := 2 ^ 255 - 19.
Definition a24_25519 : Z := 121665.

Definition from_little_endian (bytes : list Z) : Z := fold_right (fun byte rest => byte + 256 * rest) 0 bytes.
Definition to_32_bytes (n : Z) : list Z := map (fun i => n / 256 ^ Z.of_nat i mod 256) (seq 0 32).

(** Bit 254 is set, and the three lowest bits are cleared. *)
Definition scalar_bits (scalar : list Z) : list bool :=
  let k := 2 ^ 254 + from_little_endian scalar mod 2 ^ 254 / 8 * 8 in
  map (fun t => Z.testbit k (Z.of_nat t)) (rev (seq 0 255)).

Definition u_coordinate (point : list Z) : Z := from_little_endian point mod 2 ^ 255.

Definition x25519 (scalar point : list Z) : list Z :=
  to_32_bytes (multiple_of_point p25519 a24_25519 (u_coordinate point) (scalar_bits scalar)).
