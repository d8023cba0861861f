(** * The formulas in Jacobian coordinates follow the group law

    Each formula is right if the W that it gives is not zero, which is all that a computation has to test. That W is
    zero only for the double of a point of order 2, and for a sum of equal or opposite points. *)

From Coq Require Import ZArith Znumtheory Zpow_facts Lia.
From Fieldsmith Require Import Base.Congruence Spec.Primitives.P256Ecdh Primes.P256Proof.
From Primitives Require Import p256.P256Curve p256.GroupLawProof.
Local Open Scope Z_scope.

Local Notation p := p256_prime.

Definition depth (T : triple) : Z := snd T.

Definition alike '((X, Y, W) : triple) '((X', Y', W') : triple) : Prop :=
  X == X' [mod p] /\ Y == Y' [mod p] /\ W == W' [mod p].

Lemma alike_depth T U : alike T U -> depth T == depth U [mod p].
Proof. destruct T as [[]], U as [[]]. now intros (_ & _ & same). Qed.

Lemma alike_stands T U P : alike T U -> stands_at U P -> stands_at T P.
Proof. destruct T as [[]], U as [[]], P as [[x y]|]; [|easy]. cbn [stands_at]. now intros (-> & -> & ->). Qed.

Lemma stands_at_affine x y : stands_at (x, y, 1) (Some (x, y)).
Proof. split; [exact one_nonzero | split; congruent_ring]. Qed.

Lemma stands_at_opposite X Y W P : stands_at (X, Y, W) P -> stands_at (X, - Y, W) (opposite P).
Proof.
  destruct P as [[x y]|]; [|easy]. intros (? & ? & ordinate). do 2 (split; [assumption|]).
  rewrite ordinate, residue_congruent. congruent_ring.
Qed.

Lemma has_slope rise run : ~ run == 0 [mod p] -> exists slope, rise == slope * run [mod p].
Proof.
  intros nonzero%(times_inverse p p256_prime_is_prime). exists (rise * Zpow_mod run (p - 2) p).
  congruent_using nonzero (- rise).
Qed.

(** ** Doubling *)

(** [keep] may replace a number by a shorter one that is congruent to it. *)
Definition doubled_with (keep : Z -> Z) '((X, Y, W) : triple) : triple :=
  let WW := keep (W * W) in
  let YY := keep (Y * Y) in
  let M := keep ((X - WW) * (X + WW)) in
  let S := keep (X * YY) in
  let L := keep (M + (p + 1) / 2 * M) in
  let X3 := keep (L * L - 2 * S) in
  (X3, keep (L * (S - X3) - YY * YY), keep (Y * W)).

Definition doubled : triple -> triple := doubled_with (fun x => x).

Lemma two_halves : 2 * ((p + 1) / 2) == 1 [mod p].
Proof. split. vm_compute. reflexivity. Qed.

Theorem doubled_stands T P : stands_at T P -> ~ depth (doubled T) == 0 [mod p] -> stands_at (doubled T) (point_sum P P).
Proof.
  destruct T as [[X Y] W], P as [[x y]|]; [|easy]. intros (_ & abscissa & ordinate).
  cbv [doubled doubled_with depth snd]. set (M := (X - _) * _). set (L := M + _). intros finite.
  assert (upright : ~ y == 0 [mod p]) by (contradict finite; rewrite ordinate, finite; congruent_ring).
  destruct (has_slope (3 * x * x - 3) (2 * y)) as [slope line].
  { exact (nonzero_product p p256_prime_is_prime 2 y two_nonzero upright). }
  assert (rise : L == slope * y * W ^ 4 [mod p]).
  { apply (congruent_cancel p p256_prime_is_prime 2 _ _ two_nonzero).
    transitivity (3 * M); subst L; [congruent_using two_halves M|].
    subst M. rewrite abscissa. congruent_using line (W ^ 4). }
  rewrite (sum_on_tangent slope) by assumption. split; [exact finite|]. clearbody L.
  split; drop_residues; rewrite rise, abscissa, ordinate; congruent_ring.
Qed.

Lemma doubled_finite T x y : stands_at T (Some (x, y)) -> ~ y == 0 [mod p] -> ~ depth (doubled T) == 0 [mod p].
Proof.
  destruct T as [[X Y] W]. intros (? & _ & ordinate) ?. change (depth _) with (Y * W). rewrite ordinate.
  now repeat apply (nonzero_product p p256_prime_is_prime).
Qed.

(** ** Addition *)

Definition added_with (keep : Z -> Z) '((X1, Y1, W1) : triple) '((X2, Y2, W2) : triple) : triple :=
  let WW1 := keep (W1 * W1) in
  let U := X1 * (W2 * W2) in
  let S := Y1 * W2 * (W2 * W2) in
  let H := keep (X2 * WW1 - U) in
  let R := keep (keep (Y2 * W1) * WW1 - S) in
  let HH := keep (H * H) in
  let V := keep (U * HH) in
  let HHH := keep (H * HH) in
  let X3 := keep (R * R - HHH - 2 * V) in
  (X3, keep (R * (V - X3) - S * HHH), keep (W1 * W2 * H)).

Definition added : triple -> triple -> triple := added_with (fun x => x).

Lemma added_depth T U x1 y1 x2 y2 : stands_at T (Some (x1, y1)) -> stands_at U (Some (x2, y2)) ->
  ~ depth (added T U) == 0 [mod p] <-> ~ x2 - x1 == 0 [mod p].
Proof.
  destruct T as [[X1 Y1] W1], U as [[X2 Y2] W2]. intros (? & one & _) (? & other & _).
  assert (depth (added (X1, Y1, W1) (X2, Y2, W2)) == (x2 - x1) * (W1 * W1 * W1 * W2 * W2 * W2) [mod p]) as ->.
  { cbv [depth added added_with snd]. rewrite one, other. congruent_ring. }
  split; intros nonzero; [contradict nonzero; now rewrite nonzero|].
  now repeat apply (nonzero_product p p256_prime_is_prime).
Qed.

Theorem added_stands T U P Q : stands_at T P -> stands_at U Q -> ~ depth (added T U) == 0 [mod p] ->
  stands_at (added T U) (point_sum P Q).
Proof.
  destruct T as [[X1 Y1] W1], U as [[X2 Y2] W2], P as [[x1 y1]|], Q as [[x2 y2]|]; try (now intros).
  intros one other finite. pose proof (proj1 (added_depth _ _ _ _ _ _ one other) finite) as apart.
  destruct (has_slope (y2 - y1) _ apart) as [slope line]. rewrite (sum_on_chord slope) by assumption.
  destruct one as (_ & abscissa1 & ordinate1), other as (_ & abscissa2 & ordinate2).
  assert (second : y2 == y1 + slope * (x2 - x1) [mod p]) by congruent_using line 1.
  cbv [added added_with along]. split; [exact finite|].
  split; drop_residues; rewrite ?ordinate1, ?ordinate2, abscissa1, abscissa2, second; congruent_ring.
Qed.

Theorem added_apart T U P Q : is_point P -> is_point Q -> stands_at T P -> stands_at U Q ->
  P <> Q -> point_sum P Q <> None -> stands_at (added T U) (point_sum P Q).
Proof.
  intros first second one other unequal unopposed. apply added_stands; try assumption.
  destruct P as [[x1 y1]|]; [|now destruct T as [[]]]. destruct Q as [[x2 y2]|]; [|now destruct U as [[]]].
  apply (added_depth _ _ _ _ _ _ one other). intros same%congruent_difference%congruent_small;
    [subst x2 | apply second | apply first].
  destruct (same_abscissa _ _ _ first second) as [-> | ?%(sum_on_vertical x1)]; contradiction.
Qed.

(** ** Back to affine coordinates *)

Lemma affine_of X Y W x y reciprocal : stands_at (X, Y, W) (Some (x, y)) -> reciprocal * W == 1 [mod p] ->
  X * (reciprocal * reciprocal) == x [mod p] /\ Y * (reciprocal * reciprocal * reciprocal) == y [mod p].
Proof.
  intros (_ & -> & ->) one. set (u := reciprocal * W) in one.
  split; [transitivity (x * u * u) | transitivity (y * u * u * u)]; try (subst u; congruent_ring);
    rewrite one; congruent_ring.
Qed.

Lemma stands_at_unique T P Q : is_point P -> is_point Q -> stands_at T P -> stands_at T Q -> P = Q.
Proof.
  destruct T as [[X Y] W], P as [[x1 y1]|], Q as [[x2 y2]|]; try (now intros).
  intros (? & ? & _) (? & ? & _) one other. pose proof (times_inverse p p256_prime_is_prime W (proj1 one)) as inverse.
  rewrite Z.mul_comm in inverse.
  destruct (affine_of _ _ _ _ _ _ one inverse) as [x_is y_is], (affine_of _ _ _ _ _ _ other inverse).
  do 2 f_equal; apply (congruent_small p); try assumption; now rewrite <- ?x_is, <- ?y_is.
Qed.
