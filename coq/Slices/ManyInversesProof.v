(** * Halving inverts every element *)

From Coq Require Import ZArith Znumtheory String List Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Field.Inverses Field.InversesProof.
From Fieldsmith Require Import Field.BatchProof.
From Fieldsmith Require Import Slices.LayersProof Slices.Zeros Slices.ZerosProof Slices.ManyInverses.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Lemma room_range depth : (depth <= 8)%nat -> 16 <= room_at depth <= 4096.
Proof. intros. note (power_small (Z.of_nat depth) 8). unfold room_at, few_numbers. lia. Qed.

Lemma room_doubles depth : room_at (S depth) = 2 * room_at depth.
Proof. unfold room_at. rewrite Nat2Z.inj_succ, Z.pow_succ_r; lia. Qed.

Section Field.
  Variables (f : field) (widths : batch -> list Z).
  Hypotheses (f_usable : usable f = true) (widths_fit : are_widths widths).

  Local Notation p := (modulus f).
  Local Notation size := (element_bytes f).
  Local Infix "===" := (congruent p) (at level 70).

  Let limbs_range := usable_bytes f f_usable.

  Local Hint Resolve way_up_sound way_down_sound : routines.

  Lemma units_by_trick : sound (invert_units f widths 0).
  Proof.
    enter. intros [_ elements]. step. intros products. step. intros inverted. leave.
    split; [intros i ?; now apply inverted |].
    intros p_prime units i range. apply (is_one f f_usable), (inverted i range); [assumption |].
    apply prime_coprime; [assumption |]. specialize (units i range). unfold residue_at in units.
    rewrite residue_zero in units by assumption.
    pose proof (residue_bounds f f_usable (element_at f (run_of f m "a" 0 (given "count")) i)). lia.
  Qed.

  (** Index [i] is paired with [rest + i], and for an odd count one is left between the two halves. *)
  Definition paired (a : Z -> Z) (half rest i : Z) : Z := if i <? half then a i * a (rest + i) else a i.

  Definition unpaired (a inverse : Z -> Z) (half rest i : Z) : Z :=
    if i <? half then inverse i * a (rest + i) else if i <? rest then inverse i else inverse (i - rest) * a (i - rest).

  Lemma inverses_by_halves xs products inverses ys half rest : 0 <= half <= rest -> rest <= half + 1 ->
    slice_is f products rest (paired (residue_at f xs) half rest) -> are_inverses f products inverses rest ->
    slice_is f ys (rest + half) (unpaired (residue_at f xs) (residue_at f inverses) half rest) ->
      are_inverses f xs ys (rest + half).
  Proof.
    intros ? ? product [_ inverse] result. split; [exact (slice_elements result) |]. intros p_prime units.
    assert (inverted : forall i, 0 <= i < rest -> residue_at f inverses i * paired (residue_at f xs) half rest i === 1).
    { intros i ?. rewrite <- (slice_residue f product) by assumption. apply inverse; trivial. intros j ?.
      rewrite (slice_residue f product) by assumption. unfold paired.
      destruct (Z.ltb_spec j half); [apply nonzero_product; [assumption | ..] |]; apply units; lia. }
    intros i ?. rewrite (slice_residue f result) by assumption. unfold unpaired, paired in *.
    destruct (Z.ltb_spec i rest).
    - rewrite <- (inverted i) by lia. destruct (i <? half); congruent_ring.
    - rewrite <- (inverted (i - rest)), Zplus_minus by lia.
      destruct (Z.ltb_spec i half), (Z.ltb_spec (i - rest) half); try lia. congruent_ring.
  Qed.

  Lemma units_sound depth : (depth <= 8)%nat -> sound (invert_units f widths depth).
  Proof.
    induction depth as [| less IH]; intros ?; [exact units_by_trick |]. specialize (IH ltac:(lia)).
    assert (exists d body, invert_units f widths less = Procedure (routine_name (invert_units f widths less))
      (units_spec f less) d body)
      as (d & body & inner) by (destruct less; now eexists _, _).
    cbn [invert_units]. rewrite inner in *. clear inner. note (room_range less).
    assert (few_numbers = 16) by reflexivity.
    enter. rewrite room_doubles. intros [? elements]. set (a := residue_at f (run_of f m "a" 0 (given "count"))).
    step; intros ?; [| step; [lia |]; intros inverted; leave; exact inverted].
    step. change (2 ^ 1) with 2.
    assert (exists half odd, given "count" = 2 * half + odd /\ 0 <= odd < 2) as (half & odd & count & ?)
      by (exists (given "count" / 2), (given "count" mod 2); Z.div_mod_to_equations; lia).
    replace (given "count" / 2) with half by (clear - count H3; Z.div_mod_to_equations; lia).
    note (run_room f half odd (room_at less)). note (run_room f (half + odd) half (given "count")).
    note (run_room f 0 (room_at less) 4096).
    note (count_in_bytes f f_usable (given "count")). note (run_room f 0 half half). note (run_room f 1 0 half).
    step; [apply (part_elements f _ _ _ 0 _ _ elements); lia | apply (part_elements f _ _ _ (half + odd) _ _ elements);
      lia |].
    intros products. assert (rest : given "count" - half = half + odd) by lia. rewrite rest in products.
    apply (slice_as f _ _ _ (paired a half (half + odd))) in products.
    2: { intros i ?. unfold paired. destruct (Z.ltb_spec i half); [| lia]. cbn [pointwise_value].
         now rewrite (part_residue f m _ (given "count") 0 0 half),
           (part_residue f m _ (given "count") (half + odd) (size * (half + odd))) by lia. }
    assert (odd = 0 \/ odd = 1) as [-> | ->] by lia; (step; intros ?; try lia); field_step.
    2: intros middle; assert (all_products :
      slice_is f (run_of f m1 "products" 0 (half + 1)) (half + 1) (paired a half (half + 1)))
         by (apply (with_middle f); [lia | now settle |]; rewrite middle; unfold paired; rewrite Z.ltb_irrefl;
           apply (item_itself f); [assumption | lia]).
    1: assert (all_products : slice_is f (run_of f m0 "products" 0 (half + 0)) (half + 0) (paired a half (half + 0)))
      by now rewrite Z.add_0_r in *.
    all: step; rewrite ?rest; [lia | exact (slice_elements all_products) |]; intros inverses;
      pose proof (proj1 inverses) as tight.
    all: step; [apply (part_elements f _ _ _ 0 _ _ tight);
      lia | eapply (part_elements f _ _ _ (given "count" - half) _ _ elements); lia |]; intros front.
    all: step; intros ?; try lia; field_step; try intros copied.
    all: step; [apply (part_elements f _ _ _ 0 _ _ tight); lia | apply (part_elements f _ _ _ 0 _ _ elements); lia |];
      intros back.
    all: leave; lazymatch type of inverses with are_inverses _ _ _ ?rest =>
      replace (given "count") with (rest + half) at 2 3 by lia end.
    all: eapply inverses_by_halves; [lia | lia | exact all_products | exact inverses |]; fold a.
    all: eapply slice_joined with (offset := size * (given "count" - half)); [lia .. | settle |].
    all: try (apply (slice_as _ _ _ _ _ back); intros i ?; unfold unpaired; cbn [pointwise_value];
      rewrite Z.add_simpl_l;
              do 2 (match goal with |- context [?x <? ?y] => destruct (Z.ltb_spec x y); [lia |] end);
              apply mul_congruent; apply equal_congruent; apply (part_residue f _ _ _ 0); lia).
    1: rewrite Z.add_0_r at 1 2; settle.
    2: apply (with_middle f); [lia | settle |].
    1, 2: apply (slice_as _ _ _ _ _ front); intros i ?; unfold unpaired; cbn [pointwise_value];
      rewrite (proj2 (Z.ltb_lt i half)) by lia;
      apply mul_congruent; apply equal_congruent; [apply (part_residue f _ _ _ 0) | apply part_residue]; lia.
    settle. rewrite copied. unfold unpaired. rewrite Z.ltb_irrefl, (proj2 (Z.ltb_lt half (half + 1))) by lia.
    apply (item_itself f); [assumption | lia].
  Qed.

  Lemma invert_run_sound depth : (depth <= 8)%nat -> sound (invert_run f widths depth).
  Proof.
    intros shallow. pose proof (units_sound depth shallow) as IH.
    assert (exists d body, invert_units f widths depth = Procedure (routine_name (invert_units f widths depth))
      (units_spec f depth) d body)
      as (d & body & inner) by (destruct depth; now eexists _, _).
    unfold invert_run. rewrite inner in *. clear inner. note (room_range depth).
    enter. intros [? elements]. set (a := residue_at f (run_of f m "a" 0 (given "count"))).
    note (run_room f 0 (given "count") (room_at depth)). note (run_room f 0 (room_at depth) 4096).
    pose proof (replace_zeros_sound f f_usable 0 (holds_zero f f_usable)).
    pose proof (replace_zeros_sound f f_usable 1 (holds_one f f_usable)).
    step. intros units.
    change (slice_is f (run_of f m0 "units" 0 (given "count")) (given "count") (fun j => or_one (a j))) in units.
    step; [exact (slice_elements units) |]. intros [tight inverse].
    step. fold a. intros all.
    leave. cbn [promises batch_inv_spec erasing plain_function]. read_values. intros i range. split; [now apply all |].
    intros p_prime.
    change (inverts f (a i) (residue f (element_at f (run_of f m2 "out" 0 (given "count")) i))).
    unfold a at 1, residue_at at 1.
    apply (inverts_intro f f_usable); rewrite (represents_residue (all i range)); change (residue f (element_at f _ i))
      with (a i).
    { now intros ->. }
    intros nonzero%(coprime_nonzero f f_usable).
    destruct (Z.eqb_spec (a i) 0) as [none | some]; [now destruct nonzero; rewrite none |].
    rewrite <- (inverse p_prime) with (i := i); [| | assumption].
    - rewrite (slice_residue f units) by assumption. unfold or_one. now destruct (Z.eqb_spec (a i) 0).
    - intros j ?. rewrite (slice_residue f units) by assumption. apply (or_one_nonzero f f_usable).
  Qed.

  Theorem batch_inv_by_slices_sound depth : (depth <= 8)%nat -> sound (batch_inv_by_slices f widths depth).
  Proof.
    intros shallow. pose proof (invert_run_sound depth shallow). note (room_range depth). enter. intros elements.
    loop (fun '(done, run) => [("done", done); ("run", run)]) (fun '(done, _) => [Slice "out" 0 (size * done)])
         (fun '(done, _) now => 0 <= done <= given "count" /\ forall j, 0 <= j < done ->
           inverted f (item f m "a" j) (item f now "out" j))
         (fun '(done, _) => given "count" - done) (0, 0).
    - split; lia.
    - intros done last now ? [? so_far] ?.
      apply leads_in_turn, (leads_weaken _ _ _ _ _ (fun vs next leaked =>
        exists run, 0 < run <= Z.min (room_at depth) (given "count" - done) /\
        vs = [("count", given "count"); ("done", done); ("run", run)] /\ next = now /\ leaked = [])).
      { step; intros ?; step; eexists; (split; [| easy]); lia. }
      intros ? ? ? (run & ? & -> & -> & ->). note (run_room f done run (given "count")).
      step; [lia | apply (part_elements f _ _ _ done _ _ elements); lia |].
      cbn [promises batch_inv_spec erasing plain_function]. read_values.
      intros more. step. again (done + run, run). split; [lia |]. intros j ?. destruct (Z.lt_ge_cases j done).
      + note (run_room f j 1 done). unfold item. settle. apply so_far. lia.
      + specialize (more (j - done)). rewrite !(item_in f _ _ done), Zplus_minus in more by lia. apply more. lia.
    - intros done last now ? [? all] ?. leave. intros j ?. rewrite !item_of by assumption. apply all. lia.
  Qed.
End Field.
