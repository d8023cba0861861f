(** * Calls that meet the Poly1305 contracts give the RFC's tag

    [absorbed] describes the calls that a driver may make, in any mixture, and [poly1305_correct]
    finishes with one more multiplication, which is a block of 0, and the tag kernel. *)

From Coq Require Import ZArith List Lia Setoid.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.Primitives.Rfc8439.
From Primitives Require Import shared.BytesProof poly1305.Poly1305Contracts poly1305.Poly1305State poly1305.Poly1305LanesProof.
Import ListNotations.
Local Open Scope Z_scope.

Lemma polynomial_is_horner r ns : poly1305_polynomial r ns = (horner r 0 ns * r) mod p1305.
Proof.
  induction ns as [|n ns IH] using rev_ind; [reflexivity|]. unfold poly1305_polynomial, horner in *.
  rewrite !fold_left_app, IH. cbn [fold_left]. now rewrite <- Zmult_mod_idemp_l, Zplus_mod_idemp_l, Zmult_mod_idemp_l.
Qed.

Lemma tag_contract_correct h s0 s1 tag :
  within (residue 4) h -> postcondition tag_contract (h ++ [s0; s1]) tag ->
  (2 ^ 128 | weighted_sum [1; 2 ^ 64] tag - (residue_at h 0 mod p1305 + weighted_sum [1; 2 ^ 64] [s0; s1])).
Proof.
  intros bounded [_ claims]. pose proof (within_size _ _ bounded) as sized.
  destruct h as [|h0 [|h1 [|h2 [|]]]]; try discriminate. set (x := residue_at [h0; h1; h2] 0).
  assert (range : 0 <= x < 2 * p1305).
  { inversion_clear bounded as [|? ? ? ? low rest]. inversion_clear rest as [|? ? ? ? middle last].
    inversion_clear last as [|? ? ? ? high _]. unfold x, residue_at, p1305.
    cbn [fst snd below residue_weights weighted_sum skipn] in *. lia. }
  destruct (Z_lt_le_dec x p1305) as [small|large].
  - rewrite Z.mod_small by lia. apply (Forall_inv claims). change (x <= p1305 - 1). lia.
  - rewrite <- (Z.mod_unique_pos x p1305 1 (x - p1305)) by lia. exact (Forall_inv (Forall_inv_tail claims) large).
Qed.

