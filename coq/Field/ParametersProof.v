(** * From a contract over named numbers to a specification

    A contract finds a number by its position among all the inputs or outputs, and a specification by its
    name. [parameters_meet] does that bookkeeping once, for any [function_contract]. *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Contract Spec.Signature Spec.Function Procedure.Language Procedure.Meaning.
Import ListNotations.
Local Open Scope Z_scope.

Lemma within_length intervals xs : within intervals xs -> length xs = length intervals.
Proof. induction 1; cbn; congruence. Qed.

Lemma weighted_sum_prefix more : forall weights xs, (length weights <= length xs)%nat ->
  weighted_sum weights (xs ++ more) = weighted_sum weights xs.
Proof. induction weights as [| w weights IH]; intros [| x xs] ?; cbn in *; rewrite ?IH; trivial; lia. Qed.

Lemma typed_elements word formals (v : values) x :
  typed word formals v -> NoDup (map formal_name formals) -> In x formals ->
  Z.of_nat (length (v (formal_name x))) = element_count word x /\
  Forall (fun e => 0 <= e < 2 ^ (8 * Z.of_nat (formal_bytes x))) (v (formal_name x)).
Proof.
  unfold typed, elements_of. induction 1 as [| y [name xs] formals rest (-> & ?) _ IH]; [easy |].
  cbn [map named]. intros [fresh distinct]%NoDup_cons_iff [-> | listed]; [now rewrite String.eqb_refl |].
  destruct (String.eqb_spec (formal_name y) (formal_name x)) as [same | _]; [| auto].
  destruct fresh. rewrite same. now apply in_map.
Qed.

Lemma distinct_filter {A B} (name : A -> B) keep xs : NoDup (map name xs) -> NoDup (map name (filter keep xs)).
Proof.
  induction xs as [| x xs IH]; [easy |]. cbn. intros [fresh ?]%NoDup_cons_iff. destruct (keep x); [constructor |]; auto.
  now intros (y & same & [listed%(in_map name) _]%filter_In)%in_map_iff; rewrite same in listed.
Qed.

Definition number (v : values) (y : parameter) : Z := weighted_sum (value_weights y) (v (parameter_name y)).

Definition fits (v : values) (y : parameter) : Prop :=
  within (bounds (as_argument y)) (v (parameter_name y)) /\
  match value_limit y with Some bound => number v y < bound | None => True end.

Definition declares (x : formal) (y : parameter) : Prop :=
  formal_name x = parameter_name y /\ (forall v, describes v x (as_argument y)) /\
  (length (value_weights y) <= length (bounds (as_argument y)))%nat.

Section Counted.
  Variables (counted : argument -> bool) (v : values).

  Definition those (parameters : list parameter) : list parameter :=
    filter (fun y => counted (as_argument y)) parameters.
  Let joined (parameters : list parameter) : list Z := flat_map (fun y => v (parameter_name y)) (those parameters).
  Let sized (y : parameter) : Prop := length (v (parameter_name y)) = length (bounds (as_argument y)).

  Lemma number_at_position parameters y :
    NoDup (map parameter_name parameters) -> Forall sized (those parameters) -> In y (those parameters) ->
    (length (value_weights y) <= length (bounds (as_argument y)))%nat ->
    weighted_sum (value_weights y) (skipn (position counted parameters y) (joined parameters)) = number v y.
  Proof.
    intros distinct sizes listed short. induction parameters as [| z rest IH]; [easy |].
    apply NoDup_cons_iff in distinct as [fresh distinct]. unfold joined, those in *. cbn [position filter] in *.
    assert (later : In y (those rest) -> String.eqb (parameter_name z) (parameter_name y) = false).
    { intros [named%(in_map parameter_name) _]%filter_In. apply String.eqb_neq.
      intros same. now rewrite same in fresh. }
    destruct (counted (as_argument z)); [| rewrite later; auto].
    apply Forall_cons_iff in sizes as [size sizes]. cbn [flat_map]. destruct listed as [-> | listed].
    - rewrite String.eqb_refl. apply weighted_sum_prefix. now rewrite size.
    - rewrite later, <- size, skipn_app, skipn_all2, Nat.add_comm, Nat.add_sub by (assumption || lia). auto.
  Qed.

  Lemma within_joined parameters : Forall sized (those parameters) ->
    within (flat_map bounds (filter counted (map as_argument parameters))) (joined parameters) <->
    Forall (fun y => within (bounds (as_argument y)) (v (parameter_name y))) (those parameters).
  Proof.
    unfold joined, those. induction parameters as [| y rest IH]; cbn [map filter]; [split; constructor |].
    destruct (counted (as_argument y)); [| assumption]. intros [size sizes]%Forall_cons_iff.
    cbn [flat_map]. rewrite Forall_cons_iff, <- IH by assumption. split; [| intros []; now apply Forall2_app].
    intros (xs & more & first & others & same)%Forall2_app_inv_l.
    apply (f_equal (fun l => (firstn (length xs) l, skipn (length xs) l))) in same.
    rewrite (within_length _ _ first) in same at 1 2. rewrite <- size in same.
    rewrite !firstn_app, !skipn_app, !Nat.sub_diag, !firstn_all, !skipn_all, !firstn_O, !app_nil_r in same.
    now injection same as -> ->.
  Qed.

  Lemma limits_true ins outs term parameters :
    Forall (fun y => term_value ins outs (term y) = number v y) (those parameters) ->
    Forall (condition_true ins outs) (limits counted term parameters) <->
    Forall (fun y => match value_limit y with Some bound => number v y < bound | None => True end) (those parameters).
  Proof.
    unfold limits. fold (those parameters). induction 1 as [| y rest located _ IH]; [split; constructor |].
    cbn [flat_map]. rewrite Forall_app, Forall_cons_iff, IH. destruct (value_limit y); [| now intuition].
    rewrite Forall_cons_iff. cbn. rewrite located. intuition (auto || lia).
  Qed.
End Counted.

Lemma declared_inputs s parameters (v : values) : Forall2 declares (formals s) parameters ->
  kernel_inputs s v = flat_map (fun y => v (parameter_name y)) (those is_read parameters).
Proof.
  unfold kernel_inputs, those, is_read. induction 1 as [| x y ? ? (name & described & _) _ IH]; [reflexivity |].
  cbn [flat_map filter]. destruct (described v) as [-> _]. rewrite IH, name. now destruct x as [| | []].
Qed.

Lemma declared_outputs formals parameters : Forall2 declares formals parameters ->
  Forall2 declares (filter is_output formals) (those is_written parameters).
Proof.
  unfold those, is_written. induction 1 as [| x y ? ? declared _ IH]; [constructor |]. cbn [filter].
  destruct (proj1 (proj2 declared) (Values [])) as [-> _]. destruct x as [| | []]; cbn; auto.
Qed.

Lemma declared_names formals parameters : Forall2 declares formals parameters ->
  map formal_name formals = map parameter_name parameters.
Proof. induction 1 as [| ? ? ? ? [? _]]; cbn; congruence. Qed.

Lemma declared_by formals parameters y : Forall2 declares formals parameters -> In y parameters ->
  exists x, In x formals /\ declares x y.
Proof. induction 1 as [| x ? ? ? ? _ IH]; [easy |]. intros [-> | (z & ? & ?)%IH]; [exists x | exists z]; cbn; auto. Qed.

(** The inputs must fit their parameters. In return the outputs fit theirs, and the claims hold of their numbers. *)
Theorem parameters_meet aliasing parameters reads writes claims s :
  those is_read parameters = reads -> those is_written parameters = writes ->
  nodup string_dec (map parameter_name parameters) = map parameter_name parameters ->
  (may_share s = true -> aliasing = true) -> Forall2 declares (formals s) parameters ->
  (forall before, admits s before -> Forall (fits before) reads /\
     forall after ins outs, Forall (fits after) writes ->
       Forall (fun y => term_value ins outs (given parameters y) = number before y) reads ->
       Forall (fun y => term_value ins outs (returned parameters y) = number after y) writes ->
       Forall (claim_true ins outs) claims -> promises s before after 0) ->
  kernel_meets (Straight (function_contract aliasing parameters [] claims)) s.
Proof.
  intros <- <- names shared declared meets before admitted. destruct (meets _ admitted) as [fit promised].
  assert (distinct : NoDup (map parameter_name parameters)) by (rewrite <- names; apply NoDup_nodup).
  assert (located : forall counted (v : values),
    Forall (fun y => length (v (parameter_name y)) = length (bounds (as_argument y))) (those counted parameters) ->
    Forall (fun y => weighted_sum (value_weights y) (skipn (position counted parameters y)
                       (flat_map (fun y => v (parameter_name y)) (those counted parameters))) = number v y)
      (those counted parameters)).
  { intros counted v sizes. apply Forall_forall. intros y listed. apply number_at_position; trivial.
    now apply filter_In in listed as [(x & _ & _ & _ & ?)%(declared_by _ _ _ declared) _]. }
  apply Forall_and_inv in fit as [bounded limited].
  pose proof (Forall_impl _ (fun y => within_length _ _) bounded) as sizes.
  cbn [contract_for function_contract arguments in_place]. rewrite (declared_inputs _ _ _ declared).
  split; [exact I |]. split; [clear - declared; induction declared as [| ? ? ? ? (_ & ? & _)]; constructor; auto |].
  split; [assumption |]. split.
  - split; [now apply within_joined |]. cbn [requires function_contract]. rewrite app_nil_r.
    apply (limits_true is_read before); [now apply (located is_read) | assumption].
  - intros after typed_after. apply declared_outputs in declared as outputs.
    replace (kernel_outputs s after) with (flat_map (fun y => after (parameter_name y)) (those is_written parameters)).
    2: { rewrite flat_map_concat_map, <- (map_map parameter_name after), <- (declared_names _ _ outputs).
         unfold kernel_outputs. clear. induction (formals s) as [| x ? IH]; [reflexivity |].
         cbn [flat_map filter]. rewrite <- IH. now destruct (is_output x). }
    assert (written : Forall (fun y => length (after (parameter_name y)) = length (bounds (as_argument y)))
                        (those is_written parameters)).
    { apply Forall_forall. intros y (x & listed & <- & described & _)%(declared_by _ _ _ outputs).
      destruct (typed_elements _ _ _ x typed_after) as [size _]; trivial.
      - apply distinct_filter. now rewrite (declared_names _ _ declared).
      - destruct (described before) as (_ & _ & _ & ?). lia. }
    intros [bounded_after%within_joined [claimed limited_after]%Forall_app]; [| assumption].
    eapply promised; [| now apply (located is_read) | now apply (located is_written) | exact claimed].
    apply Forall_and; [assumption |]. rewrite Forall_map in limited_after.
    eapply limits_true; [| exact limited_after]. now apply (located is_written).
Qed.
