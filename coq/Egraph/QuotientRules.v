(** * Division by powers of two

    Carries, high words, shifts, masks and casts are all written with [x / 2^k], so these rules are
    what makes two carry chains meet. The main one splits every coefficient of [x] at bit [k]:

      (2^k Q + R) / 2^k = Q + R / 2^k.

    A low word [s - 2^64 (s / 2^64)] therefore has the residue [s], and the carries of a long sum
    add up to one quotient of the whole sum, in whatever order it was added.

    Each residue is decided once, by the first of these rules that applies, and the table repeats that
    decision ever after. So it does no harm that two programs know different ranges for one number.

    - The range leaves one quotient, or the dividend is a choice between two numbers.
    - The quotient is only the dividend's sign, which is the same quotient by [2^64].
    - All coefficients share factors of two, which cancel.
    - A quotient by less than a word is nested in the dividend: [(y + s / 2^j) / 2^k] is
      [(2^j y + s) / 2^(j+k)].
    - Otherwise the quotient is a new atom.

    Division by more than a word goes a word at a time, as it does in code that holds wide values in
    pairs of registers. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Egraph.Range Egraph.LinearForm Egraph.AtomTable Egraph.NormalValue.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope rewriting_scope.

Definition word_bits : Z := 64.

Definition quotient_by_range (x : value) (bits : Z) : option value :=
  let r := range_shift (range_of x) bits in
  if least r =? greatest r then Some (constant (least r)) else by_cases (fun n => Z.shiftr n bits) x.

Definition quotient_is_sign (x : value) (bits : Z) : bool :=
  let r := range_shift (range_of x) bits in
  (bits <? word_bits) && (least r =? -1) && (greatest r =? 0).

(** Code reads a sign from the top bit or from the borrow. Going through both leaves both in the table. *)
Definition next_sign_position (bits : Z) : Z := if bits <? word_bits - 1 then word_bits - 1 else word_bits.

(** [Some (j, f / 2^j)] if [2^j] divides the coefficients of all the atoms. *)
Definition cancel_twos (f : form) (bits : Z) : option (Z * form) :=
  let twos := trailing_zeros (fold_left (fun all t => Z.lor all (snd t)) (summands f) 0) in
  if (0 <? twos) && (twos <=? bits) then
    match as_constant (low_part f twos) with Some _ => Some (twos, high_part f twos) | None => None end
  else None.

(** The newest atom with coefficient 1 that is a quotient by less than a word, with its dividend and shift. *)
Fixpoint nested_quotient (ts : terms) : rewriting (option (atom * form * Z)) :=
  match ts with
  | [] => Done None
  | (a, c) :: older =>
      if c =? 1 then
        Unfold a (fun definition =>
          match definition with
          | Some (QuotientNode dividend bits) =>
              if (0 <=? bits) && (bits <? word_bits) then Done (Some (a, dividend, bits)) else nested_quotient older
          | _ => nested_quotient older
          end)
      else nested_quotient older
  end.

(** The most that is divided at once. A 32-bit word in both halves of a lane is two words, so that shifting the lane
    meets the word's rotation. *)
Definition first_step (f : form) (bits : Z) : Z :=
  if (32 <? bits) && (bits <? word_bits) then if form_eqb (high_part f 32) (low_part f 32) then 32 else word_bits
  else word_bits.

Section Rules.
  (** Divides the simpler dividends that the rules produce. *)
  Variable recur : value -> Z -> rewriting value.

  Definition recur_on_form (f : form) (bits : Z) : rewriting form := q <- recur (of_form f) bits ;; Done (form_of q).

  (** The rules that look at the residue alone. *)
  Definition divide_residue (r : value) (bits : Z) : rewriting form :=
    let residue := form_of r in
    match quotient_by_range r bits, cancel_twos residue bits with
    | Some q, _ => Done (form_of q)
    | None, Some (twos, halved) => recur_on_form halved (bits - twos)
    | None, None =>
        nested <- nested_quotient (summands residue) ;;
        match nested with
        | Some (a, dividend, inner) =>
            recur_on_form (form_add (form_scale (2 ^ inner) (form_sub residue (atom_form a))) dividend) (inner + bits)
        | None => new_atom (QuotientNode residue bits) (range_shift (range_of r) bits)
        end
    end.

  (** [residue / 2^bits], where [x = 2^bits whole + residue]. *)
  Definition decide_residue (x : value) (whole residue : form) (bits : Z) : rewriting form :=
    match quotient_by_range x bits with
    | Some q => Done (form_sub (form_of q) whole)
    | None =>
        let x := narrow x (form_range (form_of x)) in
        match quotient_by_range x bits with
        | Some q => Done (form_sub (form_of q) whole)
        | None =>
            if quotient_is_sign x bits
            then q <- recur x (next_sign_position bits) ;; Done (form_sub (form_of q) whole)
            else
              let implied := range_add (range_of x) (range_scale (- 2 ^ bits) (form_range whole)) in
              divide_residue (narrow (of_form residue) implied) bits
        end
    end.

  Definition divide_step (x : value) (bits : Z) : rewriting value :=
    let first := first_step (form_of x) bits in
    if first <? bits then q <- recur x first ;; recur q (bits - first)
    else
      let whole := high_part (form_of x) bits in
      let residue := low_part (form_of x) bits in
      part <- match as_constant residue with
              | Some _ => Done (constant_form 0)
              | None => memoized (QuotientNode residue bits) (fun _ => decide_residue x whole residue bits)
              end ;;
      Done (make_value (form_add whole part) (range_shift (range_of x) bits)).
End Rules.

Fixpoint divide_within (depth : nat) (x : value) (bits : Z) : rewriting value :=
  match depth with
  | S depth => divide_step (divide_within depth) x bits
  | O =>
      let r := range_shift (range_of x) bits in
      q <- intern (QuotientNode (form_of x) bits) r ;; Done (make_value q r)
  end.

(** Wider shifts and types are refused, so that a hostile program cannot exhaust memory. *)
Definition widest_bits : Z := 1024.

Definition is_width (bits : Z) : bool := (0 <=? bits) && (bits <=? widest_bits).

(** [x / 2^bits] *)
Definition divide (x : value) (bits : Z) : rewriting value :=
  if is_width bits then divide_within 24 x bits else GiveUp.

(** ** Remainders and casts *)

(** [result] is [wrap type x], which lies in [r]. If [x] is a choice, its two cases give a tighter range. *)
Definition narrow_wrapped (type : word_type) (x result : value) (r : range) : value :=
  match by_cases (wrap type) x with
  | Some cases => narrow result (range_of cases)
  | None => narrow result r
  end.

(** [x mod 2^bits] and [x / 2^bits] *)
Definition split (x : value) (bits : Z) : rewriting (value * value) :=
  high <- divide x bits ;;
  Done (narrow_wrapped (Unsigned bits) x (sub x (scale (2 ^ bits) high)) (unsigned_range bits), high).

Definition remainder (x : value) (bits : Z) : rewriting value := parts <- split x bits ;; Done (fst parts).

Definition cast (type : word_type) (x : value) : rewriting value :=
  match type with
  | Unsigned bits => remainder x bits
  | Signed bits =>
      (* Subtracts what lies above the word, and the sign bit's weight once more. *)
      from_sign <- divide x (bits - 1) ;;
      above <- divide x bits ;;
      Done (narrow_wrapped type x (sub x (scale (2 ^ bits) (sub from_sign above))) (signed_range (bits - 1)))
  | Exact => if is_width (magnitude_bits (range_of x)) then Done x else GiveUp
  end.
