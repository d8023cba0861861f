/** Tunes which code a primitive runs at each length, by timing the whole of it with each option. */

import { setImmediate } from "node:timers/promises";
import { hostCpu } from "../../optimizer/host.js";
import { whileLocked } from "../../system/transaction.js";
import { commit } from "../build/commit.js";
import { clearWinners } from "../build/contest.js";
import type { Setting } from "../build/improve.js";
import type { Task } from "../build/plan.js";
import type { Receipt } from "../build/work.js";
import type { Part } from "../project.js";
import { joinedLengths, lengthsPath, type StoredLengths } from "../store/lengths.js";
import { Snapshot } from "../store/store.js";
import { courseOf, type Subject, subjectsOf } from "./course.js";
import { raceCourses, type Verdict } from "./finalists.js";

/** A noisy race is repeated for this many times its length. */
const PATIENCE = 2;

/** Races those options, of which the first is the one to beat. `cycles` are those of the whole calls. */
export type OptionRace = (options: readonly string[]) => Promise<Verdict & { readonly cycles: readonly number[] }>;

/** An option replaces the one that is held only if it wins two races, each by more than its noise and `minGain`. */
export async function decide(held: string, options: readonly string[], minGain: number, race: OptionRace) {
  let entrants = [held, ...options.filter((option) => option !== held)];
  for (let isSecond = false; ; isSecond = true) {
    const { ratios, noise, cycles } = await race(entrants);
    const [winner = 0] = clearWinners({ scores: ratios, noise }, entrants.length, minGain);
    if (winner === 0 || isSecond) return { option: entrants[winner], before: cycles[0], after: cycles[winner], noise };
    entrants = [held, entrants[winner]];
  }
}

async function decideAll(subject: Subject, task: Task, { folder, ledger, signal }: Setting) {
  const { choices } = subject.recipe.workloads;
  const seconds = task.seconds / choices.length;
  const options = [...subject.options];
  const decisions = [];
  for (const [i, { options: all, workloads, share = 1 }] of choices.entries()) {
    const race: OptionRace = async (entrants) => {
      const contestants = { options: entrants.map((option) => options.map((own, j) => (j === i ? option : own))) };
      const course = await courseOf(subject, ledger, task.set, contestants, workloads);
      const verdict = raceCourses(folder, [course], { share, seconds, patienceSeconds: PATIENCE * seconds });
      if (!verdict.ratios.every(Number.isFinite)) throw new Error(`the options of ${choices[i].name} disagree`);
      return { ...verdict, cycles: verdict.timings[0].cycles };
    };
    const decision = await decide(options[i], Object.keys(all), task.minGain, race);
    options[i] = decision.option;
    decisions.push(decision);
    // A race blocks the thread, and an interruption is heard only between two.
    await setImmediate();
    if (signal.aborted) break;
  }
  return { options, decisions };
}

const geometricMean = (xs: readonly number[]): number => xs.reduce((mean, x) => mean * x ** (1 / xs.length), 1);

/** Stores nothing unless some choice changes. The cycles that it reports are means over all the lengths. */
export async function tuneLengths(
  parts: readonly Part[],
  [task]: readonly Task[],
  setting: Setting,
): Promise<Pick<Receipt, "written" | "reports">> {
  const [{ recipe }] = parts;
  const { folder, cpu, events } = setting;
  const snapshot = await whileLocked(folder, () => new Snapshot(folder, recipe.jobs, [recipe]));
  const [subject] = subjectsOf([recipe], snapshot, setting);
  if (subject === undefined || task.seconds === 0) return { written: [], reports: [] };
  const { name, choices } = subject.recipe.workloads;
  const { options, decisions } = await decideAll(subject, task, setting);
  const changed = options.filter((option, i) => option !== subject.options[i]).length;

  const change = (read: () => StoredLengths): StoredLengths => {
    const generation = 1 + (read().find((entry) => entry.cpu === cpu)?.generation ?? 0);
    const own = Object.fromEntries(choices.map((choice, i) => [choice.name, options[i]]));
    return joinedLengths(read(), [{ cpu, model: hostCpu().model, generation, choices: own }]);
  };
  const lengths = new Map([[lengthsPath(name), change]]);
  const written = changed > 0 ? await commit({ ...setting, parts, whole: [], changes: new Map(), lengths }) : [];
  const [before, after] = (["before", "after"] as const).map((key) => geometricMean(decisions.map((own) => own[key])));
  const noise = Math.max(...decisions.map((decision) => decision.noise));
  const gain = changed > 0 ? `${(before / after).toFixed(2)}x` : `no clear gain (noise ${(100 * noise).toFixed(1)}%)`;
  events.tell?.(`${task.symbol}: ${changed} of ${choices.length} choices changed, ${gain}`);
  const kind = changed > 0 ? "found" : "kept";
  return { written, reports: [{ symbol: task.symbol, set: task.set, kind, before, after, noise }] };
}
