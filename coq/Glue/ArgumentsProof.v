(** * The arguments of a call, by name and by number

    A specification names its parameters, and a contract numbers its arguments. Where the one [describes] the other,
    they agree on the arrays and on the values. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image Spec.X86.Convention.
From Fieldsmith Require Import Spec.Guarantee Spec.Function Spec.FunctionGuarantee Lifter.SymbolicByteProof.
From Fieldsmith Require Import Lifter.SymbolicMemoryProof Lifter.LayoutProof Procedure.Meaning Glue.Lines Glue.Frame.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Lists with keys *)

Lemma distinct_keys {A B} (key : A -> B) items x y :
  NoDup (map key items) -> In x items -> In y items -> key x = key y -> x = y.
Proof.
  induction items as [| first rest IH]; [easy |]. cbn [map].
  intros [fresh ?]%NoDup_cons_iff [-> | ?] [-> | ?] same; auto;
    destruct fresh; [rewrite same | rewrite <- same]; now apply in_map.
Qed.

Lemma named_map {A B} (key : A -> string) (f : A -> B) default items x :
  In x items -> (forall y, In y items -> key y = key x -> y = x) ->
  named default (map (fun y => (key y, f y)) items) (key x) = f x.
Proof.
  induction items as [| first rest IH]; [easy |]. intros listed only. cbn [map named].
  destruct (String.eqb_spec (key first) (key x)) as [same | other]; [now rewrite (only first (or_introl eq_refl)) |].
  apply IH; [destruct listed; congruence | auto using in_cons].
Qed.

Lemma named_listed {A} (default : A) items name x :
  NoDup (map fst items) -> In (name, x) items -> named default items name = x.
Proof.
  induction items as [| [other y] rest IH]; [easy |]. cbn [map named fst].
  intros [fresh ?]%NoDup_cons_iff [[= -> ->] | later].
  - now rewrite String.eqb_refl.
  - destruct (String.eqb_spec other name) as [-> |]; [| auto]. now destruct fresh; apply (in_map fst _ _ later).
Qed.

Lemma numbered_items {A} (items : list A) : map snd (numbered items) = items.
Proof.
  unfold numbered. generalize O. induction items as [| x items IH]; intros first; cbn; [| rewrite IH]; reflexivity.
Qed.

