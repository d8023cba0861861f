(** * Bytes decode to a point just if they are its encoding *)

From Coq Require Import ZArith Zpow_facts List Lia.
From Fieldsmith Require Import Spec.Primitives.Rfc8439 Spec.Primitives.X25519 Spec.Primitives.Ed25519.
From Fieldsmith Require Import Primes.Curve25519Proof.
From Primitives Require Import shared.BytesProof shared.curve25519.Edwards shared.curve25519.EdwardsGroupProof.
From Primitives Require Import ed25519.PointDecoding.
Import ListNotations.
Local Open Scope Z_scope.

Local Notation p := p25519.
Local Notation d := edwards_d.

Lemma p_is : p = 2 ^ 255 - 19.
Proof. reflexivity. Qed.

Lemma residue_range x : 0 <= x mod p < p.
Proof. now apply Z.mod_pos_bound. Qed.

(** ** Numbers of 32 bytes *)

Lemma to_32_bytes_is n : to_32_bytes n = serialize 32 n.
Proof.
  unfold to_32_bytes. generalize 32%nat. intros count. revert n.
  induction count as [|count IH]; intros n; [reflexivity|]. cbn [serialize seq map].
  rewrite <- IH, <- seq_shift, map_map, Z.div_1_r. f_equal. apply map_ext. intros i.
  now rewrite Nat2Z.inj_succ, Z.pow_succ_r, Z.div_div by lia.
Qed.

Lemma to_32_bytes_value n : 0 <= n < 2 ^ 256 -> from_little_endian (to_32_bytes n) = n.
Proof. intros small. rewrite to_32_bytes_is. exact (eq_trans (serialize_value 32 n) (Z.mod_small _ _ small)). Qed.

Lemma encoded_length P : length (encoded P) = 32%nat.
Proof. now destruct P. Qed.

Lemma encoded_parts x y : 0 <= y < p ->
  from_little_endian (encoded (x, y)) mod 2 ^ 255 = y /\ from_little_endian (encoded (x, y)) / 2 ^ 255 = x mod 2.
Proof. rewrite p_is. intros. unfold encoded. rewrite to_32_bytes_value; Z.div_mod_to_equations; lia. Qed.

(** ** The x of a given y *)

Lemma curve_fraction x y : on_curve (x, y) <-> 0 <= x < p /\ 0 <= y < p /\ (d * y * y + 1) * (x * x) === y * y - 1.
Proof.
  split.
  - intros on. do 2 (split; [apply on|]). congruent_using (curve_equation _ _ on) 1.
  - intros (? & ? & fraction). do 2 (split; [assumption|]). apply same_residue. congruent_using fraction 1.
Qed.

Lemma denominator_nonzero y : nonzero (d * y * y + 1).
Proof.
  intros zero. assert (y === 0) as null.
  { apply (d_is_no_square root_of_minus_one). rewrite root_squared. congruent_using zero (-1). }
  assert (nonzero 1) as one by by_factors. apply one. rewrite <- zero. algebra [null].
Qed.

Lemma two_roots x x' y : on_curve (x, y) -> on_curve (x', y) -> x' = x \/ x' = p - x.
Proof.
  intros (? & _ & one)%curve_fraction (? & _ & other)%curve_fraction. rewrite <- one in other.
  apply (cancel _ _ _ (denominator_nonzero y)), (same_square p p25519_is_prime) in other as [|opposite].
  - left. now apply (congruent_small p).
  - destruct (Z.eq_dec x 0) as [->|]; [left | right]; apply (congruent_small p); try assumption; [lia|].
    rewrite opposite. congruent_using (modulus_congruent p) (-1).
Qed.

Lemma same_parity x x' y : on_curve (x, y) -> on_curve (x', y) -> x' mod 2 = x mod 2 -> x' = x.
Proof.
  intros one other. destruct (two_roots _ _ _ one other) as [| ->]; [trivial|]. rewrite p_is. clear.
  Z.div_mod_to_equations. lia.
Qed.

(** The ((p - 1) / 4)th power of a square is 1 or -1, unless the square is 0. *)
Lemma root_power square t : square === t * t ->
  let g := square ^ root_exponent in t * square * g * g === t \/ t * square * g * g === - t.
Proof.
  intros is_square. cbv zeta. destruct (congruent_decide p t 0) as [zero | unit].
  { left. generalize (square ^ root_exponent). intros. algebra [zero]. }
  apply (fermat_congruent p p25519_is_prime) in unit. change (p - 1) with (4 + 2 * root_exponent * 4) in unit.
  assert (0 <= root_exponent) as natural by now vm_compute. revert natural unit. generalize root_exponent.
  intros e ? unit.
  rewrite Z.pow_add_r, !Z.pow_mul_r, Z.pow_2_r, <- is_square in unit by lia. revert unit. generalize (square ^ e).
  intros g unit. destruct (same_square p p25519_is_prime (square * g * g) 1) as [sign | sign].
  - rewrite is_square. congruent_using unit 1.
  - left. congruent_using sign t.
  - right. congruent_using sign t.
Qed.

(** ** Decoding *)

