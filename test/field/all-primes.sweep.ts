/** Every operation of every listed prime, under each strategy that suits it, in both word sizes. */

import { test } from "node:test";
import { fieldInfo, strategies, WORD_SIZES } from "../../fields/contracts.js";
import { isFailure } from "../../system/failure.js";
import { exerciseField } from "./exercise.js";
import { listedPrimes } from "./primes.js";

for (const { label, modulus } of listedPrimes) {
  for (const [word, strategy] of WORD_SIZES.flatMap((word) => strategies.map((each) => [word, each] as const))) {
    const field = await fieldInfo({ modulus, strategy, word }).catch((error) => {
      if (isFailure(error, "usage", "rejected", "damaged") && strategy !== "montgomery") return undefined;
      throw error;
    });
    if (field) await test(`${label}, ${strategy}, ${word} bits`, async () => void (await exerciseField(field, 20)));
  }
}
