/** Turns tuned kernels into the files of a library, and gives them out only once every kernel in them is certified. */

import { gnuFile, nasmFile, platformLines } from "../../emitter/assembly/files.js";
import { type Api, embeddedSymbol, headerText, implementationName } from "../../emitter/c/library/print.js";
import { portableVariant } from "../../emitter/c/portable/function.js";
import type { Convention, Frame } from "../../ir/kernel.js";
import { prune } from "../../ir/prune.js";
import { instructionText } from "../../project/store/kernel-text.js";
import { notCertified } from "../../system/failure.js";
import { note } from "../output.js";
import { certifyFile, type KernelVerdict, refusalLines } from "./certification.js";
import { type Heading, headerTitle, title } from "./printing.js";
import { type KernelRecord, type LibraryRecord, RECORD_VERSION, textHash } from "./record.js";
import type { SearchedKernel } from "./search.js";

export interface LibraryPlan extends Heading {
  readonly apiName: LibraryRecord["api"];
  readonly api: Api;
  /** Of the code in the header. */
  readonly frame: Frame;
  /** The conventions that also get an assembly file. */
  readonly assembly: readonly Convention[];
}

export interface Library {
  readonly record: LibraryRecord;
  /** One for each of the record's files. */
  readonly texts: readonly string[];
}

export function fileNames({ name, assembly }: Pick<LibraryPlan, "name" | "assembly">): string[] {
  return [`${name}.h`, ...assembly.map((convention) => (convention === "sysv" ? `${name}.S` : `${name}_win64.asm`))];
}

function frameFor({ frame }: LibraryPlan, convention: Convention): Frame {
  return { ...frame, convention, redZone: frame.redZone && convention === "sysv" };
}

function header(plan: LibraryPlan, kernels: readonly SearchedKernel[]): string {
  return headerText({
    name: plan.name,
    title: headerTitle(title(plan), plan.frame),
    api: plan.api,
    assemblyFiles: plan.assembly,
    kernels: kernels.map((kernel) => ({
      ...kernel,
      portable: prune(portableVariant(kernel.variants).program),
      assembly: kernel.implementations.map(({ champions }) => champions[0].render(plan.frame)),
    })),
  });
}

function assemblyFile(plan: LibraryPlan, kernels: readonly SearchedKernel[], convention: Convention): string {
  const functions = kernels.flatMap(({ name, text, implementations }) =>
    implementations.map(({ instructionSet, champions }) => {
      const symbol = implementationName(plan.name, name, instructionSet);
      const kernel = champions[0].render(frameFor(plan, convention));
      return { symbol, kernel, comment: [symbol, ...text, ...platformLines(kernel)] };
    }),
  );
  const use = `${plan.name}.h calls these functions, in place of its own, if FIELDSMITH_EXTERNAL_ASSEMBLY is defined.`;
  const lines = [...title(plan), "", "Each function is certified against the contract that stands before it.", use];
  return (convention === "sysv" ? gnuFile : nasmFile)({ header: lines, functions });
}

function kernelRecord(plan: LibraryPlan, { name, operation, implementations }: SearchedKernel): KernelRecord {
  return {
    name,
    operation,
    implementations: implementations.map(({ instructionSet, champions: [{ variant, cycles, render }] }) => {
      const symbol = implementationName(plan.name, name, instructionSet);
      return {
        instructionSet,
        symbol,
        embeddedSymbol: embeddedSymbol({ name: symbol, kernel: render(plan.frame) }),
        variant: variant.name,
        cycles: cycles && { latency: +cycles.latency.toFixed(1), throughput: +cycles.throughput.toFixed(1) },
      };
    }),
    hints: Object.fromEntries(implementations.map(({ champions: [{ variant }] }) => [variant.name, variant.program])),
  };
}

function printingOf(
  { frame, interrupted = false }: LibraryPlan,
  kernels: readonly SearchedKernel[],
): LibraryRecord["printing"] {
  const entries = kernels.map(({ name, variants, implementations }) => {
    const assembly = implementations.map(({ champions }) => {
      const { instructionSet, constants, instructions } = champions[0].render(frame);
      return { instructionSet, constants, code: instructions.map(instructionText).join(";") };
    });
    return [name, { portable: portableVariant(variants).program, assembly }];
  });
  return { frame, interrupted, kernels: Object.fromEntries(entries) };
}

function render(plan: LibraryPlan, kernels: readonly SearchedKernel[]): Library {
  const texts = [header(plan, kernels), ...plan.assembly.map((convention) => assemblyFile(plan, kernels, convention))];
  const frames = [plan.frame, ...plan.assembly.map((convention) => frameFor(plan, convention))];
  const { modulus, strategy, limbs } = plan.field;
  const record: LibraryRecord = {
    version: RECORD_VERSION,
    kind: "library",
    name: plan.name,
    api: plan.apiName,
    field: { modulus, strategy, limbs },
    command: plan.command,
    cpu: plan.cpu,
    files: fileNames(plan).map((name, i) => {
      return { name, convention: frames[i].convention, redZone: frames[i].redZone, sha256: textHash(texts[i]) };
    }),
    kernels: kernels.filter(({ role }) => role !== "inline").map((kernel) => kernelRecord(plan, kernel)),
    printing: printingOf(plan, kernels),
  };
  return { record, texts };
}

/** Each refused champion gives way to the next best. */
function withoutRefused(kernels: readonly SearchedKernel[], refused: readonly KernelVerdict[]): SearchedKernel[] {
  return kernels.map((kernel) => ({
    ...kernel,
    implementations: kernel.implementations.map(({ instructionSet, champions }) => {
      const own = refused.filter((item) => item.kernel === kernel.name && item.instructionSet === instructionSet);
      if (own.length === 0) return { instructionSet, champions };
      if (champions.length === 1) throw notCertified(`${refusalLines(own)[0]}. Nothing was written.`);
      note(`${refusalLines(own)[0]}. Trying the next best.`);
      return { instructionSet, champions: champions.slice(1) };
    }),
  }));
}

export async function certifiedLibrary(plan: LibraryPlan, kernels: readonly SearchedKernel[]): Promise<Library> {
  const library = render(plan, kernels);
  for (const [i, file] of library.record.files.entries()) {
    const refused = (await certifyFile(library.record, file, library.texts[i])).filter((k) => !k.verdict.certified);
    if (refused.length > 0) return certifiedLibrary(plan, withoutRefused(kernels, refused));
  }
  return library;
}
