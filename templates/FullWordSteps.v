(** * The steps of a formula on full words

    For the montgomery and saturated strategies. A combination is summed as integers, products in
    double width, and reduced once. A multiple of p keeps a difference from going negative. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Field Spec.Signature Formula.Plan.
From Templates Require Import Builder Limbs FullWords Rows WideProducts MontgomeryRounds MontgomeryProducts.
From Templates Require Import SaturatedProducts DoubleWordProducts PartialReduction StepTasks.
Import ListNotations.
Local Open Scope Z_scope.

Inductive reduction :=
| Folded (top_first : bool)
| Interleaved (rounds : list round)
  (** The [finish] is for the products that must come out below p. *)
| Separated (finish : ending) (rounds : list round)
  (** For a sparse modulus, on words of 32 bits. *)
| SparseColumns.

(** The choices that all the steps of one variant share. *)
Record taste := { row_style : style; conditioned_by : conditional; square_shape : triangle; arranged : reduction }.

(** The sum, whose top word is the carry itself where it needs one. *)
Definition sum_of (s t : number) : builder number :=
  if limit_of s =? 0 then ret t
  else '(sum, carry) <- add_limbs (words_of s) (words_of t) ;; bounded (limit_of s + limit_of t) (sum ++ [carry]).

Section Steps.
  Variables (f : field) (liking : taste).

  Let p := modulus f.
  Let n := limb_count f.
  Let r := radix f p.
  Let how := row_style liking.

  Definition add_terms (start : number) (terms : list (Z * builder number)) : builder number :=
    let (single, others) := partition (fun term => fst term =? 1) terms in
    fold_each (single ++ others) start (fun sum term =>
      t <- snd term ;;
      if fst term <=? 3 then fold_each (repeat t (Z.to_nat (fst term))) sum sum_of
      else add_multiple how sum 0 (constant (fst term)) t).

  (** [start] plus the terms plus a multiple of [stride]. With [masked], that is added only after a borrow. *)
  Definition signed_sum (masked : bool) (stride : Z) (start : number) (terms : list (Z * builder number))
      : builder number :=
    let (added, subtracted) := by_sign terms in
    plus <- add_terms start added ;;
    minus <- add_terms nothing subtracted ;;
    let balance := stride * divide_up (limit_of minus) stride in
    if balance =? 0 then ret plus
    else if masked then
      let largest := Z.max (limit_of plus) balance in
      let count := words_needed (word_bits f) largest in
      '(difference, borrow) <- sub_limbs (resize count (words_of plus)) (words_of minus) ;;
      correction <- masked_constant count balance borrow ;;
      bind (add_within count difference correction) (bounded (Z.max (limit_of plus) (balance - 1)))
    else
      whole <- constant_number balance ;;
      complement <- bind (sub_within (length (words_of whole)) (words_of whole) (words_of minus)) (bounded balance) ;;
      sum_of plus complement.

  Definition reduced (goal : Z) (t : number) : builder number :=
    match arranged liking with
    | Folded _ => fold_to f p how (conditioned_by liking) goal t
    | _ => reduce_to f p how goal t
    end.

  Section Combination.
    Variables (goal : Z) (masked : bool) (c : combination) (elements : list number).

    Let element i := nth i elements nothing.
    Let is_square (term : Z * (nat * nat)) := Nat.eqb (fst (snd term)) (snd (snd term)).

    Let factors_of (term : Z * (nat * nat)) := (element (fst (snd term)), element (snd (snd term))).
    Let is_plain_sum := forallb (fun term => (fst term =? 1) && negb (is_square term)) (products c).

    Definition wide_term (term : Z * (nat * nat)) : builder number :=
      let (a, b) := factors_of term in
      match field_word f with
      | Word64 => if is_square term then wide_square how (square_shape liking) a else wide_product how a b
      | Word32 => if is_square term then bind (piled_square a) carried else product_by_rows how a b
      end.

    Definition wide_sum : builder number :=
      signed_sum masked (p * r) nothing (map (fun term => (fst term, wide_term term)) (products c)).

    Definition piled_sum : builder pile :=
      if is_plain_sum then piled_products (map factors_of (products c)) else
      match products c with
      | [(1, (i, _))] => piled_square (element i)
      | _ => t <- wide_sum ;; ret (pile_of [t])
      end.

    Definition rounds_after (finish : ending) (rounds : list round) (t : number) : builder number :=
      high <- high_words n t ;;
      low <- bind (low_words n t) (fun low => fold_each rounds low (run_round how p)) ;;
      let largest := limit_after_all (word_bits f) p (limit_of t) rounds in
      let is_last := (goal <? r - 1) && is_empty (multiples c) in
      match finish, is_last && (largest <? 2 * p) && (limit_of high <? p) && Nat.leb (length (words_of low)) n with
      | (SideBySide | AddBack), true => bind (reduced_sum p n finish high low) (bounded (p - 1))
      | _, _ => bind (sum_of high low) (tightened largest)
      end.

    (** The sum of the products, in at most one word more than an element has. *)
    Definition product_sum : builder number :=
      if is_empty (products c) then ret nothing else
      match arranged liking with
      | Folded top_first => bind wide_sum (fold_wide f p how top_first)
      | Separated finish rounds => bind wide_sum (rounds_after finish rounds)
      | Interleaved rounds =>
          if is_plain_sum then interleaved_sum how p rounds (map factors_of (products c))
          else bind wide_sum (rounds_after Subtract rounds)
      | SparseColumns => bind piled_sum (sparse_sum (word_bits f) p n)
      end.

    Definition combined : builder number :=
      t <- product_sum ;; signed_sum masked p t (map (fun term => (fst term, ret (element (snd term)))) (multiples c)).
  End Combination.

  (** A difference of any words, which may wrap around twice. *)
  Definition wrapping_ways (c : combination) : list (list number -> builder number) :=
    match arranged liking, products c, by_sign (multiples c) with
    | Folded _, [], ([(1, i)], [(1, j)]) =>
        [fun elements =>
           let words i := resize n (words_of (nth i elements nothing)) in
           bind (wrapping_sub f p (conditioned_by liking) (words i) (words j)) (bounded (r - 1))]
    | _, _, _ => []
    end.

  Definition ways (goal : Z) (job : task) : list (list number -> builder number) :=
    match job with
    | Combine c =>
        let subtracts := existsb (fun k => k <? 0) (map fst (products c) ++ map fst (multiples c)) in
        let with_known way operands := constants <- for_each (known c) constant_number ;; way (operands ++ constants) in
        map with_known (combined goal true c :: (if subtracts then combined goal false c :: wrapping_ways c else []))
    | Halve =>
        [fun operands =>
           let a := nth 0 operands nothing in bind (halve_words f p (words_of a)) (bounded ((limit_of a + p) / 2))]
    | Pick =>
        [fun operands =>
           let (a, b) := (nth 1 operands nothing, nth 2 operands nothing) in
           bind (select_limbs (limb (words_of (nth 0 operands nothing)) 0) (words_of a) (words_of b))
             (bounded (Z.max (limit_of a) (limit_of b)))]
    end.

  Definition words_up_to (largest : Z) : shape :=
    element_shape f (element_bounds (any_limbs f n)) (if largest =? r - 1 then None else Some largest).

  Definition full_word_steps (job : task) (operands : list shape) (goal : shape) : list (program * shape) :=
    map (fun way => build_step f operands (fun xs =>
           numbers <- for_each (combine operands xs) (fun '(s, words) => bounded (shape_largest s) words) ;;
           t <- bind (way numbers) (reduced (shape_largest goal)) ;;
           ret (resize n (words_of t), words_up_to (limit_of t))))
      (ways (shape_largest goal) job).

  (** Products of nearly the same bounds then share one routine, and one proof. *)
  Definition full_word_factor (s : shape) : shape :=
    words_up_to match arranged liking with
                | Folded _ => r - 1
                | _ => Z.min r (p * divide_up (shape_largest s + 1) p) - 1
                end.
End Steps.
