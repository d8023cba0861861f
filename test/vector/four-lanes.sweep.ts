/** Four products for every listed prime that suits lanes. It fails if the algebra check drops a variant. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { listedPrimes } from "../field/primes.js";
import { assertComputes } from "./four-lanes.js";

for (const { label, modulus } of listedPrimes) {
  const bits = BigInt(modulus.toString(2).length);
  const offset = (1n << bits) - modulus;
  if (bits < 32n || (offset >= 1n << 26n && offset !== (1n << (bits / 2n)) + 1n)) continue;
  test(`four products modulo ${label}`, async () => {
    for (const op of ["mul4", "square4"])
      assert.deepEqual(await assertComputes(modulus, op), ["two-chains", "one-chain"]);
  });
}
