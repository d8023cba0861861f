(** * Exchanging tiles reads every index backwards *)

From Coq Require Import ZArith String List Bool Lia ZifyBool.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function.
From Fieldsmith Require Import Slices.LayersProof Slices.FourierProof Slices.Reordering.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Section Field.
  Variables (f : field) (tile_bits : Z).
  Hypotheses (f_usable : usable f = true) (small_tiles : 0 <= tile_bits <= 5).

  Local Notation size := (element_bytes f).
  Local Notation side := (2 ^ tile_bits).
  Local Notation index := (tile_index tile_bits).
  Local Notation back := (reversed tile_bits).

  Let limbs_range := usable_bytes f f_usable.
  Let side_range := power_small tile_bits 5 small_tiles.
  Let back_range := reversed_bounds tile_bits (proj1 small_tiles).

  Lemma row_room columns row column : 0 <= row < side -> 0 <= column < columns ->
    0 <= columns * row /\ columns * row + column <= side * (columns * row + column) /\
    side * (columns * row + column) + side <= side * (columns * side).
  Proof. intros. note (block_room columns row side). note (block_room side (columns * row + column) (columns * side)).
  nia. Qed.

  Lemma all_tiles columns (P : Z -> Prop) : 0 < columns ->
    (forall row column place, 0 <= row < side -> 0 <= column < columns -> 0 <= place < side ->
      P (index columns row column place)) ->
    forall i, 0 <= i < side * (columns * side) -> P i.
  Proof.
    intros ? all. refine (in_blocks _ side _ (proj1 side_range) _). intros b place. revert b.
    refine (in_blocks _ columns _ _ _); [assumption |].
    intros. now apply all.
  Qed.

  Lemma tiles_elements {xs columns x} : 0 < columns -> tiles_are f tile_bits xs columns x ->
    are_elements f xs (side * (columns * side)).
  Proof. intros ? held. unfold are_elements. apply all_tiles; [assumption |]. intros. now apply held. Qed.

  (** What [lia] needs about one row of a tile, in "x" and in a buffer. *)
  Local Ltac rooms count columns row column :=
    note (row_room columns row column); note (block_room side row side);
    note (run_room f (side * (columns * row + column)) side count); note (run_room f (side * row) side (side * side));
    pose proof (run_room f 0 (side * side) (32 * 32) ltac:(lia) ltac:(lia) ltac:(apply Z.mul_le_mono_nonneg; lia));
    note (run_room f side 0 count); note (count_in_bytes f f_usable count).

  Lemma take_tile_sound : sound (take_tile f tile_bits).
  Proof.
    enter. unfold has_tile. read_values. intros (count & ? & elements).
    pose (x i := residue_at f (run_of f m "x" 0 (given "count")) (index (given "columns") (i / side) (given "column")
      (i mod side))).
    assert (x_at : forall row place, 0 <= place < side ->
              x (side * row + place) = residue_at f (run_of f m "x" 0 (given "count"))
                (index (given "columns") row (given "column") place)).
    { intros. unfold x. now rewrite <- (Z.div_unique_pos _ side row place), <- (Z.mod_unique_pos _ side row place). }
    clearbody x. step.
    loop (fun row => [("row", row)]) (fun _ => [Slice "rows" 0 (size * (side * side))])
         (fun row now => 0 <= row <= side /\ slice_is f (run_of f now "rows" 0 (side * row)) (side * row) x) (fun row =>
           side - row) 0.
    - split; [lia |]. intros ? ?. lia.
    - intros row now ? [? so_far] ?. rooms (given "count") (given "columns") row (given "column").
      batch_step.
      { split; [apply (part_elements f _ _ _ (side * (given "columns" * row + given "column")) _ _ elements)
               | apply (part_elements f _ _ _ 0 _ _ elements)]; lia. }
      intros copied. step. again (row + 1). split; [lia |]. rewrite Z.mul_add_distr_l, Z.mul_1_r.
      apply (slice_joined f _ _ _ _ (size * side * row)); [lia .. | now settle |]. apply (slice_as _ _ _ _ _ copied).
      intros i ?.
      cbn [pointwise_value]. now rewrite x_at,
        (part_residue f _ _ (given "count") (side * (given "columns" * row + given "column"))) by lia.
    - intros row now ? [? all] ?. assert (row = side) as -> by lia.
      assert (0 < side * side) by (clear - side_range; nia).
      note (run_room f 0 (side * side) (side * side)).
      batch_step; [exact (slice_elements all) |]. intros moved. leave. intros row place ? ?.
      pose proof (back_range row). pose proof (back_range place). note (block_room side row side).
      note (block_room side (back place) side).
      eapply represents_as; [apply moved; lia |]. rewrite <- Z.pow_add_r at 2 by lia.
      rewrite Z.log2_pow2, reversed_joined, (slice_residue f all), x_at by lia. reflexivity.
  Qed.

  Lemma other_row here columns row column r c place : 0 <= column < columns -> 0 <= c < columns -> 0 <= place < side ->
    ~ (r = row /\ c = column) ->
    misses here (Slice "x" (size * side * (columns * row + column)) (limb_bytes f * (limbs f * side)))
      (Slice "x" (size * (side * (columns * r + c) + place)) size).
  Proof.
    intros. right. cbn [slice_offset slice_size].
    assert (columns * r + c < columns * row + column \/ columns * row + column < columns * r + c) as [apart | apart]
      by (clear - H H0 H2; destruct (Z.lt_total r row) as [| [-> |]]; nia).
    all: generalize dependent (columns * r + c); generalize (columns * row + column); intros its mine ?.
    - pose proof (bytes_ordered f (side * mine + place + 1) (side * its) ltac:(clear - apart H1; nia)). lia.
    - pose proof (bytes_ordered f (side * its + side) (side * mine + place) ltac:(clear - apart H1; nia)). lia.
  Qed.

  Lemma put_tile_sound : sound (put_tile f tile_bits).
  Proof.
    enter. unfold has_tile. read_values. intros ((count & ? & elements) & tile).
    set (old := residue_at f (run_of f m "x" 0 (given "count"))).
    set (new := residue_at f (run_of f m "tile" 0 (side * side))). step.
    loop (fun row => [("row", row)]) (fun _ => [Slice "x" 0 (size * given "count")])
         (fun done now => 0 <= done <= side /\
            tiles_are f tile_bits (run_of f now "x" 0 (given "count")) (given "columns") (fun row column place =>
              if (row <? done) && (column =? given "column") then new (side * row + place)
                else old (index (given "columns") row column place)))
         (fun row => side - row) 0.
    - split; [lia |]. intros row column place ? ? ?. replace (row <? 0) with false by lia.
      note (row_room (given "columns") row column). apply (slice_itself _ _ _ elements). unfold tile_index. lia.
    - intros row now ? [? so_far] ?. rooms (given "count") (given "columns") row (given "column").
      batch_step; [split; [apply (part_elements f _ _ _ (side * row) _ _ tile)
        | apply (part_elements f _ _ _ 0 _ _ tile)]; lia |].
      intros copied. step. again (row + 1). split; [lia |]. intros r column place ? ? range.
      specialize (so_far r column place ltac:(lia) ltac:(lia) range). note (row_room (given "columns") r column).
      unfold tile_index in *. rewrite item_of in * by lia.
      assert (r = row /\ column = given "column" \/ ~ (r = row /\ column = given "column")) as [[-> ->] | apart] by lia.
      + rewrite Z.eqb_refl, (proj2 (Z.ltb_lt _ _) (Z.lt_succ_diag_r row) : (row <? row + 1) = true).
        specialize (copied place range). cbn [pointwise_value andb] in *.
        now rewrite (item_in f _ _ (side * (given "columns" * row + given "column"))),
          (part_residue f _ _ (side * side) (side * row)) in copied by lia.
      + replace ((r <? row + 1) && _) with ((r <? row) && (column =? given "column")) by (clear - apart; lia).
        rewrite (item_kept f _ _ changed); [exact so_far |].
        constructor; [apply other_row; (assumption || lia) | constructor].
    - intros row now ? [? all] ?. leave. intros r column place ? ? ?. specialize (all r column place).
      cbv beta in all. replace (r <? row) with true in all by lia. now apply all.
  Qed.

  Local Hint Resolve take_tile_sound put_tile_sound : routines.

  Lemma index_reversed middle row column place : 0 <= middle -> 0 <= column < 2 ^ middle -> 0 <= place < side ->
    reversed (tile_bits + (middle + tile_bits)) (index (2 ^ middle) row column place)
    = index (2 ^ middle) (back place) (reversed middle column) (back row).
  Proof. intros. unfold tile_index. rewrite !reversed_joined, Z.pow_add_r by lia. ring. Qed.

  Lemma tiles_as xs columns x y : tiles_are f tile_bits xs columns x ->
    (forall row column place, 0 <= row < side -> 0 <= column < columns -> 0 <= place < side ->
       congruent (modulus f) (x row column place) (y row column place)) -> tiles_are f tile_bits xs columns y.
  Proof. intros held same row column place ? ? ?. eapply represents_as; auto. Qed.

  Lemma tile_elements xs x : (forall row place, 0 <= row < side -> 0 <= place < side ->
    represents f Tight (element_at f xs (side * row + place)) (x row place)) -> are_elements f xs (side * side).
  Proof. intros held. refine (in_blocks _ side _ (proj1 side_range) _). intros. now apply held. Qed.

  Theorem reorder_sound : sound (reorder f tile_bits).
  Proof.
    enter. intros (count & ? & elements). set (old := residue_at f (run_of f m "x" 0 (given "count"))).
    assert (given "bits" < 60) by (apply (Z.pow_lt_mono_r_iff 2); note (count_in_bytes f f_usable (given "count"));
      lia).
    assert (exists middle, given "bits" = tile_bits + (middle + tile_bits)) as [middle bits]
      by (exists (given "bits" - 2 * tile_bits); ring).
    rewrite bits, !Z.pow_add_r in count by lia. note (power_small middle 60).
    assert (middle_is : given "bits" - 2 * tile_bits = middle) by lia.
    pose proof (reversed_bounds middle ltac:(lia)) as across. pose proof (reversed_twice middle ltac:(lia)) as twice.
    pose proof (run_room f 0 (side * side) (side * side) ltac:(lia) ltac:(clear - side_range; nia)).
    rewrite <- middle_is in fact. step. rewrite middle_is in *. fold_numerals. step.
    pose (after one row column place :=
      if (column <? one) || (reversed middle column <? one)
        then old (index (2 ^ middle) (back place) (reversed middle column) (back row))
      else old (index (2 ^ middle) row column place)).
    loop (fun '(one, other) => [("one", one); ("other", other)])
         (fun _ => [Slice "x" 0 (size * given "count"); Slice "first" 0 (size * (side * side));
           Slice "second" 0 (size * (side * side))])
         (fun '(one, _) now => 0 <= one <= 2 ^ middle /\
           tiles_are f tile_bits (run_of f now "x" 0 (given "count")) (2 ^ middle) (after one))
         (fun '(one, _) => 2 ^ middle - one) (0, 0).
    - split; [lia |]. intros row column place ? ? ?. unfold after. specialize (across column).
      replace (_ || _) with false by lia.
      note (row_room (2 ^ middle) row column). apply (slice_itself _ _ _ elements). unfold tile_index. lia.
    - intros one last now ? [? so_far] ?. pose proof (across one). pose proof (twice one ltac:(lia)) as back_again.
      apply leads_in_turn, leads_in_turn, (leads_weaken _ _ _ _ _ (fun vs next leaked => next = now /\ leaked = [] /\
        vs = [("count", given "count"); ("bits", given "bits"); ("columns", 2 ^ middle); ("one", one);
          ("other", reversed middle one)])).
      { step; intros ?; apply leads_set; now rewrite (reversal_value _ _ _ _ _ _ middle one) by (try evaluate; lia). }
      intros ? ? ? (-> & -> & ->). remember (reversed middle one) as other eqn:other_is.
      assert (partners : forall column, 0 <= column < 2 ^ middle -> reversed middle column = one <-> column = other).
      { intros column range. split; [intros <-; now rewrite other_is, twice | now intros ->]. }
      pose proof (tiles_elements (columns := 2 ^ middle) ltac:(lia) so_far) as tight. rewrite <- count in tight.
      assert (was : forall row column place, 0 <= row < side -> 0 <= column < 2 ^ middle -> 0 <= place < side ->
                congruent (modulus f) (residue_at f (run_of f now "x" 0 (given "count"))
                  (index (2 ^ middle) row column place)) (after one row column place))
        by (intros; now apply (@represents_residue f Tight), so_far).
      step; intros ?.
      { step. step. again (one + 1, other). split; [lia |]. apply (tiles_as _ _ _ _ so_far).
        intros row column place ? range ?.
        unfold after. specialize (partners column range).
        replace (_ || (_ <? one + 1)) with ((column <? one) || (reversed middle column <? one))
          by (destruct (Z.eq_dec column one); subst; lia).
        reflexivity. }
      step; unfold has_tile; read_values; [split_all; (assumption || lia) .. |]. intros first.
      pose proof (tile_elements _ _ first).
      step; intros ?.
      + step; unfold has_tile; read_values; [split_all; (assumption || lia) .. |]. intros second.
        pose proof (tile_elements _ _ second).
        step; unfold has_tile; read_values; [split_all; (assumption || lia) .. |]. intros halfway.
        pose proof (tiles_elements (columns := 2 ^ middle) ltac:(lia) halfway) as still. rewrite <- count in still.
        step; unfold has_tile; read_values; [split_all; (assumption || lia) .. |]. intros exchanged.
        step. again (one + 1, other). split; [lia |]. apply (tiles_as _ _ _ _ exchanged).
        intros row column place ? range ?.
        specialize (partners column range). pose proof (back_range row). pose proof (back_range place).
        destruct (Z.eqb_spec column other) as [-> |]; unfold residue_at at 1.
        { rewrite (represents_residue (first row place ltac:(lia) ltac:(lia))), was by lia. unfold after.
          rewrite back_again, <- other_is.
          replace (_ || _) with false by lia. now replace (_ || _) with true by lia. }
        rewrite (represents_residue (halfway row column place ltac:(lia) range ltac:(lia))).
        destruct (Z.eqb_spec column one) as [-> |].
        { unfold residue_at at 1. rewrite (represents_residue (second row place ltac:(lia) ltac:(lia))), was by lia.
          unfold after.
          rewrite back_again, <- other_is. replace (_ || _) with false by lia. now replace (_ || _) with true by lia. }
        rewrite was by lia. unfold after.
        now replace (_ || (_ <? one + 1)) with ((column <? one) || (reversed middle column <? one)) by lia.
      + step. step; unfold has_tile; read_values; [split_all; (assumption || lia) .. |]. intros exchanged.
        step. again (one + 1, other). split; [lia |]. apply (tiles_as _ _ _ _ exchanged).
        intros row column place ? range ?.
        specialize (partners column range). pose proof (back_range row). pose proof (back_range place).
        destruct (Z.eqb_spec column other) as [-> |].
        { unfold residue_at at 1. rewrite (represents_residue (first row place ltac:(lia) ltac:(lia))), was by lia.
          unfold after.
          rewrite back_again, <- other_is. replace (_ || _) with false by lia. now replace (_ || _) with true by lia. }
        rewrite was by lia. unfold after.
        now replace (_ || (_ <? one + 1)) with ((column <? one) || (reversed middle column <? one)) by lia.
    - intros one other now ? [? all] ?. leave. intros i range. rewrite count in range. revert i range.
      refine (all_tiles (2 ^ middle) _ ltac:(lia) _).
      intros row column place ? ? ?. rewrite bits, index_reversed by lia. specialize (all row column place).
      unfold after in all.
      replace (column <? one) with true in all by lia. now apply all.
  Qed.
End Field.
