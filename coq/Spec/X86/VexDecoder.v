(** * Decoding instructions with a VEX prefix: BMI1, BMI2, AVX2 and those on masks

    An opcode is written here with its map in front: 0x1__ follows 0F, 0x2__ follows 0F 38 and 0x3__
    follows 0F 3A. Moves that fault on unaligned memory are decoded between registers only. *)

From Coq Require Import ZArith Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Parser Spec.X86.OperandDecoder.
Local Open Scope Z_scope.
Local Open Scope parser_scope.

Definition vector_number (r : register) : nat := Z.to_nat (register_number r).
Definition as_vector (p : place) : vector_place := match p with Reg r => Vreg (vector_number r) | Mem a => Vmem a end.
Definition in_memory (p : vector_place) : bool := match p with Vreg _ => false | _ => true end.

Section Opcodes.
  (** The prefix's R, X, B and W bits, its extra register vvvv, and its L bit. *)
  Variables (x : rex) (extra : register) (long : bool).

  Let s := if rex_w x then Qword else Dword.
  Let width := if long then 32%nat else 16%nat.
  Let v := vector_number extra.

  (** ** What an opcode may demand of the prefix *)

  Definition only_128 {A} : parser A -> parser A := only_if (negb long).
  Definition only_256 {A} : parser A -> parser A := only_if long.
  Definition only_w0 {A} : parser A -> parser A := only_if (negb (rex_w x)).
  Definition only_w1 {A} : parser A -> parser A := only_if (rex_w x).
  Definition no_extra {A} : parser A -> parser A := only_if (same_register extra RAX).

  (** ** Scalar instructions. [implied] is the prefix that VEX stands for: none, 66, F3 or F2. *)

  Definition scalar_opcode (implied opcode : Z) : parser instruction :=
    let operands make := only_128 ('(r, p) <- register_and_place x s ;; make r p) in
    let shift op := operands (fun r p => Parsed (ShiftX op s r p (Place (Reg extra)))) in
    match implied, opcode with
    | 0, 0x2F2 => operands (fun r p => Parsed (ANDN s r extra p))
    | 0, 0x2F5 => operands (fun r p => Parsed (BZHI s r p extra))
    | 1, 0x2F7 => shift SHL
    | 2, 0x2F7 => shift SAR
    | 3, 0x2F6 => operands (fun r p => Parsed (MULX s r extra p))
    | 3, 0x2F7 => shift SHR
    | 3, 0x3F0 => no_extra (operands (fun r p => n <- immediate Byte ;; Parsed (ShiftX ROR s r p n)))
    | _, _ => Invalid
    end.

  (** ** Vector instructions *)

  Definition with_scalar (make : nat -> place -> parser vector_instruction) : parser vector_instruction :=
    '(r, p) <- register_and_place x s ;; make (vector_number r) p.

  Definition with_vector (make : nat -> vector_place -> parser vector_instruction) : parser vector_instruction :=
    with_scalar (fun r p => make r (as_vector p)).

  Definition no_byte : parser Z := Parsed 0.

  Definition lanewise_form op lanes := with_vector (fun r p => Parsed (Lanewise op lanes width r v p)).
  Definition logic_form op := with_vector (fun r p => Parsed (VectorLogic op width r v p)).
  Definition shuffle_form op (last : parser Z) :=
    with_vector (fun r p => n <- last ;; Parsed (Shuffle op width r v p n)).

  Definition move_form (bytes : nat) (stores aligned : bool) : parser vector_instruction :=
    no_extra (with_vector (fun r p =>
      only_if (negb (aligned && in_memory p))
              (Parsed (if stores then VMOV bytes p (Vreg r) else VMOV bytes (Vreg r) p)))).

  (** Here vvvv is the destination. *)
  Definition shift_form (lanes : size) : parser vector_instruction :=
    '(digit, p) <- digit_and_place x s ;; n <- next_byte ;;
    match as_vector p, digit, lanes with
    | Vreg a, 2, _ => Parsed (LanewiseImmediate VPSRL lanes width v a n)
    | Vreg a, 6, _ => Parsed (LanewiseImmediate VPSLL lanes width v a n)
    | Vreg a, 3, Qword => Parsed (Shuffle VPSRLDQ width v 0 (Vreg a) n)
    | Vreg a, 7, Qword => Parsed (Shuffle VPSLLDQ width v 0 (Vreg a) n)
    | _, _, _ => Invalid
    end.

  Definition extract_form (last : parser Z) : parser vector_instruction :=
    only_128 (no_extra (with_scalar (fun r p => n <- last ;; Parsed (VPEXTR s p r n)))).

  Definition vector_opcode (implied opcode : Z) : parser vector_instruction :=
    match implied, opcode with
    | 0, 0x110 (* VMOVUPS *) | 2, 0x16F (* VMOVDQU *) => move_form width false false
    | 0, 0x111 | 2, 0x17F => move_form width true false
    | 0, 0x128 (* VMOVAPS *) | 1, 0x16F (* VMOVDQA *) => move_form width false true
    | 0, 0x129 | 1, 0x17F => move_form width true true
    | 2, 0x17E (* VMOVQ *) => only_128 (move_form 8 false false)
    | 1, 0x1D6 => only_128 (move_form 8 true false)
    | 1, 0x16E => only_128 (no_extra (with_scalar (fun r p => Parsed (VMOVD s r p))))
    | 1, 0x17E => extract_form no_byte
    | 1, 0x316 => extract_form next_byte
    | 1, 0x322 => only_128 (with_scalar (fun r p => n <- next_byte ;; Parsed (VPINSR s r v p n)))
    | 0, 0x177 => only_128 (no_extra (Parsed VZEROUPPER))

    | 1, 0x1FE => lanewise_form VPADD Dword
    | 1, 0x1D4 => lanewise_form VPADD Qword
    | 1, 0x1FA => lanewise_form VPSUB Dword
    | 1, 0x1FB => lanewise_form VPSUB Qword
    | 1, 0x1F4 => lanewise_form VPMULUDQ Qword
    | 1, 0x240 => lanewise_form VPMULL Dword
    | 1, 0x23B => lanewise_form VPMINU Dword
    | 1, 0x237 => lanewise_form VPCMPGT Qword
    | 1, 0x245 => lanewise_form VPSRL s
    | 1, 0x247 => lanewise_form VPSLL s
    | 1, 0x172 => shift_form Dword
    | 1, 0x173 => shift_form Qword
    | 1, 0x1DB => logic_form VPAND
    | 1, 0x1DF => logic_form VPANDN
    | 1, 0x1EB => logic_form VPOR
    | 1, 0x1EF => logic_form VPXOR

    | 1, 0x162 => shuffle_form (VPUNPCKL 4) no_byte
    | 1, 0x16A => shuffle_form (VPUNPCKH 4) no_byte
    | 1, 0x16C => shuffle_form (VPUNPCKL 8) no_byte
    | 1, 0x16D => shuffle_form (VPUNPCKH 8) no_byte
    | 1, 0x170 => no_extra (shuffle_form VPSHUFD next_byte)
    | 0, 0x1C6 => shuffle_form VSHUFPS next_byte
    | 1, 0x200 => shuffle_form VPSHUFB no_byte
    | 1, 0x235 => no_extra (shuffle_form VPMOVZXDQ no_byte)
    | 1, 0x236 => only_256 (only_w0 (shuffle_form (VPERM 4) no_byte))
    | 1, 0x258 => only_w0 (no_extra (shuffle_form (VPBROADCAST 4) no_byte))
    | 1, 0x259 => only_w0 (no_extra (shuffle_form (VPBROADCAST 8) no_byte))
    | 1, 0x25A =>
        only_256 (only_w0 (no_extra (with_vector (fun r p =>
          only_if (in_memory p) (Parsed (Shuffle (VPBROADCAST 16) width r v p 0))))))
    | 1, 0x300 => only_256 (only_w1 (no_extra (shuffle_form VPERMQ next_byte)))
    | 1, 0x302 => only_w0 (shuffle_form VPBLENDD next_byte)
    | 1, 0x30F => shuffle_form VPALIGNR next_byte
    | 1, 0x338 => only_256 (only_w0 (shuffle_form (VINSERT 16) next_byte))
    | 1, 0x339 =>
        only_256 (only_w0 (no_extra (with_vector (fun r p => n <- next_byte ;; Parsed (VEXTRACT 16 32 p r n)))))
    | 1, 0x346 => only_256 (only_w0 (shuffle_form VPERM2I128 next_byte))
    | _, _ => Invalid
    end.

  (** ** Instructions on the low 8 or 16 bits of masks *)

  Definition mask_opcode (implied opcode : Z) : parser vector_instruction :=
    let bits := if implied =? 0 then 16%nat else 8%nat in
    only_if (implied <? 2) (only_w0 (with_scalar (fun dst p => only_if (Nat.ltb dst 8)
      match p with
      | Mem _ => Invalid
      | Reg r =>
          let logic op :=
            only_256 (only_if (Nat.ltb v 8 && Nat.ltb (vector_number r) 8) (Parsed
              (VectorLogic op bits (mask_register dst) (mask_register v) (Vreg (mask_register (vector_number r)))))) in
          match opcode with
          | 0x141 => logic VPAND
          | 0x142 => logic VPANDN
          | 0x145 => logic VPOR
          | 0x147 => logic VPXOR
          | 0x192 => only_128 (no_extra (Parsed (KMOV bits (mask_register dst) r)))
          | _ => Invalid
          end
      end))).
End Opcodes.

(** The two bytes after C4 store R, X, B and vvvv inverted. *)
Definition vex_instruction (first second : Z) : parser instruction :=
  let inverted byte bit := negb (Z.testbit byte bit) in
  let x := {| rex_present := true; rex_w := Z.testbit second 7;
              rex_r := inverted first 7; rex_x := inverted first 6; rex_b := inverted first 5 |} in
  let extra := numbered_register (inverted second 6) (7 - bit_field second 3 3) in
  let (long, implied) := (Z.testbit second 2, bit_field second 0 2) in
  last <- next_byte ;;
  let opcode := 0x100 * bit_field first 0 5 + last in
  if (0x200 <=? opcode) && (0xF0 <=? last) then scalar_opcode x extra long implied opcode
  else if (opcode / 16 =? 0x14) || (opcode =? 0x192)
  then v <- mask_opcode x extra long implied opcode ;; Parsed (Avx512 v)
  else v <- vector_opcode x extra long implied opcode ;; Parsed (Vector v).

Definition after_c4 : parser instruction := first <- next_byte ;; second <- next_byte ;; vex_instruction first second.

(** The short prefix stands for map 1, with X, B and W clear. *)
Definition after_c5 : parser instruction :=
  byte <- next_byte ;; vex_instruction (0x80 * bit_field byte 7 1 + 0x61) (bit_field byte 0 7).
