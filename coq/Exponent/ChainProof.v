(** * A checked chain computes its power

    Elements are abstract: [stands_for x v] says that x is a valid element and represents the integer v.
    Any multiplication and squaring that respect this relation will do, in Montgomery form or not. *)

From Coq Require Import ZArith Znumtheory List Lia.
From Fieldsmith Require Import Exponent.Chain.
Local Open Scope Z_scope.

Definition both {A B} (related : A -> B -> Prop) (x : option A) (y : option B) : Prop :=
  match x, y with Some x, Some y => related x y | None, None => True | _, _ => False end.

(** Two runs of one chain stay related if their operations do. *)
Section Simulation.
  Context {A B : Type} (related : A -> B -> Prop).
  Context (mul : A -> A -> A) (square : A -> A) (mul' : B -> B -> B) (square' : B -> B).
  Hypothesis mul_related : forall x x' y y', related x x' -> related y y' -> related (mul x y) (mul' x' y').
  Hypothesis square_related : forall x x', related x x' -> related (square x) (square' x').

  Definition registers_related (t : @registers A) (t' : @registers B) : Prop := forall r, both related (t r) (t' r).

  Lemma squarings_related : forall k x x', related x x' -> related (Nat.iter k square x) (Nat.iter k square' x').
  Proof.
    induction k as [|k fewer]; intros x x' start; [exact start | exact (square_related _ _ (fewer _ _ start))].
  Qed.

  Lemma store_related : forall t t' d x x', registers_related t t' -> related x x' ->
    registers_related (fun r => if r =? d then Some x else t r) (fun r => if r =? d then Some x' else t' r).
  Proof. intros t t' d x x' same stored r. destruct (r =? d); [exact stored | apply same]. Qed.

  Lemma run_step_related : forall s state state', both registers_related state state' ->
    both registers_related (run_step mul square state s) (run_step mul' square' state' s).
  Proof.
    intros s [t|] [t'|] same; try contradiction; [|exact I]. cbn in same |- *.
    pose proof (same (source s)) as sources.
    destruct (t (source s)) as [x|], (t' (source s)) as [x'|]; try contradiction; [|exact I].
    apply (squarings_related (squarings s)) in sources.
    destruct (factor s) as [r|]; [|now apply store_related].
    assert (multiplied : forall y y', both related y y' -> both registers_related
      (option_map (fun y r => if r =? target s then Some (mul (Nat.iter (squarings s) square x) y) else t r) y)
      (option_map (fun y r => if r =? target s then Some (mul' (Nat.iter (squarings s) square' x') y) else t' r) y')).
    { intros [y|] [y'|] factors; try contradiction; [|exact I]. apply store_related; auto. }
    apply multiplied. destruct (squarings s); [apply same | now apply store_related].
  Qed.

  Lemma run_steps_related : forall ss state state', both registers_related state state' ->
    both registers_related (fold_left (run_step mul square) ss state) (fold_left (run_step mul' square') ss state').
  Proof. induction ss; cbn; auto using run_step_related. Qed.

  Lemma run_chain_related : forall c x x', related x x' ->
    both related (run_chain mul square c x) (run_chain mul' square' c x').
  Proof.
    intros c x x' start. unfold run_chain.
    assert (finish : forall state state', both registers_related state state' ->
      both related (match state with Some t => t (result c) | None => None end)
                   (match state' with Some t => t (result c) | None => None end)).
    { intros [t|] [t'|] same; try contradiction; [apply same | exact I]. }
    apply finish, run_steps_related, (store_related (fun _ => None) (fun _ => None)); [intro; exact I | exact start].
  Qed.
End Simulation.

Section Power.
  Context {A : Type} (stands_for : A -> Z -> Prop) (mul : A -> A -> A) (square : A -> A).
  Hypothesis mul_sound : forall x u y v, stands_for x u -> stands_for y v -> stands_for (mul x y) (u * v).
  Hypothesis square_sound : forall x u, stands_for x u -> stands_for (square x) (u * u).

  Theorem chain_sound : forall c exponent x v, computes c exponent = true -> stands_for x v ->
    0 < exponent /\ exists y, run_chain mul square c x = Some y /\ stands_for y (v ^ exponent).
  Proof.
    intros c exponent x v checked start. unfold computes, chain_exponent in checked.
    assert (runs : both (fun y e => 0 < e /\ stands_for y (v ^ e))
                     (run_chain mul square c x) (run_chain Z.add (fun e => e + e) c 1)).
    { apply run_chain_related.
      - intros y e z e' [? ?] [? ?]. rewrite Z.pow_add_r by lia. split; [lia | auto].
      - intros y e [? ?]. rewrite Z.pow_add_r by lia. split; [lia | auto].
      - rewrite Z.pow_1_r. split; [lia | exact start]. }
    destruct (run_chain Z.add _ c 1) as [e|]; [|discriminate]. apply Z.eqb_eq in checked as <-.
    destruct (run_chain mul square c x) as [y|]; [|contradiction].
    destruct runs. eauto.
  Qed.
End Power.

(** ** With the congruences that the contracts of [mul] and [square] promise

    [valid] is the bounds of an element, and [scale] is R in Montgomery form and 1 otherwise. *)
Section Congruences.
  Context {A : Type} (valid : A -> Prop) (value : A -> Z) (p scale : Z) (mul : A -> A -> A) (square : A -> A).
  Hypothesis scale_invertible : rel_prime p scale.
  Hypothesis mul_meets : forall x y, valid x -> valid y ->
    valid (mul x y) /\ (p | value (mul x y) * scale - value x * value y).
  Hypothesis square_meets : forall x, valid x -> valid (square x) /\ (p | value (square x) * scale - value x * value x).

  Definition represents (x : A) (v : Z) : Prop := valid x /\ (p | value x - v * scale).

  Lemma product_represents : forall x u y v z, represents x u -> represents y v ->
    valid z /\ (p | value z * scale - value x * value y) -> represents z (u * v).
  Proof.
    intros x u y v z [_ [i x_is]] [_ [j y_is]] [z_valid [k z_is]]. split; [exact z_valid|].
    apply Gauss with scale; [|exact scale_invertible].
    exists (k + i * value y + j * u * scale).
    transitivity ((value z * scale - value x * value y) + (value x - u * scale) * value y
                  + (value y - v * scale) * u * scale); [ring|].
    rewrite x_is, y_is, z_is. ring.
  Qed.

  Theorem chain_power : forall c exponent x v, computes c exponent = true -> represents x v ->
    exists y, run_chain mul square c x = Some y /\ represents y (v ^ exponent).
  Proof.
    intros c exponent x v checked start.
    apply (chain_sound represents mul square); try assumption.
    - intros y u z w y_is z_is. apply (product_represents y u z w); trivial. apply mul_meets; [apply y_is | apply z_is].
    - intros y u y_is. apply (product_represents y u y u); trivial. apply square_meets, y_is.
  Qed.
End Congruences.
