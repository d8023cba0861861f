import { test } from "node:test";
import fc from "fast-check";
import { fieldInfo } from "../../cli/fields.js";
import { contractOfText, formulaContract } from "../../cli/formula/index.js";
import { listedPrimes } from "../field/primes.js";
import { arbitraryFormula, assertCertifiable, assertComputes } from "./model.js";

for (const [seed, { label, modulus }] of listedPrimes.entries()) {
  test(`formulas over ${label}`, async () => {
    const field = await fieldInfo({ modulus });
    for (const name of ["ladder_step", "weierstrass_double", "fp2_mul"]) {
      await assertComputes(field, await formulaContract(field, name), 10);
    }
    for (const text of fc.sample(arbitraryFormula, { numRuns: 2, seed })) {
      const contract = contractOfText(field, text, "random");
      await assertComputes(field, contract, 20);
      await assertCertifiable(contract);
    }
  });
}
