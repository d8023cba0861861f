(** * The points of P-256 are a commutative group

    [point_sum] follows the chord or the tangent. Coqprime has the same construction over any field, and proves it
    associative. Its points over the integers modulo p map one to one onto ours, and its sum to [point_sum]. *)

From Coq Require Import ZArith Znumtheory Zpow_facts Bool Lia.
From Coqprime Require GZnZ SMain.
From Fieldsmith Require Import Base.Congruence Spec.Primitives.P256Ecdh Primes.P256Proof.
From Primitives Require Import shared.AbelianGroupProof p256.P256Curve.
Local Open Scope Z_scope.

Local Notation p := p256_prime.

Lemma right_side_value x : right_side x = (x * x * x - 3 * x + curve_b) mod p.
Proof. reflexivity. Qed.

Lemma residue_range x : 0 <= x mod p < p.
Proof. now apply Z.mod_pos_bound. Qed.

Lemma one_nonzero : ~ 1 == 0 [mod p].
Proof. now intros [[=]]. Qed.

Lemma two_nonzero : ~ 2 == 0 [mod p].
Proof. now intros [[=]]. Qed.

Lemma not_singular : ~ 27 * curve_b * curve_b == 108 [mod p].
Proof. intros [same]. vm_compute in same. discriminate. Qed.

#[global] Opaque p256_prime curve_b.
#[local] Opaque Z.modulo.

(** ** The three cases of a sum *)

(** The sum of (x1, y1) and the point at x2 on a line through it. *)
Definition along (slope x1 y1 x2 : Z) : point :=
  let x := (slope * slope - x1 - x2) mod p in Some (x, (slope * (x1 - x) - y1) mod p).

Lemma same_point x y x' y' : x == x' [mod p] -> y == y' [mod p] -> Some (x mod p, y mod p) = Some (x' mod p, y' mod p).
Proof. now intros [->] [->]. Qed.

Lemma along_slope slope rise run x1 y1 x2 : ~ run == 0 [mod p] -> rise == slope * run [mod p] ->
  along (rise * Zpow_mod run (p - 2) p) x1 y1 x2 = along slope x1 y1 x2.
Proof.
  intros nonzero line. assert (same : rise * Zpow_mod run (p - 2) p == slope [mod p]).
  { rewrite line. congruent_using (times_inverse p p256_prime_is_prime run nonzero) slope. }
  unfold along. cbv zeta. apply same_point; drop_residues; now rewrite same.
Qed.

Lemma sum_on_chord slope x1 y1 x2 y2 : ~ x2 - x1 == 0 [mod p] -> y2 - y1 == slope * (x2 - x1) [mod p] ->
  point_sum (Some (x1, y1)) (Some (x2, y2)) = along slope x1 y1 x2.
Proof.
  intros apart line. unfold point_sum. destruct (Z.eqb_spec x1 x2) as [-> | _]; [contradict apart; congruent_ring|].
  now apply (along_slope slope (y2 - y1) (x2 - x1)).
Qed.

Lemma sum_on_tangent slope x y : ~ y == 0 [mod p] -> 3 * x * x - 3 == slope * (2 * y) [mod p] ->
  point_sum (Some (x, y)) (Some (x, y)) = along slope x y x.
Proof.
  intros nonzero%(nonzero_product p p256_prime_is_prime 2 y two_nonzero) line. unfold point_sum.
  rewrite Z.eqb_refl, Z.add_diag. destruct (Z.eqb_spec ((2 * y) mod p) 0) as [?%congruent_zero | _]; [contradiction|].
  now apply (along_slope slope (3 * x * x - 3) (2 * y)).
Qed.

Lemma sum_on_vertical x y1 y2 : y1 == - y2 [mod p] -> point_sum (Some (x, y1)) (Some (x, y2)) = None.
Proof.
  intros opposed. unfold point_sum. assert (y1 + y2 == 0 [mod p]) as ->%congruent_zero by congruent_using opposed 1.
  now rewrite Z.eqb_refl.
Qed.

Lemma same_abscissa x y1 y2 : is_point (Some (x, y1)) -> is_point (Some (x, y2)) -> y1 = y2 \/ y1 == - y2 [mod p].
Proof.
  intros (_ & ? & one) (_ & ? & other).
  destruct (same_square p p256_prime_is_prime y1 y2); [now rewrite one, other | left | now right].
  now apply (congruent_small p).
