(** * A sketch follows the machine through an entry's instructions *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics Spec.X86.Convention.
From Fieldsmith Require Import Spec.Function Spec.FunctionGuarantee Lifter.SymbolicByteProof Lifter.SymbolicMemoryProof.
From Fieldsmith Require Import Procedure.Meaning Glue.Lines Glue.LocalityProof Glue.RunsProof Glue.TriplesProof.
From Fieldsmith Require Import Glue.InstructionsProof Glue.BehaviourProof Glue.BodyProof Glue.ErasureProof.
From Fieldsmith Require Import Glue.ServiceProof Glue.Entry.
Import ListNotations.
Local Open Scope Z_scope.

Lemma insisted {A} condition why (rest : A + lapse) x :
  insist condition why rest = inl x -> condition = true /\ rest = inl x.
Proof. now destruct condition. Qed.

Lemma insisted_on_all {A B} (items : list B) test why (rest : A + lapse) x :
  insist_on_all items test why rest = inl x -> (forall y, In y items -> test y = true) /\ rest = inl x.
Proof.
  unfold insist_on_all. destruct (find _ _) eqn:found; [discriminate |]. split; [| assumption].
  now intros y ?%(find_none _ _ found)%negb_false_iff.
Qed.

Lemma continued {A B} (first : A + lapse) (next : A -> B + lapse) y :
  continue first next = inl y -> exists x, first = inl x /\ next x = inl y.
Proof. destruct first; [eauto | discriminate]. Qed.

Lemma same_content_equal x y : same_content x y = true -> x = y.
Proof.
  destruct x, y; try easy; cbn [same_content];
    [now intros ->%same_register_eq | now intros ->%Z.eqb_eq | now intros ->%Nat.eqb_eq].
Qed.

Lemma low_lane_twice n x : lane n 0 (lane n 0 x) = lane n 0 x.
Proof. rewrite !low_lane. apply Zmod_mod. Qed.

Definition set_register (m : machine) (r : register) (v : Z) : machine :=
  with_registers m (fun other => if same_register other r then word v else registers m other).

Lemma register_set m r v other :
  register_value (set_register m r v) other = if same_register other r then word v else register_value m other.
Proof. unfold register_value, set_register. project. destruct (same_register _ _); [apply Zmod_mod | reflexivity]. Qed.

(** The state on entry; the memory outside the entry's own stack; and the body's answer, once it has run. *)
Record situation := { origin : machine; outside : Z -> Z; answer : option Z }.

Section Sketches.
  Context {the_world : world}.
  Variables (s : specification) (stack : Z).
  Hypothesis stack_limit : limit = top - stack.

  Local Notation is_own := (is_own (calling := win64)).

  Lemma own_range a : is_own a <-> limit <= a < top \/ top + 8 <= a < top + 40.
  Proof. unfold ServiceProof.is_own. change (home_bytes _) with 32. lia. Qed.

  Lemma ceiling_bound : 40 <= ceiling s.
  Proof. unfold ceiling, stack_slot. change (home_bytes _) with 32. lia. Qed.

  Definition stands_for (c : situation) (x : content) (v : Z) : Prop :=
    match x with
    | Anything => True
    | Zeros => v = 0
    | OfRegister r => v = register_value (origin c) r
    | OfStack offset => v = peek (memory (origin c)) (top + offset) 8
    | OfVector n => v = vector_registers (origin c) n
    | OfXmm n => v = lane 16 0 (vector_registers (origin c) n)
    | StackAddress offset => v = top + offset
    | Answer => answer c = Some v
    end.

  Lemma stands_for_half c x v : stands_for c x v -> stands_for c (low_half x) (lane 16 0 v).
  Proof. destruct x; cbn [stands_for low_half]; trivial; intros ->; auto using low_lane_twice. Qed.

  (** ** Probing *)

  Definition paged (lowest : Z) (events : list event) : Prop :=
    page_by_page top (accesses_from limit events) /\ fold_right Z.min top (accesses_from limit events) <= top + lowest.

  Lemma paged_access lowest kind offset bytes events :
    kind <> Execute -> lowest - page_bytes <= offset -> limit <= top + offset -> paged lowest events ->
    paged (Z.min lowest offset) (Build_event kind (top + offset) bytes :: events).
  Proof.
    intros ? ? inside%Z.leb_le [? ?]. unfold paged, accesses_from in *. cbn [flat_map event_access event_address].
    rewrite inside. destruct kind; try easy; cbn [app page_by_page fold_right]; repeat split; trivial; lia.
  Qed.

  (** Once the limit is within a page, any access will do. *)
  Lemma paged_throughout lowest more events :
    lowest - page_bytes <= - stack -> paged lowest events -> paged lowest (more ++ events).
  Proof.
    intros ? so_far. induction more as [| e more [? ?]]; [assumption |]. unfold paged, accesses_from in *.
    cbn [app flat_map]. destruct (Z.leb_spec limit (event_address e)), (event_access e);
      cbn [app page_by_page fold_right]; repeat split; trivial; lia.
  Qed.

  (** ** The invariant *)

  Record depicts (c : situation) (k : sketch) (m : machine) : Prop := {
    depicted_call : invited (calling := win64) s (origin c);
    depicted_health : healthy m;
    depicted_level : sp m = top + level k /\ - stack <= level k <= 0;
    depicted_registers : forall r, same_register r RSP = false -> stands_for c (in_registers k r) (register_value m r);
    depicted_vectors : forall n, stands_for c (in_vectors k n) (vector_registers m n);
    depicted_slots : forall x, In x (slots k) -> quiet \/ level k <= slot_offset x ->
      stands_for c (slot_content x) (peek (memory m) (top + slot_offset x) (slot_bytes x));
    depicted_outside : forall a, ~ is_own a -> memory m a = outside c a;
    depicted_soil : erases_stack s = true -> quiet ->
      forall a, is_own a -> ~ In (a - top) (soiled k) -> faded (memory (origin c) a) (memory m a);
    depicted_pages : paged (lowest_touched k) (trace m);
    depicted_flags : flags_erased k = true -> forall f, flags m f = Some (same_flag f ZF)
  }.

  Section Depicted.
    Context {c : situation} {k : sketch} {m : machine} (depicted : depicts c k m).

    Lemma depicted_register r : stands_for c (register_content k r) (register_value m r).
    Proof.
      unfold register_content. destruct (same_register r RSP) eqn:which; [| now apply depicted].
      apply same_register_eq in which as ->. apply depicted.
    Qed.

    Lemma depicted_slot offset bytes :
      quiet \/ level k <= offset -> stands_for c (slot_at k offset bytes) (peek (memory m) (top + offset) bytes).
    Proof.
      unfold slot_at. destruct (find _ _) as [x |] eqn:found; [| easy].
      apply find_some in found as [? [<-%Z.eqb_eq <-%Nat.eqb_eq]%andb_true_iff]. now apply depicted.
    Qed.

    Lemma depicted_address a offset :
      offset_of k a = Some offset -> effective_address None a m = Some (word (top + offset), m).
    Proof.
      destruct a as [[r |] [|] displacement |]; try discriminate. cbn [offset_of].
      pose proof (depicted_register r) as based. destruct (register_content k r); try discriminate. intros [= <-].
      cbn [stands_for] in based. now rewrite Z.add_assoc, <- based, <- (Z.add_0_r (register_value m r)).
    Qed.

    Lemma frame_unwrapped offset : - stack <= offset < ceiling s -> word (top + offset) = top + offset.
    Proof.
      intros ?. apply word_of_word, (may_bounds Read), (invited_above _ _ (depicted_call _ _ _ depicted)).
      fold (ceiling s). lia.
    Qed.

    Lemma depicted_on_stack : on_stack m.
    Proof. destruct (depicted_level _ _ _ depicted). unfold on_stack. lia. Qed.

    (** After a signal, and the fetch of an instruction. *)
    Lemma depicts_idle m' e :
      idle m m' -> healthy m' -> event_access e = Execute -> trace m' = e :: trace m -> depicts c k m'.
    Proof.
      intros [[same_registers same_vectors same_memory] same_flags] ? fetch traced.
      destruct depicted as [? _ [rsp ?] ? ? held kept soil pages ?]. pose proof red_bound.
      split; rewrite ?same_vectors, ?same_flags; trivial.
      - now rewrite same_registers.
      - intros r. rewrite same_registers; auto.
      - intros x listed safe. rewrite (peek_same _ _ (memory m)); [auto |]. intros a ?. apply same_memory.
        destruct safe; [now apply quiet_spares | unfold dead; lia].
      - intros a foreign. rewrite same_memory; [auto |]. rewrite own_range in foreign. unfold dead. lia.
      - intros ? ? a. rewrite same_memory; auto using quiet_spares.
      - unfold paged, accesses_from. rewrite traced. cbn [flat_map]. now rewrite fetch.
    Qed.

    Lemma depicts_anywhere p : depicts c k (with_rip m p).
    Proof. destruct depicted as [? []]. now split. Qed.

    Lemma depicts_flags any : depicts c (with_other_flags k) (with_flags m any).
    Proof. destruct depicted as [? []]. now split. Qed.

    Lemma depicts_register r x v :
      negb (same_register r RSP) = true -> stands_for c x v -> is_word v ->
      depicts c (with_content k r x) (set_register m r v).
    Proof.
      intros plain%negb_true_iff ? ?. destruct depicted as [? [] ? registers]. split; trivial; [now split | |].
      - rewrite register_set. unfold same_register in *. now rewrite Z.eqb_sym, plain.
      - intros other ?%registers. rewrite register_set, word_of_word by assumption. cbn [in_registers with_content].
        now destruct (same_register other r).
    Qed.

    Lemma depicts_vector n x v m' :
      stands_for c x v -> write_vector_register 16 n v m = Some (tt, m') -> depicts c (with_vector_content k n x) m'.
    Proof.
      intros ?%stands_for_half [= <-]. destruct depicted as [? []]. split; trivial; [now split |]. intros other.
      cbn [in_vectors with_vector_content]. project. now destruct (Nat.eqb other n).
    Qed.

    Lemma depicts_level offset v k' :
      set_level stack k offset = inl k' -> word v = word (top + offset) -> depicts c k' (set_register m RSP v).
    Proof.
      intros [? [= <-]]%insisted value. pose proof ceiling_bound. rewrite (frame_unwrapped offset) in value by lia.
      destruct depicted as [? [] ? registers ? held]. split; trivial; [now split | | |].
      - rewrite register_set. cbn [level with_level]. split; [exact value | lia].
      - intros r plain. rewrite register_set, plain. now apply registers.
      - intros x [? ?%Z.leb_le]%filter_In _. apply held; auto.
    Qed.

    Lemma depicts_read offset bytes x :
      read_slot s k offset (S bytes) = inl x ->
      let v := peek (memory m) (top + offset) (S bytes) in
      let m' := noted m [Build_event Read (top + offset) (S bytes)] in
      load_bytes (S bytes) (word (top + offset)) m = Some (v, m') /\ stands_for c x v /\ depicts c k m'.
    Proof.
      intros [[?%Z.leb_le ?%Z.leb_le]%andb_true_iff [near%Z.leb_le [= <-]]%insisted]%insisted.
      destruct (depicted_level _ _ _ depicted).
      assert (fine : permitted (Build_event Read (top + offset) (S bytes))).
      { intros a inside. apply (invited_above _ _ (depicted_call _ _ _ depicted)). fold (ceiling s).
        cbn [event_address event_bytes] in inside. lia. }
      rewrite frame_unwrapped by lia. split; [now apply load_permitted; [apply depicted |] |].
      split; [apply depicted_slot; lia |]. destruct depicted as [? ? ? ? ? ? ? ? pages]. split; trivial.
      - eapply (healthy_after [_] m); eauto.
      - apply (paged_access _ Read offset (S bytes)) in pages as [? low]; [| easy | lia ..]. split; [assumption |].
        apply (Z.le_trans _ _ _ low). lia.
    Qed.

    Lemma depicts_write offset bytes x v k' :
      write_slot stack k offset (S bytes) x = inl k' -> stands_for c x v -> 0 <= v < span (S bytes) ->
      let m' := with_memory (noted m [Build_event Write (top + offset) (S bytes)])
                            (poke (memory m) (top + offset) (S bytes) v) in
      store_bytes (S bytes) (word (top + offset)) v m = Some (tt, m') /\ depicts c k' m'.
    Proof.
      intros [within [near%Z.leb_le [= <-]]%insisted]%insisted value fits.
      change (home_bytes _) with 32 in within. rewrite orb_true_iff, !andb_true_iff, !Z.leb_le in within.
      destruct (depicted_level _ _ _ depicted). pose proof ceiling_bound. rewrite frame_unwrapped by lia.
      set (n := S bytes) in *. destruct depicted as [called well ? ? ? held kept soil ?].
      assert (own : forall a, top + offset <= a < top + offset + Z.of_nat n -> is_own a)
        by (intros; apply own_range; lia).
      destruct (store_permitted n (top + offset) v m well) as [stored ?].
      { intros a ?%own. now apply (invited_own _ _ called). }
      split; [exact stored |]. split; trivial; project; cbn [slots soiled level with_slot].
      - intros y [<- | [? apart]%filter_In] ?; cbn [slot_offset slot_bytes slot_content].
        + rewrite peek_poke. unfold low_bytes. now rewrite Z.mod_small.
        + rewrite (peek_same _ _ (memory m)); [auto |]. intros. apply poke_outside.
          rewrite orb_true_iff, !Z.leb_le in apart. lia.
      - intros a ?. rewrite poke_outside; auto.
      - intros ? ? a ? clean. destruct (same_content x Zeros) eqn:zero.
        + apply same_content_equal in zero as ->. cbn [stands_for] in value. subst v.
          rewrite filter_In, orb_true_iff, Z.ltb_lt, Z.leb_le in clean.
          assert ((a - top < offset \/ offset + Z.of_nat n <= a - top) \/ top + offset <= a < top + offset + Z.of_nat n)
            as [apart | inside] by lia; [| left; now apply poke_zeros].
          rewrite poke_outside by lia. apply soil; tauto.
        + rewrite in_app_iff, in_addresses in clean. rewrite poke_outside by lia. apply soil; tauto.
      - apply paged_access; (easy || lia).
    Qed.
  End Depicted.

  (** ** Instructions *)

  Lemma depicts_push relative c k m x v k' :
    depicts c k m -> push_content stack k x = inl k' -> stands_for c x v -> is_word v ->
    exists m', push relative v m = Some (tt, m') /\ rip m' = rip m /\
               trace m' = [Build_event Write (top + (level k - 8)) 8] ++ trace m /\ depicts c k' m' /\
               peek (memory m') (sp m') 8 = v.
  Proof.
    intros depicted (lower & lowered & written)%continued value fits.
    assert (moved : depicts c lower (set_register m RSP (word (sp m + 0 + -8)))).
    { apply (depicts_level depicted _ _ _ lowered). rewrite (proj1 (depicted_level _ _ _ depicted)).
      unfold word. rewrite Zmod_mod. f_equal. ring. }
    destruct (depicts_write moved _ _ _ _ _ written value fits) as [stored pushed].
    destruct (depicted_level _ _ _ moved) as [rsp _]. apply insisted in lowered as [_ [= <-]].
    cbn [level with_level] in rsp.
    rewrite <- rsp, word_of_word in stored by apply register_is_word. rewrite <- rsp in pushed |- *.
    eexists. split; [| split; [| split; [| split; [exact pushed |]]]]; try reflexivity.
    - rewrite <- stored. change (push relative v m) with (write relative Qword (Mem stack_top) v
                                                                (set_register m RSP (word (sp m + 0 + -8)))).
      cbv [write and_then]. now rewrite top_address.
    - etransitivity; [apply peek_poke | now apply word_of_word].
  Qed.

  Definition performs (i : instruction) (k k' : sketch) : Prop :=
    is_plain i /\ exists events, forall c m, depicts c k m ->
      exists m', execute None i m = Some (tt, m') /\ rip m' = rip m /\ trace m' = events ++ trace m /\ depicts c k' m'.

  Ltac touching events := split; [exact I | exists events; intros c m depicted].

  (** The instruction has been run as far as its last step. *)
  Ltac ends := eexists; split; [reflexivity | do 2 (split; [reflexivity |])].

  Ltac expose := cbv [execute execute_vector move_vector read_vector write_vector read_source read write and_then
                      load store size_bytes read_vector_register].

  Lemma performs_copy k r from :
    negb (same_register r RSP) = true ->
    performs (MOV Qword (Reg r) (Place (Reg from))) k (with_content k r (register_content k from)).
  Proof.
    intros plain. touching (@nil event). ends.
    exact (depicts_register depicted _ _ _ plain (depicted_register depicted from) (register_is_word _ _)).
  Qed.

  Lemma performs_load k r a offset x :
    offset_of k a = Some offset -> read_slot s k offset 8 = inl x -> negb (same_register r RSP) = true ->
    performs (MOV Qword (Reg r) (Place (Mem a))) k (with_content k r x).
  Proof.
    intros located found plain. touching [Build_event Read (top + offset) 8].
    destruct (depicts_read depicted _ _ _ found) as (loaded & value & read_it).
    expose. rewrite (depicted_address depicted _ _ located), loaded. ends.
    exact (depicts_register read_it _ _ _ plain value (peek_bounds _ 8 _)).
  Qed.

  Lemma performs_store k a offset src x k' :
    offset_of k a = Some offset -> write_slot stack k offset 8 x = inl k' ->
    (forall c m, depicts c k m ->
      exists v, read_source None Qword src m = Some (v, m) /\ stands_for c x v /\ is_word v) ->
    performs (MOV Qword (Mem a) src) k k'.
  Proof.
    intros located written source. touching [Build_event Write (top + offset) 8].
    destruct (source _ _ depicted) as (v & read_it & value & fits).
    destruct (depicts_write depicted _ _ _ _ _ written value fits) as [stored ?].
    cbv [execute write and_then store size_bytes]. rewrite read_it, (depicted_address depicted _ _ located), stored.
    now ends.
  Qed.

  Lemma performs_address k a offset k' :
    offset_of k a = Some offset -> set_level stack k offset = inl k' -> performs (LEA Qword RSP a) k k'.
  Proof.
    intros located moved. touching (@nil event). expose. rewrite (depicted_address depicted _ _ located). ends.
    apply (depicts_level depicted _ _ _ moved), Zmod_mod.
  Qed.

  Lemma performs_adjustment k op bytes offset k' :
    op = ADD /\ offset = level k + bytes \/ op = SUB /\ offset = level k - bytes ->
    set_level stack (with_other_flags k) offset = inl k' -> performs (Arithmetic op Qword (Reg RSP) (Imm bytes)) k k'.
  Proof.
    intros how moved. touching (@nil event).
    assert (exists any v, execute None (Arithmetic op Qword (Reg RSP) (Imm bytes)) m =
                          Some (tt, set_register (with_flags m any) RSP v) /\ word v = word (top + offset))
      as (any & v & -> & value).
    { destruct how as [[-> ->] | [-> ->]]; eexists _, _; (split; [reflexivity |]); fold_registers;
        rewrite (proj1 (depicted_level _ _ _ depicted)); cbn [Semantics.combine direction_of Z.b2z];
        rewrite ?Z.add_0_r, ?Z.sub_0_r; unfold word, unsigned; rewrite ?Zplus_mod_idemp_r, ?Zminus_mod_idemp_r;
        f_equal; ring. }
    ends. exact (depicts_level (depicts_flags depicted _) _ _ _ moved value).
  Qed.

  Lemma performs_push k from k' :
    push_content stack k (register_content k from) = inl k' -> performs (PUSH (Place (Reg from))) k k'.
  Proof.
    intros pushed. touching [Build_event Write (top + (level k - 8)) 8].
    destruct (depicts_push None _ _ _ _ _ _ depicted pushed (depicted_register depicted from) (register_is_word _ _))
      as (m' & ? & ? & ? & ? & _).
    now exists m'.
  Qed.

  Lemma performs_pop k r x k' :
    read_slot s k (level k) 8 = inl x -> set_level stack k (level k + 8) = inl k' ->
      negb (same_register r RSP) = true ->
    performs (POP r) k (with_content k' r x).
  Proof.
    intros found moved plain. touching [Build_event Read (top + level k) 8].
    destruct (depicts_read depicted _ _ _ found) as (loaded & value & read_it),
      (depicted_level _ _ _ depicted) as [rsp _].
    rewrite <- rsp, word_of_word in loaded at 1 by apply register_is_word.
    cbv [execute pop read and_then load size_bytes]. rewrite top_address, loaded. ends.
    refine (depicts_register (depicts_level read_it _ (word (sp m + 0 + 8)) _ moved _) _ _ _ plain value
                             (peek_bounds _ 8 _)).
    unfold word. rewrite Zmod_mod, rsp. f_equal. ring.
  Qed.

  Lemma performs_vector_load k n a offset x :
    offset_of k a = Some offset -> read_slot s k offset 16 = inl x ->
    performs (Vector (VMOV 16 (Vreg n) (Vmem a))) k (with_vector_content k n x).
  Proof.
    intros located found. touching [Build_event Read (top + offset) 16].
    destruct (depicts_read depicted _ _ _ found) as (loaded & value & read_it).
    expose. rewrite (depicted_address depicted _ _ located), loaded. ends.
    exact (depicts_vector read_it _ _ _ _ value eq_refl).
  Qed.

  Lemma performs_vector_store k n a offset k' :
    offset_of k a = Some offset -> write_slot stack k offset 16 (low_half (in_vectors k n)) = inl k' ->
    performs (Vector (VMOV 16 (Vmem a) (Vreg n))) k k'.
  Proof.
    intros located written. touching [Build_event Write (top + offset) 16].
    destruct (depicts_write depicted _ _ _ _ _ written (stands_for_half _ _ _ (depicted_vectors _ _ _ depicted n))
                            (lane_bounds _ _ _)) as [stored ?].
    expose. rewrite (depicted_address depicted _ _ located), stored. now ends.
  Qed.

  Lemma performs_vector_zero k n a :
    performs (Vector (VectorLogic VPXOR 16 n a (Vreg a))) k (with_vector_content k n Zeros).
  Proof. touching (@nil event). ends. exact (depicts_vector depicted n Zeros _ _ (Z.lxor_nilpotent _) eq_refl). Qed.

  Theorem sketch_instruction_sound k i k' : sketch_instruction s stack k i = inl k' -> performs i k k'.
  Proof.
    unfold sketch_instruction. intros sketched.
    repeat match goal with
           | H : inr _ = inl _ |- _ => discriminate H
           | H : inl _ = inl _ |- _ => injection H as <-
           | H : insist _ _ _ = inl _ |- _ => apply insisted in H as [? H]
           | H : continue _ _ = inl _ |- _ => apply continued in H as (? & ? & H)
           | H : match offset_of ?k ?a with _ => _ end = inl _ |- _ => destruct (offset_of k a) eqn:?
           | H : match ?x with _ => _ end = inl _ |- _ => destruct x
           | H : _ && _ = true |- _ => apply andb_true_iff in H as [? ?]
           | H : Nat.eqb _ _ = true |- _ => apply Nat.eqb_eq in H as ->
           end.
    all: eauto 6 using performs_copy, performs_load, performs_address, performs_adjustment, performs_push, performs_pop,
                       performs_vector_load, performs_vector_store, performs_vector_zero.
    - eapply performs_store; [eassumption .. |]. intros c m depicted. eexists. split; [reflexivity |].
      split; [exact (depicted_register depicted _) | apply register_is_word].
    - eapply performs_store; [eassumption .. |]. intros c m _. now exists 0.
  Qed.

  (** ** Code *)

  Definition advances (p : Z) (k : sketch) (q : Z) (k' : sketch) : Prop :=
    exists events, forall c m calls, depicts c k m -> rip m = p ->
      arrives calls m (fun actual m' => actual = events /\ rip m' = q /\ depicts c k' m').

  Lemma advances_nowhere p k : advances p k p k.
  Proof. exists []. intros c m calls depicted ?. apply arrives_now; [apply depicted | auto]. Qed.

  Lemma advances_on p k q k' r k'' : advances p k q k' -> advances q k' r k'' -> advances p k r k''.
  Proof.
    intros [first one] [second other]. exists (second ++ first). intros c m calls depicted here.
    apply (arrives_then _ _ _ _ (one c m calls depicted here)). intros ? m' _ (-> & there & depicted').
    apply (arrives_weaken _ _ _ _ (other c m' calls depicted' there)). now intros ? ? [-> ?].
  Qed.

  Lemma advances_by p i target q k k' :
    decodes p i target q -> execute target i = execute None i -> performs i k k' -> advances p k q k'.
  Proof.
    intros (e & fetch & executes)%eventually_executes absolute (plain & events & runs). exists (events ++ [e]).
    intros c m calls depicted here.
    apply executes; [apply depicted | assumption | exact (depicted_on_stack depicted) |].
    intros m1 waited well there traced. rewrite absolute.
    destruct (runs _ _ (depicts_idle depicted _ _ waited well fetch traced)) as (m' & ? & ? & traced' & depicted').
    exists m', calls. split; [assumption | split; [now destruct i |]]. apply already. split; [reflexivity |].
    split; [apply depicted' |]. exists (events ++ [e]). rewrite traced', traced, <- app_assoc. intuition congruence.
  Qed.

  Lemma advances_over_padding p q k : padded p q -> advances p k q k.
  Proof.
    induction 1 as [| p target q r nop _ IH]; [apply advances_nowhere |]. refine (advances_on _ _ _ _ _ _ _ IH).
    apply (advances_by _ _ _ _ _ _ nop eq_refl). touching (@nil event). now ends.
  Qed.

  Theorem sketch_code_sound {the_links : linking} code : forall k k' p q,
    sketch_code s stack k code = inl k' -> placed (map Do code) p q -> advances p k q k'.
  Proof.
    induction code as [| i code IH]; intros k k' p q; [intros [= <-] <-; apply advances_nowhere |].
    intros (between & ?%sketch_instruction_sound & ?)%continued (start & next & padding & decoded & ?).
    apply (advances_on _ _ _ _ _ _ (advances_over_padding _ _ _ padding)).
    apply (advances_on _ _ next between); [now apply (advances_by _ _ _ _ _ _ decoded) | now apply IH].
  Qed.
End Sketches.
