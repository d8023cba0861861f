/** Turns word programs into fast x86-64 code. Nothing here is trusted: only the checker says "certified". */

import type { Convention } from "../ir/kernel.js";
import type { Argument } from "../ir/program.js";
import { requireRunnable } from "./cpu.js";
import type { Clock, Tuned, TuneRequest } from "./request.js";
import { search } from "./search/search.js";
import { startingPoints } from "./search/starts.js";
import { championOf, resume } from "./state.js";
import { Harness, type LinkedFunction } from "./timing/harness.js";
import type { Measurement } from "./timing/stopwatch.js";

export { type Cpu, hostCpu } from "./cpu.js";
export { type Contestant, isClearGain, type Race, type RaceRequest, raceKernels } from "./race.js";
export * from "./request.js";
export { raceArguments } from "./vector/space.js";
export type { LinkedFunction, Measurement };

const MOST_PATIENCE_SECONDS = 0.25;

export async function tune(request: TuneRequest): Promise<Tuned> {
  const { budget, objective, frame, signal } = request;
  const starts = startingPoints(request);
  const outcomes = (request.earlier ?? []).map((earlier) => resume(earlier, request, starts));
  const resumed = outcomes.filter((outcome) => typeof outcome !== "string");
  const rejected = outcomes.flatMap((reason, index) => (typeof reason === "string" ? [{ index, reason }] : []));
  const seconds = "seconds" in budget ? budget.seconds : budget.evaluations / 1000;
  if (seconds <= 0) {
    const champions = [...resumed, starts[0]].map((start) => championOf(start, request));
    return { champions, evaluations: 0, accepted: 0, faults: 0, aborted: false, rejected };
  }

  requireRunnable(request.instructionSet);
  const patienceSeconds = Math.min(MOST_PATIENCE_SECONDS, seconds / 20);
  const harness = new Harness({
    arguments: request.arguments,
    convention: frame.convention,
    objective,
    patienceSeconds,
  });
  try {
    const { champions, timing, tally, history } = await search(request, starts, harness, resumed);
    return {
      champions: champions.map((entrant) => championOf(entrant, request)),
      timing,
      history,
      rejected,
      evaluations: tally.evaluations,
      accepted: tally.accepted,
      faults: tally.faults,
      aborted: signal?.aborted === true,
    };
  } finally {
    harness.close();
  }
}

/**
 * Times functions of shared objects side by side, for about `seconds` in all, as candidates are timed. They share
 * the signature, and their time must not depend on the values that they are given. A library's path has a slash.
 */
export function timeSymbols(
  signature: readonly Argument[],
  functions: readonly LinkedFunction[],
  seconds: number,
  convention: Convention = "sysv",
): Measurement & { readonly clock: Clock } {
  requireRunnable("baseline");
  const harness = new Harness({ arguments: signature, convention, objective: "balanced", patienceSeconds: 0.5 });
  try {
    return { ...harness.measure(functions, seconds), clock: harness.clock };
  } finally {
    harness.close();
  }
}
