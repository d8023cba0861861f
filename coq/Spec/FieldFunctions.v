(** * The functions of a field's header

    Each specification speaks of the residues modulo p that arrays of limbs stand for. An element of the
    header is [Tight], and a lazy value is [Loose]. Field/ElementsProof.v shows that [Reduced] limbs are
    [Tight] and that those are [Loose]. Where a promise needs p to be prime, it says so. *)

From Coq Require Import ZArith Znumtheory List String.
From Fieldsmith Require Import Spec.Contract Spec.Field Spec.Signature Spec.Operations Spec.FormulaContract.
From Fieldsmith Require Import Spec.Function.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Definition in_range (r : range) (weights xs : list Z) : Prop :=
  within (element_bounds r) xs /\ match limit r with Some bound => weighted_sum weights xs < bound | None => True end.

(** The number that digits of so many bits make, the least significant first. *)
Definition in_base (bits : Z) (digits : list Z) : Z := fold_right (fun digit rest => digit + 2 ^ bits * rest) 0 digits.

Inductive byte_order := LittleEndian | BigEndian.

Definition number_in (order : byte_order) (bytes : list Z) : Z :=
  in_base 8 (match order with LittleEndian => bytes | BigEndian => rev bytes end).

Definition in_order (order : byte_order) (name : string) : string :=
  match order with LittleEndian => name | BigEndian => name ++ "_be" end.

(** A function that returns nothing, reveals nothing and erases nothing, and whose output may be an input. *)
Definition plain_function (parameters : list formal) (assumed : values -> Prop) (promised : values -> values -> Prop) :=
  {| formals := parameters; may_share := true; answers := false; assumes := assumed;
     promises := fun before after _ => promised before after; timing := reveals_nothing; erases := ErasesNothing |}.

(** The same, but that it returns a word. *)
Definition answering (parameters : list formal) (assumed : values -> Prop) (promised : values -> values -> Z -> Prop) :=
  {| formals := parameters; may_share := true; answers := true; assumes := assumed; promises := promised;
     timing := reveals_nothing; erases := ErasesNothing |}.

Definition erasing (s : specification) : specification :=
  {| formals := formals s; may_share := may_share s; answers := answers s; assumes := assumes s;
     promises := promises s; timing := timing s; erases := ErasesStackAndRegisters |}.

