/**
 * What a table of the manifest stands for: functions to tune, and files that are printed from their stored results.
 * `verify` loads recipes too, so loading one and printing with it must be quick, must give the same text on every
 * machine, and must call no template.
 */

import type { HeaderKernel } from "../emitter/c/library/print.js";
import type { FieldChoice } from "../fields/contracts.js";
import type { Frame, InstructionSet } from "../ir/kernel.js";
import type { Argument, Variant } from "../ir/program.js";

/** As the checker's `certify` reads it. */
export type AnyContract = { readonly kind: string };

/** One function. Recipes may share it: jobs of one symbol must have one contract, and are tuned and stored once. */
export interface KernelJob {
  /** `x25519_ladder_step`. Its implementations are `x25519_ladder_step_adx` and so on. */
  readonly symbol: string;
  readonly contract: AnyContract;
  /** As the C declares them. */
  readonly arguments: readonly Argument[];
  /** The contract in words. */
  readonly text: readonly string[];
  /** One implementation is stored for each. Empty for a function that stays in C. */
  readonly instructionSets: readonly InstructionSet[];
  /** A "hot" function gets its table's `budget`, and any other its `other_budget`. */
  readonly hot: boolean;
  /** System V with a red zone, when absent. */
  readonly frame?: Frame;
  /** Whether it has portable C. When absent, all but vector code has. */
  readonly portable?: boolean;
  /** Calls the templates. The optimizer searches these, and the portable C is printed from one of them. */
  variants(): Promise<readonly Variant[]>;
}

export interface OutputFile {
  /** From the manifest's folder, with forward slashes. Ends in .h, .S or .asm. */
  readonly path: string;
  readonly text: string;
  /** Runs a header's public functions against big integers, before it is written. A mismatch is a failure. */
  selfTest?(): Promise<void>;
}

export interface Recipe {
  readonly jobs: readonly KernelJob[];
  /** The field, if the recipe prints a whole library of one. */
  readonly library?: Required<FieldChoice>;
  /**
   * `codeOf` gives a job's stored code, ready for `implementationsText`, under `name`: its symbol without the header's
   * prefix. Every assembly function in a file is certified before the file is written.
   */
  print(codeOf: (job: KernelJob, name: string) => HeaderKernel): readonly OutputFile[];
}
