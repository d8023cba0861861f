(** * Symbolic memory stays true of real memory, whichever arrays coincide *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.SymbolicMemory.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Lemma in_addresses n : forall first a, In a (addresses first n) <-> first <= a < first + Z.of_nat n.
Proof. induction n as [| n IH]; intros; cbn [addresses In]; [| rewrite IH]; lia. Qed.

Lemma addresses_length n : forall first, length (addresses first n) = n.
Proof. induction n; cbn; auto. Qed.

Lemma peek_same n : forall one other address,
  (forall a, address <= a < address + Z.of_nat n -> one a = other a) -> peek one address n = peek other address n.
Proof.
  induction n as [| n IH]; intros one other address same; cbn [peek]; [reflexivity |].
  rewrite same, (IH one other) by (intros; try apply same; lia). reflexivity.
Qed.

Lemma permits_all_spec l kind r offset n :
  permits_all l kind r offset n = true <-> forall o, offset <= o < offset + Z.of_nat n -> permits l kind r o = true.
Proof. unfold permits_all. rewrite forallb_forall. now setoid_rewrite in_addresses. Qed.

Lemma read_cells_length l h r offset n : length (read_cells l h r offset n) = n.
Proof. unfold read_cells. now rewrite map_length, addresses_length. Qed.

Lemma cell_put l h r offset b r' o :
  (r' = r /\ o = offset /\ cell l (put_cell h r offset b) r' o = b) \/
  (~ (r' = r /\ o = offset) /\ cell l (put_cell h r offset b) r' o = cell l h r' o).
Proof.
  unfold cell, region_cells at 1 2. cbn [put_cell cells]. rewrite ZMap.find_add. fold (same_region r' r).
  destruct (same_region r' r) eqn:same.
  - apply same_region_eq in same as ->. rewrite ZMap.find_add. destruct (Z.eqb_spec o offset); tauto.
  - right. split; [| reflexivity]. intros [equal%same_region_eq _]. congruence.
Qed.

Lemma cell_empty l r o : cell l empty_heap r o = untouched_cell l r o.
Proof. unfold cell, region_cells. cbn [cells empty_heap]. now rewrite !ZMap.find_empty. Qed.

Definition is_unknown (b : symbolic_byte) : Prop := match b with Unknown _ => True | Part _ _ _ => False end.

Definition floor_holds (l : layout) (h : heap) : Prop := forall o, o < stack_floor h -> is_unknown (cell l h Stack o).

Lemma put_cell_floor l h r offset b : floor_holds l h -> floor_holds l (put_cell h r offset b).
Proof.
  intros holds o below. cbn [put_cell stack_floor] in below.
  destruct (cell_put l h r offset b Stack o) as [(<- & -> & _) | [_ ->]]; [lia |]. apply holds. destruct r; lia.
Qed.

Lemma cell_spoiled l h others offset r o :
  (In r others /\ o = offset /\ is_unknown (cell l (spoil h others offset) r o)) \/
  (~ (In r others /\ o = offset) /\ cell l (spoil h others offset) r o = cell l h r o).
Proof.
  induction others as [| other others IH]; cbn [spoil fold_right In]; [tauto |]. fold (spoil h others offset).
  destruct (cell_put l (spoil h others offset) other offset (Unknown MaybeOverwritten) r o)
    as [(-> & -> & ->) | [? ->]]; [cbn; auto |].
  assert (other = r -> r = other) by auto. tauto.
Qed.

Lemma cell_forgotten l why n : forall h first r o,
  let h' := put_cells h Stack first (repeat (Unknown why) n) in
  is_unknown (cell l h' r o) \/ (~ (r = Stack /\ first <= o < first + Z.of_nat n) /\ cell l h' r o = cell l h r o).
Proof.
  induction n as [| n IH]; intros h first r o; cbn [repeat put_cells]; [right; split; [lia | easy] |].
  destruct (IH (put_cell h Stack first (Unknown why)) (first + 1) r o) as [| [outside ->]]; [auto |].
  destruct (cell_put l h Stack first (Unknown why) r o) as [(_ & _ & ->) | [different ->]]; [now left |].
  right. split; [| reflexivity]. intros [-> ?]. apply outside. split; [easy |].
  assert (o <> first) by tauto. lia.
Qed.

Lemma cell_forget_below l h limit r o :
  floor_holds l h ->
  is_unknown (cell l (forget_below h limit) r o) \/
  (~ (r = Stack /\ o < Z.max (stack_floor h) limit) /\ cell l (forget_below h limit) r o = cell l h r o).
Proof.
  intros floor. change (cell l (forget_below h limit))
    with (cell l (put_cells h Stack (stack_floor h)
                            (repeat (Unknown BelowRedZone) (Z.to_nat (limit - stack_floor h))))).
  destruct (cell_forgotten l BelowRedZone (Z.to_nat (limit - stack_floor h)) h (stack_floor h) r o)
    as [| [outside ->]]; [auto |].
  destruct r; try (right; split; [intros [? _]; discriminate | reflexivity]).
  destruct (Z_lt_dec o (stack_floor h)); [auto |]. right. split; [| reflexivity].
  intros [_ ?]. apply outside. split; [easy | lia].
Qed.

Section Placement.
  Variables (l : layout) (rho : environment) (origin : region -> Z) (entry : machine).

  Definition writable (a : Z) : Prop := exists r o, permits l Write r o = true /\ a = origin r + o.

  Definition intact (mem : Z -> Z) : Prop := forall a, ~ writable a -> mem a = memory entry a.

  (** What makes a layout true of one call. *)
  Record placed : Prop := {
    placed_mapped : forall kind r o,
      permits l kind r o = true -> 0 <= origin r + o < 2 ^ 64 /\ allowed entry kind (origin r + o) = true;
    placed_apart : forall r o r' o',
      permits l Write r o = true -> permits l Read r' o' = true -> origin r + o = origin r' + o' ->
      o' = o /\ (r' = r \/ In r' (aliases l r));
    placed_stack_alone : aliases l Stack = [];
    placed_image : forall mem i o b,
      intact mem -> image_byte l i o = Some b -> mem (origin (Section i) + o) mod 256 = b;
    placed_relocations : forall mem i o target addend,
      intact mem -> relocation_at l i o = Some (target, addend) ->
      signed Dword (peek mem (origin (Section i) + o) 4) = origin (Section target) + addend - (origin (Section i) + o)
  }.

  Hypothesis placement : placed.

  Record heap_holds (h : heap) (mem : Z -> Z) : Prop := {
    cells_hold : forall r o,
      permits l Read r o = true -> byte_holds rho origin (cell l h r o) (mem (origin r + o) mod 256);
    heap_floor : floor_holds l h;
    heap_intact : intact mem
  }.

  Lemma unknown_holds b x : is_unknown b -> byte_holds rho origin b x.
  Proof. now destruct b. Qed.

  Lemma empty_heap_holds : heap_holds empty_heap (memory entry).
  Proof.
    split; [| intros o _; now rewrite cell_empty | easy].
    intros r o _. rewrite cell_empty. destruct r; try exact I. cbn [untouched_cell].
    destruct (image_byte l i o) as [b |] eqn:found; [| exact I].
    apply (placed_image placement (memory entry)) in found; [| easy]. cbn [byte_holds quantity_value operand_value].
    rewrite Z.div_1_r, <- found, Z.mod_mod by lia. repeat split; try lia; now apply Z.mod_pos_bound.
  Qed.

  Lemma describes_peek b bytes mem address :
    describes rho origin (b :: bytes) (peek mem address (S (length bytes))) <->
    byte_holds rho origin b (mem address mod 256) /\ describes rho origin bytes (peek mem (address + 1) (length bytes)).
  Proof.
    cbn [describes peek].
    now destruct (split_low_byte (mem address mod 256) (peek mem (address + 1) (length bytes))) as [-> ->];
      [apply Z.mod_pos_bound |].
  Qed.

  Lemma read_cells_sound h mem r n : forall offset,
    heap_holds h mem -> permits_all l Read r offset n = true ->
    describes rho origin (read_cells l h r offset n) (peek mem (origin r + offset) n).
  Proof.
    induction n as [| n IH]; intros offset holds; [easy |]. intros [first others]%andb_true_iff.
    change (read_cells l h r offset (S n)) with (cell l h r offset :: read_cells l h r (offset + 1) n).
    rewrite <- (read_cells_length l h r (offset + 1) n) at 2. apply describes_peek.
    rewrite read_cells_length, <- Z.add_assoc. split; [now apply holds | auto].
  Qed.

  Lemma put_cells_sound mem r bytes : forall h offset,
    heap_holds h mem -> describes rho origin bytes (peek mem (origin r + offset) (length bytes)) ->
    heap_holds (put_cells h r offset bytes) mem.
  Proof.
    induction bytes as [| b bytes IH]; intros h offset holds; [easy |]. intros [first others]%describes_peek.
    rewrite <- Z.add_assoc in others. apply IH; [| assumption].
    split; [| apply put_cell_floor, holds | apply holds]. intros r' o readable.
    destruct (cell_put l h r offset b r' o) as [(-> & -> & ->) | [_ ->]]; [assumption | now apply holds].
  Qed.

  (** The aliasing rule, for one byte. *)
  Lemma write_cell_sound h mem r offset b x :
    heap_holds h mem -> permits l Write r offset = true -> byte_holds rho origin b (x mod 256) ->
    heap_holds (put_cell (spoil h (aliases l r) offset) r offset b)
               (fun a => if a =? origin r + offset then x mod 256 else mem a).
  Proof.
    intros holds may_write byte. split.
    - intros r' o readable.
      destruct (cell_put l (spoil h (aliases l r) offset) r offset b r' o) as [(-> & -> & ->) | [elsewhere ->]].
      { now rewrite Z.eqb_refl, Z.mod_mod. }
      destruct (cell_spoiled l h (aliases l r) offset r' o) as [(_ & _ & ?) | [no_alias ->]].
      { now apply unknown_holds. }
      destruct (Z.eqb_spec (origin r' + o) (origin r + offset)) as [same |]; [| now apply holds].
      pose proof (placed_apart placement _ _ _ _ may_write readable (eq_sym same)). tauto.
    - apply put_cell_floor. induction (aliases l r); [apply holds | now apply put_cell_floor].
    - intros a unwritable. destruct (Z.eqb_spec a (origin r + offset)); [| now apply holds].
      destruct unwritable. now exists r, offset.
  Qed.

  Lemma write_cells_sound r bytes : forall h mem offset x,
    heap_holds h mem -> permits_all l Write r offset (length bytes) = true -> describes rho origin bytes x ->
    heap_holds (write_cells l h r offset bytes) (poke mem (origin r + offset) (length bytes) x).
  Proof.
    induction bytes as [| b bytes IH]; intros h mem offset x holds; [easy |].
    intros [may_write rest]%andb_true_iff [first others]. cbn [write_cells poke length]. rewrite <- Z.add_assoc.
    apply IH; [apply write_cell_sound | |]; assumption.
  Qed.

  (** A signal handler changes only own stack below [limit]. *)
  Lemma forget_below_sound h mem mem' limit :
    heap_holds h mem ->
    (forall a, mem' a = mem a \/ exists o, o < limit /\ permits l Write Stack o = true /\ a = origin Stack + o) ->
    heap_holds (forget_below h limit) mem'.
  Proof.
    intros holds changes. pose proof (fun r o => cell_forget_below l h limit r o (heap_floor _ _ holds)) as forgotten.
    split.
    - intros r o readable. destruct (forgotten r o) as [| [kept ->]]; [now apply unknown_holds |].
      destruct (changes (origin r + o)) as [-> | (o' & ? & may_write & same)]; [now apply holds |].
      destruct (placed_apart placement _ _ _ _ may_write readable (eq_sym same)) as [-> [-> | alias]].
      + destruct kept. split; [easy | lia].
      + now rewrite (placed_stack_alone placement) in alias.
    - intros o below. destruct (forgotten Stack o) as [| [kept _]]; [assumption | now destruct kept].
    - intros a unwritable. destruct (changes a) as [-> | (o & _ & ? & ?)]; [now apply holds |].
      destruct unwritable. now exists Stack, o.
  Qed.
End Placement.
