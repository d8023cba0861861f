(** * Every lap shrinks the size *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Divsteps.Size.
Import ListNotations.
Local Open Scope Z_scope.

Lemma size_least f g : 0 <= size f g /\ forall l, In l corners -> Z.abs (form_at l f g) <= size f g.
Proof.
  unfold size. induction corners as [| first rest [? IH]]; cbn [fold_right]; [easy |].
  split; [lia | intros l [-> | ?%IH]; lia].
Qed.

Lemma size_at_most f g factor most : 0 <= most ->
  (forall l, In l corners -> factor * Z.abs (form_at l f g) <= most) -> factor * size f g <= most.
Proof.
  intros ?. unfold size. induction corners as [| first rest IH]; cbn [fold_right In]; intros each; [lia |].
  apply Z.max_case; auto.
Qed.

Lemma dominated_sound num den w f g :
  0 <= den -> dominated num den w = true -> den * Z.abs (form_at w f g) <= num * size f g.
Proof.
  intros ? ([l l'] & listed & [?%negb_true_iff%Z.eqb_neq short%Z.leb_le]%andb_true_iff)%existsb_exists.
  destruct (size_least f g) as [? least]. pose proof (least l (in_combine_l _ _ _ _ listed)) as first.
  assert (second : Z.abs (form_at l' f g) <= size f g).
  { apply least. apply in_combine_r in listed. revert listed. destruct corners; cbn; rewrite ?in_app_iff; cbn; tauto. }
  assert (cramer : cross l l' * form_at w f g = cross w l' * form_at l f g + cross l w * form_at l' f g)
    by (unfold cross, form_at; ring).
  assert (Z.abs (cross l l') * Z.abs (form_at w f g) <= (Z.abs (cross w l') + Z.abs (cross l w)) * size f g) as bound.
  { rewrite <- Z.abs_mul, cramer, Z.abs_triangle, !Z.abs_mul, Z.mul_add_distr_r.
    apply Z.add_le_mono; apply Z.mul_le_mono_nonneg_l; auto using Z.abs_nonneg. }
  apply (Z.mul_le_mono_nonneg_l _ _ den) in bound; [| assumption].
  apply (Z.mul_le_mono_nonneg_r _ _ (size f g)) in short; [| assumption].
  apply (Z.mul_le_mono_pos_l _ _ (Z.abs (cross l l'))); [now apply Z.abs_pos |]. clear - bound short.
  revert bound short. generalize (Z.abs (cross l l')) (Z.abs (form_at w f g)) (Z.abs (cross w l') + Z.abs (cross l w)).
  lia.
Qed.

(** The checks for k also cover each longer lap, which has [t] times the g and [t] times the range of m. *)
Lemma checked_lap k least most t m f u g : 0 <= k -> lap_shrinks k least && lap_shrinks k most = true ->
  0 < t -> least * t <= m <= most * t -> 2 * (2 ^ k * t) * g = m * u - f ->
  t * 331 ^ (2 * k + 1) * size u g <= 245 ^ (2 * k + 1) * size f (2 ^ k * t * u).
Proof.
  unfold lap_shrinks. rewrite andb_true_iff, !forallb_forall. intros ? [low high] ? between lap.
  assert (0 < 2 ^ k /\ 0 < 245 ^ (2 * k + 1) /\ 0 < 331 ^ (2 * k + 1)) as (? & ? & ?)
    by (repeat split; apply Z.pow_pos_nonneg; lia).
  set (base := 2 ^ k) in *. set (num := 245 ^ _) in *. set (den := 331 ^ _) in *. clearbody base num den.
  set (g0 := base * t * u). apply size_at_most; [pose proof (size_least f g0); nia |]. intros l listed.
  pose proof (dominated_sound _ den _ f g0 ltac:(lia) (low _ (in_map _ _ _ listed))) as at_least.
  pose proof (dominated_sound _ den _ f g0 ltac:(lia) (high _ (in_map _ _ _ listed))) as at_most. clear low high listed.
  assert (from : forall e, 2 * base * base * t * t * form_at l u g
                           = t * form_at (pulled_back base e l) f g0 + (m - e * t) * (snd l * g0)).
  { intros e. replace f with (m * u - 2 * (base * t) * g) by lia. unfold form_at, pulled_back, g0. cbn [fst snd].
    ring. }
  pose proof (from least) as from_least. pose proof (from most) as from_most. clear from lap.
  set (x := form_at l u g) in *. set (a := form_at (_ least l) f g0) in *. set (b := form_at (_ most l) f g0) in *.
  set (slope := snd l * g0) in *. set (before := size f g0) in *. clearbody x a b slope before g0.
  assert (convex : 2 * base * base * t * Z.abs x <= Z.max (Z.abs a) (Z.abs b)).
  { rewrite <- (Z.abs_eq (2 * base * base * t)), <- Z.abs_mul by nia. clear at_least at_most.
    set (y := 2 * base * base * t * x). replace (_ * x) with (t * y) in from_least, from_most by (unfold y; ring).
    clearbody y. enough (a <= y <= b \/ b <= y <= a) by lia. destruct (Z.le_ge_cases 0 slope); [left | right]; nia. }
  apply (Z.mul_le_mono_pos_l _ _ (2 * base * base)); [nia |].
  apply (Z.mul_le_mono_nonneg_l _ _ den) in convex; [| lia]. clear - convex at_least at_most. revert convex.
  apply Z.max_case; generalize (Z.abs x); lia.
Qed.

(** Halving outruns two steps' worth of shrinking. *)
Lemma halving_outruns j : 0 <= j -> 331 ^ (2 * j) <= 2 ^ j * 245 ^ (2 * j).
Proof. intros. rewrite !Z.pow_mul_r, <- Z.pow_mul_l by lia. now apply Z.pow_le_mono_l. Qed.

Theorem lap_sound k m f u g : 0 <= k -> 1 <= m < 2 * 2 ^ k -> 2 * 2 ^ k * g = m * u - f ->
  331 ^ (2 * k + 1) * size u g <= 245 ^ (2 * k + 1) * size f (2 ^ k * u).
Proof.
  intros ? ? lap. destruct (Z.lt_ge_cases k 4).
  - pose proof (checked_lap k 1 (2 * 2 ^ k - 1) 1 m f u g) as checked. rewrite !Z.mul_1_r, Z.mul_1_l in checked.
    apply checked; try lia. assert (k = 0 \/ k = 1 \/ k = 2 \/ k = 3) as [-> | [-> | [-> | ->]]] by lia;
      vm_cast_no_check (eq_refl true).
  - set (j := k - 4). assert (0 <= j) by lia. replace k with (4 + j) in * by lia. clearbody j.
    replace (2 * (4 + j) + 1) with (2 * j + (2 * 4 + 1)) by ring.
    rewrite !(Z.pow_add_r _ _ j), !(Z.pow_add_r _ (2 * j)) in * by lia.
    assert (long : lap_shrinks 4 0 && lap_shrinks 4 32 = true) by vm_cast_no_check (eq_refl true).
    apply (checked_lap 4 0 32 (2 ^ j) m f u g) in long; [| clear long; lia ..].
    apply (Z.mul_le_mono_nonneg_l _ _ (245 ^ (2 * j))) in long; [| now apply Z.pow_nonneg].
    pose proof (Z.mul_le_mono_nonneg_r _ _ _ (proj1 (size_least u g)) (halving_outruns j ltac:(lia))) as outruns.
    clear - long outruns. lia.
Qed.

(** ** The size of the first and the last pairs *)

Lemma first_size f g : 0 <= g <= f -> size f g <= size 1 1 * f.
Proof.
  intros ?. rewrite <- (Z.mul_1_l (size f g)). pose proof (size_least 1 1) as [? diagonal].
  apply size_at_most; [nia |]. intros l listed. specialize (diagonal l listed).
  assert (axis : forallb (fun l => Z.abs (fst l) <=? size 1 1) corners = true) by now vm_compute.
  apply (proj1 (forallb_forall _ _) axis), Z.leb_le in listed. clear axis. unfold form_at in *.
  apply Z.abs_le in listed, diagonal. rewrite Z.mul_1_l. apply Z.abs_le.
  replace (_ + _) with (fst l * (f - g) + (fst l + snd l) * g) by ring. nia.
Qed.

Lemma size_bounds_parts f g : 33000 * Z.abs f <= size f g /\ 45000 * Z.abs g <= size f g.
Proof.
  pose proof (dominated_sound 1 33000 (1, 0) f g ltac:(lia) ltac:(now vm_compute)) as across.
  pose proof (dominated_sound 1 45000 (0, 1) f g ltac:(lia) ltac:(now vm_compute)) as up.
  unfold form_at in *. cbn [fst snd] in *. lia.
Qed.
