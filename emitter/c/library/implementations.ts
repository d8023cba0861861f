/** The part that every header has: its kernels in assembly and in portable C, and the choice among them. */

import { hasVectors } from "../../../ir/features.js";
import type { InstructionSet } from "../../../ir/kernel.js";
import { entryBytes, type PlacedEntry } from "../../assembly/entry.js";
import { stackBytes } from "../../assembly/stack.js";
import { PAGE_BYTES } from "../../assembly/unwind.js";
import {
  cpusTunedOn,
  has,
  implementationName,
  type LibraryKernel,
  specialCpus,
  type TunedNumber,
  vectorSetsOf,
} from "../../kernels.js";
import { printedOnce } from "../../once.js";
import { portableFunction } from "../portable/function.js";
import { wordHelpers } from "../portable/prelude.js";
import { named } from "./api.js";
import { choosingFunction, kernelPrototype } from "./calls.js";
import { cpuChoice, cpuRules } from "./cpu-choice.js";
import { dialectMacros } from "./dialects.js";
import { choiceRules, compileTimeChoice, runTimeChoice } from "./dispatch.js";
import { type Embedded, embeddedAssembly, entriesOf, unlessWindows } from "./embedded-assembly.js";

const PORTABLE_LINKAGE = `/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(FIELD_HAS_INT128)
#define FIELD_PORTABLE static __attribute__((noinline, unused))
#else
#define FIELD_PORTABLE FIELD_LOCAL
#endif`;

/** A kernel's definition in C, in the header of that name, if it has one. */
export const portableText = printedOnce((name, kernel: LibraryKernel): readonly string[] => {
  const linkage = named(name, kernel.assembly.length > 0 ? "FIELD_PORTABLE" : "FIELD_LOCAL");
  const head = `${linkage} void ${implementationName(name, kernel.name, "portable")}`;
  return kernel.portable ? [portableFunction(name, head, kernel.arguments, kernel.portable, kernel.word)] : [];
});

/** Paragraphs for the opening comment, with FIELD_ for the header's prefix. */
export function implementationRules(kernels: readonly LibraryKernel[], numbers: readonly TunedNumber[] = []): string[] {
  return [...choiceRules(vectorSetsOf(kernels)), ...cpuRules(specialCpus(kernels, numbers))];
}

const isScalar = (kernel: LibraryKernel) =>
  kernel.assembly.length > 0 && (has(kernel, "baseline") || kernel.portable !== undefined);

/** FIELD_RUN needs both scalar levels. One that a kernel lacks is the next below it. */
function standIns(name: string, kernel: LibraryKernel): string[] {
  const alias = (from: InstructionSet, to: InstructionSet | "portable") =>
    `#define ${implementationName(name, kernel.name, from)} ${implementationName(name, kernel.name, to)}`;
  return [
    ...(has(kernel, "baseline") ? [] : [alias("baseline", "portable")]),
    ...(has(kernel, "adx") ? [] : [alias("adx", "baseline")]),
  ];
}

/** What FIELD_RUN calls where nothing is forced. It picks the instruction set and the CPU's code in one step. */
function scalarChooser(name: string, kernel: LibraryKernel): string {
  const [adx, baseline] = (["adx", "baseline"] as const).map((set) => ({
    when: named(name, "FIELD_HAS_ADX"),
    callee: implementationName(name, kernel.name, set),
    chooses: kernel.special?.some((code) => code.kernel.instructionSet === set),
  }));
  const chooser = `${adx.callee}_or_baseline`;
  if (!has(kernel, "adx")) return `#define ${chooser} ${baseline.callee}`;
  return choosingFunction(named(name, "FIELD_DISPATCH"), chooser, kernelPrototype(kernel.arguments), [adx, baseline]);
}

/** Windows may overwrite what lies below rsp. A scalar kernel may be certified with its entry, and then has one page of stack. */
export const suitsWindows = (kernels: readonly LibraryKernel[]): boolean =>
  kernels.every(({ assembly, special = [], arguments: args }) =>
    [...assembly, ...special.map(({ kernel }) => kernel)].every(
      (code) =>
        !code.frame.redZone &&
        (hasVectors(code.instructionSet) || stackBytes(code) + entryBytes(args.length) <= PAGE_BYTES),
    ),
  );

/** `callers` is the C that runs beside the glue. */
const isCalled = (name: string, kernel: LibraryKernel, callers: string): boolean =>
  ["RUN", "SHORT"].some((macro) => callers.includes(`${name.toUpperCase()}_${macro}(${kernel.name},`));

function embeddedOf(name: string, kernels: readonly LibraryKernel[], callers: string): Embedded[] {
  const hasEntries = suitsWindows(kernels);
  return kernels.flatMap((f) =>
    f.assembly.map((kernel) => ({
      name: implementationName(name, f.name, kernel.instructionSet),
      arguments: f.arguments,
      kernel,
      special: f.special?.filter((code) => code.kernel.instructionSet === kernel.instructionSet),
      hasEntry: !hasVectors(kernel.instructionSet) && hasEntries && isCalled(name, f, callers),
    })),
  );
}

/** The Win64 entries that `implementationsText` defines. */
export const kernelEntries = (name: string, kernels: readonly LibraryKernel[], callers: string): PlacedEntry[] =>
  embeddedOf(name, kernels, callers).flatMap(entriesOf);

/**
 * Follows <stdint.h> and `headerAttributes(name)`. With `name` for "field", it defines `field_KERNEL_portable`,
 * `field_KERNEL_adx` and so on, and the macros of `runTimeChoice`. A CPU with numbers of its own is told apart too.
 * Assembly exists unless FIELD_USE_PORTABLE is defined. On Windows, C can reach only the kernels that `callers` runs.
 */
export function implementationsText(
  name: string,
  kernels: readonly LibraryKernel[],
  callers: string,
  numbers: readonly TunedNumber[] = [],
): string {
  const withName = (text: string) => named(name, text);
  const portable = (kernel: LibraryKernel) => portableText(name, kernel);
  const cpus = specialCpus(kernels, numbers);
  const others = cpusTunedOn(kernels, numbers).filter((cpu) => !cpus.includes(cpu));
  const isOptional = (kernel: LibraryKernel) =>
    has(kernel, "baseline") && !callers.includes(`${name.toUpperCase()}_SHORT(${kernel.name},`);
  const scalars = kernels.filter(isScalar);
  const aliases = scalars.flatMap((kernel) => standIns(name, kernel));
  const choosersOf = (called: boolean) =>
    scalars.filter((kernel) => isCalled(name, kernel, callers) === called).map((kernel) => scalarChooser(name, kernel));
  const choosers = [...choosersOf(true), ...unlessWindows(choosersOf(false), withName)].join("\n");
  return [
    withName(compileTimeChoice(suitsWindows(kernels))),
    wordHelpers(name, kernels.at(0)?.word),
    withName(PORTABLE_LINKAGE),
    ...kernels.filter((kernel) => !isOptional(kernel)).flatMap(portable),
    withName("#if defined(FIELD_USE_PORTABLE)"),
    ...kernels.filter(isOptional).flatMap(portable),
    "#else /* assembly */",
    withName(dialectMacros),
    ...(cpus.length > 0 ? [withName(cpuChoice(cpus, others))] : []),
    embeddedAssembly(embeddedOf(name, kernels, callers), withName, cpus),
    ...(aliases.length > 0 ? [aliases.join("\n")] : []),
    "#endif /* assembly */",
    runTimeChoice(vectorSetsOf(kernels), choosers, withName),
  ].join("\n\n");
}
