/**
 * Calls of a type of element whose limbs are private, and so may be of any word. The driver makes each element from
 * its bytes, and gives bytes back.
 */

import { modularPower } from "../../fields/primality.js";
import type { Interval } from "../../ir/program.js";
import { joined, mod } from "./operations.js";
import type { Block, Call } from "./protocol.js";
import { Sampler } from "./samples.js";

/**
 * An "element" is an array with the little-endian bytes of a number below p, and `{ bytes }` one with any number of that
 * many bytes. The others are scalars.
 */
export type Taken = "element" | "bit" | "uint32" | "uint64" | { readonly bytes: number };

/** Its first argument is an array for the little-endian bytes of its result, or of zero if it only returns a word. */
export interface ValueModel {
  readonly takes: readonly Taken[];
  isRight(inputs: readonly bigint[], result: bigint, returned: bigint): boolean;
}

const byteLength = (p: bigint) => Math.ceil(p.toString(2).length / 8);

/** The usual functions. `select` takes its condition first, and gives its second element for 1. */
export function valueModels(p: bigint) {
  const [one, two]: Taken[][] = [["element"], ["element", "element"]];
  const gives = (takes: readonly Taken[], value: (...inputs: bigint[]) => bigint): ValueModel => ({
    takes,
    isRight: (inputs, result) => result === mod(value(...inputs), p),
  });
  const answers = (takes: readonly Taken[], truth: (...inputs: bigint[]) => boolean): ValueModel => ({
    takes,
    isRight: (inputs, _, returned) => returned === BigInt(truth(...inputs)),
  });
  const sqrt: ValueModel = {
    takes: one,
    isRight: ([a], root, found) =>
      found === 1n ? root < p && root ** 2n % p === a : found === 0n && modularPower(a, p / 2n, p) === p - 1n,
  };
  const fromCanonical: ValueModel = {
    takes: [{ bytes: byteLength(p) }],
    isRight: ([x], result, accepted) => accepted === BigInt(x < p) && result === accepted * x,
  };
  return {
    gives,
    answers,
    add: gives(two, (a, b) => a + b),
    sub: gives(two, (a, b) => a - b),
    mul: gives(two, (a, b) => a * b),
    neg: gives(one, (a) => -a),
    double: gives(one, (a) => 2n * a),
    square: gives(one, (a) => a * a),
    inv: gives(one, (a) => (a === 0n ? 0n : modularPower(a, p - 2n, p))),
    pow: gives(["element", "uint64"], (a, exponent) => modularPower(a, exponent, p)),
    mulAdd: gives([...two, ...two], (a, b, c, d) => a * b + c * d),
    mulSmall: gives(["element", "uint32"], (a, k) => a * k),
    select: gives(["bit", ...two], (bit, a, b) => (bit === 1n ? b : a)),
    fromUint64: gives(["uint64"], (x) => x),
    reduceBytes: (bytes: number) => gives([{ bytes }], (x) => x),
    equal: answers(two, (a, b) => a === b),
    isZero: answers(one, (a) => a === 0n),
    isOdd: answers(one, (a) => a % 2n === 1n),
    sqrt,
    fromCanonical,
  };
}

const SCALAR_BITS = { bit: 1n, uint32: 32n, uint64: 64n };

/** `rounds` calls of each model, under its name. A name may have several models that take arrays of other lengths. */
export function valueCalls(p: bigint, models: readonly (readonly [string, ValueModel])[], rounds = 32): Call[] {
  const sampler = new Sampler(p);
  const bytesOf = (length: number, most?: bigint): Block => ({
    elementBytes: 1,
    elements: sampler.number(new Array<Interval>(length).fill([0n, 255n]), 8, most),
  });
  const draw = (taken: Taken): bigint | Block => {
    if (taken === "element") return bytesOf(byteLength(p), p - 1n);
    return typeof taken === "string" ? sampler.words([[0n, (1n << SCALAR_BITS[taken]) - 1n]])[0] : bytesOf(taken.bytes);
  };
  const result: Block = { elementBytes: 1, elements: new Array<bigint>(byteLength(p)).fill(0xa5n) };
  return models.flatMap(([name, { takes, isRight }]) =>
    sampler.rounds(rounds, (): Call => {
      const args = takes.map(draw);
      const inputs = args.map((given) => (typeof given === "bigint" ? given : joined(given.elements, 8)));
      return {
        function: name,
        arguments: [result, ...args],
        isRight: ({ returned, after }) => isRight(inputs, joined(after[0], 8), returned),
      };
    }),
  );
}
