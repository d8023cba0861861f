(** * The routine of a formula is sound

    A contract sees all the words that are read as one list, and so those that are written. [lies] says how such a
    list falls into elements, and leads both to what the contract says and to what each argument holds. *)

From Coq Require Import ZArith List String Bool Lia.
From Fieldsmith Require Import Spec.Formula Spec.Contract Spec.Field Spec.Signature Spec.FormulaContract.
From Fieldsmith Require Import Spec.Function Spec.FieldFunctions Procedure.Language Procedure.Meaning.
From Fieldsmith Require Import Base.Congruence Field.ElementsProof Formula.Forall2Proof Formula.Kernel.
Import ListNotations.
Local Open Scope list_scope.
Local Open Scope Z_scope.
Local Notation length := List.length.
Local Notation concat := List.concat.

Lemma app_same_start {A} (xs xs' ys ys' : list A) :
  length xs = length xs' -> xs ++ ys = xs' ++ ys' -> xs = xs' /\ ys = ys'.
Proof.
  revert xs'. induction xs as [|x xs IH]; intros [|x' xs'] lengths same; try discriminate; [easy|].
  injection same as -> same. now destruct (IH xs' (eq_add_S _ _ lengths) same) as [-> ->].
Qed.

Lemma weighted_sum_start weights : forall xs rest,
  length xs = length weights -> weighted_sum weights (xs ++ rest) = weighted_sum weights xs.
Proof. induction weights; intros [|x xs] rest same; try easy. cbn. now rewrite IHweights by now injection same. Qed.

Lemma all_values_congruent p lines : forall xs ys,
  Forall2 (congruent p) xs ys -> Forall2 (congruent p) (all_values p lines xs) (all_values p lines ys).
Proof.
  induction lines as [|e lines IH]; intros xs ys same; [assumption|]. apply IH, Forall2_app; [assumption|].
  constructor; [|constructor]. clear IH. induction e; cbn [expression_value]; [now apply related_nth | ..].
  all: now rewrite ?IHe, ?IHe1, ?IHe2, ?IHe3.
Qed.

(** ** Elements side by side *)

Section Elements.
  Variables (f : field) (shape : form).

  Lemma represent_all_nil words : represent_all f shape words [] <-> words = [].
  Proof. split; [now intros (parts & -> & ->%related_length%length_zero_iff_nil) | now intros ->; exists []]. Qed.

  Lemma represent_all_cons words x xs :
    represent_all f shape words (x :: xs) <->
    represents f shape (firstn (limb_count f) words) x /\ represent_all f shape (skipn (limb_count f) words) xs.
  Proof.
    split.
    - intros (parts & -> & held). inversion_clear held as [|part ? others ? first]. cbn [List.concat].
      rewrite <- (has_form_length _ _ _ (represents_form first)).
      rewrite firstn_app, skipn_app, Nat.sub_diag, firstn_all, skipn_all, app_nil_r. split; [easy | now exists others].
    - intros (? & others & rest & ?). exists (firstn (limb_count f) words :: others). split; [|now constructor].
      cbn [List.concat]. now rewrite <- rest, firstn_skipn.
  Qed.

  Lemma represent_all_one words x : represent_all f shape words [x] <-> represents f shape words x.
  Proof.
    split; [|exists [words]; cbn; rewrite app_nil_r; auto].
    intros (parts & -> & held). inversion_clear held as [|? ? ? ? ? none]. inversion none. cbn. now rewrite app_nil_r.
  Qed.

  Lemma represent_all_app a b xs ys :
    represent_all f shape a xs -> represent_all f shape b ys -> represent_all f shape (a ++ b) (xs ++ ys).
  Proof. intros (one & -> & ?) (other & -> & ?). exists (one ++ other). rewrite concat_app. auto using Forall2_app. Qed.

  Lemma represent_all_nth words xs i : represent_all f shape words xs -> (i < length xs)%nat ->
    represents f shape (firstn (limb_count f) (skipn (i * limb_count f) words)) (nth i xs 0).
  Proof.
    intros (parts & -> & held). revert i. induction held as [|part x parts xs first _ IH]; intros i within; [easy|].
    pose proof (has_form_length _ _ _ (represents_form first)) as size. cbn [List.concat]. destruct i; cbn [nth].
    - cbn [Nat.mul skipn]. now rewrite firstn_app, <- size, Nat.sub_diag, firstn_all, app_nil_r.
    - rewrite skipn_app, skipn_all2 by lia. replace (_ - _)%nat with (i * limb_count f)%nat by lia.
      apply IH. cbn in within. lia.
  Qed.

  Lemma represent_all_congruent words xs ys :
    represent_all f shape words xs -> Forall2 (congruent (modulus f)) xs ys -> represent_all f shape words ys.
  Proof.
    intros (parts & -> & held) same. exists parts. split; [reflexivity|]. revert ys same.
    induction held; intros ys same; inversion_clear same
      as [|? ? ? ? first]; constructor; [now rewrite <- first | auto].
  Qed.
End Elements.

(** ** The layout of a contract *)

Section Layout.
  Variable f : field.
  Local Notation p := (modulus f).

  Let weights d := match declared_passing d with Scalar => [1] | _ => limb_weights f end.
  Let unit d := match declared_passing d with Scalar => 1 | _ => field_unit f end.
  Let stands d words x :=
    in_range (declared_range f d) (weights d) words /\ (unit d * weighted_sum (weights d) words) mod p = x mod p.
  Let elements_of ds := flat_map (fun d => map (pair d) (declared_elements d)) ds.
  Let bounds_of (es : list (declaration * string)) := flat_map (fun e => element_bounds (declared_range f (fst e))) es.
  Let placed all (e : stored_element * option Z) x :=
    congruent p (stands_for (fst e) all) x /\
    match snd e with Some most => stored_sum (fst e) all <= most | None => True end.

  Inductive lies : list (declaration * string) -> list Z -> list Z -> Prop :=
  | lies_nil : lies [] [] []
  | lies_cons d name es words rest x xs :
      stands d words x -> lies es rest xs -> lies ((d, name) :: es) (words ++ rest) (x :: xs).

  Local Lemma lay_out_cons first d name es :
    lay_out f first ((d, name) :: es) =
    ({| element_name := name; first_word := first; word_weights := weights d; element_unit := unit d |},
     option_map Z.pred (limit (declared_range f d))) :: lay_out f (first + length (weights d)) es.
  Proof. unfold weights, unit. cbn [lay_out]. now destruct (declared_passing d). Qed.

  Local Lemma within_length d words :
    within (element_bounds (declared_range f d)) words -> length words = length (weights d).
  Proof.
    intros <-%related_length. unfold declared_range, weights, limb_weights, each_limb.
    destruct (declared_passing d); now rewrite ?form_bounds_length, ?map_length, ?seq_length.
  Qed.

  Local Lemma placed_first d name before words rest x : within (element_bounds (declared_range f d)) words ->
    stands d words x <->
    placed (before ++ words ++ rest)
      ({| element_name := name; first_word := length before; word_weights := weights d; element_unit := unit d |},
       option_map Z.pred (limit (declared_range f d))) x.
  Proof.
    intros bounded. unfold stands, placed, in_range, stands_for, stored_sum.
    cbn [fst snd first_word word_weights element_unit].
    rewrite skipn_app, skipn_all, Nat.sub_diag. cbn [skipn app]. rewrite weighted_sum_start by now apply within_length.
    destruct (limit _); cbn [option_map]; (split; [intros [[] ?] | intros [[] ?]]); repeat split; auto; lia.
  Qed.

  Local Lemma lies_placed es : forall before words xs,
    lies es words xs <-> within (bounds_of es) words /\
    Forall2 (placed (before ++ words)) (lay_out f (length before) es) xs.
  Proof.
    induction es as [|[d name] es IH]; intros before all xs.
    - split; [inversion 1; repeat constructor | intros [none empty]; inversion none; inversion empty; constructor].
    - rewrite lay_out_cons. split.
      + inversion_clear 1 as [|? ? ? words rest ? ? first later]. pose proof (proj1 (proj1 first)) as bounded.
        apply (IH (before ++ words)) in later as [? later].
        rewrite app_length, <- app_assoc, (within_length d words) in later by assumption.
        split; [now apply Forall2_app | constructor; [now apply placed_first | assumption]].
      + intros [(words & rest & ? & ? & ->)%Forall2_app_inv_l held]. inversion_clear held.
        constructor; [eapply placed_first; eassumption | apply (IH (before ++ words))].
        now rewrite app_length, <- app_assoc, (within_length d words).
  Qed.

  Local Lemma lies_argument v d xs es rest ys : argument_holds f v d xs -> lies es rest ys ->
    lies (map (pair d) (declared_elements d) ++ es) (v (declared_name d) ++ rest) (xs ++ ys).
  Proof.
    intros [held count] later.
    assert (exists parts, v (declared_name d) = concat parts /\ Forall2 (stands d) parts xs) as (parts & -> & each).
    { unfold stands, declared_range, weights, unit. destruct (declared_passing d); try exact held.
      destruct held as (bit & -> & ->). exists [[Z.b2z bit]]. destruct bit; now repeat constructor. }
    clear held. revert count. generalize (declared_elements d).
    induction each; intros [|name names] count; try easy. cbn. rewrite <- app_assoc. constructor; auto.
  Qed.

  Local Lemma argument_lies d es ys (value : string -> Z) : is_result d = true -> forall names words,
    lies (map (pair d) names ++ es) words (map value names ++ ys) ->
    exists own rest, words = own ++ rest /\ lies es rest ys /\
    represent_all f (declared_form d) own (map value names) /\
                     length own = (length names * limb_count f)%nat.
  Proof.
    intros result. induction names as [|name names IH]; intros all held.
    - exists [], all. now rewrite represent_all_nil.
    - inversion_clear held as [|? ? ? words ? ? ? first later].
      apply IH in later as (own & rest' & -> & ? & (parts & -> & ?) & count).
      assert (represents f (declared_form d) words (value name)) as this.
      { revert result first. unfold is_result, stands, declared_range, weights, unit. now destruct (declared_passing d).
        }
      exists (words ++ concat parts), rest'. rewrite app_assoc, app_length, count. repeat split; try assumption.
      + exists (words :: parts). split; [reflexivity | now constructor].
      + now rewrite (has_form_length _ _ _ (represents_form this)).
  Qed.

  Local Lemma stored_is counted chosen ds : (forall d, counted (declared_argument f d) = chosen d) ->
    stored f ds counted = lay_out f 0 (elements_of (filter chosen ds)) /\
    flat_map bounds (filter counted (map (declared_argument f) ds)) = bounds_of (elements_of (filter chosen ds)).
  Proof.
    intros same. unfold stored, elements_of, bounds_of. split; [f_equal|].
    all: induction ds as [|d ds IH]; [reflexivity|]; cbn [map filter flat_map]; rewrite same.
    all: destruct (chosen d); cbn [flat_map]; rewrite ?flat_map_app, IH; try reflexivity.
    f_equal. cbn [bounds declared_argument]. now rewrite !flat_map_concat_map, map_map.
  Qed.

  Local Lemma names_laid_out ds first :
    map (fun e => element_name (fst e)) (lay_out f first (elements_of ds)) = flat_map declared_elements ds.
  Proof.
    transitivity (map snd (elements_of ds)).
    - revert first. induction (elements_of ds) as [|[] es IH]; intros; [easy|]. rewrite lay_out_cons. cbn.
      now rewrite IH.
    - unfold elements_of. induction ds; [easy|]. cbn. now rewrite map_app, map_map, map_id, IHds.
  Qed.

  (** ** The contract *)

  Variable F : formula.
  Let ds := formula_arguments F.
  Let c := formula_contract f ds (lines_of F) (formula_in_place F).
  Let words_of (v : values) ds := flat_map (fun d => v (declared_name d)) ds.

  Local Lemma takes_placed before sources : takes f F before sources ->
    let ins := words_of before (source_arguments F) in
    within (input_bounds c) ins /\ Forall2 (placed ins) (stored f ds is_read) (concat sources).
  Proof.
    intros taken. unfold input_bounds. cbn [c formula_contract arguments].
    destruct (stored_is is_read is_source ds (fun _ => eq_refl)) as [-> ->]. apply (lies_placed _ []).
    unfold takes, source_arguments in *. fold ds in taken |- *.
    induction taken; [constructor | now apply lies_argument].
  Qed.

  Local Lemma takes_precondition before sources :
    takes f F before sources -> precondition c (words_of before (source_arguments F)).
  Proof.
    intros [? each]%takes_placed. split; [assumption|]. cbn [c formula_contract requires].
    induction each as [|[e [most|]] x ? ? [_ small]]; cbn; auto.
  Qed.

  Local Lemma postcondition_lies before sources outs :
    takes f F before sources -> postcondition c (words_of before (source_arguments F)) outs ->
    let results := filter is_result ds in
    lies (elements_of results) outs (map (result_named f F (concat sources)) (flat_map declared_elements results)).
  Proof.
    intros [_ each]%takes_placed [bounded results]. set (ins := words_of _ _) in *. apply (lies_placed _ []).
    assert (same : Forall2 (congruent p) (formula_values (declared_computation f ds (lines_of F)) ins)
                     (all_values p (map snd (lines_of F)) (concat sources))).
    { apply all_values_congruent. cbn [declared_computation formula_sources]. clear -each.
      induction each as [|? ? ? ? []]; constructor; assumption. }
    unfold result_true in results. revert results same.
    generalize (formula_values (declared_computation f ds (lines_of F)) ins).
    cbn [declared_computation formula_results formula_modulus]. intros computed results same.
    destruct (stored_is is_read is_source ds (fun _ => eq_refl)) as [read _].
    destruct (stored_is is_written is_result ds (fun _ => eq_refl)) as [written bounds].
    split; [now rewrite <- bounds|]. rewrite read, map_map, names_laid_out, written, Forall_map in results.
    rewrite <- (names_laid_out _ 0). cbn [List.length app]. clear written.
    induction results as [|[e most] ? [value small]]; constructor; [split; [|exact small] | assumption].
    etransitivity; [split; exact value | now apply related_nth].
  Qed.

  Local Lemma lies_gives (after : values) (value : string -> Z) results :
    Forall (fun d => is_result d = true /\
                     length (after (declared_name d)) = (length (declared_elements d) * limb_count f)%nat) results ->
    lies (elements_of results) (words_of after results) (map value (flat_map declared_elements results)) ->
    Forall (fun d => represent_all f (declared_form d) (after (declared_name d)) (map value
      (declared_elements d))) results.
  Proof.
    induction 1 as [|d results [result count] _ IH]; [constructor|]. cbn [flat_map]. rewrite map_app.
    intros (own & rest & split & ? & ? & ?)%(argument_lies d _ _ _ result).
    apply app_same_start in split as [<- <-]; [auto | congruence].
  Qed.

  Local Lemma formal_named d : formal_name (declared_formal f d) = declared_name d.
  Proof. unfold declared_formal. now destruct (declared_passing d). Qed.

  Local Lemma results_typed word all : well_declared all = true -> forall after,
    typed word (filter is_output (map (declared_formal f) all)) after ->
    Forall (fun d => is_result d = true /\
                     length (after (declared_name d)) = (length (declared_elements d) * limb_count f)%nat)
      (filter is_result all).
  Proof.
    unfold typed. induction all as [|d all IH]; [constructor|]. cbn [well_declared map filter].
    intros [[unused%negb_true_iff later]%andb_prop _]%andb_prop [given]. specialize (IH later).
    replace (is_output (declared_formal f d)) with (is_result d)
      by (unfold is_result, declared_formal; now destruct (declared_passing d)).
    destruct (is_result d) eqn:result; [|apply IH]. cbn [entries].
    inversion_clear 1 as [|? [name own] ? others (-> & count & _) rest].
    unfold Function.elements_of. cbn [entries named]. rewrite formal_named. constructor.
    - rewrite String.eqb_refl. split; [assumption|]. revert result count. unfold is_result, declared_formal, limbs.
      destruct (declared_passing d); cbn [element_count]; lia.
    - specialize (IH (Values others) rest). rewrite Forall_forall in *. intros other listed.
      destruct (String.eqb (declared_name d) (declared_name other)) eqn:clash; [|now apply IH].
      apply filter_In in listed as [listed _]. apply not_true_iff_false in unused. contradict unused.
      apply existsb_exists. eauto using in_map.
  Qed.

  Local Lemma formals_describe before all : well_declared all = true ->
    Forall2 (describes before) (map (declared_formal f) all) (map (declared_argument f) all).
  Proof.
    induction all as [|d all IH]; [constructor|]. intros [[_ later]%andb_prop one]%andb_prop. constructor; [|auto].
    assert (count : forall (r : list interval) (names : list string),
              length (flat_map (fun _ => r) names) = (length names * length r)%nat).
    { induction names; cbn; now rewrite ?app_length, ?IHnames. }
    unfold describes, declared_formal, declared_argument, declared_range, limbs. cbn [bounds]. rewrite count.
    destruct (declared_passing d); repeat split; rewrite ?form_bounds_length; try apply Nat2Z.inj_mul.
    now apply Nat.eqb_eq in one as ->.
  Qed.

  Theorem formula_sound name (assumed : values -> Prop) (promised : values -> values -> Prop) :
    well_declared (formula_arguments F) = true ->
    (forall before, assumed before -> exists sources, takes f F before sources) ->
    (forall before after, assumed before -> (forall sources, takes f F before sources -> gives f F after sources) ->
       promised before after) ->
    sound (formula_kernel f F name assumed promised).
  Proof.
    intros declared enough follows. apply sound_kernel. intros before [_ holds].
    unfold kernel_inputs, kernel_outputs. cbn [contract_for formals may_share assumes promises] in *. fold ds c.
    replace (flat_map _ (map (declared_formal f) ds)) with (words_of before (source_arguments F)).
    2: { unfold words_of, source_arguments, is_source, declared_formal. fold ds. generalize ds.
         induction ds0 as [|d all IH]; [easy|]. cbn. destruct (declared_passing d); cbn; now rewrite IH. }
    split; [easy|]. split; [now apply formals_describe|]. split; [easy|].
    split; [destruct (enough _ holds); eauto using takes_precondition|].
    intros after sized%results_typed; [|assumption].
    replace (flat_map _ (map (declared_formal f) ds)) with (words_of after (filter is_result ds)).
    2: { unfold words_of, is_result, declared_formal. generalize ds.
         induction ds0 as [|d all IH]; [easy|]. cbn. destruct (declared_passing d); cbn; now rewrite IH. }
    intros kept. apply follows; [assumption|]. intros sources taken.
    exact (lies_gives _ _ _ sized (postcondition_lies _ _ _ taken kept)).
  Qed.
End Layout.

(** ** For a given formula *)

(** Proves [takes], but for what each array holds and the value of each bit. *)
Ltac take_sources :=
  repeat first [apply Forall2_nil | apply Forall2_cons; [split; [cbn [declare declare_bit declared_passing declared_form
                                                                     declared_name] | reflexivity]|]].

(** Turns [given : gives f F after sources] into one [represent_all] for each output, of polynomials in the sources. *)
Ltac compute_results given :=
  lazymatch type of given with
  | gives ?f ?F _ ?sources =>
      let flat := eval cbn [List.concat app] in (List.concat sources) in
      let results := eval lazy -[narrow_form] in (filter is_result (formula_arguments F)) in
      let lines := eval lazy -[Z.add Z.sub Z.mul Z.modulo Z.pow Z.opp] in (map snd (lines_of F)) in
      unfold gives in given; change (filter is_result (formula_arguments F)) with results in given;
      rewrite ?Forall_cons_iff in given; cbn [declared_form declared_name declared_elements map] in given;
      repeat match type of given with
             | context [result_named ?f ?F ?sources ?name] =>
                 let number := eval lazy in (last_number (source_names F ++ map fst (lines_of F)) name) in
                 let value := eval lazy [nth all_values fold_left expression_value app] in
                                (nth number (all_values (modulus f) lines flat) 0) in
                 change (result_named f F sources name) with value in given
             end
  end.
