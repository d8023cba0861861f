(** * The inlined program computes what the network does *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Base.ZMap.
From Fieldsmith Require Import Spec.Ir Formula.Forall2Proof Formula.Inline.
Import ListNotations.
Local Open Scope Z_scope.

(** The operand has the value [x], and keeps it while only variables from [next] on are assigned. *)
Definition settled (next : var) (env : environment) (a : operand) (x : Z) : Prop :=
  match a with Var v => v < next /\ env v = x | Const c => c = x end.

Definition keeps (next : var) (env : environment) (later : var) (env' : environment) : Prop :=
  forall a x, settled next env a x -> settled later env' a x.

(** Under the [names], the [outer] environment holds the [inner] one. *)
Definition mirrors (next : var) (outer : environment) (names : renaming) (inner : environment) : Prop :=
  forall a, settled next outer (renamed names a) (operand_value inner a).

Lemma settled_value next env a x : settled next env a x -> operand_value env a = x.
Proof. destruct a; cbn; tauto. Qed.

Lemma update_keeps next env x later : next <= later -> keeps next env later (update env next x).
Proof.
  intros ? [v | c] y; cbn; [| auto]. unfold update. destruct (Z.eqb_spec v next); lia.
Qed.

Lemma mirrors_add next outer names inner v a x :
  mirrors next outer names inner -> settled next outer a x ->
  mirrors next outer (ZMap.add v a names) (update inner v x).
Proof.
  intros mirrored new [u | c]; [| reflexivity]. cbn [renamed operand_value]. unfold update. rewrite ZMap.find_add.
  destruct (u =? v); [exact new | exact (mirrored (Var u))].
Qed.

Lemma mirrors_assign next outer names inner v x later : next < later ->
  mirrors next outer names inner ->
  mirrors later (update outer next x) (ZMap.add v (Var next) names) (update inner v x).
Proof.
  intros ? mirrored. apply mirrors_add.
  - intro a. apply update_keeps; [lia | apply mirrored].
  - cbn. unfold update. now rewrite Z.eqb_refl.
Qed.

Lemma rename_statement_sound names next s outer inner : mirrors next outer names inner ->
  let outer' := run_statement outer (fst (rename_statement names next s)) in
  mirrors (next + 2) outer' (snd (rename_statement names next s)) (run_statement inner s) /\
  keeps next outer (next + 2) outer'.
Proof.
  intro mirrored. pose proof (fun a => settled_value _ _ _ _ (mirrored a)) as same.
  destruct s as [result type op | | |]; cbn [rename_statement run_statement fst snd].
  1: replace (operation_value outer _) with (operation_value inner op) by (destruct op; cbn; now rewrite !same).
  1: split; [apply mirrors_assign; [lia | assumption] | apply update_keeps; lia].
  all: rewrite !same; split.
  all: try (apply mirrors_assign; [lia | apply mirrors_assign; [lia | assumption]]).
  all: intros y x earlier; apply update_keeps; [lia | apply update_keeps; [lia | assumption]].
Qed.

Lemma rename_body_sound statements : forall names next outer inner code names' later,
  mirrors next outer names inner -> rename_body names next statements = (code, names', later) ->
  mirrors later (run_body code outer) names' (run_body statements inner) /\
  keeps next outer later (run_body code outer).
Proof.
  induction statements as [| s statements IH]; intros names next outer inner code names' later mirrored;
    cbn [rename_body].
  - intros [= <- <- <-]. split; [assumption | now intros a x].
  - destruct (rename_statement_sound names next s _ _ mirrored) as [after_first first_keeps].
    destruct (rename_statement names next s) as [first middle]. cbn [fst snd] in *.
    destruct (rename_body middle (next + 2) statements) as [[rest final] last] eqn:renamed_rest. intros [= <- <- <-].
    destruct (IH _ _ _ _ _ _ _ after_first renamed_rest) as [after_all rest_keeps].
    split; [exact after_all | intros a x earlier; apply rest_keeps, first_keeps, earlier].
Qed.

Lemma name_arguments_sound next env arguments xs : Forall2 (settled next env) arguments xs ->
  forall vars, mirrors next env (name_arguments vars arguments) (bind_inputs vars xs).
Proof.
  assert (nothing : mirrors next env ZMap.empty (fun _ => 0)).
  { intros [v | c]; cbn; [rewrite ZMap.find_empty |]; reflexivity. }
  induction 1; intros [| v vars]; cbn [name_arguments bind_inputs]; auto using mirrors_add.
Qed.

Lemma collect_related {A B} (R : A -> B -> Prop) slots values chosen :
  Forall2 (Forall2 R) slots values -> Forall2 R (collect slots chosen) (collect values chosen).
Proof. intro related. induction chosen; [constructor |]. apply Forall2_app; [now apply related_nth | assumption]. Qed.

Lemma inline_calls_sound cs : forall slots next env values code slots',
  Forall2 (Forall2 (settled next env)) slots values -> inline_calls slots next cs = (code, slots') ->
  exists later, Forall2 (Forall2 (settled later (run_body code env))) slots' (fold_left run_call cs values).
Proof.
  induction cs as [| [p chosen] cs IH]; intros slots next env values code slots' related; cbn [inline_calls fold_left].
  - intros [= <- <-]. eauto.
  - destruct (rename_body _ _ _) as [[first names] later] eqn:renamed_first.
    destruct (inline_calls _ later cs) as [rest final] eqn:inlined. intros [= <- <-].
    eapply rename_body_sound in renamed_first as [mirrored kept];
      [| apply name_arguments_sound, collect_related, related].
    unfold run_body. rewrite fold_left_app. refine (IH _ _ _ _ _ _ _ inlined). apply Forall2_app.
    + revert related. apply related_weaken. intros words xs. apply related_weaken, kept.
    + repeat constructor. apply related_maps, mirrored.
Qed.

Lemma inputs_settled xs : forall first next, Z.of_nat (first + length xs) <= next ->
  forall env, (forall v, Z.of_nat first <= v -> env v = bind_inputs (map Z.of_nat (seq first (length xs))) xs v) ->
  Forall2 (settled next env) (map Var (map Z.of_nat (seq first (length xs)))) xs.
Proof.
  induction xs as [| x xs IH]; intros first next room env bound; cbn [length seq map bind_inputs] in *; constructor.
  - split; [lia |]. rewrite bound by lia. unfold update. now rewrite Z.eqb_refl.
  - apply IH; [lia |]. intros v ?. rewrite bound by lia. unfold update. destruct (Z.eqb_spec v (Z.of_nat first)); lia.
Qed.

Theorem inline_sound n xs : run (inline (length xs) n) xs = run_network n xs.
Proof.
  unfold inline, run_network. destruct (inline_calls _ _ _) as [code slots] eqn:inlined. unfold run.
  cbn [inputs body outputs].
  eapply inline_calls_sound with (env := bind_inputs (map Z.of_nat (seq 0 (length xs))) xs)
    (values := map (slice xs) (input_spans n)) in inlined as [later related].
  - apply collect_related with (chosen := output_slots n) in related.
    induction related as [| a x ? ? first]; cbn; [reflexivity |].
    f_equal; [exact (settled_value _ _ _ _ first) | assumption].
  - apply related_maps. intro span. now apply related_firstn, related_skipn, inputs_settled.
Qed.
