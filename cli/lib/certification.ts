/** Certifies a library's kernels from the bytes that its files compile to, or from a program that links them. */

import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { InstructionSet } from "../../ir/kernel.js";
import { badInput } from "../../system/failure.js";
import { withObject, withTemporaryFolder } from "../../toolchain/assemble.js";
import { type CertifyRequest, certifyAll, type Verdict } from "../../toolchain/certify.js";
import { runTool } from "../../toolchain/tool.js";
import type { FileRecord, LibraryRecord } from "./record.js";

export interface KernelVerdict {
  readonly file: string;
  readonly kernel: string;
  readonly instructionSet: InstructionSet;
  readonly verdict: Verdict;
}

const MAX_PROCESSES = 4;

/** Deals the items out to several runs of the checker, and puts the replies back in order. */
export async function inParallel<T, R>(items: readonly T[], batch: (items: T[]) => Promise<R[]>): Promise<R[]> {
  const count = Math.min(items.length, availableParallelism(), MAX_PROCESSES);
  const shares = Array.from({ length: count }, (_, share) => items.filter((_, i) => i % count === share));
  const replies = await Promise.all(shares.map(batch));
  return items.map((_, i) => replies[i % count][Math.floor(i / count)]);
}

export const isHeader = (file: FileRecord): boolean => file.name.endsWith(".h");

/** The object file of a translation unit that only includes the header. */
export function compileHeader(name: string, text: string): Promise<Buffer> {
  return withTemporaryFolder(async (folder) => {
    const [source, object] = [join(folder, name), join(folder, "header.o")];
    writeFileSync(source, text);
    const result = await runTool("cc", ["-c", "-O1", "-x", "c", source, "-o", object], folder);
    if (result.succeeded) return readFileSync(object);
    const messages = result.output.replaceAll(`${folder}/`, "").split("\n").slice(0, 12).join("\n");
    throw badInput(`cc ${result.exceeded ? `${result.exceeded} on` : "rejects"} ${name}:\n${messages}`);
  });
}

/** Looks in `object` for the kernels of `file`: all of them, or those whose symbols are `present`. */
export async function certifyObject(
  { field, kernels }: LibraryRecord,
  file: FileRecord,
  object: string,
  present?: ReadonlySet<string>,
): Promise<KernelVerdict[]> {
  const subjects = kernels.flatMap(({ name, operation, implementations, hints }) =>
    implementations.flatMap(({ instructionSet, variant, ...symbols }) => {
      const symbol = isHeader(file) ? symbols.embeddedSymbol : symbols.symbol;
      const request: CertifyRequest = {
        contract: { ...operation, ...field, kind: "field", inPlace: true },
        object,
        symbol,
        convention: file.convention,
        redZone: file.redZone,
        instructionSet,
        hint: hints[variant],
      };
      return present === undefined || present.has(symbol) ? [{ kernel: name, instructionSet, request }] : [];
    }),
  );
  const verdicts = await inParallel(subjects, (share) => certifyAll(share.map(({ request }) => request)));
  return subjects.map(({ kernel, instructionSet }, i) => ({
    file: file.name,
    kernel,
    instructionSet,
    verdict: verdicts[i],
  }));
}

export async function certifyFile(record: LibraryRecord, file: FileRecord, text: string): Promise<KernelVerdict[]> {
  const content = isHeader(file) ? await compileHeader(file.name, text) : text;
  const syntax = file.name.endsWith(".asm") ? "nasm" : "gnu";
  const verdicts: KernelVerdict[] = [];
  // NASM makes a Win64 file into COFF for Windows and into ELF for ms_abi, and either may ship.
  for (const convention of new Set([file.convention, "sysv"] as const)) {
    verdicts.push(
      ...(await withObject({ content, syntax, convention }, ({ path }) => certifyObject(record, file, path))),
    );
  }
  return verdicts;
}

export function refusalLines(verdicts: readonly KernelVerdict[]): string[] {
  return verdicts.flatMap(({ file, verdict }) =>
    verdict.certified ? [] : [`${file}: ${verdict.symbol} is not certified: ${verdict.reason}`],
  );
}
