(** * The sparse digits add up to the scalar *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Function Spec.FieldFunctions Procedure.Tactic.
From Primitives Require Import shared.curve25519.Numbers shared.curve25519.NumbersProof.
From Primitives Require Import shared.curve25519.CombTableProof ed25519.PointEncodingProof ed25519.SparseDigits.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

(** ** Arithmetic *)

Definition ends_in_zeros (window zeros : Z) : Prop :=
  window mod 2 ^ zeros = 0 /\ (zeros < 8 -> window / 2 ^ zeros mod 2 = 1).

Lemma trailing_zeros_meaning window : let zeros := trailing_zeros (window mod 2 ^ 8) in
  0 <= zeros <= 8 /\ ends_in_zeros window zeros.
Proof.
  intros zeros. pose (test byte := let z := trailing_zeros byte in
    (0 <=? z) && (z <=? 8) && (byte mod 2 ^ z =? 0) && ((z =? 8) || Z.testbit byte z)).
  assert (tested : test (window mod 2 ^ 8) = true).
  { apply (for_each_below test 256); [now vm_compute | now apply Z.mod_pos_bound]. }
  unfold test in tested. fold zeros in tested. cbv zeta in tested. clear test. clearbody zeros.
  rewrite !andb_true_iff, orb_true_iff, !Z.leb_le, !Z.eqb_eq in tested. destruct tested as (((? & ?) & low) & odd).
  repeat split; try assumption.
  - rewrite <- low. apply Znumtheory.Zmod_div_mod; try lia. exists (2 ^ (8 - zeros)).
    rewrite <- Z.pow_add_r by lia. f_equal. ring.
  - intros ?. destruct odd as [|odd]; [lia|]. rewrite Z.mod_pow2_bits_low in odd by lia. now apply Z.testbit_true.
Qed.

(** Below, [rest] is the scalar from the present position on, [skipped] is 2^zeros and [half] is 2^(width - 1). The
    window is right in all the bits that make a digit. *)
Lemma digit_taken rest carry window skipped half above : 0 <= carry <= 1 -> 0 < skipped -> 0 < half ->
  window = rest + carry + skipped * (2 * half) * above -> window mod skipped = 0 -> window / skipped mod 2 = 1 ->
  let odd := window / skipped mod (2 * half) in
  odd mod 2 = 1 /\ rest + carry = skipped * (odd + 2 * half * (rest / (skipped * (2 * half)))).
Proof.
  intros ? ? ? agrees whole%Z.div_exact parity odd; [|lia].
  pose proof (Z.div_mod (window / skipped) (2 * half) ltac:(lia)) as parts.
  pose proof (Z.mod_pos_bound (window / skipped) (2 * half) ltac:(lia)) as small. fold odd in parts, small.
  revert whole parity parts. clearbody odd. generalize (window / skipped / (2 * half)). generalize (window / skipped).
  intros shifted high whole parity ->.
  assert (odd mod 2 = 1) by (rewrite <- parity; clear; Z.div_mod_to_equations; lia).
  assert (1 <= odd) by (destruct (Z.eq_dec odd 0) as [->|]; [discriminate | lia]). split; [assumption|].
  rewrite <- (Z.div_unique_pos rest _ (high - above) (skipped * odd - carry)); nia.
Qed.

Lemma window_agrees m k i bits : cell m "bits" 0 40 = k -> 0 <= i < 256 -> 0 <= bits <= 25 ->
  exists above, cell m "bits" (i / 2 ^ 3) 4 / 2 ^ (i mod 2 ^ 3) = k / 2 ^ i + 2 ^ bits * above.
Proof.
  intros whole ? ?. set (window := _ / 2 ^ (i mod 2 ^ 3)). exists (window / 2 ^ bits - k / 2 ^ i / 2 ^ bits).
  enough (window mod 2 ^ bits = k / 2 ^ i mod 2 ^ bits) as same by (rewrite !Z.mod_eq in same by lia; lia).
  apply Z.bits_inj'. intros j ?. destruct (Z.lt_ge_cases j bits); [|now rewrite !Z.mod_pow2_bits_high by lia].
  rewrite !Z.mod_pow2_bits_low, (Z.div_pow2_bits k), Z.add_comm, <- whole by lia. apply bits_from_value; lia.
Qed.

(** ** Arrays of digits *)

Lemma digits_value_cons width byte bytes :
  digits_value width (byte :: bytes) = digit_value width byte + 2 * digits_value width bytes.
Proof. reflexivity. Qed.

Lemma digits_value_app width low high :
  digits_value width (low ++ high) = digits_value width low + 2 ^ Z.of_nat (length low) * digits_value width high.
Proof.
  induction low as [|byte low IH]; [symmetry; apply Z.mul_1_l|]. cbn [app length].
  rewrite !digits_value_cons, IH, Nat2Z.inj_succ, Z.pow_succ_r by lia. ring.
Qed.

Lemma digit_stored {here m m'} width i : changes_only here [Slice "digits" i 1] m m' -> 0 <= i < 256 ->
  cell m "digits" i 1 = 0 -> is_digit width (cell m' "digits" i 1) ->
    Forall (is_digit width) (view m "digits" 0 1 256) ->
  Forall (is_digit width) (view m' "digits" 0 1 256) /\
  digits_value width (view m' "digits" 0 1 256)
  = digits_value width (view m "digits" 0 1 256) + 2 ^ i * digit_value width (cell m' "digits" i 1).
Proof.
  intros changed ? zero ?. rewrite !(view_split i _ _ _ _ 256), !(view_cons _ _ _ _ (256 - i)), Z.mul_1_l, Z.add_0_l
    by lia.
  settle. rewrite !Forall_app, !Forall_cons_iff, !digits_value_app, !digits_value_cons, view_count, zero by lia.
  split; [tauto|]. change (digit_value width 0) with 0. ring.
Qed.

Lemma zeros_fetched m byte : view m "trailing_zeros" 0 1 256 = trailing_zeros_table tt -> 0 <= byte < 256 ->
  cell m "trailing_zeros" byte 1 = trailing_zeros byte.
Proof.
  intros table ?. replace byte with (0 + Z.of_nat 1 * Z.of_nat (Z.to_nat byte)) at 1 by lia.
  rewrite <- (view_nth _ _ _ _ 256), table by lia. unfold trailing_zeros_table.
  rewrite (nth_indep _ 0 (trailing_zeros (Z.of_nat 0))) by (rewrite map_length, seq_length; lia).
  rewrite (map_nth (fun byte => trailing_zeros (Z.of_nat byte))), seq_nth by lia. f_equal. lia.
Qed.

(** ** The loop *)

(** With digits worth [sum] below position [i]. A carry comes from a set bit, so none is left above the highest. *)
Definition accounts (k i carry sum : Z) : Prop :=
  0 <= carry <= 1 /\ sum + 2 ^ i * (k / 2 ^ i + carry) = k /\ carry * 2 ^ i <= 2 * k.

Lemma accounts_skip k i carry sum above : 0 <= k -> 0 <= i -> accounts k i carry sum ->
  (k / 2 ^ i + 2 ^ 8 * above + carry) mod 2 ^ 8 = 0 -> accounts k (i + 8) carry sum.
Proof.
  intros ? ? (? & total & _) zero. unfold accounts. rewrite Z.pow_add_r, <- Z.div_div by lia.
  pose proof (Z.mul_div_le k (2 ^ i) ltac:(lia)) as below.
  pose proof (Z.div_pos k (2 ^ i) ltac:(lia) ltac:(lia)) as natural.
  assert (0 < 2 ^ i) as positive by lia. revert total zero below natural positive. generalize (k / 2 ^ i).
  generalize (2 ^ i). intros unit rest ? ? ? ? ?.
  assert (rest + carry = 2 ^ 8 * (rest / 2 ^ 8 + carry) /\ carry * 2 ^ 8 <= 2 * rest) as []
    by (Z.div_mod_to_equations; lia).
  nia.
Qed.

Lemma accounts_digit k i carry sum zeros width window above :
  0 <= k < 2 ^ 253 -> 0 <= i < 254 -> 0 <= zeros -> 2 <= width -> accounts k i carry sum ->
  window = k / 2 ^ i + 2 ^ (zeros + width) * above + carry -> window mod 2 ^ zeros = 0 -> window / 2 ^ zeros mod 2
    = 1 ->
  let biased := window / 2 ^ zeros mod 2 ^ width + 2 ^ (width - 1) in
  i + zeros < 254 /\ is_digit width (biased mod 2 ^ width) /\
  accounts k (i + zeros + width) (biased / 2 ^ width) (sum + 2 ^ (i + zeros) * digit_value width
    (biased mod 2 ^ width)).
Proof.
  intros bounded ? ? ? (bit & total & _) agrees whole parity.
  assert (2 ^ i <= 2 ^ 253) as low by (apply Z.pow_le_mono_r; lia). cbv zeta.
  rewrite (Z.pow_lt_mono_r_iff 2 (i + zeros)) by lia.
  assert (double : 2 ^ width = 2 * 2 ^ (width - 1)) by (rewrite <- Z.pow_succ_r by lia; f_equal; lia).
  assert (even : 2 ^ (width - 1) = 2 * 2 ^ (width - 2)) by (rewrite <- Z.pow_succ_r by lia; f_equal; lia).
  assert (sizes : 0 < 2 ^ i /\ 0 < 2 ^ zeros /\ 0 < 2 ^ (width - 1)) by (repeat split; apply Z.pow_pos_nonneg; lia).
  unfold accounts, is_digit, digit_value. rewrite Z.pow_add_r, double in agrees by lia.
  rewrite <- (Z.add_assoc i), !Z.pow_add_r, <- (Z.div_div k), double by lia.
  destruct (digit_taken (k / 2 ^ i) carry window (2 ^ zeros) (2 ^ (width - 1)) above) as [is_odd parts];
    [assumption | apply sizes | apply sizes | rewrite agrees; ring | assumption | assumption |].
  pose proof (Z.mul_div_le k (2 ^ i) (proj1 sizes)) as below.
  pose proof (Z.mod_pos_bound (window / 2 ^ zeros) (2 * 2 ^ (width - 1)) ltac:(clear - sizes; lia)) as small.
  assert (natural : 0 <= k / 2 ^ i / (2 ^ zeros * (2 * 2 ^ (width - 1))))
    by (clear - sizes bounded; repeat apply Z.div_pos; nia).
  clear agrees whole parity double. set (odd := _ mod (2 * _)) in *. set (next := _ / (2 ^ zeros * _)) in *.
  set (rest := k / 2 ^ i) in *. set (half := 2 ^ (width - 1)) in *. set (quarter := 2 ^ (width - 2)) in *.
  set (unit := 2 ^ i) in *. set (skipped := 2 ^ zeros) in *. clearbody odd next rest half quarter unit skipped.
  assert (exists carried, (odd + half) / (2 * half) = carried /\ (odd + half) mod (2 * half)
    = odd + half - 2 * half * carried /\
            (carried = 0 /\ odd < half \/ carried = 1 /\ half < odd)) as (carried & -> & -> & cases).
  { assert (odd <> half) by (clear - is_odd even; Z.div_mod_to_equations; lia). clear is_odd parts total below.
    rewrite Z.mod_eq by lia.
    destruct (Z.lt_ge_cases odd half); [exists 0; rewrite Z.div_small | exists 1;
      rewrite <- (Z.div_unique_pos _ _ 1 (odd - half))]; lia. }
  assert (1 <= odd /\ (odd + half - 2 * half * carried) mod 2 = 1) as [positive ?]
    by (clear - is_odd even small; Z.div_mod_to_equations; lia).
  clear is_odd even. destruct (Z.eqb_spec (odd + half - 2 * half * carried) 0); [clear - cases small e; lia|].
  assert (enough : skipped * odd <= rest + carry) by (clear - parts natural sizes; nia).
  assert (skipped <= rest + 1 /\ carried * skipped * half <= rest) as [short high]
    by (clear - cases sizes bit positive enough; destruct cases as [[-> ?] | [-> ?]]; nia).
  apply (Z.mul_le_mono_nonneg_l _ _ unit) in short, high; [|clear - sizes; lia ..].
  split; [clear - short below low bounded; lia|]. split; [right; split; [assumption | clear - cases small; lia]|].
  split; [clear - cases; lia|]. split; [rewrite <- total, parts; ring | clear - high below; lia].
Qed.

Lemma accounts_end k i carry sum : 0 <= k < 2 ^ 253 -> 254 <= i -> accounts k i carry sum -> sum = k.
Proof.
  intros ? ? (? & total & ?). assert (2 ^ 254 <= 2 ^ i) by (apply Z.pow_le_mono_r; lia).
  rewrite Z.div_small in total by lia. assert (carry = 0 \/ carry = 1) as [-> | ->] by lia; lia.
Qed.

Lemma window_small m i carry : 0 <= carry <= 1 -> 0 <= cell m "bits" (i / 2 ^ 3) 4 / 2 ^ (i mod 2 ^ 3) + carry < 2 ^ 64.
Proof.
  pose proof (cell_bounds m "bits" 4 (i / 2 ^ 3)) as bounded. change (8 * Z.of_nat 4) with 32 in bounded.
  assert (0 < 2 ^ (i mod 2 ^ 3)) as positive by now apply Z.pow_pos_nonneg, Z.mod_pos_bound. revert bounded positive.
  generalize (2 ^ (i mod 2 ^ 3)). generalize (cell m "bits" (i / 2 ^ 3) 4). intros. Z.div_mod_to_equations. nia.
Qed.

Lemma digit_small x size : 0 < size <= 2 ^ 8 -> 0 <= x mod size < 2 ^ 8.
Proof. pose proof (Z.mod_pos_bound x size). lia. Qed.

Lemma biased_value here m i carry window zeros width : 0 <= zeros < 8 -> 2 <= width <= 8 ->
  value here [("i", i); ("carry", carry); ("window", window); ("zeros", zeros)] m
        (("window" .>> "zeros" .& 2 ^ width - 1) .+ 2 ^ (width - 1))%procedure
  = window / 2 ^ zeros mod 2 ^ width + 2 ^ (width - 1).
Proof.
  intros ? ?. cbv [value operator_value named String.eqb Ascii.eqb Bool.eqb]. rewrite (Z.mod_small zeros) by lia.
  assert (0 < 2 ^ (width - 1) <= 2 ^ 7 /\ 0 < 2 ^ width <= 2 ^ 8) as [? size]
    by (repeat split; try apply Z.pow_le_mono_r; lia).
  rewrite (word_small (2 ^ width - 1)), (word_small (2 ^ (width - 1))), (Z.sub_1_r (2 ^ width)), <- Z.ones_equiv,
    Z.land_ones by lia.
  generalize (digit_small (window / 2 ^ zeros) _ size). generalize (window / 2 ^ zeros mod 2 ^ width). intros.
  apply word_small. lia.
Qed.

Theorem sparse_digits_sound name width : 2 <= width <= 8 -> sound (sparse_digits name width).
Proof.
  intros widths. assert (size : 0 < 2 ^ width <= 2 ^ 8) by (split; try apply Z.pow_le_mono_r; lia).
  assert (mask : forall x, Z.land x (2 ^ width - 1) = x mod 2 ^ width).
  { intros. rewrite <- Z.land_ones, Z.ones_equiv by lia. reflexivity. }
  enter. intros table. pose proof (fun byte => zeros_fetched m byte table) as fetched. clear table.
  set (k := in_base 64 (view m "scalar" 0 8 4)). intros small.
  assert (natural : 0 <= k) by (apply (number_of_view_bounds m "scalar" 0 8 4); lia).
  step. intros copied. step. intros padded. step. intros cleared.
  assert (bits : cell m1 "bits" 0 40 = k) by (apply scalar_taken; now settle).
  assert (blank : view m2 "digits" 0 1 256 = repeat 0 256) by exact (zero_words _ _ _ 32 cleared).
  clear copied padded cleared.
  revealing_loop (fun '(i, carry, window, zeros) => [("i", i); ("carry", carry); ("window", window); ("zeros", zeros)])
    (fun _ => [Slice "digits" 0 256])
    (fun '(i, carry, _, _) now _ =>
       0 <= i < 270 /\ (forall j, i <= j < 256 -> cell now "digits" j 1 = 0) /\
       Forall (is_digit width) (view now "digits" 0 1 256) /\
       accounts k i carry (digits_value width (view now "digits" 0 1 256)))
    (fun '(i, _, _, _) => 270 - i) (0, 0, 0, 0).
  - split; [lia|]. split; [|rewrite blank; split].
    + intros j ?. replace j with (0 + Z.of_nat 1 * Z.of_nat (Z.to_nat j)) by lia.
      rewrite <- (view_nth _ _ _ _ 256), blank by lia. apply nth_repeat.
    + apply Forall_forall. intros ? ->%repeat_spec. now left.
    + change (digits_value _ _) with 0. unfold accounts. rewrite Z.div_1_r. lia.
  - intros i carry ? ? now leaked ? (range & unwritten & digits & so_far) more. pose proof (proj1 so_far).
    step. rewrite word_small by (apply window_small; assumption || lia).
    set (window := _ / _ + carry).
    assert (agrees : forall count, 0 <= count <= 25 -> exists above, window = k / 2 ^ i + 2 ^ count * above + carry).
    { intros count ?. unfold window.
      destruct (window_agrees _ _ i count bits) as [above ->]; [lia .. | now exists above]. }
    clearbody window. pose proof (Z.mod_pos_bound window (2 ^ 8) eq_refl) as byte. step.
    rewrite (fetched _ byte). clear byte.
    destruct (trailing_zeros_meaning window) as [bounded passed]. set (zeros := trailing_zeros _) in *. clearbody zeros.
    step. step; intros few.
    + pose proof (fun above window_is =>
        accounts_digit k i carry _ zeros width window above (conj natural small) (conj (proj1 range) more)
          (proj1 bounded)
                       (proj1 widths) so_far window_is (proj1 passed) (proj2 passed few)) as taken.
      assert (within : 0 <= zeros + width <= 25) by (clear - bounded widths; lia).
      destruct (agrees _ within) as [above window_is]. destruct (taken _ window_is) as (? & is_one & further).
      clear taken so_far window_is. next_command. apply leads_set. rewrite biased_value by lia. compute_bindings.
      set (biased := _ + 2 ^ (width - 1)) in *. clearbody biased. step.
      rewrite mask, (Z.mod_small _ _ (digit_small _ _ size)).
      intros stored. rewrite <- stored in is_one, further. clear stored.
      destruct (digit_stored width _ changed2) as [all value];
        [lia | apply unwritten; lia | exact is_one | exact digits |].
      step. step. again (i + zeros + width, biased / 2 ^ width, biased, zeros).
      split; [lia|]. split; [|rewrite value; exact (conj all further)]. intros j ?. settle. apply unwritten. lia.
    + assert (zeros = 8) as -> by lia. step. again (i + 8, carry, window, 8).
      split; [lia|]. split; [intros; apply unwritten; lia|]. split; [exact digits|].
      destruct (agrees 8 ltac:(lia)) as [above window_is], passed as [whole _].
      rewrite window_is in whole. exact (accounts_skip _ _ _ _ _ natural (proj1 range) so_far whole).
  - intros i carry ? ? now leaked ? (? & _ & digits & so_far) ?. leave. split; [assumption|].
    apply accounts_end in so_far; [assumption | lia ..].
Qed.
