(** * Division by powers of two

    Carries, high words, shifts, masks and casts are all written with [x / 2^k], so these rules are
    what makes two carry chains meet. The main one splits every coefficient of [x] at bit [k]:

      (2^k Q + R) / 2^k = Q + R / 2^k.

    A low word [s - 2^64 (s / 2^64)] therefore has the residue [s], and the carries of a long sum
    add up to one quotient of the whole sum, in whatever order it was added.

    Quotients nest: [(y + s / 2^j) / 2^k] is [(2^j y + s) / 2^(j+k)], and programs cut one long
    division at different places. Halving one bit at a time would give them all one form, since
    dividing by [2^j] and then by [2^k] would be the very steps of dividing by [2^(j+k)]. The rules
    give that form without making an atom for each bit. An atom stands for a run of halvings, and
    where a run ends depends on the dividend alone, never on the shift that a program asked for:

    - where an atom enters that is newer than all that the run began with;
    - where the ranges of the atoms so far decide the carry;
    - after a word.

    So a quotient that stopped short of the end of its run is [continued], and a division that goes
    past the end is cut there, by [run_length]. If the carry of a run also stands in the dividend,
    as in [x mod 2^j], it is newer than the run's atoms: the run ends there, and the two cancel.

    Each residue is decided once, and the table repeats that decision ever after. So it does no
    harm that two programs know different ranges for one number. *)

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

(** ** Runs

    These choices matter for completeness only. *)

Definition odd_terms (f : form) : terms := filter (fun t => Z.odd (snd t)) (summands f).

Definition newest_id (ts : terms) : Z := match ts with (a, _) :: _ => atom_id a | [] => -1 end.

(** The quotient whose run a division of [f] goes on with, and its dividend and shift. Only the newest atom with
    an odd coefficient can be one, since a quotient is newer than its dividend. *)
Definition continued (f : form) : rewriting (option (atom * form * Z)) :=
  match odd_terms f with
  | [] => Done None
  | (a, _) :: entering =>
      Unfold a (fun definition =>
        Done match definition with
             | Some (QuotientNode dividend bits) =>
                 if (0 <=? bits) && (bits <? word_bits) && (newest_id entering <=? newest_id (summands dividend))
                 then Some (a, dividend, bits) else None
             | _ => None
             end)
  end.

(** The first position from [at_bit] on, and below [limit], that is [wanted]; or else [limit]. *)
Fixpoint first_position (wanted : Z -> bool) (fuel : nat) (at_bit limit : Z) : Z :=
  match fuel with
  | S fuel => if limit <=? at_bit then limit else if wanted at_bit then at_bit
              else first_position wanted fuel (at_bit + 1) limit
  | O => limit
  end.

Definition carry_is_decided (f : form) (bits : Z) : bool :=
  match quotient_by_range (of_form (low_part f bits)) bits with Some _ => true | None => false end.

(** How many bits the run that starts at the lowest bit of [f] has, up to [most]. A decided carry matters only where
    some coefficient has a bit, and there is none within the width of the atoms that the run began with. *)
Definition run_length (f : form) (most : Z) : Z :=
  let first := odd_terms f in
  let entry bits (t : atom * Z) :=
    if newest_id first <? atom_id (fst t) then Z.min bits (trailing_zeros (snd t)) else bits in
  let width bits (t : atom * Z) := Z.max bits (Z.log2 (greatest (atom_range (fst t)) - least (atom_range (fst t))) + 1) in
  let used := fold_left (fun bits t => Z.lor bits (Z.abs (snd t))) (summands f) 0 in
  first_position (fun bits => Z.testbit used bits && carry_is_decided f bits) 64
    (fold_left width first 1) (fold_left entry (summands f) (Z.min most word_bits)).

(** ** Division *)

(** The number whose quotient by [2^bits] is [x], given that the atom [a] is [dividend / 2^bits]. *)
Definition undivided (x : value) (a : atom) (dividend : form) (bits : Z) : value :=
  make_value (form_add (form_scale (2 ^ bits) (form_sub (form_of x) (atom_form a))) dividend)
             (range_add (range_scale (2 ^ bits) (range_of x)) (unsigned_range bits)).

Section Rules.
  (** Divides the simpler dividends that the rules produce. *)
  Variable recur : value -> Z -> rewriting value.

  Section Residue.
    (** These find [residue / 2^bits], where [x = 2^bits whole + residue]. *)
    Variables (whole residue : form) (bits : Z).

    Definition less_whole (quotient : rewriting value) : rewriting form :=
      q <- quotient ;; Done (form_sub (form_of q) whole).

    Definition by_range_or (x : value) (otherwise : unit -> rewriting form) : rewriting form :=
      match quotient_by_range x bits with Some q => less_whole (Done q) | None => otherwise tt end.

    (** The division lies within one run. A sign is the same anywhere further on, so it is taken at the run's end. *)
    Definition within_run (x : value) : rewriting form :=
      let implied := range_add (range_of x) (range_scale (- 2 ^ bits) (form_range whole)) in
      let r := narrow (of_form residue) implied in
      let further := if quotient_is_sign x bits then run_length (form_of x) (next_sign_position bits) else bits in
      match quotient_by_range r bits with
      | Some q => Done (form_of q)
      | None =>
          if bits <? further then less_whole (recur x further)
          else new_atom (QuotientNode residue bits) (range_shift (range_of r) bits)
      end.

    Definition by_runs (x : value) : rewriting form :=
      unfinished <- continued residue ;;
      match unfinished with
      | Some (a, dividend, inner) => less_whole (recur (undivided x a dividend inner) (inner + bits))
      | None =>
          let run := run_length residue bits in
          if (0 <? run) && (run <? bits) then less_whole (q <- recur x run ;; recur q (bits - run))
          else let x := narrow x (form_range (form_of x)) in by_range_or x (fun _ => within_run x)
      end.

    (** The range comes first: a flag no longer shows that it has two values once it is [undivided]. *)
    Definition decide_residue (x : value) : rewriting form := by_range_or x (fun _ => by_runs x).
  End Residue.

  Definition divide_step (x : value) (bits : Z) : rewriting value :=
    let whole := high_part (form_of x) bits in
    let residue := low_part (form_of x) bits in
    part <- match as_constant residue with
            | Some _ => Done (constant_form 0)
            | None => memoized (QuotientNode residue bits) (fun _ => decide_residue whole residue bits x)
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

(** [x / 2^bits]. The depth is enough for a word whose every bit is a run of its own. *)
Definition divide (x : value) (bits : Z) : rewriting value :=
  if is_width bits then divide_within 200 x bits else GiveUp.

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
