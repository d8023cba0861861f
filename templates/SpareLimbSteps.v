(** * The steps of a formula on limbs with room to spare

    For the unsaturated and dettman strategies. Sums and differences go limb by limb, and carry only
    if the result would exceed what is asked. Products are those of the field's own operations. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Field Spec.Signature Formula.Plan Formula.Compose.
From Templates Require Import Builder Labels Limbs Carry Linear Splice StepTasks.
From Templates Require Accumulators Products Products32.
Import ListNotations.
Local Open Scope Z_scope.

Section Steps.
  Variables (f : field) (recipe : nat).

  Let n := limb_count f.
  Let p := modulus f.

  (** The widest limbs that a product is given: eight times their width where the columns have room for that. *)
  Definition factor_bounds : list interval :=
    let widest := 8 * 2 ^ fold_right Z.max 0 (limb_widths f) in
    let growth := 2 * modulus_offset p in
    match field_strategy f, field_word f with
    | Unsaturated, Word64 =>
        if (2 * growth * widest <? 2 ^ 64) && (growth * Z.of_nat n * widest * widest <? 2 ^ 126)
        then map (fun width => (0, 8 * 2 ^ width)) (limb_widths f) else loose_bounds f
    | _, _ => loose_bounds f
    end.

  Definition spare_factor (s : shape) : shape :=
    let candidates := map (fun intervals => element_shape f intervals None) [loose_bounds f; factor_bounds] in
    match find (shape_inside s) candidates with Some wider => wider | None => s end.

  Definition limbwise_sum (terms : list (Z * limbs)) : builder limbs :=
    fold_each terms (repeat zero n) (fun sum '(k, xs) =>
      scaled <- for_each xs (mul_words (constant k)) ;; limbwise add_words sum scaled).

  Definition linear_sum (terms : list (Z * limbs)) : builder limbs :=
    let (added, subtracted) := by_sign terms in
    let size := fold_right (fun '(k, xs) rest => Z.abs k * fold_right Z.max 0 (map most xs) + rest) 0 terms in
    if size <? 2 ^ (word_bits f - 2) then
      plus <- limbwise_sum added ;;
      if is_empty subtracted then ret plus else bind (limbwise_sum subtracted) (balanced_sub f plus)
    else
      negated <- for_each subtracted (fun '(k, xs) => ys <- balanced_sub f [] xs ;; ret (k, ys)) ;;
      Accumulators.carried_columns f (Accumulators.around_from f (n - 1)) (fun i =>
        fold_each (added ++ negated) zero (fun sum '(k, xs) => Accumulators.add_product sum (limb xs i) (constant k))).

  (** Toeplitz's sums wrap around, so intervals cannot bound its result. The optimizer and the E-graph, which have
      only intervals, would then lose track of the steps after it. *)
  Definition chains_well (variant : label * program) : bool := negb (String.eqb (label_name (fst variant)) "toeplitz").

  Definition product_sum (pairs : list (nat * nat)) (elements : list limbs) : builder limbs :=
    let element i := nth i elements [] in
    let (what, xs) :=
      match pairs with
      | [(i, j)] =>
          if Nat.eqb i j then (Products.Square, element i) else (Products.SumOfProducts 1, element i ++ element j)
      | _ => (Products.SumOfProducts (length pairs), flat_map (fun '(i, j) => element i ++ element j) pairs)
      end in
    let propose :=
      match field_word f with Word32 => Products32.product_variants32 | _ => Products.product_variants end in
    let variants := filter chains_well (propose f what (map (fun x => (least x, most x)) xs)) in
    match nth_error variants (recipe mod length variants) with
    | Some (_, program) =>
        result <- splice program xs ;;
        ret (map (fun '(x, range) => at_most (snd range) x) (combine result (tight_bounds f)))
    | None => ret []
    end.

  Definition spare_way (job : task) (operands : list shape) : option (list limbs -> builder limbs) :=
    match job with
    | Combine c =>
        let elements xs := xs ++ map (fun value => map constant (limb_digits f value)) (known c) in
        if is_empty (products c)
        then Some (fun xs => linear_sum (map (fun '(k, i) => (k, nth i (elements xs) [])) (multiples c)))
        else if is_empty (multiples c) && forallb (fun term => fst term =? 1) (products c)
                && Nat.leb (length (products c)) 2
                && forallb (fun s => pairwise interval_inside (shape_bounds s) factor_bounds) operands
        then Some (fun xs => product_sum (map snd (products c)) (elements xs))
        else None
    | Halve => Some (fun xs => halve_limbs f (nth 0 xs []))
    | Pick => Some (fun xs => select_limbs (limb (nth 0 xs []) 0) (nth 1 xs []) (nth 2 xs []))
    end.

  Definition spare_limb_steps (job : task) (operands : list shape) (goal : shape) : list (program * shape) :=
    let target := {| element_bounds := shape_bounds goal; limit := option_map Z.succ (shape_most goal) |} in
    let shape_of xs := if shape_most goal then goal else element_shape f (map (fun x => (0, most x)) xs) None in
    match spare_way job operands with
    | Some way =>
        [build_step f operands (fun xs => result <- bind (way xs) (settle f target) ;; ret (result, shape_of result))]
    | None => []
    end.
End Steps.
