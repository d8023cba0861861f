/** Seeded word programs that mix every operation and type, and inputs for them. */

import fc from "fast-check";
import type { Operand, Program, Statement } from "../../ir/program.js";

export const MAX = 2n ** 64n - 1n;
export const LIMITS = [MAX, MAX, 1n, 2n ** 51n, 255n];
export const OUTPUTS = 12;
const TYPES = ["u1", "u8", "u32", "u51", "u64", "u64", "u128", "u128", "i1", "i8", "i64", "i128", "u192"] as const;
const OPS = "copy add sub mul and or xor shl shr funnel select addcarry subborrow mulwide".split(" ");
const ARITY = { copy: 1, shl: 1, shr: 1, select: 3, addcarry: 3, subborrow: 3 };

const edge = fc.oneof(fc.constantFrom(0n, 1n, 2n ** 63n, 2n ** 32n, MAX, MAX - 1n), fc.bigInt({ min: 0n, max: MAX }));
const step = fc.record({
  op: fc.constantFrom(...OPS),
  type: fc.constantFrom(...TYPES),
  bits: fc.constantFrom(64, 64, 64, 32, 51),
  count: fc.constantFrom(0, 1, 13, 51, 63, 64, 70),
  picks: fc.array(fc.oneof(fc.nat(), fc.nat(), fc.nat(), edge, fc.constant(-19n)), { minLength: 3, maxLength: 3 }),
});

/** Any operation on any earlier values. The outputs are the low and the high words of the last few. */
const programs = fc.array(step, { minLength: 10, maxLength: 10 }).map((steps): Program => {
  let next = LIMITS.length;
  const body = steps.map(({ picks, ...fields }) => {
    const args: Operand[] = picks.map((pick) => (typeof pick === "number" ? pick % next : pick));
    const dst = ["addcarry", "subborrow", "mulwide"].includes(fields.op) ? [next++, next++] : [next++];
    return { ...fields, dst, args: args.slice(0, ARITY[fields.op] ?? 2) } as unknown as Statement;
  });
  const outputs = Array.from({ length: OUTPUTS }, (_, i) => next + i);
  for (const [i, dst] of outputs.entries()) {
    body.push({ op: "shr", dst: [dst], type: "u64", count: 64 * (i % 2), args: [next - 1 - (i >> 1)] });
  }
  return { inputs: LIMITS.map((_, i) => i), body, outputs };
});

export const samples = fc.sample(programs, { seed: 1, numRuns: 150 });
export const inputs = fc
  .sample(fc.array(edge, { minLength: LIMITS.length, maxLength: LIMITS.length }), { seed: 2, numRuns: 24 })
  .map((words) => words.map((word, i) => (word === MAX ? LIMITS[i] : word % (LIMITS[i] + 1n))));
