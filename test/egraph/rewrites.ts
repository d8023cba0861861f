/** What an optimizer or a compiler may do to a program. Each entry has a reference, then its rewritings. */

import type { Interval, Operand } from "../../ir/program.js";
import { BIT, below, MAX, type Recipe, WORD, type Writer } from "./writer.js";

export interface Family {
  readonly name: string;
  readonly bounds: readonly Interval[];
  readonly recipes: readonly Recipe[];
}

const MASK_51 = 2n ** 51n - 1n;
const words = (count: number, range = WORD): Interval[] => Array(count).fill(range);
const family = (name: string, bounds: Interval[], ...recipes: Recipe[]): Family => ({ name, bounds, recipes });

function sumOfThree(w: Writer, x: Operand[], y: Operand[], z: Operand[]): Operand[] {
  return w.chain(w.chain(x, y), [...z, 0n]).slice(0, -1);
}

const DENSE = 0x5a5a_1234_5679n;

/** The carry out of two low words, of which the newer is a multiple of 2^24. */
function carryOfProducts(w: Writer, a: Operand, b: Operand, c: Operand): Operand {
  return w.adc(w.mul(a, b), w.mul(w.mul(b, c), (DENSE << 24n) & MAX))[1];
}

/** A two-word sum whose carry goes through `spill`. */
function spilling(spill: (w: Writer, carry: Operand) => Operand): Recipe {
  return (w, [a, b, c, d]) => {
    const [low, carry] = w.adc(a, b);
    return [low, ...w.adc(c, d, spill(w, carry))];
  };
}

/** `a < b ? y : x`, given the borrow. */
function selecting(choose: (w: Writer, borrow: Operand, x: Operand, y: Operand) => Operand): Recipe {
  return (w, [a, b, x, y]) => [choose(w, w.sbb(a, b)[1], x, y)];
}

/** Rotations of an input, a sum and an exclusive or, as in ChaCha. */
function rotating(rotate: (w: Writer, x: Operand, count: number) => Operand): Recipe {
  return (w, [a, b]) => {
    const sum = w.add(rotate(w, a, 1), b, "u32");
    return [rotate(w, sum, 31), w.add(sum, rotate(w, w.xor(sum, a), 12), "u32")];
  };
}

/** Such an exclusive or is linear in quotients of the word, so the rotation cuts a sum of several atoms. */
function rotatingFlipped(rotate: (w: Writer, x: Operand, count: number) => Operand): Recipe {
  return (w, [a]) => [0x78n, 0x78000000n].flatMap((run) => [8, 16, 24].map((n) => rotate(w, w.xor(a, run), n)));
}

const maskOf = (w: Writer, bit: Operand) => w.sbb(0n, 0n, bit)[0];

/** Two 51-bit limbs' worth of a sum of products, from its two words. */
function carrying(upper: (w: Writer, high: Operand, low: Operand) => Operand): Recipe {
  return (w, [a, b, c, d, e]) => {
    const [low, high] = w.chain(w.chain(w.mulx(w.mul(c, 19n), d), [e, 0n]).slice(0, 2), w.mulx(b, a));
    return [w.and(low, MASK_51), upper(w, high, low)];
  };
}

/** Fiat's way to bytes: shift a limb down byte by byte, and add the next limb to what is left. */
function limbsToBytes(w: Writer, limbs: Operand[]): Operand[] {
  const bytes: Operand[] = [];
  let [rest, bits]: [Operand, number] = [0n, 0];
  for (const limb of limbs) {
    rest = w.add(w.shl(limb, bits), rest);
    for (bits += 51; bits >= 8; bits -= 8) {
      bytes.push(w.and(rest, 0xffn, "u8"));
      rest = w.shr(rest, 8);
    }
  }
  return bytes.slice(0, 16);
}

