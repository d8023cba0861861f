(** * SHA-512

    The function of FIPS 180-4, on lists of bytes. Ed25519 needs it. *)

From Coq Require Import ZArith List.
Import ListNotations.
Local Open Scope Z_scope.

Definition from_big_endian (bytes : list Z) : Z := fold_left (fun high byte => 256 * high + byte) bytes 0.
Definition to_big_endian (count : nat) (n : Z) : list Z :=
  map (fun i => n / 256 ^ Z.of_nat i mod 256) (rev (seq 0 count)).

Fixpoint pieces {A} (count size : nat) (items : list A) : list (list A) :=
  match count with O => [] | S count => firstn size items :: pieces count size (skipn size items) end.

(** ** The constants are the first 64 bits after the point in roots of the first 80 primes *)

Definition first_primes (count : nat) : list Z :=
  let numbers := map Z.of_nat (seq 2 408) in
  firstn count (filter (fun n => forallb (fun d => (n <=? d) || negb (n mod d =? 0))%bool numbers) numbers).

Definition root_fraction (degree n : Z) : Z :=
  let try_bit root i :=
    let more := root + 2 ^ Z.of_nat i in if more ^ degree <=? n * 2 ^ (64 * degree) then more else root in
  fold_left try_bit (rev (seq 0 70)) 0 mod 2 ^ 64.

(** ** One block *)

Definition rotated (x count : Z) : Z := x / 2 ^ count + x mod 2 ^ count * 2 ^ (64 - count).
Definition big_sigma (x a b c : Z) : Z := Z.lxor (Z.lxor (rotated x a) (rotated x b)) (rotated x c).
Definition small_sigma (x a b c : Z) : Z := Z.lxor (Z.lxor (rotated x a) (rotated x b)) (x / 2 ^ c).

(** The latest word comes first. *)
Definition extend_schedule (words : list Z) : list Z :=
  let back k := nth (k - 1) words 0 in
  (small_sigma (back 2%nat) 19 61 6 + back 7%nat + small_sigma (back 15%nat) 1 8 7 + back 16%nat) mod 2 ^ 64 :: words.

Definition sha512_round (state : list Z) '((constant, word) : Z * Z) : list Z :=
  match state with
  | [a; b; c; d; e; f; g; h] =>
      let choice := Z.lxor (Z.land e f) (Z.land (2 ^ 64 - 1 - e) g) in
      let majority := Z.lxor (Z.lxor (Z.land a b) (Z.land a c)) (Z.land b c) in
      let t := h + big_sigma e 14 18 41 + choice + constant + word in
      [(t + big_sigma a 28 34 39 + majority) mod 2 ^ 64; a; b; c; (d + t) mod 2 ^ 64; e; f; g]
  | _ => state
  end.

Definition compress (constants state block : list Z) : list Z :=
  let schedule := rev (Nat.iter 64 extend_schedule (rev (map from_big_endian (pieces 16 8 block)))) in
  map (fun '(x, y) => (x + y) mod 2 ^ 64) (combine state (fold_left sha512_round (combine constants schedule) state)).

(** ** A message *)

Definition sha512 (message : list Z) : list Z :=
  let size := Z.of_nat (length message) in
  let padded := message ++ [128] ++ repeat 0 (Z.to_nat ((111 - size) mod 128)) ++ to_big_endian 16 (8 * size) in
  flat_map (to_big_endian 8)
    (fold_left (compress (map (root_fraction 3) (first_primes 80))) (pieces (length padded / 128) 128 padded)
               (map (root_fraction 2) (first_primes 8))).
