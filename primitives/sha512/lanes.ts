/** SHA-512's message schedule in AVX2 lanes. The contracts are in Sha512Contracts.v. */

import { type LaneBuilder, laneProgram } from "../../ir/lane-builder.js";
import type { LaneProgram, Vector } from "../../ir/lanes.js";
import { type Argument, isRead, isWritten, type Program } from "../../ir/program.js";
import { prune } from "../../ir/prune.js";

/** A window has four vectors of words, and then four of their sums with the constants. */
const QUARTERS = [0, 1, 2, 3];

function storeQuarter(v: LaneBuilder, quarter: number, words: Vector): void {
  v.store("next", v.bytes * quarter, words);
  v.store("next", v.bytes * (4 + quarter), v.add64(words, v.load("constants", v.bytes * quarter)));
}

export function firstWindow(signature: readonly Argument[]): LaneProgram {
  return laneProgram(signature, (v) => {
    for (const quarter of QUARTERS) storeQuarter(v, quarter, v.reverse64(v.load("block", v.bytes * quarter)));
  });
}

function sigma(v: LaneBuilder, x: Vector, [first, second, shift]: readonly number[]): Vector {
  const rotated = (count: number) => v.or(v.shr64(x, count), v.shl64(x, 64 - count));
  return v.xor(v.xor(rotated(first), v.shr64(x, shift)), rotated(second));
}

/** The last three words of one vector and the first of the next. */
const oneLater = (v: LaneBuilder, low: Vector, high: Vector) => v.permute64(v.blend32(low, high, 0x03), [1, 2, 3, 0]);

/**
 * A word needs the one two before it, so that term is added a pair at a time. The pairs stay in the lower halves,
 * which keeps the slow moves between halves out of the chain from pair to pair.
 */
function nextWindow(v: LaneBuilder): void {
  const words = QUARTERS.map((quarter) => v.load("window", v.bytes * quarter));
  let pair = v.load("window", 4 * v.bytes - 16, 16);
  for (const quarter of QUARTERS) {
    const [a, b, c, d] = words.slice(quarter);
    const early = v.add64(v.add64(a, sigma(v, oneLater(v, a, b), [1, 8, 7])), oneLater(v, c, d));
    const lower = v.add64(early, sigma(v, pair, [19, 61, 6]));
    pair = v.add64(v.permute128(early, early, [1, 1]), sigma(v, lower, [19, 61, 6]));
    words.push(v.permute128(lower, pair, [0, 2]));
    storeQuarter(v, quarter, words[quarter + 4]);
  }
}

/** The next window in lanes, and in words the state that the scalar program gives. */
export function roundsBesideWindow(signature: readonly Argument[], scalar: Program): LaneProgram {
  const wordsOf = ({ name, bounds }: Argument) => bounds.map((_, i) => ({ name, offset: 8 * i }));
  const written = signature.filter(isWritten).flatMap(wordsOf);
  const isState = (_: unknown, i: number) => written[i].name !== "next";
  return laneProgram(signature, (v) => {
    const inputs = signature
      .filter(isRead)
      .flatMap(wordsOf)
      .map(({ name, offset }) => v.fetch(name, offset));
    const state = v.words(prune({ ...scalar, outputs: scalar.outputs.filter(isState) }), inputs);
    for (const [i, { name, offset }] of written.filter(isState).entries()) v.store(name, offset, state[i], 8);
    nextWindow(v);
  });
}