Lemma numbered_names {B} (f : nat -> formal -> B) all :
  map fst (map (fun '(i, x) => (formal_name x, f i x)) (numbered all)) = map formal_name all.
Proof. rewrite <- (numbered_items all) at 2. rewrite !map_map. now apply map_ext; intros []. Qed.

Lemma Forall2_nth {A B} (R : A -> B -> Prop) xs ys :
  Forall2 R xs ys -> forall i, match nth_error xs i, nth_error ys i with
                               | Some x, Some y => R x y | None, None => True | _, _ => False
                               end.
Proof. induction 1 as [| x y xs ys ? _ IH]; intros [| i]; cbn [nth_error]; trivial. apply IH. Qed.

Lemma Forall2_mapped {A B} (R : A -> B -> Prop) (f : A -> B) xs :
  Forall2 R xs (map f xs) <-> forall x, In x xs -> R x (f x).
Proof.
  rewrite <- Forall_forall. induction xs as [| x xs IH]; [split; constructor |].
  split; inversion 1; subst; constructor; tauto.
Qed.

(** ** Parameters that pass the tests *)

Definition well_formed (all : list formal) : Prop :=
  NoDup (map formal_name all) /\ forall x, In x all -> is_well_declared all (Parameter_ 0 x) = true.

Lemma first_objection_app first second :
  first_objection (first ++ second) = None -> first_objection first = None /\ first_objection second = None.
Proof. induction first as [| [] first IH]; easy. Qed.

Lemma first_objection_demand condition why : first_objection (demand condition why) = None -> condition = true.
Proof. now destruct condition. Qed.

Lemma declaration_tests_sound all declared :
  first_objection (declaration_tests all declared) = None ->
  NoDup (map fst declared) /\ forall name k, In (name, k) declared -> is_well_declared all k = true.
Proof.
  induction declared as [| [name k] rest IH]; [now repeat constructor |]. cbn [declaration_tests].
  intros [fresh%first_objection_demand [?%first_objection_demand [? ?]%IH]%first_objection_app]%first_objection_app.
  split.
  - constructor; [| assumption]. intros listed. apply negb_true_iff, not_true_iff_false in fresh.
    apply fresh, existsb_exists. exists name. now rewrite String.eqb_refl.
  - intros ? ? [[= <- <-] | ?]; eauto.
Qed.

Lemma in_parameter_symbols all i x :
  nth_error all i = Some x -> In (formal_name x, Parameter_ i x) (parameter_symbols all).
Proof. intros ?%in_numbered. apply in_map_iff. now exists (i, x). Qed.

Lemma parameters_well_formed all more :
  first_objection (declaration_tests all (parameter_symbols all ++ more)) = None -> well_formed all.
Proof.
  intros [distinct declared]%declaration_tests_sound. split.
  - rewrite map_app in distinct. unfold parameter_symbols in distinct. rewrite numbered_names in distinct.
    revert distinct. induction (map fst more) as [| name rest IH];
      [now rewrite app_nil_r | now intros ?%NoDup_remove_1%IH].
  - intros x [i ?%in_parameter_symbols]%In_nth_error. apply (declared (formal_name x) (Parameter_ i x)), in_or_app.
    auto.
Qed.

Lemma is_width_bounds bytes : is_width bytes = true -> (1 <= bytes <= 8)%nat.
Proof. do 9 (destruct bytes as [| bytes]; [discriminate || lia |]). discriminate. Qed.

Lemma has_public_word_sound all name : has_public_word all name = true -> exists bytes, In (PublicWord name bytes) all.
Proof.
  intros ([other bytes | |] & ? & same)%existsb_exists; try discriminate. apply String.eqb_eq in same as ->. eauto.
Qed.

Section WellFormed.
  Context {all : list formal} (formed : well_formed all).

  Lemma same_name x y : In x all -> In y all -> formal_name x = formal_name y -> x = y.
  Proof. apply distinct_keys, formed. Qed.

  Lemma formal_width x : In x all -> (1 <= formal_bytes x <= 8)%nat.
  Proof.
    intros declared%formed. apply is_width_bounds.
    destruct x as [| | ? ? ? []]; cbn [is_well_declared] in declared; rewrite ?andb_true_iff in declared; tauto.
  Qed.

  (** Only the public words count elements. *)
  Lemma same_count one other x :
    In x all -> (forall name bytes, In (PublicWord name bytes) all -> one name = other name) ->
    element_count one x = element_count other x.
  Proof.
    intros declared%formed same. destruct x as [| | ? ? ? []]; try reflexivity.
    apply andb_true_iff in declared as [_ [? ?]%has_public_word_sound]. cbn [element_count]. f_equal. eauto.
  Qed.

  Lemma count_positive given x :
    In x all -> (forall name bytes, In (PublicWord name bytes) all -> 0 <= given name) -> 0 <= element_count given x.
  Proof.
    intros declared%formed positive. destruct x as [| | ? ? ? []]; try easy; cbn [is_well_declared element_count] in *.
    - now apply andb_true_iff in declared as [_ ?%Z.leb_le].
    - apply andb_true_iff in declared as [[_ ?%Z.leb_le]%andb_true_iff [? ?%positive]%has_public_word_sound]. nia.
  Qed.
End WellFormed.

(** ** One call *)

(** What follows holds in any convention. Where none is named, it is that of glue. *)
Existing Class convention.
#[export] Existing Instance system_v_no_red_zone.

Definition glue_target {calling : convention} (has : feature -> bool) (bytes : Z) : target :=
  {| abi := calling; has_feature := has; stack_bytes := bytes |}.

(** For what depends only on the convention. *)
Definition any_target {calling : convention} : target := glue_target (fun _ => false) 0.

Notation word_for := (word_for any_target).
Notation public_arguments := (public_arguments any_target).
Notation contents_of := (contents_of any_target).
Notation on_entry := (on_entry any_target).
Notation on_return := (on_return any_target).
Notation nth_word := (argument_word (_ : convention)).

Definition given {calling : convention} (s : specification) (entry : machine) : string -> Z :=
  named 0 (public_arguments s entry).

Definition covers {calling : convention} (s : specification) (entry : machine) (x : formal) (a : Z) : Prop :=
  match x with
  | Array _ _ _ _ => word_for s entry x <= a < word_for s entry x + formal_size (given s entry) x
  | _ => False
  end.

Definition narrowed (x : formal) (raw : Z) : Z :=
  match x with Array _ _ _ _ => raw | _ => low_bytes (formal_bytes x) raw end.

Lemma low_bytes_bounds bytes x : 0 <= low_bytes bytes x < 2 ^ (8 * Z.of_nat bytes).
Proof. apply Z.mod_pos_bound, span_positive. Qed.

Section Call.
  Context {calling : convention} {s : specification} (formed : well_formed (formals s)) (entry : machine).

  Lemma word_for_nth i x : nth_error (formals s) i = Some x -> word_for s entry x = narrowed x (nth_word entry i).
  Proof.
    intros found. replace (nth_word entry i) with (word_named any_target s entry (formal_name x)); [now destruct x |].
    apply named_listed; [rewrite numbered_names; apply formed |]. apply in_map_iff. exists (i, x).
    now rewrite in_numbered.
  Qed.

  Lemma given_formal x :
    In x (formals s) -> given s entry (formal_name x) = match x with SecretWord _ _ => 0 | _ => word_for s entry x end.
  Proof.
    intros ?. apply (named_map formal_name (fun x => match x with SecretWord _ _ => 0 | _ => _ end));
      eauto using same_name.
  Qed.

  Lemma given_word name bytes :
    In (PublicWord name bytes) (formals s) -> given s entry name = word_for s entry (PublicWord name bytes).
  Proof. apply (given_formal (PublicWord name bytes)). Qed.

  Lemma contents_named mem some x :
    incl some (formals s) -> In x some ->
    Values (map (contents_of s entry mem) some) (formal_name x) = snd (contents_of s entry mem x).
  Proof.
    intros ? ?. apply (named_map formal_name (fun x => snd (contents_of s entry mem x))); eauto using same_name.
  Qed.

  Lemma public_word_given name bytes :
    In (PublicWord name bytes) (formals s) -> word_of (on_entry s entry) name = given s entry name.
  Proof.
    intros listed. unfold word_of, FunctionGuarantee.on_entry.
    rewrite (given_word _ _ listed). exact (f_equal (hd 0) (contents_named _ _ _ (incl_refl _) listed)).
  Qed.

  Lemma count_given x : In x (formals s) ->
    element_count (word_of (on_entry s entry)) x = element_count (given s entry) x.
  Proof. intros ?. apply (same_count formed); eauto using public_word_given. Qed.

  Lemma given_count_positive x : In x (formals s) -> 0 <= element_count (given s entry) x.
  Proof.
    intros ?. apply (count_positive formed); [assumption |]. intros name bytes listed.
    rewrite (given_word _ _ listed). apply low_bytes_bounds.
  Qed.

  Lemma same_contents one other x :
    (forall a, covers s entry x a -> one a = other a) -> contents_of s entry one x = contents_of s entry other x.
  Proof.
    intros same. destruct x as [| | how name bytes count]; try reflexivity. apply (f_equal (pair name)), map_ext_in.
    intros k [_ inside]%in_seq. apply peek_same. intros a ?. apply same.
    unfold covers, formal_size, length_of, given in *. cbn [formal_bytes]. nia.
  Qed.

  Definition not_too_long : Prop := forall x, In x (formals s) -> formal_size (given s entry) x < 2 ^ 60.

  Lemma contents_typed mem some :
    not_too_long -> incl some (formals s) ->
      typed (word_of (on_entry s entry)) some (Values (map (contents_of s entry mem) some)).
  Proof.
    intros short included. apply Forall2_mapped. intros x listed%included. unfold FunctionGuarantee.contents_of.
    rewrite (count_given _ listed). split; [reflexivity |]. pose proof (given_count_positive _ listed).
    split; [| split; [now apply short |]]; destruct x; try reflexivity;
      try (repeat constructor; apply low_bytes_bounds).
    - rewrite map_length, seq_length. now apply Z2Nat.id.
    - apply Forall_map, Forall_forall. intros. apply peek_bounds.
  Qed.

  Lemma admitted_length : admits s (on_entry s entry) -> not_too_long.
  Proof.
    intros [typing _] x listed. destruct (proj1 (Forall2_mapped _ _ _) typing x listed) as (_ & _ & short & _).
    now rewrite count_given in short.
  Qed.

  (** ** Beside a contract *)

  Variables (has : feature -> bool) (bytes : Z) (c : contract).
  Hypothesis described : Forall2 (describes (on_entry s entry)) (formals s) (arguments c).

  Local Notation t := (glue_target has bytes).

  Lemma described_array i x a address :
    nth_error (formals s) i = Some x -> describes (on_entry s entry) x a ->
    is_written a = is_output x /\
    (in_range (nth_word entry i) (array_bytes a) address <-> covers s entry x address) /\
    (covers s entry x address -> nth_word entry i = word_for s entry x).
  Proof.
    intros found (how & width & _ & count). rewrite count_given in count by eauto using nth_error_In.
    unfold is_written, array_bytes, in_range, covers, formal_size. rewrite how, width, count, (word_for_nth _ _ found).
    destruct x as [| | []]; cbn [as_passing narrowed is_output]; lia.
  Qed.

  Lemma in_array_covered i a address :
    in_array t c entry i a address ->
    exists x, nth_error (formals s) i = Some x /\ covers s entry x address /\ is_written a = is_output x /\
              nth_word entry i = word_for s entry x.
  Proof.
    intros [found inside]. pose proof (Forall2_nth _ _ _ described i) as pair. rewrite found in pair.
    destruct (nth_error (formals s) i) as [x |] eqn:listed; [exists x | easy].
    pose proof (described_array _ _ _ address listed pair). tauto.
  Qed.

  Lemma covered_in_array x address :
    In x (formals s) -> covers s entry x address ->
    exists i a, nth_error (formals s) i = Some x /\ in_array t c entry i a address /\ is_written a = is_output x /\
                nth_word entry i = word_for s entry x.
  Proof.
    intros [i listed]%In_nth_error inside. pose proof (Forall2_nth _ _ _ described i) as pair. rewrite listed in pair.
    unfold in_array. destruct (nth_error (arguments c) i) as [a |] eqn:found; [exists i, a | easy].
    pose proof (described_array _ _ _ address listed pair). tauto.
  Qed.

  Lemma in_stack_slots address :
    0 <= bytes -> 0 <= home_bytes calling ->
    in_stack t c entry address <->
      entry_rsp entry - bytes <= address < entry_rsp entry + stack_slot calling (length (formals s)).
  Proof.
    unfold in_stack, in_own_stack, in_range, stack_slot.
    replace (length (arguments c)) with (length (formals s)) by (clear - described; induction described; cbn; auto).
    cbn [glue_target abi stack_bytes]. lia.
  Qed.

  Lemma element_values mem (chosen : argument -> bool) (wanted : formal -> bool) :
    (forall x a, passed a = as_passing x -> chosen a = wanted x) ->
    map (element_value (abi t) entry mem) (elements chosen (arguments c)) =
    flat_map (fun x => if wanted x then snd (contents_of s entry mem x) else []) (formals s).
  Proof.
    intros agree. unfold elements, numbered.
    enough (general : forall xs args, Forall2 (describes (on_entry s entry)) xs args -> forall first,
              (forall j x, nth_error xs j = Some x -> nth_error (formals s) (first + j) = Some x) ->
              map (element_value (abi t) entry mem)
                  (flat_map (fun '(i, a) => if chosen a then map (fun k => (i, a, k)) (seq 0 (length (bounds a)))
                    else [])
                            (List.combine (seq first (length args)) args)) =
              flat_map (fun x => if wanted x then snd (contents_of s entry mem x) else []) xs) by now apply general.
    induction 1 as [| x a xs args (how & width & _ & count) _ IH]; intros first part; [reflexivity |].
    cbn [length seq List.combine flat_map]. rewrite map_app, IH, (agree _ _ how).
    2: { intros j y ?. rewrite Nat.add_succ_comm. now apply part. }
    f_equal. destruct (wanted x); [| reflexivity]. specialize (part O x eq_refl). rewrite Nat.add_0_r in part.
    rewrite count_given in count by eauto using nth_error_In.
    replace (length (bounds a)) with (length_of any_target s entry x) by (unfold length_of, given in *; lia).
    rewrite map_map. unfold element_value, FunctionGuarantee.contents_of. rewrite how, width, (word_for_nth _ _ part).
    destruct x as [| | []]; try reflexivity; apply map_ext; intros; cbn [as_passing]; now rewrite Z.mul_comm.
  Qed.

  Lemma inputs_described : input_values (abi t) entry c = kernel_inputs s (on_entry s entry).
  Proof.
    unfold input_values. rewrite
      (element_values _ _ (fun x => match x with Array Writes _ _ _ => false | _ => true end)).
    - unfold kernel_inputs. rewrite !flat_map_concat_map. f_equal. apply map_ext_in. intros x listed.
      unfold FunctionGuarantee.on_entry. rewrite (contents_named _ _ _ (incl_refl _) listed).
      now destruct x as [| | []].
    - unfold is_read. now intros [| | []] a ->.
  Qed.

  Lemma outputs_described final : output_values (abi t) entry c final = kernel_outputs s (on_return s entry final).
  Proof.
    unfold output_values. rewrite (element_values _ _ is_output).
    - unfold kernel_outputs. rewrite !flat_map_concat_map. f_equal. apply map_ext_in. intros x listed.
      destruct (is_output x) eqn:written; [| reflexivity]. symmetry. apply contents_named; [apply incl_filter |].
      now apply filter_In.
    - unfold is_written. now intros [| | []] a ->.
  Qed.

  Lemma same_public_arguments other :
    entry_rsp entry = entry_rsp other -> public_arguments s entry = public_arguments s other ->
    (forall i x, nth_error (formals s) i = Some x -> word_for s other x = narrowed x (nth_word other i)) ->
    same_in_public t c entry other.
  Proof.
    intros ? same other_words.
    assert (agree : forall i a, nth_error (arguments c) i = Some a -> exists x, describes (on_entry s entry) x a /\
              match x with SecretWord _ _ => True | _ =>
                narrowed x (nth_word entry i) = narrowed x (nth_word other i) end).
    { intros i a found. pose proof (Forall2_nth _ _ _ described i) as pair. rewrite found in pair.
      destruct (nth_error (formals s) i) as [x |] eqn:listed; [exists x | easy]. split; [assumption |].
      rewrite <- (word_for_nth _ _ listed), <- (other_words _ _ listed).
      pose proof (ext_in_map same x (nth_error_In _ _ listed)) as equal%(f_equal snd). now destruct x. }
    split; [assumption | split].
    - intros i a (x & (-> & _) & ?)%agree. now destruct x.
    - intros [[i a] k] ([j b] & found%in_numbered & listed)%in_flat_map.
      destruct (public b) eqn:visible, (is_read b); try easy. apply in_map_iff in listed as (index & [= -> -> _] & _).
      apply agree in found as (x & (how & width & shown & _) & ?). unfold element_value. rewrite how, width.
      destruct x; [assumption | congruence ..].
  Qed.
End Call.

Lemma glue_slots all : stack_slot system_v_no_red_zone (length all) = 8 + stack_argument_bytes all.
Proof. reflexivity. Qed.

Lemma in_stack_range {s} entry has bytes c :
  Forall2 (describes (on_entry s entry)) (formals s) (arguments c) -> forall address, 0 <= bytes ->
  in_stack (glue_target has bytes) c entry address <->
    entry_rsp entry - bytes <= address < entry_rsp entry + 8 + stack_argument_bytes (formals s).
Proof. intros described address ?. now rewrite (in_stack_slots _ _ _ _ described), glue_slots, Z.add_assoc. Qed.
