/** What `tune` takes and gives. */

import type { Frame, InstructionSet, Kernel } from "../ir/kernel.js";
import type { Argument, Program, Variant } from "../ir/program.js";

/** "balanced" minimises the geometric mean of latency and throughput. */
export type Objective = "balanced" | "latency" | "throughput";

/** A budget of 0 gives the starting point: it is the same on every machine, and nothing is run or timed. */
export type Budget = { readonly seconds: number } | { readonly evaluations: number };

/** About as many as one core times. */
export const EVALUATIONS_PER_SECOND = 4000;

/** What a budget is expected to take. */
export const secondsOf = (budget: Budget): number =>
  "seconds" in budget ? budget.seconds : budget.evaluations / EVALUATIONS_PER_SECOND;

export function scaled(budget: Budget, factor: number): Budget {
  return "seconds" in budget
    ? { seconds: budget.seconds * factor }
    : { evaluations: Math.ceil(budget.evaluations * factor) };
}

/** Core cycles a call. Latency is for calls that depend on each other, throughput for calls that do not. */
export interface Cycles {
  readonly latency: number;
  readonly throughput: number;
}

/** The hardware cycle counter, or the time-stamp counter calibrated against a chain of multiplications. */
export type Clock = "counters" | "tsc";

export interface Progress {
  readonly phase: "bets" | "run" | "final" | "general";
  /** The share of the budget that is spent, from 0 to 1. */
  readonly fraction: number;
  readonly evaluations: number;
  readonly variant: string;
  readonly start: Cycles;
  readonly best: Cycles;
}

/** Plain JSON. Its members are the optimizer's own business. */
export interface SearchState {
  readonly version: number;
  readonly variant: string;
  /** A fingerprint of the lowered program. */
  readonly graph: string;
  readonly savedRegisters: number;
  readonly schedule: string;
}

/** The outcome of an earlier search, on any CPU. */
export interface Earlier {
  /** A champion's `state`, as it was read back. It is validated here. */
  readonly state: unknown;
  /**
   * That champion's `variant.program`, which is used if no variant of the request is the same any more. Pass it only
   * if it meets the contract, or the search may be spent on code that the checker refuses.
   */
  readonly program?: Program;
  /** The hint that went with that program, if its variant had one. It is only handed back. */
  readonly hint?: unknown;
}

/** A point of a search's convergence: the best score so far, in cycles. */
export interface Milestone {
  readonly seconds: number;
  readonly evaluations: number;
  readonly cycles: number;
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
  /** Raced with the starting points. The best of them is among the champions, whatever the search finds. */
  readonly earlier?: readonly Earlier[];
  /** Whether the last part of the budget goes to code for a mix of cores. Only scalar code has models for that. */
  readonly general?: boolean;
  /** How many cores to search on. The default is all that this process may use, or one for a very short search. */
  readonly jobs?: number;
  /** Called when there is a new best, a few times a second at most. The search waits for it. */
  readonly onCheckpoint?: (best: Champion, history: readonly Milestone[]) => void | Promise<void>;
  /** Called about twenty times a second. */
  readonly onProgress?: (progress: Progress) => void;
  /** Ends the search early. The result is then the best so far. */
  readonly signal?: AbortSignal;
}

export interface Champion {
  readonly variant: Variant;
  /** The same schedule and choices, with registers allocated for that frame. */
  render(frame: Frame): Kernel;
  /** For `earlier`. */
  readonly state?: SearchState;
  /** Absent when the budget is 0. */
  readonly cycles?: Cycles;
}

export interface Timing {
  readonly clock: Clock;
  /** Of the starting point, from the same race as the champions' cycles. */
  readonly start: Cycles;
  /** False when the core was shared or the timings did not agree, so that the figures are less exact. */
  readonly quiet: boolean;
  readonly seconds: number;
  /** How many cores the search had. */
  readonly jobs?: number;
}

export interface Tuned {
  /** Best first, and never empty. The starting point is among them. */
  readonly champions: readonly Champion[];
  /** The best for a mix of cores, best first, if the request asked for them. */
  readonly generalists?: readonly Champion[];
  /** Absent when the budget is 0. */
  readonly timing?: Timing;
  /** Distinct candidates that were timed. */
  readonly evaluations: number;
  /** Mutants that replaced their parent. */
  readonly accepted: number;
  /** Mutants that were dropped because they crashed or gave a wrong output: a bug in the code generator. */
  readonly faults: number;
  readonly aborted: boolean;
  /** At most 32 points, from the starting point on. Absent when the budget is 0. */
  readonly history?: readonly Milestone[];
  /** The members of `earlier` that could not be used, each with a reason that completes "not resumed, because". */
  readonly rejected?: readonly { readonly index: number; readonly reason: string }[];
}

export function score(cycles: Cycles, objective: Objective): number {
  return objective === "balanced" ? Math.sqrt(cycles.latency * cycles.throughput) : cycles[objective];
}
