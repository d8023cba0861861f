/** Every multiplicative operation, for every listed prime and every strategy that suits it. */

import { test } from "node:test";
import { checkVariants, fieldsOf, listedPrimes, productOperations } from "./variants.js";

for (const prime of listedPrimes()) {
  test(`every product modulo ${prime} is proved and right`, async () => {
    for (const field of await fieldsOf(prime)) await checkVariants(field, productOperations(field), 20);
  });
}
