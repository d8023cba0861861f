/** Runs the optimizer for one function of a project, and makes stored results of its champions. */

import { hintFor } from "../../ir/hint.js";
import type { InstructionSet } from "../../ir/kernel.js";
import { isLaneVariant } from "../../ir/lanes.js";
import type { Variant } from "../../ir/program.js";
import { type Champion, type Tuned, type TuneRequest, tune } from "../../optimizer/index.js";
import { version } from "../../system/version.js";
import { frameOf, type KernelJob } from "../recipe.js";
import { newResult } from "../store/format.js";
import type { StoredResult, StoredSearch } from "../store/stored.js";

/** Without a budget, it gives the starting point. */
export function searchJob(
  job: KernelJob,
  variants: readonly Variant[],
  instructionSet: InstructionSet,
  settings: Partial<TuneRequest> = {},
): Promise<Tuned> {
  const inPlace = (job.contract as { inPlace?: boolean }).inPlace ?? true;
  const problem = { arguments: job.arguments, inPlace, variants, instructionSet, frame: frameOf(job) };
  return tune({ ...problem, budget: { seconds: 0 }, seed: 0, objective: "balanced", ...settings });
}

export function resultOf(job: KernelJob, { variant, render, state }: Champion, search?: StoredSearch): StoredResult {
  const kernel = render(frameOf(job));
  const hint = hintFor(variant, kernel);
  return newResult({
    instructionSet: kernel.instructionSet,
    fieldsmith: version,
    variant: variant.name,
    search,
    kernel,
    // A plan stands for the program of a batch, which is many times as long.
    program: isLaneVariant(variant) && variant.hint !== undefined ? undefined : variant.program,
    hint: hint === variant.program ? undefined : hint,
    state: search && state,
  });
}
