(** * Every certified function can be called

    With all the values that its specification admits, whatever their lengths. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Machine Spec.X86.Convention Spec.Guarantee Spec.Function.
From Fieldsmith Require Import Spec.FunctionGuarantee Lifter.LayoutProof Witness.Staging Witness.StagingProof.
From Fieldsmith Require Glue.ArgumentsProof.
Import ListNotations.
Local Open Scope Z_scope.

(** Fifteen arrays of the greatest length fit into memory. *)
Record usual_formals (all : list formal) : Prop := {
  few_formals : (length all <= 15)%nat;
  distinct_formals : NoDup (map formal_name all);
  narrow_formals : forall x, In x all -> (formal_bytes x <= 8)%nat;
  counted_formals : forall how name bytes word count,
    In (Array how name bytes (ForEach word count)) all -> exists size, In (PublicWord word size) all
}.

Lemma well_formed_usual all : (length all <=? 15)%nat = true -> ArgumentsProof.well_formed all -> usual_formals all.
Proof.
  intros few%Nat.leb_le [distinct declared]. split; try assumption.
  - intros x width%declared. enough (Frame.is_width (formal_bytes x) = true) as narrow.
    { revert narrow. generalize (formal_bytes x). intros n. do 9 (destruct n as [| n]; [lia |]). discriminate. }
    destruct x as [| | ? ? ? []]; cbn in width; rewrite ?andb_true_iff in width; tauto.
  - intros how name bytes word count [_ ([other size | |] & ? & same)%existsb_exists]%declared%andb_true_iff; try easy.
    apply String.eqb_eq in same as ->. now exists size.
Qed.

Lemma named_listed {A} (default : A) known name x :
  NoDup (map fst known) -> In (name, x) known -> named default known name = x.
Proof.
  induction known as [| [other y] rest IH]; [easy |]. cbn [map named fst]. intros [fresh distinct]%NoDup_cons_iff.
  intros [[= -> ->] | listed]; [now rewrite String.eqb_refl |].
  destruct (String.eqb_spec other name) as [-> |]; [| auto]. destruct fresh. exact (in_map fst _ _ listed).
Qed.

Lemma numbered_items {A} (items : list A) : map snd (numbered items) = items.
Proof. unfold numbered. generalize O. induction items as [| x rest IH]; intros first; cbn; congruence. Qed.

Lemma elements_in_turn (xs : list Z) : map (fun k => nth k xs 0) (seq 0 (length xs)) = xs.
Proof.
  induction xs as [| x xs IH]; [reflexivity |]. cbn [length seq map]. rewrite <- seq_shift, map_map. now f_equal.
Qed.

Section Staged.
  Variables (t : target) (s : specification) (img : Image.image) (v : values).
  Hypotheses (usual : usual_target t = true) (fits : loadable img = true) (plain : usual_formals (formals s)).
  Hypothesis admitted : admits s v.

  Local Notation own x := (v (formal_name x)).

  Lemma values_in_turn :
    entries v = map (fun x => (formal_name x, own x)) (formals s) /\
    forall x, In x (formals s) ->
      Z.of_nat (length (own x)) = element_count (word_of v) x /\ Z.of_nat (formal_bytes x * length (own x)) < 2 ^ 60 /\
      forall k, 0 <= nth k (own x) 0 < 2 ^ (8 * Z.of_nat (formal_bytes x)).
  Proof.
    destruct admitted as [typing _]. unfold typed in typing.
    assert (names : map fst (entries v) = map formal_name (formals s))
      by (clear - typing; induction typing as [| ? [] ? ? [? _]]; cbn; congruence).
    assert (found : forall name xs, In (name, xs) (entries v) -> v name = xs)
      by (intros; apply named_listed; [rewrite names; apply plain | assumption]).
    clear names plain. induction typing as [| x [name xs] later rest (-> & size & small & range) _ IH]; [easy |].
    destruct IH as [in_turn each]; [auto using in_cons |]. cbn [map]. split.
    - now rewrite <- in_turn, (found _ xs) by now left.
    - intros y [<- | listed]; [rewrite (found _ xs) by now left | auto]. split; [assumption | split; [lia |]].
      intros k. destruct (nth_in_or_default k xs 0) as [inside | ->]; [| lia]. rewrite Forall_forall in range. auto.
  Qed.

  Definition sized (x : formal) : argument := {|
    argument_name := formal_name x;
    passed := match x with
              | Array Reads _ _ _ => InArray | Array Writes _ _ _ => OutArray | Array Updates _ _ _ => InOutArray
              | _ => Scalar
              end;
    element_bytes := formal_bytes x;
    public := match x with PublicWord _ _ => true | _ => false end;
    bounds := repeat (0, 2 ^ (8 * Z.of_nat (formal_bytes x)) - 1) (length (own x))
  |}.

  Let c := {| arguments := map sized (formals s); in_place := may_share s; requires := [];
              ensures := Satisfies (fun _ _ => True) |}.
  Let held i k := match nth_error (formals s) i with Some x => nth k (own x) 0 | None => 0 end.
  Let entry := staged t c img (2 ^ 60) held.

  Lemma sized_fit : arguments_fit (2 ^ 60) (arguments c) = true.
  Proof.
    unfold arguments_fit. cbn [arguments c]. pose proof (few_formals _ plain).
    rewrite !andb_true_iff, !Z.leb_le, Zlength_correct, map_length, forallb_forall. unfold arrays_start.
    repeat split; try lia. intros ? (x & <- & (_ & ? & _)%values_in_turn)%in_map_iff. apply Z.leb_le.
    unfold array_bytes. cbn [sized bounds element_bytes]. rewrite repeat_length. destruct (passed _); lia.
  Qed.

  Lemma staged_formal x k : In x (formals s) -> (k < length (own x))%nat ->
    match x with
    | Array _ _ bytes _ => peek (memory entry) (word_for t s entry x + Z.of_nat bytes * Z.of_nat k) bytes =
      nth k (own x) 0
    | _ => word_for t s entry x = nth 0 (own x) 0
    end.
  Proof.
    intros listed ?. destruct (In_nth_error _ _ listed) as [i at_i].
    assert (word : word_named t s entry (formal_name x) = argument_word (abi t) entry i).
    { apply named_listed; [| apply in_map_iff; exists (i, x); now rewrite in_numbered].
      rewrite map_map, (map_ext _ (fun y => formal_name (snd y))), <- map_map, numbered_items by now intros [].
      apply plain. }
    pose proof (staged_element t c img _ held usual sized_fit i (sized x) k (map_nth_error _ _ _ at_i)) as element.
    cbn [sized bounds element_bytes] in element. rewrite repeat_length in element. fold entry in element.
    specialize (element ltac:(assumption) (narrow_formals _ plain _ listed)). unfold held in element at 1.
    rewrite at_i, (Z.mod_small (nth _ _ _)) in element by now apply values_in_turn.
    destruct x as [| | []]; cbn [word_for formal_name] in *; rewrite word; try rewrite (Z.mul_comm _ (Z.of_nat k));
      exact element.
  Qed.

  Lemma staged_length x : In x (formals s) -> length_of t s entry x = length (own x).
  Proof.
    intros listed. unfold length_of. apply Nat2Z.inj_iff. rewrite <- (Nat2Z.id (length _)). do 2 f_equal.
    rewrite (proj1 (proj2 values_in_turn x listed)). destruct x as [| | how name bytes [| word count]]; try reflexivity.
    cbn [element_count]. f_equal. destruct (counted_formals _ plain _ _ _ _ _ listed) as [size counter].
    rewrite (named_listed _ _ _ (word_for t s entry (PublicWord word size))).
    - destruct (proj2 values_in_turn _ counter) as [one _]. cbn [element_count] in one.
      rewrite (staged_formal _ O counter) by lia. unfold word_of. cbn [formal_name]. now destruct (v word).
    - unfold public_arguments. rewrite map_map. apply plain.
    - apply in_map_iff. now exists (PublicWord word size).
  Qed.

  Lemma staged_values : on_entry t s entry = v.
  Proof.
    transitivity (Values (entries v)); [| now destruct v]. unfold on_entry. f_equal. rewrite (proj1 values_in_turn).
    apply map_ext_in. intros x listed. unfold contents_of. f_equal. rewrite (staged_length _ listed).
    pose proof (fun k => staged_formal x k listed) as element. destruct (proj2 values_in_turn _ listed) as [size _].
    destruct x; cbn [element_count] in size.
    1, 2: rewrite (element O) by lia; destruct (v _) as [| ? []]; cbn [length] in size; (reflexivity || lia).
    etransitivity; [| apply elements_in_turn]. apply map_ext_in. intros k ?%in_seq. apply element. lia.
  Qed.

  Lemma any_elements first args : (forall a, In a args -> exists x, a = sized x) ->
    within (flat_map bounds (filter is_read args))
      (map (element_value (abi t) entry (memory entry))
           (flat_map (fun '(i, a) => if is_read a then map (fun k => (i, a, k)) (seq 0 (length (bounds a))) else [])
                     (combine (seq first (length args)) args))).
  Proof.
    revert first. induction args as [| a rest IH]; intros first all; [constructor |].
    cbn [length seq combine flat_map filter]. specialize (IH (S first) (fun a listed => all a (or_intror listed))).
    destruct (is_read a); [| assumption]. cbn [flat_map]. rewrite map_app, map_map. apply Forall2_app; [| assumption].
    destruct (all a (or_introl eq_refl)) as [x ->]. cbn [bounds sized]. rewrite repeat_length. generalize O.
    induction (length (own x)) as [| n shorter]; intros k; constructor; [| apply shorter].
    cbn [fst snd element_value]. change (element_bytes (sized x)) with (formal_bytes x).
    enough (forall e, 0 <= e < 2 ^ (8 * Z.of_nat (formal_bytes x)) -> 0 <= e <= 2 ^ (8 * Z.of_nat (formal_bytes x)) - 1)
      as narrow by (apply narrow; destruct (passed _);
        [apply Z.mod_pos_bound; lia | apply SymbolicByteProof.peek_bounds ..]).
    lia.
  Qed.

  Theorem function_can_be_called : exists base entry, function_called t s img base entry /\ on_entry t s entry = v.
  Proof.
    exists section_base, entry. split; [| exact staged_values]. split; [| reflexivity | now rewrite staged_values].
    replace (shape t s entry) with c.
    - apply staged_called; auto using sized_fit. split; [| constructor]. apply any_elements.
      intros a (x & <- & _)%in_map_iff. now exists x.
    - unfold shape, c. f_equal. apply map_ext_in. intros x listed. unfold as_argument. now rewrite staged_length.
  Qed.
End Staged.
