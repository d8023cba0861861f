(** * The composition theorem

    If every routine of a plan is proved and the plan fits the formula, the fused program meets the contract. *)

From Coq Require Import ZArith List Bool Lia Morphisms Setoid.
From Fieldsmith Require Import Spec.Ir Spec.Formula Spec.Contract.
From Fieldsmith Require Import Formula.Forall2Proof Formula.Plan Formula.Routine Formula.RoutineProof.
From Fieldsmith Require Import Formula.Inline Formula.InlineProof Formula.Compose.
Import ListNotations.
Local Open Scope Z_scope.

Local Existing Instances eqm_setoid Zplus_eqm Zminus_eqm Zmult_eqm.

(** ** Shapes *)

Lemma pairwise_equal xs : forall ys, pairwise Z.eqb xs ys = true -> xs = ys.
Proof.
  induction xs as [| x xs IH]; intros [| y ys]; try easy. now intros [->%Z.eqb_eq ->%IH]%andb_true_iff.
Qed.

Lemma within_wider inner xs :
  within inner xs -> forall outer, pairwise interval_inside inner outer = true -> within outer xs.
Proof.
  induction 1 as [| i x inner xs inside _ IH]; intros [| o outer]; try discriminate; [constructor |].
  intros [[low%Z.leb_le high%Z.leb_le]%andb_true_iff others%IH]%andb_true_iff. constructor; [lia | assumption].
Qed.

Lemma shape_inside_sound inner outer words : shape_inside inner outer = true -> has_shape inner words ->
  has_shape outer words /\ shape_weights outer = shape_weights inner /\ decoded outer words = decoded inner words.
Proof.
  unfold shape_inside, has_shape, decoded. rewrite !andb_true_iff.
  intros [[[wider higher] <-%pairwise_equal] <-%Z.eqb_eq] [bounded limited]. repeat split; [eauto using within_wider |].
  destruct (shape_most inner), (shape_most outer); cbn in *; try easy. lia.
Qed.

Lemma required_limit_sound e ins conditions :
  Forall (condition_true ins []) conditions -> at_most_limit (required_limit e conditions) (stored_sum e ins).
Proof.
  induction 1 as [| condition ? holds _ IH]; [exact I |].
  destruct condition as [[| first weights | | | | |] [] |]; auto.
  cbn [required_limit]. destruct (_ && _) eqn:same; [| assumption].
  now apply andb_true_iff in same as [->%Nat.eqb_eq ->%pairwise_equal].
Qed.

Lemma source_shape_sound c e ins : precondition c ins ->
  has_shape (source_shape c e) (slice ins (span_of e)) /\
  decoded (source_shape c e) (slice ins (span_of e)) = stands_for e ins.
Proof.
  intros [bounded required]. unfold has_shape, decoded, slice. cbn. rewrite weighted_sum_firstn. repeat split.
  - now apply related_firstn, related_skipn.
  - now apply required_limit_sound.
Qed.

(** ** The values of the lines *)

Lemma mentions_only_sound modulus values more e :
  mentions_only (length values) e = true ->
  expression_value modulus (values ++ more) e = expression_value modulus values e.
Proof.
  induction e; cbn [mentions_only expression_value]; rewrite ?andb_true_iff; try intuition congruence.
  intros inside%Nat.ltb_lt. now apply app_nth1.
Qed.

Lemma all_values_extend modulus lines : forall given, exists more, all_values modulus lines given = given ++ more.
Proof.
  induction lines as [| line lines IH]; intro given; [exists []; now rewrite app_nil_r |].
  destruct (IH (given ++ [expression_value modulus given line])) as [more extended].
  rewrite <- app_assoc in extended. eauto.
Qed.

Lemma all_values_line modulus lines : forall given i line,
  lines_in_order (length given) lines = true -> nth_error lines i = Some line ->
  nth (length given + i) (all_values modulus lines given) 0
  = expression_value modulus (all_values modulus lines given) line.
