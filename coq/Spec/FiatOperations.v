(** * The contracts of Fiat Cryptography's word primitives and of its Bernstein-Yang inversion

    Arguments are in the order of Fiat's generated C. Its other functions are in [Operations]. *)

From Coq Require Import ZArith Zpow_facts List String.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Section Contracts.
  Variable aliasing : bool.

  Definition any_word (w : word_kind) (name : string) (how : passing) : parameter :=
    single name how (word_bytes w) (word_max w).

  (** (out, carry_out, carry, a, b) on words of [bits] bits: [sign] is [Plus] to add and [Minus] to subtract. *)
  Definition carry_step_contract (w : word_kind) (sign : term -> term -> term) (bits : Z) : contract :=
    let out := single "out" OutArray (word_bytes w) (2 ^ bits - 1) in
    let carry_out := single "carry_out" OutArray 1 1 in
    let carry := single "carry" Scalar 1 1 in
    let a := single "a" Scalar (word_bytes w) (2 ^ bits - 1) in
    let b := single "b" Scalar (word_bytes w) (2 ^ bits - 1) in
    let all := [out; carry_out; carry; a; b] in
    function_contract aliasing all []
      [Holds (Equal (sign (returned all out) (scaled (2 ^ bits) (returned all carry_out)))
                    (sign (sign (given all a) (given all b)) (given all carry)))].

  Definition mulx_contract (w : word_kind) : contract :=
    let low := any_word w "low" OutArray in
    let high := any_word w "high" OutArray in
    let a := any_word w "a" Scalar in
    let b := any_word w "b" Scalar in
    let all := [low; high; a; b] in
    function_contract aliasing all []
      [Holds (Equal (returned all low + scaled (2 ^ word_bits w) (returned all high)) (given all a * given all b))].

  Definition nonzero_contract (f : field) : contract :=
    let out := any_word f "out" OutArray in
    let a := full_limbs f "a" InArray (limb_count f) in
    let all := [out; a] in
    function_contract aliasing all []
      [When (Equal (given all a) (Number 0)) (Holds (Equal (returned all out) (Number 0)));
       When (AtMost (Number 1) (given all a)) (Holds (AtMost (Number 1) (returned all out)))].

  (** The modulus, with a word to spare for a sign. *)
  Definition msat_contract (f : field) : contract :=
    let out := full_limbs f "out" OutArray (S (limb_count f)) in
    function_contract aliasing [out] [] [Holds (Equal (returned [out] out) (Number (modulus f)))].

  (** Bernstein and Yang's bound on the steps that an inversion takes. *)
  Definition divstep_count (p : Z) : Z := (49 * modulus_bits p + if modulus_bits p <? 46 then 80 else 57) / 17.

  (** 2^-steps in Montgomery form, which undoes the doublings of all the steps. *)
  Definition divstep_precomputed (w : word_kind) (p : Z) : Z :=
    (Zpow_mod ((p + 1) / 2) (divstep_count p) p * radix w p) mod p.

  Definition parity (x : term) : term := (x - Number 2 * Quotient x 1)%term.

  (** One step on (d, f, g, v, r), with f odd. The first three are in two's complement, and wrap around as
      in Fiat's C: the halving is an arithmetic shift, which leaves the two top bits of g_out equal. A step
      swaps if g is odd and -d is negative. *)
  Definition divstep_contract (fld : field) : contract :=
    let n := limb_count fld in
    let bits := word_bits fld in
    let d_out := any_word fld "d_out" OutArray in
    let f_out := full_limbs fld "f_out" OutArray (S n) in
    let g_out := full_limbs fld "g_out" OutArray (S n) in
    let v_out := element fld "v_out" OutArray Tight in
    let r_out := element fld "r_out" OutArray Tight in
    let d_in := any_word fld "d" Scalar in
    let f_in := full_limbs fld "f" InArray (S n) in
    let g_in := full_limbs fld "g" InArray (S n) in
    let v_in := element fld "v" InArray Tight in
    let r_in := element fld "r" InArray Tight in
    let all := [d_out; f_out; g_out; v_out; r_out; d_in; f_in; g_in; v_in; r_in] in
    let '(d, f, g, v, r) := (given all d_in, given all f_in, given all g_in, given all v_in, given all r_in) in
    let low_bit x := parity (Before (position is_read all x) [1]) in
    let g_top := After (position is_written all g_out + n) [1] in
    let step conditions next_d next_f twice_g half_v next_r :=
      map (fun consequence => fold_right When consequence conditions)
        [Congruent (returned all d_out) next_d (2 ^ bits);
         Holds (Equal (returned all f_out) next_f);
         Congruent (returned all g_out) (Quotient twice_g 1) (2 ^ (bits - 1) * radix fld (modulus fld));
         Congruent (returned all v_out) (Number 2 * half_v) (modulus fld);
         Congruent (returned all r_out) next_r (modulus fld)] in
    let odd := Equal (low_bit g_in) (Number 1) in
    let adding condition := step [odd; condition] (Number 1 + d)%term f (g + f)%term v (r + v)%term in
    function_contract aliasing all [Equal (low_bit f_in) (Number 1)]
      (step [Equal (low_bit g_in) (Number 0)] (Number 1 + d)%term f g v r
       ++ step [odd; AtMost (Number 1) d; AtMost d (Number (2 ^ (bits - 1)))]
            (Number 1 - d)%term g (g - f)%term r (r - v)%term
       ++ adding (Equal d (Number 0))
       ++ adding (AtMost (Number (2 ^ (bits - 1) + 1)) d)
       ++ [Holds (Equal (Quotient g_top (bits - 2)) (Number 3 * Quotient g_top (bits - 1)))]).
End Contracts.
