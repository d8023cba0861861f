import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { type FieldChoice, fieldInfo, synthesize } from "../../fields/contracts.js";
import { contractOfText, formulaContract } from "../../fields/formula/index.js";
import { prime } from "../field/primes.js";
import { arbitraryFormula, assertCertifiable, assertComputes, unprovedSteps } from "./model.js";

const fields: Record<string, FieldChoice> = {
  "saturated, with R/2 to fold at": { modulus: prime("2^255 - 19") },
  "saturated, just below R": { modulus: prime("2^128 - 159") },
  "montgomery, just below R": { modulus: prime("2^128 - 2^97 - 1"), strategy: "montgomery" },
  "montgomery, with spare bits": { modulus: prime("2^107 - 1"), strategy: "montgomery" },
  unsaturated: { modulus: prime("2^130 - 5") },
  dettman: { modulus: prime("2^256 - 2^32 - 977"), strategy: "dettman" },
};

for (const [seed, [name, choice]] of Object.entries(fields).entries()) {
  test(`random formulas compute what they say: ${name}`, async () => {
    const field = await fieldInfo(choice);
    for (const text of fc.sample(arbitraryFormula, { numRuns: 3, seed })) {
      await assertComputes(field, contractOfText(field, text, "random"), 12);
    }
  });
}

test("the ladder step and the doubling lose no step to a failed proof", async () => {
  assert.deepEqual(await unprovedSteps(await formulaContract({ modulus: prime("2^255 - 19") }, "ladder_step")), []);
  assert.deepEqual(await unprovedSteps(await formulaContract({ modulus: prime("p256") }, "weierstrass_double")), []);
});

test("a product of a product is certified on limbs that a wrapping algorithm suits", async () => {
  await assertCertifiable(contractOfText({ modulus: prime("2^521 - 1") }, "out r\nin a b c\nr = a*b*c", "chain"));
});

async function stepsOf(modulus: string, lines: string): Promise<readonly number[]> {
  const contract = contractOfText({ modulus: prime(modulus) }, `out r\nin a b c\n${lines}`, "steps");
  return (await synthesize(contract)).variants[0].steps ?? [];
}

test("a sum of unsaturated limbs goes into a product without a carry", async () => {
  assert.equal((await stepsOf("2^130 - 5", "r = (a + b) * c"))[0], 3);
});

test("a small linear combination, or a difference of products, is reduced once", async () => {
  assert.equal((await stepsOf("p256", "r = 12*a - 9*b")).length, 1);
  assert.equal((await stepsOf("2^255 - 19", "r = a*b - c^2")).length, 1);
});
