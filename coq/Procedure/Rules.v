(** * Rules for sequences, loops and runs of stores *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Procedure.Language Procedure.Notations Procedure.Meaning Procedure.Views.
Import ListNotations.
Local Open Scope Z_scope.

Lemma word_small x : 0 <= x < 2 ^ 64 -> word x = x.
Proof. apply Z.mod_small. Qed.

Lemma word_bounds x : 0 <= word x < 2 ^ 64.
Proof. now apply Z.mod_pos_bound. Qed.

Definition rebind_all (vs news : bindings) : bindings := fold_left (fun vs '(name, x) => rebind vs name x) news vs.

Section InScope.
  Variable here : scope.

  Lemma leads_weaken c vs m leaked (P Q : outcome) :
    leads here c vs m leaked P -> (forall vs m leaked, P vs m leaked -> Q vs m leaked) -> leads here c vs m leaked Q.
  Proof.
    induction 1; intros weaker; [constructor | econstructor | constructor .. | eapply leads_while_turn]; eauto.
  Qed.

  Lemma leads_in_turn first second vs m leaked Q :
    leads here first vs m leaked (fun vs m leaked => leads here second vs m leaked Q) ->
    leads here (Then first second) vs m leaked Q.
  Proof. intros led. now apply (leads_then _ _ _ _ _ _ _ _ led). Qed.

  Lemma leads_either condition yes no vs m leaked Q x :
    value here vs m condition = x ->
    (x <> 0 -> leads here yes vs m leaked Q) -> (x = 0 -> leads here no vs m leaked Q) ->
    leads here (If condition yes no) vs m leaked Q.
  Proof. intros <- ? ?. apply leads_if. destruct (Z.eqb_spec (value here vs m condition) 0); auto. Qed.

  (** ** Loops *)

  (** The invariant holds of a number that each turn lowers. *)
  Lemma leads_loop (invariant : Z -> outcome) condition body (Q : outcome) :
    (forall n vs m leaked, invariant n vs m leaked -> value here vs m condition <> 0 ->
       leads here body vs m leaked (fun vs m leaked => exists less, 0 <= less < n /\ invariant less vs m leaked)) ->
    (forall n vs m leaked, invariant n vs m leaked -> value here vs m condition = 0 -> Q vs m leaked) ->
    forall n vs m leaked, invariant n vs m leaked -> leads here (While condition body) vs m leaked Q.
  Proof.
    intros turn stop n. induction n as [n IH] using (well_founded_ind (Z.lt_wf 0)). intros vs m leaked holds.
    destruct (Z.eq_dec (value here vs m condition) 0); [apply leads_while_done; eauto |].
    eapply leads_while_turn; eauto. intros ? ? ? (less & ? & ?). eauto.
  Qed.

  (** A ghost value tells the variables, and what has been written since the loop began. *)
  Lemma leads_revealing_while {A} (state : A -> bindings) (touched : A -> list slice)
      (invariant : A -> storage -> list Z -> Prop) (measure : A -> Z) (start : A) condition body vs m leaked (Q : outcome) :
    vs = state start -> invariant start m leaked ->
    (forall a now leaked, changes_only here (touched a) m now -> invariant a now leaked ->
       value here (state a) now condition <> 0 ->
       leads here body (state a) now leaked (fun vs next leaked => exists b,
         vs = state b /\ changes_only here (touched b) m next /\ 0 <= measure b < measure a /\ invariant b next leaked)) ->
    (forall a now leaked, changes_only here (touched a) m now -> invariant a now leaked ->
       value here (state a) now condition = 0 -> Q (state a) now leaked) ->
    leads here (While condition body) vs m leaked Q.
  Proof.
    intros -> first turn stop.
    apply (leads_loop (fun n vs now leaked => exists a,
             n = measure a /\ vs = state a /\ changes_only here (touched a) m now /\ invariant a now leaked))
      with (n := measure start).
    - intros ? ? ? ? (a & -> & -> & ? & ?) ?. eapply leads_weaken; [now apply turn |].
      intros ? ? ? (b & ? & ? & ? & ?). eauto 8.
    - intros ? ? ? ? (a & -> & -> & ? & ?). now apply stop.
    - exists start. auto using changes_nothing.
  Qed.

  Lemma leads_while {A} (state : A -> bindings) (touched : A -> list slice) (invariant : A -> storage -> Prop)
      (measure : A -> Z) (start : A) condition body vs m leaked (Q : outcome) :
    vs = state start -> invariant start m ->
    (forall a now, changes_only here (touched a) m now -> invariant a now -> value here (state a) now condition <> 0 ->
       leads here body (state a) now leaked (fun vs next leaked' => exists b,
         vs = state b /\ changes_only here (touched b) m next /\ leaked' = leaked /\ 0 <= measure b < measure a /\
         invariant b next)) ->
    (forall a now, changes_only here (touched a) m now -> invariant a now -> value here (state a) now condition = 0 ->
       Q (state a) now leaked) ->
    leads here (While condition body) vs m leaked Q.
  Proof.
    intros began first turn stop.
    apply (leads_revealing_while state touched (fun a now leaked' => leaked' = leaked /\ invariant a now) measure start);
      [easy | easy | |]; intros a now ? ? [-> ?] ?; [| now apply stop].
    eapply leads_weaken; [now apply turn |]. intros ? ? ? (b & ?). exists b. tauto.
  Qed.

  (** ** Runs of stores *)

  Lemma public_value vs m m' e : is_public e = true -> value here vs m' e = value here vs m e.
  Proof.
    induction e as [| | | op a IHa b IHb | a IH |]; cbn [is_public value]; try easy.
    - intros [? ?]%andb_prop. now rewrite IHa, IHb.
    - intros ?. now rewrite IH.
  Qed.

  Lemma offset_value vs m m' offset i :
    is_public offset = true -> 0 <= value here vs m offset -> 0 <= i -> value here vs m offset + i < 2 ^ 64 ->
    value here vs m' (Binary Added offset (Constant i)) = value here vs m offset + i.
  Proof.
    intros. cbn [value operator_value]. rewrite (public_value vs m m'), (word_small i), word_small by (assumption || lia).
    reflexivity.
  Qed.

  (** Where [count] cells may be stored. *)
  Definition takes_cells (bytes : nat) (array : string) (offset count : Z) : Prop :=
    inside here (Slice array offset (Z.of_nat bytes * count)) /\ is_writable here array = true /\
    offset + Z.of_nat bytes * count < 2 ^ 64.

  (** Each cell is evaluated once those below it are stored. *)
  Lemma leads_put_cells (words : nat -> Z) bytes array offset count word vs m leaked (Q : outcome) :
    let start := value here vs m offset in
    is_public offset = true -> takes_cells bytes array start (Z.of_nat count) ->
    (forall i now, (i < count)%nat -> changes_only here [Slice array start (Z.of_nat bytes * Z.of_nat i)] m now ->
       safe here vs now (word i) /\ low_bytes bytes (value here vs now (word i)) = words i) ->
    (forall m', changes_only here [Slice array start (Z.of_nat bytes * Z.of_nat count)] m m' ->
       view m' array start bytes (Z.of_nat count) = map words (seq 0 count) -> Q vs m' leaked) ->
    leads here (put_cells bytes array offset count word) vs m leaked Q.
  Proof.
    intros start public. unfold takes_cells, inside. cbn [slice_array slice_offset slice_size]. revert Q.
    induction count as [| n IH]; intros Q (fits & writable & small) each after; cbn [put_cells].
    { apply leads_skip, after; [apply changes_nothing | reflexivity]. }
    apply leads_in_turn, IH; [repeat split; assumption || nia | auto |]. intros now earlier stored.
    assert (Z.of_nat bytes * Z.of_nat (S n) = Z.of_nat bytes * Z.of_nat n + Z.of_nat bytes) by lia.
    destruct (each n now) as [is_safe word_value]; [lia | assumption |].
    apply leads_put; rewrite ?(offset_value vs m now) by (assumption || lia); fold start;
      [assumption | unfold inside; cbn [slice_array slice_offset slice_size]; lia | assumption |].
    intros m' later last. apply after.
    - apply (changes_further _ later); [| apply (changes_further _ earlier); [| apply changes_nothing]];
        (constructor; [right; left; split; [reflexivity | cbn [slice_offset slice_size]; lia] | constructor]).
    - rewrite seq_S, map_app, <- stored, Nat2Z.inj_succ, <- Z.add_1_r, view_last by lia. f_equal.
      + apply (view_kept _ _ _ _ _ later). constructor; [right; cbn [slice_offset slice_size]; lia | constructor].
      + cbn [map Nat.add]. now rewrite <- word_value, <- last.
  Qed.

  Lemma leads_put_numbers bytes array offset words start vs m leaked (Q : outcome) :
    value here vs m offset = start -> is_public offset = true ->
    takes_cells bytes array start (Z.of_nat (length words)) ->
    Forall (fun x => 0 <= x < 2 ^ 64 /\ x < 2 ^ (8 * Z.of_nat bytes)) words ->
    (forall m', changes_only here [Slice array start (Z.of_nat bytes * Z.of_nat (length words))] m m' ->
       view m' array start bytes (Z.of_nat (length words)) = words -> Q vs m' leaked) ->
    leads here (put_numbers bytes array offset words) vs m leaked Q.
  Proof.
    intros <- public room small after. apply (leads_put_cells (fun i => nth i words 0)); try assumption.
    - intros i now ? _. split; [exact I |]. rewrite Forall_nth in small. destruct (small i 0); [assumption |].
      cbn [value]. rewrite word_small by assumption. apply Z.mod_small. lia.
    - intros m' changed stored. apply (after _ changed). rewrite stored. clear.
      induction words as [| x words IH]; [reflexivity |]. cbn [length seq map nth]. now rewrite <- seq_shift, map_map, IH.
  Qed.

  Lemma leads_put_constants array offset words start vs m leaked (Q : outcome) :
    value here vs m offset = start -> is_public offset = true ->
    takes_cells 8 array start (Z.of_nat (length words)) -> Forall (fun x => 0 <= x < 2 ^ 64) words ->
    (forall m', changes_only here [Slice array start (8 * Z.of_nat (length words))] m m' ->
       view m' array start 8 (Z.of_nat (length words)) = words -> Q vs m' leaked) ->
    leads here (put_constants array offset words) vs m leaked Q.
  Proof. intros ? ? ? small. apply (leads_put_numbers 8); trivial. revert small. now apply Forall_impl. Qed.

  Lemma leads_clear_words array offset count start vs m leaked (Q : outcome) :
    value here vs m offset = start -> is_public offset = true -> takes_cells 8 array start (Z.of_nat count) ->
    (forall m', changes_only here [Slice array start (8 * Z.of_nat count)] m m' ->
       view m' array start 8 (Z.of_nat count) = repeat 0 count -> Q vs m' leaked) ->
    leads here (clear_words array offset count) vs m leaked Q.
  Proof.
    intros. apply (leads_put_constants _ _ _ start); rewrite ?repeat_length; try assumption.
    apply Forall_forall. now intros x ->%repeat_spec.
  Qed.

  Lemma leads_copy_cells bytes array offset source from count start first vs m leaked (Q : outcome) :
    let size := Z.of_nat bytes * Z.of_nat count in
    value here vs m offset = start -> value here vs m from = first -> is_public offset = true -> is_public from = true ->
    takes_cells bytes array start (Z.of_nat count) ->
    inside here (Slice source first size) /\ first + size < 2 ^ 64 ->
    misses here (Slice array start size) (Slice source first size) \/ start <= first ->
    (forall m', changes_only here [Slice array start size] m m' ->
       view m' array start bytes (Z.of_nat count) = view m source first bytes (Z.of_nat count) -> Q vs m' leaked) ->
    leads here (copy_cells bytes array offset source from count) vs m leaked Q.
  Proof.
    intros size <- <- ? ? room readable apart after. subst size. unfold inside in readable.
    cbn [slice_array slice_offset slice_size] in readable.
    apply (leads_put_cells (fun i => cell m source (value here vs m from + Z.of_nat bytes * Z.of_nat i) bytes));
      try assumption.
    - intros i now ? earlier.
      assert (Z.of_nat bytes * Z.of_nat i + Z.of_nat bytes <= Z.of_nat bytes * Z.of_nat count) by nia.
      set (place := Binary Added from _). cbn [safe value]. subst place.
      rewrite (offset_value vs m now) by (assumption || lia).
      split; [unfold inside; cbn [slice_array slice_offset slice_size]; lia |].
      unfold low_bytes. rewrite Z.mod_small by apply cell_bounds. apply (cell_kept _ _ _ _ earlier).
      constructor; [| constructor]. unfold misses in *. cbn [slice_array slice_offset slice_size] in *.
      destruct apart as [[? | ?] | ?]; [now left | right; lia ..].
    - intros m' changed stored. apply (after _ changed). rewrite stored. unfold view. now rewrite Nat2Z.id.
  Qed.
End InScope.
