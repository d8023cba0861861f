/** `fieldsmith lib`: one header with a whole field. */

import { type Command, Option } from "commander";
import type { Convention } from "../ir/kernel.js";
import { DEFAULT_OTHER_SECONDS, DEFAULT_SECONDS, type LibRequest, lib } from "../project/lib.js";
import { badInput, quoted } from "../system/failure.js";
import { events } from "./events.js";
import { interruption } from "./interrupt.js";
import {
  addFieldOptions,
  addSearchOptions,
  duration,
  fieldHelp,
  type SearchFlags,
  searchOptionsOf,
} from "./options.js";
import { printJson, printLines } from "./output.js";

interface Flags extends SearchFlags, Pick<LibRequest, "out"> {
  readonly otherTime?: number;
  readonly json?: boolean;
}

function conventions(list: string): Convention[] {
  return list.split(",").map((given) => {
    const word = given.trim();
    if (word === "sysv" || word === "win64") return word;
    throw badInput(`needs sysv, win64 or both, not ${quoted(word)}`, { setting: "assembly" });
  });
}

async function run(field: string, flags: Flags): Promise<void> {
  const request = { ...flags, ...searchOptionsOf(flags), otherSeconds: flags.otherTime, field, signal: interruption() };
  const { summary, files, interrupted } = await lib(request, events);
  const kernels = summary.kernels.map(({ name, implementations }) => ({ name, implementations }));
  if (flags.json) return printJson({ ...summary, certified: true, interrupted, files, kernels });
  const places = summary.files.map(({ name }) => name).join(", ");
  printLines([
    `Certified ${kernels.length} kernels, each for ADX and for baseline x86-64, in ${places}.`,
    ...files.map((path) => `Wrote ${path}`),
    ...(interrupted ? ["Interrupted: the same command goes on from here."] : []),
  ]);
}

export function register(program: Command): void {
  const command = program
    .command("lib")
    .description("write one self-contained C header with a whole field")
    .argument("<field>", fieldHelp);
  addFieldOptions(command)
    .option("--name <name>", "what the header and its names start with (default: the field's name)")
    .option("--out <folder>", "where the files go", "out")
    .addOption(new Option("--api <name>", "names and types").choices(["default", "fiat"]).default("default"));
  addSearchOptions(command, DEFAULT_SECONDS)
    .option(
      "--other-time <duration>",
      `search budget for each function but mul and square (default: ${DEFAULT_OTHER_SECONDS}s, or the budget that is given)`,
      duration("otherTime"),
    )
    .option(
      "--assembly <list>",
      "also write the kernels as assembly: sysv (NAME.S), win64 (NAME_win64.asm) or both",
      conventions,
    )
    .option("--frame-pointer", "keep an rbp frame")
    .option("--no-red-zone", "leave the stack below rsp alone, as a library always does")
    .option("--json", "print one JSON object")
    .action(run);
}
