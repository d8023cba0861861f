(** * Lists that are related element by element *)

From Coq Require Import List.
Import ListNotations.

Section Related.
  Context {A B : Type} (R : A -> B -> Prop).

  Lemma related_length xs ys : Forall2 R xs ys -> length xs = length ys.
  Proof. induction 1; cbn; auto. Qed.

  Lemma related_weaken (S : A -> B -> Prop) xs ys : (forall x y, R x y -> S x y) -> Forall2 R xs ys -> Forall2 S xs ys.
  Proof. induction 2; auto. Qed.

  Lemma related_nth xs ys x y : Forall2 R xs ys -> R x y -> forall i, R (nth i xs x) (nth i ys y).
  Proof. induction 1; intros ? [| i]; cbn; auto. Qed.

  Lemma related_firstn xs ys : Forall2 R xs ys -> forall n, Forall2 R (firstn n xs) (firstn n ys).
  Proof. induction 1; intros [| n]; cbn; auto. Qed.

  Lemma related_skipn xs ys : Forall2 R xs ys -> forall n, Forall2 R (skipn n xs) (skipn n ys).
  Proof. induction 1; intros [| n]; cbn; auto. Qed.

  Lemma related_maps {C} (f : C -> A) (g : C -> B) zs : (forall z, R (f z) (g z)) -> Forall2 R (map f zs) (map g zs).
  Proof. induction zs; cbn; auto. Qed.
End Related.
