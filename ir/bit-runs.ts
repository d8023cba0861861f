/**
 * A lane's word as runs of other words' bits. Templates regroup a number by shifts, masks and sums, which the algebra
 * check can follow. With double shifts far fewer instructions do that, and a regrouping that is undone costs none.
 */

import type { LaneBuilder } from "./lane-builder.js";
import type { Vector } from "./lanes.js";

/** The `count` bits of `source` from bit `from` on, which stand at bit `at`. */
interface Run {
  readonly source: () => Vector;
  readonly from: number;
  readonly count: number;
  readonly at: number;
}

/** The lowest first. All other bits are 0. */
export type Runs = readonly Run[];

const BITS = 64;

const endOf = ({ at, count }: Run): number => at + count;

export const wholeWord = (source: () => Vector): Runs => [{ source, from: 0, count: BITS, at: 0 }];

/** The bits from `low` up to `high`, moved up by so many, or down. */
export function slice(runs: Runs, low: number, high: number, by = 0): Runs {
  return runs.flatMap((run) => {
    const [start, end] = [Math.max(low, run.at), Math.min(high, endOf(run))];
    return start < end ? { ...run, from: run.from + start - run.at, count: end - start, at: start + by } : [];
  });
}

/** Their sum, if one starts where the other ends. */
export function adjoined(low: Runs, high: Runs): Runs | undefined {
  const [last, next] = [low.at(-1), high.at(0)];
  if (last === undefined || next?.at !== endOf(last)) return undefined;
  const continues = next.source === last.source && next.from === last.from + last.count;
  return continues
    ? [...low.slice(0, -1), { ...last, count: last.count + next.count }, ...high.slice(1)]
    : [...low, ...high];
}

/** The bits from `exact` up may hold anything. */
export function assembled(v: LaneBuilder, runs: Runs, exact = BITS): Vector {
  const [first, ...others] = runs;
  if (first === undefined) return v.constant64(0n);
  const last = runs[runs.length - 1];
  const spare = endOf(last) >= exact ? BITS - endOf(last) : 0;
  if (others.length === 0) {
    const lowered = v.shr64(first.source(), first.from);
    const isClean = endOf(first) >= exact || first.from + first.count === BITS;
    return v.shl64(isClean ? lowered : v.and(lowered, v.constant64((1n << BigInt(first.count)) - 1n)), first.at);
  }
  // Each run enters at the top, and pushes those before it down.
  const start = first.at > 0 ? slice([first], 0, BITS, BITS - endOf(first)) : undefined;
  let word = start ? assembled(v, start) : v.shl64(first.source(), BITS - first.from - first.count);
  for (const run of others)
    word = v.funnel64(word, v.shr64(run.source(), run.from), run.count + (run === last ? spare : 0));
  return v.shr64(word, BITS - endOf(last) - spare);
}
