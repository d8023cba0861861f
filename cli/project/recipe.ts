/**
 * What a table of the manifest stands for: functions to tune, and files that are printed from their stored results.
 * `verify` loads recipes too, so loading one and printing with it must be quick, must give the same text on every
 * machine, and must call no template.
 */

import type { HeaderKernel } from "../../emitter/library.js";
import type { Frame, InstructionSet, Kernel } from "../../ir/kernel.js";
import type { Argument, Variant } from "../../ir/program.js";
import type { Objective } from "../../optimizer/request.js";

/** As the checker's `certify` reads it. */
export type AnyContract = { readonly kind: string };

/** One function. Recipes may share it: jobs of one symbol must have one contract, and are tuned and stored once. */
export interface KernelJob {
  /** `x25519_ladder_step`. Its implementations are `x25519_ladder_step_adx` and so on. */
  readonly symbol: string;
  readonly contract: AnyContract;
  /** Races call the function with these, and pass each scalar's upper bound. */
  readonly arguments: readonly Argument[];
  /** The contract in words. */
  readonly text: readonly string[];
  /** One implementation is stored for each. Empty for a function that stays in C. */
  readonly instructionSets: readonly InstructionSet[];
  /** A "hot" function gets its table's `budget`, and any other its `other_budget`. */
  readonly hot: boolean;
  /** System V with a red zone, when absent. */
  readonly frame?: Frame;
  /** Calls the templates. The scalar optimizer searches these, and the portable C is printed from one of them. */
  variants?(): Promise<readonly Variant[]>;
  /** Takes the place of the scalar optimizer, for vector code and loops. Best first, and never empty. */
  search?(request: JobSearch): Promise<readonly Found[]>;
}

export interface JobSearch {
  readonly instructionSet: InstructionSet;
  /** 0 asks for the starting point: nothing may be run, and every machine must give the same. */
  readonly seconds: number;
  readonly seed: number;
  readonly objective: Objective;
  /** The `state` of earlier results and checkpoints, best first. They come from files, and may be anything. */
  readonly earlier: readonly unknown[];
  readonly signal?: AbortSignal;
  /** Saves a state, which comes back in `earlier` if the run is killed. */
  checkpoint(state: unknown): void;
}

/** A point of a search's convergence: the best score so far, in cycles. */
export type HistoryPoint = readonly [seconds: number, cycles: number];

export interface Found {
  readonly kernel: Kernel;
  readonly variant: string;
  /** The members that `certify` needs beside the contract and the object, such as `{ hint: program }`. JSON. */
  readonly proof: Readonly<Record<string, unknown>>;
  /** What a later search needs to go on from here. JSON. */
  readonly state?: unknown;
  readonly evaluations?: number;
  readonly history?: readonly HistoryPoint[];
}

export interface OutputFile {
  /** From the manifest's folder, with forward slashes. Ends in .h, .S or .asm. */
  readonly path: string;
  readonly text: string;
}

export interface Recipe {
  readonly jobs: readonly KernelJob[];
  /**
   * `codeOf` gives a job's stored code, ready for `implementationsText`, under `name`: its symbol without the header's
   * prefix. Every assembly function in a file is certified before the file is written.
   */
  print(codeOf: (job: KernelJob, name: string) => HeaderKernel): readonly OutputFile[];
}
