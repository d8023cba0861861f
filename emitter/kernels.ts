/** A library's kernels with the code for each CPU, and their symbols, in any language. */

import { hasVectors, VECTOR_SETS } from "../ir/features.js";
import type { InstructionSet, Kernel } from "../ir/kernel.js";
import type { Argument, Program } from "../ir/program.js";
import type { NamedKernel } from "./assembly/comment.js";
import { gnuLines } from "./assembly/files.js";
import { shortHash } from "./assembly/hash.js";
import { printedOnce } from "./once.js";

/** Code that beats the general one on some microarchitectures. */
export interface Special {
  readonly cpus: readonly string[];
  readonly kernel: Kernel;
}

export interface LibraryKernel {
  /** Without the library's prefix. */
  readonly name: string;
  /** The further routines of a library that have its contract, and run its code. */
  readonly alsoFor?: readonly string[];
  readonly arguments: readonly Argument[];
  /** Its contract, in words. */
  readonly text: readonly string[];
  /** Absent for a kernel that has no portable code. */
  readonly portable?: Program;
  /** The size of the words of its portable code. Absent for 64 bits. */
  readonly word?: 32;
  /** The general code for each instruction set. Empty for a kernel that is always portable. */
  readonly assembly: readonly Kernel[];
  readonly special?: readonly Special[];
  /** The microarchitectures that its code was raced on. */
  readonly tunedOn?: readonly string[];
}

/** A number that was tuned for each CPU, such as the length at which a primitive changes its code. */
export interface TunedNumber {
  /** Without the library's prefix. */
  readonly name: string;
  /** For portable C, and for a CPU that has no value. Each is below 2^32. */
  readonly general: number;
  /** By microarchitecture. */
  readonly byCpu: Readonly<Record<string, number>>;
}

export const routinesOf = ({ name, alsoFor = [] }: LibraryKernel): string[] => [name, ...alsoFor];

export const has = ({ assembly }: LibraryKernel, set: string) => assembly.some((code) => code.instructionSet === set);

export const hasVectorCode = ({ assembly }: LibraryKernel): boolean =>
  assembly.some((code) => hasVectors(code.instructionSet));

/** The sets of vector code that a library chooses among, best first. */
export const vectorSetsOf = (kernels: readonly LibraryKernel[]): InstructionSet[] =>
  VECTOR_SETS.filter((set) => kernels.some((kernel) => has(kernel, set)));

export function implementationName(library: string, kernel: string, kind: InstructionSet | "portable"): string {
  return `${library}_${kernel}_${kind}`;
}

const hashedSymbol = printedOnce((name, kernel: Kernel) => `${name}_${shortHash(gnuLines(name, kernel).join("\n"))}`);

/** The linker keeps one copy of each symbol. With the code's hash in it, only equal code is ever merged. */
export function embeddedSymbol({ name, kernel }: { readonly name: string; readonly kernel: Kernel }): string {
  return hashedSymbol(name, kernel);
}

/** The assembly functions that a library of that name defines. */
export function embeddedFunctions(library: string, kernels: readonly LibraryKernel[]): NamedKernel[] {
  return kernels.flatMap(({ name: own, assembly, special = [] }) =>
    [...assembly, ...special.map(({ kernel }) => kernel)].map((kernel) => {
      const name = implementationName(library, own, kernel.instructionSet);
      return { symbol: embeddedSymbol({ name, kernel }), kernel };
    }),
  );
}

/** The CPUs whose value is not the general one. */
export function cpusApart({ general, byCpu }: TunedNumber): string[] {
  return Object.keys(byCpu).filter((cpu) => byCpu[cpu] !== general);
}

const distinct = (names: readonly string[]) => [...new Set(names)].sort();

/** The microarchitectures that have code or numbers of their own. */
export function specialCpus(kernels: readonly LibraryKernel[], numbers: readonly TunedNumber[]): string[] {
  const withCode = kernels.flatMap(({ special = [] }) => special.flatMap(({ cpus }) => cpus));
  return distinct([...withCode, ...numbers.flatMap(cpusApart)]);
}

/** The microarchitectures that any kernel or number was raced on. */
export function cpusTunedOn(kernels: readonly LibraryKernel[], numbers: readonly TunedNumber[] = []): string[] {
  const ofNumbers = numbers.flatMap(({ byCpu }) => Object.keys(byCpu));
  return distinct([...kernels.flatMap(({ tunedOn = [] }) => tunedOn), ...ofNumbers]);
}