Section Functions.
  Variable f : field.

  Local Notation p := (modulus f).

  (** ** Elements *)

  Definition limbs : Z := Z.of_nat (limb_count f).
  Definition limb_sum (xs : list Z) : Z := weighted_sum (limb_weights f) xs.
  Definition has_form (shape : form) (xs : list Z) : Prop := in_range (form_range f shape) (limb_weights f) xs.

  (** The number below p that the limbs stand for. *)
  Definition residue (xs : list Z) : Z := (field_unit f * limb_sum xs) mod p.

  Definition represents (shape : form) (xs : list Z) (x : Z) : Prop := has_form shape xs /\ residue xs = x mod p.

  Definition element_array (how : use) (name : string) : formal := Array how name (word_bytes f) (Exactly limbs).
  Definition byte_array (how : use) : formal := Array how "bytes" 1 (Exactly (Z.of_nat (byte_count p))).

  (** ** Copies and choices *)

  Definition constant_spec (x : Z) : specification :=
    plain_function [element_array Writes "out"] (fun _ => True) (fun _ after => represents Tight (after "out") x).

  Definition copy_spec : specification :=
    plain_function [element_array Writes "out"; element_array Reads "a"]
      (fun _ => True) (fun v after => after "out" = v "a").

  Definition select_spec : specification :=
    plain_function
      [element_array Writes "out"; SecretWord "condition" 4;
       element_array Reads "if_zero"; element_array Reads "otherwise"]
      (fun _ => True)
      (fun v after => after "out" = if word_of v "condition" =? 0 then v "if_zero" else v "otherwise").

  Definition cswap_spec : specification :=
    plain_function [SecretWord "condition" 4; element_array Updates "a"; element_array Updates "b"]
      (fun _ => True)
      (fun v after => (after "a", after "b") = if word_of v "condition" =? 0 then (v "a", v "b") else (v "b", v "a")).

  (** ** Tests *)

  Definition is_zero_spec : specification :=
    answering [element_array Reads "a"]
      (fun v => has_form Tight (v "a"))
      (fun v _ answer => answer = Z.b2z (residue (v "a") =? 0)).

  Definition equal_spec : specification :=
    answering [element_array Reads "a"; element_array Reads "b"]
      (fun v => has_form Tight (v "a") /\ has_form Tight (v "b"))
      (fun v _ answer => answer = Z.b2z (residue (v "a") =? residue (v "b"))).

  Definition is_odd_spec : specification :=
    erasing (answering [element_array Reads "a"]
      (fun v => has_form Tight (v "a"))
      (fun v _ answer => answer = residue (v "a") mod 2)).

  (** ** Arithmetic *)

  Definition unary_spec (from to : form) (op : Z -> Z) : specification :=
    plain_function [element_array Writes "out"; element_array Reads "a"]
      (fun v => has_form from (v "a"))
      (fun v after => represents to (after "out") (op (residue (v "a")))).

  Definition binary_spec (from to : form) (op : Z -> Z -> Z) : specification :=
    plain_function [element_array Writes "out"; element_array Reads "a"; element_array Reads "b"]
      (fun v => has_form from (v "a") /\ has_form from (v "b"))
      (fun v after => represents to (after "out") (op (residue (v "a")) (residue (v "b")))).

  Definition mul_spec : specification := binary_spec Loose Tight Z.mul.
  Definition square_spec : specification := unary_spec Loose Tight (fun a => a * a).

  (** [to] is [Tight], or [Loose] for the lazy ones. *)
  Definition add_spec (to : form) : specification := binary_spec Tight to Z.add.
  Definition sub_spec (to : form) : specification := binary_spec Tight to Z.sub.
  Definition neg_spec (to : form) : specification := unary_spec Tight to Z.opp.

  Definition relax_spec : specification := unary_spec Tight Loose (fun a => a).
  Definition carry_spec : specification := unary_spec Loose Tight (fun a => a).

  (** [reducible_form] includes [Loose]. *)
  Definition reduce_spec : specification := unary_spec (reducible_form f) Reduced (fun a => a).

  Definition mul_add_spec : specification :=
    plain_function
      [element_array Writes "out"; element_array Reads "a"; element_array Reads "b";
       element_array Reads "c"; element_array Reads "d"]
      (fun v => has_form Loose (v "a") /\ has_form Loose (v "b") /\ has_form Loose (v "c") /\ has_form Loose (v "d"))
      (fun v after =>
         represents Tight (after "out") (residue (v "a") * residue (v "b") + residue (v "c") * residue (v "d"))).

  Definition mul_small_spec : specification :=
    plain_function [element_array Writes "out"; element_array Reads "a"; SecretWord "k" 4]
      (fun v => has_form Loose (v "a"))
      (fun v after => represents Tight (after "out") (word_of v "k" * residue (v "a"))).

  Definition square_times_spec : specification :=
    plain_function [element_array Writes "out"; element_array Reads "a"; PublicWord "count" 8]
      (fun v => has_form Tight (v "a"))
      (fun v after => represents Tight (after "out") (residue (v "a") ^ 2 ^ word_of v "count")).

  (** ** Inverses and square roots *)

  (** Where p is prime, every residue is in one of the two cases. *)
  Definition inverts (a x : Z) : Prop := (a = 0 -> x = 0) /\ (Z.gcd a p = 1 -> (x * a) mod p = 1).

  Definition inv_spec : specification :=
    erasing (plain_function [element_array Writes "out"; element_array Reads "a"]
      (fun v => has_form Tight (v "a"))
      (fun v after => has_form Tight (after "out") /\ inverts (residue (v "a")) (residue (after "out")))).

  Definition inv_by_power_spec : specification :=
    erasing (plain_function [element_array Writes "out"; element_array Reads "a"]
      (fun v => has_form Tight (v "a"))
      (fun v after => represents Tight (after "out") (residue (v "a") ^ (p - 2)) /\
                      (prime p -> inverts (residue (v "a")) (residue (after "out"))))).

  Definition element_at (xs : list Z) (i : Z) : list Z := firstn (limb_count f) (skipn (Z.to_nat (limbs * i)) xs).

  Definition batch_inv_spec : specification :=
    erasing (plain_function
      [Array Writes "out" (word_bytes f) (ForEach "count" limbs);
       Array Reads "a" (word_bytes f) (ForEach "count" limbs); PublicWord "count" 8]
      (fun v => forall i, 0 <= i < word_of v "count" -> has_form Tight (element_at (v "a") i))
      (fun v after => forall i, 0 <= i < word_of v "count" ->
         has_form Tight (element_at (after "out") i) /\
         (prime p -> inverts (residue (element_at (v "a") i)) (residue (element_at (after "out") i))))).

  Definition sqrt_spec : specification :=
    erasing (answering [element_array Writes "out"; element_array Reads "a"]
      (fun v => has_form Tight (v "a"))
      (fun v after answer =>
         let is_root x := (x * x) mod p = residue (v "a") in
         has_form Tight (after "out") /\
         (answer = 1 /\ is_root (residue (after "out")) \/
          answer = 0 /\ residue (after "out") = 0 /\ (prime p -> forall x, ~ is_root x)))).

  (** ** Conversions *)

  Definition to_montgomery_spec : specification :=
    plain_function [element_array Writes "out"; element_array Reads "a"]
      (fun v => has_form Reduced (v "a"))
      (fun v after => represents Tight (after "out") (limb_sum (v "a"))).

  Definition from_montgomery_spec : specification :=
    plain_function [element_array Writes "out"; element_array Reads "a"]
      (fun v => has_form Tight (v "a"))
      (fun v after => has_form Reduced (after "out") /\ limb_sum (after "out") = residue (v "a")).

  (** The words of x have 64 bits in every field. *)
  Definition reduce_wide_spec : specification :=
    plain_function [element_array Writes "out"; Array Reads "x" 8 (Exactly (Z.of_nat (2 * word_count p)))]
      (fun _ => True)
      (fun v after => represents Tight (after "out") (in_base 64 (v "x"))).

  Definition from_bytes_spec (order : byte_order) : specification :=
    plain_function [element_array Writes "out"; byte_array Reads]
      (fun _ => True)
      (fun v after => represents Tight (after "out") (number_in order (v "bytes"))).

  Definition to_bytes_spec (order : byte_order) : specification :=
    plain_function [byte_array Writes; element_array Reads "a"]
      (fun v => has_form Tight (v "a"))
      (fun v after => number_in order (after "bytes") = residue (v "a")).

  Definition is_canonical_spec (order : byte_order) : specification :=
    answering [byte_array Reads] (fun _ => True) (fun v _ answer => answer = Z.b2z (number_in order (v "bytes") <? p)).

  Definition from_canonical_bytes_spec (order : byte_order) : specification :=
    erasing (answering [element_array Writes "out"; byte_array Reads]
      (fun _ => True)
      (fun v after answer =>
         let n := number_in order (v "bytes") in
         answer = Z.b2z (n <? p) /\ represents Tight (after "out") (if n <? p then n else 0))).

  Definition reduce_bytes_spec (order : byte_order) : specification :=
    erasing (plain_function
      [element_array Writes "out"; Array Reads "bytes" 1 (ForEach "length" 1); PublicWord "length" 8]
      (fun _ => True)
      (fun v after => represents Tight (after "out") (number_in order (v "bytes")))).

  (** ** The header *)

  Definition byte_exports (order : byte_order) : list (string * specification) :=
    map (fun '(name, s) => (in_order order name, s order))
      [("from_bytes", from_bytes_spec); ("to_bytes", to_bytes_spec); ("is_canonical", is_canonical_spec);
       ("from_canonical_bytes", from_canonical_bytes_spec); ("reduce_bytes", reduce_bytes_spec)].

  Definition field_exports : list (string * specification) :=
    [("set_zero", constant_spec 0); ("set_one", constant_spec 1); ("copy", copy_spec);
     ("add", add_spec Tight); ("sub", sub_spec Tight); ("neg", neg_spec Tight);
     ("mul", mul_spec); ("square", square_spec); ("mul_add", mul_add_spec); ("mul_small", mul_small_spec);
     ("reduce", reduce_spec); ("select", select_spec); ("cswap", cswap_spec);
     ("is_zero", is_zero_spec); ("equal", equal_spec); ("is_odd", is_odd_spec);
     ("square_times", square_times_spec); ("inv", inv_spec); ("inv_by_power", inv_by_power_spec);
     ("batch_inv", batch_inv_spec); ("sqrt", sqrt_spec)] ++
    byte_exports LittleEndian ++ byte_exports BigEndian ++
    [("reduce_wide", reduce_wide_spec); ("to_montgomery", to_montgomery_spec);
     ("from_montgomery", from_montgomery_spec);
     ("add_lazy", add_spec Loose); ("sub_lazy", sub_spec Loose); ("neg_lazy", neg_spec Loose);
     ("relax", relax_spec); ("carry", carry_spec); ("mul_lazy", mul_spec); ("square_lazy", square_spec);
     ("mul_add_lazy", mul_add_spec); ("mul_small_lazy", mul_small_spec)].
End Functions.
