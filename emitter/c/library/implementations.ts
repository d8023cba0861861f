/** The part that every header has: its kernels in assembly and in portable C, and the choice among them. */

import type { InstructionSet, Kernel } from "../../../ir/kernel.js";
import type { Argument, Program } from "../../../ir/program.js";
import type { NamedKernel } from "../../assembly/comment.js";
import { portableFunction } from "../portable/function.js";
import { wordHelpers } from "../portable/prelude.js";
import { named } from "./api.js";
import { cpuChoice, cpuRules } from "./cpu-choice.js";
import { choiceRules, compileTimeChoice, runTimeChoice } from "./dispatch.js";
import { embeddedAssembly, embeddedSymbol, type Special } from "./embedded-assembly.js";

export interface HeaderKernel {
  /** Without the header's prefix. */
  readonly name: string;
  readonly arguments: readonly Argument[];
  /** Its contract, in words. */
  readonly text: readonly string[];
  /** Absent for a kernel that has no C. */
  readonly portable?: Program;
  /** The general code for each instruction set. Empty for a kernel that stays in C. */
  readonly assembly: readonly Kernel[];
  readonly special?: readonly Special[];
  /** The microarchitectures that its code was raced on. */
  readonly tunedOn?: readonly string[];
}

export function implementationName(library: string, kernel: string, kind: InstructionSet | "portable"): string {
  return `${library}_${kernel}_${kind}`;
}

/** The assembly functions that a header of that name defines. */
export function embeddedFunctions(library: string, kernels: readonly HeaderKernel[]): NamedKernel[] {
  return kernels.flatMap(({ name: own, assembly, special = [] }) =>
    [...assembly, ...special.map(({ kernel }) => kernel)].map((kernel) => {
      const name = implementationName(library, own, kernel.instructionSet);
      return { symbol: embeddedSymbol({ name, kernel }), kernel };
    }),
  );
}

const PORTABLE_LINKAGE = `/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(FIELD_HAS_INT128)
#define FIELD_PORTABLE static __attribute__((noinline, unused))
#else
#define FIELD_PORTABLE FIELD_LOCAL
#endif`;

const distinct = (names: readonly string[]) => [...new Set(names)].sort();

function specialCpus(kernels: readonly HeaderKernel[]): string[] {
  return distinct(kernels.flatMap(({ special = [] }) => special.flatMap(({ cpus }) => cpus)));
}

const has = ({ assembly }: HeaderKernel, set: string) => assembly.some((code) => code.instructionSet === set);

/** Paragraphs for the opening comment, with FIELD_ for the header's prefix. */
export function implementationRules(kernels: readonly HeaderKernel[]): string[] {
  const vectors = kernels.some((kernel) => has(kernel, "avx2"));
  return [
    ...choiceRules.map((rule) => (vectors ? rule.replace("define ", "define FIELD_FORCE_AVX2, ") : rule)),
    ...cpuRules(specialCpus(kernels)),
  ];
}

/** FIELD_RUN needs both scalar levels. One that a kernel lacks is the next below it. */
function standIns(name: string, kernel: HeaderKernel): string[] {
  const alias = (from: InstructionSet, to: InstructionSet | "portable") =>
    `#define ${implementationName(name, kernel.name, from)} ${implementationName(name, kernel.name, to)}`;
  if (kernel.assembly.length === 0 || !(has(kernel, "baseline") || kernel.portable)) return [];
  return [
    ...(has(kernel, "baseline") ? [] : [alias("baseline", "portable")]),
    ...(has(kernel, "adx") ? [] : [alias("adx", "baseline")]),
  ];
}

/**
 * Follows <stdint.h> and `attributeMacros(name)`. With `name` for "field", it defines `field_KERNEL_portable`,
 * `field_KERNEL_adx` and so on, and the macros of `runTimeChoice`. Assembly exists unless FIELD_USE_PORTABLE is defined.
 */
export function implementationsText(name: string, kernels: readonly HeaderKernel[]): string {
  const withName = (text: string) => named(name, text);
  const portable = (kernel: HeaderKernel) => {
    const head = `${withName(kernel.assembly.length > 0 ? "FIELD_PORTABLE" : "FIELD_LOCAL")} void ${implementationName(name, kernel.name, "portable")}`;
    return kernel.portable ? [portableFunction(name, head, kernel.arguments, kernel.portable)] : [];
  };
  const embedded = kernels.flatMap((f) =>
    f.assembly.map((kernel) => ({
      name: implementationName(name, f.name, kernel.instructionSet),
      arguments: f.arguments,
      kernel,
      special: f.special?.filter((code) => code.kernel.instructionSet === kernel.instructionSet),
    })),
  );
  const cpus = specialCpus(kernels);
  const others = distinct(kernels.flatMap(({ tunedOn = [] }) => tunedOn)).filter((cpu) => !cpus.includes(cpu));
  const aliases = kernels.flatMap((kernel) => standIns(name, kernel));
  return [
    withName(compileTimeChoice),
    wordHelpers(name),
    withName(PORTABLE_LINKAGE),
    ...kernels.filter((kernel) => !has(kernel, "baseline")).flatMap(portable),
    withName("#if defined(FIELD_USE_PORTABLE)"),
    ...kernels.filter((kernel) => has(kernel, "baseline")).flatMap(portable),
    "#else /* assembly */",
    ...(cpus.length > 0 ? [withName(cpuChoice(cpus, others))] : []),
    embeddedAssembly(embedded, withName, cpus),
    ...(aliases.length > 0 ? [aliases.join("\n")] : []),
    "#endif /* assembly */",
    withName(runTimeChoice(kernels.some((kernel) => has(kernel, "avx2")))),
  ].join("\n\n");
}
