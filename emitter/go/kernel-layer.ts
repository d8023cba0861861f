/**
 * A package's kernels on x86-64: their assembly, its declarations, and the choice of code. Each kernel is then a function
 * `kernelName(name)`, with the signature that it has in portable Go.
 */

import { INSTRUCTION_SETS, scalarPart } from "../../ir/features.js";
import type { InstructionSet, Kernel } from "../../ir/kernel.js";
import type { Argument } from "../../ir/program.js";
import { shortHash } from "../assembly/hash.js";
import { implementationName, type LibraryKernel } from "../kernels.js";
import { kernelLines, line, SPILLS, textLine } from "./assembly.js";
import { CPUID_ASSEMBLY, choiceFor } from "./cpu.js";
import { type GoKernel, goKernel } from "./frame.js";
import { exportedName, kernelName, parameterName } from "./names.js";
import { comment, paragraphs, parameters } from "./text.js";

/** One function of assembly. */
export interface GoCode {
  readonly symbol: string;
  /** The stored kernel that it is made from. */
  readonly kernel: Kernel;
  readonly go: GoKernel;
  /** Empty for the general code of its instruction set. */
  readonly cpus: readonly string[];
}

export interface AssembledKernel {
  readonly name: string;
  readonly arguments: readonly Argument[];
  readonly text: readonly string[];
  /** The first that suits the CPU runs. */
  readonly codes: readonly GoCode[];
}

export function assembled(library: string, source: LibraryKernel): AssembledKernel {
  const { name, arguments: args, text, assembly, special = [] } = source;
  const all = [...special, ...assembly.map((kernel) => ({ kernel, cpus: [] }))];
  // A capital would export the function.
  const prefix = library.replace(/^[A-Z]/, (capital) => capital.toLowerCase());
  const codes = INSTRUCTION_SETS.flatMap((set) =>
    all
      .filter(({ kernel }) => kernel.instructionSet === set)
      .map(({ kernel, cpus }): GoCode => {
        const [stem, go] = [implementationName(prefix, name, kernel.instructionSet), goKernel(kernel, args)];
        return {
          symbol: `${stem}_${shortHash([...cpus, ...kernelLines(stem, go, args)].join("\n"))}`,
          kernel,
          go,
          cpus,
        };
      }),
  );
  return { name, arguments: args, text, codes };
}

/** The CPUs that have code of their own. */
export const cpusOf = (kernels: readonly AssembledKernel[]): string[] =>
  [...new Set(kernels.flatMap(({ codes }) => codes.flatMap(({ cpus }) => cpus)))].sort();

/** A vector kernel is called only where it can run. */
const suitsAll = ({ kernel, cpus }: GoCode): boolean => kernel.instructionSet !== "adx" && cpus.length === 0;

/** Where a manifest leaves out the baseline code, a portable function of this name takes its place. */
export const standIn = ({ name, codes }: AssembledKernel): string | undefined =>
  codes.some(suitsAll) ? undefined : `portable${exportedName(name)}`;

/** What `Implementation` gives on a CPU with that instruction set. */
export function implementationOn(set: InstructionSet, kernels: readonly AssembledKernel[]): string {
  const present = kernels.flatMap(({ codes }) => codes.map(({ kernel }) => kernel.instructionSet));
  return [scalarPart(set), "baseline"].find((each) => present.some((own) => own === each)) ?? "portable";
}

/** The codes that some CPUs run, each with a value of `choice` that leads to it. Without one, it is for any with ADX. */
function tests({ codes }: AssembledKernel, cpus: readonly string[]): { code: GoCode; choice?: number }[] {
  return codes
    .filter((code) => !suitsAll(code))
    .flatMap((code) => {
      const choices = code.cpus.map((cpu) => choiceFor(cpus, cpu, code.kernel.instructionSet));
      return choices.length === 0 ? [{ code }] : choices.map((choice) => ({ code, choice }));
    });
}

