/** Valid inputs for an operation, biased towards the values at which carries and reductions go wrong. */

import fc from "fast-check";
import type { FieldInfo } from "../../fields/contracts.js";
import { type Argument, type Interval, isRead } from "../../ir/program.js";
import { type Case, elementValue, joined, within } from "./model.js";

function edgeBiased([low, high]: Interval): fc.Arbitrary<bigint> {
  const edges = [low, low + 1n, high / 2n, high / 2n + 1n, high - 1n, high].filter((x) => low <= x && x <= high);
  return fc.oneof(fc.constantFrom(...edges), fc.bigInt(low, high));
}

/** The top digit takes whatever the others leave. */
function digitsOf(value: bigint, weights: readonly bigint[]): bigint[] {
  return weights.map((weight, i) => (i + 1 < weights.length ? value % weights[i + 1] : value) / weight);
}

/** Within 2 of a multiple of p, up to the largest that `top` allows. */
function nearMultiple(field: FieldInfo, top: bigint): fc.Arbitrary<bigint> {
  const p = field.modulus;
  return fc
    .tuple(edgeBiased([0n, top / p]), fc.constantFrom(0n, 0n, -1n, 1n, -2n))
    .map(([multiple, offset]) => (multiple * p + offset < 0n ? p - 1n : multiple * p + offset));
}

function valuesFor({ field, op, settings }: Case, { name, passed, bounds }: Argument): fc.Arbitrary<bigint[]> {
  const anyValues = fc.tuple(...bounds.map(edgeBiased));
  if (name === "f") return anyValues.map(([low, ...rest]) => [low | 1n, ...rest]);
  const isBytes = name === "bytes";
  if (!isBytes && (passed === "scalar" || !/^[a-dvr]$/.test(name))) return anyValues;
  const ordered = (xs: bigint[]): bigint[] => (isBytes && settings.bigEndian ? [...xs].reverse() : xs);
  const weights = isBytes ? bounds.map((_, i) => 1n << BigInt(8 * i)) : field.weights;
  const valueFrom = (xs: bigint[]): bigint => (isBytes ? joined(ordered(xs), 8) : elementValue(field, xs));
  const laidOut = (value: bigint): bigint[] => ordered(digitsOf(value, weights));
  const special = nearMultiple(field, valueFrom(bounds.map(([, high]) => high))).map(laidOut);
  const values = fc.oneof(
    anyValues,
    special.filter((xs) => within(bounds, xs)),
  );
  const takesAnyWords = /^(reduce|from_bytes|is_canonical|select|cswap|nonzero)$/.test(op);
  const belowP = settings.input ? settings.input === "reduced" : field.strategy === "montgomery" && !takesAnyWords;
  return belowP ? values.map((xs) => laidOut(valueFrom(xs) % field.modulus)) : values;
}

export function sampleInputs(example: Case, args: readonly Argument[], count: number): bigint[][] {
  const inputs = fc.tuple(...args.filter(isRead).map((argument) => valuesFor(example, argument)));
  return fc.sample(inputs, { numRuns: count, seed: 1 }).map((values) => values.flat());
}
