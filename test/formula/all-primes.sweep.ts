import { test } from "node:test";
import fc from "fast-check";
import { fieldInfo, WORD_SIZES } from "../../fields/contracts.js";
import { contractOfText, formulaContract } from "../../fields/formula/index.js";
import { listedPrimes } from "../field/primes.js";
import { arbitraryFormula, assertCertifiable, assertComputes } from "./model.js";

for (const [seed, { label, modulus }] of listedPrimes.entries()) {
  for (const word of WORD_SIZES) {
    const title = `formulas over ${label}, on ${word}-bit limbs`;
    if (!RegExp(process.env.FILTER ?? "").test(title)) continue;
    test(title, async () => {
      const field = await fieldInfo({ modulus, word });
      const names = ["ladder_step", "weierstrass_add", "weierstrass_double", "fp2_mul"];
      const provided = names.map((name) => formulaContract(field, name));
      const random = fc
        .sample(arbitraryFormula, { numRuns: 2, seed })
        .map((text) => contractOfText(field, text, "random"));
      for (const contract of [...(await Promise.all(provided)), ...random]) {
        await assertComputes(field, contract, 15);
        if (word === 64) await assertCertifiable(contract);
      }
    });
  }
}
