/** `fieldsmith retune`: makes a project's files, and tunes its functions on this CPU. */

import { randomInt } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { hostMicroarchitecture } from "../optimizer/host.js";
import { hostCpu, usableCores } from "../optimizer/index.js";
import { checkpointPath } from "../project/build/checkpoint.js";
import { Crew } from "../project/build/crew.js";
import { batchesOf, parsePatterns, parseShard, planOf, shardOf, type Task } from "../project/build/plan.js";
import type { Order, Receipt } from "../project/build/work.js";
import { MANIFEST_NAME, readManifest } from "../project/manifest/manifest.js";
import { type Part, Project, partsWith } from "../project/project.js";
import { functionPath, storedSymbols } from "../project/store/store.js";
import { badInput, quoted, reasonOf } from "../system/failure.js";
import { prepareFolder } from "../system/files.js";
import { interruption } from "./interrupt.js";
import { exitStatus, note, printJson, printLines } from "./output.js";
import { parseSeconds, parseWholeNumber } from "./search-options.js";

interface Options {
  readonly time?: string;
  readonly otherTime?: string;
  readonly scale: string;
  readonly only?: string;
  readonly shard: string;
  readonly jobs?: string;
  readonly seed?: string;
  readonly fresh?: boolean;
  readonly prune?: boolean;
  readonly list?: boolean;
  readonly json?: boolean;
}

function secondsOf(text: string | undefined, flag: string): number | undefined {
  try {
    return text === undefined ? undefined : parseSeconds(text);
  } catch (error) {
    throw badInput(reasonOf(error).replace("--time", flag));
  }
}

function parseOptions({ time, otherTime, scale, only, shard, jobs, seed }: Options) {
  if (!/^(\d{1,4}(\.\d+)?|\.\d+)$/.test(scale))
    throw badInput(`--scale needs a factor such as 0.5, not ${quoted(scale)}`);
  return {
    time: secondsOf(time, "--time"),
    otherTime: secondsOf(otherTime, "--other-time"),
    scale: Number(scale),
    only: only === undefined ? undefined : parsePatterns(only),
    shard: parseShard(shard),
    cores: jobs === undefined ? usableCores() : parseWholeNumber(jobs, "--jobs", 1, 1024),
    seed: seed === undefined ? randomInt(2 ** 32 - 1) : parseWholeNumber(seed, "--seed", 0, 2 ** 32 - 1),
  };
}

function list(tasks: readonly Task[], json?: boolean): void {
  const searches = tasks.filter(({ seconds }) => seconds > 0);
  const seconds = searches.reduce((sum, task) => sum + task.seconds, 0);
  const rows = searches.map(({ symbol, set, seconds }) => ({ symbol, instructionSet: set, seconds }));
  if (json) printJson({ searches: rows, seconds });
  else {
    const lines = rows.map((row) => `${row.seconds.toFixed(2).padStart(8)} s  ${row.symbol}_${row.instructionSet}`);
    printLines([...lines, `${rows.length} searches, ${Math.round(seconds)} s of one core in all`]);
  }
}

function handleOrphans(folder: string, parts: readonly Part[], prune?: boolean): void {
  const wanted = new Set(parts.flatMap(({ recipe }) => recipe.jobs.map(({ symbol }) => symbol)));
  const orphans = storedSymbols(folder).filter((symbol) => !wanted.has(symbol));
  if (orphans.length === 0) return;
  if (prune) for (const symbol of orphans) rmSync(join(folder, functionPath(symbol)), { force: true });
  const names = [...orphans.slice(0, 4), ...(orphans.length > 4 ? [`${orphans.length - 4} more`] : [])].join(", ");
  note(
    `The manifest no longer has ${names}${prune ? "; their results are deleted" : "; --prune deletes their results"}.`,
  );
}

function summarize(folder: string, cpu: string, receipts: readonly Receipt[], interrupted: boolean, json?: boolean) {
  const written = [...new Set(receipts.flatMap((receipt) => receipt.written))].sort().map((path) => join(folder, path));
  const reports = receipts.flatMap((receipt) => receipt.reports);
  const failures = receipts.flatMap(({ refusal }) => refusal ?? []);
  if (failures.length > 0) process.exitCode = exitStatus.notCertified;
  if (json) {
    const results = reports.map(({ set, kind, ...rest }) => ({ ...rest, instructionSet: set, outcome: kind }));
    printJson({ certified: failures.length === 0, cpu, interrupted, results, failures, files: written });
    return;
  }
  const gains = reports.filter(({ kind }) => kind === "found" || kind === "adopted").length;
  const stored = written.filter((path) => path.endsWith(".json"));
  printLines([
    ...(reports.length > 0 ? [`Raced ${reports.length} implementations on ${cpu}: ${gains} are faster now.`] : []),
    ...written.filter((path) => !stored.includes(path)).map((path) => `Wrote ${path}`),
    written.length === 0 ? "No file has changed." : `Stored the results of ${stored.length} functions.`,
    ...(interrupted ? ["Interrupted: the same command goes on from here."] : []),
    ...(failures.length > 0 ? ["The checker refused some code, which was not written."] : []),
  ]);
}

