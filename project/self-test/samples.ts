/** Valid inputs for an operation, biased towards the values at which carries and reductions go wrong. */

import type { FieldInfo } from "../../fields/contracts.js";
import { type Argument, type Interval, isRead } from "../../ir/program.js";
import { Random } from "../../optimizer/random.js";
import { type Case, digitsOf, elementValue, weighted, within } from "./operations.js";

/** The numbers that a digit string may stand for, and how it does. */
export interface Range {
  readonly bounds: readonly Interval[];
  readonly weights: readonly bigint[];
  /** The largest weighted sum, if the bounds allow a larger one. */
  readonly most?: bigint;
  /** Each digit is below the next one's weight. */
  readonly carried?: boolean;
}

/** Draws the inputs of one function. Its first rounds have the least values, the greatest, p - 1 and 1. */
export class Sampler {
  readonly random = new Random(1);
  round = 0;

  constructor(private readonly modulus: bigint) {}

  /** One result for each round. */
  rounds<T>(count: number, draw: () => T): T[] {
    return Array.from({ length: count }, (_, round) => {
      this.round = round;
      return draw();
    });
  }

  upTo(most: bigint): bigint {
    let value = this.random.word();
    for (let rest = most; rest > 0n; rest >>= 64n) value = (value << 64n) | this.random.word();
    return value % (most + 1n);
  }

  words(bounds: readonly Interval[]): bigint[] {
    const edgeChance = this.random.pick([0, 0.5, 1]);
    return bounds.map(([low, high]) => {
      if (this.round < 2) return this.round === 0 ? low : high;
      if (!this.random.chance(edgeChance)) return low + this.upTo(high - low);
      const edge = this.random.pick([low, low + 1n, high / 2n, high / 2n + 1n, high - 1n, high, high]);
      return low <= edge && edge <= high ? edge : high;
    });
  }

  /** At or beside a multiple of p or a power of two. */
  private landmark(most: bigint): bigint {
    const p = this.modulus;
    if (this.round < 4) return this.round === 2 ? p - 1n : 1n;
    const multiple = this.random.pick([0n, 1n, most / p, this.upTo(most / p)]);
    const anchor = this.random.chance(0.7) ? multiple * p : 1n << BigInt(this.random.below(most.toString(2).length));
    const value = anchor + this.random.pick([0n, 0n, -1n, 1n, -2n]);
    return value < 0n ? p - 1n : value;
  }

  digits({ bounds, weights, most, carried }: Range): bigint[] {
    if (bounds.length === 0) return [];
    const highest = bounds.map(([, high]) => high);
    const top = most ?? weighted(highest, weights);
    const atLandmark = this.round >= 2 && (this.round < 4 || this.random.chance(0.35));
    const near = atLandmark ? digitsOf(this.landmark(top), weights) : undefined;
    const drawn = near && within(bounds, near) ? near : this.words(bounds);
    const value = weighted(drawn, weights);
    if (value <= top && !carried) return drawn;
    return digitsOf(this.round === 1 ? top : value % (top + 1n), weights);
  }

  /** A number in digits of that many bits, the least significant first. */
  number(bounds: readonly Interval[], bits: number, most?: bigint): bigint[] {
    return this.digits({ bounds, weights: bounds.map((_, i) => 1n << BigInt(bits * i)), most });
  }

  /** The element of `a`, in other limbs if the bounds have room, and sometimes with one bit changed. */
  twin(field: FieldInfo, a: readonly bigint[], { bounds, most }: Range): bigint[] | undefined {
    const value = elementValue(field, a);
    const flipped = value ^ (1n << BigInt(this.random.below(field.bits)));
    const other = this.random.pick([value, value % field.modulus, value + field.modulus, flipped]);
    const limbs = digitsOf(other, field.weights);
    return within(bounds, limbs) && other <= (most ?? other) ? limbs : undefined;
  }
}

/** One array for each argument that is read. */
export function operationInputs(sampler: Sampler, { field, op, settings }: Case, args: readonly Argument[]) {
  const takesAnyWords = /^(reduce|from_bytes|is_canonical|select|cswap|nonzero)$/.test(op);
  const belowP = settings.input ? settings.input === "reduced" : field.strategy === "montgomery" && !takesAnyWords;
  const most = belowP ? field.modulus - 1n : undefined;
  let a: bigint[] = [];
  return args.filter(isRead).map(({ name, passed, bounds }) => {
    if (name === "f") return sampler.words(bounds).map((word, i) => (i === 0 ? word | 1n : word));
    if (name === "x") return sampler.number(bounds, 64);
    if (name === "bytes") {
      const bytes = sampler.number(settings.bigEndian ? [...bounds].reverse() : bounds, 8, most);
      return settings.bigEndian ? bytes.reverse() : bytes;
    }
    if (passed === "scalar" || !/^[a-dvr]$/.test(name)) return sampler.words(bounds);
    const range = { bounds, weights: field.weights, most, carried: belowP };
    const isTwin = name === "b" && sampler.round >= 4 && sampler.random.chance(op === "equal" ? 0.7 : 0.2);
    a = (isTwin && sampler.twin(field, a, range)) || sampler.digits(range);
    return a;
  });
}

export function sampleInputs(example: Case, args: readonly Argument[], count: number): bigint[][] {
  const sampler = new Sampler(example.field.modulus);
  return sampler.rounds(count, () => operationInputs(sampler, example, args).flat());
}
