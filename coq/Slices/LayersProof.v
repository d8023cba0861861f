(** * Both kinds of layer do every butterfly once *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function.
From Fieldsmith Require Export Slices.ElementwiseProof Slices.Layers.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Lemma power_small bits most : 0 <= bits <= most -> 0 < 2 ^ bits <= 2 ^ most.
Proof. split; [apply power_positive | apply Z.pow_le_mono_r]; lia. Qed.

Lemma power_parts bits low : 0 <= low <= bits -> 2 ^ bits = 2 ^ low * 2 ^ (bits - low).
Proof. intros. rewrite <- Z.pow_add_r by lia. f_equal. ring. Qed.

Lemma block_room size b blocks : 0 <= size -> 0 <= b < blocks -> 0 <= size * b /\ size * b + size <= size * blocks.
Proof. nia. Qed.

Lemma next_multiple size j blocks total : 0 < size -> total = size * blocks -> size * j < total ->
  size * j + size <= total.
Proof. intros ? -> ?%Z.mul_lt_mono_pos_l; nia. Qed.

Section Field.
  Variables (f : field) (widths : batch -> list Z) (levels buffer_bits : Z).
  Hypotheses (f_usable : usable f = true) (widths_fit : are_widths widths).
  Hypotheses (few_levels : 0 < levels <= 64) (small_buffer : 0 <= buffer_bits <= 16).

  Local Notation size := (element_bytes f).
  Local Infix "===" := (congruent (modulus f)) (at level 70).

  Let limbs_range := usable_bytes f f_usable.

  Local Ltac compare_all := cbv beta;
    repeat match goal with
           | |- context [?a <? ?b] => destruct (Z.ltb_spec a b)
           | |- context [?a <=? ?b] => destruct (Z.leb_spec a b)
           end; (reflexivity || lia).

  Lemma count_in_bytes count : 0 <= count -> count <= size * count.
  Proof. clear - limbs_range. nia. Qed.

  (** ** Roots *)

  Lemma tower_power root top : is_tower f root top -> forall j, 0 <= j -> j <= top ->
    root (top - j) === root top ^ 2 ^ j.
  Proof.
    intros tower j natural. pattern j. apply natlike_ind; [| | exact natural]; unfold Z.succ.
    - intros _. now rewrite Z.sub_0_r, Z.pow_1_r.
    - intros k ? IH ?. destruct (tower (top - (k + 1))) as [-> _]; [lia |]. note (power_positive k).
      replace (top - (k + 1) + 1) with (top - k) by ring. rewrite IH, power_next, <- Z.pow_add_r by lia.
      now rewrite Z.add_diag.
  Qed.

  Lemma fewer_roots table bits top : has_roots f levels table bits -> top <= bits -> has_roots f levels table top.
  Proof. intros (? & ? & tower) ?. split; [lia |]. split; [assumption |]. intros s ?. apply tower. lia. Qed.

  Lemma root_item m level : are_elements f (run_of f m "roots" 0 levels) levels -> 0 <= level < levels ->
    represents f Tight (view m "roots" (size * level) (word_bytes f) (limbs f))
      (residue_at f (run_of f m "roots" 0 levels) level).
  Proof. intros all range. fold (item f m "roots" level). rewrite <- (item_of _ _ _ _ _ range).
  now apply slice_itself with (n := levels). Qed.

  (** ** Pairs *)

  Lemma nothing_layered blocks half twiddle xs : are_elements f xs (2 * half * blocks) ->
    partly_layered f (fun _ _ => false) blocks half twiddle xs xs.
  Proof. intros all b k ? ?. split; apply represents_itself, all; nia. Qed.

  Lemma layered_as done done' blocks half twiddle xs ys : partly_layered f done blocks half twiddle xs ys ->
    (forall b k, 0 <= b < blocks -> 0 <= k < half -> done' b k = done b k) ->
      partly_layered f done' blocks half twiddle xs ys.
  Proof. intros held same b k ? ?. rewrite same by assumption. now apply held. Qed.

  Lemma layered_elements done blocks half twiddle xs ys : 0 < half ->
    partly_layered f done blocks half twiddle xs ys -> are_elements f ys (2 * half * blocks).
  Proof.
    intros ? held i ?. assert (exists b k, i = 2 * half * b + k /\ 0 <= b < blocks /\ 0 <= k < 2 * half)
      as (b & k & -> & ? & ?).
    { exists (i / (2 * half)), (i mod (2 * half)). Z.div_mod_to_equations. nia. }
    destruct (Z.lt_ge_cases k half); [apply (held b k); lia |].
    replace (2 * half * b + k) with (2 * half * b + (k - half) + half) by ring. apply (held b (k - half)); lia.
  Qed.

  (** A run of [n] butterflies in the block [b], from the place [k] on. *)
  Lemma run_layered here done done' blocks half twiddle xs b k n (w : Z -> Z) count low high now next :
    count = 2 * half * blocks -> low = size * (2 * half * b + k) -> high = size * (2 * half * b + k + half) ->
    0 <= b < blocks -> 0 <= k -> k + n <= half ->
      partly_layered f done blocks half twiddle xs (run_of f now "x" 0 count) ->
    changes_only here [Slice "x" low (limb_bytes f * (limbs f * n));
      Slice "x" high (limb_bytes f * (limbs f * n))] now next ->
    (let old offset := residue_at f (run_of f now "x" offset n) in
     slice_is f (run_of f next "x" low n) n (fun i => old low i + w i * old high i) /\
     slice_is f (run_of f next "x" high n) n (fun i => old low i - w i * old high i)) ->
    (forall i, 0 <= i < n -> done b (k + i) = false /\ done' b (k + i) = true /\ w i === twiddle b (k + i)) ->
    (forall c j, 0 <= c < blocks -> 0 <= j < half -> ~ (c = b /\ k <= j < k + n) -> done' c j = done c j) ->
    partly_layered f done' blocks half twiddle xs (run_of f next "x" 0 count).
  Proof.
    intros -> -> -> ? ? ? held changed [sums differences] inside outside c j ? ?.
    specialize (held c j ltac:(lia) ltac:(lia)).
    assert (0 <= 2 * half * c /\ 2 * half * c + 2 * half <= 2 * half * blocks) by nia.
    unfold pair_is in *. rewrite !item_of in * by lia.
    assert (c = b /\ k <= j < k + n \/ ~ (c = b /\ k <= j < k + n)) as [[-> ?] | apart] by lia.
    - assert (range : 0 <= j - k < n) by lia. specialize (sums _ range). specialize (differences _ range).
      destruct (inside _ range) as (was & is & factor). rewrite Zplus_minus in *. rewrite was in held. rewrite is.
      unfold residue_at in sums, differences. cbv beta in sums, differences. revert sums differences.
      rewrite !(item_in f _ _ (2 * half * b + k) (size * (2 * half * b + k))), !(item_in f _ _ _ _ _ _ eq_refl range)
        by easy.
      intros sums differences.
      replace (2 * half * b + k + (j - k)) with (2 * half * b + j) in * by ring.
      replace (2 * half * b + k + half + (j - k)) with (2 * half * b + j + half) in * by ring. destruct held as [x y].
      split; (eapply represents_as; [eassumption |]); now rewrite factor, (represents_residue x),
        (represents_residue y).
    - assert (kept : forall i, 2 * half * c + j = i \/ 2 * half * c + j + half = i ->
        item f next "x" i = item f now "x" i).
      { intros i at_pair. apply (item_kept f _ _ changed).
        assert (c < b -> 2 * half * c + 2 * half <= 2 * half * b) by nia.
        assert (b < c -> 2 * half * b + 2 * half <= 2 * half * c) by nia.
        assert (missed : forall first, first + n <= i \/ i + 1 <= first \/ n <= 0 ->
                  misses here (Slice "x" (size * first) (limb_bytes f * (limbs f * n))) (Slice "x" (size * i) size)).
        { clear. intros first [?%(bytes_ordered f) | [?%(bytes_ordered f) | ?%(bytes_ordered f)]]; right;
            cbn [slice_offset slice_size]; lia. }
        each_of ltac:(apply missed; destruct (Z.eq_dec c b) as [-> |]; lia). }
      now rewrite !kept, outside by auto.
  Qed.

  (** ** The layers *)

  Local Hint Resolve mul_kernel_sound : routines.

  Lemma powers_sound : sound (powers f widths levels).
  Proof.
    enter. intros (count & ? & ? & roots & tower). set (root := residue_at f (run_of f m "roots" 0 levels)) in *.
    rewrite count in *. note (power_small (given "few") 63). note (run_room f 0 1 (2 ^ given "few")).
    field_step. intros one. step.
    loop (fun j => [("j", j)]) (fun j => [Slice "out" 0 (size * 2 ^ given "few")])
         (fun j now => 0 <= j <= given "few" /\
           slice_is f (run_of f now "out" 0 (2 ^ j)) (2 ^ j) (Z.pow (root (given "top"))))
         (fun j => given "few" - j) 0.
    - split; [lia |]. intros ? ->%only_index. change (2 ^ 0) with 1. now rewrite only_element.
    - intros j now ? [? so_far] ?. pose proof (power_small (j + 1) (given "few") ltac:(lia)) as room.
      rewrite power_next in room by lia.
      note (run_room f (2 ^ j) (2 ^ j) (2 ^ given "few")). note (run_room f (given "top" - j) 1 levels).
      pose proof (root_item m (given "top" - j) roots ltac:(lia)) as factor.
      step; [exact (slice_elements so_far) | apply factor |]. intros scaled.
      step. again (j + 1). split; [lia |]. rewrite power_next, <- Z.add_diag by lia.
      apply (slice_joined f _ _ _ _ (size * 2 ^ j)); [lia .. | now settle |]. apply (slice_as _ _ _ _ _ scaled).
      intros i ?.
      rewrite (slice_residue f so_far), (represents_residue factor), Z.pow_add_r by lia. fold root.
      rewrite (tower_power _ _ tower) by lia. congruent_ring.
    - intros j now ? [? all] ?. assert (j = given "few") as -> by lia. leave. now rewrite count.
  Qed.

  Theorem interleaved_layer_sound : sound (interleaved_layer f widths levels).
  Proof.
    enter. unfold most_interleaved. intros (count & ? & ? & elements & ? & roots & _).
    set (root := residue_at f (run_of f m "roots" 0 levels) (given "s" + 1)).
    set (xs := run_of f m "x" 0 (given "count")) in *.
    note (power_small (given "s") 12). note (power_small (given "bits" - (given "s" + 1)) 62).
    rewrite (power_parts _ (given "s" + 1)), power_next in count by lia.
    field_step. intros one. step. fold_numerals. remember (2 ^ (given "bits" - (given "s" + 1))) as half eqn:half_is.
    step.
    assert (total : given "count" = 2 * half * 2 ^ given "s") by lia. clear count.
    loop (fun '(k, block, low) => [("k", k); ("block", block); ("low", low)]) (fun _ =>
      [Slice "x" 0 (size * given "count"); Slice "w" 0 size])
         (fun '(k, _, _) now => 0 <= k <= 2 ^ given "s" /\
           represents f Tight (view now "w" 0 (word_bytes f) (limbs f)) (root ^ k) /\
            partly_layered f (fun b _ => reversed (given "s") b <? k) (2 ^ given "s") half
              (fun b _ => root ^ reversed (given "s") b) xs (run_of f now "x" 0 (given "count")))
         (fun '(k, _, _) => 2 ^ given "s" - k) (0, 0, 0).
    - split; [lia |]. split; [exact one |]. settle. eapply layered_as; [apply nothing_layered; now rewrite <- total |].
      intros b ? _ _. apply Z.ltb_ge, reversed_bounds. lia.
    - intros k last low now ? (? & w & so_far) ?. apply leads_in_turn, leads_in_turn, leads_set.
      rewrite (reversal_value _ _ _ _ _ _ (given "s") k) by (reflexivity || lia). compute_bindings.
      pose proof (reversed_bounds (given "s") ltac:(lia) k) as block.
      pose proof (reversed_twice (given "s") ltac:(lia)) as twice.
      assert (back : reversed (given "s") (reversed (given "s") k) = k) by (apply twice; lia).
      remember (reversed (given "s") k) as b eqn:b_is.
      note (block_room (2 * half) b (2 ^ given "s")). note (count_in_bytes (given "count")).
      note (run_room f (2 * half * b) half (given "count")).
      note (run_room f (2 * half * b + half) half (given "count")).
      note (run_room f (given "s" + 1) 1 levels). pose proof (root_item m (given "s" + 1) roots ltac:(lia)) as factor.
      pose proof (layered_elements _ _ half _ _ _ ltac:(lia) so_far) as tight. rewrite <- total in tight.
      step. step; intros ?; (step; unfold can_cross, crossed; read_values; cbn [length_if index_if shares_twiddle];
        rewrite ?only_element).
      1, 3: split_all; [apply (part_elements f _ _ _ (2 * half * b) _ _ tight); lia
                       | apply (part_elements f _ _ _ (2 * half * b + half) _ _ tight); lia
                       | intros ? ->%only_index; rewrite only_element; apply w | try discriminate; intros _;
                         now replace k with 0 in w by lia].
      all: intros done; field_step; intros multiplied; step; again (k + 1, b, size * (half * b * 2)).
      all: split; [lia |]; split; settle;
        [apply (represents_as _ _ _ _ _ multiplied); now rewrite (represents_residue w), (represents_residue factor),
          Z.pow_add_r, Z.pow_1_r by lia |].
      all: eapply (run_layered here) with (b := b) (k := 0) (7 := so_far) (9 := done); try eassumption; try lia;
        cbv beta.
      1, 3: intros i ?; unfold residue_at; rewrite back, only_element; split_all; [compare_all ..
      | exact (represents_residue w)].
      all: intros c j range ? ?; specialize (twice c range); assert (reversed (given "s") c <> k) by (intros <-; lia);
        compare_all.
    - intros k last low now ? (? & _ & all) ?. leave. rewrite <- half_is. apply (layered_as _ _ _ _ _ _ _ all).
      intros b ? _ _. pose proof (reversed_bounds (given "s") ltac:(lia) b). compare_all.
  Qed.

  Lemma column_of_blocks_sound : sound (column_of_blocks f widths).
  Proof.
    enter. intros ((blocks & total & ?) & ? & ? & elements & ws).
    set (xs := run_of f m "x" 0 (given "count")) in *. assert (2 * given "half" <= given "count") by nia.
    note (run_room f (given "start") (given "many") (given "half")).
    note (run_room f (given "half") (given "half") (given "count")).
    pose (within k := (given "start" <=? k) && (k <? given "start" + given "many")). step.
    loop (fun b => [("low", size * given "start" + size * (2 * given "half" * b))]) (fun _ =>
      [Slice "x" 0 (size * given "count")])
         (fun b now => 0 <= b <= blocks /\
            partly_layered f (fun c k => (c <? b) && within k) blocks (given "half")
              (fun _ k => residue_at f (run_of f m "w" 0 (given "many")) (k - given "start")) xs
                (run_of f now "x" 0 (given "count")))
         (fun b => blocks - b) 0.
    - same_bindings.
    - split; [lia |]. eapply layered_as; [apply nothing_layered; now rewrite <- total | intros; compare_all].
    - intros b now ? [? so_far] more.
      assert (b < blocks) by (destruct (Z.eq_dec b blocks) as [-> |]; [rewrite total in more |]; lia).
      note (block_room (2 * given "half") b blocks).
      note (run_room f (2 * given "half" * b + given "start") (given "many") (given "count")).
      note (run_room f (2 * given "half" * b + given "start" + given "half") (given "many") (given "count")).
      pose proof (layered_elements _ _ (given "half") _ _ _ ltac:(lia) so_far) as tight. rewrite <- total in tight.
      step; unfold can_cross, crossed; read_values; cbn [length_if index_if shares_twiddle].
      { split_all; [apply (part_elements f _ _ _ (2 * given "half" * b + given "start") _ _ tight); lia
                   | apply (part_elements f _ _ _ (2 * given "half" * b + given "start" + given "half") _ _ tight);
                     lia | assumption | discriminate]. }
      intros done. step. again (b + 1). split; [lia |].
      eapply (run_layered here) with (b := b) (k := given "start") (7 := so_far) (9 := done); try eassumption; try lia;
        unfold within; [| intros; compare_all].
      intros i ?. rewrite Z.add_simpl_l. split_all; [compare_all .. | reflexivity].
    - intros b now ? [? all] stopped. leave. intros others ?.
      assert (others = blocks) as -> by (apply (Z.mul_reg_l _ _ (2 * given "half")); lia).
      assert (b = blocks) as ->.
      { destruct (Z.eq_dec b blocks); [assumption |]. note (block_room (2 * given "half") b blocks).
        note (run_room f (2 * given "half" * b + given "start") 1 (given "count")). lia. }
      apply (layered_as _ _ _ _ _ _ _ all). unfold within. intros. compare_all.
  Qed.

  Local Hint Resolve powers_sound column_of_blocks_sound : routines.

  Lemma columns_joined blocks half root xs ys zs ws start many : 0 <= many ->
    partly_layered f (fun _ k => k <? start) blocks half (fun _ => Z.pow root) xs ys ->
    partly_layered f (fun _ k => (start <=? k) && (k <? start + many)) blocks half (fun _ k =>
      residue_at f ws (k - start)) ys zs ->
    slice_is f ws many (fun i => root ^ (start + i)) ->
    partly_layered f (fun _ k => k <? start + many) blocks half (fun _ => Z.pow root) xs zs.
  Proof.
    intros ? earlier later twiddles b k block place.
    destruct (earlier b k block place) as [x%represents_residue y%represents_residue],
      (later b k block place) as [low high].
    split; (eapply represents_as; [eassumption |]);
      fold (residue_at f ys (2 * half * b + k)) (residue_at f ys (2 * half * b + k + half)) in x, y;
      destruct (Z.ltb_spec k start), (Z.leb_spec start k), (Z.ltb_spec k (start + many)); try lia; cbn [andb];
      now rewrite ?x, ?y, ?(slice_residue f twiddles), ?Zplus_minus by lia.
  Qed.

  Theorem gathered_layer_sound : sound (gathered_layer f widths levels buffer_bits).
  Proof.
    enter. intros (count & ? & _ & elements & roots). pose proof roots as (? & table & _).
    apply (fewer_roots _ _ (given "s" + 1)) in roots; [| lia]. pose proof roots as (_ & _ & tower).
    set (root := residue_at f (run_of f m "roots" 0 levels) (given "s" + 1)).
    set (xs := run_of f m "x" 0 (given "count")) in *.
    note (power_small (given "s") 62). note (power_positive (given "bits" - (given "s" + 1))).
    rewrite (power_parts _ (given "s" + 1)), power_next in count by lia.
    apply leads_in_turn, (leads_weaken _ _ _ _ _ (fun vs now leaked =>
      exists few, 0 <= few <= Z.min (given "s") buffer_bits /\
      vs = [("count", given "count"); ("bits", given "bits"); ("s", given "s"); ("few", few); ("start", 0)] /\
        now = m /\ leaked = [])).
    { step; intros ?; step; eexists; (split; [| easy]); lia. }
    intros ? ? ? (few & ? & -> & -> & ->). note (power_small few buffer_bits). note (power_small buffer_bits 16).
    note (run_room f 0 (2 ^ few) (2 ^ buffer_bits)). pose proof (power_parts (given "s") few ltac:(lia)) as columns.
    note (power_positive (given "s" - few)).
    step; [reflexivity | lia |]. intros first.
    loop (fun j => [("start", 2 ^ few * j)]) (fun _ =>
      [Slice "x" 0 (size * given "count"); Slice "w" 0 (size * 2 ^ few)])
         (fun j now => 0 <= 2 ^ few * j <= 2 ^ given "s" /\
            (2 ^ few * j < 2 ^ given "s" -> slice_is f (run_of f now "w" 0 (2 ^ few)) (2 ^ few) (fun i =>
              root ^ (2 ^ few * j + i))) /\
            partly_layered f (fun _ k => k <? 2 ^ few * j) (2 ^ (given "bits" - (given "s" + 1))) (2 ^ given "s")
              (fun _ => Z.pow root)
              xs (run_of f now "x" 0 (given "count")))
         (fun j => 2 ^ given "s" - 2 ^ few * j) 0.
    - same_bindings.
    - rewrite Z.mul_0_r. split; [lia |]. split; [intros _; exact first |]. settle.
      eapply layered_as; [apply nothing_layered; now rewrite <- count | intros; compare_all].
    - intros j now ? (? & ws & so_far) more. rewrite Z.mul_1_l in more. specialize (ws more).
      assert (2 ^ few * j + 2 ^ few <= 2 ^ given "s") by (apply (next_multiple _ _ (2 ^ (given "s" - few))); lia).
      pose proof (layered_elements _ _ (2 ^ given "s") _ _ _ ltac:(lia) so_far) as tight. rewrite <- count in tight.
      step; [eauto | lia | exact (slice_elements ws) |]. intros column. specialize (column _ count).
      pose proof (columns_joined _ _ _ _ _ _ _ _ (2 ^ few) ltac:(lia) so_far column ws) as joined.
      note (run_room f (given "s" + 1 - few) 1 levels).
      pose proof (root_item m (given "s" + 1 - few) table ltac:(lia)) as factor.
      step. step; intros ?; step.
      + exact (slice_elements ws).
      + apply factor.
      + intros scaled. again (j + 1). rewrite Z.mul_add_distr_l, Z.mul_1_r. split; [lia |].
        split; [intros _ | now settle].
        apply (slice_as _ _ _ _ _ scaled). intros i ?.
        rewrite (slice_residue f ws), (represents_residue factor), (tower_power _ _ tower), !Z.pow_add_r by lia.
        fold root. congruent_ring.
      + again (j + 1). rewrite Z.mul_add_distr_l, Z.mul_1_r. split_all; (assumption || lia).
    - intros j now ? (? & _ & all) ?. leave. apply (layered_as _ _ _ _ _ _ _ all). intros. compare_all.
  Qed.
End Field.
