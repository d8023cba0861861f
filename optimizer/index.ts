/** Turns word programs into fast x86-64 code. Nothing here is trusted: only the checker says "certified". */

import { isLaneVariant, raceArguments } from "../ir/lanes.js";
import { usableCores } from "./cpu.js";
import { hostMicroarchitecture, requireRunnable } from "./host.js";
import { secondsOf, type Tuned, type TuneRequest } from "./request.js";
import { WorkerRunner } from "./search/crew.js";
import { searchBoth } from "./search/general.js";
import { problemOf, startingPoints, suitedVariants } from "./search/starts.js";
import { championOf, resume } from "./state.js";
import { Harness, type LinkedFunction } from "./timing/harness.js";
import type { Measurement } from "./timing/stopwatch.js";
import { CORE_COSTS, generalCosts } from "./x86/costs.js";

export { type Cpu, hostCpu, hostMicroarchitecture } from "./host.js";
export { type Contestant, isClearGain, type Race, type RaceRequest, raceKernels } from "./race.js";
export * from "./request.js";
export { cycleFloor } from "./x86/floor.js";
export type { LinkedFunction, Measurement };
export { raceArguments, usableCores };

const MOST_PATIENCE_SECONDS = 0.25;
/** A thread needs about a second to start and to compile the code generator. */
const FEWEST_SECONDS_FOR_CREW = 3;

export async function tune(asked: TuneRequest): Promise<Tuned> {
  const { budget, objective, frame, signal } = asked;
  const seconds = secondsOf(budget);
  const general = generalCosts(asked.instructionSet);
  const costs = (seconds > 0 && CORE_COSTS.get(hostMicroarchitecture())) || general;
  const request = { ...asked, arguments: raceArguments(asked.variants[0], asked.arguments), costs };
  // Only timing can tell how a batch is best split between lanes and words, so without it the best guess stands.
  const [first] = suitedVariants(asked);
  const isSettled = seconds <= 0 && !asked.earlier?.length && isLaneVariant(first) && first.hint !== undefined;
  const starts = startingPoints(isSettled ? { ...request, variants: [first] } : request);
  const outcomes = (request.earlier ?? []).map((earlier) => resume(earlier, request, starts));
  const resumed = outcomes.filter((outcome) => typeof outcome !== "string");
  const rejected = outcomes.flatMap((reason, index) => (typeof reason === "string" ? [{ index, reason }] : []));
  if (seconds <= 0) {
    const champions = [...resumed, starts[0]].map(championOf);
    return { champions, evaluations: 0, accepted: 0, faults: 0, aborted: false, rejected };
  }

  requireRunnable(request.instructionSet);
  // On every core the starting point, which the result must not be slower than, is the code of a budget of 0.
  if (costs !== general) starts.unshift(startingPoints({ ...request, costs: general })[0]);
  const patienceSeconds = Math.min(MOST_PATIENCE_SECONDS, seconds / 20);
  const options = { arguments: request.arguments, convention: frame.convention, objective, patienceSeconds };
  const harness = new Harness(options);
  const abort = new Uint8Array(new SharedArrayBuffer(1));
  const stop = () => Atomics.store(abort, 0, 1);
  const crew: WorkerRunner[] = [];
  try {
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    const briefing = { problem: problemOf(request), harness: { ...options, quietRatio: harness.quietRatio }, abort };
    const jobs = request.jobs ?? (seconds < FEWEST_SECONDS_FOR_CREW ? 1 : usableCores());
    while (crew.length + 1 < jobs) crew.push(new WorkerRunner(briefing));
    const found = await searchBoth(request, starts, harness, { resumed, crew });
    const { champions, generalists, timing, tally, history } = found;
    return {
      champions: champions.map(championOf),
      generalists: generalists?.map(championOf),
      timing: { ...timing, jobs },
      history,
      rejected,
      evaluations: tally.evaluations,
      accepted: tally.accepted,
      faults: tally.faults,
      aborted: signal?.aborted === true,
    };
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
    harness.close();
    await Promise.all(crew.map((runner) => runner.close()));
  }
}
