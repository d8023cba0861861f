(** * The ladder on u = 9 follows the multiples of the Edwards base point

    The map between the curves is u = (1 + y) / (1 - y). So the ladder's x and z are 1 + y and 1 - y, times some factor
    that is not zero. Both of its formulas are identities in y alone, given the Edwards curve's equation. *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Spec.Primitives.X25519 Spec.Primitives.Ed25519.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.EdwardsGroupProof.
Import ListNotations.
Local Open Scope Z_scope.

Local Notation p := p25519.
Local Notation d := edwards_d.
Local Notation a24 := a24_25519.

Definition has_u (x z : Z) (P : point) : Prop := exists c, nonzero c /\ x === c * (1 + snd P) /\ z === c * (1 - snd P).

Lemma has_u_scaled a b x z P :
  nonzero b -> a * x === b * (1 + snd P) -> a * z === b * (1 - snd P) -> has_u (x mod p) (z mod p) P.
Proof.
  intros unit above below. assert (nonzero a) as other.
  { apply (nonzero_factor a (x + z) (2 * b)); [by_factors | algebra [above below]]. }
  pose proof (over_value b a other) as quotient. exists (over b a).
  split; [exact (nonzero_factor _ _ _ unit quotient)|]. rewrite !residue_congruent.
  split; apply (cancel a _ _ other); rewrite ?above, ?below; algebra [quotient].
Qed.

(** The curve's equation, as it gives x^2 from y. *)
Lemma x_factor_nonzero x y : on_curve (x, y) -> nonzero (1 + d * y * y).
Proof.
  intros equation%curve_equation zero. assert (one : y * y === 1).
  { transitivity (1 + x * x * (1 + d * y * y)); [algebra [equation] | rewrite zero; algebra]. }
  assert (false : 1 + d === 0) by (rewrite <- zero; algebra [one]). revert false. not_zero.
Qed.

Lemma ladder_doubles u s P : on_curve P -> has_u (x_2 s) (z_2 s) P ->
  let next := double_and_add p a24 u s in has_u (x_2 next) (z_2 next) (edwards_sum P P).
Proof.
  destruct P as [x y]. intros on (c & ? & x_is & z_is). cbn [snd double_and_add x_2 z_2] in *.
  destruct (sum_cleared _ _ _ _ on on) as (x' & y' & _ & f & -> & _ & ? & _ & f_is & _ & y_is).
  pose proof (x_factor_nonzero _ _ on). apply curve_equation in on.
  assert (constants : d * a24 === - d - a24) by by_computing.
  apply (has_u_scaled (1 + d) (8 * c * c * c * c * f * (1 + d * y * y))); [by_factors | cbn [snd] ..].
  - transitivity (8 * c * c * c * c * (f + y' * f) * (1 + d * y * y)); [|algebra].
    rewrite y_is, f_is. algebra [x_is z_is on].
  - transitivity (16 * c * c * c * c * (1 - y * y) * (1 + d * y * y)); [algebra [x_is z_is constants]|].
    transitivity (8 * c * c * c * c * (f - y' * f) * (1 + d * y * y)); [|algebra]. rewrite y_is, f_is. algebra [on].
Qed.

(** With the y of their sum and of their difference. [e] is 1 or -1. *)
Lemma sum_and_difference e x1 y1 x2 y2 : on_curve (x1, y1) -> on_curve (x2, y2) -> e * e === 1 ->
  let t := d * x1 * x2 * y1 * y2 in
  (1 + d) * (1 + d * y1 * y1 * y2 * y2) * ((y1 + e * y2) * (y1 + e * y2)) ===
  (1 + d * y1 * y1) * (1 + d * y2 * y2) * (1 - t + e * (y1 * y2 + x1 * x2)) * (1 + t + e * (y1 * y2 - x1 * x2)).
Proof.
  intros first%curve_equation second%curve_equation sign t. unfold t.
  assert (one : x1 * x1 * (1 + d * y1 * y1) === y1 * y1 - 1) by algebra [first].
  assert (other : x2 * x2 * (1 + d * y2 * y2) === y2 * y2 - 1) by algebra [second].
  transitivity ((1 + d * y1 * y1) * (1 + d * y2 * y2) * (1 + e * y1 * y2) * (1 + e * y1 * y2) -
                (d * y1 * y2 - e) * (d * y1 * y2 - e) * (x1 * x1 * (1 + d * y1 * y1)) * (x2 * x2 * (1 + d * y2 * y2))).
  - rewrite one, other. algebra [sign].
  - algebra.
Qed.

Lemma ladder_adds s P Q : on_curve P -> on_curve Q -> snd (edwards_sum (edwards_negative P) Q) = snd base_point ->
  has_u (x_2 s) (z_2 s) P -> has_u (x_3 s) (z_3 s) Q ->
  let next := double_and_add p a24 9 s in has_u (x_3 next) (z_3 next) (edwards_sum P Q).
Proof.
  destruct P as [x1 y1], Q as [x2 y2]. intros first second. set (y0 := snd base_point).
  assert (nine : 1 + y0 === 9 * (1 - y0)) by by_computing.
  assert (nonzero (1 + y0)) by not_zero. clearbody y0. unfold edwards_negative at 1.
  destruct (sum_cleared _ _ _ _ (negative_on_curve _ first) second) as (? & ? & _ & ? & -> & _ & _ & _ & ->
    & _ & below).
  cbn [snd]. intros -> (b & ? & x2_is & z2_is) (c & ? & x3_is & z3_is). cbn [snd double_and_add x_3 z_3] in *.
  destruct (sum_cleared _ _ _ _ first second) as (x3 & y3 & g & f & -> & ? & ? & g_is & f_is & _ & above).
  rewrite residue_congruent in below.
  assert (apart : y0 * g === y1 * y2 - x1 * x2) by (subst g; congruent_using below 1).
  pose proof (x_factor_nonzero _ _ first). pose proof (x_factor_nonzero _ _ second).
  pose proof (fun e => sum_and_difference e _ _ _ _ first second) as identity. cbv zeta in identity.
  rewrite <- g_is, <- f_is in identity. set (a := (1 + d) * (1 + d * y1 * y1 * y2 * y2)) in identity. clearbody a.
  apply (has_u_scaled a (16 * b * b * c * c * (1 + d * y1 * y1) * (1 + d * y2 * y2) * f * g * (1 + y0)));
    [by_factors | cbn [snd] ..].
  - transitivity (16 * b * b * c * c * (a * ((y1 + 1 * y2) * (y1 + 1 * y2)))); [algebra [x2_is z2_is x3_is z3_is]|].
    rewrite identity, <- above, <- apart; algebra.
  - transitivity (144 * b * b * c * c * (a * ((y1 + -1 * y2) * (y1 + -1 * y2)))); [algebra [x2_is z2_is x3_is z3_is]|].
    rewrite identity, <- above, <- apart, ?nine; algebra.
Qed.

(** ** The whole ladder *)

Local Notation B := base_point.

Definition ladder_at (n : Z) (state : ladder_points * bool) : Prop :=
  let s := swap_points (snd state) (fst state) in
  has_u (x_2 s) (z_2 s) (times n B) /\ has_u (x_3 s) (z_3 s) (times (n + 1) B).

Lemma neighbours_step s j k : Z.abs (k - j) = 1 -> has_u (x_2 s) (z_2 s) (times j B) ->
  has_u (x_3 s) (z_3 s) (times k B) ->
  let next := double_and_add p a24 9 s in
  has_u (x_2 next) (z_2 next) (times (j + j) B) /\ has_u (x_3 next) (z_3 next) (times (j + k) B).
Proof.
  intros neighbours ? ?. rewrite <- !sum_of_times by auto. split; [apply ladder_doubles | apply ladder_adds]; auto.
  rewrite negative_of_times, sum_of_times by auto. assert (- j + k = 1 \/ - j + k = - (1)) as [-> | ->] by lia.
  all: now rewrite <- ?negative_of_times, (multiple_1 edwards) by exact base_on_curve.
Qed.

Lemma ladder_turns n state bit : ladder_at n state -> ladder_at (2 * n + Z.b2z bit) (ladder_turn p a24 9 state bit).
Proof.
  destruct state as [s swapped]. unfold ladder_at, ladder_turn. cbn [fst snd].
  replace (swap_points (xorb swapped bit) s) with (swap_points bit (swap_points swapped s))
    by now destruct s, swapped, bit.
  generalize (swap_points swapped s). intros t [lower higher]. destruct bit; cbn [Z.b2z].
  - replace (2 * n + 1 + 1) with (n + 1 + (n + 1)) by ring. replace (2 * n + 1) with (n + 1 + n) by ring.
    apply and_comm, (neighbours_step (swap_points true t)); [lia | assumption ..].
  - replace (2 * n + 0 + 1) with (n + (n + 1)) by ring. replace (2 * n + 0) with (n + n) by ring.
    apply (neighbours_step t); [lia | assumption ..].
Qed.

Lemma ladder_reaches k count : forall state, ladder_at (k / 2 ^ Z.of_nat count) state ->
  ladder_at k (fold_left (ladder_turn p a24 9) (map (fun t => Z.testbit k (Z.of_nat t)) (rev (seq 0 count))) state).
Proof.
  induction count as [|count IH]; intros state so_far; [now rewrite Z.div_1_r in so_far|].
  rewrite seq_S, rev_unit. apply IH. apply (ladder_turns _ _ (Z.testbit k (Z.of_nat count))) in so_far.
  now rewrite Z.testbit_spec', Nat2Z.inj_succ, Z.pow_succ_r, (Z.mul_comm 2
    (2 ^ _)), <- Z.div_div, <- Z.div_mod in so_far by lia.
Qed.

Lemma multiple_of_point_is u bits :
  multiple_of_point p a24 u bits =
  let state := ladder p a24 u bits in let s := swap_points (snd state) (fst state) in over (x_2 s) (z_2 s).
Proof. unfold multiple_of_point. now destruct (ladder p a24 u bits). Qed.

Theorem ladder_on_nine k : 0 <= k < 2 ^ 255 ->
  multiple_of_point p a24 9 (map (fun t => Z.testbit k (Z.of_nat t)) (rev (seq 0 255))) =
  over (1 + snd (times k B)) (1 - snd (times k B)).
Proof.
  intros small. rewrite multiple_of_point_is.
  destruct (ladder_reaches k 255 (ladder_start 9, false)) as [(c & unit & x_is & z_is) _];
    [|exact (over_scaled c _ _ _ _ unit x_is z_is)].
  rewrite Z.div_small by assumption. unfold ladder_at.
  rewrite Z.add_0_l, multiple_0, (multiple_1 edwards) by exact base_on_curve.
  split; [exists ((p + 1) / 2) | exists 5]; (split; [not_zero | split; by_computing]).
Qed.
