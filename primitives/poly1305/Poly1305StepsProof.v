(** * What each step of Poly1305 does, in any procedure that has room for it *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439 Procedure.Tactic.
From Primitives Require Import poly1305.Poly1305State poly1305.Poly1305Kernels poly1305.Poly1305Steps.
From Primitives Require Import poly1305.Poly1305StateProof poly1305.Poly1305KernelsProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Section AnyScope.
  Variable here : scope.

  Lemma leads_put_part array offset bytes stop count mark e c vs m leaked (Q : outcome) :
    (forall now, value here vs now stop = e) -> (forall now, value here vs now count = c) ->
    (forall now, safe here vs now count) ->
    is_writable here array = true -> affects here array bytes = false ->
    0 <= offset < 2 ^ 60 /\ offset + 16 <= size_of here array /\ 0 < c < 16 /\ c <= e < 2 ^ 60 /\
    e <= size_of here bytes /\ 0 <= mark <= 1 ->
    (forall m', changes_only here [Slice array offset 16] m m' ->
       cell m' array offset 8 + cell m' array (offset + 8) 8 * 2 ^ 64
       = little_endian (view m bytes (e - c) 1 c) + mark * 2 ^ (8 * c) -> Q vs m' leaked) ->
    leads here (put_part array offset bytes stop count mark) vs m leaked Q.
  Proof.
    intros is_e is_c is_safe writable apart limits after. pose proof (is_e m). pose proof (is_c m).
    assert (short : c <= 7 -> 0 <= little_endian (view m bytes (e - c) 1 c) + mark * 2 ^ (8 * c) < 2 ^ 57).
    { intros. pose proof (little_endian_bounds m bytes (e - c) c). pose proof (Z.pow_le_mono_r 2 (8 * c) 56). nia. }
    step; intros long.
    - step; [auto..|]. intros low. pose proof (is_e m0). pose proof (is_c m0). step; [auto..|]. intros high.
      apply after; [show_changes|]. settle. rewrite low, high, !is_e, !is_c, (overlapping_loads 8 7) by lia.
      fold_numerals. rewrite (cell_add m bytes 1 7 (e - 8) : cell m bytes (e - 8) 8 = _). fold_numerals.
      replace (e - 8 + 1) with (e - 7) by ring.
      pose proof (cell_byte m bytes (e - 8)). pose proof (cell_bounds m bytes 7 (e - 7)).
      rewrite (Z.mul_comm (2 ^ 8)), Z.div_add, (Z.div_small (cell _ _ _ 1)), Z.add_0_l, word_small by lia.
      replace (8 * (15 - c)) with (120 - c * 2 ^ 3) by ring. rewrite Z.mod_small; [reflexivity|].
      apply quotient_bounds; lia.
    - step; intros medium; [pose (size := 4%nat)|step; intros several; [pose (size := 2%nat)|pose (size := 1%nat)]].
      all: step; [auto..|]; intros low; step; [auto..|]; intros high; apply after; [show_changes|]; settle.
      all: specialize (short ltac:(lia)); revert short;
        rewrite low, high, !is_e, !is_c, (overlapping_loads size size) by lia.
      all: pose proof (cell_bounds m bytes size (e - c)) as first;
        pose proof (cell_bounds m bytes size (e - Z.of_nat size)) as last.
      all: revert first last; subst size; fold_numerals; intros first last;
        rewrite (word_small (cell _ _ _ _ + _)) by lia.
      all: rewrite Z.mul_sub_distr_l, (Z.mul_comm c); fold_numerals; change (2 ^ 3) with 8.
      all: set (top := _ / _); assert (0 <= top) by (apply Z.div_pos; lia); intros short.
      all: rewrite (word_small (top * _)), word_small; lia.
  Qed.

  Variable state : string.
  Hypothesis state_fits : 40 <= size_of here state.
  Hypothesis state_writable : is_writable here state = true.

  Lemma leads_put_multiplier vs m leaked (Q : outcome) :
    size_of here "key" = 32 -> affects here state "key" = false ->
    (forall m', changes_only here [Slice state 24 16] m m' ->
       holds_key (view m' state 24 8 2) (view m "key" 16 8 2) (view m "key" 0 1 32) -> Q vs m' leaked) ->
    leads here (put_multiplier state) vs m leaked Q.
  Proof.
    intros sized apart after. destruct (key_words m) as (? & ? & holds). pose proof holds as [[small0 small1] _].
    cbn [nth] in small0, small1. step; [assumption|]. intros low. step; [assumption|]. intros high.
    apply after; [show_changes|]. change (view m1 state 24 8 2) with [cell m1 state 24 8; cell m1 state 32 8].
    settle. change (2 ^ 2) with 4 in high. now rewrite low, high, !Z.mod_small by lia.
  Qed.

  Variables (vectors : option vector_loop) (erasing : bool) (bytes : string) (n : Z) (others : bindings).
  Hypothesis bytes_fit : size_of here bytes = n /\ 0 <= n < 2 ^ 60.
  Hypothesis part_fits : size_of here "part" = 16.
  Hypothesis part_writable : is_writable here "part" = true.
  Hypothesis state_misses_bytes : affects here state bytes = false.
  Hypothesis part_misses_bytes : affects here "part" bytes = false.
  Hypothesis part_misses_state : affects here "part" state = false.
  Hypothesis one_left : forall x, rebind others "left" x = others.

  Local Notation leaving l := (("length", n) :: ("left", l) :: others).
  Local Notation touched := [Slice state 0 24; Slice "part" 0 16].
  Local Notation accumulator now := (view now state 0 8 3).

  Lemma set_left l x : rebind (leaving l) "left" x = leaving x.
  Proof. now rewrite <- (one_left x) at 2. Qed.

  Lemma leads_if_long count long short vs m leaked Q :
    (128 <= value here vs m count -> leads here long vs m leaked Q) -> leads here short vs m leaked Q ->
    leads here (if_long vectors count long short) vs m leaked Q.
  Proof.
    intros if_so if_not. unfold if_long, is_long. destruct vectors as [least|]; [|assumption].
    step; intros ?; [apply if_so; lia|assumption].
  Qed.

  (** The coefficients of the last [l] bytes. *)
  Definition to_come (pad : Z) (m : storage) (l : Z) : list Z := coefficients (padded pad (view m bytes (n - l) 1 l)).

  Lemma nothing_to_come pad m : to_come pad m 0 = [].
  Proof. unfold to_come. now rewrite padded_whole. Qed.

  Lemma to_come_split pad m l less : 0 <= less <= l -> (l - less) mod 16 = 0 ->
    to_come pad m l = coefficients (view m bytes (n - l) 1 (l - less)) ++ to_come pad m less.
  Proof.
    intros. unfold to_come.
    rewrite (view_split (l - less)), padded_app, coefficients_app by (rewrite ?view_Zlength; lia).
    do 4 f_equal; lia.
  Qed.

  Lemma leads_absorb_first pad r l m leaked (Q : outcome) : 0 <= pad <= 1 ->
    (forall l' ns m', changes_only here touched m m' -> 0 <= l' <= n -> accumulates 7 (accumulator m') r ns ->
       ns ++ to_come pad m l' = coefficients (padded pad (view m bytes 0 1 n)) -> Q (leaving l') m' leaked) ->
    leads here (absorb_first vectors state bytes pad) (leaving l) m leaked Q.
  Proof.
    intros ? after. replace (view m bytes 0 1 n) with (view m bytes (n - n) 1 n) in after by now rewrite Z.sub_diag.
    fold (to_come pad m n) in after.
    unfold absorb_first. set (nothing := Then (clear_words _ _ _) _). set (whole := Then (Put _ _ _ _) _). cbv zeta.
    assert (from_nothing : leads here nothing (leaving l) m leaked Q).
    { subst nothing. step; [assumption|]. intros cleared. step. rewrite set_left.
      apply (after n []); [show_changes|lia| |reflexivity]. rewrite cleared. split; [easy|now exists 0]. }
    assert (from_whole : 16 <= n -> leads here whole (leaving l) m leaked Q).
    { intros ?. subst whole. step; [assumption|]. intros low. step; [assumption|]. intros high. step; [assumption|].
      intros top. step. rewrite set_left.
      apply (after _ (coefficients (view m bytes 0 1 16))); [show_changes|lia| |].
      - rewrite three_words, block_coefficient. fold_numerals. settle. rewrite low, high, top. apply first_block; lia.
      - rewrite (to_come_split pad m n (n - 16)) by arithmetic. do 3 f_equal; lia. }
    clearbody nothing whole. step; intros ?.
    - apply leads_if_long; [intros _; step; intros _|]; auto with zarith.
    - step; intros ?; [|assumption]. apply leads_in_turn.
      apply (leads_put_part _ _ _ _ _ _ n n); [easy..|lia|]. intros m1 ? loaded.
      step; [assumption|]. intros top. step. rewrite set_left.
      apply (after 0 (to_come pad m n)); [show_changes|lia| |rewrite nothing_to_come; apply app_nil_r].
      unfold to_come. rewrite last_coefficient, view_Zlength, <- loaded, three_words by (rewrite ?view_Zlength; lia).
      fold_numerals. settle. rewrite top. apply first_block; lia.
  Qed.

  (** ** From a storage [m] in which [start] bytes are left, and the coefficients [ns] have been absorbed *)

  Variables (m : storage) (start : Z) (ns : list Z).
  Local Notation r := (multiplier_in (view m state 24 8 2)).
  Hypothesis clamped : is_clamped (view m state 24 8 2).
  Hypothesis start_fits : start <= n.

  Definition reached (l : Z) (now : storage) : Prop :=
    changes_only here touched m now /\ 0 <= l <= start /\ (start - l) mod 16 = 0 /\
    accumulates 7 (accumulator now) r (ns ++ coefficients (view m bytes (n - start) 1 (start - l))).

  Lemma reached_start : 0 <= start -> accumulates 7 (accumulator m) r ns -> reached start m.
  Proof. intros. unfold reached. rewrite Z.sub_diag, app_nil_r. auto using changes_nothing with zarith. Qed.

  Lemma reached_further top size l now next :
    reached l now -> changes_only here touched m next -> 0 <= size <= l /\ size mod 16 = 0 /\ top <= 7 ->
    top_word (accumulator next) <= top /\
    (p1305 | residue_at (accumulator next) 0
             - horner r (residue_at (accumulator now) 0) (coefficients (view m bytes (n - l) 1 size))) ->
    reached (l - size) next.
  Proof.
    intros (_ & ? & ? & so_far) changed ? [? more]. split; [assumption|]. do 2 (split; [arithmetic|]).
    replace (start - (l - size)) with (start - l + size) by ring.
    rewrite view_add, coefficients_app, app_assoc by (rewrite ?view_Zlength; lia).
    replace (n - start + Z.of_nat 1 * (start - l)) with (n - l) by lia. apply (accumulates_more _ _ _ _ _ _ _ so_far).
    split; [lia|assumption].
  Qed.

  Lemma leads_by_runs size run l now leaked (Q : outcome) : 0 < size < 2 ^ 60 -> reached l now ->
    (forall l now, reached l now -> size <= l ->
       leads here run (leaving l) now leaked
         (fun vs next leaked' => vs = leaving l /\ leaked' = leaked /\ reached (l - size) next)) ->
    (forall l' m', reached l' m' -> l' < size -> Q (leaving l') m' leaked) ->
    leads here (by_runs size run) (leaving l) now leaked Q.
  Proof.
    intros ? began turn after.
    apply (leads_loop here (fun l vs now leaked' => vs = leaving l /\ leaked' = leaked /\ reached l now)) with (n := l);
      [| |easy]; clear l now began; intros l ? now ? (-> & -> & so_far); evaluate; decode_condition; intros ?.
    - apply leads_in_turn. eapply leads_weaken; [apply turn; [assumption|lia]|]. intros ? next ? (-> & -> & further).
      pose proof so_far as (_ & ? & _). step. rewrite set_left. exists (l - size). split; [lia|easy].
    - apply after; [assumption|lia].
  Qed.

  Lemma three_blocks offset : full_blocks (view m bytes offset 8 6) = coefficients (view m bytes offset 1 48).
  Proof. symmetry. now apply (view_coefficients m bytes 3). Qed.

  Ltac take_call := unfold absorbs, given_block; read_values.

  Lemma leads_absorb_many l now leaked (Q : outcome) : reached l now ->
    (forall l' m', reached l' m' -> Q (leaving l') m' leaked) ->
    leads here (absorb_many vectors erasing state bytes) (leaving l) now leaked Q.
  Proof.
    intros began after.
    assert (fours : forall l now, reached l now ->
              leads here (by_runs 64 (absorb_four state bytes (next_word bytes 48) (next_word bytes 56) 1)) (leaving l)
                now leaked Q).
    { clear l now began. intros l now began. apply leads_by_runs; [easy|assumption| |auto].
      clear l now began. intros l now so_far ?. pose proof so_far as (? & ? & _ & top & _).
      step; [assumption|exact (conj top clamped)|discriminate|]. take_call. intros absorbed.
      do 2 (split; [reflexivity|]). apply (reached_further 4 _ _ _ _ so_far); [show_changes|now split; [lia|]|].
      rewrite (view_add m bytes _ 1 48 16), coefficients_app, block_coefficient, <- three_blocks by easy.
      rewrite <- (Z.add_assoc (n - l)). exact absorbed. }
    apply leads_in_turn, leads_if_long; [|step; auto]. evaluate. intros long. pose proof began as (? & ? & _ & top & _).
    step; [assumption|exact (conj top clamped)|arithmetic|]. take_call. intros absorbed. step. rewrite set_left.
    apply fours.
    replace (l mod 2 ^ 7) with (l - 128 * (l / 2 ^ 7)) by arithmetic.
    apply (reached_further 7 _ _ _ _ began); [show_changes|arithmetic|exact absorbed].
  Qed.

  Lemma leads_absorb_whole_blocks l now leaked (Q : outcome) : reached l now ->
    (forall l' m', reached l' m' -> l' < 16 -> Q (leaving l') m' leaked) ->
    leads here (absorb_whole_blocks state bytes) (leaving l) now leaked Q.
  Proof.
    intros began. apply leads_by_runs; [easy|assumption|]. clear l now began. intros l now so_far ?.
    pose proof so_far as (? & ? & _ & top & _). step; [assumption|exact (conj top clamped)|discriminate|]. take_call.
    intros absorbed.
    do 2 (split; [reflexivity|]). apply (reached_further 4 _ _ _ _ so_far); [show_changes|now split; [lia|]|].
    rewrite block_coefficient. exact absorbed.
  Qed.

  Lemma leads_absorb_rest pad l now leaked (Q : outcome) : 0 <= pad <= 1 -> reached l now ->
    (forall l' m', changes_only here touched m m' -> accumulates 7 (accumulator m') r (ns ++ to_come pad m start) ->
       Q (leaving l') m' leaked) ->
    leads here (absorb_rest state bytes pad) (leaving l) now leaked Q.
  Proof.
    intros ? began after. apply leads_in_turn, leads_absorb_whole_blocks; [assumption|]. clear l now began.
    intros l now (? & ? & ? & so_far) ?. rewrite (to_come_split pad m start l), app_assoc in after by assumption.
    step; intros ?.
    - apply leads_in_turn, (leads_put_part _ _ _ _ _ _ n l); [easy..|lia|].
      intros m1 ?. fold_numerals. settle. intros loaded.
      step; [assumption|exact (conj (proj1 so_far) clamped)|read_values; lia|]. take_call. intros absorbed.
      apply after; [show_changes|]. apply accumulates_loosely, (accumulates_more _ _ _ _ _ _ _ so_far).
      unfold to_come. now rewrite last_coefficient, view_Zlength, <- loaded by (rewrite ?view_Zlength; lia).
    - step. subst l. apply after; [assumption|]. now rewrite nothing_to_come, app_nil_r.
  Qed.

  (** [e] is [x], whatever these steps have written. *)
  Definition stays (e : expr) (x : Z) : Prop := forall l now, changes_only here touched m now ->
    safe here (leaving l) now e /\ value here (leaving l) now e mod 2 ^ 64 = x.

  Lemma leads_absorb_all_then low high pad x y leaked (Q : outcome) :
    0 <= pad <= 1 -> stays low x -> stays high y -> 0 <= start -> accumulates 7 (accumulator m) r ns ->
    (forall l' m', changes_only here touched m m' ->
       accumulates 4 (accumulator m') r ((ns ++ to_come pad m start) ++ [x + y * 2 ^ 64 + pad * 2 ^ 128]) ->
       Q (leaving l') m' leaked) ->
    leads here (absorb_all_then vectors erasing state bytes low high pad) (leaving start) m leaked Q.
  Proof.
    intros ? is_x is_y ? began after. apply leads_in_turn, leads_absorb_many; [now apply reached_start|].
    intros l now so_far. step; intros three.
    - subst l. destruct so_far as (changed & ? & ? & so_far).
      destruct (is_x 48 now changed) as [? <-], (is_y 48 now changed) as [? <-].
      step; [assumption..|exact (conj (proj1 so_far) clamped)|read_values; lia|]. take_call. intros absorbed.
      apply after; [show_changes|]. rewrite (to_come_split pad m start 48), app_assoc, <- (app_assoc (ns ++ _)) by lia.
      apply (accumulates_more _ _ _ _ _ _ _ so_far). unfold to_come. now rewrite padded_whole, <- three_blocks.
    - apply leads_in_turn, leads_absorb_rest; [assumption..|]. clear dependent now. clear l three.
      intros l now changed so_far.
      destruct (is_x l now changed) as [? <-], (is_y l now changed) as [? <-].
      step; [assumption..|exact (conj (proj1 so_far) clamped)|read_values; lia|]. take_call. intros absorbed.
      apply after; [show_changes|]. exact (accumulates_more _ _ _ _ _ _ _ so_far absorbed).
  Qed.
End AnyScope.

(** Shows that a procedure has room for a step whose lemma has just been applied. *)
Ltac has_room :=
  try lazymatch goal with
      | |- _ = _ :> bool => reflexivity
      | |- size_of _ _ = _ => reflexivity
      | |- size_of _ _ = _ /\ _ => split; [reflexivity|lia]
      | |- _ <= size_of _ _ => discriminate
      | |- forall _, _ = _ => reflexivity
      | |- forall _, safe _ _ _ _ => easy
      | |- _ <= _ <= _ => lia
      | |- _ <= _ => lia
      | |- _ /\ _ <= size_of ?here ?array /\ _ /\ _ /\ _ <= size_of _ ?bytes /\ _ =>
          let room := in_scope here (size_of here array) in change (size_of here array) with room;
          let room := in_scope here (size_of here bytes) in change (size_of here bytes) with room; lia
      end.
