(** * Fields and their representations

    An element of the integers modulo [modulus] is an array of limbs, least significant first,
    whose value is a weighted sum. Each limb is a word of 32 or 64 bits. A strategy fixes the weights
    and the bounds. Nothing here needs the modulus to be prime. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Contract Spec.Numerals.
Import ListNotations.
Local Open Scope bool_scope.
Local Open Scope Z_scope.

Inductive strategy :=
  (** Full words holding x * R mod p, below p. *)
| Montgomery
  (** Full words holding any value congruent to x. *)
| Saturated
  (** The bits of p spread evenly over the limbs, which leaves room for carries. *)
| Unsaturated
  (** Limbs of 52 bits, or 26 in a word of 32, and a shorter last one, as in libsecp256k1. *)
| Dettman.

Inductive word_kind := Word32 | Word64.

(** Where a kind of word is expected, a field stands for its own. *)
Record field := { modulus : Z; field_strategy : strategy; limb_count : nat; field_word :> word_kind }.

Definition word_bits (w : word_kind) : Z := match w with Word32 => 32 | Word64 => 64 end.
Definition word_bytes (w : word_kind) : nat := match w with Word32 => 4 | Word64 => 8 end.
Definition dettman_bits (w : word_kind) : Z := match w with Word32 => 26 | Word64 => 52 end.

Definition divide_up (a b : Z) : Z := (a + b - 1) / b.

(** Every modulus is written p = 2^k - c, with k = [modulus_bits] and c = [modulus_offset]. *)
Definition modulus_bits (p : Z) : Z := Z.log2 p + 1.
Definition modulus_offset (p : Z) : Z := 2 ^ modulus_bits p - p.
Definition byte_count (p : Z) : nat := Z.to_nat (divide_up (modulus_bits p) 8).

(** How many words p fills, and how many of 64 bits. *)
Definition full_count (w : word_kind) (p : Z) : nat := Z.to_nat (divide_up (modulus_bits p) (word_bits w)).
Definition word_count (p : Z) : nat := full_count Word64 p.

(** R, the first power of 2^32 or of 2^64 above p. *)
Definition radix (w : word_kind) (p : Z) : Z := 2 ^ (word_bits w * Z.of_nat (full_count w p)).

(** Whether p = 2^k - 2^(k/2) - 1, as for P-448. *)
Definition is_golden (p : Z) : bool :=
  Z.even (modulus_bits p) && (modulus_offset p =? 2 ^ (modulus_bits p / 2) + 1).

(** ** Limbs *)

(** Limb [i] weighs 2^[limb_position f i]. *)
Definition limb_position (f : field) (i : nat) : Z :=
  match field_strategy f with
  | Montgomery | Saturated => word_bits f * Z.of_nat i
  | Unsaturated => divide_up (modulus_bits (modulus f) * Z.of_nat i) (Z.of_nat (limb_count f))
  | Dettman => dettman_bits f * Z.of_nat i
  end.

Definition limb_width (f : field) (i : nat) : Z :=
  match field_strategy f with
  | Dettman => Z.min (dettman_bits f) (modulus_bits (modulus f) - limb_position f i)
  | _ => limb_position f (S i) - limb_position f i
  end.

Definition each_limb {A} (f : field) (g : nat -> A) : list A := map g (seq 0 (limb_count f)).
Definition limb_weights (f : field) : list Z := each_limb f (fun i => 2 ^ limb_position f i).
Definition limb_widths (f : field) : list Z := each_limb f (limb_width f).

(** Each limb within its own width, so that a value has one representation. *)
Definition exact_bounds (f : field) : list interval := each_limb f (fun i => (0, 2 ^ limb_width f i - 1)).

(** What a multiplication returns. These are the bounds of Fiat Cryptography's generated C; Dettman's
    lie within libsecp256k1's magnitude 1. Montgomery elements are also below p, which no limb bound says. *)
Definition tight_bounds (f : field) : list interval :=
  each_limb f (fun i =>
    let size := 2 ^ limb_width f i in
    match field_strategy f with
    | Montgomery | Saturated => (0, size - 1)
    | Unsaturated => (0, size)
    | Dettman => (0, if Nat.eqb (S i) (limb_count f) then 3 * size / 2 - 1 else 2 * (size - 1))
    end).

(** What a multiplication accepts: there is room for a sum or a difference of two tight elements.
    Dettman's are libsecp256k1's magnitude 8. *)
Definition loose_bounds (f : field) : list interval :=
  each_limb f (fun i =>
    let size := 2 ^ limb_width f i in
    match field_strategy f with
    | Montgomery | Saturated => (0, size - 1)
    | Unsaturated => (0, 3 * size)
    | Dettman => (0, 16 * (size - 1))
    end).

(** ** Which strategy suits which modulus

    These rules only choose and explain. No theorem relies on them. *)

Local Open Scope string_scope.
Local Open Scope Z_scope.

Definition first_failure (checks : list (bool * string)) : option string :=
  option_map snd (find (fun check => negb (fst check)) checks).

Definition unsaturated_checks (w : word_kind) (p : Z) (n : nat) : list (bool * string) :=
  let limbs := Z.of_nat n in
  let widest := divide_up (modulus_bits p) limbs in
  let narrowest := modulus_bits p / limbs in
  (* A bound on how much a product grows when it wraps around past 2^k. *)
  let growth := if is_golden p then 4 else modulus_offset p in
  [ (growth <? 2 ^ 26, "unsaturated needs p = 2^k - c with c below 2^26 or equal to 2^(k/2) + 1");
    (2 <=? limbs, "unsaturated needs at least 2 limbs");
    (negb (is_golden p) || (Z.even limbs && (4 <=? limbs)),
     "p = 2^k - 2^(k/2) - 1 needs an even number of unsaturated limbs, at least 4");
    match w with
    | Word64 =>
        ((12 * growth * 2 ^ widest <? 2 ^ 64) && (18 * growth * limbs * 2 ^ (2 * widest) <? 2 ^ 127),
         "the limbs are too wide: their products would overflow 128 bits")
    | Word32 =>
        (* Room for one product of loose limbs, or for a golden p two of loose limbs by tight ones. *)
        ((widest <=? 28) && ((if is_golden p then 15 else 9 * growth) * limbs * 2 ^ (2 * widest) <? 2 ^ 64),
         "the limbs are too wide: their products would overflow 64 bits")
    end;
    ((8 <=? narrowest) && (16 * growth <? 2 ^ narrowest),
     "the limbs are too narrow: with p = 2^k - c, each needs at least 8 bits, and 4 more than c") ].

Definition dettman_count (w : word_kind) (p : Z) : nat := Z.to_nat (divide_up (modulus_bits p) (dettman_bits w)).

Definition strategy_checks (f : field) : list (bool * string) :=
  let p := modulus f in
  let n := limb_count f in
  let bits := decimal (word_bits f) in
  let full_words :=
    (Nat.eqb n (full_count f p), "full limbs are as many as the " ++ bits ++ "-bit words of the modulus") in
  match field_strategy f with
  | Montgomery => [ full_words ]
  | Saturated =>
      let excess_bits := 5 * word_bits f / 8 in
      [ (2 ^ word_bits f <? p, "saturated needs a modulus of more than " ++ bits ++ " bits");
        (radix f p mod p <? 2 ^ excess_bits,
         "saturated needs R mod p below 2^" ++ decimal excess_bits ++ ", R being the first power of 2^" ++ bits
         ++ " above p");
        full_words ]
  | Unsaturated => unsaturated_checks f p n
  | Dettman =>
      let width := dettman_bits f in
      let spare := width * Z.of_nat (dettman_count f p) - modulus_bits p in
      let shortest := word_bits f / 2 in
      [ (Nat.leb 3 (dettman_count f p) && (4 <=? spare) && (spare <=? width - shortest),
         "dettman needs a modulus that fills two or more " ++ decimal width ++ "-bit limbs and a last one of "
         ++ decimal shortest ++ " to " ++ decimal (width - 4) ++ " bits");
        (modulus_offset p * 2 ^ spare <? 2 ^ 37,
         "dettman needs 2^(" ++ decimal width ++ "n) mod p below 2^37, for n limbs");
        (Nat.eqb n (dettman_count f p), "dettman has one limb for every " ++ decimal width ++ " bits of the modulus") ]
  end.

(** Why the strategy or the limb count does not suit the modulus; [None] if they do. *)
Definition unsuitable (f : field) : option string :=
  first_failure
    ((3 <=? modulus f, "the modulus must be at least 3")
     :: (Z.odd (modulus f), "the modulus must be odd")
     :: (modulus_bits (modulus f) <=? 1024, "the modulus must have at most 1024 bits")
     :: strategy_checks f).

Definition suitable (f : field) : bool := match unsuitable f with None => true | Some _ => false end.

(** Unsaturated fields get the fewest limbs that suit, as they do in Fiat Cryptography. *)
Definition default_limb_count (w : word_kind) (p : Z) (s : strategy) : nat :=
  match s with
  | Montgomery | Saturated => full_count w p
  | Dettman => dettman_count w p
  | Unsaturated =>
      let counts := seq 2 (2 * full_count w p) in
      let suits n := suitable {| modulus := p; field_strategy := s; limb_count := n; field_word := w |} in
      match find suits counts with Some n => n | None => last counts 2%nat end
  end.

Definition field_with (w : word_kind) (p : Z) (s : strategy) : field :=
  {| modulus := p; field_strategy := s; limb_count := default_limb_count w p s; field_word := w |}.

(** Words of 32 bits are for portable code, which has no carry flag. There it pays to have a third more limbs
    and no carries between the products. *)
Definition default_strategy (w : word_kind) (p : Z) : strategy :=
  let spread := field_with w p Unsaturated in
  let saturates := suitable (field_with w p Saturated) in
  let worth_spreading :=
    match w with Word32 => Nat.leb (3 * limb_count spread) (4 * full_count w p) | Word64 => negb saturates end in
  if worth_spreading && ((modulus_offset p <? 2 ^ 16) || is_golden p) && suitable spread then Unsaturated
  else if saturates then Saturated
  else Montgomery.
