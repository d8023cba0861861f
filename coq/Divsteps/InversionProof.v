(** * [invert_words] meets its specification

    At the head of the loop, the batches have run one round more than "fg" and "de" have. *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Field Spec.Function Spec.Divsteps Procedure.Tactic Divsteps.Inversion.
From Fieldsmith Require Import Divsteps.KernelsProof Divsteps.BatchProof Divsteps.RoundProof Divsteps.ReduceProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.
Local Opaque divsteps transition after_batch.

(** ** Pairs in arrays *)

Lemma pair_in_app n bias first second : length first = n -> length second = n ->
  pair_in n bias (first ++ second) = (number_of 8 first - bias, number_of 8 second - bias).
Proof.
  intros. unfold pair_in. rewrite in_words_app, skipn_app, skipn_all2 by lia. replace (n - _)%nat with O by lia.
  cbn [skipn app]. now rewrite <- (app_nil_r second), in_words_app, app_nil_r.
Qed.

Lemma pair_in_view n bias m array offset :
  pair_in n bias (view m array offset 8 (2 * Z.of_nat n))
  = (number_of 8 (view m array offset 8 (Z.of_nat n)) - bias,
     number_of 8 (view m array (offset + 8 * Z.of_nat n) 8 (Z.of_nat n)) - bias).
Proof. rewrite <- Z.add_diag, view_add by lia. apply pair_in_app; now rewrite view_length, Nat2Z.id. Qed.

Lemma first_of_view n m array offset :
  fst (pair_in n 0 (view m array offset 8 (2 * Z.of_nat n))) = in_words n (view m array offset 8 (Z.of_nat n)).
Proof. rewrite pair_in_view, in_words_view. apply Z.sub_0_r. Qed.

Lemma bias_weight n : (1 <= n)%nat -> sign_bias n = weight (n - 1) * 2 ^ 63 /\ weight n = 2 * sign_bias n.
Proof.
  intros. unfold sign_bias, weight. rewrite <- Z.pow_add_r, <- Z.pow_succ_r by lia. split; f_equal; lia.
Qed.

Lemma low_word n bias m array offset : (1 <= n)%nat -> (2 ^ 63 | bias) ->
  (2 ^ 63 | cell m array offset 8 - (number_of 8 (view m array offset 8 (Z.of_nat n)) - bias)).
Proof.
  intros ? [k ->]. rewrite view_cons by lia. set (rest := view _ _ _ _ _).
  exists (k - 2 * number_of 8 rest). change (number_of 8 (?w :: rest)) with (w + 2 ^ 64 * number_of 8 rest). ring.
Qed.

Lemma half_word w : 0 <= w < 2 ^ 64 -> 0 <= w / 2 < 2 ^ 64.
Proof. Z.div_mod_to_equations. lia. Qed.

Lemma start_words m : view m "start" 0 8 7
  = [cell m "start" 0 8; cell m "start" 8 8; cell m "start" 16 8] ++ view m "start" 24 8 4.
Proof. reflexivity. Qed.

(** ** Entries of the matrix *)

Lemma biased_entry e : Z.abs e <= 2 ^ 60 -> word (e mod 2 ^ 64 + 2 ^ 60) = 1 * e + 2 ^ 60.
Proof. intros. unfold word. rewrite Zplus_mod_idemp_l, Z.mod_small; lia. Qed.

Lemma signed_entry e bit : Z.abs e <= 2 ^ 60 -> 0 <= bit < 2 ->
  word (word (Z.lxor (e mod 2 ^ 64) (word (0 - bit)) - word (0 - bit)) + 2 ^ 60) = (1 - 2 * bit) * e + 2 ^ 60.
Proof.
  intros. assert (bit = 0 \/ bit = 1) as [-> | ->] by lia.
  - change (word (0 - 0)) with 0. rewrite Z.lxor_0_r. unfold word. Z.div_mod_to_equations. lia.
  - change (word (0 - 1)) with (Z.ones 64). replace (Z.lxor _ _) with (Z.lnot e mod 2 ^ 64).
    + change (Z.ones 64) with (2 ^ 64 - 1). unfold word, Z.lnot. Z.div_mod_to_equations. lia.
    + rewrite <- !Z.land_ones by easy. apply Z.bits_inj'. intros i ?.
      rewrite Z.lxor_spec, !Z.land_spec, Z.lnot_spec by easy.
      now destruct (Z.testbit e i), (Z.testbit (Z.ones 64) i).
Qed.

(** ** The procedure *)

Section Inversion.
  Variables (p c : Z) (same : string -> string -> bool).
  Hypothesis modulus : invertible_modulus p.

  Local Notation n := (divstep_limbs p).
  Local Notation limbs := (Z.of_nat n).
  Local Notation words := (Z.of_nat (word_count p)).

  Let here : scope :=
    Scope [("out", (OutputArray, 8 * words)); ("x", (InputArray, 8 * words)); ("start", (OwnArray, 56));
           ("first", (OwnArray, 56)); ("second", (OwnArray, 56)); ("third", (OwnArray, 56)); ("matrix", (OwnArray, 32));
           ("negative", (OwnArray, 8)); ("fg", (OwnArray, 8 * (4 * limbs))); ("de", (OwnArray, 8 * (4 * limbs)))]
          true same.

  Definition frame : list slice :=
    [Slice "start" 0 56; Slice "first" 0 56; Slice "second" 0 56; Slice "third" 0 56; Slice "matrix" 0 32;
     Slice "negative" 0 8; Slice "fg" 0 (32 * limbs); Slice "de" 0 (32 * limbs)].

  (** The pairs at [now] have taken [k] rounds. *)
  Definition between_rounds (x k now : Z) (m : storage) : Prop :=
    view m "start" 24 8 4 = [1; 0; 0; 1] /\ tracks (state_after p x k) 60 (view m "third" 0 8 7) /\
    has_fg p x n k (view m "fg" now 8 (2 * limbs)) /\ has_de p c x n k 1 (view m "de" now 8 (2 * limbs)).

  Lemma limb_bounds : 1 <= words <= limbs /\ limbs <= words + 1 <= 17.
  Proof. pose proof (modulus_sizes p modulus). lia. Qed.

  Lemma room : p < sign_bias n.
  Proof. pose proof (modulus_sizes p modulus). pose proof (bias_weight n). lia. Qed.

  Lemma bias_multiple : (2 ^ 63 | sign_bias n).
  Proof. pose proof limb_bounds. exists (weight (n - 1)). apply bias_weight. lia. Qed.

  (** Takes a batch from the state of which [known] speaks, and says the same of the next. *)
  Ltac take_batch known :=
    step; [apply (tracks_counter known eq_refl) .. |];
    let next := fresh in
    intros next; apply tracks_batch in known; [rewrite <- next in known; clear next | reflexivity].

  Lemma top_of_g_value vs m : let x := number_of 8 (view m "x" 0 8 words) in x < p ->
    safe here vs m (top_of_g p) /\
    number_of 8 (view m "x" 0 8 (Z.of_nat (n - 1))) + weight (n - 1) * low_bytes 8 (value here vs m (top_of_g p))
    = x + sign_bias n.
  Proof.
    pose proof limb_bounds as sizes. pose proof room as fits. rewrite (proj1 (bias_weight n ltac:(lia))) in *.
    unfold top_of_g. destruct (Nat.eqb_spec (word_count p) n) as [full | shorter]; cbv zeta.
    - replace words with (Z.of_nat (S (n - 1))) by lia. rewrite number_last, Z.add_0_l. intros small.
      split; [show_safe |]. evaluate. pose proof (number_bounds m "x" 0 (n - 1)).
      pose proof (cell_word m "x" (8 * Z.of_nat (n - 1))). rewrite word_small by nia. ring.
    - intros _. split; [exact I |]. evaluate. now replace (word_count p) with (n - 1)%nat by lia.
  Qed.

  Lemma first_round_sound vs m leaked (Q : outcome) : let x := number_of 8 (view m "x" 0 8 words) in x < p ->
    (forall m', changes_only here frame m m' -> between_rounds x 0 0 m' -> Q vs m' leaked) ->
    leads here (first_round p c) vs m leaked Q.
  Proof.
    intros x small after. pose proof limb_bounds as sizes.
    assert (reduced : 0 <= x < p) by (split; [apply number_bounds | assumption]).
    step. { constructor; [lia |]. constructor; [apply half_word, digit_bounds | constructor]. }
    intros constants. step. intros low_g. step. intros identity.
    assert (state : tracks (state_after p x 0) 0 (view m2 "start" 0 8 7)).
    { rewrite start_words. settle. rewrite identity, low_g.
      change ([cell m0 "start" 0 8; cell m0 "start" 8 8] = [2 ^ 63; digit p 0 / 2]) in constants.
      apply (f_equal (fun words => words ++ [cell m "x" 0 8; 1; 0; 0; 1])) in constants.
      cbn [app] in constants |- *. rewrite constants.
      apply (tracks_start 0 p x); [now apply (state_moderate p x n modulus reduced room 0) | |].
      - exists (- 2 * (p / 2 ^ 64)). unfold digit. rewrite Z.div_1_r, Z.mod_eq by easy. ring.
      - rewrite <- (Z.sub_0_r x). apply low_word; [lia | apply Z.divide_0_r]. }
    take_batch state.
    step; rewrite ?digits_length; [lia .. | apply digits_bounds |]. rewrite digits_length in *. intros has_f.
    step. intros low_words.
    apply leads_in_turn. destruct (top_of_g_value vs m5) as [is_safe has_g]; [now settle |].
    apply leads_put; [assumption | evaluate; show_inside | reflexivity |].
    revert has_g. generalize (low_bytes 8 (value here vs m5 (top_of_g p))). settle. evaluate.
    intros top has_g m6 ? has_top.
    take_batch state.
    step; rewrite ?app_length, ?digits_length in *; [lia .. | apply Forall_app; split; apply digits_bounds |].
    replace (Z.of_nat (n + n)) with (2 * limbs) in * by lia. intros has_e.
    take_batch state.
    apply after; [unfold frame; show_changes |]. pose proof room. pose proof (bias_weight n ltac:(lia)) as [_ ?].
    split; [| split; [assumption | split]].
    - now settle.
    - unfold has_fg. rewrite pair_in_view, Z.add_0_l. change (state_after p x 0) with (0, p, x). cbn [fst snd]. f_equal.
      + settle. rewrite has_f, digits_value, Z.mod_small; lia.
      + replace limbs with (Z.of_nat (S (n - 1))) at 2 by lia. rewrite number_last.
        replace (8 * limbs + 8 * Z.of_nat (n - 1)) with (16 * limbs - 8) by lia. settle. rewrite low_words, has_top.
        lia.
    - apply (de_start p c x n modulus reduced room). settle.
      rewrite has_e, pair_in_app, !digits_value by apply digits_length.
      assert (0 <= first_e p c < p) by (apply Z.mod_pos_bound; lia). rewrite !Z.mod_small by lia. f_equal; lia.
  Qed.

  Section Later.
    Variables (x k round now : Z) (m : storage) (leaked : list Z) (Q : outcome).
    Hypotheses (reduced : 0 <= x < p) (early : 0 <= k < 40) (placed : now = 0 \/ now = 16 * limbs).
    Hypothesis before : between_rounds x k now m.

    Local Notation next := (16 * limbs - now).
    Local Notation vs := [("round", round); ("now", now); ("next", next)].

    Lemma third_words :
      let '(d, f, _) := state_after p x (k + 1) in
      cell m "third" 0 8 = d + 2 ^ 63 /\ (Z.abs f = 1 -> f = 1 - 2 * (cell m "third" 8 8 mod 2)) /\
      forall i, (i < 4)%nat ->
        cell m "third" (8 * Z.of_nat (3 + i)) 8 = nth i (entries_of (round_matrix p x k)) 0 mod 2 ^ 64.
    Proof using early before.
      destruct before as (_ & read%tracks_end & _). rewrite (proj1 (next_round p x k (proj1 early))).
      destruct (divsteps 60 _) as [[d f] g], read as (counter & sign & entries). do 2 (split; [assumption |]).
      intros i few. unfold round_matrix. rewrite <- (entries i few), view_nth; [reflexivity | clear - few; lia].
    Qed.

    Lemma later_round_sound :
      (forall m', changes_only here frame m m' -> between_rounds x (k + 1) next m' -> Q vs m' leaked) ->
      leads here (later_round p) vs m leaked Q.
    Proof using All.
      intros after. pose proof limb_bounds as sizes. pose proof third_words as read.
      pose proof (state_moderate p x n modulus reduced room (k + 1) ltac:(lia)) as fair.
      destruct (state_after p x (k + 1)) as [[d f] g] eqn:reached, read as (counter & _ & entries).
      destruct before as (identity & _ & fg & de).
      apply (fg_round p x n modulus reduced room) in fg as [fits fg]; [| lia].
      pose proof (biased_bounds p x n modulus reduced room 1 k eq_refl) as small_entries.
      apply leads_in_turn, (leads_put_cells here (fun i => 1 * nth i (entries_of (round_matrix p x k)) 0 + 2 ^ 60));
        [reflexivity | evaluate; show_room | |]; change (value here _ _ 0) with 0.
      { intros i ? ? ?. split; [show_safe |]. evaluate. settle. rewrite entries by assumption.
        apply biased_entry, (entry_bounds p x n modulus reduced room). }
      fold (biased 1 (round_matrix p x k)). fold_numerals. intros ? ? matrix. clear entries.
      step; rewrite matrix; [assumption .. |]. intros fg_next%fg. clear fg fits.
      step. intros has_d. step. intros has_f. step. intros has_g.
      lazymatch goal with |- leads _ _ _ ?m _ _ =>
        assert (state : tracks (state_after p x (k + 1)) 0 (view m "start" 0 8 7)) end.
      { rewrite start_words. settle. rewrite identity, has_d, has_f, has_g, counter.
        unfold has_fg in fg_next. rewrite pair_in_view, reached in fg_next.
        apply pair_equal_spec in fg_next as [is_f is_g].
        cbn [fst snd] in is_f, is_g. rewrite reached, Z.mod_small by apply half_word, cell_word.
        apply tracks_start; [assumption | rewrite <- is_f | rewrite <- is_g]; (apply low_word;
          [lia | apply bias_multiple]). }
      take_batch state.
      step; rewrite ?matrix; [assumption | apply de |]. intros de_next%(de_round p c x n k 1); [| lia | assumption].
      take_batch state. take_batch state.
      apply after; [unfold frame; show_changes |]. unfold between_rounds. settle.
      exact (conj identity (conj state (conj fg_next de_next))).
    Qed.

    Lemma last_update_sound :
      (forall m' sign, changes_only here frame m m' -> has_de p c x n (k + 1) sign (view m' "de" next 8 (2 * limbs)) ->
         (Z.abs (snd (fst (state_after p x (k + 1)))) = 1 -> snd (fst (state_after p x (k + 1))) = sign) ->
         Q vs m' leaked) ->
      leads here (last_update p) vs m leaked Q.
    Proof using All.
      intros after. pose proof limb_bounds as sizes. pose proof third_words as read.
      destruct (state_after p x (k + 1)) as [[d f] g], read as (_ & signed & entries), before as (_ & _ & _ & de).
      step. change (2 ^ 1) with 2. pose proof (Z.mod_pos_bound (cell m "third" 8 8) 2 eq_refl) as is_bit.
      set (bit := cell m "third" 8 8 mod 2) in *. clearbody bit. intros mask.
      apply leads_in_turn,
        (leads_put_cells here (fun i => (1 - 2 * bit) * nth i (entries_of (round_matrix p x k)) 0 + 2 ^ 60));
        [reflexivity | evaluate; show_room | |]; change (value here _ _ 0) with 0.
      { intros i ? ? ?. split; [show_safe |]. evaluate. settle. rewrite entries, mask by assumption.
        apply signed_entry; [apply (entry_bounds p x n modulus reduced room) | assumption]. }
      fold (biased (1 - 2 * bit) (round_matrix p x k)). fold_numerals. intros ? ? matrix. clear entries.
      step; rewrite ?matrix; [apply (biased_bounds p x n modulus reduced room); lia | apply de |].
      intros de_next%(de_round p c x n k); [| lia | assumption].
      apply (after _ (1 - 2 * bit)); [unfold frame; show_changes | assumption ..].
    Qed.
  End Later.
End Inversion.

Theorem invert_words_sound p c : invertible_modulus p -> sound (invert_words p c).
Proof.
  intros modulus. pose proof (limb_bounds p modulus) as sizes. pose proof (rounds_bounds p modulus) as rounds.
  enter. rewrite in_words_view. intros small. set (x := number_of 8 _) in small.
  assert (reduced : 0 <= x < p) by (split; [apply number_bounds | assumption]).
  apply leads_in_turn, first_round_sound; [assumption .. |]. fold here x. intros begun _ first.
  step. step.
  loop (fun '(k, now) => [("round", k + 1); ("now", now); ("next", 16 * Z.of_nat (divstep_limbs p) - now)])
       (fun _ => frame p)
       (fun '(k, now) m => 0 <= k < divstep_rounds p /\ (now = 0 \/ now = 16 * Z.of_nat (divstep_limbs p)) /\
                           between_rounds p c x k now m)
       (fun '(k, _) => divstep_rounds p - k) (0, 0).
  - same_bindings.
  - split; [lia | auto].
  - intros k now m' ? (? & placed & before) ?.
    do 2 apply leads_in_turn. apply (later_round_sound p c same modulus x k); [assumption || lia .. |]. fold here.
    intros ? ? next. step. step. step. again (k + 1, 16 * Z.of_nat (divstep_limbs p) - now).
    split; [lia | split; [lia | assumption]].
  - intros k now m' _ (? & placed & before) ?.
    apply leads_in_turn, (last_update_sound p c same modulus x k); [assumption || lia .. |]. fold here.
    replace (k + 1) with (divstep_rounds p) by lia. intros ? sign _ de signed.
    pose proof (proj1 (proj1 de)) as below. rewrite first_of_view in below. step. intros is_d.
    leave. rewrite is_d, (in_words_view (word_count p)), <- first_of_view.
    apply (last_d p c x _ modulus reduced (room p modulus) _ _ de). intros coprime.
    exact (signed (ends_in_unit p x _ modulus reduced (room p modulus) coprime)).
Qed.
#[export] Hint Resolve invert_words_sound : routines.
