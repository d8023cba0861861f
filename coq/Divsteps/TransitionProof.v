(** * What a transition says about its divsteps *)

From Coq Require Import ZArith Bool Lia.
From Fieldsmith Require Import Spec.Divsteps.
Local Open Scope Z_scope.

Local Ltac Zify.zify_post_hook ::= Z.div_mod_to_equations.

Lemma odd_remainder x : x mod 2 = Z.b2z (Z.odd x).
Proof. now rewrite <- Z.bit0_mod, Z.bit0_odd. Qed.

Lemma power_step n : 2 ^ Z.of_nat (S n) = 2 * 2 ^ Z.of_nat n.
Proof. rewrite Nat2Z.inj_succ, Z.pow_succ_r; lia. Qed.

(** The three cases of a step, with no division left. *)
Variant step_case (d f g : Z) : Z * Z * Z -> matrix -> Prop :=
| Swapped h : 0 <= d -> g mod 2 = 1 -> g = 2 * h + f -> step_case d f g (- d, g, h) (0, 2, -1, 1)
| Added h : d < 0 -> g mod 2 = 1 -> g = 2 * h - f -> step_case d f g (d + 1, f, h) (2, 0, 1, 1)
| Halved h : g = 2 * h -> step_case d f g (d + 1, f, h) (2, 0, 0, 1).

Lemma step_cases d f g : f mod 2 = 1 -> step_case d f g (one_divstep (d, f, g)) (step_matrix (d, f, g)).
Proof.
  intros odd_f. pose proof (odd_remainder g) as parity. unfold one_divstep, step_matrix, swaps.
  destruct (Z.leb_spec 0 d), (Z.odd g); cbn [andb Z.b2z] in *; constructor; lia.
Qed.

Definition row_bounded (size u v : Z) : Prop := Z.abs u + Z.abs v <= size /\ - size < u /\ - size < v.

Theorem transition_sound n d0 f0 g0 : f0 mod 2 = 1 ->
  let '(d, f, g) := divsteps n (d0, f0, g0) in
  let '(u, v, q, r) := transition n (d0, f0, g0) in
  let size := 2 ^ Z.of_nat n in
  f mod 2 = 1 /\ size * f = u * f0 + v * g0 /\ size * g = q * f0 + r * g0 /\
  row_bounded size u v /\ row_bounded size q r.
Proof.
  intros odd_start. induction n as [| n IH]; cbn [divsteps transition].
  - unfold row_bounded. change (2 ^ Z.of_nat 0) with 1. lia.
  - rewrite power_step. destruct (divsteps n _) as [[d f] g], (transition n _) as [[[u v] q] r].
    revert IH. generalize (2 ^ Z.of_nat n). intros size (odd_f & gives_f & gives_g & first & second).
    destruct (step_cases d f g odd_f) as [h ? ? split_g | h ? ? split_g | h split_g]; cbn [matrix_product]; cbv zeta.
    all: split; [assumption |]; do 2 (split; [clear - gives_f gives_g split_g; subst g; lia |]).
    all: clear - first second; unfold row_bounded in *; lia.
Qed.

(** Nothing grows but the counter, and that by one a step. *)
Lemma divsteps_bounds n d0 f0 g0 most : f0 mod 2 = 1 -> Z.abs f0 <= most -> Z.abs g0 <= most ->
  let '(d, f, g) := divsteps n (d0, f0, g0) in
  f mod 2 = 1 /\ Z.abs d <= Z.abs d0 + Z.of_nat n /\ Z.abs f <= most /\ Z.abs g <= most.
Proof.
  intros odd_start small_f small_g. induction n as [| n IH]; cbn [divsteps]; [lia |].
  destruct (divsteps n _) as [[d f] g]. destruct (step_cases d f g); lia.
Qed.

(** The first n steps depend on the low n bits of f and g alone. *)
Theorem low_bits_decide n : forall d0 f0 g0 a b, f0 mod 2 = 1 ->
  let size := 2 ^ Z.of_nat n in
  let '(d, f, g) := divsteps n (d0, f0, g0) in
  let '(u, v, q, r) := transition n (d0, f0, g0) in
  let moved := (d0, f0 + size * a, g0 + size * b) in
  divsteps n moved = (d, f + (u * a + v * b), g + (q * a + r * b)) /\ transition n moved = (u, v, q, r).
