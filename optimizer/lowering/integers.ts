/**
 * The IR's integers, of any width and sign, in terms of words. An integer is an unsigned number in as many words as
 * its interval needs, less a constant bias. The bias stands in for two's complement: no word is ever negative, so
 * the checker follows the code with intervals alone.
 */

import type { WordType } from "../../ir/program.js";
import { Kind } from "../graph.js";
import { bitLength, greatest, isPowerOfTwo, least, ones, WORD_MAX, type Word, type WordBuilder } from "./words.js";

export interface Integer {
  /** Low word first. They hold the value plus the bias. */
  readonly words: readonly Word[];
  readonly bias: bigint;
  /** Bounds of the value. */
  readonly lo: bigint;
  readonly hi: bigint;
}

const wordsFor = (bits: number): number => Math.ceil(bits / 64);

export class IntegerBuilder {
  constructor(private readonly builder: WordBuilder) {}

  constant(value: bigint): Integer {
    if (value < 0n) return { words: [], bias: -value, lo: value, hi: value };
    const words = this.each(bitLength(value), (i) => this.builder.constant((value >> BigInt(64 * i)) & WORD_MAX));
    return { words, bias: 0n, lo: value, hi: value };
  }

  ofWord(word: Word): Integer {
    return this.make([word], 0n, word.lo, word.hi);
  }

  word(x: Integer, index: number): Word {
    return x.words[index] ?? this.builder.zero;
  }

  /** x + y, or x - y when `subtracts`, wrapped to the type. */
  sum(x: Integer, y: Integer, subtracts: boolean, type: WordType = "exact"): Integer {
    const [lo, hi] = subtracts ? [x.lo - y.hi, x.hi - y.lo] : [x.lo + y.lo, x.hi + y.hi];
    const bits = Number(type.slice(1));
    if (type.startsWith("u") && (lo < 0n || hi > ones(bits))) {
      const [left, right] = [x, y].map((z) => (z.bias === 0n ? z : this.modulo(z, 64 * wordsFor(bits))));
      return this.truncate(this.chain(left, right, subtracts, bits), bits);
    }
    // A difference is raised until it cannot be negative.
    const bias = subtracts ? [x.bias - y.bias, -lo, 0n].reduce(greatest) : x.bias + y.bias;
    const left = subtracts ? this.rebias(x, bias + y.bias) : x;
    return this.wrap(this.make(this.chain(left, y, subtracts, bitLength(hi + bias)), bias, lo, hi), type);
  }

  product(x: Integer, y: Integer, type: WordType = "exact"): Integer {
    const ends = [x.lo * y.lo, x.lo * y.hi, x.hi * y.lo, x.hi * y.hi];
    const [lo, hi] = [ends.reduce(least), ends.reduce(greatest)];
    const biased = x.bias !== 0n || y.bias !== 0n;
    if (type.startsWith("u") && (biased || hi > ones(Number(type.slice(1))))) {
      const bits = Number(type.slice(1));
      const [left, right] = [x, y].map((z) => (z.bias === 0n ? z : this.modulo(z, bits)));
      return this.truncate(this.schoolbook(left, right, bits), bits);
    }
    if (!biased) return this.wrap(this.make(this.schoolbook(x, y, bitLength(hi)), 0n, lo, hi), type);
    const bits = bitLength(greatest(hi, -lo)) + 1;
    return this.wrap(this.wrap(this.product(x, y, `u${bits}`), `i${bits}`), type);
  }

  bitwise(kind: Kind.And | Kind.Or | Kind.Xor, x: Integer, y: Integer): Integer {
    if (kind === Kind.And) {
      if (y.lo === y.hi && isPowerOfTwo(y.lo + 1n)) return this.modulo(x, bitLength(y.lo));
      if (x.lo === x.hi && isPowerOfTwo(x.lo + 1n)) return this.modulo(y, bitLength(x.lo));
    }
    const signed = x.lo < 0n || y.lo < 0n;
    const bits = bitLength([x.hi, y.hi, -x.lo, -y.lo].reduce(greatest)) + (signed ? 1 : 0);
    const [left, right] = [this.modulo(x, bits), this.modulo(y, bits)];
    const words = this.each(bits, (i) => this.builder.bitwise(kind, this.word(left, i), this.word(right, i)));
    const result = this.truncate(words, bits);
    return signed ? this.wrap(result, `i${bits}`) : result;
  }

  shiftLeft(x: Integer, count: number): Integer {
    const shift = BigInt(count);
    const whole = Math.ceil(count / 64);
    const words = this.each(bitLength((x.hi + x.bias) << shift), (i) =>
      this.builder.funnel(this.word(x, i - whole + 1), this.word(x, i - whole), 64 * whole - count),
    );
    return this.make(words, x.bias << shift, x.lo << shift, x.hi << shift);
  }

