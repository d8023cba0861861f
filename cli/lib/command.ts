/** `fieldsmith lib`: one header with a whole field. */

import { join } from "node:path";
import { type Command, Option } from "commander";
import type { Convention } from "../../ir/kernel.js";
import { type Budget, hostCpu } from "../../optimizer/index.js";
import { badInput, quoted, reasonOf } from "../../system/failure.js";
import { prepareFolder, writeOrRescue } from "../../system/files.js";
import { addFieldOptions, chooseField, commandText, type FieldOptions, fieldHelp } from "../field-options.js";
import { interruption } from "../interrupt.js";
import { printJson, printLines } from "../output.js";
import {
  addSearchOptions,
  isSearching,
  parseSeconds,
  type SearchOptions,
  searchArguments,
  searchOf,
} from "../search-options.js";
import { targetArguments, targetOf } from "../target-options.js";
import { apiOf, fiatField } from "./api.js";
import { certifiedLibrary, fileNames, type LibraryPlan } from "./library-files.js";
import { type LibraryRecord, recordText } from "./record.js";
import { searchKernels } from "./search.js";

interface Options extends FieldOptions, SearchOptions {
  readonly api: LibraryRecord["api"];
  readonly out: string;
  readonly otherTime?: string;
  readonly assembly?: string;
  readonly framePointer?: boolean;
  readonly redZone: boolean;
  readonly json?: boolean;
}

/** When no budget is given: nearly all of a program's time goes to mul and square. */
const DEFAULT_TIME = "10s";
const DEFAULT_OTHER_TIME = "300ms";

function parseConventions(list: string | undefined): Convention[] {
  const known: readonly Convention[] = ["sysv", "win64"];
  const given = list?.split(",").map((word) => word.trim()) ?? [];
  const unknown = given.find((word) => !known.includes(word as Convention));
  if (unknown !== undefined) throw badInput(`--assembly needs sysv, win64 or both, not ${quoted(unknown)}`);
  return known.filter((convention) => given.includes(convention));
}

function otherSeconds(text: string): { seconds: number } {
  try {
    return { seconds: parseSeconds(text) };
  } catch (error) {
    throw badInput(reasonOf(error).replace("--time", "--other-time"));
  }
}

function report(
  { files, kernels, printing: _, ...record }: LibraryRecord,
  paths: readonly string[],
  options: Options,
): void {
  if (options.json) {
    const functions = kernels.map(({ name, implementations }) => ({ name, implementations }));
    printJson({ ...record, certified: true, files: paths, kernels: functions });
    return;
  }
  const places = files.map((file) => file.name).join(", ");
  printLines([
    `Certified ${kernels.length} kernels, each for ADX and for baseline x86-64, in ${places}.`,
    ...paths.map((path) => `Wrote ${path}`),
  ]);
}

async function run(text: string, options: Options, command: Command): Promise<void> {
  const search = searchOf(options);
  const unbudgeted = command.getOptionValueSource("time") === "default" && options.evals === undefined;
  const otherTime = options.otherTime ?? (unbudgeted ? DEFAULT_OTHER_TIME : undefined);
  const other = otherTime === undefined ? undefined : otherSeconds(otherTime);
  const otherBudget: Budget = other ?? search.budget;
  const assembly = parseConventions(options.assembly);
  const target = targetOf({ ...options, convention: "sysv" });
  const field = await (options.api === "fiat" ? fiatField : chooseField)(text, options);
  const names = [...fileNames({ name: field.name, assembly }), `${field.name}.json`];
  prepareFolder(options.out, names);

  const api = await apiOf(text, field, options);
  const plan: LibraryPlan = {
    name: field.name,
    field,
    apiName: options.api,
    api,
    frame: target.frame,
    assembly,
    cpu: isSearching(search.budget) || isSearching(otherBudget) ? hostCpu().model : undefined,
    command: commandText([
      ...["lib", ...field.commandArguments, ...(options.api === "fiat" ? ["--api", "fiat"] : [])],
      ...(assembly.length > 0 ? ["--assembly", assembly.join(",")] : []),
      ...[
        ...targetArguments(target),
        ...searchArguments(search),
        ...(other ? ["--other-time", `${other.seconds}s`] : []),
      ],
    ]),
  };
  const signal = interruption();
  const kernels = await searchKernels(field, api.kernels, { ...search, otherBudget, frame: target.frame, signal });
  const { record, texts } = await certifiedLibrary({ ...plan, interrupted: signal.aborted }, kernels);
  const paths = names.map((name) => join(options.out, name));
  writeOrRescue([...texts, recordText(record)].map((content, i) => ({ path: paths[i], text: content })));
  report(record, paths, options);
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
  addSearchOptions(command, DEFAULT_TIME)
    .option(
      "--other-time <duration>",
      `search budget for each function but mul and square (default: ${DEFAULT_OTHER_TIME}, or the budget that is given)`,
    )
    .option("--assembly <list>", "also write the kernels as assembly: sysv (NAME.S), win64 (NAME_win64.asm) or both")
    .option("--frame-pointer", "keep an rbp frame")
    .option("--no-red-zone", "leave the stack below rsp alone")
    .option("--json", "print one JSON object")
    .action(run);
}
