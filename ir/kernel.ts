/** A finished x86-64 function, as the optimizer hands it to the emitter. */

import type { InstructionSet } from "./features.js";

export type { InstructionSet };

/** Sizes are in bytes. Registers have their hardware numbers: 0 is rax, 1 rcx, 2 rdx, 3 rbx, 4 rsp, 5 rbp, 6 rsi. */
export type Size = 1 | 2 | 4 | 8;

/** Of an xmm, a ymm and a zmm register. */
export type VectorSize = 16 | 32 | 64;

/** The mask registers are numbered after the vector registers, from k0 on. */
export const FIRST_MASK = 32;

export type MachineOperand =
  | { readonly kind: "register"; readonly register: number; readonly size: Size }
  /** With a `mask`, from 1 to 7, only the lanes that this selects are written. */
  | { readonly kind: "vector"; readonly register: number; readonly size: VectorSize; readonly mask?: number }
  /** As the instruction's operand size reads it: negative where a short immediate is sign-extended. */
  | { readonly kind: "immediate"; readonly value: bigint }
  | {
      readonly kind: "memory";
      readonly base?: number;
      readonly index?: number;
      readonly scale?: 1 | 2 | 4 | 8;
      readonly displacement: number;
      readonly size: Size | VectorSize;
    }
  /** A RIP-relative read of the 64-bit word `constants[index]`, or of `size` bytes from there on. */
  | { readonly kind: "constant"; readonly index: number; readonly size?: VectorSize }
  /** Where a jump goes: back to `instructions[instruction]`, the head of a loop. */
  | { readonly kind: "head"; readonly instruction: number };

/** Intel's mnemonic in lower case, and the operands in Intel's order. */
export interface Instruction {
  readonly mnemonic: string;
  readonly operands: readonly MachineOperand[];
}

export type Convention = "sysv" | "win64";

export interface Frame {
  readonly convention: Convention;
  /** Opens with `push rbp; mov rbp, rsp` and leaves rbp alone. */
  readonly framePointer: boolean;
  /** May use the 128 bytes below rsp. Never under Win64. */
  readonly redZone: boolean;
}

/** Where a word of a counted loop's state is at the loop's head. Offsets are in bytes, the stack's from rsp. */
export type Place = { readonly bytes: number } & (
  | { readonly register: number }
  | { readonly vector: number; readonly offset: number }
  | { readonly stack: number }
  | { readonly argument: number; readonly offset: number }
);

/** What the checker must be told about a counted loop, beside the word programs of its parts. */
export interface LoopLayout {
  /** The register that holds the number of blocks left. */
  readonly counter: number;
  readonly state: readonly Place[];
}

/**
 * The instructions run from the prologue to the one `ret`, without `endbr64`. So that unwind data follows from them,
 * the stack pointer moves and callee-saved registers are saved only in this form: pushes, then at most one
 * `sub rsp, n`, at the very start; `add rsp, n`, the pops in reverse and `ret`, at the very end. Under Win64,
 * xmm registers are saved right after that `sub` and restored right before that `add`.
 */
export interface Kernel {
  readonly instructionSet: InstructionSet;
  readonly frame: Frame;
  readonly instructions: readonly Instruction[];
  readonly constants: readonly bigint[];
  readonly loop?: LoopLayout;
}
