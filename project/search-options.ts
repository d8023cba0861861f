/** The options that steer the searches of `tune` and `lib`, and the build that they ask for. */

import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Budget, type Objective, secondsOf } from "../optimizer/request.js";
import { type Built, build } from "./build/build.js";
import type { Search } from "./command-line.js";
import type { Events } from "./project.js";
import type { Recipe } from "./recipe.js";
import { homeOf } from "./store/store.js";

export const MAX_SEED = 2 ** 32 - 1;

export interface SearchOptions {
  /** The budget of each function. */
  readonly seconds?: number;
  /** In place of `seconds`. */
  readonly evaluations?: number;
  readonly seed?: number;
  readonly objective?: Objective;
  readonly jobs?: number;
  readonly signal?: AbortSignal;
}

export function searchOf(options: SearchOptions, defaultSeconds: number): Search {
  const { seconds = defaultSeconds, evaluations, seed, objective = "balanced", jobs } = options;
  const budget = evaluations === undefined ? { seconds } : { evaluations };
  // Without a search the seed plays no part, and a fixed one keeps the files reproducible.
  return { budget, objective, seed: seed ?? (secondsOf(budget) > 0 ? randomInt(MAX_SEED) : 0), jobs };
}

export interface CommandBuild extends Search {
  readonly out: string;
  readonly otherBudget: Budget;
  readonly compare: boolean;
  readonly signal?: AbortSignal;
}

/** Builds recipes that have records, each under its name. */
export function buildRecorded(
  recipes: ReadonlyMap<string, Recipe>,
  options: CommandBuild,
  events: Events,
): Promise<Built> {
  const { out, budget, otherBudget, objective } = options;
  const parts = [...recipes].map(([name, recipe], index) => ({
    index,
    name,
    recipe,
    budget,
    otherBudget,
    objective,
    minGain: 0,
  }));
  const time = secondsOf(budget) + secondsOf(otherBudget) === 0 ? 0 : undefined;
  return build({ folder: out, parts }, { ...options, time }, events);
}

/** The files of a recipe that has just been built, the record last, and that record's summary. */
export function delivered<Summary>(out: string, { paths, jobs }: Recipe): { files: string[]; summary: Summary } {
  const files = [...paths, homeOf(jobs[0])].map((path) => join(out, path));
  const { functions: _, ...summary } = JSON.parse(readFileSync(files[files.length - 1], "utf8"));
  return { files, summary };
}
