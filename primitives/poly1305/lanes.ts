/** Poly1305 in four lanes of 26-bit limbs. The contracts are in Poly1305Contracts.v. */

import { type LaneBuilder, laneLoop, laneProgram } from "../../ir/lane-builder.js";
import type { LaneVariant, Vector } from "../../ir/lanes.js";
import type { Argument } from "../../ir/program.js";
import { laneVariant } from "../../ir/scalarize.js";

const LIMB_BITS = 26;
const LIMBS = [0, 1, 2, 3, 4];
/** The first vector of each multiplier in the table. */
const [EIGHTH_POWER, FOURTH_POWER, LAST_POWERS] = [0, 9, 18];
/** The power of r that each lane lacks after the last turn. */
const LAST_EXPONENTS = [3, 1, 2, 0];

/** Nine vectors: five times the upper four limbs of a number, then its five limbs. */
type Multiplier = (index: number) => Vector;

function fromTable(v: LaneBuilder, first: number): Multiplier {
  return (index) => v.load("table", v.bytes * (first + index));
}

export const lowBits = (v: LaneBuilder, x: Vector, bits: number) => v.and(x, v.constant64((1n << BigInt(bits)) - 1n));
const timesFive = (v: LaneBuilder, x: Vector) => v.add64(x, v.shl64(x, 2));

/** The limbs of low + high * 2^64 + top * 2^104. Each is computed when it is asked for, which spares registers. */
function* limbsOf(v: LaneBuilder, low: Vector, high: Vector, top: Vector): Generator<Vector> {
  yield lowBits(v, low, LIMB_BITS);
  const from26 = v.shr64(low, LIMB_BITS);
  yield lowBits(v, from26, LIMB_BITS);
  yield v.add64(v.shr64(from26, LIMB_BITS), v.shl64(lowBits(v, high, 14), 12));
  const from78 = v.shr64(high, 14);
  yield lowBits(v, from78, LIMB_BITS);
  yield v.add64(v.shr64(from78, LIMB_BITS), top);
}

/** The limbs of three 64-bit words, the last of them small. */
function residueLimbs(v: LaneBuilder, word: (index: number) => Vector): Vector[] {
  return [...limbsOf(v, word(0), word(1), v.shl64(word(2), 24))];
}

/** Adds a product to the columns, without a carry. */
function addProduct(
  v: LaneBuilder,
  columns: (Vector | undefined)[],
  limbs: Iterable<Vector>,
  by: Multiplier,
): Vector[] {
  let row = 0;
  for (const limb of limbs) {
    for (const k of LIMBS) {
      const [sum, product] = [columns[k], v.mul32(limb, by(4 - row + k))];
      columns[k] = sum === undefined ? product : v.add64(sum, product);
    }
    row++;
  }
  return columns as Vector[];
}

/** Carries out of each of those limbs in turn. The top limb carries into the lowest, as 2^130 is 5. */
function carried(v: LaneBuilder, columns: readonly Vector[], order: readonly number[]): Vector[] {
  const limbs = [...columns];
  for (const k of order) {
    const carry = v.shr64(limbs[k], LIMB_BITS);
    limbs[k] = lowBits(v, limbs[k], LIMB_BITS);
    limbs[(k + 1) % 5] = v.add64(limbs[(k + 1) % 5], k === 4 ? timesFive(v, carry) : carry);
  }
  return limbs;
}

/** Two chains side by side. They leave the second and the top limb a little over 26 bits. */
const SHORT_CARRY = [3, 0, 4, 1, 2, 0, 3];

function writeTable(v: LaneBuilder): void {
  const word = (exponent: number, index: number) => v.load("powers", 8 * (3 * exponent + index), 8);
  const write = (first: number, limbs: readonly Vector[]) => {
    const multiplier = [...limbs.slice(1).map((limb) => timesFive(v, limb)), ...limbs];
    for (const [i, vector] of multiplier.entries()) v.store("table", v.bytes * (first + i), vector);
    return multiplier;
  };
  const gathered = (index: number) =>
    LAST_EXPONENTS.map((exponent) => word(exponent, index)).reduce((x, y, lane) => v.blend32(x, y, 3 << (2 * lane)));
  write(LAST_POWERS, residueLimbs(v, gathered));
  const fourth = residueLimbs(v, (index) => word(4, index));
  const multiplier = write(FOURTH_POWER, fourth);
  const square = addProduct(v, [], fourth, (index) => multiplier[index]);
  write(EIGHTH_POWER, carried(v, square, SHORT_CARRY));
}

export function poly1305TableVariants(signature: readonly Argument[]): LaneVariant[] {
  return [laneVariant("multipliers", laneProgram(signature, writeTable))];
}

/** The low and the high words of four blocks. */
function blocksAt(v: LaneBuilder, offset: number): [Vector, Vector] {
  const [first, second] = [v.load("in", offset), v.load("in", offset + v.bytes)];
  return [v.unpacklo64(first, second), v.unpackhi64(first, second)];
}

/** h * r^8 + first * r^4 + second. What does not wait for h comes first, to overlap the last turn's carries. */
function step(v: LaneBuilder, h: readonly Vector[]): Vector[] {
  const pad = v.constant64(1n << 24n);
  // Nothing multiplies the second group, so it may go into the columns 52 bits at a time.
  const [low, high] = blocksAt(v, 2 * v.bytes);
  const middle = v.add64(v.shr64(low, 52), v.shl64(lowBits(v, high, 40), 12));
  const second = [lowBits(v, low, 52), undefined, middle, undefined, v.add64(v.shr64(high, 40), pad)];
  const message = addProduct(v, second, limbsOf(v, ...blocksAt(v, 0), pad), fromTable(v, FOURTH_POWER));
  return carried(v, addProduct(v, message, h, fromTable(v, EIGHTH_POWER)), SHORT_CARRY);
}

function finish(v: LaneBuilder, h: readonly Vector[]): void {
  const sums = addProduct(v, [], h, fromTable(v, LAST_POWERS))
    .map((x) => v.add64(x, v.permute64(x, [2, 3, 0, 1])))
    .map((x) => v.add64(x, v.shuffle32(x, [2, 3, 0, 1])));
  const [x0, x1, x2, x3, x4] = carried(v, sums, [3, 4, 0, 1, 2, 3]);
  const words = [
    v.add64(v.add64(x0, v.shl64(x1, 26)), v.shl64(lowBits(v, x2, 12), 52)),
    v.add64(v.add64(v.shr64(x2, 12), v.shl64(x3, 14)), v.shl64(lowBits(v, x4, 24), 40)),
    v.shr64(x4, 24),
  ];
  for (const [i, word] of words.entries()) v.store("g", 8 * i, word, 8);
}

export function poly1305LoopVariants(fixed: readonly Argument[]): LaneVariant[] {
  const lanes = laneLoop({
    arguments: fixed,
    block: { elementBytes: 8, elements: 16, written: false },
    laneBits: LIMBS.map(() => 64),
    kept: ["table"],
    // The accumulator so far enters the last lane, which lacks no power of r.
    setup: (v) => residueLimbs(v, (index) => v.blend32(v.constant64(0n), v.load("g", 8 * index, 8), 0xc0)),
    step,
    finish,
  });
  return [laneVariant("two groups", lanes)];
}
