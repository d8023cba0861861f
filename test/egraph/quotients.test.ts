/** One carry chain has one form, wherever a program cuts its divisions. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import type { Operand, Program } from "../../ir/program.js";
import { equivalentAll } from "./compare.js";
import { below, write } from "./writer.js";

const INPUTS = 5;
const BOUNDS = Array(INPUTS).fill(below(200));

/** A link adds multiples of some inputs and of earlier carries to the last carry, and divides. */
const link = fc.record({
  terms: fc.array(fc.tuple(fc.nat(), fc.constantFrom(1n, -1n, 3n, 19n, 2n ** 58n - 1n), fc.nat(70)), {
    minLength: 1,
    maxLength: 4,
  }),
  bits: fc.integer({ min: 1, max: 100 }),
  cut: fc.nat(),
});

type Link = typeof link extends fc.Arbitrary<infer T> ? T : never;

function chain(links: readonly Link[], shifts: (link: Link) => number[]): Program {
  return write(INPUTS, (w, inputs) => {
    const values: Operand[] = [...inputs];
    for (const link of links) {
      const terms = link.terms.map(([i, odd, twos]) => w.mul(values[i % values.length], odd << BigInt(twos), "exact"));
      const sum = terms.reduce((x, y) => w.add(x, y, "exact"), values[values.length - 1]);
      values.push(shifts(link).reduce((x, count) => w.shr(x, count, "exact"), sum));
    }
    return values.slice(INPUTS);
  });
}

test("nested quotients are equal however their shifts are split, and differ if one is a bit longer", async () => {
  for (const links of fc.sample(fc.array(link, { minLength: 2, maxLength: 6 }), { seed: 1, numRuns: 100 })) {
    const whole = chain(links, ({ bits }) => [bits]);
    const split = chain(links, ({ bits, cut }) => [cut % bits, bits - (cut % bits)]);
    const bitByBit = chain(links, ({ bits }) => Array(bits).fill(1));
    const longer = chain(links, (link) => [link.bits, link === links[0] ? 1 : 0]);
    assert.deepEqual(await equivalentAll(BOUNDS, whole, [split, bitByBit, longer]), [true, true, false]);
    assert.deepEqual(await equivalentAll(BOUNDS, split, [whole]), [true]);
  }
});
