(** * The packed steps are divsteps

    So code that the checker certifies against [packed_contract] implements [batch_contract]. *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.X86.Convention Spec.Guarantee Spec.Divsteps.
From Fieldsmith Require Import Divsteps.PackedSteps Divsteps.TransitionProof.
Import ListNotations.
Local Open Scope Z_scope.

Local Ltac Zify.zify_post_hook ::= Z.div_mod_to_equations.

(** Runs statements on an unknown environment, and leaves the arithmetic alone. *)
Local Ltac run_statements :=
  cbv [run_body fold_left map app run_statement operation_value operand_value wrap update Z.eqb Pos.eqb
       packing unpacking unpack_row applying dot counter low_f low_g half_f packed_g].

Lemma run_body_app first second env : run_body (first ++ second) env = run_body second (run_body first env).
Proof. apply fold_left_app. Qed.

Lemma low_bits x bits : 0 <= bits -> Z.land x (2 ^ bits - 1) = x mod 2 ^ bits.
Proof. intros. now rewrite <- Z.land_ones, Z.ones_equiv. Qed.

(** ** The steps *)

Definition holds (env : environment) '((d, f, g) : Z * Z * Z) : Prop :=
  env counter = d + 2 ^ 63 /\ 2 * env half_f + 1 = f + bias /\ env packed_g = g + bias.

(** No step changes the inputs but for the counter. *)
Definition keeps (before after : environment) : Prop := map after [1; 2; 3; 4; 5; 6] = map before [1; 2; 3; 4; 5; 6].

Definition choose (condition if_zero otherwise : Z) : Z := (if condition =? 0 then if_zero else otherwise) mod 2 ^ 64.

Lemma packed_step_values env :
  let positive := (env counter / 2 ^ 63) mod 2 ^ 64 in
  let term := choose positive (env half_f) ((bias - 1 - env half_f) mod 2 ^ 64) in
  let odd := (env packed_g + 0 + 0) mod 2 ^ 1 in
  let half_g := (env packed_g + 0 + 0) / 2 ^ 1 in
  let swap := Z.land positive (env packed_g) mod 2 ^ 64 in
  let next := run_body packed_step env in
  next counter = choose swap ((env counter + 1) mod 2 ^ 64) ((0 - env counter) mod 2 ^ 64) /\
  next half_f = choose swap (env half_f) half_g /\
  next packed_g = ((choose odd (bias / 2) term + half_g + odd) mod 2 ^ 64) mod 2 ^ 64.
Proof. repeat split. Qed.

Lemma packed_step_sound env d f g :
  f mod 2 = 1 -> Z.abs d < 2 ^ 63 - 1 -> Z.abs f <= 2 ^ 62 + 2 ^ 20 -> Z.abs g <= 2 ^ 62 + 2 ^ 20 ->
  holds env (d, f, g) -> holds (run_body packed_step env) (one_divstep (d, f, g)).
Proof.
  intros odd_f small_d small_f small_g (has_d & has_f & has_g).
  destruct (packed_step_values env) as (next_d & next_f & next_g). revert next_d next_f next_g.
  generalize (run_body packed_step env). intros next.
  rewrite has_d, has_g, !Z.add_0_r. revert has_f. generalize (env half_f). intros half has_f. clear has_d has_g.
  replace (((d + 2 ^ 63) / 2 ^ 63) mod 2 ^ 64) with (if 0 <=? d then 1 else 0) by (destruct (Z.leb_spec 0 d); lia).
  assert (parity : (g + bias) mod 2 ^ 1 = Z.b2z (Z.odd g)) by (rewrite <- odd_remainder; unfold bias; lia).
  pose proof (odd_remainder g) as low_bit. unfold one_divstep, swaps, choose.
  destruct (0 <=? d); rewrite ?(Z.land_comm 1), ?(low_bits _ 1), ?Z.land_0_l, parity by lia; clear parity.
  all: destruct (Z.odd g); cbn [andb Z.b2z holds] in *.
  all: change (0 mod 2 ^ 64) with 0; change (1 mod 2 ^ 64) with 1; cbn [Z.eqb]; intros -> -> ->.
  all: unfold bias in *; rewrite !Z.mod_mod by lia; repeat split.
  all: rewrite ?(Z.mod_small half), ?(Z.mod_small (_ - half)), ?(Z.mod_small (_ / 2)) by lia; lia.
Qed.

Lemma packed_steps_sound n env d f g :
  f mod 2 = 1 -> Z.abs d + Z.of_nat n < 2 ^ 63 -> Z.abs f <= 2 ^ 62 + 2 ^ 20 -> Z.abs g <= 2 ^ 62 + 2 ^ 20 ->
  holds env (d, f, g) -> holds (run_body (packed_steps n) env) (divsteps n (d, f, g)).
Proof.
  intros odd_f small_d small_f small_g start. induction n as [| n IH]; [assumption |].
  cbn [packed_steps divsteps]. rewrite run_body_app.
  pose proof (divsteps_bounds n d f g _ odd_f small_f small_g) as bounded.
  destruct (divsteps n _) as [[d' f'] g'], bounded as (? & ? & ? & ?).
  apply packed_step_sound; [assumption | lia | assumption | assumption | apply IH; lia].
Qed.

Lemma packed_steps_keep n env : keeps env (run_body (packed_steps n) env).
Proof.
  induction n as [| n IH]; [reflexivity |]. cbn [packed_steps]. rewrite run_body_app.
  unfold keeps in *. rewrite <- IH. now generalize (run_body (packed_steps n) env).
Qed.

(** ** Before and after them *)

Definition given_f (env : environment) : Z := 2 * env low_f + 1.

Lemma given_f_odd env : given_f env mod 2 = 1.
Proof. unfold given_f. lia. Qed.

Lemma packing_sound env :
  holds (run_body packing env)
    (env counter - 2 ^ 63, given_f env mod 2 ^ 20 + 2 ^ 20 * 2 ^ 21, env low_g mod 2 ^ 20 + 2 ^ 20 * 2 ^ 42).
Proof. unfold holds, given_f. run_statements. rewrite !low_bits by lia. unfold bias. repeat split; lia. Qed.

Lemma fields_of_row word low u v : Z.abs low < 2 ^ 20 -> row_bounded (2 ^ 20) u v ->
  word = low + (u * 2 ^ 21 + v * 2 ^ 42) + bias ->
  (word / 2 ^ 21) mod 2 ^ 21 = u + (2 ^ 20 - 1) /\ word / 2 ^ 42 = v + 2 ^ 21.
Proof.
  unfold row_bounded, bias. intros small bounded packed.
  replace (word / 2 ^ 21) with (u + (2 ^ 20 - 1) + (v + 2 ^ 21) * 2 ^ 21) by lia.
  rewrite Z.mod_add, Z.mod_small; lia.
Qed.

Lemma unpacking_sound env d f g u v q r :
  Z.abs f < 2 ^ 20 -> Z.abs g < 2 ^ 20 -> row_bounded (2 ^ 20) u v -> row_bounded (2 ^ 20) q r ->
  holds env (d, f + (u * 2 ^ 21 + v * 2 ^ 42), g + (q * 2 ^ 21 + r * 2 ^ 42)) ->
  map (run_body unpacking env) [16; 17; 18; 19] = map (fun x => x mod 2 ^ 64) [u; v; q; r].
Proof.
  intros small_f small_g first second (_ & has_f & has_g).
  destruct (fields_of_row _ _ _ _ small_f first has_f) as [has_u has_v].
  destruct (fields_of_row _ _ _ _ small_g second has_g) as [has_q has_r].
  replace (_ / 2 ^ 21) with (env half_f / 2 ^ 20) in has_u by (clear; lia).
  replace (_ / 2 ^ 42) with (env half_f / 2 ^ 41) in has_v by (clear; lia).
  assert (narrow : forall x, (x mod 2 ^ 64) mod 2 ^ 21 = x mod 2 ^ 21) by (clear; lia).
  revert has_u has_v has_q has_r. run_statements. change (20 + 21) with 41. change (21 + 21) with 42.
  rewrite !low_bits, !narrow, !Zminus_mod_idemp_l by lia. intros -> -> -> ->. now rewrite !Z.add_simpl_r.
Qed.

Lemma dot_value a x b y m : ((a mod m * x) mod m + (b mod m * y) mod m) mod m = (a * x + b * y) mod m.
Proof. now rewrite !Zmult_mod_idemp_l, <- Zplus_mod. Qed.

Lemma applying_sound env f g u v q r :
  map env [16; 17; 18; 19] = map (fun x => x mod 2 ^ 64) [u; v; q; r] ->
  2 ^ 20 * f = u * given_f env + v * env low_g -> 2 ^ 20 * g = q * given_f env + r * env low_g ->
  let '(u, v, q, r) := matrix_product (u, v, q, r) (env 3, env 4, env 5, env 6) in
  map (run_body applying env) [21; 22; 23; 24; 25; 26]
  = [(f / 2) mod 2 ^ 43; g mod 2 ^ 44] ++ map (fun entry => entry mod 2 ^ 64) [u; v; q; r].
Proof.
  assert (next_f : (((2 ^ 20 * f) mod 2 ^ 64) / 2 ^ 21) mod 2 ^ 64 = (f / 2) mod 2 ^ 43) by lia.
  assert (next_g : (((2 ^ 20 * g) mod 2 ^ 64) / 2 ^ 20) mod 2 ^ 64 = g mod 2 ^ 44) by (clear; lia).
  unfold matrix_product, given_f. run_statements. intros entries gives_f gives_g.
  assert (env 16 = u mod 2 ^ 64 /\ env 17 = v mod 2 ^ 64 /\ env 18 = q mod 2 ^ 64 /\ env 19 = r mod 2 ^ 64)
    as (-> & -> & -> & ->) by (repeat split; congruence).
  rewrite (Zplus_mod_idemp_l (env 1 * 2 ^ 1)), (Z.mul_comm (env 1)), Z.pow_1_r,
    !(Zmult_mod_idemp_r (2 * env 1 + 1)), !dot_value.
  now rewrite <- gives_f, <- gives_g, next_f, next_g.
Qed.

(** ** The whole batch *)

Lemma steps_give_transition env : 2 ^ 62 <= env counter <= 3 * 2 ^ 62 ->
  let start := (env counter - 2 ^ 63, given_f env, env low_g) in
  let '(d, _, _) := divsteps 20 start in
  let '(u, v, q, r) := transition 20 start in
  let after := run_body unpacking (run_body (packed_steps 20) (run_body packing env)) in
  after counter = d + 2 ^ 63 /\ map after [16; 17; 18; 19] = map (fun x => x mod 2 ^ 64) [u; v; q; r].
Proof.
  intros small_d. pose proof (given_f_odd env) as odd_f. pose proof (packing_sound env) as packed.
  apply (packed_steps_sound 20) in packed; [| clear packed; lia ..]. revert packed. cbv zeta.
  generalize (run_body (packed_steps 20) (run_body packing env)). intros stepped.
  (* Both the given words and the packed ones differ from their low 20 bits by multiples of 2^20. *)
  set (d0 := env counter - 2 ^ 63). set (f0 := given_f env mod 2 ^ 20). set (g0 := env low_g mod 2 ^ 20).
  assert (odd_low : f0 mod 2 = 1) by lia.
  assert (small : Z.abs f0 <= 2 ^ 20 - 1 /\ Z.abs g0 <= 2 ^ 20 - 1) by lia.
  replace (given_f env) with (f0 + 2 ^ 20 * (given_f env / 2 ^ 20)) by lia.
  replace (env low_g) with (g0 + 2 ^ 20 * (env low_g / 2 ^ 20)) by lia.
  pose proof (fun a b => low_bits_decide 20 d0 f0 g0 a b odd_low) as moved.
  pose proof (transition_sound 20 d0 f0 g0 odd_low) as sound.
  pose proof (divsteps_bounds 20 d0 f0 g0 _ odd_low (proj1 small) (proj2 small)) as bounded.
  change (Z.of_nat 20) with 20 in *. cbv zeta in moved.
  destruct (divsteps 20 (d0, f0, g0)) as [[d f] g], (transition 20 (d0, f0, g0)) as [[[u v] q] r].
  rewrite !(fun a b => proj1 (moved a b)), (fun a b => proj2 (moved a b)). intros packed.
  split; [exact (proj1 packed) |]. destruct sound as (_ & _ & _ & first & second).
  apply (unpacking_sound _ d f g); [clear - bounded; lia | clear - bounded; lia | assumption ..].
Qed.

Lemma batch_body_sound env : 2 ^ 62 <= env counter <= 3 * 2 ^ 62 ->
  map (run_body (body batch_program) env) [counter; 21; 22; 23; 24; 25; 26]
  = after_batch (map env [counter; low_f; low_g; 3; 4; 5; 6]).
Proof.
  intros small_d. pose proof (steps_give_transition env small_d) as stepped.
  pose proof (transition_sound 20 (env counter - 2 ^ 63) _ (env low_g) (given_f_odd env)) as sound. unfold given_f in *.
  pose proof (packed_steps_keep 20 (run_body packing env)) as kept.
  cbv beta iota zeta delta [body batch_program after_batch map] in stepped |- *. rewrite !run_body_app.
  revert stepped kept. generalize (run_body (packed_steps 20) (run_body packing env)).
  destruct (divsteps 20 _) as [[d f] g], (transition 20 _) as [[[u v] q] r], sound as (_ & gives_f & gives_g & _).
  intros before [has_d entries] kept. change (keeps env (run_body unpacking before)) in kept.
  revert has_d entries kept. generalize (run_body unpacking before). intros after <- entries kept.
  injection kept as same_f same_g <- <- <- <-.
  unfold low_f, low_g in *. rewrite <- same_f, <- same_g in gives_f, gives_g.
  exact (f_equal (cons (after counter)) (applying_sound after f g u v q r entries gives_f gives_g)).
Qed.

Lemma within_length intervals xs : within intervals xs -> length xs = length intervals.
Proof. induction 1; cbn [length]; congruence. Qed.

Theorem batch_meets : meets batch_contract batch_program.
Proof.
  intros state [bounded _]. pose proof (within_length _ _ bounded) as seven.
  destruct state as [| d [| f [| g [| u [| v [| q [| r [| ]]]]]]]]; try discriminate seven.
  unfold run. cbv beta iota delta [postcondition ensures batch_contract batch_promising outputs].
  set (env := bind_inputs _ _). etransitivity; [| etransitivity; [apply (batch_body_sound env) | now apply f_equal]].
  - now generalize (run_body (body batch_program) env).
  - now inversion bounded.
Qed.

Theorem packed_implements t image : implements t packed_contract image -> implements t batch_contract image.
Proof.
  assert (same_calls : forall base entry,
    called t batch_contract image base entry -> called t packed_contract image base entry).
  { intros base entry []. now constructor. }
  intros (steps & correct & constant_time). exists steps. split.
  - intros base entry noise call. destruct (correct base entry noise (same_calls _ _ call)) as (final & reached & []).
    exists final. split; [assumption |]. constructor; try assumption.
    replace (output_values _ _ _ _) with (run batch_program (input_values (abi t) entry batch_contract))
      by (symmetry; assumption).
    apply batch_meets, call.
  - intros base one other noise noise' final final' first%same_calls second%same_calls. now apply (constant_time base).
Qed.