async function run(path: string, options: Options): Promise<void> {
  const { cores, shard, seed, ...budgets } = parseOptions(options);
  const project = new Project(await readManifest(path));
  const { folder } = project;
  const all = await project.parts();
  const plan = planOf(all, budgets);
  const share = shardOf(plan.tasks, shard);
  if (options.fresh && (shard.count > 1 || plan.tasks.some(({ symbol }) => !plan.symbols.includes(symbol)))) {
    throw badInput("--fresh discards whole functions, so it takes no --shard, and no implementation in --only");
  }
  if (options.list) return list(share, options.json);
  prepareFolder(folder);

  const [cpu, { model, instructionSets }] = [hostMicroarchitecture(), hostCpu()];
  const searching = plan.tasks.some(({ seconds }) => seconds > 0);
  if (searching && instructionSets.length === 0) {
    throw badInput(`tuning needs an x86-64 CPU, not ${model}; --time 0 gives certified code without running any`);
  }
  // Without a budget, code from other CPUs is still raced. Only --time 0 times nothing at all.
  const tasks = searching || budgets.time !== 0 ? share.filter(({ set }) => instructionSets.includes(set)) : [];
  if (searching && tasks.length < share.length) note("This CPU cannot run some of the code, which is not tuned here.");
  const forget = () => {
    for (const { symbol, set } of tasks) rmSync(checkpointPath(folder, cpu, symbol, set), { force: true });
  };
  if (options.fresh) forget();

  const signal = interruption();
  const crew = new Crew(project, cores, signal);
  const coresFor = (orders: number) => Math.max(1, Math.floor(cores / orders));
  const indices = (symbols: readonly string[]) => partsWith(all, symbols).map(({ index }) => index);
  const fresh = options.fresh ? plan.symbols : [];
  const preparations = plan.parts.map(({ index, recipe }): Order => {
    const parts = [...new Set([index, ...indices(recipe.jobs.map(({ symbol }) => symbol))])];
    return { kind: "prepare", part: index, parts, fresh, cores: coresFor(plan.parts.length) };
  });
  const batches = batchesOf(tasks);
  const busy = Math.max(1, batches.filter((batch) => batch.some(({ seconds }) => seconds > 0)).length);
  const tunings = batches.map((batch): Order => {
    const parts = indices(batch.map(({ symbol }) => symbol));
    return { kind: "tune", tasks: batch, parts, cpu, seed, cores: coresFor(busy), alone: Math.min(cores, busy) === 1 };
  });
  try {
    const receipts = await crew.run(preparations);
    const seconds = Math.ceil(tasks.reduce((sum, task) => sum + task.seconds, 0) / cores);
    if (seconds > 0) note(`Tuning on ${cpu} (${model}): about ${seconds} s of search on each of ${cores} cores.`);
    // A race runs stored code, so there is none while any of it stands refused.
    if (receipts.every(({ refusal }) => refusal === undefined)) receipts.push(...(await crew.run(tunings)));
    else note("Nothing is tuned. If the refused code is a stored result, --fresh --only FUNCTION discards it.");
    if (!signal.aborted && receipts.every(({ refusal }) => refusal === undefined)) forget();
    handleOrphans(folder, all, options.prune);
    summarize(folder, cpu, receipts, signal.aborted, options.json);
  } finally {
    crew.dismiss();
  }
}

export function register(program: Command): void {
  program
    .command("retune")
    .description("make the files of a manifest, and keep whatever is faster on this CPU")
    .argument("[manifest]", "the manifest, or its folder", MANIFEST_NAME)
    .option("--time <duration>", "search budget for each function, in place of the manifest's; 0 times nothing")
    .option("--other-time <duration>", "budget for each function that `ops` does not list, in place of the manifest's")
    .option("--scale <factor>", "multiply every budget", "1")
    .option("--only <names>", "tables, functions or implementations, such as p256,curve25519_mul or '*_adx'")
    .option("--shard <I/N>", "do the Ith of N shares of the searches", "1/1")
    .option("--jobs <count>", "cores to use (default: all)")
    .option("--seed <number>", "seed of the searches (default: random)")
    .option("--fresh", "discard the stored results of the chosen functions first, for every CPU")
    .option("--prune", "delete the results of functions that the manifest no longer has")
    .option("--list", "print the searches and their budgets, and do nothing")
    .option("--json", "print one JSON object")
    .action(run);
}
