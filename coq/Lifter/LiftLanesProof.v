(** * Lifted lanes hold what the instructions compute *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Lanes Spec.X86.Semantics.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.Lifting Lifter.Simulation.
From Fieldsmith Require Import Lifter.Operands Lifter.OperandsProof Lifter.LiftLanes.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Lanes of numbers *)

Lemma join_own_lanes n x count : forall first,
  join_lanes n (map (fun i => lane n i x) (seq first count)) = x / span (n * first) mod span (n * count).
Proof.
  induction count as [| count IH]; intros first; cbn [seq map join_lanes]; [now rewrite Nat.mul_0_r, Z.mod_1_r |].
  fold (span n). rewrite IH, low_lane, (Z.mod_small (lane _ _ _)), lane_spans by apply lane_bounds.
  pose proof (span_positive n). pose proof (span_positive (n * first)). pose proof (span_positive (n * count)).
  now rewrite !Nat.mul_succ_r, (Nat.add_comm (n * count)), !span_add, Z.rem_mul_r, Z.div_div by lia.
Qed.

Lemma lane_bit n i x k :
  0 <= k -> Z.testbit (lane n i x) k = (k <? 8 * Z.of_nat n) && Z.testbit x (k + 8 * Z.of_nat (n * i)).
Proof. intros. unfold lane. now rewrite Z.testbit_mod_pow2, Z.div_pow2_bits by lia. Qed.

Lemma lane_of_logic op n i x y : lane n i (vector_logic op x y) = vector_logic op (lane n i x) (lane n i y).
Proof.
  apply Z.bits_inj'. intros k ?. rewrite lane_bit by assumption.
  destruct op; cbn [vector_logic]; rewrite ?Z.land_spec, ?Z.ldiff_spec, ?Z.lor_spec, ?Z.lxor_spec;
    rewrite !lane_bit by assumption; now destruct (k <? _).
Qed.

Lemma and_complement bits a b : 0 <= bits -> 0 <= a < 2 ^ bits -> 0 <= b < 2 ^ bits ->
  Z.land (2 ^ bits - 1 - a) b = Z.ldiff b a.
Proof.
  intros. replace (2 ^ bits - 1 - a) with (Z.lnot a mod 2 ^ bits)
    by (symmetry; apply (Z.mod_unique_pos _ _ (-1)); unfold Z.lnot; lia).
  now rewrite <- Z.land_ones, <- Z.land_assoc, (Z.land_comm (Z.ones _)), Z.land_ones, Z.mod_small,
    Z.ldiff_land, Z.land_comm.
Qed.

Lemma borrow_value bits a b : 0 <= a < 2 ^ bits -> 0 <= b < 2 ^ bits ->
  (a - b) / 2 ^ bits = if a <? b then -1 else 0.
Proof.
  intros. destruct (Z.ltb_spec a b); symmetry.
  - apply (Z.div_unique_pos _ _ _ (a - b + 2 ^ bits)); lia.
  - apply (Z.div_unique_pos _ _ _ (a - b)); lia.
Qed.

Lemma least_by_borrow s a b : 0 <= a < span (size_bytes s) -> 0 <= b < span (size_bytes s) ->
  (if (a - b) / 2 ^ size_bits s =? 0 then b else a) = Z.min a b.
Proof. intros. rewrite borrow_value by now destruct s. destruct (Z.ltb_spec a b); cbn; lia. Qed.

Lemma greater_by_borrow s a b : let bias x := (x + 2 ^ (size_bits s - 1)) mod 2 ^ size_bits s in
  (bias b - bias a) / 2 ^ size_bits s = if signed s b <? signed s a then -1 else 0.
Proof.
  intros bias. rewrite borrow_value by (apply Z.mod_pos_bound; now destruct s).
  change (signed s ?x) with (bias x - 2 ^ (size_bits s - 1)).
  destruct (Z.ltb_spec (bias b) (bias a)),
    (Z.ltb_spec (bias b - 2 ^ (size_bits s - 1)) (bias a - 2 ^ (size_bits s - 1))); lia.
Qed.

Lemma padded_length n bytes : length (padded n bytes) = n.
Proof. rewrite <- (lane_bytes_length n 0 bytes) at 2. unfold lane_bytes. now rewrite Nat.mul_0_r. Qed.

