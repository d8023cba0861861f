(** * Every function on slices is sound, and is what the header promises *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Field Spec.Function Field.BatchProof Slices.ElementwiseProof Slices.TransformProof.
From Fieldsmith Require Import Slices.ManyInversesProof Slices.SliceLibrary.
Import ListNotations.
Local Open Scope Z_scope.

Section Library.
  Variables (f : field) (options : slice_options).
  Hypotheses (f_usable : usable f = true) (tested : slices_fit f options = true).

  Lemma options_fit : are_widths (widths_of options) /\ 0 <= tile_bits options <= 5 /\ 6 <= buffer_bits f <= 12.
  Proof.
    pose proof tested as [[[widths ?%Z.leb_le]%andb_prop ?%Z.leb_le]%andb_prop _]%andb_prop.
    pose proof (Z.log2_up_nonneg (element_bytes f)). split; [| unfold buffer_bits; lia].
    intros b. unfold widths_of. destruct (find _ _) as [[? own] |] eqn:found; [| constructor].
    apply find_some in found as [listed _]. rewrite forallb_forall in widths. specialize (widths _ listed).
    rewrite forallb_forall in widths. apply Forall_forall. intros width [?%Z.ltb_lt ?%Z.leb_le]%widths%andb_prop. lia.
  Qed.

  Theorem many_inverses_sound : sound (many_inverses f options).
  Proof.
    destruct options_fit as (? & _ & ?). unfold many_inverses. destruct (widths_of options (Pointwise Multiplying)).
    - now apply batch_inv_sound.
    - apply batch_inv_by_slices_sound; [assumption .. | lia].
  Qed.

  Theorem slice_routines_sound : Forall sound (slice_routines f options).
  Proof.
    destruct options_fit as (? & ? & ?). pose proof (proj2 (andb_prop _ _ tested)).
    repeat apply Forall_cons; [now apply elementwise_sound | now apply elementwise_sound | now apply mul_slice_sound
      | now apply scale_slice_sound | now apply dot_sound | | | | apply Forall_nil].
    - apply (root_of_unity_sound f _ (buffer_bits f) (tile_bits options)); assumption || lia.
    - apply ntt_sound; assumption || lia.
    - apply inverse_ntt_sound; assumption || lia.
  Qed.
End Library.
