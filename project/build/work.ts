/** The pieces of a run that can go to different processes. Orders and receipts are plain data. */

import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Variant } from "../../ir/program.js";
import { badInput, Failure, isFailure } from "../../system/failure.js";
import { prepareFolder } from "../../system/files.js";
import { whileLocked } from "../../system/transaction.js";
import { shortfall } from "../printing.js";
import type { Events, Part } from "../project.js";
import type { KernelJob } from "../recipe.js";
import { joined } from "../store/join.js";
import { Snapshot } from "../store/store.js";
import type { StoredFunction } from "../store/stored.js";
import { type Entries, Ledger } from "../verify/ledger.js";
import { subjectsOf } from "../workloads/course.js";
import { tuneLengths } from "../workloads/lengths.js";
import { CheckpointFile } from "./checkpoint.js";
import { type Commit, commit } from "./commit.js";
import { Improvement, type Outcome, type Setting, type Terms } from "./improve.js";
import type { Task } from "./plan.js";
import { prepare } from "./prepare.js";

export type Order = {
  readonly folder: string;
  /** The parts whose files it may change. */
  readonly parts: readonly number[];
  readonly cores?: number;
  readonly certified: Entries;
} & (
  | { readonly kind: "prepare"; readonly part: number; readonly fresh: readonly string[] }
  | ({ readonly kind: "tune"; readonly tasks: readonly Task[] } & Terms)
);

export type TaskReport = Pick<Task, "symbol" | "set"> & Outcome;

export interface Receipt {
  readonly written: readonly string[];
  readonly reports: readonly TaskReport[];
  readonly certified: Entries;
  /** The checker refused something of these parts, which does not stop the other orders. */
  readonly refusal?: { readonly parts: readonly number[]; readonly reason: string };
}

function reportLine({ symbol, set, kind, before, after, noise }: TaskReport): string {
  const gain = `${before.toFixed(1)} to ${after.toFixed(1)} cycles, ${(before / after).toFixed(2)}x`;
  const same = `${after.toFixed(1)} cycles, no clear gain (noise ${(100 * noise).toFixed(1)}%)`;
  const words = { found: gain, adopted: `${gain}, with code from another CPU`, recorded: same, kept: same };
  return `${symbol} ${set}: ${words[kind]}`;
}

/** What took a long search to find is saved elsewhere if its folder has become unwritable since. */
async function commitOrRescue(request: Commit): Promise<string[]> {
  try {
    prepareFolder(request.folder);
    return await commit(request);
  } catch (error) {
    if (!isFailure(error, "unwritable")) throw error;
    const rescue = async () => {
      const folder = mkdtempSync(join(tmpdir(), "fieldsmith-result-"));
      await commit({ ...request, folder });
      return new Failure("unwritable", `${error.message}; the files are in ${folder} instead`);
    };
    throw await rescue().catch(() => error);
  }
}

async function tuneBatch(parts: readonly Part[], tasks: readonly Task[], setting: Setting) {
  const { folder, signal, events } = setting;
  const jobs = new Map(parts.flatMap(({ recipe }) => recipe.jobs.map((job) => [job.symbol, job] as const)));
  const recipes = parts.map(({ recipe }) => recipe);
  const snapshot = await whileLocked(folder, () => new Snapshot(folder, [...jobs.values()], recipes));
  const primitives = subjectsOf(recipes, snapshot, setting);
  const storedOf = (symbol?: string) => {
    const job = jobs.get(symbol ?? "");
    return job && snapshot.stored(job);
  };
  const news = new Map<string, StoredFunction>();
  const done: { report: TaskReport; finish(): void }[] = [];
  let synthesized: { job: KernelJob; variants: readonly Variant[] } | undefined;

  for (const task of tasks) {
    const { symbol, set, seconds } = task;
    const [job, stored] = [jobs.get(symbol) as KernelJob, storedOf(symbol)];
    if (signal.aborted || stored === undefined || shortfall(stored, job)) continue;
    const improvement = new Improvement(job, stored, task, { ...setting, primitives });
    const file = new CheckpointFile(setting, job, set);
    const { finished, spent } = file.read();
    if (!improvement.isNeeded || (finished && seconds > 0 && spent >= seconds)) continue;
    if (synthesized?.job !== job) synthesized = { job, variants: await job.variants() };
    const { results, ...outcome } = await improvement.run(synthesized.variants, file, storedOf(job.leader));
    const whole = !signal.aborted;
    const finish = () => whole && file.write({ spent: seconds, finished: true, history: [] });
    done.push({ report: { symbol, set, ...outcome }, finish });
    if (outcome.race)
      news.set(symbol, joined(news.get(symbol) ?? stored, { ...stored, results, races: [outcome.race] }));
  }

  const change = (job: KernelJob, known: StoredFunction) => (now?: StoredFunction) => {
    if (now === undefined || !news.has(job.symbol)) return now ?? known;
    if (!shortfall(now, job)) return joined(now, known);
    throw badInput(`the stored results of ${job.symbol} were replaced during its search; run the command again`);
  };
  // A record is written whole, so it needs its other functions too if its folder has gone.
  const changes = new Map(
    [...jobs.values()].flatMap((job) => {
      const known = news.get(job.symbol) ?? (job.record ? storedOf(job.symbol) : undefined);
      return known ? [[job.symbol, change(job, known)] as const] : [];
    }),
  );
  const written = news.size > 0 ? await commitOrRescue({ ...setting, parts, whole: [], changes }) : [];
  for (const { report, finish } of done) {
    finish();
    events.tell?.(reportLine(report));
  }
  return { written, reports: done.map(({ report }) => report) };
}

/** `parts` are those that the order names. */
export async function carryOut(
  order: Order,
  parts: readonly Part[],
  signal: AbortSignal,
  events: Events,
): Promise<Receipt> {
  const ledger = new Ledger(order.certified);
  try {
    if (order.kind === "tune") {
      const tune = order.tasks[0].isLengths ? tuneLengths : tuneBatch;
      return { ...(await tune(parts, order.tasks, { ...order, ledger, signal, events })), certified: [] };
    }
    const whole = parts.filter(({ index }) => index === order.part);
    const written = await prepare({ ...order, parts, whole, ledger }, events);
    return { written, reports: [], certified: ledger.entries };
  } catch (error) {
    if (!isFailure(error, "not-certified")) throw error;
    return { written: [], reports: [], certified: [], refusal: { parts: order.parts, reason: error.message } };
  }
}
