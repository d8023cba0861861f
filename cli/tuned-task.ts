/** One function from its task to certified assembly and its record, for the command `tune` and for the API. */

import { badInput } from "../system/failure.js";
import { certifiedKernel, type KernelRequest, requireAssemblers } from "./certified-kernel.js";
import { commandText } from "./field-options.js";
import { provableVariants } from "./provable-variants.js";
import { isSearching, type Search, searchArguments } from "./search-options.js";
import { type TargetOptions, targetArguments, targetOf } from "./target-options.js";
import type { Task } from "./tasks.js";
import { assemblyForms, resultRecord } from "./tuned-files.js";

/** Finds out before the first search what would stop any of them. */
export async function requireTunable(tasks: readonly Task[], search: Search, options: TargetOptions): Promise<void> {
  if (options.baseline && tasks.some(({ contract }) => contract.kind === "lanes")) {
    throw badInput("operations in four lanes need AVX2, so they do not go with --baseline");
  }
  if (isSearching(search.budget)) await requireAssemblers();
}

export async function tuneTask(
  task: Task,
  search: Search,
  options: TargetOptions & { readonly alias?: boolean },
  control: Pick<KernelRequest, "signal" | "onProgress">,
) {
  const target = targetOf(options);
  const settings = [...(options.alias ? [] : ["--no-alias"]), ...targetArguments(target), ...searchArguments(search)];
  const command = commandText(["tune", ...task.commandArguments, ...settings]);
  const result = await certifiedKernel({
    ...task,
    ...target,
    ...(task.contract.kind === "lanes" && { instructionSet: "avx2" }),
    ...control,
    variants: await provableVariants(task),
    search,
    forms: (kernel, champion) => assemblyForms(task, kernel, champion.variant, command),
  });
  return { result, record: resultRecord(task, result, search, command) };
}
