(** * Finite maps with integer keys

    A binary trie over an injective encoding of the key. Keys are [Z] because they may come from
    untrusted code, which could not be relied on to build a valid [positive]. *)

From Coq Require Import ZArith FMapPositive Lia.
Local Open Scope Z_scope.

Definition t (A : Type) : Type := PositiveMap.t A.

Definition encode (key : Z) : positive :=
  match key with Z0 => xH | Zpos p => xO p | Zneg p => xI p end.

Definition empty {A} : t A := PositiveMap.empty A.
Definition find {A} (key : Z) (m : t A) : option A := PositiveMap.find (encode key) m.
Definition add {A} (key : Z) (x : A) (m : t A) : t A := PositiveMap.add (encode key) x m.

Lemma find_empty {A} key : find key (@empty A) = None.
Proof. apply PositiveMap.gempty. Qed.

Lemma find_add {A} key other (x : A) m : find key (add other x m) = if key =? other then Some x else find key m.
Proof.
  unfold find, add. destruct (Z.eqb_spec key other) as [-> | different].
  - apply PositiveMap.gss.
  - apply PositiveMap.gso. destruct key, other; cbn; congruence.
Qed.

Arguments find : simpl never.
Arguments add : simpl never.
