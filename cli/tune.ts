/** `fieldsmith tune`: searches for fast code on this CPU, certifies it and writes it. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { badInput, isFailure, reasonOf } from "../system/failure.js";
import { isSameFile, prepareFolder, writeOrRescue } from "../system/files.js";
import { requireRunnable } from "./certified-kernel.js";
import { raceCompiledC } from "./compiled-rival.js";
import { chooseField, fieldHelp } from "./field-options.js";
import { interruption } from "./interrupt.js";
import { exitStatus, note, printJson, printLines } from "./output.js";
import { addSearchOptions, type Search, type SearchOptions, searchOf } from "./search-options.js";
import { addTargetOptions, type TargetOptions, targetOf } from "./target-options.js";
import {
  addTaskOptions,
  contractArguments,
  fiatTask,
  fieldSymbols,
  fieldTasks,
  type Task,
  type TaskOptions,
} from "./tasks.js";
import { type Delivery, deliveryJson, deliveryLines } from "./tune-report.js";
import { fileNames, resultFiles } from "./tuned-files.js";
import { requireTunable, tuneTask } from "./tuned-task.js";

interface TuneOptions extends TaskOptions, SearchOptions, TargetOptions {
  readonly ir?: string;
  readonly out: string;
  readonly compare: boolean;
  readonly json?: boolean;
}

/** Everything that can be wrong with the request is found here, before the first search. */
async function prepareTasks(field: string | undefined, options: TuneOptions): Promise<Task[]> {
  if (options.ir === undefined) {
    if (field === undefined) throw badInput(`tune needs --ir FILE or a field: ${fieldHelp}`);
    if (options.function !== undefined) throw badInput("--function goes with --ir; with a field, use --op");
    const chosen = await chooseField(field, options);
    prepareFolder(options.out, fieldSymbols(chosen, options).flatMap(fileNames));
    return fieldTasks(chosen, options);
  }
  const misplaced = (["op", "strategy", "limbs"] as const).filter((key) => key in options).map((key) => `--${key}`);
  const [surplus] = [...(field === undefined ? [] : ["a field"]), ...misplaced, ...contractArguments(options)];
  if (surplus) throw badInput(`${surplus} does not go with --ir, where the IR says what the function does`);
  const task = await fiatTask(options.ir, options);
  const names = fileNames(task.symbol);
  prepareFolder(options.out, names);
  if (names.some((name) => isSameFile(join(options.out, name), options.ir ?? ""))) {
    throw badInput("the result would overwrite the IR file; choose another --out or --name");
  }
  return [task];
}

async function deliver(task: Task, search: Search, options: TuneOptions, signal: AbortSignal): Promise<Delivery> {
  const { result, record } = await tuneTask(task, search, options, { signal });
  const files = resultFiles(options.out, record, result.forms);
  writeOrRescue(files);
  const compare = options.compare && record.timing && !signal.aborted && options.convention === "sysv";
  const passOver = (error: unknown) => void note(`${task.symbol}: not compared with compiled C: ${reasonOf(error)}`);
  const comparison = compare ? await raceCompiledC(task, result, search.objective).catch(passOver) : undefined;
  return { record, paths: files.map(({ path }) => path), comparison };
}

async function tuneAll(field: string | undefined, options: TuneOptions): Promise<void> {
  const search = searchOf(options);
  requireRunnable(targetOf(options), search);
  const tasks = await prepareTasks(field, options);
  await requireTunable(tasks, search, options);

  const signal = interruption();
  const deliveries: Delivery[] = [];
  const failures: { symbol: string; reason: string }[] = [];
  const skipped: string[] = [];
  for (const task of tasks) {
    // After Ctrl-C a function gets its starting point, but not in place of what an earlier search found.
    if (signal.aborted && fileNames(task.symbol).some((name) => existsSync(join(options.out, name)))) {
      note(`${task.symbol}: interrupted before its search; the earlier files are kept`);
      skipped.push(task.symbol);
      continue;
    }
    try {
      const delivery = await deliver(
        task,
        signal.aborted ? { ...search, budget: { seconds: 0 } } : search,
        options,
        signal,
      );
      deliveries.push(delivery);
      if (!options.json) printLines(deliveryLines(delivery));
    } catch (error) {
      if (!isFailure(error, "not-certified")) throw error;
      note(`fieldsmith: ${error.message}`);
      failures.push({ symbol: task.symbol, reason: error.message });
      process.exitCode = exitStatus.notCertified;
    }
  }
  const summary = { certified: failures.length === 0, interrupted: signal.aborted, failures, skipped };
  if (options.json) printJson({ ...summary, results: deliveries.map(deliveryJson) });
}

export function register(program: Command): void {
  const command = program
    .command("tune")
    .description("search for the fastest assembly on this CPU, certify it and write it")
    .argument("[field]", fieldHelp)
    .option("--out <folder>", "where the files go", "out");
  addSearchOptions(command, "30s");
  addTaskOptions(command)
    .option("--ir <file>", 'tune Fiat Cryptography\'s JSON IR in place of a field; "-" is the standard input')
    .option("--function <name>", "the function of --ir");
  addTargetOptions(command)
    .option("--no-alias", "assume that no output is also an input")
    .option("--no-compare", "do not time the same algorithm as compiled C")
    .option("--json", "print one JSON object")
    .action(tuneAll);
}
