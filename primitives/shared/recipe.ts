/** The recipe of a primitive's header, from its driver in primitives/ and its kernels. */

import { divstepKernels } from "../../emitter/c/divsteps.js";
import type { Insertions } from "../../emitter/c/driver.js";
import { chainBody } from "../../emitter/c/library/powers.js";

import { embeddedFunctions } from "../../emitter/c/library/print.js";

import { indented } from "../../emitter/c/text.js";
import type { KernelGroups } from "../../emitter/c/wiping.js";
import { describe, synthesize } from "../../fields/contracts.js";
import { exponentChain } from "../../fields/exponents.js";
import type { LibraryChoice } from "../../ir/procedure.js";
import type { KernelJob, Recipe } from "../../project/recipe.js";
import { compiledLibrary } from "../../project/recipes/glue.js";
import type { Trial } from "../../project/self-test/driver.js";
import { implementationsOf, selfTest as runSelfTest } from "../../project/self-test/run.js";
import { tunedNumbers } from "../../project/store/lengths.js";
import type { Workload, Workloads } from "../../project/workloads/workload.js";
import { version } from "../../system/version.js";
import { primitiveApi, primitiveHeader, primitiveHeaderText, privatePrefix } from "./header.js";

/** Calls of every public function, with their right answers. */
export type SelfTest = () => Pick<Trial, "calls" | "wrappers">;

export interface Primitive {
  /** primitives/NAME/driver.h becomes include/fieldsmith/NAME.h. */
  readonly name: string;
  /** The first paragraphs of the opening comment. */
  readonly title: readonly string[];
  /** Its library in coq/Libraries.v, whose functions primitives/NAME/api.h declares. Without one it has a driver. */
  readonly library?: LibraryChoice;
  /** By the names of their routines. */
  readonly kernels: Readonly<Record<string, KernelJob>>;
  /** For the driver's `#pragma fieldsmith KEY` lines. */
  readonly insertions?: Insertions;
  readonly stacks?: KernelGroups;
  readonly selfTest: SelfTest;
  readonly timing: Timing;
}

/** How `retune` times the whole primitive. */
export interface Timing extends Partial<Pick<Workloads, "choices" | "variables" | "preparation">> {
  /** Each with a pattern for the keys of the kernels that are tuned for it. */
  readonly workloads: readonly (Workload & { readonly kernels: RegExp })[];
}

export function primitiveRecipe({
  name,
  title,
  library,
  kernels,
  insertions = {},
  stacks,
  selfTest,
  timing,
}: Primitive): Recipe {
  const { workloads, choices = [], ...needs } = timing;
  const timed = Object.entries(kernels).map(([key, job]) => ({
    job,
    key,
    workloads: workloads.filter((workload) => workload.kernels.test(key)),
  }));
  const origin = `Written by Fieldsmith ${version} from primitives/${name}. Do not edit: \`fieldsmith retune\` makes it.`;
  const path = `include/fieldsmith/${name}.h`;
  return {
    jobs: Object.values(kernels),
    paths: [path],
    workloads: {
      name,
      prefix: privatePrefix(name),
      library: library && { choice: library, ...primitiveApi(name) },
      kernels: timed,
      choices,
      ...needs,
    },
    print: async (codeOf, _, lengths) => {
      const numbers = tunedNumbers(choices, lengths);
      const code = Object.entries(kernels).map(([key, job]) => codeOf(job, key));
      const header = { name, title: [...title, origin], kernels: code, numbers, insertions, stacks };
      const printed = library
        ? primitiveHeader(header, await compiledLibrary(privatePrefix(name), library, code, numbers))
        : { text: primitiveHeaderText(header) };
      const { text } = printed;
      const [path, reporter] = [`include/fieldsmith/${name}.h`, `fieldsmith_${name}_implementation`];
      const tried = () => runSelfTest({ file: path, text, reporter, ...selfTest() }, implementationsOf(code, numbers));
      return [{ path, ...printed, functions: embeddedFunctions(privatePrefix(name), code), selfTest: tried }];
    },
  };
}

/** A field operation or a formula, in ADX and baseline assembly and in portable C. */
export async function scalarJob(
  symbol: string,
  contract: Parameters<typeof synthesize>[0],
  { hot = false } = {},
): Promise<KernelJob> {
  const { arguments: args, text } = await describe(contract);
  const variants = async () => (await synthesize(contract)).variants;
  return { symbol, contract, arguments: args, text, instructionSets: ["adx", "baseline"], hot, variants };
}

/** The kernels of divsteps.h. The batch is the same for every prime, so the curves share it. */
export async function inversionJobs(curve: string, modulus: bigint): Promise<Record<string, KernelJob>> {
  const { divsteps, divsteps_fg: exact, divsteps_de: modular, divsteps_reduce: reduction } = divstepKernels(modulus);
  return {
    divsteps: await scalarJob("curve_divsteps", divsteps),
    divsteps_fg: await scalarJob(`${curve}_divsteps_fg`, exact),
    divsteps_de: await scalarJob(`${curve}_divsteps_de`, modular),
    divsteps_reduce: await scalarJob(`${curve}_divsteps_reduce`, reduction),
  };
}

/** The body of a function that sets `out` to a power of `a`, along a chain that the checker has confirmed. */
export async function powerText(exponent: bigint): Promise<string> {
  const body = chainBody(await exponentChain(exponent)).replaceAll("field_", "fs_");
  return indented(body.split("\n")).join("\n");
}