Qed.

(** ** Coqprime's curve *)

Section Coqprime.
  Import GZnZ.
  #[local] Strategy expand [val add sub mul opp zero one SMain.pow].
  Local Notation value := (val p).
  Let element (x : Z) : znz p := mkznz p (x mod p) (modz p x).
  Let is_zero (a : znz p) : bool := value a =? 0.

  Let value_range a : 0 <= value a < p.
  Proof. rewrite (inZnZ p a). apply residue_range. Qed.

  Let same_value a b : a = b <-> value a == value b [mod p].
  Proof.
    split; [now intros ->|]. intros same%congruent_small; [|apply value_range..].
    destruct a, b. now apply zirr.
  Qed.

  (** Turns the field's operations into those of the integers. *)
  Local Ltac to_integers := cbn [val add sub mul opp zero one element SMain.pow]; drop_residues.
  Local Ltac in_integers H := cbn [val add sub mul opp zero one element SMain.pow] in H; drop_residues in H.

  Let value_quotient a b : ~ value b == 0 [mod p] -> value a == value (div p a b) * value b [mod p].
  Proof.
    intros nonzero. assert (inverse : mul p (inv p b) b = one p).
    { apply (Field_theory.Finv_l (FZpZ p p256_prime_is_prime)). intros same%same_value. now in_integers same. }
    apply same_value in inverse. in_integers inverse. unfold div. to_integers. congruent_using inverse (- value a).
  Qed.

  Let theory : SMain.ell_theory (zero p) (one p) (add p) (mul p) (sub p) (opp p) (inv p) (div p)
                 (element (-3)) (element curve_b) is_zero.
  Proof.
    split.
    - exact (FZpZ p p256_prime_is_prime).
    - intros singular%same_value. in_integers singular. apply not_singular. congruent_using singular 1.
    - intros same%same_value. in_integers same. exact (one_nonzero same).
    - intros same%same_value. in_integers same. exact (two_nonzero same).
    - intros a. unfold is_zero. rewrite same_value, Z.eqb_eq. cbn [val zero].
      now rewrite residue_congruent, congruent_zero, <- inZnZ.
  Qed.

  Let curve := SMain.elt (one p) (add p) (mul p) (element (-3)) (element curve_b).

  Let coordinates (a : curve) : point :=
    match a with SMain.inf_elt _ _ _ _ _ => None | SMain.curve_elt _ _ _ _ _ x y _ => Some (value x, value y) end.

  Let coordinates_point a : is_point (coordinates a).
  Proof.
    destruct a as [|x y equation]; [exact I|]. do 2 (split; [apply value_range|]).
    apply same_value in equation. in_integers equation. rewrite equation. congruent_ring.
  Qed.

  Let coordinates_onto P : is_point P -> exists a, P = coordinates a.
  Proof.
    destruct P as [[x y]|]; [intros (? & ? & equation) | now exists (SMain.inf_elt _ _ _ _ _)].
    unshelve eexists (SMain.curve_elt _ _ _ _ _ (element x) (element y) _).
    - apply same_value. to_integers. rewrite equation. congruent_ring.
    - cbn [coordinates val element]. now rewrite !Z.mod_small.
  Qed.

  Let coordinates_sum a b : point_sum (coordinates a) (coordinates b) = coordinates (SMain.add theory a b).
  Proof.
    pose proof (coordinates_point a) as first. pose proof (coordinates_point b) as second.
    destruct a as [|x1 y1 ?], b as [|x2 y2 ?]; try reflexivity. unfold SMain.add.
    destruct (SMain.Kdec theory x1 x2) as [<- | apart]; [destruct (SMain.Kdec theory y1 _) as [opposed | unopposed]|];
      cbn [coordinates] in *.
    - apply sum_on_vertical. rewrite opposed. now to_integers.
    - rewrite same_value in unopposed. cbn [val opp] in unopposed. rewrite residue_congruent in unopposed.
      set (slope := div p _ _).
      destruct (same_abscissa _ _ _ first second) as [same | ?]; [rewrite <- same in * | contradiction].
      rewrite (sum_on_tangent (value slope)).
      + unfold along. cbv zeta. refine (same_point _ _ _ _ _ _); to_integers; congruent_ring.
      + contradict unopposed. now rewrite unopposed.
      + subst slope. set (rise := add p _ (element _)). set (run := mul p _ y1).
        assert (twice : value run == 2 * value y1 [mod p]) by now subst run; to_integers.
        rewrite <- twice, <- value_quotient; [subst rise; to_integers; congruent_ring|].
        rewrite twice. contradict unopposed. congruent_using unopposed 1.
    - rewrite same_value in apart. set (slope := div p _ _).
      assert (nonzero : ~ value x2 - value x1 == 0 [mod p]) by (contradict apart; congruent_using apart (-1)).
      rewrite (sum_on_chord (value slope)); [| exact nonzero |].
      + unfold along. cbv zeta. refine (same_point _ _ _ _ _ _); to_integers; congruent_ring.
      + generalize (value_quotient (sub p y2 y1) (sub p x2 x1)). fold slope. cbn [val sub].
        rewrite !residue_congruent. auto.
  Qed.

  Lemma sum_is_point P Q : is_point P -> is_point Q -> is_point (point_sum P Q).
  Proof. intros [a ->]%coordinates_onto [b ->]%coordinates_onto. rewrite coordinates_sum. apply coordinates_point. Qed.

  Lemma sum_comm P Q : is_point P -> is_point Q -> point_sum P Q = point_sum Q P.
  Proof. intros [a ->]%coordinates_onto [b ->]%coordinates_onto. now rewrite !coordinates_sum, SMain.add_comm. Qed.

  Lemma sum_assoc P Q R : is_point P -> is_point Q -> is_point R ->
    point_sum P (point_sum Q R) = point_sum (point_sum P Q) R.
  Proof.
    intros [a ->]%coordinates_onto [b ->]%coordinates_onto [c ->]%coordinates_onto.
    now rewrite !coordinates_sum, SMain.add_assoc.
  Qed.
End Coqprime.

Lemma opposite_is_point P : is_point P -> is_point (opposite P).
Proof.
  destruct P as [[x y]|]; [intros (? & _ & equation) | easy]. split; [assumption|]. split; [apply residue_range|].
  rewrite residue_congruent, <- equation. congruent_ring.
Qed.

Lemma sum_infinity P : point_sum P None = P.
Proof. now destruct P as [[]|]. Qed.

Lemma sum_opposite P : point_sum P (opposite P) = None.
Proof. destruct P as [[x y]|]; [|reflexivity]. apply sum_on_vertical. rewrite residue_congruent. congruent_ring. Qed.

Definition p256_group : abelian_group point := {|
  member := is_point; neutral := None; combined := point_sum; inverted := opposite;
  neutral_member := I; combined_member := sum_is_point; inverted_member := opposite_is_point;
  combined_neutral P _ := sum_infinity P; combined_inverted P _ := sum_opposite P;
  combined_comm := sum_comm; combined_assoc := sum_assoc
|}.

(** ** Multiples *)

Lemma times_multiple : times = multiple p256_group.
Proof. reflexivity. Qed.

#[global] Opaque times.

Lemma times_0 P : 0 ⋅ P = None.
Proof. now rewrite times_multiple. Qed.

Section Multiples.
  Variable P : point.
  Hypothesis valid : is_point P.

  Lemma times_1 : 1 ⋅ P = P.
  Proof. rewrite times_multiple. now apply multiple_1. Qed.

  Lemma times_is_point k : is_point (k ⋅ P).
  Proof. rewrite times_multiple. exact (multiple_member p256_group k P valid). Qed.

  Lemma sum_of_multiples j k : point_sum (j ⋅ P) (k ⋅ P) = (j + k) ⋅ P.
  Proof. rewrite times_multiple. symmetry. now apply (multiple_add p256_group). Qed.

  Lemma times_next k : (k + 1) ⋅ P = point_sum (k ⋅ P) P.
  Proof. now rewrite <- sum_of_multiples, times_1. Qed.

  Lemma opposite_of_multiple k : opposite (k ⋅ P) = - k ⋅ P.
  Proof. rewrite times_multiple. symmetry. now apply (multiple_opp p256_group). Qed.

  Lemma times_times j k : j ⋅ (k ⋅ P) = (j * k) ⋅ P.
  Proof. rewrite times_multiple. symmetry. now apply multiple_mul. Qed.
End Multiples.
