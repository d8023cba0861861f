/** A manifest as a project. */

import { canonical } from "../../ir/json.js";
import { primitives } from "../../primitives/index.js";
import { inOrder } from "../../system/concurrently.js";
import { badInput } from "../../system/failure.js";
import type { Part, Project } from "../project.js";
import { frameOf, type KernelJob } from "../recipe.js";
import { tableRecipe } from "./field-table.js";
import type { Manifest } from "./manifest.js";

export async function partOf(manifest: Manifest, index: number): Promise<Part> {
  const entry = manifest.entries[index];
  const own = await (entry.kind === "field" ? tableRecipe(manifest, entry) : primitives[entry.name]());
  const recipe = (entry.kind === "primitive" && entry.msvc && own.withMsvcFile?.()) || own;
  return { index, name: entry.name, ...entry.effort, recipe };
}

/** Also checks that the tables agree on the functions that they share. */
export async function projectOf(manifest: Manifest): Promise<Project> {
  const { entries, path: file, folder } = manifest;
  const parts = await inOrder([...entries.keys()], (index) => partOf(manifest, index));
  const identity = (job: KernelJob) => canonical([job.symbol, job.contract, frameOf(job), job.instructionSets]);
  const first = new Map<string, { job: KernelJob; line: number }>();
  for (const { index, recipe } of parts) {
    const { line } = entries[index];
    for (const job of recipe.jobs) {
      const other = first.get(job.symbol.toLowerCase()) ?? { job, line };
      first.set(job.symbol.toLowerCase(), other);
      if (other.job === job || identity(other.job) === identity(job)) continue;
      const clash = `the table on line ${other.line} has a different function named ${job.symbol}`;
      throw badInput(`${clash}; give a field another name`, { file, line });
    }
  }
  return { folder, parts, manifest };
}
