(** * From the entry of a procedure to the start of its body *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics Spec.X86.Convention.
From Fieldsmith Require Import Spec.Function Lifter.SymbolicByteProof Lifter.SymbolicMemoryProof Procedure.Language.
From Fieldsmith Require Import Procedure.Meaning Glue.Lines Glue.Frame Glue.CompileExpression Glue.CompileProcedure.
From Fieldsmith Require Import Glue.LocalityProof Glue.RunsProof Glue.TriplesProof Glue.InstructionsProof.
From Fieldsmith Require Import Glue.SimplifyProof Glue.ArgumentsProof Glue.BehaviourProof Glue.FrameProof.
From Fieldsmith Require Import Glue.BodyProof Glue.ExpressionProof.
Import ListNotations.
Local Open Scope Z_scope.

Lemma peek_fewer mem few :
  forall all address, (few <= all)%nat -> peek mem address few = low_bytes few (peek mem address all).
Proof.
  unfold low_bytes. induction few as [| few IH]; intros [| all] address ?; try lia; try now rewrite Z.mod_1_r.
  fold (span (S few)). rewrite mod_span_succ. cbn [peek].
  destruct (split_low_byte _ (peek mem (address + 1) all) (Z.mod_pos_bound (mem address) 256 eq_refl)) as [-> ->].
  now rewrite (IH all) by lia.
Qed.

Lemma nth_word_is_word entry i : is_word (nth_word entry i).
Proof. unfold argument_word. destruct (nth_error _ i); [apply register_is_word | apply (peek_bounds _ 8)]. Qed.

Section Procedure.
  Context {the_world : world} {the_links : linking} {the_procedure : activation}.
  Implicit Types (g : ghost) (P Q : assertion).

  (** ** The frame *)

  Definition on_arrival g (s : machine) : Prop := launched g /\ near [] (entered g) s.

  Lemma arrival_rsp g s : on_arrival g s -> sp s = entry_top g.
  Proof. intros [is_launched close]. rewrite (launched_top _ is_launched). now apply close. Qed.

  Lemma arrival_steady : steady on_arrival.
  Proof.
    intros g s holds. unfold on_stack. rewrite (arrival_rsp _ _ holds). destruct holds as [is_launched close].
    pose proof (frame_bounds is_launched). split; [lia |]. intros s' [? _].
    split; [assumption | now apply (near_on _ _ s)].
  Qed.

  Record pushed g (s : machine) : Prop := {
    pushed_launched :> launched g;
    pushed_rsp : limit <= sp s <= entry_top g - 8;
    pushed_registers : forall r, r <> RSP -> r <> RBP -> register_value s r = register_value (entered g) r;
    pushed_saved : peek (memory s) (entry_top g - 8) 8 = register_value (entered g) RBP;
    pushed_memory : forall a, ~ limit <= a < entry_top g \/ quiet /\ a < entry_top g - 8 ->
      memory s a = memory (entered g) a
  }.

  Lemma pushed_near changed g s s' :
    pushed g s -> near changed s s' -> incl changed [RSP; RBP] -> limit <= sp s' <= entry_top g - 8 -> pushed g s'.
  Proof.
    intros [? ? registers saved same] close few ?. split; trivial.
    - intros r ? ?. rewrite (near_registers _ _ _ close); [auto | intros [| [|]]%few; auto].
    - rewrite <- saved. apply peek_same. intros a ?. apply (near_above _ _ _ _ close). lia.
    - intros a outside. rewrite <- (same _ outside).
      destruct outside as [| []]; [apply (near_above _ _ _ _ close); lia | now apply (near_quiet changed)].
  Qed.

  Lemma pushed_steady : steady pushed.
  Proof.
    intros g s holds. pose proof (frame_bounds holds). pose proof (pushed_rsp _ _ holds).
    split; [unfold on_stack; lia |]. intros s' [close _]. apply (pushed_near _ _ _ _ holds close (incl_nil_l _)).
    now rewrite (near_registers _ _ _ close).
  Qed.

  Let frame_pointer g : Z := entry_top g - 8.

  Lemma pushes : triple on_arrival [Do (PUSH (register_source RBP))] (with_value RSP frame_pointer pushed).
  Proof.
    apply (triple_line _ _ _ arrival_steady). intros p q decoded.
    apply (goes_by _ _ _ _ _ _ (fun v => [Build_event Write (entry_top v - 8) 8]) decoded I arrival_steady).
    intros g s holds well there. pose proof (arrival_rsp _ _ holds) as rsp. destruct holds as [is_launched close].
    pose proof (frame_bounds is_launched).
    destruct (push_runs None (register_value s RBP) s well) as (s' & ran & ? & ? & ? & lowered & registers & poked);
      [lia .. |].
    rewrite rsp in *. exists s'. do 3 (split; [assumption |]). split; [congruence |].
    split; [split |]; trivial; rewrite ?poked.
    - lia.
    - intros r ? _. rewrite registers by assumption. now apply close.
    - rewrite peek_poke, <- (near_registers _ _ _ close) by easy. apply word_of_word, register_is_word.
    - intros a outside. rewrite poke_outside by lia. destruct outside as [| []]; [| now apply (near_quiet [])].
      apply (near_above _ _ _ _ close). change (sp (entered g)) with (entry_rsp (entered g)).
      now rewrite <- (launched_top _ is_launched).
  Qed.

  Definition with_frame (rsp : ghost -> Z) : assertion := with_value RSP rsp (with_value RBP frame_pointer pushed).

  Lemma lowers op n (before after : ghost -> Z) :
    op = Subtracted \/ op = BitAnd ->
    (forall g, launched g -> operator_value op (before g) (word n) = after g /\
      frame_start g <= after g <= entry_top g - 8) ->
    triple (with_frame before) (operate op RSP (Imm n)) (with_frame after).
  Proof.
    intros kind result. apply (sets_arithmetic _ op _ _ before (fun _ => word n)).
    - now destruct kind as [-> | ->].
    - apply steady_value, steady_value, pushed_steady.
    - apply holds_value.
    - now apply supplies_given, gives_immediate.
    - intros g s s' [[holds rbp] _] close rsp. destruct (result _ holds) as [same ?]. rewrite same in rsp.
      pose proof (frame_bounds holds).
      split; [split |]; [apply (pushed_near _ _ _ _ holds close); [intros r [<- | []]; now left | lia] | | assumption].
      rewrite <- rbp. apply close. now intros [|].
  Qed.

  Lemma opens_frame : triple on_arrival (open_frame (aligned declared) (frame_bytes spec declared the_body))
    (with_frame frame_start).
  Proof.
    apply (triple_cons _ _ _ _ _ pushes), (triple_cons (with_frame frame_pointer)).
    { apply (sets_move _ _ _ _ (steady_value _ _ _ pushed_steady) (supplies_value _ _ _)).
      intros g s s' [holds rsp] close ?.
      assert (same : sp s' = sp s) by (apply close; now intros [|]). split; [split |]; [| assumption | congruence].
      apply (pushed_near _ _ _ _ holds close); [intros r [<- | []]; cbn; auto | rewrite same; apply holds]. }
    set (low := fun g => entry_top g - 8 - frame_bytes spec declared the_body). apply (triple_cons (with_frame low)).
    { apply (lowers Subtracted); [now left |]. intros g ?%frame_bounds. cbn [operator_value]. unfold low, frame_pointer.
      split; [| lia]. unfold word. rewrite Zminus_mod_idemp_r. apply Z.mod_small. lia. }
    assert (start : forall g, frame_start g = if aligned declared then low g - low g mod 64 else low g) by reflexivity.
    destruct (aligned declared); [| apply triple_nil; intros g s [? ?]; split; [| rewrite start]; assumption].
    apply (lowers BitAnd); [now right |]. intros g ?%frame_bounds. split; [| lia]. rewrite start.
    apply (aligned_down _ 6); unfold is_word, low; lia.
  Qed.

  (** ** The slots *)

  Definition first_word g (name : string) (k : symbol) : Z :=
    match k with Parameter_ _ x => word_for spec (entered g) x | Table_ _ _ => table_at name | _ => 0 end.

  Definition is_local (k : symbol) : bool := match k with Local_ _ _ => true | _ => false end.

  Record initialised (names : list string) g (s : machine) : Prop := {
    initialised_opened :> opened g s;
    initialised_registers : forall r, In r (argument_registers system_v) ->
      register_value s r = register_value (entered g) r;
    initialised_memory : forall a, ~ limit <= a < entry_top g -> memory s a = memory (entered g) a;
    initialised_slots : forall name k o, In name names -> find_symbol layout name = Some (k, o) -> is_local k = false ->
      peek (memory s) (frame_start g + o) 8 = first_word g name k
  }.

  Lemma frame_is_open : entails (with_frame frame_start) (initialised []).
  Proof.
    intros g s [[[? ? registers ? same] ?] ?]. split; [split; [split | ..] | | | intros ? ? ? []]; trivial; auto 2.
    - intros r kept ?. apply registers; [| assumption]. intros ->. cbn in kept. intuition discriminate.
    - intros a ? _. apply same. now left.
    - intros silent a ? _. right. apply same. now right.
    - intros r listed. apply registers; intros ->; cbn in listed; intuition discriminate.
    - intros a ?. apply same. now left.
  Qed.

  Lemma initialised_ignores names : ignores [RAX] (initialised names).
  Proof.
    intros g s [open registers same slots]. destruct (opened_ignores [RAX] eq_refl _ _ open) as [? kept].
    split; [assumption |].
    intros s' close. pose proof (frame_bounds open). pose proof (opened_rsp _ _ open). split; [auto | ..].
    - intros r listed. rewrite <- (registers _ listed). apply close. intros [<- | []]. cbn in listed.
      intuition discriminate.
    - intros a ?. rewrite <- same by assumption. apply (near_above _ _ _ _ close). lia.
    - intros name k o listed found ?. rewrite <- (slots _ _ _ listed found) by assumption. apply peek_same. intros a ?.
      apply (near_above _ _ _ _ close). apply layout_in_order in found. lia.
  Qed.

  Section OneSlot.
    Variables (names : list string) (name : string) (k : symbol) (o : Z).
    Hypothesis found : find_symbol layout name = Some (k, o).
    Hypothesis one_word : is_local k = false.

    Let stays := ignores_steady _ _ (initialised_ignores names).

    Lemma fills P src :
      steady P -> entails P (initialised names) -> gives P Qword src (fun g => first_word g name k) ->
      triple P [store_word o src] (initialised (name :: names)).
    Proof.
      intros ? weaker given. destruct layout_in_order as (? & within & apart). pose proof (within _ _ _ found).
      assert (eight : forall l, is_local l = false -> room_for l = 8) by now intros []. pose proof (eight _ one_word).
      apply (triple_store _ _ Qword _ _ (fun v => frame_start v + o) (fun g => first_word g name k)); trivial.
      { apply points_into_frame; [now intros g s []%weaker | lia]. }
      intros g s holds. destruct (weaker _ _ holds) as [open registers same slots]. pose proof (frame_bounds open).
      split; [apply (frame_permitted _ _ _ open); [discriminate | lia ..] |]. cbn [size_bytes]. intros s' written.
      pose proof written as (unchanged & _ & poked). split; rewrite ?poked.
      - apply (opened_after_store _ _ _ _ _ _ open written). lia.
      - intros r ?. rewrite unchanged. auto.
      - intros a ?. rewrite poke_outside by lia. auto.
      - intros other l p listed also word. destruct (string_dec name other) as [<- | different].
        + rewrite found in also. injection also as <- <-. rewrite peek_poke. apply (given _ _ holds).
        + destruct listed as [| listed]; [easy |]. rewrite <- (slots _ _ _ listed also word). apply peek_same.
          intros a ?. apply poke_outside. apply eight in word. destruct (apart _ _ _ _ _ _ found also); [easy | lia].
    Qed.

    Lemma fills_from_rax code :
      triple (initialised names) [code] (with_value RAX (fun g => first_word g name k) (initialised names)) ->
      triple (initialised names) [code; store_word o (register_source RAX)] (initialised (name :: names)).
    Proof.
      intros loads. apply (triple_cons _ _ _ _ _ loads), fills;
        [now apply steady_value | apply entails_value | apply gives_word, holds_value].
    Qed.
  End OneSlot.

  Lemma argument_in_register names i r :
    argument_place i = Reg r -> holds_in (initialised names) r (fun g => nth_word (entered g) i).
  Proof.
    unfold argument_place, argument_word.
    change (argument_registers system_v_no_red_zone) with (argument_registers system_v).
    destruct (nth_error _ i) eqn:listed; [intros [= ->] | discriminate]. intros g s holds.
    exact (initialised_registers _ _ _ holds _ (nth_error_In _ _ listed)).
  Qed.

  Lemma supplies_argument names size i :
    (i < length (formals spec))%nat ->
    supplies (initialised names) size (Place (argument_place i)) (fun g =>
      low_bytes (size_bytes size) (nth_word (entered g) i)).
  Proof.
    intros ?. destruct (argument_place i) as [r | a] eqn:place.
    { apply supplies_given, gives_register. intros g s ->%(argument_in_register _ _ _ place). now destruct size. }
    revert place. unfold argument_place, argument_word.
    change (argument_registers system_v_no_red_zone) with (argument_registers system_v).
    destruct (nth_error _ i) eqn:late; [discriminate |]. apply nth_error_None in late. cbn in late.
    change (stack_slot system_v_no_red_zone i) with (stack_slot system_v i).
    assert (slot : 8 <= stack_slot system_v i <= stack_argument_bytes (formals spec))
      by (unfold stack_slot, stack_argument_bytes; cbn [length home_bytes argument_registers system_v system_v_with];
        lia).
    generalize dependent (stack_slot system_v i). intros offset ? place.
    replace a with (Indexed (Some RBP) None (8 + offset)) by congruence.
    assert (readable : forall g a, launched g -> 0 <= a - (entry_top g + offset) < 8 -> may Read a).
    { intros g b [is_ready same _] ?. apply is_ready. lia. }
    assert (size_bytes size <= 8)%nat by (destruct size; cbn; lia).
    apply (supplies_memory _ _ _ (fun v => entry_top v + offset)).
    - apply points_based. intros g s holds. rewrite (linked_rbp _ _ holds), Z.add_assoc, Z.sub_add.
      apply word_of_word, (may_bounds Read), (readable _ _ holds). lia.
    - intros g s holds. split; [intros b inside; apply (readable _ _ holds); cbn in inside; lia |].
      rewrite <- peek_fewer, <- (launched_top _ holds) by assumption. apply peek_same. intros b ?.
      apply (initialised_memory _ _ _ holds). lia.
  Qed.

  Lemma initialises names name k o :
    find_symbol layout name = Some (k, o) ->
      triple (initialised names) (initialise (name, (k, o))) (initialised (name :: names)).
  Proof.
    intros found. pose proof (initialised_ignores names) as ignored. pose proof (ignores_steady _ _ ignored) as stays.
    destruct (found_declared _ _ _ found) as [_ which]. destruct k as [i x | | |]; cbn [initialise].
    - destruct which as [_ listed].
      assert (value : forall g, word_for spec (entered g) x = low_bytes (word_bytes x) (nth_word (entered g) i)).
      { intros g. rewrite (word_for_nth formed _ _ _ listed). destruct x; try reflexivity. symmetry.
        apply word_of_word, nth_word_is_word. }
      assert (loaded : triple (initialised names) [load_narrow RAX (word_bytes x) (argument_place i);
        store_word o (register_source RAX)]
                              (initialised (name :: names))).
      { apply (fills_from_rax _ _ _ _ found eq_refl).
        eapply sets_value; [apply (sets_narrow _ _ _ _ (fun g =>
          low_bytes (word_bytes x) (nth_word (entered g) i)) stays) | assumption |].
        - intros size ->. apply supplies_argument, nth_error_Some. congruence.
        - intros g s ?. split; [assumption | symmetry; apply value]. }
      destruct (argument_place i) eqn:place, (Nat.eqb_spec (word_bytes x) 8) as [whole |]; try exact loaded.
      apply (fills _ _ _ _ found eq_refl _ _ stays (entails_itself _)), gives_register.
      intros g s ->%(argument_in_register _ _ _ place). cbn [first_word]. now rewrite value, whole.
    - now apply (fills _ _ _ _ found eq_refl _ _ stays (entails_itself _)), gives_immediate.
    - apply triple_nil. intros g s [? ? ? slots]. split; trivial. intros other l p [<- | ?] also; [| auto].
      rewrite found in also. now injection also as <- _.
    - apply (fills_from_rax _ _ _ _ found eq_refl), (triple_line _ _ _ stays). intros p q decoded.
      apply (goes_rewriting [RAX] _ _ _ _ _ _ (fun _ => []) decoded I stays). intros g s holds _.
      split; [constructor |]. cbv [execute effective_address relative_address]. finish_running. intros ?.
      split; [now apply (ignored _ _ holds) |].
      read_result. destruct which as (x & [fits _]%tables_in_place & [= -> _ _]). now apply word_of_word.
  Qed.

  Definition prepared g (s : machine) : Prop := exists names, incl (map fst layout) names /\ initialised names g s.

  Theorem prologue_prepares :
    triple on_arrival (open_frame (aligned declared) (frame_bytes spec declared the_body) ++
      flat_map initialise layout) prepared.
  Proof.
    apply (triple_app _ _ _ _ _ opens_frame), (triple_from _ _ _ _ frame_is_open).
    enough (general : forall some names, incl some layout -> incl (map fst layout) (map fst some ++ names) ->
                                         triple (initialised names) (flat_map initialise some) prepared)
      by (apply general; auto using incl_refl, incl_appl).
    induction some as [| [name [k o]] some IH]; intros names listed all;
      [apply triple_nil; intros g s ?; now exists names |].
    apply incl_cons_inv in listed as [found%(find_symbol_distinct _ _ _ layout_distinct) listed].
    apply (triple_app _ _ _ _ _ (initialises _ _ _ _ found)), IH; [assumption |].
    intros other present%all. cbn in present. rewrite in_app_iff in *. cbn. tauto.
  Qed.

  (** ** The storage that the meaning starts from *)

  Lemma array_parameter g how name bytes count :
    let x := Array how name bytes count in
    launched g -> In x (formals spec) ->
    address_of g name = word_for spec (entered g) x /\ size_of (here g) name = formal_size (given spec (entered g)) x.
  Proof.
    intros x is_launched listed. destruct (parameter_found _ listed) as (i & o & found). cbn [formal_name x] in found.
    pose proof (array_in_scope g name) as scoped. unfold address_of. rewrite found in *.
    apply pair_equal_spec in scoped as [_ ->].
    rewrite (known_given is_launched). split; [exact (given_formal formed _ _ listed) | reflexivity].
  Qed.

  Lemma array_held g mem how name bytes count :
    let x := Array how name bytes count in
    launched g -> arrays_hold g mem -> In x (formals spec) ->
    held (given spec (entered g)) (stored_in g) x = contents_of spec (entered g) mem x.
  Proof.
    intros x is_launched holds listed. destruct (array_parameter _ _ _ _ _ is_launched listed) as [address size].
    apply (f_equal (pair name)), map_ext_in. intros k [_ ?]%in_seq. fold x in address, size. rewrite <- address.
    symmetry.
    apply (cell_in_memory _ _ _ _ _ holds). unfold inside. cbn [slice_array slice_offset slice_size]. rewrite size.
    unfold formal_size, FunctionGuarantee.length_of, given in *. cbn [formal_bytes x]. fold x. nia.
  Qed.

  Section Start.
    Variables (g : ghost) (s : machine).
    Hypothesis is_prepared : prepared g s.
    Hypothesis first_bindings : bound g = entry_bindings spec declared (named 0 (known g)).

    Definition first_storage : storage := fun name offset => memory s (address_of g name + offset).

    Lemma first_slots name k o :
      find_symbol layout name = Some (k, o) -> is_local k = false ->
        peek (memory s) (frame_start g + o) 8 = first_word g name k.
    Proof.
      destruct is_prepared as (names & all & holds). intros found.
      now apply holds; [apply all, (in_map fst _ _ (find_symbol_listed _ _ _ found)) |].
    Qed.

    Lemma starts_body : in_body (restored g first_storage) s.
    Proof.
      pose proof is_prepared as (names & _ & [open _ _ _]). split; [| | easy |]; cbn [restored seen].
      - destruct open as [[[? ? ?] ? ? ? ?] ? ?]. now repeat (split; try assumption).
      - intros name k o found slot. rewrite (first_slots _ _ _ found) by now destruct k. unfold slot_word, address_of.
        rewrite first_bindings, entry_bindings_symbols, <- layout_symbols.
        rewrite (named_symbols 0 (fun k => negb (is_array k)) (first_value g) _ _ layout_distinct), found.
        destruct (found_declared _ _ _ found) as [_ which]. destruct k as [i x | | |]; try easy.
        destruct which as [-> listed%nth_error_In]. pose proof (given_formal formed (entered g) _ listed) as same.
        rewrite <- (known_given open) in same. now destruct x.
      - intros name k o listed%find_symbol_listed number.
        rewrite first_bindings, entry_bindings_symbols, <- layout_symbols.
        apply in_map_iff. exists (name, first_value g name k). split; [reflexivity |]. apply in_flat_map.
        exists (name, k).
        split; [apply in_map_iff; now exists (name, (k, o)) |]. unfold is_array. rewrite number. now left.
    Qed.

    Lemma first_values : entry_values spec (given spec (entered g)) first_storage = on_entry spec (entered g).
    Proof.
      pose proof is_prepared as (names & _ & [open _ same _]). apply (f_equal Values), map_ext_in.
      intros [name bytes | name bytes | how name bytes count] listed.
      - unfold held. now rewrite (given_word formed _ _ _ listed).
      - destruct (parameter_found _ listed) as (i & o & found). cbn [formal_name] in found.
        apply (f_equal (fun x => (name, [x]))).
        transitivity (peek (memory s) (frame_start g + o) bytes);
          [apply peek_alike; unfold first_storage, address_of; now rewrite found |].
        rewrite (peek_fewer _ _ 8), (first_slots _ _ _ found eq_refl);
          [apply Zmod_mod | apply (formal_width formed _ listed)].
      - etransitivity; [apply (array_held _ _ _ _ _ _ starts_body (body_arrays _ _ starts_body) listed) |].
        apply same_contents.
        intros a ?%(covered_outside open _ _ listed). apply same. unfold stack_argument_bytes in *. lia.
    Qed.

    Lemma first_tables : healthy s -> Forall (holds_table first_storage) (tables declared).
    Proof.
      intros well. apply Forall_forall. intros x listed. destruct (tables_in_place _ listed) as (_ & _ & contents).
      destruct (symbol_found (table_name x) (Table_ (table_bytes x) (table_count x))) as [o found].
      { do 3 (apply in_or_app; right). apply in_map_iff. now exists x. }
      unfold holds_table. rewrite <- (contents _ (still_loaded _ well)). apply map_ext. intros k. apply peek_alike.
      intros i _. unfold first_storage, address_of. rewrite found. do 2 f_equal. ring.
    Qed.
  End Start.

  Lemma first_limits g : launched g -> Forall (in_limits (given spec (entered g))) (formals spec).
  Proof.
    intros [is_ready _ _]. apply Forall_forall. intros x listed. pose proof (ready_short _ _ _ is_ready _ listed).
    pose proof (given_count_positive formed (entered g) _ listed). destruct x; cbn [in_limits].
    - rewrite (given_word formed _ _ _ listed). apply low_bytes_bounds.
    - unfold formal_size in *. lia.
    - unfold formal_size in *. lia.
  Qed.

  Lemma last_values g s : in_body g s -> exit_values spec (given spec (entered g)) (stored_in g) =
    on_return spec (entered g) s.
  Proof.
    intros body. apply (f_equal Values), map_ext_in.
    intros [| | how name bytes count] [listed ?]%filter_In; try discriminate.
    exact (array_held _ _ _ _ _ _ body (body_arrays _ _ body) listed).
  Qed.
End Procedure.
