/** What the functions on slices must do. */

import type { FieldInfo } from "../../fields/contracts.js";
import { adicity, multiplicativeGroup } from "../../fields/generator.js";
import { modularPower } from "../../fields/primality.js";
import { wordBitsOf } from "../../fields/representation.js";
import { everyWidthCount } from "../../fields/slices.js";
import type { Argument } from "../../ir/program.js";
import type { Model } from "./models.js";
import { hasForm, numberReader } from "./operations.js";
import { STALE } from "./protocol.js";
import type { Sampler } from "./samples.js";

/** In natural order, by halves. */
export function transformed(xs: readonly bigint[], root: bigint, p: bigint): bigint[] {
  if (xs.length === 1) return [...xs];
  const half = (parity: number) => xs.filter((_, i) => i % 2 === parity);
  const [even, odd] = [0, 1].map((parity) => transformed(half(parity), (root * root) % p, p));
  let power = 1n;
  return xs.map((_, k) => {
    const value = (even[k % even.length] + power * odd[k % odd.length]) % p;
    power = (power * root) % p;
    return value;
  });
}

export function sliceModels(field: FieldInfo, element: (sampler: Sampler) => bigint[]): Record<string, Model[]> {
  const { modulus: p, limbs, tight } = field;
  const numberOf = numberReader(field);
  const array = (passed: Argument["passed"], count: number): Argument => {
    const bounds = Array.from({ length: count }, () => tight).flat();
    return { name: "", passed, elementBytes: field.word ? 4 : 8, public: false, bounds };
  };
  const answer: Argument = { ...array("out", 1), elementBytes: 8, bounds: [[0n, 1n]] };
  const elementsOf = (words: readonly bigint[]) =>
    Array.from({ length: words.length / limbs }, (_, i) => words.slice(i * limbs, (i + 1) * limbs));
  const numbersOf = (words: readonly bigint[]) => elementsOf(words).map(numberOf);
  const drawn = (sampler: Sampler, count: number) => sampler.rounds(count, () => element(sampler)).flat();
  const holds = (words: readonly bigint[], values: readonly bigint[]) =>
    elementsOf(words).every((x, i) => hasForm(field, "tight", x) && numberOf(x) === values[i] % p);

  // The longest has a batch of each width, and single elements.
  const counts = [0, 3, everyWidthCount(field)];
  const binary = (shape: (count: number) => [out: number, b: number], values: (a: bigint[], b: bigint[]) => bigint[]) =>
    counts.map((count): Model => {
      const [ofOut, ofB] = shape(count);
      return {
        arguments: [array("out", ofOut), array("in", count), array("in", ofB), count],
        inPlace: ofOut === count && ofB === count ? undefined : "never",
        rounds: 4,
        inputs: (sampler) => [drawn(sampler, count), drawn(sampler, ofB)],
        isRight: ([a, b], [out]) => holds(out, values(numbersOf(a), numbersOf(b))),
      };
    });
  const pointwise = (op: (x: bigint, y: bigint) => bigint) =>
    binary(
      (count) => [count, count],
      (a, b) => a.map((x, i) => op(x, b[i])),
    );

  const largest = 2 ** Math.min(adicity(p - 1n, 2n), limbs === 1 ? 10 : 7);
  const sizes = [...new Set([1, 2, Math.min(16, largest), largest])];
  const rootFor = (count: number) => modularPower(multiplicativeGroup(p).generator, (p - 1n) / BigInt(count), p);
  /** It leaves the output stale or, in place, as the input. */
  const isRefusal = (accepted: bigint, out: readonly bigint[], a?: readonly bigint[]) =>
    accepted === 0n && (`${out}` === `${a}` || out.every((word) => word === BigInt.asUintN(wordBitsOf(field), STALE)));
  const transform = (isRight: (a: bigint[], out: bigint[], root: bigint) => boolean): Model[] =>
    [...sizes, 0, 3].map((count) => ({
      arguments: [answer, array("out", count), array("in", count), count],
      returnsFirst: true,
      rounds: 2,
      inputs: (sampler) => [drawn(sampler, count)],
      isRight: ([a], [[accepted], out]) =>
        sizes.includes(count) ? accepted === 1n && isRight(a, out, rootFor(count)) : isRefusal(accepted, out, a),
    }));
  const isTransform = (of: bigint[], out: bigint[], root: bigint) => holds(out, transformed(numbersOf(of), root, p));

  return {
    add_slice: pointwise((x, y) => x + y),
    sub_slice: pointwise((x, y) => x + p - y),
    mul_slice: pointwise((x, y) => x * y),
    scale_slice: binary(
      (count) => [count, 1],
      (a, [k]) => a.map((x) => x * k),
    ),
    dot: binary(
      (count) => [1, count],
      (a, b) => [a.reduce((sum, x, i) => sum + x * b[i], 0n)],
    ),
    root_of_unity: [largest, 3].map((count) => ({
      arguments: [answer, array("out", 1), count],
      returnsFirst: true,
      rounds: 1,
      inputs: () => [],
      isRight: (_, [[accepted], out]) =>
        count === 3 ? isRefusal(accepted, out) : accepted === 1n && holds(out, [rootFor(count)]),
    })),
    ntt: transform(isTransform),
    inverse_ntt: transform((a, out, root) => holds(out, numbersOf(out)) && isTransform(out, a, root)),
  };
}