Section Call.
  Context {the_call : call}.

  Local Notation describes := (describes rho origin).

  Definition fills (n : nat) (bytes : vector) (x : Z) : Prop := length bytes = n /\ describes bytes x.

  Lemma lane_read n i bytes x : describes bytes x -> reads_bytes n (lane_bytes n i bytes) (lane n i x).
  Proof. split; [split; [apply lane_bytes_length | now apply describes_lane] | apply lane_bounds]. Qed.

  Lemma zeros_fill n : fills n (zeros n) 0.
  Proof.
    split; [apply parts_length |]. apply (describes_parts _ _ (Numeric (Const 0))).
    split; [reflexivity | apply span_positive].
  Qed.

  Lemma number_of_bytes n bytes x : reads_bytes n bytes x -> yields (number bytes) (fun a => value a = x).
  Proof. intros [[<- ?] ?]. now apply number_sound. Qed.

  (** ** Lanes *)

  Lemma each_lane_sound n f g lanes :
    (forall i, yields (f i) (fun bytes => fills n bytes (g i))) ->
    yields (each_lane f lanes) (fun bytes => fills (n * length lanes) bytes (join_lanes n (map g lanes))).
  Proof.
    intros each. induction lanes as [| i lanes IH]; [apply simulates_give; split; [cbn; lia | exact I] |].
    lifter each. intros low [<- ?]. lifter IH. intros high [sized ?]. apply simulates_give. split.
    - rewrite app_length, sized. cbn [length]. lia.
    - cbn [map join_lanes]. rewrite low_lane. now apply describes_joined.
  Qed.

  Lemma build_vector_sound width n f g :
    (forall i, yields (f i) (fun bytes => fills n bytes (g i))) ->
    yields (build_vector width n f) (fun bytes => describes bytes (vector_of width n g)).
  Proof. intros each. eapply simulates_weaken; [apply each_lane_sound, each | now intros ? _ [_ ?]]. Qed.

  Lemma repeated_lane_sound width s bytes x :
    fills (size_bytes s) bytes x ->
    yields (repeated_lane width s bytes) (fun all => describes all (vector_of width (size_bytes s) (fun _ => x))).
  Proof. intros. apply build_vector_sound. intros _. now apply simulates_give. Qed.

  Lemma lift_lane_sound s result n xs ys x y z :
    reads_bytes n xs x -> reads_bytes n ys y ->
    (forall a b, value a = x -> value b = y -> yields (result a b) (fun e => meaning e = z)) ->
    yields (lift_lane s result xs ys) (fun bytes => fills (size_bytes s) bytes z).
  Proof.
    intros first second computes. unfold lift_lane. destruct (are_numbers xs ys).
    - lifter (number_of_bytes _ _ _ first). intros a is_x. lifter (number_of_bytes _ _ _ second). intros b is_y.
      lifter (computes a b is_x is_y). intros e <-. lifter compute_wrapped_sound. intros r ?.
      now apply simulates_give, spells_operand.
    - apply simulates_give. split; [apply repeat_length | apply describes_unknown].
  Qed.

  (** ** Arithmetic, logic and shuffles *)

  Lemma lift_lanewise_sound op s width xs ys x y :
    describes xs x -> describes ys y ->
    yields (lift_lanewise op s width xs ys) (fun bytes => describes bytes (lanewise op s width x y)).
  Proof.
    intros first second. apply build_vector_sound. intros i.
    destruct op; (eapply lift_lane_sound; [apply lane_read; eauto using describes_lane .. |]);
      cbn [lane_result lane_expression]; intros a b is_x is_y; rewrite <- is_x, <- is_y; try now apply simulates_give.
    { apply simulates_give, least_by_borrow; rewrite ?is_x, ?is_y; apply lane_bounds. }
    { apply simulates_give, greater_by_borrow. }
    all: lifter known_sound; intros ? <-; apply simulates_give; try reflexivity; now destruct (_ <? _).
  Qed.

  Lemma lift_vector_logic_sound op s width xs ys x y :
    describes xs x -> describes ys y ->
    yields (lift_vector_logic op s width xs ys) (fun bytes => describes bytes (vector_logic op x y)).
  Proof.
    intros first second. eapply simulates_weaken.
    - apply (each_lane_sound (size_bytes s) _ (fun i => lane (size_bytes s) i (vector_logic op x y))). intros i.
      eapply lift_lane_sound; [apply lane_read; eassumption .. |]. intros a b is_x is_y. apply simulates_give.
      rewrite lane_of_logic. destruct op; cbn [vector_logic_expression expression_value]; rewrite is_x, is_y; try easy.
      apply and_complement; [now destruct s | rewrite <- span_size; apply lane_bounds ..].
    - intros bytes _ [sized holds]. revert holds. apply describes_congruent.
      rewrite join_own_lanes, sized, seq_length, Nat.mul_0_r, Z.div_1_r.
      apply Z.mod_small, Z.mod_pos_bound, span_positive.
  Qed.

  Lemma known_control_sound n bytes x : reads_bytes n bytes x -> yields (known_control bytes) (fun c => c = x).
  Proof.
    intros read. lifter (number_of_bytes _ _ _ read). intros a <-.
    eapply simulates_weaken; [apply known_sound | now cbn].
  Qed.

  Lemma lift_shuffle_sound op width m n xs ys x y imm :
    reads_bytes m xs x -> reads_bytes n ys y ->
    yields (lift_shuffle op width xs ys imm) (fun bytes => describes bytes (shuffle op width x y imm)).
  Proof.
    intros first second. apply (simulates_after _ (fun control => control = control_of op x y imm)).
    - destruct op; first [now apply simulates_give | eapply known_control_sound; eassumption].
    - intros ? ->. apply build_vector_sound. intros i. apply simulates_give.
      destruct (source_of_lane _ _ _ _); [apply lane_read, first | apply lane_read, second | apply zeros_fill].
  Qed.
End Call.
