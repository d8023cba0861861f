/** The build over recipes that are made to misbehave. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fieldContract } from "../../fields/contracts.js";
import { build } from "../../project/build/build.js";
import { functionRecipe } from "../../project/recipes/function.js";
import { variantsOf } from "../../project/subject.js";
import { notCertified } from "../../system/failure.js";
import { contentOf, newPath } from "./projects.js";

const field = { modulus: 2n ** 127n - 1n, strategy: "saturated", limbs: 2 } as const;
const search = { seed: 1, objective: "balanced", budget: { evaluations: 20 } } as const;
const target = { instructionSet: "baseline", convention: "sysv", framePointer: false, redZone: true } as const;
const honest = await functionRecipe({
  ...search,
  ...target,
  format: "fieldsmith-result",
  symbol: "f",
  title: "f",
  command: "",
  contract: fieldContract(field, "mul"),
});

async function built(recipe, folder = newPath(), budget = { seconds: 0 }) {
  const warnings = [];
  const part = { ...search, index: 0, name: "f", recipe, budget, otherBudget: budget, minGain: 0 };
  const outcome = await build(
    { folder, parts: [part] },
    { seed: 1, compare: false },
    { warn: (text) => warnings.push(text) },
  );
  return { ...outcome, folder, warnings, refusal: outcome.refusals[0]?.reason };
}

const withFiles = (change) => ({ ...honest, print: async (...args) => (await honest.print(...args)).map(change) });

test("a faster candidate that the checker refuses does not replace the stored code", async () => {
  const { folder, refusal } = await built(honest);
  assert.equal(refusal, undefined);
  const before = readFileSync(join(folder, "f.S"), "utf8");
  const sums = { ...honest.jobs[0], variants: () => variantsOf(fieldContract(field, "add")) };
  const recipe = { ...honest, jobs: [sums] };
  const { reports, warnings } = await built(recipe, folder, search.budget);
  assert.match(warnings.join(), /the checker refused a candidate, which is dropped/);
  assert.deepEqual([reports[0].kind, readFileSync(join(folder, "f.S"), "utf8")], ["recorded", before]);
});

for (const [fault, change, reason] of [
  [
    "one wrong file of two",
    (file) => ({ ...file, text: file.text.replace(/adcq/, "addq") }),
    /f\.S: f is not certified/,
  ],
  [
    "a function with no contract",
    (file) => ({ ...file, text: file.text.replace(/^ +\.text\n/m, "$&.globl g\ng: ret\n") }),
    /f\.S: g is not certified/,
  ],
  [
    "a failed self-test",
    (file) => ({ ...file, selfTest: () => Promise.reject(notCertified("1/1 is not 1")) }),
    /1\/1 is not 1/,
  ],
]) {
  test(`after ${fault}, nothing is written`, async () => {
    const { folder, refusal } = await built(withFiles(change));
    assert.match(refusal, reason);
    assert.deepEqual(contentOf(folder), {});
  });
}
