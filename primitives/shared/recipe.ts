/** The recipe of a primitive's header, from its library, its public declarations and its kernels. */

import { embeddedFunctions } from "../../emitter/kernels.js";
import { describe, synthesize } from "../../fields/contracts.js";
import { divstepKernels } from "../../fields/inversion.js";
import type { LibraryChoice } from "../../ir/procedure.js";
import type { KernelJob, Recipe } from "../../project/recipe.js";
import { compiledLibrary } from "../../project/recipes/glue.js";
import { msvcFile, msvcPath } from "../../project/recipes/msvc.js";
import type { Trial } from "../../project/self-test/driver.js";
import { implementationsOf, selfTest as runSelfTest } from "../../project/self-test/run.js";
import { tunedNumbers } from "../../project/store/lengths.js";
import type { Workload, Workloads } from "../../project/workloads/workload.js";
import { version } from "../../system/version.js";
import { primitiveApi, primitiveHeader, privatePrefix } from "./header.js";

/** Calls of every public function, with their right answers. */
export type SelfTest = () => Pick<Trial, "calls" | "wrappers">;

export interface Primitive {
  /** The header is include/fieldsmith/NAME.h. */
  readonly name: string;
  /** The first paragraphs of the opening comment. */
  readonly title: readonly string[];
  /** Its library in coq/Libraries.v, whose functions primitives/NAME/api.h declares. */
  readonly library: LibraryChoice;
  /** By the names of their routines. */
  readonly kernels: Readonly<Record<string, KernelJob>>;
  readonly selfTest: SelfTest;
  readonly timing: Timing;
}

/** How `retune` times the whole primitive. */
export interface Timing extends Partial<Pick<Workloads, "choices" | "variables" | "preparation">> {
  /** Each with a pattern for the keys of the kernels that are tuned for it. */
  readonly workloads: readonly (Workload & { readonly kernels: RegExp })[];
}

export function primitiveRecipe(primitive: Primitive, hasMsvcFile = false): Recipe {
  const { name, title, library, kernels, selfTest, timing } = primitive;
  const { workloads, choices = [], ...needs } = timing;
  const timed = Object.entries(kernels).map(([key, job]) => ({
    job,
    key,
    workloads: workloads.filter((workload) => workload.kernels.test(key)),
  }));
  const origin = `Written by Fieldsmith ${version} from primitives/${name}. Do not edit: \`fieldsmith retune\` makes it.`;
  const [path, prefix, api] = [`include/fieldsmith/${name}.h`, privatePrefix(name), primitiveApi(name)];
  return {
    jobs: Object.values(kernels),
    paths: [path, ...(hasMsvcFile ? [msvcPath(path)] : [])],
    withMsvcFile: () => primitiveRecipe(primitive, true),
    workloads: { name, prefix, library, api, kernels: timed, choices, ...needs },
    print: async (codeOf, _, lengths) => {
      const numbers = tunedNumbers(choices, lengths);
      const code = Object.entries(kernels).map(([key, job]) => codeOf(job, key));
      const compiled = await compiledLibrary(prefix, library, code, numbers);
      const printed = primitiveHeader({
        name,
        title: [...title, origin],
        api,
        kernels: code,
        numbers,
        library: compiled,
        hasMsvcFile,
      });
      const trial = () => ({
        file: path,
        text: printed.text,
        reporter: `fieldsmith_${name}_implementation`,
        ...selfTest(),
      });
      const tried = () => runSelfTest(trial(), implementationsOf(code, numbers));
      const header = { path, ...printed, functions: embeddedFunctions(prefix, code), selfTest: tried };
      return hasMsvcFile ? [header, msvcFile(header, origin)] : [header];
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

/** The kernels of `invert_words`. The batch is the same for every prime, so the curves share it. */
export async function inversionJobs(curve: string, modulus: bigint): Promise<Record<string, KernelJob>> {
  const { divsteps, divsteps_fg: exact, divsteps_de: modular, divsteps_reduce: reduction } = divstepKernels(modulus);
  return {
    divsteps: await scalarJob("curve_divsteps", divsteps),
    divsteps_fg: await scalarJob(`${curve}_divsteps_fg`, exact),
    divsteps_de: await scalarJob(`${curve}_divsteps_de`, modular),
    divsteps_reduce: await scalarJob(`${curve}_divsteps_reduce`, reduction),
  };
}
