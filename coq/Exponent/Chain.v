(** * Addition chains

    A chain raises x to a fixed power with squarings and multiplications on a few registers. Untrusted
    code finds it. [chain_exponent] runs it on exponents instead of elements, and Field/PowersProof.v
    shows that the real run then gives that power. *)

From Coq Require Import ZArith List.
Import ListNotations.
Local Open Scope Z_scope.

(** t[target] := t[source] ^ (2 ^ squarings), times t[factor] if there is one. *)
Record chain_step := { target : Z; source : Z; squarings : nat; factor : option Z }.

(** Register 0 holds x at the start, and no other holds anything. *)
Record chain := { steps : list chain_step; result : Z }.

Section Run.
  Context {A : Type} (mul : A -> A -> A) (square : A -> A).

  Definition registers := Z -> option A.

  (** [None] if it reads a register that holds nothing. The factor is read after the squarings have been
      written to the target, so an implementation needs no other temporary. *)
  Definition run_step (state : option registers) (s : chain_step) : option registers :=
    let store (t : registers) x : registers := fun r => if r =? target s then Some x else t r in
    match state with
    | None => None
    | Some t =>
        match t (source s) with
        | None => None
        | Some x =>
            let power := Nat.iter (squarings s) square x in
            let squared := match squarings s with O => t | S _ => store t power end in
            match factor s with
            | None => Some (store t power)
            | Some r => option_map (fun y => store t (mul power y)) (squared r)
            end
        end
    end.

  Definition run_chain (c : chain) (x : A) : option A :=
    match fold_left run_step (steps c) (Some (fun r => if r =? 0 then Some x else None)) with
    | Some t => t (result c)
    | None => None
    end.
End Run.

Definition chain_exponent (c : chain) : option Z := run_chain Z.add (fun e => e + e) c 1.

Definition computes (c : chain) (exponent : Z) : bool :=
  match chain_exponent c with Some e => e =? exponent | None => false end.
