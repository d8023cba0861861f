(** * The standard's functions in terms of the group

    [valid_point] accepts both encodings of every point but infinity, and gives only points. [secret_multiple] is the
    multiple in the group. *)

From Coq Require Import ZArith Zpow_facts List Bool Lia.
From Fieldsmith Require Import Spec.Primitives.Sha512 Spec.Primitives.P256Ecdh.
From Fieldsmith Require Import Base.Congruence Exponent.Roots Exponent.RootsProof Primes.P256Proof.
From Primitives Require Import shared.AbelianGroupProof shared.BigEndianProof.
From Primitives Require Import p256.P256Curve p256.GroupLawProof p256.OrderProof.
Local Open Scope Z_scope.

Local Notation p := p256_prime.

Lemma word_sizes : p < 2 ^ 256 /\ p256_order < 2 ^ 256.
Proof. now vm_compute. Qed.

Lemma secret_multiple_value scalar xy : is_point (Some xy) ->
  let k := from_big_endian scalar in
  secret_multiple scalar xy = if (0 <? k) && (k <? p256_order) then k ⋅ Some xy else None.
Proof.
  intros valid k. unfold secret_multiple. fold k. pose proof word_sizes.
  destruct (Z.ltb_spec 0 k), (Z.ltb_spec k p256_order); cbn [andb]; [|reflexivity ..].
  rewrite times_multiple. apply (multiple_by_bits p256_group); [exact valid | lia |].
  intros sum i _. destruct (Z.testbit _ _); [reflexivity | apply sum_infinity].
Qed.

Lemma curve_equation x y : y * y mod p = right_side x <-> y * y == x * x * x - 3 * x + curve_b [mod p].
Proof. rewrite right_side_value. split; [now split | now intros []]. Qed.

Lemma on_curve_accepts x y : is_point (Some (x, y)) -> on_curve x y = Some (x, y).
Proof. unfold on_curve. now intros ([_ ->%Z.ltb_lt] & [_ ->%Z.ltb_lt] & ->%curve_equation%Z.eqb_eq). Qed.

(** The y that a compressed point's first byte chooses. *)
Definition chosen_root (form x : Z) : Z :=
  let root := Zpow_mod (right_side x) ((p + 1) / 4) p in if root mod 2 =? form mod 2 then root else p - root.

Lemma root_range a e : 0 <= Zpow_mod a e p < p.
Proof. rewrite Zpow_mod_correct by (pose proof sizes; lia). apply residue_range. Qed.

Lemma chosen_root_right x y : is_point (Some (x, y)) -> chosen_root (2 + y mod 2) x = y.
Proof.
  intros valid. unfold chosen_root. set (root := Zpow_mod _ _ _).
  assert (other : is_point (Some (x, root))).
  { destruct valid as (? & _ & equation). split; [assumption|]. split; [apply root_range|].
    subst root. rewrite (power_congruent_mod p p256_prime_is_prime).
    transitivity (right_side x); [|rewrite right_side_value; apply residue_congruent].
    replace ((p + 1) / 4) with (root_exponent p) by now vm_compute.
    apply congruent_divides, (root_three_mod_four p p256_prime_is_prime _ y); [now vm_compute|].
    apply congruent_divides. rewrite equation, right_side_value. apply residue_congruent. }
  clearbody root. destruct sizes as (_ & odd & _).
  destruct (opposed_ordinates _ _ _ other valid), (Z.eqb_spec (root mod 2) ((2 + y mod 2) mod 2));
    Z.div_mod_to_equations; lia.
Qed.

Lemma coordinate_read x : 0 <= x < p -> from_big_endian (to_big_endian 32 x) = x.
Proof. intros. apply from_to_big_endian. pose proof word_sizes. lia. Qed.

Theorem compressed_accepted x y : is_point (Some (x, y)) ->
  valid_point (2 + y mod 2 :: to_big_endian 32 x) = Some (x, y).
Proof.
  intros valid. unfold valid_point. cbn [hd tl length].
  rewrite firstn_all2, to_big_endian_length, coordinate_read, andb_false_r by (apply valid || reflexivity).
  replace ((2 + y mod 2) / 2) with 1 by (Z.div_mod_to_equations; lia).
  fold (chosen_root (2 + y mod 2) x). rewrite chosen_root_right by assumption. exact (on_curve_accepts x y valid).
Qed.

Theorem uncompressed_accepted x y : is_point (Some (x, y)) ->
  valid_point (4 :: to_big_endian 32 x ++ to_big_endian 32 y) = Some (x, y).
Proof.
  intros valid.
  change (on_curve (from_big_endian (to_big_endian 32 x)) (from_big_endian (to_big_endian 32 y)) = Some (x, y)).
  rewrite !coordinate_read by apply valid. exact (on_curve_accepts x y valid).
Qed.
