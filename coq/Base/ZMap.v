(** * Finite maps with integer keys

    Keys are [Z] because they may come from untrusted code, which could not be relied on to build a
    valid [positive]. *)

From Coq Require Import ZArith Lia.
Local Open Scope Z_scope.

(** ** Digital search trees

    Each level branches on the lowest bit of the key, and drops it. *)

Inductive tree (A : Type) := Leaf | Node (key : Z) (x : A) (even odd : tree A).
Arguments Leaf {A}.
Arguments Node {A}.

Fixpoint look_up {A} (key : Z) (m : tree A) : option A :=
  match m with
  | Leaf => None
  | Node here x even odd => if key =? here then Some x else look_up (Z.div2 key) (if Z.odd key then odd else even)
  end.

Fixpoint insert {A} (key : Z) (x : A) (m : tree A) : tree A :=
  match m with
  | Leaf => Node key x Leaf Leaf
  | Node here y even odd =>
      if key =? here then Node here x even odd
      else if Z.odd key then Node here y even (insert (Z.div2 key) x odd)
      else Node here y (insert (Z.div2 key) x even) odd
  end.

Lemma look_up_insert {A} (x : A) m : forall key other,
  look_up key (insert other x m) = if key =? other then Some x else look_up key m.
Proof.
  induction m as [| here y even in_even odd in_odd]; intros key other; cbn [insert].
  - cbn [look_up]. now destruct (Z.odd key).
  - destruct (Z.eqb_spec other here) as [-> | elsewhere]; [cbn [look_up]; now destruct (key =? here) |].
    pose proof (Z.div2_odd key) as key_bits. pose proof (Z.div2_odd other) as other_bits.
    destruct (Z.odd other); cbn [look_up]; destruct (Z.odd key); cbn [Z.b2z] in *; rewrite ?in_even, ?in_odd;
      destruct (Z.eqb_spec key here), (Z.eqb_spec key other), (Z.eqb_spec (Z.div2 key) (Z.div2 other));
      reflexivity || lia.
Qed.

(** ** Maps

    Keys mostly come in order. Neighbours share a page, and so the path to it, which then stays in the cache. *)

Definition t (A : Type) : Type := tree (tree A).

Definition page_bits : Z := 4.
Definition page_number (key : Z) : Z := Z.shiftr key page_bits.

Definition page {A} (key : Z) (m : t A) : tree A :=
  match look_up (page_number key) m with Some entries => entries | None => Leaf end.

Definition empty {A} : t A := Leaf.
Definition find {A} (key : Z) (m : t A) : option A := look_up key (page key m).
Definition add {A} (key : Z) (x : A) (m : t A) : t A := insert (page_number key) (insert key x (page key m)) m.

Lemma find_empty {A} key : find key (@empty A) = None.
Proof. reflexivity. Qed.

Lemma find_add {A} key other (x : A) m : find key (add other x m) = if key =? other then Some x else find key m.
Proof.
  unfold find, add, page. rewrite look_up_insert.
  destruct (Z.eqb_spec (page_number key) (page_number other)) as [-> | apart]; [apply look_up_insert |].
  destruct (Z.eqb_spec key other); congruence.
Qed.

Arguments find : simpl never.
Arguments add : simpl never.
