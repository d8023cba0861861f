/** The pieces of a run that can go to different processes. Orders and receipts are plain data. */

import { note } from "../../cli/output.js";
import type { Variant } from "../../ir/program.js";
import { badInput, isFailure } from "../../system/failure.js";
import { whileLocked } from "../folder.js";
import type { Part, Project } from "../project.js";
import type { KernelJob } from "../recipe.js";
import { joined } from "../store/join.js";
import { readFunction } from "../store/store.js";
import type { StoredFunction } from "../store/stored.js";
import { CheckpointFile } from "./checkpoint.js";
import { commit, shortfall } from "./commit.js";
import { Improvement, type Outcome, type Setting } from "./improve.js";
import type { Task } from "./plan.js";
import { prepare } from "./prepare.js";

export type Order = {
  /** The parts whose files it may change. */
  readonly parts: readonly number[];
  readonly cores: number;
} & (
  | { readonly kind: "prepare"; readonly part: number; readonly fresh: readonly string[] }
  | ({ readonly kind: "tune"; readonly tasks: readonly Task[] } & Omit<Setting, "folder" | "signal">)
);

export type TaskReport = Pick<Task, "symbol" | "set"> & Omit<Outcome, "news">;

export interface Receipt {
  readonly written: readonly string[];
  readonly reports: readonly TaskReport[];
  /** The checker refused something, which does not stop the other orders. */
  readonly refusal?: string;
}

export function reportLine({ symbol, set, kind, before, after, noise }: TaskReport): string {
  const gain = `${before.toFixed(1)} to ${after.toFixed(1)} cycles, ${(before / after).toFixed(2)}x`;
  const same = `${after.toFixed(1)} cycles, no clear gain (noise ${(100 * noise).toFixed(1)}%)`;
  const words = { found: gain, adopted: `${gain}, with code from another CPU`, recorded: same, kept: same };
  return `${symbol} ${set}: ${words[kind]}`;
}

async function tuneBatch(project: Project, parts: Part[], tasks: readonly Task[], setting: Setting): Promise<Receipt> {
  const { folder } = project;
  const jobs = new Map(parts.flatMap(({ recipe }) => recipe.jobs.map((job) => [job.symbol, job] as const)));
  const records = await whileLocked(folder, () => tasks.map(({ symbol }) => readFunction(folder, symbol)));
  const news = new Map<string, StoredFunction>();
  const done: { task: Task; file: CheckpointFile; outcome: Outcome; whole: boolean }[] = [];
  let synthesized: { job: KernelJob; variants: readonly Variant[] } | undefined;

  for (const [i, task] of tasks.entries()) {
    const [job, record] = [jobs.get(task.symbol) as KernelJob, records[i]];
    if (setting.signal.aborted || record === undefined || shortfall(record, job)) continue;
    const improvement = new Improvement(job, record, task, setting);
    const file = new CheckpointFile(folder, setting.cpu, job, task.set);
    const { finished, spent } = file.read();
    if (!improvement.isNeeded || (finished && task.seconds > 0 && spent >= task.seconds)) continue;
    if (synthesized?.job !== job) synthesized = { job, variants: await job.variants() };
    const outcome = await improvement.run(synthesized.variants, file);
    done.push({ task, file, outcome, whole: !setting.signal.aborted });
    if (outcome.news === undefined) continue;
    const addition = { ...record, results: [outcome.news.result], races: [outcome.news.race] };
    news.set(job.symbol, joined(news.get(job.symbol) ?? addition, addition));
  }

  const change = (addition: StoredFunction) => (now?: StoredFunction) => {
    if (now && !shortfall(now, jobs.get(addition.symbol) as KernelJob)) return joined(now, addition);
    throw badInput(`the stored results of ${addition.symbol} were replaced during its search; run retune again`);
  };
  const changes = new Map([...news].map(([symbol, addition]) => [symbol, change(addition)]));
  const certified = new Set(
    done.flatMap(({ outcome }) => (outcome.kind === "found" ? (outcome.news?.result ?? []) : [])),
  );
  const written = changes.size > 0 ? await commit({ folder, parts, changes, certified, cores: setting.cores }) : [];
  const reports = done.map(({ task: { symbol, set, seconds }, file, outcome: { news: _, ...figures }, whole }) => {
    if (whole) file.write({ spent: seconds, finished: true, history: [] });
    return { symbol, set, ...figures };
  });
  for (const report of reports) note(reportLine(report));
  return { written, reports };
}

export async function carryOut(project: Project, order: Order, signal: AbortSignal): Promise<Receipt> {
  const parts = await Promise.all(order.parts.map((index) => project.part(index)));
  try {
    if (order.kind === "tune")
      return await tuneBatch(project, parts, order.tasks, { ...order, folder: project.folder, signal });
    const { jobs } = (await project.part(order.part)).recipe;
    return { written: await prepare({ ...order, folder: project.folder, jobs, parts }), reports: [] };
  } catch (error) {
    if (!isFailure(error, "not-certified")) throw error;
    note(error.message);
    return { written: [], reports: [], refusal: error.message };
  }
}
