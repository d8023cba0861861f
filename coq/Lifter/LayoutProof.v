(** * The layout is true of every call that follows the convention *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image Spec.X86.Convention.
From Fieldsmith Require Import Spec.Guarantee Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.SymbolicMemoryProof.
From Fieldsmith Require Import Lifter.Layout.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Lemma between_spec start bytes offset : between start bytes offset = true <-> in_range start bytes offset.
Proof. unfold between, in_range. now rewrite andb_true_iff, Z.leb_le, Z.ltb_lt. Qed.

Lemma in_numbered {A} (items : list A) i a : In (i, a) (numbered items) <-> nth_error items i = Some a.
Proof.
  enough (general : forall first, In (first + i, a)%nat (combine (seq first (length items)) items) <->
                                  nth_error items i = Some a) by apply (general O).
  revert i. induction items as [| item items IH]; intros [| i] first; cbn [length seq combine In nth_error]; try easy.
  - rewrite Nat.add_0_r. split; [| left; congruence]. intros [| ?%in_combine_l%in_seq]; [congruence | lia].
  - rewrite <- (IH i (S first)), Nat.add_succ_r. split; [intros [[= ? _] |]; [lia | assumption] | auto].
Qed.

(** ** Indexed sections *)

Lemma index_bytes_sound bytes : forall first index offset b,
  ZMap.find offset (index_bytes bytes first index) = Some (Some b) ->
  ZMap.find offset index = Some (Some b) \/
  exists n byte, offset = first + Z.of_nat n /\ nth_error bytes n = Some byte /\ b = byte mod 256.
Proof.
  induction bytes as [| byte bytes IH]; intros first index offset b; [auto |].
  intros [found | (n & later & -> & ? & ?)]%IH.
  - rewrite ZMap.find_add in found. destruct (Z.eqb_spec offset first); [right | auto].
    exists O, byte. repeat split; [lia | congruence].
  - right. exists (S n), later. repeat split; [lia | assumption ..].
Qed.

Lemma fixed_byte_sound s offset b :
  fixed_byte (index_section s) offset = Some b ->
  ~ relocated s offset /\
  exists n byte, offset = Z.of_nat n /\ nth_error (contents s) n = Some byte /\ b = byte mod 256.
Proof.
  unfold fixed_byte. cbn [index_section fixed_bytes]. intros found.
  assert (untouched : ~ In offset (relocated_offsets s) /\
                      ZMap.find offset (index_bytes (contents s) 0 ZMap.empty) = Some (Some b)).
  { induction (relocated_offsets s) as [| other others IH]; cbn [fold_right In] in *.
    - destruct (ZMap.find _ _); [now subst | discriminate].
    - rewrite ZMap.find_add in found. destruct (Z.eqb_spec offset other); [discriminate | intuition congruence]. }
  destruct untouched as [outside [in_empty | ?]%index_bytes_sound]; [now rewrite ZMap.find_empty in in_empty |].
  split; [| assumption]. intros (start & f & listed & inside). apply outside, in_flat_map.
  exists (start, f). now rewrite in_addresses.
Qed.

Lemma relative_relocation_sound s offset target addend :
  relative_relocation (index_section s) offset = Some (target, addend) ->
  In (offset, Relative target addend) (relocations s) /\ 0 <= offset /\ offset + 4 <= Z.of_nat (length (contents s)).
Proof.
  unfold relative_relocation. destruct (find _ _) as [[start []] |] eqn:found; try discriminate.
  apply find_some in found as [listed <-%Z.eqb_eq]. destruct (_ && _) eqn:inside; [| discriminate].
  apply andb_true_iff in inside as [?%Z.leb_le ?%Z.leb_le]. now intros [= <- <-].
Qed.

(** ** One call *)

Section Call.
  Variables (t : target) (c : contract) (img : image) (base : nat -> Z) (entry : machine).

  Definition origin_of (r : region) : Z :=
    match r with
    | Stack => entry_rsp entry
    | Argument i => argument_word (abi t) entry i
    | Section i => base i
    | Caller => return_address entry
    | EntryValue r => register_value entry r
    | EntryVector n high => lane 8 (Nat.b2n high) (vector_registers entry n)
    end.

  Local Notation l := (layout_of t c img).

  Lemma owns_stack_sound o : owns_stack t o = true -> in_own_stack t entry (entry_rsp entry + o).
  Proof. unfold owns_stack, in_own_stack. rewrite orb_true_iff, !between_spec. unfold in_range. lia. Qed.

  Lemma layout_owns_stack o : - stack_bytes t <= o < 0 -> permits l Write Stack o = true.
  Proof. intros ?. apply orb_true_iff. left. apply between_spec. unfold in_range. lia. Qed.

  Lemma layout_ends_stack o : permits l Read Stack o = true -> - stack_bytes t <= o.
  Proof. now intros [?%Z.leb_le _]%andb_true_iff. Qed.

  Lemma stack_permits kind o :
    permits l kind Stack o = true ->
    in_stack t c entry (origin_of Stack + o) /\ footprint t c img base entry kind (origin_of Stack + o).
  Proof.
    destruct kind; cbn [permits layout_of permitted footprint origin_of]; [| unfold in_stack | discriminate].
    - intros [_ sees]%andb_true_iff. enough (in_stack t c entry (entry_rsp entry + o)) by auto. revert sees.
      unfold sees_stack, in_stack. rewrite !orb_true_iff, andb_true_iff, between_spec, Z.leb_le, Z.ltb_lt.
      unfold in_range.
      intros [[?%owns_stack_sound |] |]; [now left | right; lia ..].
    - intros ?%owns_stack_sound. auto.
  Qed.

  Lemma argument_permits kind i o :
    permits l kind (Argument i) o = true ->
    exists a, in_array t c entry i a (origin_of (Argument i) + o) /\
              (kind = Read \/ kind = Write /\ is_written a = true).
  Proof.
    cbn [permits layout_of permitted origin_of]. unfold in_array.
    destruct kind, (nth_error (arguments c) i) as [a |]; try discriminate;
      intros [inside%between_spec ?]%andb_true_iff; exists a; unfold in_range in *; intuition lia.
  Qed.

  Lemma section_permits kind i o :
    permits l kind (Section i) o = true ->
    kind <> Write /\ in_section img base (match kind with Execute => true | _ => false end) (origin_of (Section i) + o).
  Proof.
    cbn [permits layout_of permitted origin_of]. rewrite nth_error_map.
    destruct kind, (nth_error (sections img) i) as [s |] eqn:found; try discriminate;
      intros [inside%between_spec ?%eqb_prop]%andb_true_iff; (split; [discriminate |]); exists i, s;
      unfold in_range in *; cbn [index_section section_bytes] in inside; intuition lia.
  Qed.

  Lemma permits_footprint kind r o : permits l kind r o = true -> footprint t c img base entry kind (origin_of r + o).
  Proof.
    destruct r; try discriminate.
    - apply stack_permits.
    - intros (a & ? & [-> | [-> ?]])%argument_permits; cbn [footprint]; eauto.
    - intros [? ?]%section_permits. destruct kind; cbn [footprint]; [auto | easy | assumption].
  Qed.

  Lemma writable_footprint a : writable l origin_of a -> footprint t c img base entry Write a.
  Proof. intros (r & o & ? & ->). now apply permits_footprint. Qed.

  Hypothesis call : called t c img base entry.

  Lemma regions_apart r o r' o' :
    permits l Write r o = true -> permits l Read r' o' = true -> origin_of r + o = origin_of r' + o' ->
    o' = o /\ (r' = r \/ In r' (aliases l r)).
  Proof.
    intros writes reads same. pose proof (permits_footprint _ _ _ writes) as written.
    destruct r' as [| j | j | | |]; try discriminate.
    3: { apply section_permits in reads as [_ in_image]. rewrite <- same in in_image.
         now destruct (image_apart _ _ _ _ _ call _ _ in_image). }
    all: destruct r as [| i | | | |]; try discriminate.
    - split; [lia | auto].
    - apply argument_permits in writes as (a & in_a & _). apply stack_permits in reads as [stacked _].
      rewrite same in in_a. now destruct (stack_apart _ _ _ _ _ call _ _ _ in_a).
    - apply argument_permits in reads as (b & in_b & _). apply stack_permits in writes as [stacked _].
      rewrite same in stacked. now destruct (stack_apart _ _ _ _ _ call _ _ _ in_b).
    - destruct (Nat.eq_dec i j) as [<- | different]; [split; [lia | auto] |].
      apply argument_permits in writes as (a & in_a & [| [_ a_written]]); [discriminate |].
      apply argument_permits in reads as (b & in_b & _). rewrite <- same in in_b.
      destruct (outputs_apart _ _ _ _ _ call _ _ _ _ _ different a_written in_a in_b) as (shares & b_input & ?).
      split; [cbn [origin_of] in same; lia | right]. cbn [aliases layout_of]. rewrite shares.
      apply in_map_iff. exists (j, b). split; [reflexivity |]. apply filter_In. cbn [snd].
      rewrite in_numbered, b_input. split; [apply in_b | reflexivity].
  Qed.

  Lemma image_intact mem i s offset :
    intact l origin_of entry mem -> nth_error (sections img) i = Some s ->
    0 <= offset < Z.of_nat (length (contents s)) ->
    mem (base i + offset) = memory entry (base i + offset).
  Proof.
    intros kept found inside. apply kept. intros ?%writable_footprint.
    apply (image_apart _ _ _ _ _ call (is_code s) (base i + offset)); [| assumption].
    exists i, s. unfold in_range. intuition lia.
  Qed.

  Theorem layout_placed : placed l origin_of entry.
  Proof.
    split.
    - intros kind r o ?%permits_footprint. now apply call.
    - exact regions_apart.
    - reflexivity.
    - intros mem i o b kept. cbn [image_byte layout_of origin_of]. rewrite nth_error_map.
      destruct (nth_error (sections img) i) as [s |] eqn:found; [| discriminate].
      intros (unrelocated & n & byte & -> & listed & ->)%fixed_byte_sound.
      assert (n < length (contents s))%nat by (apply nth_error_Some; congruence).
      rewrite (image_intact _ _ _ _ kept found) by lia. now apply (image_loaded _ _ _ _ _ call _ _ found).
    - intros mem i o target addend kept. cbn [relocation_at layout_of origin_of]. rewrite nth_error_map.
      destruct (nth_error (sections img) i) as [s |] eqn:found; [| discriminate].
      intros (listed & ? & ?)%relative_relocation_sound. rewrite (peek_same 4 mem (memory entry)).
      + now apply (image_loaded _ _ _ _ _ call _ _ found).
      + intros a ?. replace a with (base i + (a - base i)) by lia. apply (image_intact _ _ _ _ kept found). lia.
  Qed.
End Call.
