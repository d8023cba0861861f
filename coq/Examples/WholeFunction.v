(** * A whole function, from its bytes to its specification

    The procedure of Procedure/Example.v and its kernel, as an assembler made them. The checker accepts these bytes,
    which gives a closed theorem, and refuses each near miss for the right reason. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Image Spec.FunctionGuarantee Procedure.Language.
From Fieldsmith Require Import Procedure.Example Procedure.ExampleProof Glue.Lines Glue.StackUse.
From Fieldsmith Require Import CertifyFunctions CertifyFunctionsProof.
Import ListNotations.
Local Open Scope Z_scope.

Definition code : list Z :=
  [0x48; 0x8b; 0x06] ++                                       (*  0: mov rax, [rsi] *)
  [0x48; 0x01; 0xc0] ++                                       (*  3: add rax, rax *)
  [0x48; 0x89; 0x07] ++                                       (*  6: mov [rdi], rax *)
  [0xc3] ++                                                   (*  9: ret *)
  [0xf3; 0x0f; 0x1e; 0xfa] ++                                 (*  a: endbr64 *)
  [0x55] ++                                                   (*  e: push rbp *)
  [0x48; 0x89; 0xe5] ++                                       (*  f: mov rbp, rsp *)
  [0x48; 0x83; 0xec; 0x30] ++                                 (* 12: sub rsp, 0x30 *)
  [0x48; 0x89; 0x3c; 0x24] ++                                 (* 16: mov [rsp], rdi *)
  [0x48; 0x89; 0x74; 0x24; 0x08] ++                           (* 1a: mov [rsp+0x8], rsi *)
  [0x48; 0x89; 0x54; 0x24; 0x10] ++                           (* 1f: mov [rsp+0x10], rdx *)
  [0x48; 0xc7; 0x44; 0x24; 0x18; 0x00; 0x00; 0x00; 0x00] ++   (* 24: mov [rsp+0x18], 0x0 *)
  [0x48; 0x8b; 0x44; 0x24; 0x08] ++                           (* 2d: mov rax, [rsp+0x8] *)
  [0x48; 0x8b; 0x00] ++                                       (* 32: mov rax, [rax] *)
  [0x48; 0x89; 0x44; 0x24; 0x20] ++                           (* 35: mov [rsp+0x20], rax *)
  [0x48; 0xc7; 0x44; 0x24; 0x18; 0x00; 0x00; 0x00; 0x00] ++   (* 3a: mov [rsp+0x18], 0x0 *)
  [0x48; 0x8b; 0x44; 0x24; 0x18] ++                           (* 43: mov rax, [rsp+0x18] *)
  [0x48; 0x3b; 0x44; 0x24; 0x10] ++                           (* 48: cmp rax, [rsp+0x10] *)
  [0x73; 0x3b] ++                                             (* 4d: jae 8a *)
  [0x90] ++                                                   (* 4f: nop *)
  [0x48; 0x8b; 0x7c; 0x24; 0x18] ++                           (* 50: mov rdi, [rsp+0x18] *)
  [0x48; 0xc1; 0xe7; 0x03] ++                                 (* 55: shl rdi, 0x3 *)
  [0x48; 0x03; 0x3c; 0x24] ++                                 (* 59: add rdi, [rsp] *)
  [0x48; 0x8b; 0x74; 0x24; 0x18] ++                           (* 5d: mov rsi, [rsp+0x18] *)
  [0x48; 0xc1; 0xe6; 0x03] ++                                 (* 62: shl rsi, 0x3 *)
  [0x48; 0x03; 0x74; 0x24; 0x08] ++                           (* 66: add rsi, [rsp+0x8] *)
  [0xe8; 0x90; 0xff; 0xff; 0xff] ++                           (* 6b: call 0 *)
  [0x48; 0x8b; 0x44; 0x24; 0x18] ++                           (* 70: mov rax, [rsp+0x18] *)
  [0x48; 0x83; 0xc0; 0x01] ++                                 (* 75: add rax, 0x1 *)
  [0x48; 0x89; 0x44; 0x24; 0x18] ++                           (* 79: mov [rsp+0x18], rax *)
  [0x48; 0x8b; 0x44; 0x24; 0x18] ++                           (* 7e: mov rax, [rsp+0x18] *)
  [0x48; 0x3b; 0x44; 0x24; 0x10] ++                           (* 83: cmp rax, [rsp+0x10] *)
  [0x72; 0xc6] ++                                             (* 88: jb 50 *)
  [0x48; 0x8b; 0x44; 0x24; 0x20] ++                           (* 8a: mov rax, [rsp+0x20] *)
  [0x48; 0x83; 0xe0; 0x01] ++                                 (* 8f: and rax, 0x1 *)
  [0x48; 0x8d; 0x65; 0xc8] ++                                 (* 93: lea rsp, [rbp-0x38] *)
  [0x31; 0xd2] ++                                             (* 97: xor edx, edx *)
  [0x48; 0x89; 0x54; 0x24; 0x30] ++                           (* 99: mov [rsp+0x30], rdx *)
  [0x48; 0x89; 0x54; 0x24; 0x28] ++                           (* 9e: mov [rsp+0x28], rdx *)
  [0x48; 0x89; 0x54; 0x24; 0x20] ++                           (* a3: mov [rsp+0x20], rdx *)
  [0x48; 0x89; 0x54; 0x24; 0x18] ++                           (* a8: mov [rsp+0x18], rdx *)
  [0x48; 0x89; 0x54; 0x24; 0x10] ++                           (* ad: mov [rsp+0x10], rdx *)
  [0x48; 0x89; 0x54; 0x24; 0x08] ++                           (* b2: mov [rsp+0x8], rdx *)
  [0x48; 0x89; 0x14; 0x24] ++                                 (* b7: mov [rsp], rdx *)
  [0x31; 0xd2] ++                                             (* bb: xor edx, edx *)
  [0x31; 0xf6] ++                                             (* bd: xor esi, esi *)
  [0x31; 0xff] ++                                             (* bf: xor edi, edi *)
  [0x45; 0x31; 0xc0] ++                                       (* c1: xor r8d, r8d *)
  [0x45; 0x31; 0xc9] ++                                       (* c4: xor r9d, r9d *)
  [0x45; 0x31; 0xd2] ++                                       (* c7: xor r10d, r10d *)
  [0x45; 0x31; 0xdb] ++                                       (* ca: xor r11d, r11d *)
  [0x31; 0xc9] ++                                             (* cd: xor ecx, ecx *)
  [0xc9] ++                                                   (* cf: leave *)
  [0xc3].                                                     (* d0: ret *)

Definition image_of (bytes : list Z) : image :=
  {| sections := [{| contents := bytes; is_code := true; relocations := [] |}]; entry_section := 0; entry_offset :=
    0 |}.

Definition kernel_item (features : list feature) : item :=
  Build_item double_word (O, 0) features 0 (ForStraight [O] None [0]).

Definition procedure_item (stack : Z) : item := Build_item double_all (O, 0xa) [] stack (ForProcedure 56).

Definition verdicts (bytes : list Z) (items : list item) : list function_verdict :=
  certify_functions (fun _ => None) (image_of bytes) items.

Definition items : list item := [kernel_item []; procedure_item 64].

Theorem double_all_implemented :
  implements_function (item_target (procedure_item 64)) (specification_of double_all)
                      (entered_at (image_of code) (O, 0xa)).
Proof.
  apply (certify_functions_sound (fun _ => None) (image_of code) items (procedure_item 64)
                                 (GlueCertified {| deepest := 64; dirty := 8 |}));
    [| reflexivity | exact double_all_sound].
  assert (accepted : tl (verdicts code items) = [GlueCertified {| deepest := 64; dirty := 8 |}]) by now vm_compute.
  fold (verdicts code items). destruct (verdicts code items); [discriminate |]. cbn [tl] in accepted.
  rewrite accepted. right. now left.
Qed.

(** ** Near misses *)

Definition refusal (bytes : list Z) (all : list item) : option function_refusal :=
  match rev (verdicts bytes all) with FunctionRefused why :: _ => Some why | _ => None end.

Definition with_byte (offset byte : Z) : list Z :=
  firstn (Z.to_nat offset) code ++ byte :: skipn (Z.to_nat (offset + 1)) code.

Example wrong_stride :
  refusal (with_byte 0x58 2) items = Some (Mismatch (Do (Shift SHL Qword (Reg RDI) (Imm 3))) 0x55).
Proof. now vm_compute. Qed.

Example call_into_the_kernel :
  refusal (with_byte 0x6c 0x93) items = Some (UnknownCallee "double_word" (O, 3)).
Proof. now vm_compute. Qed.

(** The kernel subtracts, so it is not accepted, and nothing may call it. *)
Example wrong_kernel : refusal (with_byte 4 0x29) items = Some (UnknownCallee "double_word" (O, 0)).
Proof. now vm_compute. Qed.

Example kernel_with_more_features :
  refusal code [kernel_item [ADX]; procedure_item 64] = Some (OtherCallee "double_word" (O, 0)).
Proof. now vm_compute. Qed.

Example small_stack : refusal code [kernel_item []; procedure_item 56] = Some (StackTooSmall 64).
Proof. now vm_compute. Qed.

(** A kernel that may use 8 bytes of stack leaves more than the glue erases. *)
Example short_erasure :
  refusal code [Build_item double_word (O, 0) [] 8 (ForStraight [O] None [0]); procedure_item 72]
  = Some (ErasesTooLittle 64).
Proof. now vm_compute. Qed.
