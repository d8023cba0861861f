(** * A batch computes the function of RFC 7748 for each of its scalars *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.X25519Functions Spec.Primitives.Ed25519 Procedure.Tactic.
From Fieldsmith Require Import Field.ElementsProof Slices.Columns.
From Fieldsmith Require Field.BatchProof.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.Numbers shared.curve25519.NumbersProof.
From Fieldsmith Require Import Primes.Curve25519Proof.
From Primitives Require Import x25519.Ladder x25519.Ladders x25519.LaddersProof x25519.BirationalProof.
From Primitives Require Import x25519.X25519Procedures x25519.X25519ProceduresProof x25519.X25519Batch.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation f := field25519.
Local Notation p := p25519.

Lemma piece_of_view (size : nat) m array start (bytes : nat) total i offset :
  offset = start + Z.of_nat bytes * Z.of_nat size * i -> 0 <= i -> Z.of_nat size * (i + 1) <= total ->
  piece size (view m array start bytes total) i = view m array offset bytes (Z.of_nat size).
Proof. intros -> ? ?. unfold piece. rewrite view_skipn, view_firstn by nia. f_equal. rewrite Z2Nat.id; nia. Qed.

Lemma one_word m array : view m array 0 8 1 = [cell m array 0 8].
Proof. reflexivity. Qed.

Lemma swap_bit_sound : sound swap_bit.
Proof.
  enter. intros ?. step. intros put. leave. rewrite view_cons, bits_number by lia.
  now rewrite put, (swap_computed _ _ _ eq_refl) by lia.
Qed.

Lemma note_zero_sound : sound note_zero.
Proof.
  enter. rewrite (view_cons _ "flag") by lia. cbn [hd]. intros ?. step. intros put. leave.
  rewrite !(view_cons _ "flag"), put, all_zeros by lia. pose proof (cell_word m "flag" 0). cbn [hd].
  destruct (forallb _ _); [now rewrite Z.mul_0_r |]. now rewrite Z.mul_1_r, word_small, (view_cons m "flag") by lia.
Qed.
#[local] Hint Resolve swap_bit_sound note_zero_sound ladder_steps_sound x25519_sound : routines.
#[local] Hint Extern 1 (0 < _) => lia : routines.

Lemma inverses_sound : sound (Inverses.batch_inv f).
Proof. exact (BatchProof.batch_inv_sound f field25519_usable). Qed.
#[local] Hint Resolve inverses_sound : routines.

Lemma store_quotients_sound width : 0 < width <= 8 -> sound (store_quotients width).
Proof.
  intros ?. enter. step.
  assert (element_is : forall now array i, 0 <= i < width ->
            FieldFunctions.element_at f (view now array 0 8 (4 * width)) i = view now array (32 * i) 8 4)
    by (intros; apply (piece_of_view 4); lia).
  loop (fun i => [("i", i)]) (fun i => [Slice "z" 0 (32 * i)])
       (fun i now => 0 <= i <= width /\ forall j, 0 <= j < i ->
          view now "z" (32 * j) 8 4 = view m "state" (128 * j + 32) 8 4)
       (fun i => width - i) 0.
  { split; intros; lia. }
  { intros i now ? [? so_far] ?. step. intros copied. step. again (i + 1). split; [lia |]. intros j ?.
    destruct (Z.eq_dec j i) as [-> |]; [exact copied |]. settle. apply so_far. lia. }
  intros all ready ? [? gathered] ?. assert (all = width) as -> by lia.
  pose proof four_limbs. step; change (limbs f) with 4 in *.
  { intros i ?. rewrite element_is by assumption. apply view_is_element. }
  intros inverted. step.
  loop (fun i => [("i", i)]) (fun i => [Slice "out" 0 (32 * i)])
       (fun i now => 0 <= i <= width /\ forall j, 0 <= j < i -> view now "out" (32 * j) 1 32 =
          to_32_bytes (over (residue f (view m "state" (128 * j) 8 4)) (residue f (view m "state" (128 * j + 32) 8 4))))
       (fun i => width - i) 0.
  { split; intros; lia. }
  { intros i now ? [? so_far] ?. step. intros stored. step. again (i + 1). split; [lia |]. intros j ?.
    destruct (Z.eq_dec j i) as [-> |]; [| settle; apply so_far; lia].
    destruct (proj2 (inverted i ltac:(lia)) p25519_is_prime) as [zero unit].
    rewrite !element_is, gathered in zero, unit by lia.
    rewrite stored. apply f_equal, times_inverse_is, inverse_of; [| exact zero | exact unit].
    apply (residue_bounds f field25519_usable). }
  intros all now ? [? done] ?. leave. intros i ?.
  rewrite (piece_of_view 32 _ _ _ _ _ _ (32 * i)), (piece_of_view 4 _ _ _ _ _ (4 * i + 0) (128 * i)),
    (piece_of_view 4 _ _ _ _ _ (4 * i + 1) (128 * i + 32)) by lia.
  apply done. lia.
Qed.
#[local] Hint Extern 1 (sound (store_quotients _)) => apply store_quotients_sound; lia : routines.

(** With [bit] turns left, the ladder is on its way to the result. *)
Definition is_on_way (k u bit : Z) (s : ladder_points) : Prop :=
  fold_left (ladder_turn p a24_25519 u) (bits_below k bit) (s, Z.testbit k bit)
    = ladder p a24_25519 u (bits_below k 255).

Theorem exchange_group_sound width : 0 < width <= 8 -> sound (exchange_group width).
Proof.
  intros ?. enter.
  pose (k i := scalar_of (view m "scalars" (32 * i) 1 32)). pose (u i := u_coordinate (view m "points" (32 * i) 1 32)).
  step.
  loop (fun i => [("i", i)]) (fun _ : Z =>
    [Slice "state" 0 (128 * width); Slice "u" 0 (32 * width); Slice "bits" 0 (40 * width)])
       (fun i now => 0 <= i <= width /\ forall j, 0 <= j < i ->
          holds_ladder f (view now "state" (128 * j) 8 16) (ladder_start (u j)) /\
          represents f Tight (view now "u" (32 * j) 8 4) (u j) /\ number_of 1 (view now "bits" (40 * j) 1 40) = k j)
       (fun i => width - i) 0.
  { split; intros; lia. }
  { intros i now ? [? so_far] ?. step. intros started. step. again (i + 1). split; [lia |]. intros j ?.
    destruct (Z.eq_dec j i) as [-> |]; [exact started |]. settle. apply so_far. lia. }
  intros all ready ? [? started] ?. assert (all = width) as -> by lia. step.
  loop (fun bit => [("bit", bit); ("i", width)]) (fun _ : Z =>
    [Slice "state" 0 (128 * width); Slice "swap" 0 (8 * width)])
       (fun bit now => 0 <= bit <= 255 /\ forall j, 0 <= j < width ->
          exists s, holds_at (view now "state" 0 8 (4 * (4 * width))) j s /\ is_on_way (k j) (u j) bit s)
       (fun bit => bit) 255.
  - split; [lia |]. intros j range. exists (ladder_start (u j)). split.
    + intros n ?. rewrite (piece_of_view 4 _ _ _ _ _ _ (128 * j + 32 * Z.of_nat (Z.to_nat n))) by lia.
      apply (NumbersProof.element_at _ _ _ _ _ _ (proj1 (started j range))); cbn [length]; lia.
    + unfold is_on_way, k, scalar_of. rewrite (proj1 (clamped_ends _)). apply ladder_from_start.
  - intros bit turn ? [? on_way] ?. step. step.
    loop (fun i => [("bit", bit - 1); ("i", i)]) (fun _ : Z => [Slice "swap" 0 (8 * width)])
         (fun i now => 0 <= i <= width /\ forall j, 0 <= j < i -> view now "swap" (8 * j) 8 1
           = [Z.b2z (swaps (k j) (bit - 1))])
         (fun i => width - i) 0.
    { split; intros; lia. }
    { intros i now ? [? so_far] ?. step; [lia |]. intros made. step. again (i + 1). split; [lia |]. intros j ?.
      destruct (Z.eq_dec j i) as [-> |]; [now rewrite <- (proj2 (proj2 (started i ltac:(lia)))) |]. settle.
      apply so_far. lia. }
    intros all now ? [? bits] ?.
    assert (given_to : forall j, 0 <= j < width ->
              represents f Tight (piece 4 (view ready "u" 0 8 (4 * width)) j) (u j) /\
              piece 1 (view now "swap" 0 8 width) j = [Z.b2z (swaps (k j) (bit - 1))]).
    { intros j range. rewrite (piece_of_view 4 _ _ _ _ _ _ (32 * j)), (piece_of_view 1 _ _ _ _ _ _ (8 * j)) by lia.
      split; [now apply started | apply bits; lia]. }
    step; unfold ready_at; read_values; settle.
    { intros j range. destruct (on_way j range) as (s & held & _). do 3 eexists. exact (conj held (given_to j range)). }
    intros stepped. assert (all = width) as -> by lia. again (bit - 1). split; [lia |]. intros j range.
    destruct (on_way j range) as (s & held & rest). eexists.
    split; [exact (stepped j _ _ _ range (conj held (given_to j range))) |].
    unfold is_on_way, swaps in *. now rewrite <- rest, (bits_below_top _ bit), Z.sub_add by lia.
  - intros bit last ? [_ on_way] ->. step. intros stored. leave. intros i range.
    rewrite stored, !(piece_of_view 32 _ _ _ _ _ _ (32 * i)), x25519_is, multiple_of_point_is by lia.
    destruct (on_way i range) as (s & held & all). unfold is_on_way, k, scalar_of in all.
    rewrite (proj2 (clamped_ends _)) in all. change (fold_left _ _ _) with (s, false) in all.
    change (Z.of_nat 32) with 32. fold (u i). rewrite <- all.
    replace (16 * width) with (4 * (4 * width)) by ring. apply f_equal, over_congruent.
    + exact (represents_residue (held 0 ltac:(lia))).
    + exact (represents_residue (held 1 ltac:(lia))).
Qed.
#[local] Hint Extern 1 (sound (exchange_group _)) => apply exchange_group_sound; lia : routines.

Lemma zero_secret_next out n :
  0 <= n -> has_zero_secret out (n + 1) = (has_zero_secret out n || forallb (Z.eqb 0) (piece 32 out n))%bool.
Proof.
  intros. unfold has_zero_secret. rewrite Z.add_1_r, Z2Nat.inj_succ, seq_S, existsb_app by assumption.
  cbn [existsb Nat.add]. now rewrite Z2Nat.id, Bool.orb_false_r.
Qed.

(** The loop of [exchanges], from [first] on. It leaves a turn after its call, and what follows the loop. *)
Local Ltac exchanging m count width first :=
  loop (fun i => [("done", i)]) (fun i => [Slice "out" (32 * first) (32 * (i - first))])
       (fun i now => first <= i <= count /\ forall j, 0 <= j < i ->
          view now "out" (32 * j) 1 32 = x25519 (view m "scalars" (32 * j) 1 32) (view m "points" (32 * j) 1 32))
       (fun i => count - i) first;
  [split; [lia | assumption] |
   let i := fresh "i" in let so_far := fresh "so_far" in let made := fresh "made" in
   let more := fresh "more" in
   intros i ? ? [? so_far] more; revert more; (destruct (Z.ltb_spec count (i + width)); intros more;
     [lia || now destruct more |]);
   clear more; step; intros made; step; again (i + width); (split; [lia |]); intros j ?;
   (destruct (Z.lt_ge_cases j i); [settle; apply so_far; lia |]);
   first [replace j with i by lia; exact (proj1 made)
         | specialize (made (j - i) ltac:(lia)); now rewrite !(piece_of_view 32 _ _ _ _ _ _ (32 * j)) in
         made by lia] |].

Theorem x25519_batch_sound avx2 avx512 : sound (x25519_batch avx2 avx512).
Proof.
  destruct avx2; [destruct avx512 |]; enter; unfold in_wide_groups, in_groups, exchanges.
  all: assert (forall j, 0 <= j < 0 ->
         view m "out" (32 * j) 1 32 = x25519 (view m "scalars" (32 * j) 1 32) (view m "points" (32 * j) 1 32))
           by (intros; lia).
  1: exchanging m (given "count") 8 0.
  1: intros eights ? ? [? ?] _.
  1: exchanging m (given "count") 6 eights.
  2: exchanging m (given "count") 6 0.
  1, 2: intros sixes ? ? [? ?] _.
  1, 2: exchanging m (given "count") 4 sixes.
  1, 2: intros fours ? ? [? ?] _.
  1, 2: exchanging m (given "count") 1 fours.
  3: step; exchanging m (given "count") 1 0.
  all: intros all made ? [? exchanged] ended.
  all: assert (all = given "count") as -> by (revert ended; destruct (Z.ltb_spec (given "count") (all + 1));
    lia || easy).
  all: step; intros flagged; step.
  all: loop (fun i => [("done", i)]) (fun _ : Z => [Slice "flag" 0 8])
         (fun i now => 0 <= i <= given "count" /\
            cell now "flag" 0 8 = if has_zero_secret (view made "out" 0 1 (32 * given "count")) i then 0 else 1)
         (fun i => given "count" - i) 0; [split; [lia | exact flagged] | |].
  1, 3, 5: intros i last ? [? so_far] ?; step; rewrite ?one_word; cbn [hd]; rewrite ?so_far.
  1, 3, 5: now destruct (has_zero_secret _ _).
  1-3: intros noted%(f_equal (hd 0)); cbn [hd] in noted; step; again (i + 1); (split; [lia |]).
  1-3: rewrite noted, zero_secret_next, (piece_of_view 32 _ _ _ _ _ _ (32 * i)) by lia;
    now destruct (has_zero_secret _ _), (forallb _ _).
  all: intros i last ? [? flag] ?; replace i with (given "count") in flag by lia; leave; (split; [| exact flag]).
  all: intros j ?; change nth_32 with (piece 32); rewrite !(piece_of_view 32 _ _ _ _ _ _ (32 * j)) by lia;
    apply exchanged; lia.
Qed.

(** ** The library *)

Theorem x25519_library_sound avx2 avx512 routines :
  x25519_library avx2 avx512 = Some routines -> Forall sound routines.
Proof.
  intros [= <-]. repeat apply Forall_cons;
    [apply x25519_sound | apply x25519_base_sound | apply x25519_batch_sound | apply Forall_nil].
Qed.

Theorem x25519_library_exports avx2 avx512 routines :
  x25519_library avx2 avx512 = Some routines ->
  map (fun r => (routine_name r, specification_of r)) routines = x25519_exports.
Proof. intros [= <-]. reflexivity. Qed.

Theorem x25519_exports_admit : Forall (fun e => exists v, admits (snd e) v) x25519_exports.
Proof.
  pose (zeros name := (name : string, repeat 0 32)). repeat apply Forall_cons; [..|apply Forall_nil].
  1: exists (Values [zeros "out"; zeros "scalar"; zeros "point"]). 2: exists (Values [zeros "out"; zeros "scalar"]).
  3: exists (Values [zeros "out"; zeros "scalars"; zeros "points"; ("count", [1])]).
  all: split; [repeat constructor; discriminate | exact I].
Qed.
