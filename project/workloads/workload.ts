/** What a primitive declares so that it can be timed whole. */

import type { PublicApi } from "../../emitter/c/procedures/stubs.js";
import type { LibraryChoice } from "../../ir/procedure.js";
import type { KernelJob } from "../recipe.js";

/** One call of a public function. */
export interface Workload {
  /** A C expression over `out`, `in` and `length`. It is 0 if the input is refused, and leaves its results in `out`. */
  readonly call: string;
  readonly length: number;
}

/** What a primitive does at some lengths. Every option must be right at all of them: only the speed may differ. */
export interface Choice {
  /** Its key in the stored results. */
  readonly name: string;
  /** The library finds the option's value in its option of this name, from the bit `shift` on. Choices may share a number. */
  readonly number: string;
  readonly shift: number;
  /** Values by name. */
  readonly options: Readonly<Record<string, number>>;
  /** The option of a CPU that has not been tuned. */
  readonly general: string;
  readonly workloads: readonly Workload[];
  /** The least part of the workloads in which two options differ. All of them, when absent. */
  readonly share?: number;
}

export interface Workloads {
  /** The primitive's. */
  readonly name: string;
  /** What its header's private names start with. */
  readonly prefix: string;
  /** Without the options that are tuned. */
  readonly library: LibraryChoice;
  readonly api: PublicApi;
  /** Each kernel, with its name in the header and the calls whose time it is tuned for. */
  readonly kernels: readonly { readonly job: KernelJob; readonly key: string; readonly workloads: Workload[] }[];
  /** Each is tuned after those before it, on which its speed may depend. */
  readonly choices: readonly Choice[];
  /** C for what the calls need: static variables, and statements that set them from `in`. */
  readonly variables?: string;
  readonly preparation?: string;
}
