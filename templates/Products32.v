(** * The multiplicative operations on words of 32 bits

    These programs are printed as portable code and are not raced, so each operation has one variant. No value in
    them has more than 64 bits. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Field.
From Templates Require Carry.
From Templates Require Import Builder Labels Limbs Accumulators Rows WideProducts MontgomeryProducts
  UnsaturatedProducts GoldenProducts DettmanProducts DoubleWordProducts Products.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition has_no_overflow (p : program) : bool :=
  forallb (fun s => match s with Assign _ (Unsigned bits) _ => bits <=? 64 | _ => true end) (body p).

(** The first recipe whose sums fit. *)
Fixpoint first_fitting (ranges : list interval) (recipes : list recipe) : list (label * program) :=
  match recipes with
  | [] => []
  | (name, template) :: others =>
      let p := build 32 ranges template in
      if has_no_overflow p then for_any_cpu [(name, p)] else first_fitting ranges others
  end.

Section Variants.
  Variable f : field.
  Let p := modulus f.
  Let n := limb_count f.
  Let r := radix f p.

  Let reduction_name := if is_sparse 32 p n then "sparse-columns" else "rows".

  Definition piled (what : formula) (xs : limbs) : builder pile :=
    if is_square what then bind (as_element f xs) piled_square else bind (element_pairs f what xs) piled_products.

  (** Where the columns of loose limbs would overflow, one factor of each product is carried first, or both are. *)
  Definition with_room (name : string) (what : formula) (product : bool -> list (limbs * limbs) -> builder limbs)
      : list recipe :=
    let after (prepare : limbs * limbs -> builder (limbs * limbs)) xs :=
      bind (for_each (operand_pairs f what xs) prepare) (product (is_square what)) in
    let second '(a, b) := b <- Carry.carry_at_once f b ;; ret (if is_square what then b else a, b) in
    let both '(a, b) := a <- Carry.carry_at_once f a ;; second (a, b) in
    [(name, after ret); (("carry-one-" ++ name)%string, after second); (("carry-both-" ++ name)%string, after both)].

  Definition product_variants32 (what : formula) (ranges : list interval) : list (label * program) :=
    first_fitting ranges
      match field_strategy f with
      | Montgomery =>
          [(reduction_name, fun xs =>
              if is_square what then bind (piled what xs) (reduced_pile 32 p n)
              else bind (element_pairs f what xs) (reduced_products 32 p n))]
      | Saturated => [("fold", fun xs => t <- bind (piled what xs) carried ;; fold_long n (r mod p) t)]
      | Unsaturated =>
          if is_golden p then with_room "karatsuba" what (golden_product f)
          else with_room "columns" what (unsaturated_product f (around_from f 0))
      | Dettman => with_room "dettman" what (short_dettman_product f)
      end.

  Definition mul_small_variants32 (fixed : option Z) (ranges : list interval) : list (label * program) :=
    let k xs := match fixed with Some k => constant k | None => limb xs n end in
    let with_element (finish : number -> word -> builder limbs) xs :=
      a <- as_element f (firstn n xs) ;; finish a (k xs) in
    first_fitting ranges
      match field_strategy f with
      | Montgomery => [("barrett", with_element (word_multiple OneChain p n))]
      | Saturated =>
          [("fold", with_element (fun a k => bind (add_multiple OneChain nothing 0 k a) (fold_long n (r mod p))))]
      | Unsaturated | Dettman => [("carry-from-top", fun xs => limbs_times_word f (firstn n xs) (k xs))]
      end.

  (** Part i of [xs] weighs R^i, and is multiplied by R^(i + 2). *)
  Definition into_montgomery (xs : limbs) : builder limbs :=
    let parts := Z.to_nat (divide_up (Z.of_nat (List.length xs)) (Z.of_nat n)) in
    pairs <- for_each (seq 0 parts) (fun i =>
      a <- constant_number (r ^ (Z.of_nat i + 2) mod p) ;;
      b <- number_of (firstn n (skipn (i * n) xs)) ;;
      ret (a, b)) ;;
    reduced_products 32 p n pairs.

  (** The inputs have 64 bits. *)
  Definition reduce_wide_variants32 (ranges : list interval) : list (label * program) :=
    let on_halves (reduce : limbs -> builder limbs) xs :=
      pairs <- for_each xs halves ;; reduce (flat_map (fun '(low, high) => [low; high]) pairs) in
    first_fitting ranges
      match field_strategy f with
      | Montgomery => [(reduction_name, on_halves into_montgomery)]
      | Saturated => [("fold", on_halves (fun xs => bind (number_of xs) (fold_long n (r mod p))))]
      | Unsaturated | Dettman => [("horner", on_halves (reduce_words f))]
      end.

  Definition to_montgomery_variants32 (ranges : list interval) : list (label * program) :=
    first_fitting ranges [(reduction_name, into_montgomery)].

  Definition from_montgomery_variants32 (ranges : list interval) : list (label * program) :=
    first_fitting ranges [(reduction_name, fun xs => a <- as_element f xs ;; reduced_pile 32 p n (pile_of [a]))].
End Variants.
