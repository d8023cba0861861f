(** * Dettman's multiplication, on limbs of 52 or 26 bits

    Here the constant that limb n folds to, C = 2^(52n) mod p, is too large to go onto the limbs in
    advance. So each high column is cut down to a word first, which is then multiplied by C into the
    low column n places below. Cutting at the word boundary takes no mask and no double shift.

    The two top limbs are computed first and receive the last carries, so that one pass suffices. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Field.
From Templates Require Import Builder Limbs WideProducts Accumulators.
Import ListNotations.
Local Open Scope Z_scope.

Definition dettman_product (f : field) (squaring : bool) (pairs : list (limbs * limbs)) : builder limbs :=
  bits <- word_size ;;
  let n := limb_count f in
  let fold := 2 ^ limb_position f n mod modulus f in
  (* The high word of a column weighs this much in the next column. *)
  let step := 2 ^ (bits - dettman_bits f) in
  let column k := fold_each pairs zero (fun sum ab => add_terms f squaring (fst ab) (snd ab) 1 0 (diagonal n k) sum) in
  let column_plus k x factor := sum <- column k ;; add_product sum x (constant factor) in
  let finish sum carry := sum <- exact_add sum carry ;; split_bits sum (dettman_bits f) in

  '(low, high) <- bind (column (2 * n - 2)%nat) halves ;;
  sum <- column_plus (n - 2)%nat low fold ;;
  '(second_last, carry) <- finish sum zero ;;
  sum <- column_plus (n - 1)%nat high (fold * step) ;;
  '(low, high) <- bind (exact_add sum carry) halves ;;
  '(last, excess) <- split_bits low (limb_width f (n - 1)) ;;
  carry <- exact_mul excess (constant (modulus_offset (modulus f))) ;;

  '(done, carry, high) <- fold_each (seq 0 (n - 2)) ([], carry, high) (fun state k =>
    let '(done, carry, high) := state in
    '(low, high) <- bind (column_plus (n + k)%nat high step) halves ;;
    sum <- column_plus k low fold ;;
    '(result, carry) <- finish sum carry ;;
    ret (done ++ [result], carry, high)) ;;

  sum <- add_product second_last high (constant (fold * step)) ;;
  '(second_last, carry) <- finish sum carry ;;
  last <- exact_add last carry ;;
  settle f (around_from f (n - 1)) (done ++ [second_last; last]).

(** On limbs of 26 bits, C is two limbs long. The high columns are carried down to limbs, and each of those goes
    into two low columns. The last of them has no second column, so the top limb takes it times all of C. *)
Definition short_dettman_product (f : field) (squaring : bool) (pairs : list (limbs * limbs)) : builder limbs :=
  let n := limb_count f in
  let width := dettman_bits f in
  let fold := 2 ^ limb_position f n mod modulus f in
  let column k := fold_each pairs zero (fun sum ab => add_terms f squaring (fst ab) (snd ab) 1 0 (diagonal n k) sum) in
  '(high, top) <- fold_each (seq n (n - 1)) ([], zero) (fun '(high, carry) k =>
    sum <- bind (column k) (exact_add carry) ;;
    '(low, carry) <- split_bits sum width ;;
    ret (high ++ [low], carry)) ;;
  carried_columns f (around_from f (n - 1)) (fun k =>
    sum <- column k ;;
    sum <- add_product sum (limb (zero :: high) k) (constant (fold / 2 ^ width)) ;;
    if Nat.eqb (S k) n then add_product sum top (constant fold)
    else add_product sum (limb high k) (constant (fold mod 2 ^ width))).
