/**
 * The IR's exact integers, in machine words.
 *
 * Each integer carries an interval, and is held in two's complement in as few words as that interval needs. So a
 * cast that cannot change the value costs nothing, and 128-bit and signed types need no support from the compiler.
 */

import type { Interval, WordType } from "../../ir/program.js";
import type { Word, WordWriter } from "./words.js";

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

export function isBit({ range }: Integer): boolean {
  return range[0] >= 0n && range[1] <= 1n;
}

export class IntegerWriter {
  constructor(private readonly writer: WordWriter) {}

  private wordsFor(range: Interval): number {
    return Math.max(1, Math.ceil(bitsFor(range) / this.writer.bits));
  }

  constant(value: bigint): Integer {
    const { bits, allOnes } = this.writer;
    const range: Interval = [value, value];
    return { range, words: sequence(this.wordsFor(range), (i) => (value >> BigInt(bits * i)) & allOnes) };
  }

  isWord({ range }: Integer): boolean {
    return range[0] >= 0n && range[1] <= this.writer.allOnes;
  }

  /** Word `index` of the endless two's complement of x. */
  word(x: Integer, index: number): Word {
    if (index < 0) return 0n;
    if (index < x.words.length) return x.words[index];
    const { writer } = this;
    return x.range[0] < 0n ? writer.mask(writer.apply(x.words[x.words.length - 1], ">>", BigInt(writer.bits - 1))) : 0n;
  }

  /** The lowest `count` of them. */
  words(x: Integer, count: number): Word[] {
    return sequence(count, (i) => this.word(x, i));
  }

  cast(type: WordType, exact: Pending): Integer {
    if (type === "exact") return this.settle(exact.range, exact.lowWords(this.wordsFor(exact.range)));
    const bits = Number(type.slice(1));
    const offset = type.startsWith("i") ? 1n << BigInt(bits - 1) : 0n;
    const range: Interval = [-offset, (1n << BigInt(bits)) - 1n - offset];
    if (exact.range[0] >= range[0] && exact.range[1] <= range[1]) return this.cast("exact", exact);
    const words = exact.lowWords(this.wordsFor(range));
    const top = words.length - 1;
    const { writer } = this;
    const topBits = BigInt(bits - writer.bits * top);
    if (topBits < writer.bits) {
      const sign = offset >> BigInt(writer.bits * top);
      const kept = writer.apply(words[top], "&", (1n << topBits) - 1n);
      words[top] = writer.apply(writer.apply(kept, "^", sign), "-", sign);
    }
    return this.settle(range, words);
  }

  /** The low `bits` bits of a result, and the rest. */
  split(exact: Pending, bits: number): [low: Integer, high: Integer] {
    const whole = this.cast("exact", exact);
    return [this.cast(`u${bits}`, this.shiftRight(whole, 0)), this.cast("exact", this.shiftRight(whole, bits))];
  }

  /** a + b + carry or a - b - carry. */
  sum(operator: "+" | "-", a: Integer, b: Integer, carry = this.constant(0n)): Pending {
    if (!isBit(carry)) return this.sum(operator, this.cast("exact", this.sum(operator, a, b)), carry);
    const [least, most] = [b.range[0] + carry.range[0], b.range[1] + carry.range[1]];
    return {
      range: operator === "+" ? [a.range[0] + least, a.range[1] + most] : [a.range[0] - most, a.range[1] - least],
      lowWords: (count) => this.writer.chain(operator, this.words(a, count), this.words(b, count), carry.words[0]),
    };
  }

  product(a: Integer, b: Integer): Pending {
    return {
      range: hull(a.range.flatMap((x) => b.range.map((y) => x * y))),
      lowWords: (count) => this.writer.product(this.words(a, count), this.words(b, count)),
    };
  }

  bitwise(operator: "&" | "|" | "^", a: Integer, b: Integer): Pending {
    const natural = [a, b].filter((x) => x.range[0] >= 0n).map((x) => x.range[1]);
    const limit = 1n << BigInt(Math.max(bitsFor(a.range), bitsFor(b.range)));
    let range: Interval = [natural.length === 2 ? 0n : -limit, limit - 1n];
    if (operator === "&" && natural.length > 0) range = [0n, hull(natural)[0]];
    return {
      range,
      lowWords: (count) => sequence(count, (i) => this.writer.apply(this.word(a, i), operator, this.word(b, i))),
    };
  }

  /** A negative distance shifts left. */
  shiftRight(a: Integer, distance: number): Pending {
    const { writer } = this;
    const skipped = Math.floor(distance / writer.bits);
    const word = (i: number) => this.word(a, i + skipped);
    return {
      range: hull(a.range.map((end) => end >> BigInt(distance))),
      lowWords: (count) =>
        sequence(count, (i) => writer.funnel(word(i + 1), word(i), distance - writer.bits * skipped)),
    };
  }

  select(condition: Integer, ifZero: Integer, otherwise: Integer): Pending {
    const { writer } = this;
    const any = writer.name(condition.words.reduce((a, b) => writer.apply(a, "|", b)));
    const bit = isBit(condition) ? any : writer.isNonzero(any);
    return {
      range: hull([...ifZero.range, ...otherwise.range]),
      lowWords: (count) => writer.choose(bit, this.words(ifZero, count), this.words(otherwise, count)),
    };
  }

  private settle(range: Interval, words: readonly Word[]): Integer {
    return range[0] === range[1]
      ? this.constant(range[0])
      : { range, words: words.map((word) => this.writer.name(word)) };
  }
}
