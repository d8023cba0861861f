/** The one build: `tune`, `lib` and `retune` differ only in where the project's recipes come from. */

import { rmSync } from "node:fs";
import { usableCores } from "../../optimizer/cpu.js";
import { hostCpu, hostMicroarchitecture } from "../../optimizer/host.js";
import { badInput, Failure } from "../../system/failure.js";
import { prepareFolder } from "../../system/files.js";
import { removeIdleWorkFolder, whileLocked } from "../../system/transaction.js";
import { withTemporaryFolder } from "../../toolchain/assemble.js";
import { requireRoomFor } from "../printing.js";
import { type Events, type Part, type Project, partsWith, tellPrimes } from "../project.js";
import { checkpointPath } from "./checkpoint.js";
import { Crew } from "./crew.js";
import { batchesOf, planOf, type Selection, shardOf, type Task } from "./plan.js";
import type { Order, Receipt, TaskReport } from "./work.js";

export interface BuildOptions extends Selection {
  readonly seed: number;
  /** Cores to use. All, if absent. */
  readonly jobs?: number;
  /** First discards the stored results of the chosen functions. */
  readonly fresh?: boolean;
  /** False skips the races against compiled C. */
  readonly compare?: boolean;
  /** Ends the searches. What they have found is still certified and stored. */
  readonly signal?: AbortSignal;
}

export interface Built {
  /** The microarchitecture. */
  readonly cpu: string;
  readonly interrupted: boolean;
  /** From the project's folder. */
  readonly written: readonly string[];
  readonly reports: readonly TaskReport[];
  /** What the checker refused, and so was not written. */
  readonly refusals: readonly NonNullable<Receipt["refusal"]>[];
}

/** Without a budget, code from other CPUs is still raced. Only a time of 0 times nothing at all. */
function runnable(tasks: readonly Task[], { time }: Selection, events: Events): Task[] {
  const { model, instructionSets } = hostCpu();
  const searching = tasks.some(({ seconds }) => seconds > 0);
  if (searching && instructionSets.length === 0) {
    throw new Failure(
      "machine",
      (spell) =>
        `tuning needs an x86-64 CPU, not ${model}; ${spell("seconds")} 0 gives certified code without running any`,
    );
  }
  const own = searching || time !== 0 ? tasks.filter(({ set }) => instructionSets.includes(set)) : [];
  if (searching && own.length < tasks.length)
    events.warn("This CPU cannot run some of the code, which is certified but not tuned.");
  return own;
}

export const build = (project: Project, options: BuildOptions, events: Events): Promise<Built> =>
  withTemporaryFolder((scratch) => buildIn(scratch, project, options, events));

async function buildIn(scratch: string, project: Project, options: BuildOptions, events: Events): Promise<Built> {
  const { folder, parts, manifest } = project;
  const { seed, jobs, compare = true, signal = new AbortController().signal } = options;
  const plan = planOf(parts, options);
  const isPartial = (options.shard?.count ?? 1) > 1 || plan.tasks.some(({ symbol }) => !plan.symbols.includes(symbol));
  if (options.fresh && isPartial) {
    throw badInput(
      (spell) =>
        `discards whole functions, so it takes no ${spell("shard")}, and no implementation in ${spell("only")}`,
      { setting: "fresh" },
    );
  }
  const sharing = (symbols: readonly string[]) => partsWith(parts, symbols).map(({ index }) => index);
  const neighbours = ({ index, recipe }: Part) => [
    ...new Set([index, ...sharing(recipe.jobs.map(({ symbol }) => symbol))]),
  ];
  const tasks = runnable(shardOf(plan.tasks, options.shard), options, events);
  prepareFolder(folder);
  await whileLocked(folder, () => {
    for (const index of new Set(plan.parts.flatMap(neighbours))) requireRoomFor(folder, parts[index].recipe);
  });
  tellPrimes(plan.parts, events);

  const cpu = hostMicroarchitecture();
  const forget = () => {
    for (const { symbol, set } of tasks) rmSync(checkpointPath(folder, cpu, symbol, set), { force: true });
  };
  if (options.fresh) forget();
  // A manifest's many searches have a core each. The few of a command take all the cores in turn.
  const width = manifest ? (jobs ?? usableCores()) : 1;
  const coresFor = (orders: number) => (manifest ? Math.max(1, Math.floor(width / orders)) : jobs);
  const crew = new Crew(project, width, signal, events);
  try {
    const fresh = options.fresh ? plan.symbols : [];
    const preparations = plan.parts.map((part): Order => {
      const cores = coresFor(plan.parts.length);
      return { kind: "prepare", folder, part: part.index, parts: neighbours(part), fresh, cores, certified: [] };
    });
    // An interrupted command still writes every function, if only its starting point.
    const receipts = await crew.run(preparations, () => !(manifest && signal.aborted));

    // A race runs stored code, so there is none while any of it stands refused.
    const refused = receipts.flatMap(({ refusal }) => refusal?.parts ?? []);
    const batches = batchesOf(tasks.filter(({ part }) => !refused.includes(part)));
    const busy = Math.max(1, batches.filter((batch) => batch.some(({ seconds }) => seconds > 0)).length);
    const certified = receipts.flatMap((receipt) => receipt.certified);
    const terms = { cpu, seed, compare, scratch, alone: Math.min(width, busy) === 1, recordsAll: !manifest };
    const tunings = batches.map((batch): Order => {
      const own = batch[0].isLengths ? [batch[0].part] : sharing(batch.map(({ symbol }) => symbol));
      return { kind: "tune", folder, tasks: batch, parts: own, cores: coresFor(busy), certified, ...terms };
    });
    const seconds = Math.ceil(batches.flat().reduce((sum, task) => sum + task.seconds, 0) / width);
    if (seconds > 0) events.tell?.(`Tuning on ${cpu} (${hostCpu().model}): about ${seconds} s of search.`);
    // The best lengths depend on the kernels' speeds.
    for (const isLate of [false, true]) {
      const orders = tunings.filter((_, i) => (batches[i][0].isLengths ?? false) === isLate);
      receipts.push(...(await crew.run(orders, () => !signal.aborted)));
    }

    const refusals = receipts.flatMap(({ refusal }) => refusal ?? []);
    if (!signal.aborted && refusals.length === 0) forget();
    await whileLocked(folder, () => removeIdleWorkFolder(folder));
    const written = [...new Set(receipts.flatMap((receipt) => receipt.written))].sort();
    return { cpu, interrupted: signal.aborted, written, reports: receipts.flatMap(({ reports }) => reports), refusals };
  } finally {
    crew.dismiss();
  }
}
