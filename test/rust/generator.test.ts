/** The generators that crates state. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { multiplicativeGroup } from "../../fields/generator.js";
import { parseField } from "../../fields/modulus.js";
import { isPrime } from "../../fields/primality.js";

const groupOf = (field: string) => multiplicativeGroup(parseField(field).modulus);

test("named fields get the generators that other libraries give them", () => {
  const known = {
    ...{ bn254: 3n, "bn254-scalar": 5n, "bls12-381": 2n, "bls12-381-scalar": 7n, "bls12-377-scalar": 22n },
    ...{ pallas: 5n, vesta: 5n, secp256k1: 3n, "secp256k1-scalar": 7n, p256: 6n, "p256-scalar": 7n, curve25519: 2n },
    ...{ goldilocks: 7n, babybear: 31n, koalabear: 3n, mersenne31: 7n, stark: 3n },
  };
  assert.deepEqual(Object.fromEntries(Object.keys(known).map((name) => [name, groupOf(name).generator])), known);
});

test("for each small prime it is the least number whose powers are all others", () => {
  for (let p = 3; p < 600; p += 2) {
    if (!isPrime(BigInt(p))) continue;
    const order = (x: number, power = x): number => (power === 1 ? 1 : 1 + order(x, (power * x) % p));
    const least = Array.from({ length: p - 1 }, (_, i) => i + 1).find((x) => order(x) === p - 1);
    assert.equal(multiplicativeGroup(BigInt(p)).generator, BigInt(least));
  }
});

test("factors beyond trial division are found, repeated ones too, and what is left is told", () => {
  const { factors, unfactored } = groupOf("bls12-381-scalar");
  assert.deepEqual(unfactored, []);
  assert.ok([52437899n, 254760293n].every((factor) => factors.includes(factor)));
  assert.deepEqual(groupOf("bn254-scalar").unfactored, [1670836401704629n * 13818364434197438864469338081n]);
});
