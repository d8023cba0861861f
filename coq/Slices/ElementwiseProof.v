(** * The procedures on slices are sound, whatever the widths *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function.
From Fieldsmith Require Export Slices.ItemsProof Slices.Elementwise.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Definition are_widths (widths : batch -> list Z) : Prop := forall b, Forall (fun w => 0 < w <= 1024) (widths b).

Section Field.
  Variables (f : field) (widths : batch -> list Z).
  Hypotheses (f_usable : usable f = true) (widths_fit : are_widths widths).

  Local Notation size := (element_bytes f).
  Local Infix "===" := (congruent (modulus f)) (at level 70).

  Let limbs_range := usable_bytes f f_usable.

  Section Batches.
    Variables (here : scope) (n : Z) (m : storage) (leaked : list Z).
    (** What has been written, and what holds, after so many elements. *)
    Variables (touched : Z -> list slice) (reached : Z -> storage -> Prop).
    Hypothesis small : 0 <= n /\ size * n < 2 ^ 60.

    Local Notation at_element i := [("count", n); ("at", size * i); ("end", size * n)].

    Definition advances (turn : command) (width : Z) : Prop :=
      forall i now, 0 <= i -> i + width <= n -> changes_only here (touched i) m now -> reached i now ->
        leads here turn (at_element i) now leaked (fun vs next leaked' =>
          vs = at_element i /\ leaked' = leaked /\ changes_only here (touched (i + width)) m next /\
            reached (i + width) next).

    Lemma leads_batch_loop turn width (Q : outcome) : 0 < width <= 1024 -> advances (turn width) width ->
      (forall i now, 0 <= i <= n -> n < i + width -> changes_only here (touched i) m now -> reached i now ->
         Q (at_element i) now leaked) ->
      forall i now, 0 <= i <= n -> changes_only here (touched i) m now -> reached i now ->
        leads here (batch_loop f turn width) (at_element i) now leaked Q.
    Proof.
      intros ? advance stop i. induction i as [i IH] using (well_founded_ind (Z.gt_wf n)). intros now ? ? ?.
      pose proof (run_room f i 0 n). pose proof (run_room f 0 width 1024).
      assert (condition : value here (at_element i) now ("at" .+ size * width .<= "end")%procedure
        = Z.b2z (i + width <=? n)).
      { evaluate. destruct (Z.ltb_spec (size * n) (size * i + size * width)), (Z.leb_spec (i + width) n); trivial; nia.
        }
      destruct (Z.leb_spec (i + width) n); [| apply leads_while_done; [exact condition | now apply stop]].
      eapply leads_while_turn with (between := fun vs next leaked' =>
        vs = at_element (i + width) /\ leaked' = leaked /\ changes_only here (touched (i + width)) m next /\
          reached (i + width) next).
      - now rewrite condition.
      - apply leads_in_turn. eapply leads_weaken; [apply advance; (assumption || lia) |]. intros ? next ? (-> & -> & ?).
        step. now rewrite Z.mul_add_distr_l.
      - intros ? next ? (-> & -> & ? & ?). apply IH; (assumption || lia).
    Qed.

    Lemma leads_in_batches b actuals (Q : outcome) : reached 0 m ->
      (forall width, 0 < width -> advances (Call (batch_routine f b width) actuals) width) ->
      (forall now, changes_only here (touched n) m now -> reached n now -> Q (at_element n) now leaked) ->
      leads here (in_batches f widths b actuals) [("count", n); ("at", 0); ("end", 0)] m leaked Q.
    Proof.
      intros start advance stop. pose proof (run_room f 0 n n). step. rewrite <- (Z.mul_0_r size) at 1.
      pose proof (changes_nothing here (touched 0) m) as changed. assert (range : 0 <= 0 <= n) by lia.
      revert range changed start. generalize 0 at 2 3 4 5 6. generalize m at 2 3 4.
      induction (widths_fit b) as [| width later ? _ IH]; intros now i ? ? ?; apply leads_in_turn, leads_batch_loop;
        try assumption; try lia; try (apply advance; lia); [| intros; now apply IH].
      intros j next ? ?. assert (j = n) as -> by lia. intros. now apply leads_skip, stop.
    Qed.
  End Batches.

  (** Leaves the start, a turn and the rest. *)
  Local Ltac batches touched reached :=
    lazymatch goal with |- leads _ (Then _ _) _ _ _ _ => apply leads_in_turn | _ => idtac end;
    apply (leads_in_batches _ _ _ _ touched reached);
    [lia | | intros width ? i now ? ? ? so_far;
      pose proof (run_room f i width _ ltac:(lia) ltac:(lia) ltac:(eassumption)) |].

  Local Ltac advanced := split; [reflexivity | split; [reflexivity | split; [show_changes |]]].

  Local Ltac a_part i := eapply (part_elements f _ _ _ i); [eassumption | lia ..].

  Theorem elementwise_sound name op : shares_factor op = false -> sound (elementwise f widths name op).
  Proof.
    intros own. enter. intros [a b].
    set (x i := pointwise_value op (residue_at f (run_of f m "a" 0 (given "count")) i)
                                   (residue_at f (run_of f m "b" 0 (given "count")) i)).
    batches (fun i => [Slice "out" 0 (size * i)]) (fun i now => slice_is f (run_of f now "out" 0 i) i x).
    - intros ? ?. lia.
    - destruct op; try discriminate own.
      all: batch_step; [split; a_part i |]; intros stored; advanced.
      all: apply (slice_joined f _ _ _ _ (size * i)); [lia .. | now settle |]; apply (slice_as _ _ _ _ _ stored).
      all: intros j ?; unfold x; now rewrite !(part_residue f m _ (given "count") i (size * i)) by lia.
    - intros now ? all. leave. exact all.
  Qed.

  Lemma mul_slice_sound : sound (mul_slice f widths).
  Proof. now apply elementwise_sound. Qed.

  Lemma copy_slice_sound : sound (copy_slice f widths).
  Proof. now apply elementwise_sound. Qed.

  Theorem scale_slice_sound : sound (scale_slice f widths).
  Proof.
    enter. intros [a k]. field_step. intros copied.
    set (x i := residue_at f (run_of f m "a" 0 (given "count")) i * residue f (view m "k" 0 (word_bytes f) (limbs f))).
    batches (fun i => [Slice "out" 0 (size * i)]) (fun i now => slice_is f (run_of f now "out" 0 i) i x).
    - intros ? ?. lia.
    - batch_step; [split; [a_part i | intros ? ->%only_index; now rewrite only_element, copied] |]. intros stored.
      advanced.
      apply (slice_joined f _ _ _ _ (size * i)); [lia .. | now settle |]. apply (slice_as _ _ _ _ _ stored).
      intros j ?. unfold x, residue_at at 2.
      now rewrite only_element, copied, (part_residue f m _ (given "count") i (size * i)) by lia.
    - intros now ? all. leave. exact all.
  Qed.

  Theorem dot_sound : sound (dot f widths).
  Proof.
    enter. intros [a b]. field_step. intros zero.
    set (x i := residue_at f (run_of f m "a" 0 (given "count")) i * residue_at f (run_of f m "b" 0 (given "count")) i).
    batches (fun _ : Z => [Slice "sum" 0 size])
            (fun i now => represents f Tight (view now "sum" 0 (word_bytes f) (limbs f)) (sum_below i x)).
    - exact zero.
    - batch_step; [split; [intros ? ->%only_index; rewrite only_element; apply so_far | split; a_part i] |].
      intros stored. advanced. specialize (stored 0 ltac:(lia)). unfold residue_at at 1 in stored.
      rewrite !only_element in stored. apply (represents_as _ _ _ _ _ stored).
      rewrite sum_parts, (represents_residue so_far) by lia. apply add_congruent; [reflexivity |].
      apply sum_congruent; [lia |].
      intros j ?. unfold x. now rewrite !(part_residue f m _ (given "count") i (size * i)) by lia.
    - intros now ? all. field_step. intros copied. leave. now rewrite copied.
  Qed.

  Theorem butterflies_sound how : sound (butterflies f widths how).
  Proof.
    destruct how.
    all: enter; unfold can_cross; read_values; cbn [length_if shares_twiddle]; intros (low & high & w & ones).
    all: set (old array := residue_at f (run_of f m array 0 (given "count"))).
    1: set (product i := old "w" i * old "high" i).
    2, 3: set (product i := residue_at f (run_of f m "w" 0 1) 0 * old "high" i).
    all: batches (fun i => [Slice "low" 0 (size * i); Slice "high" 0 (size * i)])
                 (fun i now => slice_is f (run_of f now "low" 0 i) i (fun j => old "low" j + product j) /\
                               slice_is f (run_of f now "high" 0 i) i (fun j => old "low" j - product j));
      [split; intros ? ?; lia | | intros now ? all; leave; exact all].
    all: batch_step; unfold can_cross, crossed; read_values; cbn [length_if index_if shares_twiddle];
      [split_all; (assumption || discriminate || a_part i) |].
    all: intros [sums differences]; advanced; split; apply (slice_joined f _ _ _ _ (size * i)); try lia;
      try (settle; apply so_far);
      [apply (slice_as _ _ _ _ _ sums) | apply (slice_as _ _ _ _ _ differences)].
    all: intros j ?; unfold product, old; now rewrite !(part_residue f m _ (given "count") i (size * i)) by lia.
  Qed.
End Field.

#[export] Hint Resolve mul_slice_sound copy_slice_sound scale_slice_sound butterflies_sound : routines.
