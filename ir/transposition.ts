/**
 * Between elements in memory and limbs in eight lanes. Both ways go through _pairs_: vectors with two neighbouring limbs
 * of four elements. The even lanes have the first four elements, so one unpacking joins two pairs.
 */

import { type LaneBuilder, range } from "./lane-builder.js";
import type { Vector } from "./lanes.js";

const LANES = 8;

/** Eight things in the order of the lanes that they go to. */
export const inLaneOrder = <T>(items: readonly T[]): T[] =>
  range(LANES).map((lane) => items[(lane >> 1) + 4 * (lane % 2)]);

export interface Lane {
  readonly vector: Vector;
  readonly lane: number;
}

/** Each further source takes one more instruction. */
function collected(v: LaneBuilder, words: readonly Lane[]): Vector {
  const [first, ...others] = new Set(words.map(({ vector }) => vector));
  let result = first;
  let places = words.map(({ vector, lane }, i) => (vector === first ? lane : i));
  for (const next of others.length > 0 ? others : [first]) {
    const from = words.map(({ vector, lane }, i) => (vector === next && next !== first ? LANES + lane : places[i]));
    result = v.pick(result, next, from);
    places = range(LANES);
  }
  return result;
}

/** The words at these ascending indices of an array that has so many. A load is aligned unless that would take more. */
function loaded(v: LaneBuilder, argument: string, length: number, indices: readonly number[]): Vector {
  let start = -LANES;
  const covered = (from: number) => indices.filter((index) => index < from + LANES).length;
  return collected(
    v,
    indices.map((index) => {
      const aligned = index - (index % LANES);
      if (index >= start + LANES)
        start = Math.min(covered(aligned) === covered(index) ? aligned : index, length - LANES);
      return { vector: v.load(argument, 8 * start), lane: index - start };
    }),
  );
}

/** One limb of eight elements of so many `limbs`. `indices` has its word for each lane. */
export function limbInLanes(
  v: LaneBuilder,
  argument: string,
  length: number,
  limbs: number,
  indices: readonly number[],
): Vector {
  const second = (indices[0] % limbs) % 2;
  const pair = (parity: number) => {
    const firsts = indices.filter((_, lane) => lane % 2 === parity).map((index) => index - second);
    return loaded(
      v,
      argument,
      length,
      firsts.flatMap((index) => [index, Math.min(index + 1, length - 1)]),
    );
  };
  return (second ? v.unpackhi64 : v.unpacklo64)(pair(0), pair(1));
}

/** A word of an element that is in one lane of its limbs' vectors. */
export interface ElementWord {
  readonly limbs: readonly Vector[];
  readonly limb: number;
  readonly lane: number;
}

/** Eight words as they lie in memory. */
export function inMemoryOrder(v: LaneBuilder, words: readonly ElementWord[]): Vector {
  const inPair = ({ limbs, limb, lane }: ElementWord): Lane => {
    const [low, high] = limbs.slice(limb - (limb % 2));
    if (high === undefined) return { vector: low, lane };
    return { vector: (lane % 2 ? v.unpackhi64 : v.unpacklo64)(low, high), lane: lane - (lane % 2) + (limb % 2) };
  };
  return collected(v, words.map(inPair));
}
