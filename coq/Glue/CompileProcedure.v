(** * Procedures to instructions, for System V

    The code starts with [push rbp; mov rbp, rsp] and ends with [leave; ret]. Those four stand nowhere else, and no
    other register that the caller keeps is touched. Between commands, all that is known lies in the frame. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Convention Spec.Function.
From Fieldsmith Require Import Procedure.Language Glue.Lines Glue.Frame Glue.Simplify Glue.CompileExpression.
Import ListNotations.
Local Open Scope Z_scope.

(** Besides RAX. RCX comes last, since a shift may need it. *)
Definition spare : list register := [RDX; RSI; RDI; R8; R9; R10; R11; RCX].

(** In the order in which a call fills them, each with the number of its argument. *)
Definition filling_order : list (register * nat) := [(RDI, 0); (RSI, 1); (RDX, 2); (R8, 4); (R9, 5); (RCX, 3)]%nat.

Definition store_word (offset : Z) (src : source) : line := Do (MOV Qword (Mem (in_frame offset)) src).

Definition keeps_secrets (s : specification) : bool := match timing s with Reveals _ => true | AllPublic => false end.

Definition shows_no_secret '((x, a) : formal * actual) : bool :=
  match x, a with SecretWord _ _, _ => true | _, (Pointer _ e | ByValue e) => is_public e end.

Definition is_skip (c : command) : bool := match c with Skip => true | _ => false end.

Fixpoint label_count (c : command) : Z :=
  match c with
  | Then first second => label_count first + label_count second
  | If _ yes no => 2 + label_count yes + label_count no
  | While _ body => 2 + label_count body
  | _ => 0
  end.

(** ** Commands *)

Section Body.
  Variables (features : list feature) (layout : frame) (sharing secretive : bool).

  Local Notation compute := (compute features layout sharing).
  Local Notation locate := (locate features layout sharing).

  (** [e] as the source of a store: an immediate, or RAX. *)
  Definition stored (s : size) (e : expr) : list line * source :=
    match simplify e with
    | Constant n => if is_immediate n then ([], Imm (signed s n)) else (compute e RAX spare, register_source RAX)
    | _ => (compute e RAX spare, register_source RAX)
    end.

  Definition assign (variable : string) (e : expr) : list line :=
    let (code, src) := stored Qword e in
    let (tests, slot) := variable_slot layout variable in code ++ tests ++ [Do (MOV Qword (Mem slot) src)].

  Definition put (array : string) (offset : expr) (bytes : nat) (e : expr) : list line :=
    match size_for bytes with
    | Some s =>
        let (code, src) := stored s e in
        let (more, a) := locate array (simplify offset) RDX (tl spare) in
        code ++ more ++ [Do (MOV s (Mem a) src)]
    | None => [Objection (OddWidth bytes)]
    end.

  Definition argument_code (callee : string) '((x, a) : formal * actual) : generator := fun r pool =>
    match x, a with
    | Array _ _ _ _, Pointer array offset => compute_pointer features layout sharing array offset r pool
    | (PublicWord _ _ | SecretWord _ _), ByValue e => compute e r pool
    | _, _ => [Objection (WrongArguments callee)]
    end.

  (** An argument in RCX that has a shift by CL goes by way of RAX. *)
  Definition in_register (general : generator) : generator := fun r pool =>
    let direct := general r (RAX :: pool) in
    if first_objection direct then general RAX (pool ++ [r]) ++ [move r (register_source RAX)] else direct.

  Fixpoint register_arguments (all : list generator) (order : list (register * nat)) : list line :=
    match order with
    | [] => []
    | (r, i) :: later =>
        match nth_error all i with
        | Some general => in_register general r (R10 :: R11 :: map fst later)
        | None => []
        end ++ register_arguments all later
    end.

  Fixpoint stack_arguments (remaining : list generator) (offset : Z) : list line :=
    match remaining with
    | [] => []
    | general :: later =>
        general RAX spare ++ [store_word offset (register_source RAX)] ++ stack_arguments later (offset + 8)
    end.

  Definition pass_arguments (callee : string) (passed : list (formal * actual)) : list line :=
    let all := map (argument_code callee) passed in
    stack_arguments (skipn 6 all) 0 ++ register_arguments all filling_order.

  Definition call (callee : routine) (actuals : list actual) : list line :=
    let (name, s) := (routine_name callee, specification_of callee) in
    demand (Nat.eqb (length actuals) (length (formals s))) (WrongArguments name) ++
    demand (implb secretive (keeps_secrets s)) (CalleeLeaks name) ++
    let passed := List.combine (formals s) actuals in
    demand (forallb shows_no_secret passed) NotPublic ++ pass_arguments name passed ++ [CallTo name].

  (** Jumps if the truth of the condition is [wanted]. *)
  Definition jump_if (wanted : bool) (condition : expr) (label : Z) : list line :=
    let '(how, a, b) := as_comparison (simplify condition) in
    let evaluate := evaluate features layout sharing locate in
    let (code, src) := operand layout locate (evaluate b) b spare in
    demand (is_public condition) NotPublic ++ evaluate a RAX spare ++ code ++
    [compare RAX src; Jump (Some (code_of (if wanted then how else opposite how))) label].

  (** Its labels count from [n]. *)
  Fixpoint command_code (c : command) (n : Z) : list line :=
    match c with
    | Skip => []
    | Then first second => command_code first n ++ command_code second (n + label_count first)
    | SetVariable variable e => demand (is_public e) NotPublic ++ assign variable e
    | Reveal variable e => assign variable e
    | Put array offset bytes e => put array offset bytes e
    | Call callee actuals => call callee actuals
    | If condition yes no =>
        let (yes_code, no_code) := (command_code yes (n + 2), command_code no (n + 2 + label_count yes)) in
        if is_skip yes then jump_if true condition n ++ no_code ++ [Label n false]
        else if is_skip no then jump_if false condition n ++ yes_code ++ [Label n false]
        else jump_if false condition n ++ yes_code ++ [Jump None (n + 1); Label n false] ++
             no_code ++ [Label (n + 1) false]
    | While condition body =>
        jump_if false condition n ++ [Label (n + 1) true] ++ command_code body (n + 2) ++
        jump_if true condition (n + 1) ++ [Label n false]
    | Trap => [Undefined]
    end.
End Body.

(** ** The start *)

Definition open_frame (is_aligned : bool) (bytes : Z) : list line :=
  [Do (PUSH (register_source RBP)); move RBP (register_source RSP); Do (Arithmetic SUB Qword (Reg RSP) (Imm bytes))] ++
  if is_aligned then [Do (Logic AND Qword (Reg RSP) (Imm (-64)))] else [].

Definition argument_place (i : nat) : place :=
  match nth_error (argument_registers system_v) i with
  | Some r => Reg r
  | None => Mem (Indexed (Some RBP) None (8 + stack_slot system_v i))
  end.

Definition word_bytes (x : formal) : nat := match x with Array _ _ _ _ => 8 | _ => formal_bytes x end.

Definition initialise '((name, (k, offset)) : string * (symbol * Z)) : list line :=
  match k with
  | Parameter_ i x =>
      match argument_place i, Nat.eqb (word_bytes x) 8 with
      | Reg r, true => [store_word offset (register_source r)]
      | p, _ => [load_narrow RAX (word_bytes x) p; store_word offset (register_source RAX)]
      end
  | Variable_ => [store_word offset (Imm 0)]
  | Local_ _ _ => []
  | Table_ _ _ => [TableAddress name; store_word offset (register_source RAX)]
  end.

(** ** Erasure

    RSP first goes down to the region, since Valgrind reports stores below it. Wide stores are aligned, which may
    take the region 16 bytes lower, and leaves the 16 below RBP to a store of their own. *)

Definition clear_register (r : register) : line := Do (Logic XOR Dword (Reg r) (register_source r)).

(** On a mask register this is KXORW. *)
Definition vector_clearing (n : nat) : instruction :=
  (if Nat.ltb n 16 then Vector else Avx512) (VectorLogic VPXOR 16 n n (Vreg n)).
Definition clear_vector (n : nat) : line := Do (vector_clearing n).

Section Erasure.
  Variable wide : bool.

  Definition store_width : Z := if wide then 32 else 8.

  Definition store_zeros (a : address) : line :=
    Do (if wide then Vector (VMOV 32 (Vmem a) (Vreg 0)) else MOV Qword (Mem a) (register_source RDX)).

  (** So many stores, downwards from [top]. *)
  Fixpoint zeros_below (index : option (register * Z)) (top : Z) (stores : nat) : list line :=
    match stores with
    | O => []
    | S stores =>
        store_zeros (Indexed (Some RSP) index (top - store_width)) :: zeros_below index (top - store_width) stores
    end.

  Definition erasing_turn : list line :=
    operate Subtracted RCX (Imm (8 * store_width)) ++ zeros_below (Some (RCX, 1)) (8 * store_width) 8.

  Definition erasing_loop (turns : Z) : list line :=
    [load_constant RCX (turns * (8 * store_width)); Label 0 true] ++ erasing_turn ++
    [compare RCX (Imm 0); Jump (Some (code_of (opposite equal))) 0].

  Definition lower_stack (bytes : Z) : list line :=
    Do (LEA Qword RSP (Indexed (Some RBP) None (- bytes))) ::
    if wide
    then [Do (Logic AND Qword (Reg RSP) (Imm (-32))); clear_vector 0;
          Do (Vector (VMOV 16 (Vmem (Indexed (Some RBP) None (-16))) (Vreg 0)))]
    else [clear_register RDX].

  Definition erase_stack (erased : Z) : list line :=
    let bytes := round_up store_width erased in
    let stores := bytes / store_width in
    let turns := if stores <=? 32 then 0 else stores / 8 in
    lower_stack bytes ++ zeros_below None bytes (Z.to_nat (stores - 8 * turns)) ++
    if turns =? 0 then [] else erasing_loop turns.

  (** How far below RBP that goes. *)
  Definition erasure_depth (erased : Z) : Z := round_up store_width erased + if wide then 16 else 0.
End Erasure.

Definition erase_registers (vectors : nat) (keeps_answer : bool) : list line :=
  (if Nat.eqb vectors 0 then [] else Do (Vector VZEROUPPER) :: map clear_vector (seq 0 vectors)) ++
  map clear_register (if keeps_answer then spare else RAX :: spare).

(** ** The whole

    If it erases its stack, it clears [erased] bytes below RBP, which the checker tests to be enough. *)

Section Procedure.
  Variables (features : list feature) (erased : Z) (s : specification) (d : declarations) (body : command).

  Definition erasure_code : list line :=
    let wide := offers features AVX2 in
    match erases s with
    | ErasesNothing => []
    | ErasesStack => erase_stack wide erased
    | ErasesStackAndRegisters => erase_stack wide erased ++ erase_registers (vector_count (offers features)) (answers s)
    end.

  Definition compile : list line :=
    let layout := fst (allocation s d body) in
    declaration_tests (formals s) (symbols (formals s) d) ++
    (open_frame (aligned d) (frame_bytes s d body) ++ flat_map initialise layout) ++
    command_code features layout (may_share s) (keeps_secrets s) body 1 ++
    (if answers s then compute features layout (may_share s) (returned_word d) RAX spare else []) ++
    erasure_code ++ [Do LEAVE; Do RET].
End Procedure.
