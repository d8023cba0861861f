(** * Elements of an array in storage, by their indices *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function.
From Fieldsmith Require Export Slices.BatchesProof.
Import ListNotations.
Local Open Scope Z_scope.

Notation element_bytes f := (limb_bytes f * limbs f).

(** [n] elements from the byte [offset] on. *)
Notation run_of f m array offset n := (view m array offset (word_bytes f) (limbs f * n)).

Definition item (f : field) (m : storage) (array : string) (i : Z) : list Z :=
  view m array (element_bytes f * i) (word_bytes f) (limbs f).

Section Field.
  Variable f : field.

  Local Notation size := (element_bytes f).

  Lemma bytes_ordered i j : i <= j -> size * i <= size * j.
  Proof. apply Z.mul_le_mono_nonneg_l. unfold limbs. lia. Qed.

  (** Where [n] elements from [first] on lie among [count], in the terms that [lia] needs. *)
  Lemma run_room first n count : 0 <= first -> 0 <= n -> first + n <= count ->
    0 <= size * first /\ 0 <= size * n /\ size * (first + n) <= size * count.
  Proof. intros ?%bytes_ordered ?%bytes_ordered ?%bytes_ordered. lia. Qed.

  Lemma item_in m array first offset n i : offset = size * first -> 0 <= i < n ->
    element_at f (run_of f m array offset n) i = item f m array (first + i).
  Proof.
    intros -> ?. assert (0 <= limbs f * i /\ limbs f * i + limbs f <= limbs f * n) by (unfold limbs; nia).
    unfold element_at, item. rewrite view_skipn, view_firstn by (unfold limbs in *; lia). f_equal.
    rewrite Z2Nat.id; lia.
  Qed.

  Lemma item_of m array n i : 0 <= i < n -> element_at f (run_of f m array 0 n) i = item f m array i.
  Proof. apply (item_in m array 0). lia. Qed.

  Lemma item_kept {here written m m'} array i : changes_only here written m m' ->
    all_miss here written (Slice array (size * i) size) -> item f m' array i = item f m array i.
  Proof. apply view_kept. Qed.

  (** A part of a slice, as its callee sees it. *)
  Lemma part_elements m array count first offset n : are_elements f (run_of f m array 0 count) count ->
    offset = size * first -> 0 <= first -> first + n <= count -> are_elements f (run_of f m array offset n) n.
  Proof. intros all ? ? ? i ?. rewrite (item_in _ _ first), <- (item_of _ _ count) by (assumption || lia). apply all.
  lia. Qed.

  Lemma part_residue m array count first offset n i : offset = size * first -> 0 <= first -> first + n <= count ->
    0 <= i < n ->
    residue_at f (run_of f m array offset n) i = residue_at f (run_of f m array 0 count) (first + i).
  Proof. intros. unfold residue_at. now rewrite (item_in _ _ first), item_of by (assumption || lia). Qed.

  Lemma slice_as xs n x y : slice_is f xs n x -> (forall i, 0 <= i < n -> congruent (modulus f) (x i) (y i)) ->
    slice_is f xs n y.
  Proof. intros held same i ?. eapply represents_as; auto. Qed.

  Lemma slice_residue {xs n x} : slice_is f xs n x -> forall i, 0 <= i < n ->
    congruent (modulus f) (residue_at f xs i) (x i).
  Proof. intros held i range. exact (represents_residue (held i range)). Qed.

  Lemma slice_itself xs n : are_elements f xs n -> slice_is f xs n (residue_at f xs).
  Proof. intros all i ?. now apply represents_itself, all. Qed.

  Lemma slice_joined m array first n offset x : offset = size * first -> 0 <= first -> 0 <= n ->
    slice_is f (run_of f m array 0 first) first x -> slice_is f (run_of f m array offset n) n (fun i =>
      x (first + i)) ->
    slice_is f (run_of f m array 0 (first + n)) (first + n) x.
  Proof.
    intros ? ? ? front back i ?. rewrite item_of by assumption. destruct (Z.lt_ge_cases i first).
    - rewrite <- (item_of _ _ first) by lia. apply front. lia.
    - specialize (back (i - first)). cbv beta in back. rewrite (item_in _ _ first), Zplus_minus in
    back by (assumption || lia).
      apply back. lia.
  Qed.
End Field.

(** Notes the conclusion of a lemma whose premises [lia] proves. Left in the context, they would slow every later [lia].
    *)
Tactic Notation "note" constr(lemma) :=
  let fact := fresh "fact" in
  pose proof lemma as fact;
  repeat lazymatch type of fact with ?premise -> _ => let proof := fresh in assert (proof : premise) by lia;
    specialize (fact proof); clear proof end.

(** [step], for the call of a batch's routine at a width that is a variable. *)
Ltac batch_step :=
  next_command;
  lazymatch goal with
  | |- leads ?here (Call (batch_routine ?f ?b ?width) ?actuals) _ _ _ _ =>
      let s := spelt_specification (batch_spec f b width) in let actuals := spine actuals head_form in
      hiding_rest ltac:(
        apply (leads_calling s here (batch_routine f b width) actuals);
        [apply batch_routine_spec | reflexivity | intro; exact eq_refl | apply batch_routine_sound; [assumption | lia] |
         cbv beta delta [call_conditions call_effect]; compute_lists;
           cbn [length_if index_if shares_factor shares_twiddle];
         evaluate; fold_numerals; read_values; settle;
         split; [split_all; show_condition | split; [| take_storage; read_values; no_more_leaks]]])
  end.
