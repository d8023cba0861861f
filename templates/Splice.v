(** * A finished program as one step of a template

    Its statements are emitted again under fresh names, so that the byte functions can reuse the
    Montgomery conversions. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Base.ZMap.
From Fieldsmith Require Import Spec.Ir Formula.Inline.
From Templates Require Import Builder Limbs.
Import ListNotations.
Local Open Scope Z_scope.

Definition splice_statement (names : renaming) (s : statement) : builder renaming :=
  let name := renamed names in
  let two low high statement_for :=
    u <- fresh_var ;; v <- fresh_var ;; _ <- emit (statement_for u v) ;;
    ret (ZMap.add high (Var v) (ZMap.add low (Var u) names)) in
  match s with
  | Assign result type op =>
      u <- fresh_var ;; _ <- emit (Assign u type (rename_operation name op)) ;; ret (ZMap.add result (Var u) names)
  | AddCarry low high bits c a b => two low high (fun u v => AddCarry u v bits (name c) (name a) (name b))
  | SubBorrow low high bits c a b => two low high (fun u v => SubBorrow u v bits (name c) (name a) (name b))
  | MulWide low high bits a b => two low high (fun u v => MulWide u v bits (name a) (name b))
  end.

(** The outputs of [p] on [xs], as words of which nothing more is known. *)
Definition splice (p : program) (xs : limbs) : builder limbs :=
  bits <- word_size ;;
  let start := fold_right (fun '(v, x) => ZMap.add v (operand_of x)) ZMap.empty (combine (inputs p) xs) in
  names <- fold_each (body p) start splice_statement ;;
  ret (map (fun a => match renamed names a with Const c => constant c | Var v => ranged v (0, 2 ^ bits - 1) end)
         (outputs p)).
