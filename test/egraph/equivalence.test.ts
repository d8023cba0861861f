import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { evaluate } from "../../ir/evaluate.js";
import type { Interval, Program, Statement } from "../../ir/program.js";
import { equivalent, equivalentAll, inputsWithin } from "./compare.js";
import { families } from "./rewrites.js";
import { below, WORD, write } from "./writer.js";

/** The program with one operand, shift count or width changed. */
function nearMisses(program: Program): Program[] {
  return program.body.flatMap((statement, at) => {
    const changed: object[] = statement.args.map((operand, i) => ({
      args: statement.args.map((other, j) => (i !== j ? other : typeof operand === "bigint" ? operand + 1n : 0)),
    }));
    if ("count" in statement) changed.push({ count: statement.count + 1 });
    changed.push("bits" in statement ? { bits: statement.bits - 1 } : { type: "u63" });
    return changed.map((change) => ({
      ...program,
      body: program.body.map((other, i) => (i === at ? ({ ...statement, ...change } as Statement) : other)),
    }));
  });
}

function differ(p: Program, q: Program, inputs: readonly bigint[][]): boolean {
  return inputs.some((xs) => evaluate(p, xs).join() !== evaluate(q, xs).join());
}

for (const { name, bounds, recipes } of families) {
  const [reference, ...rewritten] = recipes.map((recipe) => write(bounds.length, recipe));

  test(`${name}: every rewriting is proved`, async () => {
    const verdicts = await equivalentAll(bounds, reference, rewritten);
    assert.deepEqual(verdicts, Array(rewritten.length).fill(true));
  });

  test(`${name}: no near miss that differs is proved`, async () => {
    const inputs = fc.sample(inputsWithin(bounds), { seed: 1, numRuns: 40 });
    const wrong = rewritten.flatMap(nearMisses).filter((miss) => differ(reference, miss, inputs));
    assert.ok(wrong.length >= rewritten.length);
    assert.deepEqual(await equivalentAll(bounds, reference, wrong), Array(wrong.length).fill(false));
  });
}

test("a carry may be dropped only where the bounds rule it out", async () => {
  const kept = write(2, (w, [a, b]) => w.adc(a, b));
  const dropped = write(2, (w, [a, b]) => [w.add(a, b), 0n]);
  const half: Interval = [0n, 2n ** 63n];
  assert.equal(await equivalent([half, below(63)], kept, dropped), true);
  assert.equal(await equivalent([half, half], kept, dropped), false);
});

test("programs with different numbers of outputs differ", async () => {
  const [one, two] = [write(1, (_, [a]) => [a]), write(1, (_, [a]) => [a, 0n])];
  assert.equal(await equivalent([WORD], one, two), false);
});

test("a variable holds its latest assignment", async () => {
  const increment: Statement = { op: "add", dst: [0], type: "u64", args: [0, 1n] };
  const twice: Program = { inputs: [0], body: [increment, increment], outputs: [0] };
  const sums = [1n, 2n].map((n) => write(1, (w, [a]) => [w.add(a, n)]));
  assert.deepEqual(await equivalentAll([WORD], twice, sums), [false, true]);
});

test("repeated squaring is proved for words, and given up for numbers that never wrap", async () => {
  const squarings = (type: "u64" | "exact") =>
    write(1, (w, [a]) => [Array.from({ length: 500 }).reduce((x) => w.mul(x, x, type), a)]);
  assert.equal(await equivalent([WORD], squarings("u64"), squarings("u64")), true);
  assert.equal(await equivalent([WORD], squarings("exact"), squarings("exact")), false);
});
