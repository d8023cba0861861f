(** * The procedures of TwoMultiples.v give sB - kA *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Signature Spec.Function Spec.FieldFunctions Spec.Primitives.X25519.
From Fieldsmith Require Import Spec.Primitives.Ed25519 Procedure.Tactic Procedure.KeptWords Field.ElementsProof.
From Fieldsmith Require Import Field.KernelsProof.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.Multiples shared.curve25519.MultiplesProof.
From Primitives Require Import shared.curve25519.EdwardsKernelsProof shared.curve25519.NumbersProof.
From Primitives Require Import shared.curve25519.CombTableProof ed25519.PointEncodingProof ed25519.PointDecodingProof.
From Primitives Require Import ed25519.SparseDigits ed25519.SparseDigitsProof ed25519.TwoMultiples.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation f := field25519.

(** ** The tables *)

Lemma signed_multiple_is multiple k P : on_curve P -> k <> 0 ->
  multiple (Z.abs k) P = times (Z.abs k) P -> signed_multiple multiple k P = times k P.
Proof.
  intros on ?. unfold signed_multiple.
  destruct (Z.ltb_spec k 0); [rewrite Z.abs_neq | rewrite Z.abs_eq]; try lia; [|trivial].
  intros ->. now rewrite negative_of_times, Z.opp_involutive.
Qed.

Lemma base_entry_held m : view m "odd_base_multiples" 0 8 1536 = words_kept odd_base_multiples tt ->
  forall place, 0 <= place < 128 ->
  holds_entry (view m "odd_base_multiples" (96 * place) 8 12) (times (2 * place - 127) base_point).
Proof.
  intros table place listed. cbv beta iota delta [words_kept odd_base_multiples] in table.
  change 1536 with (12 * Z.of_nat 128) in table.
  pose proof (view_of_part base_entry 12 ltac:(discriminate) (fun _ => entry_length _) 128 0 table place listed)
    as entry.
  clear table. change (0 + 8 * 12 * place) with (96 * place) in entry. rewrite entry. clear entry. unfold base_entry.
  rewrite Z2Nat.id, signed_multiple_is;
    [apply entry_held, times_on_curve | | lia | apply computed_multiple_is; [|lia] | lia]; exact base_on_curve.
Qed.

Lemma negate_cached_sound : sound negate_cached.
Proof.
  enter. step. intros first. step. intros second. step. intros third.
  field_step. intros negated%element_value. field_step. intros fourth%reduced_narrow. leave.
  intros [x y] (on & z & unit & held). split; [exact (negative_on_curve _ on)|]. exists z. split; [exact unit|].
  assert (each : forall i, (i < 4)%nat -> represents f narrow (view m "cached" (32 * Z.of_nat i) 8 4) (nth i (cached (x,
    y) z) 0)).
  { intros i ?. apply (element_at i _ _ _ _ _ held); [assumption | lia]. }
  assert (alike : forall words a b, represents f narrow words a -> a === b -> represents f narrow words b).
  { intros words a b as_a equal. exact (proj1 (represents_congruent f narrow words _ _ equal) as_a). }
  apply four_elements; settle; rewrite ?first, ?second, ?third;
    [apply (alike _ _ _ (each 1%nat ltac:(lia))) | apply (alike _ _ _ (each 0%nat ltac:(lia))) | apply (each 2%nat); lia
    | apply (alike _ _ _ fourth); rewrite negated, (element_value (each 3%nat ltac:(lia)) : element m "cached" 96
      === _)].
  all: cbn [nth cached]; rewrite residue_congruent; algebra.
Qed.
#[local] Hint Resolve negate_cached_sound : routines.

Lemma held_once m array P Q : holds_point (view m array 0 8 16) P -> holds_point (view m array 0 8 16) Q -> Q = P.
Proof.
  destruct P as [x y], Q as [x' y']. intros one%point_is_projective other%point_is_projective.
  destruct (coordinates_of _ _ _ _ one) as (unit & x_is & y_is), (coordinates_of _ _ _ _ other) as (_ & x_too & y_too).
  apply f_equal2; (apply (congruent_small p25519); [apply other | apply one | apply (cancel _ _ _ unit)]).
  - now rewrite !(Z.mul_comm (element m array 64)), <- x_is, <- x_too.
  - now rewrite !(Z.mul_comm (element m array 64)), <- y_is, <- y_too.
Qed.

(** A step that calls a formula, whose operands hold what the context says. *)
Ltac point_step :=
  step; try lazymatch goal with
            | |- exists _, _ => repeat lazymatch goal with |- exists _, _ => eexists | |- _ /\ _ => split end
            end.

Lemma odd_multiples_sound : sound odd_multiples.
Proof.
  enter. intros [A held]. pose proof (proj1 held) as on. pose proof (point_is_projective _ _ _ _ held) as scaled.
  point_step; [exact scaled|]. intros doubled. specialize (doubled _ scaled).
  point_step; [exact doubled|]. intros twice. specialize (twice _ doubled).
  rewrite <- (multiple_1 edwards A on), sum_of_times in twice by exact on. clear doubled scaled. step. intros copied.
  step.
  loop (fun i => [("i", i)]) (fun _ => [Slice "out" 0 2048; Slice "sum" 0 128])
       (fun i now => 0 <= i <= 8 /\ (i < 8 -> holds_point (view now "sum" 0 8 16) (times (2 * i + 1) A)) /\
          forall place, 8 - i <= place < 8 + i -> holds_cached (view now "out" (128 * place) 8 16)
            (times (15 - 2 * place) A))
       (fun i => 8 - i) 0.
  - split; [lia|]. split; [|lia]. intros _. change (2 * 0 + 1) with 1.
    rewrite copied, (multiple_1 edwards A on). exact held.
  - intros i now ? (? & sum & stored) more. specialize (sum more).
    point_step; [exact sum|]. intros above. specialize (above _ sum). apply leads_in_turn.
    apply leads_weaken with (P := fun vs next leaked => vs = [("i", i)] /\ leaked = [] /\
      changes_only here [Slice "sum" 0 128] m3 next /\
      (i < 7 -> holds_point (view next "sum" 0 8 16) (times (2 * (i + 1) + 1) A))).
    { step; intros ?; [point_step; [exact sum | exact twice |]; intros added | step];
        do 2 (split; [reflexivity|]); (split; [show_changes | intros ?]); [|lia].
      specialize (added _ _ sum twice). rewrite sum_of_times in added by exact on.
      replace (2 * (i + 1) + 1) with (2 * i + 1 + (1 + 1)) by ring. exact added. }
    intros ? next ? (-> & -> & ? & added). step. intros below. specialize (below _ above).
    rewrite negative_of_times in below by exact on. step. again (i + 1). split; [lia|].
    split; [intros ?; settle; apply added; lia|]. intros place ?.
    assert (place = 7 - i \/ place = 8 + i \/ 8 - i <= place < 8 + i) as [-> | [-> | ?]] by lia; settle;
      [| | apply stored; lia].
    + replace (128 * (7 - i)) with (896 - 128 * i) by ring. replace (15 - 2 * (7 - i)) with (2 * i + 1) by ring.
      exact above.
    + replace (128 * (8 + i)) with (1024 + 128 * i) by ring. replace (15 - 2 * (8 + i)) with (- (2 * i + 1)) by ring.
      exact below.
  - intros i now ? (? & _ & stored) ?. leave. intros ? place ->%(held_once _ _ _ _ held) ?.
    rewrite view_skipn, view_firstn, signed_multiple_is
      by (lia || exact on || (apply edwards_multiple_is; [exact on | lia])).
    replace (0 + _) with (128 * place) by lia. apply stored. lia.
Qed.
#[local] Hint Resolve odd_multiples_sound : routines.

(** ** The sum *)

Section Combinations.
  Variable A : point.
  Hypothesis on : on_curve A.

  Definition combination (s k : Z) : point := edwards_sum (times s base_point) (times (- k) A).

  Lemma combination_base s k more : edwards_sum (combination s k) (times more base_point) = combination (s + more) k.
  Proof.
    unfold combination. rewrite <- sum_of_times by auto.
    apply (combined_swap edwards); apply times_on_curve; auto.
  Qed.

  Lemma combination_point s k more : edwards_sum (combination s k) (times (- more) A) = combination s (k + more).
  Proof. unfold combination. now rewrite <- sum_associates, sum_of_times, Z.opp_add_distr by auto. Qed.

  Lemma combination_double s k : edwards_sum (combination s k) (combination s k) = combination (2 * s) (2 * k).
  Proof.
    unfold combination at 2. rewrite sum_associates by (unfold combination; auto).
    now rewrite combination_base, combination_point, !Z.add_diag.
  Qed.

  Lemma combination_none : holds_projective neutral_words (combination 0 0).
  Proof.
    unfold combination. cbn [Z.opp]. rewrite !multiple_0. change (neutral edwards) with (0, 1).
    rewrite (sum_neutral _ neutral_on_curve).
    split; [auto|]. exists 1. split; [discriminate | exact (constant_words_represent [0; 1; 1])].
  Qed.
End Combinations.

(** The number that the digits from [i] on make. *)
Definition high_digits width m array i : Z := digits_value width (view m array i 1 (256 - i)).

Lemma high_digits_step width m array i : 0 < i <= 256 ->
  high_digits width m array (i - 1) = 2 * high_digits width m array i + digit_value width (cell m array (i - 1) 1).
Proof.
  intros. unfold high_digits. rewrite view_cons, digits_value_cons, Z.add_comm by lia. do 4 f_equal; lia.
Qed.

Lemma digit_place width m array i : 1 <= width -> Forall (is_digit width) (view m array 0 1 256) -> 0 <= i < 256 ->
  let byte := cell m array i 1 in
  byte <> 0 -> 0 <= byte / 2 ^ 1 < 2 ^ (width - 1) /\ digit_value width byte = 2 * (byte / 2 ^ 1) + 1 - 2 ^ (width - 1).
Proof.
  intros ? digits ? byte ?.
  rewrite (view_split i), (view_cons _ _ _ _ (256 - i)), Z.mul_1_l, Z.add_0_l in digits by lia.
  apply Forall_elt in digits as [|[odd small]]; [contradiction|]. unfold digit_value.
  destruct (Z.eqb_spec byte 0); [contradiction|].
  rewrite <- (Z.succ_pred width), Z.pow_succ_r, <- Z.sub_1_r in small by lia.
  pose proof (cell_byte m array i) as range. fold byte in odd, small, range. Z.div_mod_to_equations. lia.
Qed.

Local Opaque combination high_digits.

Theorem two_multiples_sound : sound two_multiples.
Proof.
  enter. intros table. pose proof (base_entry_held _ table) as entries. clear table.
  intros (s_small & k_small & A & held). pose proof (proj1 held) as on.
  point_step; [exact held|]. intros multiples. specialize (fun place => multiples A place held).
  step; [apply sparse_digits_sound; lia|]. intros [k_digits k_is].
  step; [apply sparse_digits_sound; lia|]. intros [s_digits s_is]. unfold neutral_words. step. intros neutral. step.
  pose (k_high := high_digits 5 m1 "k_digits"). pose (s_high := high_digits 8 m2 "s_digits").
  revealing_loop (fun '(i, digit) => [("i", i); ("digit", digit)]) (fun _ => [])
    (fun '(i, _) _ _ => 0 <= i <= 256 /\ s_high i = 0 /\ k_high i = 0) (fun '(i, digit) => i + Z.b2z (digit =? 0)) (256,
      0).
  { split; [lia | split; exact eq_refl]. }
  { intros i digit now leaked ? (? & s_zero & k_zero) more.
    destruct (Z.eqb_spec digit 0) as [->|], (Z.ltb_spec 0 i); try (exfalso; exact (more eq_refl)). clear more.
    step. set (both := Z.lor _ _). step. destruct (Z.eqb_spec both 0) as [zero | zero]; cbn [Z.b2z]. all: cycle 1.
    - rewrite Z.sub_0_r, ?word_small by lia.
      again (i, both); [apply Z.eqb_neq in zero; rewrite zero; cbn [Z.b2z]; lia | auto].
    - rewrite ?word_small by lia.
      again (i - 1, 0); [cbn [Z.b2z Z.eqb]; lia|]. apply Z.lor_eq_0_iff in zero as [k_none s_none]. split; [lia|].
      unfold s_high, k_high in *. rewrite !high_digits_step, s_zero, k_zero, k_none, s_none by lia. split; reflexivity.
      }
  intros top digit start leaked ? (? & s_zero & k_zero) _.
  revealing_loop (fun '(i, digit) => [("i", i); ("digit", digit)]) (fun _ => [Slice "sum" 0 128])
    (fun '(i, _) now _ => 0 <= i <= 256 /\ holds_projective (view now "sum" 0 8 12)
      (combination A (s_high i) (k_high i)))
    (fun '(i, _) => i) (top, digit).
  - split; [lia|]. settle. rewrite neutral, s_zero, k_zero. apply combination_none; exact on.
  - clear s_zero k_zero neutral k_is s_is s_small k_small. intros i ? now ? ? [? sum] ?.
    pose proof (high_digits_step 5 m1 "k_digits" i ltac:(lia) : k_high _ = 2 * k_high i + _) as k_next.
    pose proof (high_digits_step 8 m2 "s_digits" i ltac:(lia) : s_high _ = 2 * s_high i + _) as s_next.
    step. step. step; intros some.
    2: { point_step; [exact sum|]. intros doubled. specialize (doubled _ sum). again (i - 1, 0). split; [lia|].
         apply Z.lor_eq_0_iff in some as [k_none s_none].
         rewrite k_next, s_next, k_none, s_none, !Z.add_0_r, <- combination_double by exact on. exact doubled. }
    point_step; [exact sum|]. intros doubled. specialize (doubled _ sum).
    rewrite combination_double in doubled by exact on.
    clear sum some. step. apply leads_in_turn. set (k_byte := cell m1 _ _ _) in *.
    apply leads_weaken with (P := fun vs next _ => vs = [("i", i - 1); ("digit", k_byte)] /\
      changes_only here [Slice "sum" 0 128] m4 next /\
      holds_point (view next "sum" 0 8 16) (combination A (2 * s_high i) (k_high (i - 1)))).
    { rewrite k_next. step; intros digit_is.
      - destruct (digit_place 5 m1 "k_digits" (i - 1) ltac:(lia) k_digits ltac:(lia) digit_is) as [place value].
        fold k_byte in place, value. change (2 ^ (5 - 1)) with 16 in *. clearbody k_byte.
        specialize (multiples _ place).
        rewrite view_skipn, view_firstn, signed_multiple_is in multiples
          by (lia || exact on || (apply edwards_multiple_is; [exact on | lia])).
        replace (0 + _) with (128 * (k_byte / 2 ^ 1)) in multiples by lia.
        replace (15 - _) with (- digit_value 5 k_byte) in multiples by lia.
        point_step; [exact doubled | exact multiples |]. intros added. split; [reflexivity | split; [show_changes|]].
        rewrite <- combination_point by exact on. exact (added _ _ doubled multiples).
      - step. split; [reflexivity | split; [show_changes|]]. rewrite digit_is, Z.add_0_r. exact doubled. }
    intros ? next ? (-> & ? & sum). step. set (s_byte := cell m2 _ _ _) in *. step; intros digit_is.
    + destruct (digit_place 8 m2 "s_digits" (i - 1) ltac:(lia) s_digits ltac:(lia) digit_is) as [place value].
      fold s_byte in place, value. change (2 ^ (8 - 1)) with 128 in *. clearbody s_byte. specialize (entries _ place).
      replace (2 * _ - 127) with (digit_value 8 s_byte) in entries by lia.
      point_step; [exact sum | exact entries |]. intros added. again (i - 1, s_byte). split; [lia|].
      rewrite s_next, <- combination_base by exact on. exact (point_is_projective _ _ _ _ (added _ _ sum entries)).
    + step. again (i - 1, s_byte). split; [lia|]. rewrite s_next, digit_is, Z.add_0_r.
      exact (point_is_projective _ _ _ _ sum).
  - intros i ? now ? ? [_ sum] ->. step. intros copied. leave. intros ? ->%(held_once _ _ _ _ held).
    pose proof (number_of_view_bounds m "s" 0 8 4 ltac:(lia) : 0 <= in_base 64 _ < 2 ^ 256).
    pose proof (number_of_view_bounds m "k" 0 8 4 ltac:(lia) : 0 <= in_base 64 _ < 2 ^ 256).
    rewrite copied, base_multiple_is, edwards_multiple_is, negative_of_times, <- k_is, <- s_is by (exact on || lia).
    exact sum.
Qed.
#[export] Hint Resolve two_multiples_sound : routines.
