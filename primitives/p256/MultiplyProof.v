(** * The multiplications of P-256 are right *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.P256Ecdh.
From Fieldsmith Require Import Procedure.Tactic Field.Elements.
From Primitives Require Import shared.LookUpProof p256.P256Points p256.P256Kernels p256.P256Multiply.
From Primitives Require Import p256.GroupLawProof p256.JacobianProof p256.BaseOrderProof p256.OrderProof.
From Primitives Require Import p256.OddDigitsProof p256.KernelsProof p256.ScalarProof p256.BaseTableProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation G := (Some p256_base).

#[local] Opaque cell view base_words.
#[local] Ltac arithmetic ::= lia.
#[local] Ltac spelt_formal x ::= sized_formal x.

(** ** Points in arrays *)

Lemma nth_point_view c m array offset count i : 0 <= i -> point_words c * (i + 1) <= count ->
  nth_point c (view m array offset 8 count) i = view m array (offset + 8 * (point_words c * i)) 8 (point_words c).
Proof.
  intros. unfold nth_point. now rewrite view_skipn, view_firstn, !Z2Nat.id by (destruct c; cbn [point_words] in *; lia).
Qed.

Lemma held_ordinate c m array offset P : holds_point c (view m array offset 8 (point_words c)) P ->
  has_form p256_field Tight (view m array (offset + 32) 8 4).
Proof. now intros (X & Y & W & _ & [? _] & _)%holds_point_view. Qed.

(** What [negate_if] on the y of a point does to the point. *)
Lemma negated_point c m m' array P (negative : bool) : holds_point c (view m array 0 8 (point_words c)) P ->
  (forall y, holds_element (view m array 32 8 4) y ->
     holds_element (view m' array 32 8 4) (if negative then - y else y)) ->
  view m' array 0 8 4 = view m array 0 8 4 -> view m' array 64 8 4 = view m array 64 8 4 ->
  holds_point c (view m' array 0 8 (point_words c)) (if negative then opposite P else P).
Proof.
  rewrite !holds_point_view. fold_numerals. intros (X & Y & W & ? & ? & ? & ? & ?) negated -> ->.
  exists X, (if negative then - Y else Y), W. split; [assumption|]. split; [now apply negated|]. split; [assumption|].
  destruct negative; split; auto using opposite_is_point, stands_at_opposite.
Qed.

Lemma lifted_point m array P : holds_point Affine (view m array 0 8 8) P -> view m array 64 8 4 = montgomery_one ->
  holds_point Jacobian (view m array 0 8 12) P.
Proof.
  intros (X & Y & W & ? & ? & -> & ?)%(holds_point_view Affine) one. apply (holds_point_view Jacobian).
  exists X, Y, 1. do 2 (split; [assumption|]). split; [|assumption]. change (0 + 64) with 64. rewrite one.
  replace montgomery_one with (constant_limbs p256_field 1) by now vm_compute. apply every_constant_held.
Qed.

(** ** A digit's multiple *)

Lemma window_index w : 0 <= w < 32 ->
  Z.lxor (word (w / 2 ^ 4 - 1)) w mod 2 ^ 4 = if w <? 16 then 15 - w else w - 16.
Proof.
  intros listed%numbers_below_listed. vm_compute in listed.
  repeat (destruct listed as [<- | listed]; [reflexivity|]). contradiction.
Qed.

Lemma odd_multiples_unique {c words P Q} : holds_odd_multiples c words P -> holds_odd_multiples c words Q -> Q = P.
Proof.
  intros [? one] [? other]. rewrite <- (times_1 P), <- (times_1 Q) by assumption.
  now apply (holds_point_unique (other 0 ltac:(easy))), (one 0).
Qed.

Lemma bit_word bit : Z.b2z bit mod 2 ^ 64 = Z.b2z bit.
Proof. now destruct bit. Qed.

Theorem digit_multiple_sound avx2 c : sound (digit_multiple avx2 c).
Proof.
  assert (size : 8 <= point_words c <= 12) by now destruct c.
  enter. cbv [word_at]. intros [? [P rows]]. step. set (bit := given "position" * 5 + 1).
  assert (0 <= bit / 2 ^ 3 < 32 /\ 0 <= bit mod 2 ^ 3 < 8) by (Z.div_mod_to_equations; lia).
  step. rewrite fetched_window by lia. set (w := (in_base _ _ / _) mod 32).
  assert (0 <= w < 32) by (apply Z.mod_pos_bound; lia). rewrite (Z.mod_small w) by lia. intros window.
  step. rewrite window, window_index by assumption. set (i := if w <? 16 then _ else _).
  assert (0 <= i < 16) by (subst i; destruct (Z.ltb_spec w 16); lia). rewrite (Z.mod_small i) by lia. intros index.
  step; rewrite view_one, index; cbn [hd]; [lia|]. intros found.
  assert (entry : holds_point c (view m2 "entry" 0 8 (point_words c)) ((2 * i + 1) ⋅ P))
    by (rewrite found; now apply (proj2 rows)).
  step; rewrite ?window, ?bit_word; [exact (held_ordinate _ _ _ _ _ entry) | eauto |]. intros negated.
  leave. intros Q ->%(odd_multiples_unique rows). rewrite digit_from_window by lia. fold bit w.
  replace ((2 * w - 31) ⋅ P) with (if w <? 16 then opposite ((2 * i + 1) ⋅ P) else (2 * i + 1) ⋅ P).
  - apply (negated_point _ _ _ _ _ _ entry); [auto | settle; reflexivity ..].
  - rewrite opposite_of_multiple by apply rows. subst i. destruct (w <? 16); f_equal; lia.
Qed.
#[export] Hint Resolve digit_multiple_sound : routines.

(** ** Sums of multiples *)

Lemma multiples_add_well P j k : is_point P -> P <> None ->
  (j - k) mod p256_order <> 0 -> (j + k) mod p256_order <> 0 -> j ⋅ P <> k ⋅ P /\ point_sum (j ⋅ P) (k ⋅ P) <> None.
Proof.
  intros. rewrite sum_of_multiples, <- (times_0 P) by assumption.
  split; apply multiples_differ; rewrite ?Z.sub_0_r; assumption.
Qed.

(** [adds] is what [add_points] promises. *)
Lemma digit_added {c sum entry result k position P} :
  (forall A B, holds_point Jacobian sum A -> holds_point c entry B -> A <> B /\ point_sum A B <> None ->
     holds_point Jacobian result (point_sum A B)) ->
  holds_point Jacobian sum ((32 * reached k (position + 1)) ⋅ P) -> holds_point c entry (digit k position ⋅ P) ->
  0 < reached k 0 < p256_order -> 0 <= position -> is_point P ->
  holds_point Jacobian result (reached k position ⋅ P).
Proof.
  intros adds one other prepared ? valid. destruct (no_exceptional_addition k position) as (_ & ? & ?); try assumption.
  rewrite (digits_add_up k position), <- sum_of_multiples by assumption. apply adds, multiples_add_well; try assumption.
  intros ->. apply (proj2 (held_point other)). rewrite times_multiple.
  apply (AbelianGroupProof.multiple_neutral p256_group).
Qed.

Lemma doubled_multiple {sum result j P} :
  (forall A, holds_point Jacobian sum A -> holds_point Jacobian result (point_sum A A)) ->
  is_point P -> holds_point Jacobian sum (j ⋅ P) -> holds_point Jacobian result ((2 * j) ⋅ P).
Proof. intros doubles ? ?. rewrite <- Z.add_diag, <- sum_of_multiples by assumption. now apply doubles. Qed.

(** ** Any point *)

Theorem multiply_sound avx2 : sound (multiply avx2).
Proof.
  enter. intros [prepared [P peer]]. unfold is_prepared in prepared.
  set (k := in_base 64 (view m "k" 0 8 5)) in prepared.
  destruct (held_point peer) as [valid finite]. assert (32 < p256_order) by reflexivity.
  step. intros copied. step. intros one.
  assert (first : holds_point Jacobian (view m1 "table" 0 8 12) (1 ⋅ P)).
  { rewrite times_1 by assumption. apply lifted_point; [settle; rewrite copied|]; assumption. }
  step; [eauto|]. intros doubles. pose proof (doubled_multiple doubles valid first) as twice. clear doubles.
  step.
  loop (fun i => [("i", i)]) (fun _ => [Slice "table" 0 1536])
       (fun i now => 0 <= i <= 15 /\
          forall j, 0 <= j <= i -> holds_point Jacobian (view now "table" (j * 96) 8 12) ((2 * j + 1) ⋅ P))
       (fun i => 15 - i) 0.
  { split; [lia|]. intros j ?. assert (j = 0) as -> by lia. settle. exact first. }
  { intros i now ? [? rows] ?. pose proof (rows i ltac:(lia)) as last.
    step; [eauto|]. intros adds. step. again (i + 1). split; [lia|]. intros j ?.
    destruct (Z.eq_dec j (i + 1)) as [-> | ?]; [|settle; apply rows; lia].
    replace ((i + 1) * 96) with (i * 96 + 96) by ring. replace (2 * (i + 1) + 1) with (2 * i + 1 + 2 * 1) by ring.
    rewrite <- sum_of_multiples by assumption. apply (adds _ _ last twice), multiples_add_well; try assumption.
    - destruct (Z.eq_dec i 0) as [-> | ?]; [discriminate | rewrite Z.mod_small; lia].
    - rewrite Z.mod_small; lia. }
  intros count filled ? [? built] ?.
  assert (rows : holds_odd_multiples Jacobian (view filled "table" 0 8 192) P).
  { split; [assumption|]. intros i ?. rewrite nth_point_view by (cbn [point_words]; lia). cbn [point_words].
    replace (0 + 8 * (12 * i)) with (i * 96) by ring. apply built. lia. }
  clear built first twice copied one. step. intros copied. step. intros one. step.
  loop (fun i => [("i", i)]) (fun _ => [Slice "product" 0 96; Slice "entry" 0 96])
       (fun i now => 0 <= i <= 51 /\ holds_point Jacobian (view now "product" 0 8 12) (reached k i ⋅ P))
       (fun i => i) 51.
  - split; [lia|]. rewrite leading_digit, times_1 by assumption.
    apply lifted_point; [settle; rewrite copied|]; assumption.
  - intros i now ? [? sum] ?. step.
    step; [lia | eauto |]. intros entry. specialize (entry P rows). fold k in entry.
    do 5 (step; [eauto|]; intros doubles; apply (doubled_multiple doubles valid) in sum; clear doubles).
    step; [eauto|]. intros adds. again (i - 1). split; [lia|].
    apply (digit_added adds); try assumption; [|lia]. rewrite Z.sub_add. rewrite !Z.mul_assoc in sum. exact sum.
  - intros i now ? [? sum] ->. leave. intros Q <-%(holds_point_unique peer). exact sum.
Qed.

(** ** The base point *)

Lemma base_row_held m row : view m "base" 0 8 6536 = base_words tt -> 0 <= row < 51 ->
  holds_odd_multiples Affine (view m "base" (row * 1024) 8 128) (32 ^ row ⋅ G).
Proof.
  intros table ?. split; [apply times_is_point, base_is_point|]. intros i ?.
  generalize (base_entry_holds row i). rewrite <- table, !nth_point_view by (cbn [point_words]; lia). cbn [point_words].
  replace (0 + _) with (row * 1024 + 8 * (8 * i)) by ring. intros held. apply held; lia.
Qed.

Lemma next_base_unit j row : 0 <= row -> j ⋅ (32 ^ (row + 1) ⋅ G) = (32 * j) ⋅ (32 ^ row ⋅ G).
Proof. intros. rewrite !times_times, Z.pow_add_r by (apply base_is_point || lia). f_equal. ring. Qed.

Theorem multiply_base_sound avx2 : sound (multiply_base avx2).
Proof.
  enter. change (KeptWords.words_kept base_table tt) with (base_words tt). intros table prepared.
  unfold is_prepared in prepared. set (k := in_base 64 (view m "k" 0 8 5)) in prepared.
  pose proof (fun row => base_row_held m row table) as rows.
  pose proof (fun row => times_is_point G base_is_point (32 ^ row)) as valid.
  step. step; [lia | eexists; apply (rows 50); lia |]. intros entry. specialize (entry _ (rows 50 ltac:(lia))).
  step. intros copied. step. intros one.
  loop (fun '(i, ready) => [("i", i); ("ready", ready)]) (fun _ => [Slice "product" 0 96; Slice "entries" 0 128])
       (fun '(i, ready) now => 0 <= i <= 50 /\ (ready = 0 \/ ready = 64) /\
          holds_point Jacobian (view now "product" 0 8 12) ((32 * reached k (i + 1)) ⋅ (32 ^ i ⋅ G)) /\
          holds_point Affine (view now "entries" ready 8 8) (digit k i ⋅ (32 ^ i ⋅ G)))
       (fun '(i, _) => i) (50, 0).
  - split; [lia|]. split; [lia|]. split; [|settle; exact entry].
    rewrite <- next_base_unit by lia. change (50 + 1) with 51. rewrite leading_digit by assumption.
    apply lifted_point; [settle; rewrite copied | assumption].
    generalize (base_entry_holds 51 0). rewrite <- table, nth_point_view by (cbn [point_words]; lia).
    intros held. apply held; lia.
  - clear entry. intros i ready now ? (? & ? & sum & entry) ?. step.
    step; [lia | eexists; apply rows; lia |]. intros next. specialize (next _ (rows (i - 1) ltac:(lia))).
    step; [eauto|]. intros adds. step. again (i - 1, 64 - ready).
    split; [lia|]. split; [lia|]. split; [|settle; exact next].
    rewrite <- next_base_unit, Z.sub_add by lia. apply (digit_added adds sum entry); auto. lia.
  - clear entry. intros i ready now ? (? & ? & sum & entry) ->. step; [eauto|]. intros adds.
    leave. rewrite <- (times_1 G base_is_point). apply (digit_added adds sum entry); auto. lia.
Qed.

#[export] Hint Resolve multiply_sound multiply_base_sound : routines.