Proof.
  induction lines as [| first lines IH]; intros given [| i] line; try discriminate.
  all: intros [scoped ordered]%andb_true_iff found; cbn [all_values fold_left nth_error] in *.
  all: set (next := given ++ [_]); fold (all_values modulus lines next).
  - injection found as <-. destruct (all_values_extend modulus lines next) as [more ->]. unfold next.
    now rewrite <- app_assoc, app_nth2_plus, mentions_only_sound.
  - assert (longer : length next = S (length given)) by (unfold next; rewrite app_length; cbn; lia).
    rewrite <- (IH next i line), longer by now rewrite ?longer. f_equal. lia.
Qed.

Section OneCall.
  Variables (c : contract) (f : computation) (p : plan) (ins : list Z).

  Let modulus := formula_modulus f.
  Let value := expression_value modulus (formula_values f ins).

  Hypothesis admitted : precondition c ins.
  Hypothesis ordered : lines_in_order (length (formula_sources f)) (map snd (formula_lines f)) = true.
  Hypothesis routines_correct : forall r, In r (plan_routines p) -> routine_correct modulus r.

  Lemma line_of_sound target line : line_of f target = Some line -> value target = value line.
  Proof.
    destruct target as [i | | | | | |]; try discriminate. cbn [line_of].
    destruct (Nat.leb_spec (length (formula_sources f)) i); [| discriminate]. intro found.
    unfold value, formula_values. erewrite <- (all_values_line _ _ _ _ line); rewrite ?map_length; try eassumption.
    cbn [expression_value]. f_equal. lia.
  Qed.

  Lemma matches_sound operands xs : Forall2 (fun e x => eqm modulus x (value e)) operands xs ->
    forall fuel pattern target, matches f fuel operands pattern target = true ->
    eqm modulus (expression_value modulus xs pattern) (value target).
  Proof.
    intro meant. induction fuel as [| fuel IH]; intros pattern target; [discriminate |].
    cbn [matches]. intros [alike | unfolded]%orb_true_iff.
    2: { destruct (line_of f target) eqn:found; [| discriminate]. rewrite (line_of_sound _ _ found). auto. }
    destruct pattern as [i | | | | | |].
    1: { destruct (expression_eq_dec _ _) as [<- |]; [| discriminate].
         now apply (related_nth _ _ _ (Literal 0) 0 meant). }
    all: destruct target; try discriminate; unfold value in *; cbn [expression_value]; rewrite ?andb_true_iff in alike.
    1: now apply Z.eqb_eq in alike as ->.
    1-3: now destruct alike as [->%IH ->%IH].
    - now apply IH in alike as ->.
    - now destruct alike as [[->%IH ->%IH] ->%IH].
  Qed.

  (** ** Slots *)

  Definition fills (s : slot) (words : list Z) : Prop :=
    has_shape (fst s) words /\ eqm modulus (decoded (fst s) words) (value (snd s)).

  Lemma sources_fill : Forall2 fills (source_slots c f) (map (slice ins) (map span_of (formula_sources f))).
  Proof.
    assert (numbered : forall i e, nth_error (formula_sources f) i = Some e ->
              value (Value (0 + i)) = stands_for e ins).
    { intros i e found. unfold value, formula_values. cbn [expression_value]. edestruct all_values_extend as [more ->].
      apply (map_nth_error (fun e => stands_for e ins)) in found.
      rewrite app_nth1; [now apply nth_error_nth | apply nth_error_Some; cbn; congruence]. }
    unfold source_slots. revert numbered. generalize 0%nat. generalize (formula_sources f) as sources.
    induction sources as [| e sources IH]; intros first numbered; constructor.
    - destruct (source_shape_sound c e ins admitted) as [shaped meant]. split; [exact shaped |]. cbn [fst snd].
      now rewrite meant, <- (numbered 0%nat e eq_refl), Nat.add_0_r.
    - apply IH. intros i. rewrite Nat.add_succ_comm. apply (numbered (S i)).
  Qed.

  Lemma slots_at_fill slots words chosen :
    Forall2 fills slots words -> Forall2 fills (slots_at slots chosen) (map (fun i => nth i words []) chosen).
  Proof. intro filled. apply related_maps, related_nth; [assumption | repeat constructor]. Qed.

  Lemma operands_fit slots words : Forall2 fills slots words ->
    forall shapes, pairwise shape_inside (map fst slots) shapes = true ->
    Forall2 has_shape shapes words /\
    Forall2 (fun e x => eqm modulus x (value e)) (map snd slots) (each_decoded shapes words).
  Proof.
    induction 1 as [| s xs slots words [shaped meant] _ IH]; intros [| outer shapes]; try discriminate;
      [repeat constructor |].
    intros [inside [? ?]%IH]%andb_true_iff. destruct (shape_inside_sound _ _ _ inside shaped) as (? & _ & same).
    split; constructor; cbn [fst snd]; now rewrite ?same.
  Qed.

  Lemma follow_steps_sound steps : forall slots words final, Forall2 fills slots words ->
    follow_steps f p slots steps = Some final ->
    Forall2 fills final (fold_left run_call (map (step_call p) steps) words).
  Proof.
    induction steps as [| s steps IH]; intros slots words final filled; cbn [follow_steps map fold_left];
      [now intros [= <-] |].
    unfold step_call at 2. destruct (nth_error _ _) as [r |] eqn:found; [| discriminate].
    destruct (_ && _) eqn:checked; [| discriminate]. apply andb_true_iff in checked as [inside matched].
    apply IH, Forall2_app; [assumption |]. constructor; [| constructor].
    destruct (operands_fit _ _ (slots_at_fill _ _ (step_operands s) filled) _ inside) as [shaped meant].
    destruct (routines_correct r (nth_error_In _ _ found) _ shaped) as [result_shaped congruent].
    unfold collect. rewrite flat_map_concat_map. split; [exact result_shaped |]. cbn [fst snd].
    rewrite congruent. exact (matches_sound _ _ meant _ _ _ matched).
  Qed.

  Lemma deliver_sound slots words : Forall2 fills slots words -> forall before results,
    deliver c f (length before) slots results = true -> Forall (result_true f ins (before ++ concat words)) results.
  Proof.
    induction 1 as [| [held meaning] xs slots words [shaped meant] _ IH]; intros before [| r results]; try easy.
    cbn [deliver concat fst snd] in *. rewrite !andb_true_iff.
    intros [[[[placed%Nat.eqb_eq weighed] inside] matched] others].
    constructor.
    - destruct (shape_inside_sound _ _ _ inside shaped) as ([_ limited] & weights & same). cbn in limited, weights.
      assert (sum : stored_sum (result_stored r) (before ++ xs ++ concat words) = weighted_sum (shape_weights held) xs).
      { unfold stored_sum. rewrite placed, weights. apply sum_in_the_middle; [assumption | apply shaped]. }
      unfold result_true, stands_for. rewrite sum, <- weights. split; [| exact limited].
      rewrite <- same in meant. refine (matches_sound [meaning] [_] _ _ _ _ matched). repeat constructor. exact meant.
    - rewrite app_assoc. apply IH. now rewrite app_length, <- (related_length _ _ _ (proj1 shaped)).
  Qed.

  Lemma all_within slots words :
    Forall2 fills slots words -> within (flat_map (fun s => shape_bounds (fst s)) slots) (concat words).
  Proof. induction 1 as [| ? ? ? ? [[? _] _]]; [constructor | now apply Forall2_app]. Qed.
End OneCall.

Theorem prove_plan_sound search c f p :
  ensures c = Computes f -> prove_plan c f p search = true -> meets c (fused c f p).
Proof.
  intros promised [[ordered fitting]%andb_true_iff proved]%andb_true_iff ins admitted.
  assert (correct : forall r, In r (plan_routines p) -> routine_correct (formula_modulus f) r).
  { intros r listed. apply (prove_routine_sound search). revert r listed. now apply forallb_forall. }
  destruct (follow_steps _ _ _ _) as [slots |] eqn:followed; [| discriminate].
  apply andb_true_iff in fitting as [inside delivered].
  eapply (follow_steps_sound f p ins ordered correct) in followed; [| now apply sources_fill].
  apply slots_at_fill with (chosen := result_slots p) in followed.
  unfold postcondition, fused. rewrite promised. replace (length (input_bounds c)) with (length ins)
    by (symmetry; exact (related_length _ _ _ (proj1 admitted))).
  rewrite inline_sound. unfold run_network, collect. rewrite flat_map_concat_map. split.
  - exact (within_wider _ _ (all_within _ _ _ _ followed) _ inside).
  - exact (deliver_sound c f ins ordered _ _ followed [] _ delivered).
Qed.
