/** The searches of a run, and their division among shards. It follows from the parts and the options alone. */

import type { InstructionSet } from "../../ir/kernel.js";
import { type Budget, type Objective, scaled, secondsOf } from "../../optimizer/request.js";
import { badInput, quoted } from "../../system/failure.js";
import { type Part, partsWith } from "../project.js";
import { lengthsSymbol } from "../store/lengths.js";

export interface Task {
  /** A part that has the function. */
  readonly part: number;
  readonly symbol: string;
  readonly set: InstructionSet;
  readonly hot: boolean;
  /** Whether it goes on from another function's code, and so must come after that. */
  readonly follows: boolean;
  /** Whether it tunes the lengths of the part's primitive, and no function. That comes after all the searches. */
  readonly isLengths?: boolean;
  readonly budget: Budget;
  /** What the budget is expected to take. */
  readonly seconds: number;
  readonly objective: Objective;
  readonly minGain: number;
}

export interface Shard {
  /** From 1 to `count`. */
  readonly number: number;
  readonly count: number;
}

export interface Selection {
  /** Seconds in place of every `budget`. No other function gets more. */
  readonly time?: number;
  readonly otherTime?: number;
  readonly scale?: number;
  /** Patterns for the names of parts, functions and implementations. */
  readonly only?: readonly string[];
  readonly shard?: Shard;
}

/** The share of a budget that it takes to fit tuned code to another convention. */
const FOLLOWER_SHARE = 0.1;

/** Most CPUs in use have ADX, so baseline code gets the smaller part of a function's budget. */
const SHARES: Readonly<Record<InstructionSet, number>> = { avx512: 3, avx2: 3, adx: 3, baseline: 1 };

/** What a task costs beside its search, in seconds. */
const OVERHEAD = 0.5;

function matches(pattern: string, names: readonly string[]): boolean {
  const expression = new RegExp(`^${pattern.replace(/\*+/g, "\\w*").replaceAll("-", "_")}$`);
  return names.some((name) => expression.test(name));
}

function budgetOf({ budget, otherBudget }: Part, hot: boolean, { time, otherTime }: Selection): Budget {
  if (hot) return time === undefined ? budget : { seconds: time };
  const seconds = otherTime ?? (time === undefined ? undefined : Math.min(time, secondsOf(otherBudget)));
  return seconds === undefined ? otherBudget : { seconds };
}

/** More than this would not change what a choice of lengths comes to. */
const SECONDS_A_CHOICE = 0.2;

/** Every choice is between vector code and other code, or among vector kernels. */
function lengthsTask({ index, recipe: { workloads }, objective, minGain }: Part, most: number): Task | undefined {
  if (!workloads?.choices.length) return undefined;
  const seconds = Math.min(most, SECONDS_A_CHOICE * workloads.choices.length);
  const what = { part: index, symbol: lengthsSymbol(workloads.name), set: "avx2", isLengths: true } as const;
  return { ...what, hot: true, follows: false, budget: { seconds }, seconds, objective, minGain };
}

/**
 * The parts that the patterns touch, and their tasks. A shared function gets the largest of its budgets, and the
 * objective of the first table that has it.
 */
export function planOf(parts: readonly Part[], selection: Selection) {
  const { scale = 1, only } = selection;
  for (const pattern of only ?? []) {
    if (!/^[\w*-]+$/.test(pattern))
      throw badInput(`needs names such as p256,curve25519_mul or '*_adx', not ${quoted(pattern)}`, { setting: "only" });
  }
  const tasks = new Map<string, Task>();
  const symbols = new Set<string>();
  const chosen = new Set<Part>();
  const unused = new Set(only);
  const isChosen = (names: readonly string[]) => {
    const hits = only?.filter((pattern) => matches(pattern, names));
    for (const hit of hits ?? []) unused.delete(hit);
    return hits === undefined || hits.length > 0;
  };
  for (const part of parts) {
    const { name } = part;
    if (isChosen([name])) chosen.add(part);
    for (const { symbol, instructionSets, hot, leader } of part.recipe.jobs) {
      if (isChosen([name, symbol])) symbols.add(symbol);
      const { objective, minGain } = partsWith(parts, [symbol])[0];
      const follows = leader !== undefined;
      const whole = scaled(budgetOf(part, hot, selection), follows ? FOLLOWER_SHARE * scale : scale);
      const shares = instructionSets.reduce((sum, set) => sum + SHARES[set], 0);
      for (const set of instructionSets.filter((each) => isChosen([name, symbol, `${symbol}_${each}`]))) {
        const budget = scaled(whole, SHARES[set] / shares);
        const task = { part: part.index, symbol, set, hot, follows, budget, seconds: secondsOf(budget) };
        const key = `${symbol} ${set}`;
        if (task.seconds > (tasks.get(key)?.seconds ?? -1)) tasks.set(key, { ...task, objective, minGain });
        chosen.add(part);
      }
    }
    const lengths = lengthsTask(part, scale * secondsOf(budgetOf(part, true, selection)));
    if (lengths && isChosen([name, lengths.symbol, `${lengths.symbol}_${lengths.set}`])) {
      tasks.set(lengths.symbol, lengths);
      symbols.add(lengths.symbol);
      chosen.add(part);
    }
  }
  for (const pattern of unused)
    throw badInput(`${quoted(pattern)} matches no table and no function`, { setting: "only" });
  return { parts: [...chosen], tasks: [...tasks.values()], symbols: [...symbols] };
}

/** Each task, longest first, goes to the shard that has least so far. */
export function shardOf(tasks: readonly Task[], { number, count }: Shard = { number: 1, count: 1 }): Task[] {
  const loads = new Array<number>(count).fill(0);
  const own = new Set<Task>();
  for (const task of [...tasks].sort((a, b) => b.seconds - a.seconds)) {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] += task.seconds + OVERHEAD;
    if (lightest === number - 1) own.add(task);
  }
  return tasks.filter((task) => own.has(task));
}

/** What is stored at once: a hot function's task, or all the other tasks of a part. Longest first. */
export function batchesOf(tasks: readonly Task[]): Task[][] {
  const batches = new Map<unknown, Task[]>();
  for (const task of tasks) {
    const key = task.hot ? task : `${task.part} ${task.follows}`;
    batches.set(key, [...(batches.get(key) ?? []), task]);
  }
  const cost = (batch: readonly Task[]) => batch.reduce((sum, { seconds }) => sum + (seconds && seconds + OVERHEAD), 0);
  return [...batches.values()].sort((a, b) => cost(b) - cost(a));
}
