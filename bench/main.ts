/** `make bench`: tunes our functions, and races each against its peers. docs/benchmark.md describes it. */

import { statSync } from "node:fs";
import { Command, CommanderError, Option } from "commander";
import { exitStatus, NotCertifiedError, quoted, UsageError } from "../cli/errors.js";
import { fieldInfo } from "../cli/fields.js";
import { parseField } from "../cli/modulus.js";
import { note, printJson, printLines } from "../cli/output.js";
import { addSearchOptions, type SearchOptions, searchArguments, searchOf } from "../cli/search-options.js";
import { hostCpu, TuneError } from "../optimizer/index.js";
import { type BenchField, benchFields, headlineFields, type Operation, operations } from "./fields.js";
import { hasResult, loadOurs, resultPath, tuneInto } from "./ours.js";
import { peersOf } from "./peers.js";
import { race } from "./race.js";
import { type Result, resultLines, summaryLines } from "./report.js";
import { buildFolder, ToolError } from "./tools.js";

interface Options extends SearchOptions {
  readonly fields: string;
  readonly op: string;
  readonly out?: string;
  readonly results?: string;
  readonly assembly?: readonly string[];
  readonly fiatC?: string;
  readonly json?: boolean;
}

/** The members of `known` that a list with commas names, in its order. */
function chosen<T>(list: string, flag: string, known: readonly T[], nameOf: (item: T) => string): readonly T[] {
  if (list === "all") return known;
  return [...new Set(list.split(",").map((name) => name.trim()))].map((name) => {
    const item = known.find((candidate) => nameOf(candidate) === name);
    if (item !== undefined) return item;
    throw new UsageError(`${flag} has no ${quoted(name)}; choose from all, ${known.map(nameOf).join(", ")}`);
  });
}

function requireFolder(flag: string, path: string | undefined): void {
  if (path !== undefined && !statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${flag} needs a folder, and ${quoted(path)} is not one`);
  }
}

async function measure(bench: BenchField, op: Operation, options: Options, search: string[]): Promise<Result> {
  const field = await fieldInfo({ modulus: parseField(bench.prime).modulus, strategy: bench.strategy });
  const folder = options.results ?? options.out ?? buildFolder("bench", "results");
  const peakMemoryBytes = options.results === undefined ? await tuneInto(folder, bench, op, search) : null;
  const ours = await loadOurs(folder, bench, op, field);
  note(`Racing ${bench.name} ${op}`);
  const peers = peersOf(bench, op, ours.symbol, field, { fiatC: options.fiatC, assembly: options.assembly ?? [] });
  return {
    field: bench.name,
    op,
    variant: ours.variant,
    candidatesPerSecond: ours.timing && ours.timing.evaluations / ours.timing.seconds,
    peakMemoryBytes,
    proofSeconds: ours.proofSeconds,
    ...(await race(ours, peers, op, field)),
  };
}

async function benchmark(options: Options): Promise<void> {
  const fields = chosen(options.fields, "--fields", benchFields, ({ name }) => name);
  const ops = chosen(options.op, "--op", operations, (op) => op);
  const cases = fields.flatMap((bench) => ops.map((op) => [bench, op] as const));
  const search = searchArguments(searchOf(options));
  requireFolder("--results", options.results);
  requireFolder("--fiat-c", options.fiatC);
  for (const folder of options.assembly ?? []) requireFolder("--assembly", folder);
  for (const [bench, op] of cases) {
    if (options.results === undefined || hasResult(options.results, bench, op)) continue;
    throw new UsageError(`--results lacks ${quoted(resultPath(options.results, bench, op, "S"))} or its .json`);
  }
  const cpu = hostCpu();
  if (!cpu.instructionSets.includes("adx")) {
    throw new UsageError(`the benchmark needs BMI2 and ADX, which ${cpu.model} lacks`);
  }

  const results: Result[] = [];
  for (const [bench, op] of cases) {
    const result = await measure(bench, op, options, search);
    results.push(result);
    if (!options.json) printLines(resultLines(result));
  }
  if (options.json) printJson({ version: 1, cpu: cpu.model, results });
  else printLines(summaryLines(results, cpu.model));
}

const command = new Command("bench")
  .description('Races tuned functions against their peers. Run it as: make bench BENCH="OPTIONS"')
  .option(
    "--fields <names>",
    `all, or some of ${benchFields.map(({ name }) => name).join(", ")}`,
    headlineFields.join(),
  )
  .option("--op <names>", "operations", operations.join());
addSearchOptions(command, "30s")
  .option("--out <folder>", "where the tuned functions go (default: build/bench/results)")
  .addOption(
    new Option("--results <folder>", "race the functions that an earlier run left there, without tuning").conflicts([
      "time",
      "evals",
      "out",
    ]),
  )
  .option("--assembly <folders...>", "also race the assembly files under these folders, such as CryptOpt's")
  .option("--fiat-c <folder>", "Fiat Cryptography's fiat-c/src, for the C that no crate holds")
  .option("--json", "print one JSON object")
  .exitOverride()
  .action(benchmark);

try {
  await command.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? exitStatus.done : exitStatus.usage;
  } else if ([UsageError, NotCertifiedError, ToolError, TuneError].some((kind) => error instanceof kind)) {
    note(`bench: ${(error as Error).message}`);
    process.exitCode = error instanceof NotCertifiedError ? exitStatus.notCertified : exitStatus.usage;
  } else throw error;
}
