(** * The machine while the body of a procedure runs

    The ghost's variables are in their slots, and its storage is what the arrays hold. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Convention Spec.Function.
From Fieldsmith Require Import Lifter.SymbolicByteProof Lifter.SymbolicMemoryProof Procedure.Language Procedure.Meaning.
From Fieldsmith Require Import Glue.Frame Glue.CompileExpression Glue.LocalityProof Glue.RunsProof Glue.TriplesProof.
From Fieldsmith Require Import Glue.InstructionsProof Glue.ArgumentsProof Glue.BehaviourProof Glue.FrameProof.
Import ListNotations.
Local Open Scope Z_scope.

Lemma peek_poke bytes : forall mem address x, peek (poke mem address bytes x) address bytes = low_bytes bytes x.
Proof.
  unfold low_bytes. induction bytes as [| n IH]; intros mem address x; [now rewrite Z.mod_1_r |]. cbn [peek poke].
  rewrite IH, poke_outside, Z.eqb_refl, Zmod_mod by lia. symmetry. apply mod_span_succ.
Qed.

Lemma peek_alike bytes : forall one other a b,
  (forall i, 0 <= i < Z.of_nat bytes -> one (a + i) mod 256 = other (b + i) mod 256) ->
    peek one a bytes = peek other b bytes.
Proof.
  induction bytes as [| n IH]; intros one other a b same; [reflexivity |]. cbn [peek].
  rewrite (IH one other (a + 1) (b + 1)) by (intros; rewrite <- !Z.add_assoc; apply same; lia).
  specialize (same 0). rewrite !Z.add_0_r in same. rewrite same; lia.
Qed.

Lemma faded_on a b c : faded a b -> faded b c -> faded a c.
Proof. unfold faded. lia. Qed.

Lemma named_rebind vs variable x name :
  In name (map fst vs) -> named 0 (rebind vs variable x) name = if String.eqb name variable then x else named 0 vs name.
Proof.
  induction vs as [| [first old] rest IH]; [easy |]. cbn [map fst rebind named In].
  destruct (String.eqb_spec first name) as [-> |]; [reflexivity | now intros [| ?%IH]].
Qed.

Lemma rebind_names vs variable x : map fst (rebind vs variable x) = map fst vs.
Proof. unfold rebind. rewrite map_map. apply map_ext. now intros []. Qed.

Lemma slot_room k : holding_of k <> ArrayItself -> room_for k = 8.
Proof. now destruct k. Qed.

Definition rebound (g : ghost) (vs : bindings) : ghost :=
  Build_ghost (Build_overt (entry_top g) (known g) vs) (entered g) (stored_in g).

Definition restored (g : ghost) (m : storage) : ghost := Build_ghost (seen g) (entered g) m.

(** The registers that the glue may use as it likes. *)
Definition is_scratch (r : register) : bool := negb (existsb (same_register r) (RSP :: kept_registers)).

Lemma not_scratch changed r : forallb is_scratch changed = true -> is_scratch r = false -> ~ In r changed.
Proof. intros all ? ?%(proj1 (forallb_forall _ _) all). congruence. Qed.

Section Procedure.
  Context {the_world : world} {the_links : linking} {the_procedure : activation}.
  Implicit Types (g : ghost) (P Q : assertion).

  (** ** From the prologue to the epilogue *)

  Record linked g (s : machine) : Prop := {
    linked_launched :> launched g;
    linked_rbp : register_value s RBP = entry_top g - 8;
    linked_registers : forall r, In r kept_registers -> r <> RBP -> register_value s r = register_value (entered g) r;
    linked_saved : peek (memory s) (entry_top g - 8) 8 = register_value (entered g) RBP;
    linked_memory : forall a, ~ limit <= a < entry_top g -> ~ is_written_by spec (entered g) a ->
      memory s a = memory (entered g) a
  }.

  Lemma linked_after g s s' :
    linked g s -> (forall r, In r kept_registers -> register_value s' r = register_value s r) ->
    (forall a, ~ limit <= a < entry_top g - 8 -> ~ is_written_by spec (entered g) a -> memory s' a = memory s a) ->
      linked g s'.
  Proof.
    intros [is_launched rbp others saved outside] registers same. pose proof (frame_bounds is_launched). split; trivial.
    - rewrite registers; cbn; auto.
    - intros. rewrite registers; auto.
    - rewrite <- saved. apply peek_same. intros a ?. apply same; [lia |]. intros ?%(written_outside is_launched). lia.
    - intros. rewrite same; auto. lia.
  Qed.

  (** The stack below RBP is clean, but for a range. *)
  Definition clean_outside g (low high : Z) (mem : Z -> Z) : Prop :=
    quiet -> forall a, limit <= a < entry_top g - 8 -> ~ low <= a < high -> faded (memory (entered g) a) (mem a).

  Record opened g (s : machine) : Prop := {
    opened_linked :> linked g s;
    opened_rsp : sp s = frame_start g;
    opened_clean : clean_outside g (entry_top g - 8 - reach) (entry_top g - 8) (memory s)
  }.

  Definition keeps_frame (s s' : machine) :
    Prop := forall r, is_scratch r = false -> register_value s' r = register_value s r.

  Lemma kept_not_scratch r : In r kept_registers -> is_scratch r = false.
  Proof. cbn. now intuition subst. Qed.

  Lemma opened_after g s s' :
    opened g s -> keeps_frame s s' ->
    (forall a, ~ limit <= a < entry_top g - 8 -> ~ is_written_by spec (entered g) a -> memory s' a = memory s a) ->
    (quiet -> forall a, limit <= a < entry_top g - 8 - reach -> faded (memory s a) (memory s' a)) -> opened g s'.
  Proof.
    intros [? rsp clean] registers ? fading.
    split; [eapply linked_after; eauto using kept_not_scratch | now rewrite registers |].
    intros silent a ? ?. apply (faded_on _ (memory s a)); [now apply clean | apply fading; [assumption | lia]].
  Qed.

  Lemma opened_after_store g s s' address bytes x :
    opened g s -> wrote address bytes x s s' ->
    (forall a, address <= a < address + Z.of_nat bytes -> frame_start g <= a < entry_top g - 8 \/
      is_written_by spec (entered g) a) ->
    opened g s'.
  Proof.
    intros open (registers & _ & written) within. pose proof (frame_bounds open).
    apply (opened_after _ _ _ open); [now intros r _ | |]; rewrite written.
    - intros a ? ?. apply poke_outside. intros [|]%within; [lia | easy].
    - intros _ a ?. right. apply poke_outside. intros [| ?%(written_outside open)]%within; lia.
  Qed.

  Lemma near_keeps_frame changed s s' : forallb is_scratch changed = true -> near changed s s' -> keeps_frame s s'.
  Proof. intros ? close r ?. now apply close, not_scratch. Qed.

  Lemma near_above changed s s' a : near changed s s' -> ~ limit <= a < sp s -> memory s' a = memory s a.
  Proof. intros close ?. apply close. pose proof red_bound. unfold dead. lia. Qed.

  Lemma near_quiet changed s s' a : near changed s s' -> quiet -> memory s' a = memory s a.
  Proof. intros close ?. now apply close, quiet_spares. Qed.

  Lemma opened_ignores changed : forallb is_scratch changed = true -> ignores changed opened.
  Proof.
    intros scratch g s open. pose proof (frame_bounds open). pose proof (opened_rsp _ _ open).
    split; [unfold on_stack; lia |].
    intros s' close. apply (opened_after _ _ _ open (near_keeps_frame _ _ _ scratch close)).
    - intros a ? _. apply (near_above _ _ _ _ close). lia.
    - intros ? a _. right. now apply (near_quiet changed).
  Qed.

  Lemma points_into_frame P o :
    entails P opened -> 0 <= o <= frame_bytes spec declared the_body ->
      points P (in_frame o) (fun v => frame_start v + o).
  Proof.
    intros open ?. apply points_based. intros g s is_open%open. pose proof (frame_bounds is_open).
    rewrite (opened_rsp _ _ is_open). apply word_of_word. unfold is_word. lia.
  Qed.

  Lemma frame_permitted g kind o :
    launched g -> kind <> Execute -> 0 <= o -> o + 8 <= frame_bytes spec declared the_body ->
    permitted (Build_event kind (frame_start g + o) 8).
  Proof.
    intros ?%frame_bounds ? ? ? a. cbn [event_address event_bytes event_access]. intros ?.
    destruct (may_stack a), kind; easy || lia.
  Qed.

  (** ** The body *)

  Definition slot_word (v : overt) (name : string) (k : symbol) : Z :=
    match holding_of k with PublicNumber => named 0 (bound v) name | _ => address_of v name end.

  Definition slots_hold (v : overt) (mem : Z -> Z) : Prop :=
    forall name k o, find_symbol layout name = Some (k, o) -> holding_of k <> ArrayItself ->
      peek mem (frame_start v + o) 8 = slot_word v name k.

  Definition arrays_hold g (mem : Z -> Z) : Prop :=
    forall name offset, 0 <= offset < size_of (here g) name ->
      mem (address_of g name + offset) mod 256 = stored_in g name offset mod 256.

  Record in_body g (s : machine) : Prop := {
    body_opened :> opened g s;
    body_slots : slots_hold g (memory s);
    body_arrays : arrays_hold g (memory s);
    body_bound : forall name k o, find_symbol layout name = Some (k, o) -> holding_of k = PublicNumber ->
      In name (map fst (bound g))
  }.

  Lemma slot_bounds name k o :
    find_symbol layout name = Some (k, o) -> holding_of k <> ArrayItself ->
    0 <= outgoing <= o /\ o + 8 <= frame_bytes spec declared the_body.
  Proof. destruct layout_in_order as (? & within & _). intros ?%within <-%slot_room. lia. Qed.

  Lemma slots_kept g mem mem' :
    launched g -> slots_hold g mem ->
    (forall a, frame_start g + outgoing <= a < entry_top g - 8 -> (forall name, ~ occupies g name a) ->
      mem' a = mem a) ->
    slots_hold g mem'.
  Proof.
    intros is_launched held same name k o found slot. rewrite <- (held _ _ _ found slot). apply peek_same.
    intros a inside. pose proof (fun other => slot_unoccupied is_launched _ _ _ other a found slot inside) as free.
    apply same; [apply (free name) | apply free].
  Qed.

  (** Below the slots lie only the arguments of callees, and their stack. *)
  Lemma body_after g s s' :
    in_body g s -> opened g s' -> (forall a, ~ limit <= a < frame_start g + outgoing -> memory s' a = memory s a) ->
      in_body g s'.
  Proof.
    intros [_ slots arrays ?] open same. pose proof (frame_bounds open). split; trivial.
    - apply (slots_kept _ _ _ open slots). intros a ? _. apply same. lia.
    - intros name offset inside. rewrite same; [auto |].
      destruct (occupied_rights open name (address_of g name + offset)) as (_ & ? & _); unfold occupies; lia.
  Qed.

  Lemma body_ignores changed : forallb is_scratch changed = true -> ignores changed in_body.
  Proof.
    intros scratch g s body. destruct (opened_ignores _ scratch _ _ body) as [? kept]. split; [assumption |].
    intros s' close. apply (body_after _ _ _ body (kept _ close)). intros a ?. apply (near_above _ _ _ _ close).
    pose proof (frame_bounds body). rewrite (opened_rsp _ _ body). lia.
  Qed.

  Lemma body_after_assignment g s s' name k o x :
    in_body g s -> find_symbol layout name = Some (k, o) -> holding_of k = PublicNumber -> is_word x ->
    wrote (frame_start g + o) 8 x s s' -> in_body (rebound g (rebind (bound g) name x)) s'.
  Proof.
    intros body found number fits written. assert (slot : holding_of k <> ArrayItself) by congruence.
    pose proof (fun other a => slot_unoccupied body _ _ _ other a found slot) as free. pose proof (frame_bounds body).
    destruct (opened_after_store _ _ _ _ _ _ body written) as [[[? ? ?] ? ? ? ?] ? ?]; [intros a ?%(free name); lia |].
    destruct written as (_ & _ & written), body as [_ slots arrays bound].
    split; [now repeat (split; try assumption) | ..].
    - intros other l p also other_slot. specialize (slots _ _ _ also other_slot). rewrite written.
      unfold slot_word in *.
      change (frame_start _) with (frame_start g). destruct (String.eqb_spec other name) as [-> | different].
      + rewrite found in also. injection also as <- <-. rewrite number, peek_poke. cbn [RunsProof.bound seen rebound].
        rewrite named_rebind, String.eqb_refl by eauto. now apply word_of_word.
      + rewrite (peek_same _ _ (memory s)), slots.
        * destruct (holding_of l) eqn:kind; try reflexivity. cbn [RunsProof.bound seen rebound].
          now rewrite named_rebind, (proj2 (String.eqb_neq _ _)) by eauto.
        * intros a ?. apply poke_outside. destruct (proj2 (proj2 layout_in_order) _ _ _ _ _ _ also found); [easy |].
          rewrite (slot_room _ slot), (slot_room _ other_slot) in *. lia.
    - intros other offset inside. rewrite written, poke_outside; [exact (arrays _ _ inside) |].
      intros [_ unoccupied]%(free other). apply unoccupied. change (0 <= offset < size_of (here g) other) in inside.
      change (address_of (rebound _ _)) with (address_of g). unfold occupies. lia.
    - cbn [RunsProof.bound seen rebound]. now rewrite rebind_names.
  Qed.

  (** ** Arrays *)

  Definition slice_covers (v : overt) (part : slice) (a : Z) : Prop :=
    0 <= a - (address_of v (slice_array part) + slice_offset part) < slice_size part.

  Lemma slice_occupies v part a : inside (here v) part -> slice_covers v part a -> occupies v (slice_array part) a.
  Proof. unfold inside, slice_covers, occupies. lia. Qed.

  Lemma slice_start g array offset bytes :
    launched g -> inside (here g) (Slice array offset bytes) -> 0 < bytes ->
    word (address_of g array + offset) = address_of g array + offset.
  Proof.
    intros is_launched within ?. apply word_of_word, (may_bounds Read), (occupied_rights is_launched array).
    apply (slice_occupies _ _ _ within). unfold slice_covers. cbn. lia.
  Qed.

  Lemma cell_in_memory g mem array offset bytes :
    arrays_hold g mem -> inside (here g) (Slice array offset (Z.of_nat bytes)) ->
    peek mem (address_of g array + offset) bytes = cell (stored_in g) array offset bytes.
  Proof.
    intros held within. apply peek_alike. intros i ?. rewrite <- Z.add_assoc. apply held. unfold inside in within.
    cbn [slice_array slice_offset slice_size] in within. lia.
  Qed.

  Definition may_change (v : overt) (part : slice) :
    Prop := inside (here v) part /\ is_writable (here v) (slice_array part) = true.

  Lemma misses_apart g one other a :
    launched g -> may_change g one -> inside (here g) other -> slice_covers g one a -> slice_covers g other a ->
    ~ misses (here g) one other /\ address_of g (slice_array one) = address_of g (slice_array other).
  Proof.
    intros is_launched [within writable] within' first second.
    destruct (occupied_twice is_launched _ _ a writable (slice_occupies _ _ _ within first)
      (slice_occupies _ _ _ within' second))
      as [affected same].
    split; [| assumption]. unfold misses, slice_covers in *. rewrite affected. lia.
  Qed.

  Lemma body_after_writes g s s' written :
    in_body g s -> opened g s' -> Forall (may_change g) written ->
    (forall a, ~ limit <= a < frame_start g + outgoing -> (forall part, In part written -> ~ slice_covers g part a) ->
               memory s' a = memory s a) ->
    exists m, in_body (restored g m) s' /\ changes_only (here g) written (stored_in g) m.
  Proof.
    intros [_ slots arrays ?] open changeable same. pose proof (frame_bounds open). rewrite Forall_forall in changeable.
    exists (fun name offset => if (0 <=? offset) && (offset <? size_of (here g) name)
                               then memory s' (address_of g name + offset) else stored_in g name offset).
    split; [split; trivial |].
    - destruct open as [[[? ? ?] ? ? ? ?] ? ?]. now repeat (split; try assumption).
    - apply (slots_kept _ _ _ open slots). intros a ? free. apply same; [lia |].
      intros part [within _]%changeable covered. exact (free _ (slice_occupies _ _ _ within covered)).
    - intros name offset inside. cbn [restored seen stored_in] in *. now replace (_ && _) with true by lia.
    - intros name offset missed. destruct (_ && _) eqn:inside; [| reflexivity]. rewrite same; [apply arrays; lia | |].
      + destruct (occupied_rights open name (address_of g name + offset)) as (_ & ? & _); unfold occupies; lia.
      + intros part listed covered. apply (proj1 (Forall_forall _ _) missed) in listed as apart. revert apart.
        apply (misses_apart _ _ _ _ open (changeable _ listed)) with (2 := covered);
          unfold Meaning.inside, slice_covers;
          cbn [slice_array slice_offset slice_size]; lia.
  Qed.

  (** ** Operands in memory *)

  Lemma supplies_slot P name k o :
    entails P in_body -> find_symbol layout name = Some (k, o) -> holding_of k <> ArrayItself ->
    supplies P Qword (Place (Mem (in_frame o))) (fun g => slot_word g name k).
  Proof.
    intros body found slot. pose proof (slot_bounds _ _ _ found slot).
    apply (supplies_memory _ _ _ (fun v => frame_start v + o)).
    - apply points_into_frame; [now intros g s ?%body%body_opened | lia].
    - intros g s running%body. split; [apply (frame_permitted _ _ _ running); easy || lia | now apply running].
  Qed.

  Lemma supplies_cell P size a there array (offset : ghost -> Z) :
    entails P in_body -> points P a there ->
    (forall g s, P g s -> there g = word (address_of g array + offset g) /\
                          inside (here g) (Slice array (offset g) (Z.of_nat (size_bytes size)))) ->
    supplies P size (Place (Mem a)) (fun g => cell (stored_in g) array (offset g) (size_bytes size)).
  Proof.
    intros body pointed within. apply (supplies_memory _ _ _ _ _ pointed). intros g s holds.
    destruct (within _ _ holds) as [-> inside]. apply body in holds.
    rewrite (slice_start _ _ _ _ holds inside) by now destruct size.
    split; [| now apply cell_in_memory; [apply holds |]]. intros b ?.
    apply (occupied_rights holds array), (slice_occupies _ _ _ inside). unfold slice_covers. cbn in *. lia.
  Qed.
End Procedure.
