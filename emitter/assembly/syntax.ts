/** One instruction as text, in NASM's syntax and in AT&T's. */

import { hasAvx512, hasVectors } from "../../ir/features.js";
import {
  FIRST_MASK,
  type Instruction,
  type Kernel,
  type MachineOperand,
  type Size,
  type VectorSize,
} from "../../ir/kernel.js";

const firstEight: Readonly<Record<Size, readonly string[]>> = {
  1: ["al", "cl", "dl", "bl", "spl", "bpl", "sil", "dil"],
  2: ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"],
  4: ["eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi"],
  8: ["rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi"],
};

export function registerName(register: number, size: Size = 8): string {
  return firstEight[size][register] ?? `r${register}${{ 1: "b", 2: "w", 4: "d", 8: "" }[size]}`;
}

/** `sigil` goes before the name of each register. */
export function vectorName({ register, size, mask }: Extract<MachineOperand, { kind: "vector" }>, sigil = ""): string {
  const name =
    register < FIRST_MASK ? `${{ 16: "x", 32: "y", 64: "z" }[size]}mm${register}` : `k${register - FIRST_MASK}`;
  return `${sigil}${name}${mask === undefined ? "" : `{${sigil}k${mask}}`}`;
}

/** The instructions that some jump goes to, by their numbers. */
export function loopHeads({ instructions }: Kernel): Set<number> {
  const heads = new Set<number>();
  for (const { operands } of instructions) {
    for (const operand of operands) if (operand.kind === "head") heads.add(operand.instruction);
  }
  return heads;
}

/** The alignment of the constant pool in bytes, so that no read of it crosses a cache line. */
export function poolAlignment({ instructionSet }: Kernel): number {
  return hasAvx512(instructionSet) ? 64 : hasVectors(instructionSet) ? 32 : 8;
}

/** What a function calls its constants and the heads of its loops. */
export interface Labels {
  readonly pool: string;
  head(instruction: number): string;
}

/** Counts and small constants read best in decimal, and masks in hexadecimal. */
export function numberText(n: bigint): string {
  if (n < 0n) return `-${numberText(-n)}`;
  return n < 256n ? `${n}` : `0x${n.toString(16)}`;
}

/** The constant pool's words, as both assemblers read them. */
export function wordText(word: bigint): string {
  return `0x${BigInt.asUintN(64, word).toString(16).padStart(16, "0")}`;
}

function offsetText(bytes: number): string {
  return bytes === 0 ? "" : bytes < 0 ? `${bytes}` : `+${bytes}`;
}

function layOut(mnemonic: string, operands: readonly string[]): string {
  return `${mnemonic.padEnd(7)} ${operands.join(", ")}`.trimEnd();
}

const NASM_SIZES = { 1: "byte ", 2: "word ", 4: "dword ", 8: "qword ", 16: "oword ", 32: "yword ", 64: "zword " };

function nasmOperand(operand: MachineOperand, sized: boolean, { pool, head }: Labels): string {
  const size = (bytes: Size | VectorSize) => (sized ? NASM_SIZES[bytes] : "");
  switch (operand.kind) {
    case "vector":
      return vectorName(operand);
    case "head":
      return head(operand.instruction);
    case "register":
      return registerName(operand.register, operand.size);
    case "immediate":
      return numberText(operand.value);
    case "constant":
      return `${size(operand.size ?? 8)}[rel ${pool}${offsetText(8 * operand.index)}]`;
    case "memory": {
      const { base, index, scale = 1, displacement } = operand;
      const terms = base === undefined ? [] : [registerName(base)];
      if (index !== undefined) terms.push(`${registerName(index)}*${scale}`);
      // Left alone, NASM turns [rax*2] into [rax+rax], which is not the instruction that was timed.
      const exact = base === undefined && scale <= 2 ? "nosplit " : "";
      return `${size(operand.size)}[${exact}${terms.join("+")}${offsetText(displacement)}]`;
    }
  }
}

export function nasmInstruction({ mnemonic, operands }: Instruction, labels: Labels): string {
  return layOut(
    mnemonic,
    operands.map((operand) => nasmOperand(operand, mnemonic !== "lea", labels)),
  );
}

function attOperand(operand: MachineOperand, { pool, head }: Labels): string {
  switch (operand.kind) {
    case "vector":
      return vectorName(operand, "%");
    case "head":
      return head(operand.instruction);
    case "register":
      return `%${registerName(operand.register, operand.size)}`;
    case "immediate":
      return `$${numberText(operand.value)}`;
    case "constant":
      return `${pool}${offsetText(8 * operand.index)}(%rip)`;
    case "memory": {
      const base = operand.base === undefined ? "" : `%${registerName(operand.base)}`;
      const index = operand.index === undefined ? "" : `,%${registerName(operand.index)},${operand.scale ?? 1}`;
      return `${operand.displacement || ""}(${base}${index})`;
    }
  }
}

function attSuffix(operand: MachineOperand): string {
  const suffixes: Readonly<Record<number, string>> = { 1: "b", 2: "w", 4: "l" };
  return suffixes[("size" in operand && operand.size) || 8] ?? "q";
}

function attMnemonic({ mnemonic, operands }: Instruction): string {
  if (operands.length === 0 || /^(set|v|j|k)/.test(mnemonic)) return mnemonic;
  const [destination, source] = operands;
  if (/^mov[sz]xd?$/.test(mnemonic)) return `${mnemonic.slice(0, 4)}${attSuffix(source)}${attSuffix(destination)}`;
  return `${mnemonic}${attSuffix(destination)}`;
}

export function attInstruction(instruction: Instruction, labels: Labels): string {
  return layOut(attMnemonic(instruction), instruction.operands.map((operand) => attOperand(operand, labels)).reverse());
}
