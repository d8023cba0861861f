(** * The base point times n is the point at infinity

    (n - 1) G is computed in Jacobian coordinates, which need no inversion, and is the opposite of G. *)

From Coq Require Import ZArith Bool Lia.
From Fieldsmith Require Import Base.Congruence Spec.Primitives.P256Ecdh.
From Primitives Require Import p256.P256Curve p256.GroupLawProof p256.JacobianProof.
Local Open Scope Z_scope.

Local Notation p := p256_prime.
Local Notation G := (Some p256_base).

Lemma base_is_point : is_point G.
Proof. split; [|split]; [now vm_compute.. | split]. apply Z.eqb_eq. now vm_compute. Qed.

(** Barrett's reduction, to within a few times p. Both p and 2^512 / p have few terms, so it takes a dozen sums, where
    a division takes hundreds. *)
Definition rough_quotient (a : Z) : Z :=
  let high bits := Z.shiftr a (256 + bits) in
  high 0 + high 32 - high 96 - high 128 - high 160 - high 192 + 3 * high 256.

Definition times_p (q : Z) : Z := Z.shiftl q 256 - Z.shiftl q 224 + Z.shiftl q 192 + Z.shiftl q 96 - q.

Definition reduce (a : Z) : Z := a - times_p (rough_quotient a).

Lemma times_p_value q : times_p q = q * p.
Proof.
  replace p with (2 ^ 256 - 2 ^ 224 + 2 ^ 192 + 2 ^ 96 - 1) by now vm_compute.
  unfold times_p. rewrite !Z.shiftl_mul_pow2 by easy. lia.
Qed.

Lemma reduce_congruent a b : a == b [mod p] -> reduce a == b [mod p].
Proof.
  intros <-. unfold reduce. rewrite times_p_value. generalize (rough_quotient a). intros q.
  congruent_using (modulus_congruent p) (- q).
Qed.

(** Closes a congruence whose sides differ only by [reduce]. *)
Local Ltac reductions_only :=
  repeat lazymatch goal with
         | |- _ /\ _ => split
         | |- reduce _ == _ [mod _] => apply reduce_congruent
         | |- _ + _ == _ [mod _] => apply add_congruent
         | |- _ - _ == _ [mod _] => apply sub_congruent
         | |- _ * _ == _ [mod _] => apply mul_congruent
         | |- _ => reflexivity
         end.

#[local] Opaque Z.modulo reduce.

Section Run.
  Variables x y : Z.
  Hypothesis on_curve : is_point (Some (x, y)).

  Fixpoint jacobian_multiple (k : positive) : triple :=
    match k with
    | xH => (x, y, 1)
    | xO half => doubled_with reduce (jacobian_multiple half)
    | xI half => added_with reduce (doubled_with reduce (jacobian_multiple half)) (x, y, 1)
    end.

  (** A W of zero stays zero, so one test at the end covers every step. *)
  Let reaches (T : triple) (k : Z) : Prop := ~ depth T == 0 [mod p] -> stands_at T (k ⋅ Some (x, y)).

  Let reaches_double T k : reaches T k -> reaches (doubled_with reduce T) (k + k).
  Proof.
    assert (same : alike (doubled_with reduce T) (doubled T)).
    { destruct T as [[X Y] W]. cbv [alike doubled doubled_with]. reductions_only. }
    intros reached finite. rewrite (alike_depth _ _ same) in finite. rewrite <- sum_of_multiples by assumption.
    apply (alike_stands _ _ _ same), doubled_stands; [apply reached | exact finite].
    destruct T as [[X Y] W]. contradict finite. change (depth _) with W in finite.
    change (depth _) with (Y * W). congruent_using finite Y.
  Qed.

  Let reaches_next T k : reaches T k -> reaches (added_with reduce T (x, y, 1)) (k + 1).
  Proof.
    assert (same : alike (added_with reduce T (x, y, 1)) (added T (x, y, 1))).
    { destruct T as [[X Y] W]. cbv [alike added added_with]. reductions_only. }
    intros reached finite. rewrite (alike_depth _ _ same) in finite. rewrite times_next by assumption.
    apply (alike_stands _ _ _ same), added_stands; [apply reached | apply stands_at_affine | exact finite].
    destruct T as [[X Y] W]. contradict finite. cbv [depth added added_with snd] in *. rewrite finite. congruent_ring.
  Qed.

  Lemma jacobian_multiple_stands k :
    ~ depth (jacobian_multiple k) == 0 [mod p] -> stands_at (jacobian_multiple k) (Zpos k ⋅ Some (x, y)).
  Proof.
    change (reaches (jacobian_multiple k) (Zpos k)). induction k as [half | half |]; cbn [jacobian_multiple].
    - replace (Zpos half~1) with (Zpos half + Zpos half + 1) by lia. now apply reaches_next, reaches_double.
    - replace (Zpos half~0) with (Zpos half + Zpos half) by lia. now apply reaches_double.
    - intros _. rewrite times_1 by assumption. apply stands_at_affine.
  Qed.

  Definition opposes '((X, Y, W) : triple) : bool :=
    negb (W mod p =? 0) && (X mod p =? (x * (W * W)) mod p) && (Y mod p =? (- y * (W * W * W)) mod p).

  Lemma opposes_sound k : opposes (jacobian_multiple k) = true -> (Zpos k + 1) ⋅ Some (x, y) = None.
  Proof.
    rewrite times_next by assumption. generalize (jacobian_multiple_stands k) (times_is_point _ on_curve (Zpos k)).
    destruct (jacobian_multiple k) as [[X Y] W]. unfold opposes. cbn [depth snd].
    rewrite !andb_true_iff, negb_true_iff, Z.eqb_neq, <- congruent_zero, !Z.eqb_eq.
    intros stands valid [[finite abscissa%Congruence] ordinate%Congruence]. specialize (stands finite).
    rewrite (stands_at_unique _ _ (opposite (Some (x, y))) valid (opposite_is_point _ on_curve) stands).
    - apply sum_on_vertical, residue_congruent.
    - do 2 (split; [assumption|]). now drop_residues.
  Qed.
End Run.

Theorem base_order : p256_order ⋅ G = None.
Proof.
  apply (opposes_sound (fst p256_base) (snd p256_base) base_is_point (Z.to_pos (p256_order - 1))).
  vm_cast_no_check (eq_refl true).
Qed.
