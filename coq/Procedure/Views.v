(** * What arrays hold: cells and views, in any size of element *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Contract Spec.Signature Spec.X86.Machine Spec.Primitives.Rfc8439 Procedure.Meaning.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Cells *)

Lemma byte_power_step n : 2 ^ (8 * Z.of_nat (S n)) = 256 * 2 ^ (8 * Z.of_nat n).
Proof. rewrite Nat2Z.inj_succ, Z.mul_succ_r, Z.pow_add_r by lia. ring. Qed.

Lemma cell_bounds m array bytes : forall offset, 0 <= cell m array offset bytes < 2 ^ (8 * Z.of_nat bytes).
Proof.
  unfold cell. induction bytes as [| n IH]; intros offset; [now cbn |]. cbn [peek]. rewrite byte_power_step.
  specialize (IH (offset + 1)). pose proof (Z.mod_pos_bound (m array offset) 256). lia.
Qed.

Lemma cell_word m array offset : 0 <= cell m array offset 8 < 2 ^ 64.
Proof. exact (cell_bounds m array 8 offset). Qed.

Lemma cell_byte m array offset : 0 <= cell m array offset 1 < 256.
Proof. exact (cell_bounds m array 1 offset). Qed.

Lemma cell_add m array low high : forall offset,
  cell m array offset (low + high)
  = cell m array offset low + 2 ^ (8 * Z.of_nat low) * cell m array (offset + Z.of_nat low) high.
Proof.
  unfold cell. induction low as [| n IH]; intros offset; [rewrite Z.add_0_r; cbn [peek Nat.add]; lia |].
  cbn [peek Nat.add]. rewrite IH, byte_power_step. replace (offset + Z.of_nat (S n)) with (offset + 1 + Z.of_nat n) by lia.
  ring.
Qed.

