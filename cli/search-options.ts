/** The options that steer a search, shared by the commands that tune. */

import { randomInt } from "node:crypto";
import { type Command, Option } from "commander";
import type { Budget, Objective } from "../optimizer/request.js";
import { badInput, quoted } from "../system/failure.js";

export interface Search {
  readonly budget: Budget;
  readonly seed: number;
  readonly objective: Objective;
  /** How many cores to search on. All, if absent. */
  readonly jobs?: number;
}

/** As commander gives them. */
export interface SearchOptions {
  readonly time: string;
  readonly evals?: string;
  readonly seed?: string;
  readonly jobs?: string;
  readonly objective: Objective;
}

const secondsIn: Readonly<Record<string, number>> = { ms: 0.001, s: 1, sec: 1, m: 60, min: 60, h: 3600, d: 86_400 };
const maxDays = 7;
const maxJobs = 256;
const maxSeed = 2 ** 32 - 1;

/** "30s", "1.5m", "1h30m", or a bare number of seconds. */
export function parseSeconds(text: string): number {
  const compact = text.toLowerCase().replace(/(?<=[a-z])\s+|\s+(?=[a-z])/g, "");
  const withUnit = /^[\d.]+$/.test(compact) ? `${compact}s` : compact;
  const parts = [...withUnit.matchAll(/(\d+(?:\.\d+)?|\.\d+)(ms|sec|min|[smhd])/gy)];
  if (parts.length === 0 || parts.map(([part]) => part).join("") !== withUnit) {
    throw badInput(`--time needs a duration such as 0, 500ms, 30s, 5m or 1h30m, not ${quoted(text)}`);
  }
  const seconds = parts.reduce((sum, [, count, unit]) => sum + Number(count) * secondsIn[unit], 0);
  if (seconds > maxDays * secondsIn.d) throw badInput(`--time ${quoted(text)} is more than ${maxDays} days`);
  return seconds;
}

export function parseWholeNumber(text: string, flag: string, least: number, most: number): number {
  const value = /^(\d+(_\d+)*|0x[\da-f]+)$/i.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw badInput(`${flag} needs a whole number from ${least} to ${most}, not ${quoted(text)}`);
}

export const jobsOption = () => new Option("--jobs <count>", "cores to search on (default: all)");

export function jobsOf({ jobs }: Pick<SearchOptions, "jobs">): Pick<Search, "jobs"> {
  return jobs === undefined ? {} : { jobs: parseWholeNumber(jobs, "--jobs", 1, maxJobs) };
}

export function addSearchOptions(command: Command, defaultTime: string): Command {
  return command
    .option("--time <duration>", "search budget for each function; 0 gives the starting point", defaultTime)
    .addOption(new Option("--evals <count>", "search budget in candidates timed, in place of --time").conflicts("time"))
    .option("--seed <number>", "seed of the search (default: random)")
    .addOption(jobsOption())
    .addOption(
      new Option("--objective <goal>", "what to minimise")
        .choices(["balanced", "latency", "throughput"])
        .default("balanced"),
    );
}

export function isSearching(budget: Budget): boolean {
  return ("seconds" in budget ? budget.seconds : budget.evaluations) > 0;
}

export function searchOf({ time, evals, seed, objective, jobs }: SearchOptions): Search {
  const budget =
    evals === undefined
      ? { seconds: parseSeconds(time) }
      : { evaluations: parseWholeNumber(evals, "--evals", 0, 1e12) };
  // Without a search the seed plays no part, and a fixed one keeps the files reproducible.
  const fresh = isSearching(budget) ? randomInt(maxSeed) : 0;
  return {
    budget,
    objective,
    seed: seed === undefined ? fresh : parseWholeNumber(seed, "--seed", 0, maxSeed),
    ...jobsOf({ jobs }),
  };
}

/** The arguments that ask for this search again. */
export function searchArguments({ budget, seed, objective, jobs }: Search): string[] {
  if (!isSearching(budget)) return ["--time", "0"];
  return [
    ...("seconds" in budget
      ? ["--time", `${Number(budget.seconds.toFixed(6))}s`]
      : ["--evals", `${budget.evaluations}`]),
    ...["--seed", `${seed}`],
    ...(jobs === undefined ? [] : ["--jobs", `${jobs}`]),
    ...(objective === "balanced" ? [] : ["--objective", objective]),
  ];
}
