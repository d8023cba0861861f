/** A measurement that is repeated in heats, from the held-out callers, which shows its own noise. */

import { type Cycles, type Objective, score } from "../request.js";
import type { Callers, Measurement } from "./stopwatch.js";

export interface Standings extends Measurement {
  /** By contestant, in cycles. */
  readonly scores: readonly number[];
  /** Two scores that differ by less than this fraction cannot be told apart. */
  readonly noise: number;
}

const HEATS = 7;
/** Steady differences below this come from where the code happens to lie, and do not last from run to run. */
export const LEAST_NOISE = 0.01;
/** A shared core can change the order of two functions by this much. */
export const LEAST_BUSY_NOISE = 0.1;
/** Heats that leave more noise than this are not quiet, whatever the contention probe saw. */
export const MOST_QUIET_NOISE = 0.02;
const STANDARD_ERRORS = 4;

export const median = (xs: readonly number[]): number => [...xs].sort((a, b) => a - b)[xs.length >> 1];

export function runHeats<Code>(
  stopwatch: { measure(functions: readonly Code[], seconds: number, callers: Callers): Measurement },
  functions: readonly Code[],
  seconds: number,
  objective: Objective,
): Standings {
  const heats = Array.from({ length: HEATS }, (_, heat) => {
    // Each heat times them in another order.
    const shifted = functions.map((_, i) => functions[(i + heat) % functions.length]);
    const { cycles, worst, quiet } = stopwatch.measure(shifted, seconds / HEATS, "held out");
    const back = (all: readonly Cycles[]) => all.map((_, i) => all[(i + heat * (all.length - 1)) % all.length]);
    return { quiet, cycles: back(cycles), worst: back(worst) };
  });
  return summarize(heats, objective);
}

export function summarize(heats: readonly Measurement[], objective: Objective): Standings {
  const typical = (figure: "cycles" | "worst") =>
    heats[0][figure].map((_, i) => ({
      latency: median(heats.map((heat) => heat[figure][i].latency)),
      throughput: median(heats.map((heat) => heat[figure][i].throughput)),
    }));
  const cycles = typical("cycles");
  const scores = cycles.map((each) => score(each, objective));
  // The median deviation of a normal variable is 0.674 of its standard one, and a median is 1.25 times as unsure as a mean.
  const errors = scores.map((middle, i) => {
    const deviation = median(heats.map((heat) => Math.abs(Math.log(score(heat.cycles[i], objective) / middle))));
    return ((deviation / 0.674) * 1.25) / Math.sqrt(heats.length);
  });
  const alone = heats.filter((heat) => heat.quiet).length > heats.length / 2;
  const noise = Math.max(alone ? LEAST_NOISE : LEAST_BUSY_NOISE, STANDARD_ERRORS * Math.SQRT2 * Math.max(0, ...errors));
  return { cycles, worst: typical("worst"), scores, noise, quiet: noise <= MOST_QUIET_NOISE };
}
