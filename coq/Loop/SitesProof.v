(** * Facts read off a true state are true, and a state built from true facts is true *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.SymbolicMemory.
From Fieldsmith Require Import Lifter.SymbolicMemoryProof Lifter.Lifting Lifter.Simulation Lifter.OperandsProof.
From Fieldsmith Require Import Loop.Sites.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

(** ** What sites hold *)

(** A number, seen as little-endian memory. *)
Definition digits (x offset : Z) : Z := x / 256 ^ offset.

Definition memory_from (m : machine) (start offset : Z) : Z := memory m (start + offset).

Definition site_memory (origin : region -> Z) (m : machine) (here : site) : Z -> Z :=
  match here with
  | InRegister r => digits (registers m r)
  | InVector n => digits (vector_registers m n)
  | InMemory r => memory_from m (origin r)
  end.

Definition slot_value (origin : region -> Z) (m : machine) (w : slot) : Z :=
  peek (site_memory origin m (slot_site w)) (slot_offset w) (slot_bytes w).

Definition fact_holds (rho : environment) (origin : region -> Z) (m : machine) (f : fact) : Prop :=
  byte_holds rho origin (fact_byte f) (site_memory origin m (fact_site f) (fact_offset f) mod 256).

Lemma digits_zero x : digits x 0 = x.
Proof. apply Z.div_1_r. Qed.

Lemma digits_succ x offset : 0 <= offset -> digits x (offset + 1) = digits x offset / 256.
Proof. intros. unfold digits. now rewrite Z.pow_add_r, Z.div_div by lia. Qed.

Lemma peek_from m start n : forall offset, peek (memory_from m start) offset n = peek (memory m) (start + offset) n.
Proof. induction n as [| n IH]; intros offset; cbn [peek]; [reflexivity |]. now rewrite IH, Z.add_assoc. Qed.

Lemma same_site_eq one other : same_site one other = true -> one = other.
Proof.
  destruct one, other; try discriminate; cbn [same_site].
  - now intros ->%same_register_eq.
  - now intros ->%Nat.eqb_eq.
  - now intros ->%same_region_eq.
Qed.

Lemma find_numbered {A} (item : nat -> A) numbers n :
  ZMap.find (Z.of_nat n) (fold_right (fun k => ZMap.add (Z.of_nat k) (item k)) ZMap.empty numbers) =
  if in_dec Nat.eq_dec n numbers then Some (item n) else None.
Proof.
  induction numbers as [| k numbers IH]; [apply ZMap.find_empty |]. cbn [fold_right]. rewrite ZMap.find_add, IH.
  destruct (Z.eqb_spec (Z.of_nat n) (Z.of_nat k)) as [->%Nat2Z.inj |], (in_dec _ _ (k :: _)), (in_dec _ _ numbers);
    cbn [In] in *; intuition congruence.
Qed.

Lemma is_moved_sound {distance expected actual rho origin rho' origin' x} :
  is_moved distance expected actual = true -> (forall r, origin' r = origin r + distance r) ->
  byte_holds rho origin actual x -> byte_holds rho' origin' expected x.
Proof.
  destruct expected as [| q bits shift], actual as [| q' bits' shift']; try discriminate.
  intros [[<-%Z.eqb_eq <-%Z.eqb_eq]%andb_true_iff same]%andb_true_iff moved. cbn [byte_holds].
  replace (quantity_value rho' origin' q) with (quantity_value rho origin q'); [easy |].
  destruct q as [[] | r offset], q' as [[] | r' offset']; try discriminate; [now apply Z.eqb_eq in same |].
  apply andb_true_iff in same as [<-%same_region_eq <-%Z.eqb_eq]. cbn [quantity_value]. unfold pointer_value.
  rewrite moved. f_equal. ring.
Qed.

Section Call.
  Context {the_call : call}.

  Local Notation holds_in m := (fact_holds rho origin m).

  (** ** Reading a state *)

  Lemma byte_of_holds bytes x offset :
    describes rho origin bytes x -> byte_holds rho origin (byte_of bytes offset) (digits x offset mod 256).
  Proof.
    unfold byte_of. destruct (Z.leb_spec 0 offset); [| easy]. rewrite <- (Z2Nat.id offset) at 2 by assumption.
    generalize (Z.to_nat offset). intros k. revert k x.
    induction bytes as [| b bytes IH]; intros [| k] x; try easy; intros [first others]; [now rewrite digits_zero |].
    apply (IH k) in others. unfold digits in *. now rewrite Nat2Z.inj_succ, Z.pow_succ_r, <- Z.div_div by lia.
  Qed.

  Lemma site_byte_holds s m here offset :
    related s m -> holds_in m (Build_fact here offset (site_byte the_layout s here offset)).
  Proof.
    intros holds. unfold fact_holds. destruct here; cbn [fact_site fact_offset fact_byte site_byte site_memory].
    - apply byte_of_holds, holds.
    - apply byte_of_holds, holds.
    - destruct (permits _ _ _ _) eqn:readable; [now apply holds | exact I].
  Qed.

  Lemma describes_each (byte : Z -> symbolic_byte) mem n :
    (forall o, byte_holds rho origin (byte o) (mem o mod 256)) ->
    forall first, describes rho origin (map byte (addresses first n)) (peek mem first n).
  Proof.
    intros each. induction n as [| n IH]; intros first; [easy |]. cbn [addresses map].
    replace (S n) with (S (length (map byte (addresses (first + 1) n)))) by now rewrite map_length, addresses_length.
    apply describes_peek. now rewrite map_length, addresses_length.
  Qed.

  Lemma read_slots_sound s m slots :
    related s m -> yields (read_slots the_layout s slots) (fun results => map value results =
      map (slot_value origin m) slots).
  Proof.
    intros holds. induction slots as [| w slots IH]; [now apply simulates_give |].
    lifter (number_sound _ (slot_value origin m w)).
    - apply describes_each. intros o. now apply site_byte_holds.
    - rewrite map_length, addresses_length. apply peek_bounds.
    - intros a first. lifter IH. intros others rest. apply simulates_give. cbn [map]. now rewrite first, rest.
  Qed.

  Lemma read_zero_flag_sound s m :
    related s m -> yields (read_zero_flag s) (fun a => forall b, value a = Z.b2z b -> flags m ZF = Some b).
  Proof.
    intros holds. pose proof (flags_hold _ _ holds ZF) as flag. unfold read_zero_flag.
    destruct (flag_file s ZF) as [e |]; [| apply simulates_give; now intros []].
    destruct flag as (b & -> & meant). eapply simulates_weaken; [apply compute_exact_sound |].
    cbv beta. intros a _ -> b'. rewrite meant. now intros ->%Z.b2z_inj.
  Qed.

  (** ** Building a state *)

  Lemma facts_from_hold m here bytes : forall offset,
    describes rho origin bytes (peek (site_memory origin m here) offset (length bytes)) ->
    Forall (holds_in m) (facts_from here offset bytes).
  Proof.
    induction bytes as [| b bytes IH]; intros offset; [constructor |]. intros [? ?%IH]%describes_peek. now constructor.
  Qed.

  Lemma slot_facts_hold m slots : forall first,
    map rho (addresses first (length slots)) = map (slot_value origin m) slots ->
    Forall (holds_in m) (slot_facts first slots).
  Proof.
    induction slots as [| w slots IH]; intros first; [constructor |]. intros [= bound others%IH].
    apply Forall_app. split; [| assumption]. apply facts_from_hold. rewrite parts_length.
    fold (slot_value origin m w). rewrite <- bound. apply (describes_parts _ _ (Numeric (Var first))).
    cbn [quantity_value operand_value]. rewrite bound. apply peek_bounds.
  Qed.

  Lemma recall_holds facts m here offset :
    Forall (holds_in m) facts -> holds_in m (Build_fact here offset (recall facts here offset)).
  Proof.
    intros all. unfold recall. destruct (find _ _) as [f |] eqn:found; [| exact I].
    apply find_some in found as [listed [<-%Z.eqb_eq <-%same_site_eq]%andb_true_iff].
    now apply (proj1 (Forall_forall _ _) all) in listed.
  Qed.

  Lemma describes_digits (byte : Z -> symbolic_byte) x n :
    (forall o, byte_holds rho origin (byte o) (digits x o mod 256)) ->
    describes rho origin (map byte (addresses 0 n)) x.
  Proof.
    intros each. rewrite <- (digits_zero x). generalize (Z.le_refl 0). generalize 0 at 2 3 4.
    induction n as [| n IH]; intros first ?; [easy |]. split; [apply each |].
    rewrite <- digits_succ by assumption. apply IH. lia.
  Qed.

  Theorem state_knowing_related facts at_position zero fresh :
    Forall (holds_in at_entry) facts -> rip at_entry = address_of (fst at_position) (snd at_position) ->
    (forall b, zero = Some b -> flags at_entry ZF = Some b) ->
    related (state_knowing facts at_position zero fresh) at_entry.
  Proof.
    intros all here flagged. split; try easy; cbn [state_knowing register_file flag_file heap_of vector_file events].
    - intros r. replace (register_bytes _ r) with (map (recall facts (InRegister r)) (addresses 0 8)).
      + split; [reflexivity |]. apply describes_digits. intros o. now apply (recall_holds _ _ (InRegister r)).
      + cbn [all_registers fold_right]. rewrite !register_bytes_add. now destruct r.
    - intros []; try exact I. destruct zero as [b |]; [exists b; auto | exact I].
    - induction all as [| [[] offset b] facts this _ IH]; [apply empty_heap_holds, placement | try assumption ..].
      apply (put_cells_sound _ _ _ _ _ _ [b]); [assumption |]. now apply describes_peek.
    - constructor.
    - intros n. unfold vector_bytes. rewrite find_numbered. destruct (in_dec _ _ _) as [_ | unlisted].
      + apply describes_digits. intros o. now apply (recall_holds _ _ (InVector n)).
      + destruct (Nat.ltb_spec n 16); [| exact I]. destruct unlisted. apply in_seq. unfold mask_register. lia.
  Qed.
End Call.
