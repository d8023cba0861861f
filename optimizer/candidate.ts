/** A point of the search space: an order of the nodes and a few choices for each. The code follows from these. */

/** Exchanges the roles of two operands where either way costs the same. */
export const SWAP = 1;
/** Loads a memory operand into a register, where it stays for later uses. */
export const KEEP = 2;
/** Two bits that select among the instruction sequences for the node's kind. Form 0 is the usual one. */
export const FORM = 12;
export const FORM_SHIFT = 2;
/** Overwrites a register whose value is still needed, if that value is also in memory. */
export const DROP = 16;
/** Loads a long constant from the pool, not as an immediate. */
export const POOLED = 32;
/** Starts a carry chain in the other flag. */
export const OTHER_FLAG = 64;

export const MOST_SAVED_REGISTERS = 8;

export interface Candidate {
  /** Node numbers, each after its predecessors. */
  readonly order: Int32Array;
  /** By node number. */
  readonly choices: Uint8Array;
  /** How many callee-saved registers may be pushed before values are spilled instead. */
  savedRegisters: number;
}

export function cloneCandidate({ order, choices, savedRegisters }: Candidate): Candidate {
  return { order: order.slice(), choices: choices.slice(), savedRegisters };
}

export function copyCandidate(from: Candidate, to: Candidate): void {
  to.order.set(from.order);
  to.choices.set(from.choices);
  to.savedRegisters = from.savedRegisters;
}
