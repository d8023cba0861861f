/**
 * Operations on 64-bit words, each about one instruction. The builder folds constants, shares equal operations and
 * keeps an interval for every word, so that carries which cannot happen and masks which do nothing disappear.
 */

import { carriesOut, Kind } from "../graph.js";

export const WORD_MAX = (1n << 64n) - 1n;

export type Origin =
  | { readonly kind: "constant" }
  /** An argument as it is passed: a pointer or a scalar. */
  | { readonly kind: "parameter"; readonly argument: number }
  /** `isSheltered` if no other array can start at its own. */
  | {
      readonly kind: "element";
      readonly pointer: Word;
      readonly offset: number;
      readonly bytes: number;
      readonly isSheltered?: boolean;
    }
  | { readonly kind: "vector-constant"; readonly words: readonly bigint[] }
  /** What a loop defines at its head or at its end. */
  | { readonly kind: "turn" }
  | { readonly kind: "result"; readonly operation: Operation };

export interface Word {
  readonly id: number;
  readonly origin: Origin;
  readonly lo: bigint;
  readonly hi: bigint;
  /** A carry or borrow, which is born in a flag. Only a carry-in or a condition may read it. */
  readonly isFlag: boolean;
  /** A vector's interval means nothing. */
  readonly isVector?: boolean;
}

/** `Kind` gives the meaning of the inputs, the outputs and the count. */
export interface Operation {
  /** Operations are numbered in the order of the source program. */
  readonly id: number;
  /** The number of the field operation that it is part of. */
  readonly part: number;
  readonly kind: Kind;
  readonly inputs: readonly (Word | undefined)[];
  readonly outputs: Word[];
  readonly count: number;
}

type Range = readonly [lo: bigint, hi: bigint];

export const bitLength = (x: bigint): number => (x === 0n ? 0 : x.toString(2).length);
export const ones = (bits: number): bigint => (1n << BigInt(bits)) - 1n;
export const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const greatest = (a: bigint, b: bigint): bigint => (a > b ? a : b);
export const isPowerOfTwo = (x: bigint): boolean => x > 0n && (x & (x - 1n)) === 0n;
export const isConstant = (word: Word): boolean => word.origin.kind === "constant";

/** The operation that computes `word`, if it is of that kind. */
export function producer(word: Word, kind: Kind): Operation | undefined {
  return word.origin.kind === "result" && word.origin.operation.kind === kind ? word.origin.operation : undefined;
}

export function operand(operation: Operation, index: number): Word {
  const word = operation.inputs[index];
  if (word === undefined) throw new Error(`Operation ${Kind[operation.kind]} has no operand ${index}.`);
  return word;
}

function lowBits(lo: bigint, hi: bigint, bits = 64): Range {
  const shift = BigInt(bits);
  return lo >> shift === hi >> shift ? [lo & ones(bits), hi & ones(bits)] : [0n, ones(bits)];
}

export class WordBuilder {
  /** For the operations that are added from now on. */
  part = 0;
  private words = 0;
  private operations = 0;
  private readonly known = new Map<string, Word[]>();
  private readonly constants = new Map<bigint, Word>();
  readonly zero = this.constant(0n);

  constant(value: bigint): Word {
    const word = this.constants.get(value) ?? this.word({ kind: "constant" }, [value, value]);
    this.constants.set(value, word);
    return word;
  }

  word(origin: Origin, [lo, hi]: Range, isFlag = false): Word {
    return { id: this.words++, origin, lo, hi, isFlag };
  }

  /** Adds an operation as it is. An output with only one possible value is that constant. */
  operation(kind: Kind, inputs: readonly (Word | undefined)[], ranges: readonly Range[], count = 0): Word[] {
    const key = `${kind} ${count} ${inputs.map((word) => word?.id)}`;
    const known = this.known.get(key);
    if (known) return known;
    const operation: Operation = { id: this.operations++, part: this.part, kind, inputs, outputs: [], count };
    for (const [i, range] of ranges.entries()) {
      operation.outputs.push(this.word({ kind: "result", operation }, range, carriesOut(kind) && i === 1));
    }
    const results = operation.outputs.map((word) => (word.lo === word.hi ? this.constant(word.lo) : word));
    this.known.set(key, results);
    return results;
  }

  /** No later operation shares an earlier one's result. */
  forget(): void {
    this.known.clear();
  }

  vector(origin: Origin): Word {
    return { ...this.word(origin, [0n, WORD_MAX]), isVector: true };
  }

  /** Adds an operation that is never shared or folded. Its one result, if it has any, is made by `result`. */
  append(kind: Kind, inputs: readonly Word[], count: number, result?: (origin: Origin) => Word): Operation {
    const operation: Operation = { id: this.operations++, part: this.part, kind, inputs, outputs: [], count };
    if (result) operation.outputs.push(result({ kind: "result", operation }));
    return operation;
  }

