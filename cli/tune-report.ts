/** What `tune` says about a function that it has certified and written. */

import { type Cycles, type Objective, score } from "../optimizer/request.js";
import { cyclesText } from "./progress.js";
import type { ResultRecord } from "./stored-result.js";

/** The tuned code and the fastest compiled C, from one race. */
export interface Comparison {
  readonly compiler: string;
  readonly variant: string;
  readonly cycles: Cycles;
  readonly tunedCycles: Cycles;
}

export interface Delivery {
  readonly record: ResultRecord;
  readonly paths: readonly string[];
  readonly comparison?: Comparison;
}

function speedup(slow: Cycles, fast: Cycles, objective: Objective): number {
  return Number((score(slow, objective) / score(fast, objective)).toFixed(3));
}

export function deliveryJson({ record, paths, comparison }: Delivery): object {
  const { contract, hint: _, timing, objective, ...rest } = record;
  return {
    ...rest,
    objective,
    contract: contract.kind !== "program" ? contract : { kind: contract.kind, inPlace: contract.inPlace },
    files: paths,
    timing,
    speedup: timing && speedup(timing.startCycles, timing.cycles, objective),
    compiledC: comparison
      ? { ...comparison, speedup: speedup(comparison.cycles, comparison.tunedCycles, objective) }
      : null,
  };
}

function speedLines({ record: { timing, objective }, comparison }: Delivery): string[] {
  if (!timing) return ["Not timed: this is the starting point."];
  const against = (slow: Cycles, fast: Cycles, rival: string) =>
    `${speedup(slow, fast, objective).toFixed(2)}x as fast as ${rival} (${cyclesText(slow)})`;
  const count = `${timing.evaluations.toLocaleString("en-US")} candidate${timing.evaluations === 1 ? "" : "s"}`;
  const clock = timing.clock === "counters" ? "the cycle counter" : "the calibrated time-stamp counter";
  return [
    `Timed ${count} in ${timing.seconds.toFixed(1)} s with ${clock}.`,
    ...(timing.quiet ? [] : ["The machine was busy, so the figures are less exact."]),
    `Cycles, latency/throughput: ${cyclesText(timing.cycles)}`,
    against(timing.startCycles, timing.cycles, "the starting point"),
    ...(comparison ? [against(comparison.cycles, comparison.tunedCycles, `its C under ${comparison.compiler}`)] : []),
  ];
}

export function deliveryLines(delivery: Delivery): string[] {
  const { record, paths } = delivery;
  const verdict = record.contract.kind !== "program" ? "certified" : "certified equivalent to the IR";
  const details = [
    ...record.contractText,
    `Algorithm: ${record.variant}`,
    `Wrote ${paths.join(", ")}`,
    ...speedLines(delivery),
  ];
  return [`${record.symbol}: ${verdict}`, ...details.map((line) => `  ${line}`)];
}
