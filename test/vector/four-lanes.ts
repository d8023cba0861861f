/** Field operations in four lanes, against BigInt arithmetic. */

import assert from "node:assert/strict";
import { fieldContract, fieldInfo, synthesize } from "../../fields/contracts.js";
import { evaluate } from "../../ir/evaluate.js";
import { scalarize } from "../../ir/scalarize.js";
import { inLanes } from "../../ir/widen.js";
import { Random } from "../../optimizer/random.js";

const FORMULAS: Record<string, (a: bigint, b: bigint) => bigint> = {
  mul4: (a, b) => a * b,
  square4: (a) => a * a,
  add4: (a, b) => a + b,
  add_lazy4: (a, b) => a + b,
  sub4: (a, b) => a - b,
  sub_lazy4: (a, b) => a - b,
  neg4: (a) => -a,
  neg_lazy4: (a) => -a,
  carry4: (a) => a,
};

/**
 * Runs what the vector code is made from, in which a product sees only the low halves of its factors.
 * Gives the names of the variants.
 */
export async function assertComputes(modulus: bigint, op: string): Promise<string[]> {
  const { weights, limbs } = await fieldInfo({ modulus }, true);
  const { arguments: signature, variants } = await synthesize(fieldContract({ modulus }, op));
  const [out, ...operands] = signature;
  const random = new Random(1);
  // The first lane has the largest limbs.
  const inputs = operands.flatMap(({ bounds }) => bounds.map(([, hi], i) => (i % 4 === 0 ? hi : random.word() % hi)));
  const numberIn = (words: readonly bigint[], first: number) =>
    weights.reduce((sum, weight, i) => sum + weight * (words[first + 4 * i] ?? 0n), 0n);
  for (const variant of variants) {
    const outputs = evaluate(scalarize(inLanes(signature, variant).lanes), inputs);
    assert.ok(outputs.every((word, i) => word <= out.bounds[i][1]));
    for (const lane of [0, 1, 2, 3]) {
      const expected = FORMULAS[op](numberIn(inputs, lane), numberIn(inputs, 4 * limbs + lane));
      assert.equal((numberIn(outputs, lane) - expected) % modulus, 0n, `${op} ${variant.name}, lane ${lane}`);
    }
  }
  return variants.map(({ name }) => name);
}