type Callee = Pick<GoCode, "symbol"> & { readonly go?: GoKernel };

const fallback = (kernel: AssembledKernel): Callee => kernel.codes.find(suitsAll) ?? { symbol: `${standIn(kernel)}` };

/** Only a function in Go can make the stack grow for such spills. */
const isLarge = ({ codes }: AssembledKernel): boolean => codes.some(({ go }) => go.spillBytes > 0);

/** A choice in Go would take two calls, which is more than the compiler inlines. A jump costs next to nothing. */
function choiceInAssembly(kernel: AssembledKernel, cpus: readonly string[]): string {
  const jump = ({ symbol }: Callee) => line("JMP", `·${symbol}(SB)`);
  const lines = tests(kernel, cpus).flatMap(({ code, choice }) => [
    choice === undefined ? line("TESTB", "$1", "·choice(SB)") : line("CMPB", "·choice(SB)", `$${choice}`),
    line(choice === undefined ? "JEQ" : "JNE", "2(PC)"),
    jump(code),
  ]);
  return [textLine(kernelName(kernel.name), kernel.arguments), ...lines, jump(fallback(kernel))].join("\n");
}

const spillsType = ({ go }: Callee): string[] => (go?.spillBytes ? [`[${go.spillBytes / 8}]uint64`] : []);

function choiceInGo(kernel: AssembledKernel, cpus: readonly string[]): string {
  const args = kernel.arguments.map(({ name }) => parameterName(name));
  const call = (code: Callee) =>
    `\t\t${code.symbol}(${[...spillsType(code).map((t) => `${t}{}`), ...args].join(", ")})`;
  const cases = tests(kernel, cpus).flatMap(({ code, choice }) => [
    `\tcase ${choice === undefined ? "choice&1 != 0" : `choice == ${choice}`}:`,
    call(code),
  ]);
  return `// The spills of this kernel are too large for a NOSPLIT frame. They lie in this one, for which the stack grows.
//
//go:noinline
func ${kernelName(kernel.name)}(${parameters(kernel.arguments).join(", ")}) {
\tswitch {
${[...cases, "\tdefault:", call(fallback(kernel))].join("\n")}
\t}
}`;
}

export function declarations(kernels: readonly AssembledKernel[]): string {
  const declared = (name: string, list: readonly string[]) => `//go:noescape\nfunc ${name}(${list.join(", ")})`;
  const cpus = cpusOf(kernels);
  const parts = kernels.flatMap((kernel) => {
    const own = parameters(kernel.arguments);
    return [
      isLarge(kernel) ? choiceInGo(kernel, cpus) : declared(kernelName(kernel.name), own),
      ...kernel.codes.map((code) => declared(code.symbol, [...spillsType(code).map((t) => `${SPILLS} ${t}`), ...own])),
    ];
  });
  return paragraphs(...parts);
}

function codeText({ symbol, kernel, go, cpus }: GoCode, args: readonly Argument[]): string {
  const needs = {
    avx512: "with AVX-512 and ADX",
    avx2: "with AVX2 and ADX",
    adx: "with BMI1, BMI2 and ADX",
    baseline: "without ADX",
  }[kernel.instructionSet];
  const audience = cpus.length > 0 ? cpus.join(", ") : "any CPU";
  return [comment([`Certified. For ${audience} ${needs}.`]), ...kernelLines(symbol, go, args)].join("\n");
}

export function assemblyText(kernels: readonly AssembledKernel[]): string {
  const cpus = cpusOf(kernels);
  const parts = kernels.flatMap((kernel) => [
    comment([`${kernel.name}:`, ...kernel.text]),
    isLarge(kernel) ? "" : choiceInAssembly(kernel, cpus),
    ...kernel.codes.map((code) => codeText(code, kernel.arguments)),
  ]);
  return paragraphs('#include "funcdata.h"\n#include "textflag.h"', CPUID_ASSEMBLY, ...parts);
}
