/** Has the checker describe a header's library, and compile its glue for each set of kernels and options. */

import type { Build, GlueTarget } from "../../emitter/assembly/copies.js";
import { type CompiledLibrary, glueTargets } from "../../emitter/assembly/targets.js";
import type { LibraryKernel, TunedNumber } from "../../emitter/kernels.js";
import { routinesOf } from "../../emitter/kernels.js";
import type { LibraryChoice } from "../../ir/procedure.js";
import { compileGlue, describeLibraries } from "../../toolchain/library.js";

/** Those of the targets that have code for every kernel of their library. */
export async function buildsOf<Target extends GlueTarget>(targets: readonly Target[]): Promise<(Target & Build)[]> {
  const libraries = await describeLibraries(targets.map(({ library }) => library));
  const complete = targets
    .map((target, i) => ({ ...target, described: libraries[i] }))
    .filter(({ described, kernels }) =>
      [...described.routines.values()].every(
        ({ kind, name }) => kind === "procedure" || kernels.some((kernel) => kernel.name === name),
      ),
    );
  const glue = await compileGlue(complete);
  return complete.map((target, i) => ({ ...target, glue: glue[i] }));
}

export async function compiledLibrary(
  prefix: string,
  library: LibraryChoice,
  kernels: readonly LibraryKernel[],
  numbers: readonly TunedNumber[] = [],
): Promise<CompiledLibrary> {
  const targets = glueTargets(prefix, library, kernels, numbers);
  const libraries = await describeLibraries(targets.map((target) => target.library));
  for (const { kind, name } of libraries.flatMap(({ routines }) => [...routines.values()])) {
    if (kind === "kernel" && !kernels.flatMap(routinesOf).includes(name)) {
      throw new Error(`the library ${library.name} calls the kernel ${name}, which has no job`);
    }
  }
  return { portable: libraries[0], builds: await buildsOf(targets) };
}
