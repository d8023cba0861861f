(** * Verification accepts just the signatures that its specification does *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Function Spec.FieldFunctions Spec.Primitives.X25519 Spec.Primitives.Ed25519.
From Fieldsmith Require Import Spec.Primitives.Ed25519Functions Procedure.Tactic Field.KernelsProof Field.Powers.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.EdwardsGroupProof.
From Primitives Require Import shared.curve25519.NumbersProof ed25519.EncodedPointsProof ed25519.PointEncodingProof.
From Primitives Require Import ed25519.PointDecoding ed25519.PointDecodingProof ed25519.HashedScalarProof.
From Primitives Require Import ed25519.TwoMultiplesProof ed25519.Ed25519Verification.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Lemma order_is_small : group_order < 2 ^ 253.
Proof. reflexivity. Qed.

Lemma solved_for_r R P Q : on_curve R -> on_curve P -> on_curve Q ->
  edwards_sum R P = Q <-> R = edwards_sum Q (edwards_negative P).
Proof.
  intros. split; [intros <-; symmetry | intros ->; rewrite (combined_swap edwards : forall a b c, _ -> _ -> _ ->
    edwards_sum (edwards_sum a b) c = edwards_sum (edwards_sum a c) b) by (cbn [member edwards]; auto)];
    now apply (combined_undone edwards).
Qed.

Lemma small_when_encoded P : on_curve P -> encodes_small_order (encoded P) <-> has_small_order P.
Proof.
  intros on. unfold encodes_small_order. rewrite (decoded_encoded _ on).
  split; [intros (? & [= <-] & small); exact small | exists P; auto].
Qed.

Section Meaning.
  Variables public_key message signature : list Z.
  Local Notation commitment := (firstn 32 signature).
  Local Notation s := (from_little_endian (skipn 32 signature)).
  Local Notation k := (hashed_scalar (commitment ++ public_key ++ message)).
  Hypothesis size : length signature = 64%nat.

  Lemma verified_iff : ed25519_verify public_key message signature = true <->
    s < group_order /\ exists A R, decoded public_key = Some A /\ decoded commitment = Some R /\
                                   edwards_sum R (edwards_multiple k A) = base_multiple s.
  Proof.
    unfold ed25519_verify. cbv zeta. rewrite size. generalize k, (base_multiple s). intros hashed [x' y'].
    destruct (decoded public_key) as [A|]; [destruct (decoded commitment) as [R|]|].
    2, 3: split; [discriminate | intros (_ & ? & ? & [=] & [=] & _)].
    destruct (edwards_sum R _) as [x y] eqn:sum. rewrite !andb_true_iff, Z.ltb_lt, !Z.eqb_eq. split.
    - intros (((_ & ?) & <-) & <-). eauto 6.
    - intros (? & ? & ? & [= <-] & [= <-] & same). rewrite sum in same. injection same. auto.
  Qed.

  Lemma accepted_needs : is_32_bytes public_key -> is_accepted_signature public_key message signature ->
    s < group_order /\ exists A, on_curve A /\ encoded A = public_key.
  Proof.
    intros key_bytes [verified _]. destruct (proj1 verified_iff verified) as (small & A & R & found & _).
    split; [exact small|]. exists A. exact (encoded_decoded _ _ key_bytes found).
  Qed.

  Lemma accepted_iff : is_32_bytes commitment -> 0 <= s < 2 ^ 256 ->
    forall A, s < group_order -> on_curve A -> encoded A = public_key ->
    let R := edwards_sum (base_multiple s) (edwards_negative (edwards_multiple k A)) in
    is_accepted_signature public_key message signature <->
    encoded R = commitment /\ ~ has_small_order A /\ ~ has_small_order R.
  Proof.
    intros commitment_bytes s_range A small on key_is. unfold is_accepted_signature. rewrite verified_iff.
    assert (first : on_curve (base_multiple s)) by (rewrite base_multiple_is by exact s_range; apply times_on_curve,
      base_on_curve).
    assert (second : on_curve (edwards_multiple k A)).
    { destruct (hashed_scalar_range (commitment ++ public_key ++ message)) as [natural below].
      rewrite (edwards_multiple_is _ _ on (conj natural (Z.lt_trans _ _ (2 ^ 256) below eq_refl))).
      exact (times_on_curve _ _ on). }
    revert first second. generalize k, (base_multiple s). intros hashed sB first second. set (R := edwards_sum sB _).
    assert (on_R : on_curve R) by exact (sum_on_curve _ _ first (negative_on_curve _ second)).
    rewrite <- key_is, (decoded_encoded _ on), (small_when_encoded _ on). split.
    - intros ((_ & ? & other & [= <-] & found & solves) & large_a & large_r).
      destruct (encoded_decoded _ _ commitment_bytes found) as [on_other encodes].
      rewrite (proj1 (solved_for_r _ _ _ on_other second first) solves) in encodes. fold R in encodes.
      rewrite <- encodes, (small_when_encoded _ on_R) in large_r. exact (conj encodes (conj large_a large_r)).
    - intros [<- large]. rewrite (decoded_encoded _ on_R), (small_when_encoded _ on_R). split; [|exact large].
      split; [exact small|]. exists A, R. do 2 (split; [reflexivity|]).
      exact (proj2 (solved_for_r _ _ _ on_R second first) eq_refl).
  Qed.
End Meaning.

Theorem verify_sound root_chain : chain_fits root_chain root_exponent = true -> sound (verify_routine root_chain).
Proof.
  intros fits. enter. pose proof order_is_small.
  set (text := view m "message" 0 1 (given "length")). set (s := in_base 64 (view m "signature" 32 8 4)).
  assert (s_range : 0 <= s < 2 ^ 256) by (apply (number_of_view_bounds m "signature" 32 8 4); lia).
  assert (first : firstn 32 (view m "signature" 0 1 64) = view m "signature" 0 1 32) by (apply view_firstn; lia).
  assert (second : from_little_endian (skipn 32 (view m "signature" 0 1 64)) = s).
  { rewrite view_skipn by lia. exact (bytes_to_words m "signature" 32). }
  pose proof (view_length m "signature" 0 1 64) as size.
  set (signature := view m "signature" 0 1 64) in size, first, second.
  pose proof (accepted_needs _ text signature size (view_is_32_bytes m "public_key" 0)) as needs.
  pose proof (accepted_iff (view m "public_key" 0 1 32) text signature size) as meaning.
  rewrite second in needs, meaning. rewrite first in meaning.
  specialize (meaning (view_is_32_bytes _ _ _) s_range). clear first second size. subst signature.
  scalar_step. change (number_in LittleEndian ?bytes) with (from_little_endian bytes). rewrite bytes_to_words, view_one.
  fold s. change (Field.modulus HashedScalar.scalars) with group_order. intros canonical%(f_equal (hd 0)).
  cbn [hd] in canonical.
  step. rewrite view_one. intros decoding. step. rewrite canonical. clear canonical.
  destruct (Z.ltb_spec s group_order) as [small | large].
  2: { step; [intros []; reflexivity | intros _]. step. leave. cbv zeta. fold text. right. split; [reflexivity|].
       intros []%needs. lia. }
  destruct decoding as [([= ->] & A & held & key_is) | [[= ->] none]].
  2: { step; [intros []; reflexivity | intros _]. step. leave. cbv zeta. fold text. right. split; [reflexivity|].
       intros (_ & A & on & key_is)%needs. exact (none _ on key_is). }
  specialize (meaning A small (proj1 held) key_is). cbv zeta in meaning. clear needs key_is.
  step; [intros _ | discriminate].
  step. rewrite view_one. intros small_a. specialize (small_a _ (point_is_projective _ _ _ _ held)).
  step. intros commitment%same_words; [|lia]. step. intros key%same_words; [|lia]. change (8 * 4) with 32 in *.
  scalar_step; [cbn [In]; auto|]. rewrite view_halves. settle. rewrite commitment, key, <- app_assoc. fold text.
  clear commitment key. pose proof (hashed_scalar_range (view m "signature" 0 1 32 ++ view m "public_key" 0 1 32 ++
    text)) as k_range.
  set (k := hashed_scalar _) in *. clearbody k. intros hashed.
  scalar_step; [exact (proj1 hashed)|]. intros plain%(plain_scalar hashed).
  rewrite Z.mod_small in plain by exact k_range.
  step; [fold s; lia | lia | exists A; exact held |]. fold s. rewrite plain. intros sum. specialize (sum _ held).
  set (R := edwards_sum _ _) in *. clearbody R.
  step. rewrite view_one. intros small_r. specialize (small_r _ sum). step. intros encoding.
  specialize (encoding _ sum).
  step. leave. cbv zeta. fold text. rewrite meaning, <- encoding, <- (same_encoding_value m9 m "points" "signature").
  cbv beta zeta. set (difference := Z.lor (Z.lor (Z.lor _ _) _) _). clearbody difference. clear - small_a small_r.
  revert small_a small_r. generalize (cell m2 "small_a" 0 8), (cell m8 "small_r" 0 8), (has_small_order A),
    (has_small_order R).
  clear. intros ? ? ? ? [[[= ->] ?] | [[= ->] ?]] [[[= ->] ?] | [[= ->] ?]]; destruct (Z.eqb_spec difference 0);
    (right; split; [reflexivity | tauto]) || (left; split; [reflexivity | tauto]).
Qed.
