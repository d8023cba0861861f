import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { isProvable, provableVariants } from "../../cli/provable-variants.js";
import { fieldInfo, synthesize } from "../../fields/contracts.js";
import { contractOfText, formulaContract } from "../../fields/formula/index.js";
import { listedPrimes } from "../field/primes.js";
import { arbitraryFormula, assertComputes } from "./model.js";

for (const [seed, { label, modulus }] of listedPrimes.entries()) {
  test(`formulas over ${label}`, async (t) => {
    // On its default limbs this prime is refused, as docs/formulas.md says.
    const field = await fieldInfo({ modulus, limbs: label === "2^450 - 2^225 - 1" ? 10 : undefined });
    const provided = ["ladder_step", "weierstrass_double", "fp2_mul"].map((name) => formulaContract(field, name));
    const random = fc
      .sample(arbitraryFormula, { numRuns: 2, seed })
      .map((text) => contractOfText(field, text, "random"));
    for (const contract of [...(await Promise.all(provided)), ...random]) {
      await assertComputes(field, contract, 15);
      const subject = { ...(await synthesize(contract)), contract };
      const searched = await provableVariants(subject);
      for (const variant of searched) assert.ok(await isProvable(subject, variant), variant.name);
      if (searched.length < subject.variants.length) t.diagnostic(`${label}: a plan was dropped`);
    }
  });
}
