(** * Sparse integer polynomials

    Variables are integers. A monomial lists its variables in descending order, and a polynomial
    lists its terms in descending order, so the constant comes last. The order only makes equal
    terms meet: every operation has the right value on unsorted lists too. *)

From Coq Require Import ZArith List.
Import ListNotations.
Local Open Scope Z_scope.

Definition monomial := list Z.
Definition polynomial := list (monomial * Z).

Definition valuation := Z -> Z.

Fixpoint monomial_value (rho : valuation) (m : monomial) : Z :=
  match m with [] => 1 | v :: m => rho v * monomial_value rho m end.

Fixpoint value (rho : valuation) (p : polynomial) : Z :=
  match p with [] => 0 | (m, c) :: p => c * monomial_value rho m + value rho p end.

Fixpoint compare_monomials (m n : monomial) : comparison :=
  match m, n with
  | [], [] => Eq
  | [], _ => Lt
  | _, [] => Gt
  | u :: m, v :: n => match u ?= v with Eq => compare_monomials m n | order => order end
  end.

Fixpoint insert_variable (u : Z) (m : monomial) : monomial :=
  match m with
  | [] => [u]
  | v :: rest => if v <=? u then u :: m else v :: insert_variable u rest
  end.

Definition prepend (m : monomial) (c : Z) (p : polynomial) : polynomial := if c =? 0 then p else (m, c) :: p.

Definition constant (c : Z) : polynomial := prepend [] c [].
Definition variable (v : Z) : polynomial := [([v], 1)].

Fixpoint plus (p : polynomial) : polynomial -> polynomial :=
  match p with
  | [] => fun q => q
  | (m, c) :: p' =>
      fix merge q :=
        match q with
        | [] => p
        | (n, d) :: q' =>
            match compare_monomials m n with
            | Gt => (m, c) :: plus p' q
            | Lt => (n, d) :: merge q'
            | Eq => prepend m (c + d) (plus p' q')
            end
        end
  end.

Fixpoint add_neighbours (ps : list polynomial) : list polynomial :=
  match ps with p :: q :: ps => plus p q :: add_neighbours ps | _ => ps end.

Fixpoint sum_in_rounds (rounds : nat) (ps : list polynomial) : polynomial :=
  match rounds, ps with
  | S rounds, _ :: _ :: _ => sum_in_rounds rounds (add_neighbours ps)
  | _, _ => fold_right plus [] ps
  end.

(** Adds as merge sort merges, because a witness can have thousands of short summands. *)
Definition total (ps : list polynomial) : polynomial := sum_in_rounds 32 ps.

Fixpoint times_term (m : monomial) (c : Z) (p : polynomial) : polynomial :=
  match p with
  | [] => []
  | (n, d) :: p => prepend (fold_right insert_variable n m) (c * d) (times_term m c p)
  end.

Definition scale (c : Z) (p : polynomial) : polynomial := times_term [] c p.
Definition minus (p q : polynomial) : polynomial := plus p (scale (-1) q).
Definition times (p q : polynomial) : polynomial := total (map (fun t => times_term (fst t) (snd t) q) p).

Definition is_negative_constant (p : polynomial) : bool :=
  match p with [([], c)] => c <? 0 | _ => false end.

Definition divides_coefficients (modulus : Z) (p : polynomial) : bool :=
  forallb (fun t => snd t mod modulus =? 0) p.

Definition variables_below (limit : Z) (p : polynomial) : bool :=
  forallb (fun t => forallb (fun v => v <? limit) (fst t)) p.
