/** `fieldsmith verify`: certifies libraries again, from their files or from a program that was linked with them. */

import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { symbolsOf } from "../certify.js";
import { exitStatus, quoted, reasonOf, UsageError } from "../errors.js";
import { readInput } from "../files.js";
import { modulusText } from "../modulus.js";
import { printJson, printLines } from "../output.js";
import { certifyFile, certifyObject, type KernelVerdict, refusalLines } from "./certification.js";
import { type LibraryRecord, MAX_FILE_BYTES, readRecord, textHash } from "./record.js";

interface Options {
  readonly program?: string;
  readonly json?: boolean;
}

interface Findings {
  readonly verdicts: readonly KernelVerdict[];
  /** Files whose text is no longer what `lib` wrote. */
  readonly edited: readonly string[];
}

function recordPaths(path: string): string[] {
  try {
    if (!statSync(path).isDirectory()) return [path.replace(/\.h$/, ".json")];
    const names = readdirSync(path).filter((name) => name.endsWith(".json"));
    return names.sort().map((name) => join(path, name));
  } catch (error) {
    throw new UsageError(`cannot read ${quoted(path)}: ${reasonOf(error)}`);
  }
}

async function examineFiles(record: LibraryRecord, folder: string): Promise<Findings> {
  const verdicts: KernelVerdict[] = [];
  const edited: string[] = [];
  for (const file of record.files) {
    const text = await readInput(join(folder, file.name), MAX_FILE_BYTES);
    if (textHash(text) !== file.sha256) edited.push(file.name);
    verdicts.push(...(await certifyFile(record, file, text)));
  }
  return { verdicts, edited };
}

/** The linker may have dropped the kernels that the program does not call. Only the header's have names of their own. */
async function examineProgram(record: LibraryRecord, program: string): Promise<Findings> {
  const present = new Set((await symbolsOf(program)).filter(({ code }) => code).map(({ name }) => name));
  const verdicts = await certifyObject(record, record.files[0], program, present);
  return { verdicts: verdicts.map((verdict) => ({ ...verdict, file: program })), edited: [] };
}

async function run(path: string, { program, json }: Options): Promise<void> {
  const libraries = [];
  for (const recordPath of recordPaths(path)) {
    const record = await readRecord(recordPath);
    if (record === undefined) continue;
    const { verdicts, edited } = await (program === undefined
      ? examineFiles(record, dirname(recordPath))
      : examineProgram(record, program));
    if (verdicts.length === 0) continue;
    const problems = [...refusalLines(verdicts), ...edited.map((name) => `${name} has changed since it was written`)];
    const certified = verdicts.filter(({ verdict }) => verdict.certified).length;
    const { name, field } = record;
    libraries.push({ name, ...field, functions: verdicts.length, certified, problems });
    const subject = `${name} (p = ${modulusText(field.modulus)}, ${field.strategy})`;
    if (!json) printLines([...problems, `${subject}: ${certified} of ${verdicts.length} functions certified`]);
  }
  if (libraries.length === 0) {
    const missing = program === undefined ? "written by `fieldsmith lib`" : `with a symbol in ${quoted(program)}`;
    throw new UsageError(`${quoted(path)} holds no library ${missing}`);
  }
  const certified = libraries.every(({ problems }) => problems.length === 0);
  if (json) printJson({ certified, libraries });
  if (!certified) process.exitCode = exitStatus.notCertified;
}

export function register(program: Command): void {
  program
    .command("verify")
    .description("certify again the libraries that `lib` wrote")
    .argument("[path]", "a folder of libraries, or one NAME.h or NAME.json", ".")
    .option("--program <file>", "certify the kernels inside this executable, shared library or object instead")
    .option("--json", "print one JSON object")
    .action(run);
}
