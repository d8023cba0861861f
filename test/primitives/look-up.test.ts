import assert from "node:assert/strict";
import { test } from "node:test";
import { evaluate } from "../../ir/evaluate.js";
import { lookUpJobs } from "../../primitives/shared/look-up.js";
import { resultOf, searchJob } from "../../project/build/search.js";
import { claimOf } from "../../project/printing.js";
import { verdictsOnResults } from "../../project/verify/claims.js";
import { seededBytes } from "./kit.js";

for (const words of [8, 12]) {
  const { look_up: job, look_up_scalar: scalar } = lookUpJobs("look_up", words);
  const variants = await job.variants();

  test(`the look-up's word program gives the ${words} words at the index, and zeros past the table`, () => {
    const table = Array.from({ length: 16 * words }, (_, i) => seededBytes(`word ${i}`, 8).readBigUInt64LE());
    for (const index of [...Array(18).keys(), 2 ** 31, 2 ** 32 - 1]) {
      const entry = index < 16 ? table.slice(words * index, words * (index + 1)) : Array(words).fill(0n);
      assert.deepEqual(evaluate(variants[0].live, [...table, BigInt(index)]), entry);
    }
  });

  test(`the checker accepts the look-up of ${words} words, and refuses it with one mask wrong`, async () => {
    const result = resultOf(job, (await searchJob(job, variants, "avx2")).champions[0]);
    const constants = result.kernel.constants.map((word) => (word === 7n ? 6n : word));
    assert.notDeepEqual(constants, result.kernel.constants);
    const miss = { ...result, kernel: { ...result.kernel, constants } };
    const verdicts = await verdictsOnResults([result, miss].map((each) => claimOf(job, each)));
    assert.deepEqual(
      verdicts.map(({ certified }) => certified),
      [true, false],
    );
  });

  test(`the checker accepts the scalar look-up of ${words} words, and refuses it with one bit wrong`, async () => {
    const [right] = await scalar.variants();
    const body = right.live.body.map((s) =>
      s.op === "and" && s.args[1] === 8n ? { ...s, args: [s.args[0], 4n] as const } : s,
    );
    const wrong = { ...right, program: { ...right.live, body }, live: { ...right.live, body } };
    const results = [];
    for (const variant of [right, wrong]) {
      results.push(resultOf(scalar, (await searchJob(scalar, [variant], "baseline")).champions[0]));
    }
    const verdicts = await verdictsOnResults(results.map((each) => claimOf(scalar, each)));
    assert.deepEqual(
      verdicts.map(({ certified }) => certified),
      [true, false],
    );
  });
}
