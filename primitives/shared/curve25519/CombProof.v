(** * The comb gives the multiple of the base point *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Spec.FieldFunctions Spec.Primitives.Ed25519.
From Fieldsmith Require Import Procedure.Tactic Procedure.KeptWords.
From Primitives Require Import shared.LookUp shared.LookUpProof shared.curve25519.Edwards shared.curve25519.Numbers.
From Primitives Require Import shared.curve25519.EdwardsKernelsProof shared.curve25519.NumbersProof.
From Primitives Require Import shared.curve25519.Comb shared.curve25519.CombTableProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Lemma teeth_fetched m k block row : cell m "bits" 0 40 = k -> 0 <= block < 13 -> 0 <= row < 4 ->
  let position := 20 * block + row in
  Z.land (cell m "bits" (position / 2 ^ 3) 4 / 2 ^ (position mod 2 ^ 3)) 0x11111 = teeth (k / 2 ^ (20 * block)) row.
Proof.
  intros <- ? ? position. rewrite masked_teeth. unfold teeth, bits_at. rewrite !map_map. apply f_equal, map_ext_in.
  intros i listed. assert (0 <= i <= 16) by (cbn [In] in listed; lia).
  rewrite bits_from_value, Z.div_pow2_bits by lia. do 2 f_equal. lia.
Qed.

Lemma teeth_small k row : 0 <= teeth k row < 2 ^ 64.
Proof. unfold teeth, bits_at. cbn [map]. now repeat destruct (Z.testbit k _). Qed.

Lemma entry_found m array offset index : 0 <= index < 16 ->
  firstn (Z.to_nat 12) (skipn (Z.to_nat (12 * index)) (view m array offset 8 192))
  = view m array (offset + 96 * index) 8 12.
Proof. intros. rewrite view_skipn, view_firstn by lia. f_equal. lia. Qed.

Lemma reached_next k start step block row : 0 < step -> 0 <= block < 13 -> step = 13 * (3 - row) + block ->
  reached k start (Z.to_nat step)
  = (if block =? 0 then 2 else 1) * (reached k start (Z.to_nat (step - 1)) + step_adds k (step - 1)).
Proof.
  intros. replace (Z.to_nat step) with (S (Z.to_nat (step - 1))) by lia. cbn [reached].
  rewrite Nat2Z.inj_succ, Z2Nat.id, Z.sub_1_r, Z.succ_pred by lia. now replace (step mod 13) with block by arithmetic.
Qed.

(** What the code makes of the teeth: an index into the block, and whether to negate that entry. *)
Lemma step_entry k step block row : 0 <= block < 13 -> step = 13 * (3 - row) + block ->
  let t := teeth (k / 2 ^ (20 * block)) row in
  exists index negative, 0 <= index < 16 /\
    word (Z.land (Z.lxor t (word (t / 2 ^ 16 - 1))) 0x1111 * 0x1248) / 2 ^ 12 mod 2 ^ 4 mod 2 ^ 64 = index /\
    Z.lxor (t / 2 ^ 16) 1 mod 2 ^ 64 = Z.b2z negative /\
    let entry := halves (entry_digit index * 2 ^ (20 * block)) in
    (if negative then edwards_negative entry else entry) = halves (step_adds k step).
Proof.
  intros ? ? t. replace (step_adds k step) with (block_adds k row block) by (unfold step_adds; f_equal; arithmetic).
  destruct (signed_digit (k / 2 ^ (20 * block)) row) as (negative & sign & digit). fold t in sign, digit.
  set (index := _ mod 2 ^ 4) in *. assert (0 <= index < 16) by (apply Z.mod_pos_bound; reflexivity). clearbody index.
  exists index, negative. unfold block_adds. fold t. cbv zeta. rewrite sign, <- digit, halves_negative, <- Z.mul_opp_l.
  split; [assumption|]. split; [apply Z.mod_small; lia|]. destruct negative; split; reflexivity.
Qed.

Local Opaque reached halves step_adds words_kept.

Theorem multiply_base_sound avx2 : sound (multiply_base avx2).
Proof.
  enter. intros table start. pose proof (fun block index => comb_entry m block index table) as in_table.
  pose proof comb_start_held as started. rewrite <- start in started. clear table start.
  set (k := in_base 64 (view m "scalar" 0 8 4)).
  step. intros copied. step. intros cleared. step. intros first. step. rewrite <- first in started.
  assert (bits : cell m1 "bits" 0 40 = k) by (apply scalar_taken; settle; assumption). clear copied cleared first.
  loop (fun '(step, block, row) => [("step", step); ("block", block); ("row", row)])
       (fun _ => [Slice "point" 0 128; Slice "found" 0 96; Slice "entry" 0 96; Slice "teeth" 0 8; Slice "index" 0 8])
       (fun '(step, block, row) now =>
          0 <= step <= 52 /\ 0 <= block < 13 /\ (step < 52 -> step = 13 * (3 - row) + block) /\
          holds_point (view now "point" 0 8 16) (halves (reached k start_halves (Z.to_nat (step - 1)))) /\
          (0 < step -> holds_entry (view now "entry" 0 8 12) (halves (step_adds k (step - 1)))))
       (fun '(step, _, _) => 52 - step) (0, 0, 3).
  - do 3 (split; [lia|]). split; [exact started | lia].
  - intros step block row now ? (? & ? & place & sum & ready) ?. specialize (place ltac:(assumption)).
    step. rewrite (teeth_fetched _ k), Z.mod_small by (assumption || apply teeth_small || lia). intros masked.
    destruct (step_entry k step block row) as (index & negative & small & index_is & sign & signed); [assumption ..|].
    rewrite <- masked in index_is, sign. clear masked.
    step. rewrite index_is. clear index_is. intros indexed.
    step; rewrite view_one, indexed; cbn [hd]; [apply small|]. rewrite entry_found by assumption. intros found.
    pose proof (in_table block index ltac:(assumption) small) as entry. rewrite <- found in entry. clear found indexed.
    (* The entry of the step before is added next, unless there is none. *)
    apply leads_in_turn, leads_weaken with (P := fun vs next leaked =>
      vs = [("step", step); ("block", block); ("row", row)] /\ leaked = [] /\
      changes_only here [Slice "point" 0 128] m5 next /\
      holds_point (view next "point" 0 8 16) (halves (reached k start_halves (Z.to_nat step)))).
    + clear sign signed entry. step; intros later.
      * specialize (ready ltac:(lia)). rewrite (reached_next _ _ _ block row) by lia.
        step; [do 2 eexists; exact (conj sum ready)|]. intros added. specialize (added _ _ sum ready).
        rewrite halves_sum in added. step; intros within.
        -- step. apply Z.eqb_neq in within as ->. rewrite Z.mul_1_l. do 2 (split; [reflexivity|]).
           split; [show_changes | exact added].
        -- apply point_is_projective in added. step; [eexists; exact added|]. intros doubled.
           specialize (doubled _ added). rewrite halves_sum, Z.add_diag in doubled. rewrite within.
           do 2 (split; [reflexivity|]). split; [show_changes | exact doubled].
      * step. do 2 (split; [reflexivity|]). split; [show_changes|]. settle. rewrite later in sum |- *. exact sum.
    + clear sum ready. intros ? next ? (-> & -> & ? & sum).
      step; rewrite sign; [do 2 eexists; exact (conj entry eq_refl)|]. intros ready.
      specialize (ready _ _ entry eq_refl). rewrite signed in ready. clear sign signed entry.
      step. step; intros ?; repeat step.
      1: again (step + 1, block + 1, row). 2: again (step + 1, 0, (row - 1) mod 2 ^ 64).
      all: rewrite Z.add_simpl_r; do 2 (split; [lia|]); split; [|split; [settle; exact sum | intros _; exact ready]].
      * lia.
      * intros. rewrite Z.mod_small; lia.
  - intros step block row now ? (? & _ & _ & sum & ready) ?. assert (step = 52) as -> by lia.
    specialize (ready eq_refl).
    step; [do 2 eexists; exact (conj sum ready)|]. intros added. specialize (added _ _ sum ready). leave. fold k.
    rewrite halves_sum in added.
    rewrite <- comb_total; [exact added | apply (number_of_view_bounds m "scalar" 0 8 4); lia].
Qed.

#[export] Hint Resolve multiply_base_sound : routines.
