/** The statements for which 64-bit lanes have better instructions with AVX-512. Nothing is made until it is read. */

import { adjoined, assembled, type Runs, slice, wholeWord } from "./bit-runs.js";
import type { LaneBuilder } from "./lane-builder.js";
import type { Vector } from "./lanes.js";
import type { Statement } from "./program.js";
import type { SideBySide, Spread } from "./side-by-side.js";

const FACTOR_BITS = 52;

export class WideLanes {
  private readonly runs = new Map<Spread, Runs>();
  /** How a half of a product is added to a sum. */
  private readonly products = new Map<Spread, (sum: Vector) => Vector>();

  constructor(
    private readonly v: LaneBuilder,
    private readonly lanes: SideBySide,
  ) {}

  /** Its results, or undefined for a statement that narrower lanes have too. */
  results(statement: Statement, [a, b]: readonly Spread[]): Spread[] | undefined {
    if (statement.op === "mulwide" && statement.bits === FACTOR_BITS) return this.halves(a, b);
    if (!("type" in statement)) return undefined;
    const { op, type, args } = statement;
    const ofBits = (low: number, high: number, by = 0) => [this.ofRuns(slice(this.runsOf(a), low, high, by))];
    if (op === "copy" && type === `u${FACTOR_BITS}`) return ofBits(0, FACTOR_BITS);
    if (type !== "u64") return undefined;
    if (op === "add") return [this.sum(a, b)];
    if (op === "shl") return ofBits(0, 64 - statement.count, statement.count);
    if (op === "shr") return ofBits(statement.count, 64, -statement.count);
    const mask = op === "and" && args[1];
    return typeof mask === "bigint" && (mask & (mask + 1n)) === 0n ? ofBits(0, mask.toString(2).length) : undefined;
  }

  private halves(a: Spread, b: Spread): Spread[] {
    const { v } = this;
    const factor = (x: Spread) => assembled(v, this.runsOf(x), FACTOR_BITS);
    return (["lo", "hi"] as const).map((half) => {
      const addTo = (sum: Vector) => v.madd52(half, sum, factor(a), factor(b));
      const alone = this.lazy(() => addTo(v.constant64(0n)));
      this.products.set(alone, addTo);
      return alone;
    });
  }

  private sum(a: Spread, b: Spread): Spread {
    const joined = adjoined(this.runsOf(a), this.runsOf(b));
    if (joined) return this.ofRuns(joined);
    const [addB, addA] = [this.products.get(b), this.products.get(a)];
    const vector = addB ? addB(vectorOf(a)) : addA ? addA(vectorOf(b)) : this.v.add64(vectorOf(a), vectorOf(b));
    return this.lanes.ofWhole([vector]);
  }

  private runsOf(x: Spread): Runs {
    if (!this.runs.has(x))
      this.runs.set(
        x,
        wholeWord(() => vectorOf(x)),
      );
    return this.runs.get(x) as Runs;
  }

  private ofRuns(runs: Runs): Spread {
    const spread = { ...this.lazy(() => assembled(this.v, runs)), factors: () => [assembled(this.v, runs, 32)] };
    this.runs.set(spread, runs);
    return spread;
  }

  private lazy(make: () => Vector): Spread {
    let made: Vector | undefined;
    return this.lanes.postponed(() => {
      made ??= make();
      return this.lanes.ofWhole([made]);
    });
  }
}

const vectorOf = (x: Spread): Vector => x.whole()[0];
