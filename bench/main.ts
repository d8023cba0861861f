/** `make bench`: races our field arithmetic against its peers. CONTRIBUTING.md describes it. */

import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { addSearchOptions, type SearchFlags, searchOptionsOf } from "../cli/options.js";
import { note, printJson, printLines } from "../cli/output.js";
import { hostMicroarchitecture } from "../optimizer/host.js";
import { hostCpu } from "../optimizer/index.js";
import { secondsOf } from "../optimizer/request.js";
import { searchArguments } from "../project/command-line.js";
import { searchOf } from "../project/search-options.js";
import { badInput, Failure, quoted } from "../system/failure.js";
import { prepareFolder } from "../system/files.js";
import { whileLocked, writeTogether } from "../system/transaction.js";
import { benchFields, headlineFields, type Operation, operations, type Row, rowOf } from "./fields.js";
import { fromProject, fromSearch, fromTunedFiles, measure, type Supply } from "./measure.js";
import { folderPeers } from "./peers/folders.js";
import {
  markdownLines,
  resultLines,
  speedChart,
  summaryTables,
  type Table,
  targetTable,
  terminalLines,
} from "./report.js";
import { groupNames, meanRatio } from "./results.js";
import { runCommand } from "./run.js";
import { measureSearch, runTable, searchTargets } from "./search.js";
import { speedTargets } from "./targets.js";
import { buildFolder, projectRoot, ToolError } from "./tools.js";

const SEARCH_SECONDS = 30;
const MANUAL_CHART = join(projectRoot, "docs", "fields.svg");

interface Options extends SearchFlags {
  readonly fields?: string;
  readonly op: string;
  readonly project?: string;
  readonly out?: string;
  readonly results?: string;
  readonly assembly?: readonly string[];
  readonly fiatC?: string;
  readonly search?: boolean;
  readonly report?: string;
  readonly json?: boolean;
  readonly markdown?: boolean;
}

/** What a run leaves: NAME.json, NAME.md and perhaps NAME.svg. */
interface Outcome {
  readonly json: object;
  readonly tables: readonly Table[];
  readonly chart?: string;
  /** Whether this is the run that the manual shows: all of generated/, against all the peers. */
  readonly isManual?: boolean;
}

/** Any of these asks for a new search in place of the committed results. */
const searchFlags = ["time", "evals", "seed", "objective", "out"];

/** The members of `known` that a list with commas names, in its order. */
function chosen<T>(list: string, flag: string, known: readonly T[], nameOf: (item: T) => string): readonly T[] {
  if (list === "all") return known;
  return [...new Set(list.split(",").map((name) => name.trim()))].map((name) => {
    const item = known.find((candidate) => nameOf(candidate) === name);
    if (item !== undefined) return item;
    throw badInput(`${flag} has no ${quoted(name)}; choose from all, ${known.map(nameOf).join(", ")}`);
  });
}

function requireFolder(flag: string, path: string | undefined): void {
  if (path !== undefined && !statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw badInput(`${flag} needs a folder, and ${quoted(path)} is not one`);
  }
}

function supplyOf(options: Options, searches: boolean): Supply {
  if (options.results !== undefined) return fromTunedFiles(options.results);
  if (!searches) return fromProject(options.project ?? join(projectRoot, "generated"));
  return fromSearch(
    options.out ?? buildFolder("bench", "results"),
    searchArguments(searchOf(searchOptionsOf(options), SEARCH_SECONDS)),
  );
}

async function raceFields(ops: readonly Operation[], options: Options, cpu: string): Promise<Outcome> {
  const searches = !options.results && searchFlags.some((flag) => command.getOptionValueSource(flag) === "cli");
  const names = options.fields ?? (searches || options.results ? headlineFields.join() : "all");
  const fields = chosen(names, "--fields", benchFields, ({ name }) => name);
  const supply = supplyOf(options, searches);
  const rows: Row[] = [];
  for (const field of fields) for (const op of ops) rows.push(await rowOf(field, op));
  // Says what is missing before the first race.
  for (const row of searches ? [] : rows) await supply.entry(row);

  for (const folder of options.assembly ?? []) {
    const hasPeer = (row: Row) => folderPeers(row, folder).length > 0;
    if (!rows.some(hasPeer))
      note(`No file under ${quoted(folder)} defines a chosen function, such as ${rows[0].symbol}`);
  }

  const results = await measure(rows, supply, { fiatC: options.fiatC, assembly: options.assembly ?? [] });
  if (!options.json && !options.markdown) printLines(results.flatMap(resultLines));
  const targets = speedTargets(results, hostMicroarchitecture());
  const means = Object.fromEntries(groupNames.map((group) => [group, meanRatio(results, group) ?? null]));
  const json = { results, geometricMeans: means, targets };
  const isWhole =
    rows.length === benchFields.length * operations.length && results.every(({ absent }) => absent.length === 0);
  const isManual = isWhole && !searches && !options.results && !options.project && !options.report;
  return { json, tables: summaryTables(results, targets, cpu), chart: speedChart(results, cpu), isManual };
}

