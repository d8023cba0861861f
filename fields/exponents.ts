/** Addition chains and square-root constants, checked by the definitions in coq/Exponent/. */

import { z } from "zod";
import { integerSchema } from "../ir/json.js";
import { ask } from "../toolchain/checker.js";

/** t[target] = t[source]^(2^squarings) * t[factor]. If there are squarings, the target is not the factor. */
export interface ChainStep {
  readonly target: number;
  readonly source: number;
  readonly squarings: number;
  readonly factor: number | null;
}

/** With x in t[0], the steps leave x^exponent in t[result]. Any register may be overwritten. */
export interface Chain {
  readonly exponent: bigint;
  readonly registers: number;
  readonly result: number;
  readonly steps: readonly ChainStep[];
  readonly squarings: number;
  readonly multiplications: number;
}

const rootMethods = ["3mod4", "5mod8", "tonelli-shanks"] as const;

/** What inversion and square roots need, where p - 1 = q * 2^twoAdicity with q odd. */
export interface Roots {
  /** For the exponent p - 2. */
  readonly inverse: Chain;
  readonly method: (typeof rootMethods)[number];
  /** By method: (p + 1) / 4, (p - 5) / 8 or (q - 1) / 2. */
  readonly exponent: bigint;
  /** Null if the exponent is 0. */
  readonly chain: Chain | null;
  readonly twoAdicity: number;
  /** Of order exactly 2^twoAdicity, and not in Montgomery form. */
  readonly rootOfUnity: bigint;
}

const chainSchema = z.object({
  exponent: integerSchema,
  registers: z.int(),
  result: z.int(),
  steps: z.array(z.object({ target: z.int(), source: z.int(), squarings: z.int(), factor: z.int().nullable() })),
  squarings: z.int(),
  multiplications: z.int(),
});

const rootsSchema = z.object({
  inverse: chainSchema,
  method: z.enum(rootMethods),
  exponent: integerSchema,
  chain: chainSchema.nullable(),
  twoAdicity: z.int(),
  rootOfUnity: integerSchema,
});

export function exponentChain(exponent: bigint): Promise<Chain> {
  return ask({ request: "chain", exponent }, chainSchema);
}

export function fieldRoots(modulus: bigint): Promise<Roots> {
  return ask({ request: "roots", modulus }, rootsSchema);
}
