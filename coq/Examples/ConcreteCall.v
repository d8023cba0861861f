(** * The guarantee is about something

    A theorem about every state that is [called] would be empty if there were none. Here is one: an
    addition modulo 2^64 - 59, called in place, whose modulus is reached through a relocation. The
    model runs the real bytes from that state, with a signal before every instruction. *)

From Coq Require Import ZArith List String Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Instruction Spec.X86.Machine Spec.X86.Execution Spec.X86.Image.
From Fieldsmith Require Import Spec.X86.Convention Spec.Guarantee.
Import ListNotations.
Local Open Scope Z_scope.

Definition modulus : Z := 2 ^ 64 - 59.

Definition element (name : string) (how : passing) : argument :=
  {| argument_name := name; passed := how; element_bytes := 8; public := false; bounds := [(0, modulus - 1)] |}.

Definition addition : contract := {|
  arguments := [element "out" OutArray; element "a" InArray; element "b" InArray];
  in_place := true;
  requires := [];
  ensures := Claims [Congruent (After 0 [1]) (Plus (Before 0 [1]) (Before 1 [1])) modulus]
|}.

Definition code_with (displacement : list Z) : list Z :=
  [0x48; 0x8b; 0x06] ++                  (* mov rax, [rsi] *)
  [0x48; 0x03; 0x02] ++                  (* add rax, [rdx] *)
  [0x48; 0x19; 0xc9] ++                  (* sbb rcx, rcx *)
  [0x48; 0x89; 0xc2] ++                  (* mov rdx, rax *)
  [0x48; 0x2b; 0x15] ++ displacement ++  (* sub rdx, [rel modulus] *)
  [0x48; 0x83; 0xd9; 0x00] ++            (* sbb rcx, 0 *)
  [0x48; 0xf7; 0xd1] ++                  (* not rcx *)
  [0x48; 0x85; 0xc9] ++                  (* test rcx, rcx *)
  [0x48; 0x0f; 0x45; 0xc2] ++            (* cmovnz rax, rdx *)
  [0x48; 0x89; 0x07] ++                  (* mov [rdi], rax *)
  [0xc3].                                (* ret *)

Definition little_endian (x : Z) : list Z := map (fun i => x / 256 ^ i mod 256) [0; 1; 2; 3; 4; 5; 6; 7].

Definition text : section :=
  {| contents := code_with [0; 0; 0; 0]; is_code := true; relocations := [(15, Relative 1 (-4))] |}.
Definition rodata : section := {| contents := little_endian modulus; is_code := false; relocations := [] |}.
Definition the_image : image := {| sections := [text; rodata]; entry_section := 0; entry_offset := 0 |}.

Definition the_target : target := {| abi := system_v; has_feature := fun _ => false; stack_bytes := 256 |}.

(** ** The state *)

Definition base (section : nat) : Z := match section with O => 0x1000 | _ => 0x2000 end.

Definition holding (start : Z) (bytes : list Z) (elsewhere : Z -> Z) (address : Z) : Z :=
  if address <? start then elsewhere address else nth (Z.to_nat (address - start)) bytes (elsewhere address).

Definition entry : machine := {|
  rip := 0x1000;
  registers := fun r => match r with RDI | RSI => 0x3000 | RDX => 0x3008 | RSP => 0x3408 | _ => 0xdead end;
  flags := fun _ => None;
  memory := holding 0x1000 (code_with [0xed; 0x0f; 0; 0]) (holding 0x2000 (little_endian modulus)
           (holding 0x3000 (little_endian (modulus - 2) ++ little_endian (modulus - 3))
           (holding 0x3408 (little_endian 0x5000) (fun _ => 0))));
  trace := [];
  allowed := fun kind address =>
    match kind with Execute => address <? 0x2000 | Read => true | Write => 0x3000 <=? address end;
  direction_flag := false;
  vector_registers := fun _ => 0
|}.

(** ** It follows the convention *)

Lemma section_addresses code address :
  in_section the_image base code address -> if code then in_range 0x1000 37 address else in_range 0x2000 8 address.
Proof. intros ([| [| []]] & s & [= <-] & <- & inside); exact inside. Qed.

Lemma array_addresses i a address :
  in_array the_target addition entry i a address ->
  (i = 0%nat \/ i = 1%nat /\ is_written a = false) /\ in_range 0x3000 8 address \/
  (i = 2%nat /\ is_written a = false) /\ in_range 0x3008 8 address.
Proof. destruct i as [| [| [| []]]]; intros [[= <-] inside]; auto. Qed.

Lemma stack_addresses address : in_stack the_target addition entry address -> in_range 0x3308 264 address.
Proof.
  change ((in_range 0x3308 256 address \/ in_range 0x3410 0 address) \/ in_range 0x3408 8 address \/
          0x3410 <= address < 0x3410 -> in_range 0x3308 264 address).
  unfold in_range. lia.
Qed.

Lemma footprint_addresses kind address :
  footprint the_target addition the_image base entry kind address ->
  match kind with Execute => 0x1000 <= address < 0x2000 | Read => 0 <= address < 0x4000
                | Write => 0x3000 <= address < 0x4000 end.
Proof.
  destruct kind.
  - intros [?%stack_addresses | [(i & a & ?%array_addresses) | ?%section_addresses]]; unfold in_range in *; lia.
  - intros [own | (i & a & ?%array_addresses & _)]; [pose proof (stack_addresses _ (or_introl own)) |];
      unfold in_range in *; lia.
  - intros ?%section_addresses. unfold in_range in *. lia.
Qed.

Lemma image_in_memory : loaded the_image base (memory entry).
Proof.
  intros [| [| []]] s [= <-]; split; try easy.
  - intros offset byte listed unrelocated.
    assert (outside : ~ 15 <= Z.of_nat offset < 19).
    { intros ?. apply unrelocated. exists 15, (Relative 1 (-4)). split; [now left | assumption]. }
    clear unrelocated.
    do 37 (destruct offset as [| offset]; [injection listed as <-; first [lia | now vm_compute] |]).
    now destruct offset.
  - intros offset target addend [[= <- <- <-] | []]. now vm_compute.
  - intros offset byte listed _. do 8 (destruct offset as [| offset]; [injection listed as <-; now vm_compute |]).
    now destruct offset.
Qed.

Theorem entry_is_called : called the_target addition the_image base entry.
Proof.
  split; try reflexivity.
  - exact image_in_memory.
  - intros kind address inside%footprint_addresses. destruct kind; cbn [allowed entry]; lia.
  - intros code address in_image%section_addresses ?%footprint_addresses. unfold in_range in *. destruct code; lia.
  - intros i a address ?%array_addresses ?%stack_addresses. unfold in_range in *. lia.
  - intros i a j b address different written
      [[[-> | [_ ?]] ?] | [[_ ?] _]]%array_addresses [[[-> | [-> ?]] ?] | [_ ?]]%array_addresses;
      try congruence; [now repeat split | unfold in_range in *; lia].
  - split; [| constructor]. vm_compute. now repeat constructor.
Qed.

(** ** The code runs from there *)

Definition observed (final : machine) : Z * list Z := (rip final, output_values system_v entry addition final).

Example the_code_adds :
  option_map (fun result => observed (snd result))
             (run_steps (has_feature the_target) (0x3408 - 256) 128 (fun _ _ => 0xcc) 11 [0x5000] entry)
  = Some (0x5000, [modulus - 5]).
Proof. vm_compute. reflexivity. Qed.
