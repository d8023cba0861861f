/** Every operation of every listed prime, under each strategy that suits it. `make sweep-fields` runs this. */

import { test } from "node:test";
import { UsageError } from "../../cli/errors.js";
import { fieldInfo, strategies } from "../../cli/fields.js";
import { exerciseField } from "./exercise.js";
import { listedPrimes } from "./primes.js";

for (const { label, modulus } of listedPrimes) {
  for (const strategy of strategies) {
    const field = await fieldInfo({ modulus, strategy }).catch((error) => {
      if (error instanceof UsageError && strategy !== "montgomery") return undefined;
      throw error;
    });
    if (field) await test(`${label}, ${strategy}`, async () => void (await exerciseField(field, 20)));
  }
}