  shiftRight(x: Integer, count: number): Integer {
    const shift = BigInt(count);
    const bias = -(-x.bias >> shift);
    const aligned = this.rebias(x, bias << shift);
    const whole = Math.floor(count / 64);
    const words = this.each(bitLength((x.hi >> shift) + bias), (i) =>
      this.builder.funnel(this.word(aligned, i + whole + 1), this.word(aligned, i + whole), count % 64),
    );
    return this.make(words, bias, x.lo >> shift, x.hi >> shift);
  }

  select(condition: Integer, ifZero: Integer, otherwise: Integer): Integer {
    const { words: tested } = this.modulo(condition, bitLength(greatest(condition.hi, -condition.lo)));
    const nonzero = tested.reduce((a, b) => this.builder.bitwise(Kind.Or, a, b), this.builder.zero);
    const bias = greatest(ifZero.bias, otherwise.bias);
    const [left, right] = [this.rebias(ifZero, bias), this.rebias(otherwise, bias)];
    const hi = greatest(left.hi, right.hi);
    const words = this.each(bitLength(hi + bias), (i) =>
      this.builder.select(nonzero, this.word(left, i), this.word(right, i)),
    );
    return this.make(words, bias, least(left.lo, right.lo), hi);
  }

  wrap(x: Integer, type: WordType): Integer {
    if (type === "exact") return x;
    const bits = Number(type.slice(1));
    if (type.startsWith("u")) return this.modulo(x, bits);
    const half = 1n << BigInt(bits - 1);
    if (x.lo >= -half && x.hi < half) return x;
    const raised = this.sum(x, this.constant(half), false, `u${bits}`);
    return this.make(raised.words, half, raised.lo - half, raised.hi - half);
  }

  /** x mod 2^bits. The result has no bias. */
  modulo(x: Integer, bits: number): Integer {
    if (x.lo === x.hi) return this.constant(BigInt.asUintN(bits, x.lo));
    const bias = BigInt.asUintN(bits, x.bias);
    const words = bias === 0n ? x.words : this.chain(x, this.constant(bias), true, bits);
    if (x.lo >= 0n && x.hi <= ones(bits) && bias === x.bias) return this.make(words, 0n, x.lo, x.hi);
    return this.truncate(words, bits);
  }

  private each(bits: number, word: (index: number) => Word): Word[] {
    return Array.from({ length: wordsFor(bits) }, (_, i) => word(i));
  }

  private make(words: readonly Word[], bias: bigint, lo: bigint, hi: bigint): Integer {
    if (lo === hi) return this.constant(lo);
    return { words: words.slice(0, wordsFor(bitLength(hi + bias))), bias, lo, hi };
  }

  private truncate(all: readonly Word[], bits: number): Integer {
    const words = this.each(bits, (i) => this.builder.mask(all[i] ?? this.builder.zero, Math.min(64, bits - 64 * i)));
    const bound = (end: "lo" | "hi") => words.reduceRight((total, word) => (total << 64n) + word[end], 0n);
    return this.make(words, 0n, bound("lo"), bound("hi"));
  }

  /** The same value under a bias that is no smaller. */
  private rebias(x: Integer, bias: bigint): Integer {
    if (bias === x.bias) return x;
    return { ...x, bias, words: this.chain(x, this.constant(bias - x.bias), false, bitLength(x.hi + bias)) };
  }

  /** Adds or subtracts the words that cover `bits` bits, whatever the biases. */
  private chain(x: Pick<Integer, "words">, y: Pick<Integer, "words">, subtracts: boolean, bits: number): Word[] {
    const { builder } = this;
    const [left, right] = [x, y].map(({ words }) => this.each(bits, (i) => words[i] ?? builder.zero));
    const ordinary = [left[0], right[0]].every((word) => word !== builder.zero && !word?.isFlag);
    if (!subtracts && left.length === 2 && ordinary) return builder.addWide(left, right);
    let carry = builder.zero;
    return left.map((a, i) => {
      const [word, out] = subtracts ? builder.subBorrow(carry, a, right[i]) : builder.addCarry(carry, a, right[i]);
      carry = out;
      return word;
    });
  }

  private schoolbook(x: Integer, y: Integer, bits: number): Word[] {
    const { builder } = this;
    let words: Word[] = [];
    for (const [i, a] of x.words.entries()) {
      for (const [j, b] of y.words.entries()) {
        const room = wordsFor(bits) - i - j;
        if (room <= 0) continue;
        const partial = room === 1 ? [builder.multiplyLow(a, b)] : builder.multiplyWide(a, b);
        const padding = this.each(64 * (i + j), () => builder.zero);
        words = this.chain({ words }, { words: [...padding, ...partial] }, false, bits);
      }
    }
    return words;
  }
}
