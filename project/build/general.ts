/** The code for CPUs that have not raced: which functions get a search for it, and which of the finalists is kept. */

import { hasModels, type Modelled, modelCycles, modelText } from "../../optimizer/model/mca.js";
import type { KernelJob } from "../recipe.js";
import { generalLosses } from "../store/choice.js";
import type { StoredRace, StoredResult } from "../store/stored.js";
import type { Task } from "./plan.js";

/** A shorter budget is all needed for the CPU at hand. */
const FEWEST_SECONDS = 4;
/** Code that no CPU chose makes a header longer, so it has to gain at least this. */
const LEAST_GAIN = 0.02;

/** Every modelled core has ADX, so only that code is tuned for them. */
export function wantsGeneral(job: KernelJob, { set, seconds }: Task): boolean {
  return job.hot && !job.forOneCpu && set === "adx" && seconds >= FEWEST_SECONDS && hasModels();
}

export function modelled(results: readonly StoredResult[]): Record<string, Modelled> {
  const figures = modelCycles(results.map(({ kernel }) => modelText(kernel.instructions)));
  return Object.fromEntries(results.map(({ id }, i) => [id, figures[i]]));
}

/** The newcomers that would make clearly better general code than any result that is kept anyway, best first. */
export function generalWinners(
  races: readonly StoredRace[],
  kept: readonly StoredResult[],
  newcomers: readonly StoredResult[],
  minGain: number,
): StoredResult[] {
  const lossOf = generalLosses(races, [...kept, ...newcomers]);
  // A loss is the sum of a measured and a modelled one, so it is twice the mean.
  const limit = Math.min(...kept.map(lossOf)) - 2 * Math.log1p(Math.max(minGain, LEAST_GAIN));
  return newcomers.filter((result) => lossOf(result) < limit).sort((a, b) => lossOf(a) - lossOf(b));
}
