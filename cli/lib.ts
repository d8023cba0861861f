/** `fieldsmith lib`: a whole field as a C header, a Rust crate or a Go package. */

import { type Command, Option } from "commander";
import { ASSEMBLY_FILES, type AssemblyFile } from "../emitter/assembly/msvc.js";
import { API_NAMES } from "../fields/library.js";
import { LANGUAGE_NAMES } from "../project/languages/language.js";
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
  wordSize,
} from "./options.js";
import { printJson, printLines } from "./output.js";

interface Flags extends SearchFlags, Pick<LibRequest, "out"> {
  readonly otherTime?: number;
  readonly json?: boolean;
}

function assemblyFiles(list: string): AssemblyFile[] {
  return list.split(",").map((given) => {
    const word = given.trim();
    const file = ASSEMBLY_FILES.find((each) => each === word);
    if (file) return file;
    throw badInput(`needs sysv, win64, msvc or several, not ${quoted(word)}`, { setting: "assembly" });
  });
}

async function run(field: string, flags: Flags): Promise<void> {
  const request = { ...flags, ...searchOptionsOf(flags), otherSeconds: flags.otherTime, field, signal: interruption() };
  const { summary, files, interrupted } = await lib(request, events);
  const kernels = summary.kernels.map(({ name, implementations }) => ({ name, implementations }));
  if (flags.json) return printJson({ ...summary, certified: kernels.length > 0, interrupted, files, kernels });
  const places = summary.files.flatMap(({ name, convention }) => (convention ? name : [])).join(", ");
  const placed = kernels.filter(({ implementations }) => implementations.some((code) => code.embeddedSymbol));
  printLines([
    placed.length > 0
      ? `Certified ${placed.length} kernels for x86-64, in ${places}.`
      : "Proved the word programs. The library is portable code that is printed from them, and has no assembly.",
    ...files.map((path) => `Wrote ${path}`),
    ...(interrupted ? ["Interrupted: the same command goes on from here."] : []),
  ]);
}

export function register(program: Command): void {
  const command = program
    .command("lib")
    .description("write a whole field as a C header, a Rust crate or a Go package")
    .argument("<field>", fieldHelp);
  addFieldOptions(command)
    .option("--name <name>", "the library's name, which its symbols start with (default: the field's name)")
    .option("--out <folder>", "where the files go", "out")
    .addOption(new Option("--api <name>", "names and types").choices(API_NAMES).default("default"))
    .addOption(new Option("--language <name>", "the library's language").choices(LANGUAGE_NAMES).default("c"))
    .option("--word <bits>", "only limbs of 32 or of 64 bits (default: as suits the target)", wordSize);
  addSearchOptions(command, DEFAULT_SECONDS)
    .option(
      "--other-time <duration>",
      `search budget for each function but mul and square (default: ${DEFAULT_OTHER_SECONDS}s, or the budget that is given)`,
      duration("otherTime"),
    )
    .option(
      "--assembly <list>",
      "also write the kernels for sysv (NAME.S) or win64 (NAME_win64.asm), or all assembly for msvc (NAME_msvc.asm)",
      assemblyFiles,
    )
    .option("--frame-pointer", "keep an rbp frame")
    .option("--no-red-zone", "leave the stack below rsp alone, as a library always does")
    .option("--json", "print one JSON object")
    .action(run);
}
