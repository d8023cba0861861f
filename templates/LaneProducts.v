(** * Four independent products at once, for p = 2^k - c

    The template is written for one lane, with only what a lane can do: 64-bit sums, shifts and
    masks, and products of factors below 2^32. Its four copies are what the algebra check proves,
    and the optimizer makes one vector instruction of each four statements. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Field Spec.Operations Spec.SideBySide Algebra.AlgebraCheck.
From Templates Require Import Builder Limbs Carry Splice Labels Catalog.
Import ListNotations.
Local Open Scope Z_scope.

Section Field.
  Variable f : field.

  Let n := limb_count f.
  Let c := modulus_offset (modulus f).
  Let golden := is_golden (modulus f).

  Definition add_to_column (xs : limbs) (i : nat) (x : word) : builder limbs :=
    sum <- add_words (limb xs i) x ;; ret (replace_limb i sum xs).

  Definition cut_limb (i : nat) (x : word) : builder (word * word) :=
    high <- shift_right x (limb_width f i) ;; low <- low_bits x (limb_width f i) ;; ret (low, high).

  (** Adds [x] at the weight of limb [i]. From limb [n] on it wraps around, since 2^k = c, in pieces
      if it is too wide to be multiplied. *)
  Fixpoint deposit (fuel : nat) (xs : limbs) (i : nat) (x : word) : builder limbs :=
    match fuel with
    | S fuel =>
        if Nat.ltb i n then add_to_column xs i x
        else if golden then xs <- deposit fuel xs (i - n) x ;; deposit fuel xs (i - n / 2) x
        else if (c =? 1) || (most x <? 2 ^ 32) then bind (mul_words x (constant c)) (deposit fuel xs (i - n))
        else if is_power_of_two (c - 1) && (c * most x <? 2 ^ 60) then
          bind (bind (mul_words x (constant (c - 1))) (add_words x)) (deposit fuel xs (i - n))
        else '(low, high) <- cut_limb i x ;; xs <- deposit fuel xs i low ;; deposit fuel xs (S i) high
    | O => ret xs
    end.

  Definition add_at : limbs -> nat -> word -> builder limbs := deposit 8.

  (** Goes round the limbs in that order, and carries out of those that are above their bounds. *)
  Definition carry_within (target : list interval) (order : list nat) (xs : limbs) : builder limbs :=
    fold_each (order ++ order ++ order ++ order) xs (fun xs i =>
      if most (limb xs i) <=? snd (nth i target (0, 0)) then ret xs
      else '(low, high) <- cut_limb i (limb xs i) ;; add_at (replace_limb i low xs) (S i) high).

  Definition one_chain : list nat := seq 0 n.

  (** Half the latency for two more carries. *)
  Definition two_chains : list nat :=
    let half := (n / 2)%nat in
    flat_map (fun i => if Nat.ltb i half then [half + i; i] else [half + i])%nat (seq 0 (n - half)).

  (** The columns of the product, a row at a time. A square has each cross product once, doubled. With
      [early], the products that wrap around are taken with c * b, and there are only [n] columns. *)
  Definition lane_columns (early squaring : bool) (a b : limbs) : builder limbs :=
    let pairs := filter (fun '(i, j) => negb squaring || Nat.leb i j) (list_prod (seq 0 n) (seq 0 n)) in
    fold_each pairs (repeat zero (if early then n else 2 * n)) (fun columns '(i, j) =>
      let misalignment := limb_position f i + limb_position f j - limb_position f (i + j) in
      let wraps := early && Nat.leb n (i + j) in
      x <- multiple_of (limb a i) (2 ^ misalignment * (if squaring && Nat.ltb i j then 2 else 1)) ;;
      y <- multiple_of (limb b j) (if wraps then c else 1) ;;
      bind (mul_words x y) (add_to_column columns (if wraps then i + j - n else i + j))).

  (** Brings the upper columns down. Unless that takes only additions, they are first carried into narrow limbs. *)
  Definition fold_upper (columns : limbs) : builder limbs :=
    let upper := seq n (List.length columns - n) in
    columns <- fold_each (if golden then [] else removelast upper) columns (fun xs i =>
                 '(low, high) <- cut_limb i (limb xs i) ;; add_to_column (replace_limb i low xs) (S i) high) ;;
    fold_each upper (firstn n columns) (fun xs i => add_at xs i (limb columns i)).

  Definition wraps_early : bool :=
    negb golden && (3 * c * 2 ^ widest_limb f <? 2 ^ 32) && (c * column_bound f <? column_limit).

  Definition lane_product (target : list interval) (order : list nat) (squaring : bool) (xs : limbs) : builder limbs :=
    let a := firstn n xs in
    columns <- lane_columns wraps_early squaring a (if squaring then a else skipn n xs) ;;
    bind (fold_upper columns) (carry_within target order).
End Field.

(** Four copies of a program, on interleaved inputs and outputs. *)
Definition four_copies (p : program) (xs : limbs) : builder limbs :=
  let lane j := map (fun i => limb xs (4 * i + j)) (seq 0 (List.length (inputs p))) in
  results <- for_each four_lanes (fun j => splice p (lane j)) ;;
  ret (flat_map (fun i => map (fun result => limb result i) results) (seq 0 (List.length (outputs p)))).

Definition one_lane_variants (f : field) (s : settings) (op : named_operation) : list (label * program) :=
  let c := operation_contract f s op in
  let products squaring :=
    let carrying order := build (word_bits f) (input_bounds c) (lane_product f (output_bounds c) order squaring) in
    for_any_cpu [("two-chains"%string, carrying (two_chains f)); ("one-chain"%string, carrying (one_chain f))] in
  match op with OpMul => products false | OpSquare => products true | _ => catalog f s op end.

(** As [synthesize]: only what the algebra check proves. *)
Definition synthesize_lanes (search : oracle) (f : field) (s : settings) (op : named_operation)
    : list (label * program) :=
  let c := lanes_contract f s op in
  filter (fun variant => prove search c (snd variant))
    (map (fun '(name, p) => (name, build (word_bits f) (input_bounds c) (four_copies p))) (one_lane_variants f s op)).
