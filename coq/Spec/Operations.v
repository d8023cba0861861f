(** * Named operations

    What each operation of a field promises. Results come first and go through pointers. The
    _element_ of a field is its tight form: unless an operation is lazy, it returns tight elements
    and accepts them. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.FiatOperations.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Inductive linear := Sum | Difference | Negation | Twice | Thrice | Half | Identity.

Inductive named_operation :=
| OpMul | OpSquare | OpMulAdd | OpMulSmall
  (** A linear map, with the forms that it takes and gives unless the settings say otherwise. *)
| OpLinear (map : linear) (from to : form)
| OpReduce | OpReduceWide | OpToMontgomery | OpFromMontgomery
| OpFromBytes | OpToBytes | OpUnpack | OpIsCanonical
| OpIsZero | OpEqual | OpSelect | OpSwap | OpRelax | OpSetOne
| OpNonzero | OpMsat | OpDivstep | OpDivstepPrecomp | OpAddCarry | OpSubBorrow | OpMulWide | OpSelectWord.

Definition operation_names : list (string * named_operation) :=
  [ ("mul", OpMul); ("square", OpSquare); ("mul_add", OpMulAdd); ("mul_small", OpMulSmall);
    ("add", OpLinear Sum Tight Tight); ("add_lazy", OpLinear Sum Tight Loose);
    ("sub", OpLinear Difference Tight Tight); ("sub_lazy", OpLinear Difference Tight Loose);
    ("neg", OpLinear Negation Tight Tight); ("neg_lazy", OpLinear Negation Tight Loose);
    ("double", OpLinear Twice Tight Tight); ("double_lazy", OpLinear Twice Tight Loose);
    ("triple", OpLinear Thrice Tight Tight); ("triple_lazy", OpLinear Thrice Tight Loose);
    ("halve", OpLinear Half Tight Tight); ("carry", OpLinear Identity Loose Tight);
    ("reduce", OpReduce); ("reduce_wide", OpReduceWide);
    ("to_montgomery", OpToMontgomery); ("from_montgomery", OpFromMontgomery);
    ("from_bytes", OpFromBytes); ("to_bytes", OpToBytes); ("unpack", OpUnpack); ("is_canonical", OpIsCanonical);
    ("is_zero", OpIsZero); ("equal", OpEqual); ("select", OpSelect); ("cswap", OpSwap);
    ("relax", OpRelax); ("set_one", OpSetOne); ("nonzero", OpNonzero);
    ("msat", OpMsat); ("divstep", OpDivstep); ("divstep_precomp", OpDivstepPrecomp);
    ("addcarryx", OpAddCarry); ("subborrowx", OpSubBorrow); ("mulx", OpMulWide); ("cmovznz", OpSelectWord) ].

Record settings := {
  (** The form of each element that is read; the last one also serves for the rest. [[]] keeps the default. *)
  input_forms : list form;
  output_form : option form;
  (** Montgomery's limbs and bounds, holding x itself and not x * R. *)
  plain : bool;
  (** [mul] and [square] require a * b <= R * p, and then take any words by default. *)
  product_bound : bool;
  big_endian : bool;
  (** The multiplier of [mul_small], which is otherwise its last argument. *)
  fixed_multiplier : option Z;
  (** The word width of [addcarryx] and [subborrowx]. *)
  carry_bits : Z;
  aliasing : bool
}.

(** ** The multiples of p

    The claims have no "is not congruent", so a test for zero lists the multiples of p from [low] to
    [high] that its operand [t] can be. Where they are many, one term rounds t / p to the nearest integer.
    Base/MultiplesProof.v shows that no multiple is missed. *)

Definition reciprocal (p precision : Z) : Z := (2 ^ precision + p / 2) / p.

Definition rounds_exactly (p largest precision : Z) : bool :=
  2 * largest * Z.abs (p * reciprocal p precision - 2 ^ precision) <? 2 ^ precision.

(** t / p, if that is an integer from [- largest] to [largest]. *)
Definition exact_quotient (p largest : Z) (t : term) : term :=
  let precision := modulus_bits (if rounds_exactly p largest (modulus_bits p) then p else 2 * largest * p) in
  Quotient (scaled (reciprocal p precision) t + Number (2 ^ (precision - 1))) precision.

Definition multiples (p low high : Z) (t : term) : list term :=
  let first := - (- low / p) in
  let last := high / p in
  if last - first <? 8 then map (fun i => Number ((first + Z.of_nat i) * p)) (seq 0 (Z.to_nat (last - first + 1)))
  else [Times (exact_quotient p (Z.max last (- first)) t) (Number p)].

Definition largest (x : parameter) : Z :=
  let by_limbs := weighted_sum (value_weights x) (map snd (bounds (as_argument x))) in
  match value_limit x with Some bound => Z.min by_limbs (bound - 1) | None => by_limbs end.

Section Contracts.
  Variables (f : field) (s : settings).

  Let p := modulus f.
  Let function := function_contract (aliasing s).

  (** An element stands for its value divided by this. *)
  Definition domain_factor : Z :=
    match field_strategy f with Montgomery => if plain s then 1 else radix f p | _ => 1 end.

  (** The [i]th element that is read. *)
  Definition operand_element (i : nat) (default : form) : parameter :=
    element f (nth i ["a"; "b"; "c"; "d"] "") InArray (nth i (input_forms s) (last (input_forms s) default)).

  Definition result_element (default : form) : parameter :=
    element f "out" OutArray (match output_form s with Some shape => shape | None => default end).

  (** (out, operands...), where [out * factor] is congruent to [formula] of the operands, taken by number. *)
  Definition congruence (out : parameter) (operands : list parameter) (conditions : (nat -> term) -> list condition)
      (factor : Z) (formula : (nat -> term) -> term) : contract :=
    let all := out :: operands in
    let x i := given all (nth i operands out) in
    function all (conditions x) [Congruent (scaled factor (returned all out)) (formula x) p].

  Definition arithmetic (count : nat) (from to : form) : Z -> ((nat -> term) -> term) -> contract :=
    congruence (result_element to) (map (fun i => operand_element i from) (seq 0 count)) (fun _ => []).

  Definition product_contract (count : nat) : contract :=
    let product x := Times (x 0%nat) (x (count - 1)%nat) in
    congruence (result_element Tight)
      (map (fun i => operand_element i (if product_bound s then Unreduced else Loose)) (seq 0 count))
      (fun x => if product_bound s then [AtMost (product x) (Number (radix f p) * Number p)] else [])
      domain_factor product.

  Definition linear_contract (map : linear) (from to : form) : contract :=
    match map with
    | Sum => arithmetic 2 from to 1 (fun x => x 0%nat + x 1%nat)
    | Difference => arithmetic 2 from to 1 (fun x => x 0%nat - x 1%nat)
    | Negation => arithmetic 1 from to 1 (fun x => Number 0 - x 0%nat)
    | Twice => arithmetic 1 from to 1 (fun x => Number 2 * x 0%nat)
    | Thrice => arithmetic 1 from to 1 (fun x => Number 3 * x 0%nat)
    | Half => arithmetic 1 from to 2 (fun x => x 0%nat)
    | Identity => arithmetic 1 from to 1 (fun x => x 0%nat)
    end%term.

  Definition reducible_form : form := match field_strategy f with Montgomery => Unreduced | _ => Loose end.

  Definition mul_small_contract : contract :=
    match fixed_multiplier s with
    | Some k => arithmetic 1 Loose Tight 1 (fun x => Times (Number k) (x 0%nat))
    | None =>
        congruence (result_element Tight) [operand_element 0 Loose; single "k" Scalar 4 (2 ^ 32 - 1)] (fun _ => [])
          1 (fun x => Times (x 1%nat) (x 0%nat))
    end.

  (** The element that stands for the number in [source]. *)
  Definition import_contract (source : parameter) : contract :=
    congruence (result_element Tight) [source] (fun _ => []) 1 (fun x => scaled domain_factor (x 0%nat)).

  (** As many bytes as p has, the most significant being at most [top]. *)
  Definition encoding (how : passing) (top : Z) (bound : option Z) : parameter :=
    let ordered (xs : list Z) := if big_endian s then rev xs else xs in
    number_parameter "bytes" how 1 (ordered (powers 8 (byte_count p)))
      {| element_bounds := map (pair 0) (ordered (repeat 255 (byte_count p - 1) ++ [top])); limit := bound |}.

  Definition to_bytes_contract : contract :=
    congruence (encoding OutArray 255 (Some p)) [operand_element 0 Tight] (fun _ => [])
      domain_factor (fun x => x 0%nat).

  (** Fiat's [from_bytes]: no bit is set above those of p, and the value is only laid out anew. *)
  Definition unpack_contract : contract :=
    let out := result_element Tight in
    let top := 2 ^ (modulus_bits p - 8 * Z.of_nat (byte_count p - 1)) - 1 in
    let all := [out; encoding InArray top (value_limit out)] in
    function all [] [Holds (Equal (returned all out) (given all (nth 1 all out)))].

  (** A 64-bit word in every field, as a procedure returns it. *)
  Definition answer : parameter := single "out" OutArray 8 1.
  Definition answer_is (bit : Z) : condition := Equal (returned [answer] answer) (Number bit).

  Definition is_canonical_contract : contract :=
    let bytes := encoding InArray 255 None in
    let all := [answer; bytes] in
    function all []
      [When (less_than (given all bytes) p) (Holds (answer_is 1));
       When (AtMost (Number p) (given all bytes)) (Holds (answer_is 0))].

  (** The answer is 1 exactly if p divides [t], which lies from [low] to [high]. *)
  Definition divisibility_claims (t : term) (low high : Z) : list claim :=
    When (answer_is 1) (Congruent t (Number 0) p)
    :: map (fun multiple => When (Equal t multiple) (Holds (answer_is 1))) (multiples p low high t).

  Definition is_zero_contract : contract :=
    let a := operand_element 0 Tight in
    let all := [answer; a] in
    function all [] (divisibility_claims (given all a) 0 (largest a)).

  Definition equal_contract : contract :=
    let (a, b) := (operand_element 0 Tight, operand_element 1 Tight) in
    let all := [answer; a; b] in
    function all [] (divisibility_claims (given all a - given all b) (- largest b) (largest a)).

  Definition choice_bit : parameter := single "bit" Scalar 1 1.

  (** If the bit is [value], then [target] returns what [source] was given. *)
  Definition copies (all : list parameter) (value : Z) (target source : parameter) : claim :=
    When (Equal (given all choice_bit) (Number value)) (Holds (Equal (returned all target) (given all source))).

  Definition select_contract (how : passing) (count : nat) : contract :=
    let '(out, a, b) :=
      (full_limbs f "out" OutArray count, full_limbs f "a" how count, full_limbs f "b" how count) in
    let all := [out; choice_bit; a; b] in
    function all [] [copies all 0 out a; copies all 1 out b].

  Definition swap_contract : contract :=
    let (a, b) := (full_limbs f "a" InOutArray (limb_count f), full_limbs f "b" InOutArray (limb_count f)) in
    let all := [choice_bit; a; b] in
    function all [] [copies all 0 a a; copies all 0 b b; copies all 1 a b; copies all 1 b a].

  Definition relax_contract : contract :=
    function [result_element Loose; operand_element 0 Tight] []
      (each_limb f (fun i => Holds (Equal (After i [1]) (Before i [1])))).

  Definition operation_contract (op : named_operation) : contract :=
    match op with
    | OpMul => product_contract 2
    | OpSquare => product_contract 1
    | OpMulAdd => arithmetic 4 Loose Tight domain_factor (fun x => x 0%nat * x 1%nat + x 2%nat * x 3%nat)%term
    | OpMulSmall => mul_small_contract
    | OpLinear map from to => linear_contract map from to
    | OpReduce => linear_contract Identity reducible_form Reduced
    | OpReduceWide => import_contract (words "x" InArray (2 * word_count p))
    | OpToMontgomery => arithmetic 1 Tight Tight 1 (fun x => scaled (radix f p) (x 0%nat))
    | OpFromMontgomery => arithmetic 1 Tight Tight (radix f p) (fun x => x 0%nat)
    | OpFromBytes => import_contract (encoding InArray 255 None)
    | OpToBytes => to_bytes_contract
    | OpUnpack => unpack_contract
    | OpIsCanonical => is_canonical_contract
    | OpIsZero => is_zero_contract
    | OpEqual => equal_contract
    | OpSelect => select_contract InArray (limb_count f)
    | OpSwap => swap_contract
    | OpRelax => relax_contract
    | OpSetOne => arithmetic 0 Tight Tight 1 (fun _ => Number domain_factor)
    | OpNonzero => nonzero_contract (aliasing s) f
    | OpMsat => msat_contract (aliasing s) f
    | OpDivstep => divstep_contract (aliasing s) f
    | OpDivstepPrecomp => arithmetic 0 Tight Tight 1 (fun _ => Number (divstep_precomputed f p))
    | OpAddCarry => carry_step_contract (aliasing s) f Plus (carry_bits s)
    | OpSubBorrow => carry_step_contract (aliasing s) f Minus (carry_bits s)
    | OpMulWide => mulx_contract (aliasing s) f
    | OpSelectWord => select_contract Scalar 1
    end.
End Contracts.
