(** * The procedures on one scalar compute the function of RFC 7748 *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.X25519Functions Spec.Primitives.Ed25519 Procedure.Tactic.
From Fieldsmith Require Import Field.ElementsProof Field.KernelsProof Formula.Kernel Formula.KernelProof.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.EdwardsGroupProof.
From Primitives Require Import shared.curve25519.Numbers shared.curve25519.NumbersProof shared.curve25519.CombProof.
From Primitives Require Import x25519.Ladder x25519.LadderProof x25519.BirationalProof x25519.X25519Procedures.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation f := field25519.
Local Notation p := p25519.

Lemma over_congruent a b a' b' : a === a' -> b === b' -> over a b = over a' b'.
Proof. intros above below. apply (over_scaled 1); [by_factors | rewrite above | rewrite below]; algebra. Qed.

Lemma times_inverse_is a b inverse : inverse === over 1 b -> (a * inverse) mod p = over a b.
Proof.
  intros inverts. apply (congruent_small p); [now apply Z.mod_pos_bound | apply over_range|].
  rewrite residue_congruent, inverts, !over_power. generalize (p - 2). intros. congruent_ring.
Qed.

Lemma store_product_sound : sound store_product.
Proof.
  enter.
  step; [apply view_is_element ..|]. intros product%represents_residue.
  step; [apply view_is_element|]. intros reduced%reduced_number.
  step. intros copied. leave. change (Field.modulus f) with p in *.
  rewrite bytes_of_number, copied, reduced. f_equal.
  apply (congruent_small p); [now apply Z.mod_pos_bound ..|]. now rewrite !residue_congruent.
Qed.
#[export] Hint Resolve store_product_sound : routines.

Lemma store_quotient_sound : sound store_quotient.
Proof.
  enter. step; [apply view_is_element|]. intros inverse%represents_residue.
  step. intros stored. leave. rewrite stored. now apply f_equal, times_inverse_is.
Qed.
#[export] Hint Resolve store_quotient_sound : routines.

(** ** The ladder *)

Lemma swap_computed m k bit : cell m "bits" 0 40 = k -> 0 <= bit < 255 ->
  word (cell m "bits" (bit / 2 ^ 3) 4 / 2 ^ (bit mod 2 ^ 3) mod 2 ^ 2 + 1) / 2 ^ 1 mod 2 ^ 1 mod 2 ^ 64
  = Z.b2z (xorb (Z.testbit k (bit + 1)) (Z.testbit k bit)).
Proof.
  intros <- ?. rewrite <- (Z.add_0_r bit) at 4. rewrite <- !bits_from_value by lia. change (2 ^ 3) with 8.
  generalize (cell m "bits" (bit / 8) 4 / 2 ^ (bit mod 8)). intros window.
  rewrite <- !(Z.mod_pow2_bits_low window 2) by easy. pose proof (Z.mod_pos_bound window (2 ^ 2) eq_refl) as small.
  revert small. generalize (window mod 2 ^ 2). intros low ?.
  now assert (low = 0 \/ low = 1 \/ low = 2 \/ low = 3) as [-> | [-> | [-> | ->]]] by lia.
Qed.

Lemma all_zeros m array :
  Z.b2z (0 <? Z.lor (Z.lor (Z.lor (cell m array 0 8) (cell m array 8 8)) (cell m array 16 8)) (cell m array 24 8))
  = if forallb (Z.eqb 0) (view m array 0 1 32) then 0 else 1.
Proof.
  assert (bytes : forall xs, Forall (fun x => 0 <= x < 256) xs ->
                    0 <= from_little_endian xs /\ forallb (Z.eqb 0) xs = (from_little_endian xs =? 0)).
  { induction 1 as [|x xs ? _ [? IH]]; [easy|]. cbn [forallb from_little_endian fold_right]. rewrite IH.
    fold (from_little_endian xs). split; [lia|]. apply Bool.eq_iff_eq_true. rewrite Bool.andb_true_iff, !Z.eqb_eq. lia.
    }
  rewrite (proj2 (bytes _ (view_bounds m array 0 1 32))), <- words_as_bytes, view_of_four. cbn [in_base fold_right].
  generalize (cell_word m array 0), (cell_word m array 8), (cell_word m array 16), (cell_word m array 24).
  generalize (cell m array 0 8), (cell m array 8 8), (cell m array 16 8), (cell m array 24 8). intros a b c d ? ? ? ?.
  assert (0 <= Z.lor (Z.lor (Z.lor a b) c) d) by (rewrite !Z.lor_nonneg; lia).
  assert (Z.lor (Z.lor (Z.lor a b) c) d = 0 <-> a = 0 /\ b = 0 /\ c = 0 /\ d = 0) by (rewrite !Z.lor_eq_0_iff; tauto).
  destruct (Z.ltb_spec 0 (Z.lor (Z.lor (Z.lor a b) c) d)); destruct (_ =? 0) eqn:zero; try reflexivity.
  - apply Z.eqb_eq in zero. lia.
  - apply Z.eqb_neq in zero. lia.
Qed.

Lemma ladder_started m u : represents f narrow (view m "state" 64 8 4) u ->
  view m "state" 0 8 8 = [1; 0; 0; 0; 0; 0; 0; 0] -> view m "state" 96 8 4 = [1; 0; 0; 0] ->
  holds_ladder f (view m "state" 0 8 16) (ladder_start u).
Proof.
  intros held%represent_all_one first last.
  change (view m "state" 0 8 16) with (view m "state" 0 8 8 ++ view m "state" 64 8 4 ++ view m "state" 96 8 4).
  rewrite first, last. apply (represent_all_app _ _ _ _ [1; 0] [u; 1]), (represent_all_app _ _ _ _ [u] [1] held).
  - exact (constant_words_represent [1; 0]).
  - exact (constant_words_represent [1]).
Qed.

Definition bits_below (k count : Z) : list bool :=
  map (fun t => Z.testbit k (Z.of_nat t)) (rev (seq 0 (Z.to_nat count))).

Lemma bits_below_top k count : 0 < count -> bits_below k count = Z.testbit k (count - 1) :: bits_below k (count - 1).
Proof.
  intros. unfold bits_below. replace (Z.to_nat count) with (S (Z.to_nat (count - 1))) by lia.
  rewrite seq_S, rev_unit. cbn [map Nat.add]. now rewrite Z2Nat.id by lia.
Qed.

Lemma x25519_is scalar point :
  x25519 scalar point
  = to_32_bytes (multiple_of_point p a24_25519 (u_coordinate point) (bits_below (clamped
    (from_little_endian scalar)) 255)).
Proof. reflexivity. Qed.

Lemma ladder_from_start u bits :
  fold_left (ladder_turn p a24_25519 u) bits (ladder_start u, false) = ladder p a24_25519 u bits.
Proof. reflexivity. Qed.

Lemma clamped_ends n : Z.testbit (clamped n) 255 = false /\ Z.testbit (clamped n) 0 = false.
Proof. rewrite !Z.testbit_false by easy. unfold clamped. Z.div_mod_to_equations. lia. Qed.

Lemma ladder_of_nine k : 0 <= k < 2 ^ 255 ->
  multiple_of_point p a24_25519 (u_coordinate (to_32_bytes 9)) (bits_below k 255)
  = over (1 + snd (times k base_point)) (1 - snd (times k base_point)).
Proof.
  replace (u_coordinate (to_32_bytes 9)) with 9 by (vm_compute; reflexivity). unfold bits_below.
  change (Z.to_nat 255) with 255%nat. apply ladder_on_nine.
Qed.

Lemma bits_number m array offset : number_of 1 (view m array offset 1 40) = cell m array offset 40.
Proof. now rewrite number_of_view. Qed.

Lemma start_ladder_sound : sound start_ladder.
Proof.
  enter. set (u := u_coordinate (view m "point" 0 1 32)).
  step. intros scalar. step. intros copied. step. intros cleared. step. intros loaded.
  step. intros first. step. intros third. step. intros last.
  assert (coordinate : represents f Tight (view m3 "u" 0 8 4) u).
  { replace u with (in_base 64 (view m3 "u" 0 8 4)). apply represents_number, view_is_element. }
  assert (bits : cell m2 "bits" 0 40 = scalar_of (view m "scalar" 0 1 32)).
  { unfold scalar_of. rewrite <- scalar. apply scalar_taken; settle; assumption. }
  assert (started : holds_ladder f (view m6 "state" 0 8 16) (ladder_start u)).
  { apply ladder_started; settle; [|assumption ..]. rewrite third. apply narrow_if_small; [assumption|].
    rewrite loaded. apply Z.mod_pos_bound. reflexivity. }
  leave. rewrite bits_number. auto.
Qed.
#[export] Hint Resolve start_ladder_sound : routines.

Theorem x25519_sound : sound x25519_routine.
Proof.
  enter. set (n := from_little_endian (view m "scalar" 0 1 32)). set (u := u_coordinate (view m "point" 0 1 32)).
  destruct (clamped_ends n) as [top bottom].
  step. rewrite bits_number. unfold scalar_of. fold n u. intros (started & coordinate & bits). step.
  loop (fun bit => [("bit", bit)]) (fun _ => [Slice "state" 0 128])
       (fun bit now => 0 <= bit <= 255 /\ exists s, holds_ladder f (view now "state" 0 8 16) s /\
          fold_left (ladder_turn p a24_25519 u) (bits_below (clamped n) bit) (s, Z.testbit (clamped n) bit)
          = ladder p a24_25519 u (bits_below (clamped n) 255))
       (fun bit => bit) 255.
  - split; [lia|]. exists (ladder_start u). rewrite top. split; [exact started | apply ladder_from_start].
  - intros bit now ? (? & s & held & rest) ?. step.
    step; unfold ready_to_step; read_values; rewrite (swap_computed _ _ _ bits), Z.sub_add by lia.
    { do 3 eexists. exact (conj held (conj coordinate eq_refl)). }
    intros stepped. specialize (stepped _ _ _ (conj held (conj coordinate eq_refl))).
    again (bit - 1). split; [lia|]. eexists. split; [exact stepped|]. rewrite <- rest, (bits_below_top _ bit) by lia.
    reflexivity.
  - intros bit now ? (_ & s & held & all) ->. rewrite bottom in all. change (fold_left _ _ _) with (s, false) in all.
    step. intros stored. leave. split; [|apply all_zeros]. rewrite stored, x25519_is, multiple_of_point_is. fold n u.
    rewrite <- all. apply f_equal, over_congruent.
    + apply (represents_residue (element_at 0 _ _ _ _ _ held ltac:(cbn; lia) ltac:(lia))).
    + apply (represents_residue (element_at 1 _ _ _ _ _ held ltac:(cbn; lia) ltac:(lia))).
Qed.

(** ** The public key *)

Theorem x25519_base_sound avx2 : sound (x25519_base_routine avx2).
Proof.
  enter. pose proof (clamped_range (from_little_endian (view m "scalar" 0 1 32))).
  step. intros scalar. step. rewrite scalar, base_multiple_is by lia. intros (_ & z & unit%nonzero_residue & held).
  step; [apply view_is_element ..|]. intros sum%represents_residue.
  step; [apply view_is_element ..|]. intros difference%represents_residue.
  step. intros stored. leave. rewrite stored, x25519_is, ladder_of_nine by lia. apply f_equal.
  destruct (times _ base_point) as [x y]. cbn [snd].
  pose proof (represents_residue (element_at 1 _ _ _ _ _ held ltac:(cbn; lia) ltac:(lia))) as y_is.
  pose proof (represents_residue (element_at 2 _ _ _ _ _ held ltac:(cbn; lia) ltac:(lia))) as z_is.
  change (0 + 32 * Z.of_nat 1) with 32 in y_is. change (0 + 32 * Z.of_nat 2) with 64 in z_is.
  cbn [nth extended] in y_is, z_is. change (Field.modulus f) with p in *.
  apply (over_scaled z _ _ _ _ unit); rewrite ?sum, ?difference, y_is, z_is; algebra.
Qed.
