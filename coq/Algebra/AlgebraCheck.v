(** * The algebra check

    Proves that a word program meets the claims of a contract, with no annotations. The program and
    the contract are lowered to obligations. An untrusted oracle proposes a certificate for each,
    and [replay] checks it. [AlgebraCheckProof.prove_sound] holds for every oracle. *)

From Coq Require Import List Bool.
From Fieldsmith Require Import Spec.Ir Spec.Contract Algebra.Obligation Algebra.Lowering Algebra.Replay.

Definition oracle : Type := obligation -> option certificate.

Definition discharge (search : oracle) (o : obligation) : bool :=
  well_scoped (input_count o) (definitions o) && match search o with Some c => replay o c | None => false end.

Definition prove (search : oracle) (c : contract) (p : program) : bool :=
  match ensures c with
  | Claims claims => forallb (discharge search) (obligations c claims p)
  | _ => false
  end.
