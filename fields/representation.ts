/** How a field's elements lie in memory. */

import type { Strategy, WordBits } from "./contracts.js";

export interface Representation {
  readonly modulus: bigint;
  readonly strategy: Strategy;
  /** An element's value is the sum of its limbs times these. */
  readonly weights: readonly bigint[];
  /** The size of a limb. Absent for 64 bits. */
  readonly word?: 32;
}

export const wordBitsOf = ({ word }: Pick<Representation, "word">): WordBits => word ?? 64;

/** `words` counts those of 64 bits, whatever a limb is. */
export function sizesOf({ modulus, weights }: Representation) {
  const bits = modulus.toString(2).length;
  return { bits, bytes: Math.ceil(bits / 8), words: Math.ceil(bits / 64), limbs: weights.length };
}

/** Whether limbs have spare bits, so that a sum needs no reduction. */
export function hasLazyForm({ strategy }: Representation): boolean {
  return strategy === "unsaturated" || strategy === "dettman";
}

/** Whether an element is one limb of 32 bits, so that a vector holds eight. */
export function isHalfWord({ strategy, weights, word }: Representation): boolean {
  return word === 32 && strategy === "montgomery" && weights.length === 1;
}