  store(pointer: Word, offset: number, bytes: number, word: Word): Operation {
    const kind = Kind.Store8 + Math.log2(bytes);
    const inputs = [this.inRegister(word), pointer];
    return { id: this.operations++, part: this.part, kind, inputs, outputs: [], count: offset };
  }

  /** The same number as an ordinary word. */
  inRegister(word: Word): Word {
    return word.isFlag ? this.operation(Kind.FlagToWord, [this.zero, undefined, word], [[0n, 1n]])[0] : word;
  }

  /** The sum and the carry out. The carry in is 0 or 1. */
  addCarry(carry: Word, a: Word, b: Word): Word[] {
    if (carry === this.zero) {
      if (a === this.zero || b === this.zero) return [a === this.zero ? b : a, this.zero];
      if (b.isFlag) return this.addCarry(b, a, this.zero);
      if (a.isFlag) return this.addCarry(a, b, this.zero);
    } else if (a === this.zero && b === this.zero) {
      return [this.inRegister(carry), this.zero];
    }
    const [lo, hi] = [a.lo + b.lo + carry.lo, a.hi + b.hi + carry.hi];
    const inputs = [this.inRegister(a), this.inRegister(b), carry === this.zero ? undefined : carry];
    return this.operation(Kind.Add, inputs, [lowBits(lo, hi), [lo >> 64n, hi >> 64n]]);
  }

  /** a - b - borrow, and the borrow out. */
  subBorrow(borrow: Word, a: Word, b: Word): Word[] {
    if (borrow === this.zero) {
      if (b === this.zero) return [a, this.zero];
      if (b.isFlag) return this.subBorrow(b, a, this.zero);
      if (a.lo === WORD_MAX) return [this.operation(Kind.Not, [b], [[WORD_MAX - b.hi, WORD_MAX - b.lo]])[0], this.zero];
    }
    const [lo, hi] = [a.lo - b.hi - borrow.hi, a.hi - b.lo - borrow.lo];
    const inputs = [this.inRegister(a), this.inRegister(b), borrow === this.zero ? undefined : borrow];
    return this.operation(Kind.Subtract, inputs, [lowBits(lo, hi), [-(hi >> 64n), -(lo >> 64n)]]);
  }

  /** The sum of two double words, each low word first, modulo 2^128. */
  addWide(a: readonly Word[], b: readonly Word[]): Word[] {
    const [lo, hi] = [a[0].lo + b[0].lo, a[0].hi + b[0].hi];
    const high = lowBits(a[1].lo + b[1].lo + (lo >> 64n), a[1].hi + b[1].hi + (hi >> 64n));
    const inputs = [a[0], b[0], a[1], b[1]].map((word) => this.inRegister(word));
    return this.operation(Kind.AddWide, inputs, [lowBits(lo, hi), high]);
  }

  multiplyLow(a: Word, b: Word): Word {
    if (isConstant(a) && !isConstant(b)) return this.multiplyLow(b, a);
    if (isConstant(b) && isPowerOfTwo(b.lo)) return this.shiftLeft(a, bitLength(b.lo) - 1);
    if (b.lo === WORD_MAX) return this.subBorrow(this.zero, this.zero, a)[0];
    const inputs = [this.inRegister(a), this.inRegister(b)];
    return this.operation(Kind.MultiplyLow, inputs, [lowBits(a.lo * b.lo, a.hi * b.hi)])[0];
  }

  /** The low word, then the high word. */
  multiplyWide(a: Word, b: Word): Word[] {
    if (isConstant(a) && !isConstant(b)) return this.multiplyWide(b, a);
    const [lo, hi] = [a.lo * b.lo, a.hi * b.hi];
    if (hi <= WORD_MAX) return [this.multiplyLow(a, b), this.zero];
    const shift = isConstant(b) && isPowerOfTwo(b.lo) ? bitLength(b.lo) - 1 : 0;
    const inputs = [this.inRegister(a), this.inRegister(b), ...(shift ? this.counts(shift, 64 - shift) : [])];
    return this.operation(Kind.MultiplyWide, inputs, [lowBits(lo, hi), [lo >> 64n, hi >> 64n]], shift);
  }

  shiftLeft(a: Word, count: number): Word {
    if (count === 0) return a;
    if (count >= 64) return this.zero;
    const range = lowBits(a.lo << BigInt(count), a.hi << BigInt(count));
    return this.operation(Kind.ShiftLeft, [this.inRegister(a), ...this.counts(count)], [range], count)[0];
  }

