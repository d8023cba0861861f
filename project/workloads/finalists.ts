/** Races the finalists for a kernel inside the primitives that call it. */

import type { InstructionSet } from "../../ir/kernel.js";
import { hostCpu, type Race } from "../../optimizer/index.js";
import { LEAST_BUSY_NOISE, LEAST_NOISE, MOST_QUIET_NOISE } from "../../optimizer/timing/heats.js";
import type { Workplace } from "../build/commit.js";
import { calmest } from "../build/contest.js";
import { announced } from "../build/hush.js";
import { claimOf } from "../printing.js";
import type { Events } from "../project.js";
import type { KernelJob } from "../recipe.js";
import type { StoredResult } from "../store/stored.js";
import type { Ledger } from "../verify/ledger.js";
import { courseOf, type Subject } from "./course.js";
import { type Course, racePatches, shareOf, type Timing } from "./timer.js";

export interface Verdict extends Pick<Race, "noise" | "quiet"> {
  /** By contestant, its time over the first's, in terms of the part that was raced. Infinite for a wrong output. */
  readonly ratios: readonly number[];
}

export interface Venue extends Workplace {
  readonly primitives?: readonly Subject[];
  readonly signal: AbortSignal;
  readonly events: Events;
}

/** With less of the time than this, a kernel's gain is lost in the noise of the whole. */
const LEAST_SHARE = 0.05;
const SECONDS_EACH = 0.1;
const MOST_PATIENCE_SECONDS = 1;

/**
 * A part that takes half of the time must gain 2% for the whole to gain 1%. So gains and noise are both divided by
 * `share`, which is the sum of the part's shares in the timings.
 */
export function undiluted(timings: readonly Timing[], share: number): Verdict {
  const total = (figure: (timing: Timing) => number) => timings.reduce((sum, each) => sum + figure(each), 0);
  const least = timings.every(({ alone }) => alone) ? LEAST_NOISE : LEAST_BUSY_NOISE;
  const noise = Math.max(least, Math.hypot(...timings.map((timing) => timing.noise)) / share);
  const ratios = timings[0].cycles.map((_, i) =>
    Math.exp(total(({ cycles }) => Math.log(cycles[i] / cycles[0])) / share),
  );
  return { ratios, noise, quiet: noise <= MOST_QUIET_NOISE };
}

/** `seconds` is for each course. A noisy race is repeated for up to `patienceSeconds`. */
export function raceCourses(
  folder: string,
  courses: readonly Course[],
  { share, seconds, patienceSeconds }: { share: number; seconds: number; patienceSeconds: number },
): Verdict & { readonly timings: readonly Timing[] } {
  const deadline = performance.now() + 1000 * patienceSeconds;
  const race = () => {
    const timings = courses.map((course) => racePatches(course, seconds));
    return { ...undiluted(timings, share), timings };
  };
  return calmest(
    (again) => announced(folder, again ? 0 : seconds * courses.length, race),
    () => performance.now() < deadline,
  );
}

/** In each primitive that spends time in the kernel: with this CPU's vectors, or else as on a CPU that has none. */
async function coursesFor(
  job: KernelJob,
  finalists: readonly StoredResult[],
  subjects: readonly Subject[],
  ledger: Ledger,
) {
  const kernels = finalists.map(({ kernel }) => kernel);
  const [own, [best]] = [kernels[0].instructionSet, hostCpu().instructionSets];
  const found: { course: Course; share: number }[] = [];
  for (const subject of subjects) {
    const all = subject.recipe.workloads.kernels;
    const workloads = all.find((kernel) => kernel.job.symbol === job.symbol)?.workloads ?? [];
    const usesBest = own !== "baseline" && all.some((kernel) => kernel.job.instructionSets.includes(best));
    for (const set of new Set<InstructionSet>(workloads.length === 0 ? [] : [usesBest ? best : own, own])) {
      const course = await courseOf(subject, ledger, set, { job, kernels }, workloads);
      const share = shareOf(course);
      if (share < LEAST_SHARE) continue;
      found.push({ course, share });
      break;
    }
  }
  return found;
}

/**
 * The race, with the entrants' scores as the primitives see them. The first entrant keeps its score, and one that is
 * refused or wrong gets an infinite one. It is unchanged for a kernel that takes little of any primitive's time.
 */
export async function judgedInPrimitives<R extends Race>(
  race: R,
  job: KernelJob,
  entrants: readonly StoredResult[],
  { primitives, ledger, folder, events, signal, cores }: Venue,
): Promise<R> {
  const subjects = primitives ?? [];
  const isCalled = ({ recipe }: Subject) =>
    recipe.workloads.kernels.some((kernel) => kernel.job.symbol === job.symbol && kernel.workloads.length > 0);
  if (entrants.length < 2 || !subjects.some(isCalled)) return race;
  const label = `${job.symbol} ${entrants[0].instructionSet}`;
  const refusals = await ledger.refusalsOf(
    entrants.map((result) => claimOf(job, result)),
    cores,
  );
  for (const refusal of refusals.filter(Boolean))
    events.warn(`${label}: the checker refused a candidate, which is dropped: ${refusal}`);
  if (refusals[0] !== undefined) return race;
  const finalists = entrants.filter((_, i) => refusals[i] === undefined);
  const found = await coursesFor(job, finalists, subjects, ledger);
  if (found.length === 0) return race;

  const courses = found.map(({ course }) => course);
  const { ratios, noise, quiet } = raceCourses(folder, courses, {
    share: found.reduce((sum, { share }) => sum + share, 0),
    seconds: (SECONDS_EACH * finalists.length) / courses.length,
    patienceSeconds: signal.aborted ? 0 : MOST_PATIENCE_SECONDS,
  });
  if (!ratios.every(Number.isFinite)) events.warn(`${label}: a candidate changes a primitive's output, and is dropped`);
  const scores = race.scores.map((score, i) =>
    i < entrants.length ? race.scores[0] * (ratios[finalists.indexOf(entrants[i])] ?? Number.POSITIVE_INFINITY) : score,
  );
  return { ...race, scores, noise, quiet };
}
