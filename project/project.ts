/** A folder, and the recipes whose files go into it. */

import type { Budget, Objective, Progress } from "../optimizer/request.js";
import type { Manifest } from "./manifest/manifest.js";
import type { Recipe } from "./recipe.js";

export interface Effort {
  /** For each hot function, and for each other one. */
  readonly budget: Budget;
  readonly otherBudget: Budget;
  readonly objective: Objective;
  /** The least gain, as a fraction, for which a CPU gives up the code that it has. */
  readonly minGain: number;
}

export interface Part extends Effort {
  /** Its place among the project's parts. */
  readonly index: number;
  readonly name: string;
  readonly recipe: Recipe;
}

export interface Project {
  readonly folder: string;
  readonly parts: readonly Part[];
  /** Absent where the recipes come from a command's options, or from a record. */
  readonly manifest?: Manifest;
}

export interface SearchWatcher {
  update(progress: Progress): void;
  stop(): void;
}

/** What a caller hears while work goes on. */
export interface Events {
  /** Something that the user should know, though the work goes on. */
  warn(message: string): void;
  /** How the work is going. */
  tell?(message: string): void;
  /** A prime has been read. */
  prime?(modulus: bigint): void;
  /** A search begins that has no other beside it. */
  search?(label: string, objective: Objective, seconds: number): SearchWatcher | undefined;
}

export function partsWith(parts: readonly Part[], symbols: readonly string[]): Part[] {
  return parts.filter(({ recipe }) => recipe.jobs.some(({ symbol }) => symbols.includes(symbol)));
}

export function tellPrimes(parts: readonly Part[], events: Events): void {
  for (const { recipe } of parts) if (recipe.field) events.prime?.(recipe.field.modulus);
}

/** Portable code alone is proved, and never certified. */
export const hasAssembly = (parts: readonly Part[]): boolean =>
  parts.some(({ recipe }) => recipe.jobs.some(({ instructionSets }) => instructionSets.length > 0));
