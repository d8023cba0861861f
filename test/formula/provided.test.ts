/** The provided formulas against the affine group laws, run as the word programs that code is generated from. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { type FieldInfo, fieldInfo, synthesize } from "../../fields/contracts.js";
import { type Constants, formulaContract, providedFormulas } from "../../fields/formula/index.js";
import { prime } from "../field/primes.js";
import { invert, mod, runOnElements } from "./model.js";

async function kernel(field: FieldInfo, name: string, constants?: Constants) {
  const { variants } = await synthesize(await formulaContract(field, name, { constants }));
  return (...elements: bigint[]) => runOnElements(field, variants[0].live, elements);
}

type Point = readonly [x: bigint, y: bigint];

test("the Edwards formulas follow the group law", async () => {
  const field = await fieldInfo({ modulus: prime("2^255 - 19") });
  const p = field.modulus;
  const over = (a: bigint, b: bigint) => mod(a * invert(mod(b, p), p), p);
  const d = over(-121665n, 121666n);
  const add = ([x, y]: Point, [u, v]: Point): Point => {
    const k = d * x * y * u * v;
    return [over(x * v + y * u, 1n + k), over(y * v + x * u, 1n - k)];
  };
  const extended = ([x, y]: Point, z: bigint) => [x * z, y * z, z, x * y * z];
  const assertIs = ([X, Y, Z, T]: bigint[], [x, y]: Point) => {
    assert.deepEqual([over(X, Z), over(Y, Z)], [x, y]);
    if (T !== undefined) assert.equal(over(T, Z), mod(x * y, p));
  };
  const base: Point = [0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51an, over(4n, 5n)];
  const twice = add(base, base);
  const [P, Q] = [extended(twice, 3n ** 150n), extended(base, 7n ** 80n)];
  const affine = [base[1] + base[0], base[1] - base[0], 2n * d * base[0] * base[1]];
  const cached = (await kernel(field, "edwards_cache"))(...Q);
  assertIs((await kernel(field, "edwards_double"))(...Q.slice(0, 3)), twice);
  assertIs((await kernel(field, "edwards_double_projective"))(...Q.slice(0, 3)), twice);
  assertIs((await kernel(field, "edwards_add"))(...P, ...Q), add(twice, base));
  assertIs((await kernel(field, "edwards_add_cached"))(...P, ...cached), add(twice, base));
  assertIs((await kernel(field, "edwards_add_affine"))(...P, ...affine), add(twice, base));
  assertIs((await kernel(field, "edwards_sub_cached"))(...P, ...cached), base);
  assertIs((await kernel(field, "edwards_sub_affine"))(...P, ...affine), base);
  const negate = await kernel(field, "edwards_negate_affine");
  const addAffine = await kernel(field, "edwards_add_affine");
  assertIs(addAffine(...P, ...negate(...affine, 0n)), add(twice, base));
  assertIs(addAffine(...P, ...negate(...affine, 1n)), base);
});

test("the Weierstrass formulas follow the chord and the tangent, and show equal points by zeros", async () => {
  const field = await fieldInfo({ modulus: prime("2^127 - 1"), strategy: "montgomery" });
  const p = field.modulus;
  const over = (a: bigint, b: bigint) => mod(a * invert(mod(b, p), p), p);
  // No formula reads b, so any point lies on some curve.
  const along = (slope: bigint, [x, y]: Point, u: bigint): Point => {
    const third = mod(slope * slope - x - u, p);
    return [third, mod(slope * (x - third) - y, p)];
  };
  const double = (a: bigint, [x, y]: Point) => along(over(3n * x * x + a, 2n * y), [x, y], x);
  const jacobian = ([x, y]: Point, z: bigint) => [x * z ** 2n, y * z ** 3n, z];
  const affine = ([X, Y, Z]: bigint[]) => [over(X, Z ** 2n), over(Y, Z ** 3n)];
  const base: Point = [5n ** 50n, 11n ** 30n];
  const twice = double(-3n, base);
  const thrice = along(over(twice[1] - base[1], twice[0] - base[0]), base, twice[0]);
  const [P, Q] = [jacobian(twice, 3n ** 70n), jacobian(base, 7n ** 40n)];
  assert.deepEqual(affine((await kernel(field, "weierstrass_double"))(...Q)), twice);
  for (const a of [0n, 13n ** 30n]) {
    assert.deepEqual(affine((await kernel(field, "weierstrass_double_any", { a }))(...Q)), double(a, base));
  }
  assert.deepEqual(affine((await kernel(field, "weierstrass_add_affine"))(...P, ...base)), thrice);
  const add = await kernel(field, "weierstrass_add");
  assert.deepEqual(affine(add(...P, ...Q)), thrice);
  assert.deepEqual(add(...Q, ...jacobian(base, 9n)), [0n, 0n, 0n]);
});

test("the small formulas are the products that they are named for", async () => {
  const field = await fieldInfo({ modulus: prime("2^130 - 5") });
  const [a, b, c, d] = [3n ** 80n, 5n ** 55n, 7n ** 46n, 11n ** 37n];
  const reduced = (...xs: bigint[]) => xs.map((x) => mod(x, field.modulus));
  assert.deepEqual((await kernel(field, "mul2"))(a, b, c, d), reduced(a * c, b * d));
  assert.deepEqual((await kernel(field, "square2"))(a, b), reduced(a * a, b * b));
  assert.deepEqual((await kernel(field, "poly1305_block"))(a, b, c), reduced((a + b) * c));
  assert.deepEqual(
    (await kernel(field, "fp2_mul", { beta: -5n }))(a, b, c, d),
    reduced(a * c - 5n * b * d, a * d + b * c),
  );
});

test("every provided formula can be read", async () => {
  assert.ok(providedFormulas().includes("ladder_step"));
  for (const name of providedFormulas()) await formulaContract({ modulus: prime("p256") }, name);
});
