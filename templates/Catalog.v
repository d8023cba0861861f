(** * Every template, by operation

    The candidate programs for a named operation, best guess first. They are only proposals:
    [Synthesize] keeps those that meet the operation's contract. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Field Spec.Signature Spec.FiatOperations Spec.Operations.
From Templates Require Import Builder Limbs Regroup Carry FullWords Linear ZeroTests Encoding Divstep Splice.
From Templates Require Import Labels Products Products32.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

(** The next [n] inputs, and the rest. *)
Definition next (n : nat) (xs : limbs) : limbs * limbs := (firstn n xs, skipn n xs).

Definition one_word (result : builder word) : builder limbs := x <- result ;; ret [x].
Definition two_words (result : builder (word * word)) : builder limbs := '(x, y) <- result ;; ret [x; y].

(** An addition or subtraction step on [bits] bits, whatever the machine word is. *)
Definition narrow_step (step : var -> var -> Z -> operand -> operand -> operand -> statement) (bits : Z) (xs : limbs)
    : builder limbs :=
  let input i := operand_of (limb xs i) in
  let statement_for low flag := step low flag bits (input 0%nat) (input 1%nat) (input 2%nat) in
  two_words (split statement_for (0, 2 ^ bits - 1) (0, 1)).

Section Catalog.
  Variables (f : field) (s : settings) (op : named_operation).

  Let p := modulus f.
  Let n := limb_count f.
  Let ranges := input_bounds (operation_contract f s op).

  Definition only (name : string) (template : limbs -> builder limbs) : list (label * program) :=
    for_any_cpu [(name, build (word_bits f) ranges template)].

  Definition by_word {A} (short long : A) : A := match field_word f with Word32 => short | Word64 => long end.

  Definition target (default : form) : range :=
    form_range f (match output_form s with Some shape => shape | None => default end).

  (** A bound on the value of both operands. *)
  Definition operand_bound (default : form) : Z :=
    Z.max (largest (operand_element f s 0 default)) (largest (operand_element f s 1 default)).

  Definition linear_variants (map : linear) (from to : form) : list (label * program) :=
    let variant name how :=
      only name (fun xs => let (a, b) := next n xs in linear_template f how map (operand_bound from) (target to) a b) in
    if negb (has_full_limbs f) then variant "limbwise" ByMask
    else if has_two_ways f map (target to)
    then by_word (fun _ => []) (variant "select") BySelect ++ variant "mask" ByMask
    else variant "carry-chain" ByMask.

  Let products := by_word product_variants32 product_variants f.
  Let to_montgomery := by_word to_montgomery_variants32 to_montgomery_variants.
  Let from_montgomery := by_word from_montgomery_variants32 from_montgomery_variants.

  (** One variant for each Montgomery conversion, which [template] is given as a step. *)
  Definition converting (conversions : field -> list interval -> list (label * program))
      (template : (limbs -> builder limbs) -> limbs -> builder limbs) : list (label * program) :=
    map (fun '(name, conversion) => (name, build (word_bits f) ranges (template (splice conversion))))
      (conversions f (exact_bounds f)).

  Definition from_bytes_variants : list (label * program) :=
    let template finish bytes := words <- words_of_bytes f p (big_endian s) bytes ;; finish words in
    if negb (domain_factor f s =? 1) then converting to_montgomery template
    else only "regroup" (template (fun words =>
      xs <- limbs_of_encoding f words ;;
      linear_template f ByMask Identity (256 ^ Z.of_nat (byte_count p) - 1) (target Tight) xs [])).

  Definition to_bytes_variants : list (label * program) :=
    let template value a := words <- value a ;; bytes_of_words f p (big_endian s) words in
    if negb (domain_factor f s =? 1) then converting from_montgomery template
    else only "regroup" (template (canonical_value f (operand_bound Tight))).

  Definition constant_variants (digits : list Z) : list (label * program) :=
    only "constant" (fun _ => ret (map constant digits)).

  Definition select_variants (count : nat) : list (label * program) :=
    only "select" (fun xs => let (a, b) := next count (tl xs) in select_limbs (limb xs 0) a b).

  Definition swap_template (xs : limbs) : builder limbs :=
    let (a, b) := next n (tl xs) in
    pairs <- for_each (paired a b) (fun '(x, y) =>
      first <- select_word (limb xs 0) x y ;; second <- select_word (limb xs 0) y x ;; ret (first, second)) ;;
    ret (map fst pairs ++ map snd pairs).

  Definition catalog : list (label * program) :=
    match op with
    | OpMul => products (SumOfProducts 1) ranges
    | OpSquare => products Square ranges
    | OpMulAdd => products (SumOfProducts 2) ranges
    | OpMulSmall => by_word mul_small_variants32 mul_small_variants f (fixed_multiplier s) ranges
    | OpReduceWide => by_word reduce_wide_variants32 reduce_wide_variants f ranges
    | OpToMontgomery => to_montgomery f ranges
    | OpFromMontgomery => from_montgomery f ranges
    | OpLinear map from to => linear_variants map from to
    | OpReduce => linear_variants Identity (reducible_form f) Reduced
    | OpFromBytes => from_bytes_variants
    | OpToBytes => to_bytes_variants
    | OpUnpack =>
        only "regroup" (fun bytes => words <- words_of_bytes f p (big_endian s) bytes ;; limbs_of_words f words)
    | OpIsCanonical => only "borrow" (fun bytes => one_word (is_canonical_template f p (big_endian s) bytes))
    | OpIsZero => only "canonical" (fun a => one_word (is_zero_template f (operand_bound Tight) a))
    | OpEqual =>
        only "difference" (fun xs => let (a, b) := next n xs in one_word (equal_template f (operand_bound Tight) a b))
    | OpSelect => select_variants n
    | OpSelectWord => select_variants 1
    | OpSwap => only "select" swap_template
    | OpRelax => only "copy" ret
    | OpSetOne => constant_variants (limb_digits f (domain_factor f s mod p))
    | OpMsat => constant_variants (digits (word_bits f) (S n) p)
    | OpDivstepPrecomp => constant_variants (limb_digits f (divstep_precomputed f p))
    | OpNonzero => only "or" (fun a => one_word (or_limbs a))
    | OpDivstep =>
        only "select" (fun xs =>
          let (f_limbs, rest) := next (S n) (tl xs) in
          let (g, rest) := next (S n) rest in
          let (v, r) := next n rest in
          divstep_template f p (limb xs 0) f_limbs g v r)
    | OpAddCarry => only "primitive" (narrow_step AddCarry (carry_bits s))
    | OpSubBorrow => only "primitive" (narrow_step SubBorrow (carry_bits s))
    | OpMulWide => only "primitive" (fun xs => two_words (mul_wide (limb xs 0) (limb xs 1)))
    end.
End Catalog.