(** Every key has two words within the block kernel's bounds, and they are those that the drivers compute. *)
Lemma clamped_words key low high :
  0 <= low < 2 ^ 64 -> little_endian (firstn 16 key) = low + high * 2 ^ 64 ->
  let r0 := Z.land low 0x0ffffffc0fffffff in
  let q := Z.land high 0x0ffffffc0ffffffc / 4 in
  poly1305_r key = r0 + q * 2 ^ 66 /\ 0 <= r0 < 2 ^ 60 /\ 0 <= q < 2 ^ 58.
Proof.
  intros word halves r0 q. unfold poly1305_r. rewrite halves. clear halves.
  assert (masked : forall x mask bits, 0 <= bits -> Z.land x mask mod 2 ^ bits = Z.land x (mask mod 2 ^ bits)).
  { intros x mask bits natural. now rewrite <- !Z.land_ones, Z.land_assoc. }
  set (r := Z.land (low + _) _). set (r1 := Z.land high 0x0ffffffc0ffffffc) in *.
  assert (lower : r mod 2 ^ 64 = r0).
  { unfold r. rewrite masked, Z.land_comm by easy. change (_ mod 2 ^ 64) with (Z.land 0x0ffffffc0fffffff (Z.ones 64)).
    now rewrite <- Z.land_assoc, (Z.land_comm (Z.ones 64)), Z.land_ones, Z.mod_add, Z.mod_small, Z.land_comm. }
  assert (upper : r / 2 ^ 64 = r1).
  { unfold r. now rewrite <- Z.shiftr_div_pow2, Z.shiftr_land, Z.shiftr_div_pow2, Z.div_add, Z.div_small. }
  assert (short0 : r0 mod 2 ^ 60 = r0) by now apply masked.
  assert (short1 : r1 mod 2 ^ 60 = r1) by now apply masked.
  assert (by_four : r1 mod 2 ^ 2 = 0) by (unfold r1; rewrite masked by easy; apply Z.land_0_r).
  unfold q. clearbody r r0 r1. clear masked. Z.div_mod_to_equations. lia.
Qed.

Section Keyed.
  (** The two words that hold the clamped [r]. *)
  Variables r0 q : Z.
  Let r := r0 + q * 2 ^ 66.

  Definition block_call (g : list Z) (low high pad : Z) (out : list Z) : Prop :=
    postcondition block_contract (g ++ [r0; q; low; high; pad]) out.

  Lemma block_call_correct g low high pad out :
    length g = 3%nat -> block_call g low high pad out ->
    length out = 3%nat /\ residue_at out 0 == residue_at g 0 * r + (low + high * 2 ^ 64 + pad * 2 ^ 128).
  Proof.
    intros sized [out_size%within_size stepped%Forall_inv]. split; [exact out_size|].
    destruct g as [|g0 [|g1 [|g2 [|]]]]; try discriminate. etransitivity; [exact stepped|]. apply equal_congruent.
    unfold residue_at, r. cbn [term_value app skipn weighted_sum residue_weights clamped_weights]. ring.
  Qed.

  Definition four_call (g words : list Z) (low high pad : Z) (out : list Z) : Prop :=
    postcondition four_contract (g ++ [r0; q] ++ words ++ [low; high; pad]) out.

  Lemma four_call_correct g words low high pad out :
    length g = 3%nat -> length words = 6%nat -> four_call g words low high pad out ->
    length out = 3%nat /\
    residue_at out 0 == horner r (residue_at g 0) (full_blocks words ++ [low + high * 2 ^ 64 + pad * 2 ^ 128]).
  Proof.
    intros sized six [out_size%within_size stepped%Forall_inv]. split; [exact out_size|].
    destruct g as [|g0 [|g1 [|g2 [|]]]]; try discriminate.
    destruct words as [|w0 [|w1 [|w2 [|w3 [|w4 [|w5 [|]]]]]]]; try discriminate.
    etransitivity; [exact stepped|]. apply equal_congruent. unfold horner, residue_at, r.
    cbn [term_value app skipn weighted_sum residue_weights clamped_weights fold_left full_blocks Nat.add Nat.mul]. ring.
  Qed.

  (** Either scalar kernel leaves what the tag kernel takes. *)
  Lemma block_call_bounds g low high pad out : block_call g low high pad out -> within (residue 4) out.
  Proof. now intros [bounded _]. Qed.

  Lemma four_call_bounds g words low high pad out : four_call g words low high pad out -> within (residue 4) out.
  Proof.
    intros [bounded small%Forall_inv_tail%Forall_inv]. pose proof (within_size _ _ bounded) as sized.
    destruct out as [|h0 [|h1 [|h2 [|]]]]; try discriminate. change (1 * h2 + 0 <= 4) in small.
    inversion_clear bounded as [|? ? ? ? lowest rest]. inversion_clear rest as [|? ? ? ? middle last].
    inversion_clear last as [|? ? ? ? top _]. do 3 (constructor; [cbn [fst snd below] in *; lia|]). constructor.
  Qed.

  (** The table comes from 1, [r] and three calls of the block kernel. *)
  Definition table_calls (table : list Z) : Prop := exists r2 r3 r4,
    block_call [r0; 4 * q; 0] 0 0 0 r2 /\ block_call r2 0 0 0 r3 /\ block_call r3 0 0 0 r4 /\
    postcondition table_contract ([1; 0; 0] ++ [r0; 4 * q; 0] ++ r2 ++ r3 ++ r4) table.

  Lemma table_calls_correct table : table_calls table -> length table = 108%nat /\ has_table r table 0.
  Proof.
    intros (r2 & r3 & r4 & second & third & fourth & spread).
    assert (first : residue_at [r0; 4 * q; 0] 0 = r).
    { unfold residue_at, r. cbn [skipn weighted_sum residue_weights]. ring. }
    apply block_call_correct in second as [size2 second], third as [size3 third], fourth as [size4 fourth]; trivial.
    refine (table_contract_correct r _ _ _ spread).
    intros k small. transitivity (residue_at (nth k [[1; 0; 0]; [r0; 4 * q; 0]; r2; r3; r4] []) 0).
    - clear - size2 size3 small.
      destruct r2 as [|? [|? [|? [|]]]]; try discriminate. destruct r3 as [|? [|? [|? [|]]]]; try discriminate.
      do 5 (destruct k as [|k]; [reflexivity|]). lia.
    - destruct k as [|[|[|[|[|]]]]]; [reflexivity|..|lia]; cbn [nth Z.of_nat Pos.of_succ_nat Pos.succ];
        rewrite ?fourth, ?third, ?second, first; apply equal_congruent; ring.
  Qed.

  (** [absorbed ns g]: the kernels can lead to the accumulator [g] on the coefficients [ns]. *)
  Inductive absorbed : list Z -> list Z -> Prop :=
  | nothing_yet : absorbed [] [0; 0; 0]
  | first_block low high pad : absorbed [low + high * 2 ^ 64 + pad * 2 ^ 128] [low; high; pad]
  | one_block ns g low high pad next :
      absorbed ns g -> block_call g low high pad next -> absorbed (ns ++ [low + high * 2 ^ 64 + pad * 2 ^ 128]) next
  | four_blocks ns g words low high pad next :
      absorbed ns g -> length words = 6%nat -> four_call g words low high pad next ->
      absorbed (ns ++ full_blocks words ++ [low + high * 2 ^ 64 + pad * 2 ^ 128]) next
  | many_blocks ns g table count words next :
      absorbed ns g -> table_calls table ->
      loop_result poly1305_loop count ((g ++ table) ++ words ++ [Z.of_nat count]) next ->
      absorbed (ns ++ full_blocks words) next.

  Lemma absorbed_correct ns g : absorbed ns g -> length g = 3%nat /\ residue_at g 0 == horner r 0 ns.
  Proof.
    induction 1 as [|low high pad|ns g low high pad next _ [sized IH] call|ns g words low high pad next _ [sized IH] six call
                    |ns g table count words next _ [sized IH] [table_size given]%table_calls_correct call];
      [easy| |unfold horner; rewrite fold_left_app; fold (horner r 0 ns)..].
    - split; [reflexivity|]. apply equal_congruent. unfold horner, residue_at.
      cbn [skipn weighted_sum residue_weights fold_left]. ring.
    - apply block_call_correct in call as [next_size ->]; [|assumption]. cbn [fold_left]. now rewrite IH.
    - apply four_call_correct in call as [next_size ->]; trivial. split; [exact next_size|now apply horner_congruent].
    - apply (poly1305_loop_correct r) in call as [next_size%within_size ->]; trivial.
      split; [exact next_size|now apply horner_congruent].
  Qed.

  Theorem poly1305_correct key message h s0 s1 tag :
    poly1305_r key = r0 + q * 2 ^ 66 -> poly1305_s key = s0 + s1 * 2 ^ 64 ->
    absorbed (coefficients message ++ [0]) h -> within (residue 4) h -> postcondition tag_contract (h ++ [s0; s1]) tag ->
    serialize 16 (weighted_sum [1; 2 ^ 64] tag) = poly1305 key message.
  Proof.
    intros is_r is_s [_ multiplied]%absorbed_correct bounded tagged.
    apply tag_contract_correct in tagged; [|exact bounded].
    unfold horner in multiplied. rewrite fold_left_app in multiplied. fold (horner r 0 (coefficients message)) in multiplied.
    cbn [fold_left] in multiplied. rewrite Z.add_0_r in multiplied. destruct multiplied as [k reduced%Z.sub_move_r].
    rewrite reduced, (Z.add_comm (k * p1305)), Z_mod_plus_full, <- polynomial_is_horner in tagged.
    apply serialize_congruent. rewrite is_r, is_s.
    replace (s0 + s1 * 2 ^ 64) with (weighted_sum [1; 2 ^ 64] [s0; s1]) by (cbn [weighted_sum]; ring). exact tagged.
  Qed.
End Keyed.