/** Limbs whose forms have negative and large coefficients, as they do after a reduction. */
function reducedLimbs(w: Writer, [a, b, c]: Operand[]): Operand[] {
  const [x, borrow] = w.sbb(a, MASK_51 - 18n, 0n, 51);
  const [y, next] = w.sbb(b, MASK_51, borrow, 51);
  const mask = w.select(next, 0n, MAX);
  const [first, carry] = w.adc(x, w.and(mask, MASK_51 - 18n), 0n, 51);
  const [second, last] = w.adc(y, w.and(mask, MASK_51), carry, 51);
  return [first, second, w.adc(c, 0n, last, 51)[0]];
}

function subtracting(borrowOf: (w: Writer, difference: Operand, flag: Operand) => Operand): Recipe {
  return (w, [a, b, c]) => {
    const [difference, flag] = w.sbb(a, b, c);
    return [w.and(difference, MASK_51), borrowOf(w, difference, flag)];
  };
}

export const families: readonly Family[] = [
  family(
    "carry chains in any order",
    words(6),
    (w, [a, b, c, d, e, f]) => sumOfThree(w, [a, b], [c, d], [e, f]),
    (w, [a, b, c, d, e, f]) => sumOfThree(w, [e, f], [a, b], [c, d]),
    (w, [a, b, c, d, e, f]) => sumOfThree(w, [a, d], [e, b], [c, f]),
  ),
  family(
    "a product and two words, which cannot overflow",
    words(4),
    (w, [a, b, c, d]) => {
      const total = w.add(w.add(w.mul(a, b, "u128"), c, "u128"), d, "u128");
      return [w.cast(total, "u64"), w.shr(total, 64, "u128")];
    },
    (w, [a, b, c, d]) => w.chain(w.chain(w.mulx(a, b), [d, 0n]).slice(0, 2), [c, 0n]).slice(0, 2),
  ),
  family(
    "flag spills",
    words(4),
    spilling((_, carry) => carry),
    spilling((w, carry) => w.adc(w.cast(carry, "u8"), 255n, 0n, 8)[1]),
    spilling((w, carry) => w.adc(MAX, w.adc(0n, 0n, carry)[0])[1]),
    spilling((w, carry) => w.sbb(0n, maskOf(w, carry))[1]),
    spilling((w, carry) => w.adc(maskOf(w, carry), maskOf(w, carry))[1]),
    spilling((w, carry) => w.shr(maskOf(w, carry), 17, "u1")),
    spilling((w, carry) => w.shr(w.add(w.cast(carry, "i8"), 255n, "exact"), 8, "u1")),
  ),
  family(
    "strength reduction",
    words(2, below(54)),
    (w, [a, b]) => w.mulx(w.mul(a, 38n), b),
    (w, [a, b]) => w.mulx(w.add(b, b), w.add(a, w.shl(w.add(a, w.shl(a, 3)), 1))),
    (w, [a, b]) => w.mulx(a, w.sub(w.mul(b, 40n), w.shl(b, 1))),
  ),
  family(
    "products with sparse constants",
    words(1),
    (w, [a]) => [...w.mulx(a, 2n ** 32n), ...w.mulx(a, 2n ** 32n - 1n)],
    (w, [a]) => {
      const [low, high] = [w.shl(a, 32), w.shr(a, 32)];
      const [difference, borrow] = w.sbb(low, a);
      return [low, high, difference, w.sbb(high, 0n, borrow)[0]];
    },
  ),
  family(
    "128-bit values as pairs of words",
    words(5, below(54)),
    (w, [a, b, c, d, e]) => {
      const total = w.add(e, w.add(w.mul(a, b, "u128"), w.mul(c, w.mul(d, 19n), "u128"), "u128"), "u128");
      return [w.and(total, MASK_51), w.shr(total, 51)];
    },
    carrying((w, high, low) => w.shrd(high, low, 51)),
    carrying((w, high, low) => w.or(w.shl(high, 13), w.shr(low, 51))),
    carrying((w, high, low) => w.add(w.shr(low, 51), w.mul(high, 8192n))),
  ),
  family(
    "a wide difference that stays wide when shifted",
    words(4, below(63)),
    (w, [a, b, c, d]) => {
      const total = w.sub(w.add(w.mul(a, b, "u128"), 2n ** 126n, "u128"), w.mul(c, d, "u128"), "u128");
      const shifted = w.shr(total, 56, "u128");
      return [w.cast(shifted, "u64"), w.shr(shifted, 64)];
    },
    (w, [a, b, c, d]) => {
      const [[p, q], [r, s]] = [w.mulx(a, b), w.mulx(c, d)];
      const [low, borrow] = w.sbb(p, r);
      const high = w.add(w.sbb(q, s, borrow)[0], 2n ** 62n);
      return [w.shrd(high, low, 56), w.shr(high, 56)];
    },
  ),
  family(
    "masks and rotations",
    words(1),
    (w, [a]) => [w.and(a, MASK_51), w.shrd(a, a, 13), w.and(a, MAX - 255n), w.sub(MAX, a)],
    (w, [a]) => [w.shr(w.shl(a, 13), 13), w.or(w.shl(a, 51), w.shr(a, 13)), w.shl(w.shr(a, 8), 8), w.xor(a, MAX)],
  ),
  family(
    "rotations of 32-bit words",
    words(2, below(32)),
    rotating((w, x, n) => w.rotl(x, n, 32)),
    rotating((w, x, n) => w.or(w.shl(x, n, "u32"), w.shr(x, 32 - n))),
    rotating((w, x, n) => w.xor(w.shr(x, 32 - n), w.shl(x, n, "u32"))),
    rotating((w, x, n) => w.add(w.shl(w.cast(x, `u${32 - n}`), n), w.shr(x, 32 - n))),
  ),
  family(
    "rotations of a word in which a run of bits is flipped",
    words(1, below(32)),
    rotatingFlipped((w, x, n) => w.rotl(x, n, 32)),
    rotatingFlipped((w, x, n) => w.add(w.shl(w.cast(x, `u${32 - n}`), n), w.shr(x, 32 - n))),
  ),
  family(
    "selections on a flag",
    words(4),
    selecting((w, borrow, x, y) => w.select(borrow, x, y)),
    selecting((w, borrow, x, y) => w.select(w.sub(1n, borrow, "u1"), y, x)),
    selecting((w, borrow, x, y) => w.select(w.xor(borrow, 1n), y, x)),
    selecting((w, borrow, x, y) => w.select(w.select(w.and(maskOf(w, borrow), maskOf(w, borrow)), 1n, 0n), y, x)),
    selecting((w, borrow, x, y) => w.or(w.and(maskOf(w, borrow), y), w.and(x, w.sub(MAX, maskOf(w, borrow))))),
    selecting((w, borrow, x, y) => w.xor(x, w.and(maskOf(w, borrow), w.xor(y, x)))),
  ),
  family(
    "masking by a flag",
    [BIT, WORD],
    (w, [bit, x]) => [w.select(bit, 0n, x), w.select(bit, 0n, 38n), w.select(bit, 0n, 2n ** 32n - 1n)],
    (w, [bit, x]) => [w.and(x, maskOf(w, bit)), w.and(38n, w.sub(0n, bit)), w.cast(maskOf(w, bit), "u32")],
    (w, [bit, x]) => [w.mul(x, bit), w.mul(bit, 38n), w.shr(maskOf(w, bit), 32)],
  ),
  family(
    "testing words for zero",
    words(4),
    (w, [a, b, c, d]) => [w.select(w.or(a, w.or(b, w.or(c, d))), 1n, 0n)],
    (w, [a, b, c, d]) => [w.sub(1n, w.sbb(0n, w.or(w.or(d, a), w.or(c, b)))[1])],
  ),
  family(
    "a flag that is spilled to a byte after a product by a constant with low zeros",
    words(3),
    (w, [a, b, c]) => w.adc(a, b, carryOfProducts(w, a, b, c)),
    (w, [a, b, c]) => w.adc(a, b, w.adc(carryOfProducts(w, a, b, c), 255n, 0n, 8)[1]),
  ),
  family(
    "a wide number times a dense constant, whole or a word at a time",
    words(12, below(62)),
    (w, xs) => {
      const sum = xs.reduce((x, y) => w.add(x, y, "u128"));
      return [w.mul(sum, DENSE, "u128")].flatMap((x) => [w.cast(x, "u64"), w.shr(x, 64)]);
    },
    (w, xs) => {
      const [low, high] = xs.slice(1).reduce((sum, x) => w.chain(sum, [x, 0n]).slice(0, 2), [xs[0], 0n]);
      const [bottom, top] = w.mulx(low, DENSE);
      return [bottom, w.add(top, w.mul(high, DENSE))];
    },
  ),
  family(
    "trees of bitwise operations",
    words(3),
    (w, [a, b, c]) => [w.xor(a, w.xor(b, c)), w.and(a, w.and(b, c))],
    (w, [a, b, c]) => [w.xor(w.xor(c, w.xor(a, b)), w.xor(w.xor(a, c), w.xor(c, a))), w.and(w.and(c, a), w.and(b, a))],
  ),
  family(
    "borrows of 51-bit limbs",
    [below(51), below(51), BIT],
    (w, [a, b, c]) => w.sbb(a, b, c, 51),
    (w, [a, b, c]) => {
      const difference = w.sub(w.sub(a, c, "i64"), b, "i64");
      return [w.and(difference, MASK_51), w.sub(0n, w.shr(difference, 51, "i1"), "u1")];
    },
    subtracting((_, __, flag) => flag),
    subtracting((w, difference) => w.shr(difference, 63)),
    subtracting((w, difference) => w.shr(difference, 51, "u1")),
    subtracting((w, difference) => w.sub(0n, w.shr(w.cast(difference, "i64"), 51))),
    (w, [a, b, c]) => {
      const biased = w.sub(w.sub(w.add(a, 2n ** 51n), b), c);
      return [w.and(biased, MASK_51), w.sub(1n, w.shr(biased, 51))];
    },
  ),
  family(
    "a signed 128-bit difference as a biased pair of words",
    [WORD, WORD, BIT],
    (w, [a, b, c]) => {
      const difference = w.sub(w.sub(a, c, "i128"), b, "i128");
      return [w.and(difference, MAX), w.sub(0n, w.shr(difference, 64, "i1"), "u1")];
    },
    (w, [a, b, c]) => w.sbb(a, b, c),
    (w, [a, b, c]) => {
      const [biased, high] = w.adc(a, MAX, 1n);
      const [first, borrow] = w.sbb(biased, c);
      const [second, next] = w.sbb(first, b);
      return [second, w.cast(w.sub(1n, w.sub(w.sub(high, borrow), next)), "u8")];
    },
  ),
  family(
    "loading words in place of bytes",
    words(8, below(8)),
    (w, bytes) => {
      const low = w.join(bytes.slice(0, 7));
      return [w.and(low, MASK_51), w.add(w.shl(bytes[7], 5), w.shr(low, 51))];
    },
    (w, bytes) => [w.and(w.join(bytes), MASK_51), w.shr(w.join(bytes), 51)],
  ),
  family(
    "storing words in place of bytes",
    words(3, below(51)),
    (w, limbs) => limbsToBytes(w, reducedLimbs(w, limbs)),
    (w, limbs) => {
      const bytes = limbsToBytes(w, reducedLimbs(w, limbs));
      return [bytes.slice(0, 8), bytes.slice(8)].flatMap((part) => w.bytes(w.join(part)));
    },
    (w, limbs) => {
      const [x, y, z] = reducedLimbs(w, limbs);
      return [w.or(x, w.shl(y, 51)), w.or(w.shr(y, 13), w.shl(z, 38))].flatMap((word) => w.bytes(word));
    },
  ),
];
