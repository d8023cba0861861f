(** * Lines that match the bytes are placed there, wherever the image is loaded *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Parser Spec.X86.Decoder Spec.X86.Machine.
From Fieldsmith Require Import Spec.X86.Execution Spec.X86.Image Lifter.SymbolicByte Lifter.SymbolicMemory.
From Fieldsmith Require Import Lifter.Layout Lifter.LayoutProof Lifter.LiftStep Lifter.LiftStepProof Procedure.Language.
From Fieldsmith Require Import Procedure.Meaning Glue.Lines Glue.MatchLines Glue.RunsProof Glue.TriplesProof.
From Fieldsmith Require Import Glue.InstructionsProof Glue.FrameProof.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Local Opaque decode.

Lemma same_spot_equal a b : same_spot a b = true -> a = b.
Proof. intros [?%Nat.eqb_eq ?%Z.eqb_eq]%andb_true_iff. now apply injective_projections. Qed.

Section InWorld.
  Context {the_world : world}.

  Local Notation l := (index_image the_image).

  Definition spot_address (there : spot) : Z := word (base (fst there) + snd there).

  (** ** The index *)

  Lemma range_in_section (code : bool) i first last a :
    let kind := if code then Execute else Read in
    permits l kind (Section i) first = true -> permits l kind (Section i) last = true ->
    base i + first <= a <= base i + last -> in_section the_image base code a.
  Proof.
    cbv zeta. destruct code; cbn [permits index_image layout_of Layout.permitted]; rewrite nth_error_map;
      (destruct (nth_error (sections the_image) i) as [s |] eqn:found; [| discriminate]);
      intros [low%between_spec ?%eqb_prop]%andb_true_iff [high%between_spec _]%andb_true_iff ?; exists i, s;
      unfold in_range in *; cbn [index_section section_bytes] in low, high; (repeat split; trivial; lia).
  Qed.

  Lemma spot_unwrapped (code : bool) i offset :
    permits l (if code then Execute else Read) (Section i) offset = true -> spot_address (i, offset) = base i + offset.
  Proof.
    intros inside. eapply word_of_word, may_bounds, (may_image code), (range_in_section _ _ _ _ _ inside inside).
    cbn [fst snd]. lia.
  Qed.

  Section Loaded.
    Context {mem : Z -> Z} (held : loaded the_image base mem).

    Lemma indexed_byte i offset b : image_byte l i offset = Some b -> mem (base i + offset) mod 256 = b.
    Proof.
      cbn [image_byte index_image layout_of]. rewrite nth_error_map.
      destruct (nth_error _ i) eqn:found; [| discriminate].
      intros (? & n & byte & -> & ? & ->)%fixed_byte_sound. now apply (held _ _ found).
    Qed.

    Lemma indexed_number i bytes :
      forall offset x, image_number l i offset bytes = Some x -> peek mem (base i + offset) bytes = x.
    Proof.
      induction bytes as [| n IH]; intros offset x; cbn [image_number peek]; [congruence |].
      destruct (image_byte _ _ _) eqn:low; [| discriminate]. destruct (image_number _ _ _ _) eqn:high; [| discriminate].
      rewrite <- Z.add_assoc, (IH _ _ high), (indexed_byte _ _ _ low). congruence.
    Qed.

    Lemma indexed_target i offset next width j target :
      field_target l i offset next width = Some (Section j, target) ->
      base i + next + signed width (peek mem (base i + offset) (size_bytes width)) = base j + target.
    Proof.
      unfold field_target. destruct (relocation_at l i offset) as [[] |] eqn:relocation, width;
        try (destruct (image_number _ _ _ _) eqn:fixed; [rewrite (indexed_number _ _ _ _ fixed); intros [= <- <-];
          ring | discriminate]).
      intros [= <- <-]. revert relocation. cbn [relocation_at index_image layout_of size_bytes]. rewrite nth_error_map.
      destruct (nth_error _ i) eqn:found; [| discriminate]. intros [->%(held _ _ found) _]%relative_relocation_sound.
      ring.
    Qed.

    Lemma indexed_elements i bytes elements : forall offset,
      holds_elements l i bytes elements offset = true ->
      map (fun k => peek mem (base i + offset + Z.of_nat bytes * Z.of_nat k) bytes) (seq 0 (length elements)) =
        elements.
    Proof.
      induction elements as [| e elements IH]; intros offset; [reflexivity |]. cbn [holds_elements length seq map].
      destruct (image_number _ _ _ _) eqn:first; [| discriminate]. intros [->%Z.eqb_eq later%IH]%andb_true_iff. f_equal.
      - rewrite <- (indexed_number _ _ _ _ first). f_equal. lia.
      - rewrite <- later at 2. rewrite <- seq_shift, map_map. apply map_ext. intros k. f_equal. lia.
    Qed.
  End Loaded.

  Theorem table_in_place x there : holds_table_bytes l x there = true -> table_lies_at x (spot_address there).
  Proof.
    destruct there as [i start]. unfold holds_table_bytes. rewrite !andb_true_iff, Z.eqb_eq, Zlength_correct.
    intros [[[count first] last] contents]. split; [apply word_is_word |]. rewrite (spot_unwrapped false _ _ first).
    split.
    - intros a ?. apply (range_in_section false _ _ _ _ first last). lia.
    - intros mem held. unfold view. rewrite <- count, Nat2Z.id. exact (indexed_elements held _ _ _ _ contents).
  Qed.

  (** ** Instructions *)

  Variables (features : list feature) (section : nat).
  Hypothesis offered : forall f, offers features f = true -> has f = true.

  Local Notation address offset := (spot_address (section, offset)).

  Lemma decode_at_decodes offset found :
    decode_at l features section offset = Some found ->
    decodes (address offset) (decoded_instruction found) (option_map spot_address (decoded_target found))
      (address (decoded_end found)).
  Proof.
    unfold decode_at. destruct (parse _ _) as [p |] eqn:parsed; [| discriminate]. cbv zeta.
    destruct (_ && _) eqn:tests; [| discriminate]. rewrite !andb_true_iff in tests.
    destruct tests as [[[first last] short] available].
    intros targeted. rewrite (spot_unwrapped true _ _ first).
    assert (exists target, found = Build_decoded (parsed_value p) target (offset + parsed_length p) /\
              relative_target l section offset p = Some (option_map (fun '(i, o) => (Section i, o)) target))
                as (target & -> & relative).
    { destruct (relative_target _ _ _ _) as [[[[] ?] |] |]; try discriminate; injection targeted as <-; eexists;
        now split. }
    set (e := Build_event Execute (base section + offset) (Z.to_nat (parsed_length p))).
    assert (fine : permitted e).
    { intros a inside. apply (may_image true), (range_in_section true _ _ _ _ first last).
      cbn [e event_address event_bytes] in inside. lia. }
    exists e. split; [now split |]. intros s well here. pose proof (still_loaded _ well) as held.
    assert (decoded : next_instruction s = Some p).
    { revert parsed. apply parse_more. intros k b <-%(indexed_byte held). now rewrite here, Z.add_assoc. }
    exists p. cbn [decoded_instruction decoded_target decoded_end]. do 2 (split; [trivial |]).
    split; [now rewrite <- Z.add_assoc |]. unfold step. rewrite decoded, short, here. cbv zeta.
    replace (supported has (parsed_value p)) with true by (revert available; unfold supported;
      destruct (required_feature _); [symmetry |]; auto).
    cbv [andb fault_unless and_then done jump].
    rewrite (touch_permitted _ _ _ _ well fine), <- !(Z.add_assoc (base section) offset). f_equal.
    revert relative. unfold relative_target. destruct (relative_field p) as [[field width] |]; [| now destruct target].
    destruct (field_target _ _ _ _ _) as [[] |] eqn:pointed, target as [[j o] |]; try discriminate. intros [= -> ->].
    cbn [option_map]. now rewrite <- (Z.add_assoc (base section) offset), (indexed_target held _ _ _ _ _ _ pointed).
  Qed.

  Lemma skip_padding_padded stop fuel :
    forall offset, padded (address offset) (address (skip_padding l features section fuel stop offset)).
  Proof.
    induction fuel as [| fuel IH]; intros offset; cbn [skip_padding]; [constructor |].
    destruct (match stop with Some _ => _ | None => _ end); [constructor |].
    destruct (decode_at _ _ _ _) as [[[] ? next] |] eqn:found; try apply unpadded.
    exact (one_nop _ _ _ _ (decode_at_decodes _ _ found) (IH next)).
  Qed.

  Lemma match_instruction_decodes i target offset next :
    match_instruction l features section i target offset = Some next ->
      decodes (address offset) i (option_map spot_address target) (address next).
  Proof.
    unfold match_instruction. destruct (decode_at _ _ _ _) as [found |] eqn:decoded; [| discriminate].
    apply decode_at_decodes in decoded. destruct (decide_instruction _ _) as [<- |]; [| discriminate].
    destruct target as [wanted |], (decoded_target found) as [actual |]; try discriminate; [| now intros [= <-]].
    destruct (same_spot _ _) eqn:same; [apply same_spot_equal in same as -> | discriminate]. now intros [= <-].
  Qed.

  Variable k : links.

  Definition linking_of : linking :=
    {| label_at n := option_map (fun offset => address offset) (ZMap.find n (label_offsets k));
       callee_at name := spot_address (callee_spot k name);
       table_at name := spot_address (table_spot k name) |}.

  Lemma match_line_at this offset next :
    match_line l features section k this offset = Some next ->
      line_at (the_links := linking_of) this (address offset) (address next).
  Proof.
    destruct this as [| n ? | ? n | | | |]; cbn [match_line line_at label_at linking_of];
      try apply match_instruction_decodes; try easy;
      destruct (ZMap.find n _) as [wanted |]; try discriminate.
    - destruct (Z.eqb_spec offset wanted) as [-> |]; [intros [= <-] | discriminate].
      split; [reflexivity | now intros ? [= <-]].
    - now intros [= <-].
    - intros ?%match_instruction_decodes. eexists. now split.
  Qed.

  Theorem matched_placed code : forall offset,
    first_mismatch l features section k code offset = None ->
      exists q, TriplesProof.placed (the_links := linking_of) code (address offset) q.
  Proof.
    induction code as [| this code IH]; intros offset; cbn [first_mismatch]; [now exists (address offset) |].
    destruct (match_line _ _ _ _ _ _) as [next |] eqn:matched; [intros [q ?]%IH | discriminate].
    eexists q, _, _. split; [apply skip_padding_padded | split; [exact (match_line_at _ _ _ matched) | assumption]].
  Qed.
End InWorld.
