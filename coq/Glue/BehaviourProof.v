(** * What a routine does when it is called

    [behaves] is the guarantee in a form that composes: the call may lie deep in a run, with other calls open, a long
    trace behind it, and more stack below it than it uses. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Convention Spec.Function.
From Fieldsmith Require Import Procedure.Meaning Glue.Lines Glue.Frame Glue.CompileProcedure Glue.StackUse.
From Fieldsmith Require Import Glue.RunsProof Glue.ArgumentsProof.
Import ListNotations.
Local Open Scope Z_scope.

(** A byte that was erased, or never touched. *)
Definition faded (before after : Z) : Prop := after = 0 \/ after = before.

Definition is_written_by {calling : convention} (s : specification) (entry : machine) (a : Z) : Prop :=
  exists x, In x (formals s) /\ is_output x = true /\ covers s entry x a.

Definition kept_registers : list register := callee_saved system_v.

Definition cleared (keeps_answer : bool) (vectors : nat) (final : machine) : Prop :=
  (forall r, In r (if keeps_answer then spare else RAX :: spare) -> register_value final r = 0) /\
  (forall f, flags final f = Some (same_flag f ZF)) /\
  (forall n, (n < vectors)%nat -> vector_registers final n = 0).

Section Behaviour.
  Context {the_world : world}.
  Variables (s : specification) (features : list feature) (use : stack_use).

  Section OneCall.
    Variable entry : machine.

    Local Notation rsp := (entry_rsp entry).
    Local Notation above := (rsp + 8 + stack_argument_bytes (formals s)).

    Record ready : Prop := {
      ready_aligned : (rsp + 8) mod 16 = 0;
      ready_room : limit <= rsp - deepest use /\ rsp <= top;
      ready_above : forall a, rsp <= a < above -> may Read a;
      ready_arrays : forall x a, In x (formals s) -> covers s entry x a ->
        may Read a /\ (is_output x = true -> may Write a) /\ ~ limit <= a < above;
      ready_apart : forall x y a, In x (formals s) -> In y (formals s) -> formal_name x <> formal_name y ->
        is_output x = true -> covers s entry x a -> covers s entry y a ->
        may_share s = true /\ is_output y = false /\ word_for s entry x = word_for s entry y;
      ready_short : not_too_long (s := s) entry;
      ready_assumed : assumes s (on_entry s entry)
    }.

    Record finished (final : machine) : Prop := {
      finished_rip : rip final = return_address entry;
      finished_rsp : sp final = word (rsp + 8);
      finished_registers : forall r, In r kept_registers -> register_value final r = register_value entry r;
      finished_memory : forall a, ~ limit <= a < rsp -> ~ is_written_by s entry a -> memory final a = memory entry a;
      finished_promises :
        promises s (on_entry s entry) (on_return s entry final) (if answers s then register_value final RAX else 0);
      finished_stack : quiet -> forall a, limit <= a < rsp - dirty use -> faded (memory entry a) (memory final a);
      finished_erasure :
        erases s <> ErasesNothing -> dirty use = 8 /\
          (quiet -> peek (memory final) (rsp - 8) 8 = register_value entry RBP);
      finished_cleared :
        erases s = ErasesStackAndRegisters -> cleared (answers s) (vector_count (offers features)) final
    }.
  End OneCall.

  (** [timed] relates RSP, the public arguments and what is declared to the trace. It is there even without the
      [premise], which is known only of the callees that a run reaches. *)
  Definition behaves (premise : Prop) (start : Z) : Prop :=
    exists timed : Z -> list (string * Z) -> list Z -> list event -> Prop,
      (keeps_secrets s = true -> forall rsp arguments leaks one other,
         timed rsp arguments leaks one -> timed rsp arguments leaks other -> one = other) /\
      (premise -> forall calls entry, healthy entry -> rip entry = start -> ready entry ->
        eventually (fun calls' final =>
                      calls' = calls /\ healthy final /\ finished entry final /\
                      exists events, trace final = events ++ trace entry /\
                        timed (entry_rsp entry) (public_arguments s entry) (declared_leaks s (on_entry s entry)) events)
                   (return_address entry :: calls) entry).
End Behaviour.
