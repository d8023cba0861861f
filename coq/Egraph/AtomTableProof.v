(** * The table serves rewritings truthfully

    [yields rho m P] says that the result of [m] satisfies [P], provided that each request is answered
    with something true under the valuation [rho]. The rules are proved in those terms, for any [rho].
    [execute_sound] then finds a valuation under which the table's answers were true: it gives each new
    atom the value of its node. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Egraph.Range Egraph.LinearForm Egraph.LinearFormProof Egraph.AtomTable.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Section Yields.
  Variable rho : valuation.

  Fixpoint yields {A} (m : rewriting A) (P : A -> Prop) : Prop :=
    match m with
    | Done result => P result
    | GiveUp => True
    | Define n r next =>
        contains r (node_value rho n) /\ forall a, atom_value rho a = node_value rho n -> yields (next a) P
    | Unfold a next =>
        yields (next None) P /\ forall n, atom_value rho a = node_value rho n -> yields (next (Some n)) P
    | Remember n f next => form_value rho f = node_value rho n /\ yields (next tt) P
    | Recall n next =>
        yields (next None) P /\ forall f, form_value rho f = node_value rho n -> yields (next (Some f)) P
    end.

  Lemma yields_weaken {A} (m : rewriting A) (P Q : A -> Prop) : yields m P -> (forall a, P a -> Q a) -> yields m Q.
  Proof. intros holds implies. induction m; cbn in *; intuition auto. Qed.

  Lemma yields_then {A B} (m : rewriting A) (rest : A -> rewriting B) P Q :
    yields m P -> (forall a, P a -> yields (rest a) Q) -> yields (and_then m rest) Q.
  Proof. intros holds continues. induction m; cbn in *; intuition auto. Qed.

  Definition yields_form (m : rewriting form) (x : Z) : Prop := yields m (fun f => form_value rho f = x).

  Lemma new_atom_sound n r : contains r (node_value rho n) -> yields_form (new_atom n r) (node_value rho n).
  Proof. split; [assumption |]. intros a defined. cbn [yields]. now rewrite atom_form_value. Qed.

  Lemma memoized_sound n find :
    yields_form (find tt) (node_value rho n) -> yields_form (memoized n find) (node_value rho n).
  Proof. intros found. split; [| auto]. eapply yields_then; [exact found | now cbn]. Qed.

  Lemma intern_sound n r x : node_value rho n = x -> contains r x -> yields_form (intern n r) x.
  Proof. intros <- bounded. now apply memoized_sound, new_atom_sound. Qed.

  Definition truthful (t : table) : Prop :=
    (forall id a n, ZMap.find id (definitions t) = Some (a, n) -> atom_value rho a = node_value rho n) /\
    (forall hash n f, In (n, f) (bucket t hash) -> form_value rho f = node_value rho n).
End Yields.

(** Runs the first rewriting of a sequence by [lemma], and leaves the rest as the last goal. *)
Ltac step lemma := eapply yields_then; [eapply lemma; eauto |]; cbn beta.

Lemma operator_eqb_sound a b : operator_eqb a b = true -> a = b.
Proof. now destruct a, b. Qed.

Lemma node_eqb_sound m n : node_eqb m n = true -> m = n.
Proof.
  destruct m, n; cbn; try discriminate; rewrite ?andb_true_iff, ?Z.eqb_eq; intros same; f_equal;
    intuition auto using form_eqb_sound, forms_eqb_sound, operator_eqb_sound.
Qed.

Lemma empty_table_truthful rho count : truthful rho (empty_table count).
Proof.
  unfold truthful, bucket. cbn [empty_table definitions equations]. now split; intros *; rewrite ZMap.find_empty.
Qed.

Lemma add_definition_truthful rho t a n :
  truthful rho t -> atom_value rho a = node_value rho n -> truthful rho (add_definition t a n).
Proof.
  intros [defined equal] new. split; [| exact equal]. intros id b m. cbn. rewrite ZMap.find_add.
  destruct (id =? atom_id a); [congruence | apply defined].
Qed.

Lemma add_equation_truthful rho t n f :
  truthful rho t -> form_value rho f = node_value rho n -> truthful rho (add_equation t n f).
Proof.
  intros [defined equal] new. split; [exact defined |]. intros hash m g. unfold bucket at 1.
  cbn [add_equation equations]. rewrite ZMap.find_add. destruct (hash =? node_hash n); [| apply equal].
  intros [same | older]; [congruence | eauto].
Qed.

Lemma find_definition_sound rho t a n :
  truthful rho t -> find_definition t a = Some n -> atom_value rho a = node_value rho n.
Proof.
  unfold find_definition. intros [defined _]. destruct (ZMap.find _ _) as [[b m] |] eqn:found; [| discriminate].
  destruct (atom_eqb a b) eqn:same; [| discriminate]. apply atom_eqb_sound in same as ->. intros [= <-]. eauto.
Qed.

Lemma find_equation_sound rho t n f :
  truthful rho t -> find_equation t n = Some f -> form_value rho f = node_value rho n.
Proof.
  unfold find_equation. intros [_ equal]. destruct (find _ _) as [[m g] |] eqn:found; [| discriminate].
  apply find_some in found as [listed ->%node_eqb_sound]. intros [= <-]. eauto.
Qed.

Definition agree_below (count : Z) (rho rho' : valuation) : Prop := forall id, id < count -> rho id = rho' id.

Lemma node_value_agrees count rho rho' n :
  mentions_only_below count n = true -> agree_below count rho rho' -> node_value rho n = node_value rho' n.
Proof.
  unfold mentions_only_below. rewrite forallb_forall. intros below agreement.
  assert (map (form_value rho) (node_forms n) = map (form_value rho') (node_forms n)) as same.
  { apply map_ext_in. intros f mentioned%below. unfold form_value. f_equal.
    induction (summands f) as [| [a c] ts IH]; [reflexivity |].
    apply andb_true_iff in mentioned as [old%Z.ltb_lt rest]. cbn in *. unfold atom_value. now rewrite agreement, IH. }
  destruct n; cbn in *; congruence.
Qed.

Theorem execute_sound {A} (m : rewriting A) t result (start : valuation) :
  execute m t = Some result ->
  exists rho, agree_below (atom_count t) rho start /\ forall P, truthful rho t -> yields rho m P -> P result.
Proof.
  revert t start.
  induction m as [a | | n r next IH | a next IH | n f next IH | n next IH]; cbn; intros t start executed.
  - exists start. split; [easy | congruence].
  - discriminate.
  - destruct (mentions_only_below _ n) eqn:older; [| discriminate].
    pose (extended id := if id =? atom_count t then node_value start n else start id).
    destruct (IH _ _ extended executed) as (rho & agreement & rest). cbn in agreement.
    assert (agree_below (atom_count t) rho start) as old_agreement.
    { intros id old. rewrite agreement by lia. unfold extended. destruct (Z.eqb_spec id (atom_count t)); lia. }
    exists rho. split; [assumption |]. intros P true_table [bounded continues].
    assert (atom_value rho {| atom_id := atom_count t; atom_range := r |} = node_value rho n).
    { unfold atom_value; cbn. rewrite agreement by lia. unfold extended.
      rewrite Z.eqb_refl, <- (node_value_agrees _ _ _ _ older old_agreement). unfold contains in bounded. lia. }
    apply rest; auto using add_definition_truthful.
  - destruct (IH _ _ start executed) as (rho & agreement & rest). exists rho. split; [assumption |].
    intros P true_table [unknown known]. apply (rest P true_table).
    destruct (find_definition t a) eqn:found; eauto using find_definition_sound.
  - destruct (IH _ _ start executed) as (rho & agreement & rest). exists rho. split; [assumption |].
    intros P true_table [equal continues]. apply rest; auto using add_equation_truthful.
  - destruct (IH _ _ start executed) as (rho & agreement & rest). exists rho. split; [assumption |].
    intros P true_table [unknown known]. apply (rest P true_table).
    destruct (find_equation t n) eqn:found; eauto using find_equation_sound.
Qed.
