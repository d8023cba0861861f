(** * And, or and exclusive or

    Since [x | y = x + y - (x & y)] and [x ^ y = x + y - 2 (x & y)], most rules are for [&]. It is
    arithmetic when one side is a run of ones, a mask made from a flag, or has no bit in common with
    the other. So complements, masked selections and fields joined by [|] all become linear.

    What matches no rule is an atom over a sorted list of arguments, which makes each operation
    associative and commutative. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Egraph.Range Egraph.LinearForm Egraph.AtomTable Egraph.NormalValue.
From Fieldsmith Require Import Egraph.QuotientRules Egraph.ProductRules.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope rewriting_scope.

(** ** Rules for [x & y]

    A rule answers [None] when it does not apply. *)

Definition rule := value -> value -> rewriting (option value).

Definition applies (m : rewriting value) : rewriting (option value) := v <- m ;; Done (Some v).

Definition or_else (first second : rule) : rule :=
  fun x y => found <- first x y ;; match found with Some v => Done (Some v) | None => second x y end.

Definition either_way (r : rule) : rule := or_else r (fun x y => r y x).

Definition clear_low_bits (x : value) (bits : Z) : rewriting value :=
  high <- divide x bits ;; Done (scale (2 ^ bits) high).

(** [mask & y], if [y] is a choice or the ones of [mask] are contiguous. *)
Definition and_mask (mask : Z) (y : value) : rewriting (option value) :=
  let first := trailing_zeros mask in
  let past := Z.log2 mask + 1 in
  if mask =? 0 then Done (Some (constant 0))
  else if mask =? - 2 ^ first then applies (clear_low_bits y first)
  else if mask =? 2 ^ past - 1 then applies (remainder y past)
  else if mask =? Z.land (2 ^ past - 1) (- 2 ^ first) then applies (low <- remainder y past ;; clear_low_bits low first)
  else Done (by_cases (Z.land mask) y).

Definition and_constant : rule := fun x y =>
  match as_constant (form_of x) with Some mask => and_mask mask y | None => Done None end.

Definition and_choice : rule := fun x y =>
  match as_choice x with
  | Some bit =>
      if_zero <- and_mask (least (range_of x)) y ;;
      if_one <- and_mask (greatest (range_of x)) y ;;
      match if_zero, if_one with
      | Some if_zero, Some if_one => applies (select_on_bit bit if_zero if_one)
      | _, _ => Done None
      end
  | None => Done None
  end.

(** [x] fits in the trailing zeros of [y]. *)
Definition and_disjoint : rule := fun x y =>
  let fits := (0 <=? least (range_of x)) &&
              form_eqb (low_part (form_of y) (magnitude_bits (range_of x))) (constant_form 0) in
  Done (if fits then Some (constant 0) else None).

Definition and_itself : rule := fun x y => Done (if form_eqb (form_of x) (form_of y) then Some x else None).

Definition arithmetic_and : rule :=
  or_else and_itself (or_else (either_way and_constant) (or_else (either_way and_disjoint) (either_way and_choice))).

(** ** Opaque operations *)

Definition bitwise_range (op : bit_operator) (r s : range) : range :=
  let (m, n) := (magnitude_bits r, magnitude_bits s) in
  if (0 <=? least r) && (0 <=? least s)
  then unsigned_range (match op with BitAnd => Z.min m n | _ => Z.max m n end)
  else signed_range (Z.max m n).

(** The arguments of [f] if it is an atom of the same operation, or else [f] alone. *)
Definition arguments_of (op : bit_operator) (f : form) : rewriting (list form) :=
  match as_atom f with
  | Some a =>
      Unfold a (fun definition =>
        Done match definition with
             | Some (BitwiseNode inner arguments) => if operator_eqb op inner then arguments else [f]
             | _ => [f]
             end)
  | None => Done [f]
  end.

(** A repeated argument cancels in an exclusive or, and is redundant in the others. *)
Fixpoint insert_argument (op : bit_operator) (f : form) (sorted : list form) : list form :=
  match sorted with
  | [] => [f]
  | g :: rest =>
      if form_eqb f g then match op with BitXor => rest | _ => sorted end
      else if form_leb f g then f :: sorted
      else g :: insert_argument op f rest
  end.

Definition opaque_bitwise (op : bit_operator) (x y : value) : rewriting value :=
  let r := bitwise_range op (range_of x) (range_of y) in
  xs <- arguments_of op (form_of x) ;;
  ys <- arguments_of op (form_of y) ;;
  f <- match fold_right (insert_argument op) ys xs with
       | [] => Done (constant_form (neutral op))
       | [f] => Done f
       | arguments => intern (BitwiseNode op arguments) r
       end ;;
  Done (make_value f r).

(** ** Selections written with masks *)

(** [(~mask & x) | (mask & y)], or the same with [^]. *)
Definition join_masked : rule := fun x y =>
  match gate x, gate y with
  | Some (inverse, f), Some (bit, g) =>
      if form_eqb (form_add inverse bit) (constant_form 1)
      then applies (select_on_bit bit (of_form f) (of_form g))
      else Done None
  | _, _ => Done None
  end.

(** [x ^ (mask & (x ^ z))] *)
Definition xor_masked : rule := fun x y =>
  match gate y with
  | Some (bit, f) =>
      arguments <- arguments_of BitXor f ;;
      if existsb (form_eqb (form_of x)) arguments
      then applies (flipped <- opaque_bitwise BitXor x (of_form f) ;; select_on_bit bit x flipped)
      else Done None
  | None => Done None
  end.

Definition masked_selection (op : bit_operator) : rule :=
  match op with
  | BitAnd => fun _ _ => Done None
  | BitOr => join_masked
  | BitXor => or_else join_masked (either_way xor_masked)
  end.

(** ** All the rules together *)

Definition from_and (op : bit_operator) (x y both : value) : value :=
  match op with
  | BitAnd => both
  | BitOr => sub (add x y) both
  | BitXor => sub (add x y) (scale 2 both)
  end.

(** Which rule applies can depend on ranges, which two programs need not share. So the first answer stands. *)
Definition as_first_found (op : bit_operator) (x y result : value) : rewriting value :=
  f <- memoized (BitwiseNode op (insert_argument op (form_of x) [form_of y])) (fun _ => Done (form_of result)) ;;
  Done {| form_of := f; range_of := range_of result; gate := gate result |}.

Definition bitwise (op : bit_operator) (x y : value) : rewriting value :=
  both <- arithmetic_and x y ;;
  result <- match both with
            | Some both => Done (from_and op x y both)
            | None =>
                selected <- masked_selection op x y ;;
                match selected with Some v => Done v | None => opaque_bitwise op x y end
            end ;;
  as_first_found op x y (narrow result (bitwise_range op (range_of x) (range_of y))).