  shiftRight(a: Word, count: number): Word {
    if (count === 0) return a;
    const range: Range = [a.lo >> BigInt(count), a.hi >> BigInt(count)];
    if (range[0] === range[1]) return this.constant(range[0]);
    const inner = producer(a, Kind.ShiftRight);
    if (inner) return this.shiftRight(operand(inner, 0), inner.count + count);
    return this.operation(Kind.ShiftRight, [a, ...this.counts(count)], [range], count)[0];
  }

  /** a >> 1, and the lowest bit as a carry. */
  halve(a: Word): Word[] {
    return this.operation(Kind.Halve, [this.inRegister(a)], [[a.lo >> 1n, a.hi >> 1n], lowBits(a.lo, a.hi, 1)]);
  }

  /** The low word of (high:low) >> count, for a count below 64. */
  funnel(high: Word, low: Word, count: number): Word {
    if (count === 0 || high === this.zero) return this.shiftRight(low, count);
    if (low === this.zero) return this.shiftLeft(high, 64 - count);
    if (low === high) return this.rotate(low, count, 64);
    const shift = BigInt(count);
    const range = lowBits(((high.lo << 64n) + low.lo) >> shift, ((high.hi << 64n) + low.hi) >> shift);
    const inputs = [this.inRegister(low), this.inRegister(high)];
    return this.operation(Kind.Funnel, [...inputs, ...this.counts(count, 64 - count)], [range], count)[0];
  }

  /** A word of that many bits, rotated right. */
  rotate(a: Word, count: number, bits: 32 | 64): Word {
    if (isConstant(a)) return this.constant((((a.lo << BigInt(bits)) + a.lo) >> BigInt(count)) & ones(bits));
    const kind = bits === 32 ? Kind.Rotate32 : Kind.Rotate64;
    return this.operation(kind, [this.inRegister(a)], [[0n, ones(bits)]], count)[0];
  }

  /** The sum or difference of two words below 2^32, modulo 2^32. */
  wrapping32(kind: Kind.Add32 | Kind.Subtract32, a: Word, b: Word): Word {
    const [lo, hi] = kind === Kind.Add32 ? [a.lo + b.lo, a.hi + b.hi] : [a.lo - b.hi, a.hi - b.lo];
    return this.operation(kind, [this.inRegister(a), this.inRegister(b)], [lowBits(lo, hi, 32)])[0];
  }

  /** The low `bits` bits. */
  mask(a: Word, bits: number): Word {
    if (a.hi <= ones(bits)) return a;
    const inputs = [this.inRegister(a), this.constant(ones(bits)), ...this.counts(bits)];
    return this.operation(Kind.Mask, inputs, [lowBits(a.lo, a.hi, bits)], bits)[0];
  }

  bitwise(kind: Kind.And | Kind.Or | Kind.Xor, a: Word, b: Word): Word {
    if (isConstant(a) && isConstant(b)) {
      return this.constant(kind === Kind.And ? a.lo & b.lo : kind === Kind.Or ? a.lo | b.lo : a.lo ^ b.lo);
    }
    if (isConstant(a)) return this.bitwise(kind, b, a);
    if (kind === Kind.And && isConstant(b) && isPowerOfTwo(b.lo + 1n)) return this.mask(a, bitLength(b.lo));
    if (b === this.zero) return a;
    const hi = kind === Kind.And ? least(a.hi, b.hi) : ones(bitLength(a.hi | b.hi));
    const count = (a.hi | b.hi) <= ones(32) ? 32 : 0;
    return this.operation(kind, [this.inRegister(a), this.inRegister(b)], [[0n, hi]], count)[0];
  }

  select(condition: Word, ifZero: Word, otherwise: Word): Word {
    if (condition.lo > 0n) return otherwise;
    if (condition === this.zero || ifZero === otherwise) return ifZero;
    if (ifZero === this.zero && condition.hi === 1n && isConstant(otherwise)) {
      if (otherwise.lo === 1n) return condition;
      if (otherwise.lo === WORD_MAX) return this.subBorrow(this.zero, this.zero, condition)[0];
    }
    const range: Range = [least(ifZero.lo, otherwise.lo), greatest(ifZero.hi, otherwise.hi)];
    return this.operation(Kind.Select, [this.inRegister(ifZero), this.inRegister(otherwise), condition], [range])[0];
  }

  swapBytes(a: Word, bytes: number): Word {
    return this.operation(Kind.SwapBytes, [a], [[0n, ones(8 * bytes)]], bytes)[0];
  }

  /** Shift counts as constants, for the instructions that take them in a register. */
  private counts(...counts: number[]): Word[] {
    return counts.map((count) => this.constant(BigInt(count)));
  }
}
