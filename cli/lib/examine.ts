/** Certifies again a library that `lib` wrote, from its files or from a program that was linked with it. */

import { dirname, join } from "node:path";
import { difference, releaseOf } from "../../project/verify/difference.js";
import type { Examined } from "../../project/verify/examine.js";
import { unprovedPortables } from "../../project/verify/portable.js";
import { readInput } from "../../system/files.js";
import { version } from "../../system/version.js";
import { symbolsOf } from "../../toolchain/certify.js";
import { certifyFile, certifyObject, isHeader, type KernelVerdict, refusalLines } from "./certification.js";
import { freshHeader } from "./printing.js";
import { type LibraryRecord, MAX_FILE_BYTES, textHash } from "./record.js";

interface Findings {
  readonly verdicts: readonly KernelVerdict[];
  readonly problems: readonly string[];
  readonly notes: readonly string[];
}

/** Undefined if the header cannot be printed as it was. */
async function headerProblems(record: LibraryRecord, name: string, text: string): Promise<string[] | undefined> {
  const fresh = (releaseOf(text) ?? version) === version ? await freshHeader(record) : undefined;
  if (fresh === undefined) return undefined;
  const place = difference(text, fresh.text);
  return [
    ...(place ? [`${name} has changed: it differs from a fresh printing ${place}`] : []),
    ...[...(await unprovedPortables(fresh.portables))].map(
      (symbol) => `the portable program of ${symbol} is not proved`,
    ),
  ];
}

async function examineFiles(record: LibraryRecord, folder: string): Promise<Findings> {
  const verdicts: KernelVerdict[] = [];
  const [problems, notes]: string[][] = [[], []];
  for (const file of record.files) {
    const text = await readInput(join(folder, file.name), MAX_FILE_BYTES);
    const compared = isHeader(file) ? await headerProblems(record, file.name, text) : undefined;
    if (compared) problems.push(...compared);
    else if (textHash(text) !== file.sha256) problems.push(`${file.name} has changed since it was written`);
    if (!compared && isHeader(file)) notes.push(`${file.name} is from another version, so its C was not compared`);
    verdicts.push(...(await certifyFile(record, file, text)));
  }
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
