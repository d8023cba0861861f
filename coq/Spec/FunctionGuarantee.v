(** * What "certified" means for a whole function

    [implements_function], at the end of this file, is the whole promise. The public words of a call
    fix the length of every array, and so a contract, its [shape]. All that Guarantee.v asks and promises
    of the stack, the registers and the footprint holds for that contract. An array of no elements has
    no footprint, so its pointer may be anything. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Execution Spec.X86.Image.
From Fieldsmith Require Import Spec.X86.Convention Spec.Guarantee Spec.Function.
Import ListNotations.
Local Open Scope Z_scope.

(** ** How Windows grows a stack

    It maps a new page when the one just below those in use is touched. An access further down is a fault. *)

Definition page_bytes : Z := 4096.

(** Where data was read or written, from [limit] up. The latest comes first. *)
Definition accesses_from (limit : Z) (events : list event) : list Z :=
  flat_map (fun e => match event_access e with
                     | Execute => []
                     | _ => if limit <=? event_address e then [event_address e] else []
                     end) events.

(** None lies more than a page below the lowest so far. The caller has touched [top]. *)
Fixpoint page_by_page (top : Z) (accesses : list Z) : Prop :=
  match accesses with
  | [] => True
  | latest :: earlier => fold_right Z.min top earlier - page_bytes <= latest /\ page_by_page top earlier
  end.

Section Guarantee.
  Variables (t : target) (s : specification) (img : image).

  Section OneCall.
    (** Where the sections are, and the state at the function's first instruction. *)
    Variables (base : nat -> Z) (entry : machine).

    Let rsp := entry_rsp entry.

    (** ** The arguments *)

    Definition word_named : string -> Z :=
      named 0 (map (fun '(i, x) => (formal_name x, argument_word (abi t) entry i)) (numbered (formals s))).

    (** An address or a number. The bits that a narrow number does not use may hold anything. *)
    Definition word_for (x : formal) : Z :=
      match x with
      | Array _ name _ _ => word_named name
      | PublicWord name bytes | SecretWord name bytes => word_named name mod 2 ^ (8 * Z.of_nat bytes)
      end.

    Definition public_arguments : list (string * Z) :=
      map (fun x => (formal_name x, match x with SecretWord _ _ => 0 | _ => word_for x end)) (formals s).

    Definition length_of (x : formal) : nat := Z.to_nat (element_count (named 0 public_arguments) x).

    Definition contents_of (memory : Z -> Z) (x : formal) : string * list Z :=
      (formal_name x,
       match x with
       | Array _ _ bytes _ =>
           map (fun k => peek memory (word_for x + Z.of_nat bytes * Z.of_nat k) bytes) (seq 0 (length_of x))
       | _ => [word_for x]
       end).

    Definition on_entry : values := Values (map (contents_of (memory entry)) (formals s)).
    Definition on_return (final : machine) : values :=
      Values (map (contents_of (memory final)) (filter is_output (formals s))).

    Definition as_argument (x : formal) : argument := {|
      argument_name := formal_name x;
      passed := match x with
                | Array Reads _ _ _ => InArray | Array Writes _ _ _ => OutArray | Array Updates _ _ _ => InOutArray
                | _ => Scalar
                end;
      element_bytes := formal_bytes x;
      public := match x with PublicWord _ _ => true | _ => false end;
      bounds := repeat (0, 2 ^ (8 * Z.of_nat (formal_bytes x)) - 1) (length_of x)
    |}.

    (** It says nothing of values: the specification does. *)
    Definition shape : contract :=
      {| arguments := map as_argument (formals s); in_place := may_share s;
         requires := []; ensures := Satisfies (fun _ _ => True) |}.

    (** ** What the caller sees to *)

    Record function_called : Prop := {
      called_in_shape : called t shape img base entry;
      stack_aligned : (entry_rsp entry + 8) mod 16 = 0;
      assumptions_met : admits s on_entry
    }.

    (** ** What the function sees to *)

    (** But for the answer, nothing that the function computed is left in a register. That includes the masks. Of a
        vector register that the convention keeps, the XMM part may be all that remains. *)
    Definition registers_erased (final : machine) : Prop :=
      (forall r, r <> RSP -> ~ In r (callee_saved (abi t)) ->
         register_value final r = 0 \/ r = RAX /\ answers s = true) /\
      (forall n, (n < mask_register 8)%nat ->
         vector_registers final n = 0 \/ vector_registers final n = vector_registers entry n \/
         In n (saved_vectors (abi t)) /\ vector_registers final n = lane 16 0 (vector_registers entry n)) /\
      (forall f, flags final f = Some (same_flag f ZF)).

    (** Nor on the stack, the home space included, where only the caller's own RBP remains. *)
    Definition stack_erased (final : machine) : Prop :=
      peek (memory final) (rsp - 8) 8 = register_value entry RBP /\
      forall address, in_own_stack t entry address -> ~ in_range (rsp - 8) 8 address ->
        memory final address = 0 \/ memory final address = memory entry address.

    Record function_returned (final : machine) : Prop := {
      returned_in_shape : returned t shape img base entry final;
      promises_kept : promises s on_entry (on_return final) (if answers s then register_value final RAX else 0);
      registers_clean : erases s = ErasesStackAndRegisters -> registers_erased final
    }.

    (** The function returns after so many instructions. None faults, RSP stays within the stack, and each RET
        answers the latest CALL. Before instruction [k], a signal leaves [noise k] below the [red_zone]. *)
    Definition completes (red_zone : Z) (noise : nat -> Z -> Z) (steps : nat) (final : machine) : Prop :=
      run_steps (has_feature t) (rsp - stack_bytes t) red_zone (fun to_go => noise (steps - to_go)%nat) steps
                [return_address entry] entry = Some ([], final) /\
      function_returned final.
  End OneCall.

  Definition always_completes : Prop :=
    forall base entry noise, function_called base entry ->
      exists steps final, completes base entry (red_zone (abi t)) noise steps final.

  (** Two calls that differ only in secrets which the specification does not declare. *)
  Definition alike_in_public (declared : values -> list Z) (one other : machine) : Prop :=
    entry_rsp one = entry_rsp other /\ public_arguments one = public_arguments other /\
    declared (on_entry one) = declared (on_entry other).

  (** The same instructions run, and the same addresses are touched, in the same order. *)
  Definition reveals_only (declared : values -> list Z) : Prop :=
    forall base one other noise noise',
      function_called base one -> function_called base other -> alike_in_public declared one other ->
      exists steps final final',
        completes base one (red_zone (abi t)) noise steps final /\
        completes base other (red_zone (abi t)) noise' steps final' /\ trace final = trace final'.

  (** A signal would hide what the function leaves on the stack, so this speaks of a run that none disturbs: its red
      zone is all of memory. What a signal's handler saves there is beyond the function's reach. *)
  Definition leaves_stack_clean : Prop :=
    forall base entry noise, function_called base entry ->
      exists steps final, completes base entry (2 ^ 64) noise steps final /\ stack_erased entry final.

  Definition probes_its_stack : Prop :=
    forall base entry noise, function_called base entry ->
      exists steps final, completes base entry (red_zone (abi t)) noise steps final /\
        page_by_page (entry_rsp entry) (accesses_from (entry_rsp entry - stack_bytes t) (trace final)).

  Definition implements_function : Prop :=
    always_completes /\
    (forall declared, timing s = Reveals declared -> reveals_only declared) /\
    (erases s <> ErasesNothing -> leaves_stack_clean) /\
    (abi t = win64 -> probes_its_stack).
End Guarantee.
