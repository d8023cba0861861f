(** * Every certified kernel can be called

    With every input that its contract admits, and the verdict comes with one. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Machine Spec.X86.Convention Spec.Guarantee Spec.Loop.
From Fieldsmith Require Import Lifter.EntryProof Certify CertifyProof CertifyLoop Witness.Staging Witness.StagingProof.
Import ListNotations.
Local Open Scope Z_scope.

Definition read_elements (first : nat) (args : list argument) : list (nat * argument * nat) :=
  flat_map (fun '(i, a) => if is_read a then map (fun k => (i, a, k)) (seq 0 (length (bounds a))) else [])
           (combine (seq first (length args)) args).

Lemma read_elements_from first args i a k : In (i, a, k) (read_elements first args) -> (first <= i)%nat.
Proof.
  intros ([j b] & ?%in_combine_l%in_seq & listed)%in_flat_map. destruct (is_read b); [| easy].
  now apply in_map_iff in listed as (? & [= <- _ _] & _).
Qed.

Lemma narrow_elements_kept a own :
  well_formed_argument a = true -> within (bounds a) own ->
  map (fun k => nth k own 0 mod 2 ^ (8 * Z.of_nat (element_bytes a))) (seq 0 (length (bounds a))) = own.
Proof.
  intros [[_ narrow]%andb_true_iff _]%andb_true_iff. induction 1 as [| b x later rest ? _ IH]; [reflexivity |].
  apply andb_true_iff in narrow as [[?%Z.leb_le ?%Z.ltb_lt]%andb_true_iff narrow].
  cbn [length seq map]. rewrite <- seq_shift, map_map. cbn [nth]. now rewrite IH, Z.mod_small by (assumption || lia).
Qed.

(** Inputs within their bounds can be dealt out to the arguments. *)
Lemma dealt_out args : forall first ins,
  forallb well_formed_argument args = true -> within (flat_map bounds (filter is_read args)) ins ->
  exists held,
    map (fun '(i, a, k) => held i k mod 2 ^ (8 * Z.of_nat (element_bytes a))) (read_elements first args) = ins.
Proof.
  induction args as [| a rest IH]; intros first ins; [inversion 2; now exists (fun _ _ => 0) |].
  intros [well_formed others]%andb_true_iff bounded. unfold read_elements.
  cbn [length seq combine flat_map filter] in *.
  destruct (is_read a); [| now apply IH].
  apply Forall2_app_inv_l in bounded as (own & later & fitting & (held & <-)%(IH (S first) _ others) & ->).
  exists (fun i k => if Nat.eqb i first then nth k own 0 else held i k). rewrite map_app, map_map, Nat.eqb_refl.
  f_equal.
  - now apply narrow_elements_kept.
  - apply map_ext_in. intros [[i b] k] ?%read_elements_from. now rewrite (proj2 (Nat.eqb_neq i first)) by lia.
Qed.

Theorem kernel_can_be_called t c img ins :
  forallb well_formed_argument (arguments c) = true -> has_room t c = true -> loadable img = true ->
    precondition c ins ->
  exists base entry, called t c img base entry /\ input_values (abi t) entry c = ins.
Proof.
  intros well_formed [usual roomy]%andb_true_iff fits valid.
  destruct (dealt_out _ O ins well_formed (proj1 valid)) as (held & dealt).
  assert (given : input_values (abi t) (staged t c img kernel_room held) c = ins).
  { rewrite <- dealt. apply map_ext_in. intros [[i a] k] (listed & _ & ?)%in_elements.
    pose proof (proj1 (forallb_forall _ _) well_formed a (nth_error_In _ _ listed)) as shape.
    apply andb_true_iff in shape as [[(bytes & sizes & <-%Nat.eqb_eq)%existsb_exists _]%andb_true_iff single].
    rewrite staged_element by (assumption || (cbn [In] in sizes; lia)).
    destruct (passed a); [| reflexivity ..]. apply Nat.eqb_eq in single. now replace k with O by lia. }
  eexists _, _. split; [apply staged_called |]; try eassumption. now rewrite given.
Qed.

Theorem certified_can_be_called oracle t c hint example img how code :
  certify oracle t c hint example img = Certified how code ->
  exists base entry, called t c img base entry /\ input_values (abi t) entry c = example.
Proof.
  unfold certify. destruct (is_valid_input _ _) eqn:valid, (has_room _ _) eqn:?, (loadable _) eqn:?; try discriminate.
  intros _. apply kernel_can_be_called; auto using is_valid_input_sound.
  now apply andb_true_iff in valid as [[? _]%andb_true_iff _].
Qed.

Theorem certified_loop_can_be_called oracle t c hints example img plan code :
  certify_loop oracle t c hints example img plan = LoopCertified code ->
  exists base entry, called t (unrolled c 1) img base entry /\ input_values (abi t) entry (unrolled c 1) = example.
Proof.
  unfold certify_loop. destruct (is_valid_loop _ _) eqn:valid, (has_room _ _) eqn:?, (loadable _) eqn:?;
    try discriminate.
  intros _. apply andb_true_iff in valid as [[valid _]%andb_true_iff _].
  apply kernel_can_be_called; auto using is_valid_input_sound.
  now apply andb_true_iff in valid as [[? _]%andb_true_iff _].
Qed.
