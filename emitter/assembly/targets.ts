/** The sets of kernels and options that a library has glue for: each instruction set, on each CPU that stands apart. */

import { featuresOf, hasAvx512, hasVectors, INSTRUCTION_SETS, provides } from "../../ir/features.js";
import type { InstructionSet, Kernel } from "../../ir/kernel.js";
import type { Library, LibraryChoice, Procedure } from "../../ir/procedure.js";
import type { TunedNumber } from "../kernels.js";
import { embeddedSymbol, has, implementationName, type LibraryKernel, routinesOf, specialCpus } from "../kernels.js";
import type { BoundKernel, Build, GlueTarget, PlacedProcedure } from "./copies.js";
import type { PlacedEntry } from "./entry.js";
import { stackBytes } from "./stack.js";

/** 0 is any CPU that has nothing of its own. The others count from 1, as FIELD_CPU does. */
interface OnCpu {
  readonly cpu: number;
}

export interface CompiledLibrary {
  /** What the C is printed from. */
  readonly portable: Library;
  /** The least instruction set first. One is absent if some kernel has no code that it can run. */
  readonly builds: readonly (Build & OnCpu)[];
}

/** Beside its own options, every library is told which vectors there are, and its tuned numbers by their names. */
export function withTuning(
  library: LibraryChoice,
  set: InstructionSet,
  numbers: Iterable<readonly [name: string, value: number]>,
): LibraryChoice {
  return { ...library, avx2: hasVectors(set), ...(hasAvx512(set) && { avx512: true }), ...Object.fromEntries(numbers) };
}

/** The best of a kernel's instruction sets that code for `set` may call. */
export const bestWithin = (own: readonly InstructionSet[], set: InstructionSet): InstructionSet | undefined =>
  INSTRUCTION_SETS.find((each) => own.includes(each) && provides(set, featuresOf(each)));

function bound(prefix: string, own: LibraryKernel, set: InstructionSet, cpu = ""): BoundKernel[] {
  const { name, assembly, special = [] } = own;
  const best = bestWithin(
    assembly.map((code) => code.instructionSet),
    set,
  );
  if (best === undefined) return [];
  const codes = [...special.filter(({ cpus }) => cpus.includes(cpu)).map(({ kernel }) => kernel), ...assembly];
  const kernel = codes.find((code) => code.instructionSet === best) as Kernel;
  const symbol = embeddedSymbol({ name: implementationName(prefix, name, best), kernel });
  const bytes = stackBytes(kernel);
  return routinesOf(own).map((routine) => ({ name: routine, symbol, kernel, stackBytes: bytes }));
}

/** The first has the options of the portable C. */
export function glueTargets(
  prefix: string,
  library: LibraryChoice,
  kernels: readonly LibraryKernel[],
  numbers: readonly TunedNumber[],
): (GlueTarget & OnCpu)[] {
  const sets = INSTRUCTION_SETS.filter(
    (set) => !hasVectors(set) || kernels.some((kernel) => has(kernel, set)),
  ).reverse();
  return sets.flatMap((instructionSet) =>
    [undefined, ...specialCpus(kernels, numbers)].map((name, cpu) => {
      const values = numbers.map((own) => [own.name, own.byCpu[name ?? ""] ?? own.general] as const);
      return {
        cpu,
        instructionSet,
        library: withTuning(library, instructionSet, values),
        kernels: kernels.flatMap((kernel) => bound(prefix, kernel, instructionSet, name)),
      };
    }),
  );
}

/** One for each copy of those procedures. */
export function glueEntries(copies: readonly PlacedProcedure[], exported: readonly Procedure[]): PlacedEntry[] {
  return copies.flatMap(({ symbol, routine, instructionSet, stackBytes }) =>
    exported
      .filter(({ name }) => name === routine)
      .map(({ formals, erases }) => ({
        callee: symbol,
        argumentCount: formals.length,
        usesVectors: hasVectors(instructionSet),
        stackBytes,
        erases: erases !== "nothing",
      })),
  );
}