Definition candidates (square : Z) : list Z :=
  let guess := Zpow_mod square ((p + 3) / 8) p in
  flat_map (fun x => [x mod p; - x mod p]) [guess; guess * Zpow_mod 2 ((p - 1) / 4) p].

Lemma point_with_is y parity : let square := over (y * y - 1) (d * y * y + 1) in
  point_with y parity
  = if y <? p
    then option_map (fun x => (x, y))
           (find (fun x => (x * x mod p =? square) && (x mod 2 =? parity))%bool (candidates square))
    else None.
Proof. exact eq_refl. Qed.

Lemma candidates_range square x : In x (candidates square) -> 0 <= x < p.
Proof. intros (root & _ & [<- | [<- | []]])%in_flat_map; apply residue_range. Qed.

Lemma candidates_complete square x : 0 <= x < p -> square === x * x -> In x (candidates square).
Proof.
  intros small is_square. unfold candidates. cbv zeta.
  assert (root : Zpow_mod 2 ((p - 1) / 4) p = root_of_minus_one) by (vm_compute; reflexivity). rewrite root. clear root.
  pose proof (power_congruent_mod p p25519_is_prime square ((p + 3) / 8)) as guessed.
  revert guessed. generalize (Zpow_mod square ((p + 3) / 8) p). intros guess guessed.
  change ((p + 3) / 8) with (Z.succ root_exponent) in guessed. rewrite Z.pow_succ_r in guessed by now vm_compute.
  pose proof (root_power _ _ is_square) as sign. cbv zeta in sign. revert guessed sign.
  generalize (square ^ root_exponent).
  intros g guessed sign. apply in_flat_map.
  assert (both : forall root, root * root === x * x -> In x [root mod p; - root mod p]).
  { intros root [same | same]%symmetry%(same_square p p25519_is_prime); [left | right; left];
      apply (congruent_small p); auto using residue_range; now rewrite residue_congruent. }
  destruct sign as [sign | sign]; [exists guess; split; [now left|] | eexists; split; [right; now left|]]; apply both.
  - transitivity (x * (x * square * g * g)); [algebra [guessed is_square] | now rewrite sign].
  - transitivity (- x * (x * square * g * g)); [algebra [guessed is_square root_squared] | rewrite sign; algebra].
Qed.

Lemma square_test x y : 0 <= x < p -> 0 <= y < p -> x * x mod p = over (y * y - 1) (d * y * y + 1) <-> on_curve (x, y).
Proof.
  intros ? ?. rewrite curve_fraction. split.
  - intros same. do 2 (split; [assumption|]).
    rewrite <- (residue_congruent p (x * x)), same, Z.mul_comm. apply over_value, denominator_nonzero.
  - intros (_ & _ & fraction). symmetry. apply over_unique; [apply denominator_nonzero | apply residue_range|].
    rewrite residue_congruent. congruent_using fraction 1.
Qed.

Lemma point_with_sound y parity P : 0 <= y -> point_with y parity = Some P ->
  exists x, P = (x, y) /\ on_curve P /\ x mod 2 = parity.
Proof.
  intros ?. rewrite point_with_is. destruct (Z.ltb_spec y p); [|discriminate].
  destruct (find _ _) as [x|] eqn:found; [|discriminate]. intros [= <-]. exists x.
  apply find_some in found as [small%candidates_range [root%Z.eqb_eq odd%Z.eqb_eq]%andb_prop].
  apply square_test in root; auto.
Qed.

Lemma point_with_complete x y : on_curve (x, y) -> point_with y (x mod 2) = Some (x, y).
Proof.
  intros on. pose proof on as (x_small & y_small & _). destruct (point_with y (x mod 2)) as [P|] eqn:found.
  - apply point_with_sound in found as (x' & -> & other & parity); [|apply y_small].
    now rewrite (same_parity _ _ _ on other parity).
  - rewrite point_with_is, (proj2 (Z.ltb_lt y p)) in found by apply y_small.
    apply square_test in on; [|assumption ..]. rewrite <- on in found.
    destruct (find _ _) eqn:none in found; [discriminate|].
    apply find_none with (x := x) in none; [now rewrite !Z.eqb_refl in none|].
    apply candidates_complete, residue_congruent. assumption.
Qed.

Theorem decoded_encoded P : on_curve P -> decoded (encoded P) = Some P.
Proof.
  destruct P as [x y]. intros on. unfold decoded. cbv zeta. destruct (encoded_parts x y) as [-> ->]; [apply on|].
  now apply point_with_complete.
Qed.

Lemma encoded_injective P Q : on_curve P -> on_curve Q -> encoded P = encoded Q -> P = Q.
Proof. intros one%decoded_encoded other%decoded_encoded same. congruence. Qed.

Definition is_32_bytes (bytes : list Z) : Prop := bytes = to_32_bytes (from_little_endian bytes).

Theorem encoded_decoded bytes P : is_32_bytes bytes -> decoded bytes = Some P -> on_curve P /\ encoded P = bytes.
Proof.
  intros spelt (x & -> & on & parity)%point_with_sound; [|now apply Z.mod_pos_bound]. split; [assumption|].
  refine (eq_trans _ (eq_sym spelt)). unfold encoded. rewrite parity. apply f_equal. clear. Z.div_mod_to_equations. lia.
Qed.
