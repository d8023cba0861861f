/** What `tune` takes and gives. */

import type { Frame, InstructionSet, Kernel } from "../ir/kernel.js";
import type { Argument, Variant } from "../ir/program.js";

/** "balanced" minimises the geometric mean of latency and throughput. */
export type Objective = "balanced" | "latency" | "throughput";

/** A budget of 0 gives the starting point: it is the same on every machine, and nothing is run or timed. */
export type Budget = { readonly seconds: number } | { readonly evaluations: number };

/** Core cycles a call. Latency is for calls that depend on each other, throughput for calls that do not. */
export interface Cycles {
  readonly latency: number;
  readonly throughput: number;
}

/** The hardware cycle counter, or the time-stamp counter calibrated against a chain of multiplications. */
export type Clock = "counters" | "tsc";

export interface Progress {
  readonly phase: "bets" | "run" | "final";
  /** The share of the budget that is spent, from 0 to 1. */
  readonly fraction: number;
  readonly evaluations: number;
  readonly variant: string;
  readonly start: Cycles;
  readonly best: Cycles;
}

export interface TuneRequest {
  readonly arguments: readonly Argument[];
  /** Whether an output may start at the address of an input. */
  readonly inPlace: boolean;
  /** Best guess first. */
  readonly variants: readonly Variant[];
  readonly instructionSet: InstructionSet;
  /** The frame that candidates are timed in. */
  readonly frame: Frame;
  readonly budget: Budget;
  readonly seed: number;
  readonly objective: Objective;
  /** Called about twenty times a second. */
  readonly onProgress?: (progress: Progress) => void;
  /** Ends the search early. The result is then the best so far. */
  readonly signal?: AbortSignal;
}

export interface Champion {
  readonly variant: Variant;
  /** The same schedule and choices, with registers allocated for that frame. */
  render(frame: Frame): Kernel;
  /** Absent when the budget is 0. */
  readonly cycles?: Cycles;
}

export interface Timing {
  readonly clock: Clock;
  /** Of the starting point, from the same race as the champions' cycles. */
  readonly start: Cycles;
  /** False when the machine was too busy for the contention probe, so that the figures are less exact. */
  readonly quiet: boolean;
  readonly seconds: number;
}

export interface Tuned {
  /** Best first, and never empty. The starting point is among them. */
  readonly champions: readonly Champion[];
  /** Absent when the budget is 0. */
  readonly timing?: Timing;
  /** Distinct candidates that were timed. */
  readonly evaluations: number;
  /** Mutants that replaced their parent. */
  readonly accepted: number;
  /** Mutants that were dropped because they crashed or gave a wrong output: a bug in the code generator. */
  readonly faults: number;
  readonly aborted: boolean;
}

/** A request that cannot be served here, such as code that this CPU cannot run. The message is for the user. */
export class TuneError extends Error {
  override readonly name = "TuneError";
}

export function score(cycles: Cycles, objective: Objective): number {
  return objective === "balanced" ? Math.sqrt(cycles.latency * cycles.throughput) : cycles[objective];
}
