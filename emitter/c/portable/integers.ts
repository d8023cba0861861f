/**
 * The IR's exact integers, in C words.
 *
 * Each integer carries an interval, and is held in two's complement in as few words as that interval needs. So a
 * cast that cannot change the value costs nothing, and 128-bit and signed types need no support from the compiler.
 */

import type { Interval, WordType } from "../../../ir/program.js";
import { ALL_ONES, apply, funnel, type Word, type WordWriter } from "./words.js";

export interface Integer {
  readonly range: Interval;
  /** Least significant first. */
  readonly words: readonly Word[];
}

/** An exact result whose words are written only on request, since a cast may drop the upper ones. */
export interface Pending {
  readonly range: Interval;
  lowWords(count: number): Word[];
}

function bitLength(x: bigint): number {
  return x === 0n ? 0 : x.toString(2).length;
}

/** The bits that hold every value of the interval, with a sign bit if any is negative. */
function bitsFor([lo, hi]: Interval): number {
  return lo < 0n ? 1 + Math.max(bitLength(~lo), hi < 0n ? 0 : bitLength(hi)) : bitLength(hi);
}

function wordsFor(range: Interval): number {
  return Math.max(1, Math.ceil(bitsFor(range) / 64));
}

function hull(values: readonly bigint[]): Interval {
  const sorted = [...values].sort((a, b) => Number(a - b));
  return [sorted[0], sorted[sorted.length - 1]];
}

/** This runs for every word of every statement, and `Array.from` is several times slower. */
function sequence<T>(count: number, item: (index: number) => T): T[] {
  const items: T[] = [];
  for (let index = 0; index < count; index++) items.push(item(index));
  return items;
}

export function constant(value: bigint): Integer {
  const range: Interval = [value, value];
  return { range, words: sequence(wordsFor(range), (i) => (value >> BigInt(64 * i)) & ALL_ONES) };
}

export function isBit({ range }: Integer): boolean {
  return range[0] >= 0n && range[1] <= 1n;
}

export function isWord({ range }: Integer): boolean {
  return range[0] >= 0n && range[1] <= ALL_ONES;
}

export class IntegerWriter {
  constructor(private readonly writer: WordWriter) {}

  /** Word `index` of the endless two's complement of x. */
  word(x: Integer, index: number): Word {
    if (index < 0) return 0n;
    if (index < x.words.length) return x.words[index];
    return x.range[0] < 0n ? this.writer.mask(apply(x.words[x.words.length - 1], ">>", 63n)) : 0n;
  }

  cast(type: WordType, exact: Pending): Integer {
    if (type === "exact") return this.settle(exact.range, exact.lowWords(wordsFor(exact.range)));
    const bits = Number(type.slice(1));
    const offset = type.startsWith("i") ? 1n << BigInt(bits - 1) : 0n;
    const range: Interval = [-offset, (1n << BigInt(bits)) - 1n - offset];
    if (exact.range[0] >= range[0] && exact.range[1] <= range[1]) return this.cast("exact", exact);
    const words = exact.lowWords(wordsFor(range));
    const top = words.length - 1;
    const topBits = BigInt(bits - 64 * top);
    if (topBits < 64n) {
      const sign = offset >> BigInt(64 * top);
      words[top] = apply(apply(apply(words[top], "&", (1n << topBits) - 1n), "^", sign), "-", sign);
    }
    return this.settle(range, words);
  }

  /** The low `bits` bits of a result, and the rest. */
  split(exact: Pending, bits: number): [low: Integer, high: Integer] {
    const whole = this.cast("exact", exact);
    return [this.cast(`u${bits}`, this.shiftRight(whole, 0)), this.cast("exact", this.shiftRight(whole, bits))];
  }

  /** a + b + carry or a - b - carry. */
  sum(operator: "+" | "-", a: Integer, b: Integer, carry = constant(0n)): Pending {
    if (!isBit(carry)) return this.sum(operator, this.cast("exact", this.sum(operator, a, b)), carry);
    const [least, most] = [b.range[0] + carry.range[0], b.range[1] + carry.range[1]];
    return {
      range: operator === "+" ? [a.range[0] + least, a.range[1] + most] : [a.range[0] - most, a.range[1] - least],
      lowWords: (count) => {
        const [first, second] = [a, b].map((x) => sequence(count, (i) => this.word(x, i)));
        return this.chain(operator, first, second, carry.words[0]);
      },
    };
  }

  product(a: Integer, b: Integer): Pending {
    return {
      range: hull(a.range.flatMap((x) => b.range.map((y) => x * y))),
      lowWords: (count) => {
        let total: Word[] = sequence(count, () => 0n);
        for (let i = 0; i < count; i++) {
          for (let j = 0; i + j < count; j++) {
            const [x, y] = [this.word(a, i), this.word(b, j)];
            const halves = i + j === count - 1 ? [this.writer.mulLow(x, y)] : this.writer.mulWide(x, y);
            const term = sequence(count, (k) => halves[k - i - j] ?? 0n);
            total = this.chain("+", total, term, 0n);
          }
        }
        return total;
      },
    };
  }

  bitwise(operator: "&" | "|" | "^", a: Integer, b: Integer): Pending {
    const natural = [a, b].filter((x) => x.range[0] >= 0n).map((x) => x.range[1]);
    const limit = 1n << BigInt(Math.max(bitsFor(a.range), bitsFor(b.range)));
    let range: Interval = [natural.length === 2 ? 0n : -limit, limit - 1n];
    if (operator === "&" && natural.length > 0) range = [0n, hull(natural)[0]];
    return { range, lowWords: (count) => sequence(count, (i) => apply(this.word(a, i), operator, this.word(b, i))) };
  }

  /** A negative distance shifts left. */
  shiftRight(a: Integer, distance: number): Pending {
    const skipped = Math.floor(distance / 64);
    const word = (i: number) => this.word(a, i + skipped);
    return {
      range: hull(a.range.map((end) => end >> BigInt(distance))),
      lowWords: (count) => sequence(count, (i) => funnel(word(i + 1), word(i), distance - 64 * skipped)),
    };
  }

  select(condition: Integer, ifZero: Integer, otherwise: Integer): Pending {
    const any = this.writer.name(condition.words.reduce((a, b) => apply(a, "|", b)));
    const mask = this.writer.mask(isBit(condition) ? any : this.writer.isNonzero(any));
    const choose = (a: Word, b: Word) => (a === b ? a : apply(a, "^", apply(mask, "&", apply(a, "^", b))));
    return {
      range: hull([...ifZero.range, ...otherwise.range]),
      lowWords: (count) => sequence(count, (i) => choose(this.word(ifZero, i), this.word(otherwise, i))),
    };
  }

  private settle(range: Interval, words: readonly Word[]): Integer {
    return range[0] === range[1] ? constant(range[0]) : { range, words: words.map((word) => this.writer.name(word)) };
  }

  private chain(operator: "+" | "-", a: readonly Word[], b: readonly Word[], carryIn: Word): Word[] {
    let carry = carryIn;
    return a.map((x, i) => {
      const plain = a.length === 1 || (i === a.length - 1 && (carry === 0n || (x === 0n && b[i] === 0n)));
      if (plain) return apply(apply(x, operator, b[i]), operator, carry);
      const [word, next] =
        operator === "+" ? this.writer.addCarry(carry, x, b[i]) : this.writer.subBorrow(carry, x, b[i]);
      carry = next;
      return word;
    });
  }
}
