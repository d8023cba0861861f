(** * Batches on the low words follow the steps on the whole numbers

    A round starts with 63 bits of f and g, and each step uses up one. *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Spec.Divsteps Divsteps.TransitionProof.
Import ListNotations.
Local Open Scope Z_scope.
Local Opaque divsteps transition.

Definition entries_of '((u, v, q, r) : matrix) : list Z := [u; v; q; r].

Definition moderate '((d, f, _) : Z * Z * Z) : Prop := Z.abs d <= 2 ^ 61 /\ f mod 2 = 1.

(** The state of a batch, after [n] steps from [start]. *)
Definition tracks (start : Z * Z * Z) (n : nat) (state : list Z) : Prop :=
  moderate start /\
  let '(d, f, g) := divsteps n start in
  exists half low a b,
    state = [d + 2 ^ 63; half; low] ++ map (fun entry => entry mod 2 ^ 64) (entries_of (transition n start)) /\
    2 * half + 1 = f + 2 ^ (63 - Z.of_nat n) * a /\ low = g + 2 ^ (63 - Z.of_nat n) * b.

Lemma moderate_steps start n : moderate start ->
  let '(d, f, _) := divsteps n start in Z.abs d <= 2 ^ 61 + Z.of_nat n /\ f mod 2 = 1.
Proof.
  destruct start as [[d0 f0] g0]. intros [? odd_f].
  pose proof (divsteps_bounds n d0 f0 g0 (Z.abs f0 + Z.abs g0) odd_f ltac:(lia) ltac:(lia)).
  destruct (divsteps n _) as [[d f] g]. lia.
Qed.

Lemma tracks_start d f g low_f low_g : moderate (d, f, g) -> (2 ^ 63 | low_f - f) -> (2 ^ 63 | low_g - g) ->
  tracks (d, f, g) 0 [d + 2 ^ 63; low_f / 2; low_g; 1; 0; 0; 1].
Proof.
  intros fair [a ?] [b ?]. split; [assumption |]. exists (low_f / 2), low_g, a, b. destruct fair as [_ ?].
  split; [reflexivity |]. change (63 - Z.of_nat 0) with 63. Z.div_mod_to_equations. lia.
Qed.

Lemma tracks_counter {start n state} :
  tracks start n state -> (n <=? 60)%nat = true -> 2 ^ 62 <= hd 0 state <= 3 * 2 ^ 62.
Proof.
  intros [bounded%(moderate_steps _ n) holds] ?%Nat.leb_le. destruct (divsteps n start) as [[d f] g].
  destruct holds as (? & ? & _ & _ & -> & _). cbn [hd app]. lia.
Qed.

Lemma tracks_batch {start n state} :
  tracks start n state -> (n <=? 40)%nat = true -> tracks start (n + 20) (after_batch state).
Proof.
  intros [fair holds] ?%Nat.leb_le. split; [assumption |]. apply (moderate_steps _ n) in fair.
  rewrite divsteps_add, transition_add. destruct (divsteps n start) as [[d f] g], fair as [_ odd_f].
  destruct holds as (half & low & a & b & -> & has_f & has_g). destruct (transition n start) as [[[u0 v0] q0] r0].
  set (left := 2 ^ (63 - Z.of_nat (n + 20))).
  assert (used : 2 ^ (63 - Z.of_nat n) = 2 ^ Z.of_nat 20 * left)
    by (unfold left; rewrite <- Z.pow_add_r by lia; f_equal; lia).
  assert (kept : 2 ^ 44 = left * 2 ^ (Z.of_nat n + 1)) by (unfold left; rewrite <- Z.pow_add_r by lia; f_equal; lia).
  rewrite used, <- Z.mul_assoc in has_f, has_g. revert kept. generalize (2 ^ (Z.of_nat n + 1)). intros lost kept.
  pose proof (transition_sound 20 d (2 * half + 1) low ltac:(now rewrite Z.add_comm, Z.mul_comm, Z.mod_add))
    as odd_next.
  pose proof (low_bits_decide 20 d f g (left * a) (left * b) odd_f) as moved.
  cbv beta iota zeta delta [after_batch entries_of map app] in moved |- *. rewrite Z.add_simpl_r.
  rewrite <- has_f, <- has_g in moved. clearbody left. clear has_f has_g used odd_f.
  destruct (divsteps 20 (d, f, g)) as [[d' f'] g'], (transition 20 (d, f, g)) as [[[u v] q] r].
  destruct moved as [steps matrix]. rewrite steps, matrix in *. destruct odd_next as [odd_next _]. cbn [matrix_product].
  set (low_f := f' + _) in *. set (low_g := g' + _).
  exists (low_f / 2 mod 2 ^ 43), (low_g mod 2 ^ 44).
  exists (u * a + v * b - lost * (low_f / 2 / 2 ^ 43)), (q * a + r * b - lost * (low_g / 2 ^ 44)). split.
  - assert (dot : forall a x b y, (a * (x mod 2 ^ 64) + b * (y mod 2 ^ 64)) mod 2 ^ 64 = (a * x + b * y) mod 2 ^ 64).
    { intros. now rewrite Zplus_mod, !Zmult_mod_idemp_r, <- Zplus_mod. }
    now rewrite !dot.
  - rewrite !Z.mul_sub_distr_l, !(Z.mul_assoc left lost), <- kept, !Z.mod_eq by easy.
    pose proof (Z.div_mod low_f 2). unfold low_f, low_g in *. lia.
Qed.

(** What the procedure reads after three batches. *)
Lemma tracks_end {start state} : tracks start 60 state ->
  let '(d, f, _) := divsteps 60 start in
  nth 0 state 0 = d + 2 ^ 63 /\ (Z.abs f = 1 -> f = 1 - 2 * (nth 1 state 0 mod 2)) /\
  forall i, (i < 4)%nat -> nth (3 + i) state 0 = nth i (entries_of (transition 60 start)) 0 mod 2 ^ 64.
Proof.
  intros [_ holds]. destruct (divsteps 60 start) as [[d f] g], holds as (half & low & a & _ & -> & has_f & _).
  change (2 ^ (63 - Z.of_nat 60)) with 8 in has_f. cbn [nth app Nat.add]. repeat split.
  - Z.div_mod_to_equations. lia.
  - intros i _. exact (map_nth (fun entry => entry mod 2 ^ 64) _ 0 i).
Qed.
