(** * The checker for whole functions

    It takes one image and a list of items, each a routine with the place of its code, and callees before their
    callers. A kernel goes to [certify] or [certify_loop]. A procedure is compiled, and its bytes must be that glue,
    with each call going to an item that was accepted and is the same routine. An entry for Win64 calls such an item
    too. All but the routines comes from untrusted code: see [certify_functions_sound] in CertifyFunctionsProof.v. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Image Spec.X86.Convention Spec.Guarantee.
From Fieldsmith Require Import Spec.Function Algebra.AlgebraCheck Lifter.SymbolicByte Lifter.SymbolicMemory.
From Fieldsmith Require Import Loop.Window Loop.LiftLoop Witness.Staging.
From Fieldsmith Require Import Certify CertifyLoop Procedure.Language Glue.Lines Glue.Frame Glue.CompileProcedure.
From Fieldsmith Require Import Glue.StackUse Glue.SameRoutine Glue.MatchLines Glue.Entry.
Import ListNotations.
Local Open Scope Z_scope.

(** A kernel is certified on the image with all but the sections that it [needs] emptied. *)
Inductive evidence :=
| ForStraight (needs : list nat) (h : option hint) (example : list Z)
| ForCounted (needs : list nat) (hints : phase -> option hint) (example : list Z) (plan : loop_plan)
  (** The bytes that it erases below its saved RBP, if it erases any. *)
| ForProcedure (erased : Z)
  (** The instructions of an entry for Win64 before its call, and those between that and its return. *)
| ForEntry (before after : list instruction).

Record item := {
  item_routine : routine;
  item_entry : spot;
  item_features : list feature;
  (** Below its return address, and with all that its callees use. *)
  item_stack : Z;
  item_evidence : evidence
}.

Definition target_under (calling : convention) (x : item) : target :=
  {| abi := calling; has_feature := offers (item_features x); stack_bytes := item_stack x |}.

Definition item_target (x : item) : target :=
  target_under (match item_evidence x with ForEntry _ _ => win64 | _ => system_v_no_red_zone end) x.

Definition entered_at (img : image) (entry : spot) : image :=
  {| sections := sections img; entry_section := fst entry; entry_offset := snd entry |}.

Inductive function_refusal :=
| ImageNotLoadable
| UnusualTarget
| EntryOutsideCode
| WrongEvidence
  (** The routine itself is at fault, whatever its code. *)
| Objected (why : objection)
| Mismatch (expected : line) (offset : Z)
  (** No accepted item starts where the call goes. *)
| UnknownCallee (name : string) (target : spot)
  (** Those that do are other routines, or need a feature that the caller lacks. *)
| OtherCallee (name : string) (target : spot)
| TableDiffers (name : string) (target : spot)
| ErasesTooLittle (needed : Z)
| StackTooSmall (needed : Z)
| EntryLapses (why : lapse).

Inductive function_verdict :=
| OfStraight (v : verdict)
| OfCounted (v : loop_verdict)
| GlueCertified (use : stack_use)
| EntryCertified
| FunctionRefused (why : function_refusal).

(** Of the items that others may call, which an entry is not. *)
Definition accepted_use (x : item) (v : function_verdict) : option stack_use :=
  match v with
  | OfStraight (Certified _ _) | OfCounted (LoopCertified _) => Some (kernel_use (item_stack x))
  | GlueCertified use => Some use
  | _ => None
  end.

Definition is_accepted (x : item) (v : function_verdict) : bool :=
  if accepted_use x v then true else match v with EntryCertified => true | _ => false end.

(** ** Kernels *)

Definition only_sections (needs : list nat) (img : image) : image := {|
  sections := map (fun '(i, s) => if existsb (Nat.eqb i) needs then s
                                  else {| contents := []; is_code := is_code s; relocations := [] |})
                  (numbered (sections img));
  entry_section := entry_section img;
  entry_offset := entry_offset img
|}.

Definition kernel_tests (s : specification) (code : kernel) : list line :=
  declaration_tests (formals s) (parameter_symbols (formals s)) ++
  demand (negb (answers s) && match erases s with ErasesNothing => true | _ => false end &&
          match code with Straight _ => true | Counted _ => has_public_word (formals s) "count" end)
         BadKernelSpecification.

Definition certify_kernel (o : oracle) (img : image) (x : item) (s : specification) (code : kernel)
  : function_verdict :=
  let part needs := only_sections needs (entered_at img (item_entry x)) in
  let t := target_under system_v_no_red_zone x in
  match first_objection (kernel_tests s code), code, item_evidence x with
  | Some why, _, _ => FunctionRefused (Objected why)
  | None, Straight c, ForStraight needs h example => OfStraight (certify o t c h example (part needs))
  | None, Counted c, ForCounted needs hints example plan =>
      OfCounted (certify_loop o t c hints example (part needs) plan)
  | None, _, _ => FunctionRefused WrongEvidence
  end.

(** ** Procedures and entries *)

Definition accepted := list (item * stack_use).

Section Procedure.
  Variables (l : layout) (earlier : accepted) (x : item).

  Definition find_callee (k : links) (callee : routine) : item * stack_use + function_refusal :=
    let name := routine_name callee in
    let there := filter (fun '(y, _) => same_spot (item_entry y) (callee_spot k name)) earlier in
    match find (fun '(y, _) => forallb (offers (item_features x)) (item_features y) &&
                               same_routine callee (item_routine y)) there, there with
    | Some found, _ => inl found
    | None, [] => inr (UnknownCallee name (callee_spot k name))
    | None, _ => inr (OtherCallee name (callee_spot k name))
    end.

  Fixpoint find_callees (k : links) (wanted : list routine) : list stack_use + function_refusal :=
    match wanted with
    | [] => inl []
    | callee :: wanted =>
        match find_callee k callee with
        | inl (_, use) => match find_callees k wanted with inl uses => inl (use :: uses) | inr why => inr why end
        | inr why => inr why
        end
    end.

  Definition certify_procedure (erased : Z) (s : specification) (d : declarations) (body : command)
    : function_verdict :=
    let (features, entry) := (item_features x, item_entry x) in
    let code := compile features erased s d body in
    match first_objection code with Some why => FunctionRefused (Objected why) | None =>
    let k := find_links l features (fst entry) code (snd entry) in
    match first_mismatch l features (fst entry) k code (snd entry) with
    | Some (expected, offset) => FunctionRefused (Mismatch expected offset) | None =>
    match find (fun t => negb (holds_table_bytes l t (table_spot k (table_name t)))) (tables d) with
    | Some t => FunctionRefused (TableDiffers (table_name t) (table_spot k (table_name t))) | None =>
    match find_callees k (callees body) with inr why => FunctionRefused why | inl uses =>
    let (needed, use) := (bytes_to_erase s d body uses, procedure_use features s d body uses erased) in
    if match erases s with ErasesNothing => false | _ => erased <? needed end
    then FunctionRefused (ErasesTooLittle needed)
    else if item_stack x <? deepest use then FunctionRefused (StackTooSmall (deepest use))
    else GlueCertified use
    end end end end.

  Definition certify_entry (before after : list instruction) : function_verdict :=
    let (features, entry) := (item_features x, item_entry x) in
    let code := entry_lines before (routine_name (item_routine x)) after in
    let k := find_links l features (fst entry) code (snd entry) in
    match first_mismatch l features (fst entry) k code (snd entry) with
    | Some (expected, offset) => FunctionRefused (Mismatch expected offset) | None =>
    match find_callee k (item_routine x) with inr why => FunctionRefused why | inl (body, use) =>
    match check_entry (specification_of (item_routine x)) (item_stack x) use
                      (vector_count (offers (item_features body))) (vector_count (offers features)) before after with
    | inl _ => EntryCertified
    | inr why => FunctionRefused (EntryLapses why)
    end end end.
End Procedure.

(** ** The whole *)

(** Else a write beyond the section could change what it refers to. *)
Definition holds_its_relocations (s : section) : bool :=
  let bytes := Zlength (contents s) in
  forallb (fun '(offset, f) => (0 <=? offset) && (offset + Z.of_nat (fixup_bytes f) <=? bytes)) (relocations s).

Section Items.
  Variables (o : oracle) (img : image) (l : layout).

  Definition certify_item (earlier : accepted) (x : item) : function_verdict :=
    if negb (usual_target (item_target x)) then FunctionRefused UnusualTarget else
    if negb (permits l Execute (Section (fst (item_entry x))) (snd (item_entry x)))
    then FunctionRefused EntryOutsideCode else
    match item_routine x, item_evidence x with
    | _, ForEntry before after => certify_entry l earlier x before after
    | Kernel _ s code, _ => certify_kernel o img x s code
    | Procedure _ s d body, ForProcedure erased => certify_procedure l earlier x erased s d body
    | Procedure _ _ _ _, _ => FunctionRefused WrongEvidence
    end.

  Fixpoint certify_items (earlier : accepted) (items : list item) : list function_verdict :=
    match items with
    | [] => []
    | x :: items =>
        let v := certify_item earlier x in
        v :: certify_items (match accepted_use x v with Some use => (x, use) :: earlier | None => earlier end) items
    end.
End Items.

(** One verdict for each item. The entry point of the image is ignored. *)
Definition certify_functions (o : oracle) (img : image) (items : list item) : list function_verdict :=
  if loadable img && forallb holds_its_relocations (sections img) then certify_items o img (index_image img) [] items
  else map (fun _ => FunctionRefused ImageNotLoadable) items.
