(** * Every function of a field's header is sound, and is what the header promises *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Operations Spec.Function.
From Fieldsmith Require Import Field.WrappersProof Field.EncodingsProof Field.InversesProof Field.BatchProof.
From Fieldsmith Require Import Field.SquareRootsProof Field.FieldLibrary Spec.SliceFunctions.
From Fieldsmith Require Import Slices.SliceLibrary Slices.SliceLibraryProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Local Hint Resolve constant_sound holds_zero holds_one copy_sound relax_sound full_carry_sound select_sound cswap_sound
  is_zero_sound equal_sound is_odd_sound is_canonical_sound from_canonical_bytes_sound reduce_bytes_sound
  inv_sound inv_by_power_sound many_inverses_sound sqrt_sound : routines.

Section Library.
  Context {f : field} {inverse_chain root_chain : Chain.chain} {root_of_unity : Z} {slices : slice_options}.
  Context {routines : list routine}.
  Hypothesis built : field_library f inverse_chain root_chain root_of_unity slices = Some routines.

  Local Ltac tested :=
    unfold field_library in built; destruct (_ && _) eqn:tests in built; [| discriminate];
    apply andb_prop in tests as [[[[f_usable ?]%andb_prop ?]%andb_prop ?]%andb_prop ?];
    apply (f_equal (fun found => match found with Some rs => rs | None => [] end)) in built;
    cbv beta iota in built; subst.

  Local Ltac each := repeat apply Forall_cons; try apply Forall_nil.

  Lemma field_library_usable : usable f = true.
  Proof. now tested. Qed.

  Theorem field_library_sound : Forall sound routines.
  Proof.
    tested. rewrite !Forall_app. split_all; try (now apply slice_routines_sound); try (each; auto with routines; fail).
    - unfold conversion_routines. apply Forall_cons; [auto with routines |].
      pose proof (plain_to_montgomery_sound f f_usable "to_montgomery").
      pose proof (plain_from_montgomery_sound "from_montgomery" f f_usable). unfold limb_scale in *.
      destruct (field_strategy f) eqn:strategy; each; auto with routines.
    - unfold lazy_routines. destruct (has_full_limbs f) eqn:full; each; auto with routines.
  Qed.

  Theorem field_library_exports :
    map (fun r => (routine_name r, specification_of r)) routines = (field_exports f ++ slice_exports f (slice_generator slices))%list.
  Proof.
    tested. unfold conversion_routines, lazy_routines, power_routines, many_inverses.
    now destruct (has_full_limbs f), (field_strategy f), (widths_of _ _).
  Qed.
End Library.

(** ** The assumptions can be met, by zeros in every array and one in every word *)

Definition sample_entry (x : formal) : string * list Z :=
  (formal_name x, match x with Array _ _ _ _ => repeat 0 (Z.to_nat (element_count (fun _ => 1) x)) | _ => [1] end).

Theorem field_exports_admit f generator : usable f = true ->
  Forall (fun e => exists v, admits (snd e) v) (field_exports f ++ slice_exports f generator).
Proof.
  intros f_usable. pose proof (usable_bytes f f_usable) as few. pose proof (usable_sizes f f_usable) as sizes.
  pose proof (zeros_reduced f f_usable) as reduced. rewrite <- (Nat2Z.id (limb_count f)) in reduced.
  fold (limbs f) in reduced.
  pose proof (reduced_tight f f_usable _ reduced) as tight.
  pose proof (tight_loose f f_usable _ tight). pose proof (tight_reducible f f_usable _ tight).
  assert (zeros : forall count bits, 0 <= bits -> Forall (fun e => 0 <= e < 2 ^ bits) (repeat 0 count)).
  { intros. apply Forall_forall. intros e ->%repeat_spec. lia. }
  repeat apply Forall_cons; try apply Forall_nil.
  all: lazymatch goal with |- exists v, admits ?s v =>
         let s := spelt_specification s in change (exists v, admits s v);
         exists (Values (map sample_entry (formals s)))
       end.
  all: cbv [admits typed entries map sample_entry]; compute_lists; read_values; split.
  all: try (repeat apply Forall2_cons; try apply Forall2_nil; rewrite ?repeat_length; split_all;
            lazymatch goal with
            | |- Forall _ [1] => now repeat constructor
            | |- Forall _ _ => apply zeros; clear; lia
            | |- @eq string _ _ => reflexivity
            | |- _ => read_values; cbn [length]; clear - few sizes; lia
            end).
  all: split_all; try assumption; intros i ?; replace i with 0 by lia; unfold element_at.
  all: rewrite Z.mul_0_r, Z.mul_1_r, skipn_O, firstn_all2 by (rewrite repeat_length; unfold limbs; lia); exact tight.
Qed.
