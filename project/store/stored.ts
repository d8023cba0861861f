/** What is kept about each function, whichever command tuned it. None of it is trusted. */

import type { InstructionSet, Kernel } from "../../ir/kernel.js";
import type { Program } from "../../ir/program.js";
import type { Modelled } from "../../optimizer/model/mca.js";
import type { Clock, Cycles, Objective } from "../../optimizer/request.js";
import type { AnyContract } from "../recipe.js";

/** The `cpu` of a race whose microarchitecture was not stored. It gives way to the first race that times its winner. */
export const UNRECORDED_CPU = "unrecorded";

/** A point of a search's convergence: the best score so far. */
export type HistoryPoint = readonly [seconds: number, cycles: number];

export interface StoredSearch {
  /** The microarchitecture, such as "zen3". */
  readonly cpu: string;
  readonly clock: Clock;
  readonly seed: number;
  readonly objective: Objective;
  readonly seconds: number;
  readonly evaluations?: number;
  readonly history: readonly HistoryPoint[];
}

export interface StoredResult {
  /** What races call it. */
  readonly id: string;
  readonly instructionSet: InstructionSet;
  /** The release that found it. */
  readonly fieldsmith: string;
  readonly variant: string;
  /** Absent for a starting point. */
  readonly search?: StoredSearch;
  /** Of the kernel's instructions and constants. */
  readonly sha256: string;
  readonly kernel: Kernel;
  /** The word program that the code implements, with ghost words. Absent where only a plan was kept. */
  readonly program?: Program;
  /** What helps the checker to its proof, if that is not the program. */
  readonly hint?: unknown;
  /** Lets a search go on from here. */
  readonly state?: unknown;
}

/** The last race, on one microarchitecture, of the results for one instruction set. All its figures are comparable. */
export interface StoredRace {
  readonly cpu: string;
  /** The processor's own name for itself. */
  readonly model: string;
  readonly instructionSet: InstructionSet;
  /** Counts this CPU's races, so that a merge can tell which is later. */
  readonly generation: number;
  readonly clock: Clock;
  readonly objective: Objective;
  readonly quiet: boolean;
  /** The id of the result that this CPU runs. */
  readonly winner: string;
  /** The mean over the callers, by id. It may lack results that were merged in later, and name ones that are gone. */
  readonly cycles: Readonly<Record<string, Cycles>>;
  /** The winner in its slowest caller. Absent where it was timed from one loop. */
  readonly worst?: Cycles;
  /** The id of code that was tuned for a mix of cores, if that is kept beside the winner. */
  readonly general?: string;
  /** What llvm-mca makes of the results, by id. */
  readonly modelled?: Readonly<Record<string, Modelled>>;
  /** The search's starting point. */
  readonly start?: Cycles;
  /** The search before the race, whether or not its code won. */
  readonly effort?: { readonly seconds: number; readonly evaluations: number; readonly interrupted: boolean };
  /** The portable C under the best compiler. */
  readonly compiled?: { readonly compiler: string; readonly variant?: string; readonly cycles: Cycles };
}

export interface StoredFunction {
  readonly symbol: string;
  readonly contract: AnyContract;
  readonly contractText: readonly string[];
  /** What the portable C is printed from, with the ghost words that its proof needs. */
  readonly portable?: Program;
  /** The plan that proves a formula's portable program. */
  readonly portableHint?: unknown;
  /** The winner and the general code of each race, and a starting point for each instruction set that has no race. */
  readonly results: readonly StoredResult[];
  readonly races: readonly StoredRace[];
}
