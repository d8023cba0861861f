/** What `tune` says about a function that it has certified and written. */

import { type Cycles, type Objective, score } from "../optimizer/request.js";
import type { Delivery } from "../project/tune.js";
import { cyclesText } from "./progress.js";

function speedup(slow: Cycles, fast: Cycles, objective: Objective): number {
  return Number((score(slow, objective) / score(fast, objective)).toFixed(3));
}

/** The tuned code and the fastest compiled C, from one race. */
function comparisonOf({ report }: Delivery) {
  if (report?.race?.compiled === undefined) return null;
  const { compiled, cycles, winner, objective } = report.race;
  return { ...compiled, tunedCycles: cycles[winner], speedup: speedup(compiled.cycles, cycles[winner], objective) };
}

export function deliveryJson(delivery: Delivery): object {
  const { format: _format, version: _version, fieldsmith: _release, hint: _hint, contract, ...rest } = delivery.summary;
  const { timing, objective } = rest;
  return {
    ...rest,
    contract: contract.kind !== "program" ? contract : { kind: contract.kind, inPlace: contract.inPlace },
    files: delivery.files,
    speedup: timing && speedup(timing.startCycles, timing.cycles, objective),
    compiledC: comparisonOf(delivery),
  };
}

function speedLines(delivery: Delivery): string[] {
  const {
    summary: { timing, objective },
    report,
  } = delivery;
  if (!timing) return ["Not timed: this is the starting point."];
  if (!report)
    return [`Not timed: this is the code that an earlier search found, at ${cyclesText(timing.cycles)} cycles.`];
  const against = (slow: Cycles, rival: string) =>
    `${speedup(slow, timing.cycles, objective).toFixed(2)}x as fast as ${rival} (${cyclesText(slow)})`;
  const count = `${timing.evaluations.toLocaleString("en-US")} candidate${timing.evaluations === 1 ? "" : "s"}`;
  const clock = timing.clock === "counters" ? "the cycle counter" : "the calibrated time-stamp counter";
  const comparison = comparisonOf(delivery);
  const worst = timing.worstCycles ? ` over many callers, and ${cyclesText(timing.worstCycles)} in the worst` : "";
  return [
    `Timed ${count} in ${timing.seconds.toFixed(1)} s with ${clock}.`,
    ...(report.kind === "found" ? [] : ["None was clearly faster than the code that was there, which stays."]),
    ...(timing.quiet ? [] : ["The timings were noisy, so the figures are less exact."]),
    `Cycles, latency/throughput: ${cyclesText(timing.cycles)}${worst}`,
    against(timing.startCycles, "the starting point"),
    ...(comparison ? [against(comparison.cycles, `its C under ${comparison.compiler}`)] : []),
  ];
}

export function deliveryLines(delivery: Delivery): string[] {
  const { summary, files } = delivery;
  const verdict = summary.contract.kind !== "program" ? "certified" : "certified equivalent to the IR";
  const details = [
    ...summary.contractText,
    `Algorithm: ${summary.variant}`,
    `Wrote ${files.join(", ")}`,
    ...speedLines(delivery),
  ];
  return [`${summary.symbol}: ${verdict}`, ...details.map((line) => `  ${line}`)];
}
