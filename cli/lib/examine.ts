/** Certifies again a library that `lib` wrote, from its files or from a program that was linked with it. */

import { dirname, join } from "node:path";
import { symbolsOf } from "../certify.js";
import { readInput } from "../files.js";
import type { Examined } from "../project/examine.js";
import { certifyFile, certifyObject, type KernelVerdict, refusalLines } from "./certification.js";
import { type LibraryRecord, MAX_FILE_BYTES, textHash } from "./record.js";

interface Findings {
  readonly verdicts: readonly KernelVerdict[];
  readonly problems: readonly string[];
  readonly notes: readonly string[];
}

async function examineFiles(record: LibraryRecord, folder: string): Promise<Findings> {
  const verdicts: KernelVerdict[] = [];
  const problems: string[] = [];
  for (const file of record.files) {
    const text = await readInput(join(folder, file.name), MAX_FILE_BYTES);
    if (textHash(text) !== file.sha256) problems.push(`${file.name} has changed since it was written`);
    verdicts.push(...(await certifyFile(record, file, text)));
  }
  const notes = [`${record.name}.h has no manifest, so its C was not compared with a fresh printing`];
  return { verdicts, problems, notes };
}

/** The linker may have dropped the kernels that the program does not call. Only the header's have names of their own. */
async function examineProgram(record: LibraryRecord, program: string): Promise<Findings> {
  const present = new Set((await symbolsOf(program)).filter(({ code }) => code).map(({ name }) => name));
  const verdicts = await certifyObject(record, record.files[0], program, present);
  return { verdicts: verdicts.map((verdict) => ({ ...verdict, file: program })), problems: [], notes: [] };
}

export async function examineLibrary(record: LibraryRecord, path: string, program?: string): Promise<Examined> {
  const { verdicts, problems, notes } = await (program === undefined
    ? examineFiles(record, dirname(path))
    : examineProgram(record, program));
  return {
    name: record.name,
    field: record.field,
    functions: verdicts.length,
    certified: verdicts.filter(({ verdict }) => verdict.certified).length,
    problems: [...refusalLines(verdicts), ...problems],
    notes,
  };
}
