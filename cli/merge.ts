/** `fieldsmith merge`: joins what shards and CPUs have found. The order of the folders does not matter. */

import type { Command } from "commander";
import { merge } from "../project/merge.js";
import { events } from "./events.js";
import { printJson, printLines } from "./output.js";

async function run(sources: readonly string[], { out, json }: { out: string; json?: boolean }): Promise<void> {
  const outcome = await merge(sources, out, events);
  if (json) printJson(outcome);
  else printLines(outcome.files.length === 0 ? ["No file has changed."] : outcome.files.map((path) => `Wrote ${path}`));
}

export function register(program: Command): void {
  program
    .command("merge")
    .description("join the results of shards and of other CPUs, and print the files again")
    .argument("<folders...>", "folders that `retune` has run in")
    .option("--out <folder>", "the project to join them into", ".")
    .option("--json", "print one JSON object")
    .action(run);
}
