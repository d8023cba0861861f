/** A finished x86-64 function, as the optimizer hands it to the emitter. */

/** Sizes are in bytes. Registers have their hardware numbers: 0 is rax, 1 rcx, 2 rdx, 3 rbx, 4 rsp, 5 rbp, 6 rsi. */
export type Size = 1 | 2 | 4 | 8;

export type MachineOperand =
  | { readonly kind: "register"; readonly register: number; readonly size: Size }
  /** As the instruction's operand size reads it: negative where a short immediate is sign-extended. */
  | { readonly kind: "immediate"; readonly value: bigint }
  | {
      readonly kind: "memory";
      readonly base?: number;
      readonly index?: number;
      readonly scale?: 1 | 2 | 4 | 8;
      readonly displacement: number;
      readonly size: Size;
    }
  /** A RIP-relative read of the 64-bit word `constants[index]`. */
  | { readonly kind: "constant"; readonly index: number };

/** Intel's mnemonic in lower case, and the operands in Intel's order. */
export interface Instruction {
  readonly mnemonic: string;
  readonly operands: readonly MachineOperand[];
}

export type Convention = "sysv" | "win64";

/** "adx" stands for BMI1, BMI2 and ADX; "baseline" runs on every x86-64 CPU. */
export type InstructionSet = "adx" | "baseline";

export interface Frame {
  readonly convention: Convention;
  /** Opens with `push rbp; mov rbp, rsp` and leaves rbp alone. */
  readonly framePointer: boolean;
  /** May use the 128 bytes below rsp. Never under Win64. */
  readonly redZone: boolean;
}

/**
 * The instructions run from the prologue to the one `ret`, without `endbr64`. So that unwind data follows from them,
 * the stack pointer moves and callee-saved registers are saved only in this form: pushes, then at most one
 * `sub rsp, n`, at the very start; `add rsp, n`, the pops in reverse and `ret`, at the very end.
 */
export interface Kernel {
  readonly instructionSet: InstructionSet;
  readonly frame: Frame;
  readonly instructions: readonly Instruction[];
  readonly constants: readonly bigint[];
}
