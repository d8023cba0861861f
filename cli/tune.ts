/** `fieldsmith tune`: searches for fast code on this CPU, certifies it and writes it. */

import { type Command, Option } from "commander";
import { DEFAULT_SECONDS, type TuneRequest, tune } from "../project/tune.js";
import { events } from "./events.js";
import { interruption } from "./interrupt.js";
import {
  addOperationsOptions,
  addSearchOptions,
  fieldHelp,
  onlyWideWords,
  type SearchFlags,
  type SubjectFlags,
  searchOptionsOf,
  subjectOf,
} from "./options.js";
import { exitStatus, note, printJson, printLines } from "./output.js";
import { deliveryJson, deliveryLines } from "./tune-report.js";

interface Flags extends SubjectFlags, SearchFlags, Pick<TuneRequest, "out"> {
  readonly json?: boolean;
}

async function run(field: string | undefined, flags: Flags): Promise<void> {
  const request = { ...flags, ...subjectOf(flags), ...searchOptionsOf(flags), field, signal: interruption() };
  const { deliveries: all, failures, skipped, interrupted } = await tune(request, events);
  const deliveries = all.filter(({ summary }) => !skipped.includes(summary.symbol));
  for (const symbol of skipped) note(`${symbol}: interrupted before its search; the earlier code is kept`);
  for (const { reason } of failures) note(`fieldsmith: ${reason}`);
  if (failures.length > 0) process.exitCode = exitStatus.notCertified;
  const certified = failures.length === 0;
  if (flags.json) printJson({ certified, interrupted, failures, skipped, results: deliveries.map(deliveryJson) });
  else printLines(deliveries.flatMap(deliveryLines));
}

export function register(program: Command): void {
  const command = program
    .command("tune")
    .description("search for the fastest assembly on this CPU, certify it and write it")
    .argument("[field]", fieldHelp)
    .option("--out <folder>", "where the files go", "out");
  addOperationsOptions(addSearchOptions(command, DEFAULT_SECONDS))
    .option("--ir <file>", 'tune Fiat Cryptography\'s JSON IR in place of a field; "-" is the standard input')
    .option("--function <name>", "the function of --ir")
    .addOption(new Option("--convention <abi>", "calling convention").choices(["sysv", "win64"]).default("sysv"))
    .option("--frame-pointer", "keep an rbp frame")
    .option("--no-red-zone", "leave the stack below rsp alone")
    .option("--baseline", "use only what every x86-64 CPU has: no BMI and no ADX")
    .option("--no-alias", "assume that no output is also an input")
    .option("--no-compare", "do not time the same algorithm as compiled C")
    .option("--json", "print one JSON object")
    .addOption(onlyWideWords())
    .action(run);
}
