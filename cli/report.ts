/** `fieldsmith report`: stored results as Markdown and plots. It certifies them again, and times nothing. */

import type { Command } from "commander";
import { type ReportRequest, report } from "../project/report/report.js";
import { events } from "./events.js";
import { exitStatus, note, printJson, printLines } from "./output.js";

async function run(project: string, flags: Omit<ReportRequest, "project"> & { json?: boolean }): Promise<void> {
  const outcome = await report({ ...flags, project }, events);
  for (const { symbol, reason } of outcome.failures) note(`fieldsmith: ${symbol} is not certified: ${reason}`);
  if (!outcome.certified) process.exitCode = exitStatus.notCertified;
  if (flags.json) printJson(outcome);
  else printLines(outcome.files.map((path) => `Wrote ${path}`));
}

export function register(program: Command): void {
  program
    .command("report")
    .description("write a project's speed, searches and contracts as Markdown and plots")
    .argument("[project]", "the folder of fieldsmith.toml, or that file", ".")
    .option("--out <folder>", "where the files go", "report")
    .option("--base <project>", "a copy of the project from before, to say what changes")
    .option("--image-url <url>", "the address at which the plots' folder will be, for the links in summary.md")
    .option("--json", "print one JSON object")
    .action(run);
}
