/** Poly1305 in eight lanes of 44-bit limbs. The contract is in Poly1305WideContracts.v. */

import { type LaneBuilder, type LoopTemplate, laneLoop } from "../../ir/lane-builder.js";
import type { LaneVariant, Vector } from "../../ir/lanes.js";
import type { Argument } from "../../ir/program.js";
import { laneVariant } from "../../ir/scalarize.js";
import { lowBits } from "./lanes.js";

const LIMB_BITS = 44;
const LIMBS = [0, 1, 2];
const LANES = [0, 1, 2, 3, 4, 5, 6, 7];
/** 2^132 mod 2^130 - 5: the weight of a fourth limb. */
const WRAPPED = 20n;

/** The limbs of low + high * 2^64 + top * 2^88. */
function limbsOf(v: LaneBuilder, low: Vector, high: Vector, top: Vector): Vector[] {
  const middle = lowBits(v, v.funnel64(low, high, LIMB_BITS), LIMB_BITS);
  return [lowBits(v, low, LIMB_BITS), middle, v.add64(v.shr64(high, 24), top)];
}

/** The limbs of three 64-bit words, the last of them small. */
function residueLimbs(v: LaneBuilder, word: (index: number) => Vector): Vector[] {
  return limbsOf(v, word(0), word(1), v.shl64(word(2), 40));
}

const plusMultiple = (v: LaneBuilder, sum: Vector, x: Vector, factor: bigint) =>
  v.madd52("lo", sum, x, v.constant64(factor));

/** The columns of h * r + terms. The high half of a product belongs 8 bits into the next column. */
function product(v: LaneBuilder, h: readonly Vector[], r: readonly Vector[], terms: readonly Vector[] = []): Vector[] {
  const zero = v.constant64(0n);
  const multipliers = [...r.slice(1).map((limb) => plusMultiple(v, zero, limb, WRAPPED)), ...r];
  // The lowest limb is the last that a carry reaches.
  const column = (half: "lo" | "hi", k: number, start: Vector) =>
    [1, 2, 0].reduce((sum, i) => v.madd52(half, sum, h[i], multipliers[2 + k - i]), start);
  const lows = LIMBS.map((k) => column("lo", k, terms[k] ?? zero));
  const highs = LIMBS.map((k) => column("hi", k, zero));
  return lows.map((low, k) =>
    k === 0 ? plusMultiple(v, low, highs[2], WRAPPED << 8n) : v.add64(low, v.shl64(highs[k - 1], 8)),
  );
}

/** Carries out of all limbs at once, which leaves each a little over 44 bits. */
function carried(v: LaneBuilder, columns: readonly Vector[]): Vector[] {
  const carries = columns.map((column) => v.shr64(column, LIMB_BITS));
  return columns
    .map((column) => lowBits(v, column, LIMB_BITS))
    .map((limb, k) => (k === 0 ? plusMultiple(v, limb, carries[2], WRAPPED) : v.add64(limb, carries[k - 1])));
}

/** In each lane, the word of `a` or `b` that has that number among their sixteen. */
const picked = (v: LaneBuilder, a: Vector, b: Vector, word: (lane: number) => number) =>
  v.pick(
    a,
    b,
    LANES.flatMap((lane) => [2 * word(lane), 2 * word(lane) + 1]),
  );

function setup(v: LaneBuilder): Vector[] {
  const [first, last] = [v.load("powers", 0), v.load("powers", 56)];
  const placeOf = (word: number) => (word < 8 ? word : word + 1);
  const power = (exponent: (lane: number) => number) =>
    residueLimbs(v, (index) => picked(v, first, last, (lane) => placeOf(3 * exponent(lane) + index)));
  const lastLaneOnly = (x: Vector) => picked(v, v.constant64(0n), x, (lane) => (lane === 7 ? 15 : lane));
  const fourth = residueLimbs(v, (index) => v.load("powers", 8 * (12 + index), 8));
  const lacking = product(
    v,
    power((lane) => 3 - (lane >> 1)),
    power((lane) => 4 - 4 * (lane % 2)),
  );
  return [
    ...residueLimbs(v, (index) => lastLaneOnly(v.load("g", 8 * index, 8))),
    ...carried(v, product(v, fourth, fourth)),
    ...carried(v, lacking),
  ];
}

function step(v: LaneBuilder, state: readonly Vector[]): Vector[] {
  const [first, second] = [v.load("in", 0), v.load("in", v.bytes)];
  const blocks = limbsOf(v, v.unpacklo64(first, second), v.unpackhi64(first, second), v.constant64(1n << 40n));
  return [...carried(v, product(v, state.slice(0, 3), state.slice(3, 6), blocks)), ...state.slice(3)];
}

function finish(v: LaneBuilder, state: readonly Vector[]): void {
  const [s0, s1, s2] = product(v, state.slice(0, 3), state.slice(6)).map((column) =>
    [4, 2, 1].reduce(
      (x, apart) =>
        v.add64(
          x,
          picked(v, x, x, (lane) => lane ^ apart),
        ),
      column,
    ),
  );
  const x0 = plusMultiple(v, s0, v.shr64(s2, 42), 5n);
  const x1 = v.add64(s1, v.shr64(x0, LIMB_BITS));
  const x2 = v.add64(lowBits(v, s2, 42), v.shr64(x1, LIMB_BITS));
  const middle = lowBits(v, x1, LIMB_BITS);
  const words = [
    v.add64(lowBits(v, x0, LIMB_BITS), v.shl64(lowBits(v, middle, 20), LIMB_BITS)),
    v.add64(v.shr64(middle, 20), v.shl64(lowBits(v, x2, 40), 24)),
    v.shr64(x2, 40),
  ];
  for (const [i, word] of words.entries()) v.store("g", 8 * i, word, 8);
}

export function wideLoopVariants(fixed: readonly Argument[]): LaneVariant[] {
  const template: LoopTemplate = {
    arguments: fixed,
    block: { elementBytes: 8, elements: 16, written: false },
    laneBits: Array(3 * LIMBS.length).fill(64),
    kept: [],
    setup,
    step,
    finish,
  };
  return [laneVariant("one group", laneLoop(template, 64))];
}
