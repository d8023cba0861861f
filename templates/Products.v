(** * The variants of the multiplicative operations on words of 64 bits

    For each operation, the programs worth racing on a given field, best guess first. They are
    chosen by the shape of the prime, and are fewer for long numbers, whose proofs take longer. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Field.
From Templates Require Import Builder Labels Limbs Rows WideProducts KaratsubaProducts MontgomeryRounds
  MontgomeryProducts SaturatedProducts UnsaturatedProducts GoldenProducts ToeplitzProducts DettmanProducts
  Accumulators ComplementProducts SplitProducts.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition recipe := (string * (limbs -> builder limbs))%type.
Definition labelled_recipe := (label * (limbs -> builder limbs))%type.

Definition programs (ranges : list interval) (recipes : list labelled_recipe) : list (label * program) :=
  map (fun r : labelled_recipe => (fst r, build 64 ranges (snd r))) recipes.

Definition only_if {A} (condition : bool) (xs : list A) : list A := if condition then xs else [].

(** The first few recipes of each style: the longer the numbers, the fewer. [first] are for two chains,
    and come on top of those as long as ten are not exceeded. *)
Definition in_both_styles_after (first : list recipe) (n : nat) (recipes : style -> list recipe) :
  list labelled_recipe :=
  let keep how count rs := map (fun r : recipe => (in_style how (fst r), snd r)) (firstn count rs) in
  let count := (if Nat.leb n 4 then 8 else if Nat.leb n 6 then 6 else if Nat.leb n 9 then 3 else 2)%nat in
  keep TwoChains 8%nat (first ++ firstn count (recipes TwoChains))
  ++ keep OneChain (if Nat.leb n 9 then 2 else 1)%nat (recipes OneChain).

Definition in_both_styles := in_both_styles_after [].

(** Joins two independent choices, each listed best guess first. The further from both guesses, the later. *)
Definition ranked {A B C} (xs : list (nat * A)) (ys : list B) (join : A -> B -> C) : list (nat * C) :=
  let all := flat_map (fun '(j, y) => map (fun '(i, x) => ((i + j)%nat, join x y)) xs) (numbered ys) in
  flat_map (fun rank => filter (fun entry => Nat.eqb (fst entry) rank) all) (seq 0 (List.length all)).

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

  (** Where Karatsuba's method cuts, if it is worth trying. A Montgomery reduction is too long to
      prove once for each case of the carries, so there the cut must leave none. *)
  Definition karatsuba_cuts : list nat :=
    only_if (Nat.leb 12 n)
      match field_strategy f with
      | Montgomery => only_if (p / 2 ^ (word_bits f * Z.of_nat (n - 1)) <? 2 ^ word_bits f - 1) [(n - 1) / 2]%nat
      | _ => [S n / 2]%nat
      end.

  (** The ways to compute the formula in double width. *)
  Definition wide_forms (how : style) (what : formula) : list (string * (limbs -> builder number)) :=
    let square shape xs := a <- as_element xs ;; wide_square how shape a in
    let karatsuba half xs :=
      a <- as_element (firstn n xs) ;; b <- as_element (skipn n xs) ;; karatsuba_product how half a b in
    let schoolbook := [("", fun xs => pairs <- element_pairs what xs ;; sum_of_products how pairs)] in
    match what, how with
    | Square, TwoChains => only_if (Nat.leb 4 n && Nat.leb n 9) [("hooks-", square ByHooks)] ++ [("", square ByRows)]
    | Square, OneChain => [("", square ByRows)]
    | SumOfProducts 1, TwoChains => map (fun half => ("karatsuba-", karatsuba half)) karatsuba_cuts ++ schoolbook
    | _, _ => schoolbook
    end.

  (** Each reduction after each way to compute its input. *)
  Definition followed_by (forms : list (string * (limbs -> builder number)))
      (reductions : list (string * (number -> builder limbs))) : list recipe :=
    flat_map (fun reduction =>
      map (fun form => ((fst form ++ fst reduction)%string, fun xs => bind (snd form xs) (snd reduction))) forms)
      reductions.

  Definition saturated_reductions (how : style) (double_width : bool) : list (string * (number -> builder limbs)) :=
    let c := radix f p mod p in
    only_if (double_width && folds_top_first (word_bits f) c) [("fold-top-first", fold_top_first how n c)]
    ++ only_if (Z.even c) [("fold-at-half", fold_at_half how n c)]
    ++ [("fold", fold_at_radix how n c)].

  (** Longer products are bound by their operations, and not by the wait for the high half. *)
  Definition split_recipes (what : formula) : list recipe :=
    let halves xs := if is_square what then split_square n xs else split_product n (firstn n xs) (skipn n xs) in
    only_if (Nat.eqb (product_count what) 1 && Nat.leb 3 n && Nat.leb n 6 && (Nat.even n || negb (is_square what)))
      [("high-half-first", fun xs => '(high, low) <- halves xs ;; fold_halves TwoChains n (radix f p mod p) high low)].

  (** The lists of rounds worth trying on a number that is at most [limit]. *)
  Definition round_plans (limit : Z) : list (string * list round) :=
    let standard := cheapest_round (word_bits f) p n in
    let plan name (rounds : option (list round)) := match rounds with Some rs => [(name, rs)] | None => [] end in
    let jumps := plan "-jumps" (jumping_rounds (word_bits f) p n standard limit) in
    let pairs (plans : list (string * list round)) :=
      flat_map (fun '(name, rounds) =>
        plan (name ++ "-pairs")%string (paired_rounds (word_bits f) p limit rounds)) plans in
    let plain := [("", repeat standard n)] in
    (* A long round is bound by its multiplications, and not by the wait for its quotient word. *)
    if Nat.ltb 8 n then jumps ++ plain
    else
      plan "-shifts" (option_map (fun r => repeat r n) (shifting_round (word_bits f) p n standard))
      ++ jumps ++ pairs jumps
      ++ only_if (negb (existsb (fun plan => all_but_last_jump (snd plan)) jumps)) (pairs plain) ++ plain.

  (** The ways to end a separated reduction of [count] products. *)
  Definition endings (count : nat) : list (string * ending) :=
    only_if ((radix f p <=? 2 * p) && Nat.eqb count 1)
      (only_if (Nat.leb n 4) [("side-by-side", SideBySide)]
       ++ only_if (Nat.leb (2 * words_needed (word_bits f) (radix f p - p)) n) [("add-back", AddBack)])
    ++ [("separated", Subtract)].

  Definition product_scanning (what : formula) (xs : limbs) : builder limbs :=
    pairs <- element_pairs what xs ;;
    let column k := flat_map (fun '(a, b) => map (factors_at (words_of a) (words_of b)) (diagonal n k)) pairs in
    by_columns p n (product_limit pairs) column.

  (** A way to arrange the products around a list of rounds. *)
  Definition arrangement := (string * (list round -> limbs -> builder limbs))%type.

  Definition arrangements (how : style) (what : formula) (subtracting : bool) : list (nat * arrangement) :=
    let together : arrangement :=
      ("interleaved", fun rounds xs => bind (element_pairs what xs) (interleaved how p n rounds)) in
    let apart :=
      ranked (numbered (wide_forms how what)) (endings (product_count what)) (fun '(form, product) '(name, finish) =>
        ((form ++ name)%string, fun rounds xs => bind (product xs) (separated how p n finish rounds))) in
    if is_square what || (subtracting && (2 * p <? radix f p)) then apart
    else if subtracting then apart ++ [(List.length apart, together)]
    else (0%nat, together) :: map (fun '(rank, way) => (S rank, way)) apart.

  (** For one product modulo a p just below R: the ways in which R - p costs no chain of its own. *)
  Definition complement_recipes (what : formula) (plans : list (string * list round)) : list recipe :=
    let c := radix f p - p in
    let after name reduction := followed_by (wide_forms TwoChains what) [(name, reduction)] in
    let of_factors name product : list recipe :=
      only_if (negb (is_square what))
        [(name, fun xs => a <- as_element (firstn n xs) ;; b <- as_element (skipn n xs) ;; product a b)] in
    let raised plan :=
      only_if (can_raise p n (word_bits f) (snd plan))
        (of_factors ("raised" ++ fst plan)%string (raised_product TwoChains p n (snd plan))) in
    only_if (Nat.eqb (product_count what) 1 && Nat.leb 4 n && Nat.leb n 8 && (c <? p))
      match complement_shift (word_bits f) c with
      | Some s =>
          of_factors "interleaved-complement-shifts" (shifts_between_rows TwoChains n c s)
          ++ after "complement-shifts" (shifts_after n c s)
      | None =>
          if c <? 2 ^ word_bits f
          then only_if (Nat.even n && (1 <? c)) (after "complement-pairs" (one_word_reduction TwoChains p n c))
          else flat_map raised (firstn 1 plans)
      end.

  Definition montgomery_recipes (what : formula) : list labelled_recipe :=
    let plans := round_plans (Z.of_nat (product_count what) * (p - 1) * (p - 1)) in
    (* Such rounds are cheapest on the low half alone, where the top word is free. *)
    let subtracting := existsb (fun plan => forallb subtracts (snd plan)) (firstn 1 plans) in
    let columns := only_if (negb (subtracting || is_square what)) [("columns", product_scanning what)] in
    in_both_styles_after (complement_recipes what plans) n (fun how =>
      let with_rounds (way : arrangement) plan := ((fst way ++ fst plan)%string, snd way (snd plan)) in
      let recipes := map snd (ranked (arrangements how what subtracting) plans with_rounds) in
      match how with TwoChains => recipes | OneChain => firstn 1 recipes ++ columns ++ skipn 1 recipes end).

  (** The sum of each part of the input times its constant, divided by R. *)
  Definition conversion_recipes (multipliers : list Z) : list labelled_recipe :=
    let plans := round_plans (fold_right Z.add 0 multipliers * (radix f p - 1)) in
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
      ++ from_each_start "carry-from-" unsaturated_product
      ++ only_if (Nat.leb 7 n)
           [("two-carry-chains",
             fun xs => unsaturated_product f (side_by_side_order f) (is_square what) (operand_pairs what xs))].

  (** ** The operations. Each takes the bounds of its inputs. *)

  Definition product_variants (what : formula) (ranges : list interval) : list (label * program) :=
    programs ranges
      match field_strategy f with
      | Montgomery => montgomery_recipes what
      | Saturated =>
          let double_width := Nat.eqb (product_count what) 1 in
          in_both_styles_after (split_recipes what) n (fun how =>
            followed_by (wide_forms how what) (saturated_reductions how double_width))
      | Unsaturated => for_any_cpu (unsaturated_recipes what ranges)
      | Dettman => for_any_cpu [("dettman", fun xs => dettman_product f (is_square what) (operand_pairs what xs))]
      end.

  (** The multiplier is [fixed], or else the last input. *)
  Definition mul_small_variants (fixed : option Z) (ranges : list interval) : list (label * program) :=
    let k xs := match fixed with Some k => constant k | None => limb xs n end in
    let multiple how xs := a <- as_element (firstn n xs) ;; add_multiple how nothing 0 (k xs) a in
    programs ranges
      match field_strategy f with
      | Montgomery =>
          in_both_styles n (fun how =>
            [("barrett", fun xs => a <- as_element (firstn n xs) ;; small_multiple how p n a (k xs))])
      | Saturated => in_both_styles n (fun how => followed_by [("", multiple how)] (saturated_reductions how false))
      | Unsaturated | Dettman => for_any_cpu [("carry-from-top", fun xs => limbs_times_word f (firstn n xs) (k xs))]
      end.

  Definition reduce_wide_variants (ranges : list interval) : list (label * program) :=
    programs ranges
      match field_strategy f with
      | Montgomery => conversion_recipes [radix f p ^ 2 mod p; radix f p ^ 3 mod p]
      | Saturated => in_both_styles n (fun how => followed_by [("", number_of)] (saturated_reductions how true))
      | Unsaturated | Dettman => for_any_cpu [("horner", reduce_words f)]
      end.

  Definition to_montgomery_variants (ranges : list interval) : list (label * program) :=
    programs ranges (conversion_recipes [radix f p ^ 2 mod p]).

  (** The input is below p, so the rounds leave nothing to subtract. *)
  Definition from_montgomery_variants (ranges : list interval) : list (label * program) :=
    let rounds := repeat (cheapest_round (word_bits f) p n) n in
    programs ranges
      (in_both_styles n (fun how => followed_by [("", as_element)] [("rounds", separated how p n Subtract rounds)])).
End Variants.
