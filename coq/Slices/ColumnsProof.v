(** * A contract of columns, element by element *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Formula Spec.Contract Spec.Function Base.Congruence Formula.Plan.
From Fieldsmith Require Import Formula.RoutineProof.
From Fieldsmith Require Import Formula.Forall2Proof Procedure.Language Procedure.Meaning Field.ParametersProof.
From Fieldsmith Require Import Slices.Columns.
Import ListNotations.
Local Open Scope Z_scope.

Lemma in_indices n i : In i (indices n) <-> 0 <= i < n.
Proof.
  unfold indices. rewrite in_map_iff. split; [intros (k & <- & ?%in_seq); lia |].
  exists (Z.to_nat i). rewrite in_seq. lia.
Qed.

Lemma indices_length n : length (indices n) = Z.to_nat n.
Proof. unfold indices. now rewrite map_length, seq_length. Qed.

Lemma indices_next n : 0 <= n -> indices (n + 1) = indices n ++ [n].
Proof. intros. unfold indices. rewrite Z.add_1_r, Z2Nat.inj_succ, seq_S, map_app by assumption. cbn.
now rewrite Z2Nat.id. Qed.

Lemma nth_indices (g : Z -> Z) n i : 0 <= i < n -> nth (Z.to_nat i) (map g (indices n)) 0 = g i.
Proof.
  intros. unfold indices. rewrite map_map, (nth_indep _ 0 (g (Z.of_nat 0))) by (rewrite map_length, seq_length; lia).
  rewrite (map_nth (fun k => g (Z.of_nat k))), seq_nth by lia. f_equal. lia.
Qed.

Lemma repeated_length (bounds : list interval) n : 0 <= n ->
  Z.of_nat (length (flat_map (fun _ => bounds) (indices n))) = Z.of_nat (length bounds) * n.
Proof.
  intros. rewrite <- (Z2Nat.id n) at 2 by assumption. rewrite <- indices_length.
  induction (indices n); cbn [flat_map length]; rewrite ?app_length; lia.
Qed.

Lemma within_app one other xs ys : length xs = length one ->
  within (one ++ other) (xs ++ ys) <-> within one xs /\ within other ys.
Proof.
  intros same. split; [| intros []; now apply Forall2_app]. intros both. split.
  - apply related_firstn with (n := length one) in both. rewrite <- same in both at 2.
    now rewrite !firstn_app, !Nat.sub_diag, !firstn_all, !app_nil_r in both.
  - apply related_skipn with (n := length one) in both. rewrite <- same in both at 2.
    now rewrite !skipn_app, !Nat.sub_diag, !skipn_all in both.
Qed.

Lemma within_pieces bounds n : 0 <= n -> forall xs, Z.of_nat (length xs) = Z.of_nat (length bounds) * n ->
  within (flat_map (fun _ => bounds) (indices n)) xs <-> forall i, 0 <= i < n ->
    within bounds (piece (length bounds) xs i).
Proof.
  intros natural. pattern n. apply natlike_ind; [| | exact natural]; clear n natural.
  { intros [| ? ?] size; [split; [lia | constructor] | cbn [length] in size; lia]. }
  intros n ? IH xs size. set (front := Z.to_nat (Z.of_nat (length bounds) * n)).
  assert (earlier : forall i, 0 <= i < n -> piece (length bounds) (firstn front xs) i = piece (length bounds) xs i).
  { intros. unfold piece. rewrite skipn_firstn_comm, firstn_firstn. f_equal. nia. }
  assert (last : piece (length bounds) xs n = skipn front xs) by (apply firstn_all2; rewrite skipn_length; nia).
  assert (length (firstn front xs) = front) by (apply firstn_length_le; nia). pose proof (repeated_length bounds n).
  rewrite <- Z.add_1_r, indices_next, flat_map_app, <- (firstn_skipn front xs) at 1 by assumption. cbn [flat_map].
  rewrite app_nil_r, within_app, IH, <- last by nia. split.
  - intros [all ?] i ?. destruct (Z.eq_dec i n) as [-> |]; [assumption |]. rewrite <- earlier by lia. apply all. lia.
  - intros all. split; [intros; rewrite earlier by assumption |]; apply all; lia.
Qed.

Definition well_formed (c : column) : Prop :=
  0 <= column_count c /\ length (shape_bounds (column_shape c)) = column_size c /\
  length (shape_weights (column_shape c)) = column_size c.

Section Values.
  Variable v : values.

  Definition words_at (c : column) (i : Z) : list Z := piece (column_size c) (v (column_name c)) i.
  Definition value_at (c : column) (i : Z) : Z := decoded (column_shape c) (words_at c i).
  Definition joined_columns (columns : list column) : list Z := flat_map (fun c => v (column_name c)) columns.

  Definition sized (c : column) : Prop :=
    well_formed c /\ Z.of_nat (length (v (column_name c))) = Z.of_nat (column_size c) * column_count c.

  Definition shaped (c : column) : Prop := forall i, 0 <= i < column_count c ->
    has_shape (column_shape c) (words_at c i).

  (** The formula's values from [first] on are those of the columns. *)
  Fixpoint numbered_as (xs : list Z) (first : Z) (columns : list column) : Prop :=
    match columns with
    | [] => True
    | c :: later =>
        (forall i, 0 <= i < column_count c -> nth (Z.to_nat (first + i)) xs 0 = value_at c i) /\
        numbered_as xs (first + column_count c) later
    end.

  Lemma within_columns columns : Forall sized columns ->
    within (flat_map bounds (map column_argument columns)) (joined_columns columns) <->
    Forall (fun c => forall i, 0 <= i < column_count c ->
      within (shape_bounds (column_shape c)) (words_at c i)) columns.
  Proof.
    induction 1 as [| c later [(natural & size & _) total] _ IH]; [split; constructor |].
    pose proof (repeated_length (shape_bounds (column_shape c)) _ natural).
    cbn [map flat_map joined_columns column_argument bounds]. unfold words_at at 1.
    rewrite Forall_cons_iff, within_app, within_pieces, size by lia. now rewrite <- IH.
  Qed.

  Lemma entry_sums columns : Forall sized columns -> forall before e, In e (entries_from (length before) columns) ->
    In (entry_column e) columns /\ 0 <= entry_index e < column_count (entry_column e) /\
    stored_sum (entry_stored e) (before ++ joined_columns columns)
    = weighted_sum (shape_weights (entry_shape e)) (words_at (entry_column e) (entry_index e)).
  Proof.
    induction 1 as [| c later [(_ & _ & weighed) total] _ IH]; [easy |]. intros before e.
    cbn [entries_from joined_columns flat_map]. intros [(i & <- & ?%in_indices)%in_map_iff | listed]%in_app_or.
    - split; [now left |]. split; [assumption |]. unfold stored_sum, words_at, piece, entry_shape. cbn.
      rewrite <- weighed, weighted_sum_firstn, weighed, !skipn_app, skipn_all2 by lia.
      replace (length before + _ - length before)%nat with (Z.to_nat (Z.of_nat (column_size c) * i)) by lia.
      cbn [app]. apply weighted_sum_prefix. rewrite skipn_length. nia.
    - rewrite <- total, Nat2Z.id, <- app_length in listed. rewrite app_assoc.
      destruct (IH _ _ listed) as (? & ? & ?). split; [now right | now split].
  Qed.

  Lemma entries_numbered more columns : Forall well_formed columns -> forall earlier first,
    numbered_as (earlier ++ map (fun e =>
      value_at (entry_column e) (entry_index e)) (entries_from first columns) ++ more)
      (Z.of_nat (length earlier)) columns.
  Proof.
    induction 1 as [| c later [? _] _ IH]; [easy |]. intros earlier first. cbn [entries_from numbered_as].
    rewrite map_app, map_map, <- app_assoc. cbn [entry_column entry_index]. split.
    - intros i ?. rewrite app_nth2 by lia.
      replace (Z.to_nat (Z.of_nat (length earlier) + i) - length earlier)%nat with (Z.to_nat i) by lia.
      rewrite app_nth1 by (rewrite map_length, indices_length; lia). now apply (nth_indices (value_at c)).
    - rewrite app_assoc. set (next := (first + _)%nat).
      specialize (IH (earlier ++ map (value_at c) (indices (column_count c))) next).
      rewrite app_length, map_length, indices_length, Nat2Z.inj_add, Z2Nat.id in IH by assumption. exact IH.
  Qed.
End Values.

Lemma entry_exists c i columns : In c columns -> 0 <= i < column_count c ->
  forall first, exists w, In (Build_entry c i w) (entries_from first columns).
Proof.
  intros listed ?%in_indices. induction columns as [| other later IH]; [easy |]. intros first.
  destruct listed as [-> | listed].
  - eexists. apply in_or_app. left. apply in_map_iff. now exists i.
  - destruct (IH listed (first + Z.to_nat (Z.of_nat (column_size other) * column_count other))%nat) as [w ?]. exists w.
    apply in_or_app. right. eassumption.
Qed.

Lemma values_grow p lines : forall given, exists more, all_values p lines given = given ++ more.
Proof.
  induction lines as [| line lines IH]; intros given; [exists []; now rewrite app_nil_r |].
  edestruct IH as [more grown]. eexists (_ ++ more). rewrite app_assoc. exact grown.
Qed.

(** Each result is its line's value, after the given values and some others. *)
Lemma result_of_line p (line : entry -> expression) e written : In e written -> forall given,
  exists r more, In r (results_from (length given) written) /\
    result_stored r = entry_stored e /\ result_at_most r = shape_most (entry_shape e) /\
    nth (result_number r) (all_values p (map line written) given) 0 = expression_value p (given ++ more) (line e).
Proof.
  induction written as [| other later IH]; [easy |]. intros listed given.
  change (all_values p _ given) with (all_values p (map line later) (given ++ [expression_value p given (line other)])).
  destruct listed as [-> | listed].
  - eexists _, []. split; [now left |]. do 2 (split; [reflexivity |]). edestruct values_grow as [more ->].
    rewrite <- app_assoc, app_nil_r. apply nth_middle.
  - destruct (IH listed (given ++ [expression_value p given (line other)])) as (r & more & found & ? & ? & value).
    rewrite app_length, Nat.add_1_r in found. rewrite <- app_assoc in value. eexists r, _. split; [now right | eauto].
Qed.

Definition computed (p : Z) (columns : list column) (before after : values) (c : column) : Prop :=
  forall i, 0 <= i < column_count c ->
    has_shape (column_shape c) (words_at after c i) /\
    exists xs, numbered_as before xs 0 (read_columns columns) /\
               congruent p (value_at after c i) (expression_value p xs (column_result c i)).

Lemma all_sized word columns v : typed word (map column_formal columns) v ->
  NoDup (map column_name columns) -> Forall well_formed columns -> Forall (sized v) columns.
Proof.
  intros typing distinct. rewrite !Forall_forall. intros formed c listed. split; [auto |].
  apply (typed_elements _ _ _ (column_formal c) typing); [now rewrite map_map | now apply in_map].
Qed.

Lemma filter_mapped {A B} (g : A -> B) keep xs : filter keep (map g xs) = map g (filter (fun x => keep (g x)) xs).
Proof. induction xs as [| x xs IH]; [reflexivity |]. cbn. rewrite IH. now destruct (keep (g x)). Qed.

Theorem columns_meet p aliasing columns s :
  formals s = map column_formal columns -> (may_share s = true -> aliasing = true) ->
  NoDup (map column_name columns) -> Forall well_formed columns ->
  (forall before, assumes s before -> Forall (shaped before) (read_columns columns)) ->
  (forall before after, assumes s before -> Forall (computed p columns before after) (written_columns columns) ->
     promises s before after 0) ->
  kernel_meets (Straight (columns_contract p aliasing columns)) s.
Proof.
  intros declared sharing distinct formed fit promised before [typing assumed]. specialize (fit _ assumed).
  assert (ins : kernel_inputs s before = joined_columns before (read_columns columns)).
  { unfold kernel_inputs. rewrite declared. clear. induction columns as [| [[]] later IH]; cbn; now rewrite ?IH. }
  rewrite declared in typing. apply all_sized in typing; [| assumption ..].
  apply (incl_Forall (incl_filter (fun c => is_read (column_argument c)) _)) in typing. fold (read_columns columns) in
  typing.
  pose proof (entry_sums before _ typing []) as read. cbn [app length] in read.
  cbn [contract_for]. rewrite ins. split; [exact I |]. split; [| split; [exact sharing | split; [split |]]].
  - rewrite declared. clear - formed. induction formed as [| c later (? & size & _) _ IH]; constructor; [| exact IH].
    repeat split. cbn. now rewrite repeated_length, size.
  - unfold input_bounds. cbn [arguments columns_contract]. rewrite filter_mapped. apply (within_columns _ _ typing).
    revert fit. apply Forall_impl. intros c each i ?. now apply each.
  - apply Forall_flat_map, Forall_forall. intros e (listed & range & sum)%read. rewrite Forall_forall in fit.
    destruct (fit _ listed _ range) as [_ limited]. fold (entry_shape e) in limited. rewrite <- sum in limited.
    unfold entry_limit. destruct (shape_most _); repeat constructor. exact limited.
  - intros after typing'. replace (kernel_outputs s after) with (joined_columns after (written_columns columns))
      by (unfold kernel_outputs; rewrite declared; clear; induction columns as [| [[]] later IH]; cbn;
        now rewrite <- ?IH).
    rewrite declared, filter_mapped, (filter_ext _ (fun c => is_written (column_argument c))) in
    typing' by now intros [[]].
    apply all_sized in typing'; [| now apply distinct_filter | exact (incl_Forall (incl_filter _ _) formed)].
    intros [bounded results]. apply (promised _ _ assumed), Forall_forall. intros c listed i range.
    unfold output_bounds in bounded. cbn [arguments columns_contract] in bounded. rewrite filter_mapped in bounded.
    apply (within_columns _ _ typing') in bounded. rewrite Forall_forall in bounded, results.
    destruct (entry_exists c i _ listed range 0%nat) as [w found].
    destruct (entry_sums after _ typing' [] _ found) as (_ & _ & sum). cbn [app] in sum.
    set (given := map (fun e =>
      value_at before (entry_column e) (entry_index e)) (entries_from 0 (read_columns columns))).
    destruct (result_of_line p (fun e => column_result (entry_column e) (entry_index e)) _ _ found given)
      as (r & more & result & stored & most & line).
    unfold given in result. rewrite map_length in result. destruct (results r result) as [same limited].
    unfold formula_values, stands_for in same. cbn [formula_modulus formula_lines formula_sources] in same.
    rewrite stored, most in *. fold (written_columns columns) in sum. rewrite sum, !map_map in *.
    split; [split; [now apply bounded | exact limited] |]. exists (given ++ more). split.
    + apply (entries_numbered before more _ (incl_Forall (incl_filter _ _) formed) []).
    + split. cbn [entry_column entry_index] in line. rewrite <- line. etransitivity; [exact same |]. do 3 f_equal.
      apply map_ext_in. now intros e (_ & _ & ->)%read.
Qed.
