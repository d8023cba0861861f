/** What each caller computes, in exact arithmetic. */

import type { Operation } from "../fields.js";
import { type Caller, COUNT } from "./loops.js";
import type { Layout, Operands } from "./operands.js";

/** 1 / factor modulo p, for a factor that is a power of two. */
function reciprocal({ field: { modulus }, factor }: Layout): bigint {
  let value = 1n;
  for (let rest = factor; rest > 1n; rest /= 2n) value = (value % 2n === 0n ? value : value + modulus) / 2n;
  return value;
}

/** For each caller, numbers that are congruent to what its first outputs hold after that many passes. */
export function exactCallers(
  op: Operation,
  layout: Layout,
  passes: number,
): Record<Caller, (of: Operands) => bigint[]> {
  const inverse = reciprocal(layout);
  const product = (a: bigint, b: bigint) => (a * (op === "square" ? a : b) * inverse) % layout.field.modulus;

  /** Each step does `products` products, and gets the elements of y from its own index on. */
  const iterated = (start: bigint[], y: readonly bigint[], products: number, step: Step) => {
    let state = start;
    for (let i = 0; i < passes * COUNT; i += products) state = step(state, y.slice(i % COUNT));
    return state;
  };
  type Step = (state: readonly bigint[], q: readonly bigint[]) => bigint[];

  /** The squarings of a step of the Montgomery ladder, with the sums and differences that feed them. */
  const ladderSquarings: Step = ([a, b, c, d]) => [a + b, c + d, a - b, c - d].map((each) => product(each, each));

  /** The sum of a point on a twisted Edwards curve, in extended coordinates, and one from a table. */
  const edwardsAddition: Step = ([x, y, z, t], q) => {
    const [a, b, c, d] = [y - x, y + x, t, z].map((each, i) => product(each, q[i]));
    const [e, f, g, h] = [b - a, d - c, d + c, b + a];
    return [product(e, f), product(g, h), product(f, g), product(e, h)];
  };

  return {
    chain: ({ x, y }) => iterated([x[0]], y, 1, ([a]) => [product(a, y[0])]),
    arrays: ({ x, y }) => x.map((a, i) => product(a, y[i])),
    gather: ({ left, right, x, y }) => left.map((index, i) => product(x[index], y[right[i]])),
    point: ({ x, y }) =>
      op === "square" ? iterated(x.slice(0, 4), y, 4, ladderSquarings) : iterated(x.slice(0, 4), y, 8, edwardsAddition),
    header: ({ x, y }) => iterated(x.slice(0, 2), y, 2, (state, q) => state.map((a, i) => product(a, q[i]))),
  };
}
