(** * How much stack a routine uses, and how much it leaves dirty *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.X86.Instruction Spec.Function Procedure.Language.
From Fieldsmith Require Import Glue.Lines Glue.Frame Glue.CompileProcedure.
Local Open Scope Z_scope.

(** Both count bytes below the return address. *)
Record stack_use := { deepest : Z; dirty : Z }.

Definition kernel_use (bytes : Z) : stack_use := {| deepest := bytes; dirty := bytes |}.

Section Procedure.
  Variables (features : list feature) (s : specification) (d : declarations) (body : command).
  Variable of_callees : list stack_use.

  Definition below_rbp (measure : stack_use -> Z) : Z :=
    frame_depth s d body + greatest (map (fun use => 8 + measure use) of_callees).

  Definition bytes_to_erase : Z := below_rbp dirty.

  Definition procedure_use (erased : Z) : stack_use :=
    match erases s with
    | ErasesNothing => {| deepest := 8 + below_rbp deepest; dirty := 8 + bytes_to_erase |}
    | _ => {| deepest := 8 + Z.max (below_rbp deepest) (erasure_depth (offers features AVX2) erased); dirty := 8 |}
    end.
End Procedure.

(** ** For the printer, where every procedure has the same features and erases just what it must *)

Section Library.
  Variables (features : list feature) (kernel_stack : string -> Z).

  Fixpoint routine_use (r : routine) : stack_use :=
    match r with
    | Kernel name _ _ => kernel_use (kernel_stack name)
    | Procedure _ s d body =>
        let uses := callee_uses body in procedure_use features s d body uses (bytes_to_erase s d body uses)
    end
  with callee_uses (c : command) : list stack_use :=
    match c with
    | Call callee _ => routine_use callee :: nil
    | Then first second | If _ first second => callee_uses first ++ callee_uses second
    | While _ body => callee_uses body
    | _ => nil
    end.

  Definition least_erasure (s : specification) (d : declarations) (body : command) : Z :=
    bytes_to_erase s d body (callee_uses body).
End Library.
