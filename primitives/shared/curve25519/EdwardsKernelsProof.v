(** * The fused kernels of edwards25519 compute the group law *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Field Spec.Function Spec.Primitives.X25519 Spec.Primitives.Ed25519.
From Fieldsmith Require Import Procedure.Tactic Formula.Forall2Proof Formula.Kernel Formula.KernelProof.
From Primitives Require Import shared.curve25519.Edwards shared.curve25519.EdwardsKernels.
From Primitives Require Import shared.curve25519.EdwardsGroupProof.
Import ListNotations.
Local Open Scope Z_scope.

Lemma holds_sum words P Q coordinates : on_curve P -> on_curve Q -> represent_all field25519 narrow words coordinates ->
  (exists z, nonzero z /\ Forall2 (congruent p25519) coordinates (extended (edwards_sum P Q) z)) ->
  holds_point words (edwards_sum P Q).
Proof.
  intros ? ? held (z & ?%nonzero_residue & same). split; [auto|]. exists z.
  split; [assumption | exact (represent_all_congruent _ _ _ _ _ held same)].
Qed.

Lemma edwards_add_affine_sound : sound edwards_add_affine.
Proof.
  apply formula_sound; [reflexivity | |].
  - intros before ([x1 y1] & [x2 y2] & (_ & z & _ & ?) & _ & ?).
    exists [extended (x1, y1) z; tabled (x2, y2)]. now take_sources.
  - intros before after _ computed [x1 y1] [x2 y2] (first & z & ?%nonzero_residue & ?) (second & ?).
    lapply (computed [extended (x1, y1) z; tabled (x2, y2)]); [intros given | now take_sources].
    cbn [extended tabled] in given. compute_results given. apply (holds_sum _ _ _ _ first second (proj1 given)).
    apply (last_products (2 * z) (2 * z)); by_factors; algebra.
Qed.

Lemma edwards_add_cached_sound : sound edwards_add_cached.
Proof.
  apply formula_sound; [reflexivity | |].
  - intros before ([x1 y1] & [x2 y2] & (_ & z1 & _ & ?) & _ & z2 & _ & ?).
    exists [extended (x1, y1) z1; cached (x2, y2) z2]. now take_sources.
  - intros before after _ computed [x1 y1] [x2 y2].
    intros (first & z1 & ?%nonzero_residue & ?) (second & z2 & ?%nonzero_residue & ?).
    lapply (computed [extended (x1, y1) z1; cached (x2, y2) z2]); [intros given | now take_sources].
    cbn [extended cached] in given. compute_results given. apply (holds_sum _ _ _ _ first second (proj1 given)).
    apply (last_products (2 * z1 * z2) (2 * z1 * z2)); by_factors; algebra.
Qed.

Lemma edwards_double_sound : sound edwards_double.
Proof.
  apply formula_sound; [reflexivity | |].
  - intros before ([x y] & _ & z & _ & ?). exists [projective (x, y) z]. now take_sources.
  - intros before after _ computed [x y] (on & z & ?%nonzero_residue & ?).
    lapply (computed [projective (x, y) z]); [intros given | now take_sources].
    cbn [projective] in given. compute_results given. apply (holds_sum _ _ _ _ on on (proj1 given)).
    apply (last_products (- (z * z)) (z * z)); by_factors; algebra [(curve_equation _ _ on)].
Qed.

Lemma edwards_double_projective_sound : sound edwards_double_projective.
Proof.
  apply formula_sound; [reflexivity | |].
  - intros before ([x y] & _ & z & _ & ?). exists [projective (x, y) z]. now take_sources.
  - intros before after _ computed [x y] (on & z & ?%nonzero_residue & ?).
    lapply (computed [projective (x, y) z]); [intros given | now take_sources].
    cbn [projective] in given. compute_results given. destruct given as [given _]. split; [auto|].
    lazymatch type of given with
    | represent_all _ _ _ [?E * ?F; ?G * ?H; _] =>
        destruct (last_products (- (z * z)) (z * z) E F G H _ _ _ _ on on) as (z' & ?%nonzero_residue & same)
    end; [by_factors; algebra [(curve_equation _ _ on)] ..|].
    exists z'. split; [assumption|]. apply (represent_all_congruent _ _ _ _ _ given).
    destruct (edwards_sum _ _). exact (related_firstn _ _ _ same 3).
Qed.

Lemma edwards_cache_sound : sound edwards_cache.
Proof.
  apply formula_sound; [reflexivity | |].
  - intros before ([x y] & _ & z & _ & ?). exists [extended (x, y) z]. now take_sources.
  - intros before after _ computed [x y] (on & z & ? & ?).
    lapply (computed [extended (x, y) z]); [intros given | now take_sources].
    cbn [extended] in given. compute_results given. split; [assumption|]. exists z. split; [assumption|].
    apply (represent_all_congruent _ _ _ _ _ (proj1 given)). change (modulus field25519) with p25519.
    do 3 (apply Forall2_cons; [algebra|]). apply Forall2_cons; [|constructor].
    transitivity (2 * edwards_d * (x * y * z)); [apply mul_congruent; [by_computing | reflexivity] | algebra].
Qed.

Lemma edwards_negate_affine_sound : sound edwards_negate_affine.
Proof.
  apply formula_sound; [reflexivity | |].
  - intros before ([x y] & negative & [_ ?] & ?). exists [tabled (x, y); [Z.b2z negative]]. take_sources; eauto.
  - intros before after _ computed [x y] negative [on ?] ?.
    lapply (computed [tabled (x, y); [Z.b2z negative]]); [intros given | take_sources; eauto].
    cbn [tabled] in given. compute_results given. split; [destruct negative; auto|].
    apply (represent_all_congruent _ _ _ _ _ (proj1 given)). change (modulus field25519) with p25519.
    destruct negative; cbn [edwards_negative tabled Z.b2z].
    all: repeat (apply Forall2_cons; [rewrite ?residue_congruent; algebra|]); constructor.
Qed.

(** A kernel's arrays have so many times the limbs of its field. For this field, [step] should see numerals. *)
Ltac spelt_formal x ::=
  lazymatch eval hnf in x with
  | Array ?how ?name ?bytes ?count =>
      let how := eval hnf in how in let name := eval hnf in name in let count := eval hnf in count in
      let count := lazymatch count with context [field25519] => eval vm_compute in count | _ => count end in
      let bytes := eval hnf in bytes in
      constr:(Array how name bytes count)
  | SecretWord ?name ?bytes => let name := eval hnf in name in constr:(SecretWord name bytes)
  | ?other => other
  end.

#[export] Hint Resolve edwards_add_affine_sound edwards_add_cached_sound edwards_double_sound
  edwards_double_projective_sound edwards_cache_sound edwards_negate_affine_sound : routines.
