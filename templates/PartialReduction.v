(** * Reducing full words no further than is asked

    Inside a formula every number has a known limit, and the next step often accepts more than p.
    Each function here brings a number down to a [goal] by the cheapest means that its limit allows. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Field.
From Templates Require Import Builder Limbs FullWords Rows SaturatedProducts.
Import ListNotations.
Local Open Scope Z_scope.

Section Reduction.
  Variables (w : word_kind) (p : Z) (how : style) (conditioned : conditional).

  Let bits := word_bits w.
  Let n := full_count w p.
  Let r := radix w p.

  (** ** Any modulus *)

  (** The low words of [q * p]. Where p is a short sum and difference of powers of two, shifts make them. *)
  Definition multiple_of_modulus (count : nat) (q : word) : builder limbs :=
    let negative := Z.land (Z.lxor (3 * p) p) p / 2 in
    let shifts_only c := forallb (fun digit => (digit =? 0) || is_power_of_two digit) (digits bits count c) in
    let row c := factor <- constant_number (c mod 2 ^ (bits * Z.of_nat count)) ;;
                 t <- add_multiple how nothing 0 q factor ;; ret (resize count (words_of t)) in
    if shifts_only negative && shifts_only (p + negative)
    then plus <- row (p + negative) ;; minus <- row negative ;; sub_within count plus minus
    else row p.

  (** For p just below R, the word above R is the quotient or one less. *)
  Definition reduce_by_top_word (t : number) : builder number :=
    q <- add_words (limb (words_of t) n) (constant 1) ;;
    multiple <- multiple_of_modulus n q ;;
    bind (modular_sub w p (resize n (words_of t)) multiple) (bounded (p - 1)).

  (** By Barrett's method the top bits give the quotient, or one less. *)
  Definition reduce_by_estimate (t : number) : builder number :=
    let dropped := Z.max 0 (Z.log2 (limit_of t) + 3 - bits) in
    let i := Z.to_nat (dropped / bits) in
    top <- funnel_right (limb (words_of t) (S i)) (limb (words_of t) i) (dropped mod bits) ;;
    '(_, q) <- mul_wide top (constant (2 ^ (dropped + bits) / p)) ;;
    multiple <- multiple_of_modulus (length (words_of t)) q ;;
    bind (sub_within (length (words_of t)) (words_of t) multiple) (bounded (2 * p - 1)).

  (** For a number below R + p, this only makes it fit. *)
  Definition subtract_on_overflow (t : number) : builder number :=
    correction <- masked_constant n p (limb (words_of t) n) ;;
    bind (sub_within n (words_of t) correction) (bounded (r - 1)).

  Definition reduce_once (goal : Z) (t : number) : builder number :=
    let largest := limit_of t in
    let half := p * divide_up (largest + 1) (2 * p) in
    let by_half := bind (subtract_if_possible n half (words_of t)) (bounded (half - 1)) in
    if largest <=? goal then ret t
    else if (r - 1 <=? goal) && (largest <? r + p) then subtract_on_overflow t
    else if half - 1 <=? goal then by_half
    else if (largest / r + 1) * (r - p) <=? p then reduce_by_top_word t
    else if (half <=? 2 * p) && (half <? r) then by_half
    else reduce_by_estimate t.

  Definition reduce_to (goal : Z) (t : number) : builder number := bind (reduce_once goal t) (reduce_once goal).

  (** ** R congruent to a small c *)

  Let c := r mod p.

  (** If the number overflows R, so little is left that adding c carries only into the words that this may reach. *)
  Definition fold_overflow (t : number) : builder number :=
    let reach := words_needed bits (limit_of t - r + c) in
    amount <- word_if conditioned c (limb (words_of t) n) ;;
    low <- add_within reach (words_of t) [amount] ;;
    bounded (r - 1) (low ++ skipn reach (resize n (words_of t))).

  Definition fold_wide (top_first : bool) (t : number) : builder number :=
    let count := length (words_of t) in
    if top_first && Nat.ltb (S n) count && Nat.leb count (2 * n) && folds_top_first bits c
    then bind (fold_top_first how n c t) (bounded (r / 2 + r / 2 ^ bits * c + c * (c + 1)))
    else fold_high_words how n c t.

  (** For at most one word above R. *)
  Definition fold_to (goal : Z) (t : number) : builder number :=
    let largest := limit_of t in
    let after_half := r / 2 - 1 + largest / (r / 2) * (c / 2) in
    t <- (if largest <=? goal then ret t
          else if (r - 1 <=? goal) && (largest + c <? 2 * r) then fold_overflow t
          else if Z.even c && (after_half <? Z.min r largest) then bind (fold_at_half how n c t) (bounded after_half)
          else if r <=? largest then bind (fold_at_radix how n c t) (bounded (r - 1))
          else ret t) ;;
    reduce_to goal t.
End Reduction.
