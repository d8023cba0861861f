/** `fieldsmith retune`: makes a project's files, and tunes its functions on this CPU. */

import type { Command } from "commander";
import type { Shard } from "../project/build/plan.js";
import { MANIFEST_NAME } from "../project/manifest/manifest.js";
import { listSearches, type RetuneRequest, retune } from "../project/retune.js";
import { badInput, quoted } from "../system/failure.js";
import { events } from "./events.js";
import { interruption } from "./interrupt.js";
import { addSeedAndJobs, duration } from "./options.js";
import { exitStatus, note, printJson, printLines } from "./output.js";

interface Flags extends Omit<RetuneRequest, "path"> {
  readonly list?: boolean;
  readonly json?: boolean;
}

function factor(text: string): number {
  if (/^(\d{1,4}(\.\d+)?|\.\d+)$/.test(text)) return Number(text);
  throw badInput(`needs a factor such as 0.5, not ${quoted(text)}`, { setting: "scale" });
}

function shard(text: string): Shard {
  const [number, count] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (number >= 1 && number <= count) return { number, count };
  throw badInput(`needs I/N with I from 1 to N, such as 2/4, not ${quoted(text)}`, { setting: "shard" });
}

const names = (list: string): string[] => list.replace(/^[\s,]+|[\s,]+$/g, "").split(/[\s,]+/);

async function list(path: string, flags: Flags): Promise<void> {
  const searches = await listSearches({ ...flags, path }, events);
  const seconds = searches.reduce((sum, search) => sum + search.seconds, 0);
  if (flags.json) return printJson({ searches, seconds });
  const lines = searches.map((row) => `${row.seconds.toFixed(2).padStart(8)} s  ${row.symbol}_${row.instructionSet}`);
  printLines([...lines, `${searches.length} searches, ${Math.round(seconds)} s of one core in all`]);
}

async function run(path: string, flags: Flags): Promise<void> {
  if (flags.list) return list(path, flags);
  const outcome = await retune({ ...flags, path, signal: interruption() }, events);
  const { cpu, interrupted, results, failures, files } = outcome;
  for (const reason of failures) note(reason);
  if (failures.length > 0) process.exitCode = exitStatus.notCertified;
  if (flags.json) return printJson(outcome);
  const gains = results.filter(({ outcome: kind }) => kind === "found" || kind === "adopted").length;
  const stored = files.filter((file) => file.endsWith(".json"));
  const refused =
    "The checker refused some code, which was not written. If that is a stored result, --fresh --only FUNCTION discards it.";
  printLines([
    ...(results.length > 0 ? [`Raced ${results.length} implementations on ${cpu}: ${gains} are faster now.`] : []),
    ...files.filter((file) => !stored.includes(file)).map((file) => `Wrote ${file}`),
    ...(files.length === 0 ? ["No file has changed."] : []),
    ...(stored.length > 0 ? [`Stored results in ${stored.length} file${stored.length === 1 ? "" : "s"}.`] : []),
    ...(interrupted ? ["Interrupted: the same command goes on from here."] : []),
    ...(failures.length > 0 ? [refused] : []),
  ]);
}

export function register(program: Command): void {
  const command = program
    .command("retune")
    .description("make the files of a manifest, and keep whatever is faster on this CPU")
    .argument("[manifest]", "the manifest, a record from `tune` or `lib`, or their folder", MANIFEST_NAME)
    .option(
      "--time <duration>",
      "search budget for each function, in place of the manifest's; 0 times nothing",
      duration("time"),
    )
    .option(
      "--other-time <duration>",
      "budget for each function that `ops` does not list, in place of the manifest's",
      duration("otherTime"),
    )
    .option("--scale <factor>", "multiply every budget", factor)
    .option("--only <names>", "tables, functions or implementations, such as p256,curve25519_mul or '*_adx'", names)
    .option("--shard <I/N>", "do the Ith of N shares of the searches", shard);
  addSeedAndJobs(command)
    .option("--fresh", "discard the stored results of the chosen functions first, for every CPU")
    .option("--prune", "delete the results of functions that the manifest no longer has")
    .option("--list", "print the searches and their budgets, and do nothing")
    .option("--json", "print one JSON object")
    .action(run);
}
