(** * Linear maps on limbs with room to spare

    For the unsaturated and dettman strategies. Limbs are added one by one, and carries are passed
    on only if the result would not be within the bounds asked for. What leaves the top limb
    re-enters at the bottom times c, since 2^k = c modulo p = 2^k - c. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Contract Spec.Field.
From Templates Require Import Builder Limbs.
Import ListNotations.
Local Open Scope Z_scope.

Definition fits (target : list interval) (xs : limbs) : bool :=
  forallb (fun '(range, x) => most x <=? snd range) (combine target xs).

(** What [attempt] would return. It emits nothing. *)
Definition preview {A} (attempt : builder A) : builder A := fun state => (fst (attempt state), state).

Definition limbwise (op : word -> word -> builder word) (xs ys : limbs) : builder limbs :=
  for_each (paired xs ys) (fun '(x, y) => op x y).

Definition replace_limb (i : nat) (x : word) (xs : limbs) : limbs := firstn i xs ++ x :: skipn (S i) xs.

Section Field.
  Variable f : field.

  Let n := limb_count f.
  Let p := modulus f.

  (** The limbs of [0 <= value < 2^k], each within its width. *)
  Definition limb_digits (value : Z) : list Z :=
    each_limb f (fun i => (value / 2 ^ limb_position f i) mod 2 ^ limb_width f i).

  (** Adds to [xs] what was carried out of limb [i]. *)
  Definition receive (i : nat) (carry : word) (xs : limbs) : builder limbs :=
    if Nat.ltb (S i) n then sum <- add_words (limb xs (S i)) carry ;; ret (replace_limb (S i) sum xs)
    else wrapped <- for_each (limb_digits (modulus_offset p)) (fun digit => mul_words carry (constant digit)) ;;
         limbwise add_words xs wrapped.

  Definition carry_limb (xs : limbs) (i : nat) : builder limbs :=
    carry <- shift_right (limb xs i) (limb_width f i) ;;
    kept <- low_bits (limb xs i) (limb_width f i) ;;
    receive i carry (replace_limb i kept xs).

  Definition carry_along (order : list nat) (xs : limbs) : builder limbs := fold_each order xs carry_limb.

  (** Every limb at once: no carry waits for another, but each limb may end a little above its width. *)
  Definition carry_at_once (xs : limbs) : builder limbs :=
    carries <- for_each (seq 0 n) (fun i => shift_right (limb xs i) (limb_width f i)) ;;
    kept <- for_each (seq 0 n) (fun i => low_bits (limb xs i) (limb_width f i)) ;;
    fold_each (seq 0 n) kept (fun xs i => receive i (limb carries i) xs).

  (** The top limb first, then upwards: all but the top limb end within their widths. *)
  Definition carry_from_top : limbs -> builder limbs := carry_along ((n - 1) :: seq 0 (n - 1))%nat.

  (** Starting one limb lower makes the last carry into the top limb at most 1. *)
  Definition carry_round : limbs -> builder limbs := carry_along ((n - 2) :: (n - 1) :: seq 0 (n - 1))%nat.

  (** The cheapest way to bring [xs] within [target]. *)
  Definition carry_to (target : list interval) (xs : limbs) : builder limbs :=
    fold_right (fun (way : limbs -> builder limbs) otherwise =>
                  result <- preview (way xs) ;; if fits target result then way xs else otherwise)
      (once <- carry_round xs ;; carry_round once)
      [ret; carry_at_once; carry_from_top; carry_round].

  (** The one representation of the value below p. After a carry the value is below 2p, and adding c
      reaches 2^k exactly if it is at least p. *)
  Definition canonical_limbs (xs : limbs) : builder limbs :=
    carried <- carry_from_top xs ;;
    raised <- receive (n - 1) (constant 1) carried ;;
    raised <- carry_along (seq 0 (n - 1)) raised ;;
    overflow <- shift_right (limb raised (n - 1)) (limb_width f (n - 1)) ;;
    top <- low_bits (limb raised (n - 1)) (limb_width f (n - 1)) ;;
    select_limbs overflow carried (replace_limb (n - 1) top raised).

  (** [xs - ys] plus the least multiple of p that keeps every limb from going negative. *)
  Definition balanced_sub (xs ys : limbs) : builder limbs :=
    let needed := map (fun '(y, digit) => divide_up (most y) digit) (combine ys (limb_digits p)) in
    let balance := map (fun digit => constant (fold_right Z.max 0 needed * digit)) (limb_digits p) in
    raised <- limbwise add_words xs balance ;;
    limbwise sub_words raised ys.

  (** Adds p if [xs] is odd. Each limb is then halved, and its low bit joins the limb below. *)
  Definition halve_limbs (xs : limbs) : builder limbs :=
    odd <- low_bits (limb xs 0) 1 ;;
    addend <- select_limbs odd [] (map constant (limb_digits p)) ;;
    even <- limbwise add_words xs addend ;;
    for_each (seq 0 n) (fun i =>
      half <- shift_right (limb even i) 1 ;;
      bit <- low_bits (limb even (S i)) 1 ;;
      from_above <- shift_left bit (limb_width f i - 1) ;;
      add_words half from_above).
End Field.