async function raceSeeds(ops: readonly Operation[], options: Options, cpu: string): Promise<Outcome> {
  const search = searchOf({ seed: 1, ...searchOptionsOf(options) }, SEARCH_SECONDS);
  if (secondsOf(search.budget) === 0) throw badInput("--search needs a budget above 0");
  const figures = await measureSearch(ops, search, options.out ?? buildFolder("bench", "seeds"));
  const targets = searchTargets(figures);
  return { json: { ...figures, targets }, tables: [runTable(figures, cpu), targetTable(targets)] };
}

async function benchmark(options: Options): Promise<void> {
  const ops = chosen(options.op, "--op", operations, (op) => op);
  requireFolder("--project", options.project);
  requireFolder("--results", options.results);
  requireFolder("--fiat-c", options.fiatC);
  for (const folder of options.assembly ?? []) requireFolder("--assembly", folder);
  const { model, instructionSets } = hostCpu();
  if (!instructionSets.includes("adx")) throw badInput(`the benchmark needs BMI2 and ADX, which ${model} lacks`);
  const folder = options.report ?? buildFolder("bench");
  prepareFolder(folder);

  const { json, tables, chart, isManual } = await (options.search ? raceSeeds : raceFields)(ops, options, model);
  const record = { version: 2, cpu: model, ...json };
  if (options.json) printJson(record);
  else printLines((options.markdown ? markdownLines : terminalLines)(tables));
  const texts = { json: `${JSON.stringify(record)}\n`, md: markdownLines(tables).join("\n"), svg: chart };
  const files = Object.entries(texts).flatMap(([extension, text]) =>
    text === undefined ? [] : { path: `${options.search ? "search" : "fields"}.${extension}`, text },
  );
  await whileLocked(folder, () => writeTogether(folder, files));
  note(`Wrote ${files.map(({ path }) => join(folder, path)).join(", ")}`);
  if (isManual && chart !== undefined) {
    writeFileSync(MANUAL_CHART, chart);
    note(`Redrew ${MANUAL_CHART}`);
  }
}

const command = new Command("bench")
  .description('Races the committed field arithmetic against its peers. Run it as: make bench BENCH="OPTIONS"')
  .option("--fields <names>", `all, or some of ${benchFields.map(({ name }) => name).join(", ")}`)
  .option("--op <names>", "operations", operations.join())
  .option("--assembly <folders...>", "also race the assembly files under these folders, such as CryptOpt's")
  .option("--fiat-c <folder>", "Fiat Cryptography's fiat-c/src, for the C that no crate holds")
  .addOption(
    new Option("--project <folder>", "race this project's results (default: generated)").conflicts([
      ...searchFlags,
      "results",
    ]),
  );
addSearchOptions(command, SEARCH_SECONDS)
  .option("--out <folder>", "where newly tuned functions go (default: build/bench/results)")
  .addOption(
    new Option("--results <folder>", "race the functions that an earlier run left there, without tuning").conflicts([
      "time",
      "evals",
      "out",
    ]),
  )
  .addOption(
    new Option("--search", "measure the search: five seeds, its rate and memory, and a 1,024-bit prime").conflicts([
      ...["fields", "project", "results", "assembly", "fiatC"],
    ]),
  )
  .option("--report <folder>", "where the JSON, the Markdown and the chart go (default: build/bench)")
  .addOption(new Option("--markdown", "print the tables in Markdown").conflicts("json"))
  .option("--json", "print one JSON object")
  .addHelpText("after", "\nWith --time, --evals, --seed, --objective or --out, each function is tuned afresh.")
  .exitOverride()
  .action(benchmark);

await runCommand(command, [Failure, ToolError]);
