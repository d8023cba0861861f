(** * Decoding instructions with an EVEX prefix

    Opcodes are written as in VexDecoder.v. Under a mask the processor may skip lanes of a memory operand, so of the
    masked instructions only moves are decoded with one. *)

From Coq Require Import ZArith Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Parser Spec.X86.OperandDecoder Spec.X86.VexDecoder.
Local Open Scope Z_scope.
Local Open Scope parser_scope.

Section Opcodes.
  (** The three bytes after 62. They store the bits of register numbers inverted. *)
  Variables first second third : Z.

  Let inverted (byte bit : Z) : bool := negb (Z.testbit byte bit).
  Let x := {| rex_present := true; rex_w := Z.testbit second 7;
              rex_r := inverted first 7; rex_x := inverted first 6; rex_b := inverted first 5 |}.
  Let numbered (sixteen eight : bool) (low : Z) : nat := Z.to_nat (16 * Z.b2z sixteen + 8 * Z.b2z eight + low).

  Let s := if rex_w x then Qword else Dword.
  Let lane_bytes := size_bytes s.
  Let width := Z.to_nat (16 * 2 ^ bit_field third 5 2).
  Let v := numbered (inverted third 3) (inverted second 6) (7 - bit_field second 3 3).
  Let broadcasts := Z.testbit third 4.
  Let zeroes := Z.testbit third 7.
  Let has_mask := negb (bit_field third 0 3 =? 0).
  Let mask := mask_register (Z.to_nat (bit_field third 0 3)).

  Definition is_evex_prefix : bool :=
    negb (Z.testbit first 3) && Z.testbit second 2 && (bit_field third 5 2 <? 3) && implb zeroes has_mask.

  Let w0 {A} : parser A -> parser A := only_w0 x.
  Let w1 {A} : parser A -> parser A := only_w1 x.
  Let no_v {A} : parser A -> parser A := only_if (Nat.eqb v 0).
  Let no_mask {A} : parser A -> parser A := only_if (negb has_mask).
  Let no_broadcast {A} : parser A -> parser A := only_if (negb broadcasts).
  Let wider_than {A} (bytes : nat) : parser A -> parser A := only_if (Nat.ltb bytes width).
  Let narrowest {A} (p : parser A) : parser A := only_if (Nat.eqb width 16) (no_mask (no_broadcast p)).

  (** ** Operands. A displacement of one byte counts in units of what is accessed: so many [bytes], or one lane. *)

  Definition evex_operands (bytes : nat) (make : nat -> vector_place -> parser vector_instruction)
    : parser vector_instruction :=
    modrm <- next_byte ;;
    let (mode, rm) := (bit_field modrm 6 2, bit_field modrm 0 3) in
    let r := numbered (inverted first 4) (rex_r x) (bit_field modrm 3 3) in
    if mode =? 3 then no_broadcast (make r (Vreg (numbered (rex_x x) (rex_b x) rm))) else
    a <- memory_address x mode rm ;;
    let unit := if mode =? 1 then Z.of_nat (if broadcasts then lane_bytes else bytes) else 1 in
    let a := match a with Indexed base index d => Indexed base index (d * unit) | RipRelative => RipRelative end in
    make r (if broadcasts then Vrepeated s a else Vmem a).

  Definition general_register (n : nat) : parser register :=
    only_if (Nat.ltb n 16) (Parsed (numbered_register (Nat.leb 8 n) (Z.of_nat n mod 8))).

  Definition as_scalar (p : vector_place) : parser place :=
    match p with Vreg n => r <- general_register n ;; Parsed (Reg r) | Vmem a => Parsed (Mem a) | _ => Invalid end.

  (** ** Masks *)

  Definition merging_with (otherwise dst : nat) (i : vector_instruction) : parser vector_instruction :=
    Parsed (Masked s width dst mask (if zeroes then None else Some otherwise) i).

  Definition maskable (dst : nat) (p : vector_place) (i : vector_instruction) : parser vector_instruction :=
    if has_mask then only_if (negb (in_memory p)) (merging_with dst dst i) else Parsed i.

  (** ** Forms *)

  Definition plain_form (bytes : nat) (last : parser Z) (make : nat -> vector_place -> Z -> vector_instruction) :=
    evex_operands bytes (fun r p => n <- last ;; maskable r p (make r p n)).

  Definition arithmetic op := plain_form width no_byte (fun r p _ => Lanewise op s width r v p).
  Definition bitwise op := plain_form width no_byte (fun r p _ => VectorLogic op width r v p).
  Definition double_shift op := plain_form width next_byte (fun r p n => Lanewise (op n) s width r v p).
  Definition shuffling op last := plain_form width last (fun r p n => Shuffle op width r v p n).

  (** Its second source is narrower than the result. *)
  Definition widening op bytes last := no_broadcast (plain_form bytes last (fun r p n => Shuffle op width r v p n)).

  Definition repeating (bytes : nat) : parser vector_instruction :=
    wider_than bytes (no_v (no_mask (no_broadcast (evex_operands bytes (fun r p =>
      only_if (in_memory p) (Parsed (Shuffle (VPBROADCAST bytes) width r 0 p 0))))))).

  Definition extracting (bytes : nat) : parser vector_instruction :=
    wider_than bytes (no_v (no_mask (no_broadcast (evex_operands bytes (fun r p =>
      n <- next_byte ;; Parsed (VEXTRACT bytes width p r n)))))).

  Definition moving (stores aligned : bool) : parser vector_instruction :=
    no_v (no_broadcast (evex_operands width (fun r p =>
      match p with
      | Vreg n => if stores then maskable n p (VMOV width p (Vreg r)) else maskable r p (VMOV width (Vreg r) p)
      | Vmem a =>
          only_if (negb aligned)
            match has_mask, stores with
            | false, false => Parsed (VMOV width (Vreg r) p)
            | false, true => Parsed (VMOV width p (Vreg r))
            | true, false => merging_with r r (MaskedLoad s width r mask a)
            | true, true => only_if (negb zeroes) (Parsed (MaskedStore s width a mask r))
            end
      | Vrepeated _ _ => Invalid
      end))).

  Definition with_word (last : parser Z) (make : nat -> place -> Z -> vector_instruction) : parser vector_instruction :=
    narrowest (evex_operands lane_bytes (fun r p => word <- as_scalar p ;; n <- last ;; Parsed (make r word n))).

  (** Here vvvv is the destination, and the register field a digit. *)
  Definition shifting (opcode : Z) : parser vector_instruction :=
    evex_operands width (fun digit p =>
      n <- next_byte ;;
      match p with
      | Vreg a =>
          let by_count op := maskable v p (LanewiseImmediate op s width v a n) in
          match opcode, Z.of_nat digit, s with
          | 0x172, 0, _ => by_count VPROR
          | 0x172, 1, _ => by_count VPROL
          | 0x172, 4, _ => by_count VPSRA
          | 0x172, 2, Dword | 0x173, 2, Qword => by_count VPSRL
          | 0x172, 6, Dword | 0x173, 6, Qword => by_count VPSLL
          | _, _, _ => Invalid
          end
      | _ => Invalid
      end).

  Definition evex_opcode (implied opcode : Z) : parser vector_instruction :=
    match implied, opcode with
    | 0, 0x110 (* VMOVUPS *) => w0 (moving false false)
    | 0, 0x111 => w0 (moving true false)
    | 0, 0x128 (* VMOVAPS *) => w0 (moving false true)
    | 0, 0x129 => w0 (moving true true)
    | 2, 0x16F (* VMOVDQU32, VMOVDQU64 *) => moving false false
    | 2, 0x17F => moving true false
    | 1, 0x16F (* VMOVDQA32, VMOVDQA64 *) => moving false true
    | 1, 0x17F => moving true true
    | 2, 0x17E (* VMOVQ *) => w1 (no_v (narrowest (evex_operands 8 (fun r p => Parsed (VMOV 8 (Vreg r) p)))))
    | 1, 0x1D6 => w1 (no_v (narrowest (evex_operands 8 (fun r p => Parsed (VMOV 8 p (Vreg r))))))
    | 1, 0x16E => no_v (with_word no_byte (fun r p _ => VMOVD s r p))
    | 1, 0x17E => no_v (with_word no_byte (fun r p n => VPEXTR s p r n))
    | 1, 0x316 => no_v (with_word next_byte (fun r p n => VPEXTR s p r n))
    | 1, 0x322 => with_word next_byte (fun r p n => VPINSR s r v p n)
    | 1, 0x264 (* VPBLENDMD, VPBLENDMQ *) =>
        only_if has_mask (evex_operands width (fun r p =>
          only_if (negb (in_memory p)) (merging_with v r (VMOV width (Vreg r) p))))

    | 1, 0x1FE => w0 (arithmetic VPADD)
    | 1, 0x1D4 => w1 (arithmetic VPADD)
    | 1, 0x1FA => w0 (arithmetic VPSUB)
    | 1, 0x1FB => w1 (arithmetic VPSUB)
    | 1, 0x1F4 => w1 (arithmetic VPMULUDQ)
    | 1, 0x240 => arithmetic VPMULL
    | 1, 0x23B => arithmetic VPMINU
    | 1, 0x245 => arithmetic VPSRL
    | 1, 0x246 => arithmetic VPSRA
    | 1, 0x247 => arithmetic VPSLL
    | 1, (0x172 | 0x173) => shifting opcode
    | 1, 0x371 => double_shift VPSHLD
    | 1, 0x373 => double_shift VPSHRD
    | 1, 0x2B4 => w1 (plain_form width no_byte (fun r p _ => VPMADD52 LOW52 width r v p))
    | 1, 0x2B5 => w1 (plain_form width no_byte (fun r p _ => VPMADD52 HIGH52 width r v p))
    | 1, 0x1DB => bitwise VPAND
    | 1, 0x1DF => bitwise VPANDN
    | 1, 0x1EB => bitwise VPOR
    | 1, 0x1EF => bitwise VPXOR
    | 1, 0x325 => plain_form width next_byte (fun r p table => VPTERNLOG width r v p table)
    | 1, 0x31E =>
        no_mask (evex_operands width (fun r p =>
          n <- next_byte ;; only_if (Nat.ltb r 8) (Parsed (VPCMPU s width (mask_register r) v p n))))

    | 1, 0x162 => w0 (shuffling (VPUNPCKL 4) no_byte)
    | 1, 0x16A => w0 (shuffling (VPUNPCKH 4) no_byte)
    | 1, 0x16C => w1 (shuffling (VPUNPCKL 8) no_byte)
    | 1, 0x16D => w1 (shuffling (VPUNPCKH 8) no_byte)
    | 1, 0x170 => w0 (no_v (shuffling VPSHUFD next_byte))
    | 0, 0x1C6 => w0 (shuffling VSHUFPS next_byte)
    | 1, 0x200 => no_mask (no_broadcast (shuffling VPSHUFB no_byte))
    | 1, 0x30F => no_mask (no_broadcast (shuffling VPALIGNR next_byte))
    | 1, 0x303 => shuffling (VALIGN lane_bytes) next_byte
    | 1, 0x343 => wider_than 32 (shuffling VSHUFI64X2 next_byte)
    | 1, 0x236 => wider_than 16 (shuffling (VPERM lane_bytes) no_byte)
    | 1, 0x300 => wider_than 16 (w1 (no_v (shuffling VPERMQ next_byte)))
    | 1, 0x276 (* VPERMI2 *) => plain_form width no_byte (fun r p _ => TwoTables s width r r v p)
    | 1, 0x27E (* VPERMT2 *) => plain_form width no_byte (fun r p _ => TwoTables s width r v r p)
    | 1, 0x235 => w0 (no_v (no_mask (widening VPMOVZXDQ (width / 2) no_byte)))
    | 1, 0x258 => w0 (no_v (widening (VPBROADCAST 4) 4 no_byte))
    | 1, 0x259 => w1 (no_v (widening (VPBROADCAST 8) 8 no_byte))
    | 1, 0x25A => repeating 16
    | 1, 0x25B => repeating 32
    | 1, 0x27C =>
        no_v (evex_operands lane_bytes (fun r p =>
          match p with
          | Vreg n => word <- general_register n ;; maskable r p (BroadcastRegister s width r word)
          | _ => Invalid
          end))
    | 1, 0x338 => wider_than 16 (widening (VINSERT 16) 16 next_byte)
    | 1, 0x33A => wider_than 32 (widening (VINSERT 32) 32 next_byte)
    | 1, 0x339 => extracting 16
    | 1, 0x33B => extracting 32
    | _, _ => Invalid
    end.
End Opcodes.

Definition after_62 : parser instruction :=
  first <- next_byte ;; second <- next_byte ;; third <- next_byte ;; last <- next_byte ;;
  only_if (is_evex_prefix first second third)
    (v <- evex_opcode first second third (bit_field second 0 2) (0x100 * bit_field first 0 3 + last) ;;
     Parsed (Avx512 v)).
