/** Where the calling conventions put arguments, and which registers they preserve. */

import type { Convention } from "../../ir/kernel.js";

export interface Registry {
  readonly argumentRegisters: readonly number[];
  /** From the return address to the first argument on the stack, in bytes. */
  readonly stackArgumentsAt: number;
  /** A mask of the registers that a function may overwrite. */
  readonly volatile: number;
  readonly calleeSaved: readonly number[];
  /** A mask of the vector registers whose low 16 bytes a function must preserve. */
  readonly savedVectors: number;
}

const mask = (registers: number[]): number => registers.reduce((bits, register) => bits | (1 << register), 0);

export const CONVENTIONS: Record<Convention, Registry> = {
  sysv: {
    argumentRegisters: [7, 6, 2, 1, 8, 9],
    stackArgumentsAt: 8,
    volatile: mask([0, 1, 2, 6, 7, 8, 9, 10, 11]),
    calleeSaved: [3, 5, 12, 13, 14, 15],
    savedVectors: 0,
  },
  win64: {
    argumentRegisters: [1, 2, 8, 9],
    stackArgumentsAt: 40,
    volatile: mask([0, 1, 2, 8, 9, 10, 11]),
    calleeSaved: [3, 5, 6, 7, 12, 13, 14, 15],
    savedVectors: 0xffc0,
  },
};
