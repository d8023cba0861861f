/** A word program in every lane at once. It may use only what a lane can do, as in templates/LaneColumns.v. */

import { type LaneBuilder, range } from "./lane-builder.js";
import type { Vector } from "./lanes.js";
import type { Operand, Program, Statement } from "./program.js";
import { WideLanes } from "./wide-lanes.js";

/**
 * One word for each lane, in the forms that its readers may ask for. Lanes that fill a vector with their low
 * halves take two for whole words: the even lanes, then the odd ones.
 */
export interface Spread {
  whole(): readonly Vector[];
  /** Laid out as `whole`, with anything in the high halves. */
  factors(): readonly Vector[];
  /** The low halves, for operations on 32 bits. */
  halves(): Vector;
}

/** Whether one is below the other. No instruction is made of it until a selection shows which. */
interface Comparison {
  readonly bits: number;
  readonly lower: Spread;
  readonly upper: Spread;
}

const LOW_HALF = 0xffff_ffffn;
const ODD_CELLS = 0xaa;

export class SideBySide {
  /** How many vectors the whole words take. */
  private readonly vectors: number;
  private readonly wide?: WideLanes;
  private readonly sums = new Map<Spread, readonly Spread[]>();
  private readonly constants = new Map<bigint, Spread>();

  constructor(
    private readonly v: LaneBuilder,
    readonly lanes: number,
  ) {
    this.vectors = (8 * lanes) / v.bytes;
    if (v.bytes === 64 && this.vectors === 1) this.wide = new WideLanes(v, this);
  }

  ofWhole(vectors: readonly Vector[]): Spread {
    const [even, odd] = vectors;
    const halves = () => (odd === undefined ? even : this.interleaved(even, odd, 0));
    return { whole: () => vectors, factors: () => vectors, halves };
  }

  ofHalves(vector: Vector): Spread {
    const { v } = this;
    return {
      whole: () => this.each([() => this.lowered(vector), () => v.shr64(vector, 32)]),
      factors: () => this.each([() => vector, () => this.highCells(vector)]),
      halves: () => vector,
    };
  }

  /** The same 32 bits in every cell of the vector. */
  ofRepeated(vector: Vector): Spread {
    const twice = (form: () => Vector) => () => this.each([form, form]);
    return { whole: twice(() => this.lowered(vector)), factors: twice(() => vector), halves: () => vector };
  }

  constant(value: bigint): Spread {
    const { v } = this;
    const whole = () => Array<Vector>(this.vectors).fill(v.constant64(value));
    const spread = this.constants.get(value) ?? { whole, factors: whole, halves: () => v.constant32(value) };
    this.constants.set(value, spread);
    return spread;
  }

  run({ inputs, body, outputs }: Program, given: readonly Spread[]): Spread[] {
    const values = new Map<Operand, Spread>(inputs.map((variable, i) => [variable, given[i]]));
    const comparisons = new Map<Operand, Comparison>();
    const read = (operand: Operand): Spread => {
      const value = typeof operand === "bigint" ? this.constant(operand) : values.get(operand);
      if (value === undefined) throw new Error("a lane depends on a word that it lacks");
      return value;
    };
    for (const statement of body) {
      const [dst, borrow] = statement.dst;
      if (statement.op === "subborrow" && statement.args[0] === 0n) {
        const { bits } = statement;
        const [, lower, upper] = statement.args.map(read);
        comparisons.set(borrow as number, { bits, lower, upper });
        values.set(
          dst,
          this.postponed(() => this.binary("sub", bits, lower, upper)),
        );
      } else if (statement.op === "select") {
        const [condition, ifZero, otherwise] = statement.args;
        const test = comparisons.get(condition);
        const arms = [read(ifZero), read(otherwise)] as const;
        values.set(dst, test ? this.select(test, ...arms) : this.byBit(read(condition), ...arms));
      } else {
        const args = statement.args.map(read);
        const results = this.wide?.results(statement, args) ?? [this.assign(statement, args)];
        if (statement.op === "add") this.sums.set(results[0], args);
        for (const [i, variable] of statement.dst.entries()) values.set(variable, results[i]);
      }
    }
    return outputs.map(read);
  }

