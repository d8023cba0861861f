(** * Exponents and constants for inversion and square roots

    [RootsProof] shows what they give when p is prime. *)

From Coq Require Import ZArith Zpow_facts Bool.
Local Open Scope Z_scope.

Definition inverse_exponent (p : Z) : Z := p - 2.

(** p - 1 = [odd_part p] * 2 ^ [two_adicity p]. *)
Definition two_adicity (p : Z) : Z := Z.log2 (Z.land (p - 1) (1 - p)).
Definition odd_part (p : Z) : Z := (p - 1) / 2 ^ two_adicity p.

Inductive root_method := ThreeModFour | FiveModEight | TonelliShanks.

Definition method_for (p : Z) : root_method :=
  if p mod 4 =? 3 then ThreeModFour else if p mod 8 =? 5 then FiveModEight else TonelliShanks.

(** The power that a square root starts from. For p = 5 mod 8 it is (q - 1) / 2, as for Tonelli and Shanks. *)
Definition root_exponent (p : Z) : Z :=
  match method_for p with
  | ThreeModFour => (p + 1) / 4
  | FiveModEight => (p - 5) / 8
  | TonelliShanks => (odd_part p - 1) / 2
  end.

(** Whether p - 1 is q * 2^s with q odd, and z to the power 2^(s - 1) is -1: its order is then exactly 2^s. *)
Definition is_root_of_unity (p z : Z) : bool :=
  let s := two_adicity p in
  (1 <=? s) && Z.odd (odd_part p) && (odd_part p * 2 ^ s =? p - 1) && (Zpow_mod z (2 ^ (s - 1)) p =? p - 1).
