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
/** Loads a constant from the pool, not as an immediate. */
export const POOLED = 32;
/** Starts a pair of carry chains in OF, or a lone one with `clc` instead of `xor`. */
export const OTHER_FLAG = 64;
/**
 * Adds with `adcx` or `adox` even where `add` or `adc` would do. On Zen 3 the plain instructions delay a stream of
 * `mulx`, and these do not.
 */
export const EXTENDED = 128;
/** Keeps an input element in a register even where the node overwrites a copy of it, so that it is loaded once. */
export const LOAD_ONCE = 256;

export const MOST_SAVED_REGISTERS = 8;

export interface Candidate {
  /** Node numbers, each after its predecessors. */
  readonly order: Int32Array;
  /** By node number. */
  readonly choices: Uint16Array;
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

export function isSameCandidate(a: Candidate, b: Candidate): boolean {
  for (let i = 0; i < a.order.length; i++) if (a.order[i] !== b.order[i] || a.choices[i] !== b.choices[i]) return false;
  return a.savedRegisters === b.savedRegisters;
}

/**
 * Makes in `onto` the change that turned `parent` into `mutant`. Fails, and changes nothing, if `onto` has other
 * nodes in the stretch that the mutant reorders.
 */
export function transplant(parent: Candidate, mutant: Candidate, onto: Candidate): boolean {
  let [from, to] = [0, parent.order.length];
  while (from < to && parent.order[from] === mutant.order[from]) from++;
  while (from < to && parent.order[to - 1] === mutant.order[to - 1]) to--;
  for (let at = from; at < to; at++) if (parent.order[at] !== onto.order[at]) return false;
  onto.order.set(mutant.order.subarray(from, to), from);
  for (let node = 0; node < parent.choices.length; node++) {
    if (parent.choices[node] !== mutant.choices[node]) onto.choices[node] = mutant.choices[node];
  }
  if (parent.savedRegisters !== mutant.savedRegisters) onto.savedRegisters = mutant.savedRegisters;
  return true;
}
