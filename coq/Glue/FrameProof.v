(** * Where the arrays and variables of a procedure lie *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image Spec.X86.Convention Spec.Function.
From Fieldsmith Require Import Lifter.LayoutProof Procedure.Language Procedure.Meaning Glue.Lines Glue.Frame.
From Fieldsmith Require Import Glue.StackUse Glue.RunsProof Glue.TriplesProof Glue.ArgumentsProof Glue.BehaviourProof.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Allocation *)

Lemma round_up_bounds unit n : 0 < unit -> n <= round_up unit n /\ round_up unit n mod unit = 0.
Proof.
  intros positive. unfold round_up. rewrite Zplus_mod_idemp_r, Z.add_opp_diag_r.
  pose proof (Z.mod_pos_bound (- n) unit). split; [lia | reflexivity].
Qed.

Lemma greatest_bounds xs : 0 <= greatest xs /\ forall x, In x xs -> x <= greatest xs.
Proof.
  induction xs as [| first xs [? IH]]; [easy |]. cbn [greatest fold_right]. fold (greatest xs). split; [lia |].
  intros x [| ?%IH]; lia.
Qed.

Lemma allocate_symbols is_aligned declared : forall from,
  map (fun '(name, (k, _)) => (name, k)) (fst (allocate is_aligned from declared)) = declared.
Proof.
  induction declared as [| [name k] rest IH]; intros from; cbn [allocate fst map]; [| rewrite IH]; reflexivity.
Qed.

Lemma allocate_in_order is_aligned declared : (forall name k, In (name, k) declared -> 0 <= room_for k) -> forall from,
  let (layout, stop) := allocate is_aligned from declared in
  from <= stop /\ (forall name k o, In (name, (k, o)) layout -> from <= o /\ o + room_for k <= stop) /\
  forall name k o other l p, In (name, (k, o)) layout -> In (other, (l, p)) layout ->
    name = other \/ o + room_for k <= p \/ p + room_for l <= o.
Proof.
  induction declared as [| [first j] rest IH]; intros sized from; [now cbn |]. cbn [allocate].
  assert (from <= round_up (alignment is_aligned (room_for j)) from).
  { apply round_up_bounds. unfold alignment.
    now destruct is_aligned, (64 <=? room_for j), (32 <=? room_for j), (16 <=? room_for j). }
  set (offset := round_up _ from) in *. pose proof (sized _ _ (or_introl eq_refl)).
  specialize (IH (fun name k listed => sized name k (or_intror listed)) (offset + room_for j)).
  destruct (allocate _ _ rest) as [layout stop], IH as (? & within & apart). cbn [fst snd]. split; [lia | split].
  - intros name k o [[= <- <- <-] | ?%within]; lia.
  - intros name k o other l p [[= <- <- <-] | one] [[= <- <- <-] | two]; eauto;
      [apply within in two | apply within in one]; lia.
Qed.

Lemma tested_rooms all declared :
  first_objection (declaration_tests all declared) = None -> forall name k, In (name, k) declared -> 0 <= room_for k.
Proof. intros [_ tested]%declaration_tests_sound name k fine%tested. destruct k; try easy. cbn in fine |- *. nia. Qed.

Lemma find_symbol_listed layout name entry : find_symbol layout name = Some entry -> In (name, entry) layout.
Proof.
  unfold find_symbol. destruct (find _ _) as [[other found] |] eqn:first; [intros [= <-] | discriminate].
  now apply find_some in first as [? <-%String.eqb_eq].
Qed.

Lemma find_symbol_distinct layout name entry :
  NoDup (map fst layout) -> In (name, entry) layout -> find_symbol layout name = Some entry.
Proof.
  intros distinct listed. unfold find_symbol. destruct (find _ _) as [found |] eqn:first.
  - apply find_some in first as [also same%String.eqb_eq].
    now rewrite (distinct_keys fst _ _ _ distinct also listed same).
  - apply (find_none _ _ first) in listed. cbn [fst] in listed. now rewrite String.eqb_refl in listed.
Qed.

(** Looking a name up in a list that has an entry for some of the symbols. *)
Lemma named_symbols {A} (default : A) (chosen : symbol -> bool) (f : string -> symbol -> A) name : forall layout :
  frame,
  NoDup (map fst layout) ->
  named default (flat_map (fun '(name, k) => if chosen k then [(name, f name k)] else [])
                          (map (fun '(name, (k, _)) => (name, k)) layout)) name =
  match find_symbol layout name with Some (k, _) => if chosen k then f name k else default | None => default end.
Proof.
  induction layout as [| [first [k o]] rest IH]; [reflexivity |]. cbn [map fst flat_map].
  intros [fresh later%IH]%NoDup_cons_iff.
  unfold find_symbol. cbn [find fst]. destruct (String.eqb_spec first name) as [-> | other%String.eqb_neq].
  - cbn [option_map snd]. destruct (chosen k); cbn [app named]; [now rewrite String.eqb_refl |]. rewrite later.
    destruct (find_symbol rest name) eqn:found; [| reflexivity].
    now destruct fresh; apply (in_map fst _ _ (find_symbol_listed _ _ _ found)).
  - destruct (chosen k); cbn [app named]; rewrite ?other; exact later.
Qed.

Lemma flat_map_mapped {A B C} (f : B -> list C) (g : A -> B) xs :
  flat_map f (map g xs) = flat_map (fun x => f (g x)) xs.
Proof. now rewrite !flat_map_concat_map, map_map. Qed.

Lemma flat_map_symbols {A} (f : string * symbol -> list A) (g : formal -> list A) all d :
  (forall i x, f (formal_name x, Parameter_ i x) = g x) ->
  flat_map f (symbols all d) =
  flat_map g all ++ flat_map (fun name => f (name, Variable_)) (variables d) ++
  flat_map (fun x => f (local_name x, Local_ (local_bytes x) (local_count x))) (locals d) ++
  flat_map (fun x => f (table_name x, Table_ (table_bytes x) (table_count x))) (tables d).
Proof.
  intros same. unfold symbols, parameter_symbols. rewrite !flat_map_app, !flat_map_mapped. f_equal.
  rewrite <- (numbered_items all) at 2. rewrite flat_map_mapped. apply flat_map_ext. intros []. apply same.
Qed.

Lemma flat_map_nothing {A B} (xs : list A) : flat_map (fun _ => @nil B) xs = [].
Proof. now induction xs. Qed.

Lemma flat_map_single {A B} (f : A -> B) xs : flat_map (fun x => [f x]) xs = map f xs.
Proof. induction xs; cbn; congruence. Qed.

(** ** One procedure *)

Definition table_lies_at {the_world : world} (x : table) (start : Z) : Prop :=
  0 <= start < 2 ^ 64 /\
  (forall a, start <= a < start + Z.of_nat (table_bytes x) * table_count x -> in_section the_image base false a) /\
  forall mem, loaded the_image base mem -> view (fun _ => mem) EmptyString start (table_bytes x) (table_count x) =
    table_contents x tt.

(** [reach] is how far below RBP it and its callees may leave the stack dirty. *)
Class activation {the_world : world} {the_links : linking} := {
  spec : specification;
  declared : declarations;
  the_body : command;
  features : list feature;
  use : stack_use;
  reach : Z;

  tests_passed : first_objection (declaration_tests (formals spec) (symbols (formals spec) declared)) = None;
  frame_fits : 8 + frame_depth spec declared the_body <= deepest use /\ frame_depth spec declared the_body <= reach;
  tables_in_place : forall x, In x (tables declared) -> table_lies_at x (table_at (table_name x))
}.

Section Procedure.
  Context {the_world : world} {the_links : linking} {the_procedure : activation}.

  Definition layout : frame := fst (allocation spec declared the_body).
  Definition outgoing : Z := outgoing_bytes the_body.

  Lemma formed : well_formed (formals spec).
  Proof. exact (parameters_well_formed _ _ tests_passed). Qed.

  Lemma layout_symbols : map (fun '(name, (k, _)) => (name, k)) layout = symbols (formals spec) declared.
  Proof. apply allocate_symbols. Qed.

  Lemma layout_distinct : NoDup (map fst layout).
  Proof.
    destruct (declaration_tests_sound _ _ tests_passed) as [distinct _]. rewrite <- layout_symbols, map_map in distinct.
    erewrite map_ext; [exact distinct | now intros [? []]].
  Qed.

  Lemma symbol_found name k :
    In (name, k) (symbols (formals spec) declared) -> exists o, find_symbol layout name = Some (k, o).
  Proof.
    rewrite <- layout_symbols. intros ([? [? o]] & [= -> ->] & ?)%in_map_iff. exists o.
    now apply find_symbol_distinct; [apply layout_distinct |].
  Qed.

  Lemma parameter_found x : In x (formals spec) -> exists i o, find_symbol layout (formal_name x) =
    Some (Parameter_ i x, o).
  Proof. intros [i ?%in_parameter_symbols]%In_nth_error. exists i. apply symbol_found, in_or_app. auto. Qed.

  Lemma found_declared name k o :
    find_symbol layout name = Some (k, o) ->
    is_well_declared (formals spec) k = true /\
    match k with
    | Parameter_ i x => name = formal_name x /\ nth_error (formals spec) i = Some x
    | Table_ bytes count => exists x, In x (tables declared) /\
      (name, bytes, count) = (table_name x, table_bytes x, table_count x)
    | _ => True
    end.
  Proof.
    intros listed%find_symbol_listed%(in_map (fun '(name, (k, _)) => (name, k))). rewrite layout_symbols in listed.
    split; [exact (proj2 (declaration_tests_sound _ _ tests_passed) _ _ listed) |]. revert listed.
    unfold symbols, parameter_symbols. rewrite !in_app_iff, !in_map_iff.
    intros [([i x] & [= <- <-] & ?%in_numbered) | [(? & [= <- <-] & _) | [(? & [= <- <-] & _) | (x & [= <- <-] & ?)]]];
      eauto.
  Qed.

  Lemma layout_in_order :
    0 <= outgoing <= frame_bytes spec declared the_body /\
    (forall name k o, find_symbol layout name = Some (k, o) ->
       outgoing <= o /\ o + room_for k <= frame_bytes spec declared the_body) /\
    forall name k o other l p, find_symbol layout name = Some (k, o) -> find_symbol layout other = Some (l, p) ->
      name = other \/ o + room_for k <= p \/ p + room_for l <= o.
  Proof.
    pose proof (allocate_in_order (aligned declared) _ (tested_rooms _ _ tests_passed) outgoing) as ordered.
    unfold layout, frame_bytes, allocation.
    fold outgoing. destruct (allocate _ _ _) as [slots stop], ordered as (? & within & apart). cbn [fst snd].
    destruct (round_up_bounds 16 stop eq_refl) as [? _].
    split; [split; [apply (proj1 (greatest_bounds _)) | lia] | split].
    - intros name k o ?%find_symbol_listed%within. lia.
    - intros name k o other l p ?%find_symbol_listed ?%find_symbol_listed. eauto.
  Qed.

  (** ** The scope of its meaning *)

  Definition frame_start (v : overt) : Z :=
    let low := entry_top v - 8 - frame_bytes spec declared the_body in if aligned declared then
      low - low mod 64 else low.

  Definition address_of (v : overt) (name : string) : Z :=
    match find_symbol layout name with
    | Some (Parameter_ _ (Array _ _ _ _), _) => named 0 (known v) name
    | Some (Table_ _ _, _) => table_at name
    | Some (_, o) => frame_start v + o
    | None => 0
    end.

  Definition here (v : overt) : scope :=
    Scope (entry_arrays spec declared (named 0 (known v))) (may_share spec)
      (fun one other => address_of v one =? address_of v other).

  Definition is_array (k : symbol) : bool := match holding_of k with PublicNumber => false | _ => true end.

  Definition as_array (v : overt) (k : symbol) : role * Z :=
    match k with
    | Parameter_ _ (Array _ _ _ _ as x) =>
      (if is_output x then OutputArray else InputArray, formal_size (named 0 (known v)) x)
    | Parameter_ _ x => (OwnArray, formal_size (named 0 (known v)) x)
    | Local_ bytes count => (OwnArray, Z.of_nat bytes * count)
    | Table_ bytes count => (TableArray, Z.of_nat bytes * count)
    | Variable_ => (TableArray, -1)
    end.

  Lemma array_in_scope v name :
    (role_of (here v) name, size_of (here v) name) =
    match find_symbol layout name with
    | Some (k, _) => if is_array k then as_array v k else (TableArray, -1)
    | None => (TableArray, -1)
    end.
  Proof.
    unfold role_of, size_of. rewrite <- surjective_pairing.
    rewrite <- (named_symbols _ is_array (fun _ => as_array v) _ _ layout_distinct), layout_symbols. f_equal.
    cbn [arrays here]. unfold entry_arrays. symmetry. erewrite flat_map_symbols; [f_equal |].
    - cbn. now rewrite flat_map_nothing, !flat_map_single.
    - now intros i [].
  Qed.

  Definition first_value (v : overt) (name : string) (k : symbol) : Z :=
    match k with Variable_ => 0 | _ => named 0 (known v) name end.

  Lemma entry_bindings_symbols v :
    entry_bindings spec declared (named 0 (known v)) =
    flat_map (fun '(name, k) =>
      if negb (is_array k) then [(name, first_value v name k)] else []) (symbols (formals spec) declared).
  Proof.
    unfold entry_bindings, public_words. symmetry. erewrite flat_map_symbols; [f_equal |].
    - cbn. now rewrite !flat_map_nothing, flat_map_single, app_nil_r.
    - now intros i [].
  Qed.

  (** ** One call of it *)

  Record launched (g : ghost) : Prop := {
    launched_ready : ready spec use (entered g);
    launched_top : entry_top g = entry_rsp (entered g);
    launched_known : known g = public_arguments spec (entered g)
  }.

  Definition occupies (v : overt) (name : string) (a : Z) : Prop :=
    address_of v name <= a < address_of v name + size_of (here v) name.

  Section Call.
    Context {g : ghost} (is_launched : launched g).

    Local Notation rsp := (entry_top g).
    Local Notation start := (frame_start g).

    Lemma frame_bounds :
      0 <= limit /\ limit <= rsp - deepest use /\ rsp - deepest use <= start /\ rsp - 8 - reach <= start /\
      rsp - 8 - frame_depth spec declared the_body <= start /\
      0 <= outgoing <= frame_bytes spec declared the_body /\ start + frame_bytes spec declared the_body <= rsp - 8 /\
      rsp <= top /\ top < 2 ^ 64.
    Proof.
      destruct is_launched as [[even room _ _ _ _ _] same _]. rewrite <- same in *.
      destruct stack_bounds, frame_fits, layout_in_order as [? _],
        (round_up_bounds 16 (snd (allocation spec declared the_body)) eq_refl) as [_ whole].
      fold (frame_bytes spec declared the_body) in whole. unfold frame_start, frame_depth in *.
      destruct (aligned declared); Z.div_mod_to_equations; lia.
    Qed.

    Lemma frame_aligned : start mod 16 = 0 /\ (rsp - 8) mod 16 = 0.
    Proof.
      destruct is_launched as [[even _ _ _ _ _ _] same _]. rewrite <- same in *.
      destruct (round_up_bounds 16 (snd (allocation spec declared the_body)) eq_refl) as [_ whole].
      fold (frame_bytes spec declared the_body) in whole. unfold frame_start.
      destruct (aligned declared); Z.div_mod_to_equations; lia.
    Qed.

    Lemma known_given : named 0 (known g) = given spec (entered g).
    Proof. now rewrite (launched_known _ is_launched). Qed.

    Lemma covered_outside x a :
      In x (formals spec) -> covers spec (entered g) x a ->
        ~ limit <= a < rsp + 8 + stack_argument_bytes (formals spec).
    Proof. rewrite (launched_top _ is_launched). now apply (ready_arrays _ _ _ (launched_ready _ is_launched)). Qed.

    Lemma written_outside a : is_written_by spec (entered g) a -> ~ limit <= a < rsp + 8.
    Proof. intros (x & ? & _ & ?%covered_outside); [unfold stack_argument_bytes in *; lia | assumption]. Qed.

    (** An array is in the frame, or the caller's, or in the image. *)
    Lemma occupied_cases name a :
      occupies g name a ->
      (exists k o, role_of (here g) name = OwnArray /\ find_symbol layout name = Some (k, o) /\
        holding_of k = ArrayItself /\
                   start + o <= a < start + o + room_for k) \/
      (exists x, role_of (here g) name = (if is_output x then OutputArray else InputArray) /\ In x (formals spec) /\
                 name = formal_name x /\ covers spec (entered g) x a /\
                   address_of g name = word_for spec (entered g) x) \/
      role_of (here g) name = TableArray /\ in_section the_image base false a.
    Proof.
      unfold occupies, address_of. pose proof (array_in_scope g name) as scoped.
      destruct (find_symbol layout name) as [[k o] |] eqn:found; [| injection scoped as _ ->; lia].
      apply found_declared in found as [_ which].
      destruct k as [i [] | | |]; cbv [is_array holding_of as_array] in scoped;
        apply pair_equal_spec in scoped as [-> ->];
        try lia; intros inside.
      - left. eexists _, o. repeat split; try apply inside. destruct which as [_ ?%nth_error_In%(formal_width formed)].
        unfold formal_size in inside. cbn [room_for element_count] in *. lia.
      - right. left. destruct which as [-> listed%nth_error_In]. eexists. do 3 (split; [eassumption || reflexivity |]).
        rewrite known_given, (given_formal formed _ _ listed) in *. auto.
      - left. eexists _, o. now repeat split.
      - right. right. destruct which as (x & (_ & ? & _)%tables_in_place & [= -> -> ->]). auto.
    Qed.

    Lemma occupied_rights name a :
      occupies g name a ->
      may Read a /\
      (start + outgoing <= a < rsp - 8 \/ ~ limit <= a < rsp) /\
      (is_writable (here g) name = true -> may Write a /\ (start <= a < rsp - 8 \/ is_written_by spec (entered g) a)).
    Proof.
      pose proof frame_bounds. unfold is_writable.
      intros [(k & o & -> & ?%layout_in_order & _ & ?) |
        [(x & -> & listed & _ & covered & _) | [-> [? fixed]%may_image]]]%occupied_cases.
      - destruct (may_stack a); [lia |]. repeat split; trivial; lia.
      - pose proof (covered_outside _ _ listed covered) as outside. unfold stack_argument_bytes in outside.
        destruct (ready_arrays _ _ _ (launched_ready _ is_launched) _ _ listed covered) as (? & ? & _).
        split; [assumption | split; [lia |]]. destruct (is_output x) eqn:written; [| discriminate].
        split; [auto | right; now exists x].
      - split; [assumption | split; [| discriminate]]. right. intros ?. apply fixed, may_stack. lia.
    Qed.

    Lemma occupied_in_frame name a :
      occupies g name a -> limit <= a < rsp ->
      exists k o, find_symbol layout name = Some (k, o) /\ holding_of k = ArrayItself /\
        start + o <= a < start + o + room_for k.
    Proof.
      pose proof frame_bounds.
      intros [(k & o & _ & ?) | [(x & _ & listed & _ & covered & _) | [_ [_ fixed]%may_image]]]%occupied_cases ?; eauto.
      - apply (covered_outside _ _ listed) in covered. unfold stack_argument_bytes in *. lia.
      - destruct fixed. apply may_stack. lia.
    Qed.

    Lemma slot_unoccupied name k o other a :
      find_symbol layout name = Some (k, o) -> holding_of k <> ArrayItself -> start + o <= a < start + o + 8 ->
      start + outgoing <= a < rsp - 8 /\ ~ occupies g other a.
    Proof.
      intros found slot ?. pose proof frame_bounds. destruct layout_in_order as (_ & within & apart).
      assert (room_for k = 8) by now destruct k. pose proof (within _ _ _ found). split; [lia |].
      intros (l & p & also & ? & ?)%occupied_in_frame; [| lia].
      destruct (apart _ _ _ _ _ _ found also); [congruence | lia].
    Qed.

    (** What the meaning of a write rests on. *)
    Lemma occupied_twice written other a :
      is_writable (here g) written = true -> occupies g written a -> occupies g other a ->
      affects (here g) written other = true /\ address_of g written = address_of g other.
    Proof.
      intros writable one two. unfold affects. destruct (String.eqb_spec written other) as [<- | different]; [easy |].
      pose proof frame_bounds. destruct layout_in_order as (_ & within & apart).
      assert (limit <= a < rsp \/ ~ limit <= a < rsp) as [|] by lia.
      { apply occupied_in_frame in one as (? & ? & one & _ & ?), two as (? & ? & two & _ & ?); try easy.
        destruct (apart _ _ _ _ _ _ one two); [easy | lia]. }
      destruct (proj2 (proj2 (occupied_rights _ _ one)) writable) as [may_write _]; unfold is_writable, shares in *.
      apply occupied_cases in one as [(? & ? & _ & ?%within & _ & ?) |
        [(x & role & ? & -> & ? & same) | [_ [_ ?]%may_image]]];
        [lia | | easy].
      apply occupied_cases in two as [(? & ? & _ & ?%within & _ & ?) |
        [(y & -> & ? & -> & ? & same') | [_ [_ ?]%may_image]]];
        [lia | | easy].
      rewrite role in *; destruct (is_output x) eqn:output; [| discriminate].
      destruct (ready_apart _ _ _ (launched_ready _ is_launched) x y a) as (sharing & -> & equal); trivial.
      cbn [sharing_allowed same_address here]. now rewrite sharing, same, same', equal, Z.eqb_refl.
    Qed.

    Lemma size_below name : size_of (here g) name < 2 ^ 60.
    Proof.
      pose proof (array_in_scope g name) as scoped.
      destruct (find_symbol layout name) as [[k o] |] eqn:found; [| now injection scoped as _ ->].
      apply found_declared in found as [fine which].
      destruct k as [i [] | | |]; cbv [is_array holding_of as_array] in scoped;
        apply pair_equal_spec in scoped as [_ ->]; try easy.
      1, 2: rewrite known_given; apply (ready_short _ _ _ (launched_ready _ is_launched)), (nth_error_In _ i), which.
      all: apply andb_true_iff in fine as [[?%is_width_bounds ?]%andb_true_iff ?]; nia.
    Qed.
  End Call.
End Procedure.
