(** * [apply_stream] XORs every byte *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Procedure.Tactic.
From Primitives Require Import shared.BytesProof chacha20poly1305.ChaCha20Kernels chacha20poly1305.ChaCha20Xor.
From Primitives Require Import chacha20poly1305.ChaCha20StreamProof chacha20poly1305.ChaCha20KernelsProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Lemma xor_of_width_sound avx2 width : sound (xor_of_width avx2 width).
Proof. apply xor_kernel_sound. Qed.
#[export] Hint Resolve xor_of_width_sound : routines.

Lemma one_bit x bit : 0 <= bit -> Z.land x (2 ^ bit) = x mod (2 * 2 ^ bit) - x mod 2 ^ bit.
Proof.
  intros. rewrite (Z.mul_comm 2), Z.rem_mul_r, <- Z.testbit_spec', Z.add_simpl_l by lia.
  apply Z.bits_inj'. intros i ?. rewrite Z.land_spec. destruct (Z.testbit x bit) eqn:set; cbn [Z.b2z];
    rewrite ?Z.mul_1_r, ?Z.mul_0_r, ?Z.bits_0, Z.pow2_bits_eqb by assumption;
    destruct (Z.eqb_spec bit i) as [<- |]; rewrite ?set; auto using Bool.andb_false_r.
Qed.

Lemma xor_of_cells (now m : storage) array offset from bytes :
  cell now array offset bytes
  = Z.lxor (cell m "in" from bytes) (cell m "stream" from bytes) mod 2 ^ (8 * Z.of_nat bytes) ->
  view now array offset 1 (Z.of_nat bytes)
  = xor_bytes (view m "in" from 1 (Z.of_nat bytes)) (view m "stream" from 1 (Z.of_nat bytes)).
Proof.
  intros stored. rewrite !bytes_of_cell, stored, <- serialize_wrapped_xor. change 256 with (2 ^ 8).
  rewrite <- Z.pow_mul_r by lia. reflexivity.
Qed.

Lemma xor_in_two first (now m : storage) size : 0 <= first <= size ->
  let holds start count :=
    view now "out" start 1 count = xor_bytes (view m "in" start 1 count) (view m "stream" start 1 count) in
  holds 0 size <-> holds 0 first /\ holds first (size - first).
Proof.
  intros ?. cbv beta zeta. rewrite <- (Zplus_minus first size) at 1 2 3.
  rewrite !view_add, xor_bytes_app, Z.mul_1_l, Z.add_0_l by (rewrite ?view_length; lia).
  split; [apply app_apart; rewrite xor_bytes_length, !view_length; lia | intros [-> ->]; reflexivity].
Qed.

Section Pieces.
  Variables (avx2 : bool) (size : Z) (same : string -> string -> bool) (m : storage).
  Hypothesis size_range : 0 <= size < 2 ^ 60.

  Let here := Scope
    [("out", (OutputArray, size)); ("in", (InputArray, size)); ("stream", (InputArray, size)); ("last", (OwnArray, 8))]
    true same.

  Definition xored (done : Z) : outcome := fun vs now leaked =>
    vs = [("length", size); ("done", done)] /\ leaked = [] /\ changes_only here [Slice "out" 0 done] m now /\
    view now "out" 0 1 done = xor_bytes (view m "in" 0 1 done) (view m "stream" 0 1 done).

  Definition advances (c : command) (first last : Z) : Prop :=
    forall vs now leaked, xored first vs now leaked -> leads here c vs now leaked (xored last).

  Lemma advances_then middle one other first last :
    advances one first middle -> advances other middle last -> advances (Then one other) first last.
  Proof. intros before after vs now leaked holds. eapply leads_then; [now apply before | exact after]. Qed.

  Lemma xored_more done count now next : 0 <= done -> 0 <= count ->
    changes_only here [Slice "out" 0 done] m now -> changes_only here [Slice "out" done count] now next ->
    view now "out" 0 1 done = xor_bytes (view m "in" 0 1 done) (view m "stream" 0 1 done) ->
    view next "out" done 1 count = xor_bytes (view m "in" done 1 count) (view m "stream" done 1 count) ->
    xored (done + count) [("length", size); ("done", done + count)] next [].
  Proof.
    intros ? ? ? ? so_far more. repeat split; [show_changes |].
    apply (xor_in_two done); [lia |]. rewrite Z.add_simpl_l. settle. split; assumption.
  Qed.

  Lemma xor_by_kernel_advances width first last :
    0 <= first -> 0 <= width -> last = first + 8 * width -> last <= size ->
    advances (xor_by_kernel avx2 width) first last.
  Proof.
    intros ? ? -> ? vs now leaked (-> & -> & ? & so_far). step. rewrite !bytes_of_wide_view by assumption. intros more.
    step. now apply (xored_more _ _ now); try lia.
  Qed.

  Lemma xor_by_glue_advances bytes first last :
    0 <= first -> last = first + Z.of_nat bytes -> last <= size -> advances (xor_by_glue bytes) first last.
  Proof.
    intros ? -> ? vs now leaked (-> & -> & ? & so_far). step. intros more.
    step. apply (xored_more _ _ now); try assumption; [lia | apply xor_of_cells, more].
  Qed.

  (** All the pieces of [unit] bytes or more are done. *)
  Let down_to (unit : Z) := size - size mod unit.

  Lemma if_advances condition x body first last :
    (forall done now, value here [("length", size); ("done", done)] now condition = x) ->
    (x = 0 -> first = last) -> (x <> 0 -> advances body first last) -> advances (If condition body Skip) first last.
  Proof.
    intros evaluated none some vs now leaked holds. apply (leads_either _ _ _ _ _ _ _ _ x).
    - now destruct holds as [-> _].
    - intros. now apply some.
    - intros <-%none. now apply leads_skip.
  Qed.

  Lemma bit_advances bit body : 0 <= bit < 64 ->
    (forall first, 0 <= first -> first + 2 ^ bit <= size -> advances body first (first + 2 ^ bit)) ->
    advances (if_bits (2 ^ bit) body) (down_to (2 * 2 ^ bit)) (down_to (2 ^ bit)).
  Proof.
    intros small piece. assert (0 < 2 ^ bit < 2 ^ 64) by (split; [| apply Z.pow_lt_mono_r]; lia).
    apply (if_advances _ (size mod (2 * 2 ^ bit) - size mod 2 ^ bit)); unfold down_to; [| lia |].
    - intros. rewrite <- one_bit by lia. cbn [value]. now rewrite word_small by lia.
    - pose proof (Z.mod_le size (2 * 2 ^ bit)). pose proof (Z.mod_pos_bound size (2 ^ bit)).
      assert (split : size mod (2 * 2 ^ bit) = size mod 2 ^ bit + 2 ^ bit * Z.b2z (Z.testbit size bit))
        by now rewrite Z.testbit_spec', (Z.mul_comm 2), Z.rem_mul_r by lia.
      destruct (Z.testbit size bit); cbn [Z.b2z] in split; [intros _ | lia].
      replace (size - size mod 2 ^ bit) with (size - size mod (2 * 2 ^ bit) + 2 ^ bit) by lia. apply piece; lia.
  Qed.

  Lemma xor_widest_advances width : 0 < width <= 32 -> advances (xor_widest avx2 width) 0 (down_to (8 * width)).
  Proof.
    intros small vs now leaked holds.
    apply (leads_loop here (fun n vs now leaked => exists turns,
             n = size - 8 * width * turns /\ 0 <= n <= size /\ xored (8 * width * turns) vs now leaked))
             with (n := size).
    - intros ? ? later ? (turns & -> & ? & so_far). rewrite (proj1 so_far) at 1. evaluate. decode_condition. intros ?.
      eapply leads_weaken;
        [apply (xor_by_kernel_advances width (8 * width * turns) (8 * width * (turns + 1))); easy || lia |].
      intros. exists (size - 8 * width * (turns + 1)). split; [lia |]. exists (turns + 1). repeat (split; [lia |]).
      easy.
    - intros ? ? later ? (turns & -> & ? & so_far). rewrite (proj1 so_far) at 1. evaluate. decode_condition. intros ?.
      unfold down_to. rewrite <- (Z.mod_unique size (8 * width) turns (size - 8 * width * turns)) by lia.
      now rewrite Z.sub_sub_distr, Z.sub_diag.
    - exists 0. rewrite Z.mul_0_r. now repeat (split; [lia |]).
  Qed.

  Ltac one_piece bit :=
    apply (bit_advances bit); [easy |]; intros;
    first [apply xor_by_kernel_advances | apply xor_by_glue_advances]; lia.

  Ltac unless_empty :=
    eapply if_advances; [intros; find_value | decode_condition; unfold down_to; intros; arithmetic | intros _].

  Lemma xor_blocks_advances : advances (xor_blocks avx2) 0 (down_to 64).
  Proof.
    unfold xor_blocks. generalize avx2 at 1. intros []; [| apply (xor_widest_advances 8); lia].
    unless_empty. apply (advances_then (down_to 128)); [| one_piece 6].
    unless_empty. apply (advances_then (down_to 256)); [apply (xor_widest_advances 32); lia | one_piece 7].
  Qed.

  Lemma xor_words_advances : advances (xor_words avx2) 0 (down_to 8).
  Proof.
    apply (advances_then _ _ _ _ _ xor_blocks_advances), (if_advances _ (Z.land size 56)); [reflexivity | | intros _].
    - change 56 with (Z.ldiff (Z.ones 6) (Z.ones 3)).
      rewrite Z.ldiff_land, Z.land_assoc, <- Z.ldiff_land, Z.ldiff_ones_r, Z.land_ones, Z.shiftl_mul_pow2,
        Z.shiftr_div_pow2 by discriminate.
      unfold down_to. intros. arithmetic.
    - apply (advances_then (down_to 32)); [one_piece 5 |].
      apply (advances_then (down_to 16)); [one_piece 4 | one_piece 3].
  Qed.

  Lemma xor_part_word_advances : advances xor_part_word (down_to 8) (down_to 1).
  Proof.
    apply (advances_then (down_to 4)); [one_piece 2 |]. apply (advances_then (down_to 2)); [one_piece 1 | one_piece 0].
  Qed.
End Pieces.

Lemma apply_stream_sound avx2 : sound (apply_stream avx2).
Proof.
  enter. set (size := given "length") in *. step; intros ?; [step; intros ? |].
  - step. intros saved. apply leads_in_turn.
    eapply leads_weaken; [apply (xor_words_advances avx2 size same m0); [lia | repeat split] |].
    pose proof (Z.mod_pos_bound size 8 eq_refl). intros ? now ? (-> & -> & changed_out & words).
    fold here in changed_out.
    apply (xor_in_two (size - 8)) in words as [words _]; [| lia]. revert words. settle. intros words.
    step. rewrite saved. intros last%(xor_of_cells _ _ _ _ _ 8). leave. apply (xor_in_two (size - 8)); [lia |].
    fold size. replace (size - (size - 8)) with 8 by lia. settle. split; assumption.
  - eapply leads_weaken; [apply (xor_part_word_advances size same m); [lia |] |].
    + replace (size - size mod 8) with 0 by arithmetic. repeat split.
    + rewrite Z.mod_1_r, Z.sub_0_r. intros ? now ? (-> & -> & _ & all). leave. exact all.
  - eapply leads_weaken; [apply (xor_words_advances avx2 size same m); [lia | repeat split] |].
    replace (size - size mod 8) with size by arithmetic. intros ? now ? (-> & -> & _ & all). leave. exact all.
Qed.
#[export] Hint Resolve apply_stream_sound : routines.
