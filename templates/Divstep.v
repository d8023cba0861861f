(** * One step of Bernstein and Yang's inversion

    With Fiat Cryptography's arguments and results. If d is positive and g is odd, (d, f, g, v, r)
    first becomes (-d, g, -f, r, -v). Then an odd g gets f added and r gets v; g is halved, v is
    doubled and d goes up by 1. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Field.
From Templates Require Import Builder Limbs FullWords.
Import ListNotations.
Local Open Scope Z_scope.

(** An arithmetic shift right by one bit. *)
Definition halve_signed (xs : limbs) : builder limbs :=
  bits <- word_size ;;
  sign <- shift_right (last xs zero) (bits - 1) ;;
  for_each (seq 0 (length xs)) (fun i => funnel_right (limb (xs ++ [sign]) (S i)) (limb xs i) 1).

Definition divstep_template (w : word_kind) (p : Z) (d : word) (f g v r : limbs) : builder limbs :=
  let n := full_count w p in
  let add_below_p xs ys := sum <- add_wide xs ys ;; canonical_words w p (2 * p - 2) sum in
  odd <- low_bits (limb g 0) 1 ;;
  '(minus_d, _) <- sub_borrow zero zero d ;;
  positive <- shift_right minus_d (word_bits w - 1) ;;
  swap <- select_word odd zero positive ;;
  minus_f <- sub_within (S n) [] f ;;
  minus_v <- modular_sub w p [] v ;;
  d <- select_word swap d minus_d ;;
  next_f <- select_limbs swap f g ;;
  g <- select_limbs swap g minus_f ;;
  half_v <- select_limbs swap v r ;;
  r <- select_limbs swap r minus_v ;;
  (* No change for an odd f. With it, an even f gives what Fiat's code gives. *)
  odd <- low_bits (limb g 0) 1 ;;
  g_addend <- select_limbs odd [] next_f ;;
  r_addend <- select_limbs odd [] half_v ;;
  twice_g <- add_within (S n) g g_addend ;;
  next_d <- add_words d (constant 1) ;;
  next_g <- halve_signed twice_g ;;
  next_v <- add_below_p half_v half_v ;;
  next_r <- add_below_p r r_addend ;;
  ret (next_d :: next_f ++ next_g ++ next_v ++ next_r).