Proof.
  induction n as [| n IH]; intros d0 f0 g0 a b odd_start; cbn [divsteps transition]; cbv zeta.
  - change (2 ^ Z.of_nat 0) with 1. repeat split. do 2 f_equal; lia.
  - specialize (IH d0 f0 g0 (2 * a) (2 * b) odd_start). pose proof (transition_sound n d0 f0 g0 odd_start) as sound.
    rewrite power_step, !(Z.mul_comm 2 (2 ^ _)), <- !Z.mul_assoc.
    destruct (divsteps n (d0, f0, g0)) as [[d f] g], (transition n (d0, f0, g0)) as [[[u v] q] r].
    destruct IH as [-> ->], sound as [odd_f _].
    replace (u * (2 * a) + v * (2 * b)) with (2 * (u * a + v * b)) by ring.
    replace (q * (2 * a) + r * (2 * b)) with (2 * (q * a + r * b)) by ring.
    remember (u * a + v * b) as x. remember (q * a + r * b) as y.
    assert (still_odd : (f + 2 * x) mod 2 = 1) by (clear - odd_f; lia).
    destruct (step_cases d f g odd_f), (step_cases d (f + 2 * x) (g + 2 * y) still_odd); try (exfalso; lia).
    all: cbn [matrix_product]; split; [do 2 f_equal; lia | reflexivity].
Qed.

(** ** Runs of steps *)

Lemma divsteps_add first more start : divsteps (first + more) start = divsteps more (divsteps first start).
Proof. induction more as [| n IH]; rewrite ?Nat.add_0_r, ?Nat.add_succ_r; cbn [divsteps]; congruence. Qed.

Lemma transition_add first more start :
  transition (first + more) start = matrix_product (transition more (divsteps first start)) (transition first start).
Proof.
  induction more as [| n IH]; rewrite ?Nat.add_0_r, ?Nat.add_succ_r; cbn [transition]; rewrite ?IH, ?divsteps_add.
  2: destruct (step_matrix _) as [[[? ?] ?] ?], (transition n _) as [[[? ?] ?] ?].
  all: destruct (transition first start) as [[[u v] q] r]; cbn [matrix_product].
  all: repeat apply (f_equal2 pair); ring.
Qed.

Lemma halvings n d f : forall g,
  divsteps n (d, f, 2 ^ Z.of_nat n * g) = (d + Z.of_nat n, f, g) /\
  transition n (d, f, 2 ^ Z.of_nat n * g) = (2 ^ Z.of_nat n, 0, 0, 1).
Proof.
  induction n as [| n IH]; intros g; cbn [divsteps transition]; [now rewrite Z.mul_1_l, Z.add_0_r |].
  rewrite power_step, (Z.mul_comm 2), <- Z.mul_assoc. destruct (IH (2 * g)) as [-> ->].
  unfold one_divstep, step_matrix, swaps. rewrite Z.odd_mul, andb_false_r. cbn [Z.odd andb Z.b2z matrix_product].
  split; repeat apply (f_equal2 pair); lia.
Qed.

Lemma common_divisors n d0 f0 g0 k : f0 mod 2 = 1 ->
  let '(_, f, g) := divsteps n (d0, f0, g0) in (k | f) -> (k | g) -> (k | f0) /\ (k | g0).
Proof.
  intros odd_start. induction n as [| n IH]; cbn [divsteps]; [easy |].
  pose proof (divsteps_bounds n d0 f0 g0 (Z.abs f0 + Z.abs g0) odd_start ltac:(lia) ltac:(lia)) as bounded.
  destruct (divsteps n _) as [[d f] g].
  destruct (step_cases d f g (proj1 bounded)) as [h _ _ split_g | h _ _ split_g | h split_g];
    intros [i ?] [j ?]; clear bounded odd_start; apply IH.
  - exists (i - 2 * j). lia.
  - now exists i.
  - now exists i.
  - exists (2 * j - i). lia.
  - now exists i.
  - exists (2 * j). lia.
Qed.