  /** A product is right only if its factors are below 2^32. The checker refuses the code if they are not. */
  private assign(statement: Statement, [a, b]: readonly Spread[]): Spread {
    const { v } = this;
    const bits = "type" in statement && { u32: 32, u64: 64 }[statement.type as string];
    if (!bits) throw new Error(`a lane has no instruction for ${statement.op}`);
    switch (statement.op) {
      case "copy":
        return bits === 32 ? this.lowHalf(a) : a;
      case "shl":
      case "shr": {
        const { op, count } = statement;
        if (op === "shr" && count === 32) return this.highHalf(a);
        if (bits === 32) return this.ofHalves(v[`${op}32`](a.halves(), count));
        return this.ofWhole(a.whole().map((x) => v[`${op}64`](x, count)));
      }
      case "funnel":
      case "select":
        throw new Error(`a lane has no instruction for ${statement.op}`);
      default:
        return statement.op === "and" && statement.args[1] === LOW_HALF
          ? this.lowHalf(a)
          : this.binary(statement.op, bits, a, b);
    }
  }

  private binary(op: "add" | "sub" | "mul" | "and" | "or" | "xor", bits: number, a: Spread, b: Spread): Spread {
    const { v } = this;
    if (bits === 32)
      return this.ofHalves({ ...v, add: v.add32, sub: v.sub32, mul: v.mullow32 }[op](a.halves(), b.halves()));
    const [xs, ys] = op === "mul" ? [a.factors(), b.factors()] : [a.whole(), b.whole()];
    return this.ofWhole(xs.map((x, i) => ({ ...v, add: v.add64, sub: v.sub64, mul: v.mul32 })[op](x, ys[i])));
  }

  /** The lesser of two halves, or a choice by whole words. Without masks, that is between a word and zero. */
  private select(test: Comparison, ifZero: Spread, otherwise: Spread): Spread {
    const { v } = this;
    if (test.bits === 32 && ifZero === test.upper && otherwise === test.lower) {
      return this.ofHalves(v.min32(otherwise.halves(), ifZero.halves()));
    }
    if (test.bits === 64 && v.bytes === 64) return this.underMask(test, ifZero, otherwise);
    if (test.bits !== 64 || ifZero !== this.constant(0n))
      throw new Error("a lane has no instruction for this selection");
    const signed = (x: Spread, i: number) => v.add64(x.whole()[i], v.constant64(1n << 63n));
    return this.ofWhole(
      otherwise.whole().map((x, i) => v.and(v.greater64(signed(test.upper, i), signed(test.lower, i)), x)),
    );
  }

  private underMask({ lower, upper }: Comparison, ifZero: Spread, otherwise: Spread): Spread {
    const terms = this.sums.get(otherwise);
    const [op, other] =
      terms?.[0] === ifZero ? (["addbelow64", terms[1]] as const) : (["selectbelow64", otherwise] as const);
    const [others, lowers, uppers] = [other, lower, upper].map((spread) => spread.whole());
    return this.ofWhole(ifZero.whole().map((x, i) => this.v[op](x, others[i], lowers[i], uppers[i])));
  }

  private byBit(bit: Spread, ifZero: Spread, otherwise: Spread): Spread {
    const mask = this.binary("sub", 64, this.constant(0n), bit);
    return this.binary("xor", 64, ifZero, this.binary("and", 64, mask, this.binary("xor", 64, ifZero, otherwise)));
  }

  private lowHalf({ factors, halves }: Spread): Spread {
    return { whole: () => factors().map((x) => this.lowered(x)), factors, halves };
  }

  private highHalf(a: Spread): Spread {
    const { v } = this;
    const whole = () => a.whole().map((x) => v.shr64(x, 32));
    if (this.vectors === 1) return { whole, factors: whole, halves: () => whole()[0] };
    const factors = () => a.whole().map((x) => this.highCells(x));
    return { whole, factors, halves: () => this.interleaved(a.whole()[0], a.whole()[1], 1) };
  }

  /** The low or the high halves of the even lanes and of the odd ones. */
  private interleaved(even: Vector, odd: Vector, half: 0 | 1): Vector {
    const { v } = this;
    if (v.bytes === 64)
      return v.pick(
        even,
        odd,
        range(16).map((i) => 16 * (i % 2) + i - (i % 2) + half),
      );
    return half === 0
      ? v.blend32(even, v.shuffle32(odd, [0, 0, 2, 2]), ODD_CELLS)
      : v.blend32(this.highCells(even), odd, ODD_CELLS);
  }

  postponed(make: () => Spread): Spread {
    return { whole: () => make().whole(), factors: () => make().factors(), halves: () => make().halves() };
  }

  private each(forms: readonly (() => Vector)[]): Vector[] {
    return forms.slice(0, this.vectors).map((form) => form());
  }

  private lowered(vector: Vector): Vector {
    return this.v.and(vector, this.v.constant64(LOW_HALF));
  }

  private highCells(vector: Vector): Vector {
    return this.v.shuffle32(vector, [1, 1, 3, 3]);
  }
}
