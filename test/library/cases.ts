/** Random and edge inputs for the exercisers, in the order in which transcript.h reads them. */

import fc from "fast-check";
import type { FieldInfo } from "../../fields/contracts.js";
import type { Interval } from "../../ir/program.js";

type Words = readonly bigint[];

/** Uniform bits: fast-check's own integers lean towards small values. */
function below(limit: bigint): fc.Arbitrary<bigint> {
  return fc.noBias(fc.bigInt({ min: 0n, max: limit - 1n }));
}

function digits(value: bigint, bits: number, count: number): bigint[] {
  return Array.from({ length: count }, (_, i) => BigInt.asUintN(bits, value >> BigInt(bits * i)));
}

function limbsOf({ weights }: FieldInfo, value: bigint): bigint[] {
  return weights.map((weight, i) => (i + 1 < weights.length ? value % weights[i + 1] : value) / weight);
}

/** Numbers below the limit: any, those next to a multiple of p or a power of two, and the largest. */
function numbers(p: bigint, limit: bigint): fc.Arbitrary<bigint> {
  const anchors = fc.oneof(
    fc.constantFrom(0n, p, 2n * p, limit, p / 2n, ((limit - 1n) / p) * p),
    fc.nat(limit.toString(2).length).map((bits) => 1n << BigInt(bits)),
  );
  const near = fc.tuple(anchors, fc.constantFrom(0n, 0n, -1n, 1n, -2n, 19n)).map(([x, d]) => (x + d + limit) % limit);
  return fc.oneof(below(limit), near);
}

function elements(field: FieldInfo, bounds: readonly Interval[]): fc.Arbitrary<Words> {
  const { modulus: p, weights, strategy } = field;
  const total = (limbs: Words) => limbs.reduce((sum, limb, i) => sum + limb * weights[i], 0n);
  const limit = strategy === "montgomery" ? p : (bounds[bounds.length - 1][1] + 1n) * weights[weights.length - 1];
  const byLimb = fc.tuple(...bounds.map(([, most]) => fc.oneof(fc.constantFrom(0n, 1n, most, most), below(most + 1n))));
  const any = fc.oneof(
    { weight: 4, arbitrary: numbers(p, limit).map((value) => limbsOf(field, value)) },
    { weight: 3, arbitrary: byLimb },
    { weight: 1, arbitrary: fc.constant(bounds.map(([, most]) => most)) },
  );
  return strategy === "montgomery" ? any.map((limbs) => limbsOf(field, total(limbs) % p)) : any;
}

export function casesText(field: FieldInfo, count: number): string {
  const { modulus: p, bytes } = field;
  const words = Math.ceil(field.bits / 64);
  const [tight, loose] = [elements(field, field.tight), elements(field, field.loose)];
  const encoding = numbers(p, 1n << BigInt(8 * bytes)).map((value) => digits(value, 8, bytes));
  const message = fc
    .constantFrom(0, 1, bytes, 48, 64, 16 * words - 1, 16 * words, 16 * words + 1, 32 * words + 5)
    .chain((length) => numbers(p, 1n << BigInt(8 * length + 1)).map((value) => digits(value, 8, length)));
  const cases = fc.tuple(
    ...[tight, tight, tight, tight, loose, loose, loose, loose],
    numbers(p, p).map((value) => limbsOf(field, value)),
    numbers(p, 1n << BigInt(128 * words)).map((value) => digits(value, 64, 2 * words)),
    fc.oneof(fc.constantFrom(0n, 1n, 121666n, 2n ** 32n - 1n), below(2n ** 32n)).map((k) => [k]),
    fc.constantFrom(0n, 0n, 1n, 1n, 2n, 256n, 2n ** 32n - 1n).map((condition) => [condition]),
    fc.tuple(encoding, fc.boolean()).map(([given, reversed]) => (reversed ? [...given].reverse() : given)),
    message,
  );
  const line = (array: Words) => [array.length, ...array.map((word) => word.toString(16))].join(" ");
  return `${fc.sample(cases, { seed: 1, numRuns: count }).flat().map(line).join("\n")}\n`;
}
