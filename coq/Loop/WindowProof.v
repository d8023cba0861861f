(** * A window is a true layout, at any turn of a call *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Machine Spec.X86.Image Spec.X86.Convention Spec.Guarantee.
From Fieldsmith Require Import Spec.Loop Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.SymbolicMemoryProof.
From Fieldsmith Require Import Lifter.Lifting Lifter.Simulation Lifter.Layout Lifter.LayoutProof Lifter.ReturnProof.
From Fieldsmith Require Import Loop.Window.
Import ListNotations.
Local Open Scope Z_scope.

Section Layouts.
  Variables (t : target) (c : loop) (img : image).

  Local Notation whole n := (layout_of t (unrolled c n) img).

  Lemma stride_nonnegative : 0 <= stride c.
  Proof. unfold stride. lia. Qed.

  (** ** The layout of a whole call, as it depends on the count *)

  Definition stream_permits (kind : access) (i : nat) : Prop :=
    kind = Read /\ i = input_number c \/ kind <> Execute /\ i = output_number c /\ writes_blocks c = true.

  Lemma permits_stream n kind i o :
    is_stream c (Argument i) = true ->
    permits (whole n) kind (Argument i) o = true <-> 0 <= o < Z.of_nat n * stride c /\ stream_permits kind i.
  Proof.
    unfold stream_permits, output_number. cbn [is_stream permits layout_of permitted unrolled arguments].
    intros late%Nat.leb_le. rewrite nth_error_app2 by exact late. fold (input_number c). unfold output_stream.
    assert (sized : Z.of_nat (n * block_elements c) * Z.of_nat (block_element_bytes c) = Z.of_nat n * stride c)
      by (unfold stride; lia).
    destruct (i - input_number c)%nat as [| [| [| []]]] eqn:?, (writes_blocks c), kind;
      cbn [input_stream app nth_error array_bytes is_written passed stream count_argument bounds element_bytes];
      rewrite ?repeat_length, ?sized, ?andb_true_iff, ?between_spec; unfold in_range; intuition (congruence || lia).
  Qed.

  Lemma permits_elsewhere n n' kind r o :
    is_stream c r = false -> permits (whole n) kind r o = permits (whole n') kind r o.
  Proof.
    destruct r; try reflexivity; cbn [is_stream permits layout_of permitted unrolled arguments].
    - unfold sees_stack, unrolled, output_stream. cbn [arguments]. rewrite !app_length. now destruct (writes_blocks c).
    - intros early%Nat.leb_gt. now rewrite !nth_error_app1 by exact early.
  Qed.

  Lemma in_aliases n r r' :
    In r' (aliases (whole n) r) <->
    may_alias c = true /\ (exists i, r = Argument i) /\
    exists j, r' = Argument j /\ nth_error (map is_written (arguments (unrolled c n))) j = Some false.
  Proof.
    cbn [aliases layout_of]. change (in_place _) with (may_alias c).
    destruct r as [| i | | | |]; try (split; [easy | now intros (_ & [] & _)]).
    destruct (may_alias c); [| easy]. unfold input_regions. rewrite in_map_iff. split.
    - intros ([j a] & <- & [found%in_numbered unwritten%negb_true_iff]%filter_In). repeat split; [now exists i |].
      exists j. rewrite nth_error_map, found. cbn in *. now rewrite unwritten.
    - intros (_ & _ & j & -> & found). rewrite nth_error_map in found.
      destruct (nth_error _ j) as [a |] eqn:listed; [injection found as unwritten | discriminate].
      exists (j, a). rewrite filter_In, in_numbered. cbn [snd]. now rewrite unwritten.
  Qed.

  Lemma same_aliases n n' r r' : In r' (aliases (whole n) r) -> In r' (aliases (whole n') r).
  Proof.
    rewrite !in_aliases. cbn [unrolled arguments]. unfold output_stream. rewrite !map_app.
    now destruct (writes_blocks c).
  Qed.

  Lemma output_is_no_alias n r : writes_blocks c = true -> ~ In (Argument (output_number c)) (aliases (whole n) r).
  Proof.
    intros writes (_ & _ & j & [= <-] & found)%in_aliases. revert found. cbn [unrolled arguments].
    unfold output_stream, output_number, input_number. rewrite writes, nth_error_map, nth_error_app2 by lia.
    now rewrite Nat.sub_succ_l, Nat.sub_diag.
  Qed.

  (** ** Windows *)

  Lemma window_permits_spec p kind r o :
    permits (window t c img p) kind r o = true <-> phase_permits c p kind r = true /\ permits (whole 1) kind r o = true.
  Proof. apply andb_true_iff. Qed.

  Lemma streams_in_turns p kind r : phase_permits c p kind r = true -> is_stream c r = true -> p = Turn.
  Proof. destruct r; try discriminate. unfold phase_permits. now destruct p, kind, (is_stream _ _). Qed.

  Lemma window_inside n p turn kind r o :
    (p = Turn -> turn < n)%nat -> permits (window t c img p) kind r o = true ->
    permits (whole n) kind r (o + advance c turn r) = true.
  Proof.
    intros in_range [in_phase in_block]%window_permits_spec. unfold advance. destruct (is_stream c r) eqn:streaming.
    - specialize (in_range (streams_in_turns _ _ _ in_phase streaming)). destruct r; try discriminate.
      rewrite permits_stream in * by assumption. pose proof stride_nonnegative. split; [nia | tauto].
    - now rewrite Z.add_0_r, (permits_elsewhere n 1).
  Qed.

  (** Two regions that may start at one address move together. *)
  Lemma aliases_move_together p r o r' o' :
    permits (window t c img p) Write r o = true -> permits (window t c img p) Read r' o' = true ->
    In r' (aliases (whole 1) r) -> is_stream c r' = is_stream c r.
  Proof.
    intros [writes in_block]%window_permits_spec [reads _]%window_permits_spec.
    intros (aliasing & [i ->] & j & -> & unwritten)%in_aliases. unfold phase_permits in *.
    destruct p; [discriminate | |].
    - apply permits_stream in in_block as [_ [[[=] _] | (_ & _ & writing)]]; [| assumption].
      rewrite writes. destruct (is_stream c (Argument j)) eqn:fixed; [reflexivity |]. apply Nat.leb_gt in fixed.
      cbn [unrolled arguments] in unwritten. rewrite map_app, nth_error_app1 in unwritten by now rewrite map_length.
      unfold is_safe_from_output in reads. now rewrite aliasing, writing, (nth_error_nth _ _ _ unwritten) in reads.
    - rewrite negb_true_iff in *. congruence.
  Qed.
End Layouts.

Section Call.
  Variables (t : target) (c : loop) (img : image) (n : nat) (base : nat -> Z) (entry : machine).
  Hypothesis is_called : called t (unrolled c n) img base entry.

  Local Notation whole := (layout_of t (unrolled c n) img).
  Local Notation first_origin := (origin_of t base entry).
  Local Notation window := (window t c img).
  Local Notation under_way := (under_way t (unrolled c n) img base entry).

  Let whole_placed := layout_placed _ _ _ _ _ is_called.

  (** Where the regions start after so many turns. *)
  Definition origin_after (turns : nat) : region -> Z :=
    match turns with O => first_origin | _ => fun r => first_origin r + advance c turns r end.

  Lemma origin_after_eq turns r : origin_after turns r = first_origin r + advance c turns r.
  Proof. destruct turns; [| reflexivity]. unfold advance. cbn [origin_after]. destruct (is_stream c r); lia. Qed.

  Lemma origin_after_offset turns r o : origin_after turns r + o = first_origin r + (o + advance c turns r).
  Proof. rewrite origin_after_eq. ring. Qed.

  Lemma origin_unmoved turns r : is_stream c r = false -> origin_after turns r = first_origin r.
  Proof. rewrite origin_after_eq. unfold advance. intros ->. ring. Qed.

  (** Since [m], memory has changed only where the phase may write. *)
  Definition intact_since (p : phase) (turn : nat) (m m' : machine) : Prop :=
    intact (window p) (origin_after turn) m (memory m').

  Section Phase.
    Variables (p : phase) (turn : nat) (so_far : list symbolic_event) (m : machine).
    Hypothesis in_range : (p = Turn -> turn < n)%nat.
    Hypothesis progress : under_way so_far m.

    Lemma window_intact mem : intact (window p) (origin_after turn) m mem -> intact whole first_origin entry mem.
    Proof.
      intros kept a unwritable. rewrite kept; [now apply progress |]. intros (r & o & writes & ->). apply unwritable.
      exists r, (o + advance c turn r). split; [now apply (window_inside _ _ _ _ p) | apply origin_after_offset].
    Qed.

    Theorem window_placed : placed (window p) (origin_after turn) m.
    Proof.
      split.
      - intros kind r o inside%(window_inside _ _ _ _ _ _ _ _ _ in_range).
        rewrite origin_after_offset, (permissions_so_far _ _ _ _ _ _ _ progress). now apply whole_placed.
      - intros r o r' o' writes reads. rewrite !origin_after_offset. intros same.
        apply (placed_apart _ _ _ whole_placed) in same as [offsets [-> | alias%(same_aliases _ _ _ _ 1)]];
          [split; [lia | auto] | | now apply (window_inside _ _ _ _ p) ..].
        unfold advance in offsets. rewrite (aliases_move_together _ _ _ _ _ _ _ _ writes reads alias) in offsets.
        split; [lia | auto].
      - reflexivity.
      - intros mem i o b kept%window_intact. rewrite origin_unmoved by reflexivity. now apply whole_placed.
      - intros mem i o target addend kept%window_intact. rewrite !origin_unmoved by reflexivity. now apply whole_placed.
    Qed.

    (** A phase writes to no block of the streams but its own, and the end of the call not to [out]. *)
    Lemma other_blocks_kept mem block i o :
      intact (window p) (origin_after turn) m mem ->
      (block < n)%nat -> stream_permits c Read i -> 0 <= o < stride c ->
      match p with Setup => True | Turn => block <> turn | Finish => i <> input_number c end ->
      mem (origin_after block (Argument i) + o) = memory m (origin_after block (Argument i) + o).
    Proof.
      intros kept early readable inside elsewhere. apply kept. intros (r & o' & writes & same).
      assert (streaming : is_stream c (Argument i) = true).
      { apply Nat.leb_le. destruct readable as [[_ ->] | (_ & -> & _)]; unfold output_number; lia. }
      rewrite !origin_after_offset in same. symmetry in same.
      apply (placed_apart _ _ _ whole_placed) in same as [offsets related_regions].
      2: now apply (window_inside _ _ _ _ p).
      2: { apply permits_stream; [assumption |]. unfold advance. rewrite streaming. split; [nia | assumption]. }
      assert (exists j, r = Argument j) as [j ->].
      { destruct related_regions as [<- | (_ & ? & _)%in_aliases]; eauto. }
      apply window_permits_spec in writes as [in_phase in_block]. unfold phase_permits in in_phase.
      destruct p; [discriminate | |].
      - apply permits_stream in in_block as [? _]; [| assumption]. unfold advance in offsets.
        rewrite streaming, in_phase in offsets. nia.
      - destruct related_regions as [[= ->] | alias]; [now rewrite streaming in in_phase |].
        destruct readable as [[_ ?] | (_ & -> & writing)]; [easy | now apply output_is_no_alias in alias].
    Qed.
  End Phase.

  Definition event_after (turns : nat) (e : symbolic_event) : symbolic_event :=
    {| kind_of := kind_of e; region_of := region_of e; offset_of := offset_of e + advance c turns (region_of e);
       bytes_of := bytes_of e |}.

  Lemma window_progress p turn so_far m valuation is_placed s m' :
    (p = Turn -> turn < n)%nat -> under_way so_far m ->
    @related (Build_call (window p) valuation (origin_after turn) m is_placed) s m' ->
    under_way (map (event_after turn) (events s) ++ so_far) m'.
  Proof.
    intros in_range progress holds. split.
    - rewrite (trace_holds _ _ holds), map_app, map_map. f_equal; [| apply progress]. apply map_ext. intros e.
      unfold concrete_event. f_equal. apply origin_after_offset.
    - apply Forall_app. split; [apply Forall_map | apply progress].
      eapply Forall_impl; [| apply (events_permitted _ _ holds)]. intros e [first all].
      split; cbn [event_after kind_of region_of offset_of bytes_of]; [now apply (window_inside _ _ _ _ p) |].
      apply permits_all_spec. intros o ?. rewrite <- (Z.sub_add (advance c turn (region_of e)) o).
      apply (window_inside _ _ _ _ p); [assumption |]. apply (proj1 (permits_all_spec _ _ _ _ _) all). lia.
    - rewrite (same_permissions _ _ holds). apply progress.
    - rewrite (same_direction _ _ holds). apply progress.
    - apply (window_intact p turn so_far m in_range progress), (memory_holds _ _ holds).
  Qed.
End Call.

Arguments window_placed {t c img n base entry} is_called {p turn so_far m}.
Arguments window_progress {t c img n base entry p turn so_far m valuation is_placed s m'}.
