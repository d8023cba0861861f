/** Turns word programs into fast x86-64 code. Nothing here is trusted: only the checker says "certified". */

import type { Convention } from "../ir/kernel.js";
import type { Argument } from "../ir/program.js";
import { Generator } from "./codegen/generator.js";
import { requireRunnable } from "./cpu.js";
import type { Champion, Clock, Tuned, TuneRequest } from "./request.js";
import { search } from "./search/search.js";
import { type Start, startingPoints } from "./search/starts.js";
import { Harness, type LinkedFunction } from "./timing/harness.js";
import type { Measurement } from "./timing/stopwatch.js";

export { type Cpu, hostCpu } from "./cpu.js";
export * from "./request.js";
export type { LinkedFunction, Measurement };

const MOST_PATIENCE_SECONDS = 0.25;

export async function tune(request: TuneRequest): Promise<Tuned> {
  const { budget, objective, frame, signal } = request;
  const champion = ({ variant, graph, candidate }: Start): Champion => ({
    variant,
    render: (wanted) => new Generator(graph, { ...request, frame: wanted }).kernel(candidate),
  });
  const starts = startingPoints(request);
  const seconds = "seconds" in budget ? budget.seconds : budget.evaluations / 1000;
  if (seconds <= 0) {
    const champions = [champion(starts[0])];
    return { champions, evaluations: 0, accepted: 0, faults: 0, aborted: false };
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
    const { champions, timing, tally } = await search(request, starts, harness);
    return {
      champions: champions.map((entrant) => ({ ...champion(entrant), cycles: entrant.cycles })),
      timing,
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
