(** * Writing word programs

    A template is a computation in the monad [builder], which numbers the variables and collects the
    statements in the order in which they should run. Every word carries an interval. With it the
    builder folds constants, skips trivial operations and leaves out carries that cannot happen, so a
    template written for any prime specialises itself to the one at hand.

    Nothing here is trusted or proved: the algebra check guards each finished program. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract.
Import ListNotations.
Local Open Scope Z_scope.

Record word := { operand_of : operand; least : Z; most : Z }.

Definition constant (c : Z) : word := {| operand_of := Const c; least := c; most := c |}.
Definition zero : word := constant 0.

Definition is_known (x : word) : bool := least x =? most x.
Definition is_constant (c : Z) (x : word) : bool := (least x =? c) && (most x =? c).
Definition is_zero : word -> bool := is_constant 0.

(** Tells the builder a bound that intervals miss. A wrong one makes the algebra check fail. *)
Definition at_most (bound : Z) (x : word) : word :=
  if bound <=? least x then constant (least x)
  else {| operand_of := operand_of x; least := least x; most := Z.min bound (most x) |}.

(** ** The monad *)

Record builder_state := { machine_bits : Z; next_var : var; emitted : list statement }.

Definition builder (A : Type) : Type := builder_state -> A * builder_state.

Definition ret {A} (x : A) : builder A := fun state => (x, state).

Definition bind {A B} (first : builder A) (rest : A -> builder B) : builder B :=
  fun state => let (x, state) := first state in rest x state.

Notation "x <- first ;; rest" := (bind first (fun x => rest))
  (at level 61, first at next level, right associativity).
Notation "' pattern <- first ;; rest" := (bind first (fun x => match x with pattern => rest end))
  (at level 61, pattern pattern, first at next level, right associativity).

Fixpoint for_each {A B} (xs : list A) (step : A -> builder B) : builder (list B) :=
  match xs with
  | [] => ret []
  | x :: xs => y <- step x ;; ys <- for_each xs step ;; ret (y :: ys)
  end.

Fixpoint fold_each {A S} (xs : list A) (start : S) (step : S -> A -> builder S) : builder S :=
  match xs with
  | [] => ret start
  | x :: xs => next <- step start x ;; fold_each xs next step
  end.

(** The width of a machine word, in bits. *)
Definition word_size : builder Z := fun state => (machine_bits state, state).

Definition fresh_var : builder var := fun state =>
  (next_var state, {| machine_bits := machine_bits state; next_var := next_var state + 1; emitted := emitted state |}).

Definition emit (s : statement) : builder unit := fun state =>
  (tt, {| machine_bits := machine_bits state; next_var := next_var state; emitted := s :: emitted state |}).

Definition ranged (v : var) (range : interval) : word :=
  if fst range =? snd range then constant (fst range)
  else {| operand_of := Var v; least := fst range; most := snd range |}.

(** The program that runs [template] on words of [bits] bits, with one input for each interval. *)
Definition build (bits : Z) (ranges : list interval) (template : list word -> builder (list word)) : program :=
  let vars := map Z.of_nat (seq 0 (length ranges)) in
  let start := {| machine_bits := bits; next_var := Z.of_nat (length ranges); emitted := [] |} in
  let (results, state) := template (map (fun i => ranged (fst i) (snd i)) (combine vars ranges)) start in
  {| inputs := vars; body := rev' (emitted state); outputs := map operand_of results |}.

(** ** Operations with one result *)

(** The range of [x mod 2 ^ bits], from that of [x]. *)
Definition wrapped (bits : Z) (range : interval) : interval :=
  let (lo, hi) := range in
  let base := 2 ^ bits in
  if lo / base =? hi / base then (lo mod base, hi mod base) else (0, base - 1).

(** [op] as an unsigned number of [bits] bits, where [range] holds its exact value. *)
Definition assign_bits (bits : Z) (op : operation) (range : interval) : builder word :=
  let range := wrapped bits range in
  if fst range =? snd range then ret (constant (fst range))
  else v <- fresh_var ;; _ <- emit (Assign v (Unsigned bits) op) ;; ret (ranged v range).

Definition assign (op : operation) (range : interval) : builder word :=
  bits <- word_size ;; assign_bits bits op range.

Definition add_words (a b : word) : builder word :=
  if is_zero a then ret b else if is_zero b then ret a
  else assign (Add (operand_of a) (operand_of b)) (least a + least b, most a + most b).

Definition sub_words (a b : word) : builder word :=
  if is_zero b then ret a else assign (Sub (operand_of a) (operand_of b)) (least a - most b, most a - least b).

Definition shift_left (a : word) (count : Z) : builder word :=
  if count =? 0 then ret a
  else assign (ShiftLeft (operand_of a) count) (least a * 2 ^ count, most a * 2 ^ count).

Definition shift_right (a : word) (count : Z) : builder word :=
  if count =? 0 then ret a
  else assign (ShiftRight (operand_of a) count) (least a / 2 ^ count, most a / 2 ^ count).

Definition is_power_of_two (n : Z) : bool := (0 <? n) && (n =? 2 ^ Z.log2 n).

(** The low word of the product. *)
Definition mul_words (a b : word) : builder word :=
  let (a, b) := if is_known a then (b, a) else (a, b) in
  if is_known b && is_power_of_two (least b) then shift_left a (Z.log2 (least b))
  else assign (Mul (operand_of a) (operand_of b)) (least a * least b, most a * most b).

(** The least number of the form [2 ^ k - 1] that is at least [n]. *)
Definition ones_covering (n : Z) : Z := if n <=? 0 then 0 else 2 ^ (Z.log2 n + 1) - 1.

Definition and_words (a b : word) : builder word :=
  let (a, b) := if is_known a then (b, a) else (a, b) in
  if is_known a then ret (constant (Z.land (least a) (least b)))
  else if is_known b && is_power_of_two (least b + 1) && (most a <=? least b) then ret a
  else assign (And (operand_of a) (operand_of b)) (0, Z.min (most a) (most b)).

Definition low_bits (a : word) (count : Z) : builder word := and_words a (constant (2 ^ count - 1)).

Definition or_words (a b : word) : builder word :=
  if is_zero a then ret b else if is_zero b then ret a
  else if is_known a && is_known b then ret (constant (Z.lor (least a) (least b)))
  else assign (Or (operand_of a) (operand_of b)) (0, ones_covering (Z.max (most a) (most b))).

(** The low word of the double word [high:low] shifted right, by at most the word size. *)
Definition funnel_right (high low : word) (count : Z) : builder word :=
  bits <- word_size ;;
  if count =? 0 then ret low else if count =? bits then ret high
  else if is_zero high then shift_right low count
  else if is_zero low then shift_left high (bits - count)
  else assign (Funnel bits (operand_of high) (operand_of low) count)
         ((least high * 2 ^ bits + least low) / 2 ^ count, (most high * 2 ^ bits + most low) / 2 ^ count).

Definition select_word (condition if_zero otherwise : word) : builder word :=
  if is_zero condition then ret if_zero else if 0 <? least condition then ret otherwise
  else assign (Select (operand_of condition) (operand_of if_zero) (operand_of otherwise))
         (Z.min (least if_zero) (least otherwise), Z.max (most if_zero) (most otherwise)).

(** ** Operations with two results: the low word, then the carry, the borrow or the high word *)

Definition split (statement_for : var -> var -> statement) (low high : interval) : builder (word * word) :=
  if (fst low =? snd low) && (fst high =? snd high) then ret (constant (fst low), constant (fst high))
  else u <- fresh_var ;; v <- fresh_var ;; _ <- emit (statement_for u v) ;; ret (ranged u low, ranged v high).

Definition add_carry (carry a b : word) : builder (word * word) :=
  bits <- word_size ;;
  let lo := least a + least b + least carry in
  let hi := most a + most b + most carry in
  if is_zero carry && (hi <? 2 ^ bits) then sum <- add_words a b ;; ret (sum, zero)
  else split (fun sum out => AddCarry sum out bits (operand_of carry) (operand_of a) (operand_of b))
         (wrapped bits (lo, hi)) (lo / 2 ^ bits, hi / 2 ^ bits).

Definition sub_borrow (borrow a b : word) : builder (word * word) :=
  bits <- word_size ;;
  let lo := least a - most b - most borrow in
  let hi := most a - least b - least borrow in
  if is_zero borrow && (0 <=? lo) then difference <- sub_words a b ;; ret (difference, zero)
  else split (fun difference out => SubBorrow difference out bits (operand_of borrow) (operand_of a) (operand_of b))
         (wrapped bits (lo, hi)) (- (hi / 2 ^ bits), - (lo / 2 ^ bits)).

Definition mul_wide (a b : word) : builder (word * word) :=
  bits <- word_size ;;
  let lo := least a * least b in
  let hi := most a * most b in
  if is_constant 1 a then ret (b, zero) else if is_constant 1 b then ret (a, zero)
  else if hi <? 2 ^ bits then product <- mul_words a b ;; ret (product, zero)
  else split (fun low high => MulWide low high bits (operand_of a) (operand_of b))
         (wrapped bits (lo, hi)) (lo / 2 ^ bits, hi / 2 ^ bits).

(** All ones if [flag] is 1, and zero if it is 0: [sbb r, r]. *)
Definition mask_of (flag : word) : builder word := '(mask, _) <- sub_borrow flag zero zero ;; ret mask.

(** ** Multiples that are needed more than once *)

Definition same_operand (a b : operand) : bool :=
  match a, b with
  | Var u, Var v => u =? v
  | Const c, Const d => c =? d
  | _, _ => false
  end.

(** What [result] makes of the latest statement that it recognises. *)
Definition recall {A} (result : statement -> option A) : builder (option A) := fun state =>
  (match find (fun s => if result s then true else false) (emitted state) with
   | Some s => result s
   | None => None
   end, state).

(** [factor * a], which must fit a word. It is computed once, however often it is asked for. *)
Definition multiple_of (a : word) (factor : Z) : builder word :=
  bits <- word_size ;;
  let scales x k width := same_operand x (operand_of a) && (k =? factor) && (width =? bits) in
  earlier <- recall (fun s =>
    match s with
    | Assign v (Unsigned width) (Mul x (Const k)) => if scales x k width then Some v else None
    | Assign v (Unsigned width) (ShiftLeft x count) => if scales x (2 ^ count) width then Some v else None
    | _ => None
    end) ;;
  match earlier with
  | Some v => ret (ranged v (least a * factor, most a * factor))
  | None => mul_words a (constant factor)
  end.

(** [mul_wide] by a constant, computed once. *)
Definition wide_multiple_of (a : word) (factor : Z) : builder (word * word) :=
  bits <- word_size ;;
  earlier <- recall (fun s =>
    match s with
    | MulWide u v _ x (Const k) => if same_operand x (operand_of a) && (k =? factor) then Some (u, v) else None
    | _ => None
    end) ;;
  let (lo, hi) := (least a * factor, most a * factor) in
  match earlier with
  | Some (u, v) => ret (ranged u (wrapped bits (lo, hi)), ranged v (lo / 2 ^ bits, hi / 2 ^ bits))
  | None => mul_wide a (constant factor)
  end.