Lemma cell_same (m m' : storage) array other bytes : forall offset from,
  (forall i, 0 <= i < Z.of_nat bytes -> m' array (offset + i) mod 256 = m other (from + i) mod 256) ->
  cell m' array offset bytes = cell m other from bytes.
Proof.
  unfold cell. induction bytes as [| n IH]; intros offset from same; [reflexivity |]. cbn [peek].
  rewrite (IH (offset + 1) (from + 1)) by (intros; rewrite <- !Z.add_assoc; apply same; lia).
  f_equal. specialize (same 0). rewrite !Z.add_0_r in same. apply same. lia.
Qed.

(** ** Views *)

Lemma view_length m array offset bytes count : length (view m array offset bytes count) = Z.to_nat count.
Proof. unfold view. now rewrite map_length, seq_length. Qed.

Lemma view_count m array offset bytes count : 0 <= count -> Z.of_nat (length (view m array offset bytes count)) = count.
Proof. rewrite view_length. lia. Qed.

Lemma view_bounds m array offset bytes count :
  Forall (fun x => 0 <= x < 2 ^ (8 * Z.of_nat bytes)) (view m array offset bytes count).
Proof. apply Forall_map, Forall_forall. intros. apply cell_bounds. Qed.

Lemma view_nil m array offset bytes count : count <= 0 -> view m array offset bytes count = [].
Proof. intros. unfold view. now replace (Z.to_nat count) with O by lia. Qed.

Lemma view_one m array offset bytes : view m array offset bytes 1 = [cell m array offset bytes].
Proof. unfold view. change (seq 0 (Z.to_nat 1)) with [O]. cbn [map]. now rewrite Z.mul_0_r, Z.add_0_r. Qed.

Lemma view_nth m array offset bytes count i : (i < Z.to_nat count)%nat ->
  nth i (view m array offset bytes count) 0 = cell m array (offset + Z.of_nat bytes * Z.of_nat i) bytes.
Proof.
  intros. erewrite nth_indep by now rewrite view_length. unfold view.
  rewrite (map_nth (fun i => cell m array (offset + Z.of_nat bytes * Z.of_nat i) bytes) _ O). now rewrite seq_nth.
Qed.

Lemma view_same m m' array other offset from bytes count :
  (forall i, 0 <= i < count ->
     cell m' array (offset + Z.of_nat bytes * i) bytes = cell m other (from + Z.of_nat bytes * i) bytes) ->
  view m' array offset bytes count = view m other from bytes count.
Proof. intros same. apply map_ext_in. intros i ?%in_seq. apply same. lia. Qed.

Lemma view_add m array offset bytes first more : 0 <= first -> 0 <= more ->
  view m array offset bytes (first + more)
  = view m array offset bytes first ++ view m array (offset + Z.of_nat bytes * first) bytes more.
Proof.
  intros. unfold view. rewrite Z2Nat.inj_add by lia. induction (Z.to_nat more) as [| n IH].
  - now rewrite Nat.add_0_r, app_nil_r.
  - rewrite Nat.add_succ_r, !seq_S, !map_app, IH, <- app_assoc. cbn [map]. do 4 f_equal. lia.
Qed.

Lemma view_split first m array offset bytes count : 0 <= first <= count ->
  view m array offset bytes count
  = view m array offset bytes first ++ view m array (offset + Z.of_nat bytes * first) bytes (count - first).
Proof. intros. rewrite <- view_add by lia. f_equal. lia. Qed.

Lemma view_cons m array offset bytes count : 0 < count ->
  view m array offset bytes count = cell m array offset bytes :: view m array (offset + Z.of_nat bytes) bytes (count - 1).
Proof. intros. now rewrite (view_split 1), view_one, Z.mul_1_r by lia. Qed.

Lemma view_last m array offset bytes count : 0 <= count ->
  view m array offset bytes (count + 1)
  = view m array offset bytes count ++ [cell m array (offset + Z.of_nat bytes * count) bytes].
Proof. intros. now rewrite view_add, view_one by lia. Qed.

Lemma view_firstn m array offset bytes count n : Z.of_nat n <= count ->
  firstn n (view m array offset bytes count) = view m array offset bytes (Z.of_nat n).
Proof.
  intros. rewrite (view_split (Z.of_nat n)), firstn_app, firstn_all2, view_length, Nat2Z.id, Nat.sub_diag
    by (rewrite ?view_length; lia).
  apply app_nil_r.
Qed.

Lemma view_skipn m array offset bytes count n : Z.of_nat n <= count ->
  skipn n (view m array offset bytes count) = view m array (offset + Z.of_nat bytes * Z.of_nat n) bytes (count - Z.of_nat n).
Proof.
  intros. now rewrite (view_split (Z.of_nat n)), skipn_app, skipn_all2, view_length, Nat2Z.id, Nat.sub_diag
    by (rewrite ?view_length; lia).
Qed.

(** A property of all views follows from the empty one, a cell at a time. *)
Lemma view_induction (P : Z -> Z -> Prop) bytes :
  (forall offset, P offset 0) ->
  (forall offset count, 0 <= count -> P (offset + Z.of_nat bytes) count -> P offset (1 + count)) ->
  forall count, 0 <= count -> forall offset, P offset count.
Proof.
  intros empty longer. apply (natlike_ind (fun count => forall offset, P offset count)); [assumption |].
  intros count ? IH offset. rewrite <- Z.add_1_l. auto.
Qed.

(** ** Numbers, with the least significant element first *)

Definition number_of (bytes : nat) (elements : list Z) : Z :=
  fold_right (fun x rest => x + 2 ^ (8 * Z.of_nat bytes) * rest) 0 elements.

Lemma number_of_bytes bytes : little_endian bytes = number_of 1 bytes.
Proof. reflexivity. Qed.

Lemma number_of_app bytes low high :
  number_of bytes (low ++ high) = number_of bytes low + 2 ^ (8 * Z.of_nat (bytes * length low)) * number_of bytes high.
Proof.
  unfold number_of. induction low as [| x low IH]; cbn [app fold_right length]; [rewrite Nat.mul_0_r; lia |].
  rewrite IH, Nat.mul_succ_r, Nat2Z.inj_add, (Z.mul_add_distr_l 8), Z.pow_add_r by lia. ring.
Qed.

Lemma weighted_powers bytes count : forall elements, length elements = count ->
  weighted_sum (powers (8 * Z.of_nat bytes) count) elements = number_of bytes elements.
Proof.
  enough (shifted : forall first elements, length elements = count ->
            weighted_sum (map (fun i => 2 ^ (8 * Z.of_nat bytes * Z.of_nat i)) (seq first count)) elements
            = 2 ^ (8 * Z.of_nat bytes * Z.of_nat first) * number_of bytes elements).
  { intros. unfold powers. rewrite shifted, Z.mul_0_r by assumption. lia. }
  induction count as [| n IH]; intros first [| x rest] [=]; cbn [seq map weighted_sum number_of fold_right]; [ring |].
  subst n. rewrite IH, Nat2Z.inj_succ, Z.mul_succ_r, Z.pow_add_r by lia. unfold number_of. ring.
Qed.

Lemma number_of_view m array bytes count offset : 0 <= count ->
  number_of bytes (view m array offset bytes count) = cell m array offset (bytes * Z.to_nat count).
Proof.
  intros positive. revert count positive offset.
  apply (view_induction (fun o n => number_of bytes (view m array o bytes n) = cell m array o (bytes * Z.to_nat n)) bytes).
  - intros. now rewrite Nat.mul_0_r.
  - intros offset count ? IH. rewrite view_add, view_one, Z.mul_1_r by lia.
    replace (bytes * Z.to_nat (1 + count))%nat with (bytes + bytes * Z.to_nat count)%nat by nia.
    now rewrite cell_add, <- IH.
Qed.

Lemma number_of_view_bounds m array offset bytes count : 0 <= count ->
  0 <= number_of bytes (view m array offset bytes count) < 2 ^ (8 * Z.of_nat bytes * count).
Proof.
  intros. rewrite number_of_view by assumption.
  replace (8 * Z.of_nat bytes * count) with (8 * Z.of_nat (bytes * Z.to_nat count)) by nia. apply cell_bounds.
Qed.

Lemma cell_from_bytes m array offset bytes : cell m array offset bytes = little_endian (view m array offset 1 (Z.of_nat bytes)).
Proof. now rewrite number_of_bytes, number_of_view, Nat2Z.id, Nat.mul_1_l by lia. Qed.

Lemma number_from_bytes m array offset bytes count : 0 <= count ->
  number_of bytes (view m array offset bytes count) = little_endian (view m array offset 1 (Z.of_nat bytes * count)).
Proof. intros. rewrite number_of_view, cell_from_bytes by assumption. do 2 f_equal. nia. Qed.

Lemma bytes_of_cell m array bytes : forall offset,
  view m array offset 1 (Z.of_nat bytes) = serialize bytes (cell m array offset bytes).
Proof.
  induction bytes as [| n IH]; intros offset; [reflexivity |].
  rewrite view_cons by lia. replace (Z.of_nat (S n) - 1) with (Z.of_nat n) by lia. rewrite IH.
  change (Z.of_nat 1) with 1. unfold cell. cbn [serialize peek].
  rewrite Z.mul_0_r, Z.add_0_r, (Z.mul_comm 256), Z.mod_add, Z.div_add, Z.mod_mod, Z.div_small by
    (try apply Z.mod_pos_bound; lia).
  reflexivity.
Qed.

Lemma bytes_of_view m array bytes count offset : 0 <= count ->
  view m array offset 1 (Z.of_nat bytes * count) = flat_map (serialize bytes) (view m array offset bytes count).
Proof.
  intros positive. revert count positive offset.
  apply (view_induction (fun o n => view m array o 1 (Z.of_nat bytes * n)
                                    = flat_map (serialize bytes) (view m array o bytes n)) bytes).
  - intros. now rewrite Z.mul_0_r.
  - intros offset count ? IH. rewrite Z.mul_add_distr_l, !view_add, view_one, !Z.mul_1_r, Z.mul_1_l by nia.
    cbn [flat_map app]. now rewrite IH, bytes_of_cell.
Qed.

(** ** Elements of full range meet a contract's bounds *)

Lemma within_any bytes count elements :
  length elements = count -> Forall (fun x => 0 <= x < 2 ^ (8 * Z.of_nat bytes)) elements ->
  within (repeat (0, 2 ^ (8 * Z.of_nat bytes) - 1) count) elements.
Proof. intros <-. induction 1; constructor; [cbn [fst snd]; lia | assumption]. Qed.

(** ** What a write leaves alone *)

Section Frame.
  Variable here : scope.

  Definition all_miss (written : list slice) (s : slice) : Prop := Forall (fun w => misses here w s) written.

  Lemma cell_kept {written m m'} array offset bytes :
    changes_only here written m m' -> all_miss written (Slice array offset (Z.of_nat bytes)) ->
    cell m' array offset bytes = cell m array offset bytes.
  Proof.
    intros changed missed. apply cell_same. intros i ?. apply changed. revert missed. apply Forall_impl.
    unfold misses. cbn. intros w [? | ?]; [now left | right; lia].
  Qed.

  Lemma view_kept {written m m'} array offset bytes count :
    changes_only here written m m' -> all_miss written (Slice array offset (Z.of_nat bytes * count)) ->
    view m' array offset bytes count = view m array offset bytes count.
  Proof.
    intros changed missed. apply view_same. intros i ?. apply (cell_kept _ _ _ changed). revert missed. apply Forall_impl.
    unfold misses. cbn [slice_array slice_offset slice_size]. intros w [? | ?]; [now left | right; nia].
  Qed.

  Lemma changes_nothing written m : changes_only here written m m.
  Proof. now intros. Qed.

  Definition is_part (inner outer : slice) : Prop :=
    slice_array inner = slice_array outer /\ slice_offset outer <= slice_offset inner /\
    slice_offset inner + slice_size inner <= slice_offset outer + slice_size outer.

  Definition covered (allowed : list slice) (w : slice) : Prop := slice_size w <= 0 \/ Exists (is_part w) allowed.

  Lemma changes_further {allowed written m m' m''} :
    changes_only here written m' m'' -> Forall (covered allowed) written -> changes_only here allowed m m' ->
    changes_only here allowed m m''.
  Proof.
    intros later parts earlier array offset missed. rewrite <- (earlier _ _ missed). apply later. revert parts.
    apply Forall_impl. unfold misses. intros w [empty | (outer & listed & same & ?)%Exists_exists]; [lia |].
    rewrite Forall_forall in missed. rewrite same. destruct (missed _ listed); [now left | right; lia].
  Qed.
End Frame.
