import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { z } from "zod";
import { type Chain, exponentChain, fieldRoots } from "../../fields/exponents.js";
import { modularPower } from "../../fields/primality.js";
import { askAll } from "../../toolchain/checker.js";
import { prime } from "./primes.js";

/** As C runs it: the squarings overwrite the target before the factor is read. */
function raise({ steps, result, registers }: Chain, x: bigint, p: bigint): bigint {
  const t = [x];
  for (const { target, source, squarings, factor } of steps) {
    const power = modularPower(t[source], 1n << BigInt(squarings), p);
    if (squarings > 0) t[target] = power;
    t[target] = factor === null ? power : (power * t[factor]) % p;
  }
  assert.equal(t.length, registers);
  return t[result];
}

test("a chain raises to its exponent", async () => {
  const exponents = [1n, 2n, 3n, 1n << 70n, ...fc.sample(fc.bigInt(1n, 1n << 100n), { numRuns: 20, seed: 1 })];
  const chains = await askAll(
    exponents.map((exponent) => ({ request: "chain", exponent })),
    z.any(),
  );
  const p = prime("p521");
  for (const [i, chain] of chains.entries()) assert.equal(raise(chain, 3n, p), modularPower(3n, exponents[i], p));
});

test("an exponent without a chain is refused", async () => {
  for (const exponent of [0n, -1n, 1n << 5000n]) await assert.rejects(exponentChain(exponent), /exponent must be/);
});

test("inversion takes no more than the best published chains", async () => {
  for (const [label, squarings, multiplications] of [
    ["curve25519", 254, 11],
    ["p256", 255, 12],
  ] as const) {
    const chain = await exponentChain(prime(label) - 2n);
    assert.ok(chain.squarings <= squarings && chain.multiplications <= multiplications && chain.registers <= 5, label);
  }
});

for (const [label, method] of [
  ["2^127 - 1", "3mod4"],
  ["2^150 - 3", "5mod8"],
  ["5", "5mod8"],
  ["p224", "tonelli-shanks"],
]) {
  test(`the chains and constants of ${label} give inverses and square roots`, async () => {
    const p = prime(label);
    const roots = await fieldRoots(p);
    assert.equal(roots.method, method);
    const a = 0x123456789abcdn ** 2n % p;
    assert.equal((a * raise(roots.inverse, a, p)) % p, 1n);
    const w = roots.chain ? raise(roots.chain, a, p) : 1n;
    let [x, t, unity] = [method === "3mod4" ? w : (a * w) % p, (a * w * w) % p, roots.rootOfUnity];
    for (let k = roots.twoAdicity - 2; k >= 0; k--, unity = (unity * unity) % p) {
      if (modularPower(t, 1n << BigInt(k), p) !== 1n) [x, t] = [(x * unity) % p, (t * unity * unity) % p];
    }
    assert.equal((x * x) % p, a);
  });
}

test("a composite modulus has no root of unity", async () => {
  await assert.rejects(fieldRoots(9n * 25n), /not prime/);
  await assert.rejects(fieldRoots(13n * 17n), /not prime/);
});
