(** * Addition, subtraction and their kin, for every strategy

    Chooses among [Carry] and [FullWords] by what is known of the operands and what is asked of the
    result, so that one template serves the default, the lazy and the reduced forms. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.Operations.
From Templates Require Import Builder Limbs Regroup Carry FullWords.
Import ListNotations.
Local Open Scope Z_scope.

Definition has_full_limbs (f : field) : bool :=
  match field_strategy f with Montgomery | Saturated => true | Unsaturated | Dettman => false end.

Section Field.
  Variable f : field.

  Let p := modulus f.
  Let n := limb_count f.

  Definition largest_of (xs : limbs) : Z := weighted_sum (limb_weights f) (map most xs).

  (** The full words of the value below p that is congruent to [xs], which is at most [bound]. *)
  Definition canonical_value (bound : Z) (xs : limbs) : builder limbs :=
    if has_full_limbs f then canonical_words f p bound xs
    else
      carried <- carry_from_top f xs ;;
      let top_width := Z.log2 (most (limb carried (n - 1))) + 1 in
      let count := if largest_of carried <? radix f p then full_count f p else S (full_count f p) in
      words <- regroup (repeat (word_bits f) count) (combine carried (with_last top_width (limb_widths f))) ;;
      subtract_repeatedly f p (largest_of carried) words.

  (** Full words as limbs. The top limb takes whatever the others leave. *)
  Definition limbs_of_words (words : limbs) : builder limbs :=
    regroup (with_last (word_bits f) (limb_widths f)) (fields_of (word_bits f) words).

  (** The same for any bytes. Where the top limb has no room for the bits from k on, they wrap around. *)
  Definition limbs_of_encoding (words : limbs) : builder limbs :=
    if 8 * Z.of_nat (byte_count p) - limb_position f (n - 1) <=? word_bits f then limbs_of_words words
    else xs <- regroup (limb_widths f ++ [8]) (fields_of (word_bits f) words) ;;
         receive f (n - 1) (limb xs n) (firstn n xs).

  (** Brings limbs with room to spare within [target]. *)
  Definition settle (target : range) (xs : limbs) : builder limbs :=
    match limit target with
    | Some _ => canonical_limbs f xs
    | None => carry_to f (element_bounds target) xs
    end.

  Definition spare_linear (map : linear) (a b : limbs) : builder limbs :=
    match map with
    | Sum => limbwise add_words a b
    | Difference => balanced_sub f a b
    | Negation => balanced_sub f [] a
    | Twice => limbwise add_words a a
    | Thrice => for_each a (mul_words (constant 3))
    | Half => halve_limbs f a
    | Identity => ret a
    end.

  Definition triple_wide (a : limbs) : builder limbs := twice <- add_wide a a ;; add_within (S n) twice a.

  Definition wrapping_linear (how : conditional) (map : linear) (a b : limbs) : builder limbs :=
    match map with
    | Sum => wrapping_add f p how a b
    | Difference => wrapping_sub f p how a b
    | Negation => wrapping_sub f p how [] a
    | Twice => wrapping_add f p how a a
    | Thrice => thrice <- triple_wide a ;; fold_top_word f p how thrice
    | Half => halve_words f p a
    | Identity => ret a
    end.

  (** From operands below p to a result below p. *)
  Definition modular_linear (how : conditional) (map : linear) (a b : limbs) : builder limbs :=
    match map with
    | Sum => sum <- add_wide a b ;; canonical_words f p (2 * p - 2) sum
    | Difference => modular_sub f p a b
    | Negation => match how with ByMask => modular_sub f p [] a | BySelect => modular_neg f p a end
    | Twice => sum <- add_wide a a ;; canonical_words f p (2 * p - 2) sum
    | Thrice => thrice <- triple_wide a ;; subtract_repeatedly f p (3 * p - 3) thrice
    | Half => halve_words f p a
    | Identity => ret a
    end.

  Definition wraps_around (target : range) : bool :=
    match field_strategy f, limit target with Saturated, None => true | _, _ => false end.

  (** Whether the choice of a [conditional] changes the program. *)
  Definition has_two_ways (map : linear) (target : range) : bool :=
    match map with Negation => true | Half | Identity => false | _ => wraps_around target end.

  (** The operands are at most [bound]; an operation that has one is given [[]] for [b]. *)
  Definition linear_template (how : conditional) (map : linear) (bound : Z) (target : range) (a b : limbs)
      : builder limbs :=
    if negb (has_full_limbs f) then result <- spare_linear map a b ;; settle target result
    else if wraps_around target then wrapping_linear how map a b
    else
      match map with
      | Half => half <- halve_words f p a ;; canonical_words f p ((bound + p) / 2) half
      | _ => a <- canonical_words f p bound a ;; b <- canonical_words f p bound b ;; modular_linear how map a b
      end.
End Field.
