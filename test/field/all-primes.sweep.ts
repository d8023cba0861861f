/** Every operation of every listed prime, under each strategy that suits it. `make sweep-fields` runs this. */

import { test } from "node:test";
import { fieldInfo, strategies } from "../../fields/contracts.js";
import { isFailure } from "../../system/failure.js";
import { exerciseField } from "./exercise.js";
import { listedPrimes } from "./primes.js";

for (const { label, modulus } of listedPrimes) {
  for (const strategy of strategies) {
    const field = await fieldInfo({ modulus, strategy }).catch((error) => {
      if (isFailure(error, "usage", "rejected", "damaged") && strategy !== "montgomery") return undefined;
      throw error;
    });
    if (field) await test(`${label}, ${strategy}`, async () => void (await exerciseField(field, 20)));
  }
}
