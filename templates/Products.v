(** * The variants of the multiplicative operations

    For each operation, the programs worth racing on a given field, best guess first. They are
    chosen by the shape of the prime, and are fewer for long numbers, whose proofs take longer.

    A name that ends in "/adx" keeps two carries live and suits only the ADX instructions; one that
    ends in "/plain" is meant for baseline x86-64 and for C. The others suit both. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Field.
From Templates Require Import Builder Limbs Rows WideProducts MontgomeryRounds MontgomeryProducts SaturatedProducts
  UnsaturatedProducts GoldenProducts ToeplitzProducts DettmanProducts Accumulators.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition recipe := (string * (limbs -> builder limbs))%type.

Definition programs (ranges : list interval) (recipes : list recipe) : list (string * program) :=
  map (fun r : recipe => (fst r, build word_bits ranges (snd r))) recipes.

Definition only_if {A} (condition : bool) (xs : list A) : list A := if condition then xs else [].

Definition tagged (how : style) (name : string) : string :=
  (name ++ match how with TwoChains => "/adx" | OneChain => "/plain" end)%string.

(** The first few recipes of each style: the longer the numbers, the fewer. *)
Definition in_both_styles (n : nat) (recipes : style -> list recipe) : list recipe :=
  let keep how count := map (fun r : recipe => (tagged how (fst r), snd r)) (firstn count (recipes how)) in
  keep TwoChains (if Nat.leb n 6 then 6 else if Nat.leb n 9 then 2 else 1)%nat
  ++ keep OneChain (if Nat.leb n 6 then 2 else 1)%nat.

(** What is multiplied: a square, or a sum of so many products. *)
Inductive formula := Square | SumOfProducts (count : nat).

Section Variants.
  Variable f : field.
  Let p := modulus f.
  Let n := limb_count f.

  (** The operands of each product, from the inputs. *)
  Definition operand_pairs (what : formula) (xs : limbs) : list (limbs * limbs) :=
    let element i := firstn n (skipn (i * n) xs) in
    match what with
    | Square => [(element 0%nat, element 0%nat)]
    | SumOfProducts count => map (fun i => (element (2 * i)%nat, element (2 * i + 1)%nat)) (seq 0 count)
    end.

  Definition is_square (what : formula) : bool := match what with Square => true | _ => false end.

  Definition product_count (what : formula) : nat := match what with Square => 1 | SumOfProducts count => count end.

  (** ** Full words *)

  Definition as_element (xs : limbs) : builder number :=
    t <- number_of xs ;; match field_strategy f with Montgomery => tightened (p - 1) t | _ => ret t end.

  Definition element_pairs (what : formula) (xs : limbs) : builder (list (number * number)) :=
    for_each (operand_pairs what xs) (fun ab => a <- as_element (fst ab) ;; b <- as_element (snd ab) ;; ret (a, b)).

  (** The ways to compute the formula in double width. *)
  Definition wide_forms (how : style) (what : formula) : list (string * (limbs -> builder number)) :=
    let square shape xs := a <- as_element xs ;; wide_square how shape a in
    match what, how with
    | Square, TwoChains => only_if (Nat.leb 4 n && Nat.leb n 9) [("hooks-", square ByHooks)] ++ [("", square ByRows)]
    | Square, OneChain => [("", square ByRows)]
    | _, _ => [("", fun xs => pairs <- element_pairs what xs ;; sum_of_products how pairs)]
    end.

  (** Each reduction after each way to compute its input. *)
  Definition followed_by (forms : list (string * (limbs -> builder number)))
      (reductions : list (string * (number -> builder limbs))) : list recipe :=
    flat_map (fun reduction =>
      map (fun form => ((fst form ++ fst reduction)%string, fun xs => bind (snd form xs) (snd reduction))) forms)
      reductions.

  Definition saturated_reductions (how : style) (double_width : bool) : list (string * (number -> builder limbs)) :=
    let c := radix p mod p in
    only_if (double_width && folds_top_first word_bits c) [("fold-top-first", fold_top_first how n c)]
    ++ only_if (Z.even c) [("fold-at-half", fold_at_half how n c)]
    ++ [("fold", fold_at_radix how n c)].

  (** The lists of rounds worth trying on a number that is at most [limit]. *)
  Definition round_plans (limit : Z) : list (string * list round) :=
    let standard := cheapest_round word_bits p n in
    let plan name (rounds : option (list round)) := match rounds with Some rs => [(name, rs)] | None => [] end in
    plan "-shifts" (option_map (fun r => repeat r n) (shifting_round word_bits p n standard))
    ++ plan "-jumps" (jumping_rounds word_bits p n standard limit)
    ++ [("", repeat standard n)].

  Definition montgomery_recipes (what : formula) : list recipe :=
    let count := product_count what in
    let plans := round_plans (Z.of_nat count * (p - 1) * (p - 1)) in
    let spare_bit := 2 * p <? radix p in
    (* Such rounds are cheapest on the low half alone, where the top word is free. *)
    let subtracting := existsb (fun plan => forallb subtracts (snd plan)) plans in
    in_both_styles n (fun how =>
      let reductions side_by_side name :=
        map (fun plan => ((name ++ fst plan)%string, separated how p n side_by_side (snd plan))) plans in
      let apart :=
        followed_by (wide_forms how what)
          (only_if (negb spare_bit && Nat.leb n 4 && Nat.eqb count 1) (reductions true "side-by-side")
           ++ reductions false "separated") in
      let together :=
        map (fun plan => (("interleaved" ++ fst plan)%string,
                          fun xs => bind (element_pairs what xs) (interleaved how p n (snd plan)))) plans in
      if is_square what || (subtracting && spare_bit) then apart
      else firstn 1 together ++ apart ++ skipn 1 together).

  (** The sum of each part of the input times its constant, divided by R. *)
  Definition conversion_recipes (multipliers : list Z) : list recipe :=
    let plans := round_plans (fold_right Z.add 0 multipliers * (radix p - 1)) in
    let pairs xs := for_each (numbered multipliers) (fun entry =>
      a <- constant_number (snd entry) ;; b <- number_of (firstn n (skipn (fst entry * n) xs)) ;; ret (a, b)) in
    in_both_styles n (fun how =>
      map (fun plan => (("interleaved" ++ fst plan)%string,
                        fun xs => bind (pairs xs) (interleaved how p n (snd plan)))) (firstn 1 plans)).

  (** ** Narrow limbs *)

  (** Where a carry chain may start. Never at limb n - 2: its last carry would wrap around, and need one more. *)
  Definition carry_starts : list (string * nat) :=
    if Nat.leb n 4 then [("bottom", 0); ("top", n - 1)]%nat
    else if Nat.leb n 6 then [("second", 1); ("middle", n / 2); ("bottom", 0)]%nat
    else [("middle", n / 2); ("bottom", 0)]%nat.

  Definition unsaturated_recipes (what : formula) (ranges : list interval) : list recipe :=
    let largest := fold_right Z.max 0 (map snd ranges) in
    let from_each_start name product :=
      map (fun start => ((name ++ fst start)%string,
                         fun xs => product f (around_from f (snd start)) (is_square what) (operand_pairs what xs)))
        carry_starts in
    if is_golden p then [("karatsuba", fun xs => golden_product f (is_square what) (operand_pairs what xs))]
    else
      only_if (negb (is_square what) && Nat.eqb (product_count what) 1 && suits_toeplitz f largest)
        [("toeplitz", fun xs => toeplitz_product f (firstn n xs) (skipn n xs))]
      ++ only_if (can_align f (Z.of_nat (product_count what)) largest) (from_each_start "aligned-from-" aligned_product)
      ++ from_each_start "carry-from-" unsaturated_product.

  (** ** The operations. Each takes the bounds of its inputs. *)

  Definition product_variants (what : formula) (ranges : list interval) : list (string * program) :=
    programs ranges
      match field_strategy f with
      | Montgomery => montgomery_recipes what
      | Saturated =>
          let double_width := Nat.eqb (product_count what) 1 in
          in_both_styles n (fun how => followed_by (wide_forms how what) (saturated_reductions how double_width))
      | Unsaturated => unsaturated_recipes what ranges
      | Dettman => [("dettman", fun xs => dettman_product f (is_square what) (operand_pairs what xs))]
      end.

  Definition mul_variants := product_variants (SumOfProducts 1).
  Definition square_variants := product_variants Square.
  Definition mul_add_variants := product_variants (SumOfProducts 2).

  (** The multiplier is [fixed], or else the last input. *)
  Definition mul_small_variants (fixed : option Z) (ranges : list interval) : list (string * program) :=
    let k xs := match fixed with Some k => constant k | None => limb xs n end in
    let multiple how xs := a <- as_element (firstn n xs) ;; add_multiple how nothing 0 (k xs) a in
    programs ranges
      match field_strategy f with
      | Montgomery =>
          in_both_styles n (fun how =>
            [("barrett", fun xs => a <- as_element (firstn n xs) ;; small_multiple how p n a (k xs))])
      | Saturated => in_both_styles n (fun how => followed_by [("", multiple how)] (saturated_reductions how false))
      | Unsaturated | Dettman => [("carry-from-top", fun xs => limbs_times_word f (firstn n xs) (k xs))]
      end.

  Definition reduce_wide_variants (ranges : list interval) : list (string * program) :=
    programs ranges
      match field_strategy f with
      | Montgomery => conversion_recipes [radix p ^ 2 mod p; radix p ^ 3 mod p]
      | Saturated => in_both_styles n (fun how => followed_by [("", number_of)] (saturated_reductions how true))
      | Unsaturated | Dettman => [("horner", reduce_words f)]
      end.

  Definition to_montgomery_variants (ranges : list interval) : list (string * program) :=
    programs ranges (conversion_recipes [radix p ^ 2 mod p]).

  (** The input is below p, so the rounds leave nothing to subtract. *)
  Definition from_montgomery_variants (ranges : list interval) : list (string * program) :=
    let rounds := repeat (cheapest_round word_bits p n) n in
    programs ranges
      (in_both_styles n (fun how => followed_by [("", as_element)] [("rounds", separated how p n false rounds)])).
End Variants.
